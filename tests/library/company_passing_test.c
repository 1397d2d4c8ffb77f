// How a company gets past obstacles and other companies.
#include "tests/library/company_drill.h"

/// A company of 400 goes from the origin to 50 m ahead, past these walls.
static void assert_400_pass(const ty_obstacle *walls, int count, float most_seconds) {
    parade box = parade_of(20, 20);
    const ty_frame order = {{0, -50}, {0, -1}};
    assert_ok(ty_crowd_set_obstacles(box.crowd, walls, count));
    assert_ok(ty_company_order(box.company, order));
    drill(box.crowd, box.company, most_seconds);
    assert_formed(box.crowd, box.company, box.slots, order);
    dismiss_parade(&box);
}

// Three bodies are 1.8 m, between posts of radius 0.2.
TEST(a_company_of_400_files_through_a_gate_three_bodies_wide_and_forms_up_again) {
    const ty_obstacle walls[] = {{{-500, -20}, {-1.1f, -20}, 0.2f},
                                 {{1.1f, -20}, {500, -20}, 0.2f}};
    assert_400_pass(walls, 2, 90);
}

TEST(a_company_of_400_passes_two_offset_gates) {
    const ty_obstacle walls[] = {{{-500, -18}, {-9.1f, -18}, 0.2f},
                                 {{-6.9f, -18}, {500, -18}, 0.2f},
                                 {{-500, -30}, {6.9f, -30}, 0.2f},
                                 {{9.1f, -30}, {500, -30}, 0.2f}};
    assert_400_pass(walls, 4, 110);
}

TEST(a_company_of_400_gets_round_or_out_of_a_u_shaped_wall) {
    const float mouths[] = {-14, 13}; // Ahead of the company, and behind it.
    for (int i = 0; i < 2; i++) {
        const ty_obstacle walls[] = {{{-13, mouths[i]}, {-13, -30}, 0.2f},
                                     {{-13, -30}, {13, -30}, 0.2f},
                                     {{13, -30}, {13, mouths[i]}, 0.2f}};
        assert_400_pass(walls, 3, 90);
    }
}

TEST(a_member_whose_slot_is_in_a_tree_stands_near_it) {
    parade box = parade_of(5, 5);
    const ty_obstacle tree = {{0, -10}, {0, -10}, 0.1f};
    assert_ok(ty_crowd_set_obstacles(box.crowd, &tree, 1));
    assert_ok(ty_company_order(box.company, (ty_frame){{0, -10}, {0, -1}}));
    drill(box.crowd, box.company, 15);
    assert_int_equal(ty_company_inspect(box.company).displaced, 1);
    assert_int_equal(ty_company_inspect(box.company).census.arrived, 25);
    assert_at(ty_company_inspect(box.company).frame.position, tree.from, 0);
    dismiss_parade(&box);
}

TEST(a_company_that_has_lost_everyone_among_obstacles_keeps_a_frame_on_the_way_to_its_order) {
    parade box = parade_of(2, 2);
    assert_ok(ty_crowd_set_obstacles(box.crowd, &(ty_obstacle){{-5, -10}, {5, -10}, 0.2f}, 1));
    assert_ok(ty_company_order(box.company, (ty_frame){{0, -20}, {0, -1}}));
    for (int i = 0; i < box.count; i++) {
        assert_ok(ty_crowd_remove(box.crowd, box.units[i]));
    }
    drill(box.crowd, box.company, 20);
    assert_at(ty_company_inspect(box.company).frame.position, ((ty_vec2){0, -20}), 0);
    dismiss_parade(&box);
}

