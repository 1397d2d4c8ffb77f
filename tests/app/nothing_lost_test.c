// Reloads, second windows, backups and earlier releases: the player loses nothing to any of them.
#include "tests/app/driver.h"

#include "app/player_files.h"
#include "app/replay/file.h"
#include "app/storage/backup.h"
#include "app/storage/ghosts.h"
#include "games/formations/game.h"
#include "games/formations/parade/rules/parade.h"

#include <glob.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *settings_text(void) {
    return read_text(home_path(FOLDER_SETTINGS, "settings.txt"));
}

static app_t *open_settings(void) {
    app_t *app = open_app("--seed 1 --size 1280x1400");
    click(app, "settings");
    wait_a_moment(app);
    return app;
}

static void step_choice(app_t *app, const char *id) {
    point_at(app, id, 0.98f);
    tap(app, BUTTON_MOUSE_LEFT);
}

TEST(a_setting_or_key_is_saved_as_it_is_changed_and_merges_with_another_windows) {
    app_t *first = open_settings(), *second = open_settings();
    step_choice(first, "text_size");
    assert_non_null(strstr(settings_text(), "text_size = 115"));
    click(second, "reduced_motion");
    click(second, "controls");
    wait_a_moment(second);
    click(second, "move_up.0");
    tap(second, BUTTON_LETTER('T'));
    click(first, "nock_by_itself");
    const char *const lines[] = {"text_size = 115", "reduced_motion = 1", "key.move_up = t ",
                                 "nock_by_itself = 1"};
    for (int i = 0; i < TY_COUNT_OF(lines); i++) {
        assert_non_null(strstr(settings_text(), lines[i]));
    }
    close_app(first);
    close_app(second);
}

TEST(a_record_is_new_only_against_what_every_window_has_stored) {
    app_t *older = open_app("pickup --seed 1"), *newer = open_app("pickup --seed 1");
    play_as_person(newer, SKILL_PERFECT);
    play_as_person(older, SKILL_EXPERT);
    assert_true(newer->director.session->new_record &&
                older->director.session->match.outcome.scored);
    assert_false(older->director.session->new_record);
    close_app(older);
    close_app(newer);
}

TEST(a_score_of_0_is_no_record) {
    app_t *app = open_app("archery --mode fair");
    tap(app, BUTTON_ENTER);
    run_ticks(app, 70 * TICKS_PER_SECOND);
    assert_true(is_shown(app, "results") && !app->director.session->new_record);
    assert_near(stored_score("archery.fair"), -1, 0);
    close_app(app);
}

TEST(good_lines_after_a_zero_byte_carry_on) {
    static const char DAMAGED[] =
        "tiltyard_records = 1\npickup.cl\0ssic = 6 gold\ntournament = 900 none\n";
    FILE *file = fopen(records_path(), "wb");
    fwrite(DAMAGED, 1, sizeof DAMAGED - 1, file);
    fclose(file);
    app_t *app = open_app("--seed 1");
    assert_int_equal(app->profile.records.count, 1);
    assert_true(is_shown(app, "notice"));
    close_app(app);
    assert_near(stored_score("tournament"), 900, 0);
    struct stat kept;
    assert_int_equal(stat(home_path(FOLDER_RECORDS, "records.txt.kept-1"), &kept), 0);
    assert_int_equal(kept.st_size, sizeof DAMAGED - 1);
}

TEST(a_settings_file_with_a_typo_stays_a_symbolic_link) {
    char target[PATH_MAX];
    snprintf(target, sizeof target, "%s", home_path(FOLDER_EXPORTS, "dotfile.txt"));
    write_text(target, "volme = 5\nmusic = 7\n");
    assert_int_equal(symlink(target, home_path(FOLDER_SETTINGS, "settings.txt")), 0);
    close_app(open_app("--seed 1"));
    struct stat link;
    assert_true(lstat(home_path(FOLDER_SETTINGS, "settings.txt"), &link) == 0 &&
                S_ISLNK(link.st_mode));
    assert_non_null(strstr(read_text(target), "\nmusic = 7\n"));
    assert_string_equal(read_text(home_path(FOLDER_SETTINGS, "settings.txt.kept-1")),
                        "volme = 5\nmusic = 7\n");
}

