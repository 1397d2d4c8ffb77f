// Laying out rows and columns.
//
// Four passes over a tree: measure preferred and minimum widths; share out the real width,
// which wraps text and so gives heights; shrink what scrolls until the whole fits the window; and
// turn positions within parents into positions in the window.
#include "engine/ui/tree.h"

#include <math.h>

/// In points. A word wider than this may be broken.
static const float max_unbroken_width = 220;

/// In points. A box that avoids others goes under them rather than wrap to less than this.
static const float min_room_beside = 190;

static float window_margin(const ui_t *ui) {
    return ui_pixels(ui, (ui_is_narrow(ui) || ui_is_short(ui) ? 2 : 4) * UI_STEP);
}

static float gap_of(const ui_t *ui, const node_t *box) {
    return box->box.tight ? 0 : ui_pixels(ui, box->box.gap > 0 ? box->box.gap : 2 * UI_STEP);
}

static float max_pixels(const ui_t *ui, float points) {
    return points > 0 ? ui_pixels(ui, points) : INFINITY;
}

static void measure(ui_t *ui, node_t *node) {
    if (node->kind == NODE_TEXT) {
        measure_text(ui_typeface(ui, node->style), node->text, &node->preferred_width,
                     &node->min_width);
        node->min_width = fminf(node->min_width, ui_pixels(ui, max_unbroken_width));
    }
    if (node->kind != NODE_BOX) {
        return;
    }
    for (node_t *child = node->first; child; child = child->next) {
        measure(ui, child);
        float gap = child == node->first ? 0 : gap_of(ui, node);
        bool one_line = node->box.row && !node->box.wrap;
        node->preferred_width = node->box.row
                                    ? node->preferred_width + gap + child->preferred_width
                                    : fmaxf(node->preferred_width, child->preferred_width);
        node->min_width = one_line ? node->min_width + gap + child->min_width
                                   : fmaxf(node->min_width, child->min_width);
    }
    node->min_width += 2 * node->padding.x;
    node->preferred_width = node->box.width > 0 ? ui_pixels(ui, node->box.width)
                                                : node->preferred_width + 2 * node->padding.x;
    node->preferred_width =
        fmaxf(node->min_width, fminf(node->preferred_width, max_pixels(ui, node->box.max_width)));
}

static float aligned(ui_align_t align, float spare) {
    return align == UI_MIDDLE ? floorf(spare / 2) : align == UI_END ? spare : 0;
}

static void size(ui_t *ui, node_t *node, float width);

static float size_column(ui_t *ui, node_t *node, float available) {
    float y = 0;
    for (node_t *child = node->first; child; child = child->next) {
        bool fixed = child->kind == NODE_FIGURE || child->box.width > 0;
        bool stretches =
            (node->box.align == UI_FILL || child->kind == NODE_RULE || child->kind == NODE_METER) &&
            !fixed;
        size(ui, child,
             fminf(available,
                   stretches ? max_pixels(ui, child->box.max_width) : child->preferred_width));
        child->area.x = aligned(node->box.align, available - child->area.width);
        child->area.y = y;
        y += child->area.height + (child->next ? gap_of(ui, node) : 0);
    }
    return y;
}

/// The width that each growing child gets, unless it wants more, so that the row is filled.
static float growth_level(const node_t *first, const node_t *end, float available) {
    float level = available;
    for (bool settled = false; !settled;) {
        float taken = 0, sharing = 0;
        for (const node_t *child = first; child != end; child = child->next) {
            bool shares = child->box.grow && child->preferred_width <= level;
            taken += shares ? 0 : child->preferred_width;
            sharing += shares ? 1.0f : 0;
        }
        float next = sharing > 0 ? floorf((available - taken) / sharing) : 0;
        settled = next >= level;
        level = next;
    }
    return level;
}

/// Sizes the children from `first` up to `end` as one line of a row, and returns its height.
static float size_line(ui_t *ui, node_t *row, node_t *first, const node_t *end, float available,
                       float y) {
    float preferred_width = 0, slack = 0, height = 0, x = 0, gap = gap_of(ui, row);
    float usable = available + gap;
    for (node_t *child = first; child != end; child = child->next) {
        preferred_width += child->preferred_width;
        slack += child->preferred_width - child->min_width;
        usable -= gap;
    }
    float squeeze =
        preferred_width > usable && slack > 0 ? fminf(1, (preferred_width - usable) / slack) : 0;
    float level = preferred_width < usable ? growth_level(first, end, usable) : 0;
    for (node_t *child = first; child != end; child = child->next) {
        float width =
            floorf(child->preferred_width - squeeze * (child->preferred_width - child->min_width));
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
        child->area.x += centred ? aligned(UI_MIDDLE, available - (x - gap)) : 0;
        child->area.y = y + aligned(row->box.align == UI_FILL ? UI_MIDDLE : row->box.align,
                                    height - child->area.height);
    }
    return height;
}

static float size_row(ui_t *ui, node_t *node, float available) {
    float y = 0, gap = gap_of(ui, node);
    for (node_t *first = node->first; first;) {
        node_t *end = first->next;
        for (float x = first->preferred_width;
             end && (!node->box.wrap || x + gap + end->preferred_width <= available);
             end = end->next) {
            x += gap + end->preferred_width;
        }
        y += size_line(ui, node, first, end, available, y) + (end ? gap : 0);
        first = end;
    }
    return y;
}

static float text_height(const ui_t *ui, const node_t *node) {
    typeface_t type = ui_typeface(ui, node->style);
    return (float)count_lines(type, node->text, node->area.width) * line_height(type);
}

