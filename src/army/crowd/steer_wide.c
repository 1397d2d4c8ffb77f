// Moves the units by one short step: all announce themselves, then each steers by the notices.
//
// A unit tries for as long as its patience lasts. Only coming nearer renews that, and it passes
// between neighbours only with loss, so every crowd comes to rest.
#include "army/crowd/move.h"

static void steer_announce_nobody(ty_crowd *crowd) {
    crowd_notice nobody = {.position.x = wide_all(CROWD_FAR)};
    nobody.radius = nobody.per_radius = wide_all(1);
    crowd_notice_write(crowd->notices, crowd_nobody(crowd), &nobody);
}

static void steer_announce(void *job, int chunk) {
    ty_crowd *crowd = job;
    for (int squad = chunk * CROWD_CHUNK_SQUADS; squad < crowd_chunk_end(crowd, chunk); squad++) {
        if (!crowd->squads[squad].awake && crowd->run.list_age > 0) {
            continue;
        }
        for (int lane = 0; lane < CROWD_SQUAD; lane += TY_LANES) {
            int first = squad * CROWD_SQUAD + lane;
            crowd_way way = crowd_way_of(crowd, first);
            crowd_notice notice = crowd_notice_of(crowd, first, &way);
            crowd_notice_write(crowd->notices, first, &notice);
        }
    }
}

static inline crowd_outlook steer_look_around(const ty_crowd *crowd, const crowd_walker *walker,
                                              crowd_bounds *bounds) {
    crowd_outlook outlook = {0};
    int squad = walker->first / CROWD_SQUAD, count = crowd->squads[squad].list_rows;
    const int32_t *list = crowd->lists + crowd->squads[squad].list + walker->first % CROWD_SQUAD;
    for (int row = 0; row < count; row++) {
        bounds->items[row] =
            outlook_add_neighbour(walker, crowd->notices, list + row * CROWD_SQUAD, &outlook);
    }
    if (crowd->routes.obstacles.count > 0) {
        crowd_obstacle_set near = crowd->near_obstacles[squad];
        for (int index; (index = crowd_obstacle_take(&near)) >= 0;) {
            count += outlook_add_obstacle(walker, &crowd->routes.obstacles, index, &outlook,
                                          &bounds->items[count]);
        }
    }
    bounds->count = count;
    return outlook;
}

/// Updates the units' pressure, and returns their wishes as its slope bends them.
static inline plane steer_with_pressure(const crowd_columns *units, const crowd_walker *walker,
                                        const crowd_outlook *outlook, wide resolve) {
    const crowd_notice *me = &walker->notice;
    wide per_nearness = 1.0f / (outlook->nearness + 0.5f);
    wide spread = wide_min(walker->time * PRESSURE_SPREAD, wide_all(PRESSURE_MOST_SPREAD));
    // Ranks that are close by design neither add to it nor drain it.
    wide surplus = wide_clamp(outlook->density - PRESSURE_DENSITY, wide_all(0),
                              wide_all(PRESSURE_MOST_SURPLUS));
    wide source =
        surplus * resolve - wide_positive(PRESSURE_DENSITY - outlook->nearness) - PRESSURE_LEAK;
    wide pressure = me->pressure + spread * outlook->excess * per_nearness +
                    walker->time * PRESSURE_GAIN * source;
    pressure *= 1.0f - walker->time * wide_share(PRESSURE_OPEN - outlook->nearness);
    wide_store(units->pressure + walker->first, wide_positive(pressure));

    plane slope = move_shorten(plane_scale(outlook->slope, per_nearness), wide_all(PRESSURE_FLOW));
    // Bearing right turns a crush into a roundabout, but would only stir a queue at a corner.
    wide curl = wide_keep(wide_below(me->rank, 1), wide_share(plane_dot(me->wish, slope)));
    // One who is hemmed in has nothing to gain by pressing on, and may be penning others in.
    wide will = 1.0f - wide_keep(outlook->hemmed, wide_share(plane_dot(slope, slope)));
    return plane_along(plane_sub(plane_scale(me->wish, will), slope), plane_right(me->wish),
                       curl * PRESSURE_CURL);
}

