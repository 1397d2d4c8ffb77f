// Moves the units by one short step: each announces itself, then steers by its neighbours' notices.
#include "army/crowd/avoid.h"

/// The way that some units have left to go.
typedef struct steer_way {
    plane slot;
    plane to_goal;
    wide distance;  // To the goal.
    wide remaining; // To the slot.
    wide_int course;
} steer_way;

static inline steer_way steer_find_way(const ty_crowd *crowd, int first) {
    const crowd_columns *units = &crowd->units;
    steer_way way = {.slot = plane_load(units->slot_x, units->slot_z, first)};
    plane goal = way.slot;
    if (crowd->routes.obstacles.count > 0) {
        way.course = wide_int_load(units->course + first);
        wide_int direct = wide_int_equal(way.course, wide_int_all(CROWD_COURSE_DIRECT));
        goal = plane_select(direct, goal, plane_load(units->via_x, units->via_z, first));
        way.remaining = wide_keep(~direct, wide_load(units->beyond + first));
    }
    way.to_goal = plane_sub(goal, plane_load(units->x, units->z, first));
    way.distance = plane_length(way.to_goal);
    way.remaining += way.distance;
    return way;
}

static inline wide_int steer_is(wide_int values, int value) {
    return wide_int_equal(values, wide_int_all(value));
}

static inline crowd_notice steer_notice(const ty_crowd *crowd, int first, const steer_way *way) {
    const crowd_columns *units = &crowd->units;
    wide radius = wide_load(units->radius + first), per_radius = 1.0f / radius;
    wide patience = wide_load(units->patience + first);
    wide resolve = avoid_share(patience * (1 / PATIENCE_FADE));
    wide radii = way->remaining * per_radius;
    wide haste = avoid_share(radii * (1 / WALK_BRAKING) + WALK_CREEP) * resolve + 1e-6f;

    wide_int via = steer_is(way->course, CROWD_COURSE_VIA);
    wide corner = way->distance * per_radius;
    wide rank =
        wide_select(via, 1.0f + 16.0f / (corner + 4), resolve * radii / (radii + AVOID_RANK_SCALE));
    wide_int moving = steer_is(wide_int_load(units->state + first), TY_UNIT_MOVING);
    return (crowd_notice){
        .position = plane_load(units->x, units->z, first),
        .move = plane_scale(plane_load(units->velocity_x, units->velocity_z, first),
                            wide_all(crowd->dt)),
        .radius = radius,
        .distance = way->distance / haste,
        .wish = plane_scale(way->to_goal, haste / (way->distance + PLANE_TINY)),
        .rank = rank,

        .patience = wide_keep(moving, wide_min(patience, wide_all(CROWD_PATIENCE))),
        .per_radius = per_radius,
        .pressure = wide_keep(moving, wide_load(units->pressure + first)),
    };
}

static void steer_announce_nobody(ty_crowd *crowd) {
    crowd_notice nobody = {.position.x = wide_all(CROWD_FAR)};
    nobody.radius = nobody.per_radius = wide_all(1);
    crowd_notice_write(crowd->notices, crowd_nobody(crowd), &nobody);
}

static void steer_announce(void *job, int chunk) {
    ty_crowd *crowd = job;
    for (int squad = chunk * CROWD_CHUNK_SQUADS; squad < crowd_chunk_end(crowd, chunk); squad++) {
        if (!crowd->squads[squad].awake && crowd->list_age > 0) {
            continue;
        }
        for (int first = squad * CROWD_SQUAD; first < (squad + 1) * CROWD_SQUAD;
             first += TY_LANES) {
            steer_way way = steer_find_way(crowd, first);
            crowd_notice notice = steer_notice(crowd, first, &way);
            crowd_notice_write(crowd->notices, first, &notice);
        }
    }
}

static inline void steer_look_around(const ty_crowd *crowd, int first, const avoid_self *self,
                                     avoid_outlook *outlook) {
    outlook->push = outlook->sidestep = (plane){0};
    outlook->patience = wide_all(0);
    outlook->tangled = outlook->hemmed = wide_int_all(0);
    outlook->count = 0;
    outlook->weight = outlook->density = outlook->excess = wide_all(0);
    outlook->slope = (plane){0};
    const crowd_squad *squad = &crowd->squads[first / CROWD_SQUAD];
    const int32_t *list = crowd->lists + squad->list + first % CROWD_SQUAD;
    for (int row = 0; row < squad->list_rows; row++) {
        avoid_neighbour(self, crowd->notices, list + row * CROWD_SQUAD, outlook);
    }
    if (crowd->routes.obstacles.count > 0) {
        crowd_obstacle_set near = crowd->near_obstacles[first / CROWD_SQUAD];
        for (int index; (index = crowd_obstacle_take(&near)) >= 0;) {
            avoid_obstacle(self, &crowd->routes.obstacles, index, outlook);
        }
    }
}

