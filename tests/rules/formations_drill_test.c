// The drill's rules, its courses, and how its medals separate skill.
#include "tests/rules/formations_play.h"

#include <stdio.h>

/// A started drill, with a course whose first hazard is of this type.
static formations_t *facing(hazard_type_t type) {
    for (uint64_t seed = 1;; seed++) {
        formations_t *game = open_drill(COURSE_COUNT - 1, seed);
        if (drill_next_hazard(&game->drill)->type == type) {
            COMMAND(game, .start = true);
            return game;
        }
        formations_destroy(game);
    }
}

/// Takes the first hazard in one stance, `error` metres off its best line. Returns the losses.
static int take_first_hazard(formations_t *game, drill_stance_t stance, float error) {
    const drill_round_t *round = &game->drill.round;
    const hazard_t *danger = drill_next_hazard(&game->drill);
    while (round->next_hazard == 0 && round->phase == ROUND_PLAYING) {
        float miss = hazard_best_x(danger, round->anchor.y) + error - round->anchor.x;
        COMMAND(game, .stance = CHOICE(stance), .steer = ty_clamp(8 * miss, -1, 1));
    }
    return DRILL_SOLDIERS - round->alive;
}

TEST(each_hazard_is_passed_by_its_own_stance_and_the_forecast_says_which_will_fail) {
    for (hazard_type_t type = NARROW_GATE; type < HAZARD_TYPE_COUNT; type++) {
        int safe_stances = 0;
        for (drill_stance_t stance = 0; stance < STANCE_COUNT; stance++) {
            formations_t *game = facing(type);
            const hazard_t *danger = drill_next_hazard(&game->drill);
            ty_vec2 slots[DRILL_SOLDIERS];
            stance_slots(stance, DRILL_SOLDIERS, slots);
            int forecast = 0;
            for (int i = 0; i < DRILL_SOLDIERS; i++) {
                forecast += hazard_forecast(danger, slots[i], 0);
            }
            int lost = take_first_hazard(game, stance, 0);
            assert_true(stance != danger->plan->answer || (lost == 0 && forecast == 0));
            assert_true(lost == 0 || forecast > 0);
            assert_int_equal(game->drill.round.lost_at[0], lost);
            safe_stances += lost == 0;
            formations_destroy(game);
        }
        assert_in_range(safe_stances, 1, 2);
    }
}

TEST(a_column_that_is_a_file_too_far_over_loses_that_file_and_closes_ranks) {
    formations_t *game = facing(NARROW_GATE);
    float toward_middle = drill_next_hazard(&game->drill)->at.x > 0 ? -1.4f : 1.4f;
    assert_int_equal(take_first_hazard(game, STANCE_COLUMN, toward_middle), 16);
    for (int tick = 0; tick < 120; tick++) {
        COMMAND(game, 0);
    }
    ty_crowd_view units = ty_crowd_units(game->drill.round.crowd);
    assert_int_equal(units.count, 32);
    for (int i = 0; i < units.count; i++) {
        assert_near(units.z[i], game->drill.round.anchor.y, 5);
    }
    formations_destroy(game);
}

TEST(taking_a_deeper_stance_sends_nobody_back_into_the_gate_behind) {
    formations_t *game = facing(PORTCULLIS);
    float gate = drill_next_hazard(&game->drill)->at.y;
    take_first_hazard(game, STANCE_BLOCK, 0);
    for (int tick = 0; tick < 120; tick++) {
        COMMAND(game, .stance = CHOICE(STANCE_COLUMN));
        assert_true(game->drill.round.rear_z < gate);
    }
    formations_destroy(game);
}

TEST(nothing_moves_until_the_start_and_only_the_stances_taught_so_far_are_taken) {
    formations_t *game = open_drill(0, 7);
    uint64_t before = formations_hash(game);
    COMMAND(game, .steer = 1, .hurry = true, .stance = CHOICE(STANCE_COLUMN));
    assert_true(formations_hash(game) == before && !formations_outcome(game).busy);
    COMMAND(game, .start = true, .stance = CHOICE(STANCE_LINE));
    assert_true(formations_outcome(game).began && formations_outcome(game).seed == 7);
    assert_int_equal(game->drill.round.stance, STANCE_BLOCK);
    for (int tick = 0; tick < 200; tick++) {
        COMMAND(game, .steer = 1);
    }
    assert_near(game->drill.round.anchor.x, STEER_LIMIT, 0);
    formations_destroy(game);
}

TEST(a_company_that_is_wiped_out_has_no_score) {
    formations_t *game = open_drill(COURSE_COUNT - 1, 1);
    COMMAND(game, .start = true);
    while (formations_outcome(game).busy) {
        COMMAND(game, .steer = -1, .stance = CHOICE(STANCE_COLUMN));
    }
    outcome_t result = formations_outcome(game);
    assert_true(game->drill.round.alive == 0 && !result.scored && result.medal == MEDAL_NONE);
    formations_destroy(game);
}

