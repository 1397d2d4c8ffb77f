// The panel of clock, count and splits, and the top of the results card.
#include "games/pickup/stage.h"

#include "art/palette.h"

#define SPLITS_SHOWN 7
#define NARROW_PANEL_WIDTH 330.0f

static void stat(ui *screen, string_id label, string_id format, double value) {
    ui_stat(screen, ui_string(screen, (int)label), ui_string(screen, (int)format), value);
}

static void count(ui *screen, string_id label, int value) {
    ui_stat(screen, ui_string(screen, (int)label), "%d", value);
}

bool pickup_ghost_split(const pickup *rules, const game_context *context, int nth, int *behind) {
    const pickup *ghost = context->ghost_end;
    if (!ghost || rules->tuning.waves || nth >= rules->round.wave.collected ||
        nth >= ghost->round.wave.collected) {
        return false;
    }
    *behind = rules->round.wave.splits[nth] - ghost->round.wave.splits[nth];
    return true;
}

color pickup_split_tint(int behind) {
    return HEX(behind > 0 ? PAINT_BEHIND : PAINT_AHEAD);
}

static void show_clock(ui *screen, const pickup *rules) {
    const pickup_round *round = &rules->round;
    int left = round->limit - round->elapsed;
    bool hurry = left <= PICKUP_HURRY_TICKS && round->state != PICKUP_WON;
    UI_ROW(screen, .align = UI_END) {
        UI_COLUMN(screen, .tight = true) {
            ui_text(screen, UI_CAPTION, "%s", ui_string(screen, STR_PICKUP_TIME_LEFT));
            ui_tinted_text(screen, UI_FIGURE, HEX(hurry ? PAINT_BEHIND : PAINT_CREAM),
                           left < 100 * TICKS_PER_SECOND ? "%.1f" : "%.0f", pickup_seconds(left));
        }
        ui_spring(screen);
        UI_COLUMN(screen, .tight = true, .align = UI_END) {
            ui_text(screen, UI_CAPTION, "%s", ui_string(screen, STR_PICKUP_BALLS));
            ui_tinted_text(
                screen, rules->tuning.waves || rules->tuning.balls < 10 ? UI_FIGURE : UI_HEADING,
                HEX(PAINT_GOLD),
                ui_string(screen, rules->tuning.waves ? STR_PICKUP_TALLY : STR_PICKUP_TALLY_OF),
                round->collected, rules->tuning.balls);
        }
    }
    ui_meter(screen, ty_clamp((float)left * TICK_SECONDS / rules->tuning.time_limit, 0, 1),
             HEX(hurry ? PAINT_BEHIND : PAINT_GOLD));
}

/// The best medal that the clock still allows or, with waves, the next one to earn.
static void show_medal_in_reach(ui *screen, const pickup *rules, const game_mode *mode) {
    outcome standing = pickup_outcome(rules);
    const double *marks = standing.medal_scores;
    int shown = 0;
    while (shown < MEDAL_GOLD - 1 && (mode->lower_is_better ? standing.score <= marks[shown + 1]
                                                            : standing.score >= marks[shown])) {
        shown++;
    }
    string_id name = (string_id)(STR_BRONZE + shown);
    if (standing.phase == ROUND_READY && mode->lower_is_better) {
        ui_stat(screen, ui_string(screen, STR_GOLD), "–");
    } else {
        stat(screen, name, mode->score_format, marks[shown]);
    }
}

static void open_cell(ui *screen, bool across) {
    ui_open(screen, (ui_box){.grow = across, .align = across ? UI_END : UI_MIDDLE});
}

static void show_split(ui *screen, const pickup *rules, const game_context *context, int nth,
                       bool across) {
    const pickup_wave *wave = &rules->round.wave;
    bool done = nth < wave->collected;
    color tint = color_fade(HEX(PAINT_CREAM), done ? 1 : 0.35f);
    int took = wave->splits[nth] - (nth ? wave->splits[nth - 1] : 0), behind = 0;
    bool raced = pickup_ghost_split(rules, context, nth, &behind);
    char cells[4][16] = {"", "–", "–", "–"};
    snprintf(cells[0], sizeof *cells, "%d", nth + 1);
    if (done) {
        snprintf(cells[1], sizeof *cells, "%.2f", pickup_seconds(wave->splits[nth]));
        snprintf(cells[2], sizeof *cells, "%.2f", pickup_seconds(took));
    }
    if (raced) {
        snprintf(cells[3], sizeof *cells, "%+.2f", pickup_seconds(behind));
    }
    const color tints[] = {done ? HEX(PAINT_GOLD) : tint, tint, tint,
                           raced ? pickup_split_tint(behind) : tint};
    for (int i = 0; i < (context->ghost_end ? 4 : 3); i++) {
        open_cell(screen, across && i > 0);
        ui_tinted_text(screen, UI_CAPTION, tints[i], "%s", cells[i]);
        ui_close(screen);
    }
}

