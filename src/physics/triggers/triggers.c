// Adding, moving and stepping triggers. world.h explains the parts.
#include "physics/triggers/world.h"

#include <math.h>

enum {
    TRIGGERS_MAX_EVENTS = 1 << 28,
    /// Building the sleeping grids costs about this many steps of every shape.
    REBUILD_COST = 2
};

ty_trigger ty_trigger_default(void) {
    return ty_trigger_sphere((ty_vec3){0}, 0);
}

ty_trigger ty_trigger_sphere(ty_vec3 position, float radius) {
    return (ty_trigger){.position = position, .radius = radius, .layers = 1, .mask = UINT32_MAX};
}

ty_trigger ty_trigger_cylinder(ty_vec3 position, float radius, float height) {
    ty_trigger shape = ty_trigger_sphere(position, radius);
    shape.cylinder = true;
    shape.height = height;
    return shape;
}

ty_triggers_def ty_triggers_default(void) {
    return (ty_triggers_def){.capacity = 256};
}

static ty_grids lay_out_grids(ty_block *block, size_t capacity) {
    size_t padded = capacity + TY_MAX_LANES;
    ty_grids set = {0};
    set.x = ty_block_take(block, padded, sizeof *set.x);
    set.y = ty_block_take(block, padded, sizeof *set.y);
    set.z = ty_block_take(block, padded, sizeof *set.z);
    set.outer = ty_block_take(block, padded, sizeof *set.outer);
    set.inner = ty_block_take(block, padded, sizeof *set.inner);
    set.half_axes = ty_block_take(block, padded, sizeof *set.half_axes);
    set.classes = ty_block_take(block, padded, sizeof *set.classes);
    set.buckets = ty_block_take(block, padded, sizeof *set.buckets);
    set.ids = ty_block_take(block, padded, sizeof *set.ids);
    size_t grids = capacity < TY_MAX_GRIDS ? capacity : TY_MAX_GRIDS;
    size_t cells = 2 * capacity + grids * TY_MIN_BUCKETS + 1;
    set.tables = ty_block_take(block, cells, sizeof *set.tables);
    return set;
}

static void lay_out_triggers(void *object, ty_block *block, const void *context) {
    const ty_triggers_def *def = context;
    ty_triggers *triggers = object;
    triggers->build = *TY_WIDE_PICK(ty_build_grids, def->max_lanes);
    triggers->search = *TY_WIDE_PICK(ty_search_grids, def->max_lanes);
    triggers->max_events = def->max_events ? def->max_events : 4096 + 8 * def->capacity;
    size_t capacity = (size_t)def->capacity;
    size_t with_snapshots = 2 * capacity;
    triggers->table = ty_handle_table_layout(block, def->capacity);
    triggers->bodies = ty_block_take(block, with_snapshots, sizeof *triggers->bodies);
    triggers->awake_ids =
        ty_block_take(block, with_snapshots + TY_MAX_LANES, sizeof *triggers->awake_ids);
    triggers->backlog.bodies = ty_block_take(block, with_snapshots, sizeof *triggers->bodies);
    triggers->scratch_ids =
        ty_block_take(block, with_snapshots + TY_MAX_LANES, sizeof *triggers->scratch_ids);
    triggers->awake = lay_out_grids(block, with_snapshots);
    triggers->sleeping = lay_out_grids(block, capacity);
    size_t events = (size_t)ty_event_room(triggers->max_events);
    triggers->events = ty_block_take(block, events, sizeof *triggers->events);
    triggers->scratch_events = ty_block_take(block, events, sizeof *triggers->events);
}

ty_status ty_triggers_create(const ty_triggers_def *def, ty_triggers **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    if (!ty_is_capacity(def->capacity)) {
        return ty_fail_capacity();
    }
    if (def->max_events < 0 || def->max_events > TRIGGERS_MAX_EVENTS || def->max_lanes < 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "max_events must be 0 to 2^28, and max_lanes 0 or more");
    }
    return ty_create(lay_out_triggers, def, def->allocator, &(ty_triggers){0}, sizeof **out, out);
}

void ty_triggers_destroy(ty_triggers *triggers) {
    ty_destroy(triggers);
}

/// Marks a body as changed, and moves it from the sleeping grids to the awake list.
static inline ty_body *wake_body(ty_triggers *triggers, uint32_t index) {
    ty_body *body = &triggers->bodies[index];
    if (!body->awake) {
        if (body->generation) {
            TY_ASSERT(triggers->sleeping.ids[body->sleeping_index] == (int32_t)index);
            triggers->sleeping.outer[body->sleeping_index] = TY_NO_RADIUS;
            triggers->woken_count++;
        }
        body->awake = true;
        triggers->awake_ids[triggers->awake_count++] = (int32_t)index;
    }
    body->changed = true;
    return body;
}

