// Who waits for whom, among the companies of one team, and the pace of those that march together.
//
// A company that folds takes a ticket, and the way ahead of it is its own: a column with a later
// ticket that would meet it head on waits short of that way, and beside it if there is room.
// Otherwise a company only waits for one that is in front of it now. It never waits for one that is
// itself waiting for it, however indirectly, so somebody can always move.
#include "army/company/state.h"

/// Two ways meet head on below the first cosine, and run together above the second.
static const float TRAFFIC_HEAD_ON = -0.2f, TRAFFIC_TOGETHER = 0.3f;
/// A column looks for oncoming ones this many times the two companies' clearances ahead.
static const float TRAFFIC_SIGHT = 4;
/// It does not fold while enemies hold a column within this many of its own clearances.
static const float TRAFFIC_JAM_SIGHT = 8;
/// The gap that companies keep, in spacings of their ranks.
static const float TRAFFIC_GAP = 2;
/// The least share of its speed that a company keeps so as to arrive with its group.
static const float TRAFFIC_MIN_PACE = 0.3f;

enum {
    TRAFFIC_MAX_SAMPLES = 64,
    TRAFFIC_MAX_CHAIN = 64, // Companies that wait one for another, in the search for a circle.
};

static bool traffic_waits_for(const ty_company *company, const ty_company *other) {
    for (int link = 0; company && company != other && link < TRAFFIC_MAX_CHAIN; link++) {
        company = company_with_serial(company->def.crowd, company->stage.waits_for);
    }
    return company != NULL;
}

static float traffic_head(const ty_company *company) {
    return ty_clamp((float)company->stage.progress, 0, company->track.length);
}

static float traffic_tail(const ty_company *company) {
    return ty_clamp((float)company->stage.progress - company->stage.length, 0,
                    company->track.length);
}

static bool traffic_goes_first(const ty_company *other, const ty_company *company) {
    return other->stage.ticket &&
           (!company->stage.ticket || other->stage.ticket < company->stage.ticket);
}

/// Whether the way that is left to a column comes head on at the company's own, within its sight.
static bool traffic_is_oncoming(const ty_company *company, const ty_company *column) {
    float sight = TRAFFIC_SIGHT * (company_clearance(company) + company_clearance(column));
    float width = fmaxf(company->stage.half_width, company->radius) + column->stage.half_width;
    float head = traffic_head(company), tail = traffic_tail(column), end = column->track.length;
    ty_vec2 here = ty_track_at(&company->track, (double)head).position;
    track_place nearest = ty_track_nearest(&column->track, here, tail, end, NULL, 0);
    tail = fmaxf(tail, nearest.along - 2 * sight);
    end = fminf(end, nearest.along + 2 * sight);
    float step = fmaxf(width, sight / TRAFFIC_MAX_SAMPLES);
    for (int sample = 0; nearest.gap < sight + width && (float)sample * step < sight; sample++) {
        track_place own = ty_track_at(&company->track, (double)(head + (float)sample * step));
        track_place other = ty_track_nearest(&column->track, own.position, tail, end, NULL, 0);
        if (other.gap < fmaxf(width, step) &&
            ty_vec2_dot(own.direction, other.direction) < TRAFFIC_HEAD_ON &&
            company_is_clear(company, own.position, other.position)) {
            return true;
        }
    }
    return false;
}

/// The front of a company: a circle that must be free for it to go on.
typedef struct traffic_front {
    ty_vec2 centre, direction;
    float radius;
} traffic_front;

static bool traffic_meets(const ty_company *company, traffic_front front, ty_vec2 centre,
                          float radius) {
    ty_vec2 offset = ty_vec2_sub(centre, front.centre);
    float distance = ty_vec2_length(offset);
    bool is_ahead = company->stage.kind == STAGE_COLUMN ||
                    ty_vec2_dot(offset, front.direction) > TRAFFIC_TOGETHER * distance;
    return distance < front.radius + radius && is_ahead &&
           company_is_clear(company, front.centre, centre);
}

/// Whether a column, or the shape that it is leaving or forming, is at the company's front.
static bool traffic_meets_column(const ty_company *company, traffic_front front,
                                 const ty_company *column) {
    const company_stage *stage = &column->stage;
    float head = traffic_head(column), tail = traffic_tail(column),
          clearance = company_clearance(column);
    if ((tail < stage->mouth && traffic_meets(company, front, stage->start.position, clearance)) ||
        (head > stage->exit && traffic_meets(company, front, stage->end.position, clearance))) {
        return true;
    }
    // Where two heads come to one place, the earlier ticket has it.
    head += (front.radius + stage->half_width) * (traffic_goes_first(column, company) ? 2 : -1);
    if (!stage->begun || head < tail) {
        return false;
    }
    track_place nearest = ty_track_nearest(&column->track, front.centre, tail, head, NULL, 0);
    return traffic_meets(company, front, nearest.position, stage->half_width);
}

/// Whether a company's way bends or narrows, so that it may come together with another's.
static bool traffic_may_converge(const ty_company *company) {
    return company->track.count > 2 || company->stage.leads_to_narrows;
}

