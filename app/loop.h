// Running the app: frame by frame in a window, or as fast as it goes without one.
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"
#include "tiltyard/clock.h"

/// Runs to the end, and returns what app_finish does.
int app_run(app_t *app);

/// Runs the ticks that `nanoseconds` of real time are worth.
void app_advance(app_t *app, ty_clock *clock, int64_t nanoseconds);

#endif