/// Wakes a body for a change that is not a sweep, and keeps a snapshot of it for finding its exits.
static ty_body *teleport_body(ty_triggers *triggers, uint32_t index) {
    ty_body *body = wake_body(triggers, index);
    if (body->generation && !ty_body_teleported(body)) {
        int32_t id = (int32_t)index + triggers->table.capacity;
        ty_body *snapshot = &triggers->bodies[id];
        *snapshot = *body;
        snapshot->to = snapshot->from;
        snapshot->inner_radius = TY_NO_RADIUS;
        TY_ASSERT(!body->has_snapshot && triggers->awake_count < 2 * triggers->table.capacity);
        body->has_snapshot = true;
        triggers->awake_ids[triggers->awake_count++] = id;
    }
    body->inner_radius = TY_NO_RADIUS;
    triggers->needs_pruning = true;
    return body;
}

void ty_triggers_fit_bound(ty_triggers *triggers, ty_body *body) {
    body->half_height = body->cylinder ? body->half_height : 0;
    float cap = body->half_height - ty_body_half_axis(body);
    body->outer_radius = sqrtf(body->radius * body->radius + cap * cap) + ty_body_axis_margin(body);
    if (ty_body_half_axis(body) > 0) {
        triggers->awake.mixed = triggers->sleeping.mixed = true;
    }
}

/// All of `shape` but its position.
static void reshape_body(ty_triggers *triggers, ty_body *body, const ty_trigger *shape) {
    body->cylinder = shape->cylinder;
    body->radius = shape->radius;
    body->half_height = shape->height / 2;
    body->layers = shape->layers;
    body->mask = shape->mask;
    body->tag = shape->tag;
    ty_triggers_fit_bound(triggers, body);
}

static bool is_size(float metres) {
    return metres >= 0 && metres <= TY_WORLD_LIMIT;
}

static ty_status fail_position(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "a position must be within 16,384 m on each axis");
}

static ty_status check_shape(const ty_trigger *shape) {
    if (!shape || !is_size(shape->radius) || !is_size(shape->height)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a shape needs a radius and height from 0 to 16,384 m");
    }
    return ty_vec3_in_world(shape->position) ? ty_ok() : fail_position();
}

ty_status ty_triggers_add(ty_triggers *triggers, const ty_trigger *shape, ty_handle *out) {
    ty_status status = triggers ? check_shape(shape) : ty_fail_null();
    status = status.error ? status : ty_handle_table_add(&triggers->table, out);
    if (status.error) {
        return status;
    }
    ty_handle handle = ty_handle_table_newest(&triggers->table);
    ty_body *body = teleport_body(triggers, handle.index);
    body->from = body->to = shape->position;
    body->generation = handle.generation;
    reshape_body(triggers, body, shape);
    return status;
}

ty_status ty_triggers_remove(ty_triggers *triggers, ty_handle handle) {
    if (!triggers) {
        return ty_fail_null();
    }
    if (ty_handle_table_find(&triggers->table, handle) < 0) {
        return ty_fail_stale();
    }
    ty_body *body = teleport_body(triggers, handle.index);
    body->generation = 0;
    body->outer_radius = TY_NO_RADIUS;
    ty_handle_table_remove(&triggers->table, handle.index);
    return ty_ok();
}

void ty_triggers_clear(ty_triggers *triggers) {
    if (!triggers) {
        return;
    }
    for (int i = 0; i < triggers->table.issued; i++) {
        triggers->bodies[i] = (ty_body){0};
    }
    ty_handle_table_clear(&triggers->table);
    triggers->sleeping.count = 0;
    triggers->sleeping.grid_count = 0;
    triggers->awake_count = 0;
    triggers->woken_count = 0;
    triggers->event_count = 0;
    triggers->backlog.count = 0;
}

static inline ty_status check_destination(const ty_triggers *triggers, ty_handle handle,
                                          ty_vec3 position) {
    if (!triggers) {
        return ty_fail_null();
    }
    // The body is about to be read anyway, so it answers sooner than the handle table would.
    if (handle.index >= (uint32_t)triggers->table.issued || !handle.generation ||
        triggers->bodies[handle.index].generation != handle.generation) {
        return ty_fail_stale();
    }
    return ty_vec3_in_world(position) ? ty_ok() : fail_position();
}

