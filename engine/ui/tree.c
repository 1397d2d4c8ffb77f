// The frame being described: its scale and language, and its tree of boxes and text.
#include "engine/ui/tree.h"

#include "tiltyard/hash.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const struct {
    float points;
    font_face_t face;
} styles[UI_STYLE_COUNT] = {
    [UI_BODY] = {17, FACE_REGULAR},   [UI_CAPTION] = {14, FACE_REGULAR},
    [UI_STRONG] = {17, FACE_BOLD},    [UI_HEADING] = {24, FACE_BOLD},
    [UI_FIGURE] = {38, FACE_BOLD},    [UI_TITLE] = {56, FACE_BOLD},
    [UI_SAMPLE] = {17, FACE_REGULAR},
};

static const float notice_seconds = 4;

const char *ui_translate(const char *translations, int language) {
    for (int i = 0; translations && i < language; i++) {
        translations += strlen(translations) + 1;
    }
    return translations ? translations : "";
}

const char *ui_string(const ui_t *ui, const char *translations) {
    return ui_translate(translations, ui->frame.language);
}

float ui_scale(const ui_t *ui) {
    return ui->scale;
}

float ui_width(const ui_t *ui) {
    return (float)ui->frame.width / ui->scale;
}

float ui_height(const ui_t *ui) {
    return (float)ui->frame.height / ui->scale;
}

bool ui_is_narrow(const ui_t *ui) {
    return ui_width(ui) < 640;
}

bool ui_is_short(const ui_t *ui) {
    return (float)ui->frame.height < 520 * ui->scale;
}

void ui_notify(ui_t *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(ui->notice, sizeof ui->notice, format, arguments);
    va_end(arguments);
    ui->notice_seconds = ui->notice[0] ? notice_seconds : 0;
}

void ui_take_keys(ui_t *ui) {
    ui->taking_keys = ui->taking_tab = true;
}

void ui_take_keys_but_tab(ui_t *ui) {
    ui->taking_keys = true;
}

void ui_shade(ui_t *ui, float strength) {
    ui->shade = strength;
    ui_take_keys(ui);
}

uint32_t ui_key(const char *id) {
    return id ? (uint32_t)ty_hash(0, id, strlen(id)) | 1 : 0;
}

float ui_pixels(const ui_t *ui, float points) {
    return roundf(points * ui->scale);
}

typeface_t ui_typeface(const ui_t *ui, ui_style_t style) {
    float scale = style == UI_SAMPLE ? ui->sample_scale : ui->scale;
    return (typeface_t){ui->font, styles[style].face,
                        fmaxf(1, roundf(styles[style].points * scale))};
}

const char *ui_keep_text(ui_t *ui, const char *format, va_list arguments) {
    if (MAX_TEXT_BYTES - ui->text_used < MAX_LINE_BYTES) {
        ui->overflowed = true;
        return "";
    }
    char *text = ui->text + ui->text_used;
    vsnprintf(text, MAX_LINE_BYTES, format, arguments);
    ui->text_used += strlen(text) + 1;
    return text;
}

static const char *keep_text(ui_t *ui, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = ui_keep_text(ui, format, arguments);
    va_end(arguments);
    return text;
}

node_t *ui_add(ui_t *ui, node_kind_t kind, ui_box_t box) {
    // The last node is a scratch one that is never laid out, for what does not fit.
    ui->overflowed |= ui->node_count == MAX_NODES - 1;
    node_t *added = &ui->nodes[ui->overflowed ? MAX_NODES - 1 : ui->node_count++];
    *added = (node_t){.kind = kind, .box = box, .key = ui_key(box.id)};
    if (box.id) {
        added->box.id = keep_text(ui, "%s", box.id);
    }
    if (ui->open && added != &ui->nodes[MAX_NODES - 1]) {
        node_t *parent = added->parent = ui->open;
        *(parent->last ? &parent->last->next : &parent->first) = added;
        parent->last = added;
    }
    return added;
}

node_t *ui_add_open(ui_t *ui, node_kind_t kind, ui_box_t box) {
    return ui->open = ui_add(ui, kind, box);
}

bool ui_is_top_level(const node_t *node) {
    for (const node_t *outer = node->parent; outer; outer = outer->parent) {
        if (outer->box.panel || outer->skin || outer->box.scroll) {
            return false;
        }
    }
    bool shows = node->box.panel || node->skin || node->box.scroll || node->kind != NODE_BOX;
    return shows && node->area.width > 0 && node->box.fade < 1 && node->key != ui_key("notice");
}

void ui_open(ui_t *ui, ui_box_t box) {
    box.panel |= box.ghost;
    node_t *opened = ui_add_open(ui, NODE_BOX, box);
    opened->role = (box.panel && !box.ghost) || box.scroll ? ROLE_BLOCK : ROLE_NONE;
    bool cramped = ui_is_narrow(ui) || ui_is_short(ui);
    float steps = box.panel ? (cramped ? 3 : 4) : box.inset ? 2.5f : 0;
    opened->padding =
        (ui_point_t){ui_pixels(ui, steps * UI_STEP), ui_pixels(ui, steps * UI_STEP * 0.75f)};
}

void ui_close(ui_t *ui) {
    ui->open = ui->open ? ui->open->parent : NULL;
}

void ui_spring(ui_t *ui) {
    ui_add(ui, NODE_BOX, (ui_box_t){.grow = true});
}

void ui_rule(ui_t *ui) {
    ui_add(ui, NODE_RULE, (ui_box_t){0})->min_height = ui_pixels(ui, UI_STEP + 1);
}

void ui_meter(ui_t *ui, float fraction, color_t tint) {
    node_t *meter = ui_add(ui, NODE_METER, (ui_box_t){.grow = ui->open && ui->open->box.row});
    meter->value = fminf(1, fmaxf(0, fraction));
    meter->tint = tint;
    meter->min_height = ui_pixels(ui, 2 * UI_STEP);
    meter->preferred_width = ui_pixels(ui, 96);
    meter->min_width = ui_pixels(ui, 24);
}

static void add_text(ui_t *ui, ui_style_t style, color_t tint, const char *format,
                     va_list arguments) {
    node_t *text = ui_add(ui, NODE_TEXT, (ui_box_t){0});
    text->text = ui_keep_text(ui, format, arguments);
    text->style = style;
    text->tint = tint;
}

/// The colour that text has unless it is tinted.
static color_t default_text_color(const ui_t *ui, ui_style_t style) {
    for (const node_t *box = ui->open; box; box = box->parent) {
        if (box->look == UI_PRIMARY || box->look == UI_SELECTED) {
            return color_fade(ui->theme.on_accent, style == UI_CAPTION ? 0.85f : 1);
        }
    }
    return style == UI_CAPTION ? ui->theme.muted
           : style == UI_TITLE ? ui->theme.accent
                               : ui->theme.text;
}

void ui_text(ui_t *ui, ui_style_t style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_text(ui, style, default_text_color(ui, style), format, arguments);
    va_end(arguments);
}

void ui_tinted_text(ui_t *ui, ui_style_t style, color_t tint, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_text(ui, style, tint, format, arguments);
    va_end(arguments);
}

void ui_stat(ui_t *ui, const char *label, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    UI_ROW(ui, .gap = 1.5f * UI_STEP) {
        ui_tinted_text(ui, UI_BODY, default_text_color(ui, UI_CAPTION), "%s", label);
        ui_spring(ui);
        add_text(ui, UI_STRONG, default_text_color(ui, UI_STRONG), format, arguments);
    }
    va_end(arguments);
}
