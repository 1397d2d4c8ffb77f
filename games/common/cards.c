// Lays out the start card and the results headline.
#include "games/common/cards.h"

#include "art/players.h"
#include "games/common/touch.h"

// In points.
#define WORDS_WIDTH 420.0f
#define BUTTON_WIDTH 168.0f

static bool is_stacked(const ui_t *ui) {
    return ui_is_narrow(ui) && !ui_is_short(ui);
}

/// Who plays with what, where each has controls of their own.
static void show_seats(ui_t *ui, const party_t *party) {
    UI_ROW(ui, .wrap = true, .gap = 2 * UI_STEP) {
        for (int seat = 0; seat < party->count; seat++) {
            if (party->controls[seat]) {
                UI_ROW(ui, .gap = UI_STEP) {
                    show_badge(ui, seat);
                    ui_text(ui, UI_CAPTION, "%s", party->controls[seat]);
                }
            }
        }
    }
}

static void show_words(const game_context_t *context, const invitation_t *text) {
    ui_t *ui = context->ui;
    UI_COLUMN(ui, .gap = UI_STEP, .max_width = WORDS_WIDTH,
              .align = is_stacked(ui) ? UI_MIDDLE : UI_START) {
        if (text->course) {
            ui_text(ui, UI_HEADING, "%s", text->course);
        } else {
            ui_text(ui, UI_HEADING, "%s · %s", ui_string(ui, text->game),
                    ui_string(ui, context->mode->title));
        }
        ui_text(ui, UI_BODY, "%s", text->goal);
        if (context->party.apart && !ui_is_short(ui) && !ui_is_narrow(ui)) {
            show_seats(ui, &context->party);
        } else if (text->controls && !context->party.apart) {
            ui_text(ui, UI_CAPTION, "%s", text->controls);
        }
    }
}

static void show_button(const game_context_t *context, const action_t *start) {
    ui_t *ui = context->ui;
    const char *key = touch_in_use(context) ? "" : key_cap(context, start);
    if (ui_open_button(ui, "start", UI_PRIMARY,
                       (ui_box_t){.align = UI_MIDDLE, .width = BUTTON_WIDTH})) {
        input_tap(context->input, start);
    }
    ui_text(ui, UI_STRONG, "%s%s%s", ui_string(ui, STR_START), *key ? " " : "", key);
    ui_close(ui);
}

void start_card(const game_context_t *context, invitation_t text) {
    ui_t *ui = context->ui;
    if (context->watching) {
        return;
    }
    bool stacked = is_stacked(ui);
    ui_open(ui, (ui_box_t){.id = "invite",
                           .anchor = UI_BOTTOM,
                           .panel = true,
                           .ghost = true,
                           .row = !stacked,
                           .align = UI_MIDDLE,
                           .gap = (stacked ? 3.0f : 6.0f) * UI_STEP});
    show_words(context, &text);
    show_button(context, text.start);
    ui_close(ui);
}

void results_headline(ui_t *ui, string_t text) {
    UI_COLUMN(ui, .align = UI_MIDDLE) {
        ui_text(ui, ui_is_short(ui) || ui_is_narrow(ui) ? UI_HEADING : UI_FIGURE, "%s",
                ui_string(ui, text));
    }
}
