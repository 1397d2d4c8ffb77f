// Starting and stepping each of the small parts.
#include "bench/parts/loads.h"

#include "bench/support/bench.h"

#include <math.h>
#include <stdlib.h>

static const ty_surface range[] = {
    {.normal = {0, 1, 0}, .radius = INFINITY},
    {.centre = {0, 3, -25}, .normal = {0, 0, 1}, .radius = 2.5f},
};

ty_projectile random_shot(load *work) {
    ty_projectile shot = ty_projectile_default();
    shot.position = (ty_vec3){ty_random_float(&work->random, -20, 20), 3, 0};
    shot.velocity.x = ty_random_float(&work->random, -3, 3);
    shot.velocity.y = ty_random_float(&work->random, 2, 12);
    shot.velocity.z = -30;
    shot.drag = work->part->drag;
    return shot;
}

static void launch_shots(load *work, int count) {
    for (int i = 0; i < count; i++) {
        ty_projectile shot = random_shot(work);
        bench_check(ty_projectiles_add(work->projectiles, &shot, &work->handles[i]));
    }
}

static void start_projectiles(load *work) {
    bench_check(
        ty_projectiles_create(&(ty_projectiles_def){.capacity = work->count}, &work->projectiles));
    launch_shots(work, work->count);
}

static void step_projectiles(load *work) {
    bench_check(ty_projectiles_step(work->projectiles, STEP_SECONDS, range, 2));
    launch_shots(work, ty_projectiles_hits(work->projectiles).count);
}

static void start_tween(load *work, ty_handle *handle) {
    ty_easing easing = (ty_easing)ty_random_int(&work->random, 0, TY_EASING_COUNT - 1);
    float duration = ty_random_float(&work->random, 0.2f, 2);
    ty_action tween = ty_tween((ty_vec3){0, 0, 0}, (ty_vec3){1, 2, 3}, duration, easing);
    bench_check(ty_actions_start(work->actions, tween, handle));
}

static void start_tweens(load *work) {
    bench_check(ty_actions_create(&(ty_actions_def){.capacity = work->count}, &work->actions));
    for (int i = 0; i < work->count; i++) {
        start_tween(work, &work->handles[i]);
    }
}

static void step_tweens(load *work) {
    bench_check(ty_actions_step(work->actions, STEP_SECONDS));
    for (int i = 0; i < work->count; i++) {
        float value = ty_actions_value(work->actions, work->handles[i], (ty_vec3){NAN, 0, 0}).x;
        if (isnan(value)) {
            start_tween(work, &work->handles[i]);
        } else {
            work->sum += value;
        }
    }
}

static void start_animator(load *work) {
    const ty_marker footsteps[] = {{.time = 0.1f}, {.time = 0.5f, .id = 1}};
    const ty_clip clips[] = {
        {.length = 0.8f, .loop = true, .markers = footsteps, .marker_count = 2},
        {.length = 2, .loop = true}};
    ty_animator_def def = {.clips = clips, .clip_count = 2, .layer_count = work->count};
    bench_check(ty_animator_create(&def, &work->animator));
    for (int i = 0; i < work->count; i++) {
        ty_animator_play(work->animator, i, i % 2, 0);
        ty_animator_set_speed(work->animator, i, ty_random_float(&work->random, 0.5f, 2));
    }
}

/// Each layer crossfades to another clip about once in two seconds.
static void step_animator(load *work) {
    for (int i = 0; i < work->count / 125; i++) {
        int layer = ty_random_int(&work->random, 0, work->count - 1);
        ty_animator_play(work->animator, layer, i % 2, 0.2f);
    }
    bench_check(ty_animator_step(work->animator, STEP_SECONDS));
    for (int i = 0; i < work->count; i++) {
        work->sum += ty_animator_blend(work->animator, i).samples[0].time;
    }
}

static void start_pool(load *work) {
    bench_check(
        ty_pool_create(&(ty_pool_def){.capacity = work->count, .item_size = 32}, &work->pool));
    for (int i = 0; i < work->count; i++) {
        bench_check(ty_pool_add(work->pool, &work->handles[i]));
    }
}

static void visit_items(load *work) {
    ty_handle_span live = ty_pool_handles(work->pool);
    for (int i = 0; i < live.count; i++) {
        ++*(float *)ty_pool_get(work->pool, live.items[i]);
    }
}

/// Every item is visited, removed and added again.
static void cycle_pool(load *work) {
    visit_items(work);
    for (int i = work->count - 1; i >= 0; i--) {
        bench_check(ty_pool_remove(work->pool, work->handles[i]));
    }
    for (int i = 0; i < work->count; i++) {
        bench_check(ty_pool_add(work->pool, &work->handles[i]));
    }
}

const part PARTS[] = {
    {.name = "projectiles", .start = start_projectiles, .step = step_projectiles},
    {.name = "drag", .start = start_projectiles, .step = step_projectiles, .drag = 0.0012f},
    {.name = "tweens", .start = start_tweens, .step = step_tweens},
    {.name = "animator", .start = start_animator, .step = step_animator},
    {.name = "pool", .start = start_pool, .step = cycle_pool},
    {0},
};

load start_load(const part *kind, int count) {
    load work = {.part = kind, .count = count, .random = ty_random_seeded(1)};
    work.handles = calloc((size_t)count, sizeof *work.handles);
    bench_require(work.handles, "out of memory");
    kind->start(&work);
    return work;
}

void end_load(load *work) {
    ty_projectiles_destroy(work->projectiles);
    ty_actions_destroy(work->actions);
    ty_animator_destroy(work->animator);
    ty_pool_destroy(work->pool);
    free(work->handles);
}
