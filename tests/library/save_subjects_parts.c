// Random calls on a pool, actions, an animator, triggers and projectiles.
#include "tests/library/save_subjects.h"

#include <math.h>

static const ty_vec3 zero = {0, 0, 0};

static int random_index(ty_random *random) {
    return ty_random_int(random, 0, SUBJECT_ITEMS - 1);
}

static void *create_pool(int capacity, ty_allocator allocator) {
    ty_pool *pool = NULL;
    ty_pool_create(&(ty_pool_def){capacity, sizeof(ty_vec3), allocator}, &pool);
    return pool;
}

static uint64_t call_pool(void *pool, ty_random *random) {
    ty_handle handle = {0};
    ty_vec3 value = random_vec3(random, 9);
    if (ty_pool_at(pool, random_index(random), &handle)) {
        ty_pool_remove(pool, handle);
    } else if (!ty_pool_add(pool, &handle).error) {
        *(ty_vec3 *)ty_pool_get(pool, handle) = value;
    }
    return ty_hash(0, &handle, sizeof handle);
}

static uint64_t inspect_pool(const void *pool) {
    uint64_t hash = 0;
    ty_handle_span live = ty_pool_handles(pool);
    for (int i = 0; i < live.count; i++) {
        MIX(hash, live.items[i]);
        MIX(hash, *(ty_vec3 *)ty_pool_get(pool, live.items[i]));
    }
    return hash;
}

DEFINE_SUBJECT(pool);

static void *create_actions(int capacity, ty_allocator allocator) {
    ty_actions *actions = NULL;
    ty_actions_create(&(ty_actions_def){capacity * 3, allocator}, &actions);
    return actions;
}

static bool is_action(const void *actions, ty_handle handle) {
    return ty_actions_running(actions, handle);
}

static uint64_t call_actions(void *actions, ty_random *random) {
    ty_handle handle = find_handle(actions, random_index(random), is_action);
    int roll = ty_random_int(random, 0, 9);
    if (roll < 4) {
        ty_actions_step(actions, ty_random_float(random, 0, 0.3f));
        ty_handle_span finished = ty_actions_finished(actions);
        return ty_hash(0, finished.items, (size_t)finished.count * sizeof handle);
    }
    if (handle.generation) {
        return ty_actions_cancel(actions, handle).error;
    }
    ty_action parts[3];
    for (int i = 0; i < TY_COUNT_OF(parts); i++) {
        ty_vec3 to = random_vec3(random, 1);
        float duration = ty_random_float(random, 0.01f, 1);
        parts[i] =
            to.x < 0 ? ty_shake(to, 9, duration) : ty_tween(zero, to, duration, TY_EASE_BACK_OUT);
        parts[i] = to.y < 0 ? parts[i] : ty_yoyo(parts[i], ty_random_int(random, TY_FOREVER, 3));
    }
    ty_actions_start_sequence(actions, parts, 1 + roll % 3, &handle);
    return ty_hash(0, &handle, sizeof handle);
}

static uint64_t inspect_actions(const void *actions) {
    uint64_t hash = 0;
    for (int index = 0; index < SUBJECT_ITEMS; index++) {
        ty_handle handle = find_handle(actions, index, is_action);
        ty_vec3 value = ty_actions_value(actions, handle, zero);
        MIX(hash, handle);
        MIX(hash, value);
    }
    return hash;
}

DEFINE_SUBJECT(actions);

static void *create_animator(int capacity, ty_allocator allocator) {
    const ty_marker markers[] = {{0, 1}, {0.3f, 2}, {0.5f, 3}};
    const ty_clip clips[] = {{0.5f, true, markers, 3}, {0.7f, false, markers, 2}, {2, true}};
    ty_animator *animator = NULL;
    ty_animator_create(&(ty_animator_def){clips, 3, capacity, 64, allocator}, &animator);
    return animator;
}

static uint64_t call_animator(void *animator, ty_random *random) {
    int layer = random_index(random) / 4, roll = ty_random_int(random, 0, 9);
    float amount = ty_random_float(random, 0, 1);
    if (roll < 4) {
        return ty_animator_play(animator, layer, roll - 1, 2 * amount).error;
    }
    if (roll < 6) {
        return (roll == 4 ? ty_animator_set_time(animator, layer, amount)
                          : ty_animator_set_speed(animator, layer, 6 * amount - 3))
            .error;
    }
    ty_animator_step(animator, amount / 8);
    ty_marker_event_span events = ty_animator_events(animator);
    return ty_hash(0, events.items, (size_t)events.count * sizeof *events.items);
}

static uint64_t inspect_animator(const void *animator) {
    uint64_t hash = 0;
    for (int layer = 0; layer < SUBJECT_ITEMS; layer++) {
        ty_blend blend = ty_animator_blend(animator, layer);
        int playing = ty_animator_playing(animator, layer);
        MIX(hash, blend);
        MIX(hash, playing);
    }
    return hash;
}

