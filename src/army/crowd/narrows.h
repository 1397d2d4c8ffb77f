// Taking turns where the way is too narrow for two to pass.
//
// A unit that walks between such walls gains a claim, which grows with every step that it takes
// there and fades after it leaves. One that meets a higher claim coming toward it yields: for a
// moment it stops trying to advance, and steps away. Yielding spreads back through those who go the
// same way, so a whole file backs out of a passage, and the queue outside stands open until the
// stream from the other side ends. An idle friend in the way yields too. This is priority
// inheritance with backtracking (Okumura, Machida, Défago and Tamura, 2019), off the grid: it needs
// no knowledge of where passages are.
#ifndef TILTYARD_ARMY_CROWD_NARROWS_H
#define TILTYARD_ARMY_CROWD_NARROWS_H

#include "army/crowd/contact.h"
#include "army/crowd/dead_ends.h"

/// A unit and one of its neighbours.
typedef struct narrows_pair {
    crowd_state other;
    wide2 normal; // Toward the other.
    wide2 stream; // The direction of the unit's own stream.
    wide alike;   // The cosine between their streams.
    wide_int can_yield;
} narrows_pair;

/// Returns how long a unit must yield to one neighbour, and adds its step away.
static inline wide narrows_meet(const crowd_agents *agents, const narrows_pair *pair,
                                crowd_neighbourhood *around) {
    const crowd_state *self = &agents->self, *other = &pair->other;
    wide2 normal = pair->normal;
    wide gap = wide2_dot(wide2_sub(other->position, self->position), normal) - self->radius -
               other->radius;
    gap /= wide_min(self->radius, other->radius);
    wide ahead = wide2_dot(agents->heading, normal);
    wide_int near = pair->can_yield & wide_below(gap, AVOID_RANGE);
    wide_int claims = priority_claims_over(self->priority, 0);
    wide_int stalled =
        wide_less(wide2_dot(self->move, agents->heading), agents->stride * WALK_CREEP);
    wide_int outranked = wide_less(self->priority, other->priority);
    wide_int same_stream = wide_above(pair->alike, NARROWS_ALIKE);

    // One that is idle yields only to a claim that is still in the narrows.
    wide_int idle = wide_less(agents->path.remaining, self->radius * NARROWS_IDLE);
    wide_int in_its_way = wide_int_select(
        idle, priority_claims_over(other->priority, NARROWS_CLAIM),
        priority_claims_over(other->priority, 0) & wide_above(ahead, 0) & ~same_stream);
    wide_int oncoming =
        near & outranked & in_its_way &
        wide_below(wide2_dot(wide2_normalize(other->preferred), normal), -NARROWS_ONCOMING);
    wide time = wide_keep(oncoming, wide_saturate(NARROWS_ALIKE - wide_keep(~idle, pair->alike)) *
                                        NARROWS_YIELD);

    // Of two that are wedged abreast, one steps back.
    wide_int wedged = near & outranked & claims & stalled & around->confined & same_stream &
                      wide_below(gap, 0) &
                      wide_below(wide_abs(wide2_dot(pair->stream, normal)), NARROWS_ABREAST);
    time = wide_max(time, wide_keep(wedged, wide_all(NARROWS_BRIEF_YIELD)));

    // Yielding spreads to those who queue behind, and to those who are backed into.
    wide its_time = priority_yield_time(other->priority);
    wide_int spreads =
        near & wide_above(its_time, 0) & (~claims | wide_above(pair->alike, -NARROWS_ONCOMING));
    wide_int behind =
        wide_above(ahead, NARROWS_ONCOMING) & same_stream & ~idle & (~claims | stalled);
    wide_int backed_into = wide_below(gap, CONTACT_GAP) & (~claims | around->confined) &
                           wide_less(wide2_dot(other->move, normal), agents->stride * -WALK_CREEP);
    time =
        wide_max(time, wide_keep(spreads & (behind | backed_into), its_time - NARROWS_SPREAD_LOSS));

    wide retreat =
        wide_keep(oncoming | (spreads & outranked), wide_saturate(1.0f - gap * (1 / CONTACT_GAP)));
    around->push = wide2_mul_add(around->push, normal, -retreat * NARROWS_RETREAT * agents->stride);
    return time;
}

/// The longest that each unit yields. Only those who want the passage wait their turn. Those who
/// stand about step aside, and passers-by walk on, or one that left a nook would halt an army.
static inline wide narrows_max_yield(const ty_crowd *crowd, const crowd_agents *agents,
                                     const crowd_neighbourhood *around) {
    wide_int waits = crowd_flagged(crowd, agents->first, CROWD_NEAR_NARROWS) | around->confined;
    wide_int steps_aside =
        wide_less(agents->path.remaining, agents->self.radius * NARROWS_BYSTANDER) |
        crowd_flagged(crowd, agents->first, CROWD_CUT_OFF) |
        priority_claims_over(around->max_priority, NARROWS_URGENT_CLAIM - 1);
    return wide_select(waits, wide_all(NARROWS_YIELD),
                       wide_keep(steps_aside, wide_all(NARROWS_BRIEF_YIELD)));
}

