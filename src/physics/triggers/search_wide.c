// Testing one shell against runs of others, several at a time.
#include "base/wide.h"
#include "physics/triggers/grid.h"

typedef struct shell_probe {
    wide x, y, z, outer, inner;
    int32_t id;
} shell_probe;

static inline shell_probe probe_from(const ty_grids *set, int i) {
    return (shell_probe){wide_all(set->x[i]),     wide_all(set->y[i]),     wide_all(set->z[i]),
                         wide_all(set->outer[i]), wide_all(set->inner[i]), set->ids[i]};
}

/// The lanes from `first` on whose shells meet the probe's while their cores do not.
static inline wide_int shells_graze(const shell_probe *probe, const ty_grids *set, int first) {
    wide x = wide_load(set->x + first) - probe->x;
    wide y = wide_load(set->y + first) - probe->y;
    wide z = wide_load(set->z + first) - probe->z;
    wide square = x * x + y * y + z * z;
    wide outer = wide_max(wide_load(set->outer + first) + probe->outer, wide_all(0));
    wide inner = wide_max(wide_load(set->inner + first) + probe->inner, wide_all(0));
    return wide_less(square, outer * outer) & wide_less_equal(inner * inner, square);
}

static void report_lanes(ty_pair_sink *sink, int32_t id, const int32_t *ids, unsigned lanes) {
    for (int lane = 0; lane < TY_LANES; lane++) {
        sink->ids[sink->count][0] = id;
        sink->ids[sink->count][1] = ids[lane];
        sink->count += (int)(lanes >> lane & 1);
    }
    if (sink->count >= TY_PAIR_BATCH) {
        sink->take(sink);
    }
}

/// Rows share places in the table, so only shells of `row` count, unless `any_row` is set.
static inline void scan_run(const shell_probe *probe, const ty_grids *set, int first, int end,
                            uint32_t row, bool any_row, ty_pair_sink *sink) {
    do {
        wide_int wanted =
            wide_int_equal(wide_int_load(set->rows + first), wide_int_all((int32_t)row));
        wanted |= wide_int_all(-(int32_t)any_row);
        wanted &= wide_int_less(wide_lane_numbers(), wide_int_all(end - first));
        unsigned lanes = wide_mask_bits(wanted & shells_graze(probe, set, first));
        if (lanes) {
            report_lanes(sink, probe->id, set->ids + first, lanes);
        }
        first += TY_LANES;
    } while (first < end);
}

/// Scans from shell `first` to the start of cell `end`, which may lie round the table's end.
static inline void scan_cells(const shell_probe *probe, const ty_grids *set, const ty_grid *grid,
                              int first, uint32_t end, uint32_t row, ty_pair_sink *sink) {
    uint32_t size = 1u << grid->bits;
    if (end > size) {
        scan_run(probe, set, grid->first, grid->starts[end - size], row, false, sink);
        end = size;
    }
    scan_run(probe, set, first, grid->starts[end], row, false, sink);
}

static void search_within(const ty_grids *set, const ty_grid *grid, ty_pair_sink *sink) {
    // Half of the neighbouring rows; a pair across any other is found from its far side.
    const uint32_t row_steps[] = {1, TY_ROW_RISE - 1, TY_ROW_RISE, TY_ROW_RISE + 1};
    int step_count = grid->scale_y > 0 ? 4 : 1;
    for (int i = grid->first; i < grid->first + grid->count && !sink->stopped; i++) {
        shell_probe probe = probe_from(set, i);
        uint32_t own_row = (uint32_t)set->rows[i];
        int32_t cell_x = ty_cell_of(set->x[i], grid->scale);
        scan_cells(&probe, set, grid, i + 1, ty_table_place(grid, own_row, cell_x) + 2, own_row,
                   sink);
        for (int step = 0; step < step_count; step++) {
            uint32_t row = own_row + row_steps[step];
            uint32_t place = ty_table_place(grid, row, cell_x - 1);
            scan_cells(&probe, set, grid, grid->starts[place], place + 3, row, sink);
        }
    }
}

typedef struct cell_range {
    int32_t first, count;
} cell_range;

static inline cell_range cells_near(float coordinate, float reach, float scale) {
    int32_t first = ty_cell_of(coordinate - reach, scale);
    return (cell_range){first, ty_cell_of(coordinate + reach, scale) - first + 1};
}

static void search_across(const ty_grids *asker_set, const ty_grid *askers, const ty_grids *set,
                          const ty_grid *grid, ty_pair_sink *sink) {
    for (int i = askers->first; i < askers->first + askers->count && !sink->stopped; i++) {
        float reach = asker_set->outer[i] + grid->reach;
        if (reach < 0) {
            continue;
        }
        shell_probe probe = probe_from(asker_set, i);
        cell_range x = cells_near(asker_set->x[i], reach, grid->scale);
        cell_range y = cells_near(asker_set->y[i], reach, grid->scale_y);
        cell_range z = cells_near(asker_set->z[i], reach, grid->scale);
        // Rows this many or this long would cost more than testing every shell.
        float rows = (float)y.count * (float)z.count;
        if (rows * (float)(x.count + TY_MAX_LANES) >= (float)grid->count) {
            scan_run(&probe, set, grid->first, grid->first + grid->count, 0, true, sink);
            continue;
        }
        for (int32_t cell_y = y.first; cell_y < y.first + y.count; cell_y++) {
            for (int32_t cell_z = z.first; cell_z < z.first + z.count; cell_z++) {
                uint32_t row = ty_row_of(cell_y, cell_z);
                uint32_t place = ty_table_place(grid, row, x.first);
                uint32_t end = place + (uint32_t)x.count;
                scan_cells(&probe, set, grid, grid->starts[place], end, row, sink);
            }
        }
    }
}

const ty_pair_search TY_WIDE(ty_pair_search) = {.within = search_within, .between = search_across};
