// How a crowd walks on open ground: arrival, overlap, speed and rest.
#include "tests/library/crowd_helpers.h"

#include <math.h>

TEST(a_lone_unit_walks_straight_at_its_speed_and_lands_on_its_slot) {
    ty_crowd *crowd = new_crowd(1);
    ty_handle unit = add_unit(crowd, (ty_vec2){0});
    assert_ok(ty_crowd_send(crowd, unit, (ty_vec2){6, 8}, (ty_vec2){-2, 0}));
    step_for(crowd, 2);
    ty_unit now = unit_of(crowd, unit);
    assert_at(now.position, ((ty_vec2){3.6f, 4.8f}), 0.15f);
    assert_at(now.velocity, ((ty_vec2){1.8f, 2.4f}), 1e-3f);
    assert_at(now.facing, ((ty_vec2){0.6f, 0.8f}), 1e-4f);
    assert_int_equal(now.state, TY_UNIT_MOVING);

    come_to_rest(crowd, 2);
    now = unit_of(crowd, unit);
    assert_at(now.position, ((ty_vec2){6, 8}), 1e-5f);
    assert_at(now.facing, ((ty_vec2){-1, 0}), 0);
    assert_at(now.velocity, (ty_vec2){0}, 0);
    assert_int_equal(now.state, TY_UNIT_ARRIVED);
    ty_crowd_destroy(crowd);
}

TEST(a_unit_turns_at_the_crowds_rate) {
    ty_crowd *crowd = new_crowd(1);
    ty_handle unit = add_unit(crowd, (ty_vec2){0});
    assert_ok(ty_crowd_send(crowd, unit, (ty_vec2){0}, (ty_vec2){1, 0}));
    step_for(crowd, 0.1f);
    assert_at(unit_of(crowd, unit).facing, ((ty_vec2){sinf(1), -cosf(1)}), 1e-4f);
    ty_crowd_destroy(crowd);
}

TEST(steps_of_any_length_cover_the_same_ground) {
    const float steps[] = {1.0f / 240, 1.0f / 30, 0.2f, 2};
    for (int i = 0; i < TY_COUNT_OF(steps); i++) {
        ty_crowd *crowd = new_crowd(1);
        ty_handle unit = add_unit(crowd, (ty_vec2){0});

        send_unit(crowd, unit, (ty_vec2){100, 0});
        for (int step = (int)roundf(2 / steps[i]); step > 0; step--) {
            assert_ok(ty_crowd_step(crowd, steps[i]));
        }
        ty_crowd_view view = ty_crowd_units(crowd);
        assert_near(view.x[0], 6, 0.15f);
        assert_near(view.x[0] - view.previous_x[0], 3 * steps[i], 0.15f);
        ty_crowd_destroy(crowd);
    }
}

TEST(a_march_and_a_change_of_shape_take_under_1_3_trips) {
    assert_scene_arrives(scene_march, 1000, 1.3f);
    assert_scene_arrives(scene_rings, 1000, 1.3f);
    assert_scene_arrives(scene_clumps, 500, 1.3f);
    assert_scene_arrives(scene_spiral, 500, 1.3f);
}

TEST(two_units_or_two_blocks_that_swap_in_perfect_symmetry_pass_and_arrive) {
    const int counts[] = {2, 8, 50, 200, 1000};
    for (int i = 0; i < TY_COUNT_OF(counts); i++) {
        assert_scene_arrives(scene_swap, counts[i], 3);
    }
}

TEST(any_crossing_takes_under_three_trips) {
    scene_layout *layouts[] = {scene_mirror,  scene_crossroads, scene_four_ways, scene_circle,
                               scene_reverse, scene_shuffle,    scene_lines,     scene_through,
                               scene_mixed,   scene_far_swap};
    for (int i = 0; i < TY_COUNT_OF(layouts); i++) {
        assert_scene_arrives(layouts[i], 12, 3);
        assert_scene_arrives(layouts[i], 300, 3);
    }
    assert_scene_arrives(scene_files, 40, 3);
}

static void swap_at_the_worlds_edge(crowd_scene *scene) {
    scene_swap(scene);
    const ty_vec2 corner = {TY_WORLD_LIMIT - 20, 8 - TY_WORLD_LIMIT};
    for (int i = 0; i < scene->count; i++) {
        scene->units[i].position = ty_vec2_add(scene->units[i].position, corner);
        scene->slots[i] = ty_vec2_add(scene->slots[i], corner);
    }
}

TEST(rounding_at_the_worlds_edge_breaks_no_promise) {
    assert_scene_arrives(swap_at_the_worlds_edge, 200, 3);
}

