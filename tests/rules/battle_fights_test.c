// What decides a fight. Each claim holds on 40 of 50 seeds; see holds_mostly for the slice.
#include "tests/rules/battle_play.h"

#include <math.h>

#define SPEARS TROOP_SPEARS
#define ARCHERS TROOP_ARCHERS
#define HORSE TROOP_HORSE
#define ATTACK(bits, enemy) ((battle_order_t){bits, ORDER_ATTACK, .target = (enemy)})
#define assert_holds(claim) assert_mostly(claim, NULL, 40, 50, 6)

static const side_t *side_of(const battle_t *battle, int side) {
    return &battle->fight.sides[side];
}

/// Sets both sides' first orders going.
static battle_t *open_fight(const scenario_t *scenario, uint64_t seed, battle_order_t blue,
                            battle_order_t crimson) {
    battle_t *battle = open_scenario(scenario, seed);
    battle_give_order(battle, SIDE_PLAYER, &blue);
    battle_give_order(battle, SIDE_ENEMY, &crimson);
    return battle;
}

/// Fights to the end, and destroys the battle. Returns the side that broke the other, or -1.
static int winner_of(battle_t *battle) {
    while (battle->phase == ROUND_PLAYING) {
        STEP(battle, 0);
    }
    int winner = battle->won                                   ? SIDE_PLAYER
                 : side_of(battle, SIDE_PLAYER)->standing == 0 ? SIDE_ENEMY
                                                               : -1;
    battle_destroy(battle);
    return winner;
}

static bool blue_wins_head_on(const scenario_t *scenario, uint64_t seed) {
    return winner_of(open_fight(scenario, seed, ATTACK(1, 0), ATTACK(1, 0))) == SIDE_PLAYER;
}

TEST(equal_spears_head_on_favour_neither_side) {
    const scenario_t scenario = {{40}, {{{SPEARS, 60, {0, 8}}}, {{SPEARS, 60, {0, -8}}}}};
    // Each side's share of a slice is only known to be somewhere in the middle.
    int seeds = tries_all_seeds() ? 200 : 20, least = tries_all_seeds() ? 80 : 3,
        wins[SIDE_COUNT] = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        int winner = winner_of(open_fight(&scenario, (uint64_t)seed, ATTACK(1, 0), ATTACK(1, 0)));
        assert_in_range(winner, SIDE_PLAYER, SIDE_ENEMY);
        wins[winner]++;
    }
    print_message("%d to %d\n", wins[SIDE_PLAYER], wins[SIDE_ENEMY]);
    assert_in_range(wins[SIDE_PLAYER], least, seeds - least);
}

static bool line_beats_column(uint64_t seed, const void *unused) {
    (void)unused;
    const scenario_t scenario = {{50},
                                 {{{SPEARS, 90, {0, 12}}}, {{SPEARS, 90, {0, -20}, SHAPE_COLUMN}}}};
    return blue_wins_head_on(&scenario, seed);
}

TEST(a_line_beats_a_column_of_the_same_number) {
    assert_holds(line_beats_column);
}

static bool flank_wins(uint64_t seed, const void *unused) {
    (void)unused;
    const scenario_t scenario = {
        {70},
        {{{SPEARS, 80, {0, 20}, .files = 30}, {SPEARS, 40, {27, 20}}}, {{SPEARS, 120, {0, -20}}}}};
    battle_t *battle = open_fight(&scenario, seed, ATTACK(1, 0), ATTACK(1, 0));
    STEP(battle, .order = {2, ORDER_MARCH, .place = {30, 0}, .facing = {-1, 0}});
    STEP(battle, .order = {2, ORDER_ATTACK, .queue = true});
    return winner_of(battle) == SIDE_PLAYER;
}

TEST(a_third_sent_round_the_flank_wins) {
    assert_holds(flank_wins);
}

static int winner_of_charge(uint64_t seed, ty_vec2 spears_facing) {
    const scenario_t scenario = {
        {70}, {{{HORSE, 60, {0, 40}}}, {{SPEARS, 80, {0, -10}, .facing = spears_facing}}}};
    return winner_of(open_fight(&scenario, seed, ATTACK(1, 0), (battle_order_t){0}));
}

static bool spears_stop_horse(uint64_t seed, const void *unused) {
    (void)unused;
    return winner_of_charge(seed, (ty_vec2){0, 1}) == SIDE_ENEMY;
}

static bool horse_roll_up_spears(uint64_t seed, const void *unused) {
    (void)unused;
    return winner_of_charge(seed, (ty_vec2){1, 0}) == SIDE_PLAYER;
}

