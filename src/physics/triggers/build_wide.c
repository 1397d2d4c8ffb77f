// Sorting bounds into grids by class, size and cell.
#include "base/support.h"
#include "base/wide.h"
#include "physics/triggers/grid.h"

#include <float.h>

static const float min_bound_radius = 0x1p-11f;
static const float grid_size_range = 3; // A grid's largest bound over its smallest.
static const float flat_grid_cells = 4; // No taller than this, and a grid has one layer.

static const int heap_size = 64; // Bounds in one bucket.

// Irrational shares of the table, so that rows and layers of cells spread evenly round it.
static const double stride_z_share = 0.6180339887;
static const double stride_y_share = 0.4142135624;

/// Works out the bounds of `count` bodies into `set`, in the order of `ids`.
static void compute_bounds(ty_grids *set, const ty_body *bodies, const int32_t *ids, int count) {
    const int32_t body_floats = sizeof *bodies / sizeof(float);
    int32_t *offsets = set->buckets; // Borrowed: they are filled later.
    for (int i = 0; i < count; i += TY_LANES) {
        wide_int_store(offsets + i, wide_int_load(ids + i) * body_floats);
    }
    for (int i = 0; i < count; i += TY_LANES) {
        wide_fields from = wide_gather_fields((const float *)bodies, offsets + i);
        wide_fields to = wide_gather_fields((const float *)bodies + 4, offsets + i);
        float *centres[] = {set->x, set->y, set->z};
        wide square = wide_all(0);
        wide size = wide_all(1);
        for (int axis = 0; axis < 3; axis++) {
            wide half = (to.field[axis] - from.field[axis]) * 0.5f;
            wide centre = from.field[axis] + half;
            wide_store(centres[axis] + i, centre);
            square += half * half;
            size += wide_abs(centre);
        }
        wide outer_radius = from.field[3];
        // Wide enough for all rounding in the broad phase, which grows with the coordinates.
        wide margin = 2 * FLT_EPSILON * (size + 4 * wide_abs(outer_radius));
        wide travel = wide_sqrt(square * (1 + 16 * FLT_EPSILON));
        wide_store(set->outer + i, (outer_radius + margin) + travel);
        wide_store(set->inner + i, (to.field[3] - margin) - travel);
    }
}

/// The first group in which no shape looks for another once this one has joined, or else group 0.
static int join_filter_group(ty_filter groups[TY_FILTER_GROUPS], const ty_body *body) {
    for (int group = 1; group < TY_FILTER_GROUPS; group++) {
        ty_filter joined = {groups[group].layers | body->layers, groups[group].mask | body->mask};
        if (!ty_filters_match(joined, joined)) {
            groups[group] = joined;
            return group;
        }
    }
    return 0;
}

/// Returns a bit for each class that has a member.
static unsigned classify_bounds(ty_grids *set, const ty_body *bodies, const int32_t *ids,
                                ty_filter groups[TY_FILTER_GROUPS]) {
    unsigned used = 0;
    for (int i = 0; i < set->count; i++) {
        const ty_body *body = &bodies[ids[i]];
        set->half_axes[i] = ty_body_half_axis(body);
        int group = set->heaped ? join_filter_group(groups, body) : 0;
        set->classes[i] = 2 * group + (set->half_axes[i] > 0);
        used |= 1U << set->classes[i];
    }
    return used;
}

/// The bounds of one class with outer radii above `above`, and up to `up_to`.
typedef struct size_band {
    int32_t bound_class;
    float above, up_to;
} size_band;

static inline wide_int in_band(const ty_grids *set, int i, size_band band) {
    wide outer = wide_load(set->outer + i);
    return wide_less(wide_all(band.above), outer) & wide_less_equal(outer, wide_all(band.up_to)) &
           wide_int_is(wide_int_load(set->classes + i), band.bound_class);
}

/// The class's next band that has any bounds. If none has, its `up_to` is infinite.
static size_band next_band(const ty_grids *set, size_band last) {
    size_band band = {last.bound_class, last.up_to, FLT_MAX};
    wide least = wide_all(INFINITY);
    for (int i = 0; i < set->count; i += TY_LANES) {
        least = wide_min(least, wide_select(in_band(set, i, band), wide_load(set->outer + i),
                                            wide_all(INFINITY)));
    }
    band.up_to = grid_size_range * fmaxf(-wide_greatest(-least), min_bound_radius);
    return band;
}

