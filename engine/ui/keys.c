// The keyboard and gamepad: moving the focus, and pressing what has it.
//
// Left and right follow the order in which widgets were described, and up and down go to the next
// line in that order, so every widget can be reached whatever the layout.
#include "engine/ui/tree.h"

#include <math.h>

static const float first_repeat_seconds = 0.4f, repeat_seconds = 0.09f;
static const float stick_push = 0.6f, stick_rest = 0.35f;

/// The next widget that takes keys, `direction` being 1 or -1. It wraps round.
static const target_t *neighbour(const ui_t *ui, const target_t *from, int direction) {
    int index = (int)(from - ui->targets.items);
    do {
        index = (index + direction + ui->targets.count) % ui->targets.count;
    } while (!ui->targets.items[index].takes_keys);
    return &ui->targets.items[index];
}

static bool on_one_line(const target_t *a, const target_t *b) {
    float middle = b->area.y + b->area.height / 2;
    return a->scroller == b->scroller && middle > a->area.y && middle < a->area.y + a->area.height;
}

static float distance_across(const target_t *a, const target_t *b) {
    return fabsf(a->area.x + a->area.width / 2 - b->area.x - b->area.width / 2);
}

static const target_t *on_next_line(const ui_t *ui, const target_t *from, int direction) {
    const target_t *first = neighbour(ui, from, direction);
    while (first != from && on_one_line(from, first)) {
        first = neighbour(ui, first, direction);
    }
    const target_t *nearest = first;
    for (const target_t *each = neighbour(ui, first, direction);
         each != first && on_one_line(first, each); each = neighbour(ui, each, direction)) {
        nearest = distance_across(each, from) < distance_across(nearest, from) ? each : nearest;
    }
    return nearest;
}

static void focus_on(ui_t *ui, const target_t *next) {
    ui->screen.focus = next->key;
    ui_reveal(ui, next);
}

/// The arrow key for a direction on the D-pad; any other button is itself.
static button_t as_arrow(button_t pressed) {
    return pressed >= BUTTON_PAD_UP ? BUTTON_UP + (pressed - BUTTON_PAD_UP) : pressed;
}

static bool navigate(ui_t *ui, button_t pressed, bool repeat) {
    const target_t *focused = ui_find_target(ui, ui->screen.focus);
    if (!focused || !focused->takes_keys) {
        return false;
    }
    button_t arrow = as_arrow(pressed);
    int direction = arrow == BUTTON_UP || arrow == BUTTON_LEFT ? -1 : 1;
    bool sideways = arrow == BUTTON_LEFT || arrow == BUTTON_RIGHT;
    if (sideways && focused->role == ROLE_STEPPER) {
        ui_request_for(ui, focused->key)->steps += direction;
    } else if (pressed == BUTTON_TAB && ui->taking_tab) {
        focus_on(ui, neighbour(ui, focused, ui->shift_held ? -1 : 1));
    } else if (sideways) {
        focus_on(ui, neighbour(ui, focused, direction));
    } else if (arrow == BUTTON_UP || arrow == BUTTON_DOWN) {
        focus_on(ui, on_next_line(ui, focused, direction));
    } else if (pressed == BUTTON_ENTER || pressed == BUTTON_PAD_SOUTH || pressed == BUTTON_SPACE) {
        request_t *request = ui_request_for(ui, focused->key);
        request->pressed |= !repeat;
        request->by_gamepad = pressed == BUTTON_PAD_SOUTH;
    } else {
        return false;
    }
    ui->focus_shown = true;
    ui->hovering = false;
    return true;
}

static bool hold_direction(ui_t *ui, int pad, button_t direction) {
    bool taken = navigate(ui, direction, false);
    ui->held_direction = taken ? direction : BUTTON_NONE;
    ui->held_by_pad = pad;
    ui->repeat_wait = first_repeat_seconds;
    return taken;
}

static void release_direction(ui_t *ui, int pad, button_t direction) {
    if (pad == ui->held_by_pad && direction == ui->held_direction) {
        ui->held_direction = BUTTON_NONE;
    }
}

/// The left stick works as a D-pad.
static bool push_stick(ui_t *ui, int pad, float x, float y) {
    button_t *direction = &ui->stick_directions[pad];
    float push = fmaxf(fabsf(x), fabsf(y));
    if (push < stick_rest) {
        release_direction(ui, pad, *direction);
        *direction = BUTTON_NONE;
    } else if (push > stick_push && !*direction) {
        *direction = fabsf(x) > fabsf(y) ? (x < 0 ? BUTTON_PAD_LEFT : BUTTON_PAD_RIGHT)
                                         : (y < 0 ? BUTTON_PAD_UP : BUTTON_PAD_DOWN);
        hold_direction(ui, pad, *direction);
    }
    return ui->screen.focus != 0;
}

bool ui_handle_key(ui_t *ui, const event_t *event) {
    if (event->button == BUTTON_SHIFT) {
        ui->shift_held = event->type == EVENT_DOWN;
    }
    if (event->type == EVENT_STICK) {
        return event->stick == 0 && push_stick(ui, event->pad, event->x, event->y);
    }
    if (event->type == EVENT_UP) {
        release_direction(ui, event->pad, event->button);
        return false;
    }
    if (ui_is_typing(ui)) {
        ui_edit(&ui->edit, event);
        if (event->button == BUTTON_TAB && ui->edit.finished) {
            navigate(ui, BUTTON_TAB, false);
        }
        return true;
    }
    return as_arrow(event->button) != event->button ? hold_direction(ui, event->pad, event->button)
                                                    : navigate(ui, event->button, event->repeat);
}

void ui_repeat_keys(ui_t *ui) {
    ui->repeat_wait -= ui->held_direction ? ui->frame.seconds : 0;
    if (ui->held_direction && ui->repeat_wait <= 0) {
        ui->repeat_wait = repeat_seconds;
        navigate(ui, ui->held_direction, true);
    }
}

void ui_ensure_focus(ui_t *ui) {
    const target_t *chosen = ui_find_target(ui, ui->screen.focus);
    if (chosen && chosen->takes_keys) {
        return;
    }
    chosen = NULL;
    for (int i = ui->targets.count - 1; i >= 0; i--) {
        const target_t *each = &ui->targets.items[i];
        if (each->takes_keys && (!chosen || each->primary || !chosen->primary)) {
            chosen = each;
        }
    }
    ui->screen.focus = 0;
    if (chosen) {
        focus_on(ui, chosen);
    }
}
