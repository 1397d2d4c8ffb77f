// One tick of pickup: the round's states, the knight's run and his swing.
#include "games/pickup/rules/pickup.h"

#include "games/pickup/rules/motion.h"
#include "games/pickup/rules/wave.h"
#include "tiltyard/math.h"

#define GAIT_FADE 0.1f
#define SWING_FADE_IN 0.05f
#define SWING_FADE_OUT 0.12f
/// Dead zone for the length of `move`, and for the speed at which the run clip plays.
#define MIN_MOVE 0.01f

enum {
    MARKER_FOOTSTEP,
    MARKER_HIT
};

static void play_gait(pickup_t *game, float speed) {
    pickup_clip_t gait = speed > MIN_MOVE ? PICKUP_RUN : PICKUP_IDLE;
    if (ty_animator_playing(game->animator, PICKUP_LEGS) != (int)gait) {
        expect_ok(ty_animator_play(game->animator, PICKUP_LEGS, (int)gait, GAIT_FADE));
    }
    if (gait == PICKUP_RUN) {
        // The feet keep pace with the ground: twice the clip's own speed at 3 m/s.
        expect_ok(ty_animator_set_speed(game->animator, PICKUP_LEGS,
                                        speed * PICKUP_RUN_SECONDS / PICKUP_STRIDE));
    }
}

static void move_knight(pickup_t *game, ty_vec2 move) {
    pickup_knight_t *knight = &game->round.knight;
    bool moves = ty_vec2_length(move) > MIN_MOVE;
    knight->heading = moves ? ty_vec2_normalize(move) : (ty_vec2){0};
    if (moves) {
        knight->facing = ty_angle_toward(knight->facing, ty_atan2(move.x, move.y),
                                         game->tuning.turn_speed * TICK_SECONDS);
    }
    float speed = pickup_top_speed(game) * (knight->stagger_left ? game->tuning.stagger_speed : 1);
    ty_vec2 from = knight->position;
    knight->position = pickup_run(game, from, knight->heading, speed);
    play_gait(game, ty_vec2_distance(from, knight->position) * TICKS_PER_SECOND);
}

/// Advances the clips and the knight's timers, and says whether the hit frame came.
static bool swing_lands(pickup_t *game) {
    pickup_knight_t *knight = &game->round.knight;
    expect_ok(ty_animator_step(game->animator, TICK_SECONDS));
    bool lands = false;
    ty_marker_event_span markers = ty_animator_events(game->animator);
    for (int i = 0; i < markers.count; i++) {
        if (markers.items[i].id == MARKER_HIT) {
            lands = true;
        } else {
            pickup_add_event(game,
                             (pickup_event_t){.kind = PICKUP_FOOTSTEP, .at = knight->position});
        }
    }
    knight->stagger_left -= knight->stagger_left > 0;
    if (knight->swing_left && --knight->swing_left == 0) {
        expect_ok(ty_animator_play(game->animator, PICKUP_ARMS, TY_NO_CLIP, SWING_FADE_OUT));
    }
    return lands;
}

static void handle_click(pickup_t *game, bool clicked) {
    pickup_knight_t *knight = &game->round.knight;
    int wait = pickup_swing_wait(game);
    knight->click_buffered |= clicked && wait <= ticks_in(game->tuning.click_buffer);
    if (knight->click_buffered && wait == 0) {
        knight->click_buffered = false;
        knight->swing_left = game->tuning.swing_ticks;
        expect_ok(ty_animator_play(game->animator, PICKUP_ARMS, PICKUP_ATTACK, SWING_FADE_IN));
        pickup_add_event(game, (pickup_event_t){.kind = PICKUP_SWUNG, .at = knight->position});
    }
}

/// Returns the ticks added. Each wave gives less than the last, so every run ends.
static int add_time(pickup_t *game, float first_wave_seconds) {
    float seconds = game->tuning.waves ? first_wave_seconds : 0;
    for (int wave = 1; wave < game->round.wave.number; wave++) {
        seconds *= game->tuning.time_fade;
    }
    int room = ticks_in(PICKUP_MAX_SECONDS) - game->round.limit;
    int added = ticks_in(seconds) < room ? ticks_in(seconds) : room;
    game->round.limit += added;
    return added;
}

static void collect_ball(pickup_t *game, int index) {
    pickup_round_t *round = &game->round;
    pickup_ball_t *ball = &round->wave.balls[index];
    pickup_remove_ball(game, index);
    ball->collected_at = round->elapsed;
    round->wave.splits[round->wave.collected++] = round->elapsed;
    round->collected++;
    round->streak++;
    round->best_streak = round->streak > round->best_streak ? round->streak : round->best_streak;
    int added = add_time(game, game->tuning.ball_time);
    pickup_add_event(game, (pickup_event_t){PICKUP_COLLECTED, ball->position, index, added});
}

