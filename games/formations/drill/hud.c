// The drill's HUD: the head count, the course's progress, the stances, prompts and results.
#include "art/palette.h"
#include "art/theme.h"
#include "games/common/banner.h"
#include "games/common/cards.h"
#include "games/common/framing.h"
#include "games/common/touch.h"
#include "games/formations/drill/view.h"

static const float progress_width = 150, stance_width = 92; // Points.

/// The course as a line, with a mark for each hazard that turns gold or red as it is passed.
static void show_progress(const drill_round_t *round, ui_t *ui) {
    const float y = 6, inset = 6, length = progress_width - 2 * inset;
    float done = ty_clamp(round->anchor.y / round->course.finish_z, 0, 1);
    UI_FIGURE_BOX(ui, NULL, progress_width, 2 * y + UI_STEP) {
        ui_point_t start = {inset, y};
        ui_mark_line(ui, start, (ui_point_t){inset + length, y}, 3, THEME.well);
        ui_mark_line(ui, start, (ui_point_t){inset + length * done, y}, 3, THEME.accent);
        for (int i = 0; i < round->course.hazard_count; i++) {
            ui_point_t at = {
                inset + length * round->course.hazards[i].at.y / round->course.finish_z, y};
            if (round->lost_at[i] > 0) {
                ui_mark_rect(ui, (rect_t){at.x - 4, y - 4, 8, 8}, 0, 0, HEX(PAINT_CRIMSON));
            } else {
                ui_mark_disc(ui, at, 4.5f, i < round->next_hazard ? THEME.accent : THEME.muted);
            }
        }
    }
}

static void show_tally(const drill_t *rules, ui_t *ui) {
    const drill_round_t *round = &rules->round;
    bool hurrying = round->speed > rules->tuning.march_speed;
    UI_COLUMN(ui, .anchor = UI_TOP_LEFT, .panel = true, .ghost = true, .gap = UI_STEP) {
        UI_ROW(ui, .align = UI_MIDDLE) {
            ui_text(ui, ui_is_short(ui) ? UI_HEADING : UI_FIGURE, "%d", round->alive);
            ui_text(ui, UI_CAPTION, "/ %d", DRILL_SOLDIERS);
        }
        ui_tinted_text(ui, UI_STRONG, hurrying ? THEME.accent : THEME.text,
                       ui_string(ui, STR_DRILL_EACH), drill_points_each(rules));
        show_progress(round, ui);
    }
}

static const char *stance_key(const game_context_t *context, int stance) {
    return context->input->device == DEVICE_KEYBOARD ? key_cap(context, &STANCE_ACTIONS[stance])
                                                     : "";
}

static void stance_button(drill_view_t *view, const drill_t *rules, const game_context_t *context,
                          int stance) {
    ui_t *ui = context->ui;
    char id[24];
    char label[96];
    snprintf(id, sizeof id, "stance.%d", stance);
    snprintf(label, sizeof label, "%s%s%s", stance_key(context, stance),
             *stance_key(context, stance) ? " " : "", ui_string(ui, STR_STANCES[stance]));
    if (sketch_button(ui, id, &view->stance_sketches[stance], ui_is_short(ui) ? 26 : 36, label,
                      (int)rules->round.stance == stance)) {
        view->asked_stance = CHOICE(stance);
    }
}

static void show_stances(drill_view_t *view, const drill_t *rules, const game_context_t *context) {
    ui_t *ui = context->ui;
    int stances = drill_stance_count(rules);
    int per_row = is_upright(context) && ui_is_narrow(ui) && stances > 4 ? 3 : stances;
    bool pad = context->input->device == DEVICE_GAMEPAD;
    UI_ROW(ui, .id = "stances", .panel = true, .gap = UI_STEP) {
        if (pad) {
            ui_text(ui, UI_CAPTION, "%s", key_cap(context, &ACTION_PREVIOUS_FORMATION));
        }
        UI_COLUMN(ui, .gap = UI_STEP, .width = stance_width * (float)per_row) {
            for (int first = 0; first < stances; first += per_row) {
                UI_ROW(ui, .gap = UI_STEP) {
                    for (int i = first; i < first + per_row && i < stances; i++) {
                        stance_button(view, rules, context, i);
                    }
                }
            }
        }
        if (pad) {
            ui_text(ui, UI_CAPTION, "%s", key_cap(context, &ACTION_NEXT_FORMATION));
        } else if (touch_in_use(context)) {
            view->hurry_latched ^= ui_styled_button(ui, "hurry", ui_string(ui, STR_DRILL_HURRY),
                                                    view->hurry_latched ? UI_PRIMARY : UI_PLAIN);
        }
    }
}