TEST(standing_spears_beat_horse_from_the_front_and_lose_from_the_flank) {
    assert_holds(spears_stop_horse);
    assert_holds(horse_roll_up_spears);
}

static bool horse_beat_archers(uint64_t seed, const void *unused) {
    (void)unused;
    const scenario_t scenario = {{70}, {{{HORSE, 60, {0, 45}}}, {{ARCHERS, 80, {0, -45}}}}};
    return blue_wins_head_on(&scenario, seed);
}

TEST(horse_beat_archers_in_the_open) {
    assert_holds(horse_beat_archers);
}

static int winner_of_advance_on_archers(uint64_t seed, terrain_t between) {
    const scenario_t scenario = {{60, .patches = {{between, {{-70, -10}, {70, -10}, 40}}}},
                                 {{{ARCHERS, 80, {0, 40}}}, {{SPEARS, 80, {0, -40}}}}};
    return winner_of(open_fight(&scenario, seed, (battle_order_t){0}, ATTACK(1, 0)));
}

static bool marsh_saves_archers(uint64_t seed, const void *unused) {
    (void)unused;
    return winner_of_advance_on_archers(seed, TERRAIN_MARSH) == SIDE_PLAYER &&
           winner_of_advance_on_archers(seed, TERRAIN_GRASS) == SIDE_ENEMY;
}

TEST(archers_beat_spears_in_a_marsh_and_not_on_grass) {
    assert_holds(marsh_saves_archers);
}

/// How many of 100 spears, told to march through two ranks, are behind them after a while.
static int breaking_through(uint64_t seed, regiment_shape_t shape) {
    const scenario_t scenario = {
        {60}, {{{SPEARS, 100, {0, 16}, shape, 10}}, {{SPEARS, 100, {0, 0}, .files = 50}}}};
    battle_order_t through = {1, ORDER_MARCH, .place = {0, -40}};
    battle_t *battle = open_fight(&scenario, seed, through, (battle_order_t){0});
    play_seconds(battle, 17);
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    int count = 0;
    for (int i = 0; i < units.count; i++) {
        count += units.teams[i] == SIDE_PLAYER && units.z[i] < -4;
    }
    battle_destroy(battle);
    return count;
}

static bool only_wedge_breaks_through(uint64_t seed, const void *unused) {
    (void)unused;
    return breaking_through(seed, SHAPE_WEDGE) >= 50 && breaking_through(seed, SHAPE_LINE) < 10;
}

TEST(a_wedge_breaks_through_a_thin_line_where_a_block_does_not) {
    assert_holds(only_wedge_breaks_through);
}

static int ticks_surrounded(uint64_t seed, regiment_shape_t shape) {
    const scenario_t scenario = {{50},
                                 {{{SPEARS, 80, {0, 0}, shape}},
                                  {{SPEARS, 40, {0, -22}},
                                   {SPEARS, 40, {0, 22}, .facing = {0, -1}},
                                   {SPEARS, 40, {-26, 0}, .facing = {1, 0}},
                                   {SPEARS, 40, {26, 0}, .facing = {-1, 0}}}}};
    battle_t *battle = open_fight(&scenario, seed, (battle_order_t){0}, ATTACK(15, 0));
    int ticks = 0;
    while (battle->phase == ROUND_PLAYING) {
        STEP(battle, 0);
        ticks += side_of(battle, SIDE_PLAYER)->regiments[0].fighting > 0;
    }
    battle_destroy(battle);
    return ticks;
}

static bool ring_outlasts_line(uint64_t seed, const void *unused) {
    (void)unused;
    return ticks_surrounded(seed, SHAPE_RING) > ticks_surrounded(seed, SHAPE_LINE);
}

TEST(a_ring_lasts_longer_than_a_line_when_surrounded) {
    assert_holds(ring_outlasts_line);
}

static int losses_under_volleys(uint64_t seed, regiment_shape_t shape) {
    const scenario_t scenario = {{60},
                                 {{{SPEARS, 150, {0, 25}, shape}}, {{ARCHERS, 150, {0, -25}}}}};
    battle_t *battle = open_scenario(&scenario, seed);
    play_seconds(battle, 60);
    int fallen = side_of(battle, SIDE_PLAYER)->fallen;
    battle_destroy(battle);
    return fallen;
}

static bool loose_order_halves_losses(uint64_t seed, const void *unused) {
    (void)unused;
    int close = losses_under_volleys(seed, SHAPE_LINE);
    return close >= 20 && 2 * losses_under_volleys(seed, SHAPE_LOOSE) <= close;
}

TEST(loose_order_loses_at_most_half_as_many_under_volleys) {
    assert_holds(loose_order_halves_losses);
}