TEST(each_soldier_home_scores_100_and_hurrying_adds_to_that) {
    for (skill_t level = SKILL_WEAK; level <= SKILL_PERFECT; level += SKILL_PERFECT) {
        formations_t *game = open_drill(0, 3);
        play_out(game, level, 3);
        const drill_round_t *round = &game->drill.round;
        double speed = -(double)round->ground.finish_z / round->ticks * TICKS_PER_SECOND;
        double each = level == SKILL_WEAK ? 100 : 100 + 60 * (speed / 3 - 1);
        assert_true(round->alive > 0);
        assert_near(formations_outcome(game).score / round->alive, each, 0.51);
        double score = formations_outcome(game).score;
        COMMAND(game, .hurry = true);
        assert_near(formations_outcome(game).score, score, 0);
        formations_destroy(game);
    }
}

TEST(a_retry_or_a_new_deal_is_exactly_a_new_game_of_that_seed) {
    for (int again = 0; again < 2; again++) {
        formations_t *game = open_drill(COURSE_COUNT - 1, 9);
        play_out(game, SKILL_WEAK, 9);
        formations_intent_t begin = {.start = !again, .retry = again};
        formations_step(game, &begin);
        assert_int_equal(formations_outcome(game).seed == 9, again);
        formations_t *fresh = open_drill(COURSE_COUNT - 1, formations_outcome(game).seed);
        formations_step(fresh, &begin);
        for (int tick = 0; tick < 600; tick++) {
            formations_intent_t intent = {.stance = CHOICE(tick / 50 % STANCE_COUNT)};
            formations_step(game, &intent);
            formations_step(fresh, &intent);
        }
        assert_true(formations_hash(game) == formations_hash(fresh));
        formations_destroy(game);
        formations_destroy(fresh);
    }
}

TEST(speeds_that_leave_no_time_to_re_form_make_no_game) {
    formations_def_t def = {.mode = FORMATIONS_DRILL, .tuning = formations_default_tuning(0)};
    formations_t *game = NULL;
    def.tuning.drill.hurry_speed = 1;
    assert_fails(formations_create(&def, &game), TY_ERROR_ARGUMENT);
    def.tuning.drill.hurry_speed = def.tuning.drill.soldier_speed;
    assert_fails(formations_create(&def, &game), TY_ERROR_ARGUMENT);
}

/// Seeds go round the courses. TILTYARD_SEEDS=1600 gives each of them 200.
static int seed_count(void) {
    return count_asked("TILTYARD_SEEDS", 200);
}

static int count_medals(skill_t level, medal_t least, int *flawless) {
    int medals = 0;
    *flawless = 0;
    for (int seed = 0; seed < seed_count(); seed++) {
        formations_t *game = open_drill(seed % COURSE_COUNT, (uint64_t)seed);
        play_out(game, level, (uint64_t)seed);
        medals += formations_outcome(game).medal >= least;
        *flawless += game->drill.round.alive == DRILL_SOLDIERS;
        formations_destroy(game);
    }
    printf("skill %d: %d of %d win medal %d or better; %d lose nobody\n", level, medals,
           seed_count(), least, *flawless);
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
    formations_t *game = open_drill(0, 3);
    play_out(game, SKILL_PERFECT, 3);
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        COMMAND(game, 0);
    }
    const drill_round_t *round = &game->drill.round;
    assert_int_equal(ty_crowd_inspect(round->crowd).moving, 0);
    ty_crowd_view units = ty_crowd_units(round->crowd);
    for (int i = 0; i < units.count; i++) {
        assert_true(units.z[i] < round->ground.finish_z);
    }
    formations_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_hazard_is_passed_by_its_own_stance_and_the_forecast_says_which_will_fail),
        cmocka_unit_test(a_column_that_is_a_file_too_far_over_loses_that_file_and_closes_ranks),
        cmocka_unit_test(taking_a_deeper_stance_sends_nobody_back_into_the_gate_behind),
        cmocka_unit_test(
            nothing_moves_until_the_start_and_only_the_stances_taught_so_far_are_taken),
        cmocka_unit_test(a_company_that_is_wiped_out_has_no_score),
        cmocka_unit_test(each_soldier_home_scores_100_and_hurrying_adds_to_that),
        cmocka_unit_test(a_retry_or_a_new_deal_is_exactly_a_new_game_of_that_seed),
        cmocka_unit_test(speeds_that_leave_no_time_to_re_form_make_no_game),
        cmocka_unit_test(every_course_can_be_finished_with_no_loss_and_with_gold),
        cmocka_unit_test(
            a_weak_player_rarely_wins_bronze_a_good_one_usually_silver_and_an_expert_gold),
        cmocka_unit_test(
            after_the_finish_the_company_marches_on_until_its_last_rank_is_over_the_line_and_halts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
