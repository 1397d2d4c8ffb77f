// The panel at the top left: score, wind sign, and each mode's own figures.
#include "games/archery/view.h"

#include "art/palette.h"
#include "games/archery/rules/wind.h"
#include "games/common/framing.h"
#include "games/common/medals.h"

// In points.
#define DIAL_SIZE 48.0f
#define SCORE_WIDTH 48.0f ///< Of three digits in UI_HEADING, so that the rest keeps still.
#define METER_WIDTH 68.0f
#define WIND_TEXT_WIDTH 130.0f

/// The arrow on the dial is at its longest in this much wind.
#define DIAL_WIND 5.0f

static ui_point_t on_dial(ty_vec2 along, float forward, float aside) {
    return (ui_point_t){DIAL_SIZE / 2 + along.x * forward + along.y * aside,
                        DIAL_SIZE / 2 - along.y * forward + along.x * aside};
}

static void show_dial(ui_t *ui, ty_vec2 wind) {
    float strength = fminf(ty_vec2_length(wind) / DIAL_WIND, 1);
    ty_vec2 along = ty_vec2_normalize(wind);
    ui_point_t centre = on_dial(along, 0, 0);
    color_t tint = HEX(PAINT_GOLD);
    UI_FIGURE_BOX(ui, "wind", DIAL_SIZE, DIAL_SIZE) {
        ui_mark_disc(ui, centre, DIAL_SIZE / 2, color_fade(HEX(PAINT_INK), 0.6f));
        ui_mark_ring(ui, centre, DIAL_SIZE / 2 - 1, 1.5f, color_fade(HEX(PAINT_BLUE_LIGHT), 0.6f));
        float half = ty_lerp(11, 19, strength), head = ty_lerp(10, 15, strength);
        if (strength < 0.02f) {
            ui_mark_ring(ui, centre, 6, 2.5f, tint);
        } else {
            ui_mark_line(ui, on_dial(along, 2 - half, 0), on_dial(along, half - head + 1, 0),
                         ty_lerp(3, 6, strength), tint);
            ui_mark_triangle(ui, on_dial(along, half, 0), on_dial(along, half - head, 0.62f * head),
                             on_dial(along, half - head, -0.62f * head), tint);
        }
    }
}

/// A part that is zero is dimmed, so that the eye goes to the one that counts.
static void show_wind_part(ui_t *ui, float part, string_t less, string_t more, bool exact) {
    bool nothing = fabsf(part) < 0.05f;
    ui_tinted_text(ui, UI_HEADING, color_fade(HEX(PAINT_CREAM), nothing ? 0.55f : 1), "%s%.*f",
                   ui_string(ui, (part < 0 ? less : more)), exact && !nothing, (double)fabsf(part));
}

static void show_wind_sign(ty_vec2 dial_wind, const archery_t *rules, ui_t *ui) {
    ty_vec2 wind = archery_wind(rules, rules->round.turn);
    wind_source_t source = archery_wind_source(wind);
    const char *name = ui_string(ui, STR_ARCHERY_WINDS[source]);
    bool gusty = rules->tuning.gust > 0;
    UI_ROW(ui, .gap = 2 * UI_STEP) {
        show_dial(ui, dial_wind);
        UI_COLUMN(ui, .tight = true, .width = WIND_TEXT_WIDTH) {
            UI_ROW(ui, .gap = 2 * UI_STEP) {
                show_wind_part(ui, wind.x, STR_ARCHERY_LEFT, STR_ARCHERY_RIGHT, gusty);
                show_wind_part(ui, wind.y, STR_ARCHERY_DOWN, STR_ARCHERY_UP, gusty);
            }
            if (source == WIND_CALM) {
                ui_text(ui, UI_CAPTION, "%s", name);
            } else if (rules->tuning.drag > 0) {
                ui_text(ui, UI_CAPTION, ui_string(ui, STR_ARCHERY_WIND_SPEED), name,
                        (double)ty_vec2_length(wind));
            } else {
                ui_text(ui, UI_CAPTION, ui_string(ui, STR_ARCHERY_WIND_LEVEL), name,
                        archery_wind_level(wind));
            }
        }
    }
}

