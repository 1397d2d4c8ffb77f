// Every screen, in both languages and at every kind of size: nothing is clipped, overlaps or lacks
// a glyph.
#include "tests/app/driver.h"

static const frame_size_t windows[] = {
    {1280, 720, 1},  {800, 600, 1},   {2560, 1440, 1}, {3840, 2160, 2},
    {1170, 2532, 3}, {2532, 1170, 3}, {1136, 640, 2},
};

static int faults;

/// Lays out the present moment in every window, language and text size.
static void audit(app_t *self, const char *moment) {
    const int text_sizes[] = {100, 130};
    int found = 0;
    for (int i = 0; i < 4 * TY_COUNT_OF(windows); i++) {
        self->frontend.size = windows[i / 4];
        self->profile.settings.language = i % 2 ? LANGUAGE_ZH : LANGUAGE_EN;
        self->profile.settings.text_size = text_sizes[i / 2 % 2];
        app_lay_out(self, 0);
        app_lay_out(self, 0);
        const char *fault = ui_find_fault(self->frontend.ui);
        if (fault && found++ == 0) {
            const round_spec_t *spec = &self->director.session->match.spec;
            print_error("%s %s, %s, %dx%d, text %d%%: %s\n", spec->game->name,
                        round_mode(spec)->name, moment, self->frontend.size.width,
                        self->frontend.size.height, self->profile.settings.text_size, fault);
        }
    }
    faults += found;
    self->frontend.size = windows[0];
    self->profile.settings = settings_default();
    app_lay_out(self, 0);
    app_lay_out(self, 0);
}

static void audit_screen(app_t *self, screen_id_t shown, const char *name) {
    director_open_screen(&self->director, shown);
    audit(self, name);
    director_go_back(&self->director);
}

TEST(the_menus_fit) {
    faults = 0;
    write_text(records_path(),
               "tiltyard_records = 1\npickup.classic = 6.25 gold\npickup.rush = 128 "
               "silver\narchery.classic = 47 silver\ntournament = 2875 gold\n");
    write_text(home_path(FOLDER_EXPORTS, "2027-01-02-101500-formations-parade.replay"), "");
    app_t *self = open_app("--seed 1");
    audit(self, "menu");
    audit_screen(self, SCREEN_REPLAYS, "replays");
    audit_screen(self, SCREEN_SETTINGS, "settings");
    for (int i = 0; i < GAME_COUNT; i++) {
        self->director.menus.game = self->director.menus.controls_page = i;
        audit_screen(self, SCREEN_CONTROLS, "controls");
        audit_screen(self, SCREEN_MODES, "modes");
        for (self->director.menus.mode = 0; self->director.menus.mode < GAMES[i]->mode_count;
             self->director.menus.mode++) {
            if (!GAMES[i]->modes[self->director.menus.mode].picks_level) {
                audit_screen(self, SCREEN_LEVELS, "courses");
            }
        }
    }
    close_app(self);
    assert_int_equal(faults, 0);
}

static void audit_devices(app_t *self, const char *moment) {
    for (self->frontend.input.device = DEVICE_TOUCH; self->frontend.input.device > DEVICE_KEYBOARD;
         self->frontend.input.device--) {
        audit(self, moment);
    }
    audit(self, moment);
}

static void audit_mode(const game_t *kind, const game_mode_t *mode) {
    app_t *self = open_app("%s --mode %s", kind->name, mode->name);
    audit_devices(self, "ready");
    tap(self, BUTTON_ENTER);
    tap(self, BUTTON_SPACE);
    for (int moment = 0; moment < 3; moment++) {
        run_ticks(self, 70);
        audit_devices(self, "first round");
    }
    audit_screen(self, SCREEN_PAUSE, "pause");
    start_round(self, kind, (int)(mode - kind->modes), 0, 1);
    play_as_person(self, SKILL_GOOD);
    audit_devices(self, "end of the round");

    problem_t error;
    assert_true(director_watch(
        &self->director,
        match_recording(&self->director.session->match, &self->director.session->match.round),
        &error));
    run_ticks(self, self->director.session->match.source.ticks / 2);
    audit(self, "replay");
    close_app(self);
}

TEST(every_mode_fits_from_its_first_prompt_to_its_results_and_replay) {
    faults = 0;
    for (int i = 0; i < GAME_COUNT; i++) {
        for (int mode = 0; mode < GAMES[i]->mode_count; mode++) {
            remove(records_path());
            audit_mode(GAMES[i], &GAMES[i]->modes[mode]);
        }
    }
    assert_int_equal(faults, 0);
}

TEST(a_tournament_fits) {
    faults = 0;
    app_t *self = open_app("tournament");
    for (int i = 0; i < EVENT_COUNT; i++) {
        play_as_person(self, SKILL_EXPERT);
        audit(self, "event");
        click(self, "next");
    }
    assert_int_equal(top_screen(&self->director.menus), SCREEN_STANDINGS);
    audit(self, "standings");
    close_app(self);
    assert_int_equal(faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(the_menus_fit),
        TEST_AT_HOME(every_mode_fits_from_its_first_prompt_to_its_results_and_replay),
        TEST_AT_HOME(a_tournament_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
