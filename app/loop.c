// Ticks and frames, with a window or without.
#include "app/screens/screens.h"
#include "app/session.h"
#include "art/sounds.h"

#include <math.h>

/// A headless run ends this long after its last outside input, whatever still moves.
enum {
    IDLE_LIMIT_TICKS = 3600
};
enum {
    BACKDROP_TICKS = 16 * TICKS_PER_SECOND,
    BACKDROP_LINGER_TICKS = 2 * TICKS_PER_SECOND
};

/// Once a frame's ticks have taken this long the rest are dropped, so that a huge army marches
/// slowly but the camera and panel still answer.
static const int64_t tick_budget_nanoseconds = 20000000;
/// The tune is this much quieter during play.
static const float tune_in_play = 0.45f;

static void change_backdrop(app_t *self) {
    const session_t *now = &self->now;
    bool listing = screens_top(self) == SCREEN_MODES || screens_top(self) == SCREEN_LEVELS;
    bool stale = now->play.ticks > BACKDROP_TICKS || now->ticks_over > BACKDROP_LINGER_TICKS;
    if (listing ? stale || GAMES[self->menu.game_index] != now->play.spec.kind : stale) {
        self->menu.game_index =
            listing ? self->menu.game_index : (self->menu.game_index + 1) % GAME_COUNT;
        session_backdrop(self, self->menu.game_index, &self->error);
    }
}

static bool game_runs(const app_t *self) {
    const session_t *now = &self->now;
    return now->backdrop ||
           (screens_top(self) == SCREEN_PLAY && !now->replay_paused && !session_has_halted(self));
}

void app_tick(app_t *self) {
    app_run_script(self);
    if (self->now.backdrop) {
        change_backdrop(self);
    }
    if (game_runs(self)) {
        app_step_game(self);
    }
    if (self->tournament.held && self->now.play.driven_by == DRIVER_BOT &&
        session_shows_card(self) && screens_top(self) == SCREEN_PLAY) {
        session_next_event(self, &self->error);
    }
    input_end_tick(&self->in);
    self->tick++;
    // A script's pointer must find the same widgets whatever the frame rate.
    if (!self->unseen && (self->given.script_path || self->given.headless)) {
        app_lay_out(self, self->given.headless ? TICK_SECONDS : 0);
    }
}

void app_lay_out(app_t *self, float seconds) {
    ui_begin(self->ui, &(ui_frame_t){
                           .width = self->size.width,
                           .height = self->size.height,
                           .pixel_ratio = self->size.pixel_ratio,
                           .text_size = (float)self->chosen.text_size / 100,
                           .seconds = seconds,
                           .touch = self->in.device == DEVICE_TOUCH,
                           .language = (int)app_language(self),
                       });
    name_keys(self);
    if (self->now.stage) {
        screens_show(self, seconds);
    }
    ui_end(self->ui);
    if (ui_was_pressed(self->ui)) {
        sound_play(&self->sounds, &SOUND_CLICK, 1, 0, 1);
    }
}

static bool is_stopped(const app_t *self) {
    return self->quitting || self->error.exit_code || self->tick == self->given.ticks;
}

void app_advance(app_t *self, int64_t nanoseconds) {
    const session_t *now = &self->now;
    self->clock.speed = now->play.driven_by == DRIVER_REPLAY ? REPLAY_SPEEDS[now->replay_speed]
                        : now->play.driven_by == DRIVER_PLAYER
                            ? (float)self->chosen.game_speed / 100
                            : 1;
    int ticks =
        self->given.frame_times ? 1 : ty_clock_advance(&self->clock, (double)nanoseconds / 1e9);
    int64_t deadline = system_nanoseconds() + tick_budget_nanoseconds;
    for (int i = 0; i < ticks && !is_stopped(self) &&
                    (i == 0 || self->given.headless || system_nanoseconds() < deadline);
         i++) {
        app_tick(self);
    }
    self->blend = game_runs(self) && !self->given.frame_times ? ty_clock_fraction(&self->clock) : 1;
}

