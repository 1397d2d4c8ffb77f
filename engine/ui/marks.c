// Free drawing: in a figure, or straight on the window.
#include "engine/ui/tree.h"

void ui_open_figure(ui_t *ui, const char *id, float width, float height) {
    node_t *figure = ui_add_open(ui, NODE_FIGURE, (ui_box_t){.id = id});
    figure->preferred_width = figure->min_width = ui_pixels(ui, width);
    figure->min_height = ui_pixels(ui, height);
    figure->first_mark = ui->marks.count;
}

static void add_mark(ui_t *ui, mark_t mark) {
    mark.in_figure = ui->open && ui->open->kind == NODE_FIGURE;
    if (mark.in_figure) {
        ui->open->mark_count++;
    }
    ARRAY_PUSH(&ui->marks, mark);
}

void ui_mark_rect(ui_t *ui, rect_t area, float radius, float thickness, color_t tint) {
    add_mark(ui, (mark_t){.kind = MARK_RECT,
                          .a = {area.x, area.y},
                          .b = {area.width, area.height},
                          .radius = radius,
                          .thickness = thickness,
                          .tint = tint});
}

void ui_mark_ring(ui_t *ui, ui_point_t center, float radius, float thickness, color_t tint) {
    float outer = radius + thickness / 2;
    ui_mark_rect(ui, (rect_t){center.x - outer, center.y - outer, 2 * outer, 2 * outer}, outer,
                 thickness, tint);
}

void ui_mark_disc(ui_t *ui, ui_point_t center, float radius, color_t tint) {
    ui_mark_ring(ui, center, radius, 0, tint);
}

void ui_mark_line(ui_t *ui, ui_point_t from, ui_point_t to, float thickness, color_t tint) {
    add_mark(ui,
             (mark_t){.kind = MARK_LINE, .a = from, .b = to, .thickness = thickness, .tint = tint});
}

void ui_mark_triangle(ui_t *ui, ui_point_t a, ui_point_t b, ui_point_t c, color_t tint) {
    add_mark(ui, (mark_t){.kind = MARK_TRIANGLE, .a = a, .b = b, .c = c, .tint = tint});
}

void ui_mark_text(ui_t *ui, ui_point_t center, ui_style_t style, color_t tint, const char *format,
                  ...) {
    va_list arguments;
    va_start(arguments, format);
    add_mark(ui, (mark_t){.kind = MARK_TEXT,
                          .a = center,
                          .style = style,
                          .tint = tint,
                          .text = ui_keep_text(ui, format, arguments)});
    va_end(arguments);
}

void ui_name_area(ui_t *ui, const char *id, rect_t area) {
    rect_t window = {0, 0, (float)ui->frame.width, (float)ui->frame.height};
    node_t *named = ui_add(ui, NODE_BOX, (ui_box_t){.id = id});
    named->placed = true;
    named->area = rect_intersection(area, window);
    named->clip_bottom = window.height;
}

rect_t ui_text_area(const ui_t *ui, ui_point_t center, ui_style_t style, const char *text) {
    typeface_t type = ui_typeface(ui, style);
    float width, min_width, height = line_height(type);
    measure_text(type, text, &width, &min_width);
    return (rect_t){center.x - width / 2, center.y - height / 2, width, height};
}
