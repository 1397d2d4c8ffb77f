// How a crowd finds its way round obstacles, and what it reports where there is none.
#include "tests/library/crowd_helpers.h"

#include <math.h>

static const ty_obstacle PEN[] = {
    {{-3, -3}, {3, -3}, 0.1f},
    {{3, -3}, {3, 3}, 0.1f},
    {{3, 3}, {-3, 3}, 0.1f},
    {{-3, 3}, {-3, -3}, 0.1f},
};

/// Walks one unit to its rest, and returns the length of its path.
static float walk(ty_crowd *crowd, ty_handle unit, const ty_obstacle *obstacles, int count) {
    float length = 0;
    for (int tick = 0; tick < 120 * 60 && ty_crowd_inspect(crowd).moving; tick++) {
        step_for(crowd, SCENE_TICK);
        length += ty_vec2_length(unit_of(crowd, unit).velocity) * SCENE_TICK;
        assert_true(referee_trespass(ty_crowd_units(crowd), obstacles, count) <= 0.01f);
    }
    assert_int_equal(ty_crowd_inspect(crowd).moving, 0);
    return length;
}

/// A lone unit of that radius goes from one point to another. Returns it at rest.
static ty_unit journey(const ty_obstacle *obstacles, int count, float radius, ty_vec2 from,
                       ty_vec2 to, float *length) {
    ty_crowd *crowd = new_crowd(1);
    assert_ok(ty_crowd_set_obstacles(crowd, obstacles, count));
    ty_unit_def def = {.position = from, .facing = {1, 0}, .radius = radius, .speed = 3};
    ty_handle unit;
    assert_ok(ty_crowd_add(crowd, &def, &unit));
    send_unit(crowd, unit, to);
    *length = walk(crowd, unit, obstacles, count);
    ty_unit rested = unit_of(crowd, unit);
    ty_crowd_destroy(crowd);
    return rested;
}

TEST(the_way_round_a_circle_is_within_five_percent_of_the_shortest) {
    const ty_obstacle tower = {{0, 0}, {0, 0}, 4};
    float length, grown = 4.3f;
    assert_int_equal(journey(&tower, 1, 0.3f, (ty_vec2){-10, 0}, (ty_vec2){10, 0}, &length).state,
                     TY_UNIT_ARRIVED);
    float shortest = 2 * sqrtf(100 - grown * grown) + 2 * grown * asinf(grown / 10);
    assert_true(length >= shortest && length <= shortest * 1.05f);
}

TEST(a_wall_of_no_thickness_is_passed_by_its_nearer_end) {
    const ty_obstacle wall = {{0, -30}, {0, 4}, 0};
    float length;
    assert_int_equal(journey(&wall, 1, 0.3f, (ty_vec2){-3, 0}, (ty_vec2){3, 0}, &length).state,
                     TY_UNIT_ARRIVED);
    assert_near(length, 10.6f, 0.6f);
}

TEST(a_narrow_passage_between_great_rocks_is_found_at_any_angle) {
    for (int turn = 0; turn < 12; turn++) {
        ty_vec2 across = ty_vec2_rotate((ty_vec2){0, 10.36f}, 0.07f * (float)turn),
                back = ty_vec2_scale(across, -1);
        const ty_obstacle rocks[] = {{across, across, 10}, {back, back, 10}};
        float length;
        ty_vec2 from = ty_vec2_rotate((ty_vec2){-12, 3}, 0.07f * (float)turn);
        assert_int_equal(journey(rocks, 2, 0.3f, from, ty_vec2_scale(from, -1), &length).state,
                         TY_UNIT_ARRIVED);
        assert_true(length < 28);
    }
}

TEST(a_small_unit_takes_the_gap_that_a_big_one_must_go_round) {
    const ty_obstacle walls[] = {{{0, 0.5f}, {0, 15}, 0}, {{0, -0.5f}, {0, -15}, 0}};
    ty_crowd *crowd = new_crowd(2);
    assert_ok(ty_crowd_set_obstacles(crowd, walls, 2));
    ty_unit_def def = {.position = {-6, -3}, .facing = {1, 0}, .radius = 1, .speed = 3};
    ty_handle big, small = add_unit(crowd, (ty_vec2){-4, 3});
    assert_ok(ty_crowd_add(crowd, &def, &big));
    send_unit(crowd, small, (ty_vec2){4, 3});
    send_unit(crowd, big, (ty_vec2){6, -3});
    assert_near(walk(crowd, small, walls, 2), 10, 1);
    assert_int_equal(ty_crowd_inspect(crowd).arrived, 2);
    ty_crowd_destroy(crowd);
}