static bool has_ghost(uint64_t seed) {
    round_spec_t spec = round_spec_for(find_game("pickup"), 0, 0, seed);
    replay_t ghost = {0};
    bool found = ghost_load(&spec, &ghost) && ghost.spec.seed == seed;
    replay_free(&ghost);
    return found;
}

TEST(no_seeds_ghost_replaces_anothers) {
    app_t *app = open_app("--seed 1");
    for (uint64_t seed = 0; seed < 80; seed++) {
        round_spec_t spec = round_spec_for(find_game("pickup"), 0, 0, seed);
        match_t match;
        problem_t error;
        assert_true(match_open(&match, &(match_def_t){DRIVER_BOT, &spec, SKILL_PERFECT}, &error));
        match_play_out(&match);
        profile_offer_ghost(&app->profile, &match.round);
        match_close(&match);
    }
    for (uint64_t seed = 0; seed < 80; seed++) {
        assert_true(has_ghost(seed));
    }
    close_app(app);
}

TEST(the_released_programs_ghosts_move_over) {
    const char *sample = TEST_DATA "/replays/pickup-classic-1.replay";
    write_text(home_path(FOLDER_RECORDS, "ghost-pickup-05.replay"), read_text(sample));
    replay_t stored = {0};
    problem_t error;
    assert_true(replay_load(&stored, sample, &error));
    app_t *app = open_app("pickup --seed %d", (int)stored.spec.seed);
    tap(app, BUTTON_SPACE);
    assert_near(app->director.session->ghost_end.outcome.score, stored.result.score, 0);
    assert_string_equal(read_text(home_path(FOLDER_RECORDS, "ghost-pickup-05.replay")), "");
    replay_free(&stored);
    close_app(app);
}

static void press(app_t *app, const char *id) {
    wait_a_moment(app);
    click(app, id);
}

TEST(watching_a_round_leads_back_to_its_card) {
    app_t *app = open_app("tournament --seed 9");
    play_as_person(app, SKILL_PERFECT);
    const session_t *played = app->director.session;
    press(app, "watch");
    assert_int_equal(app->director.session->kind, SESSION_REPLAY);
    tap(app, BUTTON_ESCAPE);
    press(app, "results_again");
    assert_true(app->director.session == played && is_shown(app, "next"));
    press(app, "watch");
    run_ticks(app, played->match.round.ticks + TICKS_PER_SECOND);
    assert_true(app->director.session == played && is_shown(app, "next"));
    close_app(app);
}

TEST(a_tournament_can_be_resumed_from_the_menu_and_after_a_reload_until_it_is_left) {
    app_t *app = open_app("tournament --seed 9");
    play_as_person(app, SKILL_PERFECT);
    int points = app->director.tournament.events[0].points;
    press(app, "menu");
    press(app, "tournament");
    press(app, "resume1");
    assert_true(app->director.tournament.seed == 9 && app->director.tournament.finished == 1);
    play_as_person(app, SKILL_PERFECT);
    points += app->director.tournament.events[1].points;
    close_app(app);

    app = open_app("tournament");
    assert_near(tournament_record(&app->director.tournament).score, points, 0);
    play_as_person(app, SKILL_PERFECT);
    assert_near(stored_score("tournament"), points + app->director.tournament.events[2].points, 0);
    points += app->director.tournament.events[2].points;
    close_app(app);

    close_app(open_app("tournament")); // A reload on the standings keeps them too.
    app = open_app("tournament");
    assert_true(top_screen(&app->director.menus) == SCREEN_STANDINGS && is_shown(app, "challenge"));
    assert_int_equal(tournament_points(&app->director.tournament), points);
    press(app, "menu");
    press(app, "tournament");
    assert_true(app->director.in_tournament && app->director.tournament.finished == 0);
    close_app(app);
}

