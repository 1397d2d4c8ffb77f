// What every game says in the same way: the card before a round, and the headline after it.
#ifndef GAMES_COMMON_CARDS_H
#define GAMES_COMMON_CARDS_H

#include "games/common/actions.h"
#include "games/game.h"

typedef struct invitation {
    string_t game;
    const char *course; ///< Stands in place of the game's name and mode; may be null.
    const char *goal;
    const char *controls;  ///< May hold key caps, or be null.
    const action_t *start; ///< The button presses this, and shows its key.
} invitation_t;

/// A panel at the bottom centre with one button, "start". Inside another box it goes in line.
void start_card(const game_context_t *context, invitation_t text);

/// The first line of a results card.
void results_headline(ui_t *ui, string_t text);

#endif
