// Checking the NAME=VALUE pairs of --set and of a script against the session on show.
#ifndef APP_PLAY_SET_VALUES_H
#define APP_PLAY_SET_VALUES_H

#include "app/play/session.h"

/// As round_tune, but it fails unless a person or a bot is playing a single game.
int session_sort_pairs(const session_t *session, round_spec_t *spec, const setting_t *pairs,
                       int count, setting_t *rest, problem_t *error);

/// Whether the mode could take this pair at any time.
bool session_could_take(const session_t *session, setting_t pair, problem_t *error);

/// Whether the session as it stands would take these pairs. It sets none.
bool session_would_take(session_t *session, const setting_t *pairs, int count, problem_t *error);

/// The index of the pair that is to blame, when setting them all together gave `error`.
int session_pair_at_fault(session_t *session, const setting_t *pairs, int count,
                          const problem_t *error);

#endif
