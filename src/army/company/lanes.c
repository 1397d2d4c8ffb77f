// Plans and times the lanes in which two companies pass through each other.
//
// Seen from one company, the other moves along a straight line, so bodies meet only if they are
// level across that line. Each company is cut along it into files, the files of both are put in
// order across it, and they step apart just enough that no two of different companies are level.
// That holds for any shapes and any angle of crossing. Where it cannot be planned, as when one is
// wheeling or they are mingled already, the crowd's own avoidance takes them through.
#include "army/company/state.h"
#include "tiltyard/math.h"

#include <math.h>

enum {
    LANES_SEARCH_PERIOD = 8 // Steps.
};

/// In radii: between the centres of files that pass, and the thickest that a file may be.
static const float LANES_CLEARANCE = 2.6f, LANES_FILE_THICKNESS = 7;
/// Bodies nearer than this many radii across the way are in one file.
static const float LANES_FILE_GAP = 1.2f;
/// Files step aside at this share of the slowest member's speed.
static const float LANES_SIDE_SPEED = 0.5f;
/// Lanes are fully open this many seconds before the companies meet.
static const float LANES_SPARE_TIME = 0.3f;
/// Companies that close at under this share of the slowest member's speed are marching together.
static const float LANES_SLOWEST_CLOSING = 0.1f;
/// The change of course that spoils a plan, as a cosine, and the wheel that does, in radians.
static const float LANES_STEADY_COURSE = 0.999f, LANES_STEADY_WHEEL = 0.045f;

/// A company's stations as seen along a heading, in metres from its frame.
typedef struct lanes_extent {
    float behind, ahead, left, right;
} lanes_extent;

/// A run of one company's strips that steps aside as one.
typedef struct lanes_file {
    company_lanes *lanes;
    float offset;   // From its frame to the common line.
    int first, end; // Strips. `first` is LANES_STRIPS once there are no more files.
    float min, max; // From the common line.
} lanes_file;

static float lanes_speed(const ty_company *company) {
    return company->stage.kind == STAGE_MARCH ? ty_company_group_speed(company) : 0;
}

static ty_vec2 lanes_velocity(const ty_company *company) {
    float speed = lanes_speed(company);
    return speed > 0 ? ty_vec2_scale(
                           ty_track_at(&company->track, company->stage.progress).direction, speed)
                     : (ty_vec2){0};
}

static float lanes_seconds_to_halt(const ty_company *company) {
    float speed = lanes_speed(company);
    return speed > 0 ? (float)((double)company->stage.finish - company->stage.progress) / speed : 0;
}

/// Whether the company stands or marches in its shape, and has no wheel to make.
static bool lanes_holds_course(const ty_company *company) {
    const company_stage *stage = &company->stage;
    return (stage->kind == STAGE_NONE || stage->kind == STAGE_MARCH) && company->displaced == 0 &&
           !stage->steps_aside && stage->wheel_left <= LANES_STEADY_WHEEL * company->reach;
}

static ty_vec2 lanes_to_slots(const ty_company *company, ty_vec2 direction) {
    return company_to_slots(company, (ty_frame){.facing = company->frame.facing}, direction);
}

/// Measures the company, and sorts its stations into strips.
static lanes_extent lanes_measure(ty_company *company, ty_vec2 heading, ty_vec2 across) {
    company_lanes *lanes = &company->lanes;
    ty_vec2 along = lanes_to_slots(company, heading);
    lanes->across = lanes_to_slots(company, across);
    lanes->first_strip = -company->reach;
    lanes->strips_per_metre = LANES_STRIPS / (2 * company->reach + 1);
    for (int strip = 0; strip < LANES_STRIPS; strip++) {
        lanes->strips[strip] = (lanes_strip){CROWD_FAR, -CROWD_FAR, 0};
    }
    lanes_extent extent = {CROWD_FAR, -CROWD_FAR, CROWD_FAR, -CROWD_FAR};
    for (int member = 0; member < company->count; member++) {
        if (company->states[member].has_station) {
            float depth = ty_vec2_dot(company->states[member].station, along);
            float side = ty_vec2_dot(company->states[member].station, lanes->across);
            lanes_strip *strip = lanes_strip_of(lanes, side);
            strip->min = fminf(strip->min, side);
            strip->max = fmaxf(strip->max, side);
            extent = (lanes_extent){fminf(extent.behind, depth), fmaxf(extent.ahead, depth),
                                    fminf(extent.left, side), fmaxf(extent.right, side)};
        }
    }
    return extent;
}

