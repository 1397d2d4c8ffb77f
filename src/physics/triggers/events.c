// Turning the broad phase's pairs into enters and exits, in the order that they happened.
#include "physics/triggers/sort.h"
#include "physics/triggers/world.h"

/// The fraction of an exit that comes before any move, until the events are sorted.
static const float before_moves = -1;

typedef struct body_pair {
    const ty_body *a, *b;
    uint32_t index_a, index_b;
} body_pair;

/// Sorts the events, and drops those past `max_events` for a later step to find again.
static void keep_earliest(ty_triggers *triggers) {
    ty_sort_events(triggers->events, triggers->event_count, triggers->scratch_events);
    if (triggers->event_count > triggers->max_events) {
        triggers->event_count = triggers->max_events;
        triggers->overflowed = true;
    }
}

static inline void add_event(ty_triggers *triggers, body_pair pair, bool enter, float fraction) {
    ty_trigger_event *event = &triggers->events[triggers->event_count];
    *event = (ty_trigger_event){
        .enter = enter,
        .a = {pair.index_a, pair.a->generation},
        .b = {pair.index_b, pair.b->generation},
        .tag_a = pair.a->tag,
        .tag_b = pair.b->tag,
        .fraction = fraction,
    };
    bool reported =
        triggers->backlog.count > 0 && !ty_event_precedes(&triggers->backlog.last, event);
    bool too_late = triggers->overflowed &&
                    ty_event_precedes(&triggers->events[triggers->max_events - 1], event);
    if (!reported && !too_late && ++triggers->event_count == ty_event_room(triggers->max_events)) {
        keep_earliest(triggers);
    }
}

/// The shape as the last step left it, or null if it is new.
static const ty_body *body_before(const ty_triggers *triggers, const ty_body *body) {
    if (!ty_body_teleported(body)) {
        return body;
    }
    const ty_body *snapshot = body + triggers->table.capacity;
    return body->has_snapshot && snapshot->generation == body->generation ? snapshot : NULL;
}

/// The live shape behind `past`, which may be a snapshot, or null if it has been removed.
static const ty_body *body_now(const ty_triggers *triggers, const ty_body *past, uint32_t index) {
    const ty_body *body = &triggers->searched[index];
    return body->generation == past->generation ? body : NULL;
}

/// Shapes that do not look for each other never touch.
static bool bodies_touch(const ty_body *a, const ty_body *b) {
    return a && b && ((a->mask & b->layers) | (b->mask & a->layers)) && ty_touch_at_start(a, b);
}

static void test_snapshot_pair(ty_triggers *triggers, body_pair pair) {
    if (bodies_touch(pair.a, pair.b) && !bodies_touch(body_now(triggers, pair.a, pair.index_a),
                                                      body_now(triggers, pair.b, pair.index_b))) {
        add_event(triggers, pair, false, before_moves);
    }
}

static inline void test_live_pair(ty_triggers *triggers, body_pair pair) {
    ty_contact contact = ty_sweep_contact(pair.a, pair.b);
    bool was_touching = contact.at_start;
    if ((ty_body_teleported(pair.a) || ty_body_teleported(pair.b)) && was_touching) {
        was_touching = bodies_touch(body_before(triggers, pair.a), body_before(triggers, pair.b));
    }
    if (contact.ever & !was_touching) {
        add_event(triggers, pair, true, contact.begin);
    }
    if (contact.ever & !contact.at_end) {
        add_event(triggers, pair, false, contact.end);
    }
}

static inline void test_pair(ty_triggers *triggers, uint32_t one, uint32_t other) {
    uint32_t capacity = (uint32_t)triggers->table.capacity;
    const ty_body *bodies = triggers->searched;
    bool one_looks = bodies[one].mask & bodies[other].layers;
    bool other_looks = bodies[other].mask & bodies[one].layers;
    if (!one_looks && !other_looks) {
        return;
    }
    uint32_t one_index = one < capacity ? one : one - capacity;
    uint32_t other_index = other < capacity ? other : other - capacity;
    bool swap = one_looks == other_looks ? other_index < one_index : other_looks;
    body_pair sides[] = {{&bodies[one], &bodies[other], one_index, other_index},
                         {&bodies[other], &bodies[one], other_index, one_index}};
    if (one < capacity && other < capacity) {
        test_live_pair(triggers, sides[swap]);
    } else if (!ty_body_teleported(&bodies[one < other ? one : other]) ||
               (one >= capacity && other >= capacity)) {
        // A live shape that teleported meets a snapshot through its own snapshot instead.
        test_snapshot_pair(triggers, sides[swap]);
    }
}

static void test_pairs(void *context, const ty_id_pair *pairs, int count) {
    ty_triggers *triggers = context;
    for (int i = 0; i < count; i++) {
        test_pair(triggers, (uint32_t)pairs[i].one, (uint32_t)pairs[i].other);
    }
}

int ty_triggers_list_bodies(const ty_triggers *triggers, const ty_body *bodies, int count,
                            int32_t *ids) {
    int listed = 0;
    for (int32_t id = 0; id < count; id++) {
        if (bodies[id].generation || bodies[id].has_snapshot) {
            ids[listed++] = id;
        }
        if (bodies[id].has_snapshot) {
            ids[listed++] = id + triggers->table.capacity;
        }
    }
    return listed;
}

static void begin_backlog(ty_triggers *triggers) {
    triggers->backlog.count = triggers->table.issued;
    for (int index = 0; index < triggers->table.issued; index++) {
        int snapshot = index + triggers->table.capacity;
        triggers->backlog.bodies[index] = triggers->bodies[index];
        triggers->backlog.bodies[snapshot] = triggers->bodies[snapshot];
    }
}

void ty_triggers_find_events(ty_triggers *triggers) {
    bool resumed = triggers->backlog.count > 0;
    triggers->searched = resumed ? triggers->backlog.bodies : triggers->bodies;
    triggers->event_count = 0;
    triggers->overflowed = false;
    int count = resumed ? ty_triggers_list_bodies(triggers, triggers->searched,
                                                  triggers->backlog.count, triggers->scratch_ids)
                        : triggers->awake_count;
    triggers->build(&triggers->awake, triggers->searched,
                    resumed ? triggers->scratch_ids : triggers->awake_ids, count);
    triggers->search(&triggers->awake, resumed ? NULL : &triggers->sleeping, test_pairs, triggers);
    keep_earliest(triggers);
    if (!triggers->overflowed) {
        triggers->backlog.count = 0;
    } else {
        triggers->backlog.last = triggers->events[triggers->max_events - 1];
        if (!resumed) {
            begin_backlog(triggers);
        }
    }
    for (int i = 0; i < triggers->event_count && triggers->events[i].fraction < 0; i++) {
        triggers->events[i].fraction = 0;
    }
}
