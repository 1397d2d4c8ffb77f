// Making and freeing the small parts: bad defs, failed allocations, and none after creation.
#include "tests/support/hooks.h"
#include "tests/support/test.h"
#include "tiltyard/tiltyard.h"

/// Makes an object, uses it if that worked, and destroys it. `omit` is 1 to pass no def and 2 to
/// pass no place for the result.
typedef ty_status life(int capacity, ty_allocator allocator, int omit);

#define CREATE(function, def, object) \
    function(omit == 1 ? NULL : &(def), omit == 2 ? NULL : &(object))

static ty_status pool_life(int capacity, ty_allocator allocator, int omit) {
    ty_pool_def def = {.capacity = capacity, .item_size = 24, .allocator = allocator};
    ty_pool *pool = NULL;
    ty_status status = CREATE(ty_pool_create, def, pool);
    for (int i = 0; pool && i < capacity; i++) {
        assert_ok(ty_pool_add(pool, NULL));
    }
    ty_pool_destroy(pool);
    return status;
}

static ty_status actions_life(int capacity, ty_allocator allocator, int omit) {
    ty_actions_def def = {.capacity = capacity, .allocator = allocator};
    ty_actions *actions = NULL;
    ty_status status = CREATE(ty_actions_create, def, actions);
    for (int i = 0; actions && i < capacity; i++) {
        assert_ok(ty_actions_start(actions, (ty_action){.duration = 5}, NULL));
        assert_ok(ty_actions_step(actions, 1));
    }
    ty_actions_destroy(actions);
    return status;
}

static ty_status animator_life(int capacity, ty_allocator allocator, int omit) {
    ty_clip clip = {.length = 1, .markers = &(ty_marker){0}, .marker_count = 1};
    ty_animator_def def = {.clips = &clip,
                           .clip_count = 1,
                           .layer_count = capacity,
                           .max_events = 1,
                           .allocator = allocator};
    ty_animator *animator = NULL;
    ty_status status = CREATE(ty_animator_create, def, animator);
    for (int i = 0; animator && i < capacity; i++) {
        assert_ok(ty_animator_play(animator, i, 0, 1));
        assert_ok(ty_animator_step(animator, 1));
    }
    ty_animator_destroy(animator);
    return status;
}

static ty_status triggers_life(int capacity, ty_allocator allocator, int omit) {
    ty_triggers_def def = {.capacity = capacity, .allocator = allocator};
    ty_triggers *triggers = NULL;
    ty_status status = CREATE(ty_triggers_create, def, triggers);
    ty_trigger ball = ty_trigger_sphere((ty_vec3){0, 0, 0}, 1);
    for (int i = 0; triggers && i < capacity; i++) {
        assert_ok(ty_triggers_add(triggers, &ball, NULL));
        assert_ok(ty_triggers_step(triggers));
    }
    ty_triggers_destroy(triggers);
    return status;
}

static ty_status projectiles_life(int capacity, ty_allocator allocator, int omit) {
    ty_projectiles_def def = {.capacity = capacity, .allocator = allocator};
    ty_projectiles *projectiles = NULL;
    ty_status status = CREATE(ty_projectiles_create, def, projectiles);
    ty_projectile shot = ty_projectile_default();
    for (int i = 0; projectiles && i < capacity; i++) {
        assert_ok(ty_projectiles_add(projectiles, &shot, NULL));
        assert_ok(ty_projectiles_step(projectiles, 1, NULL, 0));
    }
    ty_projectiles_destroy(projectiles);
    return status;
}

static life *const lives[] = {pool_life,     actions_life,     animator_life,
                              triggers_life, projectiles_life, NULL};

TEST(each_object_allocates_once_and_survives_that_failing) {
    for (life *const *live = lives; *live; live++) {
        allocation_log log = {.fail_at = 1};
        assert_fails((*live)(50, logged_allocator(&log), 0), TY_ERROR_MEMORY);
        assert_int_equal(log.live, 0);
        assert_ok((*live)(50, logged_allocator(&log), 0));
        assert_int_equal(log.requests, 2);
        assert_int_equal(log.live, 0);
    }
}

