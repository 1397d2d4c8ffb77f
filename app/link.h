// Links: writing one for what is on show, and checking the one that started the page.
#ifndef APP_LINK_H
#define APP_LINK_H

#include "app/play/match.h"
#include "engine/platform/platform.h"

// With a null window these do nothing.

/// Its game, mode, course, seed and whatever else was set.
void copy_round_link(platform_t *window, const match_t *match);
void copy_tournament_link(platform_t *window, uint64_t seed, int players);

/// A link's wrong part, in a player's words.
typedef struct link_fault {
    string_t format; ///< Takes the two texts.
    char part[96], advice[64];
    int language; ///< The one that the link asks for, or -1.
} link_fault_t;

/// Checks a link that has been turned into arguments: `--NAME=VALUE` for the round's options,
/// `--set=NAME=VALUE` for the rest, then `--` and the game. Drops the names that resemble none of
/// the game's, since sites add their own to links. Returns the new count, or -1.
/// Either way `fault` says what to tell the player should the link not start.
int check_link(int argc, char **argv, link_fault_t *fault);

#endif
