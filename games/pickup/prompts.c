// What the player is told: how to start, how it ended, and the lessons.
#include "games/pickup/view.h"

#include "art/palette.h"
#include "games/common/banner.h"
#include "games/common/cards.h"
#include "games/common/framing.h"

#define METRES_TO_LEARN 1.0f

enum {
    BALLS_TO_LEARN = 3,
    LINE_BYTES = 250
};

string_t pickup_verdict(const pickup_round_t *round) {
    if (round->state != PICKUP_WON) {
        return STR_TIME_UP;
    }
    return round->knights[0].misses ? STR_PICKUP_WON : STR_PICKUP_FLAWLESS;
}

/// The goal, the controls and the key that starts. The first clock leaves no time to learn them.
static void show_start_card(const pickup_t *rules, const game_context_t *context) {
    ui_t *ui = context->ui;
    const pickup_tuning_t *tuning = &rules->tuning;
    string_t aim = tuning->balls == 1 ? STR_PICKUP_GOAL_ONE : STR_PICKUP_GOAL;
    char goal[LINE_BYTES], controls[LINE_BYTES];
    aim = !tuning->waves          ? aim
          : tuning->ball_time > 0 ? STR_PICKUP_GOAL_RUSH
                                  : STR_PICKUP_GOAL_MOST;
    snprintf(goal, sizeof goal, ui_string(ui, rules->players > 1 ? STR_PICKUP_GOAL_SCRAMBLE : aim),
             tuning->balls, (double)tuning->time_limit);
    if (touch_in_use(context)) {
        snprintf(controls, sizeof controls, "%s", ui_string(ui, STR_PICKUP_CONTROLS_TOUCH));
    } else if (context->input->device == DEVICE_GAMEPAD) {
        snprintf(controls, sizeof controls, ui_string(ui, STR_PICKUP_CONTROLS_PAD),
                 key_cap(context, &ACTION_SWING));
    } else {
        snprintf(controls, sizeof controls, ui_string(ui, STR_PICKUP_CONTROLS_KEYS),
                 key_cap(context, &ACTION_MOVE_UP), key_cap(context, &ACTION_MOVE_LEFT),
                 key_cap(context, &ACTION_MOVE_DOWN), key_cap(context, &ACTION_MOVE_RIGHT),
                 key_cap(context, &ACTION_SWING));
    }
    start_card(context,
               (invitation_t){
                   .game = STR_PICKUP, .goal = goal, .controls = controls, .start = &ACTION_START});
}

void pickup_learn(const pickup_t *rules, const game_context_t *context) {
    const pickup_round_t *round = &rules->round;
    lesson_done_if(context, LESSON_RUN,
                   ty_vec2_length(round->knights[0].position) >= METRES_TO_LEARN);
    lesson_done_if(context, LESSON_SWING, round->knights[0].collected > 0);
    lesson_done_if(context, LESSON_TIMING, round->knights[0].streak >= BALLS_TO_LEARN);
    for (int i = 0; i < rules->event_count; i++) {
        lesson_done_if(context, LESSON_SWING_ON_THE_RUN,
                       rules->events[i].kind == PICKUP_COLLECTED &&
                           ty_vec2_length(round->knights[0].heading) > 0);
    }
}

/// The lesson that this moment calls for, or null.
static string_t lesson(const pickup_round_t *round, const game_context_t *context) {
    static const string_t HOW_TO_RUN[] = {[DEVICE_KEYBOARD] = STR_PICKUP_TEACH_KEYS,
                                          [DEVICE_GAMEPAD] = STR_PICKUP_TEACH_STICK,
                                          [DEVICE_TOUCH] = STR_PICKUP_TEACH_DRAG};
    if (lesson_is_due(context, LESSON_RUN)) {
        return HOW_TO_RUN[context->input->device];
    }
    if (lesson_is_due(context, LESSON_TIMING) && round->knights[0].misses &&
        !round->knights[0].streak) {
        return STR_PICKUP_TEACH_MISS;
    }
    if (lesson_is_due(context, LESSON_SWING)) {
        return touch_in_use(context) ? STR_PICKUP_TEACH_TAP : STR_PICKUP_TEACH_SWING;
    }
    return lesson_is_due(context, LESSON_SWING_ON_THE_RUN) ? STR_PICKUP_TEACH_ON : NULL;
}