/// The seconds that a lone unit takes to walk 10 m, in steps of 1/240 s.
static float seconds_to_walk(ty_vec2 from, float speed) {
    ty_crowd *crowd = new_crowd(1);
    ty_handle unit = add_unit(crowd, from);
    assert_ok(ty_crowd_set_speed(crowd, unit, speed));
    send_unit(crowd, unit, ty_vec2_add(from, (ty_vec2){6, -8}));
    int steps = 0;
    for (; steps < 200 * 240 && !ty_crowd_inspect(crowd).arrived; steps++) {
        assert_ok(ty_crowd_step(crowd, 1.0f / 240));
    }
    assert_int_equal(come_to_rest(crowd, 20).arrived, 1);
    ty_crowd_destroy(crowd);
    return (float)steps / 240;
}

TEST(a_slow_unit_in_short_steps_walks_as_fast_far_from_the_origin_as_near_it) {
    const float speeds[] = {0.1f, 1};
    for (int i = 0; i < TY_COUNT_OF(speeds); i++) {
        float near = seconds_to_walk((ty_vec2){0}, speeds[i]);
        assert_near(near * speeds[i], 10, 0.2f);
        assert_near(seconds_to_walk((ty_vec2){9000, -9000}, speeds[i]), near, near / 500);
    }
}

TEST(the_fast_overtake_the_slow_in_one_file) {
    ty_crowd *crowd = new_crowd(2);
    ty_handle fast = add_unit(crowd, (ty_vec2){0}), slow = add_unit(crowd, (ty_vec2){2, 0});
    assert_ok(ty_crowd_set_speed(crowd, fast, 5));
    assert_ok(ty_crowd_set_speed(crowd, slow, 1));
    send_unit(crowd, fast, (ty_vec2){60, 0});
    send_unit(crowd, slow, (ty_vec2){62, 0});
    step_for(crowd, 13);
    assert_int_equal(unit_of(crowd, fast).state, TY_UNIT_ARRIVED);
    ty_crowd_destroy(crowd);
}

static void giant_through_a_block(crowd_scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        scene->units[i].position = scene->slots[i] = scene_block_point(i, scene->count);
    }
    scene->units[0].radius = 4;
    scene->units[0].position = (ty_vec2){-20, 0.2f};
    scene->slots[0] = (ty_vec2){20, 0};
}

TEST(a_giant_parts_a_block_without_trampling_it) {
    assert_scene_arrives(giant_through_a_block, 225, 6);
}

TEST(neighbours_make_way_for_a_slot_in_the_middle_of_a_settled_block_and_return) {
    enum {
        SIDE = 11,
        MIDDLE = SIDE * SIDE / 2
    };
    ty_vec2 slots[SIDE * SIDE];
    int count = box_slots(SIDE, SIDE, slots);
    ty_crowd *crowd = new_crowd(count);
    ty_handle latecomer = add_unit(crowd, (ty_vec2){-9, 0});
    for (int i = 0; i < count; i++) {
        if (i != MIDDLE) {
            add_unit(crowd, slots[i]);
        }
    }
    assert_int_equal(come_to_rest(crowd, 0.1f).arrived, count);

    send_unit(crowd, latecomer, slots[MIDDLE]);
    int most_away = 0;
    for (int tick = 0; tick < 6 * 60; tick++) {
        step_for(crowd, SCENE_TICK);
        int away = count - ty_crowd_inspect(crowd).arrived;
        most_away = away > most_away ? away : most_away;
        assert_true(referee_overlap(ty_crowd_units(crowd)) <= MOST_OVERLAP);
    }
    assert_in_range(most_away, 2, 15);
    assert_int_equal(come_to_rest(crowd, 0).arrived, count);
    ty_crowd_destroy(crowd);
}

TEST(twenty_units_on_one_point_are_apart_within_two_seconds_and_none_is_launched) {
    ty_crowd *crowd = new_crowd(20);
    for (int i = 0; i < 20; i++) {
        add_unit(crowd, (ty_vec2){3, -2});
    }
    assert_near(ty_crowd_worst_overlap(crowd), 1, 0);
    for (int tick = 0; tick < 120; tick++) {
        step_for(crowd, SCENE_TICK);
        ty_crowd_view view = ty_crowd_units(crowd);
        for (int i = 0; i < view.count; i++) {
            assert_near(hypotf(view.x[i] - view.previous_x[i], view.z[i] - view.previous_z[i]), 0,
                        1.25f * 3 * SCENE_TICK);
            assert_near(hypotf(view.x[i] - 3, view.z[i] + 2), 0, 2.5f);
        }
    }
    assert_true(referee_overlap(ty_crowd_units(crowd)) <= MOST_OVERLAP);
    assert_in_range(come_to_rest(crowd, 5).crowded, 19, 20);
    ty_crowd_destroy(crowd);
}

TEST(a_heap_of_hundreds_on_one_point_opens_out_to_its_slots) {
    ty_vec2 slots[300];
    int count = box_slots(20, 15, slots);
    ty_crowd *crowd = new_crowd(count);
    for (int i = 0; i < count; i++) {
        send_unit(crowd, add_unit(crowd, (ty_vec2){0}), slots[i]);
    }
    assert_int_equal(come_to_rest(crowd, 30).arrived, count);
    ty_crowd_destroy(crowd);
}

