// A company's frame: orders, marching and wheeling, and sending the members after it.
#include "army/company/state.h"
#include "tiltyard/math.h"

#include <math.h>

/// The cosine of the widest turn that is wheeled: 135 degrees, less a hair for rounding.
static const float MARCH_WIDEST_WHEEL = -0.70711f;
/// The share of the outer file's speed that a wheel takes while there is also ground to cover.
static const float MARCH_WHEEL_SHARE = 0.7f;
/// An order to a point nearer than this, in metres, gives no direction to face.
static const float MARCH_SHORTEST_WAY = 0.01f;

enum {
    MARCH_MAX_LEGS = 16 // Corners that the frame may pass in one step.
};

ty_status ty_company_check_frame(ty_frame *frame) {
    if (!ty_vec2_in_world(frame->position)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a frame must be within 16,384 m of the origin");
    }
    return ty_crowd_direction(&frame->facing)
               ? ty_ok()
               : ty_fail(TY_ERROR_ARGUMENT, "a frame's facing must be finite and not zero");
}

bool ty_company_is_marching(const ty_company *company) {
    return !ty_vec2_equal(company->frame.position, company->order.position) ||
           !ty_vec2_equal(company->frame.facing, company->order.facing);
}

ty_vec2 ty_company_to_ground(const ty_company *company, ty_frame frame, ty_vec2 point) {
    if (company && ty_crowd_direction(&frame.facing)) {
        point = company_rotate(point, company_rotation(company, frame.facing));
    }
    return ty_vec2_add(frame.position, point);
}

ty_status ty_company_place(ty_company *company, ty_frame frame) {
    ty_status status = company ? ty_company_check_frame(&frame) : ty_fail_null();
    if (company && !status.error) {
        company->frame = company->order = frame;
        company->rounding_a_corner = false;
        ty_company_close_lanes(company);
        company->lanes.open = 0;
        company->must_send = true;
    }
    return status;
}

/// Turns the frame round while every station stays where it is on the ground.
static void march_turn_about(ty_company *company) {
    company->frame.facing = ty_vec2_scale(company->frame.facing, -1);
    for (int member = 0; member < company->count; member++) {
        company->states[member].station = ty_vec2_scale(company->states[member].station, -1);
    }
    company->lanes.across = ty_vec2_scale(company->lanes.across, -1);
    company->solving = COMPANY_UNCHANGED;
    company_rematch_all(company);
    company->must_send = true;
}

ty_status ty_company_order(ty_company *company, ty_frame order) {
    if (!company) {
        return ty_fail_null();
    }
    if (ty_vec2_equal(order.facing, (ty_vec2){0})) {
        ty_vec2 way = ty_vec2_sub(order.position, company->frame.position);
        order.facing = ty_vec2_length(way) > MARCH_SHORTEST_WAY ? way : company->order.facing;
    }
    ty_status status = ty_company_check_frame(&order);
    if (status.error) {
        return status;
    }
    // In index order an about-turn would send the ranks through each other, so that wheels.
    if (ty_vec2_dot(order.facing, company->frame.facing) < MARCH_WIDEST_WHEEL &&
        company->matching == TY_MATCH_NEAREST) {
        march_turn_about(company);
    }
    company->order = order;
    return status;
}

/// Finds the farthest station and the slowest member, which together set the pace.
static void march_measure(ty_company *company) {
    const ty_crowd *crowd = company->def.crowd;
    float reach = 0, radius = TY_UNIT_MIN_RADIUS, slowest = TY_UNIT_MAX_SPEED;
    for (int member = 0; member < company->count; member++) {
        TY_ASSERT(company_index_of(company, member) >= 0);
        ty_vec2 station = company->states[member].station;
        float square = station.x * station.x + station.y * station.y;
        float speed = crowd->units.speed[company_index_of(company, member)];
        radius = fmaxf(radius, crowd->units.radius[company_index_of(company, member)]);
        reach = company->states[member].has_station && square > reach ? square : reach;
        slowest = speed < slowest ? speed : slowest;
    }
    company->reach = sqrtf(reach);
    company->slowest = slowest;
    company->radius = radius;
}

/// Wheels as far as the outer file can in `stride` metres, and returns how many of them it took.
static float march_wheel(ty_company *company, float stride) {
    ty_vec2 facing = company->frame.facing, wanted = company->order.facing;
    float angle = ty_atan2(ty_vec2_cross(facing, wanted), ty_vec2_dot(facing, wanted));
    float arc = fabsf(angle) * company->reach;
    if (arc <= stride) {
        company->frame.facing = wanted;
        return arc;
    }
    company->frame.facing = ty_vec2_normalize(ty_vec2_rotate(facing, angle * stride / arc));
    return stride;
}

