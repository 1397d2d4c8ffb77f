// Laying out rows and columns.
//
// Four passes over a tree: measure the widths that nodes want and need; share out the real width,
// which wraps text and so gives heights; shrink what scrolls until the whole fits the window; and
// turn positions within parents into positions in the window.
#include "engine/ui/tree.h"

#include <math.h>

/// In points. A word wider than this may be broken.
static const float widest_unbroken = 220;

static float window_margin(const ui_t *ui) {
    return ui_pixels(ui, (ui_is_narrow(ui) || ui_is_short(ui) ? 2 : 4) * UI_STEP);
}

static float gap_of(const ui_t *ui, const node_t *box) {
    return box->box.tight ? 0 : ui_pixels(ui, box->box.gap > 0 ? box->box.gap : 2 * UI_STEP);
}

static float limit_of(const ui_t *ui, float points) {
    return points > 0 ? ui_pixels(ui, points) : INFINITY;
}

static void measure(ui_t *ui, node_t *self) {
    if (self->kind == NODE_TEXT) {
        measure_text(ui_typeface(ui, self->style), self->text, &self->wanted, &self->least);
        self->least = fminf(self->least, ui_pixels(ui, widest_unbroken));
    }
    if (self->kind != NODE_BOX) {
        return;
    }
    for (node_t *child = self->first; child; child = child->next) {
        measure(ui, child);
        float gap = child == self->first ? 0 : gap_of(ui, self);
        bool one_line = self->box.row && !self->box.wrap;
        self->wanted =
            self->box.row ? self->wanted + gap + child->wanted : fmaxf(self->wanted, child->wanted);
        self->least =
            one_line ? self->least + gap + child->least : fmaxf(self->least, child->least);
    }
    self->least += 2 * self->padding.x;
    self->wanted =
        self->box.width > 0 ? ui_pixels(ui, self->box.width) : self->wanted + 2 * self->padding.x;
    self->wanted = fmaxf(self->least, fminf(self->wanted, limit_of(ui, self->box.max_width)));
}

static float aligned(ui_align_t align, float spare) {
    return align == UI_MIDDLE ? floorf(spare / 2) : align == UI_END ? spare : 0;
}

static void size(ui_t *ui, node_t *self, float width);

static float size_column(ui_t *ui, node_t *self, float room) {
    float y = 0;
    for (node_t *child = self->first; child; child = child->next) {
        bool fixed = child->kind == NODE_FIGURE || child->box.width > 0;
        bool stretches =
            (self->box.align == UI_FILL || child->kind == NODE_RULE || child->kind == NODE_METER) &&
            !fixed;
        size(ui, child,
             fminf(room, stretches ? limit_of(ui, child->box.max_width) : child->wanted));
        child->area.x = aligned(self->box.align, room - child->area.width);
        child->area.y = y;
        y += child->area.height + (child->next ? gap_of(ui, self) : 0);
    }
    return y;
}

/// The width that each growing child gets, unless it wants more, so that the row is filled.
static float growth_level(const node_t *first, const node_t *end, float room) {
    float level = room;
    for (bool settled = false; !settled;) {
        float taken = 0, sharing = 0;
        for (const node_t *child = first; child != end; child = child->next) {
            bool shares = child->box.grow && child->wanted <= level;
            taken += shares ? 0 : child->wanted;
            sharing += shares ? 1.0f : 0;
        }
        float next = sharing > 0 ? floorf((room - taken) / sharing) : 0;
        settled = next >= level;
        level = next;
    }
    return level;
}

/// Sizes the children from `first` up to `end` as one line of a row, and returns its height.
static float size_line(ui_t *ui, node_t *row, node_t *first, const node_t *end, float room,
                       float y) {
    float wanted = 0, slack = 0, height = 0, x = 0, gap = gap_of(ui, row);
    float usable = room + gap;
    for (node_t *child = first; child != end; child = child->next) {
        wanted += child->wanted;
        slack += child->wanted - child->least;
        usable -= gap;
    }
    float squeeze = wanted > usable && slack > 0 ? fminf(1, (wanted - usable) / slack) : 0;
    float level = wanted < usable ? growth_level(first, end, usable) : 0;
    for (node_t *child = first; child != end; child = child->next) {
        float width = floorf(child->wanted - squeeze * (child->wanted - child->least));
        size(ui, child, child->box.grow ? fmaxf(width, level) : width);
        child->area.x = x;
        x += child->area.width + gap;
        height = fmaxf(height, child->area.height);
    }
    if (!row->box.wrap) {
        height = fmaxf(height, row->min_height - 2 * row->padding.y);
    }
    // The lines of a wrapping row are centred where its parent centres things.
    bool centred = row->box.wrap && row->parent && row->parent->box.align == UI_MIDDLE &&
                   !row->parent->box.row;
    for (node_t *child = first; child != end; child = child->next) {
        if (row->box.align == UI_FILL && child->box.grow && child->kind == NODE_BOX &&
            (child->skin || child->box.panel || child->box.inset)) {
            child->area.height = height;
        }
        child->area.x += centred ? aligned(UI_MIDDLE, room - (x - gap)) : 0;
        child->area.y = y + aligned(row->box.align == UI_FILL ? UI_MIDDLE : row->box.align,
                                    height - child->area.height);
    }
    return height;
}

