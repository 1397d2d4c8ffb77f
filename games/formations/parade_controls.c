// The parade's controls: the camera, the keys, sweeping sliders, and what the panel asked for.
#include "games/common/actions.h"
#include "games/formations/parade_stage.h"

#include <math.h>
#include <string.h>

// Rates for each tick that a key is held.
static const float pan_rate = 0.009f; ///< Of the camera's distance.
static const float turn_rate = 0.03f;
static const float zoom_rate = 1.03f;

static const float zoom_a_notch = 1.15f;
static const float turn_a_point = 0.006f; ///< Radians, for a dragged mouse.
static const float sweep_seconds = 14;    ///< There and back.

static void steer_camera_by_keys(parade_stage_t *stage, const input_t *in) {
    ty_vec2 move = actions_move(in);
    ty_vec2 turn = input_direction(
        in, (axes_t){&ACTION_LOOK_UP, &ACTION_LOOK_DOWN, &ACTION_LOOK_LEFT, &ACTION_LOOK_RIGHT, 1});
    orbit_t *view = &stage->view;
    orbit_pan(view, ty_vec2_scale(ty_vec2_rotate(move, -view->yaw), pan_rate * view->distance));
    orbit_turn(view, (ty_vec2){turn.x * turn_rate, -turn.y * turn_rate / 2});
    int zoom = (input_held(in, &ACTION_ZOOM_OUT) || input_pressed(in, &ACTION_ZOOM_OUT)) -
               (input_held(in, &ACTION_ZOOM_IN) || input_pressed(in, &ACTION_ZOOM_IN));
    orbit_zoom(view, powf(zoom_rate, (float)zoom) * powf(zoom_a_notch, -in->wheel));

    ty_vec2 travel = in->pointers[MOUSE_POINTER].travel;
    bool mouse_moved = travel.x != 0 || travel.y != 0;
    stage->ring_shown |= move.x != 0 || move.y != 0 || in->device == DEVICE_GAMEPAD;
    stage->ring_shown &= !mouse_moved && in->device != DEVICE_TOUCH;
}

/// Keeps the ground that was under a pointer under it.
static void drag_ground(orbit_t *view, framing_t frame, ty_vec2 at, ty_vec2 travel) {
    orbit_pan(view, ty_vec2_sub(orbit_ground(*view, frame, ty_vec2_sub(at, travel)),
                                orbit_ground(*view, frame, at)));
}

static void pinch(orbit_t *view, framing_t frame, const pointer_t *a, const pointer_t *b) {
    ty_vec2 span = ty_vec2_sub(b->at, a->at);
    ty_vec2 before = ty_vec2_sub(span, ty_vec2_sub(b->travel, a->travel));
    drag_ground(view, frame, ty_vec2_lerp(a->at, b->at, 0.5f),
                ty_vec2_lerp(a->travel, b->travel, 0.5f));
    orbit_zoom(view, fmaxf(ty_vec2_length(before), 1) / fmaxf(ty_vec2_length(span), 1));
    orbit_turn(view, (ty_vec2){atan2f(ty_vec2_cross(before, span), ty_vec2_dot(before, span)), 0});
}

static void steer_camera_by_pointers(orbit_t *view, const game_context_t *context) {
    const input_t *in = context->input;
    framing_t frame = parade_framing(context);
    float slop = DRAG_POINTS * ui_scale(context->ui);
    const pointer_t *mouse = &in->pointers[MOUSE_POINTER];
    if (mouse->held && mouse->reach > slop) {
        if (mouse->button == BUTTON_MOUSE_LEFT && !in->buttons[BUTTON_SHIFT].held) {
            ty_vec2 turn = ty_vec2_scale(mouse->travel, turn_a_point / ui_scale(context->ui));
            orbit_turn(view, (ty_vec2){-turn.x, turn.y});
        } else {
            drag_ground(view, frame, mouse->at, mouse->travel);
        }
    }
    const pointer_t *fingers[MAX_POINTERS];
    int down = 0;
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        fingers[down] = &in->pointers[i];
        down += in->pointers[i].held;
    }
    if (down > 1) {
        pinch(view, frame, fingers[0], fingers[1]);
    } else if (down == 1 && fingers[0]->reach > slop) {
        drag_ground(view, frame, fingers[0]->at, fingers[0]->travel);
    }
}

static void sweep_sliders(parade_stage_t *stage, const parade_t *rules,
                          const game_context_t *context) {
    ty_parameter_span table = ty_shape_parameters(stage->wanted.shape);
    for (int i = 0; i < table.count && rules->pace != PACE_PAUSED; i++) {
        sweep_t *swing = &stage->sweeps[i];
        if (!swing->on) {
            continue;
        }
        ty_formation next = stage->wanted;
        const ty_parameter *slider = &table.items[i];
        swing->angle += TY_TAU * TICK_SECONDS / sweep_seconds;
        float value = ty_lerp(swing->low, swing->high, (1 - cosf(swing->angle)) / 2);
        ty_parameter_set(slider, &next,
                         (double)(slider->kind == TY_PARAMETER_WHOLE ? roundf(value) : value));
        swing->on = parade_want(stage, rules, context, &next, false);
    }
}

static void read_keys(parade_stage_t *stage, const parade_t *rules, const game_context_t *context) {
    const input_t *in = context->input;
    int step =
        input_pressed(in, &ACTION_NEXT_FORMATION) - input_pressed(in, &ACTION_PREVIOUS_FORMATION);
    if (step) {
        int from = stage->preset < 0 && step < 0 ? 1 : stage->preset;
        parade_pick_preset(stage, rules, context,
                           (preset_t)((from + step + PRESET_COUNT) % PRESET_COUNT));
    }
    if (input_pressed(in, &ACTION_PANEL)) {
        stage->panel_has_keys = !stage->panel_has_keys;
        stage->folded &= !stage->panel_has_keys;
    }
    stage->view.following |= input_pressed(in, &ACTION_CONFIRM);
}

/// The rules begin again as the usual box, so that a replay needs nothing from before its start.
static void ask_for_opening(const parade_t *rules, formations_intent_t *intent) {
    ty_formation box = ty_formation_default();
    intent_ask_formation(intent, &rules->opening, &box);
    memcpy(intent->words, rules->opening_words, sizeof intent->words);
}

void parade_control(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                    formations_intent_t *intent) {
    *intent = stage->asked;
    stage->asked = (formations_intent_t){0};
    stage->previous_view = stage->view;
    read_keys(stage, rules, context);
    steer_camera_by_keys(stage, context->input);
    if (!parade_read_strokes(stage, rules, context, intent)) {
        steer_camera_by_pointers(&stage->view, context);
    }
    intent->retry =
        input_pressed(context->input, &ACTION_RETRY) || input_tapped(context->input, &ACTION_START);
    if (intent->retry || intent->company) {
        parade_stop_sweeps(stage);
        stage->wanted_changed = false;
    }
    if (intent->retry) {
        ask_for_opening(rules, intent);
    }
    sweep_sliders(stage, rules, context);
    if (stage->wanted_changed) {
        intent_ask_formation(intent, &stage->wanted, &rules->companies[rules->selected].formation);
        if (stage->words_changed) {
            memcpy(intent->words, stage->words, sizeof intent->words);
        }
        stage->wanted_changed = stage->words_changed = false;
    }
}
