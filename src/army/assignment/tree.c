// Fitting the tree of items: an oriented box and a quadratic bound for each node.
//
// Near the optimum, prices slope steeply wherever units travel far, so a node's least price bounds
// little. But they lie close to a quadratic whose gradient points at the items' owners. Each node
// keeps such a quadratic, fitted by least squares. A poor fit only slows a search.
#include "army/assignment/market.h"

#include <math.h>

/// Items more elongated than this, from 0 (round) to 1 (a line), get a box along their main axis.
static const double min_elongation = 0.8;
static const double min_curvature = 1e-9, max_curvature = 100;

typedef struct item_range {
    int begin, end;
} item_range;

static item_range items_under(const market_state *market, int row, int child) {
    int begin = child * market_span(row), end = begin + market_span(row);
    return (item_range){begin, end < market->item_count ? end : market->item_count};
}

/// `offset` in the frame whose first axis is `axis`.
static match_point along_axis(match_point axis, match_point offset) {
    return (match_point){offset.x * axis.x + offset.y * axis.y,
                         offset.y * axis.x - offset.x * axis.y};
}

static match_point from_axis(match_point axis, match_point local) {
    return along_axis((match_point){axis.x, -axis.y}, local);
}

static match_point item_offset(const market_state *market, int item, match_point from) {
    match_point place = market_item_place(market, item);
    return (match_point){place.x - from.x, place.y - from.y};
}

void ty_market_shape_tree(market_state *market) {
    int leaves = ty_divide_up(market->item_count, MARKET_FAN);
    for (int item = market->item_count; item < (leaves + 1) * MARKET_FAN; item++) {
        market_leaf *leaf = &market->leaves[item / MARKET_FAN];
        leaf->x[item % MARKET_FAN] = leaf->y[item % MARKET_FAN] = 0;
        leaf->price[item % MARKET_FAN] = MARKET_PADDING;
    }
    market->depth = 0;
    for (int count = leaves; market->depth == 0 || count > 1;) {
        market_node *row = market->nodes[market->depth];
        market->children[market->depth++] = count;
        row[(count - 1) / MARKET_FAN] = (market_node){0};
        for (int child = count; child % MARKET_FAN != 0; child++) {
            row[child / MARKET_FAN].base[child % MARKET_FAN] = MARKET_PADDING;
        }
        count = ty_divide_up(count, MARKET_FAN);
    }
}

/// The main axis of the items' covariance, or X if they are not elongated.
static match_point box_axis(const market_state *market, item_range items) {
    match_point first = market_item_place(market, items.begin), sum = {0};
    double xx = 0, xy = 0, yy = 0, count = items.end - items.begin;
    for (int item = items.begin; item < items.end; item++) {
        match_point offset = item_offset(market, item, first);
        sum = (match_point){sum.x + offset.x, sum.y + offset.y};
        xx += offset.x * offset.x;
        xy += offset.x * offset.y;
        yy += offset.y * offset.y;
    }
    xx -= sum.x * sum.x / count;
    xy -= sum.x * sum.y / count;
    yy -= sum.y * sum.y / count;
    double excess = sqrt((xx - yy) * (xx - yy) + 4 * xy * xy);
    if (excess <= min_elongation * fabs(xx + yy)) {
        return (match_point){1, 0};
    }
    match_point axis = xx > yy ? (match_point){(xx - yy) / excess + 1, 2 * xy / excess}
                               : (match_point){2 * xy / excess, (yy - xx) / excess + 1};
    double length = sqrt(axis.x * axis.x + axis.y * axis.y);
    return (match_point){axis.x / length, axis.y / length};
}

void ty_market_fit_box(market_state *market, int row, int child) {
    item_range items = items_under(market, row, child);
    match_point axis = box_axis(market, items), first = market_item_place(market, items.begin);
    match_point low = {0}, high = {0};
    for (int item = items.begin; item < items.end; item++) {
        match_point local = along_axis(axis, item_offset(market, item, first));
        low = (match_point){match_min(low.x, local.x), match_min(low.y, local.y)};
        high = (match_point){match_max(high.x, local.x), match_max(high.y, local.y)};
    }
    match_point middle = from_axis(axis, (match_point){(low.x + high.x) / 2, (low.y + high.y) / 2});
    market_node *node = &market->nodes[row][child / MARKET_FAN];
    int k = child % MARKET_FAN;
    node->centre_x[k] = first.x + middle.x;
    node->centre_y[k] = first.y + middle.y;
    node->axis_x[k] = axis.x;
    node->axis_y[k] = axis.y;
    node->half_u[k] = (high.x - low.x) / 2;
    node->half_v[k] = (high.y - low.y) / 2;
}

/// Sums for a linear regression of an owner's coordinate on its item's.
typedef struct regression_sums {
    double item, owner, item_item, item_owner;
} regression_sums;

static void add_to_regression(regression_sums *sums, double item, double owner) {
    sums->item += item;
    sums->owner += owner;
    sums->item_item += item * item;
    sums->item_owner += item * owner;
}

/// The line's slope is the bound's curvature, or `fallback` if it has none. Returns its value at
/// the box's centre.
static double solve_regression(regression_sums sums, double share, double fallback,
                               double *curvature) {
    double variance = sums.item_item - sums.item * sums.item * share;
    double slope =
        variance > 0 ? (sums.item_owner - sums.item * sums.owner * share) / variance : fallback;
    *curvature = match_min(match_max(slope, min_curvature), max_curvature);
    return (sums.owner - *curvature * sums.item) * share;
}

void ty_market_fit_quadratic(market_state *market, int row, int child) {
    item_range items = items_under(market, row, child);
    market_node *node = &market->nodes[row][child / MARKET_FAN];
    int k = child % MARKET_FAN;
    match_point axis = {node->axis_x[k], node->axis_y[k]};
    match_point centre = {node->centre_x[k], node->centre_y[k]};
    regression_sums u = {0}, v = {0};
    int owned = 0;
    for (int item = items.begin; item < items.end; item++) {
        if (market->owner_places[item].x == MARKET_NO_BOUND) {
            continue;
        }
        owned++;
        match_point local = along_axis(axis, item_offset(market, item, centre));
        match_point owner = along_axis(axis, market->owner_places[item]);
        add_to_regression(&u, local.x, owner.x);
        add_to_regression(&v, local.y, owner.y);
    }
    if (owned == 0) { // Spare items all have one price, as if each had its owner on top of it.
        add_to_regression(&u, 0, along_axis(axis, centre).x);
        add_to_regression(&v, 0, along_axis(axis, centre).y);
    }
    double share = owned > 0 ? 1.0 / owned : 1, fallback = owned > 0 ? min_curvature : 1;
    match_point focus =
        from_axis(axis, (match_point){solve_regression(u, share, fallback, &node->curvature_u[k]),
                                      solve_regression(v, share, fallback, &node->curvature_v[k])});
    node->focus_x[k] = focus.x;
    node->focus_y[k] = focus.y;
    node->inverse_curvature_u[k] = 1 / node->curvature_u[k];
    node->inverse_curvature_v[k] = 1 / node->curvature_v[k];
}
