// The battle's keys, and the intent that they and the field's strokes make. The HUD's buttons tap
// the same actions.
#include "games/battle/view.h"

/// The next steady regiment, `step` places at a time from the first that is selected.
static int neighbour(const battle_view_t *view, const battle_t *battle, int step) {
    int steady = battle_steady_regiments(battle), index = step > 0 ? MAX_REGIMENTS - 1 : 0;
    for (int i = MAX_REGIMENTS - 1; i >= 0; i--) {
        index = is_selected(view, SIDE_PLAYER, i) ? i : index;
    }
    do {
        index = (index + step + MAX_REGIMENTS) % MAX_REGIMENTS;
    } while (steady && !(steady >> index & 1));
    return index;
}

static void read_selection(battle_view_t *view, const battle_t *battle,
                           const game_context_t *context) {
    const input_t *in = context->input;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        if (input_pressed(in, &REGIMENT_ACTIONS[i])) {
            bool adds = in->buttons[BUTTON_SHIFT].held ||
                        (input_tapped(in, &REGIMENT_ACTIONS[i]) &&
                         (in->device != DEVICE_KEYBOARD || view->panel_has_keys));
            battle_select(view, battle, context, 1 << i, adds);
        }
    }
    int step =
        input_pressed(in, &ACTION_NEXT_REGIMENT) - input_pressed(in, &ACTION_PREVIOUS_REGIMENT);
    if (step) {
        battle_select(view, battle, context, 1 << neighbour(view, battle, step), false);
    }
    if (input_pressed(in, &ACTION_ALL_REGIMENTS)) {
        // On a gamepad this is the button that cancels, so there it lets go of any selection.
        int all = battle_steady_regiments(battle);
        bool clears = view->selected == all || (view->selected && in->device == DEVICE_GAMEPAD);
        battle_select(view, battle, context, clears ? 0 : all, false);
        view->panel_has_keys = false;
    }
}

static void read_shape_and_halt(const battle_view_t *view, const game_context_t *context,
                                battle_order_t *order) {
    const input_t *in = context->input;
    for (int shape = 0; shape < REGIMENT_SHAPE_COUNT; shape++) {
        order->shape = input_pressed(in, &SHAPE_ACTIONS[shape]) ? CHOICE(shape) : order->shape;
    }
    order->kind = input_pressed(in, &ACTION_HALT) ? ORDER_HALT : order->kind;
    order->regiments = order->kind || order->shape ? view->selected : 0;
    if ((order->kind || order->shape) && !view->selected) {
        sound_play(context->sounds, &SOUND_REFUSE, 1, 0, 1);
        *order = (battle_order_t){0};
    }
}

static bool has_full_queue(const battle_t *battle, int regiments) {
    bool full = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        full |= regiments >> i & 1 &&
                regiment_of(battle, SIDE_PLAYER, i)->task_count == MAX_QUEUED_ORDERS;
    }
    return full;
}

static void note_order(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                       const battle_order_t *order) {
    lesson_done_if(context, LESSON_SHAPE, order->shape != 0);
    lesson_done_if(context, LESSON_ATTACK, order->kind == ORDER_ATTACK);
    lesson_done_if(context, view->plan_is_advised ? LESSON_FOLLOW_PLAN : LESSON_MARCH,
                   order->kind == ORDER_MARCH);
    lesson_done_if(context, LESSON_FACE, order->width > 0);
    lesson_done_if(context, LESSON_QUEUE, order->queue);
    view->panel_has_keys &= !order->regiments;
    if (order->kind != ORDER_MARCH && order->kind != ORDER_ATTACK) {
        return;
    }
    if (order->queue && has_full_queue(battle, order->regiments)) {
        ui_notify(context->ui, "%s", ui_string(context->ui, STR_BATTLE_QUEUE_FULL));
    }
    view->ordered_at = view->ticks;
    view->ordered_place = order->kind == ORDER_MARCH ? order->place : view->stroke.to;
    // Time is slow while a finger or a gamepad has a selection, so an order lets go of it.
    if (context->input->device != DEVICE_KEYBOARD && !order->queue) {
        view->selected = 0;
        view->orbit.following |=
            context->input->device == DEVICE_GAMEPAD && view->companion == NOBODY;
    }
}

