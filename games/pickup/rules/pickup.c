// One tick of pickup: the round's states, the knights' runs and their swings.
#include "games/pickup/rules/pickup.h"

#include "games/pickup/rules/motion.h"
#include "games/pickup/rules/strike.h"
#include "games/pickup/rules/wave.h"
#include "tiltyard/math.h"

#define GAIT_FADE 0.1f
#define SWING_FADE_IN 0.05f
#define SWING_FADE_OUT 0.12f
/// Dead zone for the length of `move`, and for the speed at which the run clip plays.
#define MIN_MOVE 0.01f
#define START_RADIUS 0.9f ///< Of the ring that several knights start on.

enum {
    MARKER_FOOTSTEP,
    MARKER_HIT
};

static void play_gait(ty_animator *animator, float speed) {
    pickup_clip_t gait = speed > MIN_MOVE ? PICKUP_RUN : PICKUP_IDLE;
    if (ty_animator_playing(animator, PICKUP_LEGS) != (int)gait) {
        expect_ok(ty_animator_play(animator, PICKUP_LEGS, (int)gait, GAIT_FADE));
    }
    if (gait == PICKUP_RUN) {
        // The feet keep pace with the ground: twice the clip's own speed at 3 m/s.
        expect_ok(ty_animator_set_speed(animator, PICKUP_LEGS,
                                        speed * PICKUP_RUN_SECONDS / PICKUP_STRIDE));
    }
}

static void move_knight(pickup_t *game, int seat, ty_vec2 move) {
    pickup_knight_t *knight = &game->round.knights[seat];
    bool moves = ty_vec2_length(move) > MIN_MOVE;
    knight->heading = moves ? ty_vec2_normalize(move) : (ty_vec2){0};
    if (moves) {
        knight->facing = ty_angle_toward(knight->facing, ty_atan2(move.x, move.y),
                                         game->tuning.turn_speed * TICK_SECONDS);
    }
    float speed =
        pickup_top_speed(game, seat) * (knight->stagger_left ? game->tuning.stagger_speed : 1);
    ty_vec2 from = knight->position;
    knight->position = pickup_run(game, from, knight->heading, speed);
    play_gait(game->animators[seat], ty_vec2_distance(from, knight->position) * TICKS_PER_SECOND);
}

/// Advances the clips and the knight's timers, and says whether the hit frame came.
static bool swing_lands(pickup_t *game, int seat) {
    pickup_knight_t *knight = &game->round.knights[seat];
    ty_animator *animator = game->animators[seat];
    expect_ok(ty_animator_step(animator, TICK_SECONDS));
    bool lands = false;
    ty_marker_event_span markers = ty_animator_events(animator);
    for (int i = 0; i < markers.count; i++) {
        if (markers.items[i].id == MARKER_HIT) {
            lands = true;
        } else {
            pickup_add_event(game,
                             (pickup_event_t){PICKUP_FOOTSTEP, knight->position, .seat = seat});
        }
    }
    knight->stagger_left -= knight->stagger_left > 0;
    knight->guard_left -= knight->guard_left > 0;
    if (knight->swing_left && --knight->swing_left == 0) {
        expect_ok(ty_animator_play(animator, PICKUP_ARMS, TY_NO_CLIP, SWING_FADE_OUT));
    }
    return lands;
}

static void handle_click(pickup_t *game, int seat, bool clicked) {
    pickup_knight_t *knight = &game->round.knights[seat];
    int wait = pickup_swing_wait(knight);
    knight->click_buffered |= clicked && wait <= ticks_in(game->tuning.click_buffer);
    if (knight->click_buffered && wait == 0) {
        knight->click_buffered = false;
        knight->swing_left = game->tuning.swing_ticks;
        expect_ok(
            ty_animator_play(game->animators[seat], PICKUP_ARMS, PICKUP_ATTACK, SWING_FADE_IN));
        pickup_add_event(game, (pickup_event_t){PICKUP_SWUNG, knight->position, .seat = seat});
    }
}

