// Times the library's steps on one thread. Built for the desktop and as a page, it prints for each
// scene its name, milliseconds, and a number that sums up the answer.
#include "bench/support/bench.h"
#include "tiltyard/tiltyard.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 100,
    COUNT = SIDE * SIDE,
    STEPS = 120,
    PASSES = 4 ///< A browser optimises a function only once it has run for a while.
};

static const float step_seconds = 1.0f / 60;
static ty_vec2 block[COUNT], rings[COUNT];
static ty_handle handles[COUNT];
static int slots[COUNT], max_lanes;
static double started, milliseconds;

static void start_timing(void) {
    started = bench_wall_seconds();
}

static void stop_timing(void) {
    milliseconds = (bench_wall_seconds() - started) * 1e3;
}

static uint64_t assign(int count, ty_assignment_method method) {
    ty_assignment_problem problem = {block, count, rings, count, method};
    ty_assignment_def def = ty_assignment_default();
    def.max_lanes = max_lanes;
    start_timing();
    bench_check(ty_assign(&problem, &def, slots));
    stop_timing();
    return (uint64_t)ty_assignment_cost(&problem, slots);
}

static uint64_t assign_optimally(void) {
    return assign(4096, TY_ASSIGN_OPTIMAL);
}

static uint64_t assign_fast(void) {
    return assign(COUNT, TY_ASSIGN_FAST);
}

static uint64_t walk(void) {
    assign_fast();
    ty_crowd_def def = ty_crowd_default();
    def.max_lanes = max_lanes;
    def.capacity = COUNT;
    ty_crowd *crowd;
    bench_check(ty_crowd_create(&def, &crowd));
    for (int i = 0; i < COUNT; i++) {
        ty_unit_def unit = ty_unit_default();
        unit.position = block[i];
        bench_check(ty_crowd_add(crowd, &unit, &handles[i]));
        bench_check(ty_crowd_send(crowd, handles[i], rings[slots[i]], unit.facing));
    }
    start_timing();
    for (int step = 0; step < STEPS; step++) {
        bench_check(ty_crowd_step(crowd, step_seconds));
    }
    stop_timing();
    uint64_t hash = ty_crowd_hash(crowd);
    ty_crowd_destroy(crowd);
    return hash;
}

static uint64_t touch(void) {
    ty_triggers_def def = ty_triggers_default();
    def.max_lanes = max_lanes;
    def.capacity = COUNT;
    def.max_events = 8 * COUNT;
    ty_triggers *triggers;
    bench_check(ty_triggers_create(&def, &triggers));
    for (int i = 0; i < COUNT; i++) {
        ty_trigger sphere = ty_trigger_sphere((ty_vec3){block[i].x, 0, block[i].y}, 0.4f);
        bench_check(ty_triggers_add(triggers, &sphere, &handles[i]));
    }
    uint64_t events = 0;
    start_timing();
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < COUNT; i++) {
            ty_vec2 moved = ty_vec2_scale(rings[i], (float)step * step_seconds / 25);
            ty_triggers_move(triggers, handles[i],
                             (ty_vec3){block[i].x + moved.x, 0, block[i].y + moved.y});
        }
        bench_check(ty_triggers_step(triggers));
        events += (uint64_t)ty_triggers_events(triggers).count;
    }
    stop_timing();
    ty_triggers_destroy(triggers);
    return events;
}

static uint64_t fly(void) {
    static const ty_surface ground = {.normal = {0, 1, 0}, .radius = 1000};
    ty_projectiles *shots;
    bench_check(ty_projectiles_create(&(ty_projectiles_def){.capacity = COUNT}, &shots));
    for (int i = 0; i < COUNT; i++) {
        ty_projectile shot = ty_projectile_default();
        shot.position.y = 3;
        shot.velocity = (ty_vec3){block[i].x, 15 + block[i].y / 4, -30};
        shot.drag = i % 2 ? 0.0012f : 0;
        bench_check(ty_projectiles_add(shots, &shot, &handles[i]));
    }
    uint64_t hits = 0;
    start_timing();
    for (int step = 0; step < STEPS; step++) {
        bench_check(ty_projectiles_step(shots, step_seconds, &ground, 1));
        hits += (uint64_t)ty_projectiles_hits(shots).count;
    }
    stop_timing();
    ty_projectiles_destroy(shots);
    return hits;
}

static uint64_t tween(void) {
    ty_actions *actions;
    bench_check(ty_actions_create(&(ty_actions_def){.capacity = COUNT}, &actions));
    for (int i = 0; i < COUNT; i++) {
        ty_action action =
            ty_tween((ty_vec3){0, 0, 0}, (ty_vec3){1, 2, 3}, 3, (ty_easing)(i % TY_EASING_COUNT));
        bench_check(ty_actions_start(actions, action, &handles[i]));
    }
    double sum = 0;
    start_timing();
    for (int step = 0; step < STEPS; step++) {
        bench_check(ty_actions_step(actions, step_seconds));
        for (int i = 0; i < COUNT; i++) {
            sum += (double)ty_actions_value(actions, handles[i], (ty_vec3){0, 0, 0}).x;
        }
    }
    stop_timing();
    ty_actions_destroy(actions);
    return (uint64_t)(sum * 1e6);
}

static uint64_t animate(void) {
    static const ty_marker footstep = {.time = 0.1f};
    static const ty_clip run = {
        .length = 0.8f, .loop = true, .markers = &footstep, .marker_count = 1};
    ty_animator *animator;
    bench_check(ty_animator_create(
        &(ty_animator_def){.clips = &run, .clip_count = 1, .layer_count = COUNT}, &animator));
    for (int i = 0; i < COUNT; i++) {
        bench_check(ty_animator_play(animator, i, 0, 0));
        bench_check(ty_animator_set_speed(animator, i, 0.5f + (float)i / COUNT));
    }
    uint64_t events = 0;
    start_timing();
    for (int step = 0; step < STEPS; step++) {
        bench_check(ty_animator_step(animator, step_seconds));
        events += (uint64_t)ty_animator_events(animator).count;
    }
    stop_timing();
    ty_animator_destroy(animator);
    return events;
}

static const struct {
    const char *name;
    uint64_t (*run)(void);
} scenes[] = {
    {"optimal assignment of 4,096", assign_optimally},
    {"fast assignment of 10,000", assign_fast},
    {"crowd", walk},
    {"triggers", touch},
    {"projectiles", fly},
    {"tweens", tween},
    {"animator", animate},
};

/// An argument caps the SIMD width, in floats.
int main(int argc, char **argv) {
    max_lanes = argc > 1 ? atoi(argv[1]) : 0;
    ty_formation formation = ty_formation_default();
    formation.spread = 1.2f;
    formation.box.width = formation.box.depth = SIDE;
    bench_check(ty_formation_slots(&formation, COUNT, block));
    formation.shape = TY_SHAPE_DISC;
    formation.disc.amount = COUNT;
    bench_check(ty_formation_slots(&formation, COUNT, rings));
    for (int i = 0; i < TY_COUNT_OF(scenes); i++) {
        double quickest = INFINITY;
        uint64_t answer = 0;
        for (int pass = 0; pass < PASSES; pass++) {
            answer = scenes[i].run();
            quickest = fmin(quickest, milliseconds);
        }
        printf("%s|%f|%llu\n", scenes[i].name, quickest, (unsigned long long)answer);
    }
    return 0;
}
