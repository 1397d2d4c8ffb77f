// How each kind of node looks.
#include "engine/ui/brush.h"
#include "engine/ui/tree.h"

#include <math.h>

/// In points.
static const float panel_radius = 12, button_radius = 8, focus_thickness = 2;

static const color_t white = HEX_INIT(0xffffff), black = HEX_INIT(0x000000);

static rect_t grown(rect_t area, float x, float y) {
    return (rect_t){area.x - x, area.y - y, area.width + 2 * x, area.height + 2 * y};
}

static rect_t square_at(float x, float y, float radius) {
    return grown((rect_t){x, y, 0, 0}, radius, radius);
}

static void fill_flat(brush_t *brush, rect_t area, float radius, color_t tint) {
    brush_fill(brush, area, radius, tint, tint);
}

static color_t lighten(color_t tint, float amount) {
    color_t result = color_mix(tint, amount > 0 ? white : black, fabsf(amount));
    result.a = tint.a;
    return result;
}

static bool is_hovered(const ui_t *ui, const node_t *node) {
    const target_t *under =
        ui->hovering && !ui->capture.down ? ui_target_at(ui, ui->pointers[MOUSE_POINTER]) : NULL;
    return under && under->key == node->key;
}

static void paint_panel(const ui_t *ui, brush_t *brush, rect_t area) {
    float radius = ui_pixels(ui, panel_radius);
    brush_glow(brush, area, radius, ui_pixels(ui, 5), color_fade(ui->theme.shadow, 0.35f));
    brush_fill(brush, area, radius, lighten(ui->theme.panel, 0.04f),
               lighten(ui->theme.panel, -0.12f));
    brush_outline(brush, area, radius, fmaxf(1, ui_pixels(ui, 1)), ui->theme.panel_edge);
}

static void paint_skin(const ui_t *ui, brush_t *brush, const node_t *node) {
    const ui_theme_t *theme = &ui->theme;
    float radius = ui_pixels(ui, button_radius), edge = ui_pixels(ui, focus_thickness);
    bool held = ui->capture.key == node->key, hovered = is_hovered(ui, node);
    bool focused = ui->focus_shown && !ui->frame.touch && ui->screen.focus == node->key;
    rect_t area = node->area;
    if (node->skin == SKIN_BUTTON) {
        color_t face =
            node->look == UI_PRIMARY || node->look == UI_SELECTED ? theme->accent : theme->button;
        face = lighten(face, held ? -0.18f : hovered || focused ? 0.12f : 0);
        float lip = 2 * radius, lip_top = held ? area.y : area.y + area.height - lip;
        fill_flat(brush, (rect_t){area.x, lip_top, area.width, lip}, radius, lighten(face, -0.4f));
        rect_t top = {area.x, area.y + (held ? edge : 0), area.width, area.height - edge};
        brush_fill(brush, top, radius, lighten(face, 0.06f), lighten(face, -0.06f));
    } else if (node->skin == SKIN_FIELD) {
        fill_flat(brush, area, radius - edge, lighten(theme->well, hovered ? 0.08f : 0));
        focused = ui->edit.key == node->key;
    } else {
        area = grown(area, ui_pixels(ui, 1.75f * UI_STEP), ui_pixels(ui, 0.75f * UI_STEP));
        if (hovered || focused) {
            fill_flat(brush, area, radius, theme->inset);
        }
    }
    if (focused) {
        brush_outline(brush, area, radius, edge, theme->text);
    }
}

static void paint_line(const ui_t *ui, brush_t *brush, typeface_t type, const char *text,
                       const char *end, ui_point_t corner, color_t tint, bool shadowed) {
    const int darkest_shadowed = 3 * 64; // A shadow would only smudge ink.
    if (shadowed && tint.r + tint.g + tint.b > darkest_shadowed) {
        // The shadow is five overlapping copies, so in a fade it must go sooner than the text.
        color_t shadow =
            color_fade(ui->theme.shadow, powf((float)tint.a / 255 * brush->opacity, 4));
        float reach = fmaxf(1, roundf(type.size / 22));
        const ui_point_t offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 2}};
        for (int i = 0; i < TY_COUNT_OF(offsets); i++) {
            brush_text(
                brush, type, text, end,
                (ui_point_t){corner.x + offsets[i].x * reach, corner.y + offsets[i].y * reach},
                (text_colors_t){.text = shadow});
        }
    }
    brush_text(brush, type, text, end, corner,
               (text_colors_t){tint, ui->theme.key, ui->theme.on_key});
}