static void note_frame_time(app_t *self, int64_t started) {
    renderer_finish(self->renderer);
    float *milliseconds = grow(&self->frame_times, 1, sizeof(float));
    if (milliseconds) {
        *milliseconds = (float)(system_nanoseconds() - started) / 1e6f;
    }
}

static void take_outside_input(app_t *self) {
    frame_size_t size = platform_size(self->window);
    self->size = size.width > 0 && size.height > 0 ? size : self->size;
    for (event_t event; platform_next_event(self->window, &event);) {
        if (!lockstep_take(self, &event)) {
            app_handle_event(self, &event);
        }
    }
    const char *dropped = platform_opened_file(self->window);
    problem_t error;
    if (dropped && !session_watch_file(self, dropped, &error)) {
        app_warn(self, &error);
    }
}

static void show_frame(app_t *self) {
    if (platform_context_restored(self->window) && !renderer_restore(self->renderer)) {
        failure(&self->error, "cannot draw again after the graphics were reset");
    }
    frame_size_t size = platform_size(self->window);
    self->last_drawn = 0;
    if (size.width > 0 && size.height > 0 && !platform_context_lost() && !self->error.exit_code) {
        self->last_drawn = system_nanoseconds();
        app_draw(self, app_quality(self, self->pace.quality));
    }
    platform_present(self->window);
}

static void play_sounds(app_t *self, float seconds) {
    float tune =
        (float)self->chosen.music / 100 * (screens_top(self) == SCREEN_PLAY ? tune_in_play : 1);
    sound_play(&self->sounds, &SOUND_TUNE, tune, 0, 1);
    audio_set_volume(self->speakers, (float)self->chosen.volume / 100);
    audio_play(self->speakers, &self->sounds, seconds);
    self->sounds.count = 0;
}

static bool run_frame(void *context) {
    app_t *self = context;
    int64_t started = system_nanoseconds(),
            elapsed = self->last_frame ? started - self->last_frame : 0;
    float seconds = fminf((float)elapsed / 1e9f, self->clock.longest_frame);
    self->last_frame = started;
    // A browser draws after the frame's callback, so a frame is over only when the next begins.
    if (self->last_drawn) {
        auto_quality_update(&self->pace, (float)(started - self->last_drawn) / 1e9f);
    }
    take_outside_input(self);
    if (!self->given.lockstep) {
        app_advance(self, elapsed);
    }
    app_lay_out(self, seconds);
    platform_set_typing(self->window, ui_is_typing(self->ui));
    show_frame(self);
    if (self->given.frame_times && (elapsed > 0 || is_stopped(self))) { // Start-up is not a frame.
        note_frame_time(self, started);
    }
    play_sounds(self, seconds);
    return !is_stopped(self);
}

static int finish(void *context) {
    return app_finish(context);
}

static bool headless_run_is_over(const app_t *self) {
    const match_t *play = &self->now.play;
    // What a button on the screen asks for is done in the tick after its press.
    if (self->given.ticks >= 0 || self->tick == 0 || !script_is_over(&self->events) ||
        ui_was_pressed(self->ui)) {
        return false;
    }
    if (play->driven_by == DRIVER_PLAYER || self->now.backdrop || !game_runs(self)) {
        return !play->standing.busy || !game_runs(self) || self->now.backdrop ||
               self->tick >= self->last_input_tick + IDLE_LIMIT_TICKS;
    }
    return self->tournament.held ? tournament_is_over(&self->tournament) : play->done;
}

int app_run(app_t *self) {
    if (!self->given.headless) {
        return platform_run(self->window, run_frame, finish, self);
    }
    self->unseen =
        !self->window && !self->given.script_path && self->now.play.driven_by != DRIVER_PLAYER;
    quality_t level = app_quality(self, QUALITY_HIGH);
    if (self->given.frame_times) {
        app_draw(self, level); // Start-up is not a frame: this one builds meshes and shaders.
        renderer_finish(self->renderer);
    }
    while (!is_stopped(self) && !headless_run_is_over(self)) {
        int64_t started = self->given.frame_times ? system_nanoseconds() : 0;
        app_tick(self);
        self->sounds.count = 0;
        if (self->given.frame_times) {
            app_draw(self, level);
            note_frame_time(self, started);
        }
    }
    return app_finish(self);
}
