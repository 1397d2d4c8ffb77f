// What the player is told: how to start, what to press, what just happened, and the lessons.
#include "games/archery/view.h"

#include "games/archery/rules/aim.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/wind.h"
#include "games/common/banner.h"
#include "games/common/cards.h"
#include "games/common/touch.h"

void archery_start_card(const archery_t *rules, const game_context_t *context) {
    char goal[200];
    snprintf(goal, sizeof goal, ui_string(context->ui, STR_ARCHERY_GOAL_BY_TURNS),
             archery_quiver(rules));
    string_t usual = rules->players > 1 ? STR_ARCHERY_GOAL_AT_ONCE : context->mode->summary;
    start_card(context,
               (invitation_t){.game = STR_ARCHERY,
                              .goal = archery_is_by_turns(rules) && archery_quiver(rules) > 0
                                          ? goal
                                          : ui_string(context->ui, usual),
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

/// Whether the close-up has a line for the last arrow's drift, which is still to be explained.
static bool explains_line(const archery_t *rules, const game_context_t *context) {
    const archery_shot_t *shot = archery_last_shot(rules, rules->round.turn);
    return lesson_is_due(context, LESSON_LINE) && rules->tuning.lanes == 0 && shot && !shot->miss &&
           ty_vec2_length(shot->wind) > 0 &&
           archery_shooter(rules)->landed == archery_shooter(rules)->loosed;
}

void archery_learn(archery_view_t *view, const archery_t *rules, const game_context_t *context) {
    const archery_shot_t *shot =
        archery_shooter(rules)->events.landed ? archery_last_shot(rules, rules->round.turn) : NULL;
    lesson_done_if(context, LESSON_SHOOT, archery_shooter(rules)->events.loosed);
    lesson_done_if(context, LESSON_STEADY,
                   archery_shooter(rules)->events.loosed && view->was_steady);
    lesson_done_if(context, LESSON_LINE,
                   archery_shooter(rules)->events.drew && explains_line(rules, context));
    view->was_steady = archery_is_steady(rules, rules->round.turn);
    if (shot && !shot->miss) {
        bool moving = rules->tuning.lanes > 0, well_aimed = 2 * shot->ring > rules->tuning.rings;
        lesson_done_if(context, LESSON_FINGER,
                       view->controls[0].device == AIM_BY_FINGER && (moving || well_aimed));
        lesson_done_if(context, LESSON_WIND,
                       !moving && well_aimed && ty_vec2_dot(shot->aim, shot->wind) < 0);
        lesson_done_if(context, LESSON_LEAD, moving && archery_shooter(rules)->streak > 1);
    }
}

static advice_t lesson_while_drawn(const archery_t *rules, const game_context_t *context) {
    float held = (float)archery_shooter(rules)->drawn_ticks * TICK_SECONDS;
    if (rules->tuning.lanes > 0) {
        return (advice_t){lesson_is_due(context, LESSON_LEAD) ? STR_ARCHERY_TEACH_LEAD : NULL,
                          NULL};
    }
    if (lesson_is_due(context, LESSON_STEADY) && rules->tuning.sway > 0 &&
        held < rules->tuning.steady_time) {
        return (advice_t){STR_ARCHERY_TEACH_STEADY, NULL};
    }
    if (lesson_is_due(context, LESSON_WIND)) {
        return (advice_t){
            STR_ARCHERY_AIM_OFF[archery_wind_source(archery_wind(rules, rules->round.turn))], NULL};
    }
    string_t let_down =
        touch_in_use(context) ? STR_ARCHERY_TEACH_SECOND_FINGER : STR_ARCHERY_TEACH_LET_DOWN;
    return (advice_t){lesson_is_due(context, LESSON_LET_DOWN) ? let_down : NULL, &ACTION_LET_DOWN};
}

static advice_t lesson_at_rest(const archery_t *rules, const game_context_t *context) {
    if (lesson_is_due(context, touch_in_use(context) ? LESSON_FINGER : LESSON_SHOOT)) {
        return how_to_shoot(context);
    }
    if (rules->tuning.lanes > 0 && lesson_is_due(context, LESSON_LEAD)) {
        return (advice_t){STR_ARCHERY_TEACH_LEAD, NULL};
    }
    return (advice_t){explains_line(rules, context) ? STR_ARCHERY_TEACH_LINE : NULL, NULL};
}

static advice_t choose_advice(const archery_t *rules, const game_context_t *context) {
    const archer_t *archer = archery_shooter(rules);
    const archery_tuning_t *tuning = &rules->tuning;
    if (context->party.inputs[rules->round.turn] != context->input) {
        return (advice_t){NULL, NULL};
    }
    // A guest may never have played, whatever lessons the owner has done.
    if (rules->players > 1 && archer->loosed == 0) {
        return how_to_shoot(context);
    }
    if (archery_can_nock(rules, rules->round.turn) && !archery_nocks_itself(rules, context)) {
        return (advice_t){STR_ARCHERY_PRESS_NOCK, &ACTION_NOCK};
    }
    if (tuning->sway > 0 && (float)archer->drawn_ticks * TICK_SECONDS > tuning->tire_time + 1) {
        return (advice_t){STR_ARCHERY_TEACH_TIRED, NULL};
    }
    // Where arrows nock themselves, a lesson stays up through the reload and does not flicker.
    if (!archery_is_nocked(rules, rules->round.turn) && archer->reload_ticks == 0) {
        return (advice_t){NULL, NULL};
    }
    return (archer->drawn_ticks > 0 ? lesson_while_drawn : lesson_at_rest)(rules, context);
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
                    const game_context_t *context, const archery_layout_t *layout) {
    ui_t *ui = context->ui;
    advice_t next = choose_advice(rules, context);
    const char *headline = feedback_headline(&view->feedback);
    UI_COLUMN(ui, .id = ARCHERY_PROMPT, .align = UI_MIDDLE, .max_width = layout->prompt_width) {
        bool crowded = headline && !layout->prompt_is_tall;
        const char *lesson = next.text && !crowded ? ui_string(ui, next.text) : "";
        if (headline || *lesson) {
            banner(ui, UI_TOP, headline, lesson,
                   next.key ? name_key(&view->controls[0], context, next.key) : "");
        }
    }
}
