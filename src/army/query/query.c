// A crowd's queries. Each but the batch is one branch-and-bound search, with its own measure.
#include "army/crowd/state.h"
#include "tiltyard/math.h"

/// Rounding at the world's edge moves a point by less than this, in metres.
static const float cast_margin = 0.02f;

/// What a search has found is a heap with the worst on top, until it is sorted at the end.
typedef struct tree_search {
    tree_query query;
    const ty_crowd *crowd;
    ty_found_unit *found;
    int count, capacity;
} tree_search;

static bool found_after(ty_found_unit a, ty_found_unit b) {
    return a.distance != b.distance ? a.distance > b.distance : a.unit.index > b.unit.index;
}

/// Puts `unit` in place of the top of a heap.
static void found_sift_down(ty_found_unit *heap, int count, ty_found_unit unit) {
    int at = 0;
    for (int child = 1; child < count; at = child, child = 2 * child + 1) {
        child += child + 1 < count && found_after(heap[child + 1], heap[child]);
        if (!found_after(heap[child], unit)) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = unit;
}

static void search_keep(tree_search *search, ty_found_unit unit) {
    ty_found_unit *heap = search->found;
    if (search->count < search->capacity) {
        int at = search->count++;
        for (; at > 0 && found_after(unit, heap[(at - 1) / 2]); at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = unit;
    } else if (found_after(heap[0], unit)) {
        found_sift_down(heap, search->count, unit);
    }
    if (search->count == search->capacity) {
        search->query.limit = heap[0].distance;
    }
}

/// Whether the filter takes some team from `min` to `max`.
static bool filter_takes(ty_unit_filter filter, int min, int max) {
    return filter.side == TY_SIDE_FRIENDS
               ? min <= filter.team && filter.team <= max
               : filter.side == TY_SIDE_ANY || min != filter.team || max != filter.team;
}

static void search_leaf(tree_search *search, int leaf) {
    const ty_crowd *crowd = search->crowd;
    const unit_tree *tree = &crowd->tree;
    const tree_query *query = &search->query;
    for (int place = leaf * TREE_LEAF; place < (leaf + 1) * TREE_LEAF && place < tree->count;
         place++) {
        const ty_handle_entry *entry = &crowd->table.entries[tree->ids[place]];
        bool removed = tree->count != crowd->count && entry->dense >= crowd->count;
        if (removed || !filter_takes(query->filter, tree->teams[place], tree->teams[place])) {
            continue;
        }
        float measure = query->measure(query, crowd, place);
        if (measure <= query->limit) {
            ty_handle unit = {(uint32_t)tree->ids[place], entry->generation};
            if (!ty_handle_equal(unit, query->filter.except)) {
                search_keep(search, (ty_found_unit){unit, measure});
            }
        }
    }
}

/// Visits a group's children from the most promising on, until none can beat what has been found.
static void search_group(tree_search *search, int level, int index) {
    const tree_group *group = &search->crowd->tree.levels[level][index];
    float bounds[TREE_FANOUT];
    search->query.bound(&search->query, group, bounds);
    int order[TREE_FANOUT], count = 0;
    for (int child = 0; child < TREE_FANOUT; child++) {
        order[count] = child;
        count += (bounds[child] <= search->query.limit) & (group->min_x[child] != INFINITY) &
                 filter_takes(search->query.filter, group->min_team[child], group->max_team[child]);
    }
    while (count > 0) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            best = bounds[order[i]] < bounds[order[best]] ? i : best;
        }
        int child = order[best];
        order[best] = order[--count];
        if (bounds[child] > search->query.limit) {
            return;
        }
        if (level == 0) {
            search_leaf(search, index * TREE_FANOUT + child);
        } else {
            search_group(search, level - 1, index * TREE_FANOUT + child);
        }
    }
}

int ty_tree_search(ty_crowd *crowd, tree_query query, ty_found_unit *found, int capacity) {
    tree_search search = {.query = query, .crowd = crowd, .found = found, .capacity = capacity};
    if (crowd->count > 0 && capacity > 0) {
        search_group(&search, ty_crowd_tree(crowd)->top, 0);
    }
    for (int last = search.count - 1; last > 0; last--) {
        ty_found_unit worst = found[0];
        found_sift_down(found, last, found[last]);
        found[last] = worst;
    }
    return search.count;
}

static inline float gap_on_axis(float point, float min, float max) {
    float gap = min - point > point - max ? min - point : point - max;
    return gap > 0 ? gap : 0;
}

static void squared_distances_to_nodes(const tree_query *query, const tree_group *group,
                                       float bounds[restrict TREE_FANOUT]) {
    for (int child = 0; child < TREE_FANOUT; child++) {
        float x = gap_on_axis(query->from.x, group->min_x[child], group->max_x[child]);
        float z = gap_on_axis(query->from.y, group->min_z[child], group->max_z[child]);
        bounds[child] = x * x + z * z;
    }
}

static float squared_distance_to_unit(const tree_query *query, const ty_crowd *crowd, int place) {
    float x = crowd->tree.x[place] - query->from.x, z = crowd->tree.z[place] - query->from.y;
    return x * x + z * z;
}

