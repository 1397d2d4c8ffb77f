// A unit's priority: its right of way over its neighbours, and its standing in a narrow passage.
//
// It is one number, since neighbours read it in the innermost loop. Its ranges are:
//
//   -2                     Enemies are driving it back (contact.h). Only neighbours see this.
//   -1 to 0                It yields to a claim (narrows.h). The more time is left, the higher.
//   0 to 1                 It walks straight to its slot. The farther that is, the higher.
//   1 to 5                 It heads for a corner. The nearer that is, the higher.
//   over PRIORITY_CLAIM    It has a claim to a narrow passage, of the amount over.
#ifndef TILTYARD_ARMY_CROWD_PRIORITY_H
#define TILTYARD_ARMY_CROWD_PRIORITY_H

#include "army/crowd/tuning.h"
#include "base/wide2.h"

static inline wide priority_of_losing_ground(void) {
    return wide_all(-2);
}

static inline wide_int priority_is_losing_ground(wide priority) {
    return wide_below(priority, -1);
}

static inline wide priority_of_yielding(wide time_left) {
    return time_left * (1 / (NARROWS_YIELD + 1)) - 1.0f;
}

/// Whether it yields or is losing ground.
static inline wide_int priority_is_retreating(wide priority) {
    return wide_below(priority, 0);
}

/// The inverse of priority_of_yielding, and zero or less for any other priority.
static inline wide priority_yield_time(wide priority) {
    return wide_keep(priority_is_retreating(priority), (priority + 1.0f) * (NARROWS_YIELD + 1));
}

/// Whether it wants to go somewhere, and is trying to.
static inline wide_int priority_is_walking(wide priority) {
    return wide_above(priority, 0);
}

/// Whether it neither heads for a corner nor has a claim.
static inline wide_int priority_is_ordinary(wide priority) {
    return wide_below(priority, 1);
}

static inline wide_int priority_claims_over(wide priority, float claim) {
    return wide_above(priority, PRIORITY_CLAIM + claim);
}

#endif
