// Writes a formation as the values that would set it.
#include "games/formations/parade/view.h"

/// Writes `count` of a path's points, evenly chosen and with both ends. False if they do not fit.
static bool write_points(const ty_path *path, int count, char text[LINK_TEXT_BYTES]) {
    int used = 0;
    for (int i = 0; i < count && used < LINK_TEXT_BYTES; i++) {
        ty_vec2 point = path->points[i * (path->count - 1) / (count - 1)];
        used += snprintf(text + used, (size_t)(LINK_TEXT_BYTES - used), "%s%.4g,%.4g", i ? ";" : "",
                         (double)point.x, (double)point.y);
    }
    return used < LINK_TEXT_BYTES;
}

int parade_describe(const void *rules_state, setting_t *pairs, char (*texts)[LINK_TEXT_BYTES],
                    int room) {
    const parade_t *rules = rules_state;
    const parade_company_t *company = &rules->companies[rules->selected];
    const ty_formation *formation = &company->formation;
    ty_parameter_span table = ty_shape_parameters(formation->shape);
    if (room < table.count + 2) {
        return 0;
    }
    int count = 0;
    pairs[count++] = (setting_t){"shape", ty_shape_name(formation->shape)};
    ty_formation defaults = ty_formation_default();
    bool spells = formation->shape == TY_SHAPE_MASK && company->words[0];
    for (const ty_parameter *value = table.items; value < table.items + table.count; value++) {
        if (spells || ty_parameter_get(value, formation) != ty_parameter_get(value, &defaults)) {
            pairs[count] =
                (setting_t){value->name, format_parameter(value, formation, texts[count])};
            count++;
        }
    }
    if (spells) {
        pairs[count++] = (setting_t){"text", company->words};
    } else if (formation->shape == TY_SHAPE_PATH) {
        const ty_path *path = &formation->path.path;
        for (int points = path->count; !write_points(path, points, texts[count]) && points > 2;) {
            points--;
        }
        pairs[count] = (setting_t){"points", texts[count]};
        count++;
    }
    return count;
}
