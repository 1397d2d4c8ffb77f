// Turns fingers into a direction and a press, and draws them.
#include "games/common/touch.h"

#include "art/palette.h"
#include "engine/input/input.h"
#include "games/common/framing.h"
#include "tiltyard/math.h"

// In points.
#define STICK_RADIUS 54.0f
#define FULL_TILT 30.0f
#define KNOB_RADIUS 26.0f
#define BUTTON_RADIUS 46.0f
#define CORNER_INSET 84.0f ///< To the middle of each control.
#define TIGHT_CORNER_INSET 64.0f
#define TIGHT_WINDOW 680.0f ///< A window whose longer side is under this has no room to spare.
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

float touch_room(const game_context_t *context) {
    ty_vec2 window = window_points(context);
    return STICK_RADIUS +
           (fmaxf(window.x, window.y) < TIGHT_WINDOW ? TIGHT_CORNER_INSET : CORNER_INSET);
}

/// Where the stick rests, or else where the button is, in pixels.
static ui_point_t pad_center(const game_context_t *context, bool stick) {
    float inset = (touch_room(context) - STICK_RADIUS) * ui_scale(context->ui);
    return (ui_point_t){stick ? inset : (float)context->width - inset,
                        (float)context->height - inset};
}

bool touch_is_shown(const game_context_t *context) {
    return touch_in_use(context) && !context->watching;
}

void touch_keep_clear(const game_context_t *context, clear_area_t areas[2]) {
    for (int stick = 0; stick < 2 && touch_is_shown(context); stick++) {
        ui_point_t at = pad_center(context, stick);
        float radius = (stick ? STICK_RADIUS : BUTTON_RADIUS) * ui_scale(context->ui);
        areas[stick] = (clear_area_t){stick ? "the stick" : "the button",
                                      {at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                                      radius};
    }
}

static void mark_pad(ui_t *ui, ui_point_t center, float radius, bool active) {
    float scale = ui_scale(ui);
    ui_mark_disc(ui, center, radius * scale, color_fade(SHADE, active ? 0.6f : 0.4f));
    ui_mark_ring(ui, center, radius * scale, RIM * scale, color_fade(LIGHT, active ? 1 : 0.7f));
}

void touch_hud(const touch_controls_t *touch, const game_context_t *context, const char *label) {
    if (!touch_is_shown(context)) {
        return;
    }
    ui_t *ui = context->ui;
    float scale = ui_scale(ui);

    bool steering = touch->stick_finger != 0;
    ui_point_t base =
        steering ? (ui_point_t){touch->center.x, touch->center.y} : pad_center(context, true);
    ty_vec2 tilt = ty_vec2_scale(touch->direction, FULL_TILT * scale);
    mark_pad(ui, base, STICK_RADIUS, steering);
    ui_mark_disc(ui, (ui_point_t){base.x + tilt.x, base.y + tilt.y}, KNOB_RADIUS * scale,
                 color_fade(LIGHT, steering ? 0.9f : 0.6f));

    ui_point_t button_center = pad_center(context, false);
    mark_pad(ui, button_center, touch->held ? BUTTON_RADIUS * 0.9f : BUTTON_RADIUS, touch->held);
    ui_mark_text(ui, button_center, UI_STRONG, LIGHT, "%s", label);
}