static void paint_text(const ui_t *ui, brush_t *brush, const node_t *node, bool backed) {
    typeface_t type = ui_typeface(ui, node->style);
    ui_align_t align = node->parent && !node->parent->box.row ? node->parent->box.align : UI_START;
    float y = node->area.y,
          max_width = balanced_width(type, node->text, node->min_width, node->area.width);
    for (const char *rest = node->text; *rest; y += line_height(type)) {
        text_line_t line = break_line(type, rest, max_width);
        float spare = node->area.width - line.width;
        float x = node->area.x + (align == UI_MIDDLE ? floorf(spare / 2)
                                  : align == UI_END  ? floorf(spare)
                                                     : 0);
        paint_line(ui, brush, type, rest, line.end, (ui_point_t){x, y}, node->tint, !backed);
        rest = line.rest;
    }
}

static void paint_mark(const ui_t *ui, brush_t *brush, const mark_t *mark, ui_point_t origin,
                       float scale) {
    ui_point_t a = {origin.x + mark->a.x * scale, origin.y + mark->a.y * scale};
    ui_point_t b = {origin.x + mark->b.x * scale, origin.y + mark->b.y * scale};
    ui_point_t c = {origin.x + mark->c.x * scale, origin.y + mark->c.y * scale};
    rect_t area = {a.x, a.y, mark->b.x * scale, mark->b.y * scale};
    if (mark->kind == MARK_RECT && mark->thickness > 0) {
        brush_outline(brush, area, mark->radius * scale, mark->thickness * scale, mark->tint);
    } else if (mark->kind == MARK_RECT) {
        fill_flat(brush, area, mark->radius * scale, mark->tint);
    } else if (mark->kind == MARK_LINE) {
        brush_line(brush, a, b, mark->thickness * scale, mark->tint);
    } else if (mark->kind == MARK_TRIANGLE) {
        brush_triangle(brush, a, b, c, mark->tint);
    } else {
        typeface_t type = ui_typeface(ui, mark->style);
        text_line_t line = break_line(type, mark->text, INFINITY);
        ui_point_t corner = {roundf(a.x - line.width / 2), roundf(a.y - line_height(type) / 2)};
        paint_line(ui, brush, type, mark->text, line.end, corner, mark->tint, !mark->in_figure);
    }
}

static void paint_bar(const ui_t *ui, brush_t *brush, rect_t bar, float fraction, color_t tint) {
    fill_flat(brush, bar, bar.height, ui->theme.well);
    if (fraction > 0) {
        bar.width = fmaxf(bar.height, bar.width * fraction);
        brush_fill(brush, bar, bar.height, lighten(tint, 0.15f), tint);
    }
}

static void paint_slider(const ui_t *ui, brush_t *brush, const node_t *node) {
    float knob = ui_pixels(ui, KNOB_RADIUS), half = ui_pixels(ui, 3);
    float middle = roundf(node->area.y + node->area.height / 2);
    float x = node->area.x + knob + (node->area.width - 2 * knob) * node->value;
    paint_bar(ui, brush, (rect_t){node->area.x, middle - half, node->area.width, 2 * half},
              (x - node->area.x) / node->area.width, ui->theme.accent);
    knob += ui->capture.key == node->key || is_hovered(ui, node) ? ui_pixels(ui, 1.5f) : 0;
    brush_fill(brush, square_at(x, middle, knob), knob, ui->theme.text,
               lighten(ui->theme.text, -0.15f));
}

static void paint_toggle(const ui_t *ui, brush_t *brush, const node_t *node) {
    rect_t area = node->area;
    bool on = node->value > 0;
    float half = area.height / 2;
    fill_flat(brush, area, half, on ? ui->theme.accent : ui->theme.well);
    fill_flat(
        brush,
        square_at(area.x + (on ? area.width - half : half), area.y + half, half - ui_pixels(ui, 3)),
        half, on ? ui->theme.on_accent : ui->theme.muted);
}

static void paint_arrow(const ui_t *ui, brush_t *brush, const node_t *node) {
    float x = node->area.x + node->area.width / 2,
          y = node->area.y + node->area.height / 2 - ui->scale;
    float reach = 4 * ui->scale * node->value, half = 6 * ui->scale;
    brush_triangle(brush, (ui_point_t){x + reach, y}, (ui_point_t){x - reach, y - half},
                   (ui_point_t){x - reach, y + half}, ui->theme.text);
}

