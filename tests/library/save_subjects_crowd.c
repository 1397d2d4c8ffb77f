// Random calls on a crowd with obstacles.
#include "tests/library/save_subjects.h"

enum {
    OBSTACLES = 4
};

static ty_vec2 random_vec2(ty_random *random, float reach) {
    return ty_vec3_to_ground(random_vec3(random, reach));
}

static void *create_crowd(int capacity, ty_allocator allocator) {
    ty_crowd_def def = ty_crowd_default();
    def.capacity = capacity;
    def.obstacle_capacity = OBSTACLES;
    def.allocator = allocator;
    def.max_lanes = allocator.allocate ? 1 : 0;
    ty_crowd *crowd = NULL;
    ty_crowd_create(&def, &crowd);
    return crowd;
}

static uint64_t add_any_unit(ty_crowd *crowd, ty_random *random) {
    ty_unit_def def = ty_unit_default();
    def.position = random_vec2(random, 3);
    def.radius = ty_random_float(random, 0.25f, 0.6f);
    def.speed = ty_random_float(random, 1, 5);
    def.team = ty_random_int(random, 0, 3) == 0;
    def.mass = ty_random_float(random, 40, 400);
    def.acceleration = ty_random_int(random, 0, 5) == 0 ? 4 : 0;
    def.tag = (uint32_t)ty_random_int(random, 0, 999);
    ty_handle unit = {0};
    if (ty_crowd_units(crowd).count < SUBJECT_ITEMS) {
        ty_crowd_add(crowd, &def, &unit);
    }
    return ty_hash(0, &unit, sizeof unit);
}

static uint64_t set_any_obstacles(ty_crowd *crowd, ty_random *random) {
    ty_obstacle obstacles[OBSTACLES];
    for (int i = 0; i < OBSTACLES; i++) {
        obstacles[i].from = random_vec2(random, 4);
        obstacles[i].to = i % 2 ? obstacles[i].from : random_vec2(random, 4);
        obstacles[i].radius = ty_random_float(random, 0, 0.6f);
    }
    return ty_crowd_set_obstacles(crowd, obstacles, ty_random_int(random, 0, OBSTACLES)).error;
}

static uint64_t step_crowd(ty_crowd *crowd, ty_random *random) {
    ty_crowd_step(crowd, ty_random_float(random, 0, 0.1f));
    ty_unit_event_span events = ty_crowd_events(crowd);
    return ty_hash(0, events.items, (size_t)events.count * sizeof *events.items);
}

static uint64_t call_crowd(void *crowd, ty_random *random) {
    ty_crowd_view view = ty_crowd_units(crowd);
    int pick = ty_random_int(random, 0, SUBJECT_ITEMS - 1), roll = ty_random_int(random, 0, 29);
    ty_vec2 point = random_vec2(random, 5), facing = random_vec2(random, 1);
    if (pick >= view.count) {
        return add_any_unit(crowd, random);
    }
    ty_handle unit = view.handles[pick];
    switch (roll) {
    case 0:
        return ty_crowd_remove(crowd, unit).error;
    case 1:
        return set_any_obstacles(crowd, random);
    case 2:
        return ty_crowd_steer(crowd, unit, ty_vec2_scale(point, 0.3f), facing).error;
    case 3:
        return ty_crowd_push(crowd, unit, ty_vec2_scale(point, 100)).error;
    case 4:
        return ty_crowd_place(crowd, unit, point, facing).error;
    case 5:
        return ty_crowd_hold(crowd, unit, point.x > 0).error;
    case 6:
        return ty_crowd_set_radius(crowd, unit, 0.4f + facing.x / 8).error;
    case 7:
        return ty_crowd_set_team(crowd, unit, point.x > 3).error;
    case 8:
        return ty_crowd_worst_overlap(crowd) > 0;
    default:
        return roll < 15 ? ty_crowd_send(crowd, unit, point, facing).error
                         : step_crowd(crowd, random);
    }
}

static uint64_t inspect_crowd(const void *crowd) {
    uint64_t hash = 0;
    ty_crowd_view view = ty_crowd_units(crowd);
    for (int i = 0; i < view.count; i++) {
        ty_unit unit;
        ty_crowd_get(crowd, view.handles[i], &unit);
        const float values[] = {
            unit.position.x, unit.position.y,   unit.velocity.x,  unit.velocity.y, unit.facing.x,
            unit.facing.y,   unit.slot.x,       unit.slot.y,      unit.radius,     unit.speed,
            unit.mass,       unit.acceleration, (float)unit.team, (float)unit.tag, unit.holding};
        MIX(hash, view.handles[i]);
        MIX(hash, values);
    }
    return hash;
}

DEFINE_SUBJECT(crowd);