/// Whether a company that marches in its shape is about to run into another that goes the same way
/// ahead of it, by the separating axes of the boxes round them.
static bool traffic_catches_up(const ty_company *company, traffic_front front,
                               const ty_company *other) {
    ty_vec2 direction = ty_track_at(&other->track, (double)traffic_head(other)).direction;
    ty_vec2 lead = ty_vec2_sub(other->frame.position, company->frame.position);
    if (!(traffic_may_converge(company) || traffic_may_converge(other)) ||
        ty_vec2_dot(front.direction, direction) < TRAFFIC_TOGETHER ||
        ty_vec2_dot(lead, ty_vec2_add(front.direction, direction)) < 0) {
        return false;
    }
    ty_vec2 offset = ty_vec2_sub(other->frame.position, front.centre);
    for (int i = 0; i < 4; i++) {
        ty_vec2 axis = (i < 2 ? company : other)->frame.facing;
        axis = i % 2 ? track_right_of(axis) : axis;
        axis = ty_vec2_scale(axis, ty_vec2_dot(axis, offset) < 0 ? -1 : 1);
        float reach = company_extent(company, company->frame.facing, axis) +
                      company_extent(other, other->frame.facing, ty_vec2_scale(axis, -1));
        if (ty_vec2_dot(axis, offset) > reach + company_pitch(company)) {
            return false;
        }
    }
    return true;
}

/// Whether a column ahead on the company's way is held up, so that folding behind it gains nothing.
static bool traffic_is_jammed(const ty_company *company, const ty_company *column) {
    if (company->stage.kind != STAGE_COLUMN || company->stage.begun ||
        !traffic_goes_first(column, company) || !column->pacing.blocked) {
        return false;
    }
    track_place nearest = ty_track_nearest(&company->track, column->frame.position, 0,
                                           TRAFFIC_JAM_SIGHT * company_clearance(company), NULL, 0);
    return nearest.gap < company->stage.half_width + column->stage.half_width;
}

static bool traffic_is_in_the_way(const ty_company *company, traffic_front front,
                                  const ty_company *other) {
    if (other->stage.kind == STAGE_COLUMN) {
        return traffic_meets_column(company, front, other) || traffic_is_jammed(company, other);
    }
    if (other->stage.kind == STAGE_NONE) {
        return false;
    }
    return company->stage.kind == STAGE_COLUMN
               ? traffic_meets(company, front, other->frame.position, company_clearance(other))
               : traffic_catches_up(company, front, other);
}

static traffic_front traffic_front_of(const ty_company *company) {
    const company_stage *stage = &company->stage;
    float along = traffic_head(company) + TRAFFIC_GAP * company_pitch(company);
    bool in_column = stage->kind == STAGE_COLUMN;
    track_place place =
        ty_track_at(&company->track, (double)(in_column ? fmaxf(along, stage->mouth) : along));
    return (traffic_front){place.position, place.direction,
                           in_column ? stage->half_width : company_clearance(company)};
}

int ty_company_count_in_the_way(const ty_company *company) {
    int count = 0;
    for (const ty_company *other = company->def.crowd->companies; other; other = other->next) {
        if (company_is_friend(company, other)) {
            track_place nearest = ty_track_nearest(&company->track, other->frame.position, 0,
                                                   company->track.length, NULL, 0);
            count += nearest.along > 0 &&
                     nearest.gap < company_clearance(other) + company->stage.half_width;
        }
    }
    return count;
}

/// Of the companies that fold at once, those with the fewest others in their way go first.
static void traffic_take_ticket(ty_company *company) {
    uint32_t last = 0;
    for (const ty_company *other = company->def.crowd->companies; other; other = other->next) {
        const company_stage *stage = &other->stage;
        bool goes_before = stage->kind == STAGE_COLUMN && !stage->ticket &&
                           stage->in_the_way < company->stage.in_the_way;
        if (company_is_friend(company, other) && (goes_before || other->plan_delay > 0)) {
            return;
        }
        last = stage->ticket > last ? stage->ticket : last;
    }
    company->stage.ticket = last + 1;
}

/// Whether every member can walk straight to its slot at `place`, with no wheel.
static bool traffic_can_side_step(const ty_company *company, ty_vec2 place) {
    ty_vec2 turn = company_rotation(company, company->frame.facing);
    company_sight sight = {0};
    for (int member = 0; member < company->count; member++) {
        ty_vec2 station = company->states[member].station;
        if (company->states[member].has_station &&
            !ty_company_sees(company, &sight,
                             company_on_ground(company->frame.position, turn, station),
                             company_on_ground(place, turn, station))) {
            return false;
        }
    }
    return true;
}

