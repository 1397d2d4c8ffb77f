// Presets, and the changes of shape that keep a head count.
#include "tests/rules/formations_play.h"

static int count_of(const ty_formation *formation) {
    int count = 0;
    assert_ok(ty_formation_count(formation, &count));
    return count;
}

static extent_t area_of(const ty_formation *formation) {
    static ty_vec2 slots[5000];
    parade_lay_slots(formation, count_of(formation), slots);
    return extent_of(slots, count_of(formation));
}

TEST(every_preset_is_valid_whatever_came_before_and_they_reach_100000) {
    ty_formation formation = box_of(1, 1);
    for (int i = 0; i < PRESET_COUNT; i++) {
        formation.spread = 1e5f;
        apply_preset(&formation, (preset_t)i);
        assert_in_range(count_of(&formation), 25, DEFAULT_CAPACITY);
    }
    assert_int_equal(count_of(&formation), 100000);
    apply_preset(&formation, PRESET_SPIRAL);
    ty_radial_shape spiral = formation.radial;
    assert_true(spiral.amount == 120 && spiral.radius == 3.2f && spiral.rotations == 4 &&
                spiral.radius_growth == 0.06f && spiral.rings == 1);
}

TEST(an_intent_can_carry_every_value_of_every_shape) {
    for (ty_shape shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        ty_formation present = ty_formation_default(), wanted = present;
        wanted.shape = shape;
        wanted.path.path.points[3].y++;
        wanted.mask.mask.rows[9][9] = 9;
        ty_parameter_span table = ty_shape_parameters(shape);
        for (int i = 0; i < table.count; i++) {
            assert_ok(ty_parameter_set(&table.items[i], &wanted, (double)table.items[i].max));
            assert_in_range(shape_value_index(&table.items[i]), 0, 18);
        }
        parade_intent_t intent = {0};
        command_ask_formation(&intent.own, &wanted, &present);
        assert_false(same_formation(&wanted, &present));
        assert_true(command_apply_formation(&intent.own, &present) &&
                    same_formation(&wanted, &present));
        present.path.path.points[0].x++;
        present.mask.mask.rows[0][0]++;
        assert_int_equal(same_formation(&wanted, &present), shape < TY_SHAPE_PATH);
    }
}

TEST(picking_another_shape_keeps_the_head_count_and_stays_within_the_capacity) {
    for (ty_shape shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        ty_formation formation = box_of(1, 1);
        pick_shape(&formation, shape, 25, 1000);
        assert_true(formation.shape == shape && count_of(&formation) == 25);
        pick_shape(&formation, shape, 1000, 1000);
        assert_in_range(count_of(&formation), 960, 1000);
    }
}

TEST(a_wedge_on_parade_points_the_way_that_the_soldiers_face) {
    ty_formation wedge = box_of(1, 1);
    wedge.shape = TY_SHAPE_WEDGE;
    wedge.offset_z = 10;
    ty_vec2 slots[25];
    parade_lay_slots(&wedge, 25, slots);
    assert_true(slots[0].y == 12 && slots[24].y == 8);
}

TEST(a_frontage_changes_the_files_of_a_box_or_line_and_the_spread_of_the_rest) {
    ty_formation formation = box_of(6, 6);
    set_frontage(&formation, 5, 11);
    assert_true(formation.box.width == 12 && formation.box.depth == 3);
    set_frontage(&formation, 11, 500);
    assert_true(formation.box.width == 36 && formation.box.depth == 1);
    formation.box = (ty_box_shape){.width = 10, .depth = 10, .hollow = true};
    set_frontage(&formation, 9, 11);
    assert_true(formation.box.width == 12 && count_of(&formation) == 36);
    pick_shape(&formation, TY_SHAPE_LINE, 36, 1000);
    set_frontage(&formation, 35, 8);
    assert_near(extent_size(area_of(&formation)).x, 8, 1e-3);
    pick_shape(&formation, TY_SHAPE_WEDGE, 36, 1000);
    set_frontage(&formation, 10, 25);
    assert_near(extent_size(area_of(&formation)).x, 25, 1e-3);
    set_frontage(&formation, 25, 1);
    set_frontage(&formation, 0, 9);
    assert_true(formation.spread > 2 * SOLDIER_RADIUS && formation.spread < 1);
}

