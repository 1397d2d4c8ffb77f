// The mark that shows where the bow points, and how steadily.
#include "games/archery/view.h"

#include "art/palette.h"
#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"

#define RETICLE_RADIUS 13.0f ///< Points.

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

void archery_show_reticle(const archery_view_t *view, const archery_t *rules,
                          const camera_t *camera, const game_context_t *context) {
    const archery_round_t *round = &rules->round;
    const archery_controls_t *controls = &view->controls;
    bool drawn = round->drawn_ticks > 0;
    if (context->watching ? !drawn : controls->device == AIM_BY_FINGER && !controls->pulling) {
        return;
    }
    ty_vec2 aim = context->watching ? round->aim
                                    : ty_vec2_scale(archery_reticle(controls, context),
                                                    tanf(camera->field_of_view / 2));
    aim = drawn ? ty_vec2_add(aim, archery_sway(rules)) : aim;
    float focal = camera_focal_length(camera), scale = ui_scale(context->ui);
    ui_point_t at = {camera->viewport.width / 2 + aim.x * focal,
                     camera->viewport.height / 2 - aim.y * focal};

    // Where the bow sways, the ring shows by how much, and turns gold at its stillest.
    float sway = drawn ? rules->tuning.sway * archery_unsteadiness(rules) * focal : 0;
    float held = (float)round->drawn_ticks * TICK_SECONDS;
    bool steady = sway > 0 && held >= rules->tuning.steady_time && held <= rules->tuning.tire_time;
    color_t tint = color_fade(HEX(steady ? PAINT_GOLD_LIGHT : PAINT_WHITE),
                              archery_is_nocked(rules) ? 1 : 0.65f);
    float radius = RETICLE_RADIUS * scale * (1.3f - 0.3f * view->now.pull) + sway;
    archery_mark_reticle(context->ui, at, radius, scale, tint);
}
