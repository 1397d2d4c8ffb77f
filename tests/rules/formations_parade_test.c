// The parade's rules.
#include "tests/rules/formations_play.h"

#include <math.h>
#include <string.h>

enum {
    ROOM = 3000
};

static const float top_stride = 3 * 1.25f * TICK_SECONDS;

static const parade_company_t *first(const parade_t *game) {
    return &game->companies[0];
}

static ty_unit member(const parade_t *game, int index) {
    ty_unit body = {0};
    assert_ok(
        ty_crowd_get(game->crowd, ty_company_members(first(game)->ranks).items[index].unit, &body));
    return body;
}

/// Every slot of the formation, moved to `center`, has a soldier on it who faces front.
static void assert_formed(const parade_t *game, const ty_formation *shape, ty_vec2 center) {
    static ty_vec2 slots[ROOM];
    int count = 0;
    assert_ok(ty_formation_count(shape, &count));
    assert_ok(ty_formation_slots(shape, ROOM, slots));
    ty_crowd_view units = ty_crowd_units(game->crowd);
    assert_int_equal(units.count, count);
    assert_int_equal(parade_arrived(first(game)), count);
    for (int i = 0; i < count; i++) {
        float nearest = INFINITY;
        for (int j = 0; j < count; j++) {
            nearest = fminf(nearest, hypotf(units.x[j] - slots[i].x - center.x,
                                            units.z[j] - slots[i].y - center.y));
        }
        assert_true(nearest <= 0.1f);
        assert_near(units.facing_z[i], 1, 1e-3);
    }
}

/// Steps to rest, checking that no soldier ever moves further in a tick than he can walk.
static void settle_without_jumps(parade_t *game) {
    static ty_unit before[2 * ROOM];
    static int seen_at[2 * ROOM];
    memset(seen_at, 0, sizeof seen_at);
    for (int ticks = 2; parade_outcome(game).busy; ticks++) {
        ty_crowd_view units = ty_crowd_units(game->crowd);
        for (int i = 0; i < units.count; i++) {
            uint32_t id = units.ids[i];
            ty_vec2 at = {units.x[i], units.z[i]};
            bool same = seen_at[id] == ticks - 1;
            assert_true(!same || ty_vec2_distance(at, before[id].position) <= top_stride);
            seen_at[id] = ticks;
            before[id].position = at;
        }
        assert_true(ticks < 5000);
        COMMAND(game, 0);
    }
}

TEST(the_company_starts_at_rest_as_a_box_or_in_the_shape_set_on_the_first_tick) {
    ty_formation shape = box_of(5, 5);
    parade_t *game = open_parade(ROOM, NULL);
    assert_formed(game, &shape, (ty_vec2){0});
    assert_true(parade_outcome(game).began && settle(game) < 5);
    assert_true(member(game, 0).radius == 0.3f && member(game, 0).speed == 3);
    parade_destroy(game);
    apply_preset(&shape, PRESET_THREE_RINGS);
    game = open_parade(ROOM, &shape);
    assert_formed(game, &shape, (ty_vec2){0});
    parade_destroy(game);
}

TEST(setting_a_value_to_what_it_already_is_does_nothing) {
    parade_t *game = open_parade(ROOM, NULL), *twin = open_parade(ROOM, NULL);
    ty_formation star = box_of(5, 5);
    apply_preset(&star, PRESET_STAR);
    ask_formation(game, &star);
    ask_formation(twin, &star);
    for (int tick = 0; tick < 60; tick++) {
        ask_formation(game, &star);
        COMMAND(twin, .matching = CHOICE(TY_MATCH_NEAREST));
        assert_false(game->events.reformed);
    }
    assert_true(parade_hash(game) == parade_hash(twin));
    parade_destroy(game);
    parade_destroy(twin);
}

TEST(each_shape_keeps_its_own_values_and_shares_the_rest) {
    ty_formation shape = box_of(7, 2);
    parade_t *game = open_parade(ROOM, &shape);
    shape = box_of(1, 1);
    shape.shape = TY_SHAPE_DISC;
    shape.spread = 2;
    ask_formation(game, &shape);
    assert_true(first(game)->formation.box.width == 7 && first(game)->formation.spread == 2);
    parade_destroy(game);
}

