// Scramble: several knights on one floor. TILTYARD_SEEDS sets how many rounds judge its fairness.
#include "tests/rules/pickup_play.h"

#include <math.h>

enum {
    HIT_TICKS = 18,
    BLOW_TICKS = 48
};

typedef pickup_intent_t intents_t[MAX_PLAYERS];

static pickup_t *ready_scramble(int players, uint64_t seed) {
    pickup_tuning_t tuning = pickup_default_tuning(PICKUP_SCRAMBLE);
    pickup_t *game = NULL;
    assert_ok(pickup_create(&tuning, players, seed, (ty_allocator){0}, &game));
    return game;
}

static void hold(pickup_t *game, const pickup_intent_t *intents, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        pickup_step(game, intents);
    }
}

static pickup_t *started_scramble(int players, uint64_t seed) {
    pickup_t *game = ready_scramble(players, seed);
    while (game->round.state != PICKUP_PLAYING) {
        pickup_step(game, (intents_t){[1].start = true});
    }
    return game;
}

/// Two knights either side of the one ball that is near them, at these distances from it.
static pickup_t *duel(float first, float second) {
    pickup_t *game = started_scramble(2, 1);
    pickup_wave_t *wave = &game->round.wave;
    for (int i = 0; i < wave->ball_count; i++) {
        wave->balls[i].position = (ty_vec2){0, i == 0 ? 0 : 4};
    }
    game->round.knights[0].position = (ty_vec2){-first, 0};
    game->round.knights[1].position = (ty_vec2){second, 0};
    return game;
}

TEST(a_ball_goes_to_the_first_hit_frame_however_near_the_other_knight_is) {
    pickup_t *game = duel(0.5f, 0.7f);
    pickup_step(game, (intents_t){[1].swing = true});
    pickup_step(game, (intents_t){[0].swing = true});
    hold(game, (intents_t){0}, HIT_TICKS);
    const pickup_knight_t *knights = game->round.knights;
    assert_true(knights[1].collected == 1 && knights[1].misses == 0);
    assert_true(knights[0].collected == 0 && knights[0].misses == 1);
    pickup_destroy(game);
}

TEST(of_two_hit_frames_in_one_tick_the_nearer_takes_the_ball_and_neither_misses) {
    for (int nearer = 0; nearer < 2; nearer++) {
        pickup_t *game = nearer ? duel(0.7f, 0.6f) : duel(0.6f, 0.7f);
        pickup_step(game, (intents_t){{.swing = true}, {.swing = true}});
        hold(game, (intents_t){0}, HIT_TICKS);
        const pickup_knight_t *knights = game->round.knights;
        assert_true(knights[nearer].collected == 1 && knights[!nearer].collected == 0);
        assert_int_equal(knights[0].misses + knights[1].misses, 0);
        pickup_destroy(game);
    }
}

TEST(a_blow_staggers_a_rival_who_is_then_safe_for_a_while) {
    pickup_t *game = duel(3, -2); // A metre apart, and far from the ball.
    const pickup_knight_t *knights = game->round.knights;
    pickup_step(game, (intents_t){[0].swing = true});
    hold(game, (intents_t){0}, HIT_TICKS);
    assert_int_equal(knights[1].stagger_left, BLOW_TICKS);
    assert_true(knights[0].blows == 1 && knights[0].misses == 0 && knights[0].stagger_left == 0);
    pickup_step(game, (intents_t){[1].swing = true});
    assert_int_equal(knights[1].swing_left, 0);
    hold(game, (intents_t){[0].swing = true}, 3 * BLOW_TICKS - 2);
    assert_true(knights[0].blows == 1 && knights[1].stagger_left == 0);
    hold(game, (intents_t){[0].swing = true}, 32);
    assert_int_equal(knights[0].blows, 2);
    pickup_destroy(game);
}

TEST(knights_who_run_at_each_other_or_into_one_corner_stay_apart) {
    for (int corner = 0; corner < 2; corner++) {
        pickup_t *game = started_scramble(MAX_PLAYERS, 3);
        const pickup_knight_t *knights = game->round.knights;
        for (int tick = 0; tick < 400; tick++) {
            intents_t intents = {0};
            for (int seat = 0; seat < MAX_PLAYERS; seat++) {
                ty_vec2 goal = corner ? (ty_vec2){6, 6} : knights[seat ^ 1].position;
                intents[seat].move = ty_vec2_normalize(ty_vec2_sub(goal, knights[seat].position));
            }
            pickup_step(game, intents);
            for (int pair = 0; pair < MAX_PLAYERS * MAX_PLAYERS; pair++) {
                int a = pair / MAX_PLAYERS, b = pair % MAX_PLAYERS;
                assert_true(a == b ||
                            ty_vec2_distance(knights[a].position, knights[b].position) > 0.66f);
                assert_true(knights[a].position.x <= PICKUP_HALF_FLOOR);
            }
        }
        pickup_destroy(game);
    }
}

