// The intent's table of fields, and how it carries a formation.
#include "games/formations/parade/rules/intent.h"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments name members.
#define FIELD(name, field, kind, min, max) \
    NAMED_PARAMETER(name, parade_intent_t, field, kind, min, max)
#define PICK(field, options) FIELD(#field, field, WHOLE, 0, options)
#define POINT(prefix, point)                                             \
    FIELD(prefix "x", point.x, NUMBER, -TY_WORLD_LIMIT, TY_WORLD_LIMIT), \
        FIELD(prefix "z", point.y, NUMBER, -TY_WORLD_LIMIT, TY_WORLD_LIMIT)
#define FRAME(prefix, place, frame)                                                               \
    POINT(prefix place, frame.position), FIELD(prefix "facing_x", frame.facing.x, NUMBER, -1, 1), \
        FIELD(prefix "facing_z", frame.facing.y, NUMBER, -1, 1)
#define VALUE(prefix, who, field) \
    FIELD(prefix #field, who.values.field, NUMBER, -TY_FORMATION_LIMIT, TY_FORMATION_LIMIT)
#define COMMAND(p, who)                                                                        \
    FIELD(p "march", who.march, SWITCH, 0, 1), FIELD(p "queue", who.queue, SWITCH, 0, 1),      \
        FRAME(p, "march_", who.order), FIELD(p "shape", who.shape, WHOLE, 0, TY_SHAPE_COUNT),  \
        VALUE(p, who, width), VALUE(p, who, depth), VALUE(p, who, hollow),                     \
        VALUE(p, who, nth_offset), VALUE(p, who, amount), VALUE(p, who, radius),               \
        VALUE(p, who, radius_growth), VALUE(p, who, rotations), VALUE(p, who, rings),          \
        VALUE(p, who, ring_offset), VALUE(p, who, ranks), VALUE(p, who, slant),                \
        VALUE(p, who, angle), VALUE(p, who, hole), VALUE(p, who, scale), VALUE(p, who, noise), \
        VALUE(p, who, spread), VALUE(p, who, offset_x), VALUE(p, who, offset_z)
// NOLINTEND(bugprone-macro-parentheses)

const ty_parameter PARADE_INTENT[] = {
    FIELD("retry", retry, SWITCH, 0, 1),
    PICK(companies, PARADE_COMPANIES),
    PICK(company, PARADE_COMPANIES),
    PICK(pace, PACE_COUNT),
    PICK(matching, CHOICE(TY_MATCH_IN_ORDER)),
    FIELD("cross", cross, SWITCH, 0, 1),
    PICK(walls, WALL_LAYOUT_COUNT),
    FRAME("wall_site.", "", wall_site.frame),
    FIELD("wall_site.scale", wall_site.scale, NUMBER, 0, MAX_SITE_SCALE),
    PICK(ground, GROUND_LAYOUT_COUNT),
    FRAME("ground_site.", "", ground_site.frame),
    FIELD("ground_site.scale", ground_site.scale, NUMBER, 0, MAX_SITE_SCALE),
    PICK(brush, BRUSH_RUB),
    POINT("dab.from_", dab.from),
    POINT("dab.to_", dab.to),
    FIELD("dab.radius", dab.radius, NUMBER, 0, MAX_SITE_SCALE),
    COMMAND("", own),
    COMMAND("other.", other),
};

_Static_assert(TY_COUNT_OF(PARADE_INTENT) == PARADE_INTENT_COUNT, "count the fields");

/// The field of a command for a shape's parameter.
static ty_parameter field_for(const ty_parameter *value) {
    ty_parameter field =
        *ty_parameter_find((ty_parameter_span){PARADE_INTENT, PARADE_INTENT_COUNT}, value->name);
    field.offset -= offsetof(parade_intent_t, own);
    return field;
}

int shape_value_index(const ty_parameter *value) {
    return (int)((field_for(value).offset - offsetof(company_command_t, values)) / sizeof(float));
}

static bool same_path(const ty_path *a, const ty_path *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count && i < TY_PATH_LIMIT; i++) {
        same = a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y;
    }
    return same;
}

void command_ask_formation(company_command_t *command, const ty_formation *wanted,
                           const ty_formation *present) {
    command->shape = CHOICE(wanted->shape);
    command->values = (shape_values_t){0};
    ty_parameter_span table = ty_shape_parameters(wanted->shape);
    for (int i = 0; i < table.count; i++) {
        const ty_parameter *value = &table.items[i];
        ty_parameter field = field_for(value);
        expect_ok(ty_parameter_set(&field, command, ty_parameter_get(value, wanted)));
    }
    if (!same_path(&wanted->path.path, &present->path.path)) {
        command->path = wanted->path.path;
    }
    if (memcmp(&wanted->mask.mask, &present->mask.mask, sizeof(ty_mask)) != 0) {
        command->mask = wanted->mask.mask;
    }
}

bool command_apply_formation(const company_command_t *command, ty_formation *formation) {
    static const ty_mask empty;
    formation->shape = (ty_shape)(command->shape - 1);
    if (command->path.count && formation->shape == TY_SHAPE_PATH) {
        formation->path.path = command->path;
    }
    if (memcmp(&command->mask, &empty, sizeof(ty_mask)) != 0) {
        formation->mask.mask = command->mask;
    }
    ty_parameter_span table = ty_shape_parameters(formation->shape);
    for (int i = 0; i < table.count; i++) {
        const ty_parameter *value = &table.items[i];
        ty_parameter field = field_for(value);
        if (ty_parameter_set(value, formation, ty_parameter_get(&field, command)).error) {
            return false;
        }
    }
    return true;
}

bool same_formation(const ty_formation *a, const ty_formation *b) {
    bool same = a->shape == b->shape;
    ty_parameter_span table = ty_shape_parameters(a->shape);
    for (int i = 0; same && i < table.count; i++) {
        same = ty_parameter_get(&table.items[i], a) == ty_parameter_get(&table.items[i], b);
    }
    return same && (a->shape != TY_SHAPE_PATH || same_path(&a->path.path, &b->path.path)) &&
           (a->shape != TY_SHAPE_MASK ||
            memcmp(&a->mask.mask, &b->mask.mask, sizeof(ty_mask)) == 0);
}

parade_intent_t intent_to_begin(const parade_plan_t *plan) {
    parade_intent_t intent = {.retry = true,
                              .companies = plan->company_count,
                              .company = CHOICE(plan->selected),
                              .pace = CHOICE(plan->pace),
                              .matching = CHOICE(plan->matching),
                              .walls = CHOICE(plan->field.walls),
                              .wall_site = plan->field.wall_site,
                              .ground = CHOICE(plan->field.ground),
                              .ground_site = plan->field.ground_site};
    memcpy(intent.painted, plan->field.painted, sizeof intent.painted);
    ty_formation defaults = ty_formation_default();
    for (int i = 0; i < plan->company_count; i++) {
        company_command_t *command = i == plan->selected ? &intent.own : &intent.other;
        command_ask_formation(command, &plan->companies[i].formation, &defaults);
        memcpy(command->words, plan->companies[i].words, MAX_WORD_BYTES);
        command->march = true;
        command->order = plan->companies[i].frame;
    }
    return intent;
}