static inline plane steer_shorten(plane move, wide most) {
    return plane_scale(move, wide_min(most / (plane_length(move) + PLANE_TINY), wide_all(1)));
}

static inline plane steer_choose_move(const avoid_self *self, const steer_way *way,
                                      const avoid_outlook *outlook, plane wish) {
    const crowd_notice *me = &self->notice;
    plane drive = plane_along(wish, outlook->sidestep, wide_all(AVOID_SIDESTEP));
    drive = plane_scale(steer_shorten(drive, wide_all(1)), self->stride);
    wide agility = avoid_share(self->stride * me->per_radius * WALK_AGILITY);
    drive = plane_along(me->move, plane_sub(drive, me->move), agility);
    // The last pace lands on the slot.
    wide_int landing =
        wide_less_equal(way->remaining, self->stride * WALK_CREEP * 2) &
        wide_less(plane_dot(outlook->sidestep, outlook->sidestep), wide_all(1e-2f)) &
        wide_less(wide_all(0),
                  me->rank + wide_keep(wide_less_equal(way->remaining, wide_all(0)), wide_all(1)));
    drive = plane_select(landing, way->to_goal, drive);
    plane move = plane_add(avoid_politely(outlook, drive), outlook->push);
    wide tremor = self->stride * WALK_TREMOR;
    wide_int idle =
        wide_less_equal(me->rank, wide_all(0)) & wide_less(plane_dot(move, move), tremor * tremor);
    move = plane_select(idle, (plane){0}, steer_shorten(move, self->stride * CROWD_HURRY));
    return avoid_strictly(outlook, move,
                          wide_min((wide_max(me->position.x, -me->position.x) +
                                    wide_max(me->position.z, -me->position.z)) *
                                           6e-8f +
                                       self->stride * 1e-3f,
                                   me->radius * 0.01f));
}

/// Updates the units' patience, and returns the lanes that have some left.
static inline wide_int steer_bide(const crowd_columns *units, int first, const avoid_self *self,
                                  const steer_way *way, const avoid_outlook *outlook, plane move) {
    const crowd_notice *me = &self->notice;
    wide_int walking = wide_less(self->stride * 0.5f, plane_dot(move, me->wish));
    wide drain = self->stride * me->per_radius *
                 wide_select(outlook->tangled, wide_all(PATIENCE_TANGLED),
                             wide_select(walking, wide_all(PATIENCE_WALKING), wide_all(1)));
    wide patience =
        wide_max(wide_load(units->patience + first), outlook->patience - PATIENCE_HEARSAY) - drain;
    wide nearest = wide_load(units->nearest + first);
    wide_int progress = wide_less(way->remaining, nearest - me->radius * PATIENCE_PROGRESS);
    wide renewed = way->remaining * me->per_radius * PATIENCE_PER_RADIUS + CROWD_PATIENCE;
    patience = avoid_positive(wide_select(progress, renewed, patience));
    patience =
        wide_select(outlook->hemmed & ~outlook->tangled,
                    wide_min(patience, wide_max(wide_all(PATIENCE_HEMMED),
                                                outlook->patience - PATIENCE_HEMMED_HEARSAY)),
                    patience);
    wide_store(units->nearest + first, wide_select(progress, way->remaining, nearest));
    wide_store(units->patience + first, patience);
    return wide_less(wide_all(0), patience);
}

/// Turns the units toward their way, or to the front near their slots. Returns those who turned.
static inline wide_int steer_turn(const ty_crowd *crowd, int first, const avoid_self *self,
                                  const steer_way *way, plane wish, plane move) {
    const crowd_columns *units = &crowd->units;
    const crowd_notice *me = &self->notice;
    plane facing = plane_load(units->facing_x, units->facing_z, first);
    plane front = plane_load(units->front_x, units->front_z, first);
    wide_int marching = (wide_less(me->radius * WALK_SHUFFLE, way->remaining) |
                         wide_less(self->stride * 0.4f, plane_dot(move, wish))) &
                        wide_less(wide_all(0.25f), plane_dot(wish, wish));
    plane heading = plane_normalize(plane_along(move, wish, self->stride * 0.5f));
    plane target = plane_select(marching, heading, front);
    wide_int free = wide_less(plane_dot(target, target), wide_all(0.5f));
    target = plane_select(free, facing, target);

    wide_int within = wide_less_equal(wide_all(crowd->turn.x), plane_dot(facing, target)) | free;
    wide_int left = wide_less(plane_dot(plane_right(facing), target), wide_all(0));
    wide sine = wide_select(left, wide_all(-crowd->turn.y), wide_all(crowd->turn.y));
    plane turned =
        plane_along(plane_scale(facing, wide_all(crowd->turn.x)), plane_right(facing), sine);
    plane_store(units->facing_x, units->facing_z, first, plane_select(within, target, turned));
    return ~within;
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
    plane stray = plane_sub(move, plane_all(crowd->common_move));
    tally->stray = wide_max(tally->stray, wide_keep(real, plane_dot(stray, stray)));
}