static void lanes_next_file(lanes_file *file, float radius) {
    const lanes_strip *strips = file->lanes->strips;
    int strip = file->end;
    while (strip < LANES_STRIPS && strips[strip].min > strips[strip].max) {
        strip++;
    }
    file->first = strip;
    file->min = file->max = strip < LANES_STRIPS ? strips[strip].min + file->offset : CROWD_FAR;
    for (; strip < LANES_STRIPS; strip++) {
        if (strips[strip].min > strips[strip].max) {
            continue;
        }
        float min = strips[strip].min + file->offset;
        if (min - file->max > radius * LANES_FILE_GAP ||
            min - file->min > radius * LANES_FILE_THICKNESS) {
            break;
        }
        file->max = strips[strip].max + file->offset;
    }
    file->end = strip;
}

/// Gives every strip of both companies its shift, and returns the greatest. `offset` is how far
/// the second's frame lies across the way from the first's.
static float lanes_interleave(ty_company *first, ty_company *second, float offset) {
    float radius = first->def.crowd->max_radius, shift = 0, edge = -CROWD_FAR;
    lanes_file files[2] = {{.lanes = &first->lanes}, {&second->lanes, .offset = offset}};
    lanes_next_file(&files[0], radius);
    lanes_next_file(&files[1], radius);
    int last = -1;
    while (files[0].first < LANES_STRIPS || files[1].first < LANES_STRIPS) {
        // Level files go to the first company, whatever the rounding, so that they alternate.
        int side = files[1].min + files[1].max < files[0].min + files[0].max - radius / 2;
        lanes_file *file = &files[side];
        if (side != last) {
            shift += fmaxf(0, edge + radius * LANES_CLEARANCE - file->min);
        }
        for (int strip = file->first; strip < file->end; strip++) {
            file->lanes->strips[strip].shift = shift;
        }
        edge = file->max;
        last = side;
        lanes_next_file(file, radius);
    }
    for (int strip = 0; strip < LANES_STRIPS; strip++) {
        first->lanes.strips[strip].shift -= shift / 2;
        second->lanes.strips[strip].shift -= shift / 2;
    }
    return shift / 2;
}

/// The share of its pace at which the company's outer files can also step aside.
static float lanes_easy_pace(const ty_company *company, ty_vec2 across) {
    float side = LANES_SIDE_SPEED;
    float along = side * fabsf(ty_vec2_dot(ty_vec2_normalize(lanes_velocity(company)), across));
    return fminf(1, (sqrtf(1 - side * side + along * along) - along) / company->pace);
}

/// `behind` is how far the company's last member trails its frame along `heading`.
static void lanes_begin(ty_company *company, ty_company *other, ty_vec2 heading, float behind,
                        float seconds, float seconds_to_meet) {
    company_lanes *lanes = &company->lanes;
    ty_vec2 across = {-heading.y, heading.x};
    lanes->partner = other->serial;
    lanes->heading = heading;
    lanes->behind = behind;
    lanes->seconds = seconds;
    // Both slow down alike, which keeps the heading as it is.
    lanes->closing_pace = fminf(lanes_easy_pace(company, across), lanes_easy_pace(other, across));
    lanes->opening_pace =
        fminf(lanes->closing_pace, seconds_to_meet / (seconds + LANES_SPARE_TIME));
}

/// Whether no wall stands where the company's files would go, `shift` metres wider, in that time.
static bool lanes_have_room(const ty_company *company, float shift, float seconds) {
    const ty_map *map = company->def.crowd->map;
    ty_vec2 from = company->frame.position;
    ty_vec2 to =
        track_offset(from, lanes_velocity(company), fminf(seconds, lanes_seconds_to_halt(company)));
    return !map || ty_map_is_clear(map, from, to, company_clearance(company) + shift);
}

