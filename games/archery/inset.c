// The close view of the target: its frame and the last shot's marks.
#include "games/archery/view.h"

#include "art/palette.h"
#include "games/archery/rules/arrows.h"
#include "games/common/framing.h"

#define INSET_MARGIN 14.0f ///< Points. Marks keep this far inside the inset.

/// Where a point of the face shows in the inset, in points.
static ty_vec2 in_inset(const archery_t *rules, const archery_motion_t *motion, rect_t area,
                        ty_vec2 at) {
    camera_t camera = archery_inset_camera(rules, motion, area);
    ty_vec2 pixel = {area.width / 2, area.height / 2};
    camera_to_pixel(&camera, archery_on_face(rules, motion, at), &pixel);
    return pixel;
}

/// How much of the way from `from`, inside the area, to `to` stays inside it.
static float share_inside(rect_t area, ty_vec2 from, ty_vec2 to) {
    float x = ty_clamp(to.x, area.x, area.x + area.width),
          y = ty_clamp(to.y, area.y, area.y + area.height);
    return fminf(x == to.x ? 1 : (x - from.x) / (to.x - from.x),
                 y == to.y ? 1 : (y - from.y) / (to.y - from.y));
}

static void mark_drift(ui_t *ui, const archery_t *rules, const archery_motion_t *motion,
                       rect_t area) {
    const archery_shot_t *shot = archery_last_shot(rules, rules->round.turn);
    rect_t inner = {INSET_MARGIN, INSET_MARGIN, area.width - 2 * INSET_MARGIN,
                    area.height - 2 * INSET_MARGIN};
    // A far aim is brought in along its line first, which keeps it in front of the camera.
    ty_vec2 to_aim = ty_vec2_sub(shot->aim, shot->at);
    float reach = fminf(ty_vec2_length(to_aim), 2 * archery_face_radius(&rules->tuning));
    ty_vec2 hit = in_inset(rules, motion, area, shot->at);
    ty_vec2 aim = in_inset(rules, motion, area,
                           ty_vec2_add(shot->at, ty_vec2_scale(ty_vec2_normalize(to_aim), reach)));
    if (!rect_contains(inner, hit.x, hit.y)) {
        return;
    }
    float share = share_inside(inner, hit, aim);
    ty_vec2 end = ty_vec2_lerp(hit, aim, share);
    ui_point_t from = {hit.x, hit.y}, to = {end.x, end.y};
    ui_mark_line(ui, from, to, 5, ARCHERY_MARK_EDGE);
    ui_mark_line(ui, from, to, 2.5f, HEX(PAINT_WHITE));
    ui_mark_disc(ui, from, 4.5f, ARCHERY_MARK_EDGE);
    ui_mark_disc(ui, from, 3, HEX(PAINT_WHITE));
    if (share == 1) {
        archery_mark_reticle(ui, to, 7, 0.6f, HEX(PAINT_WHITE));
    }
}

/// A cross at the rim, on the side where the arrow went by.
static void mark_miss(ui_t *ui, const archery_t *rules, const archery_motion_t *motion,
                      rect_t area) {
    ty_vec2 way = ty_vec2_normalize(archery_last_shot(rules, rules->round.turn)->at);
    ty_vec2 at = in_inset(rules, motion, area,
                          ty_vec2_scale(way, 1.05f * archery_face_radius(&rules->tuning)));
    ui_point_t centre = {ty_clamp(at.x, INSET_MARGIN, area.width - INSET_MARGIN),
                         ty_clamp(at.y, INSET_MARGIN, area.height - INSET_MARGIN)};
    ui_mark_disc(ui, centre, 12, HEX(PAINT_WHITE));
    ui_mark_disc(ui, centre, 10.5f, HEX(PAINT_CRIMSON));
    for (int side = -1; side <= 1; side += 2) {
        float rise = 4 * (float)side;
        ui_mark_line(ui, (ui_point_t){centre.x - 4, centre.y - rise},
                     (ui_point_t){centre.x + 4, centre.y + rise}, 2.5f, HEX(PAINT_WHITE));
    }
}

void archery_show_inset(ui_t *ui, const archery_t *rules, const archery_motion_t *motion,
                        const archery_layout_t *layout) {
    const archery_shot_t *shot = archery_last_shot(rules, rules->round.turn);
    rect_t area = {0, 0, layout->inset_width, layout->inset_width * ARCHERY_INSET_SHAPE};
    UI_COLUMN(ui, .anchor = UI_BOTTOM_RIGHT, .align = UI_END, .tight = true) {
        UI_FIGURE_BOX(ui, ARCHERY_INSET, area.width, area.height) {
            if (shot && shot->miss) {
                mark_miss(ui, rules, motion, area);
            } else if (shot && motion->closeness > 0.5f) {
                mark_drift(ui, rules, motion, area);
            }
            ui_mark_rect(ui, (rect_t){-2, -2, area.width + 4, area.height + 4}, 7, 5,
                         HEX(PAINT_BLUE_DARK));
            ui_mark_rect(ui, (rect_t){1, 1, area.width - 2, area.height - 2}, 4, 1.5f,
                         HEX(PAINT_GOLD));
            ui_mark_rect(ui, (rect_t){area.width - 70, 8, 62, 26}, 6, 0,
                         color_fade(HEX(PAINT_BLUE_DARK), 0.9f));
            ui_mark_text(ui, (ui_point_t){area.width - 39, 21}, UI_STRONG, HEX(PAINT_CREAM),
                         ui_string(ui, STR_ARCHERY_METRES), (double)rules->round.distance);
        }
        show_spacer(ui, layout->under_inset);
    }
}
