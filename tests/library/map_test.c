// A map's calls, in small scenes with closed forms. map_model_test.c has the random ones.
#include "tiltyard/crowd.h"
#include "tiltyard/map.h"
#include "tiltyard/math.h"

#include "tests/library/crowd_helpers.h"
#include "tests/library/map_referee.h"
#include "tests/support/test.h"

#include <math.h>
#include <string.h>

enum {
    SIDE = 40
};

static ty_map_def square_def(int side) {
    ty_map_def def = ty_map_default();
    def.columns = def.rows = side;
    def.obstacle_capacity = 2;
    def.has_heights = true;
    return def;
}

static ty_map *new_map(ty_map_def def) {
    ty_map *map;
    assert_ok(ty_map_create(&def, &map));
    return map;
}

static void fill(ty_map *map, ty_cell_box box, uint8_t cell) {
    uint8_t cells[SIDE * SIDE];
    memset(cells, cell, sizeof cells);
    assert_ok(ty_map_set_cells(map, box, cells));
}

static ty_route route_of(ty_map *map, ty_vec2 from, ty_vec2 to, float radius) {
    ty_route route;
    assert_ok(ty_map_route(map, from, to, radius, &route));
    return route;
}

TEST(each_body_takes_the_nearest_door_that_it_fits) {
    ty_map *map = new_map(square_def(SIDE));
    fill(map, (ty_cell_box){20, 0, 1, SIDE}, TY_CELL_BLOCKED);
    fill(map, (ty_cell_box){20, 10, 1, 1}, TY_CELL_OPEN);
    fill(map, (ty_cell_box){20, 30, 1, 3}, TY_CELL_OPEN);
    const ty_vec2 from = {5, 10.5f}, to = {36, 10.5f};

    ty_route route = route_of(map, from, to, 0.49f);
    assert_int_equal(route.count, 2);
    assert_near(route.length, 31, 1e-4);
    assert_near(route.widths[0], 1, 0.01);
    // The way of a point through the wide door, and at most a half circle more.
    assert_near(route_of(map, from, to, 0.51f).length, 2 * hypot(15, 19.5) + 1 + 0.8, 0.8);
    assert_fails(ty_map_route(map, from, to, 1.51f, &route), TY_ERROR_NO_SOLUTION);
    ty_map_destroy(map);
}

TEST(a_route_follows_obstacles_as_they_come_and_go) {
    ty_map *map = new_map(square_def(0));
    const ty_vec2 from = {-10, 0}, to = {10, 0}, diamond[] = {{-3, 0}, {0, 4}, {3, 0}, {0, -5}};
    ty_handle house;
    assert_ok(ty_map_add_polygon(map, diamond, TY_COUNT_OF(diamond), &house));
    assert_false(ty_map_is_clear(map, from, to, 0));
    assert_near(route_of(map, from, to, 0).length, 2 * hypot(10, 4), 0.02);
    ty_vec2 nearest;
    assert_ok(ty_map_nearest_reachable(map, from, (ty_vec2){0.1f, 1}, 0.5f, &nearest));
    assert_near(ty_vec2_distance(nearest, (ty_vec2){0.1f, 1}), (12 - 0.4 - 3) / 5 + 0.5, 0.02);

    assert_ok(ty_map_remove(map, house));
    assert_near(route_of(map, from, to, 0).length, 20, 1e-4);
    assert_fails(ty_map_remove(map, house), TY_ERROR_STALE_HANDLE);
    ty_map_destroy(map);
}

