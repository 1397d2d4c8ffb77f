// The prompts that teach the battle, a few in each of the campaign's first battles.
#include "games/battle/view.h"

enum {
    LESSON_TICKS = 9 * TICKS_PER_SECOND ///< A lesson that is not taken up gives way to the next.
};

#define EVERY_DEVICE(text) ((const string_t[]){text, text, text})

typedef bool occasion_t(const battle_view_t *view, const battle_t *battle);

typedef struct lesson {
    battle_lesson_t number;
    int from_battle; ///< The first of the campaign in which it is taught.
    const string_t *by_device;
    const action_t *key, *pad; ///< Whose button it shows, with a keyboard and with a gamepad.
    bool uses_ring;
    occasion_t *occasion; ///< If not null, it is taught only while this holds.
} lesson_t;

static bool has_selected_shape(const battle_view_t *view, const battle_t *battle,
                               regiment_shape_t shape) {
    bool found = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        found |= is_selected(view, SIDE_PLAYER, i) &&
                 regiment_of(battle, SIDE_PLAYER, i)->layout.shape == shape;
    }
    return found;
}

static bool in_wedge(const battle_view_t *view, const battle_t *battle) {
    return has_selected_shape(view, battle, SHAPE_WEDGE);
}

static bool in_ring(const battle_view_t *view, const battle_t *battle) {
    return has_selected_shape(view, battle, SHAPE_RING);
}

static bool in_loose(const battle_view_t *view, const battle_t *battle) {
    return has_selected_shape(view, battle, SHAPE_LOOSE);
}

static bool with_archers(const battle_view_t *view, const battle_t *battle) {
    bool found = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        found |= is_selected(view, SIDE_PLAYER, i) &&
                 regiment_of(battle, SIDE_PLAYER, i)->layout.kind == TROOP_ARCHERS;
    }
    return found;
}

static bool after_rout(const battle_view_t *view, const battle_t *battle) {
    return view->ticks - view->broke_at < LESSON_TICKS && battle_can_rewind(battle);
}

// These are said for as long as the moment calls for them.
static const lesson_t SELECT = {
    .by_device = STR_HOW_TO_SELECT, &REGIMENT_ACTIONS[0], &ACTION_NEXT_REGIMENT};
static const lesson_t FORM_LINE = {
    .by_device = STR_HOW_TO_FORM_LINE, &SHAPE_ACTIONS[SHAPE_LINE], &ACTION_PANEL};
static const lesson_t ATTACK = {.by_device = STR_HOW_TO_ATTACK, &ACTION_ORDER, &ACTION_ORDER, true};
static const lesson_t SEND_ALL = {.by_device = EVERY_DEVICE(STR_HOW_TO_GO_ON)};
static const lesson_t READ_PLAN = {.by_device = EVERY_DEVICE(STR_HOW_TO_PLAN)};
static const lesson_t FOLLOW_PLAN = {
    .by_device = STR_HOW_TO_FOLLOW_PLAN, &ACTION_ORDER, &ACTION_ORDER, true};
static const lesson_t START_TIME = {
    .by_device = STR_HOW_TO_START_TIME, &ACTION_STOP_TIME, &ACTION_STOP_TIME};
static const lesson_t TRY_AGAIN = {
    .by_device = STR_HOW_TO_TRY_AGAIN, &ACTION_STOP_TIME, &ACTION_STOP_TIME};
static const lesson_t MEET_ARMY = {.by_device = EVERY_DEVICE(STR_HOW_TO_MEET_ARMY)};
static const lesson_t BREAK_GATE = {.by_device = EVERY_DEVICE(STR_HOW_TO_BREAK_GATE)};
static const lesson_t AWAIT_GATE = {.by_device = EVERY_DEVICE(STR_HOW_TO_AWAIT_GATE)};
static const lesson_t STORM = {.by_device = EVERY_DEVICE(STR_HOW_TO_STORM)};

