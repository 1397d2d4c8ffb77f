// The panel of clock, count and splits, and the top of the results card.
#include "games/pickup/view.h"

#include "art/palette.h"
#include "art/theme.h"
#include "games/common/cards.h"
#include "games/common/framing.h"
#include "games/common/medals.h"

enum {
    MAX_SPLITS_SHOWN = 7
};

// In points.
#define FULL_PANEL_HEIGHT 244.0f ///< With everything but a side panel's rows of splits.
#define SLIM_PANEL_HEIGHT 200.0f ///< The same with no rule, and no count of waves.
#define SPLIT_ROW_HEIGHT 20.0f
#define SPLIT_COLUMN_WIDTH 38.0f
#define MIN_WIDTH_BESIDE_CARD 900.0f
#define BAR_HEIGHT 8.0f
#define STUD_RADIUS 7.0f
#define PIP_RADIUS 9.0f

/// Whether the panel stays up beside the results card. If not, the card holds the splits.
static bool fits_beside_card(const game_context_t *context) {
    return ui_width(context->ui) >= MIN_WIDTH_BESIDE_CARD && !pickup_screen(context).upright &&
           !ui_is_short(context->ui);
}

static void show_stat(ui_t *ui, string_t label, string_t format, double value) {
    ui_stat(ui, ui_string(ui, label), ui_string(ui, format), value);
}

static void show_count(ui_t *ui, string_t label, int value) {
    ui_stat(ui, ui_string(ui, label), "%d", value);
}

/// The time left as a bar, with a stud where each medal for speed runs out.
static void show_time_bar(ui_t *ui, const pickup_t *rules, float width, color_t tint) {
    const pickup_round_t *round = &rules->round;
    outcome_t outcome = pickup_outcome(rules);
    // With waves the bar starts half full, so that time gained shows.
    float limit = rules->tuning.time_limit * (rules->tuning.waves ? 2.0f : 1.0f);
    float filled = fminf((float)seconds_in(round->limit - round->elapsed) / limit, 1) * width;
    float top = STUD_RADIUS - BAR_HEIGHT / 2;
    UI_FIGURE_BOX(ui, NULL, width, 2 * STUD_RADIUS) {
        ui_mark_rect(ui, (rect_t){0, top, width, BAR_HEIGHT}, BAR_HEIGHT / 2, 0, THEME.well);
        ui_mark_rect(ui, (rect_t){0, top, filled, BAR_HEIGHT}, BAR_HEIGHT / 2, 0,
                     color_fade(tint, filled));
        for (int i = 0; i < MEDAL_GOLD && round->wave.number && !rules->tuning.waves; i++) {
            ui_point_t at = {width * (1 - (float)outcome.medal_scores[i] / limit), STUD_RADIUS};
            if (at.x > STUD_RADIUS && outcome.score <= outcome.medal_scores[i]) {
                ui_mark_disc(ui, at, STUD_RADIUS, THEME.well);
                ui_mark_disc(ui, at, STUD_RADIUS - 2, medal_metal((medal_t)(MEDAL_BRONZE + i)));
            }
        }
    }
}

static void show_tally(ui_t *ui, const pickup_t *rules) {
    int collected = rules->round.knights[0].collected, balls = rules->tuning.balls;
    if (rules->tuning.waves) {
        ui_tinted_text(ui, UI_FIGURE, THEME.accent, "%d", collected);
    } else {
        ui_tinted_text(ui, balls < 10 ? UI_FIGURE : UI_HEADING, THEME.accent, "%d/%d", collected,
                       balls);
    }
}

static void show_clock(ui_t *ui, const pickup_t *rules, float width) {
    int left = rules->round.limit - rules->round.elapsed;
    bool hurry = left <= HURRY_TICKS && rules->round.state != PICKUP_WON;
    UI_ROW(ui, .align = UI_START, .tight = true) {
        UI_COLUMN(ui, .tight = true) {
            ui_text(ui, UI_CAPTION, "%s", ui_string(ui, STR_PICKUP_TIME_LEFT));
            ui_tinted_text(ui, UI_FIGURE, hurry ? HEX(PAINT_BEHIND) : THEME.text, "%.*f",
                           left < 100 * TICKS_PER_SECOND, seconds_in(left));
        }
        ui_spring(ui);
        UI_COLUMN(ui, .tight = true, .align = UI_END) {
            ui_text(ui, UI_CAPTION, "%s", ui_string(ui, STR_PICKUP_BALLS));
            show_tally(ui, rules);
        }
    }
    show_time_bar(ui, rules, width, HEX(hurry ? PAINT_BEHIND : PAINT_BLUE_LIGHT));
}

