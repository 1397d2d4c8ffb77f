// The drill's rules, its courses, and how its medals separate skill.
#include "games/formations/drill/rules/bot.h"
#include "tests/support/test.h"
#include "tiltyard/math.h"

#include <stdio.h>

#define COMMAND(game, ...) drill_step(game, &(drill_intent_t){__VA_ARGS__}, NULL)

static drill_t *open_tuned(drill_tuning_t tuning, uint64_t seed) {
    void *game = NULL;
    assert_ok(drill_create(&tuning, seed, (ty_allocator){0}, &game));
    return game;
}

static drill_t *open_drill(int course_index, uint64_t seed) {
    return open_tuned(drill_default_tuning(course_index), seed);
}

static void play_out(drill_t *game, skill_t level, uint64_t seed) {
    drill_bot_t bot;
    drill_bot_start(&bot, level, seed);
    for (drill_intent_t intent = {0}; drill_bot_play(&bot, game, &intent);
         intent = (drill_intent_t){0}) {
        assert_true(game->round.ticks < 10000);
        drill_step(game, &intent, NULL);
    }
}

/// A started drill, with a course whose first hazard is of this type.
static drill_t *facing(hazard_type_t type) {
    for (uint64_t seed = 1;; seed++) {
        drill_t *game = open_drill(COURSE_COUNT - 1, seed);
        if (drill_next_hazard(game)->type == type) {
            COMMAND(game, .start = true);
            return game;
        }
        drill_destroy(game);
    }
}

/// Takes the first hazard in one stance, `error` metres off its best line. Returns the losses.
static int take_first_hazard(drill_t *game, drill_stance_t stance, float error) {
    const drill_round_t *round = &game->round;
    const hazard_t *hazard = drill_next_hazard(game);
    while (round->next_hazard == 0 && round->phase == ROUND_PLAYING) {
        float miss = hazard_best_x(hazard, round->anchor.y) + error - round->anchor.x;
        COMMAND(game, .stance = CHOICE(stance), .steer = ty_clamp(8 * miss, -1, 1));
    }
    return DRILL_SOLDIERS - round->alive;
}

TEST(each_hazard_is_passed_by_its_own_stance_and_the_forecast_says_which_will_fail) {
    for (hazard_type_t type = NARROW_GATE; type < HAZARD_TYPE_COUNT; type++) {
        int safe_stances = 0;
        for (drill_stance_t stance = 0; stance < STANCE_COUNT; stance++) {
            drill_t *game = facing(type);
            const hazard_t *hazard = drill_next_hazard(game);
            ty_vec2 slots[DRILL_SOLDIERS];
            stance_slots(stance, DRILL_SOLDIERS, slots);
            int forecast = 0;
            for (int i = 0; i < DRILL_SOLDIERS; i++) {
                forecast += hazard_forecast(hazard, slots[i], 0);
            }
            int lost = take_first_hazard(game, stance, 0);
            assert_true(stance != hazard->plan->answer || (lost == 0 && forecast == 0));
            assert_true(lost == 0 || forecast > 0);
            assert_int_equal(game->round.lost_at[0], lost);
            safe_stances += lost == 0;
            drill_destroy(game);
        }
        assert_in_range(safe_stances, 1, 2);
    }
}

TEST(every_stance_has_slots_for_any_number_of_survivors) {
    for (int i = 0; i < STANCE_COUNT * DRILL_SOLDIERS; i++) {
        ty_vec2 slots[DRILL_SOLDIERS];
        int count = 1 + i / STANCE_COUNT;
        stance_slots((drill_stance_t)(i % STANCE_COUNT), count, slots);
        for (int slot = 0; slot < count; slot++) {
            assert_true(ty_vec2_length(slots[slot]) < 8);
        }
    }
}

TEST(a_column_that_is_a_file_too_far_over_loses_that_file_and_closes_ranks) {
    drill_t *game = facing(NARROW_GATE);
    float toward_middle = drill_next_hazard(game)->at.x > 0 ? -1.4f : 1.4f;
    assert_int_equal(take_first_hazard(game, STANCE_COLUMN, toward_middle), 16);
    for (int tick = 0; tick < 120; tick++) {
        COMMAND(game, 0);
    }
    ty_crowd_view units = ty_crowd_units(game->crowd);
    assert_int_equal(units.count, 32);
    for (int i = 0; i < units.count; i++) {
        assert_near(units.z[i], game->round.anchor.y, 5);
    }
    drill_destroy(game);
}

TEST(taking_a_deeper_stance_sends_nobody_back_into_the_gate_behind) {
    drill_t *game = facing(PORTCULLIS);
    float gate = drill_next_hazard(game)->at.y;
    take_first_hazard(game, STANCE_BLOCK, 0);
    for (int tick = 0; tick < 120; tick++) {
        COMMAND(game, .stance = CHOICE(STANCE_COLUMN));
        assert_true(game->round.rear_z < gate);
    }
    drill_destroy(game);
}

