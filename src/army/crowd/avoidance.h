// Local avoidance: what a unit learns from the neighbours around it.
//
// Priority keeps a crowd moving. A unit holds back from a neighbour of higher priority, leans on
// one of lower, and steps round either; the distance that it will go toward each is a soft limit.
// That alone lets two armies pack solid and freeze. So units that are closer than their slots also
// build up a pressure, which spreads from neighbour to neighbour and carries everyone down its
// gradient. That keeps the packing loose enough for lanes to form, as in Narain, Golas, Curtis and
// Lin, "Aggregate Dynamics for Dense Crowd Simulation" (2009).
//
// Safety rests on neither. Each pair divides the gap between them, and a unit's part is a hard
// limit that no move passes, as in buffered Voronoi cells (Zhou and others, 2017).
#ifndef TILTYARD_ARMY_CROWD_AVOIDANCE_H
#define TILTYARD_ARMY_CROWD_AVOIDANCE_H

#include "army/crowd/neighbour_state.h"

/// Two points nearer than this, in metres, have no direction between them.
#define AVOID_SAME_POINT 1e-6f

/// The units that are being steered, one in each SIMD lane.
typedef struct crowd_agents {
    int first; // The dense index of the unit in the first lane.
    crowd_path path;
    crowd_state self;
    wide stride;    // The length of a move at full speed.
    wide scaled_dt; // The same in radii, which is the substep's length in tuning.h's unit of time.
    wide inv_speed;
    wide_int by_velocity; // It has the flag CROWD_BY_VELOCITY.
    wide2 heading;        // Toward its goal, of length 1 or 0.
} crowd_agents;

/// How far a unit may move toward one neighbour or obstacle. Standing still is always allowed.
typedef struct crowd_limit {
    wide2 normal;
    wide soft; // Limits the move that it chooses.
    wide hard; // Limits the whole move, pushes included.
} crowd_limit;

/// Sums over a unit's neighbours.
typedef struct crowd_neighbourhood {
    wide2 push;               // Away from bodies that are too near, in metres.
    wide2 sidestep;           // As a fraction of its speed.
    wide stuck_countdown;     // The fullest that a neighbour has.
    wide proximity;           // Of all neighbours: see avoid_pair.
    wide density;             // The proximity of those that are closer than their slots are.
    wide pressure_difference; // Their pressure less its own, weighted by proximity.
    wide2 gradient;           // The pressure's gradient, weighted likewise.
    wide_int penetrating;     // It is deep inside a body or an obstacle, as after a spawn.
    wide_int slot_blocked;    // Just ahead is a neighbour whose slot overlaps its own.
    wide_int touching;        // An enemy.
    wide_int braced;          // It is holding its ground.
    wide min_priority, max_priority;
    wide_int confined; // It is between walls that are too close for two to pass.
    wide_int in_wall;  // Its body is well inside one.
    wide_int walled;   // A wall is in its way.
    wide yield_time;   // How long its neighbours make it yield: see narrows.h.
} crowd_neighbourhood;

/// A unit and one of its neighbours.
typedef struct avoid_pair {
    crowd_state other;
    wide2 normal;              // Toward the other.
    wide distance, width, gap; // Between centres; the sum of the radii; the difference.
    wide size, inv_size;       // The smaller radius.
    wide proximity;    // From 1 when they touch to 0 at a gap of AVOID_RANGE: a smoothing kernel.
    wide right_of_way; // From -1, where the unit does all the giving way, to 1.
    wide goal_square;  // The square of the distance between their slots; huge if one is routed.
    wide_int slots_apart; // Their slots do not overlap.
    wide_int penetrating;
} avoid_pair;

/// A pseudo-random direction, from the low bits of two numbers.
static inline wide2 avoid_random_direction(wide_int a, wide_int b) {
    wide_int x = (a & 1023) * 37 + (b & 1023) * 11, z = (a & 1023) * 23 + (b & 1023) * 45;
    return wide2_normalize(
        (wide2){wide_from_int(x & 63) - 31.5f, wide_from_int((z ^ x >> 6) & 63) - 31.5f});
}

/// A direction for parting two units that stand on one point, opposite for the two of them.
static inline wide2 avoid_parting_direction(int first, const int32_t *offsets) {
    wide_int own = (wide_lane_numbers() + first) * CROWD_STATE_FLOATS,
             other = wide_int_load(offsets);
    wide sign = wide_select(wide_int_less(own, other), wide_all(1), wide_all(-1));
    return wide2_scale(avoid_random_direction((own + other) >> 2, (own ^ other) >> 2), sign);
}

