// Getting out of a dead end that is too narrow for two to pass.
//
// Yielding (narrows.h) is no use to a unit with a wall behind it. One that has been stalled so for
// a while is cornered: it backs out to open ground with a claim that beats any other, takes along
// those who are in there with it, and waits. Those whose slots are deepest wait least, so the dead
// end then fills from the back. This file keeps the clocks; routing.c finds the open ground.
#ifndef TILTYARD_ARMY_CROWD_DEAD_ENDS_H
#define TILTYARD_ARMY_CROWD_DEAD_ENDS_H

#include "army/crowd/avoidance.h"

/// Whether a unit is backing out, and was still in the narrows after its last move.
static inline wide_int dead_ends_is_leaving(wide priority) {
    return priority_claims_over(priority, DEAD_END_CLAIM - 1);
}

/// Counts down the time for which units keep out, and has those whose time is up ask for a leg.
static inline void dead_ends_count_down(const ty_crowd *crowd, const crowd_agents *agents,
                                        const crowd_neighbourhood *around, wide_int backing_out) {
    const crowd_columns *units = &crowd->units;
    const crowd_state *self = &agents->self;
    int first = agents->first;
    wide_int at_mouth = dead_ends_is_leaving(self->priority) & ~around->confined;
    wide depth = wide2_length(wide2_sub(agents->path.slot, self->position)) * self->inv_radius;
    wide left = wide_positive(wide_load(units->back_out_time + first) - agents->scaled_dt -
                              wide_keep(at_mouth, depth * DEAD_END_HEAD_START));
    wide_store(units->back_out_time + first, left);
    wide_store(units->stuck_countdown + first,
               wide_select(backing_out, wide_all(CROWD_FULL_COUNTDOWN),
                           wide_load(units->stuck_countdown + first)));
    crowd_set_flag(crowd, first, backing_out & ~wide_above(left, 0), CROWD_LEG_DUE);
}

/// Updates the units' clocks after a move, and returns the lanes that are backing out.
static inline wide_int dead_ends_update(const ty_crowd *crowd, const crowd_agents *agents,
                                        const crowd_neighbourhood *around, wide2 move) {
    const crowd_columns *units = &crowd->units;
    const crowd_state *self = &agents->self;
    int first = agents->first;
    wide_int backing_out = wide_above(wide_load(units->back_out_time + first), 0);
    wide_int inside = around->confined & ~backing_out &
                      wide_less(agents->path.remaining, self->radius * DEAD_END_DEPTH);
    wide_int stalled =
        inside & priority_is_retreating(wide_min(self->priority, around->min_priority));
    wide_int taken_along = inside & dead_ends_is_leaving(around->max_priority);

    wide cornered = wide_load(units->cornered_time + first) -
                    wide2_length(move) * self->inv_radius +
                    agents->scaled_dt * wide_select(stalled, wide_all(1), wide_all(-DEAD_END_FADE));
    // The cap leaves it cornered for long enough to be given its next leg.
    wide cap = wide_all(2 * DEAD_END_CORNERED);
    cornered = wide_select(taken_along, cap, wide_clamp(cornered, wide_all(0), cap));
    wide_store(units->cornered_time + first, wide_keep(~backing_out, cornered));
    crowd_set_flag(crowd, first, taken_along, CROWD_LEG_DUE);
    if (wide_mask_bits(backing_out)) {
        dead_ends_count_down(crowd, agents, around, backing_out);
    }
    return backing_out;
}

#endif
