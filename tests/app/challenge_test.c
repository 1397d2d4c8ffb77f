// Challenge links: the same round and ghost at the other end, a fair verdict, and clear refusals.
#include "app/challenge/code.h"
#include "tests/app/driver.h"

#include "formats/lines.h"
#include "tiltyard/random.h"

#include <math.h>

typedef struct code {
    char text[MAX_CHALLENGE_CODE + 1];
    double score;
    uint64_t hash;
} code_t;

static code_t play_and_challenge(const char *round, skill_t skill) {
    app_t *app = open_app("%s", round);
    play_as_person(app, skill);
    assert_true(is_shown(app, "challenge"));
    const replay_t *run = session_round(app->director.session);
    code_t code = {.score = run->result.score, .hash = run->hash};
    assert_int_equal(challenge_write(&(challenge_t){CHALLENGE_ROUND, *run}, code.text),
                     CHALLENGE_FITS);
    close_app(app);
    return code;
}

static app_t *accept_challenge(const char *code) {
    app_t *app = open_app("https://host.example/index.html?challenge=%s&from=chat", code);
    assert_true(is_shown(app, "rival"));
    wait_a_moment(app);
    click(app, "accept");
    wait_a_moment(app);
    return app;
}

static const char *refusal_of(const char *text) {
    challenge_t challenge = {0};
    problem_t error = {0};
    bool read = challenge_read(&challenge, text, &error);
    replay_free(&challenge.run);
    return read ? "" : error.for_player;
}

static uint64_t ghost_hash(const session_t *session) {
    assert_non_null(session->ghost_end.rules);
    return round_rules(&session->match.spec)->hash(session->ghost_end.rules);
}

TEST(the_challengers_ghost_runs_in_place_of_ones_own_best) {
    code_t slow = play_and_challenge("pickup --mode relaxed --seed 5", SKILL_GOOD);
    play_and_challenge("pickup --mode relaxed --seed 5", SKILL_PERFECT);
    app_t *app = accept_challenge(slow.text);
    tap(app, BUTTON_SPACE);
    assert_int_equal(app->director.session->match.outcome.seed, 5);
    assert_int_equal(ghost_hash(app->director.session), slow.hash);
    close_app(app);
}

TEST(the_card_says_who_won_and_offers_a_link_back) {
    static const struct {
        const char *round;
        skill_t challenger, answer;
        const char *verdict;
    } CASES[] = {
        {"pickup --mode relaxed --seed 5", SKILL_GOOD, SKILL_PERFECT, "challenge_won"},
        {"pickup --mode relaxed --seed 5", SKILL_PERFECT, SKILL_GOOD, "challenge_lost"},
        {"pickup --seed 6 --set balls=3", SKILL_PERFECT, SKILL_PERFECT, "challenge_drawn"},
        {"archery --mode fair --seed 7", SKILL_WEAK, SKILL_PERFECT, "challenge_won"},
    };
    for (int i = 0; i < TY_COUNT_OF(CASES); i++) {
        app_t *app = accept_challenge(play_and_challenge(CASES[i].round, CASES[i].challenger).text);
        play_as_person(app, CASES[i].answer);
        assert_true(is_shown(app, CASES[i].verdict));
        assert_true(is_shown(app, "challenge"));
        close_app(app);
    }
}

TEST(a_lost_round_loses_the_challenge_and_another_layout_is_no_part_of_it) {
    app_t *app = accept_challenge(play_and_challenge("pickup --seed 5", SKILL_PERFECT).text);
    tap(app, BUTTON_SPACE);
    run_ticks(app, 16 * TICKS_PER_SECOND);
    assert_true(is_shown(app, "challenge_lost") && is_shown(app, "challenge"));
    tap(app, BUTTON_SPACE);
    assert_null(app->director.session->ghost.rules);
    run_ticks(app, 16 * TICKS_PER_SECOND);
    assert_true(is_shown(app, "results"));
    assert_false(is_shown(app, "challenge_lost") || is_shown(app, "challenge"));
    close_app(app);
}

