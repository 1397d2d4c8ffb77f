// Lays out the prompt, and keeps its headline.
#include "games/common/banner.h"

#include <stdarg.h>
#include <stdio.h>

#define BANNER_MAX_WIDTH 560.0f

void banner(ui *screen, ui_anchor anchor, const char *title, const char *format, ...) {
    char line[512];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    UI_COLUMN(screen, .anchor = anchor, .panel = true, .ghost = true, .align = UI_MIDDLE,
              .max_width = BANNER_MAX_WIDTH) {
        if (title) {
            ui_text(screen, UI_HEADING, "%s", title);
        }
        ui_text(screen, UI_BODY, "%s", line);
    }
}

void banner_news(ui *screen, ui_anchor anchor, const char *title) {
    UI_COLUMN(screen, .anchor = anchor, .panel = true, .ghost = true, .align = UI_MIDDLE) {
        ui_text(screen, UI_HEADING, "%s", title);
    }
}

void news_post(news *latest, int ticks, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(latest->text, sizeof latest->text, format, values);
    va_end(values);
    latest->ticks_left = ticks;
}

void news_step(news *latest) {
    latest->ticks_left -= latest->ticks_left > 0;
}

const char *news_text(const news *latest) {
    return latest->ticks_left > 0 ? latest->text : NULL;
}
