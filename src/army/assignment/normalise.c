// Normalising the two point sets, so that they overlap as far as a linear transform allows.
//
// With equal counts, the best matching is the one with the greatest sum of dot products. So it does
// not change if either side is moved or scaled, nor if the units are multiplied by a symmetric
// matrix and the slots by its inverse. We pick the matrix that gives both sides the same
// covariance (Olkin and Pukelsheim, 1982): a wide box then already lies on a deep one, and only
// the difference of detail is left to bid for. With unequal counts both get the same transform.
#include "army/assignment/side.h"

#include <float.h>
#include <math.h>

/// Added to a covariance of trace 1, so that points on a line still have an inverse.
static const double min_thickness = 1e-6;

/// The most that two shapes may differ, as a share of their size, and still count as copies.
static const double coarsest_rounding = 1e-5;

/// A side is a line if it is no thicker than this share of the other side, across it.
static const double line_share = 2e-6;

typedef struct match_moments {
    match_point mean;
    double xx, xy, yy; ///< The covariance.
    double largest;    ///< The greatest magnitude of any coordinate.
} match_moments;

static match_moments measure_side(const match_side *side) {
    match_point first = {(double)side->given[0].x, (double)side->given[0].y};
    match_moments sum = {0};
    for (int i = 0; i < side->count; i++) {
        match_point given = {(double)side->given[i].x, (double)side->given[i].y};
        double x = given.x - first.x, y = given.y - first.y;
        sum.mean = (match_point){sum.mean.x + x, sum.mean.y + y};
        sum.xx += x * x;
        sum.xy += x * y;
        sum.yy += y * y;
        sum.largest = match_max(sum.largest, match_max(fabs(given.x), fabs(given.y)));
    }
    double x = sum.mean.x / side->count, y = sum.mean.y / side->count;
    return (match_moments){.mean = {first.x + x, first.y + y},
                           .xx = sum.xx / side->count - x * x,
                           .xy = sum.xy / side->count - x * y,
                           .yy = sum.yy / side->count - y * y,
                           .largest = sum.largest};
}

static double spread_of(match_moments moments) {
    return sqrt(moments.xx + moments.yy);
}

static match_transform scaling(match_point centre, double scale) {
    return (match_transform){.centre = centre, .xx = scale, .yy = scale};
}

static match_moments with_unit_trace(match_moments moments) {
    double trace = moments.xx + moments.yy;
    moments.xx = moments.xx / trace + min_thickness;
    moments.xy = moments.xy / trace;
    moments.yy = moments.yy / trace + min_thickness;
    return moments;
}

/// With covariances U and S, the matrix T that solves T U T = S is, in two dimensions, a multiple
/// of S + det(T) adj(U). Units are multiplied by its square root, and slots by the inverse of that.
static void equalise_covariances(match_moments units, match_moments slots,
                                 match_transform *unit_transform, match_transform *slot_transform) {
    match_moments u = with_unit_trace(units), s = with_unit_trace(slots);
    double det = sqrt((s.xx * s.yy - s.xy * s.xy) / (u.xx * u.yy - u.xy * u.xy));
    double xx = s.xx + det * u.yy, xy = s.xy - det * u.xy, yy = s.yy + det * u.xx;
    double multiple = sqrt(det / (xx * yy - xy * xy)), root_det = sqrt(det);
    xx = xx * multiple + root_det;
    xy = xy * multiple;
    yy = yy * multiple + root_det;
    double a = 1 / (sqrt(xx + yy) * spread_of(units));
    double b = 1 / (sqrt(xx + yy) * spread_of(slots) * root_det);
    *unit_transform = (match_transform){units.mean, a * xx, a * xy, a * yy};
    *slot_transform = (match_transform){slots.mean, b * yy, -b * xy, b * xx};
}

/// The variance of a side's points across an axis. It is summed afresh, since
/// the covariance has too few digits for it.
static double variance_across(match_point axis, const match_side *side, match_point mean) {
    double sum = 0;
    for (int i = 0; i < side->count; i++) {
        double across = ((double)side->given[i].y - mean.y) * axis.x -
                        ((double)side->given[i].x - mean.x) * axis.y;
        sum += across * across;
    }
    return sum / side->count;
}