TEST(nothing_moves_until_the_start_and_only_the_stances_taught_so_far_are_taken) {
    drill_t *game = open_drill(0, 7);
    uint64_t before = drill_hash(game);
    COMMAND(game, .steer = 1, .hurry = true, .stance = CHOICE(STANCE_COLUMN));
    assert_true(drill_hash(game) == before && !drill_outcome(game).busy);
    COMMAND(game, .start = true, .stance = CHOICE(STANCE_LINE));
    assert_true(drill_outcome(game).began && drill_outcome(game).seed == 7);
    assert_int_equal(game->round.stance, STANCE_BLOCK);
    for (int tick = 0; tick < 200; tick++) {
        COMMAND(game, .steer = 1);
    }
    assert_near(game->round.anchor.x, STEER_LIMIT, 0);
    drill_destroy(game);
}

TEST(a_company_that_is_wiped_out_has_no_score) {
    drill_t *game = open_drill(COURSE_COUNT - 1, 1);
    COMMAND(game, .start = true);
    while (drill_outcome(game).busy) {
        COMMAND(game, .steer = -1, .stance = CHOICE(STANCE_COLUMN));
    }
    outcome_t result = drill_outcome(game);
    assert_true(game->round.alive == 0 && !result.scored && result.medal == MEDAL_NONE);
    drill_destroy(game);
}

TEST(each_soldier_home_scores_100_and_hurrying_adds_to_that) {
    for (skill_t level = SKILL_WEAK; level <= SKILL_PERFECT; level += SKILL_PERFECT) {
        drill_t *game = open_drill(0, 3);
        play_out(game, level, 3);
        const drill_round_t *round = &game->round;
        double speed = -(double)round->course.finish_z / round->ticks * TICKS_PER_SECOND;
        double each = level == SKILL_WEAK ? 100 : 100 + 60 * (speed / 3 - 1);
        assert_true(round->alive > 0);
        assert_near(drill_outcome(game).score / round->alive, each, 0.51);
        double score = drill_outcome(game).score;
        COMMAND(game, .hurry = true);
        assert_near(drill_outcome(game).score, score, 0);
        drill_destroy(game);
    }
}

TEST(a_retry_or_a_new_deal_is_exactly_a_new_game_of_that_seed) {
    for (int again = 0; again < 2; again++) {
        drill_t *game = open_drill(COURSE_COUNT - 1, 9);
        play_out(game, SKILL_WEAK, 9);
        drill_intent_t begin = {.start = !again, .retry = again};
        drill_step(game, &begin, NULL);
        assert_int_equal(drill_outcome(game).seed == 9, again);
        drill_t *fresh = open_drill(COURSE_COUNT - 1, drill_outcome(game).seed);
        drill_step(fresh, &begin, NULL);
        for (int tick = 0; tick < 600; tick++) {
            drill_intent_t intent = {.stance = CHOICE(tick / 50 % STANCE_COUNT)};
            drill_step(game, &intent, NULL);
            drill_step(fresh, &intent, NULL);
        }
        assert_true(drill_hash(game) == drill_hash(fresh));
        drill_destroy(game);
        drill_destroy(fresh);
    }
}

TEST(speeds_that_leave_no_time_to_re_form_make_no_game) {
    drill_tuning_t tuning = drill_default_tuning(0);
    void *game = NULL;
    tuning.hurry_speed = 1;
    assert_fails(drill_create(&tuning, 1, (ty_allocator){0}, &game), TY_ERROR_ARGUMENT);
    tuning.hurry_speed = tuning.soldier_speed;
    assert_fails(drill_create(&tuning, 1, (ty_allocator){0}, &game), TY_ERROR_ARGUMENT);
}

