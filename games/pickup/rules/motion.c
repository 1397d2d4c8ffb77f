// Running, rolling, and what they mean for a swing.
#include "games/pickup/rules/motion.h"

#include "games/common/rules/geometry.h"
#include "tiltyard/math.h"

#include <math.h>

/// A missed ball up to this many metres out of reach makes the miss early, late or wide.
#define NEAR_MISS 0.9f
/// Parting one pair of knights may press one of them into a third, or the edge.
#define PARTING_PASSES 8

float pickup_top_speed(const pickup_t *game, int seat) {
    const pickup_tuning_t *tuning = &game->tuning;
    float streak =
        ty_clamp((float)game->round.knights[seat].streak / (float)tuning->streak_max, 0, 1);
    return tuning->speed * (1 + tuning->streak_speed * streak);
}

float pickup_touch_distance(const pickup_t *game) {
    return game->tuning.reach + game->tuning.ball_radius;
}

float pickup_blow_distance(const pickup_t *game) {
    return pickup_touch_distance(game) + game->tuning.body_radius;
}

/// Moves a disc out of any barrel that it is in, and returns the way that it was pushed, or zero.
static ty_vec2 leave_barrels(const pickup_wave_t *wave, ty_vec2 *centre, float radius) {
    float gap = PICKUP_BARREL_RADIUS + radius;
    for (int i = 0; i < wave->barrel_count && !wave->drop_left; i++) {
        const pickup_barrel_t *barrel = &wave->barrels[i];
        if (barrel->standing && ty_vec2_distance(*centre, barrel->position) < gap) {
            ty_vec2 outward = ty_vec2_normalize(ty_vec2_sub(*centre, barrel->position));
            *centre = ty_vec2_add(barrel->position, ty_vec2_scale(outward, gap));
            return outward;
        }
    }
    return (ty_vec2){0};
}

static ty_vec2 within(ty_vec2 point, float half_side) {
    return (ty_vec2){ty_clamp(point.x, -half_side, half_side),
                     ty_clamp(point.y, -half_side, half_side)};
}

ty_vec2 pickup_run(const pickup_t *game, ty_vec2 from, ty_vec2 heading, float speed) {
    ty_vec2 to = ty_vec2_add(from, ty_vec2_scale(heading, speed * TICK_SECONDS));
    leave_barrels(&game->round.wave, &to, game->tuning.body_radius);
    return within(to, PICKUP_HALF_FLOOR);
}

/// How far a knight must move for his half of each overlap.
static ty_vec2 push_from_rivals(const pickup_t *game, int seat) {
    const pickup_knight_t *knights = game->round.knights;
    ty_vec2 push = {0};
    for (int rival = 0; rival < game->players; rival++) {
        ty_vec2 apart = ty_vec2_sub(knights[seat].position, knights[rival].position);
        float overlap = 2 * game->tuning.body_radius - ty_vec2_length(apart);
        if (rival != seat && overlap > 0) {
            ty_vec2 away = direction_or(apart, (ty_vec2){seat < rival ? -1.0f : 1.0f, 0});
            push = ty_vec2_add(push, ty_vec2_scale(away, overlap / 2));
        }
    }
    return push;
}

void pickup_part_knights(pickup_t *game) {
    for (int pass = 0; pass < PARTING_PASSES; pass++) {
        ty_vec2 pushes[MAX_PLAYERS] = {0};
        for (int seat = 0; seat < game->players; seat++) {
            pushes[seat] = push_from_rivals(game, seat);
        }
        for (int seat = 0; seat < game->players; seat++) {
            ty_vec2 *at = &game->round.knights[seat].position;
            if (ty_vec2_length(pushes[seat]) > 0) {
                *at = pickup_run(game, *at, pushes[seat], TICKS_PER_SECOND);
            }
        }
    }
}

