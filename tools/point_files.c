// Reading a tool's two files, and rounding their points to floats.
#include "tools/point_files.h"

#include <stdlib.h>
#include <string.h>

bool read_point_files(char **paths, point_files *out, problem *why) {
    *out = (point_files){0};
    if (strcmp(paths[0], "-") == 0 && strcmp(paths[1], "-") == 0) {
        return bad_input(why, "only one of the two files can be standard input");
    }
    if (!read_points_at(paths[0], &out->units, why) ||
        !read_points_at(paths[1], &out->slots, why)) {
        return false;
    }
    out->unit_points = calloc((size_t)out->units.count + 1, sizeof(ty_vec2));
    out->slot_points = calloc((size_t)out->slots.count + 1, sizeof(ty_vec2));
    return (out->unit_points && out->slot_points) || failure(why, "out of memory");
}

void free_point_files(point_files *files) {
    free(files->units.items);
    free(files->slots.items);
    free(files->unit_points);
    free(files->slot_points);
}

static void place_list(point_list list, file_point origin, ty_vec2 *out) {
    for (int i = 0; i < list.count; i++) {
        file_point point = list.items[i];
        out[i] = (ty_vec2){(float)(point.x - origin.x), (float)(point.z - origin.z)};
    }
}

void place_points(point_files *files, file_point origin) {
    place_list(files->units, origin, files->unit_points);
    place_list(files->slots, origin, files->slot_points);
}