static ty_status check_query(const ty_crowd *crowd, ty_vec2 point, float range, ty_side side,
                             bool has_output) {
    if (!crowd || !has_output) {
        return ty_fail(TY_ERROR_ARGUMENT, "a query needs a crowd, and room for its answers");
    }
    if (!ty_vec2_in_world(point) || !(range >= 0) || (unsigned)side > TY_SIDE_ENEMIES) {
        return ty_fail(TY_ERROR_ARGUMENT,
                       "a query needs points in the world, a range from 0, and one of ty_side");
    }
    return ty_ok();
}

ty_status ty_crowd_within(ty_crowd *crowd, ty_vec2 point, float range, ty_unit_filter filter,
                          ty_found_unit *units, int capacity, int *count) {
    ty_status status = check_query(crowd, point, range, filter.side,
                                   count && (capacity == 0 || (capacity > 0 && units)));
    if (!status.error) {
        tree_query query = {.filter = filter,
                            .bound = squared_distances_to_nodes,
                            .measure = squared_distance_to_unit,
                            .limit = fminf(range * range, FLT_MAX),
                            .from = point};
        *count = ty_tree_search(crowd, query, units, capacity);
        for (int i = 0; i < *count; i++) {
            units[i].distance = sqrtf(units[i].distance);
        }
    }
    return status;
}

ty_status ty_crowd_nearest(ty_crowd *crowd, ty_vec2 point, float range, ty_unit_filter filter,
                           ty_found_unit *out) {
    int count = 1;
    ty_status status = ty_crowd_within(crowd, point, range, filter, out, 1, &count);
    if (count == 0) {
        *out = (ty_found_unit){0};
    }
    return status;
}

/// Narrows `shares` to where start + move * share is from `min` to `max`.
static void clip_to_slab(float start, float move, float min, float max, float shares[2]) {
    if (fabsf(move) < FLT_EPSILON) {
        shares[1] = start < min || start > max ? -1 : shares[1];
        return;
    }
    float enter = ((move > 0 ? min : max) - start) / move,
          leave = ((move > 0 ? max : min) - start) / move;
    shares[0] = enter > shares[0] ? enter : shares[0];
    shares[1] = leave < shares[1] ? leave : shares[1];
}

static void cast_at_nodes(const tree_query *query, const tree_group *group,
                          float bounds[restrict TREE_FANOUT]) {
    for (int child = 0; child < TREE_FANOUT; child++) {
        float reach = group->max_radius[child] + query->radius + cast_margin, shares[] = {0, 1};
        clip_to_slab(query->from.x, query->move.x, group->min_x[child] - reach,
                     group->max_x[child] + reach, shares);
        clip_to_slab(query->from.y, query->move.y, group->min_z[child] - reach,
                     group->max_z[child] + reach, shares);
        bounds[child] = shares[0] <= shares[1] ? shares[0] : INFINITY;
    }
}

time_interval ty_tree_cast_interval(const tree_query *query, const ty_crowd *crowd, int place) {
    const unit_tree *tree = &crowd->tree;
    double reach = (double)query->radius +
                   (double)crowd->units.radius[crowd->table.entries[tree->ids[place]].dense];
    dvec3 start = {(double)query->from.x - (double)tree->x[place], 0,
                   (double)query->from.y - (double)tree->z[place]};
    return clip_to_radius((time_interval){0, 1}, start,
                          (dvec3){(double)query->move.x, 0, (double)query->move.y}, reach);
}

static float cast_at_unit(const tree_query *query, const ty_crowd *crowd, int place) {
    time_interval shares = ty_tree_cast_interval(query, crowd, place);
    return shares.begin <= shares.end ? (float)shares.begin : INFINITY;
}

tree_query ty_tree_cast_query(ty_vec2 from, ty_vec2 to, float radius, ty_unit_filter filter) {
    return (tree_query){.filter = filter,
                        .bound = cast_at_nodes,
                        .measure = cast_at_unit,
                        .limit = 1,
                        .from = from,
                        .move = ty_vec2_sub(to, from),
                        .radius = radius};
}

ty_status ty_crowd_cast(ty_crowd *crowd, ty_vec2 from, ty_vec2 to, float radius,
                        ty_unit_filter filter, ty_found_unit *out) {
    ty_status status = check_query(crowd, from, radius, filter.side, out);
    status = status.error ? status : check_query(crowd, to, radius, filter.side, out);
    if (!status.error) {
        *out = (ty_found_unit){0};
        ty_tree_search(
            crowd, ty_tree_cast_query(from, to, fminf(radius, 4 * TY_WORLD_LIMIT), filter), out, 1);
        out->distance *= ty_vec2_distance(from, to);
    }
    return status;
}

ty_status ty_crowd_nearest_enemies(ty_crowd *crowd, float range, ty_found_unit *enemies,
                                   int count) {
    if (crowd && count < crowd->table.issued) {
        return ty_fail(TY_ERROR_ARGUMENT, "the array of enemies is too short: it is indexed by "
                                          "handle, so give it the crowd's capacity");
    }
    ty_status status = check_query(crowd, (ty_vec2){0, 0}, range, TY_SIDE_ENEMIES, enemies != NULL);
    if (status.error || crowd->count == 0) {
        return status;
    }
    crowd->run.tree_built &= crowd->tree.count == crowd->count; // A packet cannot skip the removed.
    enemy_job job = {ty_crowd_tree(crowd), crowd->table.entries, range, enemies};
    ty_run_tasks(crowd->def.parallel,
                 TY_WIDE_PICK(ty_tree_kernels, crowd->def.max_lanes)->find_enemies, &job,
                 ty_divide_up(crowd->count, TREE_TASK_UNITS));
    return status;
}
