// The table of when each ball was collected, and how that compares with the ghost.
#include "games/pickup/view.h"

#include "art/palette.h"
#include "art/theme.h"

enum {
    CELL_NUMBER,
    CELL_AT,
    CELL_TOOK,
    CELL_GHOST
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

/// One cell of ball `nth`: its number, when it was collected, how long it took, or its lead.
static void show_cell(ui_t *ui, const pickup_t *rules, const pickup_t *ghost, int nth, int cell) {
    const pickup_wave_t *wave = &rules->round.wave;
    color_t faint = color_fade(THEME.muted, 0.5f);
    int behind;
    if (cell == CELL_NUMBER) {
        ui_tinted_text(ui, UI_CAPTION, nth < wave->collected ? THEME.accent : faint, "%d", nth + 1);
    } else if (cell == CELL_GHOST && pickup_ghost_split(rules, ghost, nth, &behind)) {
        ui_tinted_text(ui, UI_CAPTION, pickup_split_tint(behind), "%+.2f", seconds_in(behind));
    } else if (cell != CELL_GHOST && nth < wave->collected) {
        int since = cell == CELL_TOOK && nth > 0 ? wave->splits[nth - 1] : 0;
        ui_tinted_text(ui, UI_CAPTION, THEME.text, "%.2f", seconds_in(wave->splits[nth] - since));
    } else {
        ui_tinted_text(ui, UI_CAPTION, faint, "-");
    }
}

/// Ball `nth`, or the headings if that is negative.
static void show_line(ui_t *ui, const pickup_t *rules, const pickup_t *ghost, int nth, bool row) {
    static const string_t HEADINGS[] = {STR_PICKUP_BALL, STR_PICKUP_AT, STR_PICKUP_TOOK,
                                        STR_PICKUP_GHOST};
    ui_open(ui, (ui_box_t){.row = row, .grow = !row, .tight = true});
    for (int cell = 0; cell <= (ghost ? CELL_GHOST : CELL_TOOK); cell++) {
        ui_align_t in_row = cell == CELL_NUMBER ? UI_START : UI_END;
        UI_COLUMN(ui, .grow = row && cell != CELL_NUMBER, .align = row ? in_row : UI_MIDDLE,
                  .width = row && cell == CELL_NUMBER ? NUMBER_WIDTH : 0) {
            if (nth < 0) {
                ui_text(ui, UI_CAPTION, "%s", ui_string(ui, HEADINGS[cell]));
            } else {
                show_cell(ui, rules, ghost, nth, cell);
            }
        }
    }
    ui_close(ui);
}

void pickup_show_splits(ui_t *ui, const pickup_t *rules, const pickup_t *ghost, int shown,
                        bool rows) {
    int collected = rules->round.wave.collected;
    int first = collected > shown ? collected - shown : 0;
    if (collected > 0) {
        ui_open(ui, (ui_box_t){.row = !rows, .gap = UI_STEP / 2});
        show_line(ui, rules, ghost, -1, rows);
        for (int nth = first; nth < first + shown && nth < (rows ? collected : rules->tuning.balls);
             nth++) {
            show_line(ui, rules, ghost, nth, rows);
        }
        ui_close(ui);
    }
}
