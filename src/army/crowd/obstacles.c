// Setting a crowd's obstacles, and finding the way out of one.
#include "army/crowd/state.h"
#include "tiltyard/math.h"

enum {
    OBSTACLE_ESCAPE_ROUNDS = 3,
    OBSTACLE_ESCAPE_RINGS = 5,
    OBSTACLE_ESCAPE_WAYS = 8,
};

/// An escaped body stands this many of its radii from the obstacle.
static const float OBSTACLE_BERTH = 1.04f;
/// One that touches an obstacle is at least this many from it, whatever the rounding.
static const float OBSTACLE_SQUEEZE = 0.98f;

static bool obstacle_is_valid(ty_obstacle obstacle) {
    return ty_vec2_in_world(obstacle.from) && ty_vec2_in_world(obstacle.to) &&
           obstacle.radius >= 0 && obstacle.radius <= TY_WORLD_LIMIT;
}

ty_status ty_crowd_set_obstacles(ty_crowd *crowd, const ty_obstacle *obstacles, int count) {
    if (!crowd || count < 0 || (count > 0 && !obstacles)) {
        return ty_fail(TY_ERROR_ARGUMENT, "setting obstacles needs a crowd, a list and its count");
    }
    if (count > crowd->def.obstacle_capacity) {
        return ty_fail(TY_ERROR_FULL, "there are more obstacles than the def's obstacle_capacity");
    }
    for (int i = 0; i < count; i++) {
        if (!obstacle_is_valid(obstacles[i])) {
            return ty_fail(TY_ERROR_ARGUMENT,
                           "an obstacle's ends and radius must be within 16,384 m of zero, and "
                           "its radius not negative");
        }
    }
    crowd_obstacles *kept = &crowd->routes.obstacles;
    kept->count = count;
    for (int i = 0; i < count; i++) {
        kept->x[i] = obstacles[i].from.x;
        kept->z[i] = obstacles[i].from.y;
        kept->span_x[i] = obstacles[i].to.x - obstacles[i].from.x;
        kept->span_z[i] = obstacles[i].to.y - obstacles[i].from.y;
        kept->radius[i] = obstacles[i].radius;
    }
    ty_crowd_routes_forget(&crowd->routes);
    for (int index = 0; index < crowd->count; index++) {
        crowd_forget_course(crowd, index);
        ty_crowd_wake(crowd, index);
    }
    crowd->run.lists_stale = true;
    return ty_ok();
}

ty_vec2 ty_crowd_obstacle_nearest(const crowd_obstacles *obstacles, int index, ty_vec2 point) {
    ty_vec2 start = crowd_obstacle_start(obstacles, index);
    ty_vec2 span = crowd_obstacle_span(obstacles, index);
    // A circle's share is 0/0, which the clamp turns into 0.
    float share = ty_vec2_dot(ty_vec2_sub(point, start), span) / ty_vec2_dot(span, span);
    return ty_vec2_add(start, ty_vec2_scale(span, ty_clamp(share, 0, 1)));
}

/// The way out for a point on the obstacle's very segment.
static ty_vec2 obstacle_side(const crowd_obstacles *obstacles, int index) {
    ty_vec2 side = {-obstacles->span_z[index], obstacles->span_x[index]};
    return ty_crowd_direction(&side) ? side : (ty_vec2){1, 0};
}

/// Moves the point straight out of each obstacle in turn. Returns whether it ends up clear.
static bool obstacles_push_out(const crowd_obstacles *obstacles, ty_vec2 *at, float radius) {
    ty_vec2 point = *at;
    bool moved = true;
    for (int round = 0; moved && round < OBSTACLE_ESCAPE_ROUNDS; round++) {
        moved = false;
        crowd_obstacle_set near =
            obstacles->sight->near_box(obstacles, point, point, radius * OBSTACLE_BERTH);
        for (int i; (i = crowd_obstacle_take(&near)) >= 0;) {
            ty_vec2 core = ty_crowd_obstacle_nearest(obstacles, i, point);
            ty_vec2 out = ty_vec2_sub(point, core);
            if (ty_vec2_length(out) < obstacles->radius[i] + radius * CROWD_SIGHT_CLEARANCE) {
                out = ty_crowd_direction(&out) ? out : obstacle_side(obstacles, i);
                float distance = obstacles->radius[i] + radius * OBSTACLE_BERTH;
                point = ty_vec2_add(core, ty_vec2_scale(out, distance));
                moved = true;
            }
        }
    }
    *at = point;
    return !moved;
}

ty_vec2 ty_crowd_obstacles_escape(const crowd_obstacles *obstacles, ty_vec2 point, float radius) {
    ty_vec2 pushed = point;
    if (obstacles_push_out(obstacles, &pushed, radius)) {
        return pushed;
    }
    // It is wedged between obstacles, so look round in widening circles. A body that fits where it
    // is must also fit on the way out.
    const crowd_sight *sight = obstacles->sight;
    bool fits = sight->is_clear(obstacles, point, point, radius * OBSTACLE_SQUEEZE);
    for (int ring = 0; ring < OBSTACLE_ESCAPE_RINGS; ring++) {
        ty_vec2 reach = {radius * (float)(1 << ring) / 4, 0};
        for (int k = 0; k < OBSTACLE_ESCAPE_WAYS; k++) {
            ty_vec2 out =
                ty_vec2_add(point, ty_vec2_rotate(reach, TY_TAU * (float)k / OBSTACLE_ESCAPE_WAYS));
            if (obstacles_push_out(obstacles, &out, radius) &&
                (!fits || sight->is_clear(obstacles, point, out, radius * OBSTACLE_SQUEEZE))) {
                return out;
            }
        }
    }
    return point;
}
