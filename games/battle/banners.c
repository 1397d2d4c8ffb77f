// The regiments' banners. A banner's colour drains as soldiers fall, the bar across its top is
// morale, and a word above it says what is deciding the regiment's fight. Blue's comes to a point,
// and crimson's is a swallowtail.
#include "art/palette.h"
#include "games/battle/view.h"

#include <math.h>

// In points.
static const float banner_width = 28, small_banner_width = 22, pole_length = 10, banner_gap = 3;
static const float max_nudge = 24;   ///< From its pole's foot, so that it stays over its regiment.
static const float passing_lead = 4; ///< By which one pole passes another before their banners do.
static const float pin_radius = 11;
static const float banner_aspect = 1.55f; ///< Its height, in widths.

static const float pole_height = 2.6f; ///< Metres from the ground to the pole's foot.
static const float wavering_morale = 0.3f;
static const float telling_slope = 0.1f; ///< The least for which a regiment has a tag.
// Shares of the way, each tick.
static const float glide_share = 0.15f, spring_share = 0.05f, loss_share = 0.012f;

static const struct {
    color_t cloth, drained, dark;
} COLOURS[SIDE_COUNT] = {
    [SIDE_PLAYER] = {HEX_INIT(PAINT_BLUE), HEX_INIT(0x3A4260), HEX_INIT(PAINT_BLUE_DARK)},
    [SIDE_ENEMY] = {HEX_INIT(PAINT_CRIMSON), HEX_INIT(0x553A42), HEX_INIT(PAINT_CRIMSON_DARK)},
};

static float strength_of(const regiment_t *regiment) {
    return regiment->raised > 0 ? (float)regiment->soldiers / (float)regiment->raised : 0;
}

/// Routing an enemy lifts morale for a while. Shown, its fading would look like a new setback.
float battle_shown_morale(const regiment_t *regiment) {
    return ty_clamp(regiment->morale + fminf(regiment->shock, 0), 0, 1);
}

/// Whether low morale is a present danger, and not just the mark of earlier losses.
static bool is_pressed(const regiment_t *regiment) {
    return regiment->clashed_at != NEVER || regiment->under_fire;
}

/// The pixel at the foot of a banner's pole. False if there is no banner on show.
static bool pole_foot(const battle_view_t *view, const battle_t *battle,
                      const game_context_t *context, pick_t regiment, ty_vec2 *foot) {
    if (!is_seen(battle, regiment.side, regiment.index)) {
        return false;
    }
    const standard_t *standard = &view->standards[regiment.side][regiment.index];
    camera_t camera = battle_camera(view, battle, context);
    ty_vec2 place = ty_vec2_lerp(standard->previous_place, standard->place, context->blend);
    return camera_to_pixel(&camera, over_field(battle, place, pole_height), foot) &&
           rect_contains(whole_window(context), foot->x, foot->y);
}

rect_t battle_banner_area(const battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, pick_t regiment) {
    ty_vec2 foot;
    if (!pole_foot(view, battle, context, regiment, &foot)) {
        return (rect_t){0};
    }
    const ui_t *ui = context->ui;
    float scale = ui_scale(ui);
    float width = scale * (ui_is_narrow(ui) || ui_is_short(ui) ? small_banner_width : banner_width);
    float nudge = view->standards[regiment.side][regiment.index].nudge;
    return (rect_t){foot.x + nudge * scale - width / 2,
                    foot.y - pole_length * scale - banner_aspect * width, width,
                    banner_aspect * width};
}

rect_t battle_gate_area(const battle_view_t *view, const battle_t *battle,
                        const game_context_t *context) {
    const float width = 56, height = 30, above = 9; // Points, points and metres.
    const landmark_t *gate = field_gate(&battle->field);
    camera_t camera = battle_camera(view, battle, context);
    ty_vec2 at;
    if (!gate || battle->fight.gate <= 0 ||
        !camera_to_pixel(&camera, over_field(battle, gate_middle(gate), above), &at)) {
        return (rect_t){0};
    }
    float scale = ui_scale(context->ui);
    return (rect_t){at.x - width * scale / 2, at.y - height * scale, width * scale, height * scale};
}

