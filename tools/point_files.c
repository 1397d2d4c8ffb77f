// Reading a tool's two files, and rounding their points to floats.
#include "tools/point_files.h"

#include "formats/values.h"

#include <stdlib.h>
#include <string.h>

bool check_one_piped(const char *const *paths, int count, problem_t *error) {
    int piped = 0;
    for (int i = 0; i < count; i++) {
        piped += paths[i] && strcmp(paths[i], "-") == 0;
    }
    return piped <= 1 || bad_input(error, "only one of the files can be standard input");
}

bool parse_up(const char *value, up_axis_t *out, problem_t *error) {
    static const char *const axes[] = {[UP_Y] = "y", [UP_Z] = "z"};
    int axis = UP_UNKNOWN;
    bool parsed = !value || parse_choice("--up", value, axes, TY_COUNT_OF(axes), &axis, error);
    *out = (up_axis_t)axis;
    return parsed;
}

bool read_point_files(const char *const *paths, const char *up, point_files_t *out,
                      problem_t *error) {
    *out = (point_files_t){0};
    up_axis_t axis;
    if (!check_one_piped(paths, 2, error) || !parse_up(up, &axis, error) ||
        !read_points_at(paths[0], axis, &out->units, error) ||
        !read_points_at(paths[1], axis, &out->slots, error)) {
        return false;
    }
    out->unit_points = calloc((size_t)out->units.count + 1, sizeof(ty_vec2));
    out->slot_points = calloc((size_t)out->slots.count + 1, sizeof(ty_vec2));
    return (out->unit_points && out->slot_points) || failure(error, "out of memory");
}

void free_point_files(point_files_t *files) {
    ARRAY_FREE(&files->units);
    ARRAY_FREE(&files->slots);
    free(files->unit_points);
    free(files->slot_points);
}

static void round_list(point_list_t list, file_point_t origin, ty_vec2 *out) {
    for (int i = 0; i < list.count; i++) {
        file_point_t point = list.items[i];
        out[i] = (ty_vec2){(float)(point.x - origin.x), (float)(point.z - origin.z)};
    }
}

void round_points(point_files_t *files, file_point_t origin) {
    round_list(files->units, origin, files->unit_points);
    round_list(files->slots, origin, files->slot_points);
}
