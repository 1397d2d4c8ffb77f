// From the mouse, keys, a gamepad or a finger to an intent.
#include "games/archery/view.h"

#include "games/archery/rules/arrows.h"
#include "games/common/touch.h"

// Keys and sticks start slowly, for fine aim, and speed up. In halves of the view a second.
#define STEER_SLOWEST 0.13f
#define STEER_FASTEST 1.25f
#define STEER_RAMP_TICKS 36.0f

/// An arrow that nocks itself waits this long after the last has landed, so that the wind that
/// carried it is still on the sign; longer after an end, whose arrows it clears away.
#define SELF_NOCK_TICKS 30
#define SELF_NOCK_END_TICKS 150

/// A shot this near the end of a reload is kept.
#define EARLY_SHOT_TICKS 12

const action_t ACTION_NOCK = {
    "nock", STR_ACTION_NOCK, {BUTTON_SPACE, BUTTON_NONE, BUTTON_PAD_WEST, BUTTON_PAD_RIGHT_BUMPER}};
const action_t ACTION_DRAW = {
    "draw", STR_ACTION_DRAW, {BUTTON_MOUSE_LEFT, BUTTON_LETTER('J'), BUTTON_PAD_RIGHT_TRIGGER}};
const action_t ACTION_LET_DOWN = {
    "let_down", STR_ACTION_LET_DOWN, {BUTTON_MOUSE_RIGHT, BUTTON_LETTER('K'), BUTTON_PAD_EAST}};

static float half_side(const game_context_t *context) {
    return (float)(context->width < context->height ? context->width : context->height) / 2;
}

static ty_vec2 reticle_at(const game_context_t *context, ty_vec2 pixel) {
    ty_vec2 offset = {pixel.x - (float)context->width / 2, (float)context->height / 2 - pixel.y};
    return (ty_vec2){offset.x / half_side(context), offset.y / half_side(context)};
}

ty_vec2 archery_reticle(const archery_controls_t *controls, const game_context_t *context) {
    const pointer_t *mouse = &context->input->pointers[MOUSE_POINTER];
    return controls->device == AIM_BY_MOUSE && mouse->known ? reticle_at(context, mouse->at)
                                                            : controls->reticle;
}

static void follow_mouse(archery_controls_t *controls, const game_context_t *context) {
    const pointer_t *mouse = &context->input->pointers[MOUSE_POINTER];
    if (mouse->pressed || ty_vec2_distance(mouse->at, controls->mouse) > 0) {
        controls->device = AIM_BY_MOUSE;
    }
    controls->mouse = mouse->at;
    if (controls->device == AIM_BY_MOUSE && mouse->known) {
        controls->reticle = reticle_at(context, mouse->released ? mouse->end : mouse->at);
    }
}

static void steer(archery_controls_t *controls, const game_context_t *context) {
    ty_vec2 push = ty_vec2_add(actions_move(context->input), context->input->sticks[1]);
    float tilt = fminf(ty_vec2_length(push), 1);
    controls->steer_ticks = tilt > 0 ? controls->steer_ticks + 1 : 0;
    if (tilt == 0) {
        return;
    }
    float ramp = ty_ease(TY_EASE_QUAD_IN, (float)controls->steer_ticks / STEER_RAMP_TICKS);
    float speed = tilt * ty_lerp(STEER_SLOWEST, STEER_FASTEST, ramp * tilt);
    ty_vec2 step = ty_vec2_scale(ty_vec2_normalize(push), speed * TICK_SECONDS);
    ty_vec2 corner = reticle_at(context, (ty_vec2){(float)context->width, 0});
    controls->reticle.x = ty_clamp(controls->reticle.x + step.x, -corner.x, corner.x);
    controls->reticle.y = ty_clamp(controls->reticle.y - step.y, -corner.y, corner.y);
    controls->device = AIM_BY_KEYS;
}

/// The first finger down holds the string, and a second lets it down. True if it shoots.
static bool read_fingers(archery_controls_t *controls, const game_context_t *context) {
    const pointer_t *pointers = context->input->pointers;
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        if (pointers[i].pressed && i != controls->finger) {
            controls->pulling = controls->finger == 0;
            controls->finger = controls->finger ? controls->finger : i;
        }
    }
    if (controls->finger == 0) {
        return false;
    }
    const pointer_t *finger = &pointers[controls->finger];
    ty_vec2 at = finger->released ? finger->end : finger->at;
    at.y -= ARCHERY_FINGER_CLEARANCE * ui_scale(context->ui);
    controls->reticle = reticle_at(context, at);
    controls->device = AIM_BY_FINGER;
    bool shoots = controls->pulling && finger->released;
    if (finger->released) {
        controls->pulling = finger->held;
    }
    controls->finger = finger->held ? controls->finger : 0;
    return shoots;
}

