// Enemies, mass and depth of ranks; holding, placing, pushing and steering a unit; and events.
#include "tests/library/crowd_helpers.h"

#include <math.h>

static const ty_vec2 EAST = {1, 0}, WEST = {-1, 0}, ANY = {0, 0};

/// A body of soldiers in a pass 4 m wide, which runs along X.
typedef struct troop {
    int ranks;
    float mass, speed;
    bool holds;
} troop;

enum {
    FILES = 6
};

/// Adds a troop whose front rank is at `front`, and sends it `advance` metres along X.
static void deploy(ty_crowd *crowd, troop body, int team, float front, float advance) {
    ty_vec2 facing = team == 0 ? EAST : WEST;
    for (int i = 0; i < body.ranks * FILES; i++) {
        int rank = i / FILES;
        ty_unit_def def = {.facing = facing, .radius = 0.3f, .team = team, .mass = body.mass};
        def.speed = body.speed;
        def.position = (ty_vec2){front - facing.x * 0.7f * (float)rank,
                                 0.65f * ((float)(i % FILES) - 2.5f) + 0.02f * (float)team};
        ty_handle unit;
        assert_ok(ty_crowd_add(crowd, &def, &unit));
        assert_ok(ty_crowd_hold(crowd, unit, body.holds));
        assert_ok(ty_crowd_send(crowd, unit, (ty_vec2){def.position.x + advance, def.position.y},
                                facing));
    }
}

/// How far east the foremost of team 0 ever gets in that time, against team 1 standing at zero.
static float assault(troop attack, troop defence, float defence_advance, float seconds) {
    const ty_obstacle pass[] = {{{-60, 2}, {60, 2}, 0}, {{-60, -2}, {60, -2}, 0}};
    ty_crowd *crowd = new_crowd(200);
    assert_ok(ty_crowd_set_obstacles(crowd, pass, 2));
    deploy(crowd, attack, 0, -6, 30);
    deploy(crowd, defence, 1, defence_advance < 0 ? 6 : 0, defence_advance);
    float farthest = -INFINITY;
    for (int tick = 0; (float)tick * SCENE_TICK < seconds; tick++) {
        step_for(crowd, SCENE_TICK);
        ty_crowd_view view = ty_crowd_units(crowd);
        assert_true(referee_overlap(view) <= MOST_OVERLAP);
        for (int i = 0; i < view.count; i++) {
            farthest = view.teams[i] == 0 ? fmaxf(farthest, view.x[i]) : farthest;
        }
    }
    ty_crowd_destroy(crowd);

    return farthest;
}

TEST(a_line_holds_a_pass_against_five_times_its_number) {
    assert_true(assault((troop){15, 80, 3, false}, (troop){3, 80, 3, true}, 0, 60) < 0.5f);
}

TEST(a_heavy_charge_breaks_that_line) {
    assert_true(assault((troop){3, 600, 8, false}, (troop){3, 80, 3, true}, 0, 10) > 15);
}

TEST(equal_troops_stop_each_other_and_a_deeper_or_heavier_one_gains_ground) {
    const troop two_deep = {2, 80, 3, false};
    assert_near(assault(two_deep, two_deep, -30, 12), 0, 1);
    assert_true(assault((troop){8, 80, 3, false}, two_deep, -30, 12) > 3);
    assert_true(assault((troop){2, 160, 3, false}, two_deep, -30, 12) > 3);
}

TEST(a_fast_charge_drives_a_line_farther_than_a_slow_one) {
    const troop line = {2, 80, 3, false};
    assert_true(assault((troop){2, 80, 2, false}, line, 0, 6) < 0);
    assert_true(assault((troop){2, 80, 9, false}, line, 0, 6) > 0.5f);
}

/// How far a unit at the origin is ever moved by one that walks through that point.
static float displacement(int team, bool holds) {
    ty_crowd *crowd = new_crowd(2);
    ty_handle stander = add_unit(crowd, ANY), walker = add_unit(crowd, (ty_vec2){-2, 0});
    assert_ok(ty_crowd_set_team(crowd, stander, team));
    assert_ok(ty_crowd_set_mass(crowd, stander, 200));
    assert_ok(ty_crowd_hold(crowd, stander, holds));
    send_unit(crowd, walker, (ty_vec2){4, 0});
    float most = 0;
    for (int tick = 0; tick < 4 * 60; tick++) {
        step_for(crowd, SCENE_TICK);
        most = fmaxf(most, ty_vec2_length(unit_of(crowd, stander).position));
    }
    assert_int_equal(ty_crowd_inspect(crowd).arrived, 2);
    ty_crowd_destroy(crowd);
    return most;
}

TEST(only_a_friend_who_is_not_holding_makes_way) {
    assert_true(displacement(0, false) > 0.2f);
    assert_near(displacement(0, true), 0, 0);
    assert_near(displacement(1, false), 0, 0);
}

