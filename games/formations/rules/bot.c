// The tour of the presets, and a drill player with a person's delays and mistakes.
#include "games/formations/rules/bot.h"

#include "games/formations/rules/presets.h"
#include "tiltyard/math.h"

#include <math.h>

enum {
    ADMIRE_TICKS = 40 ///< How long a finished formation is left standing.
};

typedef struct habits {
    float reaction;      ///< Seconds from clearing a hazard to acting on the next, on average.
    float wrong_call;    ///< The chance that the first stance he calls is the wrong one.
    float aim_error;     ///< The standard deviation of his steering, in metres.
    float nerve;         ///< He hurries while nobody is further than this from his slot.
    bool dashes_through; ///< He keeps hurrying once the front rank is at the hazard.
} habits_t;

static const habits_t skills[] = {
    [SKILL_WEAK] = {.reaction = 1.5f, .wrong_call = 0.3f, .aim_error = 1.1f},
    [SKILL_GOOD] = {.reaction = 0.7f, .wrong_call = 0.08f, .aim_error = 0.35f, .nerve = 0.3f},
    [SKILL_EXPERT] = {.reaction = 0.35f,
                      .wrong_call = 0.02f,
                      .aim_error = 0.2f,
                      .nerve = 0.45f,
                      .dashes_through = true},
    [SKILL_PERFECT] = {.nerve = 0.5f, .dashes_through = true},
};

formations_bot_t formations_bot_start(skill_t level, uint64_t seed) {
    return (formations_bot_t){.skill = level, .random = ty_random_seeded(~seed), .hazard = -1};
}

/// The tour ends with the cohort: larger armies would take minutes to walk.
static bool tour(formations_bot_t *bot, const parade_t *game, formations_intent_t *intent) {
    bot->still_ticks = parade_unsettled(game) ? 0 : bot->still_ticks + 1;
    if (bot->still_ticks < ADMIRE_TICKS) {
        return true;
    }
    if (bot->next_preset > PRESET_COHORT) {
        return false;
    }
    const ty_formation *present = &game->companies[game->selected].formation;
    ty_formation next = *present;
    apply_preset(&next, (preset_t)bot->next_preset++);
    intent_ask_formation(intent, &next, present);
    bot->still_ticks = 0;
    return true;
}

static int draw_delay(formations_bot_t *bot) {
    float seconds = skills[bot->skill].reaction * ty_random_float(&bot->random, 0.6f, 1.4f);
    return (int)(seconds * TICKS_PER_SECOND);
}

static void plan_for(formations_bot_t *bot, const drill_t *game, const hazard_t *next) {
    const habits_t *habit = &skills[bot->skill];
    bool wrong = ty_random_float(&bot->random, 0, 1) < habit->wrong_call;
    int any = ty_random_int(&bot->random, 1, drill_stance_count(game));
    bot->hazard = game->round.next_hazard;
    bot->act_at = game->round.ticks + draw_delay(bot);
    bot->correct_at = bot->act_at + draw_delay(bot) + 1;
    bot->first_call = wrong ? any : CHOICE(next->plan->answer);
    bot->aim_error = ty_random_normal(&bot->random) * habit->aim_error;
}

static float worst_straggle(const drill_round_t *round) {
    ty_crowd_view units = ty_crowd_units(round->crowd);
    float worst = 0;
    for (int i = 0; i < units.count; i++) {
        ty_vec2 gap = {units.x[i] - units.slot_x[i], units.z[i] - units.slot_z[i]};
        worst = fmaxf(worst, ty_vec2_length(gap));
    }
    return worst;
}

static void lead_through(formations_bot_t *bot, const drill_t *game, const hazard_t *next,
                         formations_intent_t *intent) {
    const habits_t *habit = &skills[bot->skill];
    const drill_round_t *round = &game->round;
    if (round->ticks == bot->act_at) {
        intent->stance = bot->first_call;
    } else if (round->ticks == bot->correct_at) {
        intent->stance = CHOICE(next->plan->answer);
    }
    float entry = fminf(round->anchor.y, next->enter_z);
    float miss = hazard_best_x(next, entry) + bot->aim_error - round->anchor.x;
    intent->steer = ty_clamp(miss * 4, -1, 1);
    intent->hurry = round->ticks > bot->correct_at && fabsf(miss) < 0.6f &&
                    worst_straggle(round) < habit->nerve &&
                    (habit->dashes_through || round->anchor.y > next->enter_z);
}

static bool run_course(formations_bot_t *bot, const drill_t *game, formations_intent_t *intent) {
    if (!bot->started) {
        bot->started = intent->start = true;
        return true;
    }
    const hazard_t *next = drill_next_hazard(game);
    if (next && bot->hazard != game->round.next_hazard) {
        plan_for(bot, game, next);
    }
    if (!next) {
        intent->hurry = skills[bot->skill].nerve > 0;
    } else if (game->round.ticks >= bot->act_at) {
        lead_through(bot, game, next, intent);
    }
    return game->round.phase == ROUND_PLAYING;
}

bool formations_bot_play(formations_bot_t *bot, const formations_t *game,
                         formations_intent_t *intent) {
    return game->mode == FORMATIONS_DRILL ? run_course(bot, &game->drill, intent)
                                          : tour(bot, &game->parade, intent);
}
