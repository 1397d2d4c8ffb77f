// A crowd's memory, and the units that come and go in it by handle.
#include "army/crowd/state.h"
#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

_Static_assert(offsetof(crowd_columns, course) == CROWD_OPEN_COLUMNS * sizeof(void *) &&
                   offsetof(crowd_columns, wall_count) == (CROWD_COLUMNS - 1) * sizeof(void *),
               "the column counts must match the columns");

ty_crowd_def ty_crowd_default(void) {
    return (ty_crowd_def){.capacity = 4096, .turn_rate = 10};
}

ty_unit_def ty_unit_default(void) {
    return (ty_unit_def){
        .facing = {0, -1}, .radius = 0.3f, .speed = 3, .mass = TY_UNIT_DEFAULT_MASS};
}

static ty_crowd *crowd_layout(ty_crowd *crowd, ty_block *memory) {
    ty_crowd *home = ty_block_take(memory, 1, sizeof *home);
    size_t padded = (size_t)crowd_nobody(crowd), blocks = padded / CROWD_BLOCK;
    size_t chunks = (size_t)ty_divide_up(crowd->def.capacity, CROWD_CHUNK);
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        // The spare cache line keeps columns of a round length from sharing cache sets.
        crowd->units.all[column] = ty_block_take_unset(memory, padded + 16, sizeof(float));
    }
    crowd->table.capacity = crowd->def.capacity;
    crowd->table.handles = ty_block_take_unset(memory, padded, sizeof(ty_handle));
    crowd->table.entries = ty_block_take_unset(memory, padded, sizeof(ty_handle_entry));
    crowd->company_of = ty_block_take_unset(memory, padded, sizeof *crowd->company_of);
    ty_block shared = *memory;
    crowd->events = ty_block_take_unset(&shared, padded, sizeof *crowd->events);
    ty_block for_tree = shared;
    ty_tree_layout(&crowd->tree, &for_tree, crowd->def.capacity);
    ty_crowd_grid_layout(&crowd->grid, &shared, crowd->def.capacity);
    shared = for_tree.unset_bytes > shared.unset_bytes ? for_tree : shared;
    crowd->states =
        ty_block_take_unset(memory, (padded + CROWD_BLOCK) * CROWD_STATE_FLOATS, sizeof(float));
    *memory = shared.unset_bytes > memory->unset_bytes ? shared : *memory;
    crowd->lists =
        ty_block_take_unset(memory, chunks * CROWD_CHUNK * CROWD_LIST_ROOM, sizeof(int32_t));
    crowd->blocks = ty_block_take(memory, blocks + 1, sizeof *crowd->blocks);
    crowd->chunks = ty_block_take(memory, chunks, sizeof *crowd->chunks);
    if (crowd->map) {
        crowd->router = ty_router_layout(memory, crowd->map);
        crowd->obstacles =
            ty_block_take_unset(memory, (size_t)crowd->def.obstacle_capacity, sizeof(ty_obstacle));
        size_t kept = padded < CROWD_MAX_KEPT ? padded : CROWD_MAX_KEPT;
        crowd->legs = ty_block_take_unset(memory, kept, sizeof *crowd->legs);
        crowd->walls = ty_block_take_unset(memory, kept * CROWD_MAX_WALLS, sizeof *crowd->walls);
    }
    return home;
}

static ty_status crowd_check_def(const ty_crowd_def *def) {
    if (def->capacity < 1 || def->capacity > TY_CROWD_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a crowd's capacity must be from 1 to 2,000,000");
    }
    if (def->obstacle_capacity < 0 || def->obstacle_capacity > TY_OBSTACLE_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a crowd's obstacle capacity must be from 0 to 256");
    }
    if (def->map && def->obstacle_capacity > 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "a crowd with a map takes its obstacles from that map, "
                                          "so its obstacle capacity must be 0");
    }
    if (!(def->turn_rate > 0 && isfinite(def->turn_rate))) {
        return ty_fail(TY_ERROR_ARGUMENT, "a crowd's turn rate must be finite and above 0");
    }
    return def->max_lanes < 0 ? ty_fail(TY_ERROR_ARGUMENT, "max_lanes must not be negative")
                              : ty_ok();
}

