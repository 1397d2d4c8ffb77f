// The order of a step's events.
#ifndef TILTYARD_PHYSICS_TRIGGERS_SORT_H
#define TILTYARD_PHYSICS_TRIGGERS_SORT_H

#include "tiltyard/triggers.h"

/// By fraction, then enters before exits, then by index. The order is total, so a step's events do
/// not depend on how they were found.
static inline bool ty_event_precedes(const ty_trigger_event *one, const ty_trigger_event *other) {
    if (one->fraction != other->fraction) {
        return one->fraction < other->fraction;
    }
    if (one->enter != other->enter) {
        return one->enter;
    }
    return one->a.index != other->a.index ? one->a.index < other->a.index
                                          : one->b.index < other->b.index;
}

/// `scratch` has room for `count` more.
void ty_sort_events(ty_trigger_event *events, int count, ty_trigger_event *scratch);

#endif
