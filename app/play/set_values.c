// Trying values on a session without changing it.
#include "app/play/set_values.h"

int session_sort_pairs(const session_t *session, round_spec_t *spec, const setting_t *pairs,
                       int count, setting_t *rest, problem_t *error) {
    if (session->kind == SESSION_BACKDROP || session->kind == SESSION_REPLAY ||
        session->single_round) {
        bad_input(error, "set needs a single game in play");
        return -1;
    }
    return round_tune(spec, pairs, count, rest, error);
}

bool session_could_take(const session_t *session, setting_t pair, problem_t *error) {
    round_spec_t spec = session->match.spec;
    setting_t other;
    int others = session_sort_pairs(session, &spec, &pair, 1, &other, error);
    return others == 0 ||
           (others == 1 && round_rules(&spec)->set(NULL, &other, 1, &spec.tuning, NULL, error));
}

/// Tuning values that are each in range may still make no game together.
static bool can_start(const round_spec_t *spec, problem_t *error) {
    match_t trial;
    bool started = match_open(&trial, &(match_def_t){.spec = spec}, error);
    match_close(&trial);
    return started;
}

bool session_would_take(session_t *session, const setting_t *pairs, int count, problem_t *error) {
    match_t *match = &session->match;
    round_spec_t spec = match->spec;
    setting_t rest[MAX_SETTINGS];
    int others = session_sort_pairs(session, &spec, pairs, count, rest, error);
    bool valid = others >= 0 &&
                 (!round_is_retuned(&spec, &match->spec) || can_start(&spec, error)) &&
                 (others == 0 ||
                  round_rules(&spec)->set(match->rules, rest, others, NULL, match->intent, error));
    memset(match->intent, 0, round_rules(&spec)->intent.size);
    return valid;
}

// It is the last of the shortest run of pairs that fails in the same way. That run's message may be
// shorter, by the values that are yet to come.
int session_pair_at_fault(session_t *session, const setting_t *pairs, int count,
                          const problem_t *error) {
    int length = 1;
    for (problem_t sooner; length < count; length++) {
        if (!session_would_take(session, pairs, length, &sooner) &&
            strncmp(sooner.message, error->message, strlen(sooner.message)) == 0) {
            break;
        }
    }
    return length - 1;
}
