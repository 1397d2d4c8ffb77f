// What a press on the field means: a selection, a march, a front or an attack.
//
// A click or a tap selects a blue regiment, attacks a crimson one, or marches to the ground or to
// an advised place. A drag from a blue banner carries that regiment. Any other drag with the order
// button, or with a finger that first held still, draws the selection's front; with the left
// button, or with nothing selected, it is a box.
#include "games/battle/view.h"

#include <math.h>

static bool is_own(pick_t pick) {
    return pick.index != NOBODY && pick.side == SIDE_PLAYER;
}

static bool is_shifted(const game_context_t *context) {
    return context->input->buttons[BUTTON_SHIFT].held;
}

static ty_vec2 ring_pixel(const battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, ty_vec2 place) {
    camera_t camera = orbit_camera(view->orbit, battle_framing(view, battle, context));
    ty_vec2 pixel = {0, 0};
    camera_to_pixel(&camera, over_field(battle, place, 0), &pixel);
    return pixel;
}

/// Whether a press that is going down takes the field at once, and does not move the camera.
static bool takes_field(const battle_view_t *view, const battle_t *battle,
                        const game_context_t *context) {
    const input_t *in = context->input;
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        if (in->pointers[i].pressed) {
            pick_t pick = battle_pick(view, battle, context, in->pointers[i].start);
            return is_own(pick) && pick.by_banner;
        }
    }
    return in->buttons[BUTTON_MOUSE_LEFT].pressed && !in->buttons[BUTTON_CONTROL].held;
}

/// The middle of the selection, and the way that most of it faces.
static ty_frame selection_frame(const battle_view_t *view, const battle_t *battle) {
    ty_frame sum = {0};
    float count = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (is_selected(view, SIDE_PLAYER, i)) {
            sum.position = ty_vec2_add(sum.position, regiment_of(battle, SIDE_PLAYER, i)->centre);
            sum.facing = ty_vec2_add(sum.facing, regiment_of(battle, SIDE_PLAYER, i)->facing);
            count++;
        }
    }
    return (ty_frame){ty_vec2_scale(sum.position, 1 / count),
                      direction_or(sum.facing, (ty_vec2){0, -1})};
}

/// One regiment faces the way that it goes. Several keep their facing, so that a line stays one.
static battle_order_t plan_order(const battle_view_t *view, const battle_t *battle, ty_vec2 place) {
    battle_order_t order = {.regiments = view->selected, .kind = ORDER_MARCH, .place = place};
    if (view->gesture == GESTURE_FRONT) {
        ty_frame front = stroke_order(&view->stroke, selection_frame(view, battle));
        order.place = front.position;
        order.facing = front.facing;
        order.width = ty_vec2_distance(view->stroke.from, view->stroke.to);
    } else if (view->hovered.index != NOBODY && view->hovered.side == SIDE_ENEMY) {
        order = (battle_order_t){
            .regiments = view->selected, .kind = ORDER_ATTACK, .target = view->hovered.index};
    } else if (view->selected & (view->selected - 1)) {
        order.facing = selection_frame(view, battle).facing;
    }
    return order;
}

static void follow_gesture(battle_view_t *view, const battle_t *battle,
                           const game_context_t *context) {
    const stroke_t *stroke = &view->stroke;
    if (view->gesture != GESTURE_POINT || !stroke->dragged) {
        return;
    }
    if (stroke->draws && is_own(view->grabbed) && view->grabbed.by_banner) {
        view->gesture = GESTURE_CARRY;
        if (!is_selected(view, SIDE_PLAYER, view->grabbed.index)) {
            view->selected = 0;
            battle_select(view, battle, context, 1 << view->grabbed.index, false);
        }
    } else {
        view->gesture = stroke->draws || !view->selected ? GESTURE_BOX : GESTURE_FRONT;
    }
}

