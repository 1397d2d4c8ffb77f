// Free drawing: in a figure, or straight on the window.
#include "engine/ui/tree.h"

void ui_open_figure(ui *screen, const char *id, float width, float height) {
    node *figure = ui_add_open(screen, NODE_FIGURE, (ui_box){.id = id});
    figure->wanted = figure->least = ui_pixels(screen, width);
    figure->min_height = ui_pixels(screen, height);
    figure->first_mark = screen->mark_count;
}

static void add_mark(ui *screen, mark added) {
    if (screen->mark_count == MAX_MARKS) {
        screen->overflowed = true;
        return;
    }
    added.in_figure = screen->depth > 0 && screen->depth <= MAX_DEPTH &&
                      screen->open[screen->depth - 1]->kind == NODE_FIGURE;
    screen->marks[screen->mark_count++] = added;
}

void ui_mark_rect(ui *screen, rect area, float radius, float thickness, color tint) {
    add_mark(screen, (mark){.kind = MARK_RECT,
                            .a = {area.x, area.y},
                            .b = {area.width, area.height},
                            .radius = radius,
                            .thickness = thickness,
                            .tint = tint});
}

void ui_mark_ring(ui *screen, ui_point center, float radius, float thickness, color tint) {
    float outer = radius + thickness / 2;
    ui_mark_rect(screen, (rect){center.x - outer, center.y - outer, 2 * outer, 2 * outer}, outer,
                 thickness, tint);
}

void ui_mark_disc(ui *screen, ui_point center, float radius, color tint) {
    ui_mark_ring(screen, center, radius, 0, tint);
}

void ui_mark_line(ui *screen, ui_point from, ui_point to, float thickness, color tint) {
    add_mark(screen,
             (mark){.kind = MARK_LINE, .a = from, .b = to, .thickness = thickness, .tint = tint});
}

void ui_mark_triangle(ui *screen, ui_point a, ui_point b, ui_point c, color tint) {
    add_mark(screen, (mark){.kind = MARK_TRIANGLE, .a = a, .b = b, .c = c, .tint = tint});
}

void ui_mark_text(ui *screen, ui_point center, ui_style style, color tint, const char *format,
                  ...) {
    va_list arguments;
    va_start(arguments, format);
    add_mark(screen, (mark){.kind = MARK_TEXT,
                            .a = center,
                            .style = style,
                            .tint = tint,
                            .text = ui_keep_text(screen, format, arguments)});
    va_end(arguments);
}

rect ui_text_area(const ui *screen, ui_point center, ui_style style, const char *text) {
    typeface type = ui_typeface(screen, style);
    float width, least, height = line_height(type);
    measure_text(type, text, &width, &least);
    return (rect){center.x - width / 2, center.y - height / 2, width, height};
}
