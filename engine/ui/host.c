// The interface's life: creation, its scale, routing events, and the two ends of a frame.
#include "engine/ui/brush.h"
#include "engine/ui/tree.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// In points. The scale grows with a window larger than this, and never falls below
/// `smallest_scale` of the display's own unless the window is under `least_side`.
static const float usual_width = 1100, usual_height = 720, smallest_scale = 0.9f;
static const float least_side = 360;
static const float notice_duration = 4, notice_fade = 0.3f;

ui_t *ui_create(const ui_theme_t *theme) {
    ui_t *ui = calloc(1, sizeof *ui);
    if (!ui) {
        return NULL;
    }
    ui->theme = *theme;
    ui->scale = 1;
    ui->focus_shown = true;
    ui->font = font_create(theme->faces);
    ui->canvas.vertices = malloc(MAX_CANVAS_VERTICES * sizeof(canvas_vertex_t));
    if (!ui->font || !ui->canvas.vertices) {
        ui_destroy(ui);
        return NULL;
    }
    return ui;
}

void ui_destroy(ui_t *ui) {
    if (ui) {
        font_destroy(ui->font);
        free(ui->canvas.vertices);
    }
    free(ui);
}

bool ui_handle(ui_t *ui, const event_t *event) {
    switch (event->type) {
    case EVENT_FOCUS_LOST:
        ui->grip = (grip_t){0};
        ui->held_direction = BUTTON_NONE;
        return false;
    case EVENT_POINTER:
    case EVENT_WHEEL:
        return ui_handle_pointer(ui, event);
    case EVENT_DOWN:
    case EVENT_UP:
        if (event->button >= BUTTON_MOUSE_LEFT && event->button <= BUTTON_TOUCH) {
            return ui_handle_pointer(ui, event);
        }
        return ui_handle_key(ui, event);
    default:
        return ui_handle_key(ui, event);
    }
}

void ui_begin(ui_t *ui, const ui_frame_t *frame) {
    float width = fmaxf(1, (float)frame->width), height = fmaxf(1, (float)frame->height);
    float scale = fmaxf(frame->pixel_ratio * smallest_scale,
                        fminf(width / usual_width, height / usual_height));
    ui->scale = fminf(scale * frame->text_size, fminf(width, height) / least_side);
    ui->frame = *frame;
    ui_repeat_keys(ui);
    ui->node_count = ui->mark_count = ui->depth = 0;
    ui->text_used = 0;
    ui->overflowed = ui->taking_keys = ui->pressed = false;
    ui->shade = 0;
}

void ui_end(ui_t *ui) {
    ui->depth = 0;
    ui->notice_seconds -= ui->notice_seconds > 0 ? ui->frame.seconds : 0;
    if (ui->notice_seconds > 0) {
        UI_COLUMN(ui, .id = "notice", .anchor = UI_TOP, .ghost = true, .align = UI_MIDDLE,
                  .max_width = 560, .fade = 1 - fminf(1, ui->notice_seconds / notice_fade)) {
            ui_text(ui, UI_STRONG, "%s", ui->notice);
        }
    }
    for (int i = 0; i < ui->node_count; i++) {
        if (!ui->nodes[i].parent) {
            ui_lay_out(ui, &ui->nodes[i]);
        }
    }
    ui_collect_targets(ui);
    ui_settle_focus(ui);
    ui->request_count = 0;
    ui->next_field = ui_find_target(ui, ui->next_field) ? ui->next_field : 0;
    if (ui->edit.finished || !ui_find_target(ui, ui->edit.key)) {
        ui->edit.key = 0;
        ui->edit.finished = false;
    }
}

void ui_notify(ui_t *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->notice, sizeof ui->notice, format, arguments);
    va_end(arguments);
    ui->notice_seconds = ui->notice[0] ? notice_duration : 0;
}

void ui_shade(ui_t *ui, float strength) {
    ui->shade = strength;
    ui_take_keys(ui);
}

const char *ui_string(const ui_t *ui, const char *translations) {
    for (int i = 0; translations && i < ui->frame.language; i++) {
        translations += strlen(translations) + 1;
    }
    return translations ? translations : "";
}

float ui_scale(const ui_t *ui) {
    return ui->scale;
}

float ui_width(const ui_t *ui) {
    return (float)ui->frame.width / ui->scale;
}

bool ui_is_narrow(const ui_t *ui) {
    return ui_width(ui) < 640;
}

bool ui_is_short(const ui_t *ui) {
    return (float)ui->frame.height < 520 * ui->scale;
}

bool ui_was_pressed(const ui_t *ui) {
    return ui->pressed;
}

bool ui_is_typing(const ui_t *ui) {
    return ui->edit.key && !ui->edit.finished;
}

const char *ui_focused(const ui_t *ui) {
    const target_t *focused = ui_find_target(ui, ui->focus);
    return focused ? focused->id : "";
}