/// These take turns after the first steps. One with no button is done once it has been read.
static const lesson_t LESSONS[] = {
    {LESSON_REWIND, 1, STR_HOW_TO_REWIND, &ACTION_REWIND, &ACTION_PANEL, .occasion = after_rout},
    {LESSON_WEDGE, 1, EVERY_DEVICE(STR_ABOUT_WEDGE), .occasion = in_wedge},
    {LESSON_RING, 1, EVERY_DEVICE(STR_ABOUT_RING), .occasion = in_ring},
    {LESSON_LOOSE, 1, EVERY_DEVICE(STR_ABOUT_LOOSE), .occasion = in_loose},
    {LESSON_BOW_RANGE, 1, EVERY_DEVICE(STR_ABOUT_BOW_RANGE), .occasion = with_archers},
    {LESSON_MARCH, 2, STR_HOW_TO_MARCH, &ACTION_ORDER, &ACTION_ORDER, true},
    {LESSON_FACE, 2, STR_HOW_TO_FACE, &ACTION_ORDER, &ACTION_ORDER, true},
    {LESSON_READ_BANNERS, 1, EVERY_DEVICE(STR_HOW_TO_READ)},
    {LESSON_SHAPE, 1, STR_HOW_TO_SHAPE, &SHAPE_ACTIONS[SHAPE_LINE], &ACTION_PANEL},
    {LESSON_STOP_TIME, 2, STR_HOW_TO_STOP_TIME, &ACTION_STOP_TIME, &ACTION_STOP_TIME},
    {LESSON_QUEUE, 2, STR_HOW_TO_QUEUE, &ACTION_PANEL, &ACTION_PANEL},
    {LESSON_HURRY, 3, STR_HOW_TO_HURRY, &ACTION_HURRY, &ACTION_PANEL},
    {LESSON_GROUP, 3, STR_HOW_TO_GROUP, &ACTION_ALL_REGIMENTS, &ACTION_ALL_REGIMENTS},
    {LESSON_LOOSE, 4, EVERY_DEVICE(STR_ABOUT_LOOSE)},
    {LESSON_LOOK, 4, STR_HOW_TO_LOOK, &ACTION_CAMERA, &ACTION_CAMERA},
    {LESSON_WEDGE, 5, EVERY_DEVICE(STR_ABOUT_WEDGE)},
    {LESSON_RING, 6, EVERY_DEVICE(STR_ABOUT_RING)},
};

static prompt_t teach(const battle_view_t *view, const game_context_t *context,
                      const lesson_t *lesson) {
    const action_t *action = context->input->device == DEVICE_GAMEPAD ? lesson->pad : lesson->key;
    bool has_no_mouse = !context->input->pointers[MOUSE_POINTER].known;
    return device_prompt(context, lesson->by_device, action ? action : &ACTION_ORDER,
                         lesson->uses_ring && (view->stroke.ring_shown || has_no_mouse));
}

/// The first of LESSONS that is due and has not had its turn in this round, or null.
static const lesson_t *next_in_turn(const battle_view_t *view, const battle_t *battle,
                                    const game_context_t *context) {
    for (const lesson_t *lesson = LESSONS; lesson < LESSONS + TY_COUNT_OF(LESSONS); lesson++) {
        if (lesson_is_due(context, (int)lesson->number) &&
            view->lesson_ticks[lesson->number] < LESSON_TICKS &&
            (!is_campaign(battle) || battle->tuning.battle >= lesson->from_battle) &&
            (!lesson->occasion || lesson->occasion(view, battle))) {
            return lesson;
        }
    }
    return NULL;
}

static bool has_idle_regiment(const battle_t *battle) {
    bool idle = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, i);
        idle |=
            regiment->state == REGIMENT_STEADY && regiment->task_count == 0 && !regiment->fighting;
    }
    return idle;
}

