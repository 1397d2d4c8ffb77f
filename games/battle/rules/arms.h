// What each kind of soldier is like, and the slots that a layout gives him.
#ifndef GAMES_BATTLE_RULES_ARMS_H
#define GAMES_BATTLE_RULES_ARMS_H

#include "games/battle/rules/orders.h"

typedef struct arms {
    float radius, mass, speed, acceleration; ///< As in ty_unit_def.
    float march_pace, charge_pace;           ///< Shares of `speed`.
    ty_vec2 spacing;                         ///< Of files and of ranks, in close order.
    float depth; ///< A line's usual ranks, over the square root of its head count.
    float reach; ///< The widest gap between two bodies that his blow crosses.
    float force; ///< The guard that one blow wears away from a shielded front.
    float guard; ///< The mean of what he starts with.
    bool has_shield;
} arms_t;

extern const arms_t ARMS[TROOP_KIND_COUNT];

/// Of files and of ranks.
ty_vec2 layout_spacing(const layout_t *layout);

/// The files that come nearest to a width in metres, within what the head count allows.
int layout_files_for(const layout_t *layout, float width);

/// Writes `count` slots about their mean, with the front toward +Z as in frame_to_ground.
void layout_slots(const layout_t *layout, ty_vec2 *slots);

/// Writes each slot's drive: the weight of the ranks behind it, over that of a plain file as deep.
/// It is above 1 where wider ranks press on narrower ones.
void layout_drives(const layout_t *layout, float *drives);

#endif
