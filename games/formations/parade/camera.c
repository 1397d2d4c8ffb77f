// Where the parade's camera goes while it follows, and the part of the window that it has.
#include "games/formations/parade/view.h"

#include <math.h>

static const float min_army = 2000, full_army = 6000; ///< Soldiers.
static const float army_pitch = 0.3f;
static const float ground_pitch = 0.8f; ///< To see into streets and between trees.

bool parade_panel_is_sheet(const game_context_t *context) {
    return is_upright(context) || ui_width(context->ui) < 600;
}

float parade_panel_width(const ui_t *ui) {
    return fminf(364, ui_width(ui) / 2);
}

framing_t parade_framing(const game_context_t *context) {
    rect_t window = whole_window(context);
    rect_t clear = window;
    rect_t panel = ui_rect(context->ui, "panel");
    rect_t status = ui_rect(context->ui, "status");
    if (context->backdrop || panel.width <= 0) {
        return (framing_t){window, clear};
    }
    if (panel.y > window.height / 4) {
        clear.y = status.y + status.height;
        clear.height = panel.y - clear.y;
    } else {
        clear.x = panel.height > window.height / 4 ? panel.x + panel.width : 0;
        clear.y = clear.x > 0 ? 0 : panel.y + panel.height;
        clear.width -= clear.x;
        clear.height = status.y - clear.y;
    }
    // The layout can be a frame older than the window's size.
    bool usable = clear.width > window.width / 8 && clear.height > window.height / 8;
    return (framing_t){window, usable ? clear : window};
}

/// From 0 to 1: how far the company is a solid army, whose outline says little and whose ranks
/// would be lost from above. Anything on the field, lines and a second company need the view from
/// above.
static float army_share(const parade_view_t *view, const parade_t *rules) {
    if (rules->field.features.count > 0 || view->show_lines || parade_company_count(rules) > 1) {
        return 0;
    }
    const ty_formation *shape = &view->editor.formation;
    bool solid = (shape->shape == TY_SHAPE_BOX && !shape->box.hollow) ||
                 (shape->shape == TY_SHAPE_WEDGE && !shape->wedge.hollow) ||
                 shape->shape == TY_SHAPE_DISC;
    return solid ? glm_smoothstep(min_army, full_army, (float)view->editor.head_count) : 0;
}

/// A squad is seen from low down, for its faces, and a company from above, for its shape. Words
/// are seen from higher still. An army is seen from over its front corner, running to the horizon.
void parade_follow(parade_view_t *view, const parade_t *rules, const game_context_t *context,
                   float share) {
    orbit_t *orbit = &view->orbit;
    if (!orbit->following || view->stroke.phase != STROKE_NONE) {
        return;
    }
    float size = ty_vec2_length(extent_size(view->subject.square));
    float wide = army_share(view, rules);
    float pitch = ty_lerp(ty_clamp(0.2f * logf(size + 1), 0.4f, 0.72f), army_pitch, wide);
    pitch = rules->field.plan.ground == GROUND_FIELD ? pitch : ground_pitch;
    ty_vec2 facing = parade_destination(&rules->companies[rules->selected]).facing;
    float front = atan2f(facing.x, facing.y);
    if (view->editor.formation.shape == TY_SHAPE_MASK) {
        pitch = 0.85f;
        orbit->yaw = ty_angle_lerp(orbit->yaw, front, share);
    } else if (fmaxf(wide, orbit->wide) > 0.01f) {
        float aside = ty_lerp(orbit_default().yaw, TY_PI / 4, wide);
        orbit->yaw = ty_angle_lerp(orbit->yaw, front + aside, share);
    }
    orbit->wide = ty_lerp(orbit->wide, wide, share);
    orbit_follow(orbit, parade_framing(context), view->subject, pitch, share);
}
