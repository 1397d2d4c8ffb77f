// How a company forms, marches, wheels and closes ranks.
#include "tests/library/company_drill.h"

#include <math.h>

TEST(a_company_that_stands_on_its_slots_is_matched_at_once) {
    parade box = parade_of(6, 4);
    ty_company_report report = ty_company_inspect(box.company);
    assert_false(report.matching || report.marching);
    assert_near(report.progress, 1, 0);
    assert_formed(box.crowd, box.company, box.slots, HOME);
    come_to_rest(box.crowd, 0.1f);
    assert_ok(ty_company_form(box.company, box.slots, box.count, TY_MATCH_NEAREST));
    assert_false(is_busy(box.company));
    dismiss_parade(&box);
}

TEST(a_marching_company_holds_its_shape_at_its_pace) {
    parade box = parade_of(8, 5);
    assert_ok(ty_company_order(box.company, (ty_frame){{0, -25.5f}, {0, 0}}));
    drill_record record = drill(box.crowd, box.company, 11);
    assert_near(record.seconds, 25.5f / (3 * 0.85f), 0.5f);
    assert_true(record.lag < 0.35f);
    assert_formed(box.crowd, box.company, box.slots, (ty_frame){{0, -25.5f}, {0, -1}});
    dismiss_parade(&box);
}

TEST(the_slowest_member_sets_the_pace) {
    parade box = parade_of(4, 4);
    ty_unit_def slow = {
        .position = box.slots[5], .facing = HOME.facing, .radius = 0.3f, .speed = 1};
    assert_ok(ty_crowd_remove(box.crowd, box.units[5]));
    assert_ok(ty_crowd_add(box.crowd, &slow, &box.units[5]));
    assert_ok(ty_company_enlist(box.company, box.units[5]));
    assert_ok(ty_company_order(box.company, (ty_frame){{8.5f, 0}, HOME.facing}));
    drill_record record = drill(box.crowd, box.company, 12);
    assert_near(record.seconds, 10, 1.2f);
    assert_true(record.lag < 0.35f);
    dismiss_parade(&box);
}

TEST(a_wheel_keeps_every_slot_and_waits_for_the_outer_file) {
    parade box = parade_of(31, 3);
    const ty_frame order = {{0, 0}, {1, 1}}; // 135 degrees, the widest wheel.
    assert_ok(ty_company_order(box.company, order));
    drill_record record = drill(box.crowd, box.company, 16);
    assert_near(record.seconds, 0.75f * TY_PI * hypotf(15, 1) / (3 * 0.85f), 0.6f);
    assert_true(record.lag < 0.35f);
    assert_formed(box.crowd, box.company, box.slots, order);
    for (int i = 0; i < box.count; i++) {
        assert_int_equal(ty_company_members(box.company).items[i].slot, i);
    }
    dismiss_parade(&box);
}

TEST(a_box_that_turns_about_turns_on_the_spot) {
    parade box = parade_of(9, 6);
    const ty_frame about = {{0, 0}, {0, 1}};
    assert_ok(ty_company_order(box.company, about));
    assert_true(drill(box.crowd, box.company, 0.5f).lag < 1e-4f);
    assert_formed(box.crowd, box.company, box.slots, about);
    for (int i = 0; i < box.count; i++) {
        assert_at(unit_of(box.crowd, box.units[i]).position, box.slots[i], 1e-4f);
    }
    dismiss_parade(&box);
}

TEST(a_turn_of_150_degrees_is_an_about_turn_and_a_wheel_of_30) {
    parade box = parade_of(11, 3);
    const ty_frame order = {{0, 0}, {0.5f, 0.8660254f}};
    assert_ok(ty_company_order(box.company, order));
    assert_true(drill(box.crowd, box.company, TY_PI / 6 * hypotf(5, 1) / (3 * 0.85f) + 0.7f).lag <
                0.6f);
    assert_formed(box.crowd, box.company, box.slots, order);
    dismiss_parade(&box);
}

