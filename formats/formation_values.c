// Applying NAME=VALUE settings to a formation.
#include "formats/formation_values.h"

#include <stdlib.h>
#include <string.h>

bool parse_shape(const char *text, ty_shape *out, problem_t *error) {
    const char *names[TY_SHAPE_COUNT];
    for (int i = 0; i < TY_SHAPE_COUNT; i++) {
        names[i] = ty_shape_name((ty_shape)i);
    }
    int index = 0;
    if (!parse_choice("shape", text, names, TY_SHAPE_COUNT, &index, error)) {
        return false;
    }
    *out = (ty_shape)index;
    return true;
}

/// Reads a coordinate, and then one of `ends` or the end of the text. Null if they are not there.
static const char *read_coordinate(const char *text, const char *ends, float *out) {
    char *end;
    *out = strtof(text, &end);
    return end > text && strchr(ends, *end) ? end + (*end != '\0') : NULL;
}

static bool parse_points(const char *text, ty_formation *formation, problem_t *error) {
    ty_path *path = &formation->path.path;
    *path = (ty_path){0};
    for (const char *rest = text; *rest;) {
        if (path->count == TY_PATH_LIMIT) {
            return bad_input(error, "points takes at most %d pairs", TY_PATH_LIMIT);
        }
        ty_vec2 *point = &path->points[path->count++];
        rest = read_coordinate(rest, ",", &point->x);
        rest = rest ? read_coordinate(rest, "; ", &point->y) : NULL;
        if (!rest) {
            return bad_input(error, "points must be x,z pairs such as 0,0;4,0;4,3, not '%.60s'",
                             text);
        }
    }
    return true;
}

static bool parse_cells(const char *text, ty_formation *formation, problem_t *error) {
    ty_mask *mask = &formation->mask.mask;
    *mask = (ty_mask){0};
    int x = 0;
    int z = 0;
    for (const char *cell = text; *cell; cell++) {
        if (*cell == '/') {
            x = 0;
            z++;
        } else if (*cell != '0' && *cell != '1') {
            return bad_input(
                error, "cells must be rows of 0 and 1 such as 010/111/010, not '%.60s'", text);
        } else if (x >= TY_MASK_SIDE || z >= TY_MASK_SIDE) {
            return bad_input(error, "cells takes at most %d rows of %d", TY_MASK_SIDE,
                             TY_MASK_SIDE);
        } else {
            mask->rows[z][x / 8] |= (uint8_t)((*cell - '0') << (x % 8));
            x++;
        }
    }
    return true;
}

/// The one setting of a shape that is not a single number.
static const struct {
    const char *name;
    bool (*parse)(const char *text, ty_formation *formation, problem_t *error);
} list_values[TY_SHAPE_COUNT] = {
    [TY_SHAPE_PATH] = {.name = "points", .parse = parse_points},
    [TY_SHAPE_MASK] = {.name = "cells", .parse = parse_cells},
};

static bool set_value(ty_formation *formation, setting_t value, const char *other_names,
                      problem_t *error) {
    ty_parameter_span table = ty_shape_parameters(formation->shape);
    const ty_parameter *parameter = ty_parameter_find(table, value.name);
    if (parameter) {
        return parse_parameter(parameter, value.value, formation, error);
    }
    const char *list_name = list_values[formation->shape].name;
    if (list_name && strcmp(value.name, list_name) == 0) {
        return list_values[formation->shape].parse(value.value, formation, error);
    }
    bad_input(error, "unknown value '%.60s' for shape %s; the names are: shape", value.name,
              ty_shape_name(formation->shape));
    list_parameters(table, error);
    if (list_name) {
        problem_append(error, ", %s", list_name);
    }
    if (other_names) {
        problem_append(error, ", %s", other_names);
    }
    return false;
}

static bool has_value(ty_shape shape, const char *name) {
    return ty_parameter_find(ty_shape_parameters(shape), name) ||
           (list_values[shape].name && strcmp(list_values[shape].name, name) == 0);
}

/// Each name once, though shapes share them.
static void list_every_name(problem_t *error) {
    for (int shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        ty_parameter_span table = ty_shape_parameters((ty_shape)shape);
        for (int i = 0; i <= table.count; i++) {
            const char *name = i < table.count ? table.items[i].name : list_values[shape].name;
            int first = 0;
            while (name && !has_value((ty_shape)first, name)) {
                first++;
            }
            if (name && first == shape) {
                problem_append(error, ", %s", name);
            }
        }
    }
}

bool any_shape_takes(setting_t value, const char *other_names, problem_t *error) {
    ty_formation scratch;
    if (strcmp(value.name, "shape") == 0) {
        return parse_shape(value.value, &scratch.shape, error);
    }
    bool known = false;
    for (int shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        scratch.shape = (ty_shape)shape;
        problem_t later;
        if (has_value(scratch.shape, value.name)) {
            if (set_value(&scratch, value, NULL, known ? &later : error)) {
                return true;
            }
            known = true;
        }
    }
    if (!known) {
        bad_input(error, "unknown value '%.60s'; the names are: shape", value.name);
        list_every_name(error);
        problem_append(error, ", %s", other_names);
    }
    return false;
}

bool set_formation_values(ty_formation *formation, const setting_t *settings, int count,
                          const char *other_names, problem_t *error) {
    ty_formation next = *formation;
    for (int i = 0; i < count; i++) {
        if (strcmp(settings[i].name, "shape") == 0 &&
            !parse_shape(settings[i].value, &next.shape, error)) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        if (strcmp(settings[i].name, "shape") != 0 &&
            !set_value(&next, settings[i], other_names, error)) {
            return false;
        }
    }
    int slots = 0;
    ty_status status = ty_formation_count(&next, &slots);
    if (status.error) {
        bad_input(error, "%s, so there is no %s with", status.message, ty_shape_name(next.shape));
        for (int i = 0; i < count; i++) {
            problem_append(error, " %s=%.24s", settings[i].name, settings[i].value);
        }
        return false;
    }
    *formation = next;
    return true;
}
