// What lasts from one frame to the next: where things were, how far they are scrolled, and what
// the player asked of them.
#include "engine/ui/tree.h"

#include <math.h>
#include <stdio.h>

static uint32_t scroller_of(const node_t *node) {
    while (node && !(node->box.scroll && node->content_height > node->area.height)) {
        node = node->parent;
    }
    return node ? node->key : 0;
}

void ui_collect_targets(ui_t *ui) {
    ui->targets.count = 0;
    for (const node_t *node = ui->nodes; node < ui->nodes + ui->node_count; node++) {
        if (!node->key && !node->role) {
            continue;
        }
        float top = fmaxf(node->area.y, node->clip_top);
        float bottom = fminf(node->area.y + node->area.height, node->clip_bottom);
        target_t *added = ARRAY_EXTEND(&ui->targets, 1);
        *added = (target_t){
            .key = node->key,
            .role = node->role,
            .takes_keys = node->takes_keys,
            .primary = node->look == UI_PRIMARY,
            .area = node->area,
            .visible = {node->area.x, top, node->area.width, bottom - top},
            .scroller = scroller_of(node),
        };
        snprintf(added->id, sizeof added->id, "%s", node->box.id ? node->box.id : "");
    }
    for (scroll_t *each = ui->screen.scrolls; each < ui->screen.scrolls + MAX_SCROLLS; each++) {
        *each = each->seen ? (scroll_t){each->key, each->offset, false} : (scroll_t){0};
    }
}

const target_t *ui_find_target(const ui_t *ui, uint32_t key) {
    for (int i = 0; key && i < ui->targets.count; i++) {
        if (ui->targets.items[i].key == key) {
            return &ui->targets.items[i];
        }
    }
    return NULL;
}

const target_t *ui_target_at(const ui_t *ui, ui_point_t at) {
    for (int i = ui->targets.count - 1; i >= 0; i--) {
        if (ui->targets.items[i].role && rect_contains(ui->targets.items[i].visible, at.x, at.y)) {
            return &ui->targets.items[i];
        }
    }
    return NULL;
}

rect_t ui_rect(const ui_t *ui, const char *id) {
    const target_t *found = ui_find_target(ui, ui_key(id));
    return found ? found->area : (rect_t){0};
}

const char *ui_listed(const ui_t *ui, int index, rect_t *visible) {
    if (index >= ui->targets.count) {
        return NULL;
    }
    *visible = ui->targets.items[index].visible;
    return ui->targets.items[index].id;
}

float *ui_scroll_offset(ui_t *ui, uint32_t key) {
    scroll_t *chosen = ui->screen.scrolls;
    for (scroll_t *each = ui->screen.scrolls; each < ui->screen.scrolls + MAX_SCROLLS; each++) {
        if (each->key == key || (!each->key && chosen->key != key)) {
            chosen = each;
        }
    }
    chosen->key = key;
    chosen->seen = true;
    return &chosen->offset;
}

static request_t *find_request(const ui_t *ui, uint32_t key) {
    for (int i = 0; i < ui->requests.count; i++) {
        if (ui->requests.items[i].key == key) {
            return &ui->requests.items[i];
        }
    }
    return NULL;
}

request_t *ui_request_for(ui_t *ui, uint32_t key) {
    if (!find_request(ui, key)) {
        ARRAY_PUSH(&ui->requests, (request_t){.key = key, .deferred = ui->edit.finished});
    }
    return find_request(ui, key);
}

request_t ui_request_of(ui_t *ui, uint32_t key) {
    const request_t *request = find_request(ui, key);
    if (!request || request->deferred) {
        return (request_t){0};
    }
    ui->pressed |= request->pressed || request->steps;
    return *request;
}

void ui_reveal(ui_t *ui, const target_t *target) {
    const target_t *scroller = ui_find_target(ui, target->scroller);
    if (scroller) {
        rect_t view = scroller->area, area = target->area;
        float margin = fminf(ui_pixels(ui, WIDGET_HEIGHT), (view.height - area.height) / 2);
        float above = view.y + margin - area.y;
        float below = area.y + area.height + margin - view.y - view.height;
        *ui_scroll_offset(ui, scroller->key) += above > 0 ? -above : fmaxf(0, below);
    }
}
