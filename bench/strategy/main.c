// Two armies of 10,000: their nearest enemies beside nanoflann, single queries, and saves.
#include "bench/strategy/kd_trees.h"
#include "bench/support/bench.h"
#include "tiltyard/tiltyard.h"

#include <math.h>
#include <stdlib.h>

enum {
    UNITS = 20000,
    FILES = 250,
    WARM_UP_STEPS = 60,
    ROUNDS = 31,
    SAVE_BYTES = 400 * UNITS,
};

static const float spacing = 1.2f, step_seconds = 1.0f / 60;
static const int leaf_sizes[] = {8, 16, 32};

typedef struct scene {
    const char *name;
    float gap;   ///< Between the front ranks, in metres.
    bool melee;  ///< Teams are dealt at random, and everyone walks to a random place.
    float angle; ///< Of the battle line.
    bool has_wall;
} scene_t;

static const scene_t scenes[] = {
    {.name = "lines meet", .gap = 3, .angle = 0.3f},
    {.name = "200 m apart", .gap = 200, .angle = 0.3f},
    {.name = "melee", .gap = 1.2f, .melee = true},
};

static ty_crowd *deploy(const scene_t *scene, int capacity) {
    ty_crowd_def def = ty_crowd_default();
    def.capacity = capacity;
    def.obstacle_capacity = 1;
    ty_crowd *crowd;
    bench_check(ty_crowd_create(&def, &crowd));
    const ty_obstacle wall = {{0, 30}, {200, 90}, 0.5f};
    bench_check(ty_crowd_set_obstacles(crowd, &wall, scene->has_wall));
    ty_random random = ty_random_seeded(1);
    for (int i = 0; i < UNITS; i++) {
        int file = i / 2 % FILES, rank = i / 2 / FILES;
        float side = i % 2 ? 1 : -1;
        ty_vec2 place = {spacing * (float)file, side * (scene->gap / 2 + spacing * (float)rank)};
        place.x += ty_random_float(&random, -0.2f, 0.2f);
        ty_vec2 walk =
            ty_vec2_rotate((ty_vec2){0, -side * 60},
                           scene->melee ? ty_random_float(&random, 0, TY_TAU) : scene->angle);
        ty_unit_def body = ty_unit_default();
        body.position = ty_vec2_rotate(place, scene->angle);
        body.team = scene->melee ? ty_random_int(&random, 0, 1) : i % 2;
        ty_handle unit;
        bench_check(ty_crowd_add(crowd, &body, &unit));
        bench_check(ty_crowd_send(crowd, unit, ty_vec2_add(body.position, walk), (ty_vec2){0, 0}));
    }
    for (int step = 0; step < WARM_UP_STEPS; step++) {
        bench_check(ty_crowd_step(crowd, step_seconds));
    }
    return crowd;
}

static double nanoseconds_each_since(double start) {
    return (bench_thread_seconds() - start) * 1e9 / UNITS;
}

static double time_step(void *crowd) {
    double start = bench_thread_seconds();
    bench_check(ty_crowd_step(crowd, step_seconds));
    return nanoseconds_each_since(start);
}

static ty_found_unit our_answers[UNITS];

static double time_our_enemies(void *crowd) {
    time_step(crowd);
    double start = bench_thread_seconds();
    bench_check(ty_crowd_nearest_enemies(crowd, INFINITY, our_answers, UNITS));
    return nanoseconds_each_since(start);
}

typedef struct peer {
    ty_crowd *crowd;
    int leaf_size;
} peer_t;

static double time_their_enemies(void *context) {
    static float distances[UNITS];
    const peer_t *peer = context;
    double start = bench_thread_seconds();
    kd_nearest_enemies(ty_crowd_units(peer->crowd), peer->leaf_size, distances);
    double time = nanoseconds_each_since(start);
    for (int i = 0; i < UNITS; i++) {
        bench_require(fabsf(distances[i] - our_answers[i].distance) < 1e-3f, "the answers differ");
    }
    return time;
}