static void size(ui_t *ui, node_t *node, float width) {
    node->area.width = width;
    float available = width - 2 * node->padding.x;
    float height = node->kind == NODE_TEXT ? text_height(ui, node)
                   : node->box.row         ? size_row(ui, node, available)
                                           : size_column(ui, node, available);
    node->content_height = height + 2 * node->padding.y;
    node->area.height = fmaxf(node->content_height, node->min_height);
    if (node->box.scroll) {
        node->area.height = fminf(node->area.height, max_pixels(ui, node->box.max_height));
    }
}

/// Shrinks whatever scrolls within a node, to bring its height toward `available`.
static void fit_height(ui_t *ui, node_t *node, float available) {
    available = fminf(available, max_pixels(ui, node->box.max_height));
    if (node->box.scroll) {
        node->area.height =
            fminf(node->area.height, fmaxf(available, ui_pixels(ui, 2 * WIDGET_HEIGHT)));
        return;
    }
    float saved = 0, tallest = 0, excess = node->area.height - available;
    if (excess <= 0 || !node->first || node->box.wrap) {
        return;
    }
    for (node_t *child = node->first; child; child = child->next) {
        float before = child->area.height;
        fit_height(ui, child,
                   node->box.row ? available - 2 * node->padding.y : before - (excess - saved));
        child->area.y -= node->box.row ? 0 : saved;
        saved += before - child->area.height;
        tallest = fmaxf(tallest, child->area.height);
    }
    if (node->box.row) {
        for (node_t *child = node->first; child; child = child->next) {
            child->area.y = aligned(node->box.align == UI_FILL ? UI_MIDDLE : node->box.align,
                                    tallest - child->area.height);
        }
    }
    node->area.height = node->content_height =
        node->box.row ? tallest + 2 * node->padding.y : node->area.height - saved;
}

/// Gives a column's spare height to its growing children, or else centres a button's contents.
static void share_height(node_t *node) {
    float spare = node->area.height - node->content_height, growing = 0, moved = 0;
    for (node_t *child = node->first; child; child = child->next) {
        growing += child->box.grow && !node->box.row ? 1.0f : 0;
    }
    if (spare <= 0) {
        return;
    }
    for (node_t *child = node->first; child; child = child->next) {
        child->area.y += growing > 0 ? moved : node->skin ? floorf(spare / 2) : 0;
        if (growing > 0 && child->box.grow) {
            child->area.height += floorf(spare / growing);
            moved += floorf(spare / growing);
        }
    }
}

static void place(ui_t *ui, node_t *node, float clip_top, float clip_bottom) {
    node->clip_top = clip_top;
    node->clip_bottom = clip_bottom;
    share_height(node);
    float hidden = node->content_height - node->area.height;
    if (node->box.scroll && hidden > 0) {
        float *offset = ui_scroll_offset(ui, node->key);
        node->value = *offset = fminf(hidden, fmaxf(0, *offset));
        float inset = node->padding.y > 0 ? node->padding.y / 2 : -ui_pixels(ui, UI_STEP);
        clip_top = fmaxf(clip_top, node->area.y + inset);
        clip_bottom = fminf(clip_bottom, node->area.y + node->area.height - inset);
    }
    for (node_t *child = node->first; child; child = child->next) {
        child->area.x += node->area.x + node->padding.x;
        child->area.y += node->area.y + node->padding.y - roundf(node->value);
        place(ui, child, clip_top, clip_bottom);
    }
}

/// The part of `window` beside the boxes along its top that come before `node`, or else under them.
static rect_t free_room(const ui_t *ui, const node_t *node, rect_t window) {
    float gap = ui_pixels(ui, 2 * UI_STEP), middle = window.x + window.width / 2;
    float needed = fminf(node->preferred_width, ui_pixels(ui, min_room_beside));
    float bottom = window.y + window.height;
    for (float y = window.y; y < window.y + window.height / 2;) {
        float left = window.x, right = window.x + window.width, next = bottom;
        for (const node_t *other = ui->nodes; other < node; other++) {
            rect_t area = other->area;
            if (!ui_is_top_level(other) || area.y > y + ui_pixels(ui, 2 * WIDGET_HEIGHT) ||
                area.y + area.height <= y) {
                continue;
            }
            if (area.x + area.width / 2 < middle) {
                left = fmaxf(left, area.x + area.width + gap);
            } else {
                right = fminf(right, area.x - gap);
            }
            next = fminf(next, area.y + area.height + gap);
        }
        if (right - left >= needed) {
            return (rect_t){left, y, right - left, bottom - y};
        }
        y = next;
    }
    return window;
}

static void lay_out_box(ui_t *ui, node_t *outermost) {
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
    rect_t room = {margin, margin, fmaxf(1, (float)ui->frame.width - 2 * margin),
                   fmaxf(1, (float)ui->frame.height - 2 * margin)};
    rect_t *area = &outermost->area;
    measure(ui, outermost);
    room = outermost->box.avoids ? free_room(ui, outermost, room) : room;
    size(ui, outermost,
         outermost->box.grow ? room.width : fminf(outermost->preferred_width, room.width));
    fit_height(ui, outermost, room.height);
    area->height = outermost->box.grow ? fmaxf(area->height, room.height) : area->height;
    area->x = room.x + aligned(anchors[outermost->box.anchor].across, room.width - area->width);
    area->y = room.y + aligned(anchors[outermost->box.anchor].down, room.height - area->height);
    place(ui, outermost, 0, (float)ui->frame.height);
}

void ui_lay_out(ui_t *ui) {
    for (node_t *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        if (!node->parent && !node->placed) {
            lay_out_box(ui, node);
        }
    }
}
