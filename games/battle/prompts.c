// The prompts that teach the battle, a few in each of the campaign's first battles.
#include "games/battle/view.h"

enum {
    ADVICE_TICKS = 9 * TICKS_PER_SECOND, ///< The briefing stays for the start of the fight.
    LESSON_TICKS = 14 * TICKS_PER_SECOND ///< A lesson that is not taken up gives way to the next.
};

typedef struct lesson {
    battle_lesson_t number;
    int from_battle; ///< The first of the campaign in which it is taught.
    const string_t *by_device;
    const action_t *key, *pad; ///< Whose button it shows, with a keyboard and with a gamepad.
    bool uses_ring;
} lesson_t;

static const lesson_t SELECT = {LESSON_SELECT, 1, STR_HOW_TO_SELECT, &REGIMENT_ACTIONS[0],
                                &ACTION_NEXT_REGIMENT};
static const lesson_t ATTACK = {LESSON_ATTACK, 1,   STR_HOW_TO_ATTACK, &ACTION_ORDER,
                                &ACTION_ORDER, true};
static const lesson_t REWIND = {LESSON_REWIND, 1, STR_HOW_TO_REWIND, &ACTION_REWIND, &ACTION_PANEL};

/// In the order of teaching.
static const lesson_t LESSONS[] = {
    {LESSON_SHAPE, 1, STR_HOW_TO_SHAPE, &SHAPE_ACTIONS[SHAPE_LINE], &ACTION_PANEL},
    {LESSON_MARCH, 2, STR_HOW_TO_MARCH, &ACTION_ORDER, &ACTION_ORDER, true},
    {LESSON_QUEUE, 2, STR_HOW_TO_QUEUE, &ACTION_PANEL, &ACTION_PANEL},
    {LESSON_STOP_TIME, 2, STR_HOW_TO_STOP_TIME, &ACTION_STOP_TIME, &ACTION_STOP_TIME},
    {LESSON_FACE, 3, STR_HOW_TO_FACE, &ACTION_ORDER, &ACTION_ORDER, true},
    {LESSON_GROUP, 3, STR_HOW_TO_GROUP, &ACTION_ALL_REGIMENTS, &ACTION_ALL_REGIMENTS},
    {LESSON_LOOK, 4, STR_HOW_TO_LOOK, &ACTION_CAMERA, &ACTION_CAMERA},
};

static prompt_t teach(const battle_view_t *view, const game_context_t *context,
                      const lesson_t *lesson) {
    const action_t *action = context->input->device == DEVICE_GAMEPAD ? lesson->pad : lesson->key;
    bool has_no_mouse = !context->input->pointers[MOUSE_POINTER].known;
    return device_prompt(context, lesson->by_device, action,
                         lesson->uses_ring && (view->stroke.ring_shown || has_no_mouse));
}

static prompt_t say(const game_context_t *context, string_t text) {
    prompt_t made;
    snprintf(made.text, sizeof made.text, "%s", ui_string(context->ui, text));
    return made;
}

static bool has_come_to_blows(const battle_t *battle) {
    return battle->fight.fallen_count > 0;
}

prompt_t battle_prompt(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context) {
    if (context->watching || battle->phase != ROUND_PLAYING) {
        return (prompt_t){""};
    }
    if (lesson_is_due(context, LESSON_SELECT) || lesson_is_due(context, LESSON_ATTACK)) {
        return teach(view, context, view->selected ? &ATTACK : &SELECT);
    }
    if (lesson_is_due(context, LESSON_REWIND) && view->ticks - view->broke_at < ADVICE_TICKS) {
        return teach(view, context, &REWIND);
    }
    if (lesson_is_due(context, LESSON_READ_BANNERS) && has_come_to_blows(battle)) {
        return say(context, STR_HOW_TO_READ);
    }
    int turn = battle->fight.ticks / LESSON_TICKS, due = 0;
    for (const lesson_t *lesson = LESSONS; lesson < LESSONS + TY_COUNT_OF(LESSONS); lesson++) {
        bool is_time = !is_campaign(battle) || battle->tuning.battle >= lesson->from_battle;
        if (is_time && lesson_is_due(context, (int)lesson->number) && due++ == turn) {
            return teach(view, context, lesson);
        }
    }
    return (prompt_t){""};
}
