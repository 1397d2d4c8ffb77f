// Turning the broad phase's pairs into enters and exits, in the order that they happened.
#include "physics/triggers/world.h"

/// The fraction of an exit that comes before any move, until the events are sorted.
static const float before_moves = -1;

typedef struct body_pair {
    const ty_body *a, *b;
    uint32_t index_a, index_b;
} body_pair;

static void add_event(ty_pair_sink *sink, body_pair pair, bool enter, float fraction) {
    ty_triggers *triggers = sink->context;
    if (triggers->event_count == triggers->max_events) {
        sink->stopped = true;
        return;
    }
    triggers->events[triggers->event_count++] = (ty_trigger_event){
        .enter = enter,
        .a = {pair.index_a, pair.a->generation},
        .b = {pair.index_b, pair.b->generation},
        .tag_a = pair.a->tag,
        .tag_b = pair.b->tag,
        .fraction = fraction,
    };
}

/// A shape as the last step left it, or null if it is new.
static const ty_body *body_before(const ty_triggers *triggers, const ty_body *body) {
    if (!body->jumped) {
        return body;
    }
    const ty_body *ghost = body + triggers->roster.capacity;
    return body->has_ghost && ghost->generation == body->generation ? ghost : NULL;
}

/// The shape that `past` was or is, or null if it has been removed.
static const ty_body *body_now(const ty_triggers *triggers, const ty_body *past, uint32_t index) {
    const ty_body *body = &triggers->bodies[index];
    return body->generation == past->generation ? body : NULL;
}

static bool bodies_touch(const ty_body *a, const ty_body *b) {
    return a && b && ty_touch_at_start(&a->sweep, &b->sweep);
}

static void judge_ghost_pair(ty_pair_sink *sink, body_pair pair) {
    const ty_triggers *triggers = sink->context;
    // A shape that jumped takes part through its own ghost.
    if (!pair.a->jumped && !pair.b->jumped && bodies_touch(pair.a, pair.b) &&
        !bodies_touch(body_now(triggers, pair.a, pair.index_a),
                      body_now(triggers, pair.b, pair.index_b))) {
        add_event(sink, pair, false, before_moves);
    }
}

static void judge_live_pair(ty_pair_sink *sink, body_pair pair) {
    const ty_triggers *triggers = sink->context;
    ty_contact contact = ty_sweep_contact(&pair.a->sweep, &pair.b->sweep);
    if (!contact.ever) {
        return;
    }
    bool known = contact.at_start;
    if (known && (pair.a->jumped || pair.b->jumped)) {
        known = bodies_touch(body_before(triggers, pair.a), body_before(triggers, pair.b));
    }
    if (!known) {
        add_event(sink, pair, true, contact.begin);
    }
    if (!contact.at_end) {
        add_event(sink, pair, false, contact.end);
    }
}

static void judge_pairs(ty_pair_sink *sink) {
    const ty_triggers *triggers = sink->context;
    int capacity = triggers->roster.capacity;
    for (int i = 0; i < sink->count; i++) {
        const int32_t *ids = sink->ids[i];
        const ty_body *bodies[2] = {&triggers->bodies[ids[0]], &triggers->bodies[ids[1]]};
        uint32_t indices[2];
        bool looks[2];
        for (int side = 0; side < 2; side++) {
            indices[side] = (uint32_t)(ids[side] < capacity ? ids[side] : ids[side] - capacity);
            looks[side] = bodies[side]->mask & bodies[1 - side]->layers;
        }
        int a = looks[0] == looks[1] ? indices[1] < indices[0] : looks[1];
        body_pair pair = {bodies[a], bodies[1 - a], indices[a], indices[1 - a]};
        if (looks[a] && ids[0] < capacity && ids[1] < capacity) {
            judge_live_pair(sink, pair);
        } else if (looks[a]) {
            judge_ghost_pair(sink, pair);
        }
    }
    sink->count = 0;
}

/// A total order, so that the result does not depend on how the grids were searched.
static inline bool event_precedes(const ty_trigger_event *one, const ty_trigger_event *other) {
    if (one->fraction != other->fraction) {
        return one->fraction < other->fraction;
    }
    if (one->enter != other->enter) {
        return one->enter;
    }
    return one->a.index != other->a.index ? one->a.index < other->a.index
                                          : one->b.index < other->b.index;
}

static void merge_events(const ty_trigger_event *from, int half, int count, ty_trigger_event *to) {
    int left = 0;
    int right = half;
    while (left < half && right < count) {
        int take_right = event_precedes(&from[right], &from[left]);
        *to++ = from[left + take_right * (right - left)];
        right += take_right;
        left += 1 - take_right;
    }
    while (left < half) {
        *to++ = from[left++];
    }
    while (right < count) {
        *to++ = from[right++];
    }
}

/// A merge sort, since qsort may allocate.
static void sort_events(ty_triggers *triggers) {
    for (int run = 1; run < triggers->event_count; run *= 2) {
        ty_trigger_event *from = triggers->events;
        for (int first = 0; first < triggers->event_count; first += 2 * run) {
            int left = triggers->event_count - first;
            merge_events(from + first, run < left ? run : left, 2 * run < left ? 2 * run : left,
                         triggers->spare_events + first);
        }
        triggers->events = triggers->spare_events;
        triggers->spare_events = from;
    }
}

bool ty_triggers_find_events(ty_triggers *triggers) {
    ty_pair_sink sink = {.take = judge_pairs, .context = triggers};
    triggers->event_count = 0;
    ty_grids_search(triggers->search, &triggers->active, &triggers->resting, &sink);
    if (sink.stopped) {
        triggers->event_count = 0;
        return false;
    }
    sort_events(triggers);
    for (int i = 0; i < triggers->event_count && triggers->events[i].fraction < 0; i++) {
        triggers->events[i].fraction = 0;
    }
    return true;
}
