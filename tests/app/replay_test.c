// Recording, saving and playing back every mode, and what becomes of replays that are not sound.
#include "tests/app/driver.h"

#include "app/replay/file.h"

#include <limits.h>
#include <string.h>

/// Saves the replay as text, reads it back and plays it through the app, which draws its HUD in
/// another size and language and has other keys bound.
static void check_plays_back(const replay_t *run) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", home_path(FOLDER_EXPORTS, "run.replay"));
    problem_t error;
    assert_true(replay_save(run, path, &error));
    app_t *self = open_app("--replay %s --size 390x844 --lang zh", path);
    bindings_set(&self->profile.settings.keys, &ACTION_MOVE_UP, SLOT_KEY, BUTTON_LETTER('Q'));
    send_button(self, EVENT_DOWN, BUTTON_LETTER('Q'));
    run_ticks(self, run->ticks);
    assert_true(self->director.session->match.done);
    assert_int_equal(state_hash(self), run->hash);
    close_app(self);
}

TEST(every_modes_replay_gives_the_recorded_hash) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            round_spec_t spec = round_spec_for(GAMES[i], mode, 0, 77);
            match_t play;
            problem_t error;
            assert_true(match_open(&play, &(match_def_t){DRIVER_BOT, &spec, SKILL_GOOD}, &error));
            match_play_out(&play);
            const replay_t *run = match_recording(&play, &play.round);
            assert_true(run->changes.count > 0);
            check_plays_back(run);
            match_close(&play);
        }
    }
}

TEST(a_later_round_is_cut_from_its_session_as_a_replay) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            app_t *self = open_app("%s --mode %s", GAMES[i]->name, GAMES[i]->modes[mode].name);
            tap(self, BUTTON_ENTER);
            tap(self, BUTTON_SPACE);
            send_button(self, EVENT_DOWN, BUTTON_LETTER('A'));
            run_ticks(self, 200);
            if (self->director.session->match.spec.players > 1) {
                run_screen_command(&self->director, (screen_command_t){COMMAND_RETRY});
                run_ticks(self, 2);
            } else {
                tap(self, BUTTON_LETTER('R'));
            }
            if (GAMES[i]->modes[mode].is_long) {
                tap(self, BUTTON_LETTER('R')); // It has asked first.
            }
            run_ticks(self, 100);
            const replay_t *run = match_recording(&self->director.session->match,
                                                  &self->director.session->match.round);
            assert_in_range(run->ticks, 100, 102);
            check_plays_back(run);
            close_app(self);
        }
    }
}

TEST(a_replay_keeps_its_own_tuning) {
    app_t *self = open_app("pickup --bot --set speed=4.5 --set balls=5");
    run_ticks(self, 500);
    check_plays_back(&self->director.session->match.round);
    close_app(self);
}

#define HEAD "tiltyard_replay = 1\ngame = pickup\nmode = classic\nlevel = 1\nseed = 1\n"
#define SKIRMISH "tiltyard_replay = 2\ngame = battle\nmode = skirmish\nlevel = 1\nseed = 1\n"
#define TAIL "ticks = 100\nhash = 0123456789abcdef\n"

TEST(a_replay_that_plays_out_differently_says_so_and_shows_its_recorded_result) {
    const char *path = home_path(FOLDER_EXPORTS, "odd.replay");
    write_text(path, HEAD
               "0 start=1\nticks = 100\nscore = 6.5\nmedal = silver\nhash = 0123456789abcdef\n");
    app_t *self = open_app("--replay %s", path);
    run_ticks(self, 120);
    assert_true(is_shown(self, "results"));
    char text[512] = "";
    FILE *file = fmemopen(text, sizeof text, "w");
    report_print(file, &self->director, self->tick, &self->frame_times, false);
    fclose(file);
    assert_non_null(
        strstr(text, "\"diverged\":true,\"result\":{\"score\":6.5,\"medal\":\"silver\"}}"));
    assert_int_equal(app_finish(self), 1);
}

