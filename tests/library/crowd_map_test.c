// A crowd on a map of its caller's: the ground's speed, edits on the march, and saves.
#include "tests/library/crowd_helpers.h"
#include "tiltyard/random.h"

#include <string.h>

enum {
    SIDE = 64,
    ROOM = 16,
    ARMY = 100,
};

static void paint(ty_map *map, ty_cell_box box, uint8_t cell) {
    static uint8_t cells[SIDE * SIDE];
    memset(cells, cell, sizeof cells);
    assert_ok(ty_map_set_cells(map, box, cells));
}

static ty_map *new_map(void) {
    ty_map_def def = ty_map_default();
    def.columns = def.rows = SIDE;
    def.obstacle_capacity = 4;
    ty_map *map = NULL;
    assert_ok(ty_map_create(&def, &map));
    return map;
}

/// Square rooms, with a door one cell wide in every wall between two.
static ty_map *new_rooms(void) {
    ty_map *map = new_map();
    for (int line = ROOM; line < SIDE; line += ROOM) {
        paint(map, (ty_cell_box){line, 0, 1, SIDE}, TY_CELL_BLOCKED);
        paint(map, (ty_cell_box){0, line, SIDE, 1}, TY_CELL_BLOCKED);
    }
    for (int line = ROOM; line < SIDE; line += ROOM) {
        for (int door = 3 + line / 8; door < SIDE; door += ROOM) {
            paint(map, (ty_cell_box){line, door, 1, 1}, TY_CELL_OPEN);
            paint(map, (ty_cell_box){door, line, 1, 1}, TY_CELL_OPEN);
        }
    }
    return map;
}

static ty_crowd *crowd_on(ty_map *map, int capacity, int max_lanes) {
    ty_crowd_def def = ty_crowd_default();
    def.map = map;
    def.capacity = capacity;
    def.max_lanes = max_lanes;
    ty_crowd *crowd = NULL;
    assert_ok(ty_crowd_create(&def, &crowd));
    return crowd;
}

/// Two armies in opposite corner rooms, sent to each other's places.
static void trade_ends(ty_crowd *crowd) {
    ty_vec2 slots[ARMY];
    for (int i = box_slots(10, 10, slots) - 1; i >= 0; i--) {
        ty_vec2 near = ty_vec2_add(slots[i], (ty_vec2){7, 7});
        ty_vec2 far = ty_vec2_add(slots[i], (ty_vec2){57, 57});
        send_unit(crowd, add_unit(crowd, near), far);
        send_unit(crowd, add_unit(crowd, far), near);
    }
}

static void assert_unharmed(const ty_crowd *crowd, const ty_map *map) {
    ty_crowd_view view = ty_crowd_units(crowd);
    assert_true(referee_overlap(view) <= MOST_OVERLAP);
    for (int i = 0; i < view.count; i++) {
        ty_vec2 at = {view.x[i], view.z[i]};
        assert_true(ty_map_is_clear(map, at, at, 0.98f * view.radius[i]));
    }
}

