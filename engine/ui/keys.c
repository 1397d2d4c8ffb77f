// The keyboard and gamepad: moving the focus, pressing what has it, and typing.
//
// Left and right follow the order in which widgets were described, and up and down go to the next
// line in that order, so every widget can be reached whatever the layout.
#include "engine/ui/tree.h"

#include <math.h>
#include <string.h>

static const float first_repeat_seconds = 0.4f, repeat_seconds = 0.09f;
static const float stick_push = 0.6f, stick_rest = 0.35f;

/// The next widget that takes keys, `way` being 1 or -1. It wraps round.
static const target *neighbour(const ui *screen, const target *from, int way) {
    int index = (int)(from - screen->targets);
    do {
        index = (index + way + screen->target_count) % screen->target_count;
    } while (!screen->targets[index].takes_keys);
    return &screen->targets[index];
}

static bool on_one_line(const target *a, const target *b) {
    float middle = b->area.y + b->area.height / 2;
    return a->scroller == b->scroller && middle > a->area.y && middle < a->area.y + a->area.height;
}

static float distance_across(const target *a, const target *b) {
    return fabsf(a->area.x + a->area.width / 2 - b->area.x - b->area.width / 2);
}

static const target *on_next_line(const ui *screen, const target *from, int way) {
    const target *first = neighbour(screen, from, way);
    while (first != from && on_one_line(from, first)) {
        first = neighbour(screen, first, way);
    }
    const target *nearest = first;
    for (const target *each = neighbour(screen, first, way);
         each != first && on_one_line(first, each); each = neighbour(screen, each, way)) {
        nearest = distance_across(each, from) < distance_across(nearest, from) ? each : nearest;
    }
    return nearest;
}

static void focus_on(ui *screen, const target *next) {
    screen->focus = next->key;
    const target *view = ui_find_target(screen, next->scroller);
    if (view) {
        float margin = ui_pixels(screen, WIDGET_HEIGHT);
        float above = view->area.y + margin - next->area.y;
        float below = next->area.y + next->area.height + margin - view->area.y - view->area.height;
        *ui_scroll_offset(screen, view->key) += above > 0 ? -above : fmaxf(0, below);
    }
}

static button as_arrow(button pressed) {
    switch (pressed) {
    case BUTTON_PAD_UP:
        return BUTTON_UP;
    case BUTTON_PAD_DOWN:
        return BUTTON_DOWN;
    case BUTTON_PAD_LEFT:
        return BUTTON_LEFT;
    case BUTTON_PAD_RIGHT:
        return BUTTON_RIGHT;
    default:
        return pressed;
    }
}

static bool navigate(ui *screen, button pressed, bool repeat) {
    const target *focused = ui_find_target(screen, screen->focus);
    if (!focused || !focused->takes_keys) {
        return false;
    }
    button arrow = as_arrow(pressed);
    int way = arrow == BUTTON_UP || arrow == BUTTON_LEFT ? -1 : 1;
    bool sideways = arrow == BUTTON_LEFT || arrow == BUTTON_RIGHT, modal = screen->shade > 0;
    if (sideways && focused->role == ROLE_STEPPER) {
        ui_request_for(screen, focused->key)->nudge += way;
    } else if (sideways || (pressed == BUTTON_TAB && modal)) {
        focus_on(screen, neighbour(screen, focused, way));
    } else if (arrow == BUTTON_UP || arrow == BUTTON_DOWN) {
        focus_on(screen, on_next_line(screen, focused, way));
    } else if (pressed == BUTTON_ENTER || pressed == BUTTON_PAD_SOUTH ||
               (pressed == BUTTON_SPACE && modal)) {
        request *asked = ui_request_for(screen, focused->key);
        asked->pressed |= !repeat;
        asked->by_gamepad = pressed == BUTTON_PAD_SOUTH;
    } else {
        return false;
    }
    screen->focus_shown = true;
    screen->hovering = false;
    return true;
}

