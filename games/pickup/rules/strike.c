// A hit frame collects the balls, smashes the barrels and staggers the rivals that it reaches. One
// that reaches nothing is a miss.
#include "games/pickup/rules/strike.h"

#include "games/pickup/rules/motion.h"
#include "games/pickup/rules/wave.h"
#include "tiltyard/math.h"

#include <math.h>

/// After a blow a knight is safe from the next for this many times his stagger, counting it.
#define GUARD_STAGGERS 3

// Each wave gives less than the last, so every run ends.
int pickup_add_time(pickup_t *game, float first_wave_seconds) {
    float seconds = game->tuning.waves ? first_wave_seconds : 0;
    for (int wave = 1; wave < game->round.wave.number; wave++) {
        seconds *= game->tuning.time_fade;
    }
    int room = ticks_in(PICKUP_MAX_SECONDS) - game->round.limit;
    int added = ticks_in(seconds) < room ? ticks_in(seconds) : room;
    game->round.limit += added;
    return added;
}

static void collect_ball(pickup_t *game, int seat, int index) {
    pickup_round_t *round = &game->round;
    pickup_knight_t *knight = &round->knights[seat];
    pickup_ball_t *ball = &round->wave.balls[index];
    pickup_remove_ball(game, index);
    ball->collected_at = round->elapsed;
    round->wave.splits[round->wave.collected++] = round->elapsed;
    knight->collected++;
    knight->streak++;
    knight->best_streak =
        knight->streak > knight->best_streak ? knight->streak : knight->best_streak;
    int added = pickup_add_time(game, game->tuning.ball_time);
    pickup_add_event(game, (pickup_event_t){PICKUP_COLLECTED, ball->position, index, added, seat});
}

/// Of these knights, the one who is nearest a place. Who takes a dead heat changes with each tick.
static int nearest_of(const pickup_t *game, unsigned knights, ty_vec2 place) {
    int nearest = 0;
    float least = INFINITY;
    for (int i = 0; i < game->players; i++) {
        int seat = (game->round.elapsed + i) % game->players;
        float distance = ty_vec2_distance(game->round.knights[seat].position, place);
        if (knights >> seat & 1 && distance < least) {
            least = distance;
            nearest = seat;
        }
    }
    return nearest;
}

/// Returns the strikers who reached a ball or a barrel.
static unsigned strike_wave(pickup_t *game, unsigned strikers) {
    const pickup_wave_t *wave = &game->round.wave;
    unsigned reached = 0;
    for (int i = 0; i < wave->ball_count; i++) {
        const pickup_body_t *body = pickup_ball_body(game, i);
        unsigned claims = body ? body->touched & strikers : 0;
        if (claims) {
            collect_ball(game, nearest_of(game, claims, wave->balls[i].position), i);
            reached |= claims;
        }
    }
    for (int i = 0; i < wave->barrel_count; i++) {
        if (wave->barrels[i].touched & strikers) {
            reached |= wave->barrels[i].touched;
            pickup_smash_barrel(game, i);
        }
    }
    return reached;
}

/// It never shortens a stagger that is under way.
static void stagger(pickup_knight_t *knight, float seconds) {
    if (ticks_in(seconds) > knight->stagger_left) {
        knight->stagger_left = knight->stagger_ticks = ticks_in(seconds);
    }
}

/// Returns the strikers who reached a rival. A swing that the rival has begun still lands.
static unsigned strike_rivals(pickup_t *game, unsigned strikers) {
    pickup_knight_t *knights = game->round.knights;
    unsigned reached = 0;
    for (int rival = 0; rival < game->players; rival++) {
        pickup_knight_t *struck = &knights[rival];
        bool guarded = struck->guard_left > 0;
        for (int seat = 0; seat < game->players; seat++) {
            if (seat == rival || !(strikers >> seat & 1) ||
                ty_vec2_distance(knights[seat].position, struck->position) >
                    pickup_blow_distance(game)) {
                continue;
            }
            reached |= 1U << seat;
            if (!guarded) {
                knights[seat].blows++;
                stagger(struck, game->tuning.blow_stagger);
                struck->guard_left = GUARD_STAGGERS * ticks_in(game->tuning.blow_stagger);
                pickup_add_event(
                    game, (pickup_event_t){PICKUP_STRUCK, struck->position, rival, .seat = seat});
            }
        }
    }
    return reached;
}

static void miss(pickup_t *game, int seat) {
    pickup_knight_t *knight = &game->round.knights[seat];
    pickup_add_event(game, (pickup_event_t){PICKUP_MISSED, knight->position,
                                            (int)pickup_judge_miss(game, seat), .seat = seat});
    stagger(knight, game->tuning.stagger);
    knight->misses++;
    knight->streak = 0;
}

void pickup_strike(pickup_t *game, unsigned strikers) {
    unsigned reached = strike_wave(game, strikers);
    reached |= strike_rivals(game, strikers);
    for (int seat = 0; seat < game->players; seat++) {
        if ((strikers & ~reached) >> seat & 1) {
            miss(game, seat);
        }
    }
}
