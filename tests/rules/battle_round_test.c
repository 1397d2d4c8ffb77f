// A battle's clock, orders, blows, morale, rewinding and track, and a player's own map.
#include "tests/rules/battle_play.h"
#include "tests/support/hooks.h"

#include <math.h>

static const battle_order_t ATTACK = {1, ORDER_ATTACK};
static const scenario_t DUEL = {{40},
                                {{{TROOP_SPEARS, 60, {0, 8}}}, {{TROOP_SPEARS, 40, {0, -8}}}}};

static battle_tuning_t small_skirmish(int soldiers) {
    battle_tuning_t tuning = battle_default_tuning(BATTLE_SKIRMISH, ENEMY_LEVELS - 1);
    tuning.soldiers = soldiers;
    return tuning;
}

static const regiment_t *regiment_of(const battle_t *battle, int side, int index) {
    return &battle->fight.sides[side].regiments[index];
}

TEST(slow_time_and_pauses_change_nothing_but_the_pace) {
    battle_t *full = open_scenario(&DUEL, 1), *slow = open_scenario(&DUEL, 1);
    STEP(full, .order = ATTACK);
    play_seconds(full, 10);
    STEP(slow, .pace = BATTLE_PAUSED, .order = ATTACK);
    float clock = battle_clock(slow, 1);
    int ticks = 0;
    for (; slow->fight.ticks < full->fight.ticks; ticks++) {
        STEP(slow, .pace = ticks % 2 ? BATTLE_PAUSED : BATTLE_SLOW);
        assert_true(battle_clock(slow, 0) == clock);
        clock = battle_clock(slow, 1);
    }
    assert_near(ticks, 2 * 4 * 600, 8);
    assert_true(battle_hash(slow) == battle_hash(full));
    battle_destroy(full);
    battle_destroy(slow);
}

TEST(regiments_end_on_the_slots_that_an_order_showed) {
    const scenario_t scenario = {{90},
                                 {{{TROOP_SPEARS, 57, {-15, 40}}, {TROOP_HORSE, 23, {15, 45}}},
                                  {{TROOP_SPEARS, 5, {0, -85}}}}};
    for (int shape = 0; shape < REGIMENT_SHAPE_COUNT; shape++) {
        battle_t *battle = open_scenario(&scenario, 1);
        battle_order_t order = {3, ORDER_MARCH, CHOICE(shape), false, {10, 10}, {1, -1}, 70};
        deployment_t shown[MAX_REGIMENTS];
        assert_int_equal(order_placements(battle, SIDE_PLAYER, &order, shown), 3);
        STEP(battle, .order = order);
        play_seconds(battle, 45);
        for (int index = 0; index < 2; index++) {
            ty_vec2 slots[57];
            placement_slots(&shown[index], slots);
            for (int i = 0; i < regiment_of(battle, SIDE_PLAYER, index)->soldiers; i++) {
                ty_found_unit found;
                assert_ok(
                    ty_crowd_nearest(battle->crowd, slots[i], 0.3f, (ty_unit_filter){0}, &found));
                if (!found.unit.generation) {
                    fail_msg("shape %d leaves slot %d of regiment %d empty", shape, i, index);
                }
            }
        }
        battle_destroy(battle);
    }
}

TEST(queued_orders_are_taken_in_turn_and_a_halt_drops_them) {
    battle_t *battle = open_scenario(&DUEL, 1);
    const regiment_t *own = regiment_of(battle, SIDE_PLAYER, 0);
    STEP(battle, .order = {1, ORDER_MARCH, .place = {0, 25}, .facing = {0, -1}});
    STEP(battle, .order = {1, ORDER_ATTACK, .queue = true});
    float farthest = 0;
    while (own->fighting == 0) {
        STEP(battle, 0);
        farthest = fmaxf(farthest, own->centre.y);
        assert_true(battle->fight.ticks < ticks_in(30));
    }
    assert_true(farthest > 19);
    STEP(battle, .order = {1, ORDER_MARCH, .queue = true});
    STEP(battle, .order = {1, ORDER_HALT});
    assert_int_equal(own->task_count, 0);
    battle_destroy(battle);
}