/// The lanes where nothing has come nearer for long, though there is a way and room at its end.
static inline wide_int steer_deadlocked(const crowd_columns *units, const crowd_walker *walker,
                                        wide patience) {
    return wide_below(patience, JOSTLE_PATIENCE) & wide_above(patience, PATIENCE_FADE) &
           wide_less(walker->notice.radius * JOSTLE_DISTANCE, walker->way.remaining) &
           ~wide_above(wide_load(units->strain + walker->first), 0) &
           ~wide_int_is(walker->way.course, CROWD_COURSE_CUT_OFF);
}

static inline plane steer_jostle(const ty_crowd *crowd, int first, wide_int deadlocked,
                                 plane flow) {
    if (!wide_mask_bits(deadlocked)) {
        return flow;
    }
    wide_int ids = wide_int_load((const int32_t *)crowd->units.id + first);
    int32_t spell = (int32_t)(crowd->run.paces / JOSTLE_PERIOD);
    plane whim = outlook_scatter(ids, wide_int_all(spell));
    return plane_select(deadlocked, plane_along(flow, whim, wide_all(JOSTLE_SPEED)), flow);
}

/// Returns the lanes that have come nearer than their mark. The mark of one who is carried off, or
/// whose way turns out longer, is put back, so that the way home counts; but not for ever.
static inline wide_int steer_mark_progress(const crowd_columns *units, const crowd_walker *walker) {
    int first = walker->first;
    wide mark = wide_load(units->nearest + first), setbacks = wide_load(units->setbacks + first);
    wide gain = (mark - walker->way.remaining) * walker->notice.per_radius;
    wide_int progress = wide_above(gain, PATIENCE_PROGRESS);
    wide_int setback =
        wide_below(gain, -PATIENCE_SETBACK) &
        wide_below(setbacks + wide_load(units->strain + first), PATIENCE_MOST_SETBACKS);
    wide_store(units->nearest + first,
               wide_select(progress | setback, walker->way.remaining, mark));
    wide_store(units->setbacks + first, setbacks + wide_keep(setback, wide_all(1)));
    return progress;
}

/// Updates the units' patience and strain, and returns the lanes that have patience left.
static inline wide_int steer_bide(const crowd_columns *units, const crowd_walker *walker,
                                  const crowd_outlook *outlook, plane move, wide_int deadlocked) {
    const crowd_notice *me = &walker->notice;
    int first = walker->first;
    wide_int headway = wide_less(walker->stride * WALK_HEADWAY, plane_dot(move, me->wish));
    wide drain = wide_select(headway | deadlocked, wide_all(PATIENCE_SLOW_DRAIN), wide_all(1));
    drain = wide_select(outlook->tangled, wide_all(PATIENCE_TANGLED_DRAIN), drain);
    wide patience =
        wide_max(wide_load(units->patience + first), outlook->patience - PATIENCE_HEARSAY);
    patience = wide_positive(patience - drain * walker->time);

    patience = wide_select(steer_mark_progress(units, walker),
                           CROWD_PATIENCE + walker->way.distance * me->per_radius, patience);

    wide_int hemmed = outlook->hemmed & ~outlook->tangled;
    wide most = wide_max(wide_all(PATIENCE_HEMMED), outlook->patience - PATIENCE_HEMMED_HEARSAY);
    patience = wide_select(hemmed, wide_min(patience, most), patience);
    wide_store(units->patience + first, patience);
    wide_int patient = wide_above(patience, 0);
    wide_store(units->strain + first, wide_load(units->strain + first) +
                                          wide_keep(hemmed & patient & ~headway, walker->time));
    return patient;
}