TEST(new_soldiers_appear_beside_the_company_and_walk_in_while_nobody_jumps) {
    parade_t *game = open_parade(ROOM, NULL);
    ty_formation wider = box_of(8, 5);
    ask_formation(game, &wider);
    assert_int_equal(first(game)->units, 40);
    for (int i = 0; i < 40; i++) {
        float aside = fabsf(member(game, i).position.x);
        assert_true(i < 25 ? aside <= 2 + top_stride : aside > 3.5f && aside < 7);
    }
    settle_without_jumps(game);
    assert_formed(game, &wider, (ty_vec2){0});
    parade_destroy(game);
}

TEST(more_than_a_thousand_rise_near_their_slots_in_a_wave_and_sink_in_one) {
    parade_t *game = open_parade(ROOM, NULL);
    ty_formation army = box_of(35, 31), squad = box_of(5, 5);
    ask_formation(game, &army);
    int64_t earliest = INT64_MAX, latest = 0;
    for (int id = 25; id < 35 * 31; id++) {
        earliest =
            game->soldiers[id].start_tick < earliest ? game->soldiers[id].start_tick : earliest;
        latest = game->soldiers[id].start_tick > latest ? game->soldiers[id].start_tick : latest;
    }
    assert_in_range(latest - earliest, WAVE_TICKS / 2, WAVE_TICKS);
    assert_true(ty_crowd_worst_overlap(game->crowd) < 0.05f);
    assert_true(settle(game) < 2 * TICKS_PER_SECOND);
    assert_formed(game, &army, (ty_vec2){0});
    ask_formation(game, &squad);
    settle_without_jumps(game);
    assert_formed(game, &squad, (ty_vec2){0});
    parade_destroy(game);
}

TEST(spare_soldiers_leave_and_are_not_counted_meanwhile) {
    parade_t *game = open_parade(ROOM, NULL);
    ty_formation smaller = box_of(3, 5);
    for (int round = 0; round < 2; round++, smaller.box.hollow = true) {
        ask_formation(game, &smaller);
        assert_int_equal(first(game)->units, round ? 12 : 15);
        assert_int_equal(game->census.units, round ? 15 : 25);
        settle_without_jumps(game);
        assert_formed(game, &smaller, (ty_vec2){0});
    }
    parade_destroy(game);
}

TEST(leavers_make_room_when_the_ground_is_full) {
    ty_formation full = box_of(5, 5), one = box_of(1, 1);
    parade_t *game = open_parade(25, NULL);
    COMMAND(game, .companies = 2);
    for (int i = 0; i < 5; i++) {
        ask_formation(game, &one);
        COMMAND(game, 0);
        COMMAND(game, 0);
        ask_formation(game, &full);
    }
    COMMAND(game, .companies = 1);
    settle(game);
    assert_formed(game, &full, (ty_vec2){0});
    parade_destroy(game);
}

static float squared_ways(const parade_t *game, const ty_vec2 *from, int count) {
    float sum = 0;
    for (int i = 0; i < count; i++) {
        sum += powf(ty_vec2_distance(from[i], member(game, i).slot), 2);
    }
    return sum;
}

/// The least sum of squared distances, by trying every slot that is left for each unit.
static float least_ways(const ty_vec2 *from, const ty_vec2 *slots, int count, unsigned taken) {
    int unit = __builtin_popcount(taken);
    float min = unit == count ? 0 : INFINITY;
    for (int i = 0; i < count; i++) {
        if (!(taken >> i & 1)) {
            min = fminf(min, powf(ty_vec2_distance(from[unit], slots[i]), 2) +
                                 least_ways(from, slots, count, taken | 1u << i));
        }
    }
    return min;
}

TEST(a_change_takes_the_least_squared_distance_unless_index_order_is_asked_for) {
    ty_formation box = box_of(4, 2), ring = box;
    ring.shape = TY_SHAPE_RADIAL;
    ring.radial.amount = 8;
    ring.radial.radius = 3;
    ty_vec2 from[8], slots[8];
    assert_ok(ty_formation_slots(&box, 8, from));
    assert_ok(ty_formation_slots(&ring, 8, slots));
    parade_t *game = open_parade(ROOM, &box);
    ask_formation(game, &ring);
    settle(game);
    assert_near(squared_ways(game, from, 8), least_ways(from, slots, 8, 0), 1e-2);
    COMMAND(game, .matching = CHOICE(TY_MATCH_IN_ORDER));
    settle(game);
    assert_near(squared_ways(game, slots, 8), 0, 1e-6);
    parade_destroy(game);
}

