// Times the crowd beside DetourCrowd and at scale, and checks that everyone arrives untrampled.
//
// T is a scene's longest straight trip at full speed. Times are per unit and step over the first T.
#include "bench/crowd/detour.h"
#include "bench/support/bench.h"
#include "tests/library/crowd_referee.h"
#include "tiltyard/math.h"
#include "tools/threads.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SMALL = 1000,
    LARGE = 100000,
    ROUNDS = 3,
    TURN_TICKS = 20, // One thread and two take turns of this many steps.
};

typedef struct named_scene {
    const char *name;
    scene_layout *layout;
    int count;
    double most_trips; // The target for arrival, in T; 0 for none.
} named_scene;

enum {
    TIMED_SCENES = 3 // The first of the table.
};

static const named_scene SCENES[] = {
    {"march", scene_march, SMALL, 1.3},
    {"rings", scene_rings, SMALL, 1.3},
    {"swap", scene_swap, SMALL, 3},
    {"swap", scene_swap, 10000, 5},
    {"swap, 3 km out", scene_far_swap, SMALL, 3},
    {"swap, mixed sizes and speeds", scene_mixed, SMALL, 3},
    {"swap with mirror images", scene_mirror, SMALL, 3},
    {"two blocks at right angles", scene_crossroads, SMALL, 3},
    {"four blocks", scene_four_ways, SMALL, 3},
    {"circles swap across", scene_circle, SMALL, 3},
    {"a block turns inside out", scene_reverse, SMALL, 3},
    {"a block is shuffled", scene_shuffle, SMALL, 3},
    {"two ranks", scene_lines, SMALL, 3},
    {"two files", scene_files, 100, 3},
    {"through a standing block", scene_through, SMALL, 3},
    {"clumps to a block", scene_clumps, SMALL, 1.3},
    {"a block to a spiral", scene_spiral, SMALL, 1.3},
    {"a gate three bodies wide", scene_gate, 400, 0},
    {"two offset gates", scene_two_gates, 400, 0},
    {"out of a U-shaped wall", scene_pocket, 400, 0},
    {"a wood of 256 trees", scene_forest, 400, 0},
};

static int trip_ticks(const crowd_scene *scene) {
    return (int)ceilf(scene_longest_trip(scene) / SCENE_TICK);
}

static double nanoseconds_each(double seconds, const crowd_scene *scene) {
    return seconds * 1e9 / scene->count / trip_ticks(scene);
}

static double wall_time_of_steps(ty_crowd *crowd, int ticks) {
    double start = bench_wall_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        bench_check(ty_crowd_step(crowd, SCENE_TICK));
    }
    return bench_wall_seconds() - start;
}

static double time_ours(void *scene) {
    ty_crowd *crowd = scene_crowd(scene, ty_crowd_default());
    int ticks = trip_ticks(scene);
    double start = bench_thread_seconds();
    wall_time_of_steps(crowd, ticks);
    double seconds = bench_thread_seconds() - start;
    ty_crowd_destroy(crowd);
    return nanoseconds_each(seconds, scene);
}

static double time_detour(void *context) {
    const crowd_scene *scene = context;
    detour_crowd *crowd = detour_create(scene->units, scene->slots, scene->count);
    double start = bench_thread_seconds();
    for (int tick = trip_ticks(scene); tick > 0; tick--) {
        detour_step(crowd, SCENE_TICK);
    }
    double seconds = bench_thread_seconds() - start;
    detour_destroy(crowd);
    return nanoseconds_each(seconds, scene);
}

static void report_detour_swap(void) {
    crowd_scene scene = scene_make(scene_swap, SMALL);
    detour_crowd *crowd = detour_create(scene.units, scene.slots, scene.count);
    float overlap = 0;
    for (int tick = 4 * trip_ticks(&scene); tick > 0; tick--) {
        detour_step(crowd, SCENE_TICK);
        overlap = fmaxf(overlap, referee_overlap(detour_units(crowd)));
    }
    ty_crowd_view view = detour_units(crowd);
    int arrived = 0;
    for (int i = 0; i < view.count; i++) {
        arrived += ty_vec2_distance((ty_vec2){view.x[i], view.z[i]}, scene.slots[i]) <=
                   TY_ARRIVAL_DISTANCE;
    }
    bench_table("DetourCrowd | arrived at 4T | worst overlap");
    bench_row("swap | %.0f%% | %.0f%%", 100.0 * arrived / scene.count, 100 * (double)overlap);
    detour_destroy(crowd);
    scene_free(&scene);
}

static void report_speed(void) {
    bench_table("1,000 units | ours, ns | DetourCrowd, ns | ratio | target 40x");
    for (int i = 0; i < TIMED_SCENES; i++) {
        crowd_scene scene = scene_make(SCENES[i].layout, SMALL);
        bench_side sides[] = {{time_ours, &scene, 0}, {time_detour, &scene, 0}};
        bench_interleave(sides, 2, ROUNDS);
        double ratio = sides[1].median / sides[0].median;
        bench_row("%s | %.1f | %.0f | %.0fx | %s", SCENES[i].name, sides[0].median, sides[1].median,
                  ratio, bench_verdict(ratio >= 40));
        scene_free(&scene);
    }
    report_detour_swap();
}

