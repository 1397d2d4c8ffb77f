// The mouse and fingers: pressing, dragging sliders and scrolling.
#include "engine/ui/tree.h"

#include <math.h>

/// In points: how far a finger moves before it is a drag, and how far a notch of the wheel scrolls.
static const float drag_threshold = 8, wheel_step = 56;

/// In points: how far from a widget a finger may land and still press it.
static const float finger_reach = 10;

static float distance_to(rect_t area, ui_point_t at) {
    return hypotf(fmaxf(0, fmaxf(area.x - at.x, at.x - area.x - area.width)),
                  fmaxf(0, fmaxf(area.y - at.y, at.y - area.y - area.height)));
}

static bool is_within_reach(const ui_t *ui, const target_t *widget, int pointer) {
    ui_point_t at = ui->pointers[pointer];
    return pointer == MOUSE_POINTER
               ? rect_contains(widget->visible, at.x, at.y)
               : widget->visible.height > 0 &&
                     distance_to(widget->visible, at) <= ui_pixels(ui, finger_reach);
}

static bool is_control(const target_t *widget) {
    return widget && (widget->role == ROLE_PRESS || widget->role == ROLE_DRAG);
}

/// What is under the pointer; or, if that is no button or slider, the nearest within a finger's
/// reach.
static const target_t *target_for(const ui_t *ui, int pointer) {
    ui_point_t at = ui->pointers[pointer];
    const target_t *under = ui_target_at(ui, at), *nearest = NULL;
    for (int i = 0; i < ui->targets.count; i++) {
        const target_t *each = &ui->targets.items[i];
        if (is_control(each) && is_within_reach(ui, each, pointer) &&
            (!nearest || distance_to(each->visible, at) < distance_to(nearest->visible, at))) {
            nearest = each;
        }
    }
    return is_control(under) || !nearest || pointer == MOUSE_POINTER ? under : nearest;
}

static void drag_slider(ui_t *ui, const target_t *slider, float x) {
    float knob = ui_pixels(ui, KNOB_RADIUS);
    request_t *request = ui_request_for(ui, slider->key);
    request->dragged = true;
    request->fraction =
        fminf(1, fmaxf(0, (x - slider->area.x - knob) / (slider->area.width - 2 * knob)));
}

static bool press(ui_t *ui, const event_t *event) {
    ui_point_t at = ui->pointers[event->pointer];
    const target_t *hit = target_for(ui, event->pointer);
    // A tap that closes a phone's keyboard is not also meant for the game.
    bool closes_keyboard = ui_is_typing(ui) && event->button == BUTTON_TOUCH;
    ui->edit.finished |= ui->edit.key && (!hit || hit->key != ui->edit.key);
    ui->focus_shown = false;
    bool presses = event->button == BUTTON_MOUSE_LEFT || event->button == BUTTON_TOUCH;
    if (hit && presses && !ui->capture.down) {
        ui->capture = (capture_t){.key = hit->role == ROLE_BLOCK ? 0 : hit->key,
                                  .scroller = hit->scroller,
                                  .pointer = event->pointer,
                                  .down = true,
                                  .start = at};
        ui->screen.focus = hit->takes_keys ? hit->key : ui->screen.focus;
        // A finger may yet turn out to be scrolling.
        if (hit->role == ROLE_DRAG && event->pointer == MOUSE_POINTER) {
            ui->capture.dragging = true;
            drag_slider(ui, hit, at.x);
        }
    }
    return hit || ui->shade > 0 || closes_keyboard;
}

static void move(ui_t *ui, int pointer, ui_point_t to) {
    float rise = ui->pointers[pointer].y - to.y;
    ui->pointers[pointer] = to;
    ui->hovering = pointer == MOUSE_POINTER;
    capture_t *capture = &ui->capture;
    if (!capture->down || capture->pointer != pointer) {
        return;
    }
    const target_t *held = ui_find_target(ui, capture->key);
    float threshold = ui_pixels(ui, drag_threshold);
    if (!capture->dragging && !capture->scrolling) {
        capture->scrolling = capture->scroller && fabsf(to.y - capture->start.y) > threshold &&
                             (pointer != MOUSE_POINTER || !held);
        capture->dragging = !capture->scrolling && held && held->role == ROLE_DRAG &&
                            fabsf(to.x - capture->start.x) > threshold;
    }
    if (capture->scrolling) {
        capture->key = 0;
        *ui_scroll_offset(ui, capture->scroller) += rise;
    } else if (capture->dragging && held) {
        drag_slider(ui, held, to.x);
    }
}

static void release(ui_t *ui, const event_t *event) {
    bool presses = event->button == BUTTON_MOUSE_LEFT || event->button == BUTTON_TOUCH;
    if (!presses || !ui->capture.down || ui->capture.pointer != event->pointer) {
        return;
    }
    ui_point_t at = ui->pointers[event->pointer];
    const target_t *held = ui_find_target(ui, ui->capture.key);
    if (held && is_within_reach(ui, held, event->pointer)) {
        if (held->role == ROLE_DRAG) {
            drag_slider(ui, held, at.x);
        } else {
            ui_request_for(ui, held->key)->pressed = true;
        }
    }
    ui->capture = (capture_t){0};
}

static bool turn_wheel(ui_t *ui, float notches) {
    const target_t *hit = ui_target_at(ui, ui->pointers[MOUSE_POINTER]);
    if (hit && hit->scroller) {
        *ui_scroll_offset(ui, hit->scroller) -= notches * ui_pixels(ui, wheel_step);
    }
    return hit || ui->shade > 0;
}

bool ui_handle_pointer(ui_t *ui, const event_t *event) {
    switch (event->type) {
    case EVENT_POINTER:
        move(ui, event->pointer, (ui_point_t){event->x, event->y});
        return false;
    case EVENT_DOWN:
        return press(ui, event);
    case EVENT_UP:
        release(ui, event);
        return false;
    default:
        return turn_wheel(ui, event->y);
    }
}
