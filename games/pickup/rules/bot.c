// The bot plans a route, runs at the side of each ball that is on its way to the next, and swings
// when a simulation of its own steering puts the hit frame in reach. Human failings are then added:
// it reacts late, holds keys too long, misjudges angles and mistimes clicks.
#include "games/pickup/rules/bot.h"

#include "games/pickup/rules/motion.h"
#include "tiltyard/math.h"

#include <math.h>

#define EIGHTH_TURN (TY_TAU / 8)
#define BARREL_CLEARANCE 0.12f ///< Metres to spare when passing a barrel.
#define BARREL_LOOKAHEAD 1.6f  ///< Metres ahead that the bot looks for barrels.
#define MAX_LEAD_TICKS 90      ///< How far ahead it predicts a rolling ball.
#define RIVAL_LEAD \
    0.7f ///< It leaves a ball to a rival who is within this share of its own way there.

typedef struct skill_profile {
    bool plans;         ///< Otherwise it goes for the nearest ball.
    float plan_error;   ///< Standard deviation in metres of where it takes each ball to be.
    float corner_cut;   ///< The share of its reach by which it passes to one side of a ball.
    float swing_reach;  ///< The share of its reach that it trusts.
    int start_ticks;    ///< Reaction to a new wave.
    int turn_ticks;     ///< Reaction to a hit, during which it keeps running the old way.
    int hold_ticks;     ///< Between changes of keys.
    float steer_error;  ///< Standard deviation in radians.
    float timing_error; ///< Standard deviation in ticks.
} skill_profile_t;

static const skill_profile_t PROFILES[] = {
    [SKILL_WEAK] = {.plan_error = 0.3f,
                    .swing_reach = 0.6f,
                    .start_ticks = 24,
                    .turn_ticks = 12,
                    .hold_ticks = 14,
                    .steer_error = 0.25f,
                    .timing_error = 8},
    [SKILL_GOOD] = {.plans = true,
                    .plan_error = 0.35f,
                    .corner_cut = 0.2f,
                    .swing_reach = 0.65f,
                    .start_ticks = 15,
                    .turn_ticks = 5,
                    .hold_ticks = 9,
                    .steer_error = 0.14f,
                    .timing_error = 3.5f},
    [SKILL_EXPERT] = {.plans = true,
                      .plan_error = 0.1f,
                      .corner_cut = 0.5f,
                      .swing_reach = 0.8f,
                      .start_ticks = 11,
                      .turn_ticks = 2,
                      .hold_ticks = 6,
                      .steer_error = 0.07f,
                      .timing_error = 1.5f},
    [SKILL_PERFECT] = {.plans = true, .corner_cut = 0.9f, .swing_reach = 0.995f, .hold_ticks = 4},
};

pickup_bot_t pickup_bot_start(skill_t skill, uint64_t seed) {
    return (pickup_bot_t){.skill = skill, .random = ty_random_seeded(seed)};
}

/// Where the bot takes a ball to be when it plans.
static ty_vec2 judged_place(pickup_bot_t *bot, ty_vec2 place) {
    place.x += PROFILES[bot->skill].plan_error * ty_random_normal(&bot->random);
    place.y += PROFILES[bot->skill].plan_error * ty_random_normal(&bot->random);
    return place;
}

/// Whether a rival is so much nearer a place that he will be there first.
static bool is_lost_to_rival(const pickup_bot_t *bot, const pickup_t *game, ty_vec2 place) {
    const pickup_knight_t *knights = game->round.knights;
    float own = ty_vec2_distance(knights[bot->seat].position, place);
    for (int rival = 0; rival < game->players; rival++) {
        if (ty_vec2_distance(knights[rival].position, place) < RIVAL_LEAD * own) {
            return true;
        }
    }
    return false;
}

/// The balls to go for: those that no rival will have first or, failing any, all that are left.
static int choose_balls(const pickup_bot_t *bot, const pickup_t *game,
                        int balls[PICKUP_MAX_BALLS]) {
    const pickup_wave_t *wave = &game->round.wave;
    int count = 0;
    for (int yields = PROFILES[bot->skill].plans; yields >= 0 && count == 0; yields--) {
        for (int i = 0; i < wave->ball_count; i++) {
            if (pickup_ball_body(game, i) &&
                !(yields && is_lost_to_rival(bot, game, wave->balls[i].position))) {
                balls[count++] = i;
            }
        }
    }
    return count;
}

