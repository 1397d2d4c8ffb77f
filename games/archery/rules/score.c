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

int archery_bonus(const archery_t *game) {
    int bonus = game->tuning.lanes > 0 ? 1 + game->round.streak / game->tuning.streak_length : 1;
    return bonus < game->tuning.top_bonus ? bonus : game->tuning.top_bonus;
}

int archery_first_shot(const archery_t *game) {
    return game->round.landed > ARCHERY_KEPT_SHOTS ? game->round.landed - ARCHERY_KEPT_SHOTS : 0;
}

const archery_shot_t *archery_shot_at(const archery_t *game, int number) {
    return &game->shots[number % ARCHERY_KEPT_SHOTS];
}

const archery_shot_t *archery_last_shot(const archery_t *game) {
    return game->round.landed > 0 ? archery_shot_at(game, game->round.landed - 1) : NULL;
}

int archery_end_score(const archery_t *game, int end) {
    int sum = 0;
    int first = end * game->tuning.end_arrows;
    for (int i = first; i < first + game->tuning.end_arrows && i < game->round.landed; i++) {
        sum += archery_shot_at(game, i)->points;
    }
    return sum;
}

static archery_miss_t which_way(ty_vec2 at) {
    if (fabsf(at.x) > fabsf(at.y)) {
        return at.x < 0 ? MISS_LEFT : MISS_RIGHT;
    }
    return at.y > 0 ? MISS_HIGH : MISS_LOW;
}

static void judge_hit(const archery_t *game, const archery_target_t *target, archery_shot_t *shot) {
    const archery_tuning_t *tuning = &game->tuning;
    float from_centre = ty_vec2_length(shot->at);
    int ring = archery_ring(tuning, target->radius, from_centre);
    // The face has stopped the arrow, so rounding at its rim cannot make it a miss.
    shot->ring = ring > 1 ? ring : 1;
    shot->inner = touches(tuning, target->radius / (float)tuning->rings / 2, from_centre);
    shot->golden = target->golden;
    shot->points = shot->ring * target->worth * archery_bonus(game);
}

static void track_streak(archery_t *game, const archery_shot_t *shot) {
    const archery_tuning_t *tuning = &game->tuning;
    archery_round_t *round = &game->round;
    bool kept = shot->ring >= (tuning->lanes > 0 ? 1 : tuning->rings);
    round->streak = kept ? round->streak + 1 : 0;
    if (round->streak > round->best_streak) {
        round->best_streak = round->streak;
    }
    if (shot->ring < tuning->setback_score) {
        round->next_distance = tuning->distance;
    } else if (kept && round->streak % tuning->streak_length == 0 &&
               round->next_distance < tuning->farthest) {
        round->next_distance =
            ty_clamp(round->next_distance + tuning->distance_step, 0, tuning->farthest);
    }
}

static void add_to_list(archery_t *game, const archery_shot_t *shot) {
    archery_round_t *round = &game->round;
    game->shots[round->landed++ % ARCHERY_KEPT_SHOTS] = *shot;
    round->score += shot->points;
    round->last_run += shot->points;
    if (round->landed > ARCHERY_RUN) {
        round->last_run -= archery_shot_at(game, round->landed - 1 - ARCHERY_RUN)->points;
    }
    if (round->landed >= ARCHERY_RUN && round->last_run > round->best_run) {
        round->best_run = round->last_run;
    }
    round->shots_hash = MIX(round->shots_hash, shot->position);
    game->events.landed++;
}

void archery_score_shot(archery_t *game, archery_shot_t shot, const archery_target_t *target) {
    if (target) {
        judge_hit(game, target, &shot);
    } else {
        shot.miss = which_way(shot.at);
    }
    track_streak(game, &shot);
    add_to_list(game, &shot);
}
