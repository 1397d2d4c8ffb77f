// The inside of a set of triggers.
//
// Shapes that have changed lately are awake, and their grids are built again in each step. The
// rest lie in grids that are kept, so a still world costs nothing. A shape that is removed or
// placed leaves a snapshot where it was for one step, through which its exits are found.
#ifndef TILTYARD_PHYSICS_TRIGGERS_WORLD_H
#define TILTYARD_PHYSICS_TRIGGERS_WORLD_H

#include "base/handle_table.h"
#include "physics/triggers/contact.h"
#include "physics/triggers/grid.h"
#include "tiltyard/triggers.h"

struct ty_triggers {
    ty_handle_table table;
    ty_body *bodies;       ///< By a handle's index; a snapshot is at that plus the capacity.
    int32_t *awake_ids;    ///< Snapshots too.
    int32_t *sleeping_ids; ///< Working space.
    int awake_count;
    bool needs_pruning;
    int64_t idle_work; ///< Steps spent on still shapes since the sleeping grids were built.
    int woken_count;   ///< Gaps in the sleeping grids.
    ty_grids awake, sleeping;
    ty_grid_builder build;
    ty_grid_searcher search;
    ty_trigger_event *events, *scratch_events;
    int event_count, max_events;
    ty_allocator allocator;
    void *memory;
};

/// Fills the events, in order, from the grids. Returns false if they do not fit.
bool ty_triggers_find_events(ty_triggers *triggers);

#endif