/// Opens lanes if the two will meet about as soon as their files can open.
static void lanes_consider(ty_company *company, ty_company *other) {
    ty_vec2 closing = ty_vec2_sub(lanes_velocity(company), lanes_velocity(other));
    float speed = ty_vec2_length(closing), slowest = fminf(company->slowest, other->slowest);
    ty_vec2 heading = ty_vec2_normalize(closing), across = {-heading.y, heading.x};
    ty_vec2 between = ty_vec2_sub(other->frame.position, company->frame.position);
    float ahead = ty_vec2_dot(between, heading), offset = ty_vec2_dot(between, across);
    float clearance = company->def.crowd->max_radius * LANES_CLEARANCE;
    float reach = company->reach + other->reach + clearance;
    float side_speed = slowest * LANES_SIDE_SPEED;
    // Those that go one way by the same corners, or together, wait for each other instead.
    bool in_convoy =
        ty_vec2_dot(lanes_velocity(company), lanes_velocity(other)) > 0 &&
        (company->stage.is_routed || other->stage.is_routed ||
         (company->orders[0].group && company->orders[0].group == other->orders[0].group));
    if (in_convoy || speed < slowest * LANES_SLOWEST_CLOSING || ahead < 0 ||
        fabsf(offset) > reach || (ahead - reach) / speed > reach / side_speed) {
        return;
    }
    lanes_extent ours = lanes_measure(company, heading, across);
    lanes_extent theirs = lanes_measure(other, heading, across);
    float gap = ahead + theirs.behind - ours.ahead - clearance;
    float marching = fmaxf(lanes_seconds_to_halt(company), lanes_seconds_to_halt(other));
    if (gap < 0 || gap / speed > marching) {
        return;
    }
    float shift = lanes_interleave(company, other, offset), seconds = shift / side_speed;
    float passing = (ahead + reach) / speed + seconds;
    if (seconds > 0 && gap / speed < seconds + 2 * LANES_SPARE_TIME &&
        lanes_have_room(company, shift, passing) && lanes_have_room(other, shift, passing)) {
        lanes_begin(company, other, heading, clearance - ours.behind, seconds, gap / speed);
        lanes_begin(other, company, ty_vec2_scale(heading, -1), theirs.ahead, seconds, gap / speed);
    }
}

static bool lanes_is_free(const ty_company *company) {
    return !company->lanes.partner && company->lanes.open == 0 && company->count > 0 &&
           !company->due && !company->solving && !company->must_plan && !company->stage.waits_for &&
           lanes_holds_course(company);
}

static void lanes_search(ty_company *company) {
    if (!lanes_is_free(company) || lanes_seconds_to_halt(company) == 0) {
        company->lanes.search_delay = 0;
        return;
    }
    if (company->lanes.search_delay-- > 0) {
        return;
    }
    company->lanes.search_delay = LANES_SEARCH_PERIOD;
    ty_crowd_update_bounds(company->def.crowd);
    for (ty_company *other = company->def.crowd->companies; other && !company->lanes.partner;
         other = other->next) {
        if (other != company && lanes_is_free(other) && other->team == company->team) {
            lanes_consider(company, other);
        }
    }
}

/// Whether they have passed, or no longer march as was planned.
static bool lanes_is_over(const ty_company *company, const ty_company *other) {
    const company_lanes *lanes = &company->lanes;
    ty_vec2 course = ty_vec2_normalize(ty_vec2_sub(lanes_velocity(company), lanes_velocity(other)));
    float past =
        ty_vec2_dot(ty_vec2_sub(company->frame.position, other->frame.position), lanes->heading);
    return past > lanes->behind + other->lanes.behind ||
           ty_vec2_dot(course, lanes->heading) < LANES_STEADY_COURSE ||
           company->due == COMPANY_NEW_SHAPE || company->must_synchronise ||
           !lanes_holds_course(company);
}

void ty_company_close_lanes(ty_company *company) {
    ty_company *other = company_with_serial(company->def.crowd, company->lanes.partner);
    if (other && other->lanes.partner == company->serial) {
        other->lanes.partner = 0;
    }
    company->lanes.partner = 0;
}

bool ty_company_step_lanes(ty_company *company, float dt) {
    company_lanes *lanes = &company->lanes;
    const ty_company *other = company_with_serial(company->def.crowd, lanes->partner);
    if (!other || other->lanes.partner != company->serial || lanes_is_over(company, other)) {
        ty_company_close_lanes(company);
    }
    lanes_search(company);
    float was = lanes->open;
    if (lanes->partner || was > 0) {
        lanes->open = ty_clamp(was + (lanes->partner ? dt : -dt) / lanes->seconds, 0, 1);
    }
    return lanes->open != was;
}
