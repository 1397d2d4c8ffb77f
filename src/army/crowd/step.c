// One step of a crowd.
//
// A step is cut into substeps so short that nobody can jump through a body. Each substep:
//
// 1. rebuilds the neighbour lists if units have moved enough to spoil them (neighbours.c);
// 2. gives units that need one the next corner of their route (routing.c);
// 3. has every unit publish its position and preferred velocity (neighbour_state.h);
// 4. has every unit read its neighbours' states (avoidance.h), choose a move within the limits that
//    they set (move.h), and update its facing, stuck countdown and state (steer_wide.c).
//
// Steering reads only what was published and writes only the unit's own columns, so units can move
// in any order, on any thread and at any SIMD width with the same result.
#include "army/crowd/state.h"
#include "army/crowd/tuning.h"
#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

/// Gives everyone who gave up short of a slot another try, and has those who stand at an enemy see
/// whether it is still there.
static void step_wake_the_blocked(ty_crowd *crowd) {
    for (int index = 0; index < crowd->count; index++) {
        int32_t state = crowd->units.state[index];
        if (!crowd->has.contacts) {
            crowd->units.flags[index] &= ~(CROWD_ENGAGED | CROWD_LOSING_GROUND);
        }
        if (state == TY_UNIT_CROWDED || state == TY_UNIT_UNREACHABLE ||
            (state == TY_UNIT_ARRIVED && crowd_has_flag(crowd, index, CROWD_ENGAGED))) {
            ty_crowd_wake(crowd, index);
        }
    }
    crowd->run.way_opened = false;
}

/// Traffic among walls can wear out the stuck countdown of a unit that has a free slot. Such units
/// try again, but only while more have arrived each time, so the crowd still comes to rest.
static void step_retry(ty_crowd *crowd) {
    const crowd_columns *units = &crowd->units;
    int arrived = 0;
    for (int index = 0; index < crowd->count; index++) {
        arrived += units->state[index] == TY_UNIT_ARRIVED;
    }
    for (int index = 0; arrived >= crowd->run.retry_arrivals && index < crowd->count; index++) {
        bool is_on_its_way =
            units->state[index] == TY_UNIT_CROWDED ||
            (units->state[index] == TY_UNIT_UNREACHABLE && units->course[index] == MAP_COURSE_VIA);
        if (is_on_its_way && units->blocked_time[index] < STUCK_SLOT_TAKEN) {
            ty_crowd_wake(crowd, index);
        }
    }
    crowd->run.retry_arrivals =
        arrived < crowd->run.retry_arrivals ? crowd->run.retry_arrivals : arrived + 1;
}

/// Sums up the chunks' moves, to bound how much of the neighbour lists' margin is used up.
static void step_merge_chunks(ty_crowd *crowd) {
    map_box moves = crowd->chunks[0].moves;
    float deviation = 0;
    crowd->run.moving = false;
    for (int index = 0; index * CROWD_CHUNK < crowd->count; index++) {
        const crowd_chunk *chunk = &crowd->chunks[index];
        moves = crowd_box_join(moves, chunk->moves);
        deviation = chunk->max_deviation > deviation ? chunk->max_deviation : deviation;
        crowd->run.moving |= chunk->moving;
        crowd->run.events_due |= chunk->events_due;
    }
    deviation = sqrtf(deviation);
    TY_ASSERT(isfinite(deviation));
    crowd->run.drift += 2 * deviation;
    crowd->run.common_move = ty_vec2_lerp(moves.min, moves.max, 0.5f);
    crowd->run.list_age++;
    crowd->run.sort_age++;
    crowd->run.substeps++;
}

/// A task, so that each chunk stays in the cache of the thread that steps it.
static void step_remember_positions(void *job, int chunk) {
    const ty_crowd *crowd = job;
    int first = chunk * CROWD_CHUNK;
    size_t size = (size_t)(crowd_chunk_end(crowd, chunk) * CROWD_BLOCK - first) * sizeof(float);
    memcpy(crowd->units.previous_x + first, crowd->units.x + first, size);
    memcpy(crowd->units.previous_z + first, crowd->units.z + first, size);
}

static void step_substep(ty_crowd *crowd) {
    // Multiples of the golden ratio spread evenly over any run of substeps.
    uint32_t phase = crowd->run.substeps * UINT32_C(2654435769);
    crowd->run.dither = ((float)(phase >> 16) - 32767.5f) / 65536;
    ty_crowd_refresh_lists(crowd);
    if (crowd->has.walls) {
        ty_crowd_plan_routes(crowd);
        ty_crowd_for_chunks(crowd, ty_crowd_feel_ground);
        crowd->run.walls_lost = false;
    }
    ty_crowd_for_chunks(crowd, crowd->steering->publish);
    crowd->run.stale_states = 0;
    crowd->run.tree_built = false;
    if (crowd->has.walls && crowd->run.substeps % QUEUE_PERIOD == QUEUE_PERIOD - 1) {
        ty_crowd_survey_queues(crowd);
    }
    ty_crowd_for_chunks(crowd, crowd->steering->steer);
    step_merge_chunks(crowd);
    if (crowd->has.walls && (!crowd->run.moving || crowd->run.substeps % STUCK_RETRY_PERIOD == 0)) {
        step_retry(crowd);
    }
}

ty_status ty_crowd_check_step(float dt) {
    return dt >= 0 && dt <= TY_CROWD_MAX_STEP
               ? ty_ok()
               : ty_fail(TY_ERROR_ARGUMENT, "a step must be from 0 to 60 seconds");
}

ty_status ty_crowd_step(ty_crowd *crowd, float dt) {
    if (!crowd) {
        return ty_fail_null();
    }
    ty_status status = ty_crowd_check_step(dt);
    if (status.error) {
        return status;
    }
    crowd->run.event_count = 0;
    if (dt < CROWD_MIN_STEP || crowd->count == 0) {
        return status;
    }
    TY_ASSERT(crowd->count == crowd->table.count);
    ty_crowd_update_bounds(crowd);
    ty_crowd_notice_edits(crowd);
    if (crowd->run.way_opened) {
        step_wake_the_blocked(crowd);
    }
    if (crowd->run.moving || !crowd->run.settled) {
        ty_crowd_for_chunks(crowd, step_remember_positions);
    }
    crowd->run.settled = !crowd->run.moving;

    int steps = (int)(crowd->max_speed * dt / (CROWD_MAX_STRIDE * crowd->min_radius)) + 1;
    crowd->run.dt = dt / (float)steps;
    float turn = ty_clamp(crowd->def.turn_rate * crowd->run.dt, 0, TY_PI);
    crowd->run.turn = (ty_vec2){ty_cos(turn), ty_sin(turn)};
    for (int step = 0; step < steps && crowd->run.moving; step++) {
        step_substep(crowd);
    }
    if (crowd->run.events_due) {
        ty_crowd_collect_events(crowd);
    }
    // A unit that was knocked back slows down, and the next step may need fewer substeps.
    crowd->run.bounds_stale |= crowd->has_knocked_back;
    return status;
}
