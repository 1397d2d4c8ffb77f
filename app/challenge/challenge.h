// A friend's result to play against, and the code that carries it in a link.
// docs/files.md describes the code.
#ifndef APP_CHALLENGE_CHALLENGE_H
#define APP_CHALLENGE_CHALLENGE_H

#include "app/replay/replay.h"
#include "app/storage/tournaments.h"

/// The name that a link gives the code, in a query or as an option.
#define CHALLENGE_NAME "challenge"

enum {
    MAX_CHALLENGE_CODE = 1800 ///< Characters. It leaves 200 of a link for the page's address.
};

typedef enum challenge_kind {
    CHALLENGE_NONE,
    CHALLENGE_ROUND,
    CHALLENGE_TOURNAMENT,
    CHALLENGE_DAILY,
} challenge_kind_t;

typedef struct challenge {
    challenge_kind_t kind;
    /// The round, its result and whether it was slowed. With any ticks, it is the ghost too. Of a
    /// tournament it has only the seed, the total and `slowed`.
    replay_t run;
} challenge_t;

typedef enum verdict {
    VERDICT_LOST,
    VERDICT_DRAWN,
    VERDICT_WON
} verdict_t;

/// Whether this very round is the one that was set.
bool challenge_is_round(const challenge_t *challenge, const round_spec_t *spec);
bool challenge_is_tournament(const challenge_t *challenge, const tournament_t *tournament);
/// How the player's result compares. Any score beats none.
verdict_t challenge_verdict(const challenge_t *challenge, result_t own);

typedef enum challenge_fit {
    CHALLENGE_FITS,
    CHALLENGE_LOSES_GHOST, ///< The mode has ghosts, but this one is too long and is left out.
    CHALLENGE_TOO_LONG     ///< Too many tuning values were changed. There is no code.
} challenge_fit_t;

challenge_fit_t challenge_write(const challenge_t *challenge, char code[MAX_CHALLENGE_CODE + 1]);
/// Whether a pasted text or an argument holds a challenge link.
bool is_challenge_link(const char *text);
/// Takes a code, or any text that holds a link with one. Fills a zeroed challenge, whose `run` must
/// then be freed. A failure has words for the player.
bool challenge_read(challenge_t *challenge, const char *text, problem_t *error);

#endif
