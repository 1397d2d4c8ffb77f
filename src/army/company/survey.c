// The map finds routes for round bodies. A company asks it for one with room for its whole shape,
// and then for ever narrower columns, and takes the one that brings its last member in soonest.
#include "army/company/survey.h"

/// A company goes this many clearances farther to keep its shape.
static const float SURVEY_FOLDING_COST = 3;
/// Room for a circle is looked for this many of its radii from a point.
static const float SURVEY_ROOM_SEARCH = 1.6f;
/// Each column that is tried has this share of the last one's files.
static const float SURVEY_NARROWING = 0.7f;
/// The least distance from the members on a column's flank to a wall, and how much more they keep
/// where they can, in radii.
static const float SURVEY_WALL_GAP = 1.15f, SURVEY_SPARE_ROOM = 2;
/// A way round slow ground must take less than this share of the straight way's time.
static const float SURVEY_DETOUR_TIME = 0.9f;

enum {
    SURVEY_ROOM_PUSHES = 6,
    SURVEY_SWERVES = 8,         // Tried to each side of slow ground, half a clearance apart.
    SURVEY_SPEED_SAMPLES = 128, // Along a way, for its time.
};

bool ty_survey_room(const ty_company *company, ty_vec2 point, float radius, ty_vec2 *room) {
    const ty_map *map = company->def.crowd->map;
    *room = point;
    for (int push = 0; push < SURVEY_ROOM_PUSHES; push++) {
        ty_obstacle wall;
        if (!map || ty_map_walls_near(map, *room, radius * 1.01f, &wall, 1) == 0) {
            return ty_vec2_in_world(*room) && company_is_clear(company, point, *room);
        }
        ty_vec2 span = ty_vec2_sub(wall.to, wall.from);
        float share = ty_vec2_dot(ty_vec2_sub(*room, wall.from), span) /
                      fmaxf(ty_vec2_dot(span, span), FLT_MIN);
        ty_vec2 nearest = track_offset(wall.from, span, ty_clamp(share, 0, 1));
        ty_vec2 away = ty_vec2_normalize(ty_vec2_sub(*room, nearest));
        *room = track_offset(nearest, away, wall.radius + radius * 1.04f);
        if (ty_vec2_distance(point, *room) > SURVEY_ROOM_SEARCH * radius) {
            break;
        }
    }
    return false;
}

ty_vec2 ty_survey_reachable(const ty_company *company, ty_vec2 from, ty_vec2 to) {
    ty_vec2 nearest;
    ty_route route;
    ty_map *map = company->def.crowd->map;
    // A route is the cheaper proof, where there is one.
    if (!ty_map_route(map, from, to, company->radius, &route).error) {
        return to;
    }
    return ty_map_nearest_reachable(map, from, to, company->radius, &nearest).error ? from
                                                                                    : nearest;
}

ty_vec2 ty_survey_anchor(const ty_company *company) {
    ty_vec2 at = company->frame.position;
    if (company->count == 0 || company_is_clear(company, at, at)) {
        return at;
    }
    return ty_survey_reachable(
        company, crowd_position(company->def.crowd, company_index_of(company, 0)), at);
}

/// The radius of the body that a route is found for.
static float survey_radius(const ty_company *company, int files) {
    if (files <= 1) {
        return files == SURVEY_WHOLE ? company_clearance(company) : company->radius;
    }
    return company_flank(company->radius, files) * TRACK_MAX_MITRE +
           SURVEY_WALL_GAP * company->radius;
}

/// How many files the shape itself has.
static int survey_own_files(const ty_company *company) {
    float files = (company->bounds.max.x - company->bounds.min.x) / company_pitch(company) + 1.5f;
    return (int)fminf(files, fmaxf((float)company->count, 1));
}

static float survey_column_length(const ty_company *company, int files) {
    return (float)ty_divide_up(company->count, files > 1 ? files : 1) *
           company_rank_gap(company, files);
}

/// A route turns at the very edge of slow ground. Moves the middle of three points out until a body
/// of `radius` is off that ground too, if no wall is in the way from `last`, the track's end.
static ty_vec2 survey_give_berth(const ty_map *map, ty_vec2 last, const ty_vec2 *three,
                                 float radius) {
    ty_vec2 corner = three[1], next = three[2];
    ty_vec2 in = ty_vec2_normalize(ty_vec2_sub(corner, three[0]));
    ty_vec2 on = ty_vec2_normalize(ty_vec2_sub(next, corner));
    ty_vec2 out = ty_vec2_normalize(ty_vec2_sub(in, on)), wide = track_offset(corner, out, radius);
    // Where the route enters or leaves that ground instead, one of its legs is as slow.
    float inside = ty_map_speed(map, track_offset(corner, out, -radius / 2));
    bool skirts = inside < ty_map_speed(map, wide) &&
                  inside < ty_map_speed(map, track_offset(corner, in, -radius / 2)) &&
                  inside < ty_map_speed(map, track_offset(corner, on, radius / 2));
    return skirts && ty_map_is_clear(map, last, wide, radius) &&
                   ty_map_is_clear(map, wide, next, radius)
               ? wide
               : corner;
}