TEST(an_unsound_replay_is_refused_with_its_line_and_cause) {
    static const struct {
        const char *text, *message;
    } cases[] = {
        {"", "run: the replay is cut short"},
        {"x,z\n1,2\n", "run:1: not a replay"},
        {"tiltyard_replay = 3\n", "run:1: it is from a later Tiltyard"},
        {"tiltyard_replay = 1\ngame = chess\n", "run:2: game must be battle"},
        {"tiltyard_replay = 1\nseed = 1\n", "run:2: expected 'game'"},
        {HEAD "0 start=1\n", "run: the replay is cut short"},
        {HEAD "tuning.balls = 0\n" TAIL, "run:6: balls must be a whole number"},
        {HEAD "tuning.wings = 2\n" TAIL, "run:6: pickup has no tuning value called 'wings'"},
        {HEAD "0 fly=1\n" TAIL, "run:6: pickup has no input called 'fly'"},
        {HEAD "5 start=1\n4 start=0\n" TAIL, "run:7: the tick must be a whole number from 5"},
        {HEAD "100 start=1\n" TAIL, "run:7: ticks must be a whole number from 101"},
        {HEAD "map = 3x255\n" TAIL, "run:6: expected 'ticks', not 'map'"},
        {SKIRMISH "map = 3x256\n", "run:6: a row of the map must be"},
        {SKIRMISH "map = 4000x0 97x255\n", "run:6: a row of the map must be"},
        {SKIRMISH "map = 3x255\nmap = 2x0\n", "run:7: the row has 2 cells"},
        {HEAD "ticks = 1000000000\n", "run:6: ticks must be a whole number from 0 to 1296000"},
        {HEAD "ticks = 1\nhash = 12\n", "run:7: hash must be 16"},
        {HEAD TAIL "ticks = 1\n", "run:8: expected nothing after the hash"},
    };
    for (int i = 0; i < TY_COUNT_OF(cases); i++) {
        FILE *file = tmpfile();
        fputs(cases[i].text, file);
        rewind(file);
        replay_t run = {0};
        problem_t error;
        assert_false(replay_read(&run, file, "run", &error));
        assert_int_equal(error.exit_code, EXIT_BAD_INPUT);
        error.message[strlen(cases[i].message)] = '\0';
        assert_string_equal(error.message, cases[i].message);
        replay_free(&run);
        fclose(file);
    }
}

TEST(a_replay_that_ends_in_mid_round_makes_up_no_result) {
    app_t *self = open_app("archery --mode fair --bot");
    run_ticks(self, 300);
    const replay_t *run =
        match_recording(&self->director.session->match, &self->director.session->match.round);
    uint64_t recorded = run->hash;
    problem_t error;
    assert_true(director_watch(&self->director, run, &error));
    self->director.host.plays_past_end = false;
    run_ticks(self, 70 * TICKS_PER_SECOND);
    assert_true(is_shown(self, "results") && !self->director.session->match.outcome.scored);
    assert_int_equal(state_hash(self), recorded);
    close_app(self);
}

TEST(the_slowed_mark_follows_how_the_run_was_played_and_not_the_present_setting) {
    for (int slowed = 0; slowed <= 1; slowed++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s", home_path(FOLDER_EXPORTS, "run.replay"));
        app_t *self = open_app("pickup --record %s", path);
        self->profile.settings.game_speed = slowed ? 50 : 100;
        tap(self, BUTTON_SPACE);
        self->profile.settings.game_speed = slowed ? 100 : 50;
        close_app(self);

        self = open_app("--replay %s", path);
        self->profile.settings.game_speed = slowed ? 100 : 50;
        run_ticks(self, 2);
        assert_int_equal(self->director.session->match.source.slowed, slowed);
        assert_int_equal(self->director.session->slowed, slowed);
        close_app(self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(every_modes_replay_gives_the_recorded_hash),
        TEST_AT_HOME(a_later_round_is_cut_from_its_session_as_a_replay),
        TEST_AT_HOME(a_replay_keeps_its_own_tuning),
        TEST_AT_HOME(a_replay_that_plays_out_differently_says_so_and_shows_its_recorded_result),
        TEST_AT_HOME(an_unsound_replay_is_refused_with_its_line_and_cause),
        TEST_AT_HOME(a_replay_that_ends_in_mid_round_makes_up_no_result),
        TEST_AT_HOME(the_slowed_mark_follows_how_the_run_was_played_and_not_the_present_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