rect_t battle_pin_area(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context, int index) {
    const post_t *advice = battle_advice(view, battle, context, index);
    camera_t camera = battle_camera(view, battle, context);
    ty_vec2 at;
    if (!advice || !is_selected(view, SIDE_PLAYER, index) ||
        !camera_to_pixel(&camera, over_field(battle, advice->goal.position, 0), &at)) {
        return (rect_t){0};
    }
    float radius = pin_radius * ui_scale(context->ui);
    return (rect_t){at.x - radius, at.y - radius, 2 * radius, 2 * radius};
}

/// Points by which a banner at `area` must move sideways to be clear of one at `other`. It goes to
/// the side that its pole is on. `nudged` is its nudge less the other's.
static float overlap_across(rect_t area, rect_t other, float nudged, bool goes_left, float scale) {
    if (rect_is_empty(area) || rect_is_empty(other) ||
        gap_between(area, other) >= banner_gap * scale) {
        return 0;
    }
    float apart = (area.x - other.x + (area.width - other.width) / 2) / scale;
    float lead = fabsf(apart - nudged) > passing_lead ? apart - nudged : apart;
    float room = (area.width + other.width) / 2 / scale + banner_gap;
    return ((lead == 0 ? goes_left : lead < 0) ? -room : room) - apart;
}

void battle_follow_banners(battle_view_t *view, const battle_t *battle,
                           const game_context_t *context) {
    bool cut = view->ticks == 0 || battle->events.jumped;
    rect_t areas[SIDE_COUNT * MAX_REGIMENTS];
    float nudges[SIDE_COUNT * MAX_REGIMENTS];
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        standard_t *standard = &view->standards[side][index];
        standard->previous_place = cut ? regiment->centre : standard->place;
        standard->place = ty_vec2_lerp(standard->previous_place, regiment->centre, glide_share);
        float share = cut ? 1 : battle->pace == BATTLE_PAUSED ? 0 : loss_share;
        standard->earlier_strength =
            ty_lerp(standard->earlier_strength, strength_of(regiment), share);
        standard->rallied_until = cut ? 0 : standard->rallied_until;
        standard->nudge *= 1 - spring_share;
        nudges[side * MAX_REGIMENTS + index] = standard->nudge;
        areas[side * MAX_REGIMENTS + index] =
            battle_banner_area(view, battle, context, (pick_t){side, index});
    }
    float scale = ui_scale(context->ui);
    rect_t gate = battle_gate_area(view, battle, context);
    for (int i = 0; i < SIDE_COUNT * MAX_REGIMENTS; i++) {
        float nudge = nudges[i] + overlap_across(areas[i], gate, nudges[i], true, scale) / 2;
        for (int j = 0; j < SIDE_COUNT * MAX_REGIMENTS; j++) {
            if (j != i) {
                nudge +=
                    overlap_across(areas[i], areas[j], nudges[i] - nudges[j], i < j, scale) / 4;
            }
        }
        view->standards[i / MAX_REGIMENTS][i % MAX_REGIMENTS].nudge =
            ty_clamp(nudge, -max_nudge, max_nudge);
    }
}

static void mark_cloth(ui_t *ui, int side, rect_t cloth, color_t tint) {
    float left = cloth.x, right = cloth.x + cloth.width, middle = (left + right) / 2;
    float hem = cloth.y + cloth.height - 0.5f, tip = hem + 0.36f * cloth.width;
    ui_mark_rect(ui, cloth, 0, 0, tint);
    if (side == SIDE_PLAYER) {
        ui_mark_triangle(ui, (ui_point_t){left, hem}, (ui_point_t){right, hem},
                         (ui_point_t){middle, tip}, tint);
    } else {
        ui_mark_triangle(ui, (ui_point_t){left, hem}, (ui_point_t){middle, hem},
                         (ui_point_t){left, tip}, tint);
        ui_mark_triangle(ui, (ui_point_t){right, hem}, (ui_point_t){middle, hem},
                         (ui_point_t){right, tip}, tint);
    }
}

