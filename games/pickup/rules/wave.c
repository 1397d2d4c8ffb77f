// Puts a wave on the floor, moves it and takes it off. The pool and the triggers have room for the
// largest wave.
#include "games/pickup/rules/wave.h"

#include "games/pickup/rules/layout.h"
#include "games/pickup/rules/motion.h"
#include "tiltyard/math.h"

#define TRIGGER_HEIGHT 2.0f

enum {
    LAYER_KNIGHT = 1,
    LAYER_TARGET = 2,
    FIRST_BARREL_TAG = PICKUP_MAX_BALLS ///< A ball's tag is its index.
};

void pickup_add_event(pickup_t *game, pickup_event_t event) {
    game->events[game->event_count++] = event;
}

static void add_target(pickup_t *game, ty_vec2 place, float radius, int tag, ty_handle *out) {
    ty_trigger shape = ty_trigger_sphere(above_ground(place, 0), radius);
    shape.layers = LAYER_TARGET;
    shape.mask = 0;
    shape.tag = tag;
    expect_ok(ty_triggers_add(game->triggers, &shape, out));
}

static void add_knight(pickup_t *game, int seat) {
    pickup_knight_t *knight = &game->round.knights[seat];
    ty_trigger shape =
        ty_trigger_cylinder(above_ground(knight->position, 0), game->tuning.reach, TRIGGER_HEIGHT);
    shape.layers = LAYER_KNIGHT;
    shape.mask = LAYER_TARGET;
    shape.tag = seat;
    expect_ok(ty_triggers_add(game->triggers, &shape, &knight->trigger));
}

/// A barrel that comes down on a knight breaks.
static void land_wave(pickup_t *game) {
    pickup_wave_t *wave = &game->round.wave;
    pickup_add_event(game, (pickup_event_t){.kind = PICKUP_LANDED});
    for (int i = 0; i < wave->ball_count; i++) {
        pickup_body_t *body = ty_pool_get(game->bodies, wave->balls[i].body);
        add_target(game, wave->balls[i].position, game->tuning.ball_radius, i, &body->trigger);
    }
    for (int i = 0; i < wave->barrel_count; i++) {
        pickup_barrel_t *barrel = &wave->barrels[i];
        add_target(game, barrel->position, PICKUP_BARREL_RADIUS, FIRST_BARREL_TAG + i,
                   &barrel->trigger);
        for (int seat = 0; seat < game->players && barrel->standing; seat++) {
            if (ty_vec2_distance(barrel->position, game->round.knights[seat].position) <
                PICKUP_BARREL_RADIUS + game->tuning.body_radius) {
                pickup_smash_barrel(game, i);
            }
        }
    }
}

void pickup_drop_wave(pickup_t *game, int number, float seconds) {
    ty_pool_clear(game->bodies);
    ty_triggers_clear(game->triggers);
    for (int seat = 0; seat < game->players; seat++) {
        add_knight(game, seat);
    }

    pickup_layout_t layout = pickup_deal(&game->tuning, game->round.seed, number);
    pickup_wave_t *wave = &game->round.wave;
    int ticks = ticks_in(seconds) > 0 ? ticks_in(seconds) : 1;
    *wave = (pickup_wave_t){.number = number,
                            .par = layout.par,
                            .drop_ticks = ticks,
                            .drop_left = ticks,
                            .ball_count = layout.ball_count,
                            .barrel_count = layout.barrel_count};
    for (int i = 0; i < wave->ball_count; i++) {
        wave->balls[i].position = layout.balls[i];
        expect_ok(ty_pool_add(game->bodies, &wave->balls[i].body));
        pickup_body_t *body = ty_pool_get(game->bodies, wave->balls[i].body);
        body->velocity = layout.velocities[i];
    }
    for (int i = 0; i < wave->barrel_count; i++) {
        wave->barrels[i] = (pickup_barrel_t){.position = layout.barrels[i], .standing = true};
    }
    pickup_add_event(game, (pickup_event_t){.kind = PICKUP_DEALT});
}

void pickup_move_wave(pickup_t *game) {
    pickup_wave_t *wave = &game->round.wave;
    if (wave->drop_left) {
        if (--wave->drop_left == 0) {
            land_wave(game);
        }
        return;
    }
    for (int i = 0; i < wave->ball_count; i++) {
        pickup_body_t *body = ty_pool_get(game->bodies, wave->balls[i].body);
        if (body) {
            pickup_ball_motion_t rolled = pickup_ball_after(game, i, 1);
            wave->balls[i].position = rolled.position;
            body->velocity = rolled.velocity;
            expect_ok(
                ty_triggers_move(game->triggers, body->trigger, above_ground(rolled.position, 0)));
        }
    }
}

static void note_touch(unsigned *touched, const ty_trigger_event *touch) {
    unsigned knight = 1U << touch->tag_a;
    *touched = touch->enter ? *touched | knight : *touched & ~knight;
}

void pickup_track_touches(pickup_t *game) {
    pickup_wave_t *wave = &game->round.wave;
    for (int seat = 0; seat < game->players; seat++) {
        const pickup_knight_t *knight = &game->round.knights[seat];
        expect_ok(
            ty_triggers_move(game->triggers, knight->trigger, above_ground(knight->position, 0)));
    }
    expect_ok(ty_triggers_step(game->triggers));

    ty_trigger_event_span touches = ty_triggers_events(game->triggers);
    for (int i = 0; i < touches.count; i++) {
        const ty_trigger_event *touch = &touches.items[i];
        if (touch->tag_b >= FIRST_BARREL_TAG) {
            note_touch(&wave->barrels[touch->tag_b - FIRST_BARREL_TAG].touched, touch);
            continue;
        }
        pickup_body_t *body = ty_pool_get(game->bodies, wave->balls[touch->tag_b].body);
        if (body) {
            note_touch(&body->touched, touch);
        }
    }
}

void pickup_remove_ball(pickup_t *game, int ball) {
    const pickup_body_t *body = pickup_ball_body(game, ball);
    if (body) {
        if (!game->round.wave.drop_left) { // A ball gets its trigger as it lands.
            expect_ok(ty_triggers_remove(game->triggers, body->trigger));
        }
        expect_ok(ty_pool_remove(game->bodies, game->round.wave.balls[ball].body));
    }
}

void pickup_smash_barrel(pickup_t *game, int barrel) {
    pickup_barrel_t *smashed = &game->round.wave.barrels[barrel];
    smashed->standing = false;
    expect_ok(ty_triggers_remove(game->triggers, smashed->trigger));
    pickup_add_event(
        game, (pickup_event_t){.kind = PICKUP_SMASHED, .at = smashed->position, .index = barrel});
}