TEST(a_guard_is_worn_only_on_an_enemys_hit_frame) {
    const scenario_t pair = {{20}, {{{TROOP_SPEARS, 1, {0, 1}}}, {{TROOP_SPEARS, 1, {0, -1}}}}};
    battle_t *battle = open_scenario(&pair, 1);
    int blows = 0;
    while (battle->phase == ROUND_PLAYING) {
        float guard = battle->soldiers[0].guard, clock = (float)battle->fight.ticks;
        STEP(battle, 0);
        if (battle->soldiers[0].guard != guard && battle->phase == ROUND_PLAYING) {
            assert_int_equal(battle->soldiers[1].activity, ACTIVITY_STRIKE);
            assert_near(soldier_phase(&battle->soldiers[1], clock), STRIKE_HIT_PHASE, 1e-6);
            blows++;
        }
    }
    assert_true(blows > 3);
    assert_int_equal(battle->fight.fallen_count, 1);
    battle_destroy(battle);
}

TEST(a_broken_regiment_runs_shakes_its_neighbour_and_rallies_once) {
    const scenario_t scenario = {{150},
                                 {{{TROOP_HORSE, 90, {0, -40}, .facing = {0, 1}}},
                                  {{TROOP_SPEARS, 60, {0, 0}}, {TROOP_SPEARS, 20, {40, 0}}}}};
    battle_t *battle = open_scenario(&scenario, 1);
    const regiment_t *victim = regiment_of(battle, SIDE_ENEMY, 0);
    const regiment_t *neighbour = regiment_of(battle, SIDE_ENEMY, 1);
    battle->fight.sides[SIDE_ENEMY].regiments[0].shock = 1.1f;
    play_seconds(battle, 1);
    assert_int_equal(victim->state, REGIMENT_BROKEN);
    assert_int_equal(battle->fight.sides[SIDE_ENEMY].fled, 60);
    assert_true(neighbour->morale < 0.9f);
    play_seconds(battle, 20);
    assert_int_equal(victim->state, REGIMENT_STEADY);
    assert_true(ty_vec2_length(victim->centre) > 15);
    battle->fight.sides[SIDE_ENEMY].regiments[0].shock = 1.1f;
    play_seconds(battle, 70);
    assert_int_equal(victim->state, REGIMENT_ABSENT);
    assert_int_equal(battle->fight.sides[SIDE_ENEMY].standing, 20);
    battle_destroy(battle);
}

TEST(a_wood_hides_a_regiment_until_the_enemy_is_near) {
    const scenario_t scenario = {{80, .patches = {{TERRAIN_WOOD, {{0, -30}, {0, -30}, 25}}}},
                                 {{{TROOP_ARCHERS, 30, {0, 20}}}, {{TROOP_SPEARS, 30, {0, -30}}}}};
    battle_t *battle = open_scenario(&scenario, 1);
    STEP(battle, .order = ATTACK);
    play_seconds(battle, 5);
    assert_true(regiment_of(battle, SIDE_ENEMY, 0)->hidden);
    assert_int_equal(regiment_of(battle, SIDE_PLAYER, 0)->task_count + battle->fight.stuck_total,
                     0);
    STEP(battle, .order = {1, ORDER_MARCH, .place = {0, -10}});
    play_seconds(battle, 20);
    assert_false(regiment_of(battle, SIDE_ENEMY, 0)->hidden);
    assert_true(regiment_of(battle, SIDE_ENEMY, 0)->under_fire);
    battle_destroy(battle);
}

