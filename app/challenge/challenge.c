// Matching rounds to a challenge, and judging them.
#include "app/challenge/challenge.h"

bool challenge_is_round(const challenge_t *challenge, const round_spec_t *spec) {
    const round_spec_t *set = &challenge->run.spec;
    return challenge->kind == CHALLENGE_ROUND && spec->game == set->game &&
           spec->mode == set->mode && spec->level == set->level && spec->seed == set->seed &&
           !round_is_retuned(spec, set);
}

bool challenge_is_tournament(const challenge_t *challenge, const tournament_t *tournament) {
    return challenge->kind >= CHALLENGE_TOURNAMENT && challenge->run.spec.seed == tournament->seed;
}

verdict_t challenge_verdict(const challenge_t *challenge, result_t own) {
    result_t rival = challenge->run.result;
    if (own.scored != rival.scored) {
        return own.scored ? VERDICT_WON : VERDICT_LOST;
    }
    if (own.score == rival.score) {
        return VERDICT_DRAWN;
    }
    bool lower_is_better =
        challenge->kind == CHALLENGE_ROUND && round_mode(&challenge->run.spec)->lower_is_better;
    return (own.score < rival.score) == lower_is_better ? VERDICT_WON : VERDICT_LOST;
}
