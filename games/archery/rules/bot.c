// The bot picks a target, works out the aim as it draws, looks once more a reaction time before
// it looses, and gets each part a little wrong according to its skill.
#include "games/archery/rules/bot.h"

#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/targets.h"
#include "games/archery/rules/wind.h"
#include "tiltyard/math.h"

#include <math.h>

/// Errors are standard deviations.
typedef struct skill_profile {
    int reaction_ticks;
    float aim_seconds;     ///< To bring the reticle to a new place.
    float hand_error;      ///< As a slope, in the unmagnified view: 0.001 is 1.6 pixels of 720.
    float allowance;       ///< The share of wind and lead that it allows for, on average,
    float judgement_error; ///< and its error in that.
    float timing_error;    ///< Seconds from the steadiest part of the draw.
    bool greedy;           ///< Goes for the target that is worth most, not the nearest.
} skill_profile_t;

static const skill_profile_t PROFILES[] = {
    [SKILL_WEAK] = {.reaction_ticks = 24,
                    .aim_seconds = 1.3f,
                    .hand_error = 0.013f,
                    .allowance = 0.45f,
                    .judgement_error = 0.45f,
                    .timing_error = 1.6f},
    [SKILL_GOOD] = {.reaction_ticks = 16,
                    .aim_seconds = 0.9f,
                    .hand_error = 0.0065f,
                    .allowance = 0.88f,
                    .judgement_error = 0.25f,
                    .timing_error = 0.7f,
                    .greedy = true},
    [SKILL_EXPERT] = {.reaction_ticks = 12,
                      .aim_seconds = 0.65f,
                      .hand_error = 0.0035f,
                      .allowance = 1,
                      .judgement_error = 0.13f,
                      .timing_error = 0.3f,
                      .greedy = true},
    [SKILL_PERFECT] = {.aim_seconds = 0.7f, .allowance = 1, .greedy = true},
};

/// The bot's rest after a shot, long enough to watch the arrow tremble.
#define REST_TICKS 40
/// After this long with no target in reach the bot shoots anyway, so that its round ends.
#define MAX_IDLE_TICKS 300
/// The share of the way to its goal that the aim moves in a tick.
#define AIM_EASE 0.15f

archery_bot_t archery_bot_start(skill_t skill, uint64_t seed) {
    return (archery_bot_t){.skill = skill, .random = ty_random_seeded(seed)};
}

static float random_normal(archery_bot_t *bot, float mean, float deviation) {
    return mean + deviation * ty_random_normal(&bot->random);
}

/// Whether the target will still be up when an arrow loosed in `seconds` gets there.
static bool stays_up(const archery_t *game, const archery_target_t *target, float seconds) {
    if (game->tuning.lanes == 0) {
        return true;
    }
    archery_lane_t lane = archery_lane_at(&game->tuning, target->lane);
    float arrival = seconds + 1.5f * lane.distance / game->tuning.speed;
    return !target->struck && fabsf(target->centre.x + target->speed * arrival) < lane.reach;
}

static bool choose_target(archery_bot_t *bot, const archery_t *game, float seconds) {
    const archer_t *archer = &game->round.archers[bot->seat];
    int flying = archer->loosed - archer->landed;
    float best = -INFINITY;
    ty_handle_span handles = ty_pool_handles(game->targets);
    for (int i = 0; i < handles.count; i++) {
        const archery_target_t *target = ty_pool_get(game->targets, handles.items[i]);
        bool taken = (flying > 0 && ty_handle_equal(handles.items[i], bot->previous[0])) ||
                     (flying > 1 && ty_handle_equal(handles.items[i], bot->previous[1]));
        float worth = (float)(PROFILES[bot->skill].greedy ? target->worth : -target->lane);
        float progress = target->centre.x * target->speed / (target->centre.z * target->centre.z);
        // Rivals who all chose alike would shoot at one target.
        worth *= game->players > 1 ? ty_random_float(&bot->random, 0.2f, 1) : 1;
        if (!taken && stays_up(game, target, seconds) && worth + progress > best) {
            best = worth + progress;
            bot->target = handles.items[i];
        }
    }
    return best > -INFINITY;
}

