// Choosing the space to solve in.
//
// With equal counts, the best matching is the one with the greatest sum of dot products. So it does
// not change if either side is moved or scaled, nor if the units are multiplied by a symmetric
// matrix and the slots by its inverse. We pick the matrix that gives both sides the same
// covariance (Olkin and Pukelsheim, 1982): a wide box then already lies on a deep one, and only
// the difference of detail is left to bid for. With unequal counts both sides get the same map.
#include "army/assignment/side.h"

#include <float.h>
#include <math.h>

/// Added to a covariance of trace 1, so that points on a line still have an inverse.
static const double least_thickness = 1e-6;

/// As a share of a shape's size. Rounding coarser than this could hide a real difference.
static const double coarsest_rounding = 1e-5;

typedef struct match_moments {
    match_point mean;
    double xx, xy, yy; ///< The covariance.
    double largest;    ///< Of any coordinate, without its sign.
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

static match_map scaling_map(match_point centre, double scale) {
    return (match_map){.centre = centre, .xx = scale, .yy = scale};
}

static match_moments with_unit_trace(match_moments moments) {
    double trace = moments.xx + moments.yy;
    moments.xx = moments.xx / trace + least_thickness;
    moments.xy = moments.xy / trace;
    moments.yy = moments.yy / trace + least_thickness;
    return moments;
}

/// The T with T U T = S is, in two dimensions, a multiple of S + det(T) adj(U). Units take its
/// square root and slots the inverse of that.
static void equalise_covariances(match_moments units, match_moments slots, match_map *unit_map,
                                 match_map *slot_map) {
    match_moments u = with_unit_trace(units), s = with_unit_trace(slots);
    double det = sqrt((s.xx * s.yy - s.xy * s.xy) / (u.xx * u.yy - u.xy * u.xy));
    double xx = s.xx + det * u.yy, xy = s.xy - det * u.xy, yy = s.yy + det * u.xx;
    double multiple = sqrt(det / (xx * yy - xy * xy)), root_det = sqrt(det);
    xx = xx * multiple + root_det;
    xy = xy * multiple;
    yy = yy * multiple + root_det;
    double a = 1 / (sqrt(xx + yy) * spread_of(units));
    double b = 1 / (sqrt(xx + yy) * spread_of(slots) * root_det);
    *unit_map = (match_map){units.mean, a * xx, a * xy, a * yy};
    *slot_map = (match_map){slots.mean, b * yy, -b * xy, b * xx};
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
    units->map = scaling_map(u.mean, 1 / spread_of(u));
    slots->map = scaling_map(s.mean, 1 / spread_of(s));
    double rounding = (double)FLT_EPSILON * (u.largest / spread_of(u) + s.largest / spread_of(s));
    double allowed = match_min(rounding, coarsest_rounding);
    for (int i = 0; i < units->count; i++) {
        if (match_cost(match_place(units, i), match_place(slots, i)) > allowed * allowed) {
            return false;
        }
    }
    return true;
}

/// The variances along each axis after the map.
static match_point mapped_variances(match_map map, match_moments of) {
    return (match_point){
        map.xx * map.xx * of.xx + 2 * map.xx * map.xy * of.xy + map.xy * map.xy * of.yy,
        map.xy * map.xy * of.xx + 2 * map.xy * map.yy * of.xy + map.yy * map.yy * of.yy};
}

static double reach_of(const match_side *side) {
    double reach = 0;
    for (int i = 0; i < side->count; i++) {
        reach = match_max(reach, match_cost(match_place(side, i), (match_point){0}));
    }
    return reach;
}

match_frame ty_match_choose_frame(match_side *units, match_side *slots) {
    match_moments u = measure_side(units), s = measure_side(slots);
    match_frame frame = {.in_order_cost = HUGE_VAL};
    bool equal = units->count == slots->count;
    if (equal) {
        if (!(spread_of(u) > 0 && spread_of(s) > 0) || is_same_shape(units, slots, u, s)) {
            return (match_frame){.in_order = true};
        }
        equalise_covariances(u, s, &units->map, &slots->map);
        frame.in_order_cost = cost_in_order(units, slots);
    } else {
        double size = spread_of(u) + spread_of(s) + sqrt(match_cost(u.mean, s.mean));
        if (!(size > 0)) {
            return (match_frame){.in_order = true};
        }
        units->map = slots->map = scaling_map(s.mean, 1 / size);
    }
    match_point a = mapped_variances(units->map, u), b = mapped_variances(slots->map, s);
    frame.stretch_cost = equal ? units->count * match_max(2 - a.x - a.y - b.x - b.y, 0) : 0;
    frame.reach = match_max(reach_of(units), reach_of(slots));
    frame.aspect = sqrt((a.x + b.x + least_thickness * least_thickness) /
                        (a.y + b.y + least_thickness * least_thickness));
    return frame;
}
