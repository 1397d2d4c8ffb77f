// The two passes of a substep: all units publish their states, then each steers by its neighbours'.
//
// Each pass is compiled twice: once for any crowd, and once for friends on open ground, where the
// compiler drops all that the other features need.
#include "army/crowd/move.h"
#include "army/crowd/narrows.h"
#include "army/crowd/stuck.h"
#include "army/crowd/walls.h"

static inline void steer_publish_chunk(ty_crowd *crowd, crowd_features has, int chunk) {
    if (chunk == 0 && crowd->run.stale_states > 0) {
        crowd_state nobody = {.position.x = wide_all(CROWD_FAR)};
        nobody.radius = nobody.inv_radius = wide_all(1);
        crowd_state_store(crowd->states, crowd_nobody(crowd), &nobody);
    }
    for (int block = chunk * CROWD_CHUNK_BLOCKS; block < crowd_chunk_end(crowd, chunk); block++) {
        if (!crowd->blocks[block].awake && block * CROWD_BLOCK >= crowd->run.stale_states) {
            continue;
        }
        for (int lane = 0; lane < CROWD_BLOCK; lane += TY_LANES) {
            int first = block * CROWD_BLOCK + lane;
            crowd_path path = crowd_path_of(crowd, has, first);
            crowd_state state = crowd_state_of(crowd, first, &path);
            wide speed = path.speed + WIDE2_TINY;
            state.preferred = wide2_scale(state.preferred, speed);
            state.time_to_goal /= speed;
            if (has.walls) {
                const crowd_columns *units = &crowd->units;
                wide2 heading = wide2_scale(path.to_goal, 1.0f / (path.distance + WIDE2_TINY));
                wide2_store(units->stream_x, units->stream_z, first,
                            wide2_select(wide_int_is(path.course, MAP_COURSE_VIA),
                                         wide2_load(units->stream_x, units->stream_z, first),
                                         heading));
            }
            if (has.contacts) {
                state.packed_weight = crowd_pack_weight(crowd_weight_of(crowd, first, &path));
                state.priority = wide_select(crowd_flagged(crowd, first, CROWD_LOSING_GROUND),
                                             priority_of_losing_ground(), state.priority);
            }
            crowd_state_store(crowd->states, first, &state);
        }
    }
}

static inline crowd_neighbourhood
steer_scan_neighbourhood(const ty_crowd *crowd, const crowd_agents *agents, crowd_limits *limits) {
    crowd_neighbourhood around = {0};
    int block = agents->first / CROWD_BLOCK, count = crowd->blocks[block].list_rows;
    TY_ASSERT(crowd->blocks[block].awake && count <= CROWD_MAX_NEIGHBOURS);
    const int32_t *list = crowd->lists + crowd->blocks[block].list + agents->first % CROWD_BLOCK;
    if (agents->path.has.contacts) {
        crowd_contacts contacts = contact_begin(crowd, agents);
        for (int row = 0; row < count; row++) {
            limits->items[row] =
                contact_add_neighbour(crowd, agents, list + row * CROWD_BLOCK, &contacts, &around);
        }
        contact_end(crowd, agents->first, &contacts);
        around.touching = contacts.touching;
        around.braced = contacts.braced;
    } else {
        for (int row = 0; row < count; row++) {
            crowd_state other = crowd_state_gather(crowd->states, list + row * CROWD_BLOCK);
            avoid_pair pair = avoid_pair_with(agents, &other, list + row * CROWD_BLOCK);
            limits->items[row] = avoid_add_neighbour(agents, &pair, &around);
        }
    }
    if (agents->path.has.walls) {
        int walls = walls_scan(crowd, agents, &around, limits->items + count);
        narrows_scan(crowd, agents, list, count, limits->items, &around);
        count += walls;
    }
    limits->count = count;
    return around;
}