static void plan_route(pickup_bot_t *bot, const pickup_t *game) {
    const pickup_wave_t *wave = &game->round.wave;
    ty_vec2 places[PICKUP_MAX_BALLS] = {0};
    int balls[PICKUP_MAX_BALLS] = {0}, count = choose_balls(bot, game, balls);
    for (int i = 0; i < count; i++) {
        places[i] = judged_place(bot, wave->balls[balls[i]].position);
    }
    const skill_profile_t *profile = &PROFILES[bot->skill];
    ty_vec2 knight = game->round.knights[bot->seat].position;
    // Among rivals no long route lasts.
    bot->route = profile->plans && game->players == 1 ? pickup_shortest_route(knight, places, count)
                                                      : pickup_nearest_route(knight, places, count);
    for (int i = 0; i < count; i++) {
        bot->route.order[i] = balls[bot->route.order[i]];
    }
    bot->hold_left = bot->planned_wave == wave->number ? profile->turn_ticks : profile->start_ticks;
    bot->planned_wave = wave->number;
    bot->planned_collected = wave->collected;
}

static ty_vec2 toward(ty_vec2 from, ty_vec2 to) {
    return ty_vec2_normalize(ty_vec2_sub(to, from));
}

/// The distance from its goal at which the bot releases the keys.
static float stopping_distance(const pickup_bot_t *bot, const pickup_t *game) {
    return 2 * pickup_top_speed(game, bot->seat) * TICK_SECONDS;
}

/// Where to meet the first ball of the route: ahead of it if it rolls, on its far side if the sword
/// will be late anyway, and otherwise to the inside of the turn.
static ty_vec2 meeting_point(const pickup_bot_t *bot, const pickup_t *game) {
    const pickup_ball_t *balls = game->round.wave.balls;
    ty_vec2 knight = game->round.knights[bot->seat].position;
    float gap =
        ty_vec2_distance(knight, balls[bot->route.order[0]].position) - pickup_touch_distance(game);
    float lead =
        ty_clamp(gap / pickup_top_speed(game, bot->seat) * TICKS_PER_SECOND, 0, MAX_LEAD_TICKS);
    pickup_ball_motion_t ball = pickup_ball_after(game, bot->route.order[0], (int)lead + 1);
    if (bot->route.count < 2 || ty_vec2_length(ball.velocity) > 0) {
        return ball.position;
    }
    const skill_profile_t *profile = &PROFILES[bot->skill];
    float touch = pickup_touch_distance(game);
    float cut = ty_clamp(profile->swing_reach * touch - stopping_distance(bot, game), 0,
                         profile->corner_cut * touch);
    ty_vec2 onward = toward(ball.position, balls[bot->route.order[1]].position);
    ty_vec2 far_side = ty_vec2_add(ball.position, ty_vec2_scale(onward, cut));
    float soonest_hit =
        (float)(pickup_swing_wait(&game->round.knights[bot->seat]) + game->tuning.hit_ticks) *
        TICK_SECONDS;
    if (ty_vec2_distance(knight, far_side) <
        soonest_hit * pickup_top_speed(game, bot->seat) + cut) {
        return far_side;
    }
    ty_vec2 inside = ty_vec2_add(toward(ball.position, knight), onward);
    float length = ty_vec2_length(inside);
    return ty_vec2_add(ball.position, ty_vec2_scale(inside, cut / (length > 1 ? length : 1)));
}

/// The direction to `goal`, or past the side of a barrel that is in the way.
static ty_vec2 way_round_barrels(const pickup_t *game, ty_vec2 from, ty_vec2 goal) {
    ty_vec2 way = toward(from, goal);
    float clearance = PICKUP_BARREL_RADIUS + game->tuning.body_radius + BARREL_CLEARANCE;
    float range = ty_clamp(ty_vec2_distance(from, goal), 0, BARREL_LOOKAHEAD);
    for (int i = 0; i < game->round.wave.barrel_count; i++) {
        const pickup_barrel_t *barrel = &game->round.wave.barrels[i];
        ty_vec2 offset = ty_vec2_sub(barrel->position, from);
        float ahead = ty_vec2_dot(way, offset), aside = ty_vec2_cross(way, offset);
        if (barrel->standing && ahead > 0 && ahead < range && fabsf(aside) < clearance) {
            float turn = ty_atan2(clearance, ty_vec2_length(offset) - clearance);
            return ty_vec2_rotate(ty_vec2_normalize(offset), aside > 0 ? -turn : turn);
        }
    }
    return way;
}

