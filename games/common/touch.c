// Turns fingers into a direction and a press, and draws them.
#include "games/common/touch.h"

#include "art/palette.h"
#include "engine/input/input.h"
#include "tiltyard/math.h"

// In points.
#define STICK_RADIUS 54.0f
#define FULL_TILT 30.0f
#define KNOB_RADIUS 26.0f
#define BUTTON_RADIUS 46.0f
#define CORNER_INSET 84.0f
#define RIM 2.5f

static const color_t LIGHT = HEX_INIT(PAINT_CREAM);
static const color_t SHADE = HEX_INIT(PAINT_INK);

bool touch_in_use(const game_context_t *context) {
    return context->input->device == DEVICE_TOUCH;
}

static void follow_finger(touch_controls_t *touch, ty_vec2 finger, float scale) {
    ty_vec2 offset = ty_vec2_sub(finger, touch->center);
    if (ty_vec2_length(offset) > STICK_RADIUS * scale) {
        offset = ty_vec2_scale(ty_vec2_normalize(offset), STICK_RADIUS * scale);
        touch->center = ty_vec2_sub(finger, offset);
    }
    touch->direction = input_dead_zone(ty_vec2_scale(offset, 1 / (FULL_TILT * scale)));
}

void touch_read(touch_controls_t *touch, const game_context_t *context) {
    const pointer_t *fingers = context->input->pointers;
    const pointer_t *stick = &fingers[touch->stick_finger];
    bool keeps_stick = touch->stick_finger && stick->held && !stick->pressed;
    *touch = (touch_controls_t){.stick_finger = keeps_stick ? touch->stick_finger : 0,
                                .center = touch->center};

    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        const pointer_t *finger = &fingers[i];
        if (finger->start.x >= (float)context->width / 2) {
            touch->pressed |= finger->pressed;
            touch->held |= finger->held;
        } else if (finger->held && !touch->stick_finger) {
            touch->stick_finger = i;
            touch->center = finger->start;
        }
    }
    if (touch->stick_finger) {
        follow_finger(touch, fingers[touch->stick_finger].at, ui_scale(context->ui));
    }
}

static void mark_pad(ui_t *ui, ui_point_t center, float radius, bool active) {
    float scale = ui_scale(ui);
    ui_mark_disc(ui, center, radius * scale, color_fade(SHADE, active ? 0.6f : 0.4f));
    ui_mark_ring(ui, center, radius * scale, RIM * scale, color_fade(LIGHT, active ? 1 : 0.7f));
}

void touch_hud(const touch_controls_t *touch, const game_context_t *context, const char *label) {
    if (!touch_in_use(context) || context->watching) {
        return;
    }
    ui_t *ui = context->ui;
    float scale = ui_scale(ui);
    float inset = CORNER_INSET * scale;
    float row = (float)context->height - inset;

    bool steering = touch->stick_finger != 0;
    ui_point_t base =
        steering ? (ui_point_t){touch->center.x, touch->center.y} : (ui_point_t){inset, row};
    ty_vec2 tilt = ty_vec2_scale(touch->direction, FULL_TILT * scale);
    mark_pad(ui, base, STICK_RADIUS, steering);
    ui_mark_disc(ui, (ui_point_t){base.x + tilt.x, base.y + tilt.y}, KNOB_RADIUS * scale,
                 color_fade(LIGHT, steering ? 0.9f : 0.6f));

    ui_point_t button_center = {(float)context->width - inset, row};
    mark_pad(ui, button_center, touch->held ? BUTTON_RADIUS * 0.9f : BUTTON_RADIUS, touch->held);
    ui_mark_text(ui, button_center, UI_STRONG, LIGHT, "%s", label);
}