/// The best medal that the clock still allows or, with waves, the next one to earn. None unless a
/// round is on.
static medal_t medal_in_reach(const pickup_t *rules, const outcome_t *outcome) {
    if (outcome->phase != ROUND_PLAYING) {
        return MEDAL_NONE;
    }
    if (rules->tuning.waves) {
        return next_medal(outcome, outcome->score);
    }
    medal_t medal = MEDAL_NONE;
    while (medal < MEDAL_GOLD && outcome->score <= outcome->medal_scores[medal]) {
        medal++;
    }
    return medal;
}

/// What there is to beat: a medal, or else the record.
static void show_target(ui_t *ui, const pickup_t *rules, const game_context_t *context) {
    outcome_t outcome = pickup_outcome(rules);
    medal_t medal = medal_in_reach(rules, &outcome);
    double score = medal ? outcome.medal_scores[medal - MEDAL_BRONZE] : context->best;
    if (medal || context->has_best) {
        show_stat(ui, medal ? medal_goal(medal) : STR_BEST, score_format(context->mode, score),
                  score);
    } else {
        ui_stat(ui, ui_string(ui, STR_BEST), "-");
    }
}

/// A socket for each ball, which it fills when it is collected.
static void show_pips(ui_t *ui, const pickup_t *rules, float width) {
    int balls = rules->tuning.balls;
    float pitch = width / (float)balls;
    float radius = fminf(PIP_RADIUS, 0.42f * pitch);
    UI_FIGURE_BOX(ui, NULL, width, 2 * PIP_RADIUS) {
        for (int i = 0; i < balls; i++) {
            ui_point_t at = {((float)i + 0.5f) * pitch, PIP_RADIUS};
            if (i < rules->round.wave.collected) {
                ui_mark_disc(ui, at, radius, THEME.accent);
                ui_mark_disc(ui, (ui_point_t){at.x - radius / 3, at.y - radius / 3}, radius / 3,
                             HEX(PAINT_GOLD_LIGHT));
            } else {
                ui_mark_disc(ui, at, radius, THEME.well);
                ui_mark_ring(ui, at, radius - 0.75f, 1.5f, color_fade(THEME.muted, 0.6f));
            }
        }
    }
}

/// The lead is in words, since a plus would mean behind in the splits of the other modes.
static void show_lead(ui_t *ui, int lead) {
    string_t words = lead > 0 ? STR_PICKUP_AHEAD : lead < 0 ? STR_PICKUP_BEHIND : STR_PICKUP_LEVEL;
    UI_ROW(ui, .tight = true) {
        ui_tinted_text(ui, UI_BODY, THEME.muted, "%s", ui_string(ui, STR_PICKUP_GHOST));
        ui_spring(ui);
        ui_tinted_text(ui, UI_STRONG, pickup_split_tint(-lead), ui_string(ui, words), abs(lead));
    }
}

static void show_run(ui_t *ui, const pickup_t *rules, const pickup_t *ghost, bool full) {
    const pickup_round_t *round = &rules->round;
    if (ghost) {
        show_lead(ui, round->knights[0].collected - ghost->round.knights[0].collected);
    }
    if (full) {
        show_count(ui, STR_PICKUP_WAVE, round->wave.number ? round->wave.number : 1);
    }
    show_count(ui, STR_STREAK, round->knights[0].streak);
    ui_meter(ui, fminf((float)round->knights[0].streak / (float)rules->tuning.streak_max, 1),
             THEME.accent);
}