static void end_round(pickup_t *game, pickup_state_t state) {
    game->round.state = state;
    for (int i = 0; i < game->round.wave.ball_count; i++) {
        pickup_remove_ball(game, i);
    }
    pickup_add_event(game, (pickup_event_t){PICKUP_ENDED, game->round.knights[0].position});
}

/// Whether play goes on past the limit: the lead is shared, by knights who have collected any.
static bool needs_overtime(const pickup_t *game) {
    outcome_t outcome = pickup_outcome(game);
    bool any = false;
    for (int seat = 0; seat < game->players; seat++) {
        any |= outcome.scores[seat] > 0;
    }
    return any && sole_leader(outcome.scores, game->players) < 0 &&
           game->round.elapsed < game->round.limit + ticks_in(game->tuning.overtime);
}

static void judge_round(pickup_t *game) {
    pickup_round_t *round = &game->round;
    if (round->wave.collected == round->wave.ball_count) {
        if (!game->tuning.waves) {
            end_round(game, PICKUP_WON);
            return;
        }
        int added = pickup_add_time(game, game->tuning.wave_time);
        pickup_add_event(game,
                         (pickup_event_t){PICKUP_CLEARED, round->knights[0].position, 0, added});
        pickup_drop_wave(game, round->wave.number + 1, game->tuning.wave_drop);
    }
    if (round->elapsed >= round->limit && !needs_overtime(game)) {
        end_round(game, game->players > 1 ? PICKUP_WON : PICKUP_LOST);
    }
}

static void play(pickup_t *game, const pickup_intent_t *intents) {
    game->round.elapsed++;
    for (int seat = 0; seat < game->players; seat++) {
        move_knight(game, seat, intents[seat].move);
    }
    pickup_part_knights(game);
    pickup_move_wave(game);
    pickup_track_touches(game);
    unsigned strikers = 0;
    for (int seat = 0; seat < game->players; seat++) {
        strikers |= (unsigned)swing_lands(game, seat) << seat;
    }
    pickup_strike(game, strikers);
    judge_round(game);
    for (int seat = 0; seat < game->players && game->round.state == PICKUP_PLAYING; seat++) {
        handle_click(game, seat, intents[seat].swing);
    }
}

/// One knight starts at the origin. Several stand round it, back to back, and the seed
/// moves each on by some places, so that no seat always has the same.
static void place_knights(pickup_t *game) {
    int shift = (int)(game->round.seed % (uint64_t)game->players);
    for (int seat = 0; seat < game->players && game->players > 1; seat++) {
        pickup_knight_t *knight = &game->round.knights[seat];
        float angle = -TY_TAU * ((float)(seat + shift) + 0.5f) / (float)game->players + TY_PI;
        knight->position = (ty_vec2){START_RADIUS * ty_sin(angle), START_RADIUS * ty_cos(angle)};
        knight->facing = ty_atan2(knight->position.x, knight->position.y);
    }
}

static void reset_round(pickup_t *game, uint64_t seed, pickup_state_t state) {
    game->round =
        (pickup_round_t){.seed = seed, .state = state, .limit = ticks_in(game->tuning.time_limit)};
    place_knights(game);
    for (int seat = 0; seat < game->players; seat++) {
        expect_ok(ty_animator_play(game->animators[seat], PICKUP_LEGS, PICKUP_IDLE, 0));
        expect_ok(ty_animator_play(game->animators[seat], PICKUP_ARMS, TY_NO_CLIP, 0));
    }
}

static void begin_if_asked(pickup_t *game, const pickup_intent_t *intents) {
    bool start = false, retry = false;
    for (int seat = 0; seat < game->players; seat++) {
        start |= intents[seat].start;
        retry |= intents[seat].retry;
    }
    bool deals_anew = start && !retry && pickup_is_over(game);
    game->began = deals_anew || retry || (start && game->round.state == PICKUP_READY);
    if (game->began) {
        reset_round(game, deals_anew ? next_seed(game->round.seed) : game->round.seed,
                    PICKUP_COUNTDOWN);
        pickup_drop_wave(game, 1, game->tuning.countdown);
    }
}

