// Plans and times the passage of lines.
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
    PASSAGE_LOOKOUT_PERIOD = 8 // Steps.
};

/// In radii: between the centres of files that pass, and the thickest that a file may be.
static const float PASSAGE_CLEARANCE = 2.6f, PASSAGE_FILE_THICKNESS = 7;
/// Bodies nearer than this many radii across the way are in one file.
static const float PASSAGE_FILE_GAP = 1.2f;
/// Files step aside at this share of the slowest member's speed.
static const float PASSAGE_SIDE_SPEED = 0.5f;
/// They are open this many seconds before they meet.
static const float PASSAGE_SPARE_TIME = 0.3f;
/// Companies that close at less than this share of that speed are marching together.
static const float PASSAGE_SLOWEST_CLOSING = 0.1f;
/// The cosine of the change of course that spoils a plan.
static const float PASSAGE_STEADY_COURSE = 0.999f;

/// A company's stations as seen along a heading, in metres from its frame.
typedef struct passage_extent {
    float behind, ahead, left, right;
} passage_extent;

/// A run of one company's strips that steps aside as one.
typedef struct passage_file {
    company_passage *passage;
    float offset;   // From its frame to the common line.
    int first, end; // Strips. `first` is PASSAGE_STRIPS once there are no more files.
    float min, max; // From the common line.
} passage_file;

static ty_vec2 passage_velocity(const ty_company *company) {
    ty_vec2 way = ty_vec2_normalize(ty_vec2_sub(company->order.position, company->frame.position));
    return ty_vec2_scale(way, company->slowest * company->def.pace);
}

static float passage_seconds_to_halt(const ty_company *company) {
    return ty_vec2_distance(company->frame.position, company->order.position) /
           (company->slowest * company->def.pace);
}

/// Whether the company keeps its shape and facing, and goes straight if it goes at all.
static bool passage_is_steady(const ty_company *company) {
    return company->count > 0 && company->due == COMPANY_UNCHANGED &&
           company->solving == COMPANY_UNCHANGED && !company->rounding_a_corner &&
           ty_vec2_dot(company->frame.facing, company->order.facing) > PASSAGE_STEADY_COURSE;
}

static ty_vec2 passage_to_slots(const ty_company *company, ty_vec2 direction) {
    ty_vec2 turn = company_turn(company, company->order.facing);
    return company_rotate(direction, (ty_vec2){turn.x, -turn.y});
}

/// Measures the company, and sorts its stations into strips.
static passage_extent passage_survey(ty_company *company, ty_vec2 heading, ty_vec2 across) {
    company_passage *passage = &company->passage;
    ty_vec2 along = passage_to_slots(company, heading);
    passage->across = passage_to_slots(company, across);
    passage->first_strip = -company->reach;
    passage->strips_per_metre = PASSAGE_STRIPS / (2 * company->reach + 1);
    for (int strip = 0; strip < PASSAGE_STRIPS; strip++) {
        passage->strips[strip] = (passage_strip){CROWD_FAR, -CROWD_FAR, 0};
    }
    passage_extent extent = {CROWD_FAR, -CROWD_FAR, CROWD_FAR, -CROWD_FAR};
    for (int member = 0; member < company->count; member++) {
        if (company->posts[member].has_station) {
            float depth = ty_vec2_dot(company->posts[member].station, along);
            float side = ty_vec2_dot(company->posts[member].station, passage->across);
            passage_strip *strip = passage_strip_of(passage, side);
            strip->min = fminf(strip->min, side);
            strip->max = fmaxf(strip->max, side);
            extent = (passage_extent){fminf(extent.behind, depth), fmaxf(extent.ahead, depth),
                                      fminf(extent.left, side), fmaxf(extent.right, side)};
        }
    }
    return extent;
}

static void passage_next_file(passage_file *file, float radius) {
    const passage_strip *strips = file->passage->strips;
    int strip = file->end;
    while (strip < PASSAGE_STRIPS && strips[strip].min > strips[strip].max) {
        strip++;
    }
    file->first = strip;
    file->min = file->max = strip < PASSAGE_STRIPS ? strips[strip].min + file->offset : CROWD_FAR;
    for (; strip < PASSAGE_STRIPS; strip++) {
        if (strips[strip].min > strips[strip].max) {
            continue;
        }
        float min = strips[strip].min + file->offset;
        if (min - file->max > radius * PASSAGE_FILE_GAP ||
            min - file->min > radius * PASSAGE_FILE_THICKNESS) {
            break;
        }
        file->max = strips[strip].max + file->offset;
    }
    file->end = strip;
}

/// Gives every strip of both companies its shift, and returns the greatest. `offset` is how far
/// the second's frame lies across the way from the first's.
static float passage_interleave(ty_company *first, ty_company *second, float offset) {
    float radius = first->def.crowd->max_radius, shift = 0, edge = -CROWD_FAR;
    passage_file files[2] = {{.passage = &first->passage}, {&second->passage, .offset = offset}};
    passage_next_file(&files[0], radius);
    passage_next_file(&files[1], radius);
    int last = -1;
    while (files[0].first < PASSAGE_STRIPS || files[1].first < PASSAGE_STRIPS) {
        // Level files go to the first company, whatever the rounding, so that they alternate.
        int side = files[1].min + files[1].max < files[0].min + files[0].max - radius / 2;
        passage_file *file = &files[side];
        if (side != last) {
            shift += fmaxf(0, edge + radius * PASSAGE_CLEARANCE - file->min);
        }
        for (int strip = file->first; strip < file->end; strip++) {
            file->passage->strips[strip].shift = shift;
        }
        edge = file->max;
        last = side;
        passage_next_file(file, radius);
    }
    for (int strip = 0; strip < PASSAGE_STRIPS; strip++) {
        first->passage.strips[strip].shift -= shift / 2;
        second->passage.strips[strip].shift -= shift / 2;
    }
    return shift / 2;
}