TEST(two_windows_keep_a_tournament_each_until_one_is_discarded) {
    app_t *first = open_app("tournament --seed 1"), *second = open_app("tournament --seed 2");
    play_as_person(first, SKILL_PERFECT);
    play_as_person(second, SKILL_PERFECT);
    press(first, "menu");
    press(first, "tournament");
    assert_true(is_shown(first, "resume2"));
    press(first, "discard1");
    press(first, "no");
    assert_int_equal(first->profile.unfinished.count, 2);
    press(first, "discard1");
    press(first, "yes");
    close_app(second);
    second = open_app("tournament");
    assert_true(second->director.tournament.seed == 1 && second->profile.unfinished.count == 1);
    close_app(first);
    close_app(second);
}

TEST(a_backup_carries_everything_to_an_empty_home_and_a_cut_one_says_so) {
    write_text(home_path(FOLDER_SETTINGS, "settings.txt"), "volume = 35\n");
    app_t *app = open_app("tournament --seed 9");
    play_as_person(app, SKILL_PERFECT);
    double score = app->director.session->match.outcome.score;
    save_players_backup(&app->frontend, &app->profile);
    close_app(app);
    glob_t found;
    assert_int_equal(glob(home_path(FOLDER_EXPORTS, "*backup.txt"), 0, NULL, &found), 0);
    char *text = strdup(read_text(found.gl_pathv[0]));
    globfree(&found);

    leave_home(NULL);
    enter_fresh_home(NULL);
    write_text(records_path(), "pickup.rush = 40 bronze\n");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", home_path(FOLDER_EXPORTS, "carried"));
    write_text(path, text);
    app = open_app("--seed 1");
    open_players_file(&app->director, path);
    close_app(app);
    app = open_app("tournament");
    assert_true(app->profile.settings.volume == 35 && app->director.tournament.finished == 1 &&
                has_ghost(9));
    assert_near(stored_score("pickup.classic"), score, 0);
    assert_near(stored_score("pickup.rush"), 40, 0);

    FILE *cut = fmemopen(text, strlen(text) - 20, "r");
    problem_t error;
    assert_false(backup_read(&app->profile, cut, "cut", &error));
    assert_int_equal(error.exit_code, EXIT_BAD_INPUT);
    fclose(cut);
    free(text);
    close_app(app);
}

TEST(the_stored_samples_of_a_backup_and_of_tournaments_open_whole) {
    for (int from_backup = 0; from_backup < 2; from_backup++) {
        write_text(home_path(FOLDER_RECORDS, "tournaments.txt"),
                   from_backup ? "" : read_text(TEST_DATA "/tournaments-1.txt"));
        app_t *app = open_app("--seed 1");
        if (from_backup) {
            open_players_file(&app->director, TEST_DATA "/backup-1.txt");
            assert_true(app->profile.settings.volume == 35 && app->profile.records.count == 6 &&
                        has_ghost(7));
        }
        const tournament_t *daily = app->profile.unfinished.items, *slow = daily + 1;
        assert_true(daily->daily && daily->seed == 20270102 && daily->finished == 2 &&
                    !daily->slowed);
        assert_true(daily->events[0].result.score == 6.25 && daily->events[1].starts == 2 &&
                    !daily->events[1].result.scored);
        assert_true(slow->slowed && slow->seed == 9 && slow->events[0].points == 1000);
        close_app(app);
    }
}

TEST(the_same_tournament_in_two_windows_goes_on_from_the_better_result) {
    app_t *first = open_app("daily"), *second = open_app("daily");
    play_as_person(first, SKILL_PERFECT);
    int points = tournament_points(&first->director.tournament);
    tap(second, BUTTON_SPACE);
    run_ticks(second, 15 * TICKS_PER_SECOND);
    assert_true(points > 0 && tournament_points(&second->director.tournament) == 0);
    press(second, "next");
    assert_int_equal(tournament_points(&second->director.tournament), points);
    press(first, "menu");
    press(first, "daily");
    assert_true(is_shown(first, "resume1") && !is_shown(first, "afresh"));
    close_app(first);
    close_app(second);
}

