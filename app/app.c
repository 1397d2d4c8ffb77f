// Opening and closing the program.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/sounds.h"
#include "art/theme.h"
#include "formats/output_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void app_warn(app *self, const problem *why) {
    problem_report(why);
    ui_notify(self->screen, "%s", why->message);
}

language app_language(const app *self) {
    int wanted = self->given.language >= 0 ? self->given.language : self->chosen.language;
    return wanted == LANGUAGE_SYSTEM ? self->system_language : (language)wanted;
}

void app_save_settings(app *self) {
    preferences replaced = preferences_default();
    problem why;
    if (self->settings_changed && self->given.stores &&
        !store_sync(&SETTINGS_STORE, &replaced, &self->chosen, &why)) {
        app_warn(self, &why);
    }
    self->settings_changed = false;
}

static void read_stored_files(app *self) {
    problem why;
    if (!store_sync(&SETTINGS_STORE, &self->chosen, NULL, &why)) {
        app_warn(self, &why);
    }
    if (!store_sync(&RECORDS_STORE, &self->bests, NULL, &why)) {
        app_warn(self, &why);
    }
}

/// So that a long run is not wasted on a path that cannot be written.
static bool check_writable(const char *path, problem *why) {
    output_file probe = {0};
    bool writable = !path || output_open(&probe, path, why);
    output_discard(&probe);
    return writable;
}

/// Tuning values go into the rules now. The rest wait for the first step, but are tried here so
/// that a bad one is refused before a window opens.
static bool start_chosen_game(app *self, uint64_t seed, problem *why) {
    const options *given = &self->given;
    round_spec spec = round_spec_for(given->kind, given->mode, given->level, seed);
    self->pending_count =
        apply_tuning(&spec, given->settings, given->setting_count, self->pending, why);
    if (self->pending_count > 0) {
        spec.kind->rules.make_room(self->pending, self->pending_count, &spec.tuning);
    }
    return self->pending_count >= 0 && session_play(self, &spec, why) &&
           session_try_values(self, self->pending, self->pending_count, why);
}

static bool start(app *self, problem *why) {
    const options *given = &self->given;
    uint64_t seed = given->has_seed ? given->seed : given->headless ? 1 : system_fresh_seed();
    if (given->replay_path) {
        const game *named = given->kind, *found;
        return session_watch_file(self, given->replay_path, why) &&
               ((found = self->now.play.spec.kind) == named || !named ||
                bad_input(why, "%s is a replay of %s, not of %s", given->replay_path, found->name,
                          named->name));
    }
    return given->tournament ? session_start_tournament(self, given->daily, seed, why)
           : given->kind     ? start_chosen_game(self, seed, why)
                             : session_menu(self, why);
}

static void free_app(app *self) {
    session_close(self);
    audio_close(self->speakers);
    app_close_display(self);
    ui_destroy(self->screen);
    script_free(&self->events);
    growing_free(&self->bests);
    growing_free(&self->frame_times);
    free(self);
}

app *app_open(const options *given, ty_parallel threads, problem *why) {
    app *self = calloc(1, sizeof *self);
    ui *screen = ui_create(&THEME);
    if (!self || !screen) {
        free(self);
        ui_destroy(screen);
        failure(why, "out of memory");
        return NULL;
    }
    *self = (app){
        .given = *given,
        .threads = threads,
        .chosen = preferences_default(),
        .system_language = strncmp(system_language(), "zh", 2) == 0 ? LANGUAGE_ZH : LANGUAGE_EN,
        .pace = governor_default(),
        .size = {given->width, given->height, 1},
        .screen = screen,
        .in.bindings = given->script_path ? &DEFAULT_BINDINGS : &self->chosen.keys,
        .in.device = system_usual_device(),
        .clock = ty_clock_default(),
        .blend = 1,
    };
    if (given->stores) {
        read_stored_files(self);
    }
    app_lay_out(self, 0);
    bool draws = !given->headless || given->screenshot_path || given->frame_times;
    if ((given->script_path && !script_load(&self->events, given->script_path, why)) ||
        !start(self, why) || !app_check_script(self, why) ||
        !check_writable(given->record_path, why) || !check_writable(given->screenshot_path, why) ||
        (draws && !app_open_display(self, why))) {
        free_app(self);
        return NULL;
    }
    self->now.play.records_whole = given->record_path != NULL;
    if (given->ticks == 0 && self->pending_count > 0) {
        app_step_game(self); // The values that were set are part of how the game starts.
    }
    self->speakers = given->headless ? NULL : audio_open(&SOUNDS);
    app_lay_out(self, 0);
    return self;
}

static void describe_divergence(const replay *run, problem *why) {
    failure(why,
            "the replay plays out differently from when it was recorded; its recorded result is ");
    if (run->scored) {
        problem_append(why, "a score of %g, medal %s", run->score, MEDAL_NAMES[run->award]);
    } else {
        problem_append(why, "no score");
    }
}

int app_finish(app *self) {
    problem *why = &self->trouble;
    app_save_settings(self);
    // What a person played cannot be had again, so only bad input leaves it unsaved.
    problem unsaved;
    if (why->exit_code != EXIT_BAD_INPUT && !session_save_recording(self, &unsaved) &&
        !why->exit_code) {
        *why = unsaved;
    }
    if (!why->exit_code && self->given.screenshot_path) {
        app_save_screenshot(self, why);
    }
    if (!why->exit_code && self->given.json) {
        app_print_json(self, stdout);
        if (fflush(stdout) != 0) {
            failure(why, "cannot write to standard output: %s", strerror(errno));
        }
    }
    if (!why->exit_code && self->now.play.diverged) {
        describe_divergence(&self->now.play.source, why);
    }
    int exit_code = why->exit_code ? problem_report(why) : EXIT_SUCCESS;
    free_app(self);
    return exit_code;
}
