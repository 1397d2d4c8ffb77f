// Building a frame's tree of boxes and text.
#include "engine/ui/tree.h"

#include "tiltyard/hash.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const struct {
    float points;
    font_face face;
} styles[UI_STYLE_COUNT] = {
    [UI_BODY] = {17, FACE_REGULAR}, [UI_CAPTION] = {14, FACE_REGULAR},
    [UI_STRONG] = {17, FACE_BOLD},  [UI_HEADING] = {24, FACE_BOLD},
    [UI_FIGURE] = {38, FACE_BOLD},  [UI_TITLE] = {56, FACE_BOLD},
};

uint32_t ui_key(const char *id) {
    return id ? (uint32_t)ty_hash(0, id, strlen(id)) | 1 : 0;
}

float ui_pixels(const ui *screen, float points) {
    return roundf(points * screen->scale);
}

typeface ui_typeface(const ui *screen, ui_style style) {
    return (typeface){screen->font, styles[style].face,
                      fmaxf(1, ui_pixels(screen, styles[style].points))};
}

const char *ui_keep_text(ui *screen, const char *format, va_list arguments) {
    if (TEXT_BYTES - screen->text_used < LINE_BYTES) {
        screen->overflowed = true;
        return "";
    }
    char *text = screen->text + screen->text_used;
    vsnprintf(text, LINE_BYTES, format, arguments);
    screen->text_used += strlen(text) + 1;
    return text;
}

static const char *keep_text(ui *screen, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = ui_keep_text(screen, format, arguments);
    va_end(arguments);
    return text;
}

node *ui_add(ui *screen, node_kind kind, ui_box box) {
    // The last node is a scratch one that is never laid out, for what does not fit.
    screen->overflowed |= screen->node_count == MAX_NODES - 1 || screen->depth >= MAX_DEPTH;
    node *added = &screen->nodes[screen->overflowed ? MAX_NODES - 1 : screen->node_count++];
    *added = (node){.kind = kind, .box = box, .key = ui_key(box.id)};
    if (box.id) {
        added->box.id = keep_text(screen, "%s", box.id);
    }
    if (screen->depth > 0 && added != &screen->nodes[MAX_NODES - 1]) {
        node *parent = added->parent = screen->open[screen->depth - 1];
        *(parent->last ? &parent->last->next : &parent->first) = added;
        parent->last = added;
    }
    return added;
}

node *ui_add_open(ui *screen, node_kind kind, ui_box box) {
    node *added = ui_add(screen, kind, box);
    if (screen->depth < MAX_DEPTH) {
        screen->open[screen->depth] = added;
    }
    screen->depth++;
    return added;
}

void ui_open(ui *screen, ui_box box) {
    box.panel |= box.ghost;
    node *opened = ui_add_open(screen, NODE_BOX, box);
    opened->role = (box.panel && !box.ghost) || box.scroll ? ROLE_BLOCK : ROLE_NONE;
    bool cramped = ui_is_narrow(screen) || ui_is_short(screen);
    float steps = box.panel ? (cramped ? 3 : 4) : box.inset ? 2.5f : 0;
    opened->padding =
        (ui_point){ui_pixels(screen, steps * UI_STEP), ui_pixels(screen, steps * UI_STEP * 0.75f)};
}

void ui_close(ui *screen) {
    screen->depth -= screen->depth > 0;
    if (screen->depth < MAX_DEPTH && screen->open[screen->depth] &&
        screen->open[screen->depth]->kind == NODE_FIGURE) {
        node *figure = screen->open[screen->depth];
        figure->mark_count = screen->mark_count - figure->first_mark;
    }
}

void ui_spring(ui *screen) {
    ui_add(screen, NODE_BOX, (ui_box){.grow = true});
}

void ui_rule(ui *screen) {
    ui_add(screen, NODE_RULE, (ui_box){0})->min_height = ui_pixels(screen, UI_STEP + 1);
}

void ui_meter(ui *screen, float fraction, color tint) {
    bool in_row =
        screen->depth > 0 && screen->depth <= MAX_DEPTH && screen->open[screen->depth - 1]->box.row;
    node *meter = ui_add(screen, NODE_METER, (ui_box){.grow = in_row});
    meter->value = fminf(1, fmaxf(0, fraction));
    meter->tint = tint;
    meter->min_height = ui_pixels(screen, 2 * UI_STEP);
    meter->wanted = ui_pixels(screen, 96);
    meter->least = ui_pixels(screen, 24);
}

static void add_text(ui *screen, ui_style style, color tint, const char *format,
                     va_list arguments) {
    node *text = ui_add(screen, NODE_TEXT, (ui_box){0});
    text->text = ui_keep_text(screen, format, arguments);
    text->style = style;
    text->tint = tint;
}

/// The colour that text has unless it is tinted.
static color ink_for(const ui *screen, ui_style style) {
    for (int i = 0; i < screen->depth && i < MAX_DEPTH; i++) {
        if (screen->open[i]->look == UI_PRIMARY || screen->open[i]->look == UI_SELECTED) {
            return color_fade(screen->theme.on_accent, style == UI_CAPTION ? 0.85f : 1);
        }
    }
    return style == UI_CAPTION ? screen->theme.muted
           : style == UI_TITLE ? screen->theme.accent
                               : screen->theme.text;
}

void ui_text(ui *screen, ui_style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_text(screen, style, ink_for(screen, style), format, arguments);
    va_end(arguments);
}

void ui_tinted_text(ui *screen, ui_style style, color tint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_text(screen, style, tint, format, arguments);
    va_end(arguments);
}

void ui_stat(ui *screen, const char *label, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    UI_ROW(screen, .gap = 1.5f * UI_STEP) {
        ui_tinted_text(screen, UI_BODY, ink_for(screen, UI_CAPTION), "%s", label);
        ui_spring(screen);
        add_text(screen, UI_STRONG, ink_for(screen, UI_STRONG), format, arguments);
    }
    va_end(arguments);
}
