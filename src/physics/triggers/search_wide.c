// Searching grids. A search lists runs of bounds for each bound to be tested against, and the runs
// are tested a batch at a time, so that no branch or address waits for the result of a test.
#include "base/wide.h"
#include "physics/triggers/grid.h"

enum {
    BATCH_RUNS = 256,
    ANY_ROW = INT32_MIN
};

/// Rows of cells can overlap in the table. A search that covers many must tell them apart.
typedef struct cell_row {
    int32_t y, z;
} cell_row;

typedef struct wide_bounds {
    wide x, y, z, outer, inner, half_axis;
} wide_bounds;

typedef struct cell_range {
    int32_t first, count;
} cell_range;

/// One bound to test against the TY_LANES from `first` on, of which those before `end` count.
typedef struct candidate_run {
    int32_t query, first, end;
} candidate_run;

typedef struct run_batch {
    const ty_grids *query_set, *set;
    const ty_grid *grid;
    bool by_row;
    bool capsules; ///< Some bounds are, so the test must allow for their axes.
    candidate_run runs[BATCH_RUNS];
    cell_row rows[BATCH_RUNS];
    int32_t hit_masks[BATCH_RUNS]; ///< A bit for each lane that passed.
    ty_pair_callback *callback;
    void *context;
} run_batch;

static inline int32_t cell_at(float coordinate, float scale) {
    float scaled = coordinate * scale;
    int32_t whole = (int32_t)scaled;
    return whole - (scaled < (float)whole);
}

static inline wide_bounds load_bounds(const ty_grids *set, int first) {
    return (wide_bounds){wide_load(set->x + first),     wide_load(set->y + first),
                         wide_load(set->z + first),     wide_load(set->outer + first),
                         wide_load(set->inner + first), wide_load(set->half_axes + first)};
}

static inline wide_bounds splat_bound(const ty_grids *set, int i) {
    return (wide_bounds){wide_all(set->x[i]),     wide_all(set->y[i]),
                         wide_all(set->z[i]),     wide_all(set->outer[i]),
                         wide_all(set->inner[i]), wide_all(set->half_axes[i])};
}

/// A bit for each lane in which the outer spheres overlap and the inner ones do not.
static inline unsigned may_change_contact(bool capsules, wide_bounds a, wide_bounds b) {
    wide x = b.x - a.x;
    wide y = b.y - a.y;
    wide z = b.z - a.z;
    if (capsules) {
        y = wide_positive(wide_abs(y) - (a.half_axis + b.half_axis));
    }
    wide square = x * x + y * y + z * z;
    wide outer = a.outer + b.outer;
    wide inner = a.inner + b.inner;
    return wide_mask_bits(wide_less(square, outer * wide_abs(outer)) &
                          wide_less_equal(inner * wide_abs(inner), square));
}

static inline bool is_in_row(const run_batch *batch, int bound, cell_row row) {
    return row.y == ANY_ROW || (cell_at(batch->set->y[bound], batch->grid->scale_y) == row.y &&
                                cell_at(batch->set->z[bound], batch->grid->scale) == row.z);
}

/// Reports the pairs that passed. The query moves on by `query_stride` from lane to lane.
static void report_batch(run_batch *batch, int count, int query_stride) {
    int32_t found[BATCH_RUNS + TY_LANES];
    int found_count = 0;
    for (int i = 0; i < count; i += TY_LANES) {
        wide_int runs = wide_lane_numbers() + i;
        wide_int any = wide_int_less(wide_int_all(0), wide_int_load(batch->hit_masks + i));
        any &= wide_int_less(runs, wide_int_all(count));
        found_count += wide_int_store_where(found + found_count, any, runs);
    }
    ty_id_pair pairs[BATCH_RUNS * TY_LANES];
    int pair_count = 0;
    for (int i = 0; i < found_count; i++) {
        candidate_run run = batch->runs[found[i]];
        for (unsigned hit_masks = (unsigned)batch->hit_masks[found[i]]; hit_masks;
             hit_masks &= hit_masks - 1) {
            int lane = __builtin_ctz(hit_masks);
            int query = run.query + lane * query_stride;
            int other = run.first + lane;
            pairs[pair_count] = (ty_id_pair){batch->query_set->ids[query], batch->set->ids[other]};
            bool in_row = !batch->by_row || is_in_row(batch, other, batch->rows[found[i]]);
            pair_count += in_row & (other < run.end);
        }
    }
    if (pair_count > 0) {
        batch->callback(batch->context, pairs, pair_count);
    }
}

