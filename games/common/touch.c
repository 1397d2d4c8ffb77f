// Turns fingers into a direction and a press, and draws them.
#include "games/common/touch.h"

#include "art/emblems.h"
#include "art/palette.h"
#include "art/players.h"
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
#define STICK_TO_BUTTON 112.0f ///< In a player's corner, between their middles.
#define CORNER_LENGTH 232.0f   ///< Along the edge, for both.

static const color_t LIGHT = HEX_INIT(PAINT_CREAM);
static const color_t SHADE = HEX_INIT(PAINT_INK);

bool touch_in_use(const game_context_t *context) {
    return context->input->device == DEVICE_TOUCH;
}

bool touch_is_shown(const game_context_t *context) {
    return touch_in_use(context) && !context->watching && !context->party.apart;
}

/// Where one player's controls are, in pixels.
typedef struct touch_layout {
    rect_t area;
    ty_vec2 stick, button;
    float scale; ///< Pixels to each point of their sizes.
} touch_layout_t;

/// A corner's controls shrink where two corners' worth would not fit along an edge.
static float corner_size(const game_context_t *context) {
    ty_vec2 window = window_points(context);
    float edge = is_upright(context) ? window.x : window.y - ABOVE_CORNERS;
    return ty_clamp(edge / (2 * CORNER_LENGTH), 0.1f, 1);
}

float touch_room(const game_context_t *context) {
    ty_vec2 window = window_points(context);
    if (context->party.in_corners) {
        return (TIGHT_CORNER_INSET + STICK_RADIUS) * corner_size(context);
    }
    return STICK_RADIUS +
           (fmaxf(window.x, window.y) < TIGHT_WINDOW ? TIGHT_CORNER_INSET : CORNER_INSET);
}

static touch_layout_t whole_window_layout(const game_context_t *context) {
    float scale = ui_scale(context->ui), inset = (touch_room(context) - STICK_RADIUS) * scale;
    float y = (float)context->height - inset;
    return (touch_layout_t){
        whole_window(context), {inset, y}, {(float)context->width - inset, y}, scale};
}

/// The stick is in the corner, and the button beside it along the window's shorter edge.
static touch_layout_t corner_layout(const game_context_t *context, int corner) {
    float top = ABOVE_CORNERS * ui_scale(context->ui),
          scale = ui_scale(context->ui) * corner_size(context);
    ty_vec2 half = {(float)context->width / 2, ((float)context->height - top) / 2};
    ty_vec2 inward = {corner % 2 ? -1.0f : 1.0f, corner / 2 ? -1.0f : 1.0f};
    ty_vec2 stick = {half.x + inward.x * (TIGHT_CORNER_INSET * scale - half.x),
                     top + half.y + inward.y * (TIGHT_CORNER_INSET * scale - half.y)};
    ty_vec2 along = is_upright(context) ? (ty_vec2){inward.x, 0} : (ty_vec2){0, inward.y};
    rect_t area = {inward.x > 0 ? 0 : half.x, inward.y > 0 ? 0 : top + half.y, half.x,
                   inward.y > 0 ? top + half.y : half.y};
    return (touch_layout_t){
        area, stick, ty_vec2_add(stick, ty_vec2_scale(along, STICK_TO_BUTTON * scale)), scale};
}

static void follow_finger(touch_controls_t *touch, ty_vec2 finger, float scale) {
    ty_vec2 offset = ty_vec2_sub(finger, touch->center);
    if (ty_vec2_length(offset) > STICK_RADIUS * scale) {
        offset = ty_vec2_scale(ty_vec2_normalize(offset), STICK_RADIUS * scale);
        touch->center = ty_vec2_sub(finger, offset);
    }
    touch->direction = input_dead_zone(ty_vec2_scale(offset, 1 / (FULL_TILT * scale)));
}

