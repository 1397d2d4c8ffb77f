// A crowd gives the same bits at every SIMD width, on any number of threads, and whatever its
// memory held before.
#include "tests/library/crowd_helpers.h"
#include "tests/support/hooks.h"

/// Enough units to be shared among threads: two blocks about to meet, some asleep, some in a heap
/// and some behind a wall.
static void busy_field(crowd_scene *scene) {
    scene_swap(scene);
    for (int i = 0; i < scene->count; i++) {
        ty_unit_def *unit = &scene->units[i];
        unit->position.x += unit->position.x < 0 ? 4 : -4;
        unit->radius = 0.3f + 0.02f * (float)(i % 7);
        unit->speed = 2 + 0.25f * (float)(i % 5);
        if (unit->position.y > 10) {
            scene->slots[i] = unit->position;
        }
        if (i % 100 == 0) {
            unit->position = (ty_vec2){0, -40};
        }
    }
    scene->obstacles[scene->obstacle_count++] = (ty_obstacle){{0, -20}, {0, -12}, 0.2f};
    scene->obstacles[scene->obstacle_count++] = (ty_obstacle){{0, 3}, {0, 3}, 0.4f};
}

static uint64_t hash_after(const crowd_scene *scene, float seconds, int lanes, int threads) {
    ty_crowd_def def = ty_crowd_default();
    allocation_log log = {0};
    def.allocator = lanes == 4 ? logged_allocator(&log) : def.allocator;
    def.max_lanes = lanes;
    def.parallel = plain_threads(&threads);
    ty_crowd *crowd = scene_crowd(scene, def);
    step_for(crowd, seconds);
    assert_near(ty_crowd_worst_overlap(crowd), referee_overlap(ty_crowd_units(crowd)), 1e-5f);
    uint64_t hash = ty_crowd_hash(crowd);
    ty_crowd_destroy(crowd);
    return hash;
}

TEST(hashes_are_the_same_on_1_2_and_5_threads_at_any_width) {
    crowd_scene scene = scene_make(busy_field, 4501);
    uint64_t hash = hash_after(&scene, 2, 0, 1);
    assert_true(hash_after(&scene, 2, 4, 2) == hash);
    assert_true(hash_after(&scene, 2, 1, 5) == hash);
    assert_true(hash_after(&scene, 1, 0, 5) != hash);
    scene_free(&scene);
}

TEST(hashes_are_the_same_with_1_4_and_8_lanes_all_the_way_to_rest) {
    scene_layout *layouts[] = {scene_mixed, scene_reverse, scene_two_gates};
    for (int i = 0; i < TY_COUNT_OF(layouts); i++) {
        crowd_scene scene = scene_make(layouts[i], 45);
        uint64_t hash = hash_after(&scene, 30, 1, 1);
        assert_true(hash_after(&scene, 30, 4, 1) == hash);
        assert_true(hash_after(&scene, 30, 8, 1) == hash);
        scene_free(&scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hashes_are_the_same_on_1_2_and_5_threads_at_any_width),
        cmocka_unit_test(hashes_are_the_same_with_1_4_and_8_lanes_all_the_way_to_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
