// Settings and records: kept whole through damage, later versions, crashes and full disks.
#include "games/pickup/game.h"
#include "tests/app/driver.h"

#include "tiltyard/random.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static bool save_record(records_t *all, const char *prefix, int number, double score) {
    record_t result = {.score = score};
    snprintf(result.name.text, sizeof result.name.text, "%s.%d", prefix, number);
    records_offer(all, result);
    problem_t error;
    return store_update(&RECORDS_STORE, all, write_as_read, NULL, &error);
}

TEST(the_stored_samples_of_version_1_open_whole) {
    write_text(home_path(FOLDER_SETTINGS, "settings.txt"), read_text(TEST_DATA "/settings-1.txt"));
    write_text(records_path(), read_text(TEST_DATA "/records-1.txt"));
    app_t *self = open_app("--seed 1");
    const settings_t *chosen = &self->profile.settings;
    assert_true(chosen->language == LANGUAGE_ZH && chosen->quality == QUALITY_MEDIUM);
    assert_true(chosen->volume == 35 && chosen->music == 0 && chosen->text_size == 115 &&
                chosen->game_speed == 75);
    assert_true(chosen->full_screen && chosen->reduced_motion &&
                chosen->options[game_index(find_game("archery"))][0] &&
                chosen->options[game_index(find_game("archery"))][1]);
    const button_t swing[SLOT_COUNT] = {BUTTON_LETTER('X'), BUTTON_NONE, BUTTON_PAD_EAST,
                                        BUTTON_NONE};
    assert_memory_equal(
        chosen->keys.actions[bindings_index(default_bindings(), &ACTION_SWING)].buttons, swing,
        sizeof swing);
    assert_int_equal(self->profile.records.count, 6);
    assert_int_equal(
        records_find(&self->profile.records, (record_name_t){"formations.drill.3"})->medal,
        MEDAL_SILVER);
    assert_near(stored_score("pickup.classic.slow"), 5.9, 0);
    close_app(self);
}

TEST(settings_as_people_type_them_read_like_clean_ones) {
    write_text(home_path(FOLDER_SETTINGS, "settings.txt"),
               "\xef\xbb\xbf# mine\r\n\r\nVolume=35 %# quiet\r\n\tLanguage = "
               "\"ZH\"\r\nfull_screen = Yes\r\nkey.swing = pad_east, X");
    settings_t chosen = settings_default();
    problem_t error;
    assert_true(store_update(&SETTINGS_STORE, &chosen, NULL, NULL, &error));
    assert_true(chosen.volume == 35 && chosen.language == LANGUAGE_ZH && chosen.full_screen);
    assert_int_equal(
        chosen.keys.actions[bindings_index(default_bindings(), &ACTION_SWING)].buttons[SLOT_KEY],
        BUTTON_LETTER('X'));
}

TEST(an_endless_settings_file_is_refused) {
    FILE *file = tmpfile();
    for (int line = 0; line <= 100000; line++) {
        fputs("volume = 1\n", file);
    }
    rewind(file);
    settings_t chosen = settings_default();
    problem_t error;
    assert_false(store_read(&SETTINGS_STORE, file, "file", &chosen, &error));
    assert_string_equal(error.message, "file:100001: more than the limit of 100000 lines");
    fclose(file);
}

TEST(a_damaged_file_is_kept_aside_and_its_good_lines_go_on) {
    const char *damaged = "tiltyard_records = 1\npickup.classic = 6.5 gold\npickup.rush = "
                          "??\ntournament = 900 none\n";
    for (int time = 1; time <= 2; time++) {
        write_text(records_path(), damaged);
        records_t all = {0};
        problem_t error;
        assert_false(store_update(&RECORDS_STORE, &all, NULL, NULL, &error));
        assert_non_null(strstr(error.message, "records.txt:3: the score must be a number"));
        assert_non_null(
            strstr(error.message, time == 1 ? "records.txt.kept-1" : "records.txt.kept-2"));
        ARRAY_FREE(&all);
    }
    assert_string_equal(read_text(home_path(FOLDER_RECORDS, "records.txt.kept-1")), damaged);
    assert_near(stored_score("pickup.classic"), 6.5, 0);
    assert_near(stored_score("tournament"), 900, 0);
}

TEST(a_file_from_a_later_version_is_kept_aside_unread) {
    const char *later = "tiltyard_settings = 2\nvolume = 5\n";
    write_text(home_path(FOLDER_SETTINGS, "settings.txt"), later);
    settings_t found = settings_default();
    problem_t error;
    assert_false(store_update(&SETTINGS_STORE, &found, write_as_read, NULL, &error));
    assert_non_null(strstr(error.message, "from a later Tiltyard"));
    assert_int_equal(found.volume, settings_default().volume);
    assert_string_equal(read_text(home_path(FOLDER_SETTINGS, "settings.txt.kept-1")), later);
}

TEST(two_copies_saving_at_once_lose_no_record) {
    const char *const copies[] = {"first", "second"};
    for (int copy = 0; copy < 2; copy++) {
        if (fork() == 0) {
            records_t mine = {0};
            bool saved = true;
            for (int i = 0; i < 40; i++) {
                saved &= save_record(&mine, copies[copy], i, i);
            }
            _exit(!saved);
        }
    }
    for (int status; wait(&status) > 0;) {
        assert_int_equal(status, 0);
    }
    records_t all = {0};
    problem_t error;
    assert_true(store_update(&RECORDS_STORE, &all, NULL, NULL, &error));
    assert_int_equal(all.count, 80);
    ARRAY_FREE(&all);
}

TEST(killing_the_game_during_a_save_200_times_loses_no_earlier_record) {
    ty_random random = ty_random_seeded(1);
    for (int round = 0; round < 200; round++) {
        int saved[2];
        assert_int_equal(pipe(saved), 0);
        pid_t child = fork();
        if (child == 0) {
            records_t mine = {0};
            if (!save_record(&mine, "round", round, 0) || write(saved[1], "", 1) != 1) {
                _exit(1);
            }
            for (int better = 1;; better++) {
                save_record(&mine, "round", round, better);
            }
        }
        // From here on the child does nothing but save, so any moment is within a save.
        char done;
        close(saved[1]);
        assert_int_equal(read(saved[0], &done, 1), 1);
        close(saved[0]);
        usleep((useconds_t)ty_random_int(&random, 0, 1500));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);

        records_t all = {0};
        problem_t error;
        assert_true(store_update(&RECORDS_STORE, &all, NULL, NULL, &error));
        assert_int_equal(all.count, round + 1);
        ARRAY_FREE(&all);
    }
}

TEST(a_full_disk_is_reported_and_leaves_the_old_file) {
    records_t all = {0};
    assert_true(save_record(&all, "early", 1, 10));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    bool saved = save_record(&all, "late", 1, 20);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_near(stored_score("early.1"), 10, 0);
    assert_near(stored_score("late.1"), -1, 0);
    ARRAY_FREE(&all);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_stored_samples_of_version_1_open_whole),
        TEST_AT_HOME(settings_as_people_type_them_read_like_clean_ones),
        TEST_AT_HOME(an_endless_settings_file_is_refused),
        TEST_AT_HOME(a_damaged_file_is_kept_aside_and_its_good_lines_go_on),
        TEST_AT_HOME(a_file_from_a_later_version_is_kept_aside_unread),
        TEST_AT_HOME(two_copies_saving_at_once_lose_no_record),
        TEST_AT_HOME(killing_the_game_during_a_save_200_times_loses_no_earlier_record),
        TEST_AT_HOME(a_full_disk_is_reported_and_leaves_the_old_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
