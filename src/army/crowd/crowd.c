// A crowd's memory, and the units that come and go in it by handle.
#include "army/crowd/state.h"
#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

_Static_assert(offsetof(crowd_columns, via_x) == CROWD_OPEN_COLUMNS * sizeof(void *) &&
                   offsetof(crowd_columns, beyond) == (CROWD_COLUMNS - 1) * sizeof(void *),
               "the column counts must match the columns");

ty_status ty_crowd_missing(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "the crowd is null");
}

ty_crowd_def ty_crowd_default(void) {
    return (ty_crowd_def){.capacity = 4096, .turn_rate = 10};
}

ty_unit_def ty_unit_default(void) {
    return (ty_unit_def){.facing = {0, -1}, .radius = 0.3f, .speed = 3};
}

static ty_crowd *crowd_layout(ty_crowd *crowd, ty_block *block) {
    ty_crowd *home = ty_block_take(block, 1, sizeof *home);
    size_t places = (size_t)crowd_nobody(crowd), squads = places / CROWD_SQUAD;
    size_t chunks = (size_t)ty_divide_up(crowd->def.capacity, CROWD_CHUNK);
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        // The spare cache line keeps columns of a round length from sharing cache sets.
        crowd->units.all[column] = ty_block_take_unset(block, places + 16, sizeof(float));
    }
    crowd->entries = ty_block_take_unset(block, places, sizeof *crowd->entries);
    crowd->notices =
        ty_block_take_unset(block, (places + CROWD_SQUAD) * CROWD_NOTICE, sizeof(float));
    crowd->lists =
        ty_block_take_unset(block, chunks * CROWD_CHUNK * CROWD_LIST_ROOM, sizeof(int32_t));
    crowd->squads = ty_block_take(block, squads + 1, sizeof *crowd->squads);
    crowd->near_obstacles = ty_block_take(block, crowd->def.obstacle_capacity ? squads : 0,
                                          sizeof *crowd->near_obstacles);
    crowd->chunks = ty_block_take(block, chunks, sizeof *crowd->chunks);
    ty_crowd_grid_layout(&crowd->grid, block, crowd->def.capacity);
    ty_crowd_routes_layout(&crowd->routes, block, crowd->def.obstacle_capacity);
    return home;
}

static ty_status crowd_check_def(const ty_crowd_def *def) {
    if (def->capacity < 1 || def->capacity > TY_CROWD_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a crowd's capacity must be from 1 to 2,000,000");
    }
    if (def->obstacle_capacity < 0 || def->obstacle_capacity > TY_OBSTACLE_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a crowd's obstacle capacity must be from 0 to 256");
    }
    if (!(def->turn_rate > 0 && isfinite(def->turn_rate))) {
        return ty_fail(TY_ERROR_ARGUMENT, "a crowd's turn rate must be finite and above 0");
    }
    return def->max_lanes < 0 ? ty_fail(TY_ERROR_ARGUMENT, "max_lanes must not be negative")
                              : ty_ok();
}

ty_status ty_crowd_create(const ty_crowd_def *def, ty_crowd **out) {
    ty_status status = def && out ? crowd_check_def(def)
                                  : ty_fail(TY_ERROR_ARGUMENT, "a crowd needs a def and an output");
    if (status.error) {
        return status;
    }
    ty_crowd crowd = {
        .def = *def,
        .steering = TY_WIDE_PICK(ty_crowd_steering, def->max_lanes),
        .search = TY_WIDE_PICK(ty_crowd_search, def->max_lanes),
        .routes.obstacles.sight = TY_WIDE_PICK(ty_crowd_sight, def->max_lanes),
        .free_entry = -1,
    };
    ty_block block = {0};
    crowd_layout(&crowd, &block);
    status = ty_block_allocate(&block, def->allocator);
    if (status.error) {
        return status;
    }
    *out = crowd_layout(&crowd, &block);
    crowd.memory = block.memory;
    crowd.steering->announce_nobody(&crowd);
    **out = crowd;
    return status;
}

void ty_crowd_destroy(ty_crowd *crowd) {
    if (crowd) {
        ty_release(crowd->def.allocator, crowd->memory);
    }
}

ty_status ty_crowd_find(const ty_crowd *crowd, ty_handle unit, int *place) {
    if (!crowd) {
        return ty_crowd_missing();
    }
    *place = crowd_place(crowd, unit);
    return *place < 0 ? ty_fail(TY_ERROR_STALE_HANDLE, "the unit is not in the crowd") : ty_ok();
}

bool ty_crowd_direction(ty_vec2 *vector) {
    double x = (double)vector->x, y = (double)vector->y, length = sqrt(x * x + y * y);
    if (length == 0 || !isfinite(length)) {
        return false;
    }
    *vector = (ty_vec2){(float)(x / length), (float)(y / length)};
    return true;
}

static ty_status crowd_check_unit(ty_unit_def *def) {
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
    return ty_ok();
}

/// Fills a place with a unit that stands at rest on its slot.
static void crowd_put(ty_crowd *crowd, int place, const ty_unit_def *def) {
    const crowd_columns *units = &crowd->units;
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        memset((float *)units->all[column] + place, 0, sizeof(float));
    }
    units->x[place] = units->previous_x[place] = units->slot_x[place] = def->position.x;
    units->z[place] = units->previous_z[place] = units->slot_z[place] = def->position.y;
    units->facing_x[place] = def->facing.x;
    units->facing_z[place] = def->facing.y;
    units->radius[place] = def->radius;
    units->speed[place] = def->speed;
    units->state[place] = TY_UNIT_ARRIVED;
}