/// Says what to do about each type of hazard, until the player has passed one with no loss.
static void show_advice(const drill_view_t *view, const drill_t *rules,
                        const game_context_t *context) {
    ui_t *ui = context->ui;
    const hazard_t *next = drill_next_hazard(rules);
    if (!view->ahead.count) {
        return;
    }
    int answer = (int)next->plan->answer;
    bool due = lesson_is_due(context, hazard_lesson(next));
    if (due && (int)rules->round.stance != answer) {
        banner(ui, UI_TOP, NULL, ui_string(ui, STR_DRILL_CALL), ui_string(ui, STR_STANCES[answer]),
               stance_key(context, answer));
    } else if (due && view->ahead.caught_count > 0) {
        banner(ui, UI_TOP, NULL, "%s", ui_string(ui, STR_DRILL_STEER));
    } else if (lesson_is_due(context, LESSON_HURRY) && rules->round.next_hazard > 0 &&
               view->ahead.caught_count == 0) {
        banner(ui, UI_TOP, NULL,
               ui_string(ui, touch_in_use(context) ? STR_DRILL_PUSH_ON_TOUCH : STR_DRILL_PUSH_ON),
               key_cap(context, &ACTION_MOVE_UP));
    }
}

static void show_briefing(const drill_t *rules, const game_context_t *context) {
    ui_t *ui = context->ui;
    int index = rules->tuning.course - 1;
    char title[96], controls[256];
    snprintf(title, sizeof title, "%d. %s", index + 1, ui_string(ui, STR_COURSES[index]));
    snprintf(controls, sizeof controls,
             ui_string(ui, touch_in_use(context) ? STR_DRILL_KEYS_TOUCH : STR_DRILL_KEYS),
             key_cap(context, &ACTION_MOVE_LEFT), key_cap(context, &ACTION_MOVE_RIGHT),
             key_cap(context, &ACTION_MOVE_UP));
    start_card(context, (invitation_t){.course = title,
                                       .goal = ui_string(ui, STR_LESSONS[index]),
                                       .controls = controls,
                                       .start = &ACTION_CONFIRM});
}

void drill_hud(void *view_state, const void *rules_state, const game_context_t *context) {
    drill_view_t *view = view_state;
    const drill_t *rules = rules_state;
    ui_t *ui = context->ui;
    camera_t camera = drill_camera(view, rules, context);
    effects_hud(view->effects, context, &camera, NULL, 0);
    if (context->card_shown) {
        return;
    }
    if (rules->round.phase == ROUND_READY) {
        show_briefing(rules, context);
        return;
    }
    show_tally(rules, ui);
    if (!is_upright(context)) {
        float tally_room = progress_width + 14 * UI_STEP;
        UI_COLUMN(ui, .anchor = UI_TOP, .max_width = ui_width(ui) - 2 * tally_room) {
            show_advice(view, rules, context);
        }
    }
    if (!context->replay_bar) {
        UI_COLUMN(ui, .anchor = UI_BOTTOM, .align = UI_MIDDLE) {
            if (is_upright(context)) {
                show_advice(view, rules, context);
            }
            show_stances(view, rules, context);
        }
    }
}

void drill_results(void *view_state, const void *rules_state, const game_context_t *context) {
    const drill_t *rules = rules_state;
    (void)view_state;
    ui_t *ui = context->ui;
    const drill_round_t *round = &rules->round;
    string_t headline = round->alive == DRILL_SOLDIERS ? STR_DRILL_FLAWLESS
                        : round->alive > 0             ? STR_DRILL_HOME
                                                       : STR_DRILL_ROUTED;
    results_headline(ui, headline);
    ui_stat(ui, ui_string(ui, STR_DRILL_THROUGH), "%d / %d", round->alive, DRILL_SOLDIERS);
    ui_stat(ui, ui_string(ui, STR_DRILL_TIME), ui_string(ui, STR_DRILL_SECONDS),
            seconds_in(round->ticks));
    ui_stat(ui, ui_string(ui, STR_DRILL_WORTH), "%d", drill_points_each(rules));
}
