// What lasts from one frame to the next: where things were, how far they are scrolled, and what
// the player asked of them.
#include "engine/ui/tree.h"

#include <math.h>
#include <stdio.h>

static uint32_t scroller_of(const node *self) {
    while (self && !(self->box.scroll && self->content_height > self->area.height)) {
        self = self->parent;
    }
    return self ? self->key : 0;
}

void ui_collect_targets(ui *screen) {
    screen->target_count = 0;
    for (const node *self = screen->nodes; self < screen->nodes + screen->node_count; self++) {
        if ((!self->key && !self->role) || screen->target_count == MAX_TARGETS) {
            continue;
        }
        float top = fmaxf(self->area.y, self->clip_top);
        float bottom = fminf(self->area.y + self->area.height, self->clip_bottom);
        target *added = &screen->targets[screen->target_count++];
        *added = (target){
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
    for (scroll *each = screen->scrolls; each < screen->scrolls + MAX_SCROLLS; each++) {
        *each = each->seen ? (scroll){each->key, each->offset, false} : (scroll){0};
    }
}

const target *ui_find_target(const ui *screen, uint32_t key) {
    for (int i = 0; key && i < screen->target_count; i++) {
        if (screen->targets[i].key == key) {
            return &screen->targets[i];
        }
    }
    return NULL;
}

const target *ui_target_at(const ui *screen, ui_point at) {
    for (int i = screen->target_count - 1; i >= 0; i--) {
        if (screen->targets[i].role && rect_contains(screen->targets[i].visible, at.x, at.y)) {
            return &screen->targets[i];
        }
    }
    return NULL;
}

rect ui_rect(const ui *screen, const char *id) {
    const target *found = ui_find_target(screen, ui_key(id));
    return found ? found->area : (rect){0};
}

const char *ui_listed(const ui *screen, int index, rect *visible) {
    if (index >= screen->target_count) {
        return NULL;
    }
    *visible = screen->targets[index].visible;
    return screen->targets[index].id;
}

float *ui_scroll_offset(ui *screen, uint32_t key) {
    scroll *chosen = screen->scrolls;
    for (scroll *each = screen->scrolls; each < screen->scrolls + MAX_SCROLLS; each++) {
        if (each->key == key || (!each->key && chosen->key != key)) {
            chosen = each;
        }
    }
    chosen->key = key;
    chosen->seen = true;
    return &chosen->offset;
}

request *ui_request_for(ui *screen, uint32_t key) {
    request *last = &screen->requests[screen->request_count > 0 ? screen->request_count - 1 : 0];
    if (screen->request_count == 0 || last->key != key) {
        last = screen->request_count < MAX_REQUESTS ? &screen->requests[screen->request_count++]
                                                    : last;
        *last = (request){.key = key};
    }
    return last;
}

request ui_request_of(ui *screen, uint32_t key) {
    for (int i = screen->request_count - 1; i >= 0; i--) {
        if (screen->requests[i].key == key) {
            screen->pressed |= screen->requests[i].pressed || screen->requests[i].nudge;
            return screen->requests[i];
        }
    }
    return (request){0};
}
