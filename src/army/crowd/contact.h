// Enemies, and friends that hold their ground: neighbours that do not make way.
//
// Enemies block each other, and where they touch, the one with more weight drives the other back.
// A unit's weight is its mass, raised by its speed or by bracing, plus its support: most of the
// weight of the friend close behind it. That friend has support too, so weight passes forward by
// one rank in each substep, and deep ranks outweigh shallow ones. When a unit loses even so, its
// retreat passes backward in the same way, and the whole file gives ground. No force is integrated,
// so nothing can oscillate, and the hard limits of avoidance.h hold as ever.
#ifndef TILTYARD_ARMY_CROWD_CONTACT_H
#define TILTYARD_ARMY_CROWD_CONTACT_H

#include "army/crowd/avoidance.h"

/// What units learn of their enemies, and of the friends behind them.
typedef struct crowd_contacts {
    wide_int team;
    wide2 axis;      // The way that a unit pushes or resists, of length 1.
    wide weight;     // As it published it.
    wide_int braced; // It is holding its ground.
    wide support;
    wide_int losing_ground;
    wide_int touching, near; // An enemy.
} crowd_contacts;

static inline crowd_contacts contact_begin(const ty_crowd *crowd, const crowd_agents *agents) {
    const crowd_columns *units = &crowd->units;
    crowd_weight weight = crowd_weight_of(crowd, agents->first, &agents->path);
    // One that has been driven off its slot resists toward the slot, and else the way it faces.
    wide2 facing = wide2_load(units->facing_x, units->facing_z, agents->first);
    return (crowd_contacts){
        .team = wide_int_load(units->team + agents->first),
        .axis = wide2_normalize(
            wide2_mul_add(agents->self.preferred, facing, wide_all(CONTACT_FACING))),
        .weight = weight.amount,
        .braced = weight.braced,
    };
}

/// Each neighbour's item in a column of four-byte values that steering does not write.
static inline wide_int contact_gather(const void *column, const int32_t *offsets) {
    int32_t lanes[TY_LANES];
    for (int lane = 0; lane < TY_LANES; lane++) {
        size_t index = (uint32_t)offsets[lane] / CROWD_STATE_FLOATS;
        memcpy(&lanes[lane], (const char *)column + index * sizeof *lanes, sizeof *lanes);
    }
    return wide_int_load(lanes);
}

/// From 0 where the pair begin to touch, to 1 where no gap is left.
static inline wide contact_touch(const avoid_pair *pair) {
    return wide_saturate(1.0f - pair->gap * pair->inv_size * (1 / CONTACT_GAP));
}

/// Adds the push of an enemy that outweighs the unit, and returns the soft limit toward the enemy.
static inline wide contact_meet_enemy(const crowd_agents *agents, const avoid_pair *pair,
                                      wide_int enemy, wide weight, crowd_contacts *contacts,
                                      crowd_neighbourhood *around) {
    wide touch = wide_keep(enemy, contact_touch(pair));
    wide pressing = wide_saturate(wide2_dot(pair->normal, pair->other.preferred) *
                                  agents->inv_speed * -CONTACT_PRESS_GAIN);
    wide deficit = (weight - contacts->weight * CONTACT_STALEMATE) / (weight + contacts->weight);
    wide retreat = wide_positive(deficit) * CONTACT_RETREAT * pressing * touch;
    around->push = wide2_mul_add(around->push, pair->normal, -retreat * agents->stride);

    // A walker edges round an enemy that is not coming for it.
    wide2 right = wide2_right(pair->normal);
    wide side = wide_select(wide_below(wide2_dot(right, agents->self.preferred), 0), wide_all(-1),
                            wide_all(1));
    wide ahead = wide_positive(wide2_dot(pair->normal, agents->self.preferred));
    around->sidestep = wide2_mul_add(around->sidestep, right,
                                     side * ahead * touch * (1.0f - pressing) * CONTACT_SIDESTEP);

    contacts->losing_ground |= wide_above(retreat, 0);
    contacts->touching |= wide_above(touch, 0);
    contacts->near |= enemy & wide_less(pair->gap, pair->size * CONTACT_CLEAR);
    wide leaving = wide_positive(wide2_dot(pair->normal, pair->other.move));
    return wide_positive(pair->gap * 0.5f + leaving);
}

/// avoid_add_neighbour, for a crowd that has enemies or holders.
static inline crowd_limit contact_add_neighbour(const ty_crowd *crowd, const crowd_agents *agents,
                                                const int32_t *offsets, crowd_contacts *contacts,
                                                crowd_neighbourhood *around) {
    crowd_state other = crowd_state_gather(crowd->states, offsets);
    crowd_weight weight = crowd_unpack_weight(other.packed_weight);
    other.inv_radius = 1.0f / other.radius;
    avoid_pair pair = avoid_pair_with(agents, &other, offsets);
    wide_int friend = wide_int_equal(contact_gather(crowd->units.team, offsets), contacts->team);

    wide along = wide2_dot(pair.normal, contacts->axis);
    wide behind = wide_saturate(along * -2.0f - 0.5f);
    wide close = wide_saturate(pair.proximity * CONTACT_SUPPORT_GAIN);
    contacts->support =
        wide_max(contacts->support, wide_keep(friend, weight.amount * behind * close));

    wide_int leaned_on =
        friend & priority_is_losing_ground(other.priority) & wide_above(along, 0.5f);
    if (wide_mask_bits(leaned_on)) {
        wide retreat = wide_keep(leaned_on, contact_touch(&pair));
        around->push =
            wide2_mul_add(around->push, pair.normal, -retreat * CONTACT_RETREAT * agents->stride);
        contacts->losing_ground |= wide_above(retreat, 0);
    }

    // Bodies that were put inside each other walk apart, whoever they are.
    wide_int enemy = ~friend & ~pair.penetrating;
    wide_int unmoved = (enemy | contacts->braced) & ~pair.penetrating;
    pair.right_of_way =
        wide_select(weight.braced & ~pair.penetrating, wide_all(-1), pair.right_of_way);
    pair.right_of_way = wide_select(unmoved, wide_all(1), pair.right_of_way);
    pair.proximity = wide_keep(~unmoved, pair.proximity);
    crowd_limit limit = avoid_add_neighbour(agents, &pair, around);
    if (wide_mask_bits(enemy)) {
        wide soft = contact_meet_enemy(agents, &pair, enemy, weight.amount, contacts, around);
        limit.soft = wide_select(enemy, soft, limit.soft);
    }
    return limit;
}

/// Stores the support, and flags the units that are driven back or have just met an enemy.
static inline void contact_end(const ty_crowd *crowd, int first, const crowd_contacts *contacts) {
    const crowd_columns *units = &crowd->units;
    wide_store(units->support + first, contacts->support * CONTACT_SUPPORT);
    wide_int flags = wide_int_load(units->flags + first);
    wide_int fresh = contacts->touching & wide_int_is(flags & CROWD_ENGAGED, 0);
    flags &= (contacts->near | ~CROWD_ENGAGED) & ~CROWD_LOSING_GROUND;
    flags |= contacts->losing_ground & CROWD_LOSING_GROUND;
    wide_int_store(units->flags + first, flags | (fresh & (CROWD_ENGAGED | CROWD_CONTACT_DUE)));
}

#endif
