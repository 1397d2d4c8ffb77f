// What games for several players share: each seat's controls, and their scores side by side.
#ifndef GAMES_COMMON_PARTY_H
#define GAMES_COMMON_PARTY_H

#include "art/players.h"
#include "games/game.h"

/// The context with one seat's `input`, which is null unless a person plays there.
game_context_t seat_context(const game_context_t *context, int seat);

/// Whether to begin the round again. While several play only the pause menu can ask, since one
/// slip of a finger would end everybody's round.
bool asks_retry(const game_context_t *context, bool playing);

/// Each player's badge over their score, in a row. `by_turns` marks whose turn it is.
void show_party_scores(ui_t *ui, const outcome_t *outcome, int players, bool by_turns);

typedef struct party_stat {
    string_t label;
    const int *values; ///< By seat.
} party_stat_t;

/// A table with a column for each player.
void show_party_stats(ui_t *ui, int players, const party_stat_t *stats, int count);

#endif