ty_status ty_triggers_move(ty_triggers *triggers, ty_handle handle, ty_vec3 position) {
    ty_status status = check_destination(triggers, handle, position);
    if (!status.error) {
        // Games often move every shape in every step, even to where it is.
        ty_vec3 to = triggers->bodies[handle.index].to;
        if (to.x != position.x || to.y != position.y || to.z != position.z) {
            wake_body(triggers, handle.index)->to = position;
        }
    }
    return status;
}

ty_status ty_triggers_place(ty_triggers *triggers, ty_handle handle, ty_vec3 position) {
    ty_status status = check_destination(triggers, handle, position);
    if (!status.error) {
        ty_body *body = teleport_body(triggers, handle.index);
        body->from = body->to = position;
    }
    return status;
}

ty_status ty_triggers_set(ty_triggers *triggers, ty_handle handle, const ty_trigger *shape) {
    ty_status status = check_shape(shape);
    status = status.error ? status : check_destination(triggers, handle, shape->position);
    if (!status.error) {
        ty_body *body = teleport_body(triggers, handle.index);
        body->to = shape->position;
        reshape_body(triggers, body, shape);
    }
    return status;
}

ty_status ty_triggers_get(const ty_triggers *triggers, ty_handle handle, ty_trigger *out) {
    if (!triggers || !out) {
        return ty_fail(TY_ERROR_ARGUMENT, "the set and the place for the shape must not be null");
    }
    if (ty_handle_table_find(&triggers->table, handle) < 0) {
        return ty_fail_stale();
    }
    const ty_body *body = &triggers->bodies[handle.index];
    *out = (ty_trigger){.position = body->to,
                        .radius = body->radius,
                        .height = 2 * body->half_height,
                        .cylinder = body->cylinder,
                        .layers = body->layers,
                        .mask = body->mask,
                        .tag = body->tag};
    return ty_ok();
}

/// Puts to sleep every shape that did not change in this step.
static void put_still_bodies_to_sleep(ty_triggers *triggers) {
    int count = 0;
    for (int32_t id = 0; id < triggers->table.issued; id++) {
        ty_body *body = &triggers->bodies[id];
        body->awake = body->changed;
        if (body->generation && !body->changed) {
            triggers->scratch_ids[count++] = id;
        }
    }
    triggers->build(&triggers->sleeping, triggers->bodies, triggers->scratch_ids, count);
    for (int i = 0; i < count; i++) {
        triggers->bodies[triggers->sleeping.ids[i]].sleeping_index = i;
    }
    triggers->needs_pruning = true;
    triggers->idle_work = 0;
    triggers->woken_count = 0;
}

/// Snapshots, removed shapes and those just put to sleep leave the awake list.
static void prune_awake_list(ty_triggers *triggers) {
    int kept = 0;
    for (int i = 0; i < triggers->awake_count; i++) {
        int32_t id = triggers->awake_ids[i];
        ty_body *body = &triggers->bodies[id];
        if (ty_body_teleported(body)) {
            body->inner_radius = ty_body_inner_radius(body);
            body->awake = body->generation && id < triggers->table.capacity;
            body->has_snapshot = false;
            body->changed = body->awake;
        }
        triggers->awake_ids[kept] = id;
        kept += body->awake;
    }
    triggers->awake_count = kept;
    triggers->needs_pruning = false;
}

static void finish_moves(ty_triggers *triggers) {
    const int32_t *end = triggers->awake_ids + triggers->awake_count;
    ty_body *bodies = triggers->bodies;
    int changed = 0;
    for (const int32_t *id = triggers->awake_ids; id < end; id++) {
        changed += bodies[*id].changed;
        bodies[*id].changed = false;
        bodies[*id].from = bodies[*id].to;
    }
    triggers->idle_work += triggers->awake_count - changed;
}

ty_status ty_triggers_step(ty_triggers *triggers) {
    if (!triggers) {
        return ty_fail_null();
    }
    bool moves_wait = ty_triggers_pending(triggers);
    ty_triggers_find_events(triggers);
    if (moves_wait) {
        return ty_ok();
    }
    if (triggers->idle_work > (int64_t)REBUILD_COST * triggers->table.issued ||
        triggers->woken_count > triggers->sleeping.count / 2) {
        put_still_bodies_to_sleep(triggers);
    }
    if (triggers->needs_pruning) {
        prune_awake_list(triggers);
    }
    finish_moves(triggers);
    return ty_ok();
}

ty_trigger_event_span ty_triggers_events(const ty_triggers *triggers) {
    return triggers ? (ty_trigger_event_span){triggers->events, triggers->event_count}
                    : (ty_trigger_event_span){0};
}

bool ty_triggers_pending(const ty_triggers *triggers) {
    return triggers && triggers->backlog.count > 0;
}
