// The running program: everything that it holds, and the steps of its loop.
#ifndef APP_APP_H
#define APP_APP_H

#include "app/options.h"
#include "app/play/ghost.h"
#include "app/play/tournament.h"
#include "app/storage/settings.h"
#include "engine/audio/audio.h"
#include "engine/platform/platform.h"
#include "engine/render/auto_quality.h"
#include "engine/render/renderer.h"
#include "engine/ui/host.h"
#include "games/common/actions.h"
#include "tiltyard/clock.h"

typedef enum screen_id {
    SCREEN_PLAY,
    SCREEN_MENU,
    SCREEN_MODES,
    SCREEN_LEVELS,
    SCREEN_REPLAYS,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_PAUSE,
    SCREEN_STANDINGS,
    SCREEN_COUNT
} screen_id_t;

enum {
    MAX_SCREEN_DEPTH = 8,
    KEY_TEXT_BYTES = 48,
    MAX_LISTED_REPLAYS = 40,
    FILE_NAME_BYTES = 256
};

/// What the menus remember.
typedef struct menus {
    screen_id_t stack[MAX_SCREEN_DEPTH]; ///< The first is SCREEN_PLAY or SCREEN_MENU.
    int depth;
    int game_index, mode; ///< Whose modes or courses are listed.
    int controls_page;
    int rebinding;        ///< The action that waits for a button,
    binding_slot_t slot;  ///< its slot,
    float rebind_seconds; ///< and for how much longer; 0 if none waits.
    char replays[MAX_LISTED_REPLAYS][FILE_NAME_BYTES];
    int replay_count;
} menus_t;

/// The game on show, and what the app knows of its rounds.
typedef struct session {
    match_t play;
    void *stage;
    ghost_t rival;
    bool backdrop;
    bool counts;    ///< A person plays it with the mode's own tuning, so it can set records.
    bool slowed;    ///< Some of this round ran at less than full speed.
    int ticks_over; ///< Since the round or replay ended.
    bool new_record;
    int losses;       ///< In a row.
    int replay_speed; ///< Index in REPLAY_SPEEDS.
    bool replay_paused;
} session_t;

typedef struct app {
    options_t given;
    ty_parallel threads;
    script_t events;
    setting_t pending[MAX_SETTINGS]; ///< Values to set at the game's next step,
    int pending_lines[MAX_SETTINGS]; ///< and the script's line for each, or 0.
    int pending_count;
    preferences_t chosen;
    bool settings_changed;
    language_t system_language;
    records_t bests;

    platform_t *window; ///< Null in a headless run that makes no picture.
    renderer_t *renderer;
    scene_t *picture;
    auto_quality_t pace;
    frame_size_t size;
    ui_t *ui;
    audio_t *speakers;
    sound_queue_t sounds;
    input_t in;
    key_caps_t keys;

    menus_t menu;
    session_t now;
    tournament_t tournament;

    ty_clock clock;
    int64_t last_frame; ///< In nanoseconds.
    int64_t last_drawn; ///< When the last frame's drawing began; 0 if it drew nothing.
    float blend;        ///< As in game_context.
    int tick;
    int last_input_tick;
    growing_t frame_times; ///< Of float, in milliseconds.
    bool unseen; ///< A bot or replay runs with no picture or script, so only the rules need step.
    bool quitting;
    problem_t error; ///< What ends the program, if its exit code is not 0.
} app_t;

// app.c

/// Checks all input before it opens a window. Null on failure.
app_t *app_open(const options_t *given, ty_parallel threads, problem_t *error);
/// Saves and prints what the options ask for, frees the app, and returns the exit code.
int app_finish(app_t *self);
/// Shows a line in the window and on standard error, and goes on.
void app_warn(app_t *self, const problem_t *error);
void app_save_settings(app_t *self);
language_t app_language(const app_t *self);

// events.c

void app_handle_event(app_t *self, const event_t *event);
/// Applies this tick's lines of the script.
void app_run_script(app_t *self);

// sets.c

/// Refuses any `set` in the script that could not suit the game on show, at whatever tick.
bool app_check_script(app_t *self, problem_t *error);
/// Steps the game with the values that wait to be set.
void app_step_game(app_t *self);

// loop.c

/// One tick of the app. The rules step unless a menu is over them.
void app_tick(app_t *self);
/// Describes and lays out the interface.
void app_lay_out(app_t *self, float seconds);
/// Runs the ticks that `nanoseconds` of real time are worth.
void app_advance(app_t *self, int64_t nanoseconds);
/// Runs to the end, and returns what app_finish does.
int app_run(app_t *self);

// lockstep.c

/// With --lockstep, takes the keys that run a tick and print the state.
bool lockstep_take(app_t *self, const event_t *event);

// display.c

bool app_open_display(app_t *self, problem_t *error);
void app_close_display(app_t *self);
void app_draw(app_t *self, quality_t level);
/// The level that the options or the settings fix; otherwise `automatic`.
quality_t app_quality(const app_t *self, quality_t automatic);
bool app_save_screenshot(app_t *self, problem_t *error);

// report.c

void app_print_json(app_t *self, FILE *file);

#endif
