// Prints the nanoseconds for each unit and step of a crowd that uses only what release 0.1.0 had,
// so that it builds against either library. A block marches, or with "swap" two trade places.
#include "bench/support/bench.h"
#include "tiltyard/crowd.h"

#include <stdio.h>
#include <string.h>

enum {
    SIDE = 100,
    STEPS = 600
};

int main(int argc, char **argv) {
    bool swap = argc > 1 && strcmp(argv[1], "swap") == 0;
    ty_crowd_def def = ty_crowd_default();
    def.capacity = SIDE * SIDE;
    ty_crowd *crowd;
    bench_check(ty_crowd_create(&def, &crowd));
    for (int rank = 0; rank < SIDE; rank++) {
        for (int file = 0; file < SIDE; file++) {
            ty_unit_def body = ty_unit_default();
            body.radius = 0.4f;
            body.position = (ty_vec2){1.2f * (float)file, 1.2f * (float)rank};
            float walk = swap && rank >= SIDE / 2 ? -0.6f * SIDE : 0.6f * SIDE;
            ty_handle unit;
            bench_check(ty_crowd_add(crowd, &body, &unit));
            bench_check(ty_crowd_send(
                crowd, unit, (ty_vec2){body.position.x, body.position.y + walk}, (ty_vec2){0, 0}));
        }
    }
    double start = bench_thread_seconds();
    for (int step = 0; step < STEPS; step++) {
        bench_check(ty_crowd_step(crowd, 1.0f / 60));
    }
    printf("%.1f\n", (bench_thread_seconds() - start) * 1e9 / STEPS / def.capacity);
    ty_crowd_destroy(crowd);
    return 0;
}
