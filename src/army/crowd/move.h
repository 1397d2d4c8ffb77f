// Turns a unit's wish and its outlook into a move that keeps within all its bounds.
#ifndef TILTYARD_ARMY_CROWD_MOVE_H
#define TILTYARD_ARMY_CROWD_MOVE_H

#include "army/crowd/outlook.h"

#include <float.h>

typedef struct crowd_bounds {
    int count;
    crowd_bound items[CROWD_MOST_NEIGHBOURS + TY_OBSTACLE_LIMIT];
} crowd_bounds;

enum {
    MOVE_STRICT_SWEEPS = 2
};

static inline plane move_shorten(plane move, wide most) {
    return plane_scale(move, wide_share(most / (plane_length(move) + PLANE_TINY)));
}

/// The move with whatever passes the bound taken off, so that it slides along.
static inline plane move_slide(plane move, plane normal, wide bound) {
    return plane_along(move, normal, wide_min(bound - plane_dot(move, normal), wide_all(0)));
}

/// `share`, or the smaller share of the move that keeps within the bound.
static inline wide move_share_within(plane move, plane normal, wide bound, wide share) {
    wide toward = plane_dot(move, normal);
    wide within = wide_positive(bound) / wide_max(toward, wide_all(PLANE_TINY));
    return wide_select(wide_less(bound, toward), wide_min(share, within), share);
}

/// Slides along each polite bound in turn. Those who `halt` then stop rather than press on, or a
/// crowd whose slots are too tight would creep for ever.
static inline plane move_politely(const crowd_bounds *bounds, plane move, wide_int halt,
                                  wide rounding) {
    for (int i = 0; i < bounds->count; i++) {
        move = move_slide(move, bounds->items[i].normal, bounds->items[i].polite);
    }
    if (!wide_mask_bits(halt)) {
        return move;
    }
    wide share = wide_all(1);
    for (int i = 0; i < bounds->count; i++) {
        share = move_share_within(move, bounds->items[i].normal, bounds->items[i].polite + rounding,
                                  share);
    }
    return plane_select(halt, plane_scale(move, share), move);
}

/// Slides along each strict bound in turn, then shortens the move until it keeps within them all,
/// with `rounding` to spare. Without that, units that are pressed together would inch past them.
static inline plane move_strictly(const crowd_bounds *bounds, plane move, wide rounding) {
    for (int sweep = 0; sweep < MOVE_STRICT_SWEEPS; sweep++) {
        wide_int passed = wide_int_all(0);
        for (int i = 0; i < bounds->count; i++) {
            passed |= wide_less(bounds->items[i].strict - 2 * rounding,
                                plane_dot(move, bounds->items[i].normal));
        }
        if (!wide_mask_bits(passed)) {
            return move;
        }
        for (int i = 0; i < bounds->count; i++) {
            move =
                move_slide(move, bounds->items[i].normal, bounds->items[i].strict - 2 * rounding);
        }
    }
    wide share = wide_all(1);
    for (int i = 0; i < bounds->count; i++) {
        share = move_share_within(move, bounds->items[i].normal, bounds->items[i].strict - rounding,
                                  share);
    }
    return plane_scale(move, share);
}

static inline plane move_within_world(plane from, plane move) {
    return (plane){wide_clamp(move.x, -TY_WORLD_LIMIT - from.x, TY_WORLD_LIMIT - from.x),
                   wide_clamp(move.z, -TY_WORLD_LIMIT - from.z, TY_WORLD_LIMIT - from.z)};
}

/// More than rounding can add to a move where the unit stands, and never much of its body.
static inline wide move_rounding(const crowd_walker *walker) {
    plane at = walker->notice.position;
    wide far = wide_max(at.x, -at.x) + wide_max(at.z, -at.z);
    return wide_min(far * (FLT_EPSILON / 2) + walker->stride * 1e-3f,
                    walker->notice.radius * 1e-2f);
}

/// The move that a unit would make of its own accord, toward `flow`.
static inline plane move_drive(const crowd_walker *walker, const crowd_outlook *outlook,
                               plane flow) {
    const crowd_notice *me = &walker->notice;
    plane sidestep = plane_scale(outlook->sidestep, wide_all(AVOID_SIDESTEP));
    plane drive = plane_scale(move_shorten(plane_add(flow, sidestep), wide_all(1)), walker->stride);
    drive =
        plane_along(me->move, plane_sub(drive, me->move), wide_share(walker->time * WALK_AGILITY));
    // The last pace lands exactly on the slot, unless the unit is making way.
    wide_int landing = wide_less_equal(walker->way.remaining, walker->stride * (2 * WALK_CREEP)) &
                       wide_below(plane_dot(sidestep, sidestep), WALK_CREEP * WALK_CREEP);
    return plane_select(landing, walker->way.to_goal, drive);
}

/// `flow` is the velocity that the unit is after, as a share of its speed.
static inline plane move_choose(const crowd_walker *walker, const crowd_outlook *outlook,
                                const crowd_bounds *bounds, plane flow) {
    wide rounding = move_rounding(walker);
    plane move = move_politely(bounds, move_drive(walker, outlook, flow),
                               outlook->hemmed & ~outlook->tangled, rounding);
    move = plane_add(move, outlook->push);
    wide tremor = walker->stride * WALK_TREMOR;
    wide_int steady =
        ~wide_above(walker->notice.rank, 0) & wide_less(plane_dot(move, move), tremor * tremor);
    move = plane_keep(~steady, move_shorten(move, walker->stride * CROWD_HURRY));
    return move_strictly(bounds, move_within_world(walker->notice.position, move), rounding);
}

#endif