static bool traffic_is_vacant(const ty_company *company, ty_vec2 place) {
    for (const ty_company *other = company->def.crowd->companies; other; other = other->next) {
        float reach = company_clearance(company) + company_clearance(other);
        ty_vec2 at =
            other->stage.kind == STAGE_MARCH ? other->stage.end.position : other->frame.position;
        ty_vec2 way = ty_vec2_sub(place, company->frame.position),
                offset = ty_vec2_sub(at, company->frame.position);
        float share = ty_clamp(ty_vec2_dot(offset, way) / ty_vec2_dot(way, way), 0, 1);
        float gap = ty_vec2_distance(ty_vec2_scale(way, share), offset);
        if (company_is_friend(company, other) && share > 0 && gap < reach) {
            return false;
        }
    }
    return traffic_can_side_step(company, place);
}

/// Where the company would be clear of an oncoming column and of the shape that it will form, if it
/// has a free way there: to the nearer side or the other, or slanting back or forward.
static ty_vec2 traffic_place_aside(const ty_company *company, const ty_company *column) {
    ty_vec2 at = company->frame.position;
    track_place nearest =
        ty_track_nearest(&column->track, at, traffic_tail(column), column->track.length, NULL, 0);
    float right = ty_vec2_cross(nearest.direction, ty_vec2_sub(at, nearest.position));
    float wanted = company_clearance(company) + company_clearance(column) + company_pitch(company);
    const float slants[] = {0, 1, -1};
    for (int i = 0; fabsf(right) < wanted - company->radius && i < 2 * TY_COUNT_OF(slants); i++) {
        // From squarely in its way, the company keeps to its own right, which is the column's left.
        float side = (right > company->radius) == (i % 2 == 0) ? wanted : -wanted;
        ty_vec2 place = track_offset(at, track_right_of(nearest.direction), side - right);
        place = track_offset(place, nearest.direction, slants[i / 2] * wanted);
        if (traffic_is_vacant(company, place)) {
            return place;
        }
    }
    return at;
}

company_verdict ty_company_check_traffic(ty_company *company) {
    company_stage *stage = &company->stage;
    if (stage->kind == STAGE_COLUMN && !stage->ticket) {
        traffic_take_ticket(company);
    }
    company_verdict verdict = {.aside = company->frame.position};
    traffic_front front = traffic_front_of(company);
    stage->waits_for = 0;
    for (const ty_company *other = company->def.crowd->companies; other; other = other->next) {
        if (!company_is_friend(company, other) || stage->steps_aside ||
            company->def.least_pace > 0) {
            continue;
        }
        if ((stage->ticket || stage->leads_to_narrows) && traffic_goes_first(other, company) &&
            traffic_is_oncoming(company, other)) {
            stage->waits_for = other->serial;
            return (company_verdict){true, traffic_place_aside(company, other)};
        }
        if (traffic_is_in_the_way(company, front, other) && !traffic_waits_for(other, company)) {
            stage->waits_for = other->serial;
        }
    }
    return verdict;
}

static bool traffic_marches_with(const ty_company *company, const ty_company *other) {
    return other->stage.kind != STAGE_NONE && other->order_count > 0 &&
           other->orders[0].group == company->orders[0].group;
}

/// How far a company has to go until it has only `left` orders after the one that it has reached.
static float traffic_way_to(const ty_company *company, int left) {
    float way = company_way_left(company);
    for (int i = company->stage.waypoints + 1; i < company->order_count - left; i++) {
        way += ty_vec2_distance(company->orders[i - 1].frame.position,
                                company->orders[i].frame.position);
    }
    return way;
}

float ty_company_group_speed(const ty_company *company) {
    float speed = company->slowest * company->pace, longest = 0, ground = 1;
    if (!company->orders[0].group) {
        return speed;
    }
    bool narrows = false, is_ahead = false, is_awaited = false;
    for (const ty_company *other = company->def.crowd->companies; other; other = other->next) {
        if (traffic_marches_with(company, other)) {
            speed = fminf(speed, other->slowest * other->pace);
            longest = other->order_count >= company->order_count
                          ? fmaxf(longest, traffic_way_to(other, company->order_count - 1))
                          : longest;
            ground =
                other->stage.kind == STAGE_MARCH ? fminf(ground, other->pacing.ground) : ground;
            is_ahead |= other->order_count > company->order_count;
            is_awaited |= other->stage.waits_for == company->serial;
            narrows |= other->stage.kind == STAGE_COLUMN || other->stage.leads_to_narrows;
        }
    }
    // It slows down once it is out of the others' way on its last leg, or a waypoint ahead of one.
    const company_stage *stage = &company->stage;
    float last_corner =
        company->track.corners[company->track.count - 1 - (company->track.count > 1)].distance;
    float clear_at =
        last_corner + (narrows || last_corner > 0 ? TRAFFIC_SIGHT * company_clearance(company) : 0);
    bool may_slow = stage->kind == STAGE_MARCH && !is_awaited &&
                    (is_ahead || (stage->ends_order && stage->progress >= (double)clear_at));
    // A line keeps abreast while some of it wades. The company's own ground counts later.
    if (stage->kind == STAGE_MARCH && !narrows && !is_awaited && ground < company->pacing.ground) {
        speed *= ground / company->pacing.ground;
    }
    return may_slow && longest > 0
               ? speed * fmaxf(company_way_left(company) / longest, TRAFFIC_MIN_PACE)
               : speed;
}
