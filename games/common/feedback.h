// What a game of rounds keeps in order to answer the player: effects, a headline, the spectators'
// cheer, and the camera's move to the closing picture.
#ifndef GAMES_COMMON_FEEDBACK_H
#define GAMES_COMMON_FEEDBACK_H

#include "games/common/effects.h"

/// A clock ticks aloud and changes colour for its last this many ticks.
#define HURRY_TICKS (3 * TICKS_PER_SECOND)

enum {
    MAX_HEADLINES = 3
};

typedef struct feedback {
    effects_t *effects;
    int tick;                           ///< Since the view opened.
    char headlines[MAX_HEADLINES][128]; ///< Those of one tick, which are shown in turn.
    int headline_count;
    int announced_at, last_headline_ticks;
    float cheer;                 ///< Decays to 0. The spectators are at their loudest from 1.
    float shown_cheer;           ///< Follows it, for the scenery.
    medal_t medal;               ///< The best that has been celebrated in this round.
    float finale_before, finale; ///< See finale_step: a tick ago, and now.
} feedback_t;

/// A zeroed view state of `size` bytes whose first member is a feedback_t. Null if out of memory.
void *feedback_open_view(size_t size);
void feedback_close_view(void *view);

/// Ages everything by one tick, after clearing it if a round `began`.
void feedback_step(feedback_t *feedback, bool began, const game_context_t *context);

/// Replaces the headline of an earlier tick, and follows one of this tick.
void feedback_announce(feedback_t *feedback, int ticks, const char *format, ...) UI_PRINTF(3);
/// The headline to show now, or null.
const char *feedback_headline(const feedback_t *feedback);

/// The camera's progress to the closing picture in this frame, from 0 to 1.
float feedback_finale(const feedback_t *feedback, const game_context_t *context);

/// Call on each tick of play, to sound the clock's last seconds.
void sound_clock(sound_queue_t *sounds, int ticks_left);

#endif