/// Updates the units' pressure, and returns their preferred velocities as its gradient bends them.
static inline wide2 steer_with_pressure(const crowd_columns *units, const crowd_agents *agents,
                                        const crowd_neighbourhood *around, wide effort) {
    const crowd_state *self = &agents->self;
    wide inv_proximity = 1.0f / (around->proximity + 0.5f);
    wide spread = wide_min(agents->scaled_dt * PRESSURE_SPREAD, wide_all(PRESSURE_MAX_SPREAD));
    // Ranks that are close by design neither add to it nor drain it.
    wide surplus =
        wide_clamp(around->density - PRESSURE_DENSITY, wide_all(0), wide_all(PRESSURE_MAX_SURPLUS));
    wide source =
        surplus * effort - wide_positive(PRESSURE_DENSITY - around->proximity) - PRESSURE_LEAK;
    wide pressure = self->pressure + spread * around->pressure_difference * inv_proximity +
                    agents->scaled_dt * PRESSURE_GAIN * source;
    pressure *= 1.0f - agents->scaled_dt * wide_saturate(PRESSURE_OPEN - around->proximity);
    wide_store(units->pressure + agents->first, wide_positive(pressure));

    wide2 gradient =
        move_cap(wide2_scale(around->gradient, inv_proximity), wide_all(PRESSURE_FLOW));
    // Bearing right turns a crush into a roundabout, but would only stir a queue at a corner.
    wide curl = wide_keep(priority_is_ordinary(self->priority),
                          wide_saturate(wide2_dot(self->preferred, gradient)));
    // A blocked unit gains nothing by pressing on, and may be trapping others.
    wide urge =
        1.0f - wide_keep(around->slot_blocked, wide_saturate(wide2_dot(gradient, gradient)));
    return wide2_mul_add(wide2_sub(wide2_scale(self->preferred, urge), gradient),
                         wide2_right(self->preferred), curl * PRESSURE_CURL);
}

/// The direction to face: the way that the units walk, or else their slots' facing, if any.
static inline wide2 steer_heading(const crowd_columns *units, const crowd_agents *agents,
                                  wide_int blocked, wide2 move) {
    const crowd_state *self = &agents->self;
    wide_int far = wide_less(self->radius * WALK_SHUFFLE, agents->path.remaining) & ~blocked;
    wide_int brisk =
        wide_less(agents->stride * WALK_SHUFFLE_SPEED, wide2_dot(move, self->preferred));
    wide_int willing =
        wide_above(wide2_dot(self->preferred, self->preferred), WALK_CREEP * WALK_CREEP);
    // Adding half of the preferred velocity steadies the heading of a unit that is jostled.
    wide2 heading = wide2_normalize(wide2_mul_add(move, self->preferred, agents->stride * 0.5f));
    wide2 given = wide2_load(units->slot_facing_x, units->slot_facing_z, agents->first);
    wide_int strafing = agents->by_velocity & wide_above(wide2_dot(given, given), 0);
    return wide2_select(
        (((far | brisk) & willing) | (agents->by_velocity & priority_is_walking(self->priority))) &
            ~strafing,
        heading, given);
}

/// Turns the units toward `aim` unless it is zero, and returns the lanes that have more to turn.
static inline wide_int steer_turn(const ty_crowd *crowd, int first, wide2 aim) {
    const crowd_columns *units = &crowd->units;
    wide2 facing = wide2_load(units->facing_x, units->facing_z, first), right = wide2_right(facing);
    wide_int aimless = wide_below(wide2_dot(aim, aim), 0.5f);
    wide_int turning = wide_below(wide2_dot(facing, aim), crowd->run.turn.x) & ~aimless;
    wide sine = wide_select(wide_below(wide2_dot(right, aim), 0), wide_all(-crowd->run.turn.y),
                            wide_all(crowd->run.turn.y));
    wide2 turned = wide2_mul_add(wide2_scale(facing, wide_all(crowd->run.turn.x)), right, sine);
    // One Newton step keeps the length at 1 through any number of turns.
    turned = wide2_scale(turned, 1.5f - 0.5f * wide2_dot(turned, turned));
    facing = wide2_select(turning, turned, wide2_select(aimless, facing, aim));
    wide2_store(units->facing_x, units->facing_z, first, facing);
    return turning;
}

/// A move along one axis, plus a fraction of the spacing of floats at the position. The fraction
/// varies evenly from -1/2 to 1/2 over the substeps, so rounding takes nothing from the mean speed,
/// even where a move is shorter than that spacing.
static inline wide steer_dither(wide position, wide move, float dither) {
    wide power_of_two = wide_from_bits(wide_as_int(position) & 0x7F800000);
    return move + wide_keep(wide_above(wide_abs(move), 0), power_of_two * (dither * FLT_EPSILON));
}