/// The way that the units walk, or else the front that they were given, which may be zero.
static inline plane steer_aim(const crowd_columns *units, const crowd_walker *walker,
                              wide_int hemmed, plane move) {
    const crowd_notice *me = &walker->notice;
    wide_int far = wide_less(me->radius * WALK_SHUFFLE, walker->way.remaining) & ~hemmed;
    wide_int brisk = wide_less(walker->stride * WALK_SHUFFLE_SPEED, plane_dot(move, me->wish));
    wide_int willing = wide_above(plane_dot(me->wish, me->wish), WALK_CREEP * WALK_CREEP);
    // Half of the wish steadies the heading of one who is being jostled.
    plane heading = plane_normalize(plane_along(move, me->wish, walker->stride * 0.5f));
    return plane_select((far | brisk) & willing, heading,
                        plane_load(units->front_x, units->front_z, walker->first));
}

/// Turns the units toward `aim` unless it is zero, and returns the lanes that have more to turn.
static inline wide_int steer_turn(const ty_crowd *crowd, int first, plane aim) {
    const crowd_columns *units = &crowd->units;
    plane facing = plane_load(units->facing_x, units->facing_z, first), right = plane_right(facing);
    wide_int aimless = wide_below(plane_dot(aim, aim), 0.5f);
    wide_int turning = wide_below(plane_dot(facing, aim), crowd->run.turn.x) & ~aimless;
    wide sine = wide_select(wide_below(plane_dot(right, aim), 0), wide_all(-crowd->run.turn.y),
                            wide_all(crowd->run.turn.y));
    plane turned = plane_along(plane_scale(facing, wide_all(crowd->run.turn.x)), right, sine);
    // One Newton step keeps the length at 1 through any number of turns.
    turned = plane_scale(turned, 1.5f - 0.5f * plane_dot(turned, turned));
    facing = plane_select(turning, turned, plane_select(aimless, facing, aim));
    plane_store(units->facing_x, units->facing_z, first, facing);
    return turning;
}

/// Makes the move, as far as the world and rounding let it, and returns what was made of it.
static inline plane steer_walk(const ty_crowd *crowd, const crowd_walker *walker, plane move) {
    const crowd_columns *units = &crowd->units;

    plane to = plane_add(walker->notice.position, move);
    wide_int outside =
        wide_above(wide_max(wide_max(to.x, -to.x), wide_max(to.z, -to.z)), TY_WORLD_LIMIT);
    // Adding zero turns -0 into 0, since shortcuts that depend on the width may give either.
    to = plane_add(plane_select(outside, walker->notice.position, to), (plane){0});
    move = plane_sub(to, walker->notice.position);
    plane_store(units->x, units->z, walker->first, to);

    wide_store(units->time_left + walker->first,
               wide_positive(wide_load(units->time_left + walker->first) - crowd->run.dt));
    return move;
}

static inline void steer_set_state(const crowd_columns *units, const crowd_walker *walker,
                                   wide_int moving) {
    plane to_slot = plane_sub(walker->way.slot, walker->notice.position);
    wide_int astray =
        wide_above(plane_dot(to_slot, to_slot), TY_ARRIVAL_DISTANCE * TY_ARRIVAL_DISTANCE);
    wide_int barred = wide_int_is(walker->way.course, CROWD_COURSE_COVERED) |
                      wide_int_is(walker->way.course, CROWD_COURSE_CUT_OFF);
    wide_int state =
        wide_int_select(barred, wide_int_all(TY_UNIT_UNREACHABLE), wide_int_all(TY_UNIT_CROWDED));
    state = wide_int_select(astray, state, wide_int_all(TY_UNIT_ARRIVED));
    wide_int_store(units->state + walker->first,
                   wide_int_select(moving, wide_int_all(TY_UNIT_MOVING), state));
}