static parade_plan_t plan_of(app_t *app) {
    run_ticks(app, 2);
    return parade_plan(app->director.session->match.rules);
}

TEST(a_parade_outlasts_a_reload_and_changes_to_the_scene_of_a_link) {
    app_t *app = open_app("formations --size 1280x1400 --set text=Anna --set companies=2");
    wait_a_moment(app);
    click(app, "tab.3");
    click(app, "walls.1");
    wait_a_moment(app);
    parade_plan_t before = plan_of(app);
    assert_int_equal(before.field.walls, WALLS_GATE);

    app_t *other = open_app("formations --set shape=wedge");
    wait_a_moment(other);
    assert_int_equal(plan_of(other).companies[0].formation.shape, TY_SHAPE_WEDGE);
    input_tap(&other->frontend.input, &ACTION_NEXT_FORMATION);
    wait_a_moment(other);
    close_app(other);

    other = open_app("--seed 1");
    press(other, "formations");
    press(other, "parade");
    parade_plan_t after = plan_of(other);
    assert_string_equal(after.companies[0].words, "Anna");
    assert_true(after.company_count == 2 && after.field.walls == WALLS_GATE &&
                same_formation(&after.companies[0].formation, &before.companies[0].formation));
    close_app(other);
    close_app(app);
}

TEST(a_parade_that_is_left_at_once_is_kept) {
    app_t *app = open_app("formations");
    wait_a_moment(app);
    input_tap(&app->frontend.input, &ACTION_NEXT_FORMATION);
    parade_plan_t before = plan_of(app);
    close_app(app);
    app = open_app("formations");
    parade_plan_t after = plan_of(app);
    ty_formation usual = ty_formation_default();
    assert_false(same_formation(&before.companies[0].formation, &usual));
    assert_true(same_formation(&after.companies[0].formation, &before.companies[0].formation));
    close_app(app);
}

TEST(a_skirmish_keeps_its_level_and_map_and_its_arrows_stop_at_the_ends) {
    app_t *app = open_app("battle --mode skirmish");
    press(app, "soldiers.previous");
    assert_int_equal(app->director.session->match.spec.level, 0);
    press(app, "enemy.next");
    close_app(app);
    app = open_app("battle --mode skirmish");
    assert_true(app->director.session->match.spec.level == 1 && app->director.session->counts);

    FILE *file = fopen(home_path(FOLDER_EXPORTS, "open.map"), "w");
    fputs("type octile\nheight 200\nwidth 200\nmap\n", file);
    for (int cell = 0; cell < 200 * 200; cell++) {
        fputs(cell % 200 == 199 ? "@\n" : ".", file);
    }
    fclose(file);
    open_players_file(&app->director, home_path(FOLDER_EXPORTS, "open.map"));
    close_app(app);
    app = open_app("battle --mode skirmish");
    const round_spec_t *spec = &app->director.session->match.spec;
    assert_true(spec->level == 1 && spec->map.columns == 200);
    close_app(app);

    app = open_app("battle --mode skirmish --level 1");
    spec = &app->director.session->match.spec;
    assert_true(spec->level == 0 && !spec->map.cells);
    close_app(app);
}

