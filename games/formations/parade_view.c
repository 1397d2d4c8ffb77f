// The parade in three dimensions: the companies, their slots, and the orders being given.
#include "art/course.h"
#include "art/palette.h"
#include "art/scenery.h"
#include "art/soldier.h"
#include "engine/render/effects.h"
#include "games/formations/parade_stage.h"

#include <math.h>

enum {
    MOST_MARKS = 1500, ///< Of slots or lines. A larger company shows an even sample.
    ORDER_RIPPLE_TICKS = 40,
    CHEER_TICKS = 90,
    LAYOUT_TICKS = 3 ///< By when the panel's size is known.
};

static const float least_tour_radius = 7;
static const float hairline = 0.003f; ///< Of the camera's distance.

/// The renderer gives each place in the list its own stature and step, so a soldier's place follows
/// his handle, and the places of others are hidden.
static void draw_company(parade_stage_t *stage, const parade_t *rules, int company, float blend,
                         scene_t *world) {
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    army_soldier_t *list = stage->soldiers + company * rules->capacity;
    uint32_t first = company ? UINT32_MAX : 0;
    uint32_t end = 0;
    for (int i = 0; i < units.count; i++) {
        uint32_t id = units.ids[i];
        if (rules->soldiers[id].company == company) {
            first = id < first ? id : first;
            end = id >= end ? id + 1 : end;
        }
    }
    for (uint32_t id = first; id < end; id++) {
        list[id].hidden = 1;
    }
    for (int i = 0; first < end && i < units.count; i++) {
        const soldier_t *record = &rules->soldiers[units.ids[i]];
        if (record->company == company) {
            army_soldier_t body =
                troops_soldier(stage->gaits, &units, i, rules->steps == 1 ? blend : 1);
            float done = ((float)(rules->tick - record->cue) + blend - 1) / APPEAR_TICKS;
            done = done < 0 ? 0 : done > 1 ? 1 : done;
            body.hidden = record->leaving ? done : 1 - done;
            list[units.ids[i]] = body;
        }
    }
    if (first < end) {
        scene_add_army(world, (army_t){.type = &soldier_type,
                                       .soldiers = list + first,
                                       .count = (int)(end - first),
                                       .tint = company ? HEX(PAINT_CRIMSON) : HEX(PAINT_BLUE)});
    }
}

/// Picks at most about MOST_MARKS of `count`, in no pattern that could line up with the ranks.
static bool is_sampled(uint32_t index, int count) {
    return count <= MOST_MARKS || index * 2654435769u < UINT32_MAX / (uint32_t)count * MOST_MARKS;
}

/// A dot on each slot that is still empty, and a line to it if they are asked for.
static void draw_ways(const parade_stage_t *stage, const parade_t *rules, float thin,
                      scene_t *world) {
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    bool dots = units.count <= MOST_MARKS;
    for (int i = 0; (dots || stage->show_lines) && i < units.count; i++) {
        if (!is_sampled(units.ids[i], units.count) || rules->soldiers[units.ids[i]].leaving) {
            continue;
        }
        ty_vec3 from = {units.x[i], 0.05f, units.z[i]};
        ty_vec3 to = {units.slot_x[i], 0, units.slot_z[i]};
        float strength = fminf(ty_vec3_distance(from, to) - 0.2f, 1);
        if (strength > 0) {
            effect_disc(world, to, fmaxf(0.16f, thin), 0.2f,
                        color_fade(HEX(PAINT_CREAM), 0.6f * strength));
        }
        if (strength > 0 && stage->show_lines) {
            to.y = from.y;
            effect_line(world, from, to, fmaxf(0.05f, thin / 2), HEX(PAINT_GOLD_LIGHT));
        }
    }
}

/// The slots of a company that stood at `frame`, with a chevron ahead of them.
static void draw_footprint(const parade_company_t *company, ty_frame frame, const ty_vec2 *slots,
                           int count, extent_t area, float thin, color_t tint, scene_t *world) {
    for (int i = 0; i < count; i++) {
        if (is_sampled((uint32_t)i, count)) {
            ty_vec2 place = ty_company_to_ground(company->ranks, frame, slots[i]);
            effect_disc(world, above_ground(place, 0), fmaxf(0.22f, thin), 0.15f, tint);
        }
    }
    float size = fmaxf(0.7f, 10 * thin);
    ty_vec2 tip = {extent_middle(area).x, area.max.y + 2.2f * size};
    for (int side = -1; side <= 1; side += 2) {
        ty_vec2 wing = {tip.x + (float)side * size, tip.y - size};
        effect_line(world, above_ground(ty_company_to_ground(company->ranks, frame, tip), size / 6),
                    above_ground(ty_company_to_ground(company->ranks, frame, wing), size / 6),
                    size / 4, tint);
    }
}

