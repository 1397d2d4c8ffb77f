// Any bytes are refused with a place, or give points in the world that survive being written again.
#include "formats/points_reader.h"
#include "formats/points_writer.h"
#include "tests/fuzz/fuzz.h"

#include <math.h>
#include <string.h>

static bool read_bytes(const void *data, size_t size, point_list_t *points, problem_t *error) {
    FILE *file = open_bytes(data, size);
    bool read = read_points(file, "fuzz", UP_UNKNOWN, points, error);
    fclose(file);
    return read;
}

static void check_round_trip(file_point_t point) {
    char text[64] = "";
    FILE *file = fmemopen(text, sizeof text, "w");
    require(file);
    write_points(file, POINTS_CSV, &(ty_vec2){(float)point.x, (float)point.z}, 1);
    fclose(file);
    point_list_t again;
    problem_t error;
    require(read_bytes(text, strlen(text), &again, &error) && again.count == 1);
    require(fabs(again.items[0].x - point.x) < 1e-3 && fabs(again.items[0].z - point.z) < 1e-3);
    free(again.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    point_list_t points;
    problem_t error;
    if (!read_bytes(data, size, &points, &error)) {
        require(error.exit_code == EXIT_BAD_INPUT && strncmp(error.message, "fuzz:", 5) == 0);
    }
    for (int i = 0; i < points.count; i++) {
        require(fabs(points.items[i].x) <= (double)TY_WORLD_LIMIT);
        require(fabs(points.items[i].z) <= (double)TY_WORLD_LIMIT);
    }
    if (points.count > 0) {
        check_round_trip(points.items[points.count - 1]);
    }
    free(points.items);
    return 0;
}
