// A knight as he is seen: the rules' clip times made into a pose, for a player or a ghost.
#ifndef GAMES_PICKUP_ACTOR_H
#define GAMES_PICKUP_ACTOR_H

#include "engine/render/scene.h"
#include "games/pickup/rules/pickup.h"

typedef struct actor_state {
    ty_vec3 position;
    float facing;
    pose_t pose;
    float attack_phase; ///< 0 while he is not swinging.
} actor_state_t;

/// The last two ticks, for frames to blend between.
typedef struct actor {
    int seat;
    bool in_livery; ///< He has rivals, and wears his seat's colour.
    actor_state_t before, now;
    int ticks_over; ///< Since the round ended.
} actor_t;

/// Takes the next tick from the rules. With `cut` it does not glide there from the last.
void actor_follow(actor_t *actor, const pickup_t *rules, bool cut);

ty_vec3 actor_position(const actor_t *actor, float blend);

void actor_draw(const actor_t *actor, float blend, material_t material, scene_t *scene);

#endif