static inline void test_batch(run_batch *batch, int count, bool capsules) {
    for (int i = 0; i < count; i++) {
        wide_bounds query = splat_bound(batch->query_set, batch->runs[i].query);
        batch->hit_masks[i] = (int32_t)may_change_contact(
            capsules, query, load_bounds(batch->set, batch->runs[i].first));
    }
}

static void finish_batch(run_batch *batch, int count) {
    if (batch->capsules) { // Each call is compiled for its own case.
        test_batch(batch, count, true);
    } else {
        test_batch(batch, count, false);
    }
    report_batch(batch, count, 0);
}

/// Adds a run, cut to whole lanes, to a batch of `count` runs. Returns the new count.
static inline int queue_run(run_batch *batch, int count, candidate_run run, const cell_row *row) {
    do {
        batch->runs[count] = run;
        if (row) {
            batch->rows[count] = *row;
        }
        if (++count == BATCH_RUNS) {
            finish_batch(batch, count);
            count = 0;
        }
        run.first += TY_LANES;
    } while (run.first < run.end);
    return count;
}

/// Queues the bounds from `first` to the start of bucket `end`, which may wrap round the table.
static inline int queue_cells(run_batch *batch, int count, const ty_grid *grid, int query,
                              int first, uint32_t end, const cell_row *row) {
    if (end > grid->size) {
        candidate_run wrapped = {query, grid->first, grid->starts[end - grid->size]};
        count = queue_run(batch, count, wrapped, row);
        end = grid->size;
    }
    return queue_run(batch, count, (candidate_run){query, first, grid->starts[end]}, row);
}

/// Pairs in one cell, or in a cell and the next along X, lie a few places apart. Testing a lane's
/// worth of bounds against those 1, 2, 3... places on wastes fewer lanes than a run for each.
static void search_along_rows(run_batch *batch, const ty_grids *set, int first, int end) {
    const bool capsules = batch->capsules;
    int count = 0;
    for (int i = first; i < end; i += TY_LANES) {
        wide_bounds queries = load_bounds(set, i);
        wide_int too_far = wide_int_load(set->buckets + i) + 2;
        for (int other = i + 1; other < end; other++) {
            unsigned near =
                wide_mask_bits(wide_int_less(wide_int_load(set->buckets + other), too_far) &
                               wide_int_less(wide_lane_numbers(), wide_int_all(end - other)));
            if (!near) {
                break;
            }
            batch->runs[count] = (candidate_run){i, other, end};
            batch->hit_masks[count] =
                (int32_t)(near & may_change_contact(capsules, queries, load_bounds(set, other)));
            if (++count == BATCH_RUNS) {
                report_batch(batch, count, 1);
                count = 0;
            }
        }
    }
    report_batch(batch, count, 1);
}

/// Each bound looks at half of its neighbouring cells, so that a pair is found from one side only.
static void search_within(run_batch *batch, const ty_grids *set, ty_grid grid) {
    const uint32_t rows[] = {grid.stride_z, grid.stride_y - grid.stride_z, grid.stride_y,
                             grid.stride_y + grid.stride_z};
    const int32_t *buckets = set->buckets;
    batch->query_set = batch->set = set;
    batch->by_row = false;
    batch->capsules = grid.half_axis > 0;
    int end = grid.first + grid.count;
    search_along_rows(batch, set, grid.first, end);
    int count = 0;
    // After the table's last cell comes its first.
    for (int i = grid.starts[grid.size - 1]; i < end; i++) {
        count = queue_run(batch, count, (candidate_run){i, grid.first, grid.starts[1]}, NULL);
    }
    for (int row = 0; row < (grid.scale_y > 0 ? 4 : 1); row++) {
        for (int i = grid.first; i < end; i++) {
            uint32_t bucket = ((uint32_t)buckets[i] + rows[row] - 1) & (grid.size - 1);
            count = queue_cells(batch, count, &grid, i, grid.starts[bucket], bucket + 3, NULL);
        }
    }
    finish_batch(batch, count);
}