survey_route ty_survey_lay_track(ty_company *company, const survey_stops *stops, float radius) {
    survey_route laid = {.radius = radius, .narrowest = INFINITY};
    company->track.count = 0;
    ty_map *map = company->def.crowd->map;
    ty_vec2 from = {0}, last = {0};
    float walked = 0;
    for (int stop = 0; stop < stops->count; stop++) {
        ty_vec2 to = stops->points[stop];
        ty_route route = {.points = &to, .count = 1};
        if ((radius > company->radius && !ty_survey_room(company, to, radius, &to)) ||
            (stop > 0 && ty_map_route(map, from, to, radius, &route).error)) {
            return (survey_route){.length = INFINITY};
        }
        for (int i = 0; i < route.count; i++) {
            ty_vec2 point = route.points[i];
            if (i > 0 && i + 1 < route.count && ty_map_has_slow_ground(map)) {
                point = survey_give_berth(map, last, &route.points[i - 1], radius);
            }
            walked += i > 0 ? ty_vec2_distance(last, point) : 0;
            ty_track_add(&company->track, last = point);
            laid.narrowest = fminf(laid.narrowest, i > 0 ? route.widths[i - 1] : INFINITY);
        }
        laid.stops[stop] = walked;
        laid.length += route.length + ty_vec2_distance(to, stops->points[stop]);
        from = to;
    }
    ty_track_finish(&company->track);
    ty_vec2 facing = company->frame.facing;
    for (int i = 0; i + 1 < company->track.count; i++) {
        laid.turning += fabsf(company_angle(facing, company->track.corners[i].direction));
        facing = company->track.corners[i].direction;
    }
    laid.beyond =
        company->track.count == TRACK_MAX_POINTS ? fmaxf(walked - company->track.length, 1) : 0;
    return laid;
}

/// The share of its speed that the worst off of the company's middle and flanks has, at a distance
/// along its track.
static float survey_speed(const ty_company *company, float along, float flank) {
    track_place place = ty_track_at(&company->track, (double)along);
    float least = 1;
    for (int side = -1; side <= 1; side++) {
        ty_vec2 at =
            track_offset(place.position, track_right_of(place.direction), (float)side * flank);
        float speed = ty_map_speed(company->def.crowd->map, at);
        least = speed > 0 && speed < least ? speed : least;
    }
    return least;
}

/// How far the company would go on open ground in the time that it takes along its track.
static float survey_time(const ty_company *company, float flank) {
    float step = company->track.length / SURVEY_SPEED_SAMPLES, time = 0;
    for (int i = 0; i < SURVEY_SPEED_SAMPLES; i++) {
        time += step / survey_speed(company, ((float)i + 0.5f) * step, flank);
    }
    return time;
}

static float survey_flank(const ty_company *company) {
    return fmaxf(-company->bounds.min.x, company->bounds.max.x);
}

/// Lays the straight way, but `right` metres to one side between two distances along it. Returns
/// its time, which is infinite if the shape has no room there.
static float survey_lay_swerve(ty_company *company, ty_vec2 from, ty_vec2 to, ty_vec2 stretch,
                               float right) {
    ty_vec2 way = ty_vec2_normalize(ty_vec2_sub(to, from));
    ty_vec2 aside = track_offset(from, track_right_of(way), right);
    const ty_vec2 points[] = {from, track_offset(aside, way, stretch.x),
                              track_offset(aside, way, stretch.y), to};
    bool has_room = true;
    company->track.count = 0;
    for (int i = 0; i < TY_COUNT_OF(points); i++) {
        ty_track_add(&company->track, points[i]);
        has_room &= i == 0 || company_has_room(company, points[i - 1], points[i]);
    }
    ty_track_finish(&company->track);
    return has_room ? survey_time(company, survey_flank(company)) : INFINITY;
}

float ty_survey_lay_open_track(ty_company *company, ty_vec2 from, ty_vec2 to) {
    company_track *track = &company->track;
    float flank = survey_flank(company), best = 0;
    ty_track_lay_straight(track, from, to);
    float length = track->length, least = SURVEY_DETOUR_TIME * survey_time(company, flank);
    ty_vec2 stretch = {length, 0};
    for (int i = 0; least > length && i < SURVEY_SPEED_SAMPLES; i++) {
        float along = ((float)i + 0.5f) * length / SURVEY_SPEED_SAMPLES;
        if (survey_speed(company, along, flank) < 1) {
            stretch = (ty_vec2){fminf(stretch.x, along), along};
        }
    }
    // The shape turns a little way before the slow ground, and turns back a little after it.
    float step = company_clearance(company) / 2;
    stretch = (ty_vec2){fmaxf(stretch.x - step, 0), fminf(stretch.y + step, length)};
    for (int i = -SURVEY_SWERVES; least > length && i <= SURVEY_SWERVES; i++) {
        float time = survey_lay_swerve(company, from, to, stretch, (float)i * step);
        best = time < least ? (float)i * step : best;
        least = fminf(time, least);
    }
    if (best == 0) {
        ty_track_lay_straight(track, from, to);
        return least;
    }
    return survey_lay_swerve(company, from, to, stretch, best);
}