TEST(a_slot_that_is_walled_off_is_reported_and_taken_once_a_wall_is_gone) {
    ty_crowd *crowd = new_crowd(1);
    assert_ok(ty_crowd_set_obstacles(crowd, PEN, 4));
    ty_handle unit = add_unit(crowd, (ty_vec2){10, 0});
    send_unit(crowd, unit, (ty_vec2){0});
    walk(crowd, unit, PEN, 4);
    assert_int_equal(unit_of(crowd, unit).state, TY_UNIT_UNREACHABLE);
    assert_int_equal(ty_crowd_inspect(crowd).unreachable, 1);
    assert_int_equal(ty_crowd_inspect(crowd).arrived, 0);

    assert_ok(ty_crowd_set_obstacles(crowd, PEN, 3));
    walk(crowd, unit, PEN, 3);
    assert_int_equal(unit_of(crowd, unit).state, TY_UNIT_ARRIVED);
    ty_crowd_destroy(crowd);
}

TEST(a_slot_inside_an_obstacle_is_reported_from_its_nearest_edge) {
    const ty_obstacle tower = {{0, 0}, {0, 0}, 2};
    float length;
    ty_unit unit = journey(&tower, 1, 0.3f, (ty_vec2){-9, 1}, (ty_vec2){1, 0}, &length);
    assert_int_equal(unit.state, TY_UNIT_UNREACHABLE);
    assert_at(unit.position, ((ty_vec2){2.3f, 0}), 0.05f);
}

TEST(a_slot_deep_in_a_thicket_is_reported) {
    const ty_obstacle rocks[] = {
        {{-2, 0}, {-2, 0}, 9}, {{2, 0}, {2, 0}, 9}, {{0, 9}, {0, 9}, 9}, {{0, -9}, {0, -9}, 9}};
    float length;
    assert_int_equal(journey(rocks, 4, 0.3f, (ty_vec2){-20, 0}, (ty_vec2){0}, &length).state,
                     TY_UNIT_UNREACHABLE);
}

TEST(a_slot_that_touches_a_wall_is_reached) {
    float length;
    assert_int_equal(journey(PEN, 4, 0.3f, (ty_vec2){-9, 1}, (ty_vec2){3.4f, 0}, &length).state,
                     TY_UNIT_ARRIVED);
}

TEST(units_that_are_caught_inside_an_obstacle_walk_out) {
    const ty_obstacle obstacles[] = {{{0, 0}, {0, 0}, 2}, {{10, -5}, {10, 5}, 1}};
    ty_crowd *crowd = new_crowd(3);
    add_unit(crowd, (ty_vec2){0});
    add_unit(crowd, (ty_vec2){-1, 1});
    add_unit(crowd, (ty_vec2){10, 0});
    come_to_rest(crowd, 1);
    assert_ok(ty_crowd_set_obstacles(crowd, obstacles, 2));
    assert_int_equal(come_to_rest(crowd, 10).unreachable, 3);
    assert_true(referee_trespass(ty_crowd_units(crowd), obstacles, 2) <= 0.01f);
    ty_crowd_destroy(crowd);
}

/// A gate that lets one through at a time.
static void postern(crowd_scene *scene) {
    scene_gate(scene);
    scene->obstacles[0].from.y = scene->obstacles[0].radius + 1.2f * SCENE_RADIUS;
    scene->obstacles[1].from.y = -scene->obstacles[0].from.y;
}

static void gate_both_ways(crowd_scene *scene) {
    scene_gate(scene);
    scene_swap(scene);
}

TEST(a_queue_never_locks_in_a_gate) {
    assert_scene_arrives(postern, 60, 12);
    assert_scene_arrives(gate_both_ways, 60, 15);
}

TEST(everyone_crosses_a_wood_of_256_trees) {
    assert_scene_arrives(scene_forest, 60, 4);
}