static ty_grid plan_grid(const ty_grids *set, size_band band) {
    const wide none = wide_all(-TY_WORLD_LIMIT);
    wide_int counts = wide_int_all(0);
    wide outer_radius = wide_all(min_bound_radius);
    wide half_axis = wide_all(0);
    wide top = none;
    wide depth = none;
    for (int i = 0; i < set->count; i += TY_LANES) {
        wide outer = wide_load(set->outer + i);
        wide y = wide_load(set->y + i);
        wide_int members = in_band(set, i, band);
        half_axis = wide_max(half_axis, wide_keep(members, wide_load(set->half_axes + i)));
        counts -= members;
        outer_radius = wide_max(outer_radius, wide_keep(members, outer));
        top = wide_max(top, wide_select(members, y, none));
        depth = wide_max(depth, wide_select(members, -y, none));
    }
    ty_grid grid = {.outer_radius = wide_greatest(outer_radius),
                    .half_axis = wide_greatest(half_axis),
                    .size = TY_MIN_BUCKETS};
    int32_t lanes[TY_LANES];
    wide_int_store(lanes, counts);
    for (int lane = 0; lane < TY_LANES; lane++) {
        grid.count += lanes[lane];
    }
    while (grid.size < (uint32_t)grid.count) {
        grid.size *= 2;
    }
    grid.scale = 0.5f / grid.outer_radius;
    float scale_y = 0.5f / (grid.outer_radius + grid.half_axis);
    bool flat = (wide_greatest(top) + wide_greatest(depth)) * scale_y <= flat_grid_cells;
    grid.scale_y = flat ? 0 : scale_y;
    grid.stride_y = (uint32_t)(grid.size * stride_y_share) | 1;
    grid.stride_z = (uint32_t)(grid.size * stride_z_share) | 1;
    return grid;
}

static inline wide_int find_buckets(const ty_grids *set, const ty_grid *grid, int i) {
    int32_t wrap = (int32_t)grid->size - 1;
    wide_int x = wide_floor_to_int(wide_load(set->x + i) * grid->scale);
    wide_int y = wide_floor_to_int(wide_load(set->y + i) * grid->scale_y);
    wide_int z = wide_floor_to_int(wide_load(set->z + i) * grid->scale);
    y = wide_int_wrapping_product(y, grid->stride_y) & wrap;
    z = wide_int_wrapping_product(z, grid->stride_z) & wrap;
    return (x + y + z) & wrap;
}

/// Plans the grids, and notes each bound's bucket in their tables, which lie end to end. Returns
/// how many cells they have in all.
static int assign_buckets(ty_grids *set, const ty_body *bodies, const int32_t *ids) {
    // Group 0 takes any shape, and group 1 only those with no mask.
    ty_filter groups[TY_FILTER_GROUPS] = {{UINT32_MAX, UINT32_MAX}, {UINT32_MAX, 0}};
    unsigned classes = set->mixed ? classify_bounds(set, bodies, ids, groups) : 1;
    int cells = 0;
    set->grid_count = 0;
    size_band band = {.up_to = INFINITY};
    for (int placed = 0; placed < set->count;) {
        if (band.up_to == INFINITY) {
            TY_ASSERT(classes != 0);
            band = (size_band){.bound_class = __builtin_ctz(classes), .up_to = -INFINITY};
            classes &= classes - 1;
        }
        band = next_band(set, band);
        if (band.up_to == INFINITY) {
            continue;
        }
        ty_grid grid = plan_grid(set, band);
        grid.first = placed;
        grid.filter = groups[band.bound_class / 2];
        grid.starts = set->tables + cells;
        for (int i = 0; i < set->count; i += TY_LANES) {
            wide_int buckets = find_buckets(set, &grid, i) + cells;
            wide_int_store(set->buckets + i, wide_int_select(in_band(set, i, band), buckets,
                                                             wide_int_load(set->buckets + i)));
        }
        TY_ASSERT(grid.count > 0 && set->grid_count < TY_MAX_GRIDS);
        set->grids[set->grid_count++] = grid;
        placed += grid.count;
        cells += (int)grid.size;
    }
    return cells;
}

/// One counting sort serves every grid. Returns the size of the fullest bucket.
static int sort_by_bucket(ty_grids *set, const int32_t *ids, int cells) {
    int32_t *table = set->tables;
    int count = set->count;
    memset(table, 0, ((size_t)cells + 1) * sizeof *table);
    for (int i = 0; i < count; i++) {
        table[set->buckets[i]]++;
    }
    int fullest = 0;
    for (int cell = 0, end = 0; cell <= cells; cell++) {
        fullest = table[cell] > fullest ? table[cell] : fullest;
        end += table[cell];
        table[cell] = end;
    }
    for (int i = 0; i < count; i++) {
        set->ids[--table[set->buckets[i]]] = ids[i];
    }
    return fullest;
}

static void build_grids(ty_grids *set, const ty_body *bodies, const int32_t *ids, int count) {
    set->count = count;
    compute_bounds(set, bodies, ids, count);
    wide_store(set->outer + count, wide_all(INFINITY)); // So the padding is in no band.
    bool was_heaped = set->heaped;
    set->heaped = sort_by_bucket(set, ids, assign_buckets(set, bodies, ids)) >= heap_size;
    if (set->heaped && !was_heaped) {
        set->mixed = true;
        sort_by_bucket(set, ids, assign_buckets(set, bodies, ids));
    }
    // Measuring again in the new order is quicker than moving five arrays into it.
    compute_bounds(set, bodies, set->ids, count);
    for (int i = 0; set->mixed && i < count; i++) {
        set->half_axes[i] = ty_body_half_axis(&bodies[set->ids[i]]);
    }
    for (int index = 0; index < set->grid_count; index++) {
        ty_grid grid = set->grids[index];
        for (int i = grid.first; i < grid.first + grid.count; i += TY_LANES) {
            wide_int_store(set->buckets + i, find_buckets(set, &grid, i));
        }
    }
}

const ty_grid_builder TY_WIDE(ty_build_grids) = build_grids;
