// Ticks against the clock, frames, and when a run ends.
#include "app/loop.h"

#include "app/events.h"
#include "app/player_files.h"
#include "art/sounds.h"
#include "engine/audio/audio.h"
#include "engine/render/auto_quality.h"
#include "engine/ui/host.h"

#include <math.h>

/// A headless run ends this long after its script's last line, whatever still moves.
enum {
    MAX_IDLE_TICKS = 3600
};

/// Once a frame's ticks have taken this long the rest are dropped, so that a huge army marches
/// slowly but the camera and panel still answer.
static const int64_t TICK_BUDGET_NANOSECONDS = 20000000;
/// The tune's volume during play, against the menus'.
static const float TUNE_IN_PLAY = 0.45f;

/// What only a run in a window has.
typedef struct window_loop {
    app_t *app;
    ty_clock clock;
    audio_t *audio;
    auto_quality_t auto_quality;
    int64_t last_frame; ///< In nanoseconds.
    int64_t last_drawn; ///< When the last frame's drawing began; 0 if it drew nothing.
} window_loop_t;

static bool is_stopped(const app_t *app) {
    return app->director.quitting || app->director.error.exit_code ||
           app->tick == app->options.ticks;
}

void app_advance(app_t *app, ty_clock *clock, int64_t nanoseconds) {
    const options_t *options = &app->options;
    const session_t *session = app->director.session;
    bool in_play = director_session_runs(&app->director) && !session_shows_card(session);
    clock->speed = in_play ? session_speed(session) : 1;
    int ticks = options->frame_times ? 1 : ty_clock_advance(clock, (double)nanoseconds / 1e9);
    int64_t deadline = system_nanoseconds() + TICK_BUDGET_NANOSECONDS;
    for (int i = 0; i < ticks && !is_stopped(app) &&
                    (i == 0 || options->headless || system_nanoseconds() < deadline);
         i++) {
        app_tick(app);
    }
    bool between_ticks = director_session_runs(&app->director) && !options->frame_times;
    app->frontend.blend = between_ticks ? ty_clock_fraction(clock) : 1;
}

/// `automatic` is used unless the options or the settings fix the quality.
static void draw(app_t *app, quality_t automatic) {
    int quality = profile_quality(&app->profile);
    display_draw(&app->display, &app->director,
                 quality == QUALITY_AUTO ? automatic : (quality_t)quality);
}

static void note_frame_time(app_t *app, int64_t started) {
    renderer_finish(app->display.renderer);
    float milliseconds = (float)(system_nanoseconds() - started) / 1e6f;
    ARRAY_PUSH(&app->frame_times, milliseconds);
}

/// With --lockstep, Insert runs a tick and End prints the state, so that a test can play in a real
/// window however slow the machine. They travel in the same queue as all other input, so each event
/// falls on an exact tick.
static bool take_lockstep_key(app_t *app, const event_t *event) {
    button_t key = event->type == EVENT_DOWN && app->options.lockstep ? event->button : BUTTON_NONE;
    if (key == BUTTON_INSERT && !event->repeat) {
        app_tick(app);
        app_lay_out(app, TICK_SECONDS);
    } else if (key == BUTTON_END && !event->repeat) {
        app_lay_out(app, 0); // Widgets answer in this one, and the screen that they open follows.
        app_lay_out(app, 0);
        report_print(stdout, &app->director, app->tick, &app->frame_times, true);
        fflush(stdout);
    }
    return key == BUTTON_INSERT || key == BUTTON_END;
}

static void take_input(app_t *app) {
    platform_t *window = app->frontend.window;
    frontend_resize(&app->frontend, platform_size(window));
    for (event_t event; platform_next_event(window, &event);) {
        if (!take_lockstep_key(app, &event)) {
            route_event(&app->director, &event);
        }
    }
    copy_result_t copy = platform_copy_result(window);
    if (copy != COPY_NONE) {
        frontend_say(&app->frontend,
                     copy == COPY_DONE ? app->frontend.when_copied : STR_COPY_REFUSED);
    }
    const char *pasted = platform_pasted_text(window);
    problem_t error;
    if (pasted && is_challenge_link(pasted) &&
        !director_open_challenge(&app->director, pasted, &error)) {
        frontend_warn(&app->frontend, &error, STR_CANNOT_START);
    }
    const char *dropped = platform_opened_file(window);
    if (dropped) {
        open_players_file(&app->director, dropped);
    }
}

