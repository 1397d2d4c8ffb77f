// Sweeping one shape against another.
//
// Two shapes touch when the offset between their centres is inside their Minkowski sum, which is
// always an upright cylinder with rounded rims. Between two spheres or two cylinders the times of
// contact are roots of a quadratic. A sphere on a cylinder's rim has no such form, but its distance
// is convex in time, so bisection finds them.
#include "physics/triggers/contact.h"

#include "base/support.h"
#include "physics/dvec3.h"

enum {
    RIM_BISECTIONS = 40
};

typedef struct minkowski_sweep {
    dvec3 start, motion;
    double radius, half_height, rounding;
} minkowski_sweep;

static inline minkowski_sweep minkowski_sum(const ty_body *a, const ty_body *b) {
    return (minkowski_sweep){
        .start = dvec3_sub(dvec3_from(b->from), dvec3_from(a->from)),
        .radius = (double)((a->cylinder ? a->radius : 0) + (b->cylinder ? b->radius : 0)),
        .half_height = (double)(a->half_height + b->half_height),
        .rounding = (double)((a->cylinder ? 0 : a->radius) + (b->cylinder ? 0 : b->radius)),
    };
}

/// To `point` from the nearest point of the sum's cylinder, before it is rounded.
static inline dvec3 offset_from_cylinder(const minkowski_sweep *sum, dvec3 point) {
    double keep = 1;
    if (sum->radius > 0) {
        double across = sqrt(point.x * point.x + point.z * point.z);
        keep = across > sum->radius ? 1 - sum->radius / across : 0;
    }
    double above = fabs(point.y) - sum->half_height;
    return (dvec3){point.x * keep, copysign(above > 0 ? above : 0, point.y), point.z * keep};
}

static inline bool is_sphere(const minkowski_sweep *sum) {
    return sum->radius + sum->half_height == 0;
}

static inline bool sum_contains(const minkowski_sweep *sum, dvec3 point) {
    dvec3 gap = is_sphere(sum) ? point : offset_from_cylinder(sum, point);
    return dvec3_dot(gap, gap) <= sum->rounding * sum->rounding;
}

static bool contains_at(const minkowski_sweep *sum, double time) {
    return sum_contains(sum, dvec3_mul_add(sum->start, sum->motion, time));
}

static double find_boundary(const minkowski_sweep *sum, double inside, double outside) {
    for (int i = 0; i < RIM_BISECTIONS; i++) {
        double middle = (inside + outside) / 2;
        *(contains_at(sum, middle) ? &inside : &outside) = middle;
    }
    return inside;
}

/// Narrows the time spent in the cylinder with square rims to that in the rounded one.
static time_interval round_the_rims(const minkowski_sweep *sum, time_interval time) {
    time_interval nearest = time;
    for (int i = 0; i < RIM_BISECTIONS; i++) {
        double middle = (nearest.begin + nearest.end) / 2;
        dvec3 point = dvec3_mul_add(sum->start, sum->motion, middle);
        if (sum_contains(sum, point)) {
            return (time_interval){find_boundary(sum, middle, time.begin),
                                   find_boundary(sum, middle, time.end)};
        }
        bool closing = dvec3_dot(offset_from_cylinder(sum, point), sum->motion) < 0;
        *(closing ? &nearest.begin : &nearest.end) = middle;
    }
    return (time_interval){1, 0};
}

static time_interval time_inside(const minkowski_sweep *sum) {
    dvec3 start = sum->start;
    dvec3 motion = sum->motion;
    time_interval time = {0, 1};
    if (is_sphere(sum)) {
        return clip_to_radius(time, start, motion, sum->rounding);
    }
    time = clip_to_radius(time, (dvec3){start.x, 0, start.z}, (dvec3){motion.x, 0, motion.z},
                          sum->radius + sum->rounding);
    time = clip_to_radius(time, (dvec3){0, start.y, 0}, (dvec3){0, motion.y, 0},
                          sum->half_height + sum->rounding);
    bool beside = motion.y == 0 && fabs(start.y) <= sum->half_height;
    bool exact = beside || sum->rounding == 0 || time.end < time.begin;
    return exact ? time : round_the_rims(sum, time);
}

bool ty_touch_at_start(const ty_body *a, const ty_body *b) {
    minkowski_sweep sum = minkowski_sum(a, b);
    return sum_contains(&sum, sum.start);
}

ty_contact ty_sweep_contact(const ty_body *a, const ty_body *b) {
    minkowski_sweep sum = minkowski_sum(a, b);
    dvec3 end = dvec3_sub(dvec3_from(b->to), dvec3_from(a->to));
    sum.motion = dvec3_sub(end, sum.start);
    ty_contact contact = {.at_start = sum_contains(&sum, sum.start),
                          .at_end = sum_contains(&sum, end)};
    // Spheres that only close in, or only draw apart, cannot touch in passing.
    bool steady =
        is_sphere(&sum) && (dvec3_dot(sum.start, sum.motion) * dvec3_dot(end, sum.motion) >= 0);
    if ((contact.at_start == contact.at_end) & (contact.at_start | steady)) {
        contact.ever = contact.at_start;
        contact.end = 1;
        return contact;
    }
    time_interval time = time_inside(&sum);
    bool found = time.begin <= time.end;
    // Where rounding makes the times disagree with the ends, the ends are right.
    contact.ever = contact.at_start || contact.at_end || (found && time.begin > 0 && time.end < 1);
    contact.begin = contact.at_start ? 0 : found ? (float)time.begin : 1;
    contact.end = contact.at_end ? 1 : found ? (float)time.end : 0;
    TY_ASSERT(!contact.ever || contact.begin <= contact.end);
    return contact;
}
