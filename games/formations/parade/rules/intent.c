// The intent's table of fields, and how it carries a formation.
#include "games/formations/parade/rules/intent.h"

#include <string.h>

#define FLAG(field) PARAMETER(parade_intent_t, field, SWITCH, 0, 1)
#define PICK(field, options) PARAMETER(parade_intent_t, field, WHOLE, 0, options)
#define SIGNED(label, field, max) \
    NAMED_PARAMETER(label, parade_intent_t, field, NUMBER, -(max), max)
#define SHAPE_VALUE(field) SIGNED(#field, values.field, TY_FORMATION_LIMIT)

const ty_parameter PARADE_INTENT[] = {
    FLAG(retry),
    PICK(companies, PARADE_COMPANIES),
    PICK(company, PARADE_COMPANIES),
    PICK(pace, PACE_COUNT),
    PICK(matching, CHOICE(TY_MATCH_IN_ORDER)),
    PICK(walls, WALL_LAYOUT_COUNT),
    FLAG(cross),
    FLAG(march),
    SIGNED("march_x", order.position.x, TY_WORLD_LIMIT),
    SIGNED("march_z", order.position.y, TY_WORLD_LIMIT),
    SIGNED("facing_x", order.facing.x, 1),
    SIGNED("facing_z", order.facing.y, 1),
    PICK(shape, TY_SHAPE_COUNT),
    SHAPE_VALUE(width),
    SHAPE_VALUE(depth),
    SHAPE_VALUE(hollow),
    SHAPE_VALUE(nth_offset),
    SHAPE_VALUE(amount),
    SHAPE_VALUE(radius),
    SHAPE_VALUE(radius_growth),
    SHAPE_VALUE(rotations),
    SHAPE_VALUE(rings),
    SHAPE_VALUE(ring_offset),
    SHAPE_VALUE(ranks),
    SHAPE_VALUE(slant),
    SHAPE_VALUE(angle),
    SHAPE_VALUE(hole),
    SHAPE_VALUE(scale),
    SHAPE_VALUE(noise),
    SHAPE_VALUE(spread),
    SHAPE_VALUE(offset_x),
    SHAPE_VALUE(offset_z),
};

_Static_assert(TY_COUNT_OF(PARADE_INTENT) == PARADE_INTENT_COUNT, "count the fields");

static const ty_parameter *field_for(const ty_parameter *value) {
    return ty_parameter_find((ty_parameter_span){PARADE_INTENT, PARADE_INTENT_COUNT}, value->name);
}

int shape_value_index(const ty_parameter *value) {
    return (int)((field_for(value)->offset - offsetof(parade_intent_t, values)) / sizeof(float));
}

static bool same_path(const ty_path *a, const ty_path *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count && i < TY_PATH_LIMIT; i++) {
        same = a->points[i].x == b->points[i].x && a->points[i].y == b->points[i].y;
    }
    return same;
}

static bool same_mask(const ty_mask *a, const ty_mask *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

void intent_ask_formation(parade_intent_t *intent, const ty_formation *wanted,
                          const ty_formation *present) {
    intent->shape = CHOICE(wanted->shape);
    intent->values = (shape_values_t){0};
    ty_parameter_span table = ty_shape_parameters(wanted->shape);
    for (int i = 0; i < table.count; i++) {
        const ty_parameter *value = &table.items[i];
        expect_ok(ty_parameter_set(field_for(value), intent, ty_parameter_get(value, wanted)));
    }
    if (!same_path(&wanted->path.path, &present->path.path)) {
        intent->path = wanted->path.path;
    }
    if (!same_mask(&wanted->mask.mask, &present->mask.mask)) {
        intent->mask = wanted->mask.mask;
    }
}

bool intent_apply_formation(const parade_intent_t *intent, ty_formation *formation) {
    static const ty_mask empty;
    formation->shape = (ty_shape)(intent->shape - 1);
    if (intent->path.count && formation->shape == TY_SHAPE_PATH) {
        formation->path.path = intent->path;
    }
    if (!same_mask(&intent->mask, &empty)) {
        formation->mask.mask = intent->mask;
    }
    ty_parameter_span table = ty_shape_parameters(formation->shape);
    for (int i = 0; i < table.count; i++) {
        const ty_parameter *value = &table.items[i];
        if (ty_parameter_set(value, formation, ty_parameter_get(field_for(value), intent)).error) {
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
           (a->shape != TY_SHAPE_MASK || same_mask(&a->mask.mask, &b->mask.mask));
}
