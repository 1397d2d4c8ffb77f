// The parade's view: opening it, and following each tick with strides and sound.
#include "games/formations/parade/view.h"

#include "art/scenery.h"
#include "art/sounds.h"

enum {
    CHEER_TICKS = 90,
    SETTLE_TICKS = 40, ///< After the last step, by when every stride has eased to a stand.
    DRUM_TICKS = 9,    ///< The least time between beats while a slider moves.
    SIGHT_TICKS = 8,
    SIGHT_SAMPLE = 250, ///< Soldiers.
    LONG_AGO = -1000
};

static const float follow_share = 0.06f, scenery_share = 0.01f; ///< Of the way, each tick.
static const float yield_rate = 0.05f;                          ///< Each tick.

/// Takes in every soldier, his slot, and where his company is bound.
static void measure_subject(parade_view_t *view, const parade_t *rules,
                            const ty_crowd_view *units) {
    outline_t subject = NO_OUTLINE;
    for (int i = 0; i < units->count; i++) {
        outline_add(&subject, (ty_vec2){units->x[i], units->z[i]});
        outline_add(&subject, (ty_vec2){units->slot_x[i], units->slot_z[i]});
    }
    for (int i = 0; i < parade_company_count(rules); i++) {
        const parade_company_t *company = &rules->companies[i];
        for (int corner = 0; corner < 4 * company->order_count; corner++) {
            outline_add(&subject, frame_to_ground(company->orders[corner / 4],
                                                  extent_corner(company->area, corner % 4)));
        }
    }
    // A new layout is shown to its far side, until the player has given an order.
    const field_plan_t *field = &rules->field.plan;
    if ((field->walls != WALLS_NONE || field->ground != GROUND_FIELD) &&
        view->field_changed_at > view->ordered_at) {
        outline_add(&subject, site_beyond(field, rules->companies[rules->selected].area));
    }
    view->subject = subject;
}

/// The fence draws back at once to hold the companies and all but the river, and closes in by
/// `share` of the way.
static void fit_fence(parade_view_t *view, const feature_list_t *features, float share) {
    extent_t *ground = &view->ground;
    extent_t needed = view->subject.square;
    for (int i = 0; i < features->count; i++) {
        if (features->items[i].kind != FEATURE_WATER) {
            extent_add(&needed, features->items[i].shape.from);
            extent_add(&needed, features->items[i].shape.to);
        }
    }
    ground->min = ty_vec2_lerp(ground->min, needed.min, share);
    ground->max = ty_vec2_lerp(ground->max, needed.max, share);
    extent_add(ground, needed.min);
    extent_add(ground, needed.max);
}

/// Trees and buildings give way while they hide any of an even sample of the soldiers.
static void update_landmarks(parade_view_t *view, const parade_t *rules,
                             const game_context_t *context) {
    static const landmark_kind_t kinds[FEATURE_KIND_COUNT] = {
        [FEATURE_WALL] = LANDMARK_STAKES,     [FEATURE_TREE] = LANDMARK_TREE,
        [FEATURE_RAMPART] = LANDMARK_RAMPART, [FEATURE_TOWER] = LANDMARK_TOWER,
        [FEATURE_WELL] = LANDMARK_WELL,       [FEATURE_WATER] = LANDMARK_WATER,
        [FEATURE_HOUSES] = LANDMARK_HOUSES,   [FEATURE_FORD] = LANDMARK_FORD,
        [FEATURE_BRIDGE] = LANDMARK_BRIDGE,   [FEATURE_TRACK] = LANDMARK_TRACK,
        [FEATURE_STREET] = LANDMARK_STREET,   [FEATURE_GATEWAY] = LANDMARK_GATEWAY};
    const feature_list_t *features = &rules->field.features;
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    ty_vec3 eye = orbit_camera(view->orbit, parade_framing(context)).eye;
    for (int i = 0; i < features->count; i++) {
        const feature_t *feature = &features->items[i];
        landmark_t *landmark = &view->landmarks[i];
        *landmark = (landmark_t){kinds[feature->kind],
                                 feature->shape.from,
                                 feature->shape.to,
                                 feature->shape.radius,
                                 feature->across,
                                 feature->scale,
                                 rules->events.field_changed ? 0 : landmark->yielding};
        // Each is looked at on one tick in several.
        if ((i + view->ticks) % SIGHT_TICKS == 0) {
            view->hides[i] = false;
            for (int unit = 0; unit < units.count && !view->hides[i];
                 unit += 1 + units.count / SIGHT_SAMPLE) {
                view->hides[i] =
                    landmark_hides(landmark, (ty_vec2){units.x[unit], units.z[unit]}, eye);
            }
        }
        landmark->yielding =
            ty_clamp(landmark->yielding + (view->hides[i] ? yield_rate : -yield_rate / 4), 0, 1);
    }
    view->landmark_count = features->count;
}

static void parade_close(void *view_state) {
    parade_view_t *view = view_state;
    free(view->gaits);
    ARRAY_FREE(&view->soldiers[0]);
    ARRAY_FREE(&view->soldiers[1]);
    free(view->plan.slots);
    free(view);
}

