// Orders on the ground: who is selected, where each regiment is bound, how far bows carry, and
// what the stroke in hand would do.
#include "art/palette.h"
#include "games/battle/view.h"
#include "games/common/marks.h"

#include <math.h>

enum {
    RANGE_PIECES = 96
};

static const float outline_margin = 0.8f; ///< Metres.
static const float route_radius = 1;      ///< Of the body whose route stands for a regiment's.

static void mark_outline(marker_t marker, ty_frame frame, ty_vec2 size) {
    ty_vec2 half = {size.x / 2 + outline_margin, size.y / 2 + outline_margin};
    extent_t area = {ty_vec2_scale(half, -1), half};
    for (int i = 0; i < 4; i++) {
        mark_line(marker, frame_to_ground(frame, extent_corner(area, i)),
                  frame_to_ground(frame, extent_corner(area, (i + 1) % 4)));
    }
    float chevron = 4 * marker.width;
    mark_chevron(
        marker,
        (ty_frame){frame_to_ground(frame, (ty_vec2){0, half.y + 1.5f * chevron}), frame.facing},
        chevron);
}

static void mark_regiment(marker_t marker, const battle_view_t *view, const battle_t *battle,
                          pick_t pick) {
    const regiment_t *regiment = regiment_of(battle, pick.side, pick.index);
    mark_outline(marker, (ty_frame){view->standards[pick.side][pick.index].place, regiment->facing},
                 regiment->size);
}

/// Round walls and water where there is a way, and otherwise straight.
static void mark_way(marker_t marker, const battle_t *battle, ty_vec2 from, ty_vec2 to) {
    ty_route route;
    if (ty_map_route(battle->field.map, from, to, route_radius, &route).error) {
        mark_line(marker, from, to);
    } else {
        mark_route(marker, (ty_point_span){route.points, route.count});
    }
}

/// An arrow from `from` to what is attacked. Returns that place, or `from` if it is out of sight.
static ty_vec2 mark_attack(marker_t marker, const battle_view_t *view, const battle_t *battle,
                           ty_vec2 from, int target) {
    const landmark_t *gate = field_gate(&battle->field);
    if (target == TARGET_GATE ? !gate : !is_seen(battle, SIDE_ENEMY, target)) {
        return from;
    }
    ty_vec2 to =
        target == TARGET_GATE ? gate_middle(gate) : view->standards[SIDE_ENEMY][target].place;
    ty_vec2 way = direction_or(ty_vec2_sub(to, from), (ty_vec2){0, -1});
    ty_vec2 tip = ty_vec2_lerp(from, to, 0.85f);
    marker.width *= 1.5f;
    marker.tint = color_fade(HEX(PAINT_BLUE), (float)marker.tint.a / 255);
    mark_line(marker, from, tip);
    mark_chevron(marker, (ty_frame){tip, way}, 4 * marker.width);
    return to;
}

static void mark_tasks(marker_t marker, const battle_view_t *view, const battle_t *battle,
                       int index) {
    const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, index);
    ty_vec2 from = view->standards[SIDE_PLAYER][index].place;
    for (int i = 0; i < regiment->task_count; i++) {
        const task_t *task = &regiment->tasks[i];
        if (task->kind == ORDER_ATTACK) {
            bool has_arrived = i == 0 && (regiment->fighting > 0 || regiment->shoots_at >= 0);
            bool is_sequel = i > 0 && task[-1].kind == ORDER_ATTACK;
            from = (has_arrived || is_sequel) && !is_selected(view, SIDE_PLAYER, index)
                       ? from
                       : mark_attack(marker, view, battle, from, task->target);
            continue;
        }
        mark_way(marker, battle, from, task->goal.position);
        from = task->goal.position;
        layout_t layout = regiment->layout;
        layout.files = task->files;
        if (i + 1 < regiment->task_count) {
            mark_waypoint(marker, from);
        } else {
            mark_outline(marker,
                         (ty_frame){from, direction_or(task->goal.facing, regiment->facing)},
                         layout_size(&layout));
        }
    }
}

/// A dashed line, which the wind pushes out of round.
static void mark_bow_range(marker_t marker, const battle_t *battle, ty_vec2 centre) {
    for (int i = 0; i < RANGE_PIECES; i += 2) {
        ty_vec2 ends[2];
        for (int end = 0; end < 2; end++) {
            float angle = 2 * TY_PI * (float)(i + end) / RANGE_PIECES;
            ty_vec2 way = {cosf(angle), sinf(angle)};
            ends[end] = ty_vec2_add(centre, ty_vec2_scale(way, battle_bow_range(battle, way)));
        }
        mark_line(marker, ends[0], ends[1]);
    }
}