/// The keys that lead from `from` to `goal`, with the angle misjudged by `error`.
static ty_vec2 choose_keys(const pickup_bot_t *bot, const pickup_t *game, ty_vec2 from,
                           ty_vec2 goal, float error) {
    static const ty_vec2 KEYS[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                   {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    if (ty_vec2_distance(from, goal) < stopping_distance(bot, game)) {
        return (ty_vec2){0};
    }
    ty_vec2 way = way_round_barrels(game, from, goal);
    int eighths = (int)floorf((ty_atan2(way.y, way.x) + error) / EIGHTH_TURN + 0.5f);
    return KEYS[(unsigned)eighths % 8];
}

/// Simulates this tick and `ticks` more, and says whether the next ball is then well in reach.
static bool in_reach_after(const pickup_bot_t *bot, const pickup_t *game, int ticks) {
    const skill_profile_t *profile = &PROFILES[bot->skill];
    ty_vec2 at = game->round.knights[bot->seat].position, keys = bot->heading;
    pickup_ball_motion_t now = pickup_ball_after(game, bot->route.order[0], 0);
    float speed = pickup_top_speed(game, bot->seat),
          reach = profile->swing_reach * pickup_touch_distance(game);
    float most_closed = (speed + ty_vec2_length(now.velocity)) * (float)(ticks + 1) * TICK_SECONDS;
    if (ticks < game->round.wave.drop_left ||
        ty_vec2_distance(at, now.position) > reach + most_closed) {
        return false;
    }
    for (int tick = 0; tick <= ticks; tick++) {
        if (tick >= bot->hold_left && (tick - bot->hold_left) % profile->hold_ticks == 0) {
            keys = choose_keys(bot, game, at, bot->goal, 0);
        }
        at = pickup_run(game, at, ty_vec2_normalize(keys), speed);
    }
    pickup_ball_motion_t then = pickup_ball_after(game, bot->route.order[0], ticks + 1);
    return ty_vec2_distance(at, then.position) <= reach;
}

static bool decide_to_click(pickup_bot_t *bot, const pickup_t *game) {
    int early = bot->swing_error < 0 ? -bot->swing_error : 0;
    if (!bot->click_in && pickup_swing_wait(&game->round.knights[bot->seat]) <= 1 &&
        in_reach_after(bot, game, game->tuning.hit_ticks + early)) {
        bot->click_in = 1 + bot->swing_error + early;
        bot->swing_error =
            (int)(PROFILES[bot->skill].timing_error * ty_random_normal(&bot->random));
    }
    return bot->click_in && --bot->click_in == 0;
}

bool pickup_bot_play(pickup_bot_t *bot, const pickup_t *game, pickup_intent_t *intent) {
    const pickup_round_t *round = &game->round;
    const pickup_knight_t *knight = &round->knights[bot->seat];
    if (round->state != PICKUP_PLAYING) {
        bool done = bot->started && pickup_is_over(game);
        *intent = (pickup_intent_t){.start = !bot->started};
        bot->started = true;
        bot->planned_wave = 0;
        return !done;
    }
    // A ball that a rival takes does not put it off the one that it is after.
    bool replans = bot->planned_wave != round->wave.number ||
                   (game->players == 1 ? bot->planned_collected != round->wave.collected
                                       : !pickup_ball_body(game, bot->route.order[0]));
    if (replans) {
        plan_route(bot, game);
    }
    const skill_profile_t *profile = &PROFILES[bot->skill];
    int ticks_into_swing = game->tuning.swing_ticks - knight->swing_left;
    bool winding_up = knight->swing_left && ticks_into_swing < game->tuning.hit_ticks;
    if (replans || (bot->hold_left == 0 && !winding_up)) {
        bot->goal = meeting_point(bot, game);
    }
    if (bot->hold_left == 0) {
        float error = profile->steer_error * ty_random_normal(&bot->random);
        bot->heading = choose_keys(bot, game, knight->position, bot->goal, error);
        bot->hold_left = profile->hold_ticks;
    }
    *intent = (pickup_intent_t){.move = bot->heading, .swing = decide_to_click(bot, game)};
    bot->hold_left--;
    bot->started = true;
    return true;
}
