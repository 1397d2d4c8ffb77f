// How a round stands: its score, its medal and the hash of its state.
#include "games/pickup/rules/pickup.h"

#include <math.h>

/// Times are rounded to the hundredth that is shown, so that a medal never contradicts them.
static double in_hundredths(double seconds) {
    return floor(seconds * 100 + 0.5) / 100;
}

/// A medal's tuning value is a multiple of par or, with waves, a count of balls.
static double medal_score(const pickup_t *game, float value) {
    return game->tuning.waves ? (double)value
                              : in_hundredths((double)(value * game->round.wave.par));
}

/// Whether anything moves or is about to. The first tick counts, as the knight may then set off.
static bool is_busy(const pickup_t *game) {
    bool busy = game->round.elapsed == 0 || game->round.wave.drop_left;
    for (int seat = 0; seat < game->players; seat++) {
        const pickup_knight_t *knight = &game->round.knights[seat];
        busy |= knight->swing_left || knight->click_buffered || knight->heading.x != 0 ||
                knight->heading.y != 0;
    }
    return busy;
}

outcome_t pickup_outcome(const void *rules) {
    const pickup_t *game = rules;
    const pickup_round_t *round = &game->round;
    const pickup_tuning_t *tuning = &game->tuning;
    bool over = pickup_is_over(game), ready = round->state == PICKUP_READY;
    outcome_t result = {
        .phase = ready  ? ROUND_READY
                 : over ? ROUND_OVER
                        : ROUND_PLAYING,
        .began = game->began,
        .busy = !ready && !over && is_busy(game),
        .seed = round->seed,
        .scored = game->players == 1 && (tuning->waves ? over : round->state == PICKUP_WON),
        .score =
            tuning->waves ? round->knights[0].collected : in_hundredths(seconds_in(round->elapsed)),
        .medal_scores = {medal_score(game, tuning->bronze), medal_score(game, tuning->silver),
                         medal_score(game, tuning->gold)},
    };
    for (int seat = 0; seat < game->players && game->players > 1; seat++) {
        result.scores[seat] = round->knights[seat].collected;
    }
    result.medal = medal_earned(&result, tuning->waves ? HIGHER_IS_BETTER : LOWER_IS_BETTER);
    return result;
}

bool pickup_is_success(const pickup_t *game, int seat) {
    outcome_t outcome = pickup_outcome(game);
    return (game->round.state == PICKUP_WON || outcome.medal != MEDAL_NONE) &&
           place_among(outcome.scores, game->players, seat) == 1;
}

uint64_t pickup_hash(const void *rules) {
    const pickup_t *game = rules;
    const pickup_round_t *round = &game->round;
    const pickup_wave_t *wave = &round->wave;
    uint64_t hash = round->seed;
    for (int seat = 0; seat < game->players; seat++) {
        const pickup_knight_t *knight = &round->knights[seat];
        const int counts[] = {(int)round->state,      round->elapsed,      round->limit,
                              knight->collected,      knight->misses,      knight->streak,
                              wave->number,           wave->drop_left,     knight->swing_left,
                              knight->click_buffered, knight->stagger_left};
        hash = MIX(hash, counts);
        hash = MIX(hash, knight->position);
        hash = MIX(hash, knight->facing);
        hash = knight->guard_left ? MIX(hash, knight->guard_left) : hash;
    }
    for (int i = 0; i < wave->ball_count; i++) {
        hash = MIX(hash, wave->balls[i].position);
        hash = MIX(hash, wave->balls[i].collected_at);
    }
    for (int i = 0; i < wave->barrel_count; i++) {
        hash = MIX(hash, wave->barrels[i].position);
        hash = MIX(hash, wave->barrels[i].standing);
    }
    return hash;
}
