// Lays out the prompt.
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

void banner_news(ui *screen, ui_anchor anchor, const char *news) {
    UI_COLUMN(screen, .anchor = anchor, .panel = true, .ghost = true, .align = UI_MIDDLE) {
        ui_text(screen, UI_HEADING, "%s", news);
    }
}