TEST(no_frontage_changes_the_head_count_of_any_shape) {
    for (int trial = 0; trial < 8 * 8 * 2 * TY_SHAPE_COUNT; trial++) {
        ty_formation start = box_of(1 + trial % 8, 1 + trial / 8 % 8);
        start.box.hollow = trial / 64 % 2;
        pick_shape(&start, (ty_shape)(trial / 128), count_of(&start), 1000);
        for (int metres = 0; metres < 70; metres += 1 + metres / 12) {
            ty_formation formation = start;
            set_frontage(&formation, extent_size(area_of(&start)).x, (float)metres);
            assert_int_equal(count_of(&formation), count_of(&start));
        }
    }
    ty_formation squad = box_of(5, 5);
    set_frontage(&squad, 4, 8);
    assert_near(extent_size(area_of(&squad)).x, 8, 1e-3);
}

TEST(every_preset_forms_up_with_room_for_all) {
    for (preset_t preset = 0; preset <= PRESET_COHORT; preset++) {
        ty_formation formation = box_of(5, 5);
        apply_preset(&formation, preset);
        for (int at_start = 0; at_start < 2; at_start++) {
            parade_t *game = open_parade(1000, at_start ? &formation : NULL);
            ask_formation(game, &formation);
            settle(game);
            assert_int_equal(parade_arrived(&game->companies[0]), count_of(&formation));
            assert_false(parade_is_too_tight(&game->companies[0]));
            parade_destroy(game);
        }
    }
}

TEST(soldiers_stand_on_a_drawn_line_in_more_ranks_or_at_a_larger_size_as_they_need) {
    ty_path line = {2, {{10, 5}, {40, 5}}};
    ty_formation formation = box_of(1, 1);
    follow_path(&formation, &line, 25);
    extent_t area = area_of(&formation);
    assert_true(area.min.x == 10 && area.max.x == 40 && area.min.y == 5 && area.max.y == 5);
    follow_path(&formation, &line, 90);
    assert_true(formation.path.ranks == 3 && formation.path.scale == 1);
    follow_path(&formation, &line, 4000);
    area = area_of(&formation);
    assert_near(extent_middle(area).x, 25, 1e-2);
    assert_true(extent_size(area).x > 5 * extent_size(area).y && count_of(&formation) == 4000);
}

TEST(a_shape_that_cannot_be_fitted_to_the_head_count_is_picked_as_it_is) {
    ty_formation formation = box_of(1, 1);
    formation.path.amount = 7;
    formation.path.path = (ty_path){2, {{9000, 0}, {9000, 1}}};
    pick_shape(&formation, TY_SHAPE_PATH, 500, 1000);
    assert_true(formation.shape == TY_SHAPE_PATH && count_of(&formation) == 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_is_valid_whatever_came_before_and_they_reach_100000),
        cmocka_unit_test(an_intent_can_carry_every_value_of_every_shape),
        cmocka_unit_test(picking_another_shape_keeps_the_head_count_and_stays_within_the_capacity),
        cmocka_unit_test(a_wedge_on_parade_points_the_way_that_the_soldiers_face),
        cmocka_unit_test(a_frontage_changes_the_files_of_a_box_or_line_and_the_spread_of_the_rest),
        cmocka_unit_test(
            soldiers_stand_on_a_drawn_line_in_more_ranks_or_at_a_larger_size_as_they_need),
        cmocka_unit_test(no_frontage_changes_the_head_count_of_any_shape),
        cmocka_unit_test(every_preset_forms_up_with_room_for_all),
        cmocka_unit_test(a_shape_that_cannot_be_fitted_to_the_head_count_is_picked_as_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