static inline cell_range cells_near(float coordinate, float range, float scale) {
    int32_t first = cell_at(coordinate - range, scale);
    return (cell_range){first, cell_at(coordinate + range, scale) - first + 1};
}

static inline int queue_nearby(run_batch *batch, int count, int query) {
    const ty_grids *queries = batch->query_set;
    const ty_grid *grid = batch->grid;
    float range = queries->outer[query] + grid->outer_radius;
    cell_range x = cells_near(queries->x[query], range, grid->scale);
    float half_axes = queries->half_axes[query] + grid->half_axis;
    cell_range y = cells_near(queries->y[query], range + half_axes, grid->scale_y);
    cell_range z = cells_near(queries->z[query], range, grid->scale);
    // Rows this many or this long would cost more than testing every bound.
    if ((float)y.count * (float)z.count * (float)(x.count + TY_MAX_LANES) >= (float)grid->count) {
        candidate_run all = {query, grid->first, grid->first + grid->count};
        return queue_run(batch, count, all, &(cell_row){.y = ANY_ROW});
    }
    for (cell_row row = {.y = y.first}; row.y < y.first + y.count; row.y++) {
        for (row.z = z.first; row.z < z.first + z.count; row.z++) {
            uint32_t bucket = (uint32_t)row.y * grid->stride_y + (uint32_t)row.z * grid->stride_z;
            bucket = (bucket + (uint32_t)x.first) & (grid->size - 1);
            uint32_t end = bucket + (uint32_t)x.count;
            count = queue_cells(batch, count, grid, query, grid->starts[bucket], end, &row);
        }
    }
    return count;
}

/// Looks for each bound of `queries` in `grid`.
static void search_across(run_batch *batch, const ty_grids *query_set, const ty_grid *queries,
                          const ty_grids *set, const ty_grid *grid) {
    batch->query_set = query_set;
    batch->set = set;
    batch->grid = grid;
    batch->by_row = true;
    batch->capsules = queries->half_axis + grid->half_axis > 0;
    int count = 0;
    for (int i = queries->first; i < queries->first + queries->count; i++) {
        if (query_set->outer[i] > 0) {
            count = queue_nearby(batch, count, i);
        }
    }
    finish_batch(batch, count);
}

/// Roughly how many runs it takes to look for every bound of `queries` in `grid`.
static float query_cost(const ty_grid *queries, const ty_grid *grid) {
    float width = 2 * (queries->outer_radius + grid->outer_radius);
    float height = width + 2 * (queries->half_axis + grid->half_axis);
    float rows = (1 + width * grid->scale) * (1 + height * grid->scale_y);
    return (float)queries->count * fminf(rows, 1 + (float)grid->count / TY_MAX_LANES);
}

static void search_between(run_batch *batch, const ty_grids *set_a, const ty_grid *a,
                           const ty_grids *set_b, const ty_grid *b) {
    if (!ty_filters_match(a->filter, b->filter)) {
        return;
    }
    if (query_cost(a, b) < query_cost(b, a)) {
        search_across(batch, set_a, a, set_b, b);
    } else {
        search_across(batch, set_b, b, set_a, a);
    }
}

static void search_grids(const ty_grids *awake, const ty_grids *sleeping,
                         ty_pair_callback *callback, void *context) {
    run_batch batch = {.callback = callback, .context = context};
    for (int i = 0; i < awake->grid_count; i++) {
        const ty_grid *grid = &awake->grids[i];
        if (ty_filters_match(grid->filter, grid->filter)) {
            search_within(&batch, awake, *grid);
        }
        for (int other = 0; other < i; other++) {
            search_between(&batch, awake, grid, awake, &awake->grids[other]);
        }
        for (int other = 0; sleeping && other < sleeping->grid_count; other++) {
            search_between(&batch, awake, grid, sleeping, &sleeping->grids[other]);
        }
    }
}

const ty_grid_searcher TY_WIDE(ty_search_grids) = search_grids;
