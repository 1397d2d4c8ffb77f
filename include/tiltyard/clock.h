/// A fixed-step clock: it turns frames of any length into a whole number of equal steps.
///
/// It counts whole nanoseconds, so it never drifts, and it never reads the system's time itself.
#ifndef TILTYARD_CLOCK_H
#define TILTYARD_CLOCK_H

#include "base.h"

/// Plain data. Start from ty_clock_default and change the first three fields at any time.
typedef struct ty_clock {
    int steps_per_second; ///< 1 to 10,000. Default 60.
    float speed;          ///< Game seconds per real second, 0 (paused) to 1,000. Default 1.
    /// The most real seconds that one frame counts for, 0 to 60. The rest of a stall is dropped,
    /// so that the game does not race to catch up. Default 0.25.
    float longest_frame;
    int64_t progress; ///< Billionths of the next step that have passed.
} ty_clock;

/// A clock at the start of a step, with the defaults above.
TY_API ty_clock ty_clock_default(void);

/// Adds a frame of `seconds` of real time, to the nearest nanosecond, and returns how many steps to
/// run now. Never fails: a negative time or NaN counts as none, and a field outside its range
/// counts as the nearest end of it.
TY_API int ty_clock_advance(ty_clock *clock, double seconds);

/// How far the present is past the last step, in [0, 1). Draw this fraction of the way from the
/// state before that step to the state after it.
TY_API float ty_clock_fraction(const ty_clock *clock);

#endif
