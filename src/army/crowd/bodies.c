// Calls that change one unit: its body and side, and ways to move it other than by a slot.
#include "army/crowd/state.h"
#include "tiltyard/math.h"

#include <math.h>

/// Finds a unit, and gives the def that describes it now.
static ty_status bodies_find(const ty_crowd *crowd, ty_handle unit, int *index, ty_unit_def *def) {
    ty_status status = ty_crowd_find(crowd, unit, index);
    *def = status.error ? ty_unit_default() : crowd_def_of(crowd, *index);
    return status;
}

/// Gives a unit the body and side of a def that bodies_find began, unless either has failed.
static ty_status bodies_change(ty_crowd *crowd, ty_status found, int index, ty_unit_def def) {
    ty_status status = found.error ? found : ty_crowd_check_body(&def);
    if (status.error) {
        return status;
    }
    const crowd_columns *units = &crowd->units;
    bool resized = def.radius != units->radius[index];
    bool meets_anew = resized || def.team != units->team[index] || def.mass != units->mass[index];
    if (meets_anew || def.speed != units->speed[index] ||
        def.acceleration != units->acceleration[index]) {
        crowd->body_changes++;
        crowd->run.bounds_stale = true;
    }
    crowd->run.tree_built &= !resized && def.team == units->team[index];
    crowd_store_body(crowd, index, &def);
    if (resized && crowd->map) {
        units->slack[index] = 0;
    }
    if (resized) {
        ty_crowd_forget_route(crowd, index);
        crowd->run.lists_stale = true;
    }
    if (meets_anew) {
        crowd->run.way_opened = true;
        ty_crowd_wake(crowd, index);
    }
    return status;
}

ty_status ty_crowd_set_speed(ty_crowd *crowd, ty_handle unit, float speed) {
    int index = 0;
    ty_unit_def def;
    ty_status found = bodies_find(crowd, unit, &index, &def);
    def.speed = speed;
    return bodies_change(crowd, found, index, def);
}

ty_status ty_crowd_set_radius(ty_crowd *crowd, ty_handle unit, float radius) {
    int index = 0;
    ty_unit_def def;
    ty_status found = bodies_find(crowd, unit, &index, &def);
    def.radius = radius;
    return bodies_change(crowd, found, index, def);
}

ty_status ty_crowd_set_team(ty_crowd *crowd, ty_handle unit, int team) {
    int index = 0;
    ty_unit_def def;
    ty_status found = bodies_find(crowd, unit, &index, &def);
    def.team = team;
    return bodies_change(crowd, found, index, def);
}

ty_status ty_crowd_set_mass(ty_crowd *crowd, ty_handle unit, float mass) {
    int index = 0;
    ty_unit_def def;
    ty_status found = bodies_find(crowd, unit, &index, &def);
    def.mass = mass;
    return bodies_change(crowd, found, index, def);
}

ty_status ty_crowd_set_acceleration(ty_crowd *crowd, ty_handle unit, float acceleration) {
    int index = 0;
    ty_unit_def def;
    ty_status found = bodies_find(crowd, unit, &index, &def);
    def.acceleration = acceleration;
    return bodies_change(crowd, found, index, def);
}

ty_status ty_crowd_set_tag(ty_crowd *crowd, ty_handle unit, uint32_t tag) {
    int index;
    ty_status status = ty_crowd_find(crowd, unit, &index);
    if (!status.error) {
        crowd->units.tag[index] = tag;
    }
    return status;
}

ty_status ty_crowd_hold(ty_crowd *crowd, ty_handle unit, bool hold) {
    int index;
    ty_status status = ty_crowd_find(crowd, unit, &index);
    if (!status.error && hold != crowd_has_flag(crowd, index, CROWD_HOLDING)) {
        crowd->units.flags[index] ^= CROWD_HOLDING;
        crowd->run.bounds_stale = true;
        crowd->run.way_opened |= !hold;
        ty_crowd_wake(crowd, index);
    }
    return status;
}

ty_status ty_crowd_place(ty_crowd *crowd, ty_handle unit, ty_vec2 position, ty_vec2 facing) {
    int index = 0;
    ty_unit_def def;
    ty_status status = bodies_find(crowd, unit, &index, &def);
    def.position = position;
    def.facing = ty_vec2_equal(facing, (ty_vec2){0}) ? def.facing : facing;
    status = status.error ? status : ty_crowd_check_body(&def);
    if (!status.error) {
        uint32_t id = crowd->units.id[index];
        int32_t holding = crowd->units.flags[index] & CROWD_HOLDING;
        ty_crowd_put(crowd, index, id, &def);
        crowd->units.flags[index] |= holding;
        crowd->run.way_opened = true;
    }
    return status;
}

/// The vector, shortened to `limit` if it is longer.
static ty_vec2 bodies_limit(double x, double z, float limit) {
    double length = sqrt(x * x + z * z),
           scale = length > (double)limit ? (double)limit / length : 1;
    return (ty_vec2){(float)(x * scale), (float)(z * scale)};
}

ty_status ty_crowd_push(ty_crowd *crowd, ty_handle unit, ty_vec2 impulse) {
    int index;
    ty_status status = ty_crowd_find(crowd, unit, &index);
    if (status.error) {
        return status;
    }
    if (!isfinite(impulse.x) || !isfinite(impulse.y)) {
        return ty_fail(TY_ERROR_ARGUMENT, "an impulse must be finite");
    }
    const crowd_columns *units = &crowd->units;
    double mass = (double)units->mass[index];
    ty_vec2 velocity = bodies_limit((double)units->velocity_x[index] + (double)impulse.x / mass,
                                    (double)units->velocity_z[index] + (double)impulse.y / mass,
                                    fmaxf(TY_UNIT_MAX_PUSH, units->speed[index]));
    units->velocity_x[index] = velocity.x;
    units->velocity_z[index] = velocity.y;
    units->flags[index] |= CROWD_KNOCKED_BACK;
    crowd->run.bounds_stale = true;
    ty_crowd_wake(crowd, index);
    return status;
}

ty_status ty_crowd_steer(ty_crowd *crowd, ty_handle unit, ty_vec2 velocity, ty_vec2 facing) {
    int index;
    ty_status status = ty_crowd_find(crowd, unit, &index);
    status = status.error ? status : ty_crowd_check_facing(&facing);
    if (status.error) {
        return status;
    }
    if (!isfinite(velocity.x) || !isfinite(velocity.y)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a velocity must be finite");
    }
    const crowd_columns *units = &crowd->units;
    velocity = bodies_limit((double)velocity.x, (double)velocity.y, units->speed[index]);
    if (!crowd_has_flag(crowd, index, CROWD_BY_VELOCITY)) {
        ty_crowd_forget_route(crowd, index);
        units->flags[index] = (units->flags[index] & ~CROWD_ARRIVAL_DUE) | CROWD_BY_VELOCITY;
        crowd->run.bounds_stale = true;
    }
    units->slot_x[index] = units->x[index] + velocity.x;
    units->slot_z[index] = units->z[index] + velocity.y;
    units->slot_facing_x[index] = facing.x;
    units->slot_facing_z[index] = facing.y;
    ty_crowd_wake(crowd, index);
    return status;
}