static void *parade_open(const void *rules_state, const game_context_t *context) {
    (void)context;
    const parade_t *rules = rules_state;
    parade_view_t *view = calloc(1, sizeof *view);
    if (!view) {
        return NULL;
    }
    view->gaits = calloc((size_t)rules->capacity, sizeof *view->gaits);
    view->plan.slots = malloc((size_t)rules->companies[0].capacity * sizeof *view->plan.slots);
    if (!view->gaits || !view->plan.slots) {
        parade_close(view);
        return NULL;
    }
    editor_follow(&view->editor, &rules->companies[rules->selected]);
    ty_crowd_view units = ty_crowd_units(rules->crowd);
    measure_subject(view, rules, &units);
    view->orbit = view->previous_orbit = orbit_default();
    view->ordered_at = view->drummed_at = view->rested_at = LONG_AGO;
    parade_sketch_buttons(view);
    return view;
}

static void react_to_events(parade_view_t *view, const parade_t *rules,
                            const game_context_t *context) {
    parade_events_t events = rules->events;
    if (events.reformed && view->ticks - view->drummed_at >= DRUM_TICKS) {
        bool roll = view->ticks - view->drummed_at < 3 * DRUM_TICKS;
        sound_play(context->sounds, &SOUND_DRUM, roll ? 0.25f : 1, 0, 1);
        view->drummed_at = view->ticks;
    }
    if (events.ordered) {
        sound_play(context->sounds, &SOUND_HORN, 1, 0, 1);
        view->ordered_at = view->ticks;
    }
    if (events.field_changed) {
        view->field_changed_at = view->ticks;
        sound_play(context->sounds, &SOUND_THUD_GROUND, 1, 0, 0.7f);
    }
    if ((events.painted || events.rubbed) && view->ticks - view->knocked_at >= DRUM_TICKS / 2) {
        sound_play(context->sounds, &SOUND_THUD_GROUND, 0.6f, 0, events.painted ? 1.1f : 1.6f);
        view->knocked_at = view->ticks;
    }
    if (events.out_of_walls || events.queue_full) {
        ui_notify(context->ui, "%s",
                  ui_string(context->ui,
                            events.queue_full ? STR_PARADE_QUEUE_FULL : STR_PARADE_OUT_OF_WALLS));
    }
    if (events.came_to_rest) {
        sound_play(context->sounds, &SOUND_DRUM, 0.6f, 0, 0.75f);
        view->rested_at = view->ticks;
    }
    if (events.began) {
        view->began_at = view->ticks;
        view->orbit = orbit_default();
    }
    lesson_done_if(context, LESSON_VALUE, view->has_edited && events.came_to_rest);
    lesson_done_if(context, LESSON_ORDER, events.ordered);
    lesson_done_if(context, LESSON_PRESETS, view->editor.preset >= 0);
    lesson_done_if(context, LESSON_CAMERA, !view->orbit.following);
}

static void parade_observe(void *view_state, const void *rules_state,
                           const game_context_t *context) {
    parade_view_t *view = view_state;
    const parade_t *rules = rules_state;
    editor_follow(&view->editor, &rules->companies[rules->selected]);
    react_to_events(view, rules, context);
    if (parade_is_busy(rules) || rules->events.began || rules->events.field_changed) {
        view->busy_at = view->ticks;
    }
    view->cheer = scenery_follow_cheer(view->cheer, view->ticks - view->rested_at < CHEER_TICKS);
    bool cut = rules->events.began;
    if (view->ticks - view->busy_at < SETTLE_TICKS) {
        ty_crowd_view units = ty_crowd_units(rules->crowd);
        troops_sound(context, troops_stride(view->gaits, &units, rules->steps),
                     rules->steps > 1 ? 1.3f : 1);
        troops_tread(&view->wear, &units, rules->steps, view->ticks);
        measure_subject(view, rules, &units);
    }
    update_landmarks(view, rules, context);
    fit_fence(view, &rules->field.features, cut ? 1 : scenery_share);
    parade_follow(view, rules, context, cut ? 1 : follow_share);
    view->previous_orbit = cut || context->backdrop ? view->orbit : view->previous_orbit;
    view->ticks++;
}

static void parade_keep_clear(const void *view_state, const void *rules_state,
                              const game_context_t *context, clear_area_t areas[MAX_CLEAR_AREAS]) {
    const parade_view_t *view = view_state;
    const parade_t *rules = rules_state;
    if (view->orbit.following) {
        camera_t camera = orbit_camera(view->orbit, parade_framing(context));
        areas[0] = (clear_area_t){"the companies", troops_on_screen(rules->crowd, &camera), 0};
    }
}

static void parade_open_file(void *view_state, const game_context_t *context, const char *path) {
    parade_view_t *view = view_state;
    editor_open_picture(&view->editor, path, context);
    view->orbit.following = true;
}

const game_view_t PARADE_VIEW = {.open = parade_open,
                                 .close = parade_close,
                                 .control = parade_control,
                                 .observe = parade_observe,
                                 .hud = parade_hud,
                                 .draw = parade_draw,
                                 .keep_clear = parade_keep_clear,
                                 .open_file = parade_open_file};