static bool upwind_reaches_first_and_wins(uint64_t seed, const void *unused) {
    (void)unused;
    const scenario_t scenario = {{70, .wind = {0, -8}},
                                 {{{ARCHERS, 80, {0, 55}}}, {{ARCHERS, 80, {0, -55}}}}};
    battle_t *battle = open_fight(&scenario, seed, ATTACK(1, 0), ATTACK(1, 0));
    const regiment_t *upwind = side_of(battle, SIDE_PLAYER)->regiments;
    const regiment_t *downwind = side_of(battle, SIDE_ENEMY)->regiments;
    while (battle->phase == ROUND_PLAYING && !upwind->under_fire && !downwind->under_fire) {
        STEP(battle, 0);
    }
    bool reaches_first = !upwind->under_fire;
    return winner_of(battle) == SIDE_PLAYER && reaches_first;
}

TEST(archers_upwind_reach_first_and_win) {
    assert_holds(upwind_reaches_first_and_wins);
}

static bool arrows_hurt_friends(uint64_t seed, const void *unused) {
    (void)unused;
    // The friends stand just out of the enemy's reach, so nothing but arrows can fell them.
    const scenario_t scenario = {
        {60}, {{{ARCHERS, 150, {0, 40}}, {SPEARS, 60, {0, -8}}}, {{SPEARS, 60, {0, -14}}}}};
    battle_t *battle = open_fight(&scenario, seed, ATTACK(1, 0), (battle_order_t){0});
    play_seconds(battle, 30);
    const regiment_t *friends = &side_of(battle, SIDE_PLAYER)->regiments[1];
    bool hurts = friends->fallen > 0 && friends->fought_at == NEVER;
    battle_destroy(battle);
    return hurts;
}

TEST(arrows_that_fall_on_friends_hurt_them) {
    assert_holds(arrows_hurt_friends);
}

static bool uphill_wins(uint64_t seed, const void *unused) {
    (void)unused;
    const scenario_t scenario = {{50, .hills = {{{{-50, 40}, {50, 40}, 80}, 8}}},
                                 {{{SPEARS, 80, {0, 8}}}, {{SPEARS, 80, {0, -8}}}}};
    return blue_wins_head_on(&scenario, seed);
}

TEST(equal_spears_win_from_uphill) {
    assert_holds(uphill_wins);
}

static bool gate_is_held(uint64_t seed, const void *unused) {
    (void)unused;
    const scenario_t scenario = {
        {60, .landmarks = {{LANDMARK_WALL, {{-70, 0}, {-5, 0}, 2}},
                           {LANDMARK_WALL, {{5, 0}, {70, 0}, 2}}}},
        {{{SPEARS, 60, {0, 5.5f}, .files = 10}},
         {{SPEARS, 60, {0, -15}}, {SPEARS, 60, {0, -27}}, {SPEARS, 60, {0, -39}}}}};
    battle_t *battle = open_fight(&scenario, seed, (battle_order_t){0}, ATTACK(7, 0));
    const regiment_t *holders = side_of(battle, SIDE_PLAYER)->regiments;
    while (battle->phase == ROUND_PLAYING && holders->fighting == 0) {
        STEP(battle, 0);
    }
    play_seconds(battle, 60);
    // It has been a fight, and they have not been driven from the gate.
    bool holds =
        holders->state == REGIMENT_STEADY && holders->fallen >= 5 && holders->centre.y < 12;
    battle_destroy(battle);
    return holds;
}

TEST(one_holds_a_gate_against_three_for_a_minute) {
    assert_holds(gate_is_held);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(equal_spears_head_on_favour_neither_side),
        cmocka_unit_test(a_line_beats_a_column_of_the_same_number),
        cmocka_unit_test(a_third_sent_round_the_flank_wins),
        cmocka_unit_test(standing_spears_beat_horse_from_the_front_and_lose_from_the_flank),
        cmocka_unit_test(horse_beat_archers_in_the_open),
        cmocka_unit_test(archers_beat_spears_in_a_marsh_and_not_on_grass),
        cmocka_unit_test(a_wedge_breaks_through_a_thin_line_where_a_block_does_not),
        cmocka_unit_test(a_ring_lasts_longer_than_a_line_when_surrounded),
        cmocka_unit_test(loose_order_loses_at_most_half_as_many_under_volleys),
        cmocka_unit_test(archers_upwind_reach_first_and_win),
        cmocka_unit_test(arrows_that_fall_on_friends_hurt_them),
        cmocka_unit_test(equal_spears_win_from_uphill),
        cmocka_unit_test(one_holds_a_gate_against_three_for_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