TEST(two_companies_pass_through_each_other_in_lanes_at_any_angle) {
    const ty_frame starts[] = {
        {{0, -40}, {0, 1}}, {{3.3f, -40}, {0, 1}}, {{-20, -20}, {1, 0}}, {{-12, -36}, {3, 4}}};
    for (int i = 0; i <= TY_COUNT_OF(starts); i++) {
        bool stands = i == TY_COUNT_OF(starts);
        ty_frame start = stands ? (ty_frame){{0, -20}, {0, 1}} : starts[i], end = start;
        end.position = ty_vec2_add(start.position,
                                   ty_vec2_scale(ty_vec2_normalize(start.facing), stands ? 0 : 40));
        parade box = parade_of(10, 8);
        ty_company *other = muster_box(box.crowd, 10, 8, start, NULL);
        const ty_frame order = {{0, -40}, {0, -1}};
        assert_ok(ty_company_order(box.company, order));
        assert_ok(ty_company_order(other, end));
        drill_record record = drill_both(box.crowd, box.company, other, 30);
        assert_true(record.lag < 0.7f);
        assert_near(record.overlap, 0, 0);
        assert_formed(box.crowd, box.company, box.slots, order);
        assert_formed(box.crowd, other, box.slots, end);
        ty_company_destroy(other);
        dismiss_parade(&box);
    }
}

TEST(files_close_again_when_the_other_company_is_gone) {
    parade box = parade_of(10, 4);
    ty_company *other = muster_box(box.crowd, 10, 4, (ty_frame){{0, -8}, {0, 1}}, NULL);
    assert_ok(ty_company_order(other, (ty_frame){{0, 20}, {0, 1}}));
    march_both(box.crowd, other, box.company, 60);
    assert_true(ty_company_inspect(box.company).marching);
    ty_company_destroy(other);
    drill(box.crowd, box.company, 3);
    assert_formed(box.crowd, box.company, box.slots, HOME);
    dismiss_parade(&box);
}

TEST(a_company_can_change_shape_while_it_passes_through_another) {
    parade box = parade_of(10, 4);
    ty_company *other = muster_box(box.crowd, 10, 4, (ty_frame){{0, -8}, {0, 1}}, NULL);
    const ty_frame order = {{0, -20}, {0, -1}}, others_order = {{0, 20}, {0, 1}};
    assert_ok(ty_company_order(box.company, order));
    assert_ok(ty_company_order(other, others_order));
    march_both(box.crowd, box.company, other, 60);
    ty_vec2 column[40];
    assert_ok(ty_company_form(box.company, column, box_slots(5, 8, column), TY_MATCH_NEAREST));
    drill_both(box.crowd, box.company, other, 30);
    assert_formed(box.crowd, box.company, column, order);
    assert_formed(box.crowd, other, box.slots, others_order);
    ty_company_destroy(other);
    dismiss_parade(&box);
}

TEST(no_lanes_open_for_an_enemy) {
    parade box = parade_of(10, 4);
    ty_handle enemies[40];
    ty_company *enemy = muster_box(box.crowd, 10, 4, (ty_frame){{0, -8}, {0, 1}}, enemies);
    for (int i = 0; i < 40; i++) {
        assert_ok(ty_crowd_set_team(box.crowd, enemies[i], 1));
    }
    assert_ok(ty_company_order(enemy, (ty_frame){{0, 20}, {0, 1}}));
    for (int tick = 0; tick < 180; tick++) {
        march_both(box.crowd, enemy, box.company, 1);
        assert_at(unit_of(box.crowd, box.units[0]).slot, box.slots[0], 1e-5f);
    }
    ty_company_destroy(enemy);
    dismiss_parade(&box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_company_of_400_files_through_a_gate_three_bodies_wide_and_forms_up_again),
        cmocka_unit_test(a_company_of_400_passes_two_offset_gates),
        cmocka_unit_test(a_company_of_400_gets_round_or_out_of_a_u_shaped_wall),
        cmocka_unit_test(a_member_whose_slot_is_in_a_tree_stands_near_it),
        cmocka_unit_test(
            a_company_that_has_lost_everyone_among_obstacles_keeps_a_frame_on_the_way_to_its_order),
        cmocka_unit_test(two_companies_pass_through_each_other_in_lanes_at_any_angle),
        cmocka_unit_test(files_close_again_when_the_other_company_is_gone),
        cmocka_unit_test(a_company_can_change_shape_while_it_passes_through_another),
        cmocka_unit_test(no_lanes_open_for_an_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
