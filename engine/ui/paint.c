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

static void flat(brush_t *brush, rect_t area, float radius, color_t tint) {
    brush_fill(brush, area, radius, tint, tint);
}

static color_t lit(color_t tint, float amount) {
    color_t result = color_mix(tint, amount > 0 ? white : black, fabsf(amount));
    result.a = tint.a;
    return result;
}

static bool is_hovered(const ui_t *ui, const node_t *self) {
    const target_t *under =
        ui->hovering && !ui->grip.down ? ui_target_at(ui, ui->pointers[MOUSE_POINTER]) : NULL;
    return under && under->key == self->key;
}

static void paint_panel(const ui_t *ui, brush_t *brush, rect_t area) {
    float radius = ui_pixels(ui, panel_radius);
    brush_glow(brush, area, radius, ui_pixels(ui, 5), color_fade(ui->theme.shadow, 0.35f));
    brush_fill(brush, area, radius, lit(ui->theme.panel, 0.04f), lit(ui->theme.panel, -0.12f));
    brush_outline(brush, area, radius, fmaxf(1, ui_pixels(ui, 1)), ui->theme.panel_edge);
}

static void paint_skin(const ui_t *ui, brush_t *brush, const node_t *self) {
    const ui_theme_t *theme = &ui->theme;
    float radius = ui_pixels(ui, button_radius), edge = ui_pixels(ui, focus_thickness);
    bool held = ui->grip.key == self->key, hovered = is_hovered(ui, self);
    bool focused = ui->focus_shown && !ui->frame.touch && ui->focus == self->key;
    rect_t area = self->area;
    if (self->skin == SKIN_BUTTON) {
        color_t face =
            self->look == UI_PRIMARY || self->look == UI_SELECTED ? theme->accent : theme->button;
        face = lit(face, held ? -0.18f : hovered || focused ? 0.12f : 0);
        float lip = 2 * radius, lip_top = held ? area.y : area.y + area.height - lip;
        flat(brush, (rect_t){area.x, lip_top, area.width, lip}, radius, lit(face, -0.4f));
        rect_t top = {area.x, area.y + (held ? edge : 0), area.width, area.height - edge};
        brush_fill(brush, top, radius, lit(face, 0.06f), lit(face, -0.06f));
    } else if (self->skin == SKIN_FIELD) {
        flat(brush, area, radius - edge, lit(theme->well, hovered ? 0.08f : 0));
        focused = ui->edit.key == self->key;
    } else {
        area = grown(area, ui_pixels(ui, 1.75f * UI_STEP), ui_pixels(ui, 0.75f * UI_STEP));
        if (hovered || focused) {
            flat(brush, area, radius, theme->inset);
        }
    }
    if (focused) {
        brush_outline(brush, area, radius, edge, theme->text);
    }
}

static void paint_line(const ui_t *ui, brush_t *brush, typeface_t type, const char *text,
                       const char *end, ui_point_t corner, color_t tint, bool shadowed) {
    if (shadowed) {
        // The copies pile up behind the letters, so they must fade much sooner than those do.
        color_t shadow =
            color_fade(ui->theme.shadow, powf((float)tint.a / 255 * brush->opacity, 4));
        float reach = fmaxf(1, roundf(type.size / 22));
        const ui_point_t offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 2}};
        for (int i = 0; i < TY_COUNT_OF(offsets); i++) {
            brush_text(
                brush, type, text, end,
                (ui_point_t){corner.x + offsets[i].x * reach, corner.y + offsets[i].y * reach},
                (text_inks_t){.text = shadow});
        }
    }
    brush_text(brush, type, text, end, corner,
               (text_inks_t){tint, ui->theme.key, ui->theme.on_key});
}

static void paint_text(const ui_t *ui, brush_t *brush, const node_t *self, bool backed) {
    typeface_t type = ui_typeface(ui, self->style);
    ui_align_t align = self->parent && !self->parent->box.row ? self->parent->box.align : UI_START;
    float y = self->area.y, room = balanced_room(type, self->text, self->least, self->area.width);
    for (const char *rest = self->text; *rest; y += line_height(type)) {
        text_line_t line = break_line(type, rest, room);
        float spare = self->area.width - line.width;
        float x = self->area.x + (align == UI_MIDDLE ? floorf(spare / 2)
                                  : align == UI_END  ? floorf(spare)
                                                     : 0);
        paint_line(ui, brush, type, rest, line.end, (ui_point_t){x, y}, self->tint, !backed);
        rest = line.rest;
    }
}

static void paint_mark(const ui_t *ui, brush_t *brush, const mark_t *drawn, ui_point_t origin,
                       float scale) {
    ui_point_t a = {origin.x + drawn->a.x * scale, origin.y + drawn->a.y * scale};
    ui_point_t b = {origin.x + drawn->b.x * scale, origin.y + drawn->b.y * scale};
    ui_point_t c = {origin.x + drawn->c.x * scale, origin.y + drawn->c.y * scale};
    rect_t area = {a.x, a.y, drawn->b.x * scale, drawn->b.y * scale};
    if (drawn->kind == MARK_RECT && drawn->thickness > 0) {
        brush_outline(brush, area, drawn->radius * scale, drawn->thickness * scale, drawn->tint);
    } else if (drawn->kind == MARK_RECT) {
        flat(brush, area, drawn->radius * scale, drawn->tint);
    } else if (drawn->kind == MARK_LINE) {
        brush_line(brush, a, b, drawn->thickness * scale, drawn->tint);
    } else if (drawn->kind == MARK_TRIANGLE) {
        brush_triangle(brush, a, b, c, drawn->tint);
    } else {
        typeface_t type = ui_typeface(ui, drawn->style);
        text_line_t line = break_line(type, drawn->text, INFINITY);
        ui_point_t corner = {roundf(a.x - line.width / 2), roundf(a.y - line_height(type) / 2)};
        paint_line(ui, brush, type, drawn->text, line.end, corner, drawn->tint, !drawn->in_figure);
    }
}