static pickup_ball_motion_t roll(const pickup_t *game, pickup_ball_motion_t ball) {
    float radius = game->tuning.ball_radius, edge = PICKUP_HALF_FLOOR - radius;
    ty_vec2 at = ty_vec2_add(ball.position, ty_vec2_scale(ball.velocity, TICK_SECONDS));
    ty_vec2 outward = leave_barrels(&game->round.wave, &at, radius);
    float closing = ty_vec2_dot(ball.velocity, outward);
    ty_vec2 velocity = closing < 0 ? ty_vec2_sub(ball.velocity, ty_vec2_scale(outward, 2 * closing))
                                   : ball.velocity;
    velocity.x = fabsf(at.x) > edge ? copysignf(velocity.x, -at.x) : velocity.x;
    velocity.y = fabsf(at.y) > edge ? copysignf(velocity.y, -at.y) : velocity.y;
    return (pickup_ball_motion_t){within(at, edge), velocity};
}

pickup_ball_motion_t pickup_ball_after(const pickup_t *game, int ball, int ticks) {
    pickup_ball_motion_t rolled = {game->round.wave.balls[ball].position,
                                   pickup_ball_body(game, ball)->velocity};
    bool rolls = ty_vec2_length(rolled.velocity) > 0;
    for (int tick = game->round.wave.drop_left; rolls && tick < ticks; tick++) {
        rolled = roll(game, rolled);
    }
    return rolled;
}

bool pickup_would_collect(const pickup_t *game, int seat, int ball) {
    const pickup_knight_t *knight = &game->round.knights[seat];
    const pickup_round_t *round = &game->round;
    int ticks = 1 + game->tuning.hit_ticks;
    if (round->state != PICKUP_PLAYING || !pickup_ball_body(game, ball) ||
        pickup_swing_wait(knight) > 1 || ticks < round->wave.drop_left ||
        (ticks > pickup_ticks_left(game) && game->players == 1)) {
        return false;
    }
    ty_vec2 at = knight->position;
    for (int tick = 0; tick < ticks; tick++) {
        float share = tick < knight->stagger_left ? game->tuning.stagger_speed : 1;
        at = pickup_run(game, at, knight->heading, pickup_top_speed(game, seat) * share);
    }
    return ty_vec2_distance(at, pickup_ball_after(game, ball, ticks).position) <=
           pickup_touch_distance(game);
}

/// The ball on the floor that is nearest `from` and no farther than `range`, or -1.
static int nearest_ball(const pickup_t *game, ty_vec2 from, float range) {
    int nearest = -1;
    for (int i = 0; i < game->round.wave.ball_count; i++) {
        float distance = ty_vec2_distance(from, game->round.wave.balls[i].position);
        if (pickup_ball_body(game, i) && distance <= range) {
            nearest = i;
            range = distance;
        }
    }
    return nearest;
}

pickup_miss_t pickup_judge_miss(const pickup_t *game, int seat) {
    const pickup_knight_t *knight = &game->round.knights[seat];
    int nearest = nearest_ball(game, knight->position, pickup_touch_distance(game) + NEAR_MISS);
    if (nearest < 0) {
        return PICKUP_MISS_FAR;
    }
    if (game->round.wave.drop_left) {
        return PICKUP_MISS_EARLY;
    }
    // A knight who has stopped is taken to have come the way that he faces.
    pickup_ball_motion_t ball = pickup_ball_after(game, nearest, 0);
    ty_vec2 velocity = ty_vec2_scale(knight->heading, pickup_top_speed(game, seat));
    ty_vec2 way = ty_vec2_normalize(ty_vec2_sub(velocity, ball.velocity));
    if (ty_vec2_length(way) == 0) {
        way = (ty_vec2){ty_sin(knight->facing), ty_cos(knight->facing)};
    }
    ty_vec2 offset = ty_vec2_sub(ball.position, knight->position);
    if (fabsf(ty_vec2_cross(way, offset)) > pickup_touch_distance(game)) {
        return PICKUP_MISS_WIDE;
    }
    return ty_vec2_dot(way, offset) > 0 ? PICKUP_MISS_EARLY : PICKUP_MISS_LATE;
}
