// An archer who plays through intents alone, with a person's errors or with none.
#ifndef GAMES_ARCHERY_RULES_BOT_H
#define GAMES_ARCHERY_RULES_BOT_H

#include "games/archery/rules/archery.h"

typedef struct archery_bot {
    skill_t skill;
    int seat;
    ty_random random;
    bool started;
    int rest_ticks; ///< Until it reaches for the next arrow.

    int idle_ticks;        ///< For which it has found nothing to shoot at.
    int draw_ticks;        ///< Until it looses. 0 when it has no shot in mind.
    ty_handle target;      ///< The one that it means to hit.
    ty_handle previous[2]; ///< The ones before, which may have arrows on their way.
    ty_vec2 aim, goal;     ///< Where it points, and where it is moving to.
    ty_vec2 hand_error;    ///< This shot's error of the hand, as a slope.
    ty_vec2 wind_sense;    ///< The share of each part of the wind that it allows for in this shot.
    float lead_sense;      ///< Likewise of the target's movement.
} archery_bot_t;

archery_bot_t archery_bot_start(skill_t skill, uint64_t seed);

/// Fills a zeroed intent. Returns false once the round is over, or ten arrows of an endless one
/// have landed.
bool archery_bot_play(archery_bot_t *bot, const archery_t *game, archery_intent_t *intent);

#endif
