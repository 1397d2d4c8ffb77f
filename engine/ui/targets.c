// What lasts from one frame to the next: where things were, how far they are scrolled, and what
// the player asked of them.
#include "engine/ui/tree.h"

#include <math.h>
#include <stdio.h>

static uint32_t scroller_of(const node_t *self) {
    while (self && !(self->box.scroll && self->content_height > self->area.height)) {
        self = self->parent;
    }
    return self ? self->key : 0;
}

void ui_collect_targets(ui_t *ui) {
    ui->target_count = 0;
    for (const node_t *self = ui->nodes; self < ui->nodes + ui->node_count; self++) {
        if ((!self->key && !self->role) || ui->target_count == MAX_TARGETS) {
            continue;
        }
        float top = fmaxf(self->area.y, self->clip_top);
        float bottom = fminf(self->area.y + self->area.height, self->clip_bottom);
        target_t *added = &ui->targets[ui->target_count++];
        *added = (target_t){
            .key = self->key,
            .role = self->role,
            .takes_keys = self->takes_keys,
            .primary = self->look == UI_PRIMARY,
            .area = self->area,
            .visible = {self->area.x, top, self->area.width, bottom - top},
            .scroller = scroller_of(self),
        };
        snprintf(added->id, sizeof added->id, "%s", self->box.id ? self->box.id : "");
    }
    for (scroll_t *each = ui->scrolls; each < ui->scrolls + MAX_SCROLLS; each++) {
        *each = each->seen ? (scroll_t){each->key, each->offset, false} : (scroll_t){0};
    }
}

const target_t *ui_find_target(const ui_t *ui, uint32_t key) {
    for (int i = 0; key && i < ui->target_count; i++) {
        if (ui->targets[i].key == key) {
            return &ui->targets[i];
        }
    }
    return NULL;
}

const target_t *ui_target_at(const ui_t *ui, ui_point_t at) {
    for (int i = ui->target_count - 1; i >= 0; i--) {
        if (ui->targets[i].role && rect_contains(ui->targets[i].visible, at.x, at.y)) {
            return &ui->targets[i];
        }
    }
    return NULL;
}

rect_t ui_rect(const ui_t *ui, const char *id) {
    const target_t *found = ui_find_target(ui, ui_key(id));
    return found ? found->area : (rect_t){0};
}

const char *ui_listed(const ui_t *ui, int index, rect_t *visible) {
    if (index >= ui->target_count) {
        return NULL;
    }
    *visible = ui->targets[index].visible;
    return ui->targets[index].id;
}

float *ui_scroll_offset(ui_t *ui, uint32_t key) {
    scroll_t *chosen = ui->scrolls;
    for (scroll_t *each = ui->scrolls; each < ui->scrolls + MAX_SCROLLS; each++) {
        if (each->key == key || (!each->key && chosen->key != key)) {
            chosen = each;
        }
    }
    chosen->key = key;
    chosen->seen = true;
    return &chosen->offset;
}

request_t *ui_request_for(ui_t *ui, uint32_t key) {
    request_t *last = &ui->requests[ui->request_count > 0 ? ui->request_count - 1 : 0];
    if (ui->request_count == 0 || last->key != key) {
        last = ui->request_count < MAX_REQUESTS ? &ui->requests[ui->request_count++] : last;
        *last = (request_t){.key = key};
    }
    return last;
}

request_t ui_request_of(ui_t *ui, uint32_t key) {
    for (int i = ui->request_count - 1; i >= 0; i--) {
        if (ui->requests[i].key == key) {
            ui->pressed |= ui->requests[i].pressed || ui->requests[i].nudge;
            return ui->requests[i];
        }
    }
    return (request_t){0};
}