static void crowd_destroy_own_map(const ty_crowd *crowd) {
    if (!crowd->def.map) {
        ty_map_destroy(crowd->map);
    }
}

ty_status ty_crowd_create(const ty_crowd_def *def, ty_crowd **out) {
    ty_status status = def && out ? crowd_check_def(def) : ty_fail_create();
    if (status.error) {
        return status;
    }
    ty_crowd crowd = {
        .def = *def,
        .steering = TY_WIDE_PICK(ty_crowd_steering, def->max_lanes),
        .search = TY_WIDE_PICK(ty_crowd_search, def->max_lanes),
        .map = def->map,
    };
    if (def->obstacle_capacity > 0) {
        ty_map_def own = ty_map_default();
        own.obstacle_capacity = def->obstacle_capacity;
        own.allocator = def->allocator;
        status = ty_map_create(&own, &crowd.map);
    }
    ty_block block = {0};
    crowd_layout(&crowd, &block);
    status = status.error ? status : ty_block_allocate(&block, def->allocator);
    if (status.error) {
        crowd_destroy_own_map(&crowd);
        return status;
    }
    *out = crowd_layout(&crowd, &block);
    crowd.memory = block.memory;
    for (int column = 0; column < crowd_column_count(&crowd); column++) {
        memset((float *)crowd.units.all[column] + crowd_nobody(&crowd), 0, sizeof(float));
    }
    **out = crowd;
    ty_crowd_clear(*out);
    return status;
}

void ty_crowd_destroy(ty_crowd *crowd) {
    if (crowd) {
        crowd_destroy_own_map(crowd);
        ty_release(crowd->def.allocator, crowd->memory);
    }
}

ty_status ty_crowd_find(const ty_crowd *crowd, ty_handle unit, int *index) {
    *index = crowd ? crowd_index_of(crowd, unit) : -1;
    if (!crowd) {
        return ty_fail_null();
    }
    return *index < 0 ? ty_fail(TY_ERROR_STALE_HANDLE, "the unit is not in the crowd") : ty_ok();
}

bool ty_crowd_direction(ty_vec2 *vector) {
    double x = (double)vector->x, y = (double)vector->y, length = sqrt(x * x + y * y);
    if (length == 0 || !isfinite(length)) {
        return false;
    }
    *vector = (ty_vec2){(float)(x / length), (float)(y / length)};
    return true;
}

ty_status ty_crowd_check_body(ty_unit_def *def) {
    if (!ty_vec2_in_world(def->position)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a unit must be within 16,384 m of the origin");
    }
    if (!ty_crowd_direction(&def->facing)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a unit's facing must be finite and not zero");
    }
    if (!(def->radius >= TY_UNIT_MIN_RADIUS && def->radius <= TY_UNIT_MAX_RADIUS)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a unit's radius must be from 0.01 to 100");
    }
    if (!(def->speed > 0 && def->speed <= TY_UNIT_MAX_SPEED)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a unit's speed must be above 0 and at most 1,000");
    }
    def->mass = def->mass == 0 ? TY_UNIT_DEFAULT_MASS : def->mass;
    if (!(def->mass >= TY_UNIT_MIN_MASS && def->mass <= TY_UNIT_MAX_MASS)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a unit's mass must be from 0.001 to 1,000,000,000");
    }
    if (def->acceleration != 0 &&
        !(def->acceleration >= TY_UNIT_MIN_ACCELERATION && isfinite(def->acceleration))) {
        return ty_fail(TY_ERROR_ARGUMENT,
                       "a unit's acceleration must be finite and from 0.01, or 0 for no limit");
    }
    return ty_ok();
}