static void mark_advice(marker_t marker, const battle_view_t *view, const battle_t *battle,
                        int index, const post_t *post) {
    const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, index);
    ty_vec2 from = view->standards[SIDE_PLAYER][index].place, to = post->goal.position;
    float length = ty_vec2_distance(from, to), dash = fmaxf(6 * marker.width, 1);
    for (int i = 1; (float)(i + 1) * dash < length; i += 2) {
        mark_line(marker, ty_vec2_lerp(to, from, (float)i * dash / length),
                  ty_vec2_lerp(to, from, (float)(i + 1) * dash / length));
    }
    mark_outline(marker, post->goal, battle_advised_size(post, regiment));
}

/// Where a regiment will be when it takes up an order.
static ty_vec2 start_of(const battle_view_t *view, const battle_t *battle, int index, bool queued) {
    const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, index);
    ty_vec2 place = view->standards[SIDE_PLAYER][index].place;
    for (int i = 0; queued && i < regiment->task_count; i++) {
        place = regiment->tasks[i].kind == ORDER_MARCH ? regiment->tasks[i].goal.position : place;
    }
    return place;
}

static void mark_placement(marker_t marker, ty_vec2 *slots, const deployment_t *placement) {
    int count = placement->layout.count;
    placement_slots(placement, slots);
    for (int i = 0; i < count; i++) {
        slots[i] = frame_to_local(placement->frame, slots[i]);
    }
    mark_footprint(marker, (footprint_t){placement->frame, slots, count, extent_of(slots, count)});
}

static void mark_plan(marker_t marker, battle_view_t *view, const battle_t *battle) {
    const battle_order_t *plan = &view->plan;
    deployment_t placements[MAX_REGIMENTS];
    int marching = plan->kind == ORDER_MARCH && !view->plan_is_advised
                       ? order_placements(battle, SIDE_PLAYER, plan, placements)
                       : 0;
    int targets[MAX_REGIMENTS] = {0};
    if (plan->kind == ORDER_ATTACK) {
        battle_share_targets(battle, plan, targets);
    }
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        ty_vec2 from = start_of(view, battle, i, plan->queue);
        if (marching >> i & 1) {
            mark_way(marker, battle, from, placements[i].frame.position);
            mark_placement(marker, view->slots, &placements[i]);
        } else if (plan->kind == ORDER_ATTACK && plan->regiments >> i & 1) {
            mark_attack(marker, view, battle, from, targets[i]);
        }
    }
}

void battle_draw_orders(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                        scene_t *scene) {
    orbit_t orbit = battle_orbit(view, context);
    marker_t white = {scene, mark_width(orbit) * (1 + orbit.wide), HEX(PAINT_WHITE)};
    marker_t gold = {scene, white.width, HEX(PAINT_GOLD_LIGHT)};
    marker_t faint = {scene, white.width, color_fade(gold.tint, 0.6f)};
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, i);
        bool selected = is_selected(view, SIDE_PLAYER, i);
        const post_t *advice = battle_advice(view, battle, context, i);
        // Advised places can lie close together, so a selection shows only its own.
        if (advice && selected) {
            color_t tint = view->plan_is_advised ? white.tint : HEX(PAINT_PLAN);
            mark_advice((marker_t){scene, 1.5f * white.width, tint}, view, battle, i, advice);
        } else if (advice && !view->selected) {
            mark_advice((marker_t){scene, 0.8f * white.width, HEX(PAINT_PLAN)}, view, battle, i,
                        advice);
        }
        if (regiment->state == REGIMENT_STEADY) {
            mark_tasks(selected ? gold : faint, view, battle, i);
        }
        if (selected) {
            mark_regiment(gold, view, battle, (pick_t){SIDE_PLAYER, i});
        }
        if (selected && regiment->layout.kind == TROOP_ARCHERS) {
            mark_bow_range(gold, battle, view->standards[SIDE_PLAYER][i].place);
        }
    }
    pick_t hovered = view->hovered;
    if (hovered.index != NOBODY && hovered.index != TARGET_GATE &&
        !is_selected(view, hovered.side, hovered.index)) {
        marker_t marker = {scene, white.width,
                           hovered.side == SIDE_ENEMY ? HEX(PAINT_BEHIND) : white.tint};
        mark_regiment(marker, view, battle, hovered);
        if (regiment_of(battle, hovered.side, hovered.index)->layout.kind == TROOP_ARCHERS) {
            mark_bow_range(marker, battle, view->standards[hovered.side][hovered.index].place);
        }
    }
    mark_plan(white, view, battle);
    mark_ripple(gold, view->ordered_place, (float)(view->ticks - view->ordered_at));
    if (view->stroke.ring_shown && !view->panel_has_keys && view->companion == NOBODY) {
        mark_aim(white, orbit.target);
    }
}