TEST(other_soldiers_who_follow_a_track_fall_at_the_same_ticks_and_reach_its_result) {
    int differ_by_themselves = 0;
    for (int seed = 0; seed < 2 * COURSE_COUNT; seed++) {
        drill_tuning_t other = drill_default_tuning(seed % COURSE_COUNT);
        other.soldier_speed = seed < COURSE_COUNT ? 4.9f : 12;
        drill_t *game = open_drill(seed % COURSE_COUNT, (uint64_t)seed);
        drill_t *follower = open_tuned(other, (uint64_t)seed);
        drill_t *unguided = open_tuned(other, (uint64_t)seed);
        drill_bot_t bot;
        drill_bot_start(&bot, seed % 2 ? SKILL_WEAK : SKILL_EXPERT, (uint64_t)seed);
        int changes = 0;
        for (drill_intent_t intent = {0}; drill_bot_play(&bot, game, &intent);
             intent = (drill_intent_t){0}) {
            drill_step(game, &intent, NULL);
            changes += game->round.track.z != follower->round.track.z;
            drill_step(follower, &intent, &game->round.track);
            drill_step(unguided, &intent, NULL);
            assert_memory_equal(follower->round.lost_at, game->round.lost_at,
                                sizeof game->round.lost_at);
            assert_int_equal(follower->round.next_hazard, game->round.next_hazard);
            assert_int_equal(follower->round.phase, game->round.phase);
            assert_near(ty_vec2_distance(follower->round.anchor, game->round.anchor), 0, 0.02);
        }
        assert_in_range(changes, 1, game->round.ticks / TICKS_PER_SECOND + 1);
        assert_near(drill_outcome(follower).score, drill_outcome(game).score, 0);
        assert_int_equal(drill_outcome(follower).medal, drill_outcome(game).medal);
        differ_by_themselves += drill_outcome(unguided).score != drill_outcome(game).score;
        drill_destroy(game);
        drill_destroy(follower);
        drill_destroy(unguided);
    }
    assert_true(differ_by_themselves >= 4);
}

/// Seeds go round the courses. TILTYARD_SEEDS=1600 gives each of them 200.
static int seed_count(void) {
    return count_asked("TILTYARD_SEEDS", 200);
}

static int count_medals(skill_t level, medal_t min, int *flawless) {
    int medals = 0;
    *flawless = 0;
    for (int seed = 0; seed < seed_count(); seed++) {
        drill_t *game = open_drill(seed % COURSE_COUNT, (uint64_t)seed);
        play_out(game, level, (uint64_t)seed);
        medals += drill_outcome(game).medal >= min;
        *flawless += game->round.alive == DRILL_SOLDIERS;
        drill_destroy(game);
    }
    printf("skill %d: %d of %d win medal %d or better; %d lose nobody\n", level, medals,
           seed_count(), min, *flawless);
    return medals;
}

TEST(every_course_can_be_finished_with_no_loss_and_with_gold) {
    int flawless = 0;
    assert_int_equal(count_medals(SKILL_PERFECT, MEDAL_GOLD, &flawless), seed_count());
    assert_int_equal(flawless, seed_count());
}

TEST(a_weak_player_rarely_wins_bronze_a_good_one_usually_silver_and_an_expert_gold) {
    int flawless = 0;
    assert_true(count_medals(SKILL_WEAK, MEDAL_BRONZE, &flawless) <= seed_count() / 4);
    assert_true(count_medals(SKILL_GOOD, MEDAL_SILVER, &flawless) >= seed_count() * 2 / 3);
    assert_true(count_medals(SKILL_EXPERT, MEDAL_GOLD, &flawless) >= seed_count() * 2 / 3);
}

TEST(after_the_finish_the_company_marches_on_until_its_last_rank_is_over_the_line_and_halts) {
    drill_t *game = open_drill(0, 3);
    play_out(game, SKILL_PERFECT, 3);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        COMMAND(game, 0);
    }
    const drill_round_t *round = &game->round;
    assert_int_equal(ty_crowd_inspect(game->crowd).moving, 0);
    ty_crowd_view units = ty_crowd_units(game->crowd);
    for (int i = 0; i < units.count; i++) {
        assert_true(units.z[i] < round->course.finish_z);
    }
    drill_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_hazard_is_passed_by_its_own_stance_and_the_forecast_says_which_will_fail),
        cmocka_unit_test(every_stance_has_slots_for_any_number_of_survivors),
        cmocka_unit_test(a_column_that_is_a_file_too_far_over_loses_that_file_and_closes_ranks),
        cmocka_unit_test(taking_a_deeper_stance_sends_nobody_back_into_the_gate_behind),
        cmocka_unit_test(
            nothing_moves_until_the_start_and_only_the_stances_taught_so_far_are_taken),
        cmocka_unit_test(a_company_that_is_wiped_out_has_no_score),
        cmocka_unit_test(each_soldier_home_scores_100_and_hurrying_adds_to_that),
        cmocka_unit_test(a_retry_or_a_new_deal_is_exactly_a_new_game_of_that_seed),
        cmocka_unit_test(speeds_that_leave_no_time_to_re_form_make_no_game),
        cmocka_unit_test(
            other_soldiers_who_follow_a_track_fall_at_the_same_ticks_and_reach_its_result),
        cmocka_unit_test(every_course_can_be_finished_with_no_loss_and_with_gold),
        cmocka_unit_test(
            a_weak_player_rarely_wins_bronze_a_good_one_usually_silver_and_an_expert_gold),
        cmocka_unit_test(
            after_the_finish_the_company_marches_on_until_its_last_rank_is_over_the_line_and_halts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
