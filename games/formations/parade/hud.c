// The parade's HUD: the panel, the head count with the time control, and the prompts.
#include "art/theme.h"
#include "games/common/banner.h"
#include "games/formations/parade/view.h"

static const float pause_button_room = 72; ///< Points.

static void time_control(parade_view_t *view, const parade_t *rules, ui_t *ui) {
    static const char *const ids[PACE_COUNT] = {"pace.0", "pace.1", "pace.4", "pace.16"};
    static const char *const labels[PACE_COUNT] = {"0×", "1×", "4×", "16×"};
    UI_ROW(ui, .gap = UI_STEP) {
        for (int pace = 0; pace < PACE_COUNT; pace++) {
            bool selected = (int)rules->pace == pace;
            if (ui_styled_button(ui, ids[pace], labels[pace], selected ? UI_SELECTED : UI_CHIP)) {
                view->asked.pace = CHOICE(pace);
            }
        }
        if (!view->orbit.following) {
            view->orbit.following =
                ui_styled_button(ui, "follow", ui_string(ui, STR_PARADE_FOLLOW), UI_CHIP);
        }
    }
}

static void show_status(parade_view_t *view, const parade_t *rules, const game_context_t *context) {
    ui_t *ui = context->ui;
    int units = 0, arrived = 0;
    bool marching = false, cut_off = false, blocked = false, tight = false;
    for (int i = 0; i < parade_company_count(rules); i++) {
        const parade_company_t *company = &rules->companies[i];
        units += company->units;
        arrived += parade_arrived(company);
        blocked |= company->report.census.unreachable > 0 ||
                   (company->report.displaced > 0 && !company->report.marching);
        marching |= company->order_count > 0 && !company->report.cut_off;
        cut_off |= company->report.cut_off;
        tight |= parade_is_too_tight(company);
    }
    UI_COLUMN(ui, .panel = true, .gap = UI_STEP) {
        UI_ROW(ui, .wrap = true, .gap = 3 * UI_STEP) {
            UI_COLUMN(ui, .gap = UI_STEP, .grow = true, .width = units < 1000 ? 150.0f : 224.0f) {
                // On the march the slots move, so the count of those on them says nothing.
                ui_text(ui, UI_STRONG,
                        ui_string(ui, marching ? STR_PARADE_MARCHING : STR_PARADE_IN_PLACE),
                        group_digits(marching ? units : arrived).text, group_digits(units).text);
                ui_meter(ui, marching ? 1 : (float)arrived / (float)units,
                         marching ? THEME.muted : THEME.accent);
            }
            if (!context->replay_bar) {
                time_control(view, rules, ui);
            }
        }
        if (cut_off || blocked || tight) {
            ui_tinted_text(ui, UI_CAPTION, THEME.accent, "%s",
                           ui_string(ui, cut_off   ? STR_PARADE_CUT_OFF
                                         : blocked ? STR_PARADE_BLOCKED
                                                   : STR_PARADE_TOO_TIGHT));
        } else if (rules->steps < PACE_STEPS[rules->pace] && units > MAX_WALKING_IN) {
            ui_text(ui, UI_CAPTION, ui_string(ui, STR_PARADE_SLOWED), rules->steps);
        }
    }
}

void parade_hud(void *view_state, const void *rules_state, const game_context_t *context) {
    parade_view_t *view = view_state;
    const parade_t *rules = rules_state;
    if (context->card_shown) {
        return;
    }
    ui_t *ui = context->ui;
    bool upright = parade_panel_is_sheet(context) || context->replay_bar;
    float room =
        ui_width(ui) - (upright ? pause_button_room : parade_panel_width(ui) + 12 * UI_STEP);
    if (view->panel_has_keys) {
        ui_take_keys_but_tab(ui);
    }
    if (!context->replay_bar) {
        parade_panel(view, rules, context);
    }
    UI_COLUMN(ui, .id = "status", .anchor = upright ? UI_TOP_LEFT : UI_BOTTOM_RIGHT,
              .align = upright ? UI_FILL : UI_END, .max_width = room) {
        if (upright) {
            show_status(view, rules, context);
        }
        prompt_t line = parade_prompt(view, context);
        if (line.text[0] && !context->watching) {
            banner(ui, UI_TOP, NULL, "%s", line.text);
        }
        if (!upright) {
            show_status(view, rules, context);
        }
    }
}