TEST(a_company_follows_a_moving_anchor) {
    parade box = parade_of(5, 3);
    ty_vec2 anchor = {0};
    for (int tick = 1; tick <= 1200; tick++) {
        float angle = (float)tick * SCENE_TICK * 0.1f;
        anchor = (ty_vec2){15 - 15 * cosf(angle), -15 * sinf(angle)};
        assert_ok(ty_company_order(box.company, (ty_frame){.position = anchor}));
        assert_ok(ty_company_step(box.company, SCENE_TICK));
        step_for(box.crowd, SCENE_TICK);
        assert_at(unit_of(box.crowd, box.units[7]).position, anchor, 0.3f);
    }
    assert_at(ty_company_inspect(box.company).frame.facing, ((ty_vec2){sinf(2), -cosf(2)}), 0.02f);
    dismiss_parade(&box);
}

TEST(a_change_of_shape_brings_everyone_in_together) {
    parade box = parade_of(12, 12);
    box_slots(36, 4, box.slots);
    assert_ok(ty_company_form(box.company, box.slots, box.count, TY_MATCH_NEAREST));
    assert_true(ty_company_inspect(box.company).matching);
    assert_int_equal(ty_company_inspect(box.company).census.arrived, 0);
    march_both(box.crowd, box.company, NULL, 120);
    assert_true(ty_company_inspect(box.company).census.arrived < box.count / 4);
    drill(box.crowd, box.company, 1.3f * hypotf(12, 4) / 3 - 2);
    assert_formed(box.crowd, box.company, box.slots, HOME);
    dismiss_parade(&box);
}

TEST(in_order_the_nth_member_takes_the_nth_slot) {
    parade box = parade_of(6, 4);
    box_slots(3, 7, box.slots);
    assert_ok(ty_company_form(box.company, box.slots, 21, TY_MATCH_IN_ORDER));
    drill(box.crowd, box.company, 15);
    for (int i = 0; i < box.count; i++) {
        assert_int_equal(ty_company_members(box.company).items[i].slot, i < 21 ? i : TY_NO_SLOT);
    }
    assert_at(unit_of(box.crowd, box.units[0]).position, box.slots[0], 0.02f);
    dismiss_parade(&box);
}

TEST(ranks_close_from_the_rear_when_members_go_in_mid_march) {
    parade box = parade_of(7, 5);
    const ty_frame order = {{0, -20}, {0, -1}};
    assert_ok(ty_company_order(box.company, order));
    assert_ok(ty_company_step(box.company, 0.1f));
    assert_ok(ty_crowd_remove(box.crowd, box.units[15]));
    assert_ok(ty_company_dismiss(box.company, box.units[0]));
    send_unit(box.crowd, box.units[0], (ty_vec2){-30, 0});
    drill(box.crowd, box.company, 12);
    assert_formed(box.crowd, box.company, box.slots, order);
    ty_member_span members = ty_company_members(box.company);
    assert_int_equal(members.count, 33);
    for (int i = 0; i < members.count; i++) {
        ty_vec2 slot = box.slots[members.items[i].slot];
        assert_false(slot.y == 2 && (slot.x == -3 || slot.x == 0));
    }
    dismiss_parade(&box);
}

TEST(an_army_closes_a_few_gaps_at_once_by_short_steps_and_many_in_the_end) {
    enum {
        SIDE = 70,
        COUNT = SIDE * SIDE
    };
    static ty_handle units[COUNT];
    const int losses[] = {3, 100};
    for (int round = 0; round < 2; round++) {
        ty_crowd *crowd = new_crowd(COUNT);
        ty_company *company = muster_box(crowd, SIDE, SIDE, HOME, units);
        for (int i = 0; i < losses[round]; i++) {
            assert_ok(ty_crowd_remove(crowd, units[(1000 + i * 1301) % COUNT]));
        }
        drill_record record = drill(crowd, company, round == 0 ? 1.5f : 20);
        assert_true(record.lag < (round == 0 ? 1.5f : 3));
        assert_int_equal(ty_company_inspect(company).census.arrived, COUNT - losses[round]);
        ty_crowd_view view = ty_crowd_units(crowd);
        int in_front = 0, whole_ranks = view.count / SIDE;
        for (int i = 0; i < view.count; i++) {
            in_front += view.z[i] < (float)whole_ranks - SIDE / 2.0f;
        }
        assert_in_range(in_front, whole_ranks * SIDE - (round == 0 ? 0 : SIDE), whole_ranks * SIDE);
        ty_company_destroy(company);
        ty_crowd_destroy(crowd);
    }
}