TEST(acceleration_sets_how_a_unit_starts_and_stops) {
    ty_crowd *crowd = new_crowd(1);
    ty_handle unit = add_unit(crowd, ANY);
    assert_ok(ty_crowd_set_speed(crowd, unit, 8));
    assert_ok(ty_crowd_set_acceleration(crowd, unit, 2));
    send_unit(crowd, unit, (ty_vec2){60, 0});
    step_for(crowd, 3);
    assert_near(unit_of(crowd, unit).velocity.x, 6, 0.01f);
    assert_near(unit_of(crowd, unit).position.x, 9, 0.1f);
    step_for(crowd, 2);

    // At full speed it needs 16 m to stop, and it comes all the way back.
    ty_vec2 here = unit_of(crowd, unit).position;
    send_unit(crowd, unit, here);
    step_for(crowd, 4);
    assert_near(unit_of(crowd, unit).position.x - here.x, 16, 0.2f);
    for (int tick = 0; tick < 8 * 60; tick++) {
        step_for(crowd, SCENE_TICK);
        assert_true(unit_of(crowd, unit).position.x > here.x - TY_ARRIVAL_DISTANCE);
    }
    assert_int_equal(come_to_rest(crowd, 0).arrived, 1);
    ty_crowd_destroy(crowd);
}

TEST(a_push_carries_a_unit_by_its_mass_and_never_through_a_wall) {
    const ty_obstacle wall = {{3, 5}, {3, 15}, 0};
    ty_crowd *crowd = new_crowd(3);
    assert_ok(ty_crowd_set_obstacles(crowd, &wall, 1));
    ty_handle light = add_unit(crowd, ANY), heavy = add_unit(crowd, (ty_vec2){0, -10});
    ty_handle walled = add_unit(crowd, (ty_vec2){0, 10});
    assert_ok(ty_crowd_set_mass(crowd, heavy, 160));
    assert_ok(ty_crowd_push(crowd, light, (ty_vec2){640, 0}));
    assert_ok(ty_crowd_push(crowd, heavy, (ty_vec2){640, 0}));
    assert_ok(ty_crowd_push(crowd, walled, (ty_vec2){1e30f, 0}));
    step_for(crowd, 0.5f);
    assert_near(unit_of(crowd, heavy).position.x, 4 * 4 / 16.0f, 0.1f);
    assert_true(unit_of(crowd, walled).position.x < 2.71f);
    step_for(crowd, 0.5f);
    assert_near(unit_of(crowd, light).position.x, 8 * 8 / 16.0f, 0.1f);
    assert_int_equal(come_to_rest(crowd, 4).arrived, 3);
    ty_crowd_destroy(crowd);
}

TEST(a_steered_unit_keeps_its_velocity_slides_along_walls_and_stops_when_told) {
    const ty_obstacle wall = {{-50, 2}, {50, 2}, 0};
    ty_crowd *crowd = new_crowd(1);
    assert_ok(ty_crowd_set_obstacles(crowd, &wall, 1));
    ty_handle hero = add_unit(crowd, ANY);
    assert_ok(ty_crowd_steer(crowd, hero, (ty_vec2){0.2f, 0}, WEST));
    step_for(crowd, 10);
    assert_at(unit_of(crowd, hero).position, ((ty_vec2){2, 0}), 0.02f);
    assert_at(unit_of(crowd, hero).facing, WEST, 0);

    assert_ok(ty_crowd_steer(crowd, hero, (ty_vec2){30, 40}, ANY));
    step_for(crowd, 0.5f);
    assert_at(unit_of(crowd, hero).velocity, ((ty_vec2){1.8f, 2.4f}), 0.01f);
    step_for(crowd, 5);
    assert_near(unit_of(crowd, hero).position.y, 1.7f, 0.01f);
    assert_near(unit_of(crowd, hero).velocity.x, 1.8f, 0.01f);

    ty_vec2 here = unit_of(crowd, hero).position;
    assert_ok(ty_crowd_steer(crowd, hero, ANY, ANY));
    come_to_rest(crowd, 0.5f);
    assert_at(unit_of(crowd, hero).position, here, 0.15f);
    send_unit(crowd, hero, ANY);
    come_to_rest(crowd, 6);
    assert_at(unit_of(crowd, hero).position, ANY, 1e-3f);
    ty_crowd_destroy(crowd);
}

TEST(a_unit_that_is_placed_or_grown_among_others_gets_room) {
    ty_crowd *crowd = new_crowd(2);
    ty_handle mover = add_unit(crowd, (ty_vec2){-20, 0});
    add_unit(crowd, (ty_vec2){1, 0});
    send_unit(crowd, mover, (ty_vec2){-40, 0});
    step_for(crowd, 1);
    assert_ok(ty_crowd_place(crowd, mover, ANY, EAST));
    assert_int_equal(come_to_rest(crowd, 0.1f).arrived, 2);
    assert_at(unit_of(crowd, mover).position, ANY, 0);
    assert_at(unit_of(crowd, mover).facing, EAST, 0);
    assert_ok(ty_crowd_set_radius(crowd, mover, 1.5f));
    come_to_rest(crowd, 10);
    assert_true(referee_overlap(ty_crowd_units(crowd)) <= MOST_OVERLAP);
    ty_crowd_destroy(crowd);
}

