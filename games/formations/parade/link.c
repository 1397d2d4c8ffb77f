// Writes what is on parade as the values that would start it.
#include "games/formations/parade/mask_text.h"
#include "games/formations/parade/settings.h"
#include "games/formations/parade/view.h"

typedef struct link {
    link_writer_t *add;
    void *context;
    const char *prefix;
    char text[MASK_TEXT_BYTES]; ///< The value being written. A mask is the longest.
    int length;
} link_t;

static void add_value(link_t *link, const char *name, const char *value) {
    char prefixed[32];
    snprintf(prefixed, sizeof prefixed, "%s%s", link->prefix, name);
    link->add(link->context, prefixed, value);
    link->length = 0;
}

static void append_number(link_t *link, const char *separator, float number) {
    char digits[PARAMETER_TEXT_SIZE];
    format_parameter(&(ty_parameter){.kind = TY_PARAMETER_NUMBER}, &number, digits);
    link->length += snprintf(link->text + link->length, sizeof link->text - (size_t)link->length,
                             "%s%s", link->length ? separator : "", digits);
}

static void append_point(link_t *link, const char *separator, ty_vec2 point) {
    append_number(link, separator, point.x);
    append_number(link, ",", point.y);
}

static void append_frame(link_t *link, ty_frame frame) {
    append_point(link, "", frame.position);
    append_point(link, ",", frame.facing);
}

/// Whether the game's own fonts have the words, so that they give the same mask on any device.
static bool is_ascii(const char *words) {
    while (*words && (unsigned char)*words < 0x80) {
        words++;
    }
    return !*words;
}

static void add_company(link_t *link, const company_plan_t *company, bool alone) {
    const ty_formation *formation = &company->formation;
    ty_formation defaults = ty_formation_default();
    bool mask = formation->shape == TY_SHAPE_MASK, spells = mask && company->words[0];
    add_value(link, "shape", ty_shape_name(formation->shape));
    ty_parameter_span table = ty_shape_parameters(formation->shape);
    for (const ty_parameter *value = table.items; value < table.items + table.count; value++) {
        if (spells || ty_parameter_get(value, formation) != ty_parameter_get(value, &defaults)) {
            add_value(link, value->name, format_parameter(value, formation, link->text));
        }
    }
    if (spells) {
        add_value(link, "text", company->words);
    }
    if (mask && !(spells && is_ascii(company->words))) {
        mask_to_text(&formation->mask.mask, link->text);
        add_value(link, "runs", link->text);
    }
    if (formation->shape == TY_SHAPE_PATH) {
        for (int i = 0; i < formation->path.path.count; i++) {
            append_point(link, ";", formation->path.path.points[i]);
        }
        add_value(link, "points", link->text);
    }
    ty_frame frame = company->frame;
    if (!alone || ty_vec2_length(frame.position) > 0 || frame.facing.y < 1) {
        append_frame(link, frame);
        add_value(link, "at", link->text);
    }
}

static void add_site(link_t *link, const char *name, site_t site) {
    append_frame(link, site.frame);
    append_number(link, ",", site.scale);
    add_value(link, name, link->text);
}

static void add_field(link_t *link, const field_plan_t *field) {
    if (field->walls != WALLS_NONE) {
        add_value(link, "walls", WALL_NAMES[field->walls]);
        add_site(link, "wall_site", field->wall_site);
    }
    if (field->ground != GROUND_FIELD) {
        add_value(link, "ground", GROUND_NAMES[field->ground]);
        add_site(link, "ground_site", field->ground_site);
    }
    for (int i = 0; i < field->painted_count; i++) {
        append_point(link, ";", field->painted[i].from);
        append_point(link, ",", field->painted[i].to);
        append_number(link, ",", field->painted[i].radius);
    }
    if (field->painted_count > 0) {
        add_value(link, "painted", link->text);
    }
}

void parade_describe(const void *rules, link_writer_t *add, void *context) {
    parade_plan_t plan = parade_plan(rules);
    link_t link = {.add = add, .context = context, .prefix = ""};
    add_company(&link, &plan.companies[plan.selected], plan.company_count == 1);
    if (plan.pace != PACE_1X) {
        add_value(&link, "pace", PACE_NAMES[plan.pace]);
    }
    if (plan.matching != TY_MATCH_NEAREST) {
        add_value(&link, "matching", MATCHING_NAMES[plan.matching]);
    }
    add_field(&link, &plan.field);
    if (plan.company_count == 2) {
        add_value(&link, "companies", "2");
        add_value(&link, "company", plan.selected ? "2" : "1");
        link.prefix = OTHER_PREFIX;
        add_company(&link, &plan.companies[1 - plan.selected], false);
    }
}