/// The point that the frame should make straight for.
static ty_vec2 march_next_point(const ty_company *company) {
    ty_crowd *crowd = company->def.crowd;
    if (!crowd->has.walls || crowd->count == 0) {
        return company->order.position;
    }
    ty_crowd_update_bounds(crowd);
    ty_vec2 from = company->frame.position, to = company->order.position;
    float radius = crowd->max_radius;
    ty_vec2 start, end;
    ty_route route;
    if (ty_map_nearest_reachable(crowd->map, from, from, radius, &start).error ||
        ty_map_nearest_reachable(crowd->map, start, to, radius, &end).error ||
        ty_vec2_distance(from, to) <= ty_vec2_distance(end, to) + radius ||
        ty_map_route(crowd->map, start, end, radius, &route).error) {
        // An order into an obstacle is followed straight from that obstacle's edge.
        return to;
    }
    int next = 1;
    while (next < route.count - 1 && ty_vec2_distance(from, route.points[next]) < radius) {
        next++;
    }
    return route.points[next];
}

static void march_advance(ty_company *company, float stride) {
    ty_vec2 *position = &company->frame.position;
    for (int leg = 0;
         leg < MARCH_MAX_LEGS && stride > 0 && !ty_vec2_equal(*position, company->order.position);
         leg++) {
        ty_vec2 point = march_next_point(company), way = ty_vec2_sub(point, *position);
        float distance = ty_vec2_length(way);
        company->rounding_a_corner = !ty_vec2_equal(point, company->order.position);
        *position = distance <= stride
                        ? point
                        : ty_vec2_add(*position, ty_vec2_scale(way, stride / distance));
        stride -= distance;
    }
}

static void march_move(ty_company *company, float dt) {
    float stride = company->slowest * company->pace * dt;
    stride *= lanes_pace(&company->lanes);
    float way = ty_vec2_distance(company->frame.position, company->order.position);
    float for_wheel = fmaxf(stride * MARCH_WHEEL_SHARE, stride - way);
    march_advance(company, stride - march_wheel(company, for_wheel));
}

static void march_send_members(const ty_company *company) {
    ty_vec2 turn = company_rotation(company, company->frame.facing),
            origin = company->frame.position;
    for (int member = 0; member < company->count; member++) {
        if (company->states[member].has_station) {
            ty_vec2 station = company->states[member].station;
            station = company->lanes.open > 0 ? lanes_shift(&company->lanes, station) : station;
            ty_vec2 offset = company_rotate(station, turn);
            ty_vec2 slot = {origin.x + offset.x, origin.y + offset.y};
            ty_crowd_set_slot(company->def.crowd, company_index_of(company, member),
                              company_keep_in_world(slot), company->frame.facing);
        }
    }
}

/// Has every member take as long as the one with most to do. Units that walk straight and arrive
/// together, on the best matching, do not meet (Turpin, Michael and Kumar, "CAPT", 2014).
static void march_synchronise(const ty_company *company) {
    ty_crowd *crowd = company->def.crowd;
    float longest = 0;
    for (int member = 0; member < company->count; member++) {
        int index = company_index_of(company, member);
        float way = ty_vec2_distance(crowd_position(crowd, index), crowd_slot(crowd, index));
        longest = fmaxf(longest, way / crowd->units.speed[index]);
    }
    for (int member = 0; member < company->count; member++) {
        crowd->units.time_left[company_index_of(company, member)] = longest;
    }
}

ty_status ty_company_step(ty_company *company, float dt) {
    ty_status status = company ? ty_crowd_check_step(dt) : ty_fail_null();
    if (!company || status.error) {
        return status;
    }
    ty_company_drop_leavers(company);
    ty_company_match(company);
    if (company->stations_changed || ty_company_is_marching(company)) {
        march_measure(company);
    }
    company->must_send |= ty_company_step_lanes(company, dt);
    bool marching = ty_company_is_marching(company);
    if (marching) {
        march_move(company, dt);
    }
    if (marching || company->stations_changed || company->must_send) {
        march_send_members(company);
    }
    bool settles = marching || company->stations_changed || company->must_send;
    if (settles && !ty_company_is_marching(company) && !company->solving) {
        ty_company_move_spares(company);
    }
    if (company->must_synchronise && !marching) {
        march_synchronise(company);
    }
    company->stations_changed = company->must_send = company->must_synchronise = false;
    return status;
}