static bool hold_direction(ui *screen, button direction) {
    bool taken = navigate(screen, direction, false);
    screen->held_direction = taken ? direction : BUTTON_NONE;
    screen->repeat_wait = first_repeat_seconds;
    return taken;
}

static bool push_stick(ui *screen, float x, float y) {
    float push = fmaxf(fabsf(x), fabsf(y));
    if (push < stick_rest && screen->stick_direction) {
        screen->stick_direction = screen->held_direction = BUTTON_NONE;
    } else if (push > stick_push && !screen->stick_direction) {
        screen->stick_direction = fabsf(x) > fabsf(y) ? (x < 0 ? BUTTON_PAD_LEFT : BUTTON_PAD_RIGHT)
                                                      : (y < 0 ? BUTTON_PAD_UP : BUTTON_PAD_DOWN);
        hold_direction(screen, screen->stick_direction);
    }
    return screen->focus != 0;
}

static void type_character(edit *entry, uint32_t character) {
    static const unsigned char lead[] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = character >= 0x10000 ? 3 : character >= 0x800 ? 2 : character >= 0x80;
    size_t length = entry->fresh ? 0 : strlen(entry->text);
    if (character < ' ' || length + more + 1 >= entry->room) {
        return;
    }
    entry->text[length++] = (char)(lead[more] | character >> (6 * more));
    while (more-- > 0) {
        entry->text[length++] = (char)(0x80 | (character >> (6 * more) & 0x3f));
    }
    entry->text[length] = '\0';
    entry->fresh = false;
    entry->changed = true;
}

static void edit_with(edit *entry, button pressed, bool repeat) {
    if (pressed == BUTTON_BACKSPACE) {
        size_t length = entry->fresh ? 0 : strlen(entry->text);
        while (length > 0 && (entry->text[--length] & 0xc0) == 0x80) {
        }
        entry->text[length] = '\0';
        entry->fresh = false;
        entry->changed = true;
    } else if (pressed == BUTTON_ESCAPE || pressed == BUTTON_PAD_EAST) {
        entry->key = 0;
    } else if (!repeat &&
               (pressed == BUTTON_ENTER || pressed == BUTTON_TAB || pressed == BUTTON_PAD_SOUTH)) {
        entry->finished = true;
    }
}

bool ui_handle_key(ui *screen, const event *happened) {
    bool typing = ui_is_typing(screen);
    if (happened->type == EVENT_STICK) {
        return happened->stick == 0 && push_stick(screen, happened->x, happened->y);
    }
    if (happened->type == EVENT_UP) {
        screen->held_direction =
            screen->held_direction == happened->button ? BUTTON_NONE : screen->held_direction;
        return false;
    }
    if (typing && happened->type == EVENT_TEXT) {
        type_character(&screen->edit, happened->character);
    } else if (typing) {
        edit_with(&screen->edit, happened->button, happened->repeat);
    } else if (happened->type == EVENT_DOWN) {
        return as_arrow(happened->button) != happened->button
                   ? hold_direction(screen, happened->button)
                   : navigate(screen, happened->button, happened->repeat);
    }
    return typing;
}

void ui_repeat_keys(ui *screen) {
    screen->repeat_wait -= screen->held_direction ? screen->frame.seconds : 0;
    if (screen->held_direction && screen->repeat_wait <= 0) {
        screen->repeat_wait = repeat_seconds;
        navigate(screen, screen->held_direction, true);
    }
}

void ui_settle_focus(ui *screen) {
    const target *chosen = ui_find_target(screen, screen->focus);
    if (chosen && chosen->takes_keys) {
        return;
    }
    chosen = NULL;
    for (int i = screen->target_count - 1; i >= 0; i--) {
        const target *each = &screen->targets[i];
        if (each->takes_keys && (!chosen || each->primary || !chosen->primary)) {
            chosen = each;
        }
    }
    screen->focus = 0;
    if (chosen) {
        focus_on(screen, chosen);
    }
}
