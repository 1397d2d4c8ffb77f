// The battle's view: opening it, and following each tick.
#include "games/battle/view.h"

static void battle_close(void *view_state) {
    battle_view_t *view = view_state;
    effects_destroy(view->effects);
    battlefield_destroy(view->ground);
    free(view->gaits);
    free(view->bearings);
    free(view->bodies);
    free(view->slots);
    ARRAY_FREE(&view->arrows);
    ARRAY_FREE(&view->outbox);
    free(view);
}

static void forget_round(battle_view_t *view) {
    view->selected = view->past_advice = view->outbox.count = 0;
    memset(view->lesson_ticks, 0, sizeof view->lesson_ticks);
    view->queues = view->hurrying = view->time_stopped = view->panel_has_keys = false;
    view->ordered_at = view->broke_at = LONG_AGO;
    view->zoomed_at = view->commanded_at = LONG_AGO;
    view->hovered.index = view->companion = NOBODY;
    view->orbit.following = true;
}

static void *battle_open(const void *rules, const game_context_t *context) {
    const battle_t *battle = rules;
    battle_view_t *view = calloc(1, sizeof *view);
    if (!view) {
        return NULL;
    }
    size_t soldiers = (size_t)battle->tuning.soldiers;
    view->effects = effects_create();
    view->gaits = calloc(soldiers, sizeof *view->gaits);
    view->bearings = calloc(soldiers, sizeof *view->bearings);
    view->bodies = calloc(soldiers, sizeof *view->bodies);
    view->slots = calloc(soldiers, sizeof *view->slots);
    if (!view->effects || !view->gaits || !view->bearings || !view->bodies || !view->slots) {
        battle_close(view);
        return NULL;
    }
    view->orbit = orbit_default();
    forget_round(view);
    battle_follow_advice(view, battle);
    battle_follow_camera(view, battle, context, true);
    battle_follow_banners(view, battle, context);
    return view;
}

static void battle_observe(void *view_state, const void *rules, const game_context_t *context) {
    battle_view_t *view = view_state;
    const battle_t *battle = rules;
    bool restarted = battle->events.began && view->has_begun;
    view->has_begun |= battle->events.began;
    if (battle->events.began) {
        forget_round(view);
    }
    if (battle->events.jumped) {
        effects_clear(view->effects);
    }
    view->selected &= battle->phase == ROUND_PLAYING ? battle_steady_regiments(battle) : 0;
    effects_step(view->effects);
    battle_follow_armies(view, battle);
    battle_follow_advice(view, battle);
    battle_follow_camera(view, battle, context, restarted);
    battle_follow_banners(view, battle, context);
    battle_react(view, battle, context);
    battle_follow_lessons(view, battle, context);
    view->ticks++;
}

static void battle_keep_clear(const void *view_state, const void *rules,
                              const game_context_t *context, clear_area_t areas[MAX_CLEAR_AREAS]) {
    const battle_view_t *view = view_state;
    if (view->orbit.following) {
        areas[0] = (clear_area_t){"the armies", battle_subject_area(view, rules, context), 0};
    }
}

static float battle_speed(const void *view_state) {
    const float hurried_speed = 4;
    return ((const battle_view_t *)view_state)->hurrying ? hurried_speed : 1;
}

const game_view_t BATTLE_VIEW = {.open = battle_open,
                                 .close = battle_close,
                                 .control = battle_control,
                                 .observe = battle_observe,
                                 .hud = battle_hud,
                                 .results = battle_results,
                                 .draw = battle_draw,
                                 .keep_clear = battle_keep_clear,
                                 .speed = battle_speed};
