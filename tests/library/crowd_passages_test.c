// Doors and passages: taking turns, making way, choosing a gate, and walking out of walls.
#include "tests/library/crowd_helpers.h"

#include <math.h>

static const float RADIUS = 0.3f;

static void add_wall(crowd_scene *scene, float x, float z, float to_x, float to_z) {
    scene->obstacles[scene->obstacle_count++] = (ty_obstacle){{x, z}, {to_x, to_z}, 0};
}

/// Blocks on one or both sides of a wall along the Z axis, each sent to the other side.
static crowd_scene crossing(int count, int sides, float length) {
    crowd_scene scene = scene_make(scene_march, count * sides);
    float distance = length / 2 + 4 + ceilf(sqrtf((float)count)) / 2;
    for (int i = 0; i < scene.count; i++) {
        ty_vec2 point = ty_vec2_scale(scene_block_point(i % count, count), 1 / SCENE_SPACING);
        float way = i < count ? distance : -distance;
        scene.units[i].radius = RADIUS;
        scene.units[i].position = (ty_vec2){point.x - way, point.y};
        scene.slots[i] = (ty_vec2){point.x + way, point.y};
    }
    return scene;
}

/// A stretch of that wall, `length` thick.
static void add_stretch(crowd_scene *scene, float length, float from_z, float to_z) {
    add_wall(scene, -length / 2, from_z, -length / 2, to_z);
    if (length > 0) {
        add_wall(scene, length / 2, from_z, length / 2, to_z);
        add_wall(scene, -length / 2, from_z, length / 2, from_z);
        add_wall(scene, -length / 2, to_z, length / 2, to_z);
    }
}

static crowd_scene passage(int count, int sides, float width, float length) {
    crowd_scene scene = crossing(count, sides, length);
    add_stretch(&scene, length, width / 2, 900);
    add_stretch(&scene, length, -900, -width / 2);
    return scene;
}

/// Plays a scene in which all must arrive unharmed, frees it, and returns the seconds until rest.
static float seconds_to_pass(crowd_scene scene, float most_seconds) {
    crowd_verdict verdict = referee_play(&scene, most_seconds);
    assert_int_equal(verdict.census.arrived, scene.count);
    assert_true(verdict.rest <= most_seconds);
    assert_true(verdict.overlap <= MOST_OVERLAP);
    assert_true(verdict.trespass <= 0.01f);
    assert_true(verdict.speed <= 1.25f);
    scene_free(&scene);
    return verdict.rest;
}

TEST(opposing_flows_take_turns_in_a_passage_for_one) {
    seconds_to_pass(passage(1, 2, 1, 10), 20);
    seconds_to_pass(passage(5, 2, 1, 10), 60);
    seconds_to_pass(passage(18, 2, 1, 10), 120);
}

TEST(a_door_passes_two_opposing_crowds_nearly_as_fast_as_one) {
    for (int length = 0; length <= 2; length += 2) {
        float one_way = seconds_to_pass(passage(80, 1, 1, (float)length), 60);
        seconds_to_pass(passage(40, 2, 1, (float)length), 1.5f * one_way);
    }
}

TEST(no_wider_door_is_slower) {
    const float widths[] = {0.7f, 0.95f, 1, 1.05f, 1.1f, 1.15f, 1.5f, 2, 3, 4.55f};
    float least = 53;
    for (int i = 0; i < TY_COUNT_OF(widths); i++) {
        // Runs of one scene differ by about a tenth, as the jostling falls out.
        least = fminf(least, seconds_to_pass(passage(120, 1, widths[i], 0), least * 1.15f));
    }
}

TEST(an_idle_friend_walks_out_of_a_passage_and_comes_back) {
    crowd_scene scene = passage(1, 2, 1, 10);
    scene.units[1].position = scene.slots[1] = (ty_vec2){0};
    seconds_to_pass(scene, 15);
}

