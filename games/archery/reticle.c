// The mark that shows where the bow points, and how steadily.
#include "games/archery/view.h"

#include "art/palette.h"
#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/common/touch.h"

// In points.
#define RETICLE_RADIUS 13.0f
#define FINGER_RADIUS 20.0f

#define FINGER_BEAT_TICKS 70
#define SHARED_SIZE 1.45f ///< Each of several reticles must be found at a glance.
#define PULL_TICKS 6.0f   ///< For a reticle with no bow on show to close as the string is drawn.

static ui_point_t moved(ui_point_t from, ty_vec2 by, float amount) {
    return (ui_point_t){from.x + by.x * amount, from.y + by.y * amount};
}

void archery_mark_reticle(ui_t *ui, ui_point_t at, float radius, float scale, color_t tint) {
    static const ty_vec2 TICKS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int pass = 0; pass < 2; pass++) {
        color_t paint = pass ? tint : color_fade(ARCHERY_MARK_EDGE, (float)tint.a / 255);
        float thickness = (pass ? 3 : 6.5f) * scale;
        ui_mark_ring(ui, at, radius, thickness, paint);
        ui_mark_disc(ui, at, thickness * 0.6f, paint);
        for (int i = 0; i < 4; i++) {
            ui_mark_line(ui, moved(at, TICKS[i], radius), moved(at, TICKS[i], radius + 7 * scale),
                         thickness, paint);
        }
    }
}

/// A dotted line from the reticle down to a fingertip, and a ring that spreads by `beat`.
static void mark_finger(ui_t *ui, ui_point_t reticle, float beat) {
    float scale = ui_scale(ui);
    ui_point_t finger = moved(reticle, (ty_vec2){0, scale}, ARCHERY_FINGER_CLEARANCE);
    for (int i = 0; i < 4; i++) {
        ui_point_t dot =
            moved(finger, (ty_vec2){0, -scale}, FINGER_RADIUS + 8.5f * (float)(i + 1) - 2);
        ui_mark_disc(ui, dot, 3.5f * scale, ARCHERY_MARK_EDGE);
        ui_mark_disc(ui, dot, 2 * scale, HEX(PAINT_WHITE));
    }
    ui_mark_ring(ui, finger, FINGER_RADIUS * scale * (1 + 0.7f * beat), 3 * scale,
                 color_fade(HEX(PAINT_WHITE), 1 - beat));
    ui_mark_line(ui, finger, moved(finger, (ty_vec2){0.3f, 1}, 34 * scale), 27 * scale,
                 ARCHERY_MARK_EDGE);
    ui_mark_disc(ui, finger, 13.5f * scale, ARCHERY_MARK_EDGE);
    ui_mark_line(ui, finger, moved(finger, (ty_vec2){0.3f, 1}, 34 * scale), 23 * scale,
                 HEX(PAINT_SKIN));
    ui_mark_disc(ui, finger, 11.5f * scale, HEX(PAINT_SKIN));
    ui_mark_disc(ui, moved(finger, (ty_vec2){0.3f, 1}, scale), 6.5f * scale, HEX(PAINT_CREAM));
}

/// Among several it has its player's badge, and the bonus that the next hit would get.
static void label_reticle(ui_t *ui, const archery_t *rules, int seat, ui_point_t at, float radius) {
    float scale = ui_scale(ui), aside = 0.7f * radius + 16 * scale;
    mark_badge(ui, moved(at, (ty_vec2){1, -1}, aside), BADGE_RADIUS * scale, seat);
    if (archery_bonus(rules, seat) > 1) {
        ui_mark_text(ui, moved(at, (ty_vec2){1, 1}, aside), UI_STRONG, HEX(PAINT_WHITE),
                     ui_string(ui, STR_ARCHERY_BONUS), archery_bonus(rules, seat));
    }
}

/// `context` has this seat's input, which is null unless a person has it.
static void show_reticle(const archery_view_t *view, const archery_t *rules, int seat,
                         const camera_t *camera, const game_context_t *context) {
    const archer_t *archer = &rules->round.archers[seat];
    const archery_controls_t *controls = &view->controls[archery_is_by_turns(rules) ? 0 : seat];
    bool drawn = archer->drawn_ticks > 0, person = context->input != NULL;
    bool by_finger = person && touch_in_use(context);
    bool teaches =
        by_finger && lesson_is_due(context, LESSON_FINGER) && archer->landed == archer->loosed;
    if (person ? by_finger && !controls->pulling && !teaches : !drawn) {
        return;
    }
    ty_vec2 aim =
        person ? ty_vec2_scale(archery_reticle(controls, context), tanf(camera->field_of_view / 2))
               : archer->aim;
    aim = teaches && !controls->pulling ? (ty_vec2){0} : aim;
    aim = drawn ? ty_vec2_add(aim, archery_sway(rules, seat)) : aim;
    float focal = camera_focal_length(camera), scale = ui_scale(context->ui);
    ui_point_t at = {camera->viewport.width / 2 + aim.x * focal,
                     camera->viewport.height / 2 - aim.y * focal};
    // Where the bow sways, the ring shows by how much, and turns gold at its stillest.
    float sway = drawn ? rules->tuning.sway * archery_unsteadiness(rules, seat) * focal : 0;
    bool shares = archery_is_free_for_all(rules);
    color_t paint = shares ? player_light_tint(seat) : HEX(PAINT_WHITE);
    color_t tint = color_fade(archery_is_steady(rules, seat) ? HEX(PAINT_GOLD_LIGHT) : paint,
                              archery_is_nocked(rules, seat) ? 1 : 0.65f);
    float pull = shares ? fminf((float)archer->drawn_ticks / PULL_TICKS, 1) : view->now.pull;
    scale *= shares ? SHARED_SIZE : 1;
    float radius = RETICLE_RADIUS * scale * (1.3f - 0.3f * pull) + sway;
    archery_mark_reticle(context->ui, at, radius, scale, tint);
    if (rules->players > 1) {
        label_reticle(context->ui, rules, seat, at, radius);
    }
    if (teaches && !controls->pulling) {
        int beat = context->reduced_motion ? 0 : view->feedback.tick % FINGER_BEAT_TICKS;
        mark_finger(context->ui, at, (float)beat / FINGER_BEAT_TICKS);
    }
}

void archery_show_reticles(const archery_view_t *view, const archery_t *rules,
                           const camera_t *camera, const game_context_t *context) {
    for (int seat = 0; seat < rules->players; seat++) {
        if (!archery_is_by_turns(rules) || seat == rules->round.turn) {
            game_context_t own = seat_context(context, seat);
            show_reticle(view, rules, seat, camera, &own);
        }
    }
}