TEST(obstacles_are_read_back_after_a_load) {
    ty_map *map = new_map(square_def(0)), *loaded = new_map(square_def(0));
    const ty_obstacle wall = {{1, 2}, {3, 4}, 0.5f};
    const ty_vec2 house[] = {{-3, 0}, {0, 4}, {3, 0.25f}};
    assert_ok(ty_map_add_obstacle(map, wall, NULL));
    assert_ok(ty_map_add_polygon(map, house, TY_COUNT_OF(house), NULL));
    uint8_t bytes[2048];
    size_t size;
    assert_ok(ty_map_save(map, bytes, sizeof bytes, &size));
    assert_ok(ty_map_load(loaded, bytes, size));

    ty_handle_span all = ty_map_obstacles(loaded);
    assert_int_equal(all.count, 2);
    ty_handle first = all.items[0], second = all.items[1];
    ty_obstacle obstacle;
    ty_vec2 points[3];
    int count;
    assert_ok(ty_map_get_polygon(loaded, first, points, 3, &count));
    assert_int_equal(count, 0);
    assert_ok(ty_map_get_obstacle(loaded, first, &obstacle));
    assert_memory_equal(&obstacle, &wall, sizeof wall);
    assert_ok(ty_map_get_polygon(loaded, second, points, 3, &count));
    assert_int_equal(count, 3);
    assert_memory_equal(points, house, sizeof house);

    assert_fails(ty_map_get_polygon(loaded, second, points, 2, &count), TY_ERROR_FULL);
    assert_fails(ty_map_get_obstacle(loaded, second, &obstacle), TY_ERROR_ARGUMENT);
    assert_ok(ty_map_remove(loaded, first));
    assert_fails(ty_map_get_obstacle(loaded, first, &obstacle), TY_ERROR_STALE_HANDLE);
    ty_map_destroy(loaded);
    ty_map_destroy(map);
}

TEST(a_tip_that_rounding_flattens_leaves_no_trace_of_edits) {
    const ty_vec2 spike[] = {{4.4189f, 3.3857f}, {3.8037f, 5.332f}, {4.6914f, 2.5264f}};
    const ty_vec2 hut[] = {{0.834f, 1.0332f}, {2.7227f, 2.3955f}, {3.0107f, 0.9941f}};
    const ty_obstacle wall = {{1.3639f, 5.0878f}, {3.6096f, 3.6546f}, 0.3716f};
    ty_map_def def = square_def(10);
    def.obstacle_capacity = 3;
    ty_map *map = new_map(def), *loaded = new_map(def);
    ty_handle gone;
    assert_ok(ty_map_add_obstacle(map, wall, NULL));
    assert_ok(ty_map_add_polygon(map, spike, TY_COUNT_OF(spike), NULL));
    assert_ok(ty_map_add_polygon(map, hut, TY_COUNT_OF(hut), &gone));
    assert_ok(ty_map_remove(map, gone));
    uint8_t bytes[4096];
    size_t size;
    assert_ok(ty_map_save(map, bytes, sizeof bytes, &size));
    assert_ok(ty_map_load(loaded, bytes, size));
    assert_true(ty_map_hash(loaded) == ty_map_hash(map));
    ty_map_destroy(loaded);
    ty_map_destroy(map);
}

TEST(a_marsh_is_crossed_only_when_that_is_quicker) {
    ty_map *map = new_map(square_def(SIDE));
    const ty_cell_box marsh = {15, 10, 10, 20};
    const ty_vec2 from = {5, 20}, to = {35, 20};
    const double round = 2 * hypot(10, 10) + 10;
    fill(map, marsh, TY_CELL_OPEN / 5);
    assert_near(ty_map_speed(map, (ty_vec2){20, 20}), 0.2, 1e-6);
    assert_near(route_of(map, from, to, 0.3f).length, round, 1);
    fill(map, marsh, 4 * TY_CELL_OPEN / 5);
    assert_near(route_of(map, from, to, 0.3f).length, 30, 1);
    ty_map_destroy(map);
}

TEST(heights_blend_between_the_centres_of_cells_and_stop_a_line) {
    ty_map *map = new_map(square_def(2));
    assert_ok(ty_map_set_heights(map, (ty_cell_box){0, 0, 2, 2}, (const float[]){0, 4, 2, 6}));
    assert_near(ty_map_height(map, (ty_vec2){0.75f, 1}), 2, 1e-5);
    assert_near(ty_map_height(map, (ty_vec2){100, -100}), 4, 1e-5);
    float share;
    assert_true(ty_map_hits_ground(map, (ty_vec3){0, 2, 0.5f}, (ty_vec3){4, 2, 0.5f}, &share));
    assert_near(share, 0.25, 1e-5);
    assert_false(ty_map_hits_ground(map, (ty_vec3){0, 4.1f, 0}, (ty_vec3){4, 4.1f, 0}, NULL));
    ty_map_destroy(map);
}

