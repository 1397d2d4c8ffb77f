// Opening and closing the program.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/sounds.h"
#include "art/theme.h"
#include "formats/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void app_warn(app_t *self, const problem_t *error) {
    problem_report(error);
    ui_notify(self->ui, "%s", error->message);
}

language_t app_language(const app_t *self) {
    int wanted = self->given.language >= 0 ? self->given.language : self->chosen.language;
    return wanted == LANGUAGE_SYSTEM ? self->system_language : (language_t)wanted;
}

void app_save_settings(app_t *self) {
    preferences_t replaced = preferences_default();
    problem_t error;
    if (self->settings_changed && self->given.stores &&
        !store_sync(&SETTINGS_STORE, &replaced, &self->chosen, &error)) {
        app_warn(self, &error);
    }
    self->settings_changed = false;
}

static void read_stored_files(app_t *self) {
    problem_t error;
    if (!store_sync(&SETTINGS_STORE, &self->chosen, NULL, &error)) {
        app_warn(self, &error);
    }
    if (!store_sync(&RECORDS_STORE, &self->bests, NULL, &error)) {
        app_warn(self, &error);
    }
}

/// So that a long run is not wasted on a path that cannot be written.
static bool check_writable(const char *path, problem_t *error) {
    output_file_t probe = {0};
    bool writable = !path || output_open(&probe, path, error);
    output_discard(&probe);
    return writable;
}

/// Tuning values go into the rules now. The rest wait for the first step, but are tried here so
/// that a bad one is refused before a window opens.
static bool start_chosen_game(app_t *self, uint64_t seed, problem_t *error) {
    const options_t *given = &self->given;
    round_spec_t spec = round_spec_for(given->kind, given->mode, given->level, seed);
    self->pending_count =
        apply_tuning(&spec, given->settings, given->setting_count, self->pending, error);
    if (self->pending_count > 0) {
        round_mode(&spec)->rules->set(NULL, self->pending, self->pending_count, &spec.tuning, NULL,
                                      error);
    }
    return self->pending_count >= 0 && session_play(self, &spec, error) &&
           session_try_values(self, self->pending, self->pending_count, error);
}

static bool start(app_t *self, problem_t *error) {
    const options_t *given = &self->given;
    uint64_t seed = given->has_seed ? given->seed : given->headless ? 1 : system_fresh_seed();
    if (given->replay_path) {
        const game_t *named = given->kind, *found;
        return session_watch_file(self, given->replay_path, error) &&
               ((found = self->now.play.spec.kind) == named || !named ||
                bad_input(error, "%s is a replay of %s, not of %s", given->replay_path, found->name,
                          named->name));
    }
    return given->tournament ? session_start_tournament(self, given->daily, seed, error)
           : given->kind     ? start_chosen_game(self, seed, error)
                             : session_menu(self, error);
}

static void free_app(app_t *self) {
    session_close(self);
    audio_close(self->speakers);
    app_close_display(self);
    ui_destroy(self->ui);
    script_free(&self->events);
    growing_free(&self->bests);
    growing_free(&self->frame_times);
    free(self);
}

app_t *app_open(const options_t *given, ty_parallel threads, problem_t *error) {
    app_t *self = calloc(1, sizeof *self);
    ui_t *ui = ui_create(&THEME);
    if (!self || !ui) {
        free(self);
        ui_destroy(ui);
        failure(error, "out of memory");
        return NULL;
    }
    *self = (app_t){
        .given = *given,
        .threads = threads,
        .chosen = preferences_default(),
        .system_language = strncmp(system_language(), "zh", 2) == 0 ? LANGUAGE_ZH : LANGUAGE_EN,
        .pace = auto_quality_default(),
        .size = {given->width, given->height, 1},
        .ui = ui,
        .in.bindings = given->script_path ? default_bindings() : &self->chosen.keys,
        .in.device = system_usual_device(),
        .clock = ty_clock_default(),
        .blend = 1,
    };
    if (given->stores) {
        read_stored_files(self);
    }
    app_lay_out(self, 0);
    bool draws = !given->headless || given->screenshot_path || given->frame_times;
    if ((given->script_path && !script_load(&self->events, given->script_path, error)) ||
        !start(self, error) || !app_check_script(self, error) ||
        !check_writable(given->record_path, error) ||
        !check_writable(given->screenshot_path, error) ||
        (draws && !app_open_display(self, error))) {
        free_app(self);
        return NULL;
    }
    self->now.play.records_whole = given->record_path != NULL;
    if (given->ticks == 0 && self->pending_count > 0) {
        app_step_game(self); // The values that were set are part of how the game starts.
    }
    self->speakers = given->headless ? NULL : audio_open();
    audio_preload(self->speakers, SHARED_SOUNDS);
    for (int i = 0; i < GAME_COUNT; i++) {
        audio_preload(self->speakers, GAMES[i]->sounds);
    }
    app_lay_out(self, 0);
    return self;
}

static void describe_divergence(const replay_t *run, problem_t *error) {
    failure(error,
            "the replay plays out differently from when it was recorded; its recorded result is ");
    if (run->scored) {
        problem_append(error, "a score of %g, medal %s", run->score, MEDAL_NAMES[run->award]);
    } else {
        problem_append(error, "no score");
    }
}

int app_finish(app_t *self) {
    problem_t *error = &self->error;
    app_save_settings(self);
    // What a person played cannot be had again, so only bad input leaves it unsaved.
    problem_t unsaved;
    if (error->exit_code != EXIT_BAD_INPUT && !session_save_recording(self, &unsaved) &&
        !error->exit_code) {
        *error = unsaved;
    }
    if (!error->exit_code && self->given.screenshot_path) {
        app_save_screenshot(self, error);
    }
    if (!error->exit_code && self->given.json) {
        app_print_json(self, stdout);
        if (fflush(stdout) != 0) {
            failure(error, "cannot write to standard output: %s", strerror(errno));
        }
    }
    if (!error->exit_code && self->now.play.diverged) {
        describe_divergence(&self->now.play.source, error);
    }
    int exit_code = error->exit_code ? problem_report(error) : EXIT_SUCCESS;
    free_app(self);
    return exit_code;
}