/// A row for each ball or, on a narrow screen, a column. With many balls it follows the latest.
static void show_splits(ui *screen, const pickup *rules, const game_context *context) {
    static const string_id HEADINGS[] = {STR_NONE, STR_PICKUP_AT, STR_PICKUP_TOOK,
                                         STR_PICKUP_GHOST};
    bool across = !ui_is_narrow(screen);
    int collected = rules->round.wave.collected;
    int first = collected > SPLITS_SHOWN ? collected - SPLITS_SHOWN : 0;
    ui_box line = {.row = across, .grow = !across, .tight = true};

    ui_open(screen, (ui_box){.row = !across,
                             .gap = across ? UI_STEP / 2 : 1,
                             .align = across ? UI_FILL : UI_END});
    ui_open(screen, line);
    for (int i = 0; i < (context->ghost_end ? 4 : 3); i++) {
        open_cell(screen, across && i > 0);
        ui_text(screen, UI_CAPTION, "%s", i ? ui_string(screen, (int)HEADINGS[i]) : "#");
        ui_close(screen);
    }
    ui_close(screen);
    for (int nth = first; nth < first + SPLITS_SHOWN && nth < rules->tuning.balls; nth++) {
        ui_open(screen, line);
        show_split(screen, rules, context, nth, across);
        ui_close(screen);
    }
    ui_close(screen);
}

static void show_run(ui *screen, const pickup *rules, const game_context *context) {
    const pickup_round *round = &rules->round;
    const pickup *ghost = context->ghost;
    if (ghost) {
        int lead = round->collected - ghost->round.collected;
        UI_ROW(screen, .tight = true) {
            ui_text(screen, UI_CAPTION, "%s", ui_string(screen, STR_PICKUP_GHOST));
            ui_spring(screen);
            ui_tinted_text(screen, UI_STRONG, pickup_split_tint(-lead), "%+d", lead);
        }
    }
    count(screen, STR_PICKUP_WAVE, round->wave.number ? round->wave.number : 1);
    count(screen, STR_PICKUP_STREAK, round->streak);
    ui_meter(screen, fminf((float)round->streak / (float)rules->tuning.streak_max, 1),
             HEX(PAINT_BLUE_LIGHT));
}

static void show_panel(ui *screen, const pickup *rules, const game_context *context) {
    float width = ui_is_narrow(screen) ? NARROW_PANEL_WIDTH : PICKUP_PANEL_WIDTH;
    UI_COLUMN(screen, .anchor = UI_TOP_LEFT, .panel = true, .ghost = true, .width = width) {
        show_clock(screen, rules);
        show_medal_in_reach(screen, rules, context->mode);
        ui_rule(screen);
        if (rules->tuning.waves) {
            show_run(screen, rules, context);
        } else {
            show_splits(screen, rules, context);
        }
    }
}

void pickup_hud(void *state, const void *rules, const game_context *context) {
    const pickup_stage *stage = state;
    const pickup *played = rules;
    ui *screen = context->ui;
    if (!pickup_is_over(played)) {
        bool ready = played->round.state == PICKUP_READY;
        touch_hud(&stage->touch, context, ui_string(screen, ready ? STR_START : STR_PICKUP_SWING));
    }
    camera view = pickup_camera(context);
    effects_hud(stage->effects, context, &view);
    if (!context->card_shown || !ui_is_narrow(screen)) {
        show_panel(screen, played, context);
    }
    pickup_prompt(stage, played, context);
}

void pickup_results(void *state, const void *rules, const game_context *context) {
    (void)state;
    const pickup *played = rules;
    const pickup_round *round = &played->round;
    ui *screen = context->ui;
    UI_COLUMN(screen, .align = UI_MIDDLE) {
        ui_text(screen, UI_FIGURE, "%s", ui_string(screen, (int)pickup_verdict(played)));
    }
    if (played->tuning.waves) {
        count(screen, STR_PICKUP_WAVE, round->wave.number);
        count(screen, STR_PICKUP_BEST_STREAK, round->best_streak);
    } else if (round->state == PICKUP_WON) {
        stat(screen, STR_PICKUP_PAR, STR_PICKUP_SECONDS, (double)round->wave.par);
    } else {
        ui_stat(screen, ui_string(screen, STR_PICKUP_BALLS), "%d/%d", round->collected,
                round->wave.ball_count);
    }
    count(screen, STR_PICKUP_MISSES, round->misses);
    if (ui_is_narrow(screen) && !played->tuning.waves) {
        show_splits(screen, played, context);
    }
}