/// Sets the goal from what it sees now. The lead depends on the flight, so it takes a few tries.
static void look(archery_bot_t *bot, const archery_t *game) {
    const archery_target_t *target = ty_pool_get(game->targets, bot->target);
    if (!target) {
        return;
    }
    ty_vec2 wind = archery_wind(game, bot->seat);
    wind = (ty_vec2){wind.x * bot->wind_sense.x, wind.y * bot->wind_sense.y};
    float wait = (float)(bot->draw_ticks - 1) * TICK_SECONDS;
    archery_solution_t solution = {0};
    for (int tries = target->speed == 0 ? 1 : 3; tries > 0; tries--) {
        ty_vec3 point = target->centre;
        point.x += target->speed * (wait + solution.seconds * bot->lead_sense);
        solution = archery_solve(&game->tuning, point, wind);
    }
    bot->goal = ty_vec2_add(solution.aim, bot->hand_error);
}

static void plan_shot(archery_bot_t *bot, const archery_t *game) {
    const skill_profile_t *profile = &PROFILES[bot->skill];
    const archery_tuning_t *tuning = &game->tuning;
    float seconds = random_normal(bot, profile->aim_seconds, profile->timing_error / 8);
    if (tuning->sway > 0) {
        seconds = random_normal(bot, (tuning->steady_time + tuning->tire_time) / 2,
                                profile->timing_error);
    }
    int ticks = profile->reaction_ticks + (int)(ty_clamp(seconds, 0.2f, 60) * TICKS_PER_SECOND);
    ticks = ticks > game->round.archers[bot->seat].reload_ticks
                ? ticks
                : game->round.archers[bot->seat].reload_ticks + 1;
    if (!choose_target(bot, game, (float)ticks * TICK_SECONDS) &&
        bot->idle_ticks++ < MAX_IDLE_TICKS) {
        return;
    }
    bot->idle_ticks = 0;
    bot->draw_ticks = ticks;
    bot->hand_error.x = random_normal(bot, 0, profile->hand_error / tuning->zoom);
    bot->hand_error.y = random_normal(bot, 0, profile->hand_error / tuning->zoom);
    bot->wind_sense.x = random_normal(bot, profile->allowance, profile->judgement_error);
    bot->wind_sense.y = random_normal(bot, profile->allowance, profile->judgement_error);
    bot->lead_sense = random_normal(bot, profile->allowance, profile->judgement_error);
    look(bot, game);
}

static void hold_and_loose(archery_bot_t *bot, const archery_t *game, archery_intent_t *intent) {
    if (bot->draw_ticks == PROFILES[bot->skill].reaction_ticks + 1) {
        look(bot, game);
    }
    intent->loose = --bot->draw_ticks == 0;
    intent->draw = !intent->loose;
    bot->aim = ty_vec2_lerp(bot->aim, bot->goal, intent->loose ? 1 : AIM_EASE);
    // The sway turns quicker than a person can answer it.
    ty_vec2 sway = bot->skill == SKILL_PERFECT ? archery_sway(game, bot->seat) : (ty_vec2){0};
    ty_vec2 aim = ty_vec2_sub(bot->aim, sway);
    intent->aim.x = ty_clamp(aim.x, -ARCHERY_MAX_AIM, ARCHERY_MAX_AIM);
    intent->aim.y = ty_clamp(aim.y, -ARCHERY_MAX_AIM, ARCHERY_MAX_AIM);
    if (intent->loose) {
        bot->previous[1] = bot->previous[0];
        bot->previous[0] = bot->target;
        bot->rest_ticks = game->tuning.time_limit > 0 ? 0 : REST_TICKS;
    }
}

bool archery_bot_play(archery_bot_t *bot, const archery_t *game, archery_intent_t *intent) {
    const archer_t *archer = &game->round.archers[bot->seat];
    if (!bot->started) {
        bot->started = intent->start = true;
        return true;
    }
    if (game->round.phase == ROUND_OVER || archery_outcome(game).scored) {
        return false;
    }
    // A still target may be about to move, so its last arrow is watched all the way.
    bool watching = game->tuning.lanes == 0 && archer->landed < archer->loosed;
    if (bot->draw_ticks > 0) {
        hold_and_loose(bot, game, intent);
    } else if (watching || bot->rest_ticks > 0) {
        bot->rest_ticks -= !watching;
    } else if (archery_is_nocked(game, bot->seat) ||
               (game->tuning.lanes > 0 && archer->reload_ticks > 0)) {
        plan_shot(bot, game);
    } else {
        intent->nock = !archery_is_by_turns(game) || game->round.turn == bot->seat;
    }
    return true;
}
