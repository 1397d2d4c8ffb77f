// Everything that a player can ask for, by name, in all the games.
#ifndef GAMES_COMMON_ACTIONS_H
#define GAMES_COMMON_ACTIONS_H

#include "art/strings.h"
#include "engine/input/input.h"

typedef enum action {
    ACTION_MOVE_UP, ///< The knight runs, the aim moves, or the camera pans.
    ACTION_MOVE_DOWN,
    ACTION_MOVE_LEFT,
    ACTION_MOVE_RIGHT,
    ACTION_RETRY,
    ACTION_PAUSE,
    ACTION_PANEL, ///< Moves keyboard or gamepad focus into and out of a game's panel.

    ACTION_START, ///< Deals a round of pickup.
    ACTION_SWING,

    ACTION_CONFIRM, ///< Begins archery or a drill.
    ACTION_NOCK,
    ACTION_DRAW,
    ACTION_LET_DOWN,

    ACTION_ORDER,
    ACTION_LOOK_UP, ///< The camera orbits.
    ACTION_LOOK_DOWN,
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_PREVIOUS_FORMATION, ///< A preset on parade, a stance at drill.
    ACTION_NEXT_FORMATION,
    ACTION_BLOCK, ///< The drill's stances, in their order.
    ACTION_COLUMN,
    ACTION_LINE,
    ACTION_RING,
    ACTION_SPLIT,
    ACTION_WEDGE,
    ACTION_COUNT
} action_t;

/// The games that read an action, as a binding's groups.
enum {
    IN_PICKUP = 1,
    IN_ARCHERY = 2,
    IN_FORMATIONS = 4,
    IN_ALL_GAMES = IN_PICKUP | IN_ARCHERY | IN_FORMATIONS
};

extern const bindings_t DEFAULT_BINDINGS;
extern const string_id_t ACTION_TITLES[ACTION_COUNT];

/// The move keys with the left stick, and the look keys with the right: x to the right, y downward
/// (which is +Z on the ground), no longer than 1.
ty_vec2 actions_move(const input_t *in);
ty_vec2 actions_look(const input_t *in);

#endif
