// How each kind of node looks.
#include "engine/ui/brush.h"
#include "engine/ui/tree.h"

#include <math.h>

/// In points.
static const float panel_radius = 12, button_radius = 8, focus_thickness = 2;

static const color white = HEX_INIT(0xffffff), black = HEX_INIT(0x000000);

static rect grown(rect area, float x, float y) {
    return (rect){area.x - x, area.y - y, area.width + 2 * x, area.height + 2 * y};
}

static rect square_at(float x, float y, float radius) {
    return grown((rect){x, y, 0, 0}, radius, radius);
}

static void flat(brush *painter, rect area, float radius, color tint) {
    brush_fill(painter, area, radius, tint, tint);
}

static color lit(color tint, float amount) {
    color result = color_mix(tint, amount > 0 ? white : black, fabsf(amount));
    result.a = tint.a;
    return result;
}

static bool is_hovered(const ui *screen, const node *self) {
    const target *under = screen->hovering && !screen->grip.down
                              ? ui_target_at(screen, screen->pointers[MOUSE_POINTER])
                              : NULL;
    return under && under->key == self->key;
}

static void paint_panel(const ui *screen, brush *painter, rect area) {
    float radius = ui_pixels(screen, panel_radius);
    brush_glow(painter, area, radius, ui_pixels(screen, 5),
               color_fade(screen->theme.shadow, 0.35f));
    brush_fill(painter, area, radius, lit(screen->theme.panel, 0.04f),
               lit(screen->theme.panel, -0.12f));
    brush_outline(painter, area, radius, fmaxf(1, ui_pixels(screen, 1)), screen->theme.panel_edge);
}

static void paint_skin(const ui *screen, brush *painter, const node *self) {
    const ui_theme *theme = &screen->theme;
    float radius = ui_pixels(screen, button_radius), edge = ui_pixels(screen, focus_thickness);
    bool held = screen->grip.key == self->key, hovered = is_hovered(screen, self);
    bool focused = screen->focus_shown && !screen->frame.touch && screen->focus == self->key;
    rect area = self->area;
    if (self->skin == SKIN_BUTTON) {
        color face =
            self->look == UI_PRIMARY || self->look == UI_SELECTED ? theme->accent : theme->button;
        face = lit(face, held ? -0.18f : hovered || focused ? 0.12f : 0);
        float lip = 2 * radius, lip_top = held ? area.y : area.y + area.height - lip;
        flat(painter, (rect){area.x, lip_top, area.width, lip}, radius, lit(face, -0.4f));
        rect top = {area.x, area.y + (held ? edge : 0), area.width, area.height - edge};
        brush_fill(painter, top, radius, lit(face, 0.06f), lit(face, -0.06f));
    } else if (self->skin == SKIN_FIELD) {
        flat(painter, area, radius - edge, lit(theme->well, hovered ? 0.08f : 0));
        focused = screen->edit.key == self->key;
    } else {
        area = grown(area, ui_pixels(screen, 1.75f * UI_STEP), ui_pixels(screen, 0.75f * UI_STEP));
        if (hovered || focused) {
            flat(painter, area, radius, theme->inset);
        }
    }
    if (focused) {
        brush_outline(painter, area, radius, edge, theme->text);
    }
}

static void paint_line(const ui *screen, brush *painter, typeface type, const char *text,
                       const char *end, ui_point corner, color tint, bool shadowed) {
    if (shadowed) {
        // The copies pile up behind the letters, so they must fade much sooner than those do.
        color shadow =
            color_fade(screen->theme.shadow, powf((float)tint.a / 255 * painter->opacity, 4));
        float reach = fmaxf(1, roundf(type.size / 22));
        const ui_point offsets[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 2}};
        for (int i = 0; i < TY_COUNT_OF(offsets); i++) {
            brush_text(painter, type, text, end,
                       (ui_point){corner.x + offsets[i].x * reach, corner.y + offsets[i].y * reach},
                       (text_inks){.text = shadow});
        }
    }
    brush_text(painter, type, text, end, corner,
               (text_inks){tint, screen->theme.key, screen->theme.on_key});
}

