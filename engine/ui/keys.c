// The keyboard and gamepad: moving the focus, pressing what has it, and typing.
//
// Left and right follow the order in which widgets were described, and up and down go to the next
// line in that order, so every widget can be reached whatever the layout.
#include "engine/ui/tree.h"

#include <math.h>
#include <string.h>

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
    ui->focus = next->key;
    const target_t *view = ui_find_target(ui, next->scroller);
    if (view) {
        float margin = ui_pixels(ui, WIDGET_HEIGHT);
        float above = view->area.y + margin - next->area.y;
        float below = next->area.y + next->area.height + margin - view->area.y - view->area.height;
        *ui_scroll_offset(ui, view->key) += above > 0 ? -above : fmaxf(0, below);
    }
}

/// The arrow key for a direction on the D-pad; any other button is itself.
static button_t as_arrow(button_t pressed) {
    return pressed >= BUTTON_PAD_UP ? BUTTON_UP + (pressed - BUTTON_PAD_UP) : pressed;
}

static bool navigate(ui_t *ui, button_t pressed, bool repeat) {
    const target_t *focused = ui_find_target(ui, ui->focus);
    if (!focused || !focused->takes_keys) {
        return false;
    }
    button_t arrow = as_arrow(pressed);
    int direction = arrow == BUTTON_UP || arrow == BUTTON_LEFT ? -1 : 1;
    bool sideways = arrow == BUTTON_LEFT || arrow == BUTTON_RIGHT, modal = ui->shade > 0;
    if (sideways && focused->role == ROLE_STEPPER) {
        ui_request_for(ui, focused->key)->steps += direction;
    } else if (sideways || (pressed == BUTTON_TAB && modal)) {
        focus_on(ui, neighbour(ui, focused, direction));
    } else if (arrow == BUTTON_UP || arrow == BUTTON_DOWN) {
        focus_on(ui, on_next_line(ui, focused, direction));
    } else if (pressed == BUTTON_ENTER || pressed == BUTTON_PAD_SOUTH ||
               (pressed == BUTTON_SPACE && modal)) {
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
    return ui->focus != 0;
}

static void type_character(edit_t *edit, uint32_t character) {
    static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80;
    size_t length = edit->all_selected ? 0 : strlen(edit->text);
    if (character < ' ' || length + more + 1 >= edit->capacity) {
        return;
    }
    edit->text[length++] = (char)(lead[more] | character >> (6 * more));
    while (more-- > 0) {
        edit->text[length++] = (char)(0x80 | (character >> (6 * more) & 0x3f));
    }
    edit->text[length] = '\0';
    edit->all_selected = false;
    edit->changed = true;
}

static void edit_with(edit_t *edit, button_t pressed, bool repeat) {
    if (pressed == BUTTON_BACKSPACE) {
        size_t length = edit->all_selected ? 0 : strlen(edit->text);
        while (length > 0 && (edit->text[--length] & 0xc0) == 0x80) {
        }
        edit->text[length] = '\0';
        edit->all_selected = false;
        edit->changed = true;
    } else if (pressed == BUTTON_ESCAPE || pressed == BUTTON_PAD_EAST) {
        edit->key = 0;
    } else if (!repeat &&
               (pressed == BUTTON_ENTER || pressed == BUTTON_TAB || pressed == BUTTON_PAD_SOUTH)) {
        edit->finished = true;
    }
}

bool ui_is_typing(const ui_t *ui) {
    return ui->edit.key && !ui->edit.finished;
}

bool ui_handle_key(ui_t *ui, const event_t *event) {
    bool typing = ui_is_typing(ui);
    if (event->type == EVENT_STICK) {
        return event->stick == 0 && push_stick(ui, event->pad, event->x, event->y);
    }
    if (event->type == EVENT_UP) {
        release_direction(ui, event->pad, event->button);
        return false;
    }
    if (typing && event->type == EVENT_TEXT) {
        type_character(&ui->edit, event->character);
    } else if (typing) {
        edit_with(&ui->edit, event->button, event->repeat);
    } else if (event->type == EVENT_DOWN) {
        return as_arrow(event->button) != event->button
                   ? hold_direction(ui, event->pad, event->button)
                   : navigate(ui, event->button, event->repeat);
    }
    return typing;
}

void ui_repeat_keys(ui_t *ui) {
    ui->repeat_wait -= ui->held_direction ? ui->frame.seconds : 0;
    if (ui->held_direction && ui->repeat_wait <= 0) {
        ui->repeat_wait = repeat_seconds;
        navigate(ui, ui->held_direction, true);
    }
}

void ui_ensure_focus(ui_t *ui) {
    const target_t *chosen = ui_find_target(ui, ui->focus);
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
    ui->focus = 0;
    if (chosen) {
        focus_on(ui, chosen);
    }
}
