// Which regiments are selected, and what lies under a pointer or inside a box.
#include "games/battle/view.h"

#include <math.h>

/// In points: how far from a banner a press still takes it.
static const float mouse_reach = 4, finger_reach = 12;
static const float body_margin = 0.015f; ///< Round a regiment, as a share of the camera's distance.

int battle_steady_regiments(const battle_t *battle) {
    int steady = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        steady |= (regiment_of(battle, SIDE_PLAYER, i)->state == REGIMENT_STEADY) << i;
    }
    return steady;
}

void battle_select(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                   int regiments, bool toggles) {
    int steady = regiments & battle_steady_regiments(battle);
    if (regiments && !steady) {
        sound_play(context->sounds, &SOUND_REFUSE, 1, 0, 1);
        return;
    }
    view->selected = toggles ? view->selected ^ steady : steady;
    view->selected_at = view->ticks;
    view->hurrying = false;
    sound_play(context->sounds, view->selected & steady ? &SOUND_DRUM : &SOUND_BACK, 0.6f, 0, 1.2f);
    lesson_done_if(context, LESSON_SELECT, view->selected != 0);
    lesson_done_if(context, LESSON_GROUP, (view->selected & (view->selected - 1)) != 0);
}

/// How far a point is outside an area; or, inside it, less than zero by more the nearer its middle.
static float distance_outside(rect_t area, ty_vec2 point) {
    return rect_is_empty(area) ? INFINITY : gap_between(area, (rect_t){point.x, point.y, 0, 0});
}

static float reach_in_pixels(const game_context_t *context) {
    return ui_scale(context->ui) *
           (context->input->device == DEVICE_TOUCH ? finger_reach : mouse_reach);
}

/// Metres round a regiment, or an advised place, within which a press still takes it.
static float reach_on_ground(const battle_view_t *view) {
    return 0.5f + body_margin * view->orbit.distance;
}

/// As distance_outside, for a place and a rectangle on the ground.
static float metres_outside(ty_frame frame, ty_vec2 size, ty_vec2 place) {
    ty_vec2 local = frame_to_local(frame, place);
    return fmaxf(fabsf(local.x) - size.x / 2, fabsf(local.y) - size.y / 2);
}

static pick_t pick_banner(const battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, ty_vec2 pixel) {
    float least = reach_in_pixels(context);
    pick_t nearest = {.index = NOBODY};
    if (distance_outside(battle_gate_area(view, battle, context), pixel) < least) {
        return (pick_t){SIDE_ENEMY, TARGET_GATE, true};
    }
    EACH_REGIMENT(side, index) {
        pick_t pick = {side, index, true};
        float distance = distance_outside(battle_banner_area(view, battle, context, pick), pixel);
        if (distance < least) {
            least = distance;
            nearest = pick;
        }
    }
    return nearest;
}

static pick_t pick_body(const battle_t *battle, ty_vec2 place, float margin) {
    float least = margin;
    pick_t nearest = {.index = NOBODY};
    const landmark_t *gate = field_gate(&battle->field);
    if (gate && battle->fight.gate > 0 &&
        ty_vec2_distance(place, gate_middle(gate)) <
            margin + ty_vec2_distance(gate->shape.from, gate->shape.to) / 2) {
        nearest = (pick_t){SIDE_ENEMY, TARGET_GATE};
    }
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle, side, index);
        if (!is_seen(battle, side, index) || regiment->state != REGIMENT_STEADY) {
            continue;
        }
        float distance =
            metres_outside((ty_frame){regiment->centre, regiment->facing}, regiment->size, place);
        if (distance < least) {
            least = distance;
            nearest = (pick_t){side, index};
        }
    }
    return nearest;
}

pick_t battle_pick(const battle_view_t *view, const battle_t *battle, const game_context_t *context,
                   ty_vec2 pixel) {
    pick_t banner = pick_banner(view, battle, context, pixel);
    ty_vec2 place = orbit_ground(view->orbit, battle_framing(view, battle, context), pixel);
    return banner.index != NOBODY ? banner : pick_body(battle, place, reach_on_ground(view));
}

/// A pin lies over everything. The rest of its box gives way to the enemy, and to the banners of
/// regiments that are not selected.
bool battle_picks_advice(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context, ty_vec2 pixel) {
    pick_t pick = battle_pick(view, battle, context, pixel);
    bool is_covered =
        pick.index != NOBODY &&
        (pick.side == SIDE_ENEMY || (pick.by_banner && !is_selected(view, pick.side, pick.index)));
    ty_vec2 place = orbit_ground(view->orbit, battle_framing(view, battle, context), pixel);
    bool picks = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const post_t *advice = battle_advice(view, battle, context, i);
        if (advice && is_selected(view, SIDE_PLAYER, i)) {
            ty_vec2 size = battle_advised_size(advice, regiment_of(battle, SIDE_PLAYER, i));
            picks |=
                distance_outside(battle_pin_area(view, battle, context, i), pixel) <
                    (is_covered ? 0 : reach_in_pixels(context)) ||
                (!is_covered && metres_outside(advice->goal, size, place) < reach_on_ground(view));
        }
    }
    return picks;
}

rect_t battle_box(const battle_view_t *view) {
    ty_vec2 from = view->box_from, to = view->box_to;
    return (rect_t){fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x) + 1,
                    fabsf(to.y - from.y) + 1};
}

int battle_regiments_in_box(const battle_view_t *view, const battle_t *battle,
                            const game_context_t *context) {
    camera_t camera = battle_camera(view, battle, context);
    rect_t box = battle_box(view);
    int inside = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        ty_vec3 centre = over_field(battle, regiment_of(battle, SIDE_PLAYER, i)->centre, 0);
        rect_t area =
            rect_union(window_bounds(&camera, &centre, 1),
                       battle_banner_area(view, battle, context, (pick_t){SIDE_PLAYER, i}));
        inside |= !rect_is_empty(rect_intersection(box, area)) << i;
    }
    return inside & battle_steady_regiments(battle);
}
