// Presses on the field: a click marches, a drag sets facing and width, and a stroke draws a path.
//
// The mouse, a finger, and the ring in the middle of the view that keys and gamepads aim with all
// make the same strokes.
#include "games/common/actions.h"
#include "games/formations/parade_stage.h"

#include <math.h>

enum {
    RING_POINTER = -1,
    HOLD_TICKS = 24 ///< A finger that is still for this long starts an order, and does not pan.
};

static const float least_drag = 0.5f;    ///< Metres.
static const float path_spacing = 0.02f; ///< Of the camera's distance.
static const float closing_spacings = 3; ///< A path that ends this near its start is a loop.

static ty_vec2 ground_at(const parade_stage_t *stage, const game_context_t *context,
                         ty_vec2 pixel) {
    return orbit_ground(stage->view, parade_framing(context), pixel);
}

static void begin_stroke(parade_stage_t *stage, const game_context_t *context, stroke_kind_t kind,
                         int by) {
    ty_vec2 from = by == RING_POINTER
                       ? stage->view.target
                       : ground_at(stage, context, context->input->pointers[by].start);
    stage->stroke = (stroke_t){.kind = kind,
                               .pointer = by,
                               .from = from,
                               .to = from,
                               .path = {.count = 1, .points = {from}},
                               .spacing = path_spacing * stage->view.distance};
    stage->plan.count = 0;
    stage->ring_shown = by == RING_POINTER;
}

static int fingers_touching(const input_t *in, int *last) {
    int count = 0;
    for (int i = MOUSE_POINTER + 1; i < MAX_POINTERS; i++) {
        if (in->pointers[i].held || in->pointers[i].released) {
            count++;
            *last = i;
        }
    }
    return count;
}

static void begin_by_finger(parade_stage_t *stage, const game_context_t *context) {
    int finger = 0;
    int touching = fingers_touching(context->input, &finger);
    const pointer_t *tip = &context->input->pointers[finger];
    bool panning = tip->reach > DRAG_POINTS * ui_scale(context->ui) && !stage->ready_to_draw;
    if (touching == 0) {
        stage->finger_ticks = 0;
    } else if (touching > 1 || panning || stage->finger_ticks < 0) {
        stage->finger_ticks = -1;
    } else if (stage->ready_to_draw) {
        begin_stroke(stage, context, STROKE_PATH, finger);
    } else if (tip->released || ++stage->finger_ticks > HOLD_TICKS) {
        begin_stroke(stage, context, STROKE_ORDER, finger);
    }
}

static void look_for_stroke(parade_stage_t *stage, const game_context_t *context) {
    const input_t *in = context->input;
    const pointer_t *mouse = &in->pointers[MOUSE_POINTER];
    stroke_kind_t kind = stage->ready_to_draw ? STROKE_PATH : STROKE_ORDER;
    if (input_pressed(in, &ACTION_ORDER)) {
        begin_stroke(stage, context, kind, mouse->pressed ? MOUSE_POINTER : RING_POINTER);
    } else if (stage->ready_to_draw && in->buttons[BUTTON_MOUSE_LEFT].pressed) {
        begin_stroke(stage, context, STROKE_PATH, MOUSE_POINTER);
    } else {
        begin_by_finger(stage, context);
    }
}

/// A path that fills up drops every second point, and goes on at twice the spacing.
static void extend_path(stroke_t *line) {
    ty_path *path = &line->path;
    if (ty_vec2_distance(path->points[path->count - 1], line->to) < line->spacing) {
        return;
    }
    if (path->count == TY_PATH_LIMIT - 1) {
        path->count = (path->count + 1) / 2;
        for (int i = 0; i < path->count; i++) {
            path->points[i] = path->points[2 * i];
        }
        line->spacing *= 2;
    }
    path->points[path->count++] = line->to;
}

/// Moves the stroke's end. Returns false once it has been let go.
static bool track_stroke(parade_stage_t *stage, const game_context_t *context) {
    stroke_t *line = &stage->stroke;
    bool held = input_held(context->input, &ACTION_ORDER);
    bool moved = true;
    line->to = stage->view.target;
    if (line->pointer != RING_POINTER) {
        const pointer_t *tip = &context->input->pointers[line->pointer];
        held = tip->held;
        moved = tip->reach > DRAG_POINTS * ui_scale(context->ui);
        line->to = ground_at(stage, context, held ? tip->at : tip->end);
    }
    line->dragged = moved && ty_vec2_distance(line->from, line->to) > least_drag;
    extend_path(line);
    return held;
}