static void read_fingers(touch_controls_t *touch, const pointer_t *fingers, touch_layout_t layout) {
    const pointer_t *stick = &fingers[touch->stick_finger];
    bool keeps_stick = touch->stick_finger && stick->held && !stick->pressed;
    *touch = (touch_controls_t){.stick_finger = keeps_stick ? touch->stick_finger : 0,
                                .center = touch->center};
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        const pointer_t *finger = &fingers[i];
        if (!rect_contains(layout.area, finger->start.x, finger->start.y)) {
            continue;
        }
        if (ty_vec2_distance(finger->start, layout.button) <=
            ty_vec2_distance(finger->start, layout.stick)) {
            touch->pressed |= finger->pressed;
            touch->held |= finger->held;
        } else if (finger->held && !touch->stick_finger) {
            touch->stick_finger = i;
            touch->center = finger->start;
        }
    }
    if (touch->stick_finger) {
        follow_finger(touch, fingers[touch->stick_finger].at, layout.scale);
    }
}

void touch_read(touch_controls_t *touch, const game_context_t *context) {
    read_fingers(touch, context->input->pointers, whole_window_layout(context));
}

void touch_read_corner(touch_controls_t *touch, const game_context_t *context, int corner) {
    read_fingers(touch, context->input->pointers, corner_layout(context, corner));
}

void touch_keep_clear(const game_context_t *context, clear_area_t areas[2]) {
    touch_layout_t layout = whole_window_layout(context);
    for (int stick = 0; stick < 2 && touch_is_shown(context); stick++) {
        ty_vec2 at = stick ? layout.stick : layout.button;
        float radius = (stick ? STICK_RADIUS : BUTTON_RADIUS) * layout.scale;
        areas[stick] = (clear_area_t){stick ? "the stick" : "the button",
                                      {at.x - radius, at.y - radius, 2 * radius, 2 * radius},
                                      radius};
    }
}

static ui_point_t as_point(ty_vec2 pixel) {
    return (ui_point_t){pixel.x, pixel.y};
}

static void mark_pad(ui_t *ui, ty_vec2 center, float radius, bool active, color_t rim) {
    ui_mark_disc(ui, as_point(center), radius, color_fade(SHADE, active ? 0.6f : 0.4f));
    ui_mark_ring(ui, as_point(center), radius, RIM * ui_scale(ui),
                 color_fade(rim, active ? 1 : 0.7f));
}

/// Returns where the stick's knob goes.
static ui_point_t mark_pads(ui_t *ui, const touch_controls_t *touch, touch_layout_t layout,
                            color_t rim, const char *label) {
    bool steering = touch->stick_finger != 0;
    ty_vec2 base = steering ? touch->center : layout.stick;
    mark_pad(ui, base, STICK_RADIUS * layout.scale, steering, rim);
    mark_pad(ui, layout.button, BUTTON_RADIUS * layout.scale * (touch->held ? 0.9f : 1),
             touch->held, rim);
    ui_mark_text(ui, as_point(layout.button), UI_STRONG, LIGHT, "%s", label);
    return as_point(ty_vec2_add(base, ty_vec2_scale(touch->direction, FULL_TILT * layout.scale)));
}

void touch_hud(const touch_controls_t *touch, const game_context_t *context, const char *label) {
    if (touch_is_shown(context)) {
        touch_layout_t layout = whole_window_layout(context);
        ui_mark_disc(context->ui, mark_pads(context->ui, touch, layout, LIGHT, label),
                     KNOB_RADIUS * layout.scale,
                     color_fade(LIGHT, touch->stick_finger ? 0.9f : 0.6f));
    }
}

void touch_corner_hud(const touch_controls_t *touch, const game_context_t *context, int corner,
                      int seat) {
    ui_t *ui = context->ui;
    touch_layout_t layout = corner_layout(context, corner);
    ui_point_t knob = mark_pads(ui, touch, layout, player_light_tint(seat), "");
    mark_badge(ui, knob, fmaxf(BADGE_RADIUS * ui_scale(ui), 0.8f * KNOB_RADIUS * layout.scale),
               seat);
    ui_mark_disc(ui, as_point(layout.button),
                 (touch->held ? 0.8f : 0.6f) * BUTTON_RADIUS * layout.scale, player_tint(seat));
    show_star(ui, as_point(layout.button), 0.4f * BUTTON_RADIUS * layout.scale, LIGHT);
}