static color_t morale_colour(const regiment_t *regiment) {
    float morale = battle_shown_morale(regiment);
    return HEX(morale > 2 * wavering_morale                        ? PAINT_AHEAD
               : morale > wavering_morale || !is_pressed(regiment) ? PAINT_GOLD
                                                                   : PAINT_DANGER);
}

void battle_mark_banner(ui_t *ui, const battle_view_t *view, const battle_t *battle, pick_t pick,
                        rect_t area) {
    const regiment_t *regiment = regiment_of(battle, pick.side, pick.index);
    bool steady = regiment->state == REGIMENT_STEADY;
    float edge = area.width / 16, bar = area.width / 4;
    rect_t border = {area.x, area.y + bar, area.width, area.height - bar - 0.36f * area.width};
    rect_t cloth = {border.x + edge, border.y, border.width - 2 * edge, border.height - edge / 2};
    color_t full = COLOURS[pick.side].cloth;
    mark_cloth(ui, pick.side, border, steady ? HEX(PAINT_CREAM) : full);
    mark_cloth(ui, pick.side, cloth, steady ? full : HEX(PAINT_WHITE));
    if (steady) {
        float lost = 1 - strength_of(regiment);
        float lost_earlier =
            fminf(1 - view->standards[pick.side][pick.index].earlier_strength, lost);
        ui_mark_rect(ui, (rect_t){cloth.x, cloth.y, cloth.width, cloth.height * lost}, 0, 0,
                     color_mix(full, HEX(PAINT_WHITE), 0.6f));
        ui_mark_rect(ui, (rect_t){cloth.x, cloth.y, cloth.width, cloth.height * lost_earlier}, 0, 0,
                     COLOURS[pick.side].drained);
    }
    float size = 0.76f * cloth.width;
    mark_icon(ui, ICON_SPEARS + (icon_t)regiment->layout.kind,
              (rect_t){cloth.x + (cloth.width - size) / 2, cloth.y + (cloth.height - size) / 2,
                       size, size},
              steady ? HEX(PAINT_WHITE) : full);
    rect_t crossbar = {area.x - edge, area.y, area.width + 2 * edge, bar};
    ui_mark_rect(ui, crossbar, edge, 0, HEX(PAINT_INK));
    if (steady) {
        float length = fmaxf(area.width * battle_shown_morale(regiment), edge);
        ui_mark_rect(ui, (rect_t){area.x, area.y + edge, length, bar - 2 * edge}, 0, 0,
                     morale_colour(regiment));
    }
}

static bool is_wading(const battle_t *battle, const regiment_t *regiment) {
    terrain_t terrain = field_terrain(&battle->field, regiment->centre);
    return terrain == TERRAIN_MARSH || terrain == TERRAIN_FORD;
}

/// What the ground does for a regiment, or null. A slope counts once it stands or fights there.
static string_t ground_tag(const battle_t *battle, const regiment_t *regiment) {
    const float ahead = 10; // Metres.
    ty_vec2 front = ty_vec2_add(regiment->centre, ty_vec2_scale(regiment->facing, ahead));
    float fall = (ty_map_height(battle->field.map, regiment->centre) -
                  ty_map_height(battle->field.map, front)) /
                 ahead;
    bool fights = regiment->clashed_at != NEVER;
    return is_wading(battle, regiment)                                     ? STR_TAG_WADING
           : regiment->hidden                                              ? STR_TAG_HIDDEN
           : fall > telling_slope && (fights || regiment->task_count == 0) ? STR_TAG_HIGH_GROUND
           : fall < -telling_slope && fights                               ? STR_TAG_UPHILL
                                                                           : NULL;
}

