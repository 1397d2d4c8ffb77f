// Any bytes are refused with a place, or give points in the world that survive being written again.
#include "formats/points_reader.h"
#include "formats/points_writer.h"
#include "tests/fuzz/fuzz.h"

#include <math.h>
#include <string.h>

static bool read_bytes(const void *data, size_t size, point_list *points, problem *why) {
    FILE *file = open_bytes(data, size);
    bool read = read_points(file, "fuzz", points, why);
    fclose(file);
    return read;
}

static void check_round_trip(file_point point) {
    char text[64] = "";
    FILE *file = fmemopen(text, sizeof text, "w");
    require(file);
    write_points(file, POINTS_CSV, &(ty_vec2){(float)point.x, (float)point.z}, 1);
    fclose(file);
    point_list again;
    problem why;
    require(read_bytes(text, strlen(text), &again, &why) && again.count == 1);
    require(fabs(again.items[0].x - point.x) < 1e-3 && fabs(again.items[0].z - point.z) < 1e-3);
    free(again.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    point_list points;
    problem why;
    if (!read_bytes(data, size, &points, &why)) {
        require(why.exit_code == EXIT_BAD_INPUT && strncmp(why.message, "fuzz:", 5) == 0);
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