/// Explains each of rush's additions in the wave that brings it.
static string_t rush_lesson(const pickup_t *rules) {
    const pickup_wave_t *wave = &rules->round.wave;
    if (!rules->tuning.waves || wave->collected >= BALLS_TO_LEARN) {
        return NULL;
    }
    if (wave->number == rules->tuning.barrel_wave && wave->barrel_count) {
        return STR_PICKUP_TEACH_BARRELS;
    }
    return wave->number == 2 && rules->tuning.streak_speed > 0 ? STR_PICKUP_TEACH_STREAK : NULL;
}

static void show_advice(string_t advice, const game_context_t *context) {
    const char *format = ui_string(context->ui, advice);
    if (advice == STR_PICKUP_TEACH_KEYS) {
        banner(context->ui, UI_BOTTOM, NULL, format, key_cap(context, &ACTION_MOVE_UP),
               key_cap(context, &ACTION_MOVE_LEFT), key_cap(context, &ACTION_MOVE_DOWN),
               key_cap(context, &ACTION_MOVE_RIGHT));
    } else {
        banner(context->ui, UI_BOTTOM, NULL, format, key_cap(context, &ACTION_SWING));
    }
}

/// Null if there is none.
static const char *headline(const pickup_view_t *view, const pickup_t *rules, const ui_t *ui) {
    if (rules->round.state == PICKUP_COUNTDOWN) {
        return ui_string(ui, STR_PICKUP_READY);
    }
    if (pickup_is_over(rules)) {
        return ui_string(ui, rules->players > 1 ? STR_TIME_UP : pickup_verdict(&rules->round));
    }
    if (pickup_ticks_left(rules) == 0) {
        return ui_string(ui, STR_PICKUP_OVERTIME);
    }
    return feedback_headline(&view->feedback);
}

static void label_cue(const pickup_view_t *view, const pickup_t *rules,
                      const game_context_t *context) {
    camera_t camera = pickup_floor_camera(context);
    for (int i = 0; i < rules->round.wave.ball_count; i++) {
        ty_vec2 pixel;
        if (view->balls[i].cue_ticks &&
            camera_to_pixel(&camera, above_ground(view->balls[i].now, 1.7f), &pixel)) {
            ui_mark_text(context->ui, (ui_point_t){pixel.x, pixel.y}, UI_HEADING, HEX(PAINT_WHITE),
                         "%s", ui_string(context->ui, STR_PICKUP_NOW));
            return;
        }
    }
}

/// There is one line, under the floor. A lesson comes before a headline, and that before a tip.
static void show_line(const pickup_view_t *view, const pickup_t *rules,
                      const game_context_t *context) {
    const char *title = headline(view, rules, context->ui);
    string_t due = pickup_is_over(rules) ? NULL : lesson(&rules->round, context);
    string_t tip = context->watching || rules->players > 1 ? NULL : rush_lesson(rules);
    if (due || (tip && !title)) {
        show_advice(due ? due : tip, context);
    } else if (title) {
        banner(context->ui, UI_BOTTOM, title, "%s", "");
    }
}

void pickup_prompt(const pickup_view_t *view, const pickup_t *rules,
                   const game_context_t *context) {
    ui_t *ui = context->ui;
    pickup_screen_t screen = pickup_screen(context);
    if (context->card_shown || (context->replay_bar && ui_is_short(ui))) {
        return;
    }
    if (rules->round.state == PICKUP_READY) {
        show_start_card(rules, context);
        return;
    }
    if (lesson_is_due(context, LESSON_TIMING)) {
        label_cue(view, rules, context);
    }
    UI_COLUMN(ui, .anchor = UI_BOTTOM, .align = UI_MIDDLE, .tight = true,
              .max_width = screen.prompt_width) {
        show_line(view, rules, context);
        show_spacer(ui, screen.under_prompt);
    }
}
