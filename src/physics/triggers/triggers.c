// Adding, moving and stepping triggers. world.h explains the parts.
#include "physics/triggers/world.h"

#include <math.h>

enum {
    TRIGGERS_MOST_EVENTS = 1 << 28,
    /// Building the resting grids costs about this many steps of every shape.
    SETTLING_COST = 2
};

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
    set.places = ty_block_take(block, padded, sizeof *set.places);
    set.ids = ty_block_take(block, padded, sizeof *set.ids);
    size_t cells = 2 * capacity + TY_MAX_GRIDS * TY_FEWEST_CELLS + 1;
    set.tables = ty_block_take(block, cells, sizeof *set.tables);
    return set;
}

static ty_triggers *lay_out_triggers(ty_block *block, const ty_triggers_def *def) {
    ty_triggers *home = ty_block_take(block, 1, sizeof *home);
    ty_triggers set = {
        .build = *TY_WIDE_PICK(ty_build_grids, def->max_lanes),
        .search = *TY_WIDE_PICK(ty_search_grids, def->max_lanes),
        .max_events = def->max_events ? def->max_events : 4096 + 8 * def->capacity,
        .allocator = def->allocator,
        .memory = block->memory,
    };
    size_t capacity = (size_t)def->capacity;
    size_t with_ghosts = 2 * capacity;
    set.table = ty_handle_table_layout(block, def->capacity);
    set.bodies = ty_block_take(block, with_ghosts, sizeof *set.bodies);
    set.active_ids = ty_block_take(block, with_ghosts + TY_MAX_LANES, sizeof *set.active_ids);
    set.resting_ids = ty_block_take(block, capacity + TY_MAX_LANES, sizeof *set.resting_ids);
    set.active = lay_out_grids(block, with_ghosts);
    set.resting = lay_out_grids(block, capacity);
    set.events = ty_block_take(block, (size_t)set.max_events, sizeof *set.events);
    set.spare_events = ty_block_take(block, (size_t)set.max_events, sizeof *set.events);
    if (home) {
        *home = set;
    }
    return home;
}

ty_status ty_triggers_create(const ty_triggers_def *def, ty_triggers **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    if (!ty_is_capacity(def->capacity)) {
        return ty_fail_capacity();
    }
    if (def->max_events < 0 || def->max_events > TRIGGERS_MOST_EVENTS || def->max_lanes < 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "max_events must be 0 to 2^28, and max_lanes 0 or more");
    }
    ty_block block = {0};
    lay_out_triggers(&block, def);
    ty_status status = ty_block_allocate(&block, def->allocator);
    if (!status.error) {
        *out = lay_out_triggers(&block, def);
    }
    return status;
}

void ty_triggers_destroy(ty_triggers *triggers) {
    if (triggers) {
        ty_release(triggers->allocator, triggers->memory);
    }
}

/// Returns the body at `index`, made ready for a change.
static inline ty_body *wake_body(ty_triggers *triggers, uint32_t index) {
    ty_body *body = &triggers->bodies[index];
    if (!body->active) {
        if (body->generation) {
            triggers->resting.outer[body->resting_place] = TY_NO_RADIUS;
            triggers->woken_count++;
        }
        body->active = true;
        triggers->active_ids[triggers->active_count++] = (int32_t)index;
    }
    body->changed = true;
    return body;
}

/// The same, for a change that is not a sweep.
static ty_body *jump_body(ty_triggers *triggers, uint32_t index) {
    ty_body *body = wake_body(triggers, index);
    if (body->generation && !ty_body_jumped(body)) {
        int32_t id = (int32_t)index + triggers->table.capacity;
        ty_body *ghost = &triggers->bodies[id];
        *ghost = *body;
        ghost->to = ghost->from;
        ghost->core = TY_NO_RADIUS;
        body->has_ghost = true;
        triggers->active_ids[triggers->active_count++] = id;
    }
    body->core = TY_NO_RADIUS;
    triggers->needs_pruning = true;
    return body;
}

static bool is_size(float metres) {
    return metres >= 0 && metres <= TY_WORLD_LIMIT;
}

static ty_status fail_position(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "a position must be within 16,384 m on each axis");
}