/// The bits of the regiments that have an advised place and no orders.
static int awaiting_advice(const battle_view_t *view, const battle_t *battle,
                           const game_context_t *context) {
    int bits = 0;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        bits |= (battle_advice(view, battle, context, i) &&
                 regiment_of(battle, SIDE_PLAYER, i)->task_count == 0)
                << i;
    }
    return bits;
}

/// The first steps are asked for until they are done. In the first battle, that is until every
/// regiment has been sent in line against the enemy; in later ones, until an advised place has
/// been taken up or blows fall. Null once they are.
static const lesson_t *first_step(const battle_view_t *view, const battle_t *battle,
                                  const game_context_t *context) {
    bool is_first =
        battle->tuning.battle == 1 && !context->has_best && battle->fight.fallen_count == 0;
    if (is_first && has_selected_shape(view, battle, SHAPE_COLUMN)) {
        return &FORM_LINE;
    }
    int awaiting = awaiting_advice(view, battle, context);
    if (awaiting && lesson_is_due(context, LESSON_FOLLOW_PLAN) && battle->fight.fallen_count == 0) {
        return awaiting & view->selected ? &FOLLOW_PLAN : &READ_PLAN;
    }
    if (lesson_is_due(context, LESSON_SELECT) || lesson_is_due(context, LESSON_ATTACK)) {
        return view->selected ? &ATTACK : &SELECT;
    }
    return is_first && has_idle_regiment(battle) ? &SEND_ALL : NULL;
}

/// The stage that the taking of the castle has reached, until it has once been won. Or null.
static const lesson_t *castle_stage(const battle_t *battle, const game_context_t *context) {
    if (!field_gate(&battle->field) || context->has_best) {
        return NULL;
    }
    if (!is_siege(battle)) {
        return battle->fight.ticks < 2 * LESSON_TICKS ? &MEET_ARMY : NULL;
    }
    bool at_gate = false, storms = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = regiment_of(battle, SIDE_PLAYER, i);
        if (regiment->task_count > 0 && regiment->tasks[0].kind == ORDER_ATTACK &&
            regiment->layout.kind != TROOP_ARCHERS) {
            *(regiment->tasks[0].target == TARGET_GATE ? &at_gate : &storms) = true;
        }
    }
    return battle->fight.gate > 0 ? (at_gate ? &AWAIT_GATE : &BREAK_GATE) : storms ? NULL : &STORM;
}

/// While time is stopped it says how to go on, unless it has something to say of the selection.
/// Null for no prompt.
static const lesson_t *lesson_on_show(const battle_view_t *view, const battle_t *battle,
                                      const game_context_t *context) {
    if (context->watching || battle->phase != ROUND_PLAYING) {
        return NULL;
    }
    if (view->rewound) {
        return &TRY_AGAIN;
    }
    const lesson_t *lesson = first_step(view, battle, context);
    bool is_step = lesson != NULL;
    lesson = lesson ? lesson : castle_stage(battle, context);
    lesson = lesson ? lesson : next_in_turn(view, battle, context);
    bool of_selection =
        view->selected && lesson && (is_step || lesson->uses_ring || lesson->occasion);
    return view->time_stopped && !of_selection ? &START_TIME : lesson;
}

void battle_follow_lessons(battle_view_t *view, const battle_t *battle,
                           const game_context_t *context) {
    const lesson_t *lesson = lesson_on_show(view, battle, context);
    if (lesson && lesson == next_in_turn(view, battle, context) && !view->hurrying) {
        bool is_read = ++view->lesson_ticks[lesson->number] == LESSON_TICKS;
        lesson_done_if(context, (int)lesson->number, is_read && !lesson->key);
    }
}

prompt_t battle_prompt(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context) {
    const lesson_t *lesson = lesson_on_show(view, battle, context);
    return lesson ? teach(view, context, lesson) : (prompt_t){""};
}

const action_t *battle_prompted_action(const battle_view_t *view, const battle_t *battle,
                                       const game_context_t *context) {
    const lesson_t *lesson = lesson_on_show(view, battle, context);
    return lesson ? lesson->key : NULL;
}
