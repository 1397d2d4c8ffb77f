// The actions that several games share. A game defines the rest of its own.
#ifndef GAMES_COMMON_ACTIONS_H
#define GAMES_COMMON_ACTIONS_H

#include "art/strings.h"
#include "engine/input/input.h"

// Every game has these without listing them.
extern const action_t ACTION_MOVE_UP, ACTION_MOVE_DOWN, ACTION_MOVE_LEFT, ACTION_MOVE_RIGHT;
extern const action_t *const MOVE_ACTIONS[]; ///< Those four in the order of W, A, S, D; then null.
extern const action_t ACTION_RETRY, ACTION_PAUSE;
extern const action_t ACTION_PANEL; ///< Moves the focus into and out of a game's panel.

extern const action_t ACTION_START;   ///< A new round. Any game may read it, for the results card.
extern const action_t ACTION_CONFIRM; ///< Begins the first round, where Space has another job.

/// The move keys with the left stick: x to the right, y downward (which is +Z on the ground), no
/// longer than 1.
ty_vec2 actions_move(const input_t *in);

#endif