/// If one side is a line, only the other's places along it matter: sets transforms that project
/// both on it. That costs at most 4 s t more than the least, which is (s - t)^2 or more, where s
/// and t are the two sides' deviations across the line.
static bool project_on_line(match_side *line, match_side *other, match_moments l, match_moments o) {
    double trace = l.xx + l.yy;
    if (l.xx * l.yy - l.xy * l.xy > min_thickness * trace * trace) {
        return false;
    }
    match_point axis = l.xx > l.yy ? (match_point){l.xx, l.xy} : (match_point){l.xy, l.yy};
    double length = sqrt(match_cost(axis, (match_point){0}));
    axis = (match_point){axis.x / length, axis.y / length};
    if (variance_across(axis, line, l.mean) >
        line_share * line_share * variance_across(axis, other, o.mean)) {
        return false;
    }
    line->transform = (match_transform){l.mean, axis.x * axis.x, axis.x * axis.y, axis.y * axis.y};
    other->transform = line->transform;
    other->transform.centre = o.mean;
    return true;
}

static double cost_in_order(const match_side *units, const match_side *slots) {
    double cost = 0;
    for (int i = 0; i < units->count; i++) {
        cost += match_cost(match_place(units, i), match_place(slots, i));
    }
    return cost;
}

/// Whether the slots are the units moved and scaled, to within the rounding of floats.
static bool is_same_shape(match_side *units, match_side *slots, match_moments u, match_moments s) {
    units->transform = scaling(u.mean, 1 / spread_of(u));
    slots->transform = scaling(s.mean, 1 / spread_of(s));
    double rounding = (double)FLT_EPSILON * (u.largest / spread_of(u) + s.largest / spread_of(s));
    double allowed = match_min(rounding, coarsest_rounding);
    for (int i = 0; i < units->count; i++) {
        if (match_cost(match_place(units, i), match_place(slots, i)) > allowed * allowed) {
            return false;
        }
    }
    return true;
}

/// The variances along each axis after the transform.
static match_point axis_variances(match_transform transform, match_moments of) {
    return (match_point){
        transform.xx * transform.xx * of.xx + 2 * transform.xx * transform.xy * of.xy +
            transform.xy * transform.xy * of.yy,
        transform.xy * transform.xy * of.xx + 2 * transform.xy * transform.yy * of.xy +
            transform.yy * transform.yy * of.yy};
}

static double max_square_of(const match_side *side) {
    double max_square = 0;
    for (int i = 0; i < side->count; i++) {
        max_square = match_max(max_square, match_cost(match_place(side, i), (match_point){0}));
    }
    return max_square;
}

match_normalisation ty_match_normalise(match_side *units, match_side *slots) {
    match_moments u = measure_side(units), s = measure_side(slots);
    match_normalisation normalised = {.in_order_cost = HUGE_VAL};
    bool equal = units->count == slots->count;
    if (equal) {
        if (!(spread_of(u) > 0 && spread_of(s) > 0) || is_same_shape(units, slots, u, s)) {
            return (match_normalisation){.in_order = true};
        }
        normalised.collinear =
            project_on_line(slots, units, s, u) || project_on_line(units, slots, u, s);
        if (!normalised.collinear) {
            equalise_covariances(u, s, &units->transform, &slots->transform);
        }
        normalised.in_order_cost = cost_in_order(units, slots);
    } else {
        double size = spread_of(u) + spread_of(s) + sqrt(match_cost(u.mean, s.mean));
        if (!(size > 0)) {
            return (match_normalisation){.in_order = true};
        }
        units->transform = slots->transform = scaling(s.mean, 1 / size);
    }
    match_point a = axis_variances(units->transform, u), b = axis_variances(slots->transform, s);
    normalised.stretch_cost = equal ? units->count * match_max(2 - a.x - a.y - b.x - b.y, 0) : 0;
    normalised.max_square = match_max(max_square_of(units), max_square_of(slots));
    normalised.aspect = sqrt((a.x + b.x + min_thickness * min_thickness) /
                             (a.y + b.y + min_thickness * min_thickness));
    return normalised;
}
