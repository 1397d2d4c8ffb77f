// The fixed-step clock. Progress is nanoseconds times the rate, so a step of 1/60 s is exact.
#include "tiltyard/clock.h"

#include "tiltyard/math.h"

#include <math.h>

static const int64_t clock_billion = 1000000000;

ty_clock ty_clock_default(void) {
    return (ty_clock){.steps_per_second = 60, .speed = 1, .longest_frame = 0.25f};
}

int ty_clock_advance(ty_clock *clock, double seconds) {
    double longest = (double)ty_clamp(clock->longest_frame, 0, 60) * (double)clock_billion;
    double real = fmin(round(fmax(seconds, 0) * (double)clock_billion), longest);
    int64_t scaled = (int64_t)(real * (double)ty_clamp(clock->speed, 0, 1000));
    clock->progress += scaled * (int64_t)ty_clamp((float)clock->steps_per_second, 1, 10000);
    int steps = (int)(clock->progress / clock_billion);
    clock->progress %= clock_billion;
    return steps;
}

float ty_clock_fraction(const ty_clock *clock) {
    // Whole millionths, so that rounding to a float cannot reach 1.
    int64_t millionths = clock->progress / 1000;
    return (float)millionths / 1e6f;
}