/// Takes the tick's press, release and letting down in their order, and returns the place in that
/// order of the shot, or 0. So a release and then a press shoot and draw again.
static int read_button(archery_controls_t *controls, const game_context_t *context) {
    const input_t *input = context->input;
    press_t draw = input_action(input, &ACTION_DRAW);
    int let_down_order = input_action(input, &ACTION_LET_DOWN).pressed_order, shot_order = 0;
    bool toggles = context->options[AIM_WITHOUT_HOLDING];
    for (int order = 1; order <= input->changes; order++) {
        bool pressed = order == draw.pressed_order;
        bool lets_go =
            toggles ? pressed && controls->pulling : draw.released && order == draw.released_order;
        shot_order = lets_go && controls->pulling ? order : shot_order;
        controls->pulling = (controls->pulling || pressed) && !lets_go && order != let_down_order;
    }
    return shot_order;
}

bool archery_nocks_itself(const archery_t *rules, const game_context_t *context) {
    return rules->tuning.reload > 0 || rules->players > 1 || context->options[NOCK_BY_ITSELF] ||
           touch_in_use(context);
}

static bool next_arrow_is_due(const archery_view_t *view, const archery_t *rules) {
    const archer_t *archer = archery_shooter(rules);
    int wait =
        archery_is_between_ends(rules, rules->round.turn) ? SELF_NOCK_END_TICKS : SELF_NOCK_TICKS;
    return archery_is_by_turns(rules) ||
           (archer->landed == archer->loosed && view->feedback.tick - view->landed_at >= wait);
}

/// Lets the string down when what was aimed at has gone: after a pause, at a new round or another
/// archer's turn, or when the window is turned. A finger that is still down then has to lift before
/// it can draw again.
static void drop_stale_draw(archery_controls_t *controls, const archery_t *rules,
                            const game_context_t *context) {
    const input_t *input = context->input;
    bool upright = context->height > context->width, playing = rules->round.phase == ROUND_PLAYING;
    if (input->cancelled || !playing || asks_retry(context, playing) || rules->events.turn_passed ||
        upright != controls->upright) {
        controls->pulling = controls->shot_buffered = false;
    }
    controls->upright = upright;
    controls->finger = input->cancelled ? 0 : controls->finger;
}

/// `context` has this person's input.
static archery_intent_t read_bow(archery_view_t *view, const archery_t *rules, int seat,
                                 const game_context_t *context) {
    archery_controls_t *controls = &view->controls[archery_is_by_turns(rules) ? 0 : seat];
    const input_t *input = context->input;
    drop_stale_draw(controls, rules, context);
    follow_mouse(controls, context);
    steer(controls, context);
    bool was_pulling = controls->pulling;
    int shot_order = read_button(controls, context);
    bool loose = read_fingers(controls, context) || shot_order > 0 || controls->shot_buffered;
    lesson_done_if(context, LESSON_LET_DOWN, was_pulling && !controls->pulling && !loose);
    press_t nock = input_action(input, &ACTION_NOCK);
    bool nocks_next = shot_order > 0 && nock.pressed_order > shot_order;
    int reload_ticks = rules->round.archers[seat].reload_ticks;
    controls->shot_buffered = loose && reload_ticks > 1 && reload_ticks <= EARLY_SHOT_TICKS;
    bool active = loose || controls->pulling;

    bool self_nock = archery_nocks_itself(rules, context) && archery_can_nock(rules, seat) &&
                     (active || next_arrow_is_due(view, rules));
    archery_intent_t wanted = {
        .nock = (nock.pressed && !nocks_next) || self_nock,
        .draw = controls->pulling,
        .loose = loose,
        .nock_next = nocks_next,
    };
    if (active) {
        wanted.aim = ty_vec2_scale(controls->reticle, archery_view_slope(rules, view->now.zoom));
    }
    controls->drew_empty =
        active && !was_pulling && !nock.pressed && !self_nock && !archery_is_nocked(rules, seat);
    return wanted;
}

void archery_control(void *state, const void *game, const game_context_t *context, void *intent) {
    archery_view_t *view = state;
    const archery_t *rules = game;
    const input_t *input = context->input;
    // Space is both "nock" and the results card's "new round", so it starts nothing else.
    bool card_key = context->card_shown && input_pressed(input, &ACTION_START);
    for (int seat = 0; seat < rules->players; seat++) {
        archery_intent_t *wanted = (archery_intent_t *)intent + seat;
        bool has_bow = !archery_is_by_turns(rules) || seat == rules->round.turn;
        game_context_t own = seat_context(context, seat);
        if (!own.input) {
            continue;
        }
        *wanted = has_bow ? read_bow(view, rules, seat, &own) : (archery_intent_t){0};
        wanted->start =
            input_pressed(input, &ACTION_CONFIRM) || input_tapped(input, &ACTION_START) || card_key;
        wanted->retry = asks_retry(context, rules->round.phase == ROUND_PLAYING);
    }
}
