// Checking a laid-out frame for what a player would see as broken.
#include "engine/ui/tree.h"

#include <stdio.h>

/// Pixels of rounding that are let pass.
static const float slack = 1.5f;

/// The first text or id within a node, to name it by.
static const char *name_of(const node_t *self) {
    if (self->text || self->box.id) {
        return self->text ? self->text : self->box.id;
    }
    for (const node_t *child = self->first; child; child = child->next) {
        const char *name = name_of(child);
        if (*name) {
            return name;
        }
    }
    return "";
}

static bool spills(const ui_t *ui, const node_t *self) {
    rect_t room = self->parent ? self->parent->area
                               : (rect_t){0, 0, (float)ui->frame.width, (float)ui->frame.height};
    float padding = self->parent ? self->parent->padding.x : 0;
    rect_t area = self->area;
    return area.x < room.x - slack || area.x + area.width > room.x + room.width - padding + slack ||
           (!(self->parent && self->parent->box.scroll) &&
            (area.y < room.y - slack || area.y + area.height > room.y + room.height + slack));
}

static uint32_t missing_character(const ui_t *ui, const char *text, ui_style_t style) {
    for (pen_t nib = {.type = ui_typeface(ui, style), .next = text}; *nib.next;) {
        if (pen_step(&nib) && nib.character != '\n' && !nib.glyph.index) {
            return nib.character;
        }
    }
    return 0;
}

/// Whether the node is the outermost thing that shows at its place. A notice lies over the rest.
static bool stands_alone(const node_t *self) {
    for (const node_t *outer = self->parent; outer; outer = outer->parent) {
        if (outer->box.panel || outer->skin || outer->box.scroll) {
            return false;
        }
    }
    bool shows = self->box.panel || self->skin || self->box.scroll || self->kind != NODE_BOX;
    return shows && self->box.fade < 1 && self->key != ui_key("notice");
}

static bool overlap(rect_t a, rect_t b) {
    return a.x + slack < b.x + b.width && b.x + slack < a.x + a.width &&
           a.y + slack < b.y + b.height && b.y + slack < a.y + a.height;
}

static const char *fault(ui_t *ui, const char *name, const char *trouble, const char *other) {
    snprintf(ui->fault, sizeof ui->fault, "'%.200s' %s%.200s", name, trouble, other);
    return ui->fault;
}

static const char *find_fault_in(ui_t *ui, const node_t *self) {
    if (spills(ui, self)) {
        return fault(ui, name_of(self), "does not fit in its box or the window", "");
    }
    if (self->text && missing_character(ui, self->text, self->style)) {
        return fault(ui, self->text, "has a character with no glyph", "");
    }
    if (self->text && self->area.width + slack < self->least) {
        return fault(ui, self->text, "is broken within a word", "");
    }
    for (const node_t *other = ui->nodes; other < self; other++) {
        if (self->key && other->key == self->key) {
            return fault(ui, self->box.id, "is the id of two things", "");
        }
        if (overlap(self->area, other->area) && stands_alone(self) && stands_alone(other)) {
            return fault(ui, name_of(self), "overlaps ", name_of(other));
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
    for (const mark_t *each = ui->marks; !found && each < ui->marks + ui->mark_count; each++) {
        if (each->text && missing_character(ui, each->text, each->style)) {
            found = fault(ui, each->text, "has a character with no glyph", "");
        }
    }
    return found;
}
