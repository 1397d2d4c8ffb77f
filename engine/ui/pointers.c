// The mouse and fingers: pressing, dragging sliders and scrolling.
#include "engine/ui/tree.h"

#include <math.h>

/// In points: how far a finger moves before it is a drag, and how far a notch of the wheel scrolls.
static const float drag_threshold = 8, wheel_step = 56;

/// In points: how far from a widget a finger may land and still press it.
static const float finger_reach = 10;

static float distance_to(rect area, ui_point at) {
    return hypotf(fmaxf(0, fmaxf(area.x - at.x, at.x - area.x - area.width)),
                  fmaxf(0, fmaxf(area.y - at.y, at.y - area.y - area.height)));
}

static bool is_within_reach(const ui *screen, const target *widget, int pointer) {
    ui_point at = screen->pointers[pointer];
    return pointer == MOUSE_POINTER
               ? rect_contains(widget->visible, at.x, at.y)
               : widget->visible.height > 0 &&
                     distance_to(widget->visible, at) <= ui_pixels(screen, finger_reach);
}

static bool is_handle(const target *widget) {
    return widget && (widget->role == ROLE_PRESS || widget->role == ROLE_DRAG);
}

/// What is under the pointer; or, if that is no button or slider, the nearest within a finger's
/// reach.
static const target *target_for(const ui *screen, int pointer) {
    ui_point at = screen->pointers[pointer];
    const target *under = ui_target_at(screen, at), *nearest = NULL;
    for (const target *each = screen->targets; each < screen->targets + screen->target_count;
         each++) {
        if (is_handle(each) && is_within_reach(screen, each, pointer) &&
            (!nearest || distance_to(each->visible, at) < distance_to(nearest->visible, at))) {
            nearest = each;
        }
    }
    return is_handle(under) || !nearest || pointer == MOUSE_POINTER ? under : nearest;
}

static void drag_slider(ui *screen, const target *slider, float x) {
    float knob = ui_pixels(screen, KNOB_RADIUS);
    request *asked = ui_request_for(screen, slider->key);
    asked->dragged = true;
    asked->fraction =
        fminf(1, fmaxf(0, (x - slider->area.x - knob) / (slider->area.width - 2 * knob)));
}

static bool press(ui *screen, const event *happened) {
    ui_point at = screen->pointers[happened->pointer];
    const target *hit = target_for(screen, happened->pointer);
    screen->edit.finished |= screen->edit.key && (!hit || hit->key != screen->edit.key);
    screen->focus_shown = false;
    bool presses = happened->button == BUTTON_MOUSE_LEFT || happened->button == BUTTON_TOUCH;
    if (hit && presses && !screen->grip.down) {
        screen->grip = (grip){.key = hit->role == ROLE_BLOCK ? 0 : hit->key,
                              .scroller = hit->scroller,
                              .pointer = happened->pointer,
                              .down = true,
                              .start = at};
        screen->focus = hit->takes_keys ? hit->key : screen->focus;
        // A finger may yet turn out to be scrolling.
        if (hit->role == ROLE_DRAG && happened->pointer == MOUSE_POINTER) {
            screen->grip.dragging = true;
            drag_slider(screen, hit, at.x);
        }
    }
    return hit || screen->shade > 0;
}

static void move(ui *screen, int pointer, ui_point to) {
    float rise = screen->pointers[pointer].y - to.y;
    screen->pointers[pointer] = to;
    screen->hovering = pointer == MOUSE_POINTER;
    grip *hold = &screen->grip;
    if (!hold->down || hold->pointer != pointer) {
        return;
    }
    const target *held = ui_find_target(screen, hold->key);
    float threshold = ui_pixels(screen, drag_threshold);
    if (!hold->dragging && !hold->scrolling) {
        hold->scrolling = hold->scroller && fabsf(to.y - hold->start.y) > threshold &&
                          (pointer != MOUSE_POINTER || !held);
        hold->dragging = !hold->scrolling && held && held->role == ROLE_DRAG &&
                         fabsf(to.x - hold->start.x) > threshold;
    }
    if (hold->scrolling) {
        hold->key = 0;
        *ui_scroll_offset(screen, hold->scroller) += rise;
    } else if (hold->dragging && held) {
        drag_slider(screen, held, to.x);
    }
}

static void release(ui *screen, const event *happened) {
    bool presses = happened->button == BUTTON_MOUSE_LEFT || happened->button == BUTTON_TOUCH;
    if (!presses || !screen->grip.down || screen->grip.pointer != happened->pointer) {
        return;
    }
    ui_point at = screen->pointers[happened->pointer];
    const target *held = ui_find_target(screen, screen->grip.key);
    if (held && is_within_reach(screen, held, happened->pointer)) {
        if (held->role == ROLE_DRAG) {
            drag_slider(screen, held, at.x);
        } else {
            ui_request_for(screen, held->key)->pressed = true;
        }
    }
    screen->grip = (grip){0};
}

static bool turn_wheel(ui *screen, float notches) {
    const target *hit = ui_target_at(screen, screen->pointers[MOUSE_POINTER]);
    if (hit && hit->scroller) {
        *ui_scroll_offset(screen, hit->scroller) -= notches * ui_pixels(screen, wheel_step);
    }
    return hit || screen->shade > 0;
}

bool ui_handle_pointer(ui *screen, const event *happened) {
    switch (happened->type) {
    case EVENT_POINTER:
        move(screen, happened->pointer, (ui_point){happened->x, happened->y});
        return false;
    case EVENT_DOWN:
        return press(screen, happened);
    case EVENT_UP:
        release(screen, happened);
        return false;
    default:
        return turn_wheel(screen, happened->y);
    }
}
