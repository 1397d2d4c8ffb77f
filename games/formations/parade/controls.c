// The parade's controls: keys, strokes on the field, and what the panel asked for.
#include "games/formations/parade/view.h"

#include <math.h>

static const float wall_length = 5; ///< Of each piece that is painted, in its own radii.

static void read_keys(parade_view_t *view, const game_context_t *context) {
    const input_t *in = context->input;
    int step =
        input_pressed(in, &ACTION_NEXT_FORMATION) - input_pressed(in, &ACTION_PREVIOUS_FORMATION);
    if (step) {
        int from = view->editor.preset < 0 && step < 0 ? 1 : view->editor.preset;
        editor_pick_preset(&view->editor, (preset_t)((from + step + PRESET_COUNT) % PRESET_COUNT),
                           context);
        view->orbit.following = true;
    }
    if (input_pressed(in, &ACTION_PANEL)) {
        view->panel_has_keys = !view->panel_has_keys;
        view->folded &= !view->panel_has_keys;
    }
    view->orbit.following |= input_pressed(in, &ACTION_CONFIRM);
}

/// Works out where the stroke would put the company. A drag also sets its width.
static void plan_order(parade_view_t *view, bool queue) {
    const parade_company_t *company = view->editor.company;
    const stroke_t *stroke = &view->stroke;
    ty_formation next = view->editor.formation;
    if (stroke->dragged) {
        set_frontage(&next, extent_size(company->area).x,
                     ty_vec2_distance(stroke->from, stroke->to));
        next = parade_slot_count(company, &next) ? next : view->editor.formation;
    }
    footprint_t *plan = &view->plan;
    if (!same_formation(&next, &view->planned)) {
        view->planned = next;
        plan->count = parade_slot_count(company, &next);
        parade_lay_slots(&next, plan->count, plan->slots);
        plan->area = extent_of(plan->slots, plan->count);
    }
    ty_frame present = queue ? parade_destination(company) : company->report.frame;
    present.position = frame_to_ground(present, extent_middle(company->area));
    plan->frame = frame_centred_on(stroke_order(stroke, present), plan->area);
}

static void form_along(editor_t *editor, ty_path path, const game_context_t *context) {
    for (int i = 0; i < path.count; i++) {
        path.points[i] = frame_to_local(parade_destination(editor->company), path.points[i]);
    }
    ty_formation next = editor->formation;
    follow_path(&next, &path, editor->head_count);
    editor->tool = editor_reshape(editor, &next, context) ? TOOL_ORDER : TOOL_PATH;
}

/// Places are kept to decimetres, which keeps links short.
static ty_vec2 snapped(ty_vec2 place) {
    return (ty_vec2){roundf(place.x * 10) / 10, roundf(place.y * 10) / 10};
}

/// A wall goes up a length at a time behind the pointer, and the rubber works as it moves. A finger
/// that has only touched down may be the start of a pinch, so it does neither yet.
static void use_brush(parade_view_t *view, parade_intent_t *intent) {
    const stroke_t *stroke = &view->stroke;
    bool paints = view->editor.tool == TOOL_PAINT, ends = stroke->phase == STROKE_RELEASED;
    float radius = editor_brush_radius(&view->editor);
    float length = ty_vec2_distance(view->brush_at, stroke->to);
    if (paints ? (stroke->dragged || stroke->path.count > 2) &&
                     length >= radius * (ends ? 1 : wall_length)
               : stroke->dragged || ends) {
        intent->brush = paints ? BRUSH_PAINT : BRUSH_RUB;
        intent->dab = (ty_obstacle){snapped(view->brush_at), snapped(stroke->to), radius};
        view->brush_at = stroke->to;
    }
}

static void read_field(parade_view_t *view, const game_context_t *context,
                       parade_intent_t *intent) {
    editor_t *editor = &view->editor;
    stroke_t *stroke = &view->stroke;
    orbit_read_keys(&view->orbit, context->input);
    bool was_held = stroke->phase == STROKE_HELD;
    bool shift = context->input->buttons[BUTTON_SHIFT].held;
    stroke_read(stroke, editor->tool != TOOL_ORDER && !shift, view->orbit, parade_framing(context),
                context);
    if (stroke->phase == STROKE_NONE) {
        orbit_read_pointers(&view->orbit, parade_framing(context), context);
    } else if (!stroke->draws) {
        bool queue = view->queues || shift;
        plan_order(view, queue);
        intent->own.march = stroke->phase == STROKE_RELEASED;
        intent->own.queue = intent->own.march && queue;
        intent->own.order = intent->own.march ? view->plan.frame : intent->own.order;
        if (intent->own.march && !same_formation(&view->planned, &editor->formation)) {
            editor_reshape(editor, &view->planned, context);
        }
    } else if (editor->tool != TOOL_PATH) {
        view->brush_at = was_held ? view->brush_at : stroke->from;
        use_brush(view, intent);
    } else if (stroke->phase == STROKE_RELEASED && stroke->path.count > 1) {
        form_along(editor, stroke_path(stroke), context);
    }
}

void parade_control(void *view_state, const void *rules_state, const game_context_t *context,
                    void *out) {
    parade_view_t *view = view_state;
    const parade_t *rules = rules_state;
    parade_intent_t *intent = out;
    *intent = view->asked;
    view->asked = (parade_intent_t){0};
    view->previous_orbit = view->orbit;
    read_keys(view, context);
    read_field(view, context, intent);
    intent->retry =
        input_pressed(context->input, &ACTION_RETRY) || input_tapped(context->input, &ACTION_START);
    if (intent->retry || intent->company) {
        editor_stop_sweeps(&view->editor);
        view->editor.changed = false;
    }
    if (intent->retry) {
        *intent = intent_to_begin(&rules->initial);
    }
    if (rules->pace != PACE_PAUSED) {
        editor_step_sweeps(&view->editor, context);
    }
    if (view->editor.changed) {
        command_ask_formation(&intent->own, &view->editor.formation,
                              &view->editor.company->formation);
        if (view->editor.words_changed) {
            memcpy(intent->own.words, view->editor.words, sizeof intent->own.words);
        }
        view->editor.changed = view->editor.words_changed = false;
        view->has_edited = true;
    }
}