static void paint_text(const ui *screen, brush *painter, const node *self, bool backed) {
    typeface type = ui_typeface(screen, self->style);
    ui_align align = self->parent && !self->parent->box.row ? self->parent->box.align : UI_START;
    float y = self->area.y, room = balanced_room(type, self->text, self->least, self->area.width);
    for (const char *rest = self->text; *rest; y += line_height(type)) {
        text_line line = break_line(type, rest, room);
        float spare = self->area.width - line.width;
        float x = self->area.x + (align == UI_MIDDLE ? floorf(spare / 2)
                                  : align == UI_END  ? floorf(spare)
                                                     : 0);
        paint_line(screen, painter, type, rest, line.end, (ui_point){x, y}, self->tint, !backed);
        rest = line.rest;
    }
}

static void paint_mark(const ui *screen, brush *painter, const mark *drawn, ui_point origin,
                       float scale) {
    ui_point a = {origin.x + drawn->a.x * scale, origin.y + drawn->a.y * scale};
    ui_point b = {origin.x + drawn->b.x * scale, origin.y + drawn->b.y * scale};
    ui_point c = {origin.x + drawn->c.x * scale, origin.y + drawn->c.y * scale};
    rect area = {a.x, a.y, drawn->b.x * scale, drawn->b.y * scale};
    if (drawn->kind == MARK_RECT && drawn->thickness > 0) {
        brush_outline(painter, area, drawn->radius * scale, drawn->thickness * scale, drawn->tint);
    } else if (drawn->kind == MARK_RECT) {
        flat(painter, area, drawn->radius * scale, drawn->tint);
    } else if (drawn->kind == MARK_LINE) {
        brush_line(painter, a, b, drawn->thickness * scale, drawn->tint);
    } else if (drawn->kind == MARK_TRIANGLE) {
        brush_triangle(painter, a, b, c, drawn->tint);
    } else {
        typeface type = ui_typeface(screen, drawn->style);
        text_line line = break_line(type, drawn->text, INFINITY);
        ui_point corner = {roundf(a.x - line.width / 2), roundf(a.y - line_height(type) / 2)};
        paint_line(screen, painter, type, drawn->text, line.end, corner, drawn->tint,
                   !drawn->in_figure);
    }
}

static void paint_bar(const ui *screen, brush *painter, rect bar, float fraction, color tint) {
    flat(painter, bar, bar.height, screen->theme.well);
    if (fraction > 0) {
        bar.width = fmaxf(bar.height, bar.width * fraction);
        brush_fill(painter, bar, bar.height, lit(tint, 0.15f), tint);
    }
}

static void paint_slider(const ui *screen, brush *painter, const node *self) {
    float knob = ui_pixels(screen, KNOB_RADIUS), half = ui_pixels(screen, 3);
    float middle = roundf(self->area.y + self->area.height / 2);
    float x = self->area.x + knob + (self->area.width - 2 * knob) * self->value;
    paint_bar(screen, painter, (rect){self->area.x, middle - half, self->area.width, 2 * half},
              (x - self->area.x) / self->area.width, screen->theme.accent);
    knob += screen->grip.key == self->key || is_hovered(screen, self) ? ui_pixels(screen, 1.5f) : 0;
    brush_fill(painter, square_at(x, middle, knob), knob, screen->theme.text,
               lit(screen->theme.text, -0.15f));
}

static void paint_toggle(const ui *screen, brush *painter, const node *self) {
    rect area = self->area;
    bool on = self->value > 0;
    float half = area.height / 2;
    flat(painter, area, half, on ? screen->theme.accent : screen->theme.well);
    flat(painter,
         square_at(area.x + (on ? area.width - half : half), area.y + half,
                   half - ui_pixels(screen, 3)),
         half, on ? screen->theme.on_accent : screen->theme.muted);
}