TEST(a_dailys_standings_judge_the_total) {
    code_t code;
    challenge_write(&(challenge_t){CHALLENGE_DAILY, {.spec.seed = 20260301, .result.score = 900}},
                    code.text);
    app_t *app = accept_challenge(code.text);
    assert_true(app->director.tournament.daily && app->director.tournament.seed == 20260301);
    for (int event = 0; event < EVENT_COUNT; event++) {
        play_as_person(app, SKILL_PERFECT);
        assert_false(is_shown(app, "challenge"));
        click(app, "next");
        wait_a_moment(app);
    }
    assert_true(is_shown(app, "challenge_won") && is_shown(app, "challenge"));
    close_app(app);
}

TEST(the_page_of_a_challenge_in_any_scored_mode_fits_a_small_phone) {
    for (int i = 0; i < GAME_COUNT * MAX_MODES; i++) {
        const game_t *game = GAMES[i / MAX_MODES];
        if (i % MAX_MODES >= game->mode_count || !game->modes[i % MAX_MODES].score_format) {
            continue;
        }
        challenge_t sent = {CHALLENGE_ROUND};
        round_spec_t spec = round_spec_for(game, i % MAX_MODES, 0, 3);
        replay_begin(&sent.run, &spec);
        sent.run.result = (result_t){true, 12};
        code_t code;
        challenge_write(&sent, code.text);
        app_t *app = open_app("--size 568x320 --challenge %s", code.text);
        assert_true(is_shown(app, "rival") && is_shown(app, "accept"));
        assert_null(ui_find_fault(app->frontend.ui));
        assert_true(challenge_is_round(&sent, &app->director.session->match.spec));
        close_app(app);
    }
}

/// A run whose stick turns by up to `tremor` radians on every tick, with a swing now and then.
static challenge_t restless_run(int seconds, float tremor, uint64_t seed) {
    round_spec_t spec = round_spec_for(find_game("pickup"), 1, 0, seed);
    const schema_t *schema = &round_rules(&spec)->intent;
    challenge_t challenge = {CHALLENGE_ROUND};
    replay_begin(&challenge.run, &spec);
    ty_random random = ty_random_seeded(seed);
    char *intents = calloc(2, schema->size), *before = intents, *now = intents + schema->size;
    float angle = 0;
    while (challenge.run.ticks < seconds * TICKS_PER_SECOND) {
        angle += ty_random_float(&random, -tremor, tremor);
        const struct {
            const char *name;
            float value;
        } values[] = {{"move_x", roundf(32 * sinf(angle)) / 32},
                      {"move_z", roundf(32 * cosf(angle)) / 32},
                      {"swing", ty_random_int(&random, 0, 30) == 0}};
        memcpy(before, now, schema->size);
        for (int i = 0; i < TY_COUNT_OF(values); i++) {
            ty_parameter_set(ty_parameter_find(schema->fields, values[i].name), now,
                             (double)values[i].value);
        }
        assert_true(replay_reserve_tick(&challenge.run));
        replay_add_tick(&challenge.run, (tick_data_t){{before}}, (tick_data_t){{now}});
    }
    free(intents);
    return challenge;
}

TEST(the_longest_relaxed_run_of_a_shaking_thumb_fits_and_comes_back_exactly) {
    for (uint64_t seed = 1; seed <= 20; seed++) {
        challenge_t sent = restless_run(18, 0.2f, seed), got = {0};
        code_t code;
        assert_int_equal(challenge_write(&sent, code.text), CHALLENGE_FITS);
        assert_true(challenge_read(&got, code.text, &(problem_t){0}));
        assert_int_equal(got.run.ticks, sent.run.ticks);
        assert_int_equal(got.run.changes.count, sent.run.changes.count);
        for (int i = 0; i < got.run.changes.count; i++) {
            field_change_t a = sent.run.changes.items[i], b = got.run.changes.items[i];
            assert_true(a.tick == b.tick && a.field == b.field && a.value == b.value);
        }
        replay_free(&sent.run);
        replay_free(&got.run);
    }
}