bool ty_survey_detour_pays(ty_company *company, ty_vec2 from, ty_vec2 to) {
    if (!ty_map_has_slow_ground(company->def.crowd->map)) {
        return false;
    }
    float limit = ty_survey_lay_open_track(company, from, to);
    survey_stops stops = {{from, to}, 2};
    return limit > ty_vec2_distance(from, to) &&
           ty_survey_lay_track(company, &stops, company_clearance(company)).length < limit &&
           survey_time(company, survey_flank(company)) < limit;
}

survey_route ty_survey_choose_width(ty_company *company, const survey_stops *stops,
                                    bool may_stay_whole) {
    survey_route thin = ty_survey_lay_track(company, stops, company->radius), best = thin;
    best.files = 1;
    float least = thin.length + survey_column_length(company, 1);
    int own = survey_own_files(company), laid = 1, surely_fit = 1;
    while (surely_fit < own && 2 * survey_radius(company, surely_fit + 1) < thin.narrowest) {
        surely_fit++;
    }
    for (int files = may_stay_whole ? SURVEY_WHOLE : own; files != 1;) {
        float delay = files == SURVEY_WHOLE ? survey_column_length(company, own) -
                                                  SURVEY_FOLDING_COST * company_clearance(company)
                                            : survey_column_length(company, files);
        if (!(thin.length + delay < least)) {
            break;
        }
        survey_route route = ty_survey_lay_track(company, stops, survey_radius(company, files));
        route.files = laid = files;
        // A whole shape pays for its wheels, where the shortest way would not turn as much.
        delay +=
            files == SURVEY_WHOLE ? fmaxf(route.turning - thin.turning, 0) * company->reach : 0;
        if (route.length + delay < least) {
            least = route.length + delay;
            best = route;
        }
        int fewer = (int)((float)files * SURVEY_NARROWING);
        files = files == SURVEY_WHOLE                      ? own
                : files > surely_fit && fewer < surely_fit ? surely_fit
                                                           : fewer;
    }
    if (best.length == INFINITY) {
        return best;
    }
    // A column keeps off the corners, as far as the narrowest gap on its way allows.
    float roomy = fminf(best.radius + SURVEY_SPARE_ROOM * company->radius, best.narrowest * 0.49f);
    if (best.files != SURVEY_WHOLE && roomy > best.radius) {
        survey_route route = ty_survey_lay_track(company, stops, roomy);
        route.files = best.files;
        if (route.length < best.length * 1.05f + 2 * roomy) {
            return route;
        }
        laid = -1;
    }
    if (laid != best.files) {
        ty_survey_lay_track(company, stops, best.radius);
    }
    return best;
}

survey_rooms ty_survey_rooms(const ty_company *company, float from, int files) {
    float worthwhile =
        2 * SURVEY_APRON * company_clearance(company) + survey_column_length(company, files);
    const company_track *track = &company->track;
    float clearance = company_clearance(company), step = fmaxf(clearance / 2, 1), opened = -1;
    survey_rooms rooms = {-1, -1};
    bool at_start = !company->strung_out;
    ty_vec2 last = {0}, room;
    for (int sample = 0; from + (float)sample * step <= track->length; sample++) {
        float along = from + (float)sample * step;
        bool fits =
            ty_survey_room(company, ty_track_at(track, (double)along).position, clearance, &room);
        bool goes_on = fits && opened >= 0 &&
                       ty_map_is_clear(company->def.crowd->map, last, room, 0.8f * clearance);
        at_start &= goes_on || (fits && sample == 0);
        opened = goes_on ? opened : fits ? along : -1;
        last = room;
        rooms.open_until = at_start ? along : rooms.open_until;
        if (!at_start && goes_on && along - opened >= worthwhile) {
            break;
        }
    }
    if (!at_start && opened >= 0 && track->length - opened >= 2 * SURVEY_APRON * clearance) {
        rooms.opens_at = opened;
    }
    return rooms;
}

ty_frame ty_survey_frame_at(const ty_company *company, float along) {
    track_place place = ty_track_at(&company->track, (double)along);
    ty_frame frame = {.facing = place.direction};
    if (!ty_survey_room(company, place.position, company_clearance(company), &frame.position)) {
        frame.position = place.position;
    }
    return frame;
}
