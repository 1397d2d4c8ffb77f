// The running program: its parts, and one tick of them. loop.h runs it against the clock.
#ifndef APP_APP_H
#define APP_APP_H

#include "app/display.h"
#include "app/options.h"
#include "app/report.h"

/// Pairs from --set and the script, for the session's next step.
typedef struct pending_pairs {
    setting_t pairs[MAX_SETTINGS];
    int lines[MAX_SETTINGS]; ///< The script's line for each, or 0.
    int count;
} pending_pairs_t;

typedef struct app {
    options_t options;
    script_t script;
    pending_pairs_t pending;
    profile_t profile;
    frontend_t frontend;
    director_t director;
    display_t display; ///< Closed in a headless run that makes no picture.
    int tick;
    frame_times_t frame_times;
} app_t;

/// Checks all input before it opens a window. Null on failure.
app_t *app_open(const options_t *options, ty_parallel threads, problem_t *error);
/// Saves and prints what the options ask for, frees the app, and returns the exit code.
int app_finish(app_t *app);

/// Applies this tick's lines of the script, and steps the session unless a menu is over it.
void app_tick(app_t *app);
/// Describes and lays out the interface, and does what the player asks for there.
void app_lay_out(app_t *app, float seconds);
/// Saves this tick's frame, if it is one of those that --strip asks for.
void app_save_strip(app_t *app);

#endif
