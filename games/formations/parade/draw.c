// The parade in three dimensions: the companies, their slots, and the orders being given.
#include "art/palette.h"
#include "art/scenery.h"
#include "engine/render/effects.h"
#include "games/formations/parade/view.h"

#include <math.h>

enum {
    LAYOUT_TICKS = 3 ///< By when the panel's size is known.
};

static const float min_tour_radius = 7;

/// The renderer gives each place in the list its own stature and step, so a soldier's place follows
/// his handle, and the places of others are hidden.
static void draw_company(parade_view_t *view, const parade_t *rules, int company, float blend,
                         scene_t *scene) {
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    uint32_t first = company ? UINT32_MAX : 0;
    uint32_t end = 0;
    for (int i = 0; i < units.count; i++) {
        uint32_t id = units.ids[i];
        if (rules->soldiers[id].company == company) {
            first = id < first ? id : first;
            end = id >= end ? id + 1 : end;
        }
    }
    if (first >= end) {
        return;
    }
    int count = (int)(end - first);
    view->soldiers[company].count = 0;
    army_soldier_t *list = ARRAY_EXTEND(&view->soldiers[company], count);
    for (int i = 0; i < count; i++) {
        list[i].hidden = 1;
    }
    for (int i = 0; i < units.count; i++) {
        const soldier_t *record = &rules->soldiers[units.ids[i]];
        if (record->company == company) {
            army_soldier_t body =
                troops_soldier(view->gaits, &units, i, rules->steps == 1 ? blend : 1);
            float done = ((float)(rules->tick - record->start_tick) + blend - 1) / APPEAR_TICKS;
            done = done < 0 ? 0 : done > 1 ? 1 : done;
            body.hidden = record->leaving ? done : 1 - done;
            list[units.ids[i] - first] = body;
        }
    }
    troops_draw(list, count, HEX(company ? PAINT_CRIMSON : PAINT_BLUE), scene);
}

/// A dot on each slot that is still empty, and a line to it if they are asked for.
static void draw_ways(const parade_view_t *view, const parade_t *rules, float line_width,
                      scene_t *scene) {
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    bool dots = units.count <= MAX_MARKS;
    for (int i = 0; (dots || view->show_lines) && i < units.count; i++) {
        if (!is_sampled(units.ids[i], units.count) || rules->soldiers[units.ids[i]].leaving) {
            continue;
        }
        ty_vec3 from = {units.x[i], MARK_HEIGHT, units.z[i]};
        ty_vec3 to = {units.slot_x[i], MARK_HEIGHT, units.slot_z[i]};
        float strength = fminf(ty_vec3_distance(from, to) - 0.2f, 1);
        if (strength > 0) {
            effect_disc(scene, to, fmaxf(0.16f, line_width), 0.2f,
                        color_fade(HEX(PAINT_CREAM), 0.6f * strength));
        }
        if (strength > 0 && view->show_lines) {
            effect_line(scene, from, to, fmaxf(0.05f, line_width / 2), HEX(PAINT_GOLD_LIGHT));
        }
    }
}

static void draw_orders(const parade_view_t *view, const parade_t *rules, float line_width,
                        scene_t *scene) {
    marker_t gold = {scene, line_width, color_fade(HEX(PAINT_GOLD_LIGHT), 0.7f)};
    for (int i = 0; i < parade_company_count(rules); i++) {
        const parade_company_t *company = &rules->companies[i];
        ty_vec2 middle = extent_middle(company->area);
        mark_route(gold, ty_company_route(company->ranks));
        for (int order = 1; order < company->order_count; order++) {
            ty_vec2 from = frame_to_ground(company->orders[order - 1], middle);
            mark_waypoint(gold, from);
            mark_line(gold, from, frame_to_ground(company->orders[order], middle));
        }
        if (company->order_count > 0) {
            mark_footprint(gold, (footprint_t){parade_destination(company), company->slots,
                                               company->slot_count, company->area});
        }
    }
    const parade_company_t *company = &rules->companies[rules->selected];
    mark_ripple((marker_t){scene, line_width, HEX(PAINT_GOLD)},
                frame_to_ground(parade_destination(company), extent_middle(company->area)),
                (float)(view->ticks - view->ordered_at));
}