TEST(an_order_marches_the_company_there_with_everyone_keeping_his_slot) {
    parade_t *game = open_parade(ROOM, NULL);
    COMMAND(game, .own.march = true, .own.order = {.position = {12, 5}, .facing = {1, 0}});
    assert_true(game->events.ordered);
    settle_without_jumps(game);
    for (int i = 0; i < 25; i++) {
        int column = i / 5 - 2, row = i % 5 - 2;
        assert_near(member(game, i).position.x, 12 + row, 0.1);
        assert_near(member(game, i).position.y, 5 - column, 0.1);
        assert_near(member(game, i).facing.x, 1, 1e-3);
    }
    parade_destroy(game);
}

TEST(on_an_about_turn_the_soldiers_turn_on_the_spot) {
    parade_t *game = open_parade(ROOM, NULL);
    COMMAND(game, .own.march = true, .own.order = {.facing = {0, -1}});
    settle(game);
    for (int i = 0; i < 25; i++) {
        int column = i / 5 - 2, row = i % 5 - 2;
        assert_true(ty_vec2_distance(member(game, i).position,
                                     (ty_vec2){(float)column, (float)row}) < 0.1f);
        assert_near(member(game, i).facing.y, -1, 1e-3);
    }
    parade_destroy(game);
}

TEST(time_can_be_paused_or_run_at_four_or_sixteen_times) {
    float marched[PACE_COUNT];
    for (int pace = 0; pace < PACE_COUNT; pace++) {
        parade_t *game = open_parade(ROOM, NULL);
        COMMAND(game, .pace = CHOICE(pace), .own.march = true, .own.order.position = {0, 500});
        for (int tick = 1; tick < 60; tick++) {
            COMMAND(game, 0);
        }
        marched[pace] = member(game, 12).position.y;
        assert_int_equal(parade_outcome(game).busy, pace != PACE_PAUSED);
        parade_destroy(game);
    }
    assert_near(marched[PACE_PAUSED], 0, 0);
    assert_near(marched[PACE_1X], 2.5, 0.5);
    assert_near(marched[PACE_16X] / marched[PACE_4X], 4, 0.1);
}

TEST(an_army_takes_fewer_steps_a_tick_than_sixteen_times_asks) {
    ty_formation army = box_of(250, 200);
    parade_t *game = open_parade(50000, &army);
    assert_int_equal(parade_arrived(first(game)), 50000);
    COMMAND(game, .pace = CHOICE(PACE_16X), .own.march = true, .own.order.position = {0, 500});
    assert_in_range(game->steps, 1, 6);
    COMMAND(game, 0);
    assert_in_range(game->steps, 2, 6);
    parade_destroy(game);
}

TEST(an_army_sets_off_within_six_ticks_and_a_dragged_slider_ends_on_its_last_value) {
    ty_formation army = box_of(200, 150);
    parade_t *game = open_parade(30000, &army);
    COMMAND(game, .pace = CHOICE(PACE_16X));
    ty_vec2 corner = member(game, 0).position;
    for (int tick = 0; tick < 6; tick++) {
        army.box.width--;
        army.spread += 0.1f;
        ask_formation(game, &army);
        assert_in_range(game->steps, 1, 10);
    }
    assert_true(ty_vec2_distance(corner, member(game, 0).position) > 0.01f);
    COMMAND(game, .pace = CHOICE(PACE_PAUSED));
    for (int tick = 0; tick < 15; tick++) {
        COMMAND(game, 0);
    }
    assert_int_equal(first(game)->members, 194 * 150);
    assert_near(first(game)->area.max.y, 74.5 * 1.6, 1e-2);
    parade_destroy(game);
}

TEST(where_slots_are_too_tight_soldiers_stand_as_near_as_they_can_and_rest) {
    parade_t *game = open_parade(ROOM, NULL);
    assert_false(parade_is_too_tight(first(game)));
    ty_formation tight = box_of(5, 5);
    tight.spread = 0.3f;
    ask_formation(game, &tight);
    assert_true(parade_is_too_tight(first(game)));
    settle(game);
    assert_true(ty_crowd_worst_overlap(game->crowd) <= 0.05f);
    for (int i = 0; i < 25; i++) {
        assert_true(ty_vec2_length(member(game, i).position) < 2.2f);
    }
    parade_destroy(game);
}

TEST(a_company_that_starts_too_tight_is_not_put_down_in_a_heap) {
    for (int tenths = 0; tenths < 6; tenths++) {
        ty_formation tight = box_of(20, 20);
        tight.spread = (float)tenths / 10;
        parade_t *game = open_parade(ROOM, &tight);
        assert_true(ty_crowd_worst_overlap(game->crowd) <= 0.05f);
        parade_destroy(game);
    }
}