ty_status ty_crowd_check_facing(ty_vec2 *facing) {
    return ty_vec2_equal(*facing, (ty_vec2){0}) || ty_crowd_direction(facing)
               ? ty_ok()
               : ty_fail(TY_ERROR_ARGUMENT, "a facing must be finite");
}

/// Writes a unit that stands at rest on its slot.
static void crowd_write(ty_crowd *crowd, int index, const ty_unit_def *def) {
    const crowd_columns *units = &crowd->units;
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        memset((float *)units->all[column] + index, 0, sizeof(float));
    }
    units->x[index] = units->previous_x[index] = units->slot_x[index] = def->position.x;
    units->z[index] = units->previous_z[index] = units->slot_z[index] = def->position.y;
    units->facing_x[index] = def->facing.x;
    units->facing_z[index] = def->facing.y;
    crowd_store_body(crowd, index, def);
    units->state[index] = TY_UNIT_ARRIVED;
}

static void crowd_note_added_or_removed(ty_crowd *crowd) {
    crowd->run.bounds_stale = crowd->run.lists_stale = true;
    crowd->run.unsorted += crowd->run.unsorted < TY_CROWD_LIMIT;
}

void ty_crowd_put(ty_crowd *crowd, int index, uint32_t id, const ty_unit_def *def) {
    crowd_write(crowd, index, def);
    crowd->units.id[index] = id;
    crowd->run.tree_built = false;
    crowd->blocks[index / CROWD_BLOCK].listed_moving = false;
    ty_crowd_forget_route(crowd, index);
    ty_crowd_wake(crowd, index);
    crowd_note_added_or_removed(crowd);
}

ty_status ty_crowd_add(ty_crowd *crowd, const ty_unit_def *def, ty_handle *out) {
    if (!crowd || !def) {
        return ty_fail(TY_ERROR_ARGUMENT, "adding a unit needs a crowd and a def");
    }
    ty_unit_def unit = *def;
    ty_status status = ty_crowd_check_body(&unit);
    status = status.error ? status : ty_handle_table_add(&crowd->table, out);
    if (status.error) {
        return status;
    }
    uint32_t id = ty_handle_table_newest(&crowd->table).index;
    crowd->company_of[id] = 0;
    ty_crowd_put(crowd, crowd->count++, id, &unit);
    return status;
}

ty_status ty_crowd_remove(ty_crowd *crowd, ty_handle unit) {
    int index;
    ty_status status = ty_crowd_find(crowd, unit, &index);
    if (status.error) {
        return status;
    }
    int last = --crowd->count;
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        float *items = crowd->units.all[column];
        memmove(items + index, items + last, sizeof *items);
    }
    ty_handle_table_remove(&crowd->table, unit.index);
    crowd->blocks[index / CROWD_BLOCK].moving |= crowd->units.state[index] == TY_UNIT_MOVING;
    crowd->blocks[index / CROWD_BLOCK].events_due = true;
    crowd->departures++;
    crowd->run.way_opened = true;
    crowd_note_added_or_removed(crowd);
    return status;
}

void ty_crowd_clear(ty_crowd *crowd) {
    if (!crowd) {
        return;
    }
    ty_handle_table_clear(&crowd->table);
    crowd->count = 0;
    crowd->departures++;
    crowd->run = (crowd_run){0};
    if (crowd->map) {
        ty_crowd_set_obstacles(crowd, NULL, 0);
        ty_crowd_survey_map(crowd);
        ty_router_reset(crowd->router, crowd->map);
    }
}