/// A tick outside play: the knights stand, and a swing under way ends with no effect.
static void stand_by(pickup_t *game) {
    for (int seat = 0; seat < game->players; seat++) {
        move_knight(game, seat, (ty_vec2){0});
        swing_lands(game, seat);
    }
    if (game->round.state == PICKUP_COUNTDOWN) {
        pickup_move_wave(game);
        game->round.state = game->round.wave.drop_left ? PICKUP_COUNTDOWN : PICKUP_PLAYING;
    }
}

void pickup_step(pickup_t *game, const pickup_intent_t *intents) {
    game->event_count = 0;
    begin_if_asked(game, intents);
    if (game->round.state == PICKUP_PLAYING) {
        play(game, intents);
    } else {
        stand_by(game);
    }
}

static ty_status create_animator(pickup_t *game, int seat) {
    const ty_marker steps[] = {{0, MARKER_FOOTSTEP}, {PICKUP_RUN_SECONDS / 2, MARKER_FOOTSTEP}};
    const ty_marker hit = {(float)game->tuning.hit_ticks / TICKS_PER_SECOND, MARKER_HIT};
    const ty_clip clips[PICKUP_CLIP_COUNT] = {
        [PICKUP_IDLE] = {.length = PICKUP_IDLE_SECONDS, .loop = true},
        [PICKUP_RUN] = {.length = PICKUP_RUN_SECONDS,
                        .loop = true,
                        .markers = steps,
                        .marker_count = 2},
        [PICKUP_ATTACK] = {.length = (float)game->tuning.swing_ticks / TICKS_PER_SECOND,
                           .markers = &hit,
                           .marker_count = 1},
    };
    ty_animator_def def = ty_animator_default();
    def.clips = clips;
    def.clip_count = PICKUP_CLIP_COUNT;
    def.layer_count = PICKUP_LAYER_COUNT;
    def.allocator = game->allocator;
    return ty_animator_create(&def, &game->animators[seat]);
}

static ty_status create_parts(pickup_t *game) {
    ty_pool_def pool = {PICKUP_MAX_BALLS, sizeof(pickup_body_t), game->allocator};
    ty_triggers_def triggers = ty_triggers_default();
    triggers.capacity = game->players + PICKUP_MAX_BALLS + PICKUP_MAX_BARRELS;
    triggers.allocator = game->allocator;

    ty_status status = ty_pool_create(&pool, &game->bodies);
    status = status.error ? status : ty_triggers_create(&triggers, &game->triggers);
    for (int seat = 0; seat < game->players && !status.error; seat++) {
        status = create_animator(game, seat);
    }
    return status;
}

ty_status pickup_create(const pickup_tuning_t *tuning, int players, uint64_t seed,
                        ty_allocator allocator, pickup_t **out) {
    ty_status status = pickup_check_tuning(tuning);
    if (status.error) {
        return status;
    }
    pickup_t *game = rules_allocate(allocator, sizeof *game);
    if (!game) {
        return OUT_OF_MEMORY;
    }
    *game = (pickup_t){.tuning = *tuning, .players = players, .allocator = allocator};
    status = create_parts(game);
    if (status.error) {
        pickup_destroy(game);
        return status;
    }
    reset_round(game, seed, PICKUP_READY);
    *out = game;
    return status;
}

void pickup_destroy(void *rules) {
    pickup_t *game = rules;
    if (game) {
        for (int seat = 0; seat < game->players; seat++) {
            ty_animator_destroy(game->animators[seat]);
        }
        ty_triggers_destroy(game->triggers);
        ty_pool_destroy(game->bodies);
        rules_release(game->allocator, game);
    }
}
