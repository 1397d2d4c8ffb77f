// How a unit's neighbours turn the move that it wishes to make into the one that it makes.
#ifndef TILTYARD_ARMY_CROWD_AVOID_H
#define TILTYARD_ARMY_CROWD_AVOID_H

#include "army/crowd/notice.h"
#include "army/crowd/tuning.h"

enum {
    AVOID_MOST_BOUNDS = CROWD_MOST_NEIGHBOURS + TY_OBSTACLE_LIMIT
};

/// How far a unit may move toward one neighbour or obstacle. Standing still is always allowed.
typedef struct avoid_bound {
    plane normal;
    wide polite; // What it leaves of its own accord.
    wide strict; // What no push may pass.
} avoid_bound;

/// All that a unit has learned from those around it.
typedef struct avoid_outlook {
    plane push;     // From bodies that are too near.
    plane sidestep; // As a share of its speed.

    wide patience;
    wide weight, density, excess;
    plane slope;
    wide_int tangled, hemmed;
    int count;
    avoid_bound bounds[AVOID_MOST_BOUNDS];
} avoid_outlook;

/// The unit that is being steered.
typedef struct avoid_self {
    crowd_notice notice;
    wide elbow;
    wide stride;     // Its move at full speed.
    wide_int offset; // Of its notice.
} avoid_self;

static inline wide avoid_positive(wide value) {
    return wide_max(value, wide_all(0));
}

static inline wide avoid_share(wide value) {
    return wide_min(avoid_positive(value), wide_all(1));
}

/// A direction for parting two units that stand on one point, opposite for the two of them.
static inline plane avoid_parting(wide_int own, wide_int other) {
    wide_int sum = (own + other) >> 2;
    wide sign = wide_select(wide_int_less(own, other), wide_all(1), wide_all(-1));
    plane scattered = {wide_from_int(((sum & 1023) * 37) & 63) - 31.5f,
                       wide_from_int((((own ^ other) & 1023) * 23 >> 2) & 63) - 31.5f};
    return plane_scale(plane_normalize(scattered), sign);
}

static inline void avoid_neighbour(const avoid_self *self, const float *notices,
                                   const int32_t *offsets, avoid_outlook *outlook) {
    const crowd_notice *me = &self->notice, other = crowd_notice_read(notices, offsets);
    plane between = plane_sub(other.position, me->position);
    wide distance = plane_length(between);
    plane normal = plane_scale(between, 1.0f / (distance + PLANE_TINY));
    wide_int coincident = wide_less(distance, wide_all(1e-6f));
    if (wide_mask_bits(coincident)) {
        normal =
            plane_select(coincident, avoid_parting(self->offset, wide_int_load(offsets)), normal);
    }
    plane right = plane_right(normal);
    wide width = me->radius + other.radius, gap = distance - width;
    wide per_size = wide_max(me->per_radius, other.per_radius);
    wide size = wide_min(me->radius, other.radius);
    wide rate = self->stride * per_size;

    plane goals =
        plane_along(plane_along(between, other.wish, other.distance), me->wish, -me->distance);
    wide_int routed = wide_less(wide_all(1), wide_max(me->rank, other.rank));
    wide_int apart = wide_less(width * width * self->elbow, plane_dot(goals, goals)) | routed;
    wide mine = plane_dot(normal, me->wish), theirs = -plane_dot(normal, other.wish);
    wide conflict = wide_keep(apart, avoid_share(mine + theirs));
    wide near = avoid_share(1.0f - gap * per_size * (1 / AVOID_NOTICE));
    wide lead = wide_keep(
        apart, wide_clamp((me->rank - other.rank) * AVOID_RANK_GAIN, wide_all(-1), wide_all(1)));

    wide spare = gap + width * BODY_GIVE - size * conflict * AVOID_ROOM;
    wide leaving = plane_dot(normal, other.move), coming = plane_dot(normal, me->move);
    wide polite = avoid_positive(spare * rate * (1 / AVOID_HEADWAY) +
                                 avoid_positive(leaving) * AVOID_FOLLOW) +
                  avoid_positive(lead) * self->stride * AVOID_SHOVE;
    outlook->push =
        plane_along(outlook->push, normal,
                    wide_min(spare, wide_all(0)) * rate * (1.0f - lead) * AVOID_STIFFNESS);

    wide side =
        plane_dot(right, plane_sub(me->wish, other.wish)) * AVOID_SIDE_GAIN + AVOID_KEEP_RIGHT;
    side = wide_clamp(side, wide_all(-1), wide_all(1));
    outlook->sidestep =
        plane_along(outlook->sidestep, right, side * conflict * near * (1.0f - lead));

    outlook->patience = wide_max(outlook->patience, other.patience);

    wide weight = avoid_share(1.0f - gap * per_size * (1 / PRESS_REACH));
    wide squeezed = wide_keep(apart, avoid_share((plane_dot(goals, goals) - distance * distance) *
                                                 per_size * per_size * PRESS_SQUEEZE));
    wide_int tangled = wide_less(gap, width * -BODY_TANGLED);
    outlook->hemmed |= ~apart & wide_less(gap, size * AVOID_HEMMED) & wide_less(wide_all(0), mine);
    squeezed = wide_select(tangled | wide_less(wide_all(1), me->rank), wide_all(1), squeezed);
    outlook->weight += weight;
    outlook->density += weight * squeezed;
    wide rise = (other.pressure - me->pressure) * weight;
    outlook->excess += rise;
    outlook->slope = plane_along(outlook->slope, normal, rise);
    wide room = avoid_positive(gap + width * BODY_LIMIT);
    wide strict = wide_clamp((room + coming + leaving) * 0.5f, wide_all(0), room);

    outlook->tangled |= tangled;
    outlook->bounds[outlook->count++] =
        (avoid_bound){normal, polite, wide_select(tangled, wide_all(CROWD_FAR), strict)};
}

