// The table of when each ball was collected, and how that compares with the ghost.
#include "games/pickup/view.h"

#include "art/palette.h"
#include "art/theme.h"

enum {
    SPLIT_CELLS = 4
};

#define NUMBER_WIDTH 28.0f ///< Points.

bool pickup_ghost_split(const pickup_t *rules, const pickup_t *ghost, int nth, int *behind) {
    if (!ghost || rules->tuning.waves || nth >= rules->round.wave.collected ||
        nth >= ghost->round.wave.collected) {
        return false;
    }
    *behind = rules->round.wave.splits[nth] - ghost->round.wave.splits[nth];
    return true;
}

color_t pickup_split_tint(int behind) {
    return HEX(behind > 0 ? PAINT_BEHIND : PAINT_AHEAD);
}

/// One line of the splits: a ball's number, when it was collected, how long it took, and how that
/// compares with the ghost.
typedef struct split_line {
    char cells[SPLIT_CELLS][32];
    color_t tints[SPLIT_CELLS];
} split_line_t;

static split_line_t heading_line(const ui_t *ui) {
    static const string_t HEADINGS[] = {STR_PICKUP_BALL, STR_PICKUP_AT, STR_PICKUP_TOOK,
                                        STR_PICKUP_GHOST};
    split_line_t line;
    for (int i = 0; i < SPLIT_CELLS; i++) {
        snprintf(line.cells[i], sizeof *line.cells, "%s", ui_string(ui, HEADINGS[i]));
        line.tints[i] = THEME.muted;
    }
    return line;
}

static split_line_t ball_line(const pickup_t *rules, const pickup_t *ghost, int nth) {
    const int *splits = rules->round.wave.splits;
    color_t faint = color_fade(THEME.muted, 0.5f);
    split_line_t line = {{"", "-", "-", "-"}, {faint, faint, faint, faint}};
    snprintf(line.cells[0], sizeof *line.cells, "%d", nth + 1);
    if (nth < rules->round.wave.collected) {
        snprintf(line.cells[1], sizeof *line.cells, "%.2f", seconds_in(splits[nth]));
        snprintf(line.cells[2], sizeof *line.cells, "%.2f",
                 seconds_in(splits[nth] - (nth ? splits[nth - 1] : 0)));
        line.tints[0] = THEME.accent;
        line.tints[1] = line.tints[2] = THEME.text;
    }
    int behind;
    if (pickup_ghost_split(rules, ghost, nth, &behind)) {
        snprintf(line.cells[3], sizeof *line.cells, "%+.2f", seconds_in(behind));
        line.tints[3] = pickup_split_tint(behind);
    }
    return line;
}

static void show_line(ui_t *ui, split_line_t line, int cells, bool rows) {
    ui_open(ui, (ui_box_t){.row = rows, .grow = !rows, .tight = true});
    for (int i = 0; i < cells; i++) {
        UI_COLUMN(ui, .grow = rows && i > 0, .width = rows && i == 0 ? NUMBER_WIDTH : 0,
                  .align = !rows ? UI_MIDDLE
                           : i   ? UI_END
                                 : UI_START) {
            ui_tinted_text(ui, UI_CAPTION, line.tints[i], "%s", line.cells[i]);
        }
    }
    ui_close(ui);
}

void pickup_show_splits(ui_t *ui, const pickup_t *rules, const pickup_t *ghost, int shown,
                        bool rows) {
    int collected = rules->round.wave.collected;
    int first = collected > shown ? collected - shown : 0;
    int cells = ghost ? SPLIT_CELLS : SPLIT_CELLS - 1;
    int lines = rows ? collected : rules->tuning.balls;
    if (collected == 0) {
        return;
    }
    ui_open(ui, (ui_box_t){.row = !rows, .gap = UI_STEP / 2});
    show_line(ui, heading_line(ui), cells, rows);
    for (int nth = first; nth < first + shown && nth < lines; nth++) {
        show_line(ui, ball_line(rules, ghost, nth), cells, rows);
    }
    ui_close(ui);
}