TEST(a_refused_edit_changes_nothing) {
    ty_map_def def = square_def(SIDE);
    def.corner_capacity = 100;
    ty_map *map = new_map(def);
    const ty_obstacle post = {{30, 30}, {30, 30}, 0.1f};
    const ty_vec2 bow_tie[] = {{0, 0}, {4, 4}, {4, 0}, {0, 5}}, from = {1, 1}, to = {39, 39};
    assert_ok(ty_map_add_obstacle(map, post, NULL));
    assert_ok(ty_map_add_obstacle(map, post, NULL));
    uint64_t hash = ty_map_hash(map);
    float length = route_of(map, from, to, 0.3f).length;
    uint8_t stripes[15 * 15];
    for (int i = 0; i < TY_COUNT_OF(stripes); i++) {
        stripes[i] = i % 2 ? TY_CELL_BLOCKED : TY_CELL_OPEN;
    }

    assert_fails(ty_map_set_cells(map, (ty_cell_box){5, 5, 15, 15}, stripes), TY_ERROR_FULL);
    assert_fails(ty_map_set_cells(map, (ty_cell_box){39, 0, 2, 1}, stripes), TY_ERROR_ARGUMENT);
    assert_fails(ty_map_set_heights(map, (ty_cell_box){0, 0, 2, 1}, (const float[]){1, NAN}),
                 TY_ERROR_ARGUMENT);
    assert_fails(ty_map_add_obstacle(map, post, NULL), TY_ERROR_FULL);
    assert_fails(ty_map_add_obstacle(map, (ty_obstacle){.radius = -1}, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_map_add_polygon(map, bow_tie, 4, NULL), TY_ERROR_ARGUMENT);
    assert_true(ty_map_hash(map) == hash);
    assert_near(route_of(map, from, to, 0.3f).length, length, 0);
    ty_map_destroy(map);
}

TEST(a_def_past_a_limit_is_refused) {
    const ty_map_def defs[] = {
        {TY_MAP_MAX_SIDE + 1, 1, 1},
        {1, 0, 1},
        {1, 1, TY_MAP_MIN_CELL / 2},
        {2, 2, TY_WORLD_LIMIT},
        {.cell = 1, .obstacle_capacity = TY_MAP_MAX_OBSTACLES + 1},
        {.cell = 1, .corner_capacity = TY_MAP_MAX_CORNERS + 1},
    };
    for (int i = 0; i < TY_COUNT_OF(defs); i++) {
        ty_map *map;
        assert_fails(ty_map_create(&defs[i], &map), TY_ERROR_ARGUMENT);
    }
}

enum {
    WOOD = 200
};

/// A wood with a wall down its middle, whose only gap is at the far end.
static ty_map *new_wood(void) {
    static uint8_t cells[WOOD * WOOD];
    for (int i = 0; i < TY_COUNT_OF(cells); i++) {
        int x = i % WOOD, z = i / WOOD;
        bool is_blocked = (x % 4 == 0 && z % 4 == 0) || (x == WOOD / 2 && z < WOOD - 3);
        cells[i] = is_blocked ? TY_CELL_BLOCKED : TY_CELL_OPEN;
    }
    ty_map *map = new_map(square_def(WOOD));
    assert_ok(ty_map_set_cells(map, (ty_cell_box){0, 0, WOOD, WOOD}, cells));
    return map;
}

static ty_crowd *new_walker(ty_map *map, ty_vec2 from, ty_vec2 to) {
    ty_crowd_def def = ty_crowd_default();
    def.map = map;
    ty_crowd *crowd;
    assert_ok(ty_crowd_create(&def, &crowd));
    send_unit(crowd, add_unit(crowd, from), to);
    return crowd;
}

TEST(a_long_search_ends_though_the_map_is_edited_on_every_step) {
    ty_map *map = new_wood();
    ty_crowd *crowd = new_walker(map, (ty_vec2){98.5f, 2.5f}, (ty_vec2){102.5f, 2.5f});
    for (int tick = 0; tick < 1000 && ty_crowd_units(crowd).z[0] < 20; tick++) {
        fill(map, (ty_cell_box){1, 1, 1, 1}, tick % 2 ? TY_CELL_OPEN : TY_CELL_BLOCKED);
        step_for(crowd, SCENE_TICK);
    }
    assert_true(ty_crowd_units(crowd).z[0] >= 20);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

TEST(a_unit_that_is_sent_into_a_closed_yard_comes_as_near_as_it_can) {
    ty_map *map = new_wood();
    fill(map, (ty_cell_box){WOOD / 2, WOOD - 3, 1, 3}, TY_CELL_BLOCKED);
    // One yard is on its own side of the wall, and the other on the far side.
    const int yards[] = {85, 105};
    const float stops[] = {90.3f, 99.7f};
    for (int i = 0; i < TY_COUNT_OF(yards); i++) {
        fill(map, (ty_cell_box){yards[i], 12, 5, 5}, TY_CELL_BLOCKED);
        fill(map, (ty_cell_box){yards[i] + 1, 13, 3, 3}, TY_CELL_OPEN);
        ty_crowd *crowd =
            new_walker(map, (ty_vec2){74.5f, 6.5f}, (ty_vec2){(float)yards[i] + 3.5f, 14.5f});
        assert_int_equal(come_to_rest(crowd, 30).unreachable, 1);
        assert_near(ty_crowd_units(crowd).x[0], stops[i], 0.15);
        assert_near(ty_crowd_units(crowd).z[0], 14.5, 0.15);
        ty_crowd_destroy(crowd);
    }
    ty_map_destroy(map);
}

TEST(a_crowd_that_is_loaded_while_it_seeks_the_nearest_bank_goes_on_the_same) {
    ty_map *map = new_wood();
    fill(map, (ty_cell_box){WOOD / 2, WOOD - 3, 1, 3}, TY_CELL_BLOCKED);
    const ty_vec2 from = {90.5f, 6.5f}, to = {110.5f, 6.5f};
    ty_crowd *crowd = new_walker(map, from, to);
    for (int tick = 0; tick < 30; tick++) {
        static uint8_t bytes[1 << 16];
        size_t size;
        ty_crowd *loaded = new_walker(map, from, to);
        assert_ok(ty_crowd_save(crowd, bytes, sizeof bytes, &size));
        assert_ok(ty_crowd_load(loaded, bytes, size));
        step_for(crowd, SCENE_TICK);
        step_for(loaded, SCENE_TICK);
        assert_true(ty_crowd_hash(loaded) == ty_crowd_hash(crowd));
        ty_crowd_destroy(loaded);
    }
    assert_int_equal(come_to_rest(crowd, 30).unreachable, 1);
    assert_near(ty_crowd_units(crowd).x[0], 99.7, 0.15);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

TEST(a_route_that_is_too_long_to_check_whole_keeps_to_a_lane_beside_a_wall) {
    ty_map_def def = square_def(SIDE);
    def.columns = 300;
    ty_map *map = new_map(def);
    fill(map, (ty_cell_box){130, 1, 30, SIDE - 1}, TY_CELL_OPEN / 5);
    ty_route route = route_of(map, (ty_vec2){5, 3}, (ty_vec2){295, 3}, 0.3f);
    map_referee_t referee = {.grid = ty_map_cells(map)};
    assert_near(referee_route_time(&referee, route), 290, 10); // Through the marsh it takes 410.
    ty_map_destroy(map);
}

TEST(a_unit_walks_round_a_marsh) {
    ty_map *map = new_map(square_def(SIDE));
    fill(map, (ty_cell_box){15, 10, 10, 20}, TY_CELL_OPEN / 5);
    ty_crowd *crowd = new_walker(map, (ty_vec2){5, 20}, (ty_vec2){35, 20});
    // The way round is 38 m, and the way through takes as long as 70 m.
    assert_int_equal(come_to_rest(crowd, 48 / ty_unit_default().speed).arrived, 1);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_body_takes_the_nearest_door_that_it_fits),
        cmocka_unit_test(a_route_follows_obstacles_as_they_come_and_go),
        cmocka_unit_test(obstacles_are_read_back_after_a_load),
        cmocka_unit_test(a_tip_that_rounding_flattens_leaves_no_trace_of_edits),
        cmocka_unit_test(a_marsh_is_crossed_only_when_that_is_quicker),
        cmocka_unit_test(heights_blend_between_the_centres_of_cells_and_stop_a_line),
        cmocka_unit_test(a_refused_edit_changes_nothing),
        cmocka_unit_test(a_def_past_a_limit_is_refused),
        cmocka_unit_test(a_long_search_ends_though_the_map_is_edited_on_every_step),
        cmocka_unit_test(a_unit_that_is_sent_into_a_closed_yard_comes_as_near_as_it_can),
        cmocka_unit_test(a_crowd_that_is_loaded_while_it_seeks_the_nearest_bank_goes_on_the_same),
        cmocka_unit_test(a_route_that_is_too_long_to_check_whole_keeps_to_a_lane_beside_a_wall),
        cmocka_unit_test(a_unit_walks_round_a_marsh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