static void draw_orders(const parade_stage_t *stage, const parade_t *rules, float thin,
                        scene_t *world) {
    for (int i = 0; i < parade_company_count(rules); i++) {
        const parade_company_t *company = &rules->companies[i];
        if (company->report.marching) {
            draw_footprint(company, company->report.order, company->slots, company->slot_count,
                           company->area, thin, color_fade(HEX(PAINT_GOLD_LIGHT), 0.7f), world);
        }
    }
    const parade_company_t *company = &rules->companies[rules->selected];
    float age = (float)(stage->ticks - stage->ordered_at) / ORDER_RIPPLE_TICKS;
    if (age < 1) {
        ty_vec2 middle = ty_company_to_ground(company->ranks, company->report.order,
                                              extent_middle(company->area));
        effect_ring(world, (ring_mark_t){.centre = above_ground(middle, 0),
                                         .radius = 40 * thin * sqrtf(age),
                                         .width = 2 * thin,
                                         .tint = color_fade(HEX(PAINT_GOLD), 1 - age)});
    }
}

static void draw_stroke(const parade_stage_t *stage, const parade_t *rules, orbit_t view,
                        scene_t *world) {
    float thin = hairline * view.distance;
    const stroke_t *line = &stage->stroke;
    const order_plan_t *plan = &stage->plan;
    if (line->kind == STROKE_ORDER) {
        draw_footprint(&rules->companies[rules->selected], plan->frame, plan->slots, plan->count,
                       plan->area, thin, HEX(PAINT_WHITE), world);
    }
    for (int i = 0; line->kind == STROKE_PATH && i < line->path.count; i++) {
        ty_vec2 next = i + 1 < line->path.count ? line->path.points[i + 1] : line->to;
        effect_line(world, above_ground(line->path.points[i], 2 * thin),
                    above_ground(next, 2 * thin), 2 * thin, HEX(PAINT_GOLD_LIGHT));
    }
    if (stage->ring_shown && !stage->panel_has_keys && !stage->view.following) {
        effect_ring(world, (ring_mark_t){.centre = above_ground(view.target, 0),
                                         .radius = 9 * thin,
                                         .width = 1.5f * thin,
                                         .dashes = 4,
                                         .tint = HEX(PAINT_WHITE)});
    }
}

void parade_draw(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                 scene_t *world) {
    if (stage->ticks - stage->mustered_at <= LAYOUT_TICKS) {
        parade_follow(stage, rules, context, 1);
        stage->previous_view = stage->view;
    }
    orbit_t view = orbit_between(stage->previous_view, stage->view, context->blend);
    world->camera = orbit_camera(view, parade_framing(context));
    float seconds =
        context->reduced_motion ? 0 : ((float)stage->ticks + context->blend) * TICK_SECONDS;
    if (context->backdrop) {
        float radius = ty_vec2_length(extent_size(stage->subject.square)) / 2;
        stage->tour_radius = ty_lerp(fmaxf(stage->tour_radius, least_tour_radius), radius, 0.01f);
        world->camera =
            scenery_tour(V3(0, 0, 0), stage->tour_radius, seconds, scene_viewport(world));
    }
    float cheer = 1 - (float)(stage->ticks - stage->rested_at) / CHEER_TICKS;
    bounds_t clear = {above_ground(stage->ground.min, 0), above_ground(stage->ground.max, 2)};
    scenery_parade(world, clear, seconds, fmaxf(cheer, 0));
    for (int i = 0; i < rules->walls.count; i++) {
        const ty_obstacle *wall = &rules->walls.items[i];
        course_stakes(world, wall->from, wall->to, rules->walls.scale);
    }
    // The second company may be gone but for its leavers.
    for (int i = 0; i < (rules->leaver_count ? PARADE_COMPANIES : parade_company_count(rules));
         i++) {
        draw_company(stage, rules, i, context->blend, world);
    }
    if (context->backdrop) {
        return;
    }
    if (rules->census.arrived < rules->census.units) {
        draw_ways(stage, rules, hairline * view.distance, world);
    }
    draw_orders(stage, rules, hairline * view.distance, world);
    draw_stroke(stage, rules, view, world);
}