/// One walker, and in the passage a body that will not move. Returns the walker after `seconds`.
static ty_unit meet_a_blocker(bool has_gate, int team, float seconds) {
    crowd_scene scene = crossing(1, 2, 10);
    scene.units[1].position = scene.slots[1] = (ty_vec2){0};
    scene.units[1].team = team;
    add_stretch(&scene, 10, -900, -0.5f);
    add_stretch(&scene, 10, 0.5f, has_gate ? 6 : 900);
    if (has_gate) {
        add_stretch(&scene, 10, 10, 900);
    }
    ty_crowd *crowd = scene_crowd(&scene, ty_crowd_default());
    assert_ok(ty_crowd_hold(crowd, scene.handles[1], true));
    come_to_rest(crowd, seconds);
    assert_at(unit_of(crowd, scene.handles[1]).position, (ty_vec2){0}, 0.01f);
    ty_unit walker = unit_of(crowd, scene.handles[0]);
    ty_crowd_destroy(crowd);
    scene_free(&scene);
    return walker;
}

TEST(a_body_that_will_not_move_is_passed_by_another_gate_or_soon_given_up_on) {
    for (int team = 0; team <= 1; team++) {
        assert_int_equal(meet_a_blocker(true, team, 25).state, TY_UNIT_ARRIVED);
        assert_int_equal(meet_a_blocker(false, team, 30).state, TY_UNIT_CROWDED);
    }
}

/// The seconds until all are past the wall. It frees the scene.
static float seconds_to_get_through(crowd_scene scene) {
    ty_crowd *crowd = scene_crowd(&scene, ty_crowd_default());
    int seconds = 0;
    for (bool is_waiting = true; is_waiting && seconds < 200; seconds++) {
        step_for(crowd, 1);
        ty_crowd_view view = ty_crowd_units(crowd);
        is_waiting = false;
        for (int i = 0; i < view.count; i++) {
            is_waiting |= view.x[i] < 0;
        }
    }
    assert_int_equal(come_to_rest(crowd, 30).arrived, scene.count);
    ty_crowd_destroy(crowd);
    scene_free(&scene);
    return (float)seconds;
}

TEST(a_big_army_uses_a_second_gate_when_the_first_has_a_queue) {
    crowd_scene scene = crossing(300, 1, 1);
    add_stretch(&scene, 1, -900, -0.65f);
    add_stretch(&scene, 1, 0.65f, 25);
    add_stretch(&scene, 1, 26.3f, 900);
    assert_true(seconds_to_get_through(scene) <
                0.8f * seconds_to_get_through(passage(300, 1, 1.3f, 1)));
}

TEST(a_crowd_that_is_sent_to_one_point_in_a_passage_soon_rests) {
    crowd_scene scene = passage(50, 2, 1.5f, 10);
    for (int i = 0; i < scene.count; i++) {
        scene.slots[i] = (ty_vec2){0};
    }
    assert_true(referee_play(&scene, 60).rest <= 60);
    scene_free(&scene);
}

TEST(a_dead_end_for_one_fills_though_its_units_enter_in_the_wrong_order) {
    for (int depth = 3; depth <= 8; depth++) {
        crowd_scene scene = crossing(depth, 1, 0);
        add_stretch(&scene, 0, -900, -0.5f);
        add_stretch(&scene, 0, 0.5f, 900);
        add_wall(&scene, 0, -0.5f, (float)depth, -0.5f);
        add_wall(&scene, 0, 0.5f, (float)depth, 0.5f);
        add_wall(&scene, (float)depth, -0.5f, (float)depth, 0.5f);
        for (int i = 0; i < depth; i++) {
            scene.units[i].position = (ty_vec2){-2 - (float)i, 0};
            scene.slots[i] = (ty_vec2){0.5f + (float)i, 0};
        }
        seconds_to_pass(scene, 45);
    }
}

TEST(a_door_is_a_way_for_each_body_that_fits_it) {
    crowd_scene scene = passage(1, 2, 0.8f, 0);
    scene.units[1].radius = 0.4f;
    scene.units[1].position = (ty_vec2){20, 20};
    scene.slots[1] = (ty_vec2){-20, 950};
    ty_crowd *crowd = scene_crowd(&scene, ty_crowd_default());
    step_for(crowd, 4);
    assert_int_equal(unit_of(crowd, scene.handles[0]).state, TY_UNIT_ARRIVED);
    ty_crowd_destroy(crowd);
    scene_free(&scene);
}

