// Every game's tables are whole, within the app's limits, and use no name that another has taken.
#include "tests/app/driver.h"

#define REQUIRE(owner, condition)                       \
    do {                                                \
        if (!(condition)) {                             \
            fail_msg("%s needs %s", owner, #condition); \
        }                                               \
    } while (0)

static void check_rules(const char *name, const game_rules_t *rules) {
    REQUIRE(name, rules->version > 0 && rules->intent.size > 0);
    REQUIRE(name, rules->tuning.size <= MAX_TUNING_BYTES && rules->default_tuning);
    REQUIRE(name, rules->create && rules->destroy && rules->step);
    REQUIRE(name, rules->outcome && rules->hash && rules->write_json);
    REQUIRE(name, rules->bot_size > 0 && rules->start_bot && rules->play_bot);
    REQUIRE(name, !rules->write_track == !rules->follow);
}

static void check_mode(const game_mode_t *mode) {
    const char *name = mode->name;
    const game_view_t *view = mode->view;
    REQUIRE(name, mode->title && mode->summary &&
                      (mode->levels == 0 || mode->picks_level || mode->level_titles));
    REQUIRE(name, view->open && view->close && view->control && view->observe);
    REQUIRE(name, view->hud && view->draw && view->keep_clear);
    REQUIRE(name, view->results || mode->endless || !mode->score_format);
    REQUIRE(name, mode->max_players <= MAX_PLAYERS && mode->usual_players <= mode->max_players);
    REQUIRE(name, mode->max_players < 2 || (mode->seat_action && mode->rules->seat_bot));
    check_rules(name, mode->rules);
}

TEST(every_game_has_what_is_required_and_keeps_within_the_limits) {
    assert_in_range(GAME_COUNT, 1, MAX_GAMES);
    for (int i = 0; i < GAME_COUNT; i++) {
        const game_t *game = GAMES[i];
        REQUIRE(game->name, game->title && game->summary && game->emblem);
        REQUIRE(game->name, game->mode_count > 0 && game->mode_count <= MAX_MODES);
        REQUIRE(game->name, game->option_count <= MAX_GAME_OPTIONS);
        REQUIRE(game->name, find_game(game->name) == game);
        for (int mode = 0; mode < game->mode_count; mode++) {
            const game_mode_t *each = &game->modes[mode];
            REQUIRE(each->name, find_mode(game, each->name) == mode);
            REQUIRE(each->name, !each->easier || find_mode(game, each->easier) >= 0);
            check_mode(each);
        }
    }
}

// The table of bindings passes over an action whose name it has, or for which it has no room.
TEST(every_action_has_a_binding_of_its_own) {
    const bindings_t *bindings = default_bindings();
    for (int i = 0; i < GAME_COUNT; i++) {
        for (const action_t *const *action = GAMES[i]->actions; action && *action; action++) {
            int index = bindings_find(bindings, (*action)->name);
            if (index < 0 || bindings->actions[index].action != *action) {
                fail_msg("%s's action %s: its name is taken, or MAX_ACTIONS is too low",
                         GAMES[i]->name, (*action)->name);
            }
        }
    }
}

TEST(no_option_has_the_name_of_another_or_of_a_setting) {
    const char *names[MAX_GAMES * MAX_GAME_OPTIONS + 2] = {"language", "quality"};
    int count = 2;
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int option = 0; option < GAMES[i]->option_count; option++) {
            const char *name = GAMES[i]->options[option].name;
            REQUIRE(name, !ty_parameter_find(SETTING_VALUES, name));
            for (int other = 0; other < count; other++) {
                REQUIRE(name, strcmp(names[other], name) != 0);
            }
            names[count++] = name;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_what_is_required_and_keeps_within_the_limits),
        cmocka_unit_test(every_action_has_a_binding_of_its_own),
        cmocka_unit_test(no_option_has_the_name_of_another_or_of_a_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
