// The order of a step's events.
#ifndef TILTYARD_PHYSICS_TRIGGERS_SORT_H
#define TILTYARD_PHYSICS_TRIGGERS_SORT_H

#include "tiltyard/triggers.h"

/// Sorts by fraction, then enters before exits, then by index. The order is total, so the result
/// does not depend on how the events were found. `scratch` has room for `count` more.
void ty_sort_events(ty_trigger_event *events, int count, ty_trigger_event *scratch);

#endif
