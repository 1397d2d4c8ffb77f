// Areas of the window, and the camera's move to a round's closing picture.
#include "games/common/framing.h"

#include "tiltyard/easing.h"

#define FINALE_SECONDS 0.65f
#define PAUSE_BUTTON_SIZE 48.0f ///< Points.

/// However little room there is, the lens widens by no more than this.
#define MAX_WIDENING 3.0f

rect_t whole_window(const game_context_t *context) {
    return (rect_t){0, 0, (float)context->width, (float)context->height};
}

ty_vec2 window_points(const game_context_t *context) {
    return (ty_vec2){ui_width(context->ui), ui_height(context->ui)};
}

float window_margin(const ui_t *ui) {
    return UI_STEP * (ui_is_narrow(ui) || ui_is_short(ui) ? 2 : 4);
}

float panel_padding(const ui_t *ui) {
    return UI_STEP * (ui_is_narrow(ui) || ui_is_short(ui) ? 3 : 4);
}

float pause_room(const ui_t *ui) {
    return window_margin(ui) + PAUSE_BUTTON_SIZE + 2 * UI_STEP;
}

float replay_bar_room(const game_context_t *context) {
    rect_t bar = ui_rect(context->ui, "replay");
    return bar.height > 0 ? ((float)context->height - bar.y) / ui_scale(context->ui) : 0;
}

void show_spacer(ui_t *ui, float height) {
    ui_open_figure(ui, NULL, 0, height);
    ui_close(ui);
}

rect_t beside_results(const game_context_t *context) {
    rect_t left = whole_window(context);
    rect_t card = ui_rect(context->ui, "results");
    if (card.width > 0 && card.y > card.x) {
        left.height = ty_clamp(card.y, left.height / 5, left.height);
    } else if (card.width > 0) {
        left.width = ty_clamp(card.x, left.width / 5, left.width);
    }
    return left;
}

camera_t frame_in_room(camera_t camera, float share, rect_t free_area) {
    float subject = share * fminf(camera.viewport.width, camera.viewport.height);
    float widening =
        ty_clamp(subject / fmaxf(fminf(free_area.width, free_area.height), 1), 1, MAX_WIDENING);
    camera.field_of_view = 2 * atanf(widening * tanf(camera.field_of_view / 2));
    camera.shift = (ty_vec2){free_area.x + (free_area.width - camera.viewport.width) / 2,
                             free_area.y + (free_area.height - camera.viewport.height) / 2};
    return camera;
}

float finale_step(float progress, const game_context_t *context) {
    float step = context->reduced_motion ? 1 : TICK_SECONDS / FINALE_SECONDS;
    return context->card_shown ? fminf(progress + step, 1) : 0;
}

camera_t finale_camera(camera_t playing, camera_t closing, float progress) {
    float eased = ty_ease(TY_EASE_SINE_IN_OUT, progress);
    return (camera_t){.eye = ty_vec3_lerp(playing.eye, closing.eye, eased),
                      .target = ty_vec3_lerp(playing.target, closing.target, eased),
                      .field_of_view = ty_lerp(playing.field_of_view, closing.field_of_view, eased),
                      .viewport = playing.viewport,
                      .shift = ty_vec2_lerp(playing.shift, closing.shift, eased)};
}

rect_t window_bounds(const camera_t *camera, const ty_vec3 *points, int count) {
    rect_t bounds = {0};
    for (int i = 0; i < count; i++) {
        ty_vec2 pixel;
        if (camera_to_pixel(camera, points[i], &pixel)) {
            bounds = rect_union(bounds, (rect_t){pixel.x - 0.5f, pixel.y - 0.5f, 1, 1});
        }
    }
    return bounds;
}

float gap_between(rect_t a, rect_t b) {
    return fmaxf(fmaxf(a.x - b.x - b.width, b.x - a.x - a.width),
                 fmaxf(a.y - b.y - b.height, b.y - a.y - a.height));
}
