// Lays out the prompt, and keeps its headline.
#include "games/common/banner.h"

#include <stdarg.h>
#include <stdio.h>

#define BANNER_MAX_WIDTH 560.0f

void banner(ui_t *ui, ui_anchor_t anchor, const char *title, const char *format, ...) {
    char line[512];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    UI_COLUMN(ui, .anchor = anchor, .panel = true, .ghost = true, .align = UI_MIDDLE,
              .max_width = BANNER_MAX_WIDTH) {
        if (title) {
            ui_text(ui, UI_HEADING, "%s", title);
        }
        ui_text(ui, UI_BODY, "%s", line);
    }
}

void banner_news(ui_t *ui, ui_anchor_t anchor, const char *title) {
    UI_COLUMN(ui, .anchor = anchor, .panel = true, .ghost = true, .align = UI_MIDDLE) {
        ui_text(ui, UI_HEADING, "%s", title);
    }
}

void news_post(news_t *latest, int ticks, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(latest->text, sizeof latest->text, format, values);
    va_end(values);
    latest->ticks_left = ticks;
}

void news_step(news_t *latest) {
    latest->ticks_left -= latest->ticks_left > 0;
}

const char *news_text(const news_t *latest) {
    return latest->ticks_left > 0 ? latest->text : NULL;
}
