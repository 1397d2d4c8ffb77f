// A knight as he is seen: the rules' clip times made into a pose, for the player or his ghost.
#ifndef GAMES_PICKUP_ACTOR_H
#define GAMES_PICKUP_ACTOR_H

#include "engine/render/scene.h"
#include "games/pickup/rules/pickup.h"

typedef struct actor_moment {
    ty_vec3 position;
    float facing;
    pose_t posed;
    float attack_phase; ///< 0 while he is not swinging.
} actor_moment_t;

/// The last two ticks, for frames to blend between.
typedef struct actor {
    actor_moment_t before, now;
    int ticks_over; ///< Since the round ended.
} actor_t;

/// Takes the next tick from the rules. With `cut` it does not glide there from the last.
void actor_follow(actor_t *knight, const pickup_t *rules, bool cut);

ty_vec3 actor_position(const actor_t *knight, float blend);

void actor_draw(const actor_t *knight, float blend, material_t style, scene_t *world);

#endif
