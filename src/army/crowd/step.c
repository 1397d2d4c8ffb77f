// One step of a crowd: short steps, each of which plans, lists neighbours and steers.
#include "army/crowd/state.h"
#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

/// Gives everyone who gave up short of a slot another try.
static void step_rouse_the_thwarted(ty_crowd *crowd) {
    for (int place = 0; place < crowd->count; place++) {
        int32_t state = crowd->units.state[place];
        if (state == TY_UNIT_CROWDED || state == TY_UNIT_UNREACHABLE) {
            ty_crowd_rouse(crowd, place);
        }
    }
    crowd->run.way_opened = false;
}

/// Gathers what the chunks found into the crowd's account of how far its lists are used up.
static void step_take_stock(ty_crowd *crowd) {
    crowd_box moves = crowd->chunks[0].moves;
    float stray = 0;
    crowd->run.restless = false;
    for (int index = 0; index * CROWD_CHUNK < crowd->count; index++) {
        const crowd_chunk *chunk = &crowd->chunks[index];
        moves = crowd_box_join(moves, chunk->moves);
        stray = chunk->worst_stray > stray ? chunk->worst_stray : stray;
        crowd->run.restless |= chunk->restless;
    }
    stray = sqrtf(stray);
    crowd->run.drift += 2 * stray;
    crowd->run.travel += ty_vec2_length(crowd->run.common_move) + stray;
    crowd->run.common_move = ty_vec2_lerp(moves.min, moves.max, 0.5f);
    crowd->run.list_age++;
    crowd->run.sort_age++;
    crowd->run.paces++;
}

/// A task, so that each chunk stays in the cache of the thread that steps it.
static void step_remember_positions(void *job, int chunk) {
    const ty_crowd *crowd = job;
    int first = chunk * CROWD_CHUNK;
    size_t size = (size_t)(crowd_chunk_end(crowd, chunk) * CROWD_SQUAD - first) * sizeof(float);
    memcpy(crowd->units.previous_x + first, crowd->units.x + first, size);
    memcpy(crowd->units.previous_z + first, crowd->units.z + first, size);
}

static void step_short(ty_crowd *crowd) {
    ty_crowd_refresh_lists(crowd);
    if (crowd->routes.obstacles.count > 0) {
        ty_crowd_plan_courses(crowd);
    }
    ty_crowd_run(crowd, crowd->steering->announce);
    ty_crowd_run(crowd, crowd->steering->steer);
    step_take_stock(crowd);
}

ty_status ty_crowd_check_step(float dt) {
    return dt >= 0 && dt <= TY_CROWD_MAX_STEP
               ? ty_ok()
               : ty_fail(TY_ERROR_ARGUMENT, "a step must be from 0 to 60 seconds");
}

ty_status ty_crowd_step(ty_crowd *crowd, float dt) {
    if (!crowd) {
        return ty_crowd_missing();
    }
    ty_status status = ty_crowd_check_step(dt);
    if (status.error || dt < CROWD_SHORTEST_STEP || crowd->count == 0) {
        return status;
    }
    ty_crowd_call_roll(crowd);
    if (crowd->run.way_opened) {
        step_rouse_the_thwarted(crowd);
    }
    if (crowd->run.restless || !crowd->run.settled) {
        ty_crowd_run(crowd, step_remember_positions);
    }
    crowd->run.settled = !crowd->run.restless;

    int steps = (int)(crowd->max_speed * dt / (CROWD_STRIDE * crowd->min_radius)) + 1;
    crowd->run.dt = dt / (float)steps;
    float turn = ty_clamp(crowd->def.turn_rate * crowd->run.dt, 0, TY_PI);
    crowd->run.turn = (ty_vec2){ty_cos(turn), ty_sin(turn)};
    for (int step = 0; step < steps && crowd->run.restless; step++) {
        step_short(crowd);
    }
    return status;
}