/// Null if there is nothing to say.
static string_t tag_of(const battle_view_t *view, const battle_t *battle, int side, int index) {
    const regiment_t *regiment = regiment_of(battle, side, index);
    bool is_low = battle_shown_morale(regiment) < wavering_morale;
    return regiment->state == REGIMENT_BROKEN                         ? STR_TAG_ROUTED
           : view->ticks < view->standards[side][index].rallied_until ? STR_TAG_RALLIED[side]
           : regiment->flanked                                        ? STR_TAG_FLANKED
           : is_low && is_pressed(regiment)                           ? STR_TAG_WAVERING
           : regiment->charging                                       ? STR_TAG_CHARGING
           : regiment->under_fire && !is_wading(battle, regiment)     ? STR_TAG_UNDER_FIRE
           : is_low                                                   ? STR_TAG_WORN
                    : ground_tag(battle, regiment);
}

static bool is_hovered(const battle_view_t *view, int side, int index) {
    return view->hovered.side == side && view->hovered.index == index;
}

static const char *const PANELS[] = {"balance", "time", "pause", "commands"};

/// The banners, the panels, the gate's plate and the tags that are on show.
typedef struct covers {
    rect_t items[2 * SIDE_COUNT * MAX_REGIMENTS + TY_COUNT_OF(PANELS) + 1];
    int count;
} covers_t;

/// A tag takes the first free line of two above its banner and one below, or else is left out.
static void show_tag(ui_t *ui, covers_t *covers, rect_t banner, color_t tint, const char *text) {
    float scale = ui_scale(ui);
    const float lines[] = {-14 * scale, -35 * scale, banner.height + 12 * scale};
    for (int line = 0; line < TY_COUNT_OF(lines); line++) {
        ui_point_t at = {banner.x + banner.width / 2, banner.y + lines[line]};
        rect_t words = ui_text_area(ui, at, UI_CAPTION, text);
        rect_t plate = {words.x - 6 * scale, at.y - 9.5f * scale, words.width + 12 * scale,
                        19 * scale};
        bool is_free = plate.y >= 0;
        for (int i = 0; i < covers->count; i++) {
            is_free &= gap_between(plate, covers->items[i]) >= 0;
        }
        if (is_free) {
            covers->items[covers->count++] = plate;
            ui_mark_rect(ui, plate, plate.height / 2, 0, tint);
            ui_mark_text(ui, at, UI_CAPTION, HEX(PAINT_WHITE), "%s", text);
            return;
        }
    }
}

/// The regiment that is pointed at, or selected alone, says what it is.
static void show_tags(const battle_view_t *view, const battle_t *battle,
                      const game_context_t *context) {
    covers_t covers = {0};
    EACH_REGIMENT(side, index) {
        covers.items[covers.count++] =
            battle_banner_area(view, battle, context, (pick_t){side, index});
    }
    for (int i = 0; i < TY_COUNT_OF(PANELS); i++) {
        covers.items[covers.count++] = ui_rect(context->ui, PANELS[i]);
    }
    covers.items[covers.count++] = battle_gate_area(view, battle, context);
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        string_t tag = tag_of(view, battle, side, index);
        if (is_hovered(view, side, index) ||
            (!tag && side == SIDE_PLAYER && view->selected == 1 << index)) {
            tag = STR_TROOPS[regiment->layout.kind];
        }
        rect_t area = covers.items[side * MAX_REGIMENTS + index];
        if (tag && !rect_is_empty(area)) {
            char text[64];
            snprintf(text, sizeof text, ui_string(context->ui, tag),
                     group_digits(regiment->soldiers).text);
            show_tag(context->ui, &covers, area, COLOURS[side].dark, text);
        }
    }
}

static void mark_halo(ui_t *ui, rect_t area, color_t tint) {
    float margin = 4 * ui_scale(ui);
    ui_mark_rect(ui,
                 (rect_t){area.x - margin, area.y - margin, area.width + 2 * margin,
                          area.height + 2 * margin},
                 1.5f * margin, 0, tint);
}

