// Orders: for one company or several together, at once or after those in hand.
#include "army/company/state.h"

/// An order to a point nearer than this, in metres, gives no direction to face.
static const float ORDERS_SHORTEST_WAY = 0.01f;
/// A stage among walls goes on if its order moves by less than this share of the way that is left.
static const float ORDERS_DRIFT = 0.1f;
/// A column lets an order that creeps move by its own length more, and this many clearances.
static const float ORDERS_COLUMN_DRIFT = 4;

ty_status ty_company_check_frame(ty_frame *frame) {
    if (!ty_vec2_in_world(frame->position)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a frame must be within 16,384 m of the origin");
    }
    return ty_crowd_direction(&frame->facing)
               ? ty_ok()
               : ty_fail(TY_ERROR_ARGUMENT, "a frame's facing must be finite and not zero");
}

ty_status ty_company_place(ty_company *company, ty_frame frame) {
    ty_status status = company ? ty_company_check_frame(&frame) : ty_fail_null();
    if (company && !status.error) {
        company->frame = company->goal = frame;
        company->order_count = company->track.count = 0;
        company->stage = (company_stage){0};
        company->strung_out = company->cut_off = company->must_plan = false;
        company->plan_delay = 0;
        company->group = 0;
        ty_company_close_lanes(company);
        company->lanes.open = 0;
        company->must_send = true;
    }
    return status;
}

/// Where a new order starts from.
static ty_frame orders_origin(const ty_company *company, bool queues) {
    if (queues && company->order_count > 0) {
        return company->orders[company->order_count - 1].frame;
    }
    return (ty_frame){company->frame.position, company->goal.facing};
}

/// Checks an order, and gives one with a zero facing the way from `origin`.
static ty_status orders_check(ty_frame origin, ty_frame *order) {
    if (ty_vec2_equal(order->facing, (ty_vec2){0})) {
        ty_vec2 way = ty_vec2_sub(order->position, origin.position);
        order->facing = ty_vec2_length(way) > ORDERS_SHORTEST_WAY ? way : origin.facing;
    }
    return ty_company_check_frame(order);
}

/// Whether the stage in hand still serves an order, as when that follows a moving anchor. A
/// straight march in the open is planned again instead, since that costs nothing.
static bool orders_stage_serves(const ty_company *company, ty_vec2 position) {
    const company_stage *stage = &company->stage;
    float drift = ORDERS_DRIFT * company_way_left(company) + company->radius;
    // A column with room to open out does so, or it would trail after a moving anchor for ever.
    if (stage->kind == STAGE_COLUMN &&
        ty_vec2_distance(position, company->orders[0].frame.position) < company_pitch(company) &&
        company_has_room(company, stage->end.position, stage->end.position)) {
        drift += stage->length + ORDERS_COLUMN_DRIFT * company_clearance(company);
    }
    return stage->is_routed && company->order_count == 1 && !company->must_plan &&
           ty_vec2_distance(position, stage->planned_for) <= drift &&
           company_is_clear(company, position, stage->planned_for);
}

static bool orders_are_equal(ty_frame a, ty_frame b) {
    return ty_vec2_equal(a.position, b.position) && ty_vec2_equal(a.facing, b.facing);
}

static void orders_add(ty_company *company, company_order order, bool queues) {
    company_stage *stage = &company->stage;
    company->group = order.group;
    if (queues && company->order_count > 0) {
        company->must_plan |= stage->ends_order && company->order_count == stage->waypoints + 1;
        company->orders[company->order_count++] = order;
        return;
    }
    company_order *first = company->orders;
    if (company->order_count == 0
            ? orders_are_equal(order.frame, company->frame)
            : company->order_count == 1 &&
                  ty_vec2_equal(order.frame.position, first->frame.position) &&
                  (order.any_facing ? first->any_facing
                                    : orders_are_equal(order.frame, first->frame))) {
        first->group = order.group;
        company->cut_off &= company->order_count > 0;
        return;
    }
    company->must_plan = !orders_stage_serves(company, order.frame.position);
    stage->ends_order = false;
    stage->waypoints = 0;
    *first = order;
    company->order_count = 1;
    company->goal = order.frame;
}

static ty_status orders_check_room(const ty_company *company, bool queues) {
    if (!company) {
        return ty_fail_null();
    }
    return queues && company->order_count == TY_COMPANY_MAX_ORDERS
               ? ty_fail(TY_ERROR_FULL, "a company holds at most 32 orders")
               : ty_ok();
}

