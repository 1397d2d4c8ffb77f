// What the player is told: how to start, what to press, what just happened, and first lessons.
#include "games/archery/view.h"

#include "games/archery/rules/arrows.h"
#include "games/archery/rules/wind.h"
#include "games/common/banner.h"
#include "games/common/cards.h"
#include "games/common/touch.h"

/// Each lesson is given with these arrows, counting from 0.
enum {
    LAST_ARROW_OF_BASICS = 0,
    ARROW_OF_THE_LINE = 1,
    LAST_ARROW_OF_WIND = 2,
    ARROW_OF_LETTING_DOWN = 3,
};

void archery_start_card(const game_context_t *context) {
    start_card(context, (invitation_t){.game = STR_ARCHERY,
                                       .goal = ui_string(context->ui, context->mode->summary),
                                       .start = &ACTION_CONFIRM});
}

typedef struct advice {
    string_t text;
    const action_t *key; ///< For its "%s", if it has one.
} advice_t;

static advice_t how_to_shoot(const game_context_t *context) {
    static const string_t BY_DEVICE[] = {[DEVICE_KEYBOARD] = STR_ARCHERY_TEACH_HOLD,
                                         [DEVICE_GAMEPAD] = STR_ARCHERY_TEACH_STICK,
                                         [DEVICE_TOUCH] = STR_ARCHERY_TEACH_TOUCH};
    bool toggles = context->options[AIM_WITHOUT_HOLDING] && !touch_in_use(context);
    return (advice_t){toggles ? STR_ARCHERY_TEACH_TOGGLE : BY_DEVICE[context->input->device],
                      &ACTION_DRAW};
}

static advice_t lesson_while_drawn(const archery_t *rules, const game_context_t *context) {
    const archery_round_t *round = &rules->round;
    float held = (float)round->drawn_ticks * TICK_SECONDS;
    if (round->loosed == ARROW_OF_LETTING_DOWN && rules->tuning.lanes == 0) {
        return (advice_t){touch_in_use(context) ? STR_ARCHERY_TEACH_SECOND_FINGER
                                                : STR_ARCHERY_TEACH_LET_DOWN,
                          &ACTION_LET_DOWN};
    }
    if (round->loosed > LAST_ARROW_OF_WIND) {
        return (advice_t){NULL, 0};
    }
    if (rules->tuning.lanes > 0) {
        return (advice_t){STR_ARCHERY_TEACH_LEAD, 0};
    }
    if (rules->tuning.sway > 0 && held < rules->tuning.steady_time) {
        return (advice_t){STR_ARCHERY_TEACH_STEADY, 0};
    }
    return (advice_t){STR_ARCHERY_AIM_OFF[archery_wind_source(archery_wind(rules))], 0};
}

static advice_t lesson_while_nocked(const archery_t *rules, const game_context_t *context) {
    int arrow = rules->round.loosed;
    if (arrow <= LAST_ARROW_OF_BASICS) {
        return how_to_shoot(context);
    }
    if (rules->tuning.lanes > 0) {
        return (advice_t){arrow <= LAST_ARROW_OF_WIND ? STR_ARCHERY_TEACH_LEAD : NULL, 0};
    }
    bool hit = rules->round.landed == arrow && !archery_last_shot(rules)->miss;
    return (advice_t){arrow == ARROW_OF_THE_LINE && hit ? STR_ARCHERY_TEACH_LINE : NULL, 0};
}

static advice_t choose_advice(const archery_t *rules, const game_context_t *context) {
    const archery_round_t *round = &rules->round;
    const archery_tuning_t *tuning = &rules->tuning;
    if (context->watching) {
        return (advice_t){NULL, 0};
    }
    if (archery_can_nock(rules) && !archery_nocks_itself(rules, context)) {
        return (advice_t){STR_ARCHERY_PRESS_NOCK, &ACTION_NOCK};
    }
    if (tuning->sway > 0 && (float)round->drawn_ticks * TICK_SECONDS > tuning->tire_time + 1) {
        return (advice_t){STR_ARCHERY_TEACH_TIRED, 0};
    }
    // A mode's own lessons are given until it has a record, even to someone who knows another.
    if ((!context->teach && context->has_best) || !archery_is_nocked(rules)) {
        return (advice_t){NULL, 0};
    }
    return (round->drawn_ticks > 0 ? lesson_while_drawn : lesson_while_nocked)(rules, context);
}

/// Someone who aims with the keys is shown an action's key, and not its mouse button.
static const char *name_key(const archery_controls_t *controls, const game_context_t *context,
                            const action_t *wanted) {
    const input_t *input = context->input;
    const button_t *buttons = bindings_of(input->bindings, wanted)->buttons;
    if (controls->device != AIM_BY_KEYS || input->device != DEVICE_KEYBOARD ||
        !button_is_mouse(buttons[SLOT_KEY]) || buttons[SLOT_OTHER_KEY] == BUTTON_NONE) {
        return key_cap(context, wanted);
    }
    return second_key_cap(context, wanted);
}

void archery_prompt(const archery_view_t *view, const archery_t *rules,
                    const game_context_t *context, float max_width) {
    ui_t *ui = context->ui;
    advice_t next = choose_advice(rules, context);
    const char *headline = feedback_headline(&view->feedback);
    UI_COLUMN(ui, .id = ARCHERY_PROMPT, .align = UI_MIDDLE, .max_width = max_width) {
        // A short window has no room for both a headline and a lesson.
        bool crowded = headline && ui_is_short(ui) && next.key != &ACTION_NOCK;
        const char *lesson = next.text && !crowded ? ui_string(ui, next.text) : "";
        if (headline || *lesson) {
            banner(ui, UI_TOP, headline, lesson,
                   next.key ? name_key(&view->controls, context, next.key) : "");
        }
    }
}
