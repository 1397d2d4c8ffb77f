// What a unit learns from the neighbours and obstacles around it.
//
// Manners keep a crowd moving: a unit holds back from one that outranks it, leans on one that it
// outranks, and steps round either. But manners alone let two blocks pack solid and freeze. So
// units that are closer than their slots also build up a pressure, which spreads from neighbour to
// neighbour and carries everyone down its slope. That keeps the packing loose enough for lanes to
// form, as in Narain, Golas, Curtis and Lin, "Aggregate Dynamics for Dense Crowd Simulation"
// (2009).
//
// Safety does not rest on any of that. Each pair shares out the room between them, and neither may
// step past its share, as in buffered Voronoi cells (Zhou, Wang, Bandyopadhyay and Schwager, 2017).
#ifndef TILTYARD_ARMY_CROWD_OUTLOOK_H
#define TILTYARD_ARMY_CROWD_OUTLOOK_H

#include "army/crowd/notice.h"

/// Two points nearer than this, in metres, have no direction between them.
#define OUTLOOK_SAME_POINT 1e-6f

/// The units that are being steered.
typedef struct crowd_walker {
    int first; // The place of the one in the first lane.
    crowd_way way;
    crowd_notice notice;
    wide stride; // Its move at full speed.
    wide time;   // The same in radii, which is the length of the step in the tuning's terms.
} crowd_walker;

/// How far a unit may move toward one neighbour or obstacle. Standing still is always allowed.
typedef struct crowd_bound {
    plane normal;
    wide polite; // What it keeps to of its own accord.
    wide strict; // What no push may pass.
} crowd_bound;

typedef struct crowd_outlook {
    plane push;     // From bodies that are too near.
    plane sidestep; // As a share of its speed.
    wide patience;  // The most that a neighbour has.
    wide nearness;  // Summed over its neighbours.
    wide density;   // Summed over those that are nearer than they should be.
    wide excess;    // Their pressure over its own, weighted by nearness,
    plane slope;    // and the same along the way to each.
    wide_int tangled, hemmed;
} crowd_outlook;

/// How a unit stands to one neighbour.
typedef struct outlook_pair {
    crowd_notice other;
    plane normal; // Toward the other.
    wide distance, width, gap;
    wide size, per_size; // The smaller radius.
    wide nearness;
    wide goal_square; // The square of the distance between their goals.
    wide_int routed;  // One heads for a corner, so their goals say nothing of their slots.
    wide_int apart;   // Their slots do not clash.
    wide_int tangled;
} outlook_pair;

/// A direction that is scattered evenly enough by the low bits of two numbers.
static inline plane outlook_scatter(wide_int a, wide_int b) {
    wide_int x = (a & 1023) * 37 + (b & 1023) * 11, z = (a & 1023) * 23 + (b & 1023) * 45;
    return plane_normalize(
        (plane){wide_from_int(x & 63) - 31.5f, wide_from_int((z ^ x >> 6) & 63) - 31.5f});
}

/// A direction for parting two units that stand on one point, opposite for the two of them.
static inline plane outlook_parting(int first, const int32_t *offsets) {
    wide_int own = (wide_lane_numbers() + first) * CROWD_NOTICE, other = wide_int_load(offsets);
    wide sign = wide_select(wide_int_less(own, other), wide_all(1), wide_all(-1));
    return plane_scale(outlook_scatter((own + other) >> 2, (own ^ other) >> 2), sign);
}

static inline outlook_pair outlook_meet(const crowd_walker *walker, const float *notices,
                                        const int32_t *offsets) {
    const crowd_notice *me = &walker->notice;
    outlook_pair pair;
    pair.other = crowd_notice_read(notices, offsets);
    plane between = plane_sub(pair.other.position, me->position);
    pair.distance = plane_length(between);
    pair.normal = plane_scale(between, 1.0f / (pair.distance + PLANE_TINY));
    wide_int same_point = wide_below(pair.distance, OUTLOOK_SAME_POINT);
    if (wide_mask_bits(same_point)) {
        pair.normal =
            plane_select(same_point, outlook_parting(walker->first, offsets), pair.normal);
    }
    pair.width = me->radius + pair.other.radius;
    pair.gap = pair.distance - pair.width;
    pair.size = wide_min(me->radius, pair.other.radius);
    pair.per_size = wide_max(me->per_radius, pair.other.per_radius);
    // A giant has room round it for many small neighbours, so each counts for less.
    wide scale = pair.size * me->per_radius;
    pair.nearness = wide_share(1.0f - pair.gap * pair.per_size * (1 / AVOID_REACH)) * scale;
    pair.tangled = wide_less(pair.gap, pair.width * -BODY_TANGLED);

    plane goals =
        plane_sub(plane_along(between, pair.other.wish, pair.other.reach), walker->way.to_goal);
    pair.goal_square = plane_dot(goals, goals);
    pair.routed = wide_above(wide_max(me->rank, pair.other.rank), 1);
    pair.apart = wide_less(pair.width * pair.width * (BODY_CLASH * BODY_CLASH), pair.goal_square) |
                 pair.routed;
    return pair;
}

