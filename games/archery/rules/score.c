// Scoring a shot, and what follows from it.
#include "games/archery/rules/score.h"

#include "tiltyard/math.h"

#include <math.h>

static bool touches(const archery_tuning_t *tuning, float line, float from_centre) {
    return from_centre <= line + tuning->shaft_width / 2;
}

int archery_ring(const archery_tuning_t *tuning, float radius, float from_centre) {
    float width = radius / (float)tuning->rings;
    int line = 1;
    while (line <= tuning->rings && !touches(tuning, (float)line * width, from_centre)) {
        line++;
    }
    return tuning->rings + 1 - line;
}

int archery_bonus(const archery_t *game, int seat) {
    int bonus = game->tuning.lanes > 0
                    ? 1 + game->round.archers[seat].streak / game->tuning.streak_length
                    : 1;
    return bonus < game->tuning.top_bonus ? bonus : game->tuning.top_bonus;
}

int archery_first_shot(const archery_t *game, int seat) {
    return game->round.archers[seat].landed > ARCHERY_KEPT_SHOTS
               ? game->round.archers[seat].landed - ARCHERY_KEPT_SHOTS
               : 0;
}

const archery_shot_t *archery_shot_at(const archery_t *game, int seat, int number) {
    return &game->shots[seat * ARCHERY_KEPT_SHOTS + number % ARCHERY_KEPT_SHOTS];
}

const archery_shot_t *archery_last_shot(const archery_t *game, int seat) {
    return game->round.archers[seat].landed > 0
               ? archery_shot_at(game, seat, game->round.archers[seat].landed - 1)
               : NULL;
}

int archery_end_score(const archery_t *game, int seat, int end) {
    int sum = 0;
    int first = end * game->tuning.end_arrows;
    for (int i = first; i < first + game->tuning.end_arrows && i < game->round.archers[seat].landed;
         i++) {
        sum += archery_shot_at(game, seat, i)->points;
    }
    return sum;
}

static archery_miss_t which_way(ty_vec2 at) {
    if (fabsf(at.x) > fabsf(at.y)) {
        return at.x < 0 ? MISS_LEFT : MISS_RIGHT;
    }
    return at.y > 0 ? MISS_HIGH : MISS_LOW;
}

static void judge_hit(const archery_t *game, int seat, const archery_target_t *target,
                      archery_shot_t *shot) {
    const archery_tuning_t *tuning = &game->tuning;
    float from_centre = ty_vec2_length(shot->at);
    int ring = archery_ring(tuning, target->radius, from_centre);
    // The face has stopped the arrow, so rounding at its rim cannot make it a miss.
    shot->ring = ring > 1 ? ring : 1;
    shot->inner = touches(tuning, target->radius / (float)tuning->rings / 2, from_centre);
    shot->golden = target->golden;
    shot->points = shot->ring * target->worth * archery_bonus(game, seat);
}

static void track_streak(archery_t *game, int seat, const archery_shot_t *shot) {
    const archery_tuning_t *tuning = &game->tuning;
    archer_t *archer = &game->round.archers[seat];
    bool kept = shot->ring >= (tuning->lanes > 0 ? 1 : tuning->rings);
    archer->streak = kept ? archer->streak + 1 : 0;
    if (archer->streak > archer->best_streak) {
        archer->best_streak = archer->streak;
    }
    if (shot->ring < tuning->setback_score) {
        archer->next_distance = tuning->distance;
    } else if (kept && archer->streak % tuning->streak_length == 0 &&
               archer->next_distance < tuning->farthest) {
        archer->next_distance =
            ty_clamp(archer->next_distance + tuning->distance_step, 0, tuning->farthest);
    }
}

static void add_to_list(archery_t *game, int seat, const archery_shot_t *shot) {
    archery_round_t *round = &game->round;
    archer_t *archer = &game->round.archers[seat];
    game->shots[seat * ARCHERY_KEPT_SHOTS + archer->landed++ % ARCHERY_KEPT_SHOTS] = *shot;
    archer->score += shot->points;
    archer->last_run += shot->points;
    if (archer->landed > ARCHERY_RUN) {
        archer->last_run -= archery_shot_at(game, seat, archer->landed - 1 - ARCHERY_RUN)->points;
    }
    if (archer->landed >= ARCHERY_RUN && archer->last_run > archer->best_run) {
        archer->best_run = archer->last_run;
    }
    round->shots_hash = MIX(round->shots_hash, shot->position);
    archer->events.landed++;
}

void archery_score_shot(archery_t *game, int seat, archery_shot_t shot,
                        const archery_target_t *target) {
    if (target) {
        judge_hit(game, seat, target, &shot);
    } else {
        shot.miss = which_way(shot.at);
    }
    track_streak(game, seat, &shot);
    add_to_list(game, seat, &shot);
}
