// Lays out the start card and the results headline.
#include "games/common/cards.h"

#include "games/common/touch.h"

// In points.
#define WORDS_WIDTH 420.0f
#define BUTTON_WIDTH 168.0f

static void show_words(const game_context *context, const invitation *text) {
    ui *screen = context->ui;
    UI_COLUMN(screen, .gap = UI_STEP, .max_width = WORDS_WIDTH,
              .align = ui_is_narrow(screen) ? UI_MIDDLE : UI_START) {
        if (text->course) {
            ui_text(screen, UI_HEADING, "%s", text->course);
        } else {
            ui_text(screen, UI_HEADING, "%s · %s", ui_string(screen, (int)text->game),
                    ui_string(screen, (int)context->mode->title));
        }
        ui_text(screen, UI_BODY, "%s", text->goal);
        if (text->controls) {
            ui_text(screen, UI_CAPTION, "%s", text->controls);
        }
    }
}

static void show_button(const game_context *context, action start) {
    ui *screen = context->ui;
    const char *key = touch_in_use(context) ? "" : context->keys[start];
    if (ui_open_button(screen, "start", UI_PRIMARY,
                       (ui_box){.align = UI_MIDDLE, .width = BUTTON_WIDTH})) {
        input_tap(context->input, (int)start);
    }
    ui_text(screen, UI_STRONG, "%s%s%s", ui_string(screen, STR_START), *key ? " " : "", key);
    ui_close(screen);
}

void start_card(const game_context *context, invitation text) {
    ui *screen = context->ui;
    if (context->watching) {
        return;
    }
    bool stacked = ui_is_narrow(screen);
    ui_open(screen, (ui_box){.id = "invite",
                             .anchor = UI_BOTTOM,
                             .panel = true,
                             .ghost = true,
                             .row = !stacked,
                             .align = UI_MIDDLE,
                             .gap = (stacked ? 3.0f : 6.0f) * UI_STEP});
    show_words(context, &text);
    show_button(context, text.start);
    ui_close(screen);
}

void results_headline(ui *screen, string_id text) {
    UI_COLUMN(screen, .align = UI_MIDDLE) {
        ui_text(screen, ui_is_short(screen) ? UI_HEADING : UI_FIGURE, "%s",
                ui_string(screen, (int)text));
    }
}