static void paint_scroll_bar(const ui_t *ui, brush_t *brush, const node_t *node) {
    float width = ui_pixels(ui, UI_STEP), inset = node->padding.y;
    float scale = (node->area.height - 2 * inset) / node->content_height;
    float x = node->area.x + node->area.width + (node->padding.x > 0 ? -2 * width : 1.25f * width);
    fill_flat(
        brush,
        (rect_t){x, node->area.y + inset + node->value * scale, width, node->area.height * scale},
        width, color_fade(ui->theme.muted, 0.7f));
    // A line along each edge that cuts the contents off shows that they go on beneath it.
    bool cut[] = {node->value > 0, node->value < node->content_height - node->area.height};
    float edges[] = {node->first->clip_top, node->first->clip_bottom - ui_pixels(ui, 1)};
    for (int i = 0; i < 2; i++) {
        if (cut[i]) {
            fill_flat(brush, (rect_t){node->area.x, edges[i], node->area.width, ui_pixels(ui, 1)},
                      0, color_fade(ui->theme.muted, 0.7f));
        }
    }
}

/// `backed` says whether a panel or button lies behind the node.
static void paint_node(const ui_t *ui, brush_t brush, const node_t *node, bool backed) {
    rect_t area = node->area;
    brush.top = node->clip_top;
    brush.bottom = node->clip_bottom;
    brush.opacity *= 1 - node->box.fade;
    if (brush.opacity <= 0 || area.y > brush.bottom || area.y + area.height < brush.top) {
        return;
    }
    if (node->skin) {
        paint_skin(ui, &brush, node);
    } else if (node->box.panel) {
        paint_panel(ui, &brush, area);
    } else if (node->box.inset) {
        fill_flat(&brush, area, ui_pixels(ui, button_radius), ui->theme.inset);
    }
    switch (node->kind) {
    case NODE_TEXT:
        paint_text(ui, &brush, node, backed);
        break;
    case NODE_FIGURE:
        for (int i = 0; i < node->mark_count; i++) {
            paint_mark(ui, &brush, &ui->marks.items[node->first_mark + i],
                       (ui_point_t){area.x, area.y}, ui->scale);
        }
        break;
    case NODE_RULE:
        fill_flat(&brush,
                  (rect_t){area.x, roundf(area.y + area.height / 2), area.width,
                           fmaxf(1, ui_pixels(ui, 1))},
                  0, ui->theme.panel_edge);
        break;
    case NODE_METER:
        paint_bar(ui, &brush, area, node->value, node->tint);
        break;
    case NODE_SLIDER:
        paint_slider(ui, &brush, node);
        break;
    case NODE_TOGGLE:
        paint_toggle(ui, &brush, node);
        break;
    case NODE_ARROW:
        paint_arrow(ui, &brush, node);
        break;
    case NODE_BOX:
        for (const node_t *child = node->first; child; child = child->next) {
            paint_node(ui, brush, child, backed || node->box.panel || node->skin == SKIN_BUTTON);
        }
        if (node->box.scroll && node->first && node->content_height > area.height) {
            paint_scroll_bar(ui, &brush, node);
        }
        break;
    }
}

static void paint_all(ui_t *ui) {
    font_describe_atlas(ui->font, &ui->canvas);
    ui->canvas.vertex_count = 0;
    rect_t window = {0, 0, (float)ui->frame.width, (float)ui->frame.height};
    brush_t brush = {.canvas = &ui->canvas, .bottom = window.height, .opacity = 1};
    for (int i = 0; i < ui->marks.count; i++) {
        if (!ui->marks.items[i].in_figure) {
            paint_mark(ui, &brush, &ui->marks.items[i], (ui_point_t){0, 0}, 1);
        }
    }
    if (color_fade(ui->theme.shadow, ui->shade).a > 0) {
        fill_flat(&brush, grown(window, 1, 1), 0, color_fade(ui->theme.shadow, ui->shade));
    }
    for (int i = 0; i < ui->node_count; i++) {
        if (!ui->nodes[i].parent) {
            paint_node(ui, brush, &ui->nodes[i], false);
        }
    }
}

const canvas_t *ui_paint(ui_t *ui) {
    paint_all(ui);
    if (font_atlas_is_full(ui->font)) {
        font_clear_atlas(ui->font);
        paint_all(ui);
    }
    font_describe_atlas(ui->font, &ui->canvas);
    return &ui->canvas;
}