/// What goes under the clock, as far as there is room.
static void show_progress(const pickup_t *rules, const game_context_t *context,
                          const pickup_screen_t *screen, float width) {
    ui_t *ui = context->ui;
    bool full = screen->panel_height >= FULL_PANEL_HEIGHT;
    float lines = screen->upright ? width / SPLIT_COLUMN_WIDTH
                                  : (screen->panel_height - SLIM_PANEL_HEIGHT) / SPLIT_ROW_HEIGHT;
    int splits = (int)fminf(lines - 1, MAX_SPLITS_SHOWN); // One line is the headings.
    show_target(ui, rules, context);
    if (full) {
        ui_rule(ui);
    }
    if (rules->tuning.waves) {
        show_run(ui, rules, context->ghost, full);
        return;
    }
    if (!screen->upright || rules->round.wave.collected == 0) {
        show_pips(ui, rules, width);
    }
    if (splits > 0) {
        pickup_show_splits(ui, rules, context->ghost_end, splits, !screen->upright);
    }
}

static void show_panel(const pickup_t *rules, const game_context_t *context) {
    ui_t *ui = context->ui;
    pickup_screen_t screen = pickup_screen(context);
    float width = screen.panel_width - 2 * panel_padding(ui) - 1;
    UI_COLUMN(ui, .id = "pickup", .anchor = UI_TOP_LEFT, .panel = true, .ghost = true,
              .width = screen.panel_width,
              .gap = screen.panel_height < FULL_PANEL_HEIGHT ? UI_STEP : 0) {
        show_clock(ui, rules, width);
        if (screen.panel_height >= SLIM_PANEL_HEIGHT) {
            show_progress(rules, context, &screen, width);
        }
    }
}

/// Floating figures give way to every ball that is still to be had.
static void show_effects(const pickup_view_t *view, const pickup_t *rules,
                         const game_context_t *context) {
    camera_t camera = pickup_camera(view, rules, context);
    const pickup_wave_t *wave = &rules->round.wave;
    rect_t balls[PICKUP_MAX_BALLS];
    int count = 0;
    for (int i = 0; i < wave->ball_count && !pickup_is_over(rules); i++) {
        ty_vec3 centre = above_ground(wave->balls[i].position, rules->tuning.ball_radius);
        ty_vec2 at;
        if (!wave->balls[i].collected_at && camera_to_pixel(&camera, centre, &at)) {
            float radius = rules->tuning.ball_radius * camera_focal_length(&camera) /
                           ty_vec3_distance(camera.eye, centre);
            balls[count++] = (rect_t){at.x - radius, at.y - radius, 2 * radius, 2 * radius};
        }
    }
    effects_hud(view->feedback.effects, context, &camera, balls, count);
}

void pickup_hud(void *state, const void *game, const game_context_t *context) {
    const pickup_view_t *view = state;
    const pickup_t *rules = game;
    ui_t *ui = context->ui;
    bool ready = rules->round.state == PICKUP_READY;
    if (!ready && !pickup_is_over(rules)) {
        touch_hud(&view->touch, context, ui_string(ui, STR_PICKUP_SWING));
    }
    show_effects(view, rules, context);
    bool under_start_card = ready && ui_is_short(ui);
    if (rules->players > 1) {
        pickup_show_party(view, rules, context);
    } else if (context->card_shown ? fits_beside_card(context) : !under_start_card) {
        show_panel(rules, context);
    }
    pickup_prompt(view, rules, context);
}

void pickup_results(void *state, const void *game, const game_context_t *context) {
    (void)state;
    const pickup_t *rules = game;
    const pickup_round_t *round = &rules->round;
    ui_t *ui = context->ui;
    if (rules->players > 1) {
        pickup_party_results(ui, rules);
        return;
    }
    results_headline(ui, pickup_verdict(round));
    if (rules->tuning.waves) {
        show_count(ui, STR_PICKUP_WAVE, round->wave.number);
        show_count(ui, STR_BEST_STREAK, round->knights[0].best_streak);
    } else if (round->state == PICKUP_WON) {
        show_stat(ui, STR_PICKUP_PAR, STR_PICKUP_SECONDS, (double)round->wave.par);
    } else {
        ui_stat(ui, ui_string(ui, STR_PICKUP_BALLS), "%d/%d", round->knights[0].collected,
                round->wave.ball_count);
    }
    show_count(ui, STR_PICKUP_MISSES, round->knights[0].misses);
    if (!fits_beside_card(context) && !rules->tuning.waves) {
        pickup_show_splits(ui, rules, context->ghost_end, MAX_SPLITS_SHOWN, false);
    }
}
