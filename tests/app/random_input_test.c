// Random keys, clicks, touches and window sizes on every mode and menu. TILTYARD_TICKS sets how
// many ticks each gets.
#include "tests/app/driver.h"

#include "games/formations/parade/view.h"
#include "tiltyard/random.h"

/// A large army costs milliseconds a tick, so it is soon sent home.
enum {
    LARGE_ARMY = 2000,
    LARGE_ARMY_TICKS = 20
};

static event_t random_event(ty_random *random, frame_size_t size) {
    static const button_t usual[] = {BUTTON_MOUSE_LEFT, BUTTON_MOUSE_LEFT, BUTTON_MOUSE_RIGHT,
                                     BUTTON_TOUCH,      BUTTON_SPACE,      BUTTON_ENTER,
                                     BUTTON_DOWN,       BUTTON_RIGHT};
    static const event_type_t types[] = {EVENT_DOWN,  EVENT_DOWN,  EVENT_DOWN,    EVENT_UP,
                                         EVENT_UP,    EVENT_UP,    EVENT_POINTER, EVENT_POINTER,
                                         EVENT_STICK, EVENT_WHEEL, EVENT_TEXT};
    event_t event = {
        .type =
            ty_random_int(random, 0, 2000) ? types[ty_random_int(random, 0, 10)] : EVENT_FOCUS_LOST,
        .button = ty_random_int(random, 0, 1)
                      ? usual[ty_random_int(random, 0, 7)]
                      : (button_t)ty_random_int(random, 1, BUTTON_COUNT - 1),
        .stick = ty_random_int(random, 0, 1),
        .x = ty_random_float(random, -1, 1),
        .y = ty_random_float(random, -1, 1),
        .character = (uint32_t)(ty_random_int(random, 0, 3) ? ty_random_int(random, '+', 'Z')
                                                            : ty_random_int(random, 0, 0x10ffff)),
    };
    event.pointer = event.button == BUTTON_TOUCH ? ty_random_int(random, 1, 2) : MOUSE_POINTER;
    if (ty_random_int(random, 0, 500) == 0) {
        event = (event_t){ty_random_int(random, 0, 1) ? EVENT_PAD_ADDED : EVENT_PAD_REMOVED};
    }
    if (event.type == EVENT_POINTER) {
        event.x = (0.5f + 0.55f * event.x) * (float)size.width;
        event.y = (0.5f + 0.55f * event.y) * (float)size.height;
    }
    return event;
}

/// Whatever was done, the round so far is a replay that plays back to the same state.
static void check_round_replays(match_t *play) {
    match_t again;
    problem_t error;
    match_def_t def = {DRIVER_REPLAY, .replay = match_recording(play, &play->round)};
    assert_true(match_open(&again, &def, &error));
    match_play_out(&again);
    assert_false(again.diverged);
    match_close(&again);
}

static bool has_large_army(const match_t *play) {
    const parade_t *parade = round_mode(&play->spec)->rules == &PARADE_RULES ? play->rules : NULL;
    return parade && ty_crowd_units(parade->crowd).count > LARGE_ARMY;
}

static void shake(app_t *self, uint64_t seed, bool stays_in_game) {
    ty_random random = ty_random_seeded(seed);
    int army_ticks = 0, players = self->director.session->match.spec.players;
    for (int tick = 1, ticks = count_asked("TILTYARD_TICKS", 10000); tick <= ticks; tick++) {
        if (ty_random_int(&random, 0, 500) == 0) {
            self->frontend.size =
                (frame_size_t){ty_random_int(&random, 1, 2000), ty_random_int(&random, 1, 2000), 1};
        }
        for (int count = ty_random_int(&random, 0, 2); count > 0; count--) {
            event_t event = random_event(&random, self->frontend.size);
            route_event(&self->director, &event);
        }
        while (stays_in_game && self->director.menus.depth > 0) {
            director_go_back(&self->director);
        }
        round_spec_t spec = self->director.session->match.spec;
        run_ticks(self, 1);
        army_ticks = has_large_army(&self->director.session->match) ? army_ticks + 1 : 0;
        bool strayed = self->director.session->kind != SESSION_PLAYER;
        if ((stays_in_game && strayed) || army_ticks > LARGE_ARMY_TICKS) {
            round_spec_t next = round_spec_for(spec.game, spec.mode, spec.level, spec.seed + 1);
            next.players = stays_in_game && round_mode(&spec)->max_players > 1 ? players : 1;
            assert_true(director_play(&self->director, &next, &(problem_t){0}));
        }
        assert_int_equal(self->director.error.exit_code, 0);
        assert_false(self->director.session->match.diverged);
        assert_true(self->director.tournament.finished <= EVENT_COUNT);
        if (tick % 50000 == 0 || tick == ticks) {
            check_round_replays(&self->director.session->match);
        }
    }
    close_app(self);
}

TEST(every_mode_survives_random_input_and_replays_it) {
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            shake(open_app("%s --mode %s", GAMES[i]->name, GAMES[i]->modes[mode].name),
                  (uint64_t)mode, true);
            if (GAMES[i]->modes[mode].max_players > 1) {
                app_t *party = open_app("%s --mode %s --players 4", GAMES[i]->name,
                                        GAMES[i]->modes[mode].name);
                party->frontend.seating.seats[2] = (seat_t){SEAT_PAD, 0};
                party->frontend.seating.seats[3] = (seat_t){SEAT_CORNER, 3};
                shake(party, (uint64_t)mode, true);
            }
            remove(home_path(FOLDER_SETTINGS, "settings.txt"));
        }
    }
}

TEST(the_menus_survive_random_input_and_store_only_sound_files) {
    shake(open_app("--seed 1"), 1, false);
    shake(open_app("tournament"), 2, false);
    shake(open_app("tournament --players 3"), 3, false);
    settings_t chosen = settings_default();
    records_t bests = {0};
    problem_t error;
    assert_true(store_update(&SETTINGS_STORE, &chosen, NULL, NULL, &error));
    assert_true(store_update(&RECORDS_STORE, &bests, NULL, NULL, &error));
    ARRAY_FREE(&bests);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(every_mode_survives_random_input_and_replays_it),
        TEST_AT_HOME(the_menus_survive_random_input_and_store_only_sound_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
