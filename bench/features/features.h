// The parts of the features benchmark, and how they drive the program.
#ifndef BENCH_FEATURES_FEATURES_H
#define BENCH_FEATURES_FEATURES_H

#include "bench/support/bench.h"
#include "tests/app/hands.h"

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
void require_done(bool done, const problem_t *error);

/// Runs `tiltyard` with these words, split at spaces, and returns its processor time. It must
/// succeed, and what it prints is discarded.
double command_ms(const char *format, ...) UI_PRINTF(1);

/// Opens the app, headless and at low quality, with these options.
app_t *open_app(const char *format, ...) UI_PRINTF(1);

/// Draws a frame and waits for it. The app must have been opened with --frame-times.
void draw_frame(app_t *self);

#endif