/// Collects every ball that the knight touches and smashes every barrel, and says whether there was
/// any.
static bool strike(pickup_t *game) {
    const pickup_wave_t *wave = &game->round.wave;
    bool struck = false;
    for (int i = 0; i < wave->ball_count; i++) {
        const pickup_body_t *body = pickup_ball_body(game, i);
        if (body && body->touched) {
            collect_ball(game, i);
            struck = true;
        }
    }
    for (int i = 0; i < wave->barrel_count; i++) {
        if (wave->barrels[i].touched) {
            pickup_smash_barrel(game, i);
            struck = true;
        }
    }
    return struck;
}

static void stagger(pickup_t *game) {
    pickup_round_t *round = &game->round;
    pickup_add_event(game, (pickup_event_t){.kind = PICKUP_MISSED,
                                            .at = round->knight.position,
                                            .index = (int)pickup_judge_miss(game)});
    round->knight.stagger_left = ticks_in(game->tuning.stagger);
    round->misses++;
    round->streak = 0;
}

static void end_round(pickup_t *game, pickup_state_t state) {
    game->round.state = state;
    for (int i = 0; i < game->round.wave.ball_count; i++) {
        pickup_remove_ball(game, i);
    }
    pickup_add_event(game,
                     (pickup_event_t){.kind = PICKUP_ENDED, .at = game->round.knight.position});
}

static void judge_round(pickup_t *game) {
    pickup_round_t *round = &game->round;
    if (round->wave.collected == round->wave.ball_count) {
        if (!game->tuning.waves) {
            end_round(game, PICKUP_WON);
            return;
        }
        int added = add_time(game, game->tuning.wave_time);
        pickup_add_event(game, (pickup_event_t){PICKUP_CLEARED, round->knight.position, 0, added});
        pickup_drop_wave(game, round->wave.number + 1, game->tuning.wave_drop);
    }
    if (round->elapsed >= round->limit) {
        end_round(game, PICKUP_LOST);
    }
}

static void play(pickup_t *game, pickup_intent_t intent) {
    game->round.elapsed++;
    move_knight(game, intent.move);
    pickup_move_wave(game);
    pickup_track_touches(game);
    if (swing_lands(game) && !strike(game)) {
        stagger(game);
    }
    judge_round(game);
    if (game->round.state == PICKUP_PLAYING) {
        handle_click(game, intent.swing);
    }
}

static void reset_round(pickup_t *game, uint64_t seed, pickup_state_t state) {
    game->round =
        (pickup_round_t){.seed = seed, .state = state, .limit = ticks_in(game->tuning.time_limit)};
    expect_ok(ty_animator_play(game->animator, PICKUP_LEGS, PICKUP_IDLE, 0));
    expect_ok(ty_animator_play(game->animator, PICKUP_ARMS, TY_NO_CLIP, 0));
}

static void begin_if_asked(pickup_t *game, pickup_intent_t intent) {
    bool deals_anew = intent.start && !intent.retry && pickup_is_over(game);
    game->began = deals_anew || intent.retry || (intent.start && game->round.state == PICKUP_READY);
    if (game->began) {
        reset_round(game, deals_anew ? next_seed(game->round.seed) : game->round.seed,
                    PICKUP_COUNTDOWN);
        pickup_drop_wave(game, 1, game->tuning.countdown);
    }
}

/// A tick outside play: the knight stands, and a swing under way ends with no effect.
static void stand_by(pickup_t *game) {
    move_knight(game, (ty_vec2){0});
    swing_lands(game);
    if (game->round.state == PICKUP_COUNTDOWN) {
        pickup_move_wave(game);
        game->round.state = game->round.wave.drop_left ? PICKUP_COUNTDOWN : PICKUP_PLAYING;
    }
}

void pickup_step(pickup_t *game, pickup_intent_t intent) {
    game->event_count = 0;
    begin_if_asked(game, intent);
    if (game->round.state == PICKUP_PLAYING) {
        play(game, intent);
    } else {
        stand_by(game);
    }
}

static ty_status create_animator(pickup_t *game) {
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
    return ty_animator_create(&def, &game->animator);
}

static ty_status create_parts(pickup_t *game) {
    ty_pool_def pool = {PICKUP_MAX_BALLS, sizeof(pickup_body_t), game->allocator};
    ty_triggers_def triggers = ty_triggers_default();
    triggers.capacity = 1 + PICKUP_MAX_BALLS + PICKUP_MAX_BARRELS;
    triggers.allocator = game->allocator;

    ty_status status = ty_pool_create(&pool, &game->bodies);
    status = status.error ? status : ty_triggers_create(&triggers, &game->triggers);
    return status.error ? status : create_animator(game);
}

ty_status pickup_create(const pickup_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                        pickup_t **out) {
    ty_status status = pickup_check_tuning(tuning);
    if (status.error) {
        return status;
    }
    pickup_t *game = rules_allocate(allocator, sizeof *game);
    if (!game) {
        return OUT_OF_MEMORY;
    }
    *game = (pickup_t){.tuning = *tuning, .allocator = allocator};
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
        ty_animator_destroy(game->animator);
        ty_triggers_destroy(game->triggers);
        ty_pool_destroy(game->bodies);
        rules_release(game->allocator, game);
    }
}