ty_status ty_triggers_add(ty_triggers *triggers, const ty_trigger *shape, ty_handle *out) {
    if (!triggers) {
        return ty_fail_null();
    }
    if (!shape || !is_size(shape->radius) || !is_size(shape->height)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a shape needs a radius and height from 0 to 16,384 m");
    }
    ty_status status = ty_vec3_in_world(shape->position)
                           ? ty_handle_table_add(&triggers->table, out)
                           : fail_position();
    if (status.error) {
        return status;
    }
    ty_handle handle = ty_handle_table_newest(&triggers->table);
    ty_body *body = jump_body(triggers, handle.index);
    body->from = body->to = shape->position;
    body->cylinder = shape->cylinder;
    body->radius = shape->radius;
    body->half_height = shape->cylinder ? shape->height / 2 : 0;
    body->reach = sqrtf(body->radius * body->radius + body->half_height * body->half_height);
    body->generation = handle.generation;
    body->layers = shape->layers;
    body->mask = shape->mask;
    body->tag = shape->tag;
    return status;
}

ty_status ty_triggers_remove(ty_triggers *triggers, ty_handle handle) {
    if (!triggers) {
        return ty_fail_null();
    }
    if (ty_handle_table_find(&triggers->table, handle) < 0) {
        return ty_fail_stale();
    }
    ty_body *body = jump_body(triggers, handle.index);
    body->generation = 0;
    body->reach = TY_NO_RADIUS;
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
    triggers->resting.count = 0;
    triggers->resting.grid_count = 0;
    triggers->active_count = 0;
    triggers->woken_count = 0;
    triggers->event_count = 0;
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
        ty_body *body = jump_body(triggers, handle.index);
        body->from = body->to = position;
    }
    return status;
}

/// Puts to rest every shape that did not change in this step.
static void settle_bodies(ty_triggers *triggers) {
    int count = 0;
    for (int32_t id = 0; id < triggers->table.issued; id++) {
        ty_body *body = &triggers->bodies[id];
        body->active = body->changed;
        if (body->generation && !body->changed) {
            triggers->resting_ids[count++] = id;
        }
    }
    triggers->build(&triggers->resting, triggers->bodies, triggers->resting_ids, count);
    for (int place = 0; place < count; place++) {
        triggers->bodies[triggers->resting.ids[place]].resting_place = place;
    }
    triggers->needs_pruning = true;
    triggers->idle_work = 0;
    triggers->woken_count = 0;
}

/// Ghosts, removed shapes and those just put to rest leave the active list.
static void prune_active(ty_triggers *triggers) {
    int kept = 0;
    for (int i = 0; i < triggers->active_count; i++) {
        int32_t id = triggers->active_ids[i];
        ty_body *body = &triggers->bodies[id];
        if (ty_body_jumped(body)) {
            bool low = body->cylinder && body->half_height < body->radius;
            body->core = low ? body->half_height : body->radius;
            body->active = body->generation && id < triggers->table.capacity;
            body->has_ghost = false;
            body->changed = body->active;
        }
        triggers->active_ids[kept] = id;
        kept += body->active;
    }
    triggers->active_count = kept;
    triggers->needs_pruning = false;
}

static void finish_moves(ty_triggers *triggers) {
    const int32_t *end = triggers->active_ids + triggers->active_count;
    ty_body *bodies = triggers->bodies;
    int changed = 0;
    for (const int32_t *id = triggers->active_ids; id < end; id++) {
        changed += bodies[*id].changed;
        bodies[*id].changed = false;
        bodies[*id].from = bodies[*id].to;
    }
    triggers->idle_work += triggers->active_count - changed;
}

ty_status ty_triggers_step(ty_triggers *triggers) {
    if (!triggers) {
        return ty_fail_null();
    }
    triggers->build(&triggers->active, triggers->bodies, triggers->active_ids,
                    triggers->active_count);
    if (!ty_triggers_find_events(triggers)) {
        return ty_fail(TY_ERROR_FULL, "this step has more enters and exits than max_events");
    }
    if (triggers->idle_work > (int64_t)SETTLING_COST * triggers->table.issued ||
        triggers->woken_count > triggers->resting.count / 2) {
        settle_bodies(triggers);
    }
    if (triggers->needs_pruning) {
        prune_active(triggers);
    }
    finish_moves(triggers);
    return ty_ok();
}

ty_trigger_event_span ty_triggers_events(const ty_triggers *triggers) {
    return triggers ? (ty_trigger_event_span){triggers->events, triggers->event_count}
                    : (ty_trigger_event_span){0};
}