static void show_gate(const battle_view_t *view, const battle_t *battle,
                      const game_context_t *context) {
    ui_t *ui = context->ui;
    rect_t area = battle_gate_area(view, battle, context);
    if (rect_is_empty(area)) {
        return;
    }
    float edge = 4 * ui_scale(ui);
    if (is_hovered(view, SIDE_ENEMY, TARGET_GATE)) {
        mark_halo(ui, area, color_fade(HEX(PAINT_WHITE), 0.6f));
    }
    ui_mark_rect(ui, area, edge, 0, HEX(PAINT_CRIMSON_DARK));
    ui_mark_text(ui, (ui_point_t){area.x + area.width / 2, area.y + 2.8f * edge}, UI_CAPTION,
                 HEX(PAINT_WHITE), "%s", ui_string(ui, STR_BATTLE_GATE));
    ui_mark_rect(ui,
                 (rect_t){area.x + edge, area.y + area.height - 2 * edge,
                          (area.width - 2 * edge) * battle->fight.gate, edge},
                 0, 0, HEX(PAINT_GOLD));
    ui_name_area(ui, "gate", area);
}

static void show_banner(const battle_view_t *view, const battle_t *battle,
                        const game_context_t *context, pick_t pick) {
    ui_t *ui = context->ui;
    ty_vec2 foot;
    if (!pole_foot(view, battle, context, pick, &foot)) {
        return;
    }
    rect_t area = battle_banner_area(view, battle, context, pick);
    ui_mark_line(ui, (ui_point_t){foot.x, foot.y},
                 (ui_point_t){area.x + area.width / 2, area.y + 0.7f * area.height},
                 1.5f * ui_scale(ui), color_fade(HEX(PAINT_CREAM), 0.9f));
    if (is_selected(view, pick.side, pick.index)) {
        mark_halo(ui, area, HEX(PAINT_GOLD));
    } else if (is_hovered(view, pick.side, pick.index)) {
        mark_halo(ui, area, color_fade(HEX(PAINT_WHITE), 0.6f));
    }
    battle_mark_banner(ui, view, battle, pick, area);
    char id[24];
    snprintf(id, sizeof id, "%s.%d", pick.side == SIDE_PLAYER ? "blue" : "crimson", pick.index + 1);
    ui_name_area(ui, id, area);
}

/// A disc on a selected regiment's advised place, with an arrowhead for the way to face there.
static void show_pin(const battle_view_t *view, const battle_t *battle,
                     const game_context_t *context, int index) {
    rect_t area = battle_pin_area(view, battle, context, index);
    if (rect_is_empty(area)) {
        return;
    }
    ui_t *ui = context->ui;
    float radius = area.width / 2;
    ui_point_t at = {area.x + radius, area.y + radius};
    ty_vec2 facing = battle_advice(view, battle, context, index)->goal.facing;
    ty_vec2 way = ty_vec2_scale(ty_vec2_rotate(facing, view->orbit.yaw), 0.7f * radius);
    ty_vec2 back = {at.x - 0.6f * way.x, at.y - 0.6f * way.y};
    ui_mark_disc(ui, at, radius, HEX(view->plan_is_advised ? PAINT_WHITE : PAINT_PLAN));
    ui_mark_ring(ui, at, radius, radius / 6, HEX(PAINT_BLUE_DARK));
    ui_mark_triangle(ui, (ui_point_t){at.x + way.x, at.y + way.y},
                     (ui_point_t){back.x + way.y / 2, back.y - way.x / 2},
                     (ui_point_t){back.x - way.y / 2, back.y + way.x / 2}, HEX(PAINT_BLUE_DARK));
    char id[24];
    snprintf(id, sizeof id, "pin.%d", index + 1);
    ui_name_area(ui, id, area);
}

void battle_show_banners(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context) {
    EACH_REGIMENT(side, index) {
        show_banner(view, battle, context, (pick_t){SIDE_ENEMY - side, index});
    }
    show_gate(view, battle, context);
    show_tags(view, battle, context);
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        show_pin(view, battle, context, i);
    }
}
