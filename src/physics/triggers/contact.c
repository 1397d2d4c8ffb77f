// Sweeping one shape against another.
//
// Two shapes touch when the offset between their centres is inside their Minkowski sum, which is
// always an upright cylinder with rounded rims. Between two spheres or two cylinders the times of
// contact are roots of a quadratic. A sphere on a cylinder's rim has no such form, but its distance
// is convex in time, so halving finds them.
#include "physics/triggers/contact.h"

#include "physics/precise.h"

enum {
    RIM_HALVINGS = 40
};

typedef struct joint_sweep {
    precise start, motion;
    double radius, half_height, rounding;
} joint_sweep;

typedef struct stretch {
    double begin, end;
} stretch;

static inline joint_sweep join_sweeps(const ty_body *a, const ty_body *b) {
    return (joint_sweep){
        .start = precise_sub(precise_from(b->from), precise_from(a->from)),
        .radius = (double)((a->cylinder ? a->radius : 0) + (b->cylinder ? b->radius : 0)),
        .half_height = (double)(a->half_height + b->half_height),
        .rounding = (double)((a->cylinder ? 0 : a->radius) + (b->cylinder ? 0 : b->radius)),
    };
}

/// From the nearest point of the cylinder inside the rounding, to `point`.
static inline precise past_core(const joint_sweep *joint, precise point) {
    double keep = 1;
    if (joint->radius > 0) {
        double across = sqrt(point.x * point.x + point.z * point.z);
        keep = across > joint->radius ? 1 - joint->radius / across : 0;
    }
    double above = fabs(point.y) - joint->half_height;
    return (precise){point.x * keep, copysign(above > 0 ? above : 0, point.y), point.z * keep};
}

static inline bool is_ball(const joint_sweep *joint) {
    return joint->radius + joint->half_height == 0;
}

static inline bool joint_holds(const joint_sweep *joint, precise point) {
    precise gap = is_ball(joint) ? point : past_core(joint, point);
    return precise_dot(gap, gap) <= joint->rounding * joint->rounding;
}

/// The part of `time` in which start + motion * t is no longer than `reach`.
static inline stretch within_reach(stretch time, precise start, precise motion, double reach) {
    double excess = precise_dot(start, start) - reach * reach;
    double roots[2];
    if (!quadratic_roots(precise_dot(motion, motion), precise_dot(start, motion), excess, roots)) {
        return excess <= 0 ? time : (stretch){1, 0};
    }
    return (stretch){roots[0] > time.begin ? roots[0] : time.begin,
                     roots[1] < time.end ? roots[1] : time.end};
}

static bool holds_at(const joint_sweep *joint, double time) {
    return joint_holds(joint, precise_along(joint->start, joint->motion, time));
}

static double find_boundary(const joint_sweep *joint, double inside, double outside) {
    for (int i = 0; i < RIM_HALVINGS; i++) {
        double middle = (inside + outside) / 2;
        *(holds_at(joint, middle) ? &inside : &outside) = middle;
    }
    return inside;
}

/// Narrows the time spent in the cylinder with square rims to that in the rounded one.
static stretch round_the_rims(const joint_sweep *joint, stretch time) {
    stretch nearest = time;
    for (int i = 0; i < RIM_HALVINGS; i++) {
        double middle = (nearest.begin + nearest.end) / 2;
        precise point = precise_along(joint->start, joint->motion, middle);
        if (joint_holds(joint, point)) {
            return (stretch){find_boundary(joint, middle, time.begin),
                             find_boundary(joint, middle, time.end)};
        }
        bool closing = precise_dot(past_core(joint, point), joint->motion) < 0;
        *(closing ? &nearest.begin : &nearest.end) = middle;
    }
    return (stretch){1, 0};
}

/// Empty if its end is before its beginning.
static stretch time_inside(const joint_sweep *joint) {
    precise start = joint->start;
    precise motion = joint->motion;
    stretch time = {0, 1};
    if (is_ball(joint)) {
        return within_reach(time, start, motion, joint->rounding);
    }
    time = within_reach(time, (precise){start.x, 0, start.z}, (precise){motion.x, 0, motion.z},
                        joint->radius + joint->rounding);
    time = within_reach(time, (precise){0, start.y, 0}, (precise){0, motion.y, 0},
                        joint->half_height + joint->rounding);
    bool beside = motion.y == 0 && fabs(start.y) <= joint->half_height;
    bool exact = beside || joint->rounding == 0 || time.end < time.begin;
    return exact ? time : round_the_rims(joint, time);
}

bool ty_touch_at_start(const ty_body *a, const ty_body *b) {
    joint_sweep joint = join_sweeps(a, b);
    return joint_holds(&joint, joint.start);
}

ty_contact ty_sweep_contact(const ty_body *a, const ty_body *b) {
    joint_sweep joint = join_sweeps(a, b);
    precise end = precise_sub(precise_from(b->to), precise_from(a->to));
    joint.motion = precise_sub(end, joint.start);
    ty_contact contact = {.at_start = joint_holds(&joint, joint.start),
                          .at_end = joint_holds(&joint, end)};
    // Balls that only close in, or only draw apart, cannot touch in passing.
    bool steady = is_ball(&joint) &&
                  (precise_dot(joint.start, joint.motion) * precise_dot(end, joint.motion) >= 0);
    if ((contact.at_start == contact.at_end) & (contact.at_start | steady)) {
        contact.ever = contact.at_start;
        contact.end = 1;
        return contact;
    }
    stretch time = time_inside(&joint);
    bool found = time.begin <= time.end;
    // Where rounding makes the times disagree with the ends, the ends are right.
    contact.ever = contact.at_start || contact.at_end || (found && time.begin > 0 && time.end < 1);
    contact.begin = contact.at_start ? 0 : found ? (float)time.begin : 1;
    contact.end = contact.at_end ? 1 : found ? (float)time.end : 0;
    return contact;
}