static bool is_in_a_clearing(const crowd_scene *scene, ty_vec2 point) {
    for (int i = 0; i < scene->obstacle_count; i++) {
        if (ty_vec2_distance(point, scene->obstacles[i].from) < scene->obstacles[i].radius + 1.3f) {
            return false;
        }
    }
    return true;
}

static void scatter_in_the_wood(crowd_scene *scene) {
    scene_forest(scene);
    for (int i = 0, tried = 0; i < scene->count; tried++) {
        int row = tried / 11;
        scene->slots[i] = (ty_vec2){(float)(tried % 11) * 4 - 20, (float)row * 4 - 46};
        i += is_in_a_clearing(scene, scene->slots[i]);
    }
}

TEST(all_arrive_where_more_routes_are_needed_than_are_kept) {
    assert_scene_arrives(scatter_in_the_wood, 120, 3);
}

TEST(a_slot_with_no_clear_ground_anywhere_near_is_reported) {
    ty_obstacle logs[16];
    for (int i = 0; i < 16; i++) {
        float x = 2 * (float)(i * 7 % 16) - 15;
        logs[i] = (ty_obstacle){{x, -15}, {x, 15}, 1.05f};
    }
    float length;
    assert_int_equal(journey(logs, 16, 0.3f, (ty_vec2){0, -25}, (ty_vec2){0}, &length).state,
                     TY_UNIT_UNREACHABLE);
}

TEST(a_wall_that_reaches_the_edge_of_the_world_is_passed_by_its_other_end) {
    const float edge = TY_WORLD_LIMIT;
    const ty_obstacle wall = {{edge - 12, 0}, {edge, 0}, 0.1f};
    float length;
    assert_int_equal(
        journey(&wall, 1, 0.3f, (ty_vec2){edge - 1, -2}, (ty_vec2){edge - 1, 2}, &length).state,
        TY_UNIT_ARRIVED);
    assert_near(length, 2 * hypot(11.4, 2), 1);
}

TEST(a_mouse_finds_a_hole_although_a_giant_is_in_the_crowd) {
    const ty_obstacle walls[] = {{{0, 0.1f}, {0, 15}, 0}, {{0, -0.1f}, {0, -15}, 0}};
    ty_crowd *crowd = new_crowd(2);
    assert_ok(ty_crowd_set_obstacles(crowd, walls, 2));
    ty_handle mouse;
    assert_ok(ty_crowd_add(
        crowd, &(ty_unit_def){.position = {-30, 0}, .facing = {1, 0}, .radius = 4, .speed = 3},
        NULL));
    assert_ok(ty_crowd_add(
        crowd, &(ty_unit_def){.position = {-4, 3}, .facing = {1, 0}, .radius = 0.05f, .speed = 1},
        &mouse));
    send_unit(crowd, mouse, (ty_vec2){4, 3});
    assert_near(walk(crowd, mouse, walls, 2), 10, 0.5f);
    assert_int_equal(unit_of(crowd, mouse).state, TY_UNIT_ARRIVED);
    ty_crowd_destroy(crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_round_a_circle_is_within_five_percent_of_the_shortest),
        cmocka_unit_test(a_wall_of_no_thickness_is_passed_by_its_nearer_end),
        cmocka_unit_test(a_narrow_passage_between_great_rocks_is_found_at_any_angle),
        cmocka_unit_test(a_small_unit_takes_the_gap_that_a_big_one_must_go_round),
        cmocka_unit_test(a_slot_that_is_walled_off_is_reported_and_taken_once_a_wall_is_gone),
        cmocka_unit_test(a_slot_inside_an_obstacle_is_reported_from_its_nearest_edge),
        cmocka_unit_test(a_slot_deep_in_a_thicket_is_reported),
        cmocka_unit_test(a_slot_that_touches_a_wall_is_reached),
        cmocka_unit_test(units_that_are_caught_inside_an_obstacle_walk_out),
        cmocka_unit_test(a_queue_never_locks_in_a_gate),
        cmocka_unit_test(everyone_crosses_a_wood_of_256_trees),
        cmocka_unit_test(all_arrive_where_more_routes_are_needed_than_are_kept),
        cmocka_unit_test(a_slot_with_no_clear_ground_anywhere_near_is_reported),
        cmocka_unit_test(a_wall_that_reaches_the_edge_of_the_world_is_passed_by_its_other_end),
        cmocka_unit_test(a_mouse_finds_a_hole_although_a_giant_is_in_the_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
