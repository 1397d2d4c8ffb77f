// Areas of the window, and the camera's move to a round's closing picture.
#include "games/common/framing.h"

#include "tiltyard/easing.h"

#define FINALE_SECONDS 0.65f

/// However little room there is, the lens widens by no more than this.
#define MAX_WIDENING 1.9f

rect_t whole_window(const game_context_t *context) {
    return (rect_t){0, 0, (float)context->width, (float)context->height};
}

rect_t beside_results(const game_context_t *context) {
    rect_t left = whole_window(context);
    rect_t card = ui_rect(context->ui, "results");
    if (card.width > 0 && ui_is_narrow(context->ui)) {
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

float gap_between(rect_t a, rect_t b) {
    return fmaxf(fmaxf(a.x - b.x - b.width, b.x - a.x - a.width),
                 fmaxf(a.y - b.y - b.height, b.y - a.y - a.height));
}