static void draw_stroke(const parade_view_t *view, orbit_t orbit, scene_t *scene) {
    float line_width = mark_width(orbit);
    marker_t white = {scene, line_width, HEX(PAINT_WHITE)};
    const stroke_t *stroke = &view->stroke;
    bool held = stroke->phase == STROKE_HELD;
    if (held && !stroke->draws) {
        mark_footprint(white, view->plan);
    }
    for (int i = 0;
         held && stroke->draws && view->editor.tool == TOOL_PATH && i < stroke->path.count; i++) {
        ty_vec2 next = i + 1 < stroke->path.count ? stroke->path.points[i + 1] : stroke->to;
        effect_line(scene, above_ground(stroke->path.points[i], 2 * line_width),
                    above_ground(next, 2 * line_width), 2 * line_width, HEX(PAINT_GOLD_LIGHT));
    }
    if (held && stroke->draws && view->editor.tool != TOOL_PATH) {
        bool paints = view->editor.tool == TOOL_PAINT;
        effect_ring(scene, (ring_mark_t){.centre = above_ground(stroke->to, MARK_HEIGHT),
                                         .radius = editor_brush_radius(&view->editor) *
                                                   (paints ? 2.0f : 1.0f),
                                         .width = line_width,
                                         .tint = HEX(paints ? PAINT_GOLD_LIGHT : PAINT_WHITE)});
    }
    if (view->stroke.ring_shown && !view->panel_has_keys && !view->orbit.following) {
        mark_aim(white, orbit.target);
    }
}

void parade_draw(void *view_state, const void *rules_state, const game_context_t *context,
                 scene_t *scene) {
    parade_view_t *view = view_state;
    const parade_t *rules = rules_state;
    if (view->ticks - view->began_at <= LAYOUT_TICKS) {
        parade_follow(view, rules, context, 1);
        view->previous_orbit = view->orbit;
    }
    orbit_t orbit = orbit_between(view->previous_orbit, view->orbit, context->blend);
    scene->camera = orbit_camera(orbit, parade_framing(context));
    float seconds =
        context->reduced_motion ? 0 : ((float)view->ticks + context->blend) * TICK_SECONDS;
    if (context->backdrop) {
        float radius = ty_vec2_length(extent_size(view->subject.square)) / 2;
        view->tour_radius = ty_lerp(fmaxf(view->tour_radius, min_tour_radius), radius, 0.01f);
        scene->camera =
            scenery_tour(V3(0, 0, 0), view->tour_radius, seconds, scene_viewport(scene));
    }
    bounds_t clear = {above_ground(view->ground.min, 0), above_ground(view->ground.max, 2)};
    float river_reach = 0;
    for (int i = 0; i < view->landmark_count; i++) {
        if (view->landmarks[i].kind == LANDMARK_WATER) {
            river_reach = fmaxf(river_reach, fabsf(view->landmarks[i].to.x));
        }
    }
    scenery_parade(scene, clear, river_reach, seconds, view->cheer);
    scene->environment.ground.wear = &view->wear;
    if (rules->field.plan.ground != GROUND_FIELD) {
        scene->environment.ground.mown = (rect_t){0};
    }
    landscape_draw(scene, view->landmarks, view->landmark_count);
    draw_company(view, rules, 0, context->blend, scene);
    if (rules->companies[1].units > 0 || rules->leaver_count > 0) {
        draw_company(view, rules, 1, context->blend, scene);
    }
    if (context->backdrop) {
        return;
    }
    if (rules->census.arrived < rules->census.units) {
        draw_ways(view, rules, mark_width(orbit), scene);
    }
    draw_orders(view, rules, mark_width(orbit), scene);
    draw_stroke(view, orbit, scene);
}
