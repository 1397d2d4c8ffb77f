// When a unit gives up, and how it breaks a deadlock before that.
//
// A unit keeps trying until its stuck timer runs out. Only progress toward its slot refills the
// timer. A unit also takes over a neighbour's fuller timer, less a loss, so a queue waits as long
// as its head moves; because of that loss, every crowd comes to rest.
#ifndef TILTYARD_ARMY_CROWD_STUCK_H
#define TILTYARD_ARMY_CROWD_STUCK_H

#include "army/crowd/avoidance.h"

/// The lanes that have made no progress for long, though they have a route and a free slot.
static inline wide_int stuck_deadlocked(const crowd_columns *units, const crowd_agents *agents,
                                        wide stuck_timer) {
    return wide_below(stuck_timer, JITTER_TIMER) & wide_above(stuck_timer, STUCK_FADE) &
           wide_less(agents->self.radius * JITTER_DISTANCE, agents->path.remaining) &
           ~wide_above(wide_load(units->blocked_time + agents->first), 0) &
           ~wide_int_is(agents->path.course, MAP_COURSE_NEAREST);
}

static inline wide2 stuck_add_jitter(const ty_crowd *crowd, int first, wide_int deadlocked,
                                     wide2 flow) {
    if (!wide_mask_bits(deadlocked)) {
        return flow;
    }
    wide_int ids = wide_int_load((const int32_t *)crowd->units.id + first);
    int32_t period = (int32_t)(crowd->run.substeps / JITTER_PERIOD);
    wide2 jitter = avoid_random_direction(ids, wide_int_all(period));
    return wide2_select(deadlocked, wide2_mul_add(flow, jitter, wide_all(JITTER_SPEED)), flow);
}

/// Returns the lanes that have beaten their best distance. A unit that is carried off, or whose
/// route turns out longer, has its best distance reset so that the way back counts as progress.
/// Only so many resets are allowed, or it might never rest.
static inline wide_int stuck_mark_progress(const crowd_columns *units, const crowd_agents *agents) {
    int first = agents->first;
    wide mark = wide_load(units->best_distance + first),
         setbacks = wide_load(units->setbacks + first);
    wide gain = (mark - agents->path.remaining) * agents->self.per_radius;
    wide_int progress = wide_above(gain, STUCK_PROGRESS);
    wide_int setback =
        wide_below(gain, -STUCK_SETBACK) &
        wide_below(setbacks + wide_load(units->blocked_time + first), STUCK_MAX_SETBACKS);
    wide_store(units->best_distance + first,
               wide_select(progress | setback, agents->path.remaining, mark));
    wide_store(units->setbacks + first, setbacks + wide_keep(setback, wide_all(1)));
    return progress;
}

/// Updates the units' stuck timers and blocked times, and returns the lanes that are still trying.
static inline wide_int stuck_update_timer(const ty_crowd *crowd, const crowd_agents *agents,
                                          const crowd_neighbourhood *around, wide2 move,
                                          wide_int deadlocked) {
    const crowd_columns *units = &crowd->units;
    const crowd_state *self = &agents->self;
    int first = agents->first;
    wide_int headway = wide_less(agents->stride * WALK_HEADWAY, wide2_dot(move, self->preferred));
    wide drain = wide_select(headway | deadlocked | wide_below(self->priority, 0),
                             wide_all(STUCK_SLOW_DRAIN), wide_all(1));
    drain = wide_select(around->penetrating, wide_all(STUCK_PENETRATING_DRAIN), drain);
    if (agents->path.has.dynamics) {
        // A unit that is slow to stop and turn gets as much longer as it needs.
        wide stopping = crowd_acceleration_of(crowd, first) * self->radius * CROWD_STUCK_TIME;
        drain *= wide_saturate(stopping * crowd->run.dt * crowd->run.dt /
                               (agents->stride * agents->stride * DYNAMICS_STOPS + WIDE2_TINY));
    }
    wide stuck_timer =
        wide_max(wide_load(units->stuck_timer + first), around->stuck_timer - STUCK_SPREAD_LOSS);
    stuck_timer = wide_positive(stuck_timer - drain * agents->time);

    stuck_timer =
        wide_select(stuck_mark_progress(units, agents) |
                        (agents->steered & wide_above(agents->path.remaining, 0)),
                    CROWD_STUCK_TIME + agents->path.distance * self->per_radius, stuck_timer);

    wide_int blocked = around->blocked & ~around->penetrating & ~agents->steered;
    wide cap = wide_max(wide_all(STUCK_BLOCKED_CAP), around->stuck_timer - STUCK_BLOCKED_LOSS);
    stuck_timer = wide_select(blocked, wide_min(stuck_timer, cap), stuck_timer);
    wide_store(units->stuck_timer + first, stuck_timer);
    wide_int trying = wide_above(stuck_timer, 0);
    wide_store(units->blocked_time + first,
               wide_load(units->blocked_time + first) +
                   wide_keep(blocked & trying & ~headway, agents->time));
    return trying;
}

#endif