/// Applies the move, and returns what the world's edge and rounding left of it.
static inline wide2 steer_walk(const ty_crowd *crowd, const crowd_agents *agents, wide2 move) {
    const crowd_columns *units = &crowd->units;
    wide2 from = agents->self.position;
    wide2 to = {from.x + steer_dither(from.x, move.x, crowd->run.dither),
                from.z + steer_dither(from.z, move.z, crowd->run.dither)};
    wide_int outside =
        wide_above(wide_max(wide_max(to.x, -to.x), wide_max(to.z, -to.z)), TY_WORLD_LIMIT);
    // Adding zero turns -0 into 0, since shortcuts that depend on the width may give either.
    to = wide2_add(wide2_select(outside, from, to), (wide2){0});
    move = wide2_sub(to, from);
    wide2_store(units->x, units->z, agents->first, to);
    if (agents->path.has.dynamics) {
        wide2_store(units->slot_x, units->slot_z, agents->first,
                    wide2_select(agents->by_velocity,
                                 wide2_add(to, wide2_sub(agents->path.slot, from)),
                                 agents->path.slot));
    }

    wide_store(units->time_left + agents->first,
               wide_positive(wide_load(units->time_left + agents->first) - crowd->run.dt));
    return move;
}

/// Returns whether any of the units has an event to report.
static inline bool steer_set_state(const ty_crowd *crowd, const crowd_agents *agents,
                                   wide_int moving) {
    const crowd_columns *units = &crowd->units;
    wide2 to_slot = wide2_sub(agents->path.slot, agents->self.position);
    wide_int off_slot =
        wide_above(wide2_dot(to_slot, to_slot), TY_ARRIVAL_DISTANCE * TY_ARRIVAL_DISTANCE);
    wide_int unreachable = crowd_flagged(crowd, agents->first, CROWD_CUT_OFF);
    wide_int state = wide_int_select(unreachable, wide_int_all(TY_UNIT_UNREACHABLE),
                                     wide_int_all(TY_UNIT_CROWDED));
    state = wide_int_select(off_slot, state, wide_int_all(TY_UNIT_ARRIVED));
    state = wide_int_select(moving, wide_int_all(TY_UNIT_MOVING), state);
    wide_int_store(units->state + agents->first, state);
    wide_int due = (wide_int_is(state, TY_UNIT_ARRIVED) & CROWD_ARRIVAL_DUE) | CROWD_CONTACT_DUE;
    return wide_mask_bits(~wide_int_is(wide_int_load(units->flags + agents->first) & due, 0)) != 0;
}

/// Steers one unit in each SIMD lane. Returns whether any is still moving, and gives their moves.
static inline bool steer_lanes(const ty_crowd *crowd, crowd_features has, int first, wide2 *made) {
    const crowd_columns *units = &crowd->units;
    crowd_agents agents;
    agents.first = first;
    agents.path = crowd_path_of(crowd, has, first);
    agents.self = crowd_state_of(crowd, first, &agents.path);
    wide speed = agents.path.speed;
    agents.inv_speed = 1.0f / (speed + WIDE2_TINY);
    agents.stride = speed * crowd->run.dt;
    agents.by_velocity = wide_int_all(0);
    agents.heading = wide2_scale(agents.path.to_goal, 1.0f / (agents.path.distance + WIDE2_TINY));
    if (has.dynamics) {
        agents.by_velocity = crowd_flagged(crowd, first, CROWD_BY_VELOCITY);
        wide sliding = wide_keep(crowd_flagged(crowd, first, CROWD_KNOCKED_BACK),
                                 wide2_length(agents.self.move));
        agents.stride = wide_max(agents.stride, sliding);
    }
    agents.scaled_dt = agents.stride * agents.self.inv_radius;

    crowd_limits limits;
    crowd_neighbourhood around = steer_scan_neighbourhood(crowd, &agents, &limits);
    wide stuck_countdown = wide_load(units->stuck_countdown + first);
    wide_int deadlocked = stuck_deadlocked(units, &agents, stuck_countdown) & ~around.touching &
                          ~priority_is_retreating(agents.self.priority);
    wide2 flow = steer_with_pressure(units, &agents, &around, crowd_effort(stuck_countdown));
    wide_int pressed = wide_above(wide_load(units->pressure + first), 0);
    wide2 drive = move_drive(&agents, &around, stuck_add_jitter(crowd, first, deadlocked, flow));
    if (has.dynamics) {
        drive = move_accelerate(crowd, &agents, drive);
    }
    wide2 move =
        wide2_keep(wide_above(stuck_countdown, 0) | pressed | wide_above(around.yield_time, 0),
                   move_choose(&agents, &around, &limits, drive));
    // The move is judged before rounding, which far from the origin can be much of it.
    wide2 velocity = wide2_scale(move, wide_all(1 / crowd->run.dt));
    *made = steer_walk(crowd, &agents, move);

    wide_int trying = stuck_count_down(crowd, &agents, &around, move, deadlocked) &
                      wide_less(agents.self.radius * WALK_ON_SLOT, agents.path.remaining);
    wide_int moving =
        trying |
        steer_turn(crowd, first, steer_heading(units, &agents, around.slot_blocked, move)) |
        wide_above(wide2_dot(*made, *made), 0) | pressed;
    if (has.walls) {
        moving |= narrows_update(crowd, &agents, &around, move) |
                  walls_ask_for_legs(crowd, &agents, &around, move, trying);
    }
    if (has.dynamics) {
        wide_int_store(units->flags + first,
                       wide_int_load(units->flags + first) & (moving | ~CROWD_KNOCKED_BACK));
    }
    crowd->blocks[first / CROWD_BLOCK].events_due |= steer_set_state(crowd, &agents, moving);
    wide2_store(units->velocity_x, units->velocity_z, first, wide2_keep(moving, velocity));
    return wide_mask_bits(moving) != 0;
}