/// Sets how long the units must yield, and adds their steps away. `limits` holds the directions to
/// their neighbours.
static inline void narrows_scan(const ty_crowd *crowd, const crowd_agents *agents,
                                const int32_t *list, int rows, const crowd_limit *limits,
                                crowd_neighbourhood *around) {
    if (!wide_mask_bits(priority_is_retreating(around->min_priority) |
                        priority_claims_over(around->max_priority, 0))) {
        return;
    }
    const crowd_columns *units = &crowd->units;
    narrows_pair pair = {.stream = wide2_load(units->stream_x, units->stream_z, agents->first)};
    wide time = wide_all(0);
    for (int row = 0; row < rows; row++) {
        const int32_t *offsets = list + row * CROWD_BLOCK;
        pair.other = crowd_state_gather(crowd->states, offsets);
        pair.normal = limits[row].normal;
        pair.can_yield = ~around->braced & ~agents->by_velocity;
        if (agents->path.has.contacts) {
            pair.can_yield &= wide_int_equal(contact_gather(units->team, offsets),
                                             wide_int_load(units->team + agents->first));
        }
        wide2 its_stream = {wide_from_bits(contact_gather(units->stream_x, offsets)),
                            wide_from_bits(contact_gather(units->stream_z, offsets))};
        pair.alike = wide2_dot(pair.stream, its_stream);
        time = wide_max(time, narrows_meet(agents, &pair, around));
    }
    around->yield_time = wide_min(time, narrows_max_yield(crowd, agents, around));
}

/// The claims that units have earned by walking, after a move.
static inline wide narrows_earn_claim(const ty_crowd *crowd, const crowd_agents *agents,
                                      const crowd_neighbourhood *around, wide2 move) {
    const crowd_state *self = &agents->self;
    wide old = wide_load(crowd->units.claim + agents->first);
    old = wide_keep(wide_below(old, NARROWS_URGENT_CLAIM), old);
    wide advance = wide2_dot(move, agents->heading) * self->inv_radius;
    wide_int advancing = wide_less(agents->scaled_dt * WALK_CREEP, advance);
    wide inside = wide_select(advancing, wide_max(old, wide_all(NARROWS_CLAIM)) + advance,
                              wide_max(old - agents->scaled_dt * NARROWS_STALL_FADE, wide_all(1)));
    wide outside = wide_min(old, wide_all(NARROWS_CLAIM)) - agents->scaled_dt * NARROWS_FADE;
    wide_int trying = wide_less(self->radius * NARROWS_IDLE, agents->path.remaining) &
                      wide_above(self->stuck_countdown, STUCK_FADE) &
                      ~wide_int_is(agents->path.course, MAP_COURSE_NEAREST) &
                      ~wide_int_is(agents->path.course, CROWD_COURSE_WAIT) & ~around->slot_blocked &
                      ~wide_above(wide_load(crowd->units.blocked_time + agents->first), 0);
    return wide_keep(trying, wide_positive(wide_select(around->confined, inside, outside)));
}

/// Updates the units' claims after a move, and returns the lanes that yield or back out.
static inline wide_int narrows_update(const ty_crowd *crowd, const crowd_agents *agents,
                                      const crowd_neighbourhood *around, wide2 move) {
    const crowd_columns *units = &crowd->units;
    int first = agents->first;
    wide yield = wide_load(units->yield_time + first);
    wide running = wide_load(units->claim + first) + wide_load(units->cornered_time + first) +
                   wide_load(units->back_out_time + first) + yield + around->yield_time;
    if (!wide_mask_bits(wide_above(running, 0) | around->confined | around->in_wall)) {
        return wide_int_all(0);
    }
    // Those who have got out of a new wall must make room for those who are still in it.
    wide_int buried = crowd_flagged(crowd, first, CROWD_BURIED);
    wide claim = wide_select(around->in_wall & wide_above(agents->self.stuck_countdown, 0),
                             NARROWS_URGENT_CLAIM + wide_keep(buried, wide_all(NARROWS_CLAIM)),
                             narrows_earn_claim(crowd, agents, around, move));
    wide_int backing_out = dead_ends_update(crowd, agents, around, move);
    wide_int leaving = backing_out & around->confined & dead_ends_is_leaving(agents->self.priority);
    claim = wide_select(leaving, wide_all(DEAD_END_CLAIM), claim);

    yield = wide_max(yield - agents->scaled_dt, around->yield_time);
    wide_int yielding = wide_above(yield, 0) & ~buried & ~leaving;
    wide_store(units->claim + first, wide_keep(~yielding, claim));
    wide_store(units->yield_time + first, wide_keep(yielding, yield));
    return yielding | backing_out;
}

#endif
