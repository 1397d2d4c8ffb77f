// The parade's HUD: the panel, the head count with the time control, and the prompts.
#include "art/theme.h"
#include "games/common/actions.h"
#include "games/common/banner.h"
#include "games/formations/parade_stage.h"

#include <stdio.h>

// In points.
static const float pause_button_room = 72;
static const float panel_room = PANEL_WIDTH + 12 * UI_STEP;

bool parade_is_upright(const game_context_t *context) {
    return ui_is_narrow(context->ui) || context->height > context->width;
}

grouped_t group_digits(int count) {
    grouped_t made;
    if (count >= 1000000) {
        snprintf(made.text, sizeof made.text, "%d,%03d,%03d", count / 1000000, count / 1000 % 1000,
                 count % 1000);
    } else if (count >= 1000) {
        snprintf(made.text, sizeof made.text, "%d,%03d", count / 1000, count % 1000);
    } else {
        snprintf(made.text, sizeof made.text, "%d", count);
    }
    return made;
}

prompt_t device_prompt(const game_context_t *context, const string_t *by_device,
                       const action_t *action) {
    prompt_t made;
    snprintf(made.text, sizeof made.text, ui_string(context->ui, by_device[context->input->device]),
             key_cap(context, action));
    return made;
}

/// While keys are doing the aiming, the prompt is the gamepad's, with the order's other key.
static prompt_t aiming_prompt(const parade_stage_t *stage, const game_context_t *context,
                              const string_t *by_device) {
    const input_t *in = context->input;
    button_t key = bindings_of(in->bindings, &ACTION_ORDER)->buttons[SLOT_OTHER_KEY];
    if (in->device != DEVICE_KEYBOARD || !key || !(stage->ring_shown || stage->panel_has_keys)) {
        return device_prompt(context, by_device, &ACTION_ORDER);
    }
    prompt_t made;
    snprintf(made.text, sizeof made.text, ui_string(context->ui, by_device[DEVICE_GAMEPAD]),
             second_key_cap(context, &ACTION_ORDER));
    return made;
}

prompt_t parade_prompt(const parade_stage_t *stage, const game_context_t *context) {
    prompt_t made = {""};
    if (stage->ready_to_draw) {
        return aiming_prompt(stage, context, STR_TEACH_DRAW);
    }
    switch (stage->lesson) {
    case LESSON_VALUE:
        return device_prompt(context, STR_TEACH_VALUE, &ACTION_PANEL);
    case LESSON_ORDER:
        return aiming_prompt(stage, context, STR_TEACH_ORDER);
    case LESSON_PRESETS:
        snprintf(made.text, sizeof made.text, "%s", ui_string(context->ui, STR_TEACH_PRESETS));
        return made;
    case LESSON_CAMERA:
        return device_prompt(context, STR_TEACH_CAMERA, &ACTION_CONFIRM);
    default:
        return made;
    }
}

static void time_control(parade_stage_t *stage, const parade_t *rules, ui_t *ui) {
    static const char *const ids[PACE_COUNT] = {"pace.0", "pace.1", "pace.4", "pace.16"};
    static const char *const labels[PACE_COUNT] = {"0×", "1×", "4×", "16×"};
    UI_ROW(ui, .gap = UI_STEP) {
        for (int pace = 0; pace < PACE_COUNT; pace++) {
            bool selected = (int)rules->pace == pace;
            if (ui_styled_button(ui, ids[pace], labels[pace], selected ? UI_SELECTED : UI_CHIP)) {
                stage->asked.pace = CHOICE(pace);
            }
        }
        if (!stage->view.following) {
            stage->view.following =
                ui_styled_button(ui, "follow", ui_string(ui, STR_PARADE_FOLLOW), UI_CHIP);
        }
    }
}

static void show_status(parade_stage_t *stage, const parade_t *rules,
                        const game_context_t *context) {
    ui_t *ui = context->ui;
    const parade_company_t *company = &rules->companies[rules->selected];
    int arrived = parade_arrived(company);
    UI_COLUMN(ui, .panel = true, .gap = UI_STEP) {
        UI_ROW(ui, .wrap = true, .gap = 3 * UI_STEP) {
            UI_COLUMN(ui, .gap = UI_STEP, .grow = true,
                      .width = company->units < 1000 ? 150.0f : 224.0f) {
                ui_text(ui, UI_STRONG, ui_string(ui, STR_PARADE_IN_PLACE),
                        group_digits(arrived).text, group_digits(company->units).text);
                ui_meter(ui, (float)arrived / (float)company->units, THEME.accent);
            }
            if (!context->replay_bar) {
                time_control(stage, rules, ui);
            }
        }
        bool blocked = company->report.census.unreachable > 0;
        if (blocked || parade_too_tight(company)) {
            ui_tinted_text(ui, UI_CAPTION, THEME.accent, "%s",
                           ui_string(ui, blocked ? STR_PARADE_BLOCKED : STR_PARADE_TOO_TIGHT));
        } else if (rules->steps < PACE_STEPS[rules->pace] && company->units > MOST_WALKING_IN) {
            ui_text(ui, UI_CAPTION, ui_string(ui, STR_PARADE_SLOWED), rules->steps);
        }
    }
}

void parade_hud(parade_stage_t *stage, const parade_t *rules, const game_context_t *context) {
    if (context->card_shown) {
        return;
    }
    ui_t *ui = context->ui;
    bool upright = parade_is_upright(context) || context->replay_bar;
    float room = ui_width(ui) - (upright ? pause_button_room : panel_room);
    if (stage->panel_has_keys) {
        ui_take_keys(ui);
    }
    if (!context->replay_bar) {
        parade_panel(stage, rules, context);
    }
    UI_COLUMN(ui, .id = "status", .anchor = upright ? UI_TOP_LEFT : UI_BOTTOM_RIGHT,
              .align = upright ? UI_FILL : UI_END, .max_width = room) {
        if (upright) {
            show_status(stage, rules, context);
        }
        prompt_t line = parade_prompt(stage, context);
        if (line.text[0] && !context->watching) {
            banner(ui, UI_TOP, NULL, "%s", line.text);
        }
        if (!upright) {
            show_status(stage, rules, context);
        }
    }
}
