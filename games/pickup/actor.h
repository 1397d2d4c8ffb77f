// A knight as he is seen: the rules' clip times made into a pose, for the player or his ghost.
#ifndef GAMES_PICKUP_ACTOR_H
#define GAMES_PICKUP_ACTOR_H

#include "engine/render/scene.h"
#include "games/pickup/rules/pickup.h"

typedef struct actor_moment {
    ty_vec3 position;
    float facing;
    pose posed;
    float attack_phase; ///< 0 while he is not swinging.
} actor_moment;

/// The last two ticks, for frames to blend between.
typedef struct actor {
    actor_moment before, now;
    int ticks_over; ///< Since the round ended.
} actor;

/// Takes the next tick from the rules. With `cut` it does not glide there from the last.
void actor_follow(actor *knight, const pickup *rules, bool cut);

ty_vec3 actor_position(const actor *knight, float blend);

void actor_draw(const actor *knight, float blend, look style, scene *world);

#endif