TEST(once_everyone_has_arrived_nobody_moves_at_all) {
    crowd_scene scene = scene_make(scene_swap, 50);
    ty_crowd *crowd = scene_crowd(&scene, ty_crowd_default());
    assert_int_equal(come_to_rest(crowd, 20).arrived, scene.count);
    uint64_t hash = ty_crowd_hash(crowd);
    for (int i = 0; i < scene.count; i++) {
        send_unit(crowd, scene.handles[i], scene.slots[i]);
    }
    assert_int_equal(ty_crowd_inspect(crowd).moving, 0);
    step_for(crowd, 5);
    assert_true(ty_crowd_hash(crowd) == hash);
    ty_crowd_view view = ty_crowd_units(crowd);
    assert_memory_equal(view.x, view.previous_x, 50 * sizeof(float));
    assert_memory_equal(view.z, view.previous_z, 50 * sizeof(float));
    ty_crowd_destroy(crowd);
    scene_free(&scene);
}

static void close_in_too_tight(crowd_scene *scene) {
    for (int i = 0; i < scene->count; i++) {
        scene->units[i].position = scene_block_point(i, scene->count);
        scene->slots[i] = ty_vec2_scale(scene->units[i].position, 0.3f);
    }
}

TEST(where_slots_are_too_tight_units_stand_shoulder_to_shoulder_and_rest) {
    enum {
        SIDE = 20
    };
    crowd_scene scene = scene_make(close_in_too_tight, SIDE * SIDE);
    crowd_verdict verdict = referee_play(&scene, 10);
    assert_true(verdict.rest <= 10);
    assert_true(verdict.overlap <= MOST_OVERLAP);
    assert_int_equal(verdict.census.crowded + verdict.census.arrived, scene.count);
    assert_true(verdict.census.crowded > scene.count * 9 / 10);

    ty_crowd *crowd = scene_crowd(&scene, ty_crowd_default());
    come_to_rest(crowd, 10);
    ty_crowd_view view = ty_crowd_units(crowd);
    for (int i = 0; i < view.count; i++) {
        assert_near(fmaxf(fabsf(view.x[i]), fabsf(view.z[i])), 0, 1.1f * SIDE * SCENE_RADIUS);
    }
    ty_crowd_destroy(crowd);
    scene_free(&scene);
}

TEST(a_unit_that_was_kept_off_its_slot_takes_it_when_the_other_leaves) {
    for (int removed = 0; removed <= 1; removed++) {
        ty_crowd *crowd = new_crowd(2);
        ty_handle sitter = add_unit(crowd, (ty_vec2){0}), comer = add_unit(crowd, (ty_vec2){3, 0});
        send_unit(crowd, comer, (ty_vec2){0});
        come_to_rest(crowd, 6);
        assert_int_equal(unit_of(crowd, comer).state, TY_UNIT_CROWDED);
        assert_ok(removed ? ty_crowd_remove(crowd, sitter)
                          : ty_crowd_send(crowd, sitter, (ty_vec2){-5, 0}, (ty_vec2){0}));
        step_for(crowd, 3);
        assert_int_equal(unit_of(crowd, comer).state, TY_UNIT_ARRIVED);
        ty_crowd_destroy(crowd);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_unit_walks_straight_at_its_speed_and_lands_on_its_slot),
        cmocka_unit_test(a_unit_turns_at_the_crowds_rate),
        cmocka_unit_test(steps_of_any_length_cover_the_same_ground),
        cmocka_unit_test(a_march_and_a_change_of_shape_take_under_1_3_trips),
        cmocka_unit_test(two_units_or_two_blocks_that_swap_in_perfect_symmetry_pass_and_arrive),
        cmocka_unit_test(any_crossing_takes_under_three_trips),
        cmocka_unit_test(rounding_at_the_worlds_edge_breaks_no_promise),
        cmocka_unit_test(a_slow_unit_in_short_steps_walks_as_fast_far_from_the_origin_as_near_it),
        cmocka_unit_test(the_fast_overtake_the_slow_in_one_file),
        cmocka_unit_test(a_giant_parts_a_block_without_trampling_it),
        cmocka_unit_test(
            neighbours_make_way_for_a_slot_in_the_middle_of_a_settled_block_and_return),
        cmocka_unit_test(
            twenty_units_on_one_point_are_apart_within_two_seconds_and_none_is_launched),
        cmocka_unit_test(a_heap_of_hundreds_on_one_point_opens_out_to_its_slots),
        cmocka_unit_test(once_everyone_has_arrived_nobody_moves_at_all),
        cmocka_unit_test(where_slots_are_too_tight_units_stand_shoulder_to_shoulder_and_rest),
        cmocka_unit_test(a_unit_that_was_kept_off_its_slot_takes_it_when_the_other_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