/// The share of its pace at which the company's outer files can also step aside.
static float passage_easy_pace(const ty_company *company, ty_vec2 across) {
    float side = PASSAGE_SIDE_SPEED;
    float along = side * fabsf(ty_vec2_dot(ty_vec2_normalize(passage_velocity(company)), across));
    return fminf(1, (sqrtf(1 - side * side + along * along) - along) / company->def.pace);
}

/// `behind` is how far the company's last member trails its frame along `heading`.
static void passage_begin(ty_company *company, ty_company *other, ty_vec2 heading, float behind,
                          float seconds, float seconds_to_meet) {
    company_passage *passage = &company->passage;
    ty_vec2 across = {-heading.y, heading.x};
    passage->other = other;
    passage->heading = heading;
    passage->behind = behind;
    passage->seconds = seconds;
    // Both slow down alike, which keeps the heading as it is.
    passage->closing_pace =
        fminf(passage_easy_pace(company, across), passage_easy_pace(other, across));
    passage->opening_pace =
        fminf(passage->closing_pace, seconds_to_meet / (seconds + PASSAGE_SPARE_TIME));
}

/// Begins a passage if the two will meet about as soon as their files can open.
static void passage_consider(ty_company *company, ty_company *other) {
    ty_vec2 closing = ty_vec2_sub(passage_velocity(company), passage_velocity(other));
    float speed = ty_vec2_length(closing), slowest = fminf(company->slowest, other->slowest);
    ty_vec2 heading = ty_vec2_normalize(closing), across = {-heading.y, heading.x};
    ty_vec2 between = ty_vec2_sub(other->frame.position, company->frame.position);
    float ahead = ty_vec2_dot(between, heading), offset = ty_vec2_dot(between, across);
    float clearance = company->def.crowd->max_radius * PASSAGE_CLEARANCE;
    float reach = company->reach + other->reach + clearance;
    float side_speed = slowest * PASSAGE_SIDE_SPEED;
    if (speed < slowest * PASSAGE_SLOWEST_CLOSING || ahead < 0 || fabsf(offset) > reach ||
        (ahead - reach) / speed > reach / side_speed) {
        return;
    }
    passage_extent ours = passage_survey(company, heading, across);
    passage_extent theirs = passage_survey(other, heading, across);
    float gap = ahead + theirs.behind - ours.ahead - clearance;
    float marching = fmaxf(passage_seconds_to_halt(company), passage_seconds_to_halt(other));
    if (gap < 0 || gap / speed > marching) {
        return;
    }
    float seconds = passage_interleave(company, other, offset) / side_speed;
    if (seconds > 0 && gap / speed < seconds + 2 * PASSAGE_SPARE_TIME) {

        passage_begin(company, other, heading, clearance - ours.behind, seconds, gap / speed);
        passage_begin(other, company, ty_vec2_scale(heading, -1), theirs.ahead, seconds,
                      gap / speed);
    }
}

static bool passage_is_free(const ty_company *company) {
    return !company->passage.other && company->passage.open == 0 && passage_is_steady(company);
}

static void passage_look_out(ty_company *company) {
    if (!passage_is_free(company) || passage_seconds_to_halt(company) == 0) {
        company->passage.rest = 0;
        return;
    }
    if (company->passage.rest-- > 0) {
        return;
    }
    company->passage.rest = PASSAGE_LOOKOUT_PERIOD;
    ty_crowd_update_bounds(company->def.crowd);
    for (ty_company *other = company->def.crowd->companies; other && !company->passage.other;
         other = other->next) {
        if (other != company && passage_is_free(other)) {
            passage_consider(company, other);
        }
    }
}

/// Whether they have passed, or no longer march as was planned.
static bool passage_is_over(const ty_company *company) {
    const company_passage *passage = &company->passage;
    const ty_company *other = passage->other;
    ty_vec2 course =
        ty_vec2_normalize(ty_vec2_sub(passage_velocity(company), passage_velocity(other)));
    float past =
        ty_vec2_dot(ty_vec2_sub(company->frame.position, other->frame.position), passage->heading);
    return past > passage->behind + other->passage.behind ||
           ty_vec2_dot(course, passage->heading) < PASSAGE_STEADY_COURSE ||
           company->due == COMPANY_NEW_SHAPE || company->must_keep_time ||
           ty_vec2_dot(company->frame.facing, company->order.facing) < PASSAGE_STEADY_COURSE;
}

void ty_company_end_passage(ty_company *company) {
    if (company->passage.other) {
        company->passage.other->passage.other = NULL;
        company->passage.other = NULL;
    }
}

bool ty_company_pass(ty_company *company, float dt) {
    company_passage *passage = &company->passage;
    if (passage->other && passage_is_over(company)) {
        ty_company_end_passage(company);
    }
    passage_look_out(company);
    float was = passage->open;
    if (passage->other || was > 0) {
        passage->open = ty_clamp(was + (passage->other ? dt : -dt) / passage->seconds, 0, 1);
    }
    return passage->open != was;
}