TEST(a_newcomer_is_spare_until_there_is_a_slot_and_then_walks_in) {
    parade box = parade_of(4, 4);
    ty_handle newcomer = add_unit(box.crowd, (ty_vec2){12, 0});
    assert_ok(ty_company_enlist(box.company, newcomer));
    assert_true(drill(box.crowd, box.company, 1).lag < 1e-4f);
    assert_int_equal(ty_company_members(box.company).items[16].slot, TY_NO_SLOT);
    assert_int_equal(ty_company_inspect(box.company).census.arrived, 16);

    box.slots[16] = (ty_vec2){2.5f, 0};
    assert_ok(ty_company_form(box.company, box.slots, 17, TY_MATCH_NEAREST));
    drill(box.crowd, box.company, 5);
    assert_formed(box.crowd, box.company, box.slots, HOME);
    dismiss_parade(&box);
}

TEST(members_set_off_even_if_the_shape_changes_on_every_step_of_a_slow_solver) {
    enum {
        SIDE = 70,
        COUNT = SIDE * SIDE
    };
    static ty_vec2 slots[COUNT];
    ty_crowd *crowd = new_crowd(COUNT);
    ty_company_def def = ty_company_default();
    def.crowd = crowd;
    def.capacity = box_slots(SIDE, SIDE, slots);
    def.budget = TY_ASSIGNMENT_TICK_BUDGET / 20;
    ty_company *company;
    assert_ok(ty_company_create(&def, &company));
    for (int i = 0; i < COUNT; i++) {
        assert_ok(ty_company_enlist(company, add_unit(crowd, slots[i])));
    }
    for (int tick = 0; tick < 30; tick++) {
        for (int i = 0; i < COUNT; i++) {
            slots[i] = ty_vec2_rotate(slots[i], 0.05f);
        }
        assert_ok(ty_company_form(company, slots, COUNT, TY_MATCH_NEAREST));
        assert_ok(ty_company_step(company, SCENE_TICK));
        step_for(crowd, SCENE_TICK);
        assert_true(ty_company_inspect(company).progress < 1);
    }
    assert_true(ty_crowd_inspect(crowd).moving > COUNT / 2);
    for (int tick = 0; tick < 100000 && ty_company_inspect(company).matching; tick++) {
        assert_ok(ty_company_step(company, 0));
    }
    for (int i = 0; i < COUNT; i++) {
        ty_member member = ty_company_members(company).items[i];
        assert_in_range(member.slot, 0, COUNT - 1);
        assert_at(unit_of(crowd, member.unit).slot, slots[member.slot], 1e-4f);
    }
    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
}

TEST(slots_stop_at_each_edge_of_the_world) {
    const ty_vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int way = 0; way < 4; way++) {
        ty_frame start = {ty_vec2_scale(ways[way], TY_WORLD_LIMIT - 10), ways[way]};
        ty_frame edge = {ty_vec2_scale(ways[way], TY_WORLD_LIMIT), ways[way]};
        ty_crowd *crowd = new_crowd(16);
        ty_company *company = muster_box(crowd, 3, 3, start, NULL);
        assert_ok(ty_company_order(company, edge));
        drill(crowd, company, 15);
        ty_crowd_view view = ty_crowd_units(crowd);
        for (int i = 0; i < view.count; i++) {
            assert_true(fmaxf(fabsf(view.x[i]), fabsf(view.z[i])) <= TY_WORLD_LIMIT);
            assert_true(fmaxf(fabsf(view.slot_x[i]), fabsf(view.slot_z[i])) <= TY_WORLD_LIMIT);
        }
        ty_company_destroy(company);
        ty_crowd_destroy(crowd);
    }
}

TEST(an_army_takes_a_newcomer_into_a_gap_and_keeps_one_more_spare) {
    enum {
        SIDE = 70,
        COUNT = SIDE * SIDE
    };
    static ty_handle units[COUNT];
    ty_crowd *crowd = new_crowd(COUNT + 1);
    ty_company *company = muster_box(crowd, SIDE, SIDE, HOME, units);
    assert_ok(ty_crowd_remove(crowd, units[10]));
    for (int spare = 0; spare <= 1; spare++) {
        assert_ok(ty_company_enlist(company, add_unit(crowd, (ty_vec2){-37, -24.5f})));
        assert_true(drill(crowd, company, 20).lag < 3);
        ty_crowd_census census = ty_company_inspect(company).census;
        assert_true(census.units == COUNT + spare && census.arrived == COUNT);
    }
    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
}

