// Creates the interface, routes events to it, and begins and ends each frame.
#include "engine/ui/brush.h"
#include "engine/ui/tree.h"

#include <math.h>

/// The scale grows with a window larger than the reference size, in points. It never falls below
/// `min_scale` of the display's own, unless the window would then be under `min_side` points.
static const float reference_width = 1100, reference_height = 720, min_scale = 0.9f, min_side = 360;
static const float notice_fade_seconds = 0.3f;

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
        ARRAY_FREE(&ui->marks);
        ARRAY_FREE(&ui->targets);
        ARRAY_FREE(&ui->requests);
        ARRAY_FREE(&ui->covered_screens);
    }
    free(ui);
}

bool ui_handle(ui_t *ui, const event_t *event) {
    source_t source = event_source(event);
    if (source == SOURCE_WINDOW) {
        ui->capture = (capture_t){0};
        ui->held_direction = BUTTON_NONE;
        ui->shift_held = false;
        return false;
    }
    return source == SOURCE_MOUSE || source == SOURCE_TOUCH ? ui_handle_pointer(ui, event)
                                                            : ui_handle_key(ui, event);
}

/// A press that was begun on one screen does not reach the next.
static void follow_screen_depth(ui_t *ui, int depth) {
    while (ui->covered_screens.count != depth) {
        if (ui->covered_screens.count < depth) {
            ARRAY_PUSH(&ui->covered_screens, ui->screen);
            ui->screen = (screen_state_t){0};
        } else {
            ui->screen = ui->covered_screens.items[--ui->covered_screens.count];
        }
        ui->capture = (capture_t){0};
        ui->held_direction = BUTTON_NONE;
        ui->requests.count = 0;
    }
}

static float scale_for(const ui_frame_t *frame, float text_size) {
    float width = fmaxf(1, (float)frame->width), height = fmaxf(1, (float)frame->height);
    float scale = fmaxf(frame->pixel_ratio * min_scale,
                        fminf(width / reference_width, height / reference_height));
    height *= frame->scrolls ? fmaxf(1, text_size) : 1;
    return fminf(scale * text_size, fminf(width, height) / min_side);
}

void ui_begin(ui_t *ui, const ui_frame_t *frame) {
    ui->scale = scale_for(frame, frame->text_size);
    ui->sample_scale = scale_for(frame, frame->sample_text_size);
    ui->frame = *frame;
    follow_screen_depth(ui, frame->screen_depth);
    ui_repeat_keys(ui);
    ui->node_count = ui->marks.count = 0;
    ui->text_used = 0;
    ui->overflowed = ui->taking_keys = ui->taking_tab = ui->pressed = false;
    ui->shade = 0;
}

static void keep_deferred_requests(ui_t *ui) {
    int kept = 0;
    for (int i = 0; i < ui->requests.count; i++) {
        if (ui->requests.items[i].deferred) {
            ui->requests.items[kept] = ui->requests.items[i];
            ui->requests.items[kept++].deferred = false;
        }
    }
    ui->requests.count = kept;
}

static void update_edit(ui_t *ui) {
    const target_t *field = ui_find_target(ui, ui->edit.key);
    if (!field || ui->edit.finished) {
        ui->edit = (edit_t){0};
    } else if (ui->edit.window_height != ui->frame.height) { // A phone's keyboard has come up.
        ui->edit.window_height = ui->frame.height;
        ui_reveal(ui, field);
    }
}

void ui_end(ui_t *ui) {
    ui->open = NULL;
    ui->notice_seconds -= ui->notice_seconds > 0 ? ui->frame.seconds : 0;
    if (ui->notice_seconds > 0) {
        UI_COLUMN(ui, .id = "notice", .anchor = UI_TOP, .avoids = true, .ghost = true,
                  .align = UI_MIDDLE, .max_width = 560,
                  .fade = 1 - fminf(1, ui->notice_seconds / notice_fade_seconds)) {
            ui_text(ui, UI_STRONG, "%s", ui->notice);
        }
    }
    ui_lay_out(ui);
    ui_collect_targets(ui);
    ui_ensure_focus(ui);
    keep_deferred_requests(ui);
    update_edit(ui);
}

bool ui_was_pressed(const ui_t *ui) {
    return ui->pressed;
}

const char *ui_focused(const ui_t *ui) {
    const target_t *focused = ui_find_target(ui, ui->screen.focus);
    return focused ? focused->id : "";
}
