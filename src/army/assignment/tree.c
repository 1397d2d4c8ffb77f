// Fitting the tree of lots.
//
// Near the optimum, prices slope steeply wherever units travel far, so a node's least price says
// little. But they lie close to a smooth bowl whose slope points at the lots' owners. Each node
// therefore keeps such a bowl, fitted by least squares. A poor fit only slows a search.
#include "army/assignment/market.h"

#include <math.h>

/// Lots that are more nearly on a line than this, from 0 to 1, get a box along it.
static const double line_likeness = 0.8;
static const double least_bend = 1e-9, greatest_bend = 100;

typedef struct lot_range {
    int begin, end;
} lot_range;

static lot_range lots_under(const market *state, int row, int child) {
    int begin = child * market_span(row), end = begin + market_span(row);
    return (lot_range){begin, end < state->lot_count ? end : state->lot_count};
}

/// `offset` in the frame whose first axis is `axis`.
static match_point along_axis(match_point axis, match_point offset) {
    return (match_point){offset.x * axis.x + offset.y * axis.y,
                         offset.y * axis.x - offset.x * axis.y};
}

static match_point from_axis(match_point axis, match_point local) {
    return along_axis((match_point){axis.x, -axis.y}, local);
}

static match_point lot_offset(const market *state, int lot, match_point from) {
    match_point place = market_lot_place(state, lot);
    return (match_point){place.x - from.x, place.y - from.y};
}

void ty_market_shape_tree(market *state) {
    int leaves = ty_divide_up(state->lot_count, MARKET_FAN);
    for (int lot = state->lot_count; lot < (leaves + 1) * MARKET_FAN; lot++) {
        market_leaf *leaf = &state->leaves[lot / MARKET_FAN];
        leaf->x[lot % MARKET_FAN] = leaf->y[lot % MARKET_FAN] = 0;
        leaf->price[lot % MARKET_FAN] = MARKET_PADDING;
    }
    state->depth = 0;
    for (int count = leaves; state->depth == 0 || count > 1;) {
        market_node *row = state->nodes[state->depth];
        state->children[state->depth++] = count;
        row[(count - 1) / MARKET_FAN] = (market_node){0};
        for (int child = count; child % MARKET_FAN != 0; child++) {
            row[child / MARKET_FAN].base[child % MARKET_FAN] = MARKET_PADDING;
        }
        count = ty_divide_up(count, MARKET_FAN);
    }
}

static match_point box_axis(const market *state, lot_range lots) {
    match_point first = market_lot_place(state, lots.begin), sum = {0};
    double xx = 0, xy = 0, yy = 0, count = lots.end - lots.begin;
    for (int lot = lots.begin; lot < lots.end; lot++) {
        match_point offset = lot_offset(state, lot, first);
        sum = (match_point){sum.x + offset.x, sum.y + offset.y};
        xx += offset.x * offset.x;
        xy += offset.x * offset.y;
        yy += offset.y * offset.y;
    }
    xx -= sum.x * sum.x / count;
    xy -= sum.x * sum.y / count;
    yy -= sum.y * sum.y / count;
    double excess = sqrt((xx - yy) * (xx - yy) + 4 * xy * xy);
    if (excess <= line_likeness * fabs(xx + yy)) {
        return (match_point){1, 0};
    }
    match_point axis = xx > yy ? (match_point){(xx - yy) / excess + 1, 2 * xy / excess}
                               : (match_point){2 * xy / excess, (yy - xx) / excess + 1};
    double length = sqrt(axis.x * axis.x + axis.y * axis.y);
    return (match_point){axis.x / length, axis.y / length};
}

void ty_market_fit_box(market *state, int row, int child) {
    lot_range lots = lots_under(state, row, child);
    match_point axis = box_axis(state, lots), first = market_lot_place(state, lots.begin);
    match_point low = {0}, high = {0};
    for (int lot = lots.begin; lot < lots.end; lot++) {
        match_point local = along_axis(axis, lot_offset(state, lot, first));
        low = (match_point){match_min(low.x, local.x), match_min(low.y, local.y)};
        high = (match_point){match_max(high.x, local.x), match_max(high.y, local.y)};
    }
    match_point middle = from_axis(axis, (match_point){(low.x + high.x) / 2, (low.y + high.y) / 2});
    market_node *node = &state->nodes[row][child / MARKET_FAN];
    int k = child % MARKET_FAN;
    node->centre_x[k] = first.x + middle.x;
    node->centre_y[k] = first.y + middle.y;
    node->axis_x[k] = axis.x;
    node->axis_y[k] = axis.y;
    node->half_u[k] = (high.x - low.x) / 2;
    node->half_v[k] = (high.y - low.y) / 2;
}

/// Sums for the straight line that best gives a home's coordinate from its lot's.
typedef struct bowl_sums {
    double lot, home, lot_lot, lot_home;
} bowl_sums;

static void add_to_bowl(bowl_sums *sums, double lot, double home) {
    sums->lot += lot;
    sums->home += home;
    sums->lot_lot += lot * lot;
    sums->lot_home += lot * home;
}

/// Sets the line's slope, and returns its value at the box's centre.
static double solve_bowl(bowl_sums sums, double share, double *bend) {
    double variance = sums.lot_lot - sums.lot * sums.lot * share;
    double slope = variance > 0 ? (sums.lot_home - sums.lot * sums.home * share) / variance : 1;
    *bend = match_min(match_max(slope, least_bend), greatest_bend);
    return (sums.home - *bend * sums.lot) * share;
}

void ty_market_fit_bowl(market *state, int row, int child) {
    lot_range lots = lots_under(state, row, child);
    market_node *node = &state->nodes[row][child / MARKET_FAN];
    int k = child % MARKET_FAN;
    match_point axis = {node->axis_x[k], node->axis_y[k]};
    match_point centre = {node->centre_x[k], node->centre_y[k]};
    bowl_sums u = {0}, v = {0};
    for (int lot = lots.begin; lot < lots.end; lot++) {
        match_point local = along_axis(axis, lot_offset(state, lot, centre));
        match_point home = along_axis(axis, state->homes[lot]);
        add_to_bowl(&u, local.x, home.x);
        add_to_bowl(&v, local.y, home.y);
    }
    double share = 1.0 / (lots.end - lots.begin);
    match_point home = from_axis(axis, (match_point){solve_bowl(u, share, &node->bend_u[k]),
                                                     solve_bowl(v, share, &node->bend_v[k])});
    node->home_x[k] = home.x;
    node->home_y[k] = home.y;
    node->inverse_bend_u[k] = 1 / node->bend_u[k];
    node->inverse_bend_v[k] = 1 / node->bend_v[k];
}