/// Steps one lane's width of units. Returns whether any is still moving, and gives their moves.
static inline bool steer_lanes(const ty_crowd *crowd, int first, plane *made) {
    const crowd_columns *units = &crowd->units;
    crowd_walker walker;
    walker.first = first;
    walker.way = crowd_way_of(crowd, first);
    walker.notice = crowd_notice_of(crowd, first, &walker.way);
    walker.stride = wide_load(units->speed + first) * crowd->run.dt;
    walker.time = walker.stride * walker.notice.per_radius;

    crowd_bounds bounds;
    crowd_outlook outlook = steer_look_around(crowd, &walker, &bounds);
    wide patience = wide_load(units->patience + first);
    wide_int deadlocked = steer_deadlocked(units, &walker, patience);
    plane flow = steer_with_pressure(units, &walker, &outlook, crowd_resolve(patience));
    wide_int pressed = wide_above(wide_load(units->pressure + first), 0);
    plane move =
        move_choose(&walker, &outlook, &bounds, steer_jostle(crowd, first, deadlocked, flow));
    move = plane_keep(wide_above(patience, 0) | pressed, move);
    // Taken before rounding, or a slow unit far from the origin would never gather speed.
    plane velocity = plane_scale(move, wide_all(1 / crowd->run.dt));
    *made = move = steer_walk(crowd, &walker, move);

    wide_int unfinished = wide_less(walker.notice.radius * WALK_ON_SLOT, walker.way.remaining) |
                          wide_int_is(walker.way.course, CROWD_COURSE_UNKNOWN);
    wide_int moving = (steer_bide(units, &walker, &outlook, move, deadlocked) & unfinished) |
                      steer_turn(crowd, first, steer_aim(units, &walker, outlook.hemmed, move)) |
                      wide_above(plane_dot(move, move), 0) | pressed;
    steer_set_state(units, &walker, moving);
    plane_store(units->velocity_x, units->velocity_z, first, plane_keep(moving, velocity));
    return wide_mask_bits(moving) != 0;
}

/// What a chunk's moves come to, lane by lane.
typedef struct steer_tally {
    plane min, max;
    wide stray;
} steer_tally;

static inline void steer_count_move(const ty_crowd *crowd, int first, plane move,
                                    steer_tally *tally) {
    wide_int real = wide_int_less(wide_lane_numbers() + first, wide_int_all(crowd->count));
    plane low = plane_select(real, move, tally->min), high = plane_select(real, move, tally->max);
    tally->min = (plane){wide_min(tally->min.x, low.x), wide_min(tally->min.z, low.z)};
    tally->max = (plane){wide_max(tally->max.x, high.x), wide_max(tally->max.z, high.z)};
    plane stray = plane_sub(move, plane_all(crowd->run.common_move));
    tally->stray = wide_max(tally->stray, wide_keep(real, plane_dot(stray, stray)));
}

static void steer_chunk(void *job, int index) {
    ty_crowd *crowd = job;
    plane far = plane_all((ty_vec2){CROWD_FAR, CROWD_FAR});
    steer_tally tally = {.min = far, .max = {-far.x, -far.z}};
    bool restless = false, some_asleep = false;
    for (int squad = index * CROWD_CHUNK_SQUADS; squad < crowd_chunk_end(crowd, index); squad++) {
        if (!crowd->squads[squad].awake) {
            some_asleep = true;
            continue;
        }
        bool moving = false;
        for (int lane = 0; lane < CROWD_SQUAD; lane += TY_LANES) {
            plane move;
            moving |= steer_lanes(crowd, squad * CROWD_SQUAD + lane, &move);
            steer_count_move(crowd, squad * CROWD_SQUAD + lane, move, &tally);
        }
        crowd->squads[squad].restless = moving;
        restless |= moving;
    }
    if (some_asleep) {
        steer_count_move(crowd, 0, (plane){0}, &tally);
    }
    crowd_chunk *chunk = &crowd->chunks[index];
    chunk->restless = restless;
    chunk->moves = (crowd_box){{-wide_greatest(-tally.min.x), -wide_greatest(-tally.min.z)},
                               {wide_greatest(tally.max.x), wide_greatest(tally.max.z)}};
    chunk->worst_stray = wide_greatest(tally.stray);
}

const crowd_steering TY_WIDE(ty_crowd_steering) = {
    .announce_nobody = steer_announce_nobody,
    .announce = steer_announce,
    .steer = steer_chunk,
};
