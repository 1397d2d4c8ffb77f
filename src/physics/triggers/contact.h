// The narrow phase: exactly when two shapes begin and stop touching.
#ifndef TILTYARD_PHYSICS_TRIGGERS_CONTACT_H
#define TILTYARD_PHYSICS_TRIGGERS_CONTACT_H

#include "tiltyard/base.h"

/// A sphere is a point with rounding, and a cylinder has none.
typedef struct ty_sweep {
    ty_vec3 from, to;
    float radius, half_height, rounding;
} ty_sweep;

/// Two convex shapes on straight sweeps touch for one stretch of a step at most.
typedef struct ty_contact {
    bool at_start, at_end;
    bool ever;
    float begin, end; ///< Fractions of the step.
} ty_contact;

bool ty_touch_at_start(const ty_sweep *a, const ty_sweep *b);

/// Its `at_end` is always the next step's `at_start`, so no contact needs to be stored.
ty_contact ty_sweep_contact(const ty_sweep *a, const ty_sweep *b);

#endif
