// Replays that other releases made: the samples, tracks, and the migration table.
#include "tests/app/driver.h"

#include "app/replay/file.h"
#include "app/replay/migrations.h"

#include <glob.h>

static glob_t samples;

static replay_t load(const char *path) {
    replay_t replay = {0};
    problem_t error;
    if (!replay_load(&replay, path, &error)) {
        fail_msg("%s", error.message);
    }
    return replay;
}

static const char *json_of(app_t *app) {
    static char text[1 << 16];
    FILE *file = fmemopen(text, sizeof text, "w");
    report_print(file, &app->director, app->tick, &app->frame_times, false);
    fclose(file);
    return text;
}

/// Plays a file to its end. True if today's rules themselves reached the recorded result.
static bool check_ends_on_its_result(const char *path, bool foreign) {
    replay_t replay = load(path);
    app_t *app = open_app("--replay %s", path);
    const match_t *match = &app->director.session->match;
    app->director.host.rules_only = true;
    run_ticks(app, replay.ticks);
    result_t result = match_result(match);
    assert_true(match->done && result.scored == replay.result.scored);
    assert_near(result.score, replay.result.score, 0);
    assert_int_equal(result.medal, replay.result.medal);
    assert_memory_equal(result.scores, replay.result.scores, sizeof result.scores);
    assert_int_equal(strstr(json_of(app), "\"earlier_release\":true") != NULL, foreign);
    bool reached = !match->diverged;
    assert_int_equal(app_finish(app), 0);
    replay_free(&replay);
    return reached;
}

TEST(every_sample_ends_on_its_recorded_result_and_every_mode_has_one) {
    bool covered[MAX_GAMES][MAX_MODES] = {{false}};
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        replay_t replay = load(samples.gl_pathv[i]);
        bool on_crowd = round_rules(&replay.spec)->runs_on_crowd;
        bool reached =
            check_ends_on_its_result(samples.gl_pathv[i], on_crowd && !replay_is_current(&replay));
        // Only a file from before there were tracks may have to fall back on its recorded result.
        assert_true(reached || (on_crowd && !replay.library));
        covered[game_index(replay.spec.game)][replay.spec.mode] = true;
        replay_free(&replay);
    }
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            assert_true(covered[i][mode]);
        }
    }
}

TEST(other_soldiers_follow_a_track_to_its_result_and_without_one_the_recorded_result_stands) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", home_path(FOLDER_EXPORTS, "drill.replay"));
    round_spec_t spec = round_spec_for(find_game("formations"), 1, 5, 3);
    match_t match;
    problem_t error;
    assert_true(match_open(&match, &(match_def_t){DRIVER_BOT, &spec, SKILL_GOOD}, &error));
    match_play_out(&match);
    assert_true(match.outcome.scored);
    setting_t slower = {"soldier_speed", "4.9"};
    assert_int_equal(round_tune(&match.round.spec, &slower, 1, &slower, &error), 0);
    for (int tracked = 1; tracked >= 0; tracked--) {
        match.round.library = (uint64_t)tracked;
        assert_true(replay_save(&match.round, path, &error));
        assert_int_equal(check_ends_on_its_result(path, true), tracked);
    }
    match_close(&match);
}

// So whoever changes a default, or adds a value, must add a row to the migration table.
TEST(a_sample_means_the_same_without_its_tuning_lines) {
    for (size_t i = 0; i < samples.gl_pathc; i++) {
        const char *path = home_path(FOLDER_EXPORTS, "bare.replay");
        FILE *whole = fopen(samples.gl_pathv[i], "r"), *bare = fopen(path, "w");
        static char line[1 << 16];
        while (fgets(line, sizeof line, whole)) {
            fputs(after_prefix(line, "tuning.") ? "" : line, bare);
        }
        fclose(whole);
        fclose(bare);
        replay_t sample = load(samples.gl_pathv[i]), stripped = load(path);
        if (round_is_retuned(&sample.spec, &stripped.spec)) {
            fail_msg("a default has changed since %s", samples.gl_pathv[i]);
        }
        replay_free(&sample);
        replay_free(&stripped);
    }
}

TEST(a_table_renames_retires_and_fills_in_values_for_the_mode_and_course_that_it_names) {
    static const migration_t TABLE[] = {
        {"formations", "drill", MIGRATION_DEFAULT, "tuning.pace", "2.5"},
        {"formations", "drill", MIGRATION_DEFAULT, "tuning.gold", "77", .level = 2},
        {"formations", "drill", MIGRATION_RENAMED, "tuning.pace", "tuning.walk"},
        {"formations", "drill", MIGRATION_RENAMED, "tuning.walk", "tuning.march_speed"},
        {"formations", "drill", MIGRATION_RETIRED, "salute"},
        {"formations", "parade", MIGRATION_RETIRED, "steer"},
        {NULL},
    };
    for (int level = 0; level < 2; level++) {
        round_spec_t spec = round_spec_for(find_game("formations"), 1, level, 1), expected = spec;
        setting_t values[] = {{"march_speed", "2.5"}, {"gold", "77"}};
        problem_t error;
        assert_int_equal(round_tune(&expected, values, 1 + level, values, &error), 0);
        assert_true(migrate_defaults(TABLE, &spec, &error));
        assert_true(round_is_custom(&spec) && !round_is_retuned(&spec, &expected));
        assert_string_equal(migrate_name(TABLE, &spec, "tuning.pace"), "tuning.march_speed");
        assert_string_equal(migrate_name(TABLE, &spec, "steer"), "steer");
        assert_null(migrate_name(TABLE, &spec, "salute"));
    }
}

TEST(a_ghost_from_before_a_retune_still_runs) {
    round_spec_t spec = round_spec_for(find_game("pickup"), 0, 0, 4);
    setting_t earlier = {"speed", "5.5"};
    problem_t error;
    match_t match;
    assert_int_equal(round_tune(&spec, &earlier, 1, &earlier, &error), 0);
    assert_true(round_is_custom(&spec));
    assert_true(match_open(&match, &(match_def_t){DRIVER_BOT, &spec, SKILL_PERFECT}, &error));
    match_play_out(&match);
    app_t *app = open_app("pickup --seed 4");
    profile_offer_ghost(&app->profile, &match.round);
    tap(app, BUTTON_SPACE);
    assert_true(app->director.session->ghost_end.outcome.scored);
    assert_near(app->director.session->ghost_end.outcome.score, match.outcome.score, 0);
    close_app(app);
    match_close(&match);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(every_sample_ends_on_its_recorded_result_and_every_mode_has_one),
        TEST_AT_HOME(
            other_soldiers_follow_a_track_to_its_result_and_without_one_the_recorded_result_stands),
        TEST_AT_HOME(a_sample_means_the_same_without_its_tuning_lines),
        TEST_AT_HOME(
            a_table_renames_retires_and_fills_in_values_for_the_mode_and_course_that_it_names),
        TEST_AT_HOME(a_ghost_from_before_a_retune_still_runs),
    };
    int failed = glob(TEST_DATA "/replays/*.replay", 0, NULL, &samples) ||
                 cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&samples);
    return failed;
}
