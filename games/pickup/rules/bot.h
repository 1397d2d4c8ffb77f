// A player of pickup that has only eight directions and a button, like a person at a keyboard.
#ifndef GAMES_PICKUP_RULES_BOT_H
#define GAMES_PICKUP_RULES_BOT_H

#include "games/pickup/rules/pickup.h"
#include "games/pickup/rules/route.h"
#include "tiltyard/random.h"

typedef struct pickup_bot {
    skill_t skill;
    int seat;
    ty_random random;
    bool started;

    pickup_route_t route; ///< Ball indices. The first is the one that it is after.
    int planned_wave, planned_collected;

    ty_vec2 goal; ///< Fixed during a swing, so that the predicted hit comes true.
    ty_vec2 heading;
    int hold_left;   ///< Ticks until it can change keys.
    int swing_error; ///< Ticks by which its next swing will be late, or early if negative.
    int click_in;    ///< Ticks until a click that it has decided on, counting this one; or 0.
} pickup_bot_t;

pickup_bot_t pickup_bot_start(skill_t skill, uint64_t seed);

/// Starts a round and plays it. Returns false once that round is over.
bool pickup_bot_play(pickup_bot_t *bot, const pickup_t *game, pickup_intent_t *intent);

#endif
