// A drill player with a person's delays and mistakes.
#include "games/formations/drill/rules/bot.h"

#include "tiltyard/math.h"

#include <math.h>

typedef struct skill_profile {
    float reaction;      ///< Seconds from clearing a hazard to acting on the next, on average.
    float wrong_call;    ///< The chance that the first stance he calls is the wrong one.
    float aim_error;     ///< The standard deviation of his steering, in metres.
    float max_straggle;  ///< He hurries while nobody is further than this from his slot.
    bool dashes_through; ///< He keeps hurrying once the front rank is at the hazard.
} skill_profile_t;

static const skill_profile_t skills[] = {
    [SKILL_WEAK] = {.reaction = 1.5f, .wrong_call = 0.3f, .aim_error = 1.1f},
    [SKILL_GOOD] = {.reaction = 0.7f,
                    .wrong_call = 0.08f,
                    .aim_error = 0.35f,
                    .max_straggle = 0.3f},
    [SKILL_EXPERT] = {.reaction = 0.35f,
                      .wrong_call = 0.02f,
                      .aim_error = 0.2f,
                      .max_straggle = 0.45f,
                      .dashes_through = true},
    [SKILL_PERFECT] = {.max_straggle = 0.5f, .dashes_through = true},
};

void drill_bot_start(void *bot, skill_t level, uint64_t seed) {
    *(drill_bot_t *)bot =
        (drill_bot_t){.skill = level, .random = ty_random_seeded(~seed), .hazard = -1};
}

static int draw_delay(drill_bot_t *bot) {
    float seconds = skills[bot->skill].reaction * ty_random_float(&bot->random, 0.6f, 1.4f);
    return (int)(seconds * TICKS_PER_SECOND);
}

static void plan_for(drill_bot_t *bot, const drill_t *game, const hazard_t *next) {
    const skill_profile_t *profile = &skills[bot->skill];
    bool wrong = ty_random_float(&bot->random, 0, 1) < profile->wrong_call;
    int any = ty_random_int(&bot->random, 1, drill_stance_count(game));
    bot->hazard = game->round.next_hazard;
    bot->act_at = game->round.ticks + draw_delay(bot);
    bot->correct_at = bot->act_at + draw_delay(bot) + 1;
    bot->first_call = wrong ? any : CHOICE(next->plan->answer);
    bot->aim_error = ty_random_normal(&bot->random) * profile->aim_error;
}

static float worst_straggle(const ty_crowd *crowd) {
    ty_crowd_view units = ty_crowd_units(crowd);
    float worst = 0;
    for (int i = 0; i < units.count; i++) {
        ty_vec2 gap = {units.x[i] - units.slot_x[i], units.z[i] - units.slot_z[i]};
        worst = fmaxf(worst, ty_vec2_length(gap));
    }
    return worst;
}

static void lead_through(drill_bot_t *bot, const drill_t *game, const hazard_t *next,
                         drill_intent_t *intent) {
    const skill_profile_t *profile = &skills[bot->skill];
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
                    worst_straggle(game->crowd) < profile->max_straggle &&
                    (profile->dashes_through || round->anchor.y > next->enter_z);
}

bool drill_bot_play(void *state, const void *rules, void *out) {
    drill_bot_t *bot = state;
    const drill_t *game = rules;
    drill_intent_t *intent = out;
    if (!bot->started) {
        bot->started = intent->start = true;
        return true;
    }
    const hazard_t *next = drill_next_hazard(game);
    if (next && bot->hazard != game->round.next_hazard) {
        plan_for(bot, game, next);
    }
    if (!next) {
        intent->hurry = skills[bot->skill].max_straggle > 0;
    } else if (game->round.ticks >= bot->act_at) {
        lead_through(bot, game, next, intent);
    }
    return game->round.phase == ROUND_PLAYING;
}
