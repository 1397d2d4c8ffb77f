// The parts of the features benchmark, and how they drive the program.
#ifndef BENCH_FEATURES_FEATURES_H
#define BENCH_FEATURES_FEATURES_H

#include "app/session.h"
#include "bench/support/bench.h"

// commands.c

void time_start(void);
void time_shapes(void);
void time_points(void);
void time_tools(void);

// parade.c

void time_sliders(void);
void time_exports(void);

// files.c

void time_replays(void);
void time_saves(void);

// driver.c

/// Milliseconds that this process has run, on all its threads.
double cpu_ms(void);
double wall_ms(void);

/// Ends the program with the problem's message unless `done`.
void require_done(bool done, const problem *why);

/// Runs `tiltyard` with these words, split at spaces, and returns its processor time. It must
/// succeed, and what it prints is discarded.
double command_ms(const char *format, ...) UI_PRINTF(1);

/// Opens the app, headless and at low quality, with these options. One may be open at a time.
app *open_app(const char *format, ...) UI_PRINTF(1);
void close_app(app *self);

void run_tick(app *self);
/// Draws a frame and waits for it. The app must have been opened with --frame-times.
void draw_frame(app *self);
/// Moves the pointer to a widget, this fraction of the way along it.
void point_at(app *self, const char *id, float along);
void send_mouse(app *self, event_type type);
/// Presses and releases a widget, then runs the tick that sees it and the tick that acts on it.
void click(app *self, const char *id);

#endif