/// Adds the pair's push and sidestep, and returns the polite bound.
static inline wide outlook_mind_manners(const crowd_walker *walker, const outlook_pair *pair,
                                        crowd_outlook *outlook) {
    const crowd_notice *me = &walker->notice;
    plane closing = plane_sub(me->wish, pair->other.wish), right = plane_right(pair->normal);
    wide conflict = wide_keep(pair->apart, wide_share(plane_dot(pair->normal, closing)));
    wide bulk =
        (me->radius - pair->other.radius) * wide_min(me->per_radius, pair->other.per_radius);
    wide lead = (me->rank - pair->other.rank) * RANK_GAIN + bulk * bulk * bulk * RANK_BULK;
    lead = wide_keep(pair->apart, wide_signed_share(lead));
    wide deference = 1.0f - lead;

    wide side = wide_signed_share(plane_dot(right, closing) * AVOID_SIDE_GAIN + AVOID_KEEP_RIGHT);
    outlook->sidestep =
        plane_along(outlook->sidestep, right, side * conflict * pair->nearness * deference);

    wide spare = pair->gap + pair->width * BODY_GIVE - pair->size * conflict * AVOID_ROOM;
    spare *= walker->stride * pair->per_size;
    outlook->push = plane_along(outlook->push, pair->normal,
                                wide_min(spare, wide_all(0)) * deference * AVOID_STIFFNESS);
    outlook->hemmed |= ~pair->apart & wide_less(pair->gap, pair->size * BODY_HEMMED) &
                       wide_above(plane_dot(pair->normal, me->wish), 0);

    wide leaving = wide_positive(plane_dot(pair->normal, pair->other.move));
    // Two that are tangled already part soonest by walking on.
    wide shove = wide_select(pair->tangled & pair->apart, wide_all(1), wide_positive(lead));
    return wide_positive(spare * (1 / AVOID_HEADWAY) + leaving * AVOID_FOLLOW) +
           shove * walker->stride * AVOID_SHOVE;
}

static inline void outlook_feel_pressure(const crowd_walker *walker, const outlook_pair *pair,
                                         crowd_outlook *outlook) {
    wide squeeze =
        (pair->goal_square - pair->distance * pair->distance) * pair->per_size * pair->per_size;
    wide squeezed = wide_select(pair->tangled | pair->routed, wide_all(1),
                                wide_share(squeeze * PRESSURE_SQUEEZE));
    wide rise = (pair->other.pressure - walker->notice.pressure) * pair->nearness;
    outlook->nearness += pair->nearness;
    outlook->density += pair->nearness * squeezed;
    outlook->excess += rise;
    outlook->slope = plane_along(outlook->slope, pair->normal, rise);
}

/// The unit's share of the room between the pair. It leans the way that they were both moving, so
/// that one can follow close behind another.
static inline wide outlook_share_room(const crowd_walker *walker, const outlook_pair *pair) {
    wide room = wide_positive(pair->gap + pair->width * BODY_LIMIT);
    wide lean = plane_dot(pair->normal, plane_add(walker->notice.move, pair->other.move));
    wide share = wide_clamp((room + lean) * 0.5f, wide_all(0), room);
    return wide_select(pair->tangled, wide_all(CROWD_FAR), share);
}

static inline crowd_bound outlook_add_neighbour(const crowd_walker *walker, const float *notices,
                                                const int32_t *offsets, crowd_outlook *outlook) {
    outlook_pair pair = outlook_meet(walker, notices, offsets);
    outlook_feel_pressure(walker, &pair, outlook);
    outlook->patience = wide_max(outlook->patience, pair.other.patience);
    outlook->tangled |= pair.tangled;
    return (crowd_bound){pair.normal, outlook_mind_manners(walker, &pair, outlook),
                         outlook_share_room(walker, &pair)};
}

/// Returns whether the obstacle is near enough to any of the units to bound it.
static inline bool outlook_add_obstacle(const crowd_walker *walker,
                                        const crowd_obstacles *obstacles, int index,
                                        crowd_outlook *outlook, crowd_bound *bound) {
    const crowd_notice *me = &walker->notice;
    plane start = plane_all(crowd_obstacle_start(obstacles, index));
    plane span = plane_all(crowd_obstacle_span(obstacles, index));
    plane between = plane_to_segment(me->position, start, span);
    wide distance = plane_length(between), gap = distance - me->radius - obstacles->radius[index];
    wide_int near = wide_less(gap, walker->stride * 2);
    if (!wide_mask_bits(near)) {
        return false;
    }
    // A unit on the very middle of an obstacle leaves by its side.
    plane side = plane_add(plane_right(span), plane_all((ty_vec2){OUTLOOK_SAME_POINT, 0}));
    plane normal =
        plane_normalize(plane_select(wide_below(distance, OUTLOOK_SAME_POINT), side, between));
    wide depth = wide_min(gap + me->radius * BODY_GIVE, wide_all(0));
    outlook->push = plane_along(outlook->push, normal, depth);
    outlook->tangled |= wide_less(gap, me->radius * -BODY_TANGLED);
    wide room = wide_select(near, wide_positive(gap), wide_all(CROWD_FAR));
    *bound = (crowd_bound){normal, room, room};
    return true;
}

#endif