/// A drag marks the company's width. Made from left to right, it faces them away from the camera.
static void plan_order(parade_stage_t *stage, const parade_t *rules) {
    const parade_company_t *company = &rules->companies[rules->selected];
    const stroke_t *line = &stage->stroke;
    order_plan_t *plan = &stage->plan;
    ty_formation next = stage->wanted;
    ty_vec2 center = line->from;
    ty_vec2 middle =
        ty_company_to_ground(company->ranks, company->report.frame, extent_middle(company->area));
    ty_vec2 way = ty_vec2_sub(center, middle);
    if (line->dragged) {
        ty_vec2 along = ty_vec2_sub(line->to, line->from);
        center = ty_vec2_lerp(line->from, line->to, 0.5f);
        way = (ty_vec2){along.y, -along.x};
        set_frontage(&next, extent_size(company->area).x, ty_vec2_length(along), stage->head_count,
                     company->capacity);
    }
    int count = 0;
    if (parade_refusal(company, &next, &count)) {
        next = stage->wanted;
        parade_refusal(company, &next, &count);
    }
    if (plan->count == 0 || !same_formation(&next, &plan->formation)) {
        plan->formation = next;
        plan->count = count;
        parade_lay_slots(&next, count, plan->slots);
        plan->area = extent_of(plan->slots, count);
    }
    bool turns = ty_vec2_length(way) > least_drag;
    plan->frame =
        (ty_frame){.facing = turns ? ty_vec2_normalize(way) : company->report.frame.facing};
    ty_vec2 offset = ty_company_to_ground(company->ranks, plan->frame, extent_middle(plan->area));
    plan->frame.position = within_world(ty_vec2_sub(center, offset));
}

/// Each inner point moves toward its neighbours, which takes the tremble out of a hand's line.
static void smooth_path(ty_path *path) {
    ty_vec2 before = path->points[0];
    for (int i = 1; i + 1 < path->count; i++) {
        ty_vec2 point = path->points[i];
        path->points[i] =
            ty_vec2_lerp(point, ty_vec2_lerp(before, path->points[i + 1], 0.5f), 0.5f);
        before = point;
    }
}

static void finish_path(parade_stage_t *stage, const parade_t *rules,
                        const game_context_t *context) {
    ty_path path = stage->stroke.path;
    if (path.count < 2) {
        return;
    }
    float gap = ty_vec2_distance(path.points[0], path.points[path.count - 1]);
    if (gap < closing_spacings * stage->stroke.spacing &&
        (float)path.count > 3 * closing_spacings) {
        path.points[path.count++] = path.points[0];
    }
    smooth_path(&path);
    ty_frame frame = rules->companies[rules->selected].report.order;
    for (int i = 0; i < path.count; i++) {
        path.points[i] = parade_to_frame(frame, path.points[i]);
    }
    ty_formation next = stage->wanted;
    follow_path(&next, &path, stage->head_count);
    stage->ready_to_draw = !parade_want(stage, rules, context, &next, false);
    parade_fit_sliders(stage);
}

bool parade_read_strokes(parade_stage_t *stage, const parade_t *rules,
                         const game_context_t *context, formations_intent_t *intent) {
    stroke_t *line = &stage->stroke;
    int finger = 0;
    if (context->input->cancelled || fingers_touching(context->input, &finger) > 1) {
        line->kind = STROKE_NONE;
    }
    if (line->kind == STROKE_NONE && !context->watching) {
        look_for_stroke(stage, context);
    }
    if (line->kind == STROKE_NONE) {
        return false;
    }
    bool held = track_stroke(stage, context);
    if (line->kind == STROKE_ORDER) {
        plan_order(stage, rules);
    }
    if (held) {
        return true;
    }
    if (line->kind == STROKE_PATH) {
        finish_path(stage, rules, context);
    } else {
        intent->march = true;
        intent->order = stage->plan.frame;
        if (!same_formation(&stage->plan.formation, &stage->wanted)) {
            parade_want(stage, rules, context, &stage->plan.formation, true);
            parade_fit_sliders(stage);
        }
    }
    line->kind = STROKE_NONE;
    return true;
}