static void report_scene_at_scale(const named_scene *named) {
    crowd_scene small = scene_make(named->layout, SMALL), large = scene_make(named->layout, LARGE);
    bench_side base = {time_ours, &small, 0};
    bench_interleave(&base, 1, 3 * ROUNDS);

    ty_crowd_def def = ty_crowd_default();
    ty_crowd *alone = scene_crowd(&large, def);
    def.parallel = openmp_threads(2);
    ty_crowd *paired = scene_crowd(&large, def);
    double one = 0, two = 0, busy = 0;
    for (int left = trip_ticks(&large); left > 0; left -= TURN_TICKS) {
        int ticks = left < TURN_TICKS ? left : TURN_TICKS;
        double start = bench_thread_seconds();
        one += wall_time_of_steps(alone, ticks);
        busy += bench_thread_seconds() - start;
        two += wall_time_of_steps(paired, ticks);
    }
    bench_require(ty_crowd_hash(alone) == ty_crowd_hash(paired), "threads changed the result");
    double each = nanoseconds_each(busy, &large);
    bench_row("%s | %.1f | %.2fx | %s | %.1f | %.2fx | %s", named->name, each, each / base.median,
              bench_verdict(each <= 1.5 * base.median), nanoseconds_each(two, &large), one / two,
              bench_verdict(one >= 1.7 * two));
    ty_crowd_destroy(alone);
    ty_crowd_destroy(paired);
    scene_free(&small);
    scene_free(&large);
}

static void *counted_allocate(void *bytes, size_t size) {
    *(size_t *)bytes += size;
    return malloc(size);
}

static void counted_release(void *bytes, void *block) {
    (void)bytes;
    free(block);
}

static void report_rest_and_memory(void) {
    const int ticks = 600;
    crowd_scene scene = scene_make(scene_march, LARGE);
    for (int i = 0; i < scene.count; i++) {
        scene.slots[i] = scene.units[i].position;
    }
    size_t bytes = 0;
    ty_crowd_def def = ty_crowd_default();
    def.allocator = (ty_allocator){counted_allocate, counted_release, &bytes};
    ty_crowd *crowd = scene_crowd(&scene, def);
    wall_time_of_steps(crowd, ticks);
    double at_rest = wall_time_of_steps(crowd, ticks) / ticks;

    bench_check(ty_crowd_send(crowd, scene.handles[0], (ty_vec2){0}, (ty_vec2){0}));
    double one_walks = wall_time_of_steps(crowd, ticks) / ticks;

    bench_table("100,000 units | a step at rest, ns | one walks through, ns a unit | bytes a unit "
                "| target 256");
    bench_row("a block | %.0f | %.1f | %zu | %s", at_rest * 1e9, one_walks * 1e9 / LARGE,
              bytes / LARGE, bench_verdict(bytes / LARGE < 256));
    ty_crowd_destroy(crowd);
    scene_free(&scene);
}

static void report_scale(void) {
    bench_table("100,000 units | one thread, ns | over 1,000's | target 1.5x | two threads, ns | "
                "gain | target 1.7x");
    for (int i = 0; i < TIMED_SCENES; i++) {
        report_scene_at_scale(&SCENES[i]);
    }
    report_rest_and_memory();
}

static void report_arrival(void) {
    bench_table(
        "scene | units | T, s | all arrive, T | target, T | worst overlap | top speed | verdict");
    for (int i = 0; i < TY_COUNT_OF(SCENES); i++) {
        const named_scene *named = &SCENES[i];
        crowd_scene scene = scene_make(named->layout, named->count);
        float trip = scene_longest_trip(&scene);
        crowd_verdict verdict = referee_play(&scene, 20 * trip);
        double trips = (double)(verdict.arrival / trip);
        char target[16] = "none";
        if (named->most_trips > 0) {
            snprintf(target, sizeof target, "%g", named->most_trips);
        }
        bool in_time = named->most_trips > 0 ? trips <= named->most_trips : isfinite(trips);
        bench_row("%s | %d | %.1f | %.2f | %s | %.1f%% | %.2fx | %s", named->name, scene.count,
                  (double)trip, trips, target, 100 * (double)verdict.overlap, (double)verdict.speed,
                  bench_verdict(in_time && verdict.overlap <= 0.05f && verdict.speed <= 1.25f));
        scene_free(&scene);
    }
}

int main(int argc, char **argv) {
    if (bench_wants(argc, argv, "speed")) {
        report_speed();
    }
    if (bench_wants(argc, argv, "scale")) {
        report_scale();
    }
    if (bench_wants(argc, argv, "arrival")) {
        report_arrival();
    }
    return bench_finish();
}