TEST(a_formation_that_is_not_valid_or_is_too_large_is_refused_and_changes_nothing) {
    parade_t *game = open_parade(100, NULL);
    settle(game);
    uint64_t before = parade_hash(game);
    ty_formation large = box_of(11, 10), far = box_of(5, 5);
    far.spread = 10000;
    ask_formation(game, &large);
    assert_true(game->events.refused);
    ask_formation(game, &far);
    assert_true(game->events.refused);
    COMMAND(game, .own.shape = CHOICE(TY_SHAPE_BOX), .own.values = {.width = 2.5f, .depth = 1});
    assert_true(game->events.refused);
    COMMAND(game, .cross = true, .company = CHOICE(1));
    assert_true(parade_hash(game) == before);
    parade_destroy(game);
}

TEST(the_second_company_is_the_same_shape_cut_down_to_its_own_capacity) {
    const int larger = DEFAULT_CAPACITY + 5000;
    for (ty_shape kind = 0; kind < TY_SHAPE_COUNT; kind++) {
        ty_formation shape = ty_formation_default();
        pick_shape(&shape, kind, larger, larger);
        parade_t *game = open_parade(larger, &shape);
        COMMAND(game, .companies = 2);
        const parade_company_t *second = &game->companies[1];
        assert_true(game->companies[0].units > DEFAULT_CAPACITY);
        assert_int_equal(second->formation.shape, kind);
        assert_in_range(second->units, DEFAULT_CAPACITY - 1000, DEFAULT_CAPACITY);
        parade_destroy(game);
    }
}

TEST(two_companies_march_through_each_other_and_take_their_own_commands) {
    parade_t *game = open_parade(ROOM, NULL);
    COMMAND(game, .companies = 2);
    const parade_company_t *second = &game->companies[1];
    ty_vec2 far = second->report.frame.position;
    assert_near(far.y, 14, 1e-3);
    COMMAND(game, .cross = true);
    settle_without_jumps(game);
    assert_true(parade_arrived(first(game)) == 25 && parade_arrived(second) == 25);
    assert_near(member(game, 12).position.y, far.y, 0.1);
    COMMAND(game, .company = CHOICE(1));
    ty_formation wider = box_of(6, 5), same = box_of(5, 5);
    ask_formation(game, &wider);
    assert_true(first(game)->units == 25 && second->units == 30);
    COMMAND(game, .companies = 1);
    settle(game);
    assert_formed(game, &same, far);
    parade_destroy(game);
}

TEST(a_company_ordered_beyond_walls_never_walks_through_one_and_forms_up_again) {
    ty_formation box = box_of(8, 6);
    for (wall_layout_t layout = WALLS_GATE; layout < WALL_LAYOUT_COUNT; layout++) {
        parade_t *game = open_parade(ROOM, &box);
        const feature_list_t *walls = &game->field.features;
        COMMAND(game, .walls = CHOICE(layout));
        COMMAND(game, .own.march = true,
                .own.order = {.position = site_beyond(&game->field.plan, first(game)->area),
                              .facing = {0, 1}});
        for (int tick = 0; parade_outcome(game).busy; tick++) {
            for (int i = 0; i < 48 * walls->count; i++) {
                ty_obstacle wall = walls->items[i / 48].shape; // Each runs along an axis.
                extent_t line = extent_of((ty_vec2[]){wall.from, wall.to}, 2);
                ty_vec2 at = member(game, i % 48).position;
                ty_vec2 nearest = {ty_clamp(at.x, line.min.x, line.max.x),
                                   ty_clamp(at.y, line.min.y, line.max.y)};
                assert_true(ty_vec2_distance(at, nearest) > wall.radius + 0.9f * SOLDIER_RADIUS);
            }
            assert_true(tick < 5000);
            COMMAND(game, 0);
        }
        assert_formed(game, &box, site_beyond(&game->field.plan, first(game)->area));
        parade_destroy(game);
    }
}

TEST(a_retry_is_exactly_a_new_parade) {
    parade_t *game = open_parade(ROOM, NULL), *fresh = open_parade(ROOM, NULL);
    ty_formation shape = box_of(30, 9);
    COMMAND(game, .companies = 2, .pace = CHOICE(PACE_4X), .matching = CHOICE(TY_MATCH_IN_ORDER));
    ask_formation(game, &shape);
    COMMAND(game, .cross = true, .company = CHOICE(1), .walls = CHOICE(WALLS_GATE));
    COMMAND(game, .retry = true);
    assert_true(parade_outcome(game).began);
    for (int tick = 0; tick < 120; tick++) {
        shape.box.width = 3 + tick / 10;
        ask_formation(game, &shape);
        ask_formation(fresh, &shape);
        assert_true(parade_hash(game) == parade_hash(fresh));
    }
    parade_destroy(game);
    parade_destroy(fresh);
}

