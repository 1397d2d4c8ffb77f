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

static inline wide_int narrows_confined(const crowd_agents *agents,
                                        const crowd_neighbourhood *around) {
    return wide_less(around->left_room + around->right_room, agents->self.radius * NARROWS_ROOM);
}

/// Returns how long a unit must yield to one neighbour, and adds its step away. `alike` is the
/// cosine between their ways.
static inline wide narrows_meet(const crowd_agents *agents, const crowd_state *other, wide2 normal,
                                wide2 way, wide alike, wide_int friend,
                                crowd_neighbourhood *around) {
    const crowd_state *self = &agents->self;
    wide gap = wide2_dot(wide2_sub(other->position, self->position), normal) - self->radius -
               other->radius;
    gap /= wide_min(self->radius, other->radius);
    wide2 its_heading = wide2_normalize(other->preferred);
    wide ahead = wide2_dot(agents->heading, normal);
    wide_int near = friend & wide_below(gap, AVOID_REACH);
    wide_int claims = wide_above(self->priority, PRIORITY_CLAIM);
    wide_int stalled =
        wide_less(wide2_dot(self->move, agents->heading), agents->stride * WALK_CREEP);
    wide_int higher = wide_less(self->priority, other->priority);

    // One that is idle yields only to a claim that is still in the narrows.
    wide_int idle = wide_less(agents->path.remaining, self->radius * NARROWS_IDLE);
    wide_int in_its_way =
        wide_int_select(idle, wide_above(other->priority, PRIORITY_CLAIM + NARROWS_CLAIM),
                        wide_above(ahead, 0) & wide_below(alike, NARROWS_ALIKE));
    wide_int oncoming = near & higher & wide_above(other->priority, PRIORITY_CLAIM) &
                        wide_below(wide2_dot(its_heading, normal), -NARROWS_ONCOMING) & in_its_way;
    wide time =
        wide_keep(oncoming, wide_saturate(NARROWS_ALIKE - wide_keep(~idle, alike)) * NARROWS_YIELD);

    // Of two that are wedged abreast, one backs out.
    wide_int wedged = near & higher & claims & stalled & narrows_confined(agents, around) &
                      wide_below(gap, 0) &
                      wide_below(wide_abs(wide2_dot(way, normal)), NARROWS_ABREAST) &
                      wide_above(alike, NARROWS_ALIKE);
    time = wide_max(time, wide_keep(wedged, wide_all(NARROWS_WEDGE_YIELD)));

    wide its_time = (other->priority + 1.0f) * (NARROWS_YIELD + 1);
    wide_int yielding = near & wide_below(other->priority, 0) & wide_above(its_time, 0) &
                        (idle | wide_above(alike, -NARROWS_ONCOMING));
    wide_int in_queue = wide_above(ahead, NARROWS_ONCOMING) & ~idle & (~claims | stalled);
    wide_int backing = wide_below(gap, CONTACT_GAP) &
                       wide_less(wide2_dot(other->move, normal), agents->stride * -WALK_CREEP);
    time =
        wide_max(time, wide_keep(yielding & (in_queue | backing), its_time - NARROWS_SPREAD_LOSS));

    wide_int pressed = oncoming | (yielding & higher);
    wide retreat = wide_keep(pressed, wide_saturate(1.0f - gap * (1 / CONTACT_GAP)));
    around->push = wide2_mul_add(around->push, normal, -retreat * NARROWS_RETREAT * agents->stride);
    return time;
}

/// Returns how long the units must yield, and adds their steps away. `limits` holds the directions
/// to their neighbours.
static inline wide narrows_scan(const ty_crowd *crowd, const crowd_agents *agents,
                                const int32_t *list, int rows, const crowd_limit *limits,
                                crowd_neighbourhood *around) {
    const crowd_columns *units = &crowd->units;
    wide2 way = wide2_load(units->way_x, units->way_z, agents->first);
    wide time = wide_all(0);
    for (int row = 0; row < rows; row++) {
        const int32_t *offsets = list + row * CROWD_BLOCK;
        crowd_state other = crowd_state_gather(crowd->states, offsets);
        wide_int friend = ~around->firm & ~agents->steered;
        if (agents->path.has.sides) {
            friend &= wide_int_equal(contact_gather(crowd->units.team, offsets),
                                     wide_int_load(crowd->units.team + agents->first));
        }
        wide2 its_way = {wide_from_bits(contact_gather(units->way_x, offsets)),
                         wide_from_bits(contact_gather(units->way_z, offsets))};
        time = wide_max(time, narrows_meet(agents, &other, limits[row].normal, way,
                                           wide2_dot(way, its_way), friend, around));
    }
    return time;
}

/// Updates the units' claims after a move, and returns the lanes that are yielding.
static inline wide_int narrows_update(const ty_crowd *crowd, const crowd_agents *agents,
                                      const crowd_neighbourhood *around, wide2 move) {
    const crowd_state *self = &agents->self;
    wide old = wide_load(crowd->units.claim + agents->first);
    wide_int confined = narrows_confined(agents, around);
    wide advance = wide2_dot(move, agents->heading) * self->per_radius;
    wide_int advancing = wide_less(agents->time * WALK_CREEP, advance);

    wide inside = wide_select(advancing, wide_max(old, wide_all(NARROWS_CLAIM)) + advance,
                              wide_max(old - agents->time * NARROWS_STALL_FADE, wide_all(1)));
    wide outside = wide_min(old, wide_all(NARROWS_CLAIM)) - agents->time * NARROWS_FADE;
    wide_int trying = wide_less(self->radius * NARROWS_IDLE, agents->path.remaining) &
                      wide_above(self->stuck_timer, STUCK_FADE) &
                      ~wide_int_is(agents->path.course, MAP_COURSE_NEAREST) & ~around->blocked &
                      ~wide_above(wide_load(crowd->units.blocked_time + agents->first), 0);
    wide claim = wide_keep(trying, wide_positive(wide_select(confined, inside, outside)));

    // Those who have got out of a new wall must make room for those who are still in it.
    claim = wide_select(around->in_wall & wide_above(self->stuck_timer, 0),
                        wide_all(2 * NARROWS_CLAIM), claim);

    wide yield = wide_max(-old - agents->time, around->yield_time);
    wide_int yielding = wide_above(yield, 0) & ~around->in_wall;
    wide_store(crowd->units.claim + agents->first, wide_select(yielding, -yield, claim));
    return yielding;
}

#endif
