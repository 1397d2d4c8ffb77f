// The narrow phase: exactly when two shapes begin and stop touching.
#ifndef TILTYARD_PHYSICS_TRIGGERS_CONTACT_H
#define TILTYARD_PHYSICS_TRIGGERS_CONTACT_H

#include "physics/triggers/body.h"

/// Two convex shapes on straight sweeps touch for one interval of a step at most.
typedef struct ty_contact {
    bool at_start, at_end;
    bool ever;
    float begin, end; ///< Fractions of the step.
} ty_contact;

bool ty_touch_at_start(const ty_body *a, const ty_body *b);

/// Its `at_end` is always the next step's `at_start`, so no contact needs to be stored.
ty_contact ty_sweep_contact(const ty_body *a, const ty_body *b);

#endif