TEST(bad_defs_are_refused_before_any_allocation) {
    allocation_log log = {0};
    ty_allocator logged = logged_allocator(&log);
    ty_allocator half = {.allocate = logged.allocate, .context = logged.context};
    for (life *const *live = lives; *live; live++) {
        assert_fails((*live)(0, logged, 0), TY_ERROR_ARGUMENT);
        assert_fails((*live)(TY_CAPACITY_LIMIT + 1, logged, 0), TY_ERROR_ARGUMENT);
        assert_fails((*live)(1, logged, 1), TY_ERROR_ARGUMENT);
        assert_fails((*live)(1, logged, 2), TY_ERROR_ARGUMENT);
        assert_fails((*live)(1, half, 0), TY_ERROR_ARGUMENT);
    }
    ty_pool *pool = NULL;
    ty_pool_def unsized = ty_pool_default();
    assert_fails(ty_pool_create(&unsized, &pool), TY_ERROR_ARGUMENT);
    assert_fails(ty_pool_create(&(ty_pool_def){.capacity = 1, .item_size = SIZE_MAX}, &pool),
                 TY_ERROR_ARGUMENT);
    const ty_triggers_def defs[] = {{.capacity = 1, .max_events = -1},
                                    {.capacity = 1, .max_events = INT32_MAX},
                                    {.capacity = 1, .max_lanes = -1}};
    for (int i = 0; i < TY_COUNT_OF(defs); i++) {
        ty_triggers *triggers = NULL;
        assert_fails(ty_triggers_create(&defs[i], &triggers), TY_ERROR_ARGUMENT);
    }
    assert_int_equal(log.requests, 0);
}

TEST(a_null_object_is_an_error_or_reads_as_empty) {
    ty_handle handle = {0, 1};
    const ty_vec3 point = {1, 2, 3};
    const ty_projectile shot = ty_projectile_default();
    const ty_status statuses[] = {
        ty_pool_add(NULL, &handle),
        ty_pool_remove(NULL, handle),
        ty_actions_start(NULL, ty_shake(point, 1, 1), &handle),
        ty_actions_cancel(NULL, handle),
        ty_actions_step(NULL, 1),
        ty_animator_play(NULL, 0, 0, 0),
        ty_animator_set_speed(NULL, 0, 1),
        ty_animator_step(NULL, 1),
        ty_triggers_add(NULL, &(ty_trigger){.radius = 1}, &handle),
        ty_triggers_remove(NULL, handle),
        ty_triggers_move(NULL, handle, point),
        ty_triggers_place(NULL, handle, point),
        ty_triggers_step(NULL),
        ty_projectiles_add(NULL, &shot, &handle),
        ty_projectiles_remove(NULL, handle),
        ty_projectiles_set_air(NULL, handle, point),
        ty_projectiles_get(NULL, handle, NULL, NULL),
        ty_projectiles_step(NULL, 1, NULL, 0),
    };
    for (int i = 0; i < TY_COUNT_OF(statuses); i++) {
        assert_fails(statuses[i], TY_ERROR_ARGUMENT);
    }
    ty_pool_clear(NULL);
    ty_actions_clear(NULL);
    ty_triggers_clear(NULL);
    ty_projectiles_clear(NULL);
    assert_null(ty_pool_get(NULL, handle));
    assert_near(ty_actions_value(NULL, handle, point).y, 2, 0);
    assert_int_equal(ty_animator_playing(NULL, 0), TY_NO_CLIP);
    assert_int_equal(ty_pool_handles(NULL).count + ty_actions_finished(NULL).count +
                         ty_animator_events(NULL).count + ty_animator_blend(NULL, 0).count +
                         ty_triggers_events(NULL).count + ty_projectiles_hits(NULL).count +
                         ty_projectiles_segments(NULL).count,
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_object_allocates_once_and_survives_that_failing),
        cmocka_unit_test(bad_defs_are_refused_before_any_allocation),
        cmocka_unit_test(a_null_object_is_an_error_or_reads_as_empty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
