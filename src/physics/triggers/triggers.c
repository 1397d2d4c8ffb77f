// Adding, moving and stepping triggers. world.h explains the parts.
#include "physics/triggers/world.h"

#include <math.h>

enum {
    TRIGGERS_MOST_EVENTS = 1 << 28,
    /// Building the resting grids costs about this many steps of every shape.
    SETTLING_COST = 2
};

ty_trigger ty_trigger_sphere(ty_vec3 centre, float radius) {
    return (ty_trigger){.position = centre, .radius = radius, .layers = 1, .mask = UINT32_MAX};
}

ty_trigger ty_trigger_cylinder(ty_vec3 centre, float radius, float height) {
    ty_trigger shape = ty_trigger_sphere(centre, radius);
    shape.cylinder = true;
    shape.height = height;
    return shape;
}

ty_triggers_def ty_triggers_default(void) {
    return (ty_triggers_def){.capacity = 256};
}

static ty_triggers *lay_out_triggers(ty_block *block, const ty_triggers_def *def) {
    ty_triggers *home = ty_block_take(block, 1, sizeof *home);
    ty_triggers set = {
        .search = TY_WIDE_PICK(ty_pair_search, def->max_lanes),
        .max_events = def->max_events ? def->max_events : 4096 + 8 * def->capacity,
        .allocator = def->allocator,
        .memory = block->memory,
    };
    int with_ghosts = 2 * def->capacity;
    set.roster = ty_roster_layout(block, def->capacity);
    set.bodies = ty_block_take(block, (size_t)with_ghosts, sizeof *set.bodies);
    set.active_ids = ty_block_take(block, (size_t)def->capacity, sizeof *set.active_ids);
    set.active = ty_grids_layout(block, with_ghosts);
    set.resting = ty_grids_layout(block, def->capacity);
    set.scratch = ty_grid_scratch_layout(block, with_ghosts);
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
    if (body->generation && !body->jumped) {
        ty_body *ghost = body + triggers->roster.capacity;
        *ghost = *body;
        ghost->sweep.to = ghost->sweep.from;
        body->has_ghost = true;
    }
    body->jumped = true;
    return body;
}

static bool is_size(float metres) {
    return metres >= 0 && metres <= TY_WORLD_LIMIT;
}

static ty_status fail_position(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "a position must be within 16,384 m on each axis");
}

ty_status ty_triggers_add(ty_triggers *triggers, const ty_trigger *shape, ty_handle *out) {
    if (!shape || !is_size(shape->radius) || !is_size(shape->height)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a shape needs a radius and height from 0 to 16,384 m");
    }
    ty_status status =
        ty_vec3_in_world(shape->position) ? ty_roster_add(&triggers->roster, out) : fail_position();
    if (status.error) {
        return status;
    }
    ty_sweep sweep = {.from = shape->position, .to = shape->position};
    if (shape->cylinder) {
        sweep.radius = shape->radius;
        sweep.half_height = shape->height / 2;
    } else {
        sweep.rounding = shape->radius;
    }
    ty_body *body = jump_body(triggers, out->index);
    body->sweep = sweep;
    body->reach = sqrtf(shape->radius * shape->radius + sweep.half_height * sweep.half_height);
    body->generation = out->generation;
    body->layers = shape->layers;
    body->mask = shape->mask;
    body->tag = shape->tag;
    return status;
}

ty_status ty_triggers_remove(ty_triggers *triggers, ty_handle handle) {
    int place = ty_roster_find(&triggers->roster, handle);
    if (place < 0) {
        return ty_fail_stale();
    }
    jump_body(triggers, handle.index)->generation = 0;
    ty_roster_remove(&triggers->roster, place);
    return ty_ok();
}

void ty_triggers_clear(ty_triggers *triggers) {
    for (int i = 0; i < triggers->roster.issued; i++) {
        triggers->bodies[i] = (ty_body){0};
    }
    ty_roster_clear(&triggers->roster);
    ty_grids_build(&triggers->resting, &triggers->scratch, 0);
    triggers->active_count = 0;
    triggers->woken_count = 0;
    triggers->event_count = 0;
}

static inline ty_status check_destination(const ty_triggers *triggers, ty_handle handle,
                                          ty_vec3 position) {
    if (ty_roster_find(&triggers->roster, handle) < 0) {
        return ty_fail_stale();
    }
    return ty_vec3_in_world(position) ? ty_ok() : fail_position();
}

