// The two passes of a substep: all units publish their states, then each steers by its neighbours'.
//
// A unit keeps trying until its stuck timer runs out. Only progress toward its slot refills the
// timer. A unit also takes over a neighbour's fuller timer, less a loss, so a queue waits as long
// as its head moves; because of that loss, every crowd comes to rest.
#include "army/crowd/contact.h"
#include "army/crowd/move.h"

static void steer_publish(void *job, int chunk) {
    ty_crowd *crowd = job;
    if (chunk == 0 && crowd->run.stale_states > 0) {
        crowd_state nobody = {.position.x = wide_all(CROWD_FAR)};
        nobody.radius = nobody.per_radius = wide_all(1);
        crowd_state_store(crowd->states, crowd_nobody(crowd), &nobody);
    }
    for (int block = chunk * CROWD_CHUNK_BLOCKS; block < crowd_chunk_end(crowd, chunk); block++) {
        if (!crowd->blocks[block].awake && block * CROWD_BLOCK >= crowd->run.stale_states) {
            continue;
        }
        for (int lane = 0; lane < CROWD_BLOCK; lane += TY_LANES) {
            int first = block * CROWD_BLOCK + lane;
            crowd_path path = crowd_path_of(crowd, first);
            crowd_state state = crowd_state_of(crowd, first, &path);
            wide speed = wide_load(crowd->units.speed + first) + WIDE2_TINY;
            state.preferred = wide2_scale(state.preferred, speed);
            state.reach /= speed;
            if (crowd->has_sides) {
                state.weight = crowd_weight_of(crowd, first, &path);
                state.priority = wide_select(crowd_flagged(crowd, first, CROWD_DRIVEN),
                                             wide_all(-1), state.priority);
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
    if (crowd->has_sides) {
        crowd_contacts contacts = contact_begin(crowd, agents);
        for (int row = 0; row < count; row++) {
            limits->items[row] =
                contact_add_neighbour(crowd, agents, list + row * CROWD_BLOCK, &contacts, &around);
        }
        contact_end(crowd, agents->first, &contacts);
        around.touching = contacts.touching;
    } else {
        for (int row = 0; row < count; row++) {
            crowd_state other = crowd_state_gather(crowd->states, list + row * CROWD_BLOCK);
            avoid_pair pair = avoid_pair_with(agents, &other, list + row * CROWD_BLOCK);
            limits->items[row] = avoid_add_neighbour(agents, &pair, &around);
        }
    }
    if (crowd->routes.obstacles.count > 0) {
        crowd_obstacle_set near = crowd->near_obstacles[block];
        for (int index; (index = crowd_obstacle_take(&near)) >= 0;) {
            count += avoid_add_obstacle(agents, &crowd->routes.obstacles, index, &around,
                                        &limits->items[count]);
        }
    }
    limits->count = count;
    return around;
}

/// Updates the units' pressure, and returns their preferred velocities as its gradient bends them.
static inline wide2 steer_with_pressure(const crowd_columns *units, const crowd_agents *agents,
                                        const crowd_neighbourhood *around, wide effort) {
    const crowd_state *self = &agents->self;
    wide per_nearness = 1.0f / (around->nearness + 0.5f);
    wide spread = wide_min(agents->time * PRESSURE_SPREAD, wide_all(PRESSURE_MAX_SPREAD));
    // Ranks that are close by design neither add to it nor drain it.
    wide surplus =
        wide_clamp(around->density - PRESSURE_DENSITY, wide_all(0), wide_all(PRESSURE_MAX_SURPLUS));
    wide source =
        surplus * effort - wide_positive(PRESSURE_DENSITY - around->nearness) - PRESSURE_LEAK;
    wide pressure = self->pressure + spread * around->excess * per_nearness +
                    agents->time * PRESSURE_GAIN * source;
    pressure *= 1.0f - agents->time * wide_saturate(PRESSURE_OPEN - around->nearness);
    wide_store(units->pressure + agents->first, wide_positive(pressure));

    wide2 slope = move_shorten(wide2_scale(around->slope, per_nearness), wide_all(PRESSURE_FLOW));
    // Bearing right turns a crush into a roundabout, but would only stir a queue at a corner.
    wide curl =
        wide_keep(wide_below(self->priority, 1), wide_saturate(wide2_dot(self->preferred, slope)));
    // A blocked unit gains nothing by pressing on, and may be trapping others.
    wide urge = 1.0f - wide_keep(around->blocked, wide_saturate(wide2_dot(slope, slope)));
    return wide2_mul_add(wide2_sub(wide2_scale(self->preferred, urge), slope),
                         wide2_right(self->preferred), curl * PRESSURE_CURL);
}

/// The lanes that have made no progress for long, though they have a route and a free slot.
static inline wide_int steer_deadlocked(const crowd_columns *units, const crowd_agents *agents,
                                        wide stuck_timer) {
    return wide_below(stuck_timer, JITTER_TIMER) & wide_above(stuck_timer, STUCK_FADE) &
           wide_less(agents->self.radius * JITTER_DISTANCE, agents->path.remaining) &
           ~wide_above(wide_load(units->blocked_time + agents->first), 0) &
           ~wide_int_is(agents->path.course, CROWD_COURSE_CUT_OFF);
}

static inline wide2 steer_add_jitter(const ty_crowd *crowd, int first, wide_int deadlocked,
                                     wide2 flow) {
    if (!wide_mask_bits(deadlocked)) {
        return flow;
    }
    wide_int ids = wide_int_load((const int32_t *)crowd->units.id + first);
    int32_t period = (int32_t)(crowd->run.substeps / JITTER_PERIOD);
    wide2 jitter = avoid_random_direction(ids, wide_int_all(period));
    return wide2_select(deadlocked, wide2_mul_add(flow, jitter, wide_all(JITTER_SPEED)), flow);
}

/// Returns the lanes that have beaten their best distance. A unit that is carried off, or whose
/// route turns out longer, has its best distance reset so that the way back counts as progress.
/// Only so many resets are allowed, or it might never rest.
static inline wide_int steer_mark_progress(const crowd_columns *units, const crowd_agents *agents) {
    int first = agents->first;
    wide mark = wide_load(units->best_distance + first),
         setbacks = wide_load(units->setbacks + first);
    wide gain = (mark - agents->path.remaining) * agents->self.per_radius;
    wide_int progress = wide_above(gain, STUCK_PROGRESS);
    wide_int setback =
        wide_below(gain, -STUCK_SETBACK) &
        wide_below(setbacks + wide_load(units->blocked_time + first), STUCK_MAX_SETBACKS);
    wide_store(units->best_distance + first,
               wide_select(progress | setback, agents->path.remaining, mark));
    wide_store(units->setbacks + first, setbacks + wide_keep(setback, wide_all(1)));
    return progress;
}

/// Updates the units' stuck timers and blocked times, and returns the lanes that are still trying.
static inline wide_int steer_update_timer(const ty_crowd *crowd, const crowd_agents *agents,
                                          const crowd_neighbourhood *around, wide2 move,
                                          wide_int deadlocked) {
    const crowd_columns *units = &crowd->units;
    const crowd_state *self = &agents->self;
    int first = agents->first;
    wide_int headway = wide_less(agents->stride * WALK_HEADWAY, wide2_dot(move, self->preferred));
    wide drain = wide_select(headway | deadlocked, wide_all(STUCK_SLOW_DRAIN), wide_all(1));
    drain = wide_select(around->penetrating, wide_all(STUCK_PENETRATING_DRAIN), drain);
    if (crowd->has_dynamics) {
        // A unit that is slow to stop and turn gets as much longer as it needs.
        wide stopping = crowd_acceleration_of(crowd, first) * self->radius * CROWD_STUCK_TIME;
        drain *= wide_saturate(stopping * crowd->run.dt * crowd->run.dt /
                               (agents->stride * agents->stride * DYNAMICS_STOPS + WIDE2_TINY));
    }
    wide stuck_timer =
        wide_max(wide_load(units->stuck_timer + first), around->stuck_timer - STUCK_SPREAD_LOSS);
    stuck_timer = wide_positive(stuck_timer - drain * agents->time);

    stuck_timer =
        wide_select(steer_mark_progress(units, agents) |
                        (agents->steered & wide_above(agents->path.remaining, 0)),
                    CROWD_STUCK_TIME + agents->path.distance * self->per_radius, stuck_timer);

    wide_int blocked = around->blocked & ~around->penetrating & ~agents->steered;
    wide cap = wide_max(wide_all(STUCK_BLOCKED_CAP), around->stuck_timer - STUCK_BLOCKED_LOSS);
    stuck_timer = wide_select(blocked, wide_min(stuck_timer, cap), stuck_timer);
    wide_store(units->stuck_timer + first, stuck_timer);
    wide_int trying = wide_above(stuck_timer, 0);
    wide_store(units->blocked_time + first,
               wide_load(units->blocked_time + first) +
                   wide_keep(blocked & trying & ~headway, agents->time));
    return trying;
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
    wide_int strafing = agents->steered & wide_above(wide2_dot(given, given), 0);
    return wide2_select(
        (((far | brisk) & willing) | (agents->steered & wide_above(self->priority, 0))) & ~strafing,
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
    if (crowd->has_dynamics) {
        wide2_store(
            units->slot_x, units->slot_z, agents->first,
            wide2_select(agents->steered, wide2_add(to, agents->path.to_goal), agents->path.slot));
    }

    wide_store(units->time_left + agents->first,
               wide_positive(wide_load(units->time_left + agents->first) - crowd->run.dt));
    return move;
}

/// Returns whether any of the units has an event to report.
static inline bool steer_set_state(const crowd_columns *units, const crowd_agents *agents,
                                   wide_int moving) {
    wide2 to_slot = wide2_sub(agents->path.slot, agents->self.position);
    wide_int off_slot =
        wide_above(wide2_dot(to_slot, to_slot), TY_ARRIVAL_DISTANCE * TY_ARRIVAL_DISTANCE);
    wide_int unreachable = wide_int_is(agents->path.course, CROWD_COURSE_COVERED) |
                           wide_int_is(agents->path.course, CROWD_COURSE_CUT_OFF);
    wide_int state = wide_int_select(unreachable, wide_int_all(TY_UNIT_UNREACHABLE),
                                     wide_int_all(TY_UNIT_CROWDED));
    state = wide_int_select(off_slot, state, wide_int_all(TY_UNIT_ARRIVED));
    state = wide_int_select(moving, wide_int_all(TY_UNIT_MOVING), state);
    wide_int_store(units->state + agents->first, state);
    wide_int due = (wide_int_is(state, TY_UNIT_ARRIVED) & CROWD_ARRIVAL_DUE) | CROWD_CONTACT_DUE;
    return wide_mask_bits(~wide_int_is(wide_int_load(units->flags + agents->first) & due, 0)) != 0;
}

/// Steers one unit in each SIMD lane. Returns whether any is still moving, and gives their moves.
static inline bool steer_lanes(const ty_crowd *crowd, int first, wide2 *made) {
    const crowd_columns *units = &crowd->units;
    crowd_agents agents;
    agents.first = first;
    agents.path = crowd_path_of(crowd, first);
    agents.self = crowd_state_of(crowd, first, &agents.path);
    wide speed = wide_load(units->speed + first);
    agents.per_speed = 1.0f / (speed + WIDE2_TINY);
    agents.stride = speed * crowd->run.dt;
    agents.steered = wide_int_all(0);
    if (crowd->has_dynamics) {
        agents.steered = crowd_flagged(crowd, first, CROWD_STEERED);
        wide reeling =
            wide_keep(crowd_flagged(crowd, first, CROWD_REELING), wide2_length(agents.self.move));
        agents.stride = wide_max(agents.stride, reeling);
    }
    agents.time = agents.stride * agents.self.per_radius;

    crowd_limits limits;
    crowd_neighbourhood around = steer_scan_neighbourhood(crowd, &agents, &limits);
    wide stuck_timer = wide_load(units->stuck_timer + first);
    wide_int deadlocked = steer_deadlocked(units, &agents, stuck_timer) & ~around.touching;
    wide2 flow = steer_with_pressure(units, &agents, &around, crowd_effort(stuck_timer));
    wide_int pressed = wide_above(wide_load(units->pressure + first), 0);
    wide2 drive = move_drive(&agents, &around, steer_add_jitter(crowd, first, deadlocked, flow));
    if (crowd->has_dynamics) {
        drive = move_accelerate(crowd, &agents, drive);
    }
    wide2 move = wide2_keep(wide_above(stuck_timer, 0) | pressed,
                            move_choose(&agents, &around, &limits, drive));
    // The move is judged before rounding, which far from the origin can be much of it.
    wide2 velocity = wide2_scale(move, wide_all(1 / crowd->run.dt));
    *made = steer_walk(crowd, &agents, move);

    wide_int unfinished = wide_less(agents.self.radius * WALK_ON_SLOT, agents.path.remaining) |
                          wide_int_is(agents.path.course, CROWD_COURSE_UNKNOWN);
    wide_int moving =
        (steer_update_timer(crowd, &agents, &around, move, deadlocked) & unfinished) |
        steer_turn(crowd, first, steer_heading(units, &agents, around.blocked, move)) |
        wide_above(wide2_dot(*made, *made), 0) | pressed;
    if (crowd->has_dynamics) {
        wide_int_store(units->flags + first,
                       wide_int_load(units->flags + first) & (moving | ~CROWD_REELING));
    }
    crowd->blocks[first / CROWD_BLOCK].events_due |= steer_set_state(units, &agents, moving);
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

static void steer_chunk(void *job, int index) {
    ty_crowd *crowd = job;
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
            moving |= steer_lanes(crowd, block * CROWD_BLOCK + lane, &move);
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
    chunk->moves = (crowd_box){{-wide_greatest(-tally.min.x), -wide_greatest(-tally.min.z)},
                               {wide_greatest(tally.max.x), wide_greatest(tally.max.z)}};
    chunk->max_deviation = wide_greatest(tally.deviation);
}

const crowd_steering TY_WIDE(ty_crowd_steering) = {.publish = steer_publish, .steer = steer_chunk};