TEST(a_unit_goes_round_a_fence_to_the_nearest_place_to_a_closed_yard) {
    const ty_obstacle walls[] = {{{-1, -3}, {5, -3}, 0.25f},
                                 {{5, -3}, {5, 3}, 0.25f},
                                 {{5, 3}, {-1, 3}, 0.25f},
                                 {{-1, 3}, {-1, -3}, 0.25f},
                                 {{-10, -8}, {-10, 8}, 0.25f}};
    ty_crowd *crowd = new_crowd(1);
    assert_ok(ty_crowd_set_obstacles(crowd, walls, TY_COUNT_OF(walls)));
    ty_handle unit = add_unit(crowd, (ty_vec2){-20, 0});
    send_unit(crowd, unit, (ty_vec2){0});
    assert_int_equal(come_to_rest(crowd, 12).unreachable, 1);
    assert_at(unit_of(crowd, unit).position, ((ty_vec2){-1.55f, 0}), 0.03f);
    ty_crowd_destroy(crowd);
}

TEST(a_hundred_under_overlapping_obstacles_are_all_out_in_seconds) {
    const ty_obstacle heaps[][4] = {
        {{{-2, 0}, {-2, 0}, 4}, {{2, 0}, {2, 0}, 4}, {{0, 2}, {0, 2}, 4}, {{0, -2}, {0, -2}, 4}},
        {{{-6, -3}, {6, -3}, 1.2f},
         {{-6, -1}, {6, -1}, 1.2f},
         {{-6, 1}, {6, 1}, 1.2f},
         {{-6, 3}, {6, 3}, 1.2f}},
        {{{-6, 0}, {6, 0}, 2}, {{0, -6}, {0, 6}, 2}, {{-5, -5}, {5, 5}, 1}, {{-5, 5}, {5, -5}, 1}},
    };
    for (int heap = 0; heap < TY_COUNT_OF(heaps); heap++) {
        ty_vec2 slots[100];
        ty_crowd *crowd = new_crowd(100);
        for (int i = box_slots(10, 10, slots); i > 0; i--) {
            add_unit(crowd, slots[i - 1]);
        }
        come_to_rest(crowd, 1);
        assert_ok(ty_crowd_set_obstacles(crowd, heaps[heap], 4));
        step_for(crowd, 5);

        assert_true(referee_trespass(ty_crowd_units(crowd), heaps[heap], 4) <= 0.01f);
        assert_true(come_to_rest(crowd, 45).unreachable > 70);
        assert_true(referee_overlap(ty_crowd_units(crowd)) <= MOST_OVERLAP);
        ty_crowd_destroy(crowd);
    }
}

TEST(a_unit_that_is_walled_in_says_so_at_once) {
    const ty_obstacle pen[] = {
        {{-1, -1}, {1, -1}, 0}, {{1, -1}, {1, 1}, 0}, {{1, 1}, {-1, 1}, 0}, {{-1, 1}, {-1, -1}, 0}};
    ty_crowd *crowd = new_crowd(1);
    send_unit(crowd, add_unit(crowd, (ty_vec2){0}), (ty_vec2){500, 0});
    step_for(crowd, SCENE_TICK);
    assert_ok(ty_crowd_set_obstacles(crowd, pen, 4));
    assert_int_equal(come_to_rest(crowd, 1).unreachable, 1);
    ty_crowd_destroy(crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opposing_flows_take_turns_in_a_passage_for_one),
        cmocka_unit_test(a_door_passes_two_opposing_crowds_nearly_as_fast_as_one),
        cmocka_unit_test(no_wider_door_is_slower),
        cmocka_unit_test(an_idle_friend_walks_out_of_a_passage_and_comes_back),
        cmocka_unit_test(a_body_that_will_not_move_is_passed_by_another_gate_or_soon_given_up_on),
        cmocka_unit_test(a_big_army_uses_a_second_gate_when_the_first_has_a_queue),
        cmocka_unit_test(a_crowd_that_is_sent_to_one_point_in_a_passage_soon_rests),
        cmocka_unit_test(a_dead_end_for_one_fills_though_its_units_enter_in_the_wrong_order),
        cmocka_unit_test(a_door_is_a_way_for_each_body_that_fits_it),
        cmocka_unit_test(a_unit_goes_round_a_fence_to_the_nearest_place_to_a_closed_yard),
        cmocka_unit_test(a_hundred_under_overlapping_obstacles_are_all_out_in_seconds),
        cmocka_unit_test(a_unit_that_is_walled_in_says_so_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