TEST(a_backup_carries_the_set_ups_but_replaces_none) {
    app_t *app = open_app("formations --set text=Anna");
    wait_a_moment(app);
    input_tap(&app->frontend.input, &ACTION_NEXT_FORMATION);
    parade_plan_t before = plan_of(app);
    close_app(app);
    app = open_app("battle --mode skirmish");
    press(app, "enemy.next");
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    backup_write(&app->profile, file);
    fclose(file);
    close_app(app);

    for (int has_own = 0; has_own < 2; has_own++) {
        leave_home(NULL);
        enter_fresh_home(NULL);
        app = open_app("battle --mode skirmish");
        for (int i = 0; i < 2 * has_own; i++) {
            press(app, "enemy.next");
        }
        file = fmemopen(text, size, "r");
        assert_true(backup_read(&app->profile, file, "backup", &(problem_t){0}));
        fclose(file);
        close_app(app);
        app = open_app("battle --mode skirmish");
        assert_int_equal(app->director.session->match.spec.level, 1 + has_own);
        close_app(app);
        app = open_app("formations");
        parade_plan_t after = plan_of(app);
        assert_string_equal(after.companies[0].words, before.companies[0].words);
        assert_true(same_formation(&after.companies[0].formation, &before.companies[0].formation));
        close_app(app);
    }
    free(text);
}

TEST(a_battle_is_restarted_or_left_only_after_a_question) {
    app_t *app = open_app("battle");
    const director_t *director = &app->director;
    tap(app, BUTTON_ENTER);
    wait_a_moment(app);
    tap(app, BUTTON_LETTER('R'));
    press(app, "no");
    tap(app, BUTTON_ESCAPE);
    press(app, "menu");
    press(app, "no");
    assert_int_equal(director->session->match.outcome.phase, ROUND_PLAYING);
    int played = director->session->match.round.ticks;
    assert_true(played > TICKS_PER_SECOND);

    press(app, "again");
    press(app, "yes");
    assert_true(director->session->match.round.ticks < played);
    wait_a_moment(app);
    tap(app, BUTTON_ENTER);
    tap(app, BUTTON_ESCAPE);
    press(app, "menu");
    press(app, "yes");
    assert_int_equal(top_screen(&director->menus), SCREEN_MENU);
    close_app(app);
}

TEST(a_double_click_saves_one_replay) {
    app_t *app = open_app("pickup");
    tap(app, BUTTON_ESCAPE);
    press(app, "save");
    click(app, "save");
    glob_t found;
    assert_int_equal(glob(home_path(FOLDER_EXPORTS, "*.replay"), 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 1);
    globfree(&found);
    close_app(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_stored_samples_of_a_backup_and_of_tournaments_open_whole),
        TEST_AT_HOME(a_setting_or_key_is_saved_as_it_is_changed_and_merges_with_another_windows),
        TEST_AT_HOME(a_record_is_new_only_against_what_every_window_has_stored),
        TEST_AT_HOME(a_score_of_0_is_no_record),
        TEST_AT_HOME(good_lines_after_a_zero_byte_carry_on),
        TEST_AT_HOME(a_settings_file_with_a_typo_stays_a_symbolic_link),
        TEST_AT_HOME(no_seeds_ghost_replaces_anothers),
        TEST_AT_HOME(the_released_programs_ghosts_move_over),
        TEST_AT_HOME(watching_a_round_leads_back_to_its_card),
        TEST_AT_HOME(a_tournament_can_be_resumed_from_the_menu_and_after_a_reload_until_it_is_left),
        TEST_AT_HOME(two_windows_keep_a_tournament_each_until_one_is_discarded),
        TEST_AT_HOME(a_backup_carries_everything_to_an_empty_home_and_a_cut_one_says_so),
        TEST_AT_HOME(the_same_tournament_in_two_windows_goes_on_from_the_better_result),
        TEST_AT_HOME(a_parade_outlasts_a_reload_and_changes_to_the_scene_of_a_link),
        TEST_AT_HOME(a_parade_that_is_left_at_once_is_kept),
        TEST_AT_HOME(a_skirmish_keeps_its_level_and_map_and_its_arrows_stop_at_the_ends),
        TEST_AT_HOME(a_backup_carries_the_set_ups_but_replaces_none),
        TEST_AT_HOME(a_battle_is_restarted_or_left_only_after_a_question),
        TEST_AT_HOME(a_double_click_saves_one_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
