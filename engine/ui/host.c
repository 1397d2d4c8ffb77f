// The interface's life: creation, its scale, routing events, and the two ends of a frame.
#include "engine/ui/brush.h"
#include "engine/ui/tree.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/// In points. The scale grows with a window larger than this, and never falls below
/// `smallest_scale` of the display's own unless the window is under `least_side`.
static const float usual_width = 1100, usual_height = 720, smallest_scale = 0.9f;
static const float least_side = 360;
static const float notice_duration = 4, notice_fade = 0.3f;

ui *ui_create(const ui_theme *theme) {
    ui *screen = calloc(1, sizeof *screen);
    if (!screen) {
        return NULL;
    }
    screen->theme = *theme;
    screen->scale = 1;
    screen->focus_shown = true;
    screen->font = font_create(theme->faces);
    screen->canvas.vertices = malloc(MAX_CANVAS_VERTICES * sizeof(canvas_vertex));
    if (!screen->font || !screen->canvas.vertices) {
        ui_destroy(screen);
        return NULL;
    }
    return screen;
}

void ui_destroy(ui *screen) {
    if (screen) {
        font_destroy(screen->font);
        free(screen->canvas.vertices);
    }
    free(screen);
}

bool ui_handle(ui *screen, const event *happened) {
    switch (happened->type) {
    case EVENT_FOCUS_LOST:
        screen->grip = (grip){0};
        screen->held_direction = BUTTON_NONE;
        return false;
    case EVENT_POINTER:
    case EVENT_WHEEL:
        return ui_handle_pointer(screen, happened);
    case EVENT_DOWN:
    case EVENT_UP:
        if (happened->button >= BUTTON_MOUSE_LEFT && happened->button <= BUTTON_TOUCH) {
            return ui_handle_pointer(screen, happened);
        }
        return ui_handle_key(screen, happened);
    default:
        return ui_handle_key(screen, happened);
    }
}

void ui_begin(ui *screen, const ui_frame *frame) {
    float width = fmaxf(1, (float)frame->width), height = fmaxf(1, (float)frame->height);
    float scale = fmaxf(frame->pixel_ratio * smallest_scale,
                        fminf(width / usual_width, height / usual_height));
    screen->scale = fminf(scale * frame->text_size, fminf(width, height) / least_side);
    screen->frame = *frame;
    ui_repeat_keys(screen);
    screen->node_count = screen->mark_count = screen->depth = 0;
    screen->text_used = 0;
    screen->overflowed = screen->taking_keys = screen->pressed = false;
    screen->shade = 0;
}

void ui_end(ui *screen) {
    screen->depth = 0;
    screen->notice_seconds -= screen->notice_seconds > 0 ? screen->frame.seconds : 0;
    if (screen->notice_seconds > 0) {
        UI_COLUMN(screen, .id = "notice", .anchor = UI_TOP, .ghost = true, .align = UI_MIDDLE,
                  .max_width = 560, .fade = 1 - fminf(1, screen->notice_seconds / notice_fade)) {
            ui_text(screen, UI_STRONG, "%s", screen->notice);
        }
    }
    for (int i = 0; i < screen->node_count; i++) {
        if (!screen->nodes[i].parent) {
            ui_lay_out(screen, &screen->nodes[i]);
        }
    }
    ui_collect_targets(screen);
    ui_settle_focus(screen);
    screen->request_count = 0;
    screen->next_field = ui_find_target(screen, screen->next_field) ? screen->next_field : 0;
    if (screen->edit.finished || !ui_find_target(screen, screen->edit.key)) {
        screen->edit.key = 0;
        screen->edit.finished = false;
    }
}

void ui_notify(ui *screen, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(screen->notice, sizeof screen->notice, format, arguments);
    va_end(arguments);
    screen->notice_seconds = screen->notice[0] ? notice_duration : 0;
}

void ui_shade(ui *screen, float strength) {
    screen->shade = strength;
    ui_take_keys(screen);
}

const char *ui_string(const ui *screen, int id) {
    return screen->frame.strings[id];
}

float ui_scale(const ui *screen) {
    return screen->scale;
}

float ui_width(const ui *screen) {
    return (float)screen->frame.width / screen->scale;
}

bool ui_is_narrow(const ui *screen) {
    return ui_width(screen) < 640;
}

bool ui_is_short(const ui *screen) {
    return (float)screen->frame.height < 520 * screen->scale;
}

bool ui_was_pressed(const ui *screen) {
    return screen->pressed;
}

bool ui_is_typing(const ui *screen) {
    return screen->edit.key && !screen->edit.finished;
}

const char *ui_focused(const ui *screen) {
    const target *focused = ui_find_target(screen, screen->focus);
    return focused ? focused->id : "";
}
