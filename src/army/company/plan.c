// Chooses the next stage of a company's way to its order.
//
// If the best way (survey.c) is one for a column, the company still marches in its shape for as
// long as there is room beside it, and forms up again at the first room that is worth the halt.
#include "army/company/survey.h"

// Lengths are in clearances: the radius of a circle round the whole shape.

/// Members join the column, and leave it, this far from the frame.
static const float PLAN_MOUTH = 1.5f;
/// It side-steps this far, and this many metres at least, rather than face its way.
static const float PLAN_SIDESTEP = 6, PLAN_MIN_SIDESTEP = 12;
/// The cosines of the widest turn that a shift makes, and of the most oblique way that is taken
/// without a wheel.
static const float PLAN_SHIFT_TURN = 0.5f, PLAN_SHIFT_OBLIQUE = 0.9f;

static void plan_begin(ty_company *company, company_stage_kind kind, ty_frame end) {
    company->stage = (company_stage){.kind = kind,
                                     .start = company->frame,
                                     .end = end,
                                     .anchor = end.position,
                                     .reach = company->reach,
                                     .radius = company->radius};
}

/// Marches the shape along the track.
static void plan_march(ty_company *company, ty_vec2 facing, bool faces_way) {
    plan_begin(company, STAGE_MARCH,
               (ty_frame){company->track.points[company->track.count - 1], facing});
    company->stage.finish = company->track.length;
    company->stage.faces_way = faces_way && company->track.length > 0;
}

/// Has each member walk straight to its slot in `end`. Returns how many meet a wall.
static int plan_shift(ty_company *company, ty_frame end, ty_vec2 anchor, bool ends_order) {
    const ty_crowd *crowd = company->def.crowd;
    company_stage *stage = &company->stage;
    plan_begin(company, STAGE_SHIFT, end);
    stage->ends_order = ends_order;
    stage->displaced = ty_company_fit(company, end, anchor, NULL);
    ty_track_lay_straight(&company->track, company->frame.position, stage->end.position);
    stage->finish = company->track.length;
    int blocked = 0;
    company_sight sight = {0};
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (state->has_station) {
            state->from = crowd_slot(crowd, company_index_of(company, member));
            state->to_is_clear =
                !state->left_behind && ty_company_sees(company, &sight, state->from, state->to);
            float way = state->to_is_clear ? ty_vec2_distance(state->from, state->to) : 0;
            stage->finish = way > stage->finish ? way : stage->finish;
            blocked += !state->to_is_clear && !state->left_behind;
        }
    }
    return blocked;
}

/// Marches the whole shape along the track, or first shifts it into the room where that starts.
/// Returns whether it marches.
static bool plan_march_from_room(ty_company *company, ty_vec2 facing, bool faces_way) {
    ty_vec2 start = company->track.points[0];
    if (company->displaced > 0 || !ty_vec2_equal(start, company->frame.position)) {
        plan_shift(company, (ty_frame){start, company->frame.facing}, start, false);
        return false;
    }
    plan_march(company, facing, faces_way);
    return true;
}

void ty_company_step_aside(ty_company *company, ty_vec2 place) {
    ty_track_lay_straight(&company->track, company->frame.position, place);
    plan_march(company, company->frame.facing, false);
    company->stage.steps_aside = true;
}

/// Marches to the last room before the way narrows, if that is a march worth making.
static bool plan_approach(ty_company *company, ty_vec2 origin, float along) {
    float clearance = company_clearance(company), beyond = company->track.length - along;
    ty_frame entry = ty_survey_frame_at(company, along);
    survey_stops stops = {{origin, entry.position}, 2};
    if (!(ty_survey_lay_track(company, &stops, clearance).length < 1.5f * along + 4 * clearance)) {
        return false;
    }
    if (plan_march_from_room(company, entry.facing, true)) {
        company->stage.leads_to_narrows = true;
        company->stage.beyond = beyond;
    }
    return true;
}

static void plan_column(ty_company *company, const survey_route *route, const survey_stops *stops,
                        ty_frame end) {
    float length = company->track.length, mouth = PLAN_MOUTH * company_clearance(company);
    plan_begin(company, STAGE_COLUMN, end);
    company_stage *stage = &company->stage;
    stage->files = route->files;
    stage->half_width = route->radius;
    stage->mouth = fminf(mouth, length / 2);
    stage->exit = length - stage->mouth;
    stage->waypoints = stops->count - 2;
    for (int i = 0; i < stage->waypoints; i++) {
        company->orders[i].along = route->stops[i + 1];
    }
}

/// The order that a stage may end at, and the stops on the way there. A waypoint with no room for
/// the shape is passed in column.
static company_order *plan_find_stops(ty_company *company, survey_stops *stops) {
    for (company_order *order = company->orders;; order++) {
        ty_vec2 stop = ty_survey_reachable(company, stops->points[stops->count - 1],
                                           order->frame.position),
                room;
        stops->points[stops->count++] = stop;
        if (order + 1 == company->orders + company->order_count ||
            ty_survey_room(company, stop, company_clearance(company), &room)) {
            return order;
        }
    }
}