/// The mouse's own order button marches even onto a friend.
static bool selects(const battle_view_t *view) {
    const stroke_t *stroke = &view->stroke;
    bool only_orders =
        stroke->phase != STROKE_NONE && stroke->pointer == MOUSE_POINTER && !stroke->draws;
    return view->gesture == GESTURE_BOX ||
           (view->gesture == GESTURE_POINT && is_own(view->hovered) && !only_orders);
}

static void finish_selecting(battle_view_t *view, const battle_t *battle,
                             const game_context_t *context) {
    if (view->gesture == GESTURE_BOX) {
        int kept = is_shifted(context) ? view->selected : 0;
        battle_select(view, battle, context, kept | battle_regiments_in_box(view, battle, context),
                      false);
        return;
    }
    int bit = 1 << view->hovered.index;
    // A finger has no other way to let go, and so to have time run on.
    bool lets_go = view->selected == bit && context->input->device != DEVICE_KEYBOARD;
    battle_select(view, battle, context, bit, is_shifted(context) || lets_go);
}

static void hover(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                  ty_vec2 pixel) {
    view->hovered = battle_pick(view, battle, context, pixel);
    view->plan_is_advised = battle_picks_advice(view, battle, context, pixel);
}

static void follow_stroke(battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, bool began) {
    const stroke_t *stroke = &view->stroke;
    if (stroke->pointer < 0) {
        view->box_from = ring_pixel(view, battle, context, stroke->from);
        view->box_to = ring_pixel(view, battle, context, stroke->to);
    } else {
        const pointer_t *tip = &context->input->pointers[stroke->pointer];
        view->box_from = tip->start;
        view->box_to = tip->held ? tip->at : tip->end;
    }
    if (began) {
        view->grabbed = battle_pick(view, battle, context, view->box_from);
        view->plan_is_advised = battle_picks_advice(view, battle, context, view->box_from);
    }
    follow_gesture(view, battle, context);
    // A banner may move on between the press and its release.
    if (view->gesture == GESTURE_POINT) {
        view->hovered = view->grabbed;
    } else if (view->gesture == GESTURE_CARRY) {
        hover(view, battle, context, view->box_to);
    } else {
        view->plan_is_advised = false;
    }
}

battle_order_t battle_read_field(battle_view_t *view, const battle_t *battle,
                                 const game_context_t *context) {
    const input_t *in = context->input;
    stroke_t *stroke = &view->stroke;
    bool was_held = stroke->phase == STROKE_HELD;
    const pointer_t *mouse = &in->pointers[MOUSE_POINTER];
    // With nobody to order, the mouse's order button pans.
    bool pans =
        !was_held && !view->selected && mouse->pressed && mouse->button != BUTTON_MOUSE_LEFT;
    stroke->phase = pans ? STROKE_NONE : stroke->phase;
    if (!pans) {
        stroke_read(stroke, !was_held && takes_field(view, battle, context), view->orbit,
                    battle_framing(view, battle, context), context);
    }
    view->gesture = was_held && stroke->phase != STROKE_NONE ? view->gesture : GESTURE_POINT;
    view->hovered.index = NOBODY;
    bool aims = stroke->ring_shown && !view->panel_has_keys;
    if (stroke->phase != STROKE_NONE) {
        follow_stroke(view, battle, context, !was_held);
    } else if (aims) {
        hover(view, battle, context, ring_pixel(view, battle, context, view->orbit.target));
    } else if (in->device == DEVICE_KEYBOARD && mouse->known) {
        hover(view, battle, context, mouse->at);
    } else {
        view->plan_is_advised = false;
    }
    view->hovered.index = view->plan_is_advised ? NOBODY : view->hovered.index;
    view->plan = (battle_order_t){0};
    if (view->selected && !selects(view) && (stroke->phase != STROKE_NONE || aims)) {
        view->plan = plan_order(view, battle,
                                stroke->phase == STROKE_NONE ? view->orbit.target : stroke->to);
        view->plan.queue = view->queues || is_shifted(context);
    }
    if (stroke->phase == STROKE_RELEASED && selects(view)) {
        finish_selecting(view, battle, context);
    }
    return stroke->phase == STROKE_RELEASED ? view->plan : (battle_order_t){0};
}
