// The prompts that teach the battle, a few in each of the campaign's first battles.
#include "games/battle/view.h"

enum {
    LESSON_TICKS = 9 * TICKS_PER_SECOND ///< A lesson that is not taken up gives way to the next.
};

#define EVERY_DEVICE(text) ((const string_t[]){text, text, text})

typedef struct lesson {
    battle_lesson_t number;
    int from_battle; ///< The first of the campaign in which it is taught.
    const string_t *by_device;
    const action_t *key, *pad; ///< Whose button it shows, with a keyboard and with a gamepad.
    bool uses_ring;
} lesson_t;

// These are said when the moment calls for them.
static const lesson_t SELECT = {
    .by_device = STR_HOW_TO_SELECT, &REGIMENT_ACTIONS[0], &ACTION_NEXT_REGIMENT};
static const lesson_t FORM_LINE = {
    .by_device = STR_HOW_TO_FORM_LINE, &SHAPE_ACTIONS[SHAPE_LINE], &ACTION_PANEL};
static const lesson_t ATTACK = {.by_device = STR_HOW_TO_ATTACK, &ACTION_ORDER, &ACTION_ORDER, true};
static const lesson_t SEND_ALL = {.by_device = EVERY_DEVICE(STR_HOW_TO_GO_ON)};
static const lesson_t START_TIME = {
    .by_device = STR_HOW_TO_START_TIME, &ACTION_STOP_TIME, &ACTION_STOP_TIME};
static const lesson_t REWIND = {.by_device = STR_HOW_TO_REWIND, &ACTION_REWIND, &ACTION_PANEL};

/// These take turns after the first steps. One with no button is done once it has been read.
static const lesson_t LESSONS[] = {
    {LESSON_READ_BANNERS, 1, EVERY_DEVICE(STR_HOW_TO_READ)},
    {LESSON_SHAPE, 1, STR_HOW_TO_SHAPE, &SHAPE_ACTIONS[SHAPE_LINE], &ACTION_PANEL},
    {LESSON_READ_PLAN, 2, EVERY_DEVICE(STR_HOW_TO_PLAN)},
    {LESSON_MARCH, 2, STR_HOW_TO_MARCH, &ACTION_ORDER, &ACTION_ORDER, true},
    {LESSON_QUEUE, 2, STR_HOW_TO_QUEUE, &ACTION_PANEL, &ACTION_PANEL},
    {LESSON_STOP_TIME, 2, STR_HOW_TO_STOP_TIME, &ACTION_STOP_TIME, &ACTION_STOP_TIME},
    {LESSON_FACE, 3, STR_HOW_TO_FACE, &ACTION_ORDER, &ACTION_ORDER, true},
    {LESSON_HURRY, 3, STR_HOW_TO_HURRY, &ACTION_HURRY, &ACTION_PANEL},
    {LESSON_GROUP, 3, STR_HOW_TO_GROUP, &ACTION_ALL_REGIMENTS, &ACTION_ALL_REGIMENTS},
    {LESSON_LOOK, 4, STR_HOW_TO_LOOK, &ACTION_CAMERA, &ACTION_CAMERA},
};

static prompt_t teach(const battle_view_t *view, const game_context_t *context,
                      const lesson_t *lesson) {
    const action_t *action = context->input->device == DEVICE_GAMEPAD ? lesson->pad : lesson->key;
    bool has_no_mouse = !context->input->pointers[MOUSE_POINTER].known;
    return device_prompt(context, lesson->by_device, action ? action : &ACTION_ORDER,
                         lesson->uses_ring && (view->stroke.ring_shown || has_no_mouse));
}

static bool is_taught(const lesson_t *lesson, const battle_t *battle,
                      const game_context_t *context) {
    bool applies =
        lesson->number != LESSON_READ_PLAN || (is_campaign(battle) && !context->has_best);
    return applies && lesson_is_due(context, (int)lesson->number) &&
           (!is_campaign(battle) || battle->tuning.battle >= lesson->from_battle);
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

static bool has_selected_column(const battle_view_t *view, const battle_t *battle) {
    bool found = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        found |= is_selected(view, SIDE_PLAYER, i) &&
                 regiment_of(battle, SIDE_PLAYER, i)->layout.shape == SHAPE_COLUMN;
    }
    return found;
}

/// The first steps are asked for until they are done. In the first battle, that is until every
/// regiment has been sent in line against the enemy. Null once they are.
static const lesson_t *first_step(const battle_view_t *view, const battle_t *battle,
                                  const game_context_t *context) {
    bool is_first =
        battle->tuning.battle == 1 && !context->has_best && battle->fight.fallen_count == 0;
    if (is_first && has_selected_column(view, battle)) {
        return &FORM_LINE;
    }
    if (lesson_is_due(context, LESSON_SELECT) || lesson_is_due(context, LESSON_ATTACK)) {
        return view->selected ? &ATTACK : &SELECT;
    }
    return is_first && has_idle_regiment(battle) ? &SEND_ALL : NULL;
}

void battle_follow_lessons(battle_view_t *view, const battle_t *battle,
                           const game_context_t *context) {
    if (battle->phase != ROUND_PLAYING || first_step(view, battle, context) ||
        view->lesson == TY_COUNT_OF(LESSONS)) {
        return;
    }
    const lesson_t *lesson = &LESSONS[view->lesson];
    view->lesson_ticks += !view->hurrying;
    bool is_read = view->lesson_ticks > LESSON_TICKS;
    lesson_done_if(context, (int)lesson->number, is_read && !lesson->key);
    if (is_read || !is_taught(lesson, battle, context)) {
        view->lesson++;
        view->lesson_ticks = 0;
    }
}

prompt_t battle_prompt(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context) {
    if (context->watching || battle->phase != ROUND_PLAYING) {
        return (prompt_t){""};
    }
    const lesson_t *lesson = first_step(view, battle, context);
    if (view->time_stopped && !(lesson && view->selected)) {
        lesson = &START_TIME;
    } else if (!lesson && lesson_is_due(context, LESSON_REWIND) &&
               view->ticks - view->broke_at < LESSON_TICKS) {
        lesson = &REWIND;
    } else if (!lesson && view->lesson < TY_COUNT_OF(LESSONS) &&
               is_taught(&LESSONS[view->lesson], battle, context)) {
        lesson = &LESSONS[view->lesson];
    }
    return lesson ? teach(view, context, lesson) : (prompt_t){""};
}