TEST(a_parade_keeps_up_with_the_track_of_a_faster_one_and_ends_where_that_did) {
    parade_t *fast = open_parade(ROOM, NULL), *game = open_parade(ROOM, NULL);
    parade_intent_t intent = {.own.march = true,
                              .own.order = {.position = {30, 60}, .facing = {1, 0}}};
    COMMAND(fast, .pace = CHOICE(PACE_4X));
    COMMAND(game, 0);
    int samples = 0;
    for (; intent.own.march || parade_is_busy(fast); intent.own.march = false) {
        parade_step(fast, &intent, NULL);
        bool sampled = memcmp(&fast->track, &game->track, sizeof fast->track) != 0;
        parade_step(game, &intent, &fast->track);
        assert_true(!sampled || ty_vec2_distance(first(game)->report.frame.position,
                                                 first(fast)->report.frame.position) < 1.1f);
        samples += sampled;
    }
    assert_in_range(samples, 5, fast->tick / TICKS_PER_SECOND + 2);
    settle(game);
    assert_int_equal(parade_arrived(first(game)), 25);
    assert_true(ty_vec2_distance(member(game, 12).position, intent.own.order.position) < 0.1f);
    parade_destroy(fast);
    parade_destroy(game);
}

TEST(the_bot_tours_the_presets_within_a_minute_and_leaves_everyone_in_place) {
    parade_t *game = open_parade(ROOM, NULL);
    parade_bot_t bot = {0};
    for (parade_intent_t intent = {0}; parade_bot_play(&bot, game, &intent);
         intent = (parade_intent_t){0}) {
        parade_step(game, &intent, NULL);
    }
    assert_true(game->tick < 60 * TICKS_PER_SECOND);
    assert_int_equal(parade_arrived(first(game)), 1000);
    parade_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_company_starts_at_rest_as_a_box_or_in_the_shape_set_on_the_first_tick),
        cmocka_unit_test(setting_a_value_to_what_it_already_is_does_nothing),
        cmocka_unit_test(each_shape_keeps_its_own_values_and_shares_the_rest),
        cmocka_unit_test(new_soldiers_appear_beside_the_company_and_walk_in_while_nobody_jumps),
        cmocka_unit_test(more_than_a_thousand_rise_near_their_slots_in_a_wave_and_sink_in_one),
        cmocka_unit_test(spare_soldiers_leave_and_are_not_counted_meanwhile),
        cmocka_unit_test(leavers_make_room_when_the_ground_is_full),
        cmocka_unit_test(a_change_takes_the_least_squared_distance_unless_index_order_is_asked_for),
        cmocka_unit_test(an_order_marches_the_company_there_with_everyone_keeping_his_slot),
        cmocka_unit_test(on_an_about_turn_the_soldiers_turn_on_the_spot),
        cmocka_unit_test(time_can_be_paused_or_run_at_four_or_sixteen_times),
        cmocka_unit_test(an_army_takes_fewer_steps_a_tick_than_sixteen_times_asks),
        cmocka_unit_test(
            an_army_sets_off_within_six_ticks_and_a_dragged_slider_ends_on_its_last_value),
        cmocka_unit_test(where_slots_are_too_tight_soldiers_stand_as_near_as_they_can_and_rest),
        cmocka_unit_test(a_company_that_starts_too_tight_is_not_put_down_in_a_heap),
        cmocka_unit_test(
            a_formation_that_is_not_valid_or_is_too_large_is_refused_and_changes_nothing),
        cmocka_unit_test(the_second_company_is_the_same_shape_cut_down_to_its_own_capacity),
        cmocka_unit_test(two_companies_march_through_each_other_and_take_their_own_commands),
        cmocka_unit_test(a_company_ordered_beyond_walls_never_walks_through_one_and_forms_up_again),
        cmocka_unit_test(a_retry_is_exactly_a_new_parade),
        cmocka_unit_test(a_parade_keeps_up_with_the_track_of_a_faster_one_and_ends_where_that_did),
        cmocka_unit_test(the_bot_tours_the_presets_within_a_minute_and_leaves_everyone_in_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
