// Reads for one seat, and lays out the players' scores.
#include "games/common/party.h"

#include "art/theme.h"

// In points.
#define SCORE_WIDTH 42.0f
#define SCORE_HEIGHT 54.0f
#define STAT_WIDTH 44.0f

game_context_t seat_context(const game_context_t *context, int seat) {
    game_context_t own = *context;
    own.input = context->party.inputs[seat];
    return own;
}

bool asks_retry(const game_context_t *context, bool playing) {
    return (playing && context->party.count > 1 ? input_tapped : input_pressed)(context->input,
                                                                                &ACTION_RETRY);
}

void show_party_scores(ui_t *ui, const outcome_t *outcome, int players, bool by_turns) {
    int leader = sole_leader(outcome->scores, players);
    UI_FIGURE_BOX(ui, "scores", (float)players * SCORE_WIDTH, SCORE_HEIGHT) {
        for (int seat = 0; seat < players; seat++) {
            float left = (float)seat * SCORE_WIDTH, middle = left + SCORE_WIDTH / 2;
            double score = outcome->scores[seat];
            if (by_turns && seat == outcome->turn) {
                ui_mark_rect(ui, (rect_t){left, -4, SCORE_WIDTH, SCORE_HEIGHT + 6}, 8, 1.5f,
                             THEME.accent);
            }
            mark_badge(ui, (ui_point_t){middle, 14}, BADGE_RADIUS, seat);
            ui_mark_text(ui, (ui_point_t){middle, 43},
                         score < 100    ? UI_HEADING
                         : score < 1000 ? UI_STRONG
                                        : UI_CAPTION,
                         seat == leader ? THEME.accent : THEME.text, "%.0f", score);
        }
    }
}

void show_party_stats(ui_t *ui, int players, const party_stat_t *stats, int count) {
    for (int row = -1; row < count; row++) {
        UI_ROW(ui, .tight = true) {
            UI_COLUMN(ui, .grow = true) {
                ui_tinted_text(ui, UI_BODY, THEME.muted, "%s",
                               row < 0 ? "" : ui_string(ui, stats[row].label));
            }
            for (int seat = 0; seat < players; seat++) {
                UI_COLUMN(ui, .width = STAT_WIDTH, .align = UI_MIDDLE) {
                    if (row < 0) {
                        show_badge(ui, seat);
                    } else {
                        ui_text(ui, UI_STRONG, "%d", stats[row].values[seat]);
                    }
                }
            }
        }
    }
}