static void paint_bar(const ui_t *ui, brush_t *brush, rect_t bar, float fraction, color_t tint) {
    flat(brush, bar, bar.height, ui->theme.well);
    if (fraction > 0) {
        bar.width = fmaxf(bar.height, bar.width * fraction);
        brush_fill(brush, bar, bar.height, lit(tint, 0.15f), tint);
    }
}

static void paint_slider(const ui_t *ui, brush_t *brush, const node_t *self) {
    float knob = ui_pixels(ui, KNOB_RADIUS), half = ui_pixels(ui, 3);
    float middle = roundf(self->area.y + self->area.height / 2);
    float x = self->area.x + knob + (self->area.width - 2 * knob) * self->value;
    paint_bar(ui, brush, (rect_t){self->area.x, middle - half, self->area.width, 2 * half},
              (x - self->area.x) / self->area.width, ui->theme.accent);
    knob += ui->grip.key == self->key || is_hovered(ui, self) ? ui_pixels(ui, 1.5f) : 0;
    brush_fill(brush, square_at(x, middle, knob), knob, ui->theme.text,
               lit(ui->theme.text, -0.15f));
}

static void paint_toggle(const ui_t *ui, brush_t *brush, const node_t *self) {
    rect_t area = self->area;
    bool on = self->value > 0;
    float half = area.height / 2;
    flat(brush, area, half, on ? ui->theme.accent : ui->theme.well);
    flat(
        brush,
        square_at(area.x + (on ? area.width - half : half), area.y + half, half - ui_pixels(ui, 3)),
        half, on ? ui->theme.on_accent : ui->theme.muted);
}

static void paint_arrow(const ui_t *ui, brush_t *brush, const node_t *self) {
    float x = self->area.x + self->area.width / 2,
          y = self->area.y + self->area.height / 2 - ui->scale;
    float reach = 4 * ui->scale * self->value, half = 6 * ui->scale;
    brush_triangle(brush, (ui_point_t){x + reach, y}, (ui_point_t){x - reach, y - half},
                   (ui_point_t){x - reach, y + half}, ui->theme.text);
}

static void paint_scroll_bar(const ui_t *ui, brush_t *brush, const node_t *self) {
    float width = ui_pixels(ui, UI_STEP), inset = self->padding.y;
    float scale = (self->area.height - 2 * inset) / self->content_height;
    float x = self->area.x + self->area.width + (self->padding.x > 0 ? -2 * width : 1.25f * width);
    flat(brush,
         (rect_t){x, self->area.y + inset + self->value * scale, width, self->area.height * scale},
         width, color_fade(ui->theme.muted, 0.7f));
}

/// `backed` says whether a panel or button lies behind the node.
static void paint_node(const ui_t *ui, brush_t brush, const node_t *self, bool backed) {
    rect_t area = self->area;
    brush.top = self->clip_top;
    brush.bottom = self->clip_bottom;
    brush.opacity *= 1 - self->box.fade;
    if (brush.opacity <= 0 || area.y > brush.bottom || area.y + area.height < brush.top) {
        return;
    }
    if (self->skin) {
        paint_skin(ui, &brush, self);
    } else if (self->box.panel) {
        paint_panel(ui, &brush, area);
    } else if (self->box.inset) {
        flat(&brush, area, ui_pixels(ui, button_radius), ui->theme.inset);
    }
    switch (self->kind) {
    case NODE_TEXT:
        paint_text(ui, &brush, self, backed);
        break;
    case NODE_FIGURE:
        for (int i = 0; i < self->mark_count; i++) {
            paint_mark(ui, &brush, &ui->marks[self->first_mark + i], (ui_point_t){area.x, area.y},
                       ui->scale);
        }
        break;
    case NODE_RULE:
        flat(&brush,
             (rect_t){area.x, roundf(area.y + area.height / 2), area.width,
                      fmaxf(1, ui_pixels(ui, 1))},
             0, ui->theme.panel_edge);
        break;
    case NODE_METER:
        paint_bar(ui, &brush, area, self->value, self->tint);
        break;
    case NODE_SLIDER:
        paint_slider(ui, &brush, self);
        break;
    case NODE_TOGGLE:
        paint_toggle(ui, &brush, self);
        break;
    case NODE_ARROW:
        paint_arrow(ui, &brush, self);
        break;
    case NODE_BOX:
        for (const node_t *child = self->first; child; child = child->next) {
            paint_node(ui, brush, child, backed || self->box.panel || self->skin == SKIN_BUTTON);
        }
        if (self->box.scroll && self->content_height > area.height) {
            paint_scroll_bar(ui, &brush, self);
        }
        break;
    }
}

static void paint_all(ui_t *ui) {
    font_describe_atlas(ui->font, &ui->canvas);
    ui->canvas.vertex_count = 0;
    rect_t window = {0, 0, (float)ui->frame.width, (float)ui->frame.height};
    brush_t brush = {.canvas = &ui->canvas, .bottom = window.height, .opacity = 1};
    for (int i = 0; i < ui->mark_count; i++) {
        if (!ui->marks[i].in_figure) {
            paint_mark(ui, &brush, &ui->marks[i], (ui_point_t){0, 0}, 1);
        }
    }
    if (color_fade(ui->theme.shadow, ui->shade).a > 0) {
        flat(&brush, grown(window, 1, 1), 0, color_fade(ui->theme.shadow, ui->shade));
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
