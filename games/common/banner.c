// Lays out the prompt.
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
        if (*line) {
            ui_text(ui, UI_BODY, "%s", line);
        }
    }
}