TEST(a_round_is_a_minute_and_a_shared_lead_adds_up_to_ten_seconds) {
    static const struct {
        int first, second, seconds;
    } CASES[] = {{0, 0, 60}, {2, 1, 60}, {2, 2, 70}};
    for (int i = 0; i < TY_COUNT_OF(CASES); i++) {
        pickup_t *game = started_scramble(3, 1);
        game->round.knights[1].collected = CASES[i].first;
        game->round.knights[2].collected = CASES[i].second;
        hold(game, (intents_t){0}, 80 * TICKS_PER_SECOND);
        assert_int_equal(game->round.elapsed, CASES[i].seconds * TICKS_PER_SECOND);
        outcome_t outcome = pickup_outcome(game);
        assert_true(outcome.phase == ROUND_OVER && !outcome.scored);
        assert_near(outcome.scores[1], CASES[i].first, 0);
        pickup_destroy(game);
    }
}

TEST(the_clock_may_run_out_while_a_wave_is_falling) {
    pickup_t *game = duel(0.5f, 4);
    game->round.wave.collected = game->round.wave.ball_count - 1;
    game->round.limit = HIT_TICKS + 5;
    pickup_step(game, (intents_t){[0].swing = true});
    hold(game, (intents_t){0}, HIT_TICKS + 5);
    assert_true(pickup_is_over(game) && game->round.wave.number == 2);
    pickup_destroy(game);
}

/// Runs at the nearest rival who can be struck, and swings when he is near.
static pickup_intent_t attack(const pickup_t *game, int seat) {
    const pickup_knight_t *knights = game->round.knights;
    ty_vec2 way = {99, 0};
    for (int rival = 0; rival < game->players; rival++) {
        ty_vec2 offset = ty_vec2_sub(knights[rival].position, knights[seat].position);
        bool open = game->players == 2 || knights[rival].guard_left < HIT_TICKS;
        way = rival != seat && open && ty_vec2_length(offset) < ty_vec2_length(way) ? offset : way;
    }
    return INTENT(.move = ty_vec2_normalize(way), .swing = ty_vec2_length(way) < 1.3f);
}

/// `attacker` is the seat that only attacks, or -1. Returns the winner's seat, or -1 for a draw.
static int play_round(int players, uint64_t seed, skill_t skill, int attacker, int *blows) {
    pickup_t *game = ready_scramble(players, seed);
    pickup_bot_t bots[MAX_PLAYERS];
    for (int seat = 0; seat < players; seat++) {
        bots[seat] = pickup_bot_start(skill, seed * MAX_PLAYERS + (uint64_t)seat);
        bots[seat].seat = seat;
    }
    while (!pickup_is_over(game)) {
        intents_t intents = {0};
        for (int seat = 0; seat < players; seat++) {
            if (seat == attacker) {
                intents[seat] = attack(game, seat);
            } else {
                pickup_bot_play(&bots[seat], game, &intents[seat]);
            }
        }
        pickup_step(game, intents);
    }
    *blows += attacker < 0 ? 0 : game->round.knights[attacker].blows;
    outcome_t outcome = pickup_outcome(game);
    pickup_destroy(game);
    return sole_leader(outcome.scores, players);
}

TEST(each_of_four_equal_bots_wins_about_a_quarter_of_the_rounds) {
    int seeds = count_asked("TILTYARD_SEEDS", 200), wins[MAX_PLAYERS] = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        int winner = play_round(MAX_PLAYERS, (uint64_t)seed, SKILL_GOOD, -1, &(int){0});
        wins[winner < 0 ? 0 : winner] += winner >= 0;
    }
    print_message("wins of %d: %d, %d, %d, %d\n", seeds, wins[0], wins[1], wins[2], wins[3]);
    // Over 1,000 seeds that is 20% to 30%. Chance moves a smaller sample further.
    double allowed = 0.05 * sqrt(1000.0 / (seeds < 1000 ? seeds : 1000));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        assert_near((double)wins[seat] / seeds, 0.25, allowed);
    }
}

TEST(a_bot_that_only_attacks_loses_to_one_that_collects) {
    const int seeds = 40;
    for (int players = 2; players <= MAX_PLAYERS; players += 2) {
        int lost = 0, blows = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            int winner = play_round(players, (uint64_t)seed, SKILL_GOOD, seed % players, &blows);
            lost += winner >= 0 && winner != seed % players;
        }
        print_message("among %d it loses %d of %d, with %d blows\n", players, lost, seeds, blows);
        assert_true(blows > 10 * seeds && lost >= seeds * 9 / 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_goes_to_the_first_hit_frame_however_near_the_other_knight_is),
        cmocka_unit_test(
            of_two_hit_frames_in_one_tick_the_nearer_takes_the_ball_and_neither_misses),
        cmocka_unit_test(a_blow_staggers_a_rival_who_is_then_safe_for_a_while),
        cmocka_unit_test(knights_who_run_at_each_other_or_into_one_corner_stay_apart),
        cmocka_unit_test(a_round_is_a_minute_and_a_shared_lead_adds_up_to_ten_seconds),
        cmocka_unit_test(the_clock_may_run_out_while_a_wave_is_falling),
        cmocka_unit_test(each_of_four_equal_bots_wins_about_a_quarter_of_the_rounds),
        cmocka_unit_test(a_bot_that_only_attacks_loses_to_one_that_collects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