static float size_row(ui_t *ui, node_t *self, float room) {
    float y = 0, gap = gap_of(ui, self);
    for (node_t *first = self->first; first;) {
        node_t *end = first->next;
        for (float x = first->wanted; end && (!self->box.wrap || x + gap + end->wanted <= room);
             end = end->next) {
            x += gap + end->wanted;
        }
        y += size_line(ui, self, first, end, room, y) + (end ? gap : 0);
        first = end;
    }
    return y;
}

static float text_height(const ui_t *ui, const node_t *self) {
    typeface_t type = ui_typeface(ui, self->style);
    return (float)count_lines(type, self->text, self->area.width) * line_height(type);
}

static void size(ui_t *ui, node_t *self, float width) {
    self->area.width = width;
    float room = width - 2 * self->padding.x;
    float height = self->kind == NODE_TEXT ? text_height(ui, self)
                   : self->box.row         ? size_row(ui, self, room)
                                           : size_column(ui, self, room);
    self->content_height = height + 2 * self->padding.y;
    self->area.height = fmaxf(self->content_height, self->min_height);
    if (self->box.scroll) {
        self->area.height = fminf(self->area.height, limit_of(ui, self->box.max_height));
    }
}

/// Shrinks whatever scrolls within a node, to bring its height toward `room`.
static void fit_height(ui_t *ui, node_t *self, float room) {
    room = fminf(room, limit_of(ui, self->box.max_height));
    if (self->box.scroll) {
        self->area.height = fminf(self->area.height, fmaxf(room, ui_pixels(ui, 2 * WIDGET_HEIGHT)));
        return;
    }
    float saved = 0, tallest = 0, excess = self->area.height - room;
    if (excess <= 0 || !self->first || self->box.wrap) {
        return;
    }
    for (node_t *child = self->first; child; child = child->next) {
        float before = child->area.height;
        fit_height(ui, child,
                   self->box.row ? room - 2 * self->padding.y : before - (excess - saved));
        child->area.y -= self->box.row ? 0 : saved;
        saved += before - child->area.height;
        tallest = fmaxf(tallest, child->area.height);
    }
    if (self->box.row) {
        for (node_t *child = self->first; child; child = child->next) {
            child->area.y = aligned(self->box.align == UI_FILL ? UI_MIDDLE : self->box.align,
                                    tallest - child->area.height);
        }
    }
    self->area.height = self->content_height =
        self->box.row ? tallest + 2 * self->padding.y : self->area.height - saved;
}

/// Gives a column's spare height to its growing children, or else centres a button's contents.
static void share_height(node_t *self) {
    float spare = self->area.height - self->content_height, growing = 0, moved = 0;
    for (node_t *child = self->first; child; child = child->next) {
        growing += child->box.grow && !self->box.row ? 1.0f : 0;
    }
    if (spare <= 0) {
        return;
    }
    for (node_t *child = self->first; child; child = child->next) {
        child->area.y += growing > 0 ? moved : self->skin ? floorf(spare / 2) : 0;
        if (growing > 0 && child->box.grow) {
            child->area.height += floorf(spare / growing);
            moved += floorf(spare / growing);
        }
    }
}

static void place(ui_t *ui, node_t *self, float clip_top, float clip_bottom) {
    self->clip_top = clip_top;
    self->clip_bottom = clip_bottom;
    share_height(self);
    float hidden = self->content_height - self->area.height;
    if (self->box.scroll && hidden > 0) {
        float *offset = ui_scroll_offset(ui, self->key);
        self->value = *offset = fminf(hidden, fmaxf(0, *offset));
        float inset = self->padding.y > 0 ? self->padding.y / 2 : -ui_pixels(ui, UI_STEP);
        clip_top = fmaxf(clip_top, self->area.y + inset);
        clip_bottom = fminf(clip_bottom, self->area.y + self->area.height - inset);
    }
    for (node_t *child = self->first; child; child = child->next) {
        child->area.x += self->area.x + self->padding.x;
        child->area.y += self->area.y + self->padding.y - roundf(self->value);
        place(ui, child, clip_top, clip_bottom);
    }
}

void ui_lay_out(ui_t *ui, node_t *outermost) {
    static const struct {
        ui_align_t across, down;
    } anchors[] = {
        [UI_TOP_LEFT] = {UI_START, UI_START},  [UI_TOP] = {UI_MIDDLE, UI_START},
        [UI_TOP_RIGHT] = {UI_END, UI_START},   [UI_LEFT] = {UI_START, UI_MIDDLE},
        [UI_CENTER] = {UI_MIDDLE, UI_MIDDLE},  [UI_RIGHT] = {UI_END, UI_MIDDLE},
        [UI_BOTTOM_LEFT] = {UI_START, UI_END}, [UI_BOTTOM] = {UI_MIDDLE, UI_END},
        [UI_BOTTOM_RIGHT] = {UI_END, UI_END},
    };
    float margin = window_margin(ui);
    float width = fmaxf(1, (float)ui->frame.width - 2 * margin),
          height = fmaxf(1, (float)ui->frame.height - 2 * margin);
    rect_t *area = &outermost->area;
    measure(ui, outermost);
    size(ui, outermost, outermost->box.grow ? width : fminf(outermost->wanted, width));
    fit_height(ui, outermost, height);
    area->height = outermost->box.grow ? fmaxf(area->height, height) : area->height;
    area->x = margin + aligned(anchors[outermost->box.anchor].across, width - area->width);
    area->y = margin + aligned(anchors[outermost->box.anchor].down, height - area->height);
    place(ui, outermost, 0, (float)ui->frame.height);
}