static ty_status orders_give(ty_company *company, ty_frame frame, bool queues) {
    company_order order = {frame, .any_facing = ty_vec2_equal(frame.facing, (ty_vec2){0})};
    ty_status status = orders_check_room(company, queues);
    status = status.error ? status : orders_check(orders_origin(company, queues), &order.frame);
    if (!status.error) {
        orders_add(company, order, queues);
    }
    return status;
}

ty_status ty_company_order(ty_company *company, ty_frame order) {
    return orders_give(company, order, false);
}

ty_status ty_company_queue(ty_company *company, ty_frame order) {
    return orders_give(company, order, true);
}

static ty_status orders_check_group(ty_company *const *companies, int count, bool queues) {
    if (!companies || count < 1) {
        return ty_fail(TY_ERROR_ARGUMENT, "an order together needs at least one company");
    }
    ty_status status = ty_ok();
    for (int i = 0; i < count && !status.error; i++) {
        status = orders_check_room(companies[i], queues);
        for (int j = 0; j < i && !status.error; j++) {
            if (companies[i] == companies[j] ||
                companies[i]->def.crowd != companies[j]->def.crowd) {
                status = ty_fail(TY_ERROR_ARGUMENT, "the companies must differ, and share a crowd");
            }
        }
    }
    return status;
}

/// A company's place in its group's layout: where it stands, or, if it is on the march with that
/// group, where the march would end, since a passage may have broken the layout up.
static ty_frame orders_place_in_layout(const ty_company *company, bool queues, uint32_t group) {
    return orders_origin(company, queues || group != 0);
}

static ty_frame orders_centre(ty_company *const *companies, int count, bool queues,
                              uint32_t group) {
    ty_frame centre = {0}, first = orders_place_in_layout(companies[0], queues, group);
    for (int i = 0; i < count; i++) {
        ty_frame place = orders_place_in_layout(companies[i], queues, group);
        centre.position = track_offset(centre.position, place.position, 1 / (float)count);
        centre.facing = ty_vec2_add(centre.facing, place.facing);
    }
    centre.facing =
        ty_vec2_length(centre.facing) > 0.5f ? ty_vec2_normalize(centre.facing) : first.facing;
    return centre;
}

/// The group that all the companies' last orders share, or 0.
static uint32_t orders_shared_group(ty_company *const *companies, int count) {
    for (int i = 1; i < count; i++) {
        if (companies[i]->group != companies[0]->group) {
            return 0;
        }
    }
    return companies[0]->group;
}

static uint32_t orders_new_group(const ty_crowd *crowd) {
    uint32_t newest = 0;
    for (const ty_company *company = crowd->companies; company; company = company->next) {
        newest = company->group > newest ? company->group : newest;
        for (int i = 0; i < company->order_count; i++) {
            newest = company->orders[i].group > newest ? company->orders[i].group : newest;
        }
    }
    return newest + 1;
}

/// A direction in one frame, as it is in another. Flanks keep their side of the field in a turn
/// about, so that the companies do not all meet in the middle.
static ty_vec2 orders_carry(ty_vec2 direction, ty_vec2 from, ty_vec2 to) {
    float right = ty_vec2_cross(from, direction);
    right = ty_vec2_dot(from, to) < COMPANY_WIDEST_WHEEL ? -right : right;
    return track_offset(ty_vec2_scale(to, ty_vec2_dot(from, direction)), track_right_of(to), right);
}

static ty_status orders_give_together(ty_company *const *companies, int count, ty_frame order,
                                      bool queues) {
    ty_status status = orders_check_group(companies, count, queues);
    if (status.error) {
        return status;
    }
    uint32_t old = orders_shared_group(companies, count);
    ty_frame layout = orders_centre(companies, count, queues, old);
    status = orders_check(orders_centre(companies, count, queues, 0), &order);
    uint32_t group = old ? old : orders_new_group(companies[0]->def.crowd);
    for (int i = 0; i < count && !status.error; i++) {
        ty_frame place = orders_place_in_layout(companies[i], queues, old);
        ty_vec2 offset =
            orders_carry(ty_vec2_sub(place.position, layout.position), layout.facing, order.facing);
        place.position = company_keep_in_world(ty_vec2_add(order.position, offset));
        place.facing = ty_vec2_normalize(orders_carry(place.facing, layout.facing, order.facing));
        orders_add(companies[i], (company_order){place, .group = group}, queues);
    }
    return status;
}

ty_status ty_company_order_together(ty_company *const *companies, int count, ty_frame order) {
    return orders_give_together(companies, count, order, false);
}

ty_status ty_company_queue_together(ty_company *const *companies, int count, ty_frame order) {
    return orders_give_together(companies, count, order, true);
}
