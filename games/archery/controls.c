// From the mouse, keys, a gamepad or a finger to an intent.
#include "games/archery/stage.h"

#include "games/archery/rules/arrows.h"
#include "games/common/actions.h"
#include "games/common/touch.h"

// Keys and sticks start slowly, for fine aim, and speed up. In halves of the view a second.
#define STEER_SLOWEST 0.13f
#define STEER_FASTEST 1.25f
#define STEER_RAMP_TICKS 36.0f

/// The reticle is this many points above a finger.
#define FINGER_CLEARANCE 84.0f

/// An arrow that nocks itself waits this long after the last has landed, so that the wind that
/// carried it is still on the sign; longer after an end, whose arrows it clears away.
#define SELF_NOCK_TICKS 30
#define SELF_NOCK_END_TICKS 150

/// A shot this near the end of a reload is kept.
#define EARLY_SHOT_TICKS 12

static float half_side(const game_context_t *context) {
    return (float)(context->width < context->height ? context->width : context->height) / 2;
}

static ty_vec2 sight_at(const game_context_t *context, ty_vec2 pixel) {
    ty_vec2 offset = {pixel.x - (float)context->width / 2, (float)context->height / 2 - pixel.y};
    return (ty_vec2){offset.x / half_side(context), offset.y / half_side(context)};
}

ty_vec2 archery_sight(const archery_hands_t *hands, const game_context_t *context) {
    const pointer_t *mouse = &context->input->pointers[MOUSE_POINTER];
    return hands->driver == SIGHT_MOUSE && mouse->known ? sight_at(context, mouse->at)
                                                        : hands->sight;
}

static void follow_mouse(archery_hands_t *hands, const game_context_t *context) {
    const pointer_t *mouse = &context->input->pointers[MOUSE_POINTER];
    if (mouse->pressed || ty_vec2_distance(mouse->at, hands->mouse) > 0) {
        hands->driver = SIGHT_MOUSE;
    }
    hands->mouse = mouse->at;
    if (hands->driver == SIGHT_MOUSE && mouse->known) {
        hands->sight = sight_at(context, mouse->released ? mouse->end : mouse->at);
    }
}

static void steer(archery_hands_t *hands, const game_context_t *context) {
    ty_vec2 push = ty_vec2_add(actions_move(context->input), context->input->sticks[1]);
    float tilt = fminf(ty_vec2_length(push), 1);
    hands->steer_ticks = tilt > 0 ? hands->steer_ticks + 1 : 0;
    if (tilt == 0) {
        return;
    }
    float ramp = ty_ease(TY_EASE_QUAD_IN, (float)hands->steer_ticks / STEER_RAMP_TICKS);
    float speed = tilt * ty_lerp(STEER_SLOWEST, STEER_FASTEST, ramp * tilt);
    ty_vec2 step = ty_vec2_scale(ty_vec2_normalize(push), speed * TICK_SECONDS);
    ty_vec2 corner = sight_at(context, (ty_vec2){(float)context->width, 0});
    hands->sight.x = ty_clamp(hands->sight.x + step.x, -corner.x, corner.x);
    hands->sight.y = ty_clamp(hands->sight.y - step.y, -corner.y, corner.y);
    hands->driver = SIGHT_KEYS;
}

/// The first finger down holds the string, and a second lets it down. True if it shoots.
static bool read_fingers(archery_hands_t *hands, const game_context_t *context) {
    const pointer_t *pointers = context->input->pointers;
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        if (pointers[i].pressed && i != hands->finger) {
            hands->pulling = hands->finger == 0;
            hands->finger = hands->finger ? hands->finger : i;
        }
    }
    if (hands->finger == 0) {
        return false;
    }
    const pointer_t *finger = &pointers[hands->finger];
    ty_vec2 at = finger->released ? finger->end : finger->at;
    at.y -= FINGER_CLEARANCE * ui_scale(context->ui);
    hands->sight = sight_at(context, at);
    hands->driver = SIGHT_FINGER;
    bool shoots = hands->pulling && finger->released;
    if (finger->released) {
        hands->pulling = finger->held;
    }
    hands->finger = finger->held ? hands->finger : 0;
    return shoots;
}

/// Takes the tick's press, release and letting down in their order, and returns the turn at which
/// it shoots, or 0. So a press and release shoot, and a release and press shoot and draw again.
static int read_button(archery_hands_t *hands, const game_context_t *context) {
    const input_t *in = context->input;
    press_t draw = input_action(in, &ACTION_DRAW);
    int let_down_turn = input_action(in, &ACTION_LET_DOWN).pressed_order, shot_turn = 0;
    bool toggles = context->options[AIM_WITHOUT_HOLDING];
    for (int turn = 1; turn <= in->changes; turn++) {
        bool pressed = turn == draw.pressed_order;
        bool lets_go =
            toggles ? pressed && hands->pulling : draw.released && turn == draw.released_order;
        shot_turn = lets_go && hands->pulling ? turn : shot_turn;
        hands->pulling = (hands->pulling || pressed) && !lets_go && turn != let_down_turn;
    }
    return shot_turn;
}

bool archery_nocks_itself(const archery_t *rules, const game_context_t *context) {
    return rules->tuning.reload > 0 || context->options[NOCK_BY_ITSELF] || touch_in_use(context);
}

static bool next_arrow_is_due(const archery_stage_t *stage, const archery_t *rules) {
    const archery_round_t *round = &rules->round;
    int wait = archery_is_between_ends(rules) ? SELF_NOCK_END_TICKS : SELF_NOCK_TICKS;
    return round->landed == round->loosed && stage->since_landing >= wait;
}

void archery_control(void *state, const void *rules, const game_context_t *context, void *intent) {
    archery_stage_t *stage = state;
    archery_hands_t *hands = &stage->hands;
    const archery_t *played = rules;
    const input_t *in = context->input;
    if (context->watching) {
        return;
    }
    if (in->cancelled) {
        hands->pulling = hands->kept = false;
        hands->finger = 0;
    }
    follow_mouse(hands, context);
    steer(hands, context);
    bool was_pulling = hands->pulling;
    int shot_turn = read_button(hands, context);
    bool loose = read_fingers(hands, context) || shot_turn > 0 || hands->kept;
    press_t nock = input_action(in, &ACTION_NOCK);
    bool nocks_next = shot_turn > 0 && nock.pressed_order > shot_turn;
    int reload_ticks = played->round.reload_ticks;
    hands->kept = loose && reload_ticks > 1 && reload_ticks <= EARLY_SHOT_TICKS;
    bool active = loose || hands->pulling;

    // Space is both "nock" and the results card's "new round", so it starts nothing else.
    bool card_key = context->card_shown && input_pressed(in, &ACTION_START);
    bool self_nock = archery_nocks_itself(played, context) && archery_can_nock(played) &&
                     (active || next_arrow_is_due(stage, played));
    archery_intent_t wanted = {
        .start = input_pressed(in, &ACTION_CONFIRM) || input_tapped(in, &ACTION_START) || card_key,
        .retry = input_pressed(in, &ACTION_RETRY),
        .nock = (nock.pressed && !nocks_next) || self_nock,
        .draw = hands->pulling,
        .loose = loose,
        .nock_next = nocks_next,
    };
    if (active) {
        wanted.aim = ty_vec2_scale(hands->sight, archery_view_slope(played, stage->now.zoom));
    }
    hands->empty =
        active && !was_pulling && !nock.pressed && !self_nock && !archery_is_nocked(played);
    *(archery_intent_t *)intent = wanted;
}