/// A number under its name.
static void show_cell(ui_t *ui, string_t name, ui_style_t style, uint32_t paint, int value) {
    UI_COLUMN(ui, .tight = true) {
        ui_text(ui, UI_CAPTION, "%s", ui_string(ui, name));
        ui_tinted_text(ui, style, HEX(paint), "%d", value);
    }
}

static void show_score(const archery_t *rules, ui_t *ui, const archery_layout_t *layout) {
    int score = archery_shooter(rules)->score;
    bool large = layout->roomy && score < (layout->stacked ? 1000 : 10000);
    float width = SCORE_WIDTH * (rules->tuning.lanes > 0 ? 1.25f : 1) *
                  (layout->roomy && !layout->stacked ? 1.6f : 1);
    UI_COLUMN(ui, .id = "score", .width = width) {
        show_cell(ui, rules->tuning.ends > 0 ? STR_ARCHERY_RING_SCORE : STR_SCORE,
                  large ? UI_FIGURE : UI_HEADING, PAINT_GOLD, score);
    }
}

static void offer_restart(const game_context_t *context, const archery_layout_t *layout) {
    ui_t *ui = context->ui;
    if (layout->has_restart && !context->watching &&
        ui_styled_button(ui, "restart", ui_string(ui, STR_RESTART), UI_CHIP)) {
        input_tap(context->input, &ACTION_RETRY);
    }
}

static void show_clock(const archery_t *rules, ui_t *ui, bool meter) {
    float left = archery_time_left(rules);
    bool hurry = archery_ticks_left(rules) <= HURRY_TICKS;
    UI_COLUMN(ui, .gap = UI_STEP, .width = meter ? METER_WIDTH : SCORE_WIDTH) {
        show_cell(ui, STR_ARCHERY_TIME, UI_HEADING, hurry ? PAINT_GOLD : PAINT_CREAM,
                  (int)ceilf(left));
        if (meter) {
            ui_meter(ui, left / rules->tuning.time_limit, HEX(hurry ? PAINT_CRIMSON : PAINT_GOLD));
        }
    }
}

static void show_bonus(const archery_t *rules, ui_t *ui, bool meter) {
    int bonus = archery_bonus(rules, rules->round.turn), length = rules->tuning.streak_length;
    float toward_next = (float)(archery_shooter(rules)->streak % length) / (float)length;
    UI_COLUMN(ui, .gap = UI_STEP, .width = METER_WIDTH) {
        UI_COLUMN(ui, .tight = true) {
            ui_text(ui, UI_CAPTION, "%s %d", ui_string(ui, STR_STREAK),
                    archery_shooter(rules)->streak);
            ui_tinted_text(ui, UI_HEADING, HEX(bonus > 1 ? PAINT_GOLD : PAINT_CREAM),
                           ui_string(ui, STR_ARCHERY_BONUS), bonus);
        }
        if (meter) {
            ui_meter(ui, bonus == rules->tuning.top_bonus ? 1 : toward_next, HEX(PAINT_BLUE_LIGHT));
        }
    }
}

/// The mode's own figures. Only a column has room for the scorecard of every end.
static void show_figures(const archery_t *rules, ui_t *ui, const archery_layout_t *layout) {
    const archery_tuning_t *tuning = &rules->tuning;
    const archer_t *archer = archery_shooter(rules);
    bool meters = layout->roomy || layout->stacked;
    if (tuning->time_limit > 0) {
        show_clock(rules, ui, meters);
    }
    if (tuning->lanes > 0) {
        show_bonus(rules, ui, meters);
    } else if (tuning->ends > 0) {
        int end = archer->loosed > 0 ? (archer->loosed - 1) / tuning->end_arrows : 0;
        if (!layout->column) {
            UI_COLUMN(ui, .id = "end", .tight = true) {
                ui_text(ui, UI_CAPTION, "%s", ui_string(ui, STR_ARCHERY_END));
                ui_text(ui, UI_HEADING, "%d/%d", end + 1, tuning->ends);
            }
        }
        archery_scorecard(ui, rules, layout->column ? 0 : end, layout->column ? tuning->ends : 1);
    } else {
        show_cell(ui, STR_ARCHERY_ARROWS, UI_HEADING, PAINT_CREAM, archer->loosed);
        show_cell(ui, STR_STREAK, UI_HEADING, PAINT_CREAM, archer->streak);
        show_cell(ui, STR_ARCHERY_LAST_TEN, UI_HEADING, PAINT_CREAM, archer->last_run);
    }
}

