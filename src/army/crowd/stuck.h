// When a unit gives up, and how it breaks a deadlock before that.
//
// A unit keeps trying until its stuck countdown runs out. Only progress toward its slot refills the
// countdown. A unit also takes over a neighbour's fuller countdown, less a loss, so a queue waits
// as long as its head moves; because of that loss, every crowd comes to rest.
#ifndef TILTYARD_ARMY_CROWD_STUCK_H
#define TILTYARD_ARMY_CROWD_STUCK_H

#include "army/crowd/avoidance.h"

/// The lanes that have made no progress for long, though they have a route and a free slot.
static inline wide_int stuck_deadlocked(const crowd_columns *units, const crowd_agents *agents,
                                        wide stuck_countdown) {
    return wide_below(stuck_countdown, JITTER_COUNTDOWN) & wide_above(stuck_countdown, STUCK_FADE) &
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
    wide gain = (mark - agents->path.remaining) * agents->self.inv_radius;
    wide_int progress = wide_above(gain, STUCK_PROGRESS);
    wide_int setback =
        wide_below(gain, -STUCK_SETBACK) &
        wide_below(setbacks + wide_load(units->blocked_time + first), STUCK_MAX_SETBACKS);
    wide_store(units->best_distance + first,
               wide_select(progress | setback, agents->path.remaining, mark));
    wide_store(units->setbacks + first, setbacks + wide_keep(setback, wide_all(1)));
    return progress;
}

/// Updates the units' stuck countdowns and blocked times, and returns the lanes that are still
/// trying.
static inline wide_int stuck_count_down(const ty_crowd *crowd, const crowd_agents *agents,
                                        const crowd_neighbourhood *around, wide2 move,
                                        wide_int deadlocked) {
    const crowd_columns *units = &crowd->units;
    const crowd_state *self = &agents->self;
    int first = agents->first;
    wide_int brisk = wide_less(agents->stride * WALK_BRISK, wide2_dot(move, self->preferred));
    wide drain = wide_select(brisk | deadlocked | priority_is_retreating(self->priority),
                             wide_all(STUCK_SLOW_DRAIN), wide_all(1));
    drain = wide_select(around->penetrating, wide_all(STUCK_PENETRATING_DRAIN), drain);
    if (agents->path.has.dynamics) {
        // A unit that is slow to stop and turn gets as much longer as it needs.
        wide stopping = crowd_acceleration_of(crowd, first) * self->radius * CROWD_FULL_COUNTDOWN;
        drain *= wide_saturate(stopping * crowd->run.dt * crowd->run.dt /
                               (agents->stride * agents->stride * DYNAMICS_STOPS + WIDE2_TINY));
    }
    wide stuck_countdown = wide_max(wide_load(units->stuck_countdown + first),
                                    around->stuck_countdown - STUCK_SPREAD_LOSS);
    stuck_countdown = wide_positive(stuck_countdown - drain * agents->scaled_dt);

    stuck_countdown = wide_select(stuck_mark_progress(units, agents) |
                                      (agents->by_velocity & wide_above(agents->path.remaining, 0)),
                                  CROWD_FULL_COUNTDOWN + agents->path.distance * self->inv_radius,
                                  stuck_countdown);

    wide_int blocked = around->slot_blocked & ~around->penetrating & ~agents->by_velocity;
    wide cap = wide_max(wide_all(STUCK_BLOCKED_CAP), around->stuck_countdown - STUCK_BLOCKED_LOSS);
    stuck_countdown = wide_select(blocked, wide_min(stuck_countdown, cap), stuck_countdown);
    wide_store(units->stuck_countdown + first, stuck_countdown);
    wide_int trying = wide_above(stuck_countdown, 0);
    wide_store(units->blocked_time + first,
               wide_load(units->blocked_time + first) +
                   wide_keep(blocked & trying & ~brisk, agents->scaled_dt));
    return trying;
}

#endif