TEST(two_armies_trade_ends_through_rooms_with_doors_for_one) {
    ty_map *map = new_rooms();
    ty_crowd *crowd = crowd_on(map, 2 * ARMY, 0);
    trade_ends(crowd);
    for (int i = 0; i < 10 * 180 && ty_crowd_inspect(crowd).moving; i++) {
        step_for(crowd, 0.1f);
        assert_unharmed(crowd, map);
    }
    assert_int_equal(come_to_rest(crowd, 0).arrived, 2 * ARMY);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

/// The seconds in which an army rounds the end of a wall, whose faces may be full of nooks.
static float seconds_round_a_wall(bool has_nooks) {
    ty_map *map = new_map();
    paint(map, (ty_cell_box){28, 0, 8, 40}, TY_CELL_BLOCKED);
    for (int row = 20; has_nooks && row < 39; row += 2) {
        paint(map, (ty_cell_box){28, row, 1, 1}, TY_CELL_OPEN);
        paint(map, (ty_cell_box){35, row, 1, 1}, TY_CELL_OPEN);
        paint(map, (ty_cell_box){30 + row % 4, 39, 1, 1}, TY_CELL_OPEN);
    }
    ty_crowd *crowd = crowd_on(map, 4 * ARMY, 0);
    for (int i = 0; i < 4 * ARMY; i++) {
        int file = i % 20, rank = i / 20;
        send_unit(crowd, add_unit(crowd, (ty_vec2){8.5f + (float)file, 1.5f + (float)rank}),
                  (ty_vec2){40.5f + (float)file, 1.5f + (float)rank});
    }
    int seconds = 0;
    for (; ty_crowd_inspect(crowd).arrived < 4 * ARMY && seconds < 300; seconds++) {
        step_for(crowd, 1);
    }
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
    return (float)seconds;
}

TEST(nooks_in_a_wall_do_not_hold_up_an_army_that_passes_them) {
    float smooth = seconds_round_a_wall(false);
    assert_true(smooth < 80);
    assert_true(seconds_round_a_wall(true) < 1.25f * smooth);
}

TEST(the_ground_sets_the_pace) {
    ty_map *map = new_map();
    paint(map, (ty_cell_box){10, 0, 6, SIDE}, TY_CELL_OPEN / 3);
    ty_crowd *crowd = crowd_on(map, 1, 0);
    ty_handle unit = add_unit(crowd, (ty_vec2){4, 30});
    send_unit(crowd, unit, (ty_vec2){60, 30});
    step_for(crowd, 5);
    assert_near(unit_of(crowd, unit).position.x, 13, 0.15f);
    step_for(crowd, 5);
    assert_near(unit_of(crowd, unit).position.x, 22, 0.3f);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

TEST(units_heed_a_wall_that_goes_up_on_the_march_and_one_that_comes_down) {
    ty_map *map = new_map();
    ty_crowd *crowd = crowd_on(map, 2, 0);
    ty_handle walker = add_unit(crowd, (ty_vec2){4, 30}),
              buried = add_unit(crowd, (ty_vec2){21, 9});
    send_unit(crowd, walker, (ty_vec2){40, 30});
    step_for(crowd, 2);
    paint(map, (ty_cell_box){20, 0, 4, SIDE}, TY_CELL_BLOCKED);
    assert_int_equal(come_to_rest(crowd, 6).unreachable, 2);
    assert_unharmed(crowd, map);
    assert_at(unit_of(crowd, buried).position, ((ty_vec2){19.7f, 9}), 0.05f);

    paint(map, (ty_cell_box){20, 50, 4, 1}, TY_CELL_OPEN);
    step_for(crowd, SCENE_TICK);
    come_to_rest(crowd, 20);
    assert_int_equal(unit_of(crowd, walker).state, TY_UNIT_ARRIVED);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

TEST(a_crowd_with_a_map_has_no_obstacles_of_its_own) {
    ty_map *map = new_map();
    ty_crowd_def def = ty_crowd_default();
    def.map = map;
    def.obstacle_capacity = 1;
    ty_crowd *crowd = NULL;
    assert_fails(ty_crowd_create(&def, &crowd), TY_ERROR_ARGUMENT);
    crowd = crowd_on(map, 1, 0);
    assert_fails(ty_crowd_set_obstacles(crowd, &(ty_obstacle){.radius = 1}, 1), TY_ERROR_FULL);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

TEST(the_last_units_of_a_huge_crowd_find_their_way_too) {
    enum {
        HUGE_CROWD = 140000
    };
    static ty_handle units[HUGE_CROWD];
    ty_map *map = new_rooms();
    ty_crowd *crowd = crowd_on(map, HUGE_CROWD, 0);
    for (int i = 0; i < HUGE_CROWD; i++) {
        units[i] = add_unit(crowd, (ty_vec2){2 + (float)(i % 10), 4});
    }
    for (int i = 0; i < HUGE_CROWD; i++) {
        if (i >= 5 && i < HUGE_CROWD - 5) {
            assert_ok(ty_crowd_remove(crowd, units[i]));
        } else {
            send_unit(crowd, units[i], (ty_vec2){50 + (float)(i % 10), 40});
        }
    }
    for (int i = 0; i < 10 * 40; i++) {
        step_for(crowd, 0.1f);
        assert_unharmed(crowd, map);
    }
    assert_int_equal(come_to_rest(crowd, 0).arrived, 10);
    ty_crowd_destroy(crowd);
    ty_map_destroy(map);
}

TEST(a_march_with_queues_and_edits_goes_on_to_the_bit_from_any_save) {
    static unsigned char bytes[1 << 17];
    ty_map *maps[] = {new_rooms(), new_map()};
    ty_crowd *crowds[] = {crowd_on(maps[0], 2 * ARMY, 0), crowd_on(maps[1], 3 * ARMY, 4)};
    trade_ends(crowds[0]);
    ty_random random = ty_random_seeded(1);
    for (int round = 0; round < 60; round++) {
        ty_cell_box cell = {ty_random_int(&random, 14, 48), ROOM, 1, 1};
        if (round % 4 == 3) {
            paint(maps[0], cell, round % 8 == 3 ? TY_CELL_OPEN / 2 : TY_CELL_BLOCKED);
        }
        size_t size;
        assert_ok(ty_map_save(maps[0], bytes, sizeof bytes, &size));
        assert_ok(ty_map_load(maps[1], bytes, size));
        assert_ok(ty_crowd_save(crowds[0], bytes, sizeof bytes, &size));
        assert_ok(ty_crowd_load(crowds[1], bytes, size));
        float seconds = ty_random_float(&random, 0.02f, 1);
        step_for(crowds[0], seconds);
        step_for(crowds[1], seconds);
        assert_int_equal(ty_crowd_hash(crowds[0]), ty_crowd_hash(crowds[1]));
    }
    for (int i = 0; i < 2; i++) {
        ty_crowd_destroy(crowds[i]);
        ty_map_destroy(maps[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_armies_trade_ends_through_rooms_with_doors_for_one),
        cmocka_unit_test(nooks_in_a_wall_do_not_hold_up_an_army_that_passes_them),
        cmocka_unit_test(the_ground_sets_the_pace),
        cmocka_unit_test(units_heed_a_wall_that_goes_up_on_the_march_and_one_that_comes_down),
        cmocka_unit_test(a_crowd_with_a_map_has_no_obstacles_of_its_own),
        cmocka_unit_test(the_last_units_of_a_huge_crowd_find_their_way_too),
        cmocka_unit_test(a_march_with_queues_and_edits_goes_on_to_the_bit_from_any_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