static int best_ten(const archery_t *rules, const game_context_t *context) {
    return (int)fmax(context->best, archery_shooter(rules)->best_run);
}

/// An endless round has no results card, so its record and next medal are shown as it goes.
static void show_goal(const archery_t *rules, const game_context_t *context) {
    ui_t *ui = context->ui;
    outcome_t outcome = archery_outcome(rules);
    int best = best_ten(rules, context);
    medal_t next = next_medal(&outcome, best);
    if (context->mode->endless && best > 0) {
        UI_ROW(ui, .wrap = true) {
            ui_text(ui, UI_CAPTION, "%s %d", ui_string(ui, STR_ARCHERY_BEST_TEN), best);
            ui_spring(ui);
            ui_tinted_text(ui, UI_CAPTION, HEX(PAINT_GOLD_LIGHT), "%s %.0f",
                           ui_string(ui, medal_goal(next)),
                           outcome.medal_scores[next - MEDAL_BRONZE]);
        }
    }
}

static void show_in_rows(ty_vec2 dial_wind, const archery_t *rules, const game_context_t *context,
                         const archery_layout_t *layout) {
    ui_t *ui = context->ui;
    UI_ROW(ui, .tight = true) {
        show_score(rules, ui, layout);
        ui_spring(ui);
        if (layout->column) {
            offer_restart(context, layout);
        } else {
            show_wind_sign(dial_wind, rules, ui);
        }
    }
    if (layout->column) {
        show_wind_sign(dial_wind, rules, ui);
        ui_rule(ui);
    }
    UI_ROW(ui, .wrap = true, .gap = (layout->roomy && layout->stacked ? 2.5f : 4) * UI_STEP) {
        show_figures(rules, ui, layout);
        if (layout->stacked && layout->roomy) {
            ui_spring(ui);
            offer_restart(context, layout);
        } else if (layout->stacked && context->mode->endless) {
            show_cell(ui, STR_ARCHERY_BEST_TEN, UI_HEADING, PAINT_CREAM, best_ten(rules, context));
        }
    }
    if (layout->roomy) {
        show_goal(rules, context);
    }
}

/// A column has room for the scorecard's latest arrows, and a bar only for the totals.
static void show_party_panel(ty_vec2 dial_wind, const archery_t *rules, ui_t *ui,
                             const archery_layout_t *layout) {
    int across = rules->tuning.ends > 0 ? rules->tuning.end_arrows : ARCHERY_RUN / 2;
    outcome_t outcome = archery_outcome(rules);
    UI_ROW(ui, .id = ARCHERY_PANEL, .ghost = true, .wrap = true, .max_width = layout->panel_width) {
        if (layout->column) {
            archery_shared_scorecard(ui, rules, rules->round.turn_arrow / across * across, across,
                                     layout->panel_width - 2 * panel_padding(ui) - 1);
        } else {
            show_party_scores(ui, &outcome, rules->players, archery_is_by_turns(rules));
        }
        if (rules->tuning.time_limit > 0) {
            show_clock(rules, ui, false);
        }
        show_wind_sign(dial_wind, rules, ui);
    }
}

void archery_panel(ty_vec2 dial_wind, const archery_t *rules, const game_context_t *context,
                   const archery_layout_t *layout) {
    ui_t *ui = context->ui;
    if (rules->players > 1) {
        show_party_panel(dial_wind, rules, ui, layout);
        return;
    }
    if (layout->column || layout->stacked) {
        UI_COLUMN(ui, .id = ARCHERY_PANEL, .ghost = true, .width = layout->panel_width,
                  .gap = layout->roomy ? 0 : UI_STEP) {
            show_in_rows(dial_wind, rules, context, layout);
        }
        return;
    }
    UI_ROW(ui, .id = ARCHERY_PANEL, .ghost = true, .wrap = true, .max_width = layout->panel_width) {
        show_score(rules, ui, layout);
        show_figures(rules, ui, layout);
        show_wind_sign(dial_wind, rules, ui);
        offer_restart(context, layout);
    }
}