DEFINE_SUBJECT(animator);

/// With room for few events, so that steps often leave some pending.
static void *create_triggers(int capacity, ty_allocator allocator) {
    ty_triggers *triggers = NULL;
    ty_triggers_create(
        &(ty_triggers_def){.capacity = capacity, .max_events = 5, .allocator = allocator},
        &triggers);
    return triggers;
}

static bool is_trigger(const void *triggers, ty_handle handle) {
    return !ty_triggers_get(triggers, handle, &(ty_trigger){0}).error;
}

static uint64_t step_triggers(ty_triggers *triggers) {
    uint64_t hash = ty_triggers_step(triggers).error;
    ty_trigger_event_span events = ty_triggers_events(triggers);
    for (const ty_trigger_event *event = events.items; event < events.items + events.count;
         event++) {
        const int numbers[] = {event->enter, event->tag_a, event->tag_b};
        MIX(hash, numbers);
        MIX(hash, event->a);
        MIX(hash, event->b);
        MIX(hash, event->fraction);
    }
    return hash;
}

static uint64_t call_triggers(void *triggers, ty_random *random) {
    ty_handle handle = find_handle(triggers, random_index(random), is_trigger);
    int roll = ty_random_int(random, 0, 9);
    ty_vec3 size = random_vec3(random, 1);
    ty_trigger shape =
        ty_trigger_cylinder(random_vec3(random, 1.5f), fabsf(size.x), 9 * fabsf(size.y));
    shape.cylinder = size.z < 0;
    shape.mask = (uint32_t)ty_random_int(random, 0, 3);
    shape.tag = ty_random_int(random, 0, 99);
    if (roll < 3) {
        return step_triggers(triggers);
    }
    ty_status status = !handle.generation ? ty_triggers_add(triggers, &shape, &handle)
                       : roll == 3        ? ty_triggers_remove(triggers, handle)
                       : roll == 4        ? ty_triggers_set(triggers, handle, &shape)
                       : roll == 5        ? ty_triggers_place(triggers, handle, shape.position)
                                          : ty_triggers_move(triggers, handle, shape.position);
    return ty_hash(status.error, &handle, sizeof handle);
}

static uint64_t inspect_triggers(const void *triggers) {
    uint64_t hash = ty_triggers_pending(triggers);
    for (int index = 0; index < SUBJECT_ITEMS; index++) {
        ty_handle handle = find_handle(triggers, index, is_trigger);
        ty_trigger shape = {0};
        ty_triggers_get(triggers, handle, &shape);
        const float sizes[] = {shape.radius, shape.height, shape.cylinder};
        const uint32_t words[] = {handle.generation, shape.layers, shape.mask, (uint32_t)shape.tag};
        MIX(hash, shape.position);
        MIX(hash, sizes);
        MIX(hash, words);
    }
    return hash;
}

DEFINE_SUBJECT(triggers);

static void *create_projectiles(int capacity, ty_allocator allocator) {
    ty_projectiles *projectiles = NULL;
    ty_projectiles_create(&(ty_projectiles_def){capacity, allocator}, &projectiles);
    return projectiles;
}

static bool is_projectile(const void *projectiles, ty_handle handle) {
    return !ty_projectiles_get(projectiles, handle, NULL, NULL).error;
}

static uint64_t call_projectiles(void *projectiles, ty_random *random) {
    const ty_surface ground = {.centre = {0, -9, 0}, .normal = {0, 1, 0}, .radius = INFINITY};
    ty_handle handle = find_handle(projectiles, random_index(random), is_projectile);
    int roll = ty_random_int(random, 0, 9);
    ty_projectile shot = {
        .gravity = 9.81f, .mass = 1, .drag = roll % 2 ? 0.01f : 0, .lifetime = 2, .tag = roll};
    shot.velocity = random_vec3(random, 20);
    if (roll < 4) {
        ty_projectiles_step(projectiles, ty_random_float(random, 0, 0.2f), &ground, 1);
        ty_hit_span hits = ty_projectiles_hits(projectiles);
        return ty_hash(0, hits.items, (size_t)hits.count * sizeof *hits.items);
    }
    ty_status status = !handle.generation ? ty_projectiles_add(projectiles, &shot, &handle)
                       : roll == 4        ? ty_projectiles_remove(projectiles, handle)
                                   : ty_projectiles_set_air(projectiles, handle, shot.velocity);
    return ty_hash(status.error, &handle, sizeof handle);
}

static uint64_t inspect_projectiles(const void *projectiles) {
    uint64_t hash = 0;
    for (int index = 0; index < SUBJECT_ITEMS; index++) {
        ty_handle handle = find_handle(projectiles, index, is_projectile);
        ty_vec3 state[2] = {0};
        ty_projectiles_get(projectiles, handle, &state[0], &state[1]);
        MIX(hash, handle);
        MIX(hash, state);
    }
    return hash;
}

DEFINE_SUBJECT(projectiles);
