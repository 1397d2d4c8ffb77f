// Who stands where in a company: files that step up, roles, and spare members.
#include "tests/library/company_drill.h"
#include "tiltyard/formation.h"

#include <math.h>

enum {
    SPEAR,
    ARCHER,
    BANNER
};

/// How many of the box's living members stand away from where they were mustered.
static int count_moved(const parade *box) {
    int moved = 0;
    for (int i = 0; i < box->count; i++) {
        ty_unit unit;
        if (!ty_crowd_get(box->crowd, box->units[i], &unit).error) {
            moved += ty_vec2_distance(unit.position, box->slots[i]) > 0.05f;
        }
    }
    return moved;
}

TEST(when_a_man_falls_only_his_file_steps_up) {
    for (int rank = 0; rank < 10; rank += 3) {
        parade box = parade_of(12, 10);
        assert_ok(ty_crowd_remove(box.crowd, box.units[50 + rank]));
        assert_true(drill(box.crowd, box.company, 1.5f).lag < 1.01f);
        assert_int_equal(count_moved(&box), 9 - rank);
        for (int i = 51 + rank; i < 60; i++) {
            assert_at(unit_of(box.crowd, box.units[i]).position, box.slots[i - 1], 0.02f);
        }
        dismiss_parade(&box);
    }
}

TEST(the_front_rank_stays_full_however_many_fall_in_one_file) {
    const int depths[] = {2, 5};
    for (int i = 0; i < TY_COUNT_OF(depths); i++) {
        parade box = parade_of(9, depths[i]);
        for (int loss = 0; loss < 9 * (depths[i] - 1); loss++) {
            ty_member_span members = ty_company_members(box.company);
            int front = 0;
            for (int member = 0; member < members.count; member++) {
                front += members.items[member].slot % depths[i] == 0;
                if (members.items[member].slot == 2 * depths[i]) {
                    assert_ok(ty_crowd_remove(box.crowd, members.items[member].unit));
                }
            }
            assert_int_equal(front, 9);
            drill(box.crowd, box.company, 6);
            assert_formed(box.crowd, box.company, box.slots, HOME);
        }
        assert_int_equal(ty_company_members(box.company).count, 9);
        dismiss_parade(&box);
    }
}

TEST(a_single_rank_closes_from_its_ends) {
    parade box = parade_of(9, 1);
    assert_ok(ty_crowd_remove(box.crowd, box.units[4]));
    assert_ok(ty_crowd_remove(box.crowd, box.units[5]));
    drill(box.crowd, box.company, 3);
    for (int i = 0; i < 7; i++) {
        assert_in_range(ty_company_members(box.company).items[i].slot, 1, 7);
    }
    dismiss_parade(&box);
}

TEST(a_matching_ends_and_the_ranks_close_though_men_fall_on_every_tick) {
    parade box = {.crowd = new_crowd(400), .count = 400};
    ty_company_def def = ty_company_default();
    def.crowd = box.crowd;
    def.budget = 60000;
    assert_ok(ty_company_create(&def, &box.company));
    box_slots(20, 20, box.slots);
    for (int i = 0; i < box.count; i++) {
        box.units[i] = add_unit(box.crowd, box.slots[i]);
        assert_ok(ty_company_enlist(box.company, box.units[i]));
    }
    box_slots(25, 16, box.slots);
    assert_ok(ty_company_form(box.company, box.slots, box.count, TY_MATCH_NEAREST));
    int matching = 0;
    for (int loss = 0; loss < 150; loss++) {
        assert_ok(ty_crowd_remove(box.crowd, box.units[loss * 37 % box.count]));
        march_both(box.crowd, box.company, NULL, 1);
        matching += ty_company_inspect(box.company).matching;
    }
    assert_in_range(matching, 5, 100);
    drill(box.crowd, box.company, 20);
    assert_formed(box.crowd, box.company, box.slots, HOME);
    ty_member_span members = ty_company_members(box.company);
    int in_front = 0;
    for (int i = 0; i < members.count; i++) {
        in_front += members.items[i].slot % 16 < 8;
    }
    assert_int_equal(in_front, 25 * 8);
    dismiss_parade(&box);
}