ty_status ty_triggers_move(ty_triggers *triggers, ty_handle handle, ty_vec3 position) {
    ty_status status = check_destination(triggers, handle, position);
    if (!status.error) {
        // Games often move every shape in every step, even to where it is.
        ty_vec3 to = triggers->bodies[handle.index].sweep.to;
        if (to.x != position.x || to.y != position.y || to.z != position.z) {
            wake_body(triggers, handle.index)->sweep.to = position;
        }
    }
    return status;
}

ty_status ty_triggers_place(ty_triggers *triggers, ty_handle handle, ty_vec3 position) {
    ty_status status = check_destination(triggers, handle, position);
    if (!status.error) {
        ty_body *body = jump_body(triggers, handle.index);
        body->sweep.from = position;
        body->sweep.to = position;
    }
    return status;
}

/// A shape that jumps has no core, since its contacts may be new however deep they are.
static inline ty_shell shell_of(const ty_triggers *triggers, int32_t id, bool jumps) {
    const ty_body *body = &triggers->bodies[id];
    const ty_sweep *sweep = &body->sweep;
    ty_vec3 half = {(sweep->to.x - sweep->from.x) / 2, (sweep->to.y - sweep->from.y) / 2,
                    (sweep->to.z - sweep->from.z) / 2};
    ty_vec3 centre = {sweep->from.x + half.x, sweep->from.y + half.y, sweep->from.z + half.z};
    float travel = sqrtf(half.x * half.x + half.y * half.y + half.z * half.z);
    // Wide enough for all rounding in the broad phase, which grows with the coordinates.
    float size = fabsf(centre.x) + fabsf(centre.y) + fabsf(centre.z);
    travel += 2 * FLT_EPSILON * (size + 4 * (body->reach + travel) + 1);
    float core = sweep->radius < sweep->half_height ? sweep->radius : sweep->half_height;
    float inner = jumps ? TY_NO_RADIUS : core + sweep->rounding - travel;
    return (ty_shell){centre.x, centre.y, centre.z, body->reach + travel, inner, id};
}

static void build_active_grids(ty_triggers *triggers) {
    ty_shell *shells = triggers->scratch.shells;
    int count = 0;
    for (int i = 0; i < triggers->active_count; i++) {
        int32_t id = triggers->active_ids[i];
        const ty_body *body = &triggers->bodies[id];
        if (body->generation) {
            shells[count++] = shell_of(triggers, id, body->jumped);
        }
        if (body->has_ghost) {
            shells[count++] = shell_of(triggers, id + triggers->roster.capacity, true);
        }
    }
    ty_grids_build(&triggers->active, &triggers->scratch, count);
}

/// Puts to rest every shape that did not change in this step.
static void settle_bodies(ty_triggers *triggers) {
    int count = 0;
    for (int32_t id = 0; id < triggers->roster.issued; id++) {
        ty_body *body = &triggers->bodies[id];
        body->active = body->changed;
        if (body->generation && !body->changed) {
            triggers->scratch.shells[count++] = shell_of(triggers, id, false);
        }
    }
    ty_grids_build(&triggers->resting, &triggers->scratch, count);
    for (int place = 0; place < count; place++) {
        triggers->bodies[triggers->resting.ids[place]].resting_place = place;
    }
    triggers->idle_work = 0;
    triggers->woken_count = 0;
}

static void finish_moves(ty_triggers *triggers) {
    int kept = 0;
    int idle = 0;
    for (int i = 0; i < triggers->active_count; i++) {
        ty_body *body = &triggers->bodies[triggers->active_ids[i]];
        body->sweep.from = body->sweep.to;
        body->active = body->active && body->generation;
        idle += body->active && !body->changed;
        body->changed = body->jumped = body->has_ghost = false;
        triggers->active_ids[kept] = triggers->active_ids[i];
        kept += body->active;
    }
    triggers->active_count = kept;
    triggers->idle_work += idle;
}

ty_status ty_triggers_step(ty_triggers *triggers) {
    build_active_grids(triggers);
    if (!ty_triggers_find_events(triggers)) {
        return ty_fail(TY_ERROR_FULL, "this step has more enters and exits than max_events");
    }
    if (triggers->idle_work > (int64_t)SETTLING_COST * triggers->roster.issued ||
        triggers->woken_count > triggers->resting.count / 2) {
        settle_bodies(triggers);
    }
    finish_moves(triggers);
    return ty_ok();
}

ty_trigger_event_span ty_triggers_events(const ty_triggers *triggers) {
    return (ty_trigger_event_span){triggers->events, triggers->event_count};
}