static ty_handle crowd_take_entry(ty_crowd *crowd, int place) {
    int index = crowd->free_entry;
    if (index < 0) {
        index = crowd->entries_used++;
        if (index == crowd->entries_set) {
            crowd->entries[crowd->entries_set++].generation = 0;
        }
    } else {
        crowd->free_entry = crowd->entries[index].place;
    }
    crowd_entry *entry = &crowd->entries[index];
    *entry = (crowd_entry){.place = place, .generation = entry->generation + 1};
    return (ty_handle){(uint32_t)index, entry->generation};
}

static void crowd_note_coming_or_going(ty_crowd *crowd) {
    crowd->run.roster_changed = crowd->run.lists_stale = true;
    crowd->run.unsorted += crowd->run.unsorted < TY_CROWD_LIMIT;
}

ty_status ty_crowd_add(ty_crowd *crowd, const ty_unit_def *def, ty_handle *out) {
    if (!crowd || !def) {
        return ty_fail(TY_ERROR_ARGUMENT, "adding a unit needs a crowd and a def");
    }
    ty_unit_def unit = *def;
    ty_status status = crowd_check_unit(&unit);
    if (status.error) {
        return status;
    }
    if (crowd->count == crowd->def.capacity) {
        return ty_fail(TY_ERROR_FULL, "the crowd is full");
    }
    int place = crowd->count++;
    ty_handle handle = crowd_take_entry(crowd, place);
    if (out) {
        *out = handle;
    }
    crowd_put(crowd, place, &unit);
    crowd->units.id[place] = handle.index;
    crowd_forget_course(crowd, place);
    ty_crowd_rouse(crowd, place);
    crowd_note_coming_or_going(crowd);
    return status;
}

ty_status ty_crowd_remove(ty_crowd *crowd, ty_handle unit) {
    int place;
    ty_status status = ty_crowd_find(crowd, unit, &place);
    if (status.error) {
        return status;
    }
    int last = --crowd->count;
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        float *items = crowd->units.all[column];
        memmove(items + place, items + last, sizeof *items);
    }
    crowd->entries[crowd->units.id[place]].place = place;
    crowd->squads[place / CROWD_SQUAD].restless |= crowd->units.state[place] == TY_UNIT_MOVING;
    crowd->entries[unit.index] = (crowd_entry){crowd->free_entry, unit.generation + 1, 0};
    crowd->free_entry = (int)unit.index;
    crowd->departures++;
    crowd->run.way_opened = true;
    crowd_note_coming_or_going(crowd);
    return status;
}

void ty_crowd_clear(ty_crowd *crowd) {
    if (!crowd) {
        return;
    }
    for (int place = 0; place < crowd->count; place++) {
        crowd->entries[crowd->units.id[place]].generation++;
    }
    crowd->count = crowd->entries_used = 0;
    crowd->free_entry = -1;
    crowd->departures++;
    crowd->run = (crowd_run){0};
    ty_crowd_set_obstacles(crowd, NULL, 0);
}

void ty_crowd_call_roll(ty_crowd *crowd) {
    if (!crowd->run.roster_changed) {
        return;
    }
    float min_radius = TY_UNIT_MAX_RADIUS, max_radius = 0, max_speed = 0;
    for (int place = 0; place < crowd->count; place++) {
        float radius = crowd->units.radius[place], speed = crowd->units.speed[place];
        min_radius = radius < min_radius ? radius : min_radius;
        max_radius = radius > max_radius ? radius : max_radius;
        max_speed = speed > max_speed ? speed : max_speed;
    }
    crowd->min_radius = min_radius;
    crowd->max_radius = max_radius;
    crowd->max_speed = max_speed;
    // Padding has no speed, so nothing moves it.
    ty_unit_def padding = ty_unit_default();
    padding.speed = 0;
    for (int place = crowd->count; place % CROWD_SQUAD != 0; place++) {
        crowd_put(crowd, place, &padding);
    }
    crowd->run.roster_changed = false;
}

void ty_crowd_rouse(ty_crowd *crowd, int place) {
    crowd_squad *squad = &crowd->squads[place / CROWD_SQUAD];
    crowd->units.state[place] = TY_UNIT_MOVING;
    crowd->units.nearest[place] = CROWD_FAR;
    crowd->units.strain[place] = crowd->units.setbacks[place] = 0;
    crowd->units.patience[place] = CROWD_PATIENCE;
    crowd->run.lists_stale |= !squad->restless;
    crowd->run.restless = squad->restless = true;
}

void ty_crowd_aim(ty_crowd *crowd, int place, ty_vec2 slot, ty_vec2 front) {
    const crowd_columns *units = &crowd->units;
    float x = slot.x - units->slot_x[place], z = slot.y - units->slot_z[place];
    if (x == 0 && z == 0 && front.x == units->front_x[place] && front.y == units->front_z[place]) {
        return;
    }
    if (x * x + z * z > units->radius[place] * units->radius[place]) {
        crowd_forget_course(crowd, place);
    }
    units->time_left[place] = 0;
    units->slot_x[place] = slot.x;
    units->slot_z[place] = slot.y;
    units->front_x[place] = front.x;
    units->front_z[place] = front.y;
    ty_crowd_rouse(crowd, place);
}

ty_status ty_crowd_send(ty_crowd *crowd, ty_handle unit, ty_vec2 slot, ty_vec2 facing) {
    int place;
    ty_status status = ty_crowd_find(crowd, unit, &place);
    if (status.error) {
        return status;
    }
    if (!ty_vec2_in_world(slot)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a slot must be within 16,384 m of the origin");
    }
    if ((facing.x != 0 || facing.y != 0) && !ty_crowd_direction(&facing)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a facing must be finite");
    }
    ty_crowd_aim(crowd, place, slot, facing);
    return status;
}