TEST(an_attack_on_a_garrison_breaks_the_gate_first_and_a_rewind_mends_it) {
    const scenario_t scenario = {{50, .landmarks = {{LANDMARK_WALL, {{-60, 0}, {-8, 0}, 2}},
                                                    {LANDMARK_WALL, {{8, 0}, {60, 0}, 2}},
                                                    {LANDMARK_GATE, {{-7, 0}, {7, 0}, 1}}}},
                                 {{{TROOP_SPEARS, 100, {10, 25}}}, {{TROOP_SPEARS, 30, {0, -25}}}}};
    battle_t *battle = open_scenario(&scenario, 1);
    const ty_vec2 outside = {0, 5}, inside = {0, -5};
    STEP(battle, .order = ATTACK);
    while (battle->fight.gate > 0) {
        assert_false(ty_map_is_clear(battle->field.map, outside, inside, 0));
        STEP(battle, 0);
        assert_true(battle->fight.ticks < ticks_in(60));
    }
    assert_true(ty_map_is_clear(battle->field.map, outside, inside, 0));
    STEP(battle, .rewind = true);
    assert_true(battle->fight.gate > 0);
    assert_false(ty_map_is_clear(battle->field.map, outside, inside, 0));
    play_seconds(battle, 90);
    assert_true(battle->won);
    battle_destroy(battle);
}

TEST(a_rewind_goes_back_ten_seconds_to_the_bit) {
    battle_t *battle = open_battle(small_skirmish(400), 1);
    STEP(battle, .start = true, .order = {0xff, ORDER_ATTACK, .target = 1});
    play_seconds(battle, 45);
    assert_true(battle->fight.fallen_count > 0);
    int ticks = battle->fight.ticks;
    uint64_t hash = battle_hash(battle);
    for (int times = 1; times <= 2; times++) {
        STEP(battle, .rewind = true, .pace = BATTLE_PAUSED);
        assert_near(seconds_in(ticks - battle->fight.ticks), 10 * times, 1);
    }
    while (battle->fight.ticks < ticks) {
        STEP(battle, 0);
    }
    assert_true(battle_hash(battle) == hash);
    battle_destroy(battle);
}

TEST(a_battle_that_was_rewound_earns_silver_at_most) {
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        battle_t *battle = open_scenario(&DUEL, 1); // Any win reaches its medals, which are zero.
        STEP(battle, .order = ATTACK);
        play_seconds(battle, 14);
        STEP(battle, .rewind = rewinds);
        play_seconds(battle, 90);
        assert_int_equal(battle_outcome(battle).medal, rewinds ? MEDAL_SILVER : MEDAL_GOLD);
        battle_destroy(battle);
    }
}

static battle_intent_t any_intent(ty_random *random, float reach) {
    battle_intent_t intent = {.rewind = ty_random_int(random, 0, 900) == 0,
                              .pace = ty_random_int(random, 0, 30) == 0 ? BATTLE_SLOW : 0};
    if (ty_random_int(random, 0, 60) == 0) {
        battle_order_t *order = &intent.order;
        order->regiments = ty_random_int(random, 0, (1 << MAX_REGIMENTS) - 1);
        order->kind = ty_random_int(random, 0, ORDER_KIND_COUNT - 1);
        order->shape = ty_random_int(random, 0, REGIMENT_SHAPE_COUNT);
        order->queue = ty_random_int(random, 0, 1);
        order->place.x = ty_random_float(random, -reach, reach);
        order->place.y = ty_random_float(random, -reach, reach);
        order->facing.x = (float)ty_random_int(random, -1, 1);
        order->width = (float)ty_random_int(random, 0, 2) * ty_random_float(random, 0, reach);
        order->target = ty_random_int(random, 0, TARGET_GATE);
    }
    return intent;
}