/// Sets `goal` for an order whose own position can only be come near, at `*nearest`. The frame goes
/// there all the same if most slots can be reached, as round a tower. Otherwise it stops short, so
/// that the shape stands before the wall.
static void plan_stop_short(ty_company *company, ty_vec2 *nearest) {
    ty_frame *goal = &company->goal;
    company->cut_off =
        ty_company_fit(company, *goal, *nearest, NULL) > company->count / COMPANY_FEW ||
        company->count == 0;
    if (!company->cut_off) {
        return;
    }
    ty_vec2 back = ty_vec2_normalize(ty_vec2_sub(*nearest, goal->position));
    ty_vec2 turn = company_rotation(company, goal->facing);
    float depth = 0;
    for (int member = 0; member < company->count; member++) {
        const member_state *state = &company->states[member];
        depth = fmaxf(depth, state->has_station
                                 ? -ty_vec2_dot(company_rotate(state->station, turn), back)
                                 : 0);
    }
    ty_vec2 short_of = company_keep_in_world(track_offset(*nearest, back, depth + company->radius));
    goal->position = *nearest = company_is_clear(company, *nearest, short_of) ? short_of : *nearest;
}

/// The two ends of a company that is strung out along a column: first, the one that is farther from
/// its order.
static void plan_find_ends(ty_company *company, ty_vec2 *rear, ty_vec2 *front) {
    int ends[2] = {COMPANY_NOBODY, COMPANY_NOBODY};
    for (int member = 0; member < company->count; member++) {
        float behind = company->states[member].behind;
        if (company->states[member].file != COMPANY_NOBODY) {
            ends[0] = ends[0] < 0 || behind > company->states[ends[0]].behind ? member : ends[0];
            ends[1] = ends[1] < 0 || behind < company->states[ends[1]].behind ? member : ends[1];
        }
    }
    ty_vec2 points[2] = {*rear, *rear};
    float lengths[2] = {0};
    for (int end = 0; end < 2 && ends[end] >= 0; end++) {
        ty_vec2 at = crowd_position(company->def.crowd, company_index_of(company, ends[end]));
        points[end] = ty_survey_reachable(company, at, at);
        survey_stops stops = {
            {points[end], ty_survey_reachable(company, at, company->orders[0].frame.position)}, 2};
        lengths[end] = ty_survey_lay_track(company, &stops, company->radius).length;
    }
    *rear = points[lengths[1] > lengths[0]];
    *front = points[!(lengths[1] > lengths[0])];
}

static bool plan_is_far(const ty_company *company, float distance) {
    return distance > fmaxf(PLAN_SIDESTEP * company_clearance(company), PLAN_MIN_SIDESTEP);
}

/// Goes straight to the goal with no room to wheel, if no member meets a wall, or few do on a
/// short way.
static bool plan_go_straight(ty_company *company, ty_vec2 origin, ty_vec2 anchor) {
    ty_frame frame = company->frame, goal = company->goal;
    ty_vec2 way = ty_vec2_sub(goal.position, frame.position), room;
    float distance = ty_vec2_length(way), clearance = company_clearance(company);
    bool is_short = ty_vec2_distance(origin, anchor) <= 2 * clearance;
    int few = is_short ? company->count / COMPANY_FEW : 0;
    if (!company_is_clear(company, origin, anchor)) {
        return false;
    }
    if (ty_vec2_dot(frame.facing, goal.facing) < PLAN_SHIFT_TURN) {
        if (!is_short ||
            (ty_survey_room(company, origin, clearance, &room) &&
             ty_survey_room(company, anchor, clearance, &room)) ||
            plan_shift(company, (ty_frame){goal.position, frame.facing}, anchor, true) > few) {
            return false;
        }
        plan_begin(company, STAGE_REFORM, goal);
        company->stage.ends_order = true;
        company->stage.displaced = ty_company_fit(company, goal, anchor, NULL);
        return true;
    }
    bool is_ahead = ty_vec2_dot(way, frame.facing) > PLAN_SHIFT_OBLIQUE * distance;
    return (!plan_is_far(company, distance) ||
            (is_ahead && !ty_survey_detour_pays(company, origin, anchor))) &&
           plan_shift(company, goal, anchor, true) <= few;
}

/// Sets the goal's facing from the track, if the order leaves that open.
static void plan_face_goal(ty_company *company, company_order *order) {
    const company_track *track = &company->track;
    float clearance = company_clearance(company);
    if (order->any_facing && track->length > 2 * clearance) {
        ty_vec2 before = ty_track_at(track, (double)(track->length - 2 * clearance)).position;
        ty_vec2 way = ty_vec2_sub(track->points[track->count - 1], before);
        company->goal.facing = order->frame.facing =
            ty_crowd_direction(&way) ? way : order->frame.facing;
    }
}

