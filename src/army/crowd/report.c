// Reading a crowd: one unit, all of them, head counts, overlap and the hash.
#include "army/crowd/state.h"

ty_status ty_crowd_get(const ty_crowd *crowd, ty_handle unit, ty_unit *out) {
    int index;
    ty_status status = out ? ty_crowd_find(crowd, unit, &index)
                           : ty_fail(TY_ERROR_ARGUMENT, "reading a unit needs an output");
    if (status.error) {
        return status;
    }
    const crowd_columns *units = &crowd->units;
    *out = (ty_unit){
        .position = crowd_position(crowd, index),
        .velocity = {units->velocity_x[index], units->velocity_z[index]},
        .facing = {units->facing_x[index], units->facing_z[index]},
        .slot = crowd_slot(crowd, index),
        .radius = units->radius[index],
        .speed = units->speed[index],
        .state = (ty_unit_state)units->state[index],
        .team = units->team[index],
        .mass = units->mass[index],
        .acceleration = units->acceleration[index],
        .tag = units->tag[index],
        .holding = crowd_has_flag(crowd, index, CROWD_HOLDING),
    };
    return status;
}

ty_crowd_view ty_crowd_units(const ty_crowd *crowd) {
    if (!crowd) {
        return (ty_crowd_view){0};
    }
    const crowd_columns *units = &crowd->units;
    return (ty_crowd_view){
        .count = crowd->count,
        .ids = units->id,
        .x = units->x,
        .z = units->z,
        .previous_x = units->previous_x,
        .previous_z = units->previous_z,
        .facing_x = units->facing_x,
        .facing_z = units->facing_z,
        .slot_x = units->slot_x,
        .slot_z = units->slot_z,
        .radius = units->radius,
        .states = units->state,
        .handles = crowd->table.handles,
        .velocity_x = units->velocity_x,
        .velocity_z = units->velocity_z,
        .teams = units->team,
        .tags = units->tag,
    };
}

ty_crowd_census ty_crowd_inspect(const ty_crowd *crowd) {
    ty_crowd_census census = {0};
    for (int index = 0; crowd && index < crowd->count; index++) {
        crowd_tally(crowd, index, &census);
    }
    return census;
}

float ty_crowd_worst_overlap(ty_crowd *crowd) {
    if (!crowd || crowd->count == 0) {
        return 0;
    }
    ty_crowd_update_bounds(crowd);
    ty_crowd_fill_grid(crowd);
    ty_crowd_for_chunks(crowd, crowd->search->measure_overlap);
    float worst = 0;
    for (int chunk = 0; chunk * CROWD_CHUNK < crowd->count; chunk++) {
        float overlap = crowd->chunks[chunk].worst_overlap;
        worst = overlap > worst ? overlap : worst;
    }
    return worst;
}