TEST(any_orders_are_safe_allocate_nothing_and_leave_no_trace_in_the_next_round) {
    int rounds = count_asked("TILTYARD_ROUNDS", CAMPAIGN_BATTLES + 1);
    for (int round = 0; round < rounds; round++) {
        allocation_log log = {0};
        battle_def_t def = {small_skirmish(MIN_SOLDIERS + round % 7 * 20), (uint64_t)round,
                            .allocator = logged_allocator(&log)};
        def.tuning.battle = round % (CAMPAIGN_BATTLES + 1);
        battle_t *battle = NULL, *fresh = open_battle(def.tuning, def.seed);
        assert_ok(battle_create(&def, &battle));
        int requests = log.requests;
        ty_random random = ty_random_seeded(def.seed);
        STEP(battle, .start = true);
        for (int tick = 0; tick < ticks_in(70); tick++) {
            battle_intent_t intent = any_intent(&random, 1.3f * battle->field.half_width);
            battle_step(battle, &intent, NULL);
            const side_t *sides = battle->fight.sides;
            assert_int_equal(sides[0].raised + sides[1].raised, def.tuning.soldiers);
            assert_true(sides[0].fled >= 0 && sides[1].fled >= 0);
        }
        STEP(battle, .retry = true);
        STEP(fresh, .retry = true);
        play_seconds(battle, 10);
        play_seconds(fresh, 10);
        assert_true(battle_hash(battle) == battle_hash(fresh));
        assert_int_equal(log.requests, requests);
        battle_destroy(battle);
        battle_destroy(fresh);
        assert_int_equal(log.live, 0);
    }
}

TEST(each_allocation_may_fail) {
    static const uint8_t cells[] = {TY_CELL_OPEN};
    for (int fail_at = 1;; fail_at++) {
        allocation_log log = {.fail_at = fail_at};
        battle_def_t def = {small_skirmish(MIN_SOLDIERS), 1, .allocator = logged_allocator(&log)};
        def.map = fail_at < 4 ? (user_map_t){1, 1, cells} : def.map;
        battle_t *battle = NULL;
        ty_status status = battle_create(&def, &battle);
        if (!status.error) {
            battle_destroy(battle);
            break;
        }
        assert_int_equal(log.live, 0);
        assert_fails(status, TY_ERROR_MEMORY);
    }
}

TEST(other_rules_follow_a_track_to_the_same_result) {
    // Other luck and a duller enemy stand in for a later release.
    battle_tuning_t tuning = small_skirmish(300);
    battle_t *played = open_battle(tuning, 1);
    tuning.enemy = 1;
    battle_t *follower = open_battle(tuning, 1);
    follower->fight.random = ty_random_seeded(99);
    battle_bot_t bot = {.commander.level = 2};
    for (battle_intent_t intent = {0}; battle_bot_play(&bot, played, &intent);
         intent = (battle_intent_t){0}) {
        intent.rewind = played->fight.ticks == ticks_in(40) && !played->rewound;
        battle_step(played, &intent, NULL);
        battle_step(follower, &intent, &played->fight.track);
        assert_int_equal(follower->phase, played->phase);
    }
    assert_true(played->fight.fallen_count > 50);
    assert_int_equal(follower->won, played->won);
    assert_int_equal(follower->score, played->score);
    for (int side = 0; side < SIDE_COUNT; side++) {
        assert_int_equal(follower->fight.sides[side].standing, played->fight.sides[side].standing);
        assert_near(follower->fight.sides[side].fallen, played->fight.sides[side].fallen, 5);
    }
    battle_destroy(played);
    battle_destroy(follower);
}

TEST(any_track_is_safe_to_follow) {
    battle_t *battle = open_battle(small_skirmish(200), 1);
    ty_random random = ty_random_seeded(1);
    battle_track_t track = {0};
    STEP(battle, .start = true);
    for (int tick = 0; tick < ticks_in(60); tick++) {
        regiment_track_t *noted =
            track.regiments[tick % 2] + ty_random_int(&random, 0, MAX_REGIMENTS - 1);
        if (tick % 7 == 0) {
            *noted = (regiment_track_t){ty_random_int(&random, 0, 1 + tick / 100), tick % 3 == 0,
                                        ty_random_int(&random, -8192, 8192), tick % 50};
        }
        battle_step(battle, &(battle_intent_t){0}, &track);
    }
    assert_int_equal(battle->phase, ROUND_PLAYING);
    battle_destroy(battle);
}