/// Lays out a box of 7 by 5 with three ranks of spears, two of archers and a banner in the middle,
/// and deals the same roles to the members back to front.
static parade mixed_regiment(uint8_t *roles) {
    parade box = parade_of(7, 5);
    for (int i = 0; i < box.count; i++) {
        roles[i] = i == 17 ? BANNER : i % 5 < 3 ? SPEAR : ARCHER;
        assert_ok(ty_company_set_role(box.company, box.units[34 - i], roles[i]));
    }
    assert_ok(ty_company_form_roles(box.company, box.slots, roles, 35, TY_MATCH_NEAREST));
    return box;
}

static void assert_roles_hold(const parade *box, const uint8_t *roles, ty_frame frame) {
    drill(box->crowd, box->company, 20);
    assert_formed(box->crowd, box->company, box->slots, frame);
    ty_member_span members = ty_company_members(box->company);
    for (int i = 0; i < members.count; i++) {
        assert_int_equal(members.items[i].role, roles[members.items[i].slot]);
    }
}

TEST(roles_hold_through_losses_and_about_turns) {
    uint8_t roles[35];
    parade box = mixed_regiment(roles);
    ty_frame frame = HOME;
    assert_roles_hold(&box, roles, frame);
    for (int loss = 0; loss < 30; loss++) {
        int victim = loss * 12 % 35;
        if (victim != 17) {
            assert_ok(ty_crowd_remove(box.crowd, box.units[victim]));
        }
        if (loss % 7 == 3) {
            frame.facing.y = -frame.facing.y;
            assert_ok(ty_company_order(box.company, frame));
        }
        assert_roles_hold(&box, roles, frame);
        assert_at(unit_of(box.crowd, box.units[17]).position, frame.position, 0.02f);
    }
    dismiss_parade(&box);
}

TEST(a_member_with_no_slot_of_his_role_takes_one_that_is_left_over) {
    uint8_t roles[35];
    parade box = mixed_regiment(roles);
    assert_ok(ty_company_set_role(box.company, box.units[17], TY_MAX_ROLES - 1));
    drill(box.crowd, box.company, 20);
    assert_int_equal(ty_company_members(box.company).items[17].slot, 17);
    assert_formed(box.crowd, box.company, box.slots, HOME);

    assert_fails(ty_company_set_role(box.company, box.units[0], TY_MAX_ROLES), TY_ERROR_ARGUMENT);
    assert_fails(ty_company_set_role(box.company, add_unit(box.crowd, (ty_vec2){9, 9}), 1),
                 TY_ERROR_ARGUMENT);
    roles[3] = TY_MAX_ROLES;
    assert_fails(ty_company_form_roles(box.company, box.slots, roles, 35, TY_MATCH_NEAREST),
                 TY_ERROR_ARGUMENT);
    dismiss_parade(&box);
}

TEST(spare_members_give_up_the_slots_that_they_stand_on) {
    parade box = parade_of(7, 7);
    ty_formation ring = ty_formation_default();
    ring.shape = TY_SHAPE_RADIAL;
    assert_ok(ty_formation_slots(&ring, 10, box.slots));
    assert_ok(ty_company_form(box.company, box.slots, 10, TY_MATCH_IN_ORDER));
    drill(box.crowd, box.company, 20);
    assert_int_equal(ty_company_inspect(box.company).census.arrived, 10);
    dismiss_parade(&box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(when_a_man_falls_only_his_file_steps_up),
        cmocka_unit_test(the_front_rank_stays_full_however_many_fall_in_one_file),
        cmocka_unit_test(a_single_rank_closes_from_its_ends),
        cmocka_unit_test(a_matching_ends_and_the_ranks_close_though_men_fall_on_every_tick),
        cmocka_unit_test(roles_hold_through_losses_and_about_turns),
        cmocka_unit_test(a_member_with_no_slot_of_his_role_takes_one_that_is_left_over),
        cmocka_unit_test(spare_members_give_up_the_slots_that_they_stand_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