static void compare_enemies(const scene_t *scene) {
    ty_crowd *crowd = deploy(scene, UNITS);
    peer_t peers[TY_COUNT_OF(leaf_sizes)];
    bench_side sides[1 + TY_COUNT_OF(leaf_sizes)] = {{.run = time_our_enemies, .context = crowd}};
    for (int i = 0; i < TY_COUNT_OF(leaf_sizes); i++) {
        peers[i] = (peer_t){crowd, leaf_sizes[i]};
        sides[1 + i] = (bench_side){.run = time_their_enemies, .context = &peers[i]};
    }
    bench_interleave(sides, TY_COUNT_OF(sides), ROUNDS);
    double theirs = HUGE_VAL;
    for (int i = 1; i < TY_COUNT_OF(sides); i++) {
        theirs = fmin(theirs, sides[i].median);
    }
    double ratio = theirs / sides[0].median;
    bench_row("%s | %.0f | %.0f | %.1f× | 3× %s", scene->name, sides[0].median, theirs, ratio,
              bench_verdict(ratio >= 3));
    ty_crowd_destroy(crowd);
}

/// One query from each unit's place, after a step.
static void time_queries(void) {
    static const char *const names[] = {"nearest enemy", "all within 3 m",
                                        "first enemy along 20 m"};
    ty_crowd *crowd = deploy(&scenes[0], UNITS);
    for (int kind = 0; kind < TY_COUNT_OF(names); kind++) {
        time_step(crowd);
        ty_crowd_view view = ty_crowd_units(crowd);
        double start = bench_thread_seconds();
        for (int i = 0; i < view.count; i++) {
            ty_vec2 at = {view.x[i], view.z[i]};
            ty_vec2 ahead = {at.x + 20 * view.facing_x[i], at.y + 20 * view.facing_z[i]};
            ty_unit_filter enemies = {.side = TY_SIDE_ENEMIES, .team = view.teams[i]};
            int count;
            bench_check(kind == 0   ? ty_crowd_nearest(crowd, at, INFINITY, enemies, our_answers)
                        : kind == 1 ? ty_crowd_within(crowd, at, 3, (ty_unit_filter){0},
                                                      our_answers, UNITS, &count)
                                    : ty_crowd_cast(crowd, at, ahead, 0, enemies, our_answers));
        }
        bench_row("%s | %.0f", names[kind], nanoseconds_each_since(start));
    }
    ty_crowd_destroy(crowd);
}

typedef struct saver {
    ty_crowd *crowd;
    void *bytes;
    size_t size;
} saver_t;

/// The first step after a load makes again what a save leaves out, so its extra time counts too.
static double time_save_and_load(void *context) {
    saver_t *saver = context;
    double start = bench_thread_seconds();
    bench_check(ty_crowd_save(saver->crowd, saver->bytes, SAVE_BYTES, &saver->size));
    bench_check(ty_crowd_load(saver->crowd, saver->bytes, saver->size));
    return nanoseconds_each_since(start) + time_step(saver->crowd) - time_step(saver->crowd);
}

static void compare_saves(const scene_t *scene, int capacity) {
    saver_t saver = {deploy(scene, capacity), malloc(SAVE_BYTES)};
    bench_side sides[] = {{.run = time_step, .context = saver.crowd},
                          {.run = time_save_and_load, .context = &saver}};
    bench_interleave(sides, TY_COUNT_OF(sides), ROUNDS);
    double steps = sides[1].median / sides[0].median;
    bench_row("%s | %d | %.0f | %.0f | %.0f | %.1f | 8 %s", scene->name, capacity,
              (double)saver.size / UNITS, sides[0].median, sides[1].median, steps,
              bench_verdict(steps <= 8));
    ty_crowd_destroy(saver.crowd);
    free(saver.bytes);
}

int main(int argc, char **argv) {
    if (bench_wants(argc, argv, "enemies")) {
        bench_table("nearest enemies of 20,000 | ours, ns | nanoflann, ns | ratio | target");
        for (int i = 0; i < TY_COUNT_OF(scenes); i++) {
            compare_enemies(&scenes[i]);
        }
    }
    if (bench_wants(argc, argv, "queries")) {
        bench_table("one query among 20,000 | ns");
        time_queries();
    }
    if (bench_wants(argc, argv, "saves")) {
        bench_table("saving 20,000 | capacity | bytes a unit | a step, ns | save and load, ns | "
                    "in steps | target");
        compare_saves(&scenes[0], UNITS);
        compare_saves(&scenes[1], UNITS);
        compare_saves(&scenes[1], 10 * UNITS);
        compare_saves(&(scene_t){"round a wall", .gap = 200, .has_wall = true}, UNITS);
    }
    return bench_finish();
}
