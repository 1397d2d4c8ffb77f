// The inside of a set of triggers.
//
// Shapes that have changed lately are awake, and their grids are built again in each step. The
// rest lie in grids that are kept, so a still world costs nothing. A shape that is removed,
// placed or reshaped leaves a snapshot where it was for one step, through which its exits are
// found.
#ifndef TILTYARD_PHYSICS_TRIGGERS_WORLD_H
#define TILTYARD_PHYSICS_TRIGGERS_WORLD_H

#include "base/handle_table.h"
#include "physics/triggers/contact.h"
#include "physics/triggers/grid.h"
#include "tiltyard/triggers.h"

/// A step whose events did not all fit. Its bodies are kept as they were, and each later step
/// searches them again for the next events in order, so no amount of events needs more memory.
typedef struct ty_backlog {
    ty_body *bodies;       ///< Laid out as the set's own.
    int count;             ///< The indices in use then, or 0 if there is no backlog.
    ty_trigger_event last; ///< The latest that has been reported.
} ty_backlog;

struct ty_triggers {
    ty_handle_table table;
    ty_body *bodies;    ///< By a handle's index; a snapshot is at that plus the capacity.
    int32_t *awake_ids; ///< Snapshots too.
    int32_t *scratch_ids;
    int awake_count;
    bool needs_pruning;
    int64_t idle_work; ///< Steps spent on still shapes since the sleeping grids were built.
    int woken_count;   ///< Gaps in the sleeping grids.
    ty_grids awake, sleeping;
    ty_grid_builder build;
    ty_grid_searcher search;
    ty_trigger_event *events, *scratch_events;
    int event_count, max_events;
    ty_backlog backlog;
    const ty_body *searched; ///< During a search: the set's bodies, or the backlog's.
    bool overflowed;         ///< During a search: events have been dropped.
};

/// The length of the event arrays. With room to spare, an overflowing search sorts only now and
/// then.
static inline int ty_event_room(int max_events) {
    return max_events + max_events / 4 + 1;
}

/// Works out a body's outer radius from its shape.
void ty_triggers_fit_bound(ty_triggers *triggers, ty_body *body);

/// Lists the ids of those of `count` bodies that matter to a step, with their snapshots'. Returns
/// how many.
int ty_triggers_list_bodies(const ty_triggers *triggers, const ty_body *bodies, int count,
                            int32_t *ids);

/// Fills the events, in order: the backlog's next ones if there is one, or else this step's.
void ty_triggers_find_events(ty_triggers *triggers);

#endif
