// Turns a unit's preferred velocity and its neighbourhood into a move within all its limits.
#ifndef TILTYARD_ARMY_CROWD_MOVE_H
#define TILTYARD_ARMY_CROWD_MOVE_H

#include "army/crowd/avoidance.h"

#include <float.h>

typedef struct crowd_limits {
    int count;
    crowd_limit items[CROWD_MAX_NEIGHBOURS + CROWD_MAX_WALLS];
} crowd_limits;

enum {
    MOVE_HARD_SWEEPS = 2
};

static inline wide2 move_shorten(wide2 move, wide cap) {
    return wide2_scale(move, wide_saturate(cap / (wide2_length(move) + WIDE2_TINY)));
}

/// move_shorten, for a move that is seldom too long. The branch spares a root and a division.
static inline wide2 move_cap(wide2 move, wide cap) {
    wide_int over = wide_less(cap * cap, wide2_dot(move, move));
    return wide_mask_bits(over) ? wide2_select(over, move_shorten(move, cap), move) : move;
}

/// The move with whatever passes the limit projected out, so that it slides along.
static inline wide2 move_slide(wide2 move, wide2 normal, wide limit) {
    return wide2_mul_add(move, normal, wide_min(limit - wide2_dot(move, normal), wide_all(0)));
}

/// `share`, or the smaller fraction of the move that keeps within the limit.
static inline wide move_share_within(wide2 move, wide2 normal, wide limit, wide share) {
    wide toward = wide2_dot(move, normal);
    wide within = wide_positive(limit) / wide_max(toward, wide_all(WIDE2_TINY));
    return wide_select(wide_less(limit, toward), wide_min(share, within), share);
}

/// Slides along each soft limit in turn. Lanes in `halt` then stop rather than press on, or a crowd
/// whose slots are too tight would creep for ever.
static inline wide2 move_within_soft_limits(const crowd_limits *limits, wide2 move, wide_int halt,
                                            wide rounding) {
    wide_int passed = wide_int_all(0);
    for (int i = 0; i < limits->count; i++) {
        passed |= wide_less(limits->items[i].soft, wide2_dot(move, limits->items[i].normal));
    }
    if (!wide_mask_bits(passed)) {
        return move;
    }
    for (int i = 0; i < limits->count; i++) {
        move = move_slide(move, limits->items[i].normal, limits->items[i].soft);
    }
    if (!wide_mask_bits(halt)) {
        return move;
    }
    wide share = wide_all(1);
    for (int i = 0; i < limits->count; i++) {
        share = move_share_within(move, limits->items[i].normal, limits->items[i].soft + rounding,
                                  share);
    }
    return wide2_select(halt, wide2_scale(move, share), move);
}

/// Slides along each hard limit in turn, then shortens the move until it keeps within them all,
/// with `rounding` to spare. Without that, units that are pressed together would inch past them.
static inline wide2 move_within_hard_limits(const crowd_limits *limits, wide2 move, wide rounding) {
    for (int sweep = 0; sweep < MOVE_HARD_SWEEPS; sweep++) {
        wide_int passed = wide_int_all(0);
        for (int i = 0; i < limits->count; i++) {
            passed |= wide_less(limits->items[i].hard - 2 * rounding,
                                wide2_dot(move, limits->items[i].normal));
        }
        if (!wide_mask_bits(passed)) {
            return move;
        }
        for (int i = 0; i < limits->count; i++) {
            move = move_slide(move, limits->items[i].normal, limits->items[i].hard - 2 * rounding);
        }
    }
    wide share = wide_all(1);
    for (int i = 0; i < limits->count; i++) {
        share = move_share_within(move, limits->items[i].normal, limits->items[i].hard - rounding,
                                  share);
    }
    return wide2_scale(move, share);
}

static inline wide2 move_within_world(wide2 from, wide2 move) {
    return (wide2){wide_clamp(move.x, -TY_WORLD_LIMIT - from.x, TY_WORLD_LIMIT - from.x),
                   wide_clamp(move.z, -TY_WORLD_LIMIT - from.z, TY_WORLD_LIMIT - from.z)};
}

/// A bound on the rounding error of a move at the unit's position, capped at 1% of its radius.
static inline wide move_rounding(const crowd_agents *agents) {
    wide2 at = agents->self.position;
    wide far = wide_max(at.x, -at.x) + wide_max(at.z, -at.z);
    return wide_min(far * FLT_EPSILON + agents->stride * 1e-3f, agents->self.radius * 1e-2f);
}

/// The move that a unit would make if nothing limited it: its last one, eased toward `flow`. That
/// is the preferred velocity as pressure has bent it, as a fraction of full speed.
static inline wide2 move_drive(const crowd_agents *agents, const crowd_neighbourhood *around,
                               wide2 flow) {
    const crowd_state *self = &agents->self;
    wide2 sidestep = wide2_scale(around->sidestep, wide_all(AVOID_SIDESTEP));
    wide2 drive = wide2_scale(move_shorten(wide2_add(flow, sidestep), wide_all(1)), agents->stride);
    drive = wide2_mul_add(self->move, wide2_sub(drive, self->move),
                          wide_saturate(agents->scaled_dt * WALK_AGILITY));
    // The last move lands exactly on the slot, unless the unit is making way.
    wide_int landing = wide_less_equal(agents->path.remaining, agents->stride * (2 * WALK_CREEP)) &
                       wide_below(wide2_dot(sidestep, sidestep), WALK_CREEP * WALK_CREEP) &
                       ~agents->by_velocity;
    return wide2_select(landing, agents->path.to_goal, drive);
}

/// Holds the change from a unit's last move to what its acceleration allows, and ends the
/// knock-back of those who are within it.
static inline wide2 move_accelerate(const ty_crowd *crowd, const crowd_agents *agents,
                                    wide2 drive) {
    wide limit = crowd_acceleration_of(crowd, agents->first) * (crowd->run.dt * crowd->run.dt);
    wide2 change = wide2_sub(drive, agents->self.move);
    wide_int limited = wide_less(limit * limit, wide2_dot(change, change));
    int32_t *flags = crowd->units.flags + agents->first;
    wide_int_store(flags, wide_int_load(flags) & (limited | ~CROWD_KNOCKED_BACK));
    return wide2_select(limited, wide2_add(agents->self.move, move_shorten(change, limit)), drive);
}

/// Adds the pushes to a unit's drive, and keeps the sum within its limits.
static inline wide2 move_choose(const crowd_agents *agents, const crowd_neighbourhood *around,
                                const crowd_limits *limits, wide2 drive) {
    wide rounding = move_rounding(agents);
    wide2 move = move_within_soft_limits(limits, drive, around->slot_blocked & ~around->penetrating,
                                         rounding);
    move = wide2_add(move, around->push);
    wide dead_zone = agents->stride * WALK_DEAD_ZONE;
    wide_int steady = ~priority_is_walking(agents->self.priority) &
                      wide_less(wide2_dot(move, move), dead_zone * dead_zone);
    move = wide2_keep(~steady, move_cap(move, agents->stride * CROWD_MAX_OVERSPEED));
    return move_within_hard_limits(limits, move_within_world(agents->self.position, move),
                                   rounding);
}

#endif