/// The box round a chunk's moves, and their greatest squared deviation from the common move.
typedef struct steer_tally {
    wide2 min, max;
    wide deviation;
} steer_tally;

static inline void steer_count_move(const ty_crowd *crowd, int first, wide2 move,
                                    steer_tally *tally) {
    wide_int real = wide_int_less(wide_lane_numbers() + first, wide_int_all(crowd->count));
    wide2 low = wide2_select(real, move, tally->min), high = wide2_select(real, move, tally->max);
    tally->min = (wide2){wide_min(tally->min.x, low.x), wide_min(tally->min.z, low.z)};
    tally->max = (wide2){wide_max(tally->max.x, high.x), wide_max(tally->max.z, high.z)};
    wide2 deviation = wide2_sub(move, wide2_all(crowd->run.common_move));
    tally->deviation = wide_max(tally->deviation, wide_keep(real, wide2_dot(deviation, deviation)));
}

static inline void steer_chunk(ty_crowd *crowd, crowd_features has, int index) {
    wide2 far = wide2_all((ty_vec2){CROWD_FAR, CROWD_FAR});
    steer_tally tally = {.min = far, .max = {-far.x, -far.z}};
    bool some_moving = false, some_asleep = false, events_due = false;
    for (int block = index * CROWD_CHUNK_BLOCKS; block < crowd_chunk_end(crowd, index); block++) {
        if (!crowd->blocks[block].awake) {
            some_asleep = true;
            continue;
        }
        bool moving = false;
        for (int lane = 0; lane < CROWD_BLOCK; lane += TY_LANES) {
            wide2 move;
            moving |= steer_lanes(crowd, has, block * CROWD_BLOCK + lane, &move);
            steer_count_move(crowd, block * CROWD_BLOCK + lane, move, &tally);
        }
        crowd->blocks[block].moving = moving;
        some_moving |= moving;
        events_due |= crowd->blocks[block].events_due;
    }
    if (some_asleep) {
        steer_count_move(crowd, 0, (wide2){0}, &tally);
    }
    crowd_chunk *chunk = &crowd->chunks[index];
    chunk->moving = some_moving;
    chunk->events_due = events_due;
    chunk->moves = (map_box){{-wide_greatest(-tally.min.x), -wide_greatest(-tally.min.z)},
                             {wide_greatest(tally.max.x), wide_greatest(tally.max.z)}};
    chunk->max_deviation = wide_greatest(tally.deviation);
}

static bool steer_is_plain(const ty_crowd *crowd) {
    return !crowd->has.walls && !crowd->has.contacts && !crowd->has.dynamics;
}

__attribute__((flatten)) static void steer_publish(void *job, int chunk) {
    ty_crowd *crowd = job;
    if (steer_is_plain(crowd)) {
        steer_publish_chunk(crowd, (crowd_features){0}, chunk);
    } else {
        steer_publish_chunk(crowd, crowd->has, chunk);
    }
}

__attribute__((flatten)) static void steer_move(void *job, int chunk) {
    ty_crowd *crowd = job;
    if (steer_is_plain(crowd)) {
        steer_chunk(crowd, (crowd_features){0}, chunk);
    } else {
        steer_chunk(crowd, crowd->has, chunk);
    }
}

const crowd_steering TY_WIDE(ty_crowd_steering) = {.publish = steer_publish, .steer = steer_move};