static void paint_arrow(const ui *screen, brush *painter, const node *self) {
    float x = self->area.x + self->area.width / 2,
          y = self->area.y + self->area.height / 2 - screen->scale;
    float reach = 4 * screen->scale * self->value, half = 6 * screen->scale;
    brush_triangle(painter, (ui_point){x + reach, y}, (ui_point){x - reach, y - half},
                   (ui_point){x - reach, y + half}, screen->theme.text);
}

static void paint_scroll_bar(const ui *screen, brush *painter, const node *self) {
    float width = ui_pixels(screen, UI_STEP), inset = self->padding.y;
    float scale = (self->area.height - 2 * inset) / self->content_height;
    float x = self->area.x + self->area.width + (self->padding.x > 0 ? -2 * width : 1.25f * width);
    flat(painter,
         (rect){x, self->area.y + inset + self->value * scale, width, self->area.height * scale},
         width, color_fade(screen->theme.muted, 0.7f));
}

/// `backed` says whether a panel or button lies behind the node.
static void paint_node(const ui *screen, brush painter, const node *self, bool backed) {
    rect area = self->area;
    painter.top = self->clip_top;
    painter.bottom = self->clip_bottom;
    painter.opacity *= 1 - self->box.fade;
    if (painter.opacity <= 0 || area.y > painter.bottom || area.y + area.height < painter.top) {
        return;
    }
    if (self->skin) {
        paint_skin(screen, &painter, self);
    } else if (self->box.panel) {
        paint_panel(screen, &painter, area);
    } else if (self->box.inset) {
        flat(&painter, area, ui_pixels(screen, button_radius), screen->theme.inset);
    }
    switch (self->kind) {
    case NODE_TEXT:
        paint_text(screen, &painter, self, backed);
        break;
    case NODE_FIGURE:
        for (int i = 0; i < self->mark_count; i++) {
            paint_mark(screen, &painter, &screen->marks[self->first_mark + i],
                       (ui_point){area.x, area.y}, screen->scale);
        }
        break;
    case NODE_RULE:
        flat(&painter,
             (rect){area.x, roundf(area.y + area.height / 2), area.width,
                    fmaxf(1, ui_pixels(screen, 1))},
             0, screen->theme.panel_edge);
        break;
    case NODE_METER:
        paint_bar(screen, &painter, area, self->value, self->tint);
        break;
    case NODE_SLIDER:
        paint_slider(screen, &painter, self);
        break;
    case NODE_TOGGLE:
        paint_toggle(screen, &painter, self);
        break;
    case NODE_ARROW:
        paint_arrow(screen, &painter, self);
        break;
    case NODE_BOX:
        for (const node *child = self->first; child; child = child->next) {
            paint_node(screen, painter, child,
                       backed || self->box.panel || self->skin == SKIN_BUTTON);
        }
        if (self->box.scroll && self->content_height > area.height) {
            paint_scroll_bar(screen, &painter, self);
        }
        break;
    }
}

static void paint_all(ui *screen) {
    font_describe_atlas(screen->font, &screen->canvas);
    screen->canvas.vertex_count = 0;
    rect window = {0, 0, (float)screen->frame.width, (float)screen->frame.height};
    brush painter = {.canvas = &screen->canvas, .bottom = window.height, .opacity = 1};
    for (int i = 0; i < screen->mark_count; i++) {
        if (!screen->marks[i].in_figure) {
            paint_mark(screen, &painter, &screen->marks[i], (ui_point){0, 0}, 1);
        }
    }
    if (color_fade(screen->theme.shadow, screen->shade).a > 0) {
        flat(&painter, grown(window, 1, 1), 0, color_fade(screen->theme.shadow, screen->shade));
    }
    for (int i = 0; i < screen->node_count; i++) {
        if (!screen->nodes[i].parent) {
            paint_node(screen, painter, &screen->nodes[i], false);
        }
    }
}

const canvas *ui_paint(ui *screen) {
    paint_all(screen);
    if (font_atlas_is_full(screen->font)) {
        font_clear_atlas(screen->font);
        paint_all(screen);
    }
    font_describe_atlas(screen->font, &screen->canvas);
    return &screen->canvas;
}
