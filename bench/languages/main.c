// Steps a crowd of 10,000 and reads every position. Program.cs and main.js do the same. Each prints
// the nanoseconds for a unit and step, the bytes of garbage for a step, and the crowd's hash.
#include "bench/support/bench.h"
#include "tiltyard/crowd.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    SIDE = 100,
    STEPS = 400
};

static const float spacing = 1.25f, walk = 60;

int main(int argc, char **argv) {
    bool swap = argc > 1 && strcmp(argv[1], "swap") == 0;
    ty_crowd_def def = ty_crowd_default();
    def.capacity = SIDE * SIDE;
    ty_crowd *crowd;
    bench_check(ty_crowd_create(&def, &crowd));
    for (int i = 0; i < def.capacity; i++) {
        int rank = i / SIDE;
        ty_unit_def body = ty_unit_default();
        body.position = (ty_vec2){spacing * (float)(i % SIDE), spacing * (float)rank};
        ty_vec2 slot = body.position;
        slot.y += swap && i >= def.capacity / 2 ? -walk : walk;
        ty_handle unit;
        bench_check(ty_crowd_add(crowd, &body, &unit));
        bench_check(ty_crowd_send(crowd, unit, slot, (ty_vec2){0, 0}));
    }
    static volatile float drawn[2 * SIDE * SIDE];
    double start = bench_thread_seconds();
    for (int step = 0; step < STEPS; step++) {
        bench_check(ty_crowd_step(crowd, 1.0f / 60));
        ty_crowd_view units = ty_crowd_units(crowd);
        for (int i = 0; i < units.count; i++) {
            drawn[2 * i] = units.x[i];
            drawn[2 * i + 1] = units.z[i];
        }
    }
    double seconds = bench_thread_seconds() - start;
    bench_require(drawn[1] == ty_crowd_units(crowd).z[0], "the positions were not read");
    printf("%.1f 0 %" PRIx64 "\n", seconds * 1e9 / STEPS / def.capacity, ty_crowd_hash(crowd));
    ty_crowd_destroy(crowd);
    return 0;
}