static ty_status open_on_map(int soldiers, user_map_t map, battle_t **battle) {
    return battle_create(&(battle_def_t){small_skirmish(soldiers), 1, map}, battle);
}

TEST(armies_start_on_a_maps_largest_open_stretch_and_meet) {
    enum {
        SIDE = 100
    };
    // A wall with a gap runs across, and a closed one cuts off the last columns.
    static uint8_t cells[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        int row = i / SIDE, column = i % SIDE;
        bool is_wall = column / 2 == 35 || (row / 2 == 25 && (column < 25 || column > 45));
        cells[row][column] = is_wall ? TY_CELL_BLOCKED : TY_CELL_OPEN;
    }
    battle_t *battle = NULL;
    assert_ok(open_on_map(300, (user_map_t){SIDE, SIDE, cells[0]}, &battle));
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    assert_int_equal(units.count, 300);
    for (int i = 0; i < units.count; i++) {
        ty_vec2 place = {units.x[i], units.z[i]};
        assert_true(ty_map_is_clear(battle->field.map, place, place, units.radius[i]));
        assert_true(place.x < 0.4f * battle->field.half_width);
    }
    play_with(battle, (battle_bot_t){.commander.level = 2});
    assert_int_equal(battle->fight.sides[battle->won].standing, 0);
    battle_destroy(battle);
}

TEST(a_map_that_is_too_large_or_has_no_room_is_refused) {
    static uint8_t cells[MAX_USER_MAP_SIDE + 1];
    battle_t *battle = NULL;
    assert_fails(open_on_map(1000, (user_map_t){45, 45, cells}, &battle), TY_ERROR_NO_SOLUTION);
    memset(cells, TY_CELL_OPEN, sizeof cells);
    assert_fails(open_on_map(1000, (user_map_t){8, 8, cells}, &battle), TY_ERROR_NO_SOLUTION);
    assert_fails(open_on_map(100000, (user_map_t){45, 45, cells}, &battle), TY_ERROR_NO_SOLUTION);
    assert_fails(open_on_map(1000, (user_map_t){1, sizeof cells, cells}, &battle), TY_ERROR_FULL);
    assert_ok(open_on_map(1000, (user_map_t){45, 45, cells}, &battle));
    battle_destroy(battle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slow_time_and_pauses_change_nothing_but_the_pace),
        cmocka_unit_test(regiments_end_on_the_slots_that_an_order_showed),
        cmocka_unit_test(queued_orders_are_taken_in_turn_and_a_halt_drops_them),
        cmocka_unit_test(a_guard_is_worn_only_on_an_enemys_hit_frame),
        cmocka_unit_test(a_broken_regiment_runs_shakes_its_neighbour_and_rallies_once),
        cmocka_unit_test(a_wood_hides_a_regiment_until_the_enemy_is_near),
        cmocka_unit_test(an_attack_on_a_garrison_breaks_the_gate_first_and_a_rewind_mends_it),
        cmocka_unit_test(a_rewind_goes_back_ten_seconds_to_the_bit),
        cmocka_unit_test(a_battle_that_was_rewound_earns_silver_at_most),
        cmocka_unit_test(any_orders_are_safe_allocate_nothing_and_leave_no_trace_in_the_next_round),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(other_rules_follow_a_track_to_the_same_result),
        cmocka_unit_test(any_track_is_safe_to_follow),
        cmocka_unit_test(armies_start_on_a_maps_largest_open_stretch_and_meet),
        cmocka_unit_test(a_map_that_is_too_large_or_has_no_room_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