/// Zero if the outbox is empty.
static battle_order_t next_order(battle_view_t *view) {
    if (view->outbox.count == 0) {
        return (battle_order_t){0};
    }
    battle_order_t *orders = view->outbox.items, first = orders[0];
    memmove(orders, orders + 1, (size_t)--view->outbox.count * sizeof first);
    return first;
}

/// Time hurries until the player selects, orders or touches the field, or something there needs an
/// answer.
static bool ends_hurry(const battle_view_t *view, const battle_t *battle, const input_t *in) {
    bool ends = view->time_stopped || view->ordered_at == view->ticks;
    for (int i = 0; i < MAX_POINTERS; i++) {
        ends |= in->pointers[i].pressed;
    }
    for (int i = 0; i < battle->events.count; i++) {
        battle_event_kind_t kind = battle->events.items[i].kind;
        ends |= kind == BATTLE_EVENT_CHARGE || kind == BATTLE_EVENT_CLASH ||
                kind == BATTLE_EVENT_BREAK || kind == BATTLE_EVENT_SIGHTED ||
                kind == BATTLE_EVENT_GATE_FALLS;
    }
    return ends;
}

static void read_time(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                      battle_intent_t *intent) {
    const input_t *in = context->input;
    if (input_pressed(in, &ACTION_STOP_TIME)) {
        view->time_stopped = !view->time_stopped;
        sound_play(context->sounds, &SOUND_TICK, 0.6f, 0, view->time_stopped ? 0.75f : 1);
        lesson_done_if(context, LESSON_STOP_TIME, !view->time_stopped);
    }
    view->hurrying &= !ends_hurry(view, battle, in);
    if (input_pressed(in, &ACTION_HURRY)) {
        view->hurrying = !view->hurrying;
        view->time_stopped = view->panel_has_keys = false;
        // With a finger or a gamepad, a selection would keep time slow.
        view->selected = in->device == DEVICE_KEYBOARD ? view->selected : 0;
        lesson_done_if(context, LESSON_HURRY, true);
    }
    if (input_pressed(in, &ACTION_REWIND)) {
        intent->rewind = battle_can_rewind(battle);
        sound_play(context->sounds, intent->rewind ? &SOUND_REWIND : &SOUND_REFUSE, 1, 0, 1);
        lesson_done_if(context, LESSON_REWIND, intent->rewind);
    }
    if (intent->rewind) {
        view->time_stopped = true;
        view->outbox.count = 0;
    }
    view->rewound = view->time_stopped && (view->rewound || intent->rewind);
    bool slow = view->selected && in->device != DEVICE_KEYBOARD;
    intent->pace = view->time_stopped ? BATTLE_PAUSED : slow ? BATTLE_SLOW : BATTLE_FULL_PACE;
}

void battle_control(void *view_state, const void *rules, const game_context_t *context, void *out) {
    battle_view_t *view = view_state;
    const battle_t *battle = rules;
    battle_intent_t *intent = out;
    const input_t *in = context->input;
    view->previous_orbit = view->orbit;
    intent->retry = input_pressed(in, &ACTION_RETRY);
    intent->start = input_tapped(in, &ACTION_START) ||
                    (battle->phase == ROUND_READY &&
                     (input_pressed(in, &ACTION_CONFIRM) || input_pressed(in, &ACTION_STOP_TIME)));
    if (battle->phase == ROUND_PLAYING && !context->watching) {
        view->panel_has_keys ^= input_pressed(in, &ACTION_PANEL);
        read_selection(view, battle, context);
        battle_order_t order = battle_read_field(view, battle, context);
        read_shape_and_halt(view, context, &order);
        note_order(view, battle, context, &order);
        battle_post_order(view, battle, context, &order);
        intent->order = next_order(view);
        read_time(view, battle, context, intent);
    } else {
        view->hurrying = view->plan_is_advised = false;
        view->stroke = (stroke_t){0};
        view->plan = (battle_order_t){0};
        view->hovered.index = NOBODY;
    }
    if (input_pressed(in, &ACTION_CAMERA)) {
        battle_switch_camera(view, battle);
        lesson_done_if(context, LESSON_LOOK, true);
    }
    battle_steer_camera(view, battle, context);
}