static void show_frame(window_loop_t *loop) {
    app_t *app = loop->app;
    platform_t *window = app->frontend.window;
    if (platform_context_restored(window) && !renderer_restore(app->display.renderer)) {
        failure(&app->director.error, "cannot draw again after the graphics were reset");
    }
    frame_size_t size = platform_size(window);
    loop->last_drawn = 0;
    if (size.width > 0 && size.height > 0 && !platform_context_lost() &&
        !app->director.error.exit_code) {
        loop->last_drawn = system_nanoseconds();
        draw(app, loop->auto_quality.quality);
    }
    platform_present(window);
}

static void play_sounds(app_t *app, audio_t *audio, float seconds) {
    const settings_t *settings = &app->profile.settings;
    sound_queue_t *sounds = &app->frontend.sounds;
    float tune = top_screen(&app->director.menus) == SCREEN_PLAY ? TUNE_IN_PLAY : 1;
    sound_play(sounds, &SOUND_TUNE, tune * (float)settings->music / 100, 0, 1);
    audio_set_volume(audio, (float)settings->volume / 100);
    audio_play(audio, sounds, seconds);
    sounds->count = 0;
}

static bool run_frame(void *context) {
    window_loop_t *loop = context;
    app_t *app = loop->app;
    int64_t started = system_nanoseconds();
    int64_t elapsed = loop->last_frame ? started - loop->last_frame : 0;
    float seconds = fminf((float)elapsed / 1e9f, loop->clock.longest_frame);
    loop->last_frame = started;
    // A browser draws after the frame's callback, so a frame is over only when the next begins.
    if (loop->last_drawn) {
        auto_quality_update(&loop->auto_quality, (float)(started - loop->last_drawn) / 1e9f);
    }
    take_input(app);
    if (!app->options.lockstep) {
        app_advance(app, &loop->clock, elapsed);
    }
    app_lay_out(app, seconds);
    platform_set_typing(app->frontend.window, ui_is_typing(app->frontend.ui));
    show_frame(loop);
    if (app->options.frame_times && (elapsed > 0 || is_stopped(app))) { // Start-up is not a frame.
        note_frame_time(app, started);
    }
    play_sounds(app, loop->audio, seconds);
    return !is_stopped(app);
}

/// Twice, since a press waits one layout while a field takes what was typed in it.
static void respond(void *context) {
    app_t *app = ((window_loop_t *)context)->app;
    take_input(app);
    app_lay_out(app, 0);
    app_lay_out(app, 0);
    platform_set_typing(app->frontend.window, ui_is_typing(app->frontend.ui));
}

static int finish(void *context) {
    window_loop_t *loop = context;
    audio_close(loop->audio);
    return app_finish(loop->app);
}

static bool headless_run_is_over(const app_t *app) {
    const director_t *director = &app->director;
    const session_t *session = director->session;
    // What a button on the screen asks for is done in the tick after its press.
    if (app->options.ticks >= 0 || app->tick == 0 || !script_is_over(&app->script) ||
        ui_was_pressed(app->frontend.ui)) {
        return false;
    }
    if (session->kind == SESSION_BACKDROP || !director_session_runs(director)) {
        return true;
    }
    if (session->kind == SESSION_PLAYER) {
        return !session->match.outcome.busy ||
               app->tick >= script_last_tick(&app->script) + MAX_IDLE_TICKS;
    }
    // By turns it ends on the podium, where the session no longer runs.
    return director->in_tournament
               ? !director_standings(director) && tournament_is_over(&director->tournament)
               : session->match.done;
}

static int run_headless(app_t *app) {
    app->director.host.rules_only = !app->display.platform && !app->options.script_path &&
                                    app->director.session->kind != SESSION_PLAYER;
    while (!is_stopped(app) && !headless_run_is_over(app)) {
        bool timed = app->options.frame_times && app->tick >= app->options.skip;
        if (timed && app->frame_times.count == 0) {
            draw(app, QUALITY_HIGH); // Start-up is not a frame: this one builds meshes and shaders.
            renderer_finish(app->display.renderer);
        }
        int64_t started = timed ? system_nanoseconds() : 0;
        app_tick(app);
        app_save_strip(app);
        app->frontend.sounds.count = 0;
        if (timed) {
            draw(app, QUALITY_HIGH);
            note_frame_time(app, started);
        }
    }
    return app_finish(app);
}

int app_run(app_t *app) {
    if (app->options.headless) {
        return run_headless(app);
    }
    while (app->tick < app->options.skip && !is_stopped(app)) {
        app_tick(app);
        app_lay_out(app, TICK_SECONDS);
        app->frontend.sounds.count = 0;
    }
    window_loop_t loop = {app, ty_clock_default(), audio_open(), auto_quality_default()};
    audio_preload(loop.audio, SHARED_SOUNDS);
    for (int i = 0; i < GAME_COUNT; i++) {
        audio_preload(loop.audio, GAMES[i]->sounds);
    }
    return platform_run(app->frontend.window, run_frame, respond, finish, &loop);
}
