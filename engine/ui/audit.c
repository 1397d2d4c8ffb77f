// Checking a laid-out frame for what a player would see as broken.
#include "engine/ui/tree.h"

#include <stdio.h>

/// In pixels, for rounding.
static const float tolerance = 1.5f;

/// The first text or id within a node, to name it by.
static const char *name_of(const node_t *node) {
    if (node->text || node->box.id) {
        return node->text ? node->text : node->box.id;
    }
    for (const node_t *child = node->first; child; child = child->next) {
        const char *name = name_of(child);
        if (*name) {
            return name;
        }
    }
    return "";
}

static bool overflows(const ui_t *ui, const node_t *node) {
    rect_t room = node->parent ? node->parent->area
                               : (rect_t){0, 0, (float)ui->frame.width, (float)ui->frame.height};
    float padding = node->parent ? node->parent->padding.x : 0;
    rect_t area = node->area;
    return area.x < room.x - tolerance ||
           area.x + area.width > room.x + room.width - padding + tolerance ||
           (!(node->parent && node->parent->box.scroll) &&
            (area.y < room.y - tolerance ||
             area.y + area.height > room.y + room.height + tolerance));
}

static uint32_t missing_character(const ui_t *ui, const char *text, ui_style_t style) {
    for (pen_t pen = {.type = ui_typeface(ui, style), .next = text}; *pen.next;) {
        if (pen_step(&pen) && pen.character != '\n' &&
            (!pen.glyph.index || pen.glyph.face == FACE_SYSTEM)) {
            return pen.character;
        }
    }
    return 0;
}

const char *ui_covering(const ui_t *ui, int index, rect_t *area) {
    for (const node_t *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        if (ui_is_top_level(node) && index-- == 0) {
            *area = node->area;
            return name_of(node);
        }
    }
    return NULL;
}

static bool overlap(rect_t a, rect_t b) {
    return a.x + tolerance < b.x + b.width && b.x + tolerance < a.x + a.width &&
           a.y + tolerance < b.y + b.height && b.y + tolerance < a.y + a.height;
}

static const char *fault(ui_t *ui, const char *name, const char *problem, const char *other) {
    snprintf(ui->fault, sizeof ui->fault, "'%.200s' %s%.200s", name, problem, other);
    return ui->fault;
}

static const char *find_fault_in(ui_t *ui, const node_t *node) {
    if (overflows(ui, node)) {
        return fault(ui, name_of(node), "does not fit in its box or the window", "");
    }
    bool typed = node->parent && node->parent->skin == SKIN_FIELD; // It may use the system's fonts.
    if (node->text && !typed && missing_character(ui, node->text, node->style)) {
        return fault(ui, node->text, "has a character with no glyph", "");
    }
    if (node->text && node->area.width + tolerance < node->min_width) {
        return fault(ui, node->text, "is broken within a word", "");
    }
    for (const node_t *other = ui->nodes; other < node; other++) {
        if (node->key && other->key == node->key) {
            return fault(ui, node->box.id, "is the id of two things", "");
        }
        if (overlap(node->area, other->area) && ui_is_top_level(node) && ui_is_top_level(other)) {
            return fault(ui, name_of(node), "overlaps ", name_of(other));
        }
    }
    return NULL;
}

const char *ui_find_fault(ui_t *ui) {
    const char *found =
        ui->overflowed ? "the frame holds more than the interface has room for" : NULL;
    for (int i = 0; !found && i < ui->node_count; i++) {
        found = find_fault_in(ui, &ui->nodes[i]);
    }
    for (int i = 0; !found && i < ui->marks.count; i++) {
        const mark_t *each = &ui->marks.items[i];
        if (each->text && missing_character(ui, each->text, each->style)) {
            found = fault(ui, each->text, "has a character with no glyph", "");
        }
    }
    return found;
}