/// Steps one lane's width of units, and returns whether any is still moving.
static inline bool steer_lanes(const ty_crowd *crowd, int first, steer_tally *tally) {
    const crowd_columns *units = &crowd->units;
    steer_way way = steer_find_way(crowd, first);
    wide_int patient = wide_less(wide_all(0), wide_load(units->patience + first));
    avoid_self self = {
        .notice = steer_notice(crowd, first, &way),
        .stride = wide_load(units->speed + first) * crowd->dt,

        .elbow = 0.95f +
                 wide_load(units->strain + first) * wide_load(units->strain + first) * AVOID_STRAIN,
        .offset = (wide_lane_numbers() + first) * CROWD_NOTICE,
    };
    avoid_outlook outlook;
    steer_look_around(crowd, first, &self, &outlook);
    plane wish = self.notice.wish;
    wide_store(units->strain + first,
               wide_load(units->strain + first) +
                   wide_keep(outlook.hemmed & patient, self.stride * self.notice.per_radius));
    wide pace = self.stride * self.notice.per_radius, per_weight = 1.0f / (outlook.weight + 0.5f);
    wide pressure = self.notice.pressure * (1.0f - pace * PRESS_LEAK) +
                    wide_min(pace * PRESS_SPREAD, wide_all(0.9f)) * outlook.excess * per_weight +
                    pace * PRESS_GAIN * (outlook.density - PRESS_DENSITY);
    wide resolve = avoid_share(wide_load(units->patience + first) * (1 / PATIENCE_FADE));
    wide_store(units->pressure + first, avoid_positive(pressure) * resolve);
    plane slope =
        steer_shorten(plane_scale(outlook.slope, per_weight * resolve), wide_all(PRESS_MOST));
    wide uphill = avoid_share(plane_dot(wish, slope));
    wide curl = wide_keep(wide_less(self.notice.rank, wide_all(1)), uphill * PRESS_CURL);
    plane flow = plane_along(plane_sub(wish, slope), plane_right(wish), curl);
    flow = plane_along(flow, plane_right(slope),
                       wide_keep(wide_less(self.notice.rank, wide_all(1)), wide_all(PRESS_SWIRL)));
    plane move = steer_choose_move(&self, &way, &outlook, flow);

    move = plane_select(patient, move, (plane){0});
    plane position = plane_add(self.notice.position, move);
    wide edge = wide_all(TY_WORLD_LIMIT);
    position = (plane){wide_clamp(position.x, -edge, edge) + 0.0f,
                       wide_clamp(position.z, -edge, edge) + 0.0f};
    move = plane_sub(position, self.notice.position);
    plane_store(units->x, units->z, first, position);
    plane_store(units->velocity_x, units->velocity_z, first,
                plane_scale(move, wide_all(1 / crowd->dt)));
    steer_count_move(crowd, first, move, tally);

    patient = steer_bide(units, first, &self, &way, &outlook, move);
    wide_int moving = steer_turn(crowd, first, &self, &way,
                                 plane_select(outlook.hemmed, (plane){0}, wish), move) |
                      wide_less(wide_all(0), plane_dot(move, move)) |
                      (patient & (wide_less(self.notice.radius * WALK_ON_SLOT, way.remaining) |
                                  steer_is(way.course, CROWD_COURSE_UNKNOWN)));
    plane to_slot = plane_sub(way.slot, position);
    wide_int arrived = wide_less_equal(plane_dot(to_slot, to_slot),
                                       wide_all(TY_ARRIVAL_DISTANCE * TY_ARRIVAL_DISTANCE));
    wide_int barred =
        steer_is(way.course, CROWD_COURSE_COVERED) | steer_is(way.course, CROWD_COURSE_CUT_OFF);
    wide_int state =
        wide_int_select(barred, wide_int_all(TY_UNIT_UNREACHABLE), wide_int_all(TY_UNIT_CROWDED));
    state = wide_int_select(arrived, wide_int_all(TY_UNIT_ARRIVED), state);
    wide_int_store(units->state + first,
                   wide_int_select(moving, wide_int_all(TY_UNIT_MOVING), state));
    return wide_mask_bits(moving) != 0;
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
        for (int first = squad * CROWD_SQUAD; first < (squad + 1) * CROWD_SQUAD;
             first += TY_LANES) {
            moving |= steer_lanes(crowd, first, &tally);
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