/// Folds the company along the route: as far as the next room, or else to the goal.
static void plan_fold(ty_company *company, survey_stops *stops, survey_route route,
                      survey_rooms rooms) {
    ty_frame end = company->goal;
    bool to_goal = rooms.opens_at < 0 && route.beyond == 0;
    float beyond = route.beyond;
    if (!to_goal) {
        float along = rooms.opens_at < 0
                          ? company->track.length
                          : rooms.opens_at + SURVEY_APRON * company_clearance(company);
        beyond += company->track.length - along;
        end = ty_survey_frame_at(company, along);
        while (stops->count > 2 && route.stops[stops->count - 2] > along) {
            stops->count--;
        }
        stops->points[stops->count - 1] = end.position;
        route = ty_survey_choose_width(company, stops, false);
    }
    ty_vec2 anchor = stops->points[stops->count - 1];
    if (route.length == INFINITY) {
        plan_shift(company, end, anchor, to_goal);
    } else {
        plan_column(company, &route, stops, end);
        company->stage.anchor = anchor;
        company->stage.ends_order = to_goal;
        ty_company_begin_column(company);
    }
    company->stage.beyond = beyond;
}

/// Whether a route for the whole shape leads only to where the company is, short of its anchor.
static bool plan_is_at_last_room(const ty_company *company, survey_route route, ty_vec2 anchor) {
    ty_vec2 at = company->frame.position;
    return route.length < INFINITY && route.files == SURVEY_WHOLE && company->order_count == 1 &&
           company->track.length == 0 && ty_vec2_equal(company->track.points[0], at) &&
           !ty_vec2_equal(at, anchor);
}

static void plan_among_walls(ty_company *company, bool at_narrows) {
    survey_stops stops = {{ty_survey_anchor(company)}, 1};
    ty_vec2 head = stops.points[0];
    if (company->strung_out) {
        plan_find_ends(company, &stops.points[0], &head);
    }
    company_order *order = plan_find_stops(company, &stops);
    ty_vec2 origin = stops.points[0], *anchor = &stops.points[stops.count - 1];
    company->goal = order->frame;
    if (!ty_vec2_equal(*anchor, order->frame.position)) {
        plan_stop_short(company, anchor);
    }
    if (!company->strung_out && stops.count == 2 && plan_go_straight(company, origin, *anchor)) {
        return;
    }
    survey_route route = ty_survey_choose_width(company, &stops, !company->strung_out);
    if (plan_is_at_last_room(company, route, *anchor)) {
        route = ty_survey_choose_width(company, &stops, false);
    }
    if (route.length == INFINITY) {
        plan_shift(company, company->goal, *anchor, true);
        return;
    }
    plan_face_goal(company, order);
    float clearance = company_clearance(company);
    if (route.files == SURVEY_WHOLE) {
        bool faces_way = company->track.count > 2 || plan_is_far(company, company->track.length);
        bool marches = plan_march_from_room(company, company->goal.facing, faces_way);
        company->stage.ends_order =
            marches && route.beyond == 0 &&
            (company->order_count > 1 ||
             ty_vec2_equal(company->stage.end.position, company->goal.position));
        order->any_facing &= !marches;
        return;
    }
    float from =
        company->strung_out
            ? ty_track_nearest(&company->track, head, 0, company->track.length, NULL, 0).along
            : 0;
    survey_rooms rooms = ty_survey_rooms(company, from, route.files);
    float entry = rooms.open_until - SURVEY_APRON * clearance;
    bool should_wheel = rooms.open_until >= 0 && company_has_room(company, origin, origin) &&
                        ty_vec2_dot(company->frame.facing, company->track.corners[0].direction) <
                            PLAN_SHIFT_OBLIQUE;
    if (!at_narrows && (entry > clearance || should_wheel)) {
        if (plan_approach(company, origin, fmaxf(entry, 0))) {
            return;
        }
        ty_survey_lay_track(company, &stops, route.radius);
    }
    plan_fold(company, &stops, route, rooms);
}

void ty_company_plan(ty_company *company, bool at_narrows) {
    const ty_map *map = company->def.crowd->map;
    company_order *order = company->orders;
    ty_vec2 from = company->frame.position, to = order->frame.position, way = ty_vec2_sub(to, from);
    bool is_far = plan_is_far(company, ty_vec2_length(way));
    if (order->any_facing && ty_vec2_length(way) > 2 * company_clearance(company) &&
        ty_crowd_direction(&way)) {
        order->frame.facing = way;
    }
    // Those ordered together keep their layout over slow ground instead.
    bool may_swerve = map && is_far && !order->group && ty_map_has_slow_ground(map);
    company->goal = order->frame;
    company->cut_off = company->stage.ends_order = false;
    if (map &&
        (company->strung_out || company->displaced > 0 || !company_has_room(company, from, to) ||
         (may_swerve && ty_survey_detour_pays(company, from, to)))) {
        plan_among_walls(company, at_narrows);
        company->stage.is_routed = true;
        return;
    }
    company->strung_out = false;
    company->displaced = 0;
    if (may_swerve) {
        ty_survey_lay_open_track(company, from, to);
    } else {
        ty_track_lay_straight(&company->track, from, to);
    }
    plan_march(company, order->frame.facing, is_far);
    company->stage.is_routed = company->track.count > 2;
    company->stage.ends_order = true;
}