TEST(arrivals_and_first_contacts_are_each_reported_once) {
    ty_crowd *crowd = new_crowd(2);
    ty_handle walker = add_unit(crowd, (ty_vec2){-3, 0}), guard = add_unit(crowd, ANY);
    assert_ok(ty_crowd_set_team(crowd, guard, 7));
    for (int trip = 0; trip < 2; trip++) {
        send_unit(crowd, walker, (ty_vec2){trip ? -3.0f : 3.0f, 0});
        int arrivals = 0, contacts = 0;
        for (int tick = 0; tick < 6 * 60; tick++) {
            step_for(crowd, SCENE_TICK);
            ty_crowd_worst_overlap(crowd); // It must leave the events alone.
            ty_unit_event_span events = ty_crowd_events(crowd);
            for (int i = 0; i < events.count; i++) {
                ty_unit_event event = events.items[i];
                bool is_walker = ty_handle_equal(event.unit, walker);
                if (event.kind == TY_UNIT_EVENT_ARRIVAL) {
                    assert_true(is_walker && unit_of(crowd, walker).state == TY_UNIT_ARRIVED);
                    arrivals++;
                } else {
                    assert_true(ty_handle_equal(event.enemy, is_walker ? guard : walker));
                    contacts++;
                }
            }
        }
        assert_int_equal(arrivals, 1);
        assert_int_equal(contacts, 2);
    }
    ty_crowd_destroy(crowd);
}

TEST(the_view_follows_each_unit_through_sorts_and_removals) {
    ty_crowd *crowd = new_crowd(100);
    ty_handle units[100];
    for (int i = 0; i < 100; i++) {
        units[i] = add_unit(crowd, scene_block_point(i * 37 % 100, 100));
        assert_ok(ty_crowd_set_tag(crowd, units[i], 1000 + (uint32_t)i));
        assert_ok(ty_crowd_set_team(crowd, units[i], i % 3));
        send_unit(crowd, units[i], ty_vec2_scale(unit_of(crowd, units[i]).position, 9));
    }
    step_for(crowd, 1);
    assert_ok(ty_crowd_remove(crowd, units[5]));
    ty_crowd_view view = ty_crowd_units(crowd);
    for (int i = 0; i < view.count; i++) {
        int added = (int)view.tags[i] - 1000;
        assert_true(ty_handle_equal(view.handles[i], units[added]));
        assert_int_equal(view.teams[i], added % 3);
        assert_near(view.velocity_x[i], (view.x[i] - view.previous_x[i]) / SCENE_TICK, 1e-3f);
        assert_near(view.velocity_z[i], (view.z[i] - view.previous_z[i]) / SCENE_TICK, 1e-3f);
    }
    ty_crowd_destroy(crowd);
}

TEST(bad_values_are_refused_and_change_nothing) {
    ty_crowd *crowd = new_crowd(1);
    ty_handle unit = add_unit(crowd, ANY);
    uint64_t hash = ty_crowd_hash(crowd);
    const ty_vec2 nowhere = {NAN, 0};
    assert_fails(ty_crowd_set_speed(crowd, unit, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_set_radius(crowd, unit, NAN), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_set_mass(crowd, unit, -1), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_set_acceleration(crowd, unit, INFINITY), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_place(crowd, unit, nowhere, ANY), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_push(crowd, unit, nowhere), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_steer(crowd, unit, nowhere, ANY), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_steer(crowd, unit, ANY, nowhere), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_set_team(crowd, (ty_handle){0}, 1), TY_ERROR_STALE_HANDLE);
    assert_fails(ty_crowd_hold(NULL, unit, true), TY_ERROR_ARGUMENT);
    assert_true(ty_crowd_hash(crowd) == hash);
    ty_crowd_destroy(crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_holds_a_pass_against_five_times_its_number),
        cmocka_unit_test(a_heavy_charge_breaks_that_line),
        cmocka_unit_test(equal_troops_stop_each_other_and_a_deeper_or_heavier_one_gains_ground),
        cmocka_unit_test(a_fast_charge_drives_a_line_farther_than_a_slow_one),
        cmocka_unit_test(only_a_friend_who_is_not_holding_makes_way),
        cmocka_unit_test(acceleration_sets_how_a_unit_starts_and_stops),
        cmocka_unit_test(a_push_carries_a_unit_by_its_mass_and_never_through_a_wall),
        cmocka_unit_test(a_steered_unit_keeps_its_velocity_slides_along_walls_and_stops_when_told),
        cmocka_unit_test(a_unit_that_is_placed_or_grown_among_others_gets_room),
        cmocka_unit_test(arrivals_and_first_contacts_are_each_reported_once),
        cmocka_unit_test(the_view_follows_each_unit_through_sorts_and_removals),
        cmocka_unit_test(bad_values_are_refused_and_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