TEST(a_run_too_long_for_a_link_goes_without_its_ghost) {
    challenge_t sent = restless_run(120, 0.2f, 1), got = {0};
    sent.run.result = (result_t){true, 119.5, MEDAL_NONE};
    code_t code;
    assert_int_equal(challenge_write(&sent, code.text), CHALLENGE_LOSES_GHOST);
    assert_true(challenge_read(&got, code.text, &(problem_t){0}));
    assert_true(got.run.ticks == 0 && got.run.result.score == 119.5);
    replay_free(&sent.run);
    replay_free(&got.run);
}

TEST(every_cut_and_every_changed_character_is_refused) {
    code_t code = play_and_challenge("pickup --seed 5", SKILL_PERFECT);
    for (size_t i = 0; code.text[i]; i++) {
        code_t cut = code, altered = code;
        cut.text[i] = '\0';
        assert_non_null(strstr(refusal_of(cut.text), i < 2 ? "altered" : "cut short"));
        altered.text[i] = code.text[i] == '0' ? '<' : '0';
        assert_non_null(strstr(refusal_of(altered.text), "This challenge link"));
    }
    code.text[0] = '2';
    assert_non_null(strstr(refusal_of(code.text), "later release"));
}

TEST(a_link_opens_as_mail_and_chats_pass_it_on) {
    code_t code = play_and_challenge("pickup --seed 5", SKILL_PERFECT);
    char text[2 * MAX_CHALLENGE_CODE];
    snprintf(text, sizeof text, "Beat this! <file:///a/?challenge=%.40s\r\n %s>. Bye", code.text,
             code.text + 40);
    assert_string_equal(refusal_of(text), "");
    snprintf(text, sizeof text, "tiltyard --challenge=%s\n", code.text);
    assert_string_equal(refusal_of(text), "");
}

TEST(the_sample_links_open_with_their_scores_and_ghosts) {
    static const struct {
        const char *game;
        double score;
        bool has_ghost;
    } SAMPLES[] = {{"pickup", 5.03, true}, {"archery", 166, false}, {"pickup", 2310, false}};
    FILE *file = fopen(TEST_DATA "/challenges-1.txt", "r");
    char link[MAX_LINE_BYTES + 1];
    for (int i = 0; i < TY_COUNT_OF(SAMPLES); i++) {
        assert_true(take_line(file, link, &(problem_t){0}));
        app_t *app = accept_challenge(strchr(link, '=') + 1);
        tap(app, BUTTON_SPACE);
        const session_t *session = app->director.session;
        assert_string_equal(session->match.spec.game->name, SAMPLES[i].game);
        assert_true(fabs(session->host->challenge.run.result.score - SAMPLES[i].score) < 0.01);
        assert_int_equal(session->ghost_end.outcome.scored, SAMPLES[i].has_ghost);
        close_app(app);
    }
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_challengers_ghost_runs_in_place_of_ones_own_best),
        TEST_AT_HOME(the_card_says_who_won_and_offers_a_link_back),
        TEST_AT_HOME(a_lost_round_loses_the_challenge_and_another_layout_is_no_part_of_it),
        TEST_AT_HOME(a_dailys_standings_judge_the_total),
        TEST_AT_HOME(the_page_of_a_challenge_in_any_scored_mode_fits_a_small_phone),
        TEST_AT_HOME(the_longest_relaxed_run_of_a_shaking_thumb_fits_and_comes_back_exactly),
        TEST_AT_HOME(a_run_too_long_for_a_link_goes_without_its_ghost),
        TEST_AT_HOME(every_cut_and_every_changed_character_is_refused),
        TEST_AT_HOME(a_link_opens_as_mail_and_chats_pass_it_on),
        TEST_AT_HOME(the_sample_links_open_with_their_scores_and_ghosts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