TEST(a_member_who_is_removed_leaves_the_census_at_once) {
    parade box = parade_of(3, 3);
    assert_ok(ty_crowd_remove(box.crowd, box.units[4]));
    ty_crowd_census census = ty_company_inspect(box.company).census;
    assert_true(census.units == 8 && census.arrived == 8);
    dismiss_parade(&box);
}

TEST(the_pace_follows_a_change_in_mid_march) {
    parade box = parade_of(4, 4);
    assert_ok(ty_company_order(box.company, (ty_frame){{0, -99}, HOME.facing}));
    assert_ok(ty_company_set_pace(box.company, 0.5f));
    march_both(box.crowd, box.company, NULL, 120);
    assert_near(ty_company_inspect(box.company).frame.position.y, -3, 0.01);
    assert_ok(ty_crowd_set_speed(box.crowd, box.units[5], 1));
    march_both(box.crowd, box.company, NULL, 120);
    assert_near(ty_company_inspect(box.company).frame.position.y, -4, 0.01);
    assert_fails(ty_company_set_pace(box.company, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_company_set_pace(box.company, NAN), TY_ERROR_ARGUMENT);
    dismiss_parade(&box);
}

TEST(a_company_with_a_least_pace_goes_on_without_a_member_who_lags) {
    for (int keeps_on = 0; keeps_on < 2; keeps_on++) {
        parade box = parade_of(2, 1);
        ty_company_clear(box.company);
        ty_company_def def = ty_company_default();
        def.crowd = box.crowd;
        def.least_pace = 1.1f;
        ty_company *company = NULL;
        assert_fails(ty_company_create(&def, &company), TY_ERROR_ARGUMENT);
        def.least_pace = keeps_on ? 0.6f : 0;
        assert_ok(ty_company_create(&def, &company));
        assert_ok(ty_company_enlist(company, box.units[0]));
        assert_ok(ty_company_form(company, box.slots, 1, TY_MATCH_NEAREST));
        assert_ok(ty_company_order(company, (ty_frame){{0, -100}, HOME.facing}));
        for (int tick = 0; tick < 6 * 60; tick++) { // The crowd stands still, so he never follows.
            assert_ok(ty_company_step(company, 1.0f / 60));
        }
        float way = -ty_company_inspect(company).frame.position.y;
        assert_true(keeps_on ? way >= 0.6f * 0.85f * 3 * 6 : way < 4);
        ty_company_destroy(company);
        dismiss_parade(&box);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_company_that_stands_on_its_slots_is_matched_at_once),
        cmocka_unit_test(a_marching_company_holds_its_shape_at_its_pace),
        cmocka_unit_test(the_slowest_member_sets_the_pace),
        cmocka_unit_test(a_wheel_keeps_every_slot_and_waits_for_the_outer_file),
        cmocka_unit_test(a_box_that_turns_about_turns_on_the_spot),
        cmocka_unit_test(a_turn_of_150_degrees_is_an_about_turn_and_a_wheel_of_30),
        cmocka_unit_test(a_company_follows_a_moving_anchor),
        cmocka_unit_test(a_change_of_shape_brings_everyone_in_together),
        cmocka_unit_test(in_order_the_nth_member_takes_the_nth_slot),
        cmocka_unit_test(ranks_close_from_the_rear_when_members_go_in_mid_march),
        cmocka_unit_test(an_army_closes_a_few_gaps_at_once_by_short_steps_and_many_in_the_end),
        cmocka_unit_test(a_newcomer_is_spare_until_there_is_a_slot_and_then_walks_in),
        cmocka_unit_test(members_set_off_even_if_the_shape_changes_on_every_step_of_a_slow_solver),
        cmocka_unit_test(slots_stop_at_each_edge_of_the_world),
        cmocka_unit_test(an_army_takes_a_newcomer_into_a_gap_and_keeps_one_more_spare),
        cmocka_unit_test(a_member_who_is_removed_leaves_the_census_at_once),
        cmocka_unit_test(the_pace_follows_a_change_in_mid_march),
        cmocka_unit_test(a_company_with_a_least_pace_goes_on_without_a_member_who_lags),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