static inline void avoid_obstacle(const avoid_self *self, const crowd_obstacles *obstacles,
                                  int index, avoid_outlook *outlook) {
    plane span = plane_all(crowd_obstacle_span(obstacles, index));
    plane between = plane_to_segment(self->notice.position,
                                     plane_all(crowd_obstacle_start(obstacles, index)), span);
    wide distance = plane_length(between);
    wide gap = distance - self->notice.radius - obstacles->radius[index];
    wide_int near = wide_less(gap, self->stride * 2);
    if (!wide_mask_bits(near)) {
        return;
    }
    // A unit on the very middle of an obstacle leaves by its side.
    plane side = plane_add(plane_right(span), plane_all((ty_vec2){1e-6f, 0}));
    plane normal =
        plane_normalize(plane_select(wide_less(distance, wide_all(1e-6f)), side, between));
    wide depth = wide_min(gap + self->notice.radius * BODY_GIVE, wide_all(0));
    outlook->push = plane_along(outlook->push, normal, depth);
    wide bound = wide_select(near, avoid_positive(gap), wide_all(CROWD_FAR));
    outlook->bounds[outlook->count++] = (avoid_bound){normal, bound, bound};
}

/// The move with whatever passes the bound taken off, so that it slides along.
static inline plane avoid_slide(plane move, plane normal, wide bound) {
    return plane_along(move, normal, wide_min(bound - plane_dot(move, normal), wide_all(0)));
}

static inline plane avoid_politely(const avoid_outlook *outlook, plane move) {
    for (int i = 0; i < outlook->count; i++) {
        move = avoid_slide(move, outlook->bounds[i].normal, outlook->bounds[i].polite);
    }
    if (!wide_mask_bits(outlook->hemmed)) {
        return move;
    }
    wide share = wide_all(1);
    for (int i = 0; i < outlook->count; i++) {
        wide toward = plane_dot(move, outlook->bounds[i].normal);
        share = wide_min(share, (outlook->bounds[i].polite + 1e-6f) /
                                    wide_max(toward, wide_all(PLANE_TINY)));
    }
    return plane_select(outlook->hemmed & ~outlook->tangled &
                            wide_less(outlook->density, wide_all(AVOID_HEM_DENSITY)),
                        plane_scale(move, share), move);
}

/// Slides along each bound in turn, then shortens the move until it keeps within them all.
static inline plane avoid_strictly(const avoid_outlook *outlook, plane move, wide rounding) {
    for (int sweep = 0; sweep < (int)AVOID_SWEEPS; sweep++)
        for (int i = 0; i < outlook->count; i++) {
            move = avoid_slide(move, outlook->bounds[i].normal,
                               outlook->bounds[i].strict - 2 * rounding);
        }
    wide share = wide_all(1);
    for (int i = 0; i < outlook->count; i++) {
        wide toward = plane_dot(move, outlook->bounds[i].normal),
             most = outlook->bounds[i].strict - rounding;
        wide shortened = avoid_positive(most) / wide_max(toward, wide_all(PLANE_TINY));
        share = wide_select(wide_less(most, toward), wide_min(share, shortened), share);
    }
    return plane_scale(move, share);
}

#endif
