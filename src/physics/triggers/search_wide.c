// Searching grids. A search lists runs of shells for each shell to be tested against, and the runs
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

typedef struct wide_shells {
    wide x, y, z, outer, inner;
} wide_shells;

typedef struct cell_range {
    int32_t first, count;
} cell_range;

/// One shell to test against the TY_LANES from `first` on, of which those before `end` count.
typedef struct shell_run {
    int32_t asker, first, end;
} shell_run;

typedef struct run_batch {
    const ty_grids *asker_set, *set;
    const ty_grid *grid;
    bool by_row;
    shell_run runs[BATCH_RUNS];
    cell_row rows[BATCH_RUNS];
    int32_t picks[BATCH_RUNS]; ///< A bit for each lane that passed.
    ty_pair_taker *take;
    void *context;
    bool ended;
} run_batch;

static inline int32_t cell_at(float coordinate, float scale) {
    float scaled = coordinate * scale;
    int32_t whole = (int32_t)scaled;
    return whole - (scaled < (float)whole);
}

static inline wide_shells load_shells(const ty_grids *set, int first) {
    return (wide_shells){wide_load(set->x + first), wide_load(set->y + first),
                         wide_load(set->z + first), wide_load(set->outer + first),
                         wide_load(set->inner + first)};
}

static inline wide_shells repeat_shell(const ty_grids *set, int i) {
    return (wide_shells){wide_all(set->x[i]), wide_all(set->y[i]), wide_all(set->z[i]),
                         wide_all(set->outer[i]), wide_all(set->inner[i])};
}

/// A bit for each lane in which the shells meet and their cores do not.
static inline unsigned shells_graze(wide_shells a, wide_shells b) {
    wide x = b.x - a.x;
    wide y = b.y - a.y;
    wide z = b.z - a.z;
    wide square = x * x + y * y + z * z;
    wide outer = a.outer + b.outer;
    wide inner = a.inner + b.inner;
    return wide_mask_bits(wide_less(square, outer * wide_abs(outer)) &
                          wide_less_equal(inner * wide_abs(inner), square));
}

static inline bool is_in_row(const run_batch *batch, int shell, cell_row row) {
    return row.y == ANY_ROW || (cell_at(batch->set->y[shell], batch->grid->scale_y) == row.y &&
                                cell_at(batch->set->z[shell], batch->grid->scale) == row.z);
}

/// Hands over the pairs that were picked. The asker moves on by `asker_stride` from lane to lane.
static void report_batch(run_batch *batch, int count, int asker_stride) {
    int32_t found[BATCH_RUNS + TY_LANES];
    int found_count = 0;
    for (int i = 0; i < count; i += TY_LANES) {
        wide_int runs = wide_lane_numbers() + i;
        wide_int any = wide_int_less(wide_int_all(0), wide_int_load(batch->picks + i));
        any &= wide_int_less(runs, wide_int_all(count));
        found_count += wide_int_store_where(found + found_count, any, runs);
    }
    ty_id_pair pairs[BATCH_RUNS * TY_LANES];
    int pair_count = 0;
    for (int i = 0; i < found_count; i++) {
        shell_run run = batch->runs[found[i]];
        for (unsigned picks = (unsigned)batch->picks[found[i]]; picks; picks &= picks - 1) {
            int lane = __builtin_ctz(picks);
            int asker = run.asker + lane * asker_stride;
            int other = run.first + lane;
            pairs[pair_count] = (ty_id_pair){batch->asker_set->ids[asker], batch->set->ids[other]};
            bool in_row = !batch->by_row || is_in_row(batch, other, batch->rows[found[i]]);
            pair_count += in_row & (other < run.end);
        }
    }
    if (pair_count > 0 && !batch->ended) {
        batch->ended = !batch->take(batch->context, pairs, pair_count);
    }
}

static void finish_batch(run_batch *batch, int count) {
    for (int i = 0; i < count; i++) {
        wide_shells asker = repeat_shell(batch->asker_set, batch->runs[i].asker);
        batch->picks[i] =
            (int32_t)shells_graze(asker, load_shells(batch->set, batch->runs[i].first));
    }
    report_batch(batch, count, 0);
}

