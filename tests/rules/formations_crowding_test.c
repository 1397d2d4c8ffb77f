// The parade where room or time is short: tight slots, shared ground, and armies in mid-change.
#include "tests/rules/formations_play.h"

#include <math.h>

static const parade_company_t *company_of(const parade_t *game, int index) {
    return &game->companies[index];
}

TEST(a_long_line_that_starts_too_tight_is_put_down_as_a_packed_square) {
    ty_formation line = box_of(400, 1);
    line.spread = 0.3f;
    parade_t *game = open_parade(400, &line);
    assert_true(ty_crowd_worst_overlap(game->crowd) <= 0.05f);
    ty_crowd_view units = ty_crowd_units(game->crowd);
    for (int i = 0; i < units.count; i++) {
        assert_near(units.x[i], 0, 10 * 2 * SOLDIER_RADIUS + 0.2f);
        assert_near(units.z[i], 0, 10 * 2 * SOLDIER_RADIUS + 0.2f);
    }
    parade_destroy(game);
}

TEST(a_company_ordered_onto_the_ground_of_another_stands_round_it) {
    parade_t *game = open_parade(25, NULL);
    COMMAND(game, .companies = 2);
    COMMAND(game, .own.march = true, .own.order = company_of(game, 1)->report.frame);
    settle(game);
    assert_true(company_of(game, 0)->report.displaced > 0);
    assert_int_equal(game->census.arrived, 50);
    assert_true(ty_crowd_worst_overlap(game->crowd) <= 0.05f);
    parade_destroy(game);
}

/// The rectangle round a company's soldiers.
static extent_t standing(const parade_t *game, int index) {
    ty_crowd_view units = ty_crowd_units(game->crowd);
    extent_t area = NO_EXTENT;
    for (int i = 0; i < units.count; i++) {
        if (game->soldiers[units.ids[i]].company == index) {
            extent_add(&area, (ty_vec2){units.x[i], units.z[i]});
        }
    }
    return area;
}

TEST(companies_that_trade_places_each_end_where_the_other_stood_whatever_their_offsets) {
    ty_formation shapes[] = {box_of(5, 5), box_of(6, 4), box_of(1, 1)};
    shapes[0].offset_z = -5;
    shapes[1].offset_x = 9;
    follow_path(&shapes[2], &(ty_path){2, {{4, -8}, {14, -8}}}, 24);
    for (int i = 0; i < TY_COUNT_OF(shapes); i++) {
        parade_t *game = open_parade(25, &shapes[i]);
        COMMAND(game, .companies = 2);
        extent_t before[] = {standing(game, 0), standing(game, 1)};
        assert_near(before[1].min.y - before[0].max.y, 10, 1e-3);
        COMMAND(game, .cross = true);
        settle(game);
        for (int index = 0; index < 2; index++) {
            assert_int_equal(parade_arrived(company_of(game, index)),
                             company_of(game, index)->units);
            assert_true(ty_vec2_distance(extent_middle(standing(game, index)),
                                         extent_middle(before[1 - index])) < 0.1f);
        }
        parade_destroy(game);
    }
}

TEST(walls_stand_between_two_companies_whichever_comes_first) {
    ty_formation cohort = box_of(40, 25);
    for (int i = 0; i < 3 * (WALL_LAYOUT_COUNT - 1); i++) {
        parade_t *game = open_parade(1000, &cohort);
        int walls = CHOICE(1 + i / 3), order = i % 3; // Walls first, walls last, or both at once.
        COMMAND(game, .walls = order != 1 ? walls : 0, .companies = order != 0 ? 2 : 0);
        COMMAND(game, .walls = walls, .companies = 2);
        settle(game);
        assert_int_equal(game->census.arrived, 2000);
        assert_true(game->field.features.count > 0);
        for (int w = 0; w < game->field.features.count; w++) {
            ty_obstacle wall = game->field.features.items[w].shape;
            assert_true(fminf(wall.from.y, wall.to.y) > standing(game, 0).max.y + 3);
            assert_true(fmaxf(wall.from.y, wall.to.y) < standing(game, 1).min.y - 3);
        }
        parade_destroy(game);
    }
}

TEST(recruits_who_are_fewer_than_the_free_slots_rise_evenly_over_them) {
    ty_formation before = box_of(20, 20), after = box_of(40, 40);
    after.offset_x = 100;
    parade_t *game = open_parade(1600, &before);
    ask_formation(game, &after);
    int in_quarter[4] = {0};
    ty_crowd_view units = ty_crowd_units(game->crowd);
    for (int i = 0; i < units.count; i++) {
        if (units.x[i] > 80) {
            in_quarter[(int)(units.x[i] - 80) / 10]++;
        }
    }
    for (int quarter = 0; quarter < 4; quarter++) {
        assert_int_equal(in_quarter[quarter], (1600 - 400) / 4);
    }
    parade_destroy(game);
}

TEST(nobody_has_arrived_while_an_army_has_yet_to_take_up_its_latest_shape) {
    ty_formation army = box_of(200, 125);
    parade_t *game = open_parade(25000, &army);
    for (int change = 0; change < 2; change++) {
        army.offset_x += 0.01f;
        ask_formation(game, &army);
    }
    assert_true(company_of(game, 0)->stale);
    assert_int_equal(parade_arrived(company_of(game, 0)), 0);
    settle(game);
    assert_int_equal(parade_arrived(company_of(game, 0)), 25000);
    parade_destroy(game);
}

/// Whether a box that becomes a smaller disc lets its spare soldiers go before it is matched.
static bool spares_leave_early(int side) {
    ty_formation shape = box_of(side, side);
    parade_t *game = open_parade(side * side, &shape);
    pick_shape(&shape, TY_SHAPE_DISC, side * side - 100, side * side);
    ask_formation(game, &shape);
    bool matching = true;
    for (int tick = 0; game->leaver_count == 0; tick++) {
        assert_true(tick < 1000);
        matching = company_of(game, 0)->report.matching;
        COMMAND(game, 0);
    }
    assert_int_equal(game->leaver_count, 100);
    parade_destroy(game);
    return matching;
}

TEST(spare_soldiers_wait_for_the_best_matching_unless_there_are_over_4096) {
    assert_false(spares_leave_early(64));
    assert_true(spares_leave_early(65));
}

TEST(the_second_company_is_cut_down_to_its_own_capacity) {
    ty_formation host = box_of(400, 310);
    parade_t *game = open_parade(400 * 310, &host);
    COMMAND(game, .companies = 2);
    assert_int_equal(company_of(game, 0)->units, 400 * 310);
    assert_int_equal(company_of(game, 1)->units, 120000);
    parade_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_line_that_starts_too_tight_is_put_down_as_a_packed_square),
        cmocka_unit_test(a_company_ordered_onto_the_ground_of_another_stands_round_it),
        cmocka_unit_test(
            companies_that_trade_places_each_end_where_the_other_stood_whatever_their_offsets),
        cmocka_unit_test(walls_stand_between_two_companies_whichever_comes_first),
        cmocka_unit_test(recruits_who_are_fewer_than_the_free_slots_rise_evenly_over_them),
        cmocka_unit_test(nobody_has_arrived_while_an_army_has_yet_to_take_up_its_latest_shape),
        cmocka_unit_test(spare_soldiers_wait_for_the_best_matching_unless_there_are_over_4096),
        cmocka_unit_test(the_second_company_is_cut_down_to_its_own_capacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