static inline avoid_pair avoid_pair_with(const crowd_agents *agents, const crowd_state *other,
                                         const int32_t *offsets) {
    const crowd_state *self = &agents->self;
    avoid_pair pair;
    pair.other = *other;
    wide2 between = wide2_sub(pair.other.position, self->position);
    pair.distance = wide2_length(between);
    pair.normal = wide2_scale(between, 1.0f / (pair.distance + WIDE2_TINY));
    wide_int same_point = wide_below(pair.distance, AVOID_SAME_POINT);
    if (wide_mask_bits(same_point)) {
        pair.normal =
            wide2_select(same_point, avoid_parting_direction(agents->first, offsets), pair.normal);
    }
    pair.width = self->radius + pair.other.radius;
    pair.gap = pair.distance - pair.width;
    pair.size = wide_min(self->radius, pair.other.radius);
    pair.inv_size = wide_max(self->inv_radius, pair.other.inv_radius);
    // A giant has room round it for many small neighbours, so each counts for less.
    wide scale = pair.size * self->inv_radius;
    pair.proximity = wide_saturate(1.0f - pair.gap * pair.inv_size * (1 / AVOID_RANGE)) * scale;
    pair.penetrating = wide_less(pair.gap, pair.width * -BODY_PENETRATION);

    wide2 goals = wide2_sub(wide2_mul_add(between, pair.other.preferred, pair.other.time_to_goal),
                            agents->path.to_goal);
    pair.goal_square =
        wide_select(agents->path.is_routed, wide_all(CROWD_FAR), wide2_dot(goals, goals));
    pair.slots_apart =
        wide_less(pair.width * pair.width * (BODY_CLASH * BODY_CLASH), pair.goal_square);
    wide bulk = (self->radius - other->radius) * wide_min(self->inv_radius, other->inv_radius);
    wide lead =
        (self->priority - other->priority) * PRIORITY_GAIN + bulk * bulk * bulk * PRIORITY_SIZE;
    pair.right_of_way = wide_keep(pair.slots_apart, wide_saturate_signed(lead));
    return pair;
}

/// Adds the pair's push and sidestep, and returns the soft limit.
static inline wide avoid_neighbour(const crowd_agents *agents, const avoid_pair *pair,
                                   crowd_neighbourhood *around) {
    const crowd_state *self = &agents->self;
    wide2 closing = wide2_mul_add(self->preferred, pair->other.preferred, -agents->inv_speed);
    wide2 right = wide2_right(pair->normal);
    wide conflict = wide_keep(pair->slots_apart, wide_saturate(wide2_dot(pair->normal, closing)));
    wide give_way = 1.0f - pair->right_of_way;

    wide side =
        wide_saturate_signed(wide2_dot(right, closing) * AVOID_SIDE_GAIN + AVOID_KEEP_RIGHT);
    around->sidestep =
        wide2_mul_add(around->sidestep, right, side * conflict * pair->proximity * give_way);

    wide spare = pair->gap + pair->width * BODY_SLOP - pair->size * conflict * AVOID_ROOM;
    spare *= agents->stride * pair->inv_size;
    around->push = wide2_mul_add(around->push, pair->normal,
                                 wide_min(spare, wide_all(0)) * give_way * AVOID_STIFFNESS);
    around->slot_blocked |= ~pair->slots_apart &
                            wide_less(pair->gap, pair->size * BODY_BLOCKING_GAP) &
                            wide_above(wide2_dot(pair->normal, self->preferred), 0);

    wide leaving = wide_positive(wide2_dot(pair->normal, pair->other.move));
    // Two that penetrate each other part soonest by walking on.
    wide shove = wide_select(pair->penetrating & pair->slots_apart, wide_all(1),
                             wide_positive(pair->right_of_way));
    return wide_positive(spare * (1 / AVOID_TIME_GAP) + leaving * AVOID_FOLLOW) +
           shove * agents->stride * AVOID_SHOVE;
}

static inline void avoid_sum_pressure(const crowd_agents *agents, const avoid_pair *pair,
                                      crowd_neighbourhood *around) {
    wide squeeze =
        (pair->goal_square - pair->distance * pair->distance) * pair->inv_size * pair->inv_size;
    wide squeezed =
        wide_select(pair->penetrating, wide_all(1), wide_saturate(squeeze * PRESSURE_SQUEEZE));
    wide rise = (pair->other.pressure - agents->self.pressure) * pair->proximity;
    around->proximity += pair->proximity;
    around->density += pair->proximity * squeezed;
    around->pressure_difference += rise;
    around->gradient = wide2_mul_add(around->gradient, pair->normal, rise);
}

/// The unit's part of the gap between the pair. The dividing line shifts the way that both were
/// moving, so that one can follow close behind another.
static inline wide avoid_hard_limit(const crowd_agents *agents, const avoid_pair *pair) {
    wide room = wide_positive(pair->gap + pair->width * BODY_MAX_OVERLAP);
    wide lean = wide2_dot(pair->normal, wide2_add(agents->self.move, pair->other.move));
    wide share = wide_clamp((room + lean) * 0.5f, wide_all(0), room);
    return wide_select(pair->penetrating, wide_all(CROWD_FAR), share);
}

static inline crowd_limit avoid_add_neighbour(const crowd_agents *agents, const avoid_pair *pair,
                                              crowd_neighbourhood *around) {
    avoid_sum_pressure(agents, pair, around);
    around->stuck_countdown = wide_max(around->stuck_countdown, pair->other.stuck_countdown);
    around->penetrating |= pair->penetrating;
    around->min_priority = wide_min(around->min_priority, pair->other.priority);
    around->max_priority = wide_max(around->max_priority, pair->other.priority);
    return (crowd_limit){pair->normal, avoid_neighbour(agents, pair, around),
                         avoid_hard_limit(agents, pair)};
}

#endif