/// Adds to a batch of `count` runs, and returns its new count.
static inline int list_shells(run_batch *batch, int count, shell_run run, const cell_row *row) {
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

/// The same, up to the start of cell `end`, which may lie round the end of the table.
static inline int list_cells(run_batch *batch, int count, const ty_grid *grid, int asker, int first,
                             uint32_t end, const cell_row *row) {
    if (end > grid->size) {
        shell_run wrapped = {asker, grid->first, grid->starts[end - grid->size]};
        count = list_shells(batch, count, wrapped, row);
        end = grid->size;
    }
    return list_shells(batch, count, (shell_run){asker, first, grid->starts[end]}, row);
}

/// Pairs in one cell, or in a cell and the next along X, lie a few places apart. Testing a lane's
/// worth of shells against those 1, 2, 3... places on wastes fewer lanes than a run for each.
static void search_along_rows(run_batch *batch, const ty_grids *set, int first, int end) {
    int count = 0;
    for (int i = first; i < end && !batch->ended; i += TY_LANES) {
        wide_shells askers = load_shells(set, i);
        wide_int too_far = wide_int_load(set->places + i) + 2;
        for (int other = i + 1; other < end; other++) {
            unsigned near =
                wide_mask_bits(wide_int_less(wide_int_load(set->places + other), too_far) &
                               wide_int_less(wide_lane_numbers(), wide_int_all(end - other)));
            if (!near) {
                break;
            }
            batch->runs[count] = (shell_run){i, other, end};
            batch->picks[count] = (int32_t)(near & shells_graze(askers, load_shells(set, other)));
            if (++count == BATCH_RUNS) {
                report_batch(batch, count, 1);
                count = 0;
            }
        }
    }
    report_batch(batch, count, 1);
}

/// Each shell looks at half of its neighbouring cells, so that a pair is found from one side only.
static void search_within(run_batch *batch, const ty_grids *set, ty_grid grid) {
    const uint32_t rows[] = {grid.stride_z, grid.stride_y - grid.stride_z, grid.stride_y,
                             grid.stride_y + grid.stride_z};
    const int32_t *places = set->places;
    batch->asker_set = batch->set = set;
    batch->by_row = false;
    int end = grid.first + grid.count;
    search_along_rows(batch, set, grid.first, end);
    int count = 0;
    // After the table's last cell comes its first.
    for (int i = grid.starts[grid.size - 1]; i < end && !batch->ended; i++) {
        count = list_shells(batch, count, (shell_run){i, grid.first, grid.starts[1]}, NULL);
    }
    for (int row = 0; row < (grid.scale_y > 0 ? 4 : 1); row++) {
        for (int i = grid.first; i < end && !batch->ended; i++) {
            uint32_t place = ((uint32_t)places[i] + rows[row] - 1) & (grid.size - 1);
            count = list_cells(batch, count, &grid, i, grid.starts[place], place + 3, NULL);
        }
    }
    finish_batch(batch, count);
}

static inline cell_range cells_near(float coordinate, float reach, float scale) {
    int32_t first = cell_at(coordinate - reach, scale);
    return (cell_range){first, cell_at(coordinate + reach, scale) - first + 1};
}

static inline int list_nearby(run_batch *batch, int count, int asker) {
    const ty_grids *askers = batch->asker_set;
    const ty_grid *grid = batch->grid;
    float reach = askers->outer[asker] + grid->reach;
    cell_range x = cells_near(askers->x[asker], reach, grid->scale);
    cell_range y = cells_near(askers->y[asker], reach, grid->scale_y);
    cell_range z = cells_near(askers->z[asker], reach, grid->scale);
    // Rows this many or this long would cost more than testing every shell.
    if ((float)y.count * (float)z.count * (float)(x.count + TY_MAX_LANES) >= (float)grid->count) {
        shell_run all = {asker, grid->first, grid->first + grid->count};
        return list_shells(batch, count, all, &(cell_row){.y = ANY_ROW});
    }
    for (cell_row row = {.y = y.first}; row.y < y.first + y.count; row.y++) {
        for (row.z = z.first; row.z < z.first + z.count; row.z++) {
            uint32_t place = (uint32_t)row.y * grid->stride_y + (uint32_t)row.z * grid->stride_z;
            place = (place + (uint32_t)x.first) & (grid->size - 1);
            uint32_t end = place + (uint32_t)x.count;
            count = list_cells(batch, count, grid, asker, grid->starts[place], end, &row);
        }
    }
    return count;
}

/// Looks for each shell of `askers` in `grid`.
static void search_across(run_batch *batch, const ty_grids *asker_set, const ty_grid *askers,
                          const ty_grids *set, const ty_grid *grid) {
    batch->asker_set = asker_set;
    batch->set = set;
    batch->grid = grid;
    batch->by_row = true;
    int count = 0;
    for (int i = askers->first; i < askers->first + askers->count && !batch->ended; i++) {
        if (asker_set->outer[i] > 0) {
            count = list_nearby(batch, count, i);
        }
    }
    finish_batch(batch, count);
}

/// Roughly how many runs it takes to look for every shell of `askers` in `grid`.
static float asking_cost(const ty_grid *askers, const ty_grid *grid) {
    float width = 2 * (askers->reach + grid->reach);
    float rows = (1 + width * grid->scale) * (1 + width * grid->scale_y);
    return (float)askers->count * fminf(rows, 1 + (float)grid->count / TY_MAX_LANES);
}

static void search_between(run_batch *batch, const ty_grids *set_a, const ty_grid *a,
                           const ty_grids *set_b, const ty_grid *b) {
    if (asking_cost(a, b) < asking_cost(b, a)) {
        search_across(batch, set_a, a, set_b, b);
    } else {
        search_across(batch, set_b, b, set_a, a);
    }
}

static bool search_grids(const ty_grids *active, const ty_grids *resting, ty_pair_taker *take,
                         void *context) {
    run_batch batch = {.take = take, .context = context};
    for (int i = 0; i < active->grid_count; i++) {
        const ty_grid *grid = &active->grids[i];
        search_within(&batch, active, *grid);
        for (int other = 0; other < i; other++) {
            search_between(&batch, active, grid, active, &active->grids[other]);
        }
        for (int other = 0; other < resting->grid_count; other++) {
            search_between(&batch, active, grid, resting, &resting->grids[other]);
        }
    }
    return !batch.ended;
}

const ty_grid_searcher TY_WIDE(ty_search_grids) = search_grids;