void ty_crowd_update_bounds(ty_crowd *crowd) {
    if (!crowd->run.bounds_stale) {
        return;
    }
    const crowd_columns *units = &crowd->units;
    float min_radius = TY_UNIT_MAX_RADIUS, max_radius = 0, max_speed = 0;
    int32_t flags = 0;
    bool enemies = false, limited = false;
    for (int index = 0; index < crowd->count; index++) {
        float radius = units->radius[index], speed = units->speed[index];
        if (crowd_has_flag(crowd, index, CROWD_KNOCKED_BACK)) {
            speed = fmaxf(speed, ty_vec2_length((ty_vec2){units->velocity_x[index],
                                                          units->velocity_z[index]}));
        }
        min_radius = radius < min_radius ? radius : min_radius;
        max_radius = radius > max_radius ? radius : max_radius;
        max_speed = speed > max_speed ? speed : max_speed;
        flags |= units->flags[index];
        enemies |= units->team[index] != units->team[0];
        limited |= units->acceleration[index] > 0;
    }
    crowd->min_radius = min_radius;
    crowd->max_radius = max_radius;
    crowd->max_speed = max_speed;
    crowd->has.contacts = enemies || (flags & CROWD_HOLDING);
    crowd->has_knocked_back = flags & CROWD_KNOCKED_BACK;
    crowd->has.dynamics = limited || (flags & (CROWD_BY_VELOCITY | CROWD_KNOCKED_BACK));
    // Padding has no speed, so nothing moves it.
    ty_unit_def padding = ty_unit_default();
    padding.speed = 0;
    for (int index = crowd->count; index % CROWD_BLOCK != 0; index++) {
        crowd_write(crowd, index, &padding);
    }
    crowd->run.stale_states = crowd->count;
    crowd->run.bounds_stale = false;
}

void ty_crowd_wake(ty_crowd *crowd, int index) {
    crowd_block *block = &crowd->blocks[index / CROWD_BLOCK];
    crowd->units.state[index] = TY_UNIT_MOVING;
    crowd->units.best_distance[index] = CROWD_FAR;
    crowd->units.blocked_time[index] = crowd->units.setbacks[index] = 0;
    crowd->units.stuck_countdown[index] = CROWD_FULL_COUNTDOWN;
    if (crowd->map) {
        crowd->units.cornered_time[index] = 0;
    }
    crowd->run.lists_stale |= !block->moving;
    crowd->run.moving = block->moving = true;
}

void ty_crowd_set_slot(ty_crowd *crowd, int index, ty_vec2 slot, ty_vec2 facing) {
    const crowd_columns *units = &crowd->units;
    if (crowd_has_flag(crowd, index, CROWD_BY_VELOCITY)) {
        units->flags[index] &= ~CROWD_BY_VELOCITY;
        crowd->run.bounds_stale = true;
        ty_crowd_forget_route(crowd, index);
    }
    float x = slot.x - units->slot_x[index], z = slot.y - units->slot_z[index];
    if (x == 0 && z == 0 && facing.x == units->slot_facing_x[index] &&
        facing.y == units->slot_facing_z[index]) {
        return;
    }
    if (x * x + z * z > units->radius[index] * units->radius[index] ||
        crowd_has_flag(crowd, index, CROWD_CUT_OFF)) {
        ty_crowd_forget_route(crowd, index);
    }
    crowd->run.retry_arrivals = 0;
    units->flags[index] |= CROWD_ARRIVAL_DUE;
    units->time_left[index] = 0;
    units->slot_x[index] = slot.x;
    units->slot_z[index] = slot.y;
    units->slot_facing_x[index] = facing.x;
    units->slot_facing_z[index] = facing.y;
    ty_crowd_wake(crowd, index);
}

ty_status ty_crowd_send(ty_crowd *crowd, ty_handle unit, ty_vec2 slot, ty_vec2 facing) {
    int index;
    ty_status status = ty_crowd_find(crowd, unit, &index);
    if (status.error) {
        return status;
    }
    if (!ty_vec2_in_world(slot)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a slot must be within 16,384 m of the origin");
    }
    status = ty_crowd_check_facing(&facing);
    if (!status.error) {
        ty_crowd_set_slot(crowd, index, slot, facing);
    }
    return status;
}
