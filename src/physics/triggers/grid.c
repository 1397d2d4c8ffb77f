// Sorting shells into grids by size and cell, and choosing how to search them.
#include "physics/triggers/grid.h"

#include <string.h>

enum {
    SIZE_CLASSES = 60,    ///< Two for each doubling of the radius, from 2^-11 m.
    CLASSES_PER_GRID = 3, ///< So a grid's largest shell is at most 3 times its smallest.
    FEWEST_TABLE_BITS = 3
};

static const float smallest_reach = 0x1p-11f;
static const float flat_grid_cells = 4; // No taller than this, and a grid has one layer.

typedef struct size_class {
    int count;
    float reach, lowest, highest;
} size_class;

ty_grids ty_grids_layout(ty_block *block, int capacity) {
    size_t padded = (size_t)capacity + TY_MAX_LANES;
    ty_grids set = {0};
    set.x = ty_block_take(block, padded, sizeof *set.x);
    set.y = ty_block_take(block, padded, sizeof *set.y);
    set.z = ty_block_take(block, padded, sizeof *set.z);
    set.outer = ty_block_take(block, padded, sizeof *set.outer);
    set.inner = ty_block_take(block, padded, sizeof *set.inner);
    set.rows = ty_block_take(block, padded, sizeof *set.rows);
    set.ids = ty_block_take(block, padded, sizeof *set.ids);
    size_t cells = 2 * (size_t)capacity + (TY_MAX_GRIDS << FEWEST_TABLE_BITS) + 1;
    set.tables = ty_block_take(block, cells, sizeof *set.tables);
    return set;
}

ty_grid_scratch ty_grid_scratch_layout(ty_block *block, int capacity) {
    ty_grid_scratch scratch;
    scratch.shells = ty_block_take(block, (size_t)capacity, sizeof *scratch.shells);
    scratch.cells = ty_block_take(block, (size_t)capacity, sizeof *scratch.cells);
    scratch.order = ty_block_take(block, (size_t)capacity, sizeof *scratch.order);
    return scratch;
}

static inline float larger_of(float a, float b) {
    return a > b ? a : b;
}

static inline float smaller_of(float a, float b) {
    return a < b ? a : b;
}

/// A float's exponent and the first bit of its fraction.
static inline int half_doublings(float radius) {
    uint32_t bits;
    memcpy(&bits, &radius, sizeof bits);
    return (int)(bits >> 22);
}

static inline int size_class_of(float radius) {
    return half_doublings(larger_of(radius, smallest_reach)) - half_doublings(smallest_reach);
}

static inline void widen_class(size_class *whole, size_class part) {
    whole->count += part.count;
    whole->reach = larger_of(whole->reach, part.reach);
    whole->lowest = smaller_of(whole->lowest, part.lowest);
    whole->highest = larger_of(whole->highest, part.highest);
}

static ty_grid plan_grid(size_class members, int first, int32_t *starts) {
    ty_grid grid = {.first = first, .count = members.count, .reach = members.reach};
    grid.scale = 0.5f / members.reach;
    bool flat = (members.highest - members.lowest) * grid.scale <= flat_grid_cells;
    grid.scale_y = flat ? 0 : grid.scale;
    grid.bits = FEWEST_TABLE_BITS;
    while (1 << grid.bits < members.count) {
        grid.bits++;
    }
    grid.starts = starts;
    return grid;
}

/// Groups the size classes in use into grids. Returns how many cells they have in all.
static int plan_grids(ty_grids *set, const ty_shell *shells, const ty_grid **grid_of_class) {
    size_class classes[SIZE_CLASSES + CLASSES_PER_GRID];
    for (int i = 0; i < SIZE_CLASSES + CLASSES_PER_GRID; i++) {
        classes[i] = (size_class){0, smallest_reach, TY_WORLD_LIMIT, -TY_WORLD_LIMIT};
    }
    for (const ty_shell *shell = shells; shell < shells + set->count; shell++) {
        widen_class(&classes[size_class_of(shell->outer)],
                    (size_class){1, shell->outer, shell->y, shell->y});
    }
    int first = 0;
    int cells = 0;
    for (int i = 0; first < set->count; i += classes[i].count ? CLASSES_PER_GRID : 1) {
        if (classes[i].count) {
            ty_grid *grid = &set->grids[set->grid_count++];
            grid_of_class[i] = grid;
            for (int next = i + 1; next < i + CLASSES_PER_GRID; next++) {
                widen_class(&classes[i], classes[next]);
                grid_of_class[next] = grid;
            }
            *grid = plan_grid(classes[i], first, set->tables + cells);
            first += grid->count;
            cells += 1 << grid->bits;
        }
    }
    return cells;
}

static inline uint32_t row_of_shell(const ty_grid *grid, const ty_shell *shell) {
    return ty_row_of(ty_cell_of(shell->y, grid->scale_y), ty_cell_of(shell->z, grid->scale));
}

static void gather_grid(ty_grids *set, const ty_grid *grid, const ty_grid_scratch *scratch) {
    for (int i = grid->first; i < grid->first + grid->count; i++) {
        ty_shell shell = scratch->shells[scratch->order[i]];
        set->x[i] = shell.x;
        set->y[i] = shell.y;
        set->z[i] = shell.z;
        set->outer[i] = shell.outer;
        set->inner[i] = shell.inner;
        set->rows[i] = (int32_t)row_of_shell(grid, &shell);
        set->ids[i] = shell.id;
    }
}

void ty_grids_build(ty_grids *set, const ty_grid_scratch *scratch, int count) {
    const ty_grid *grid_of_class[SIZE_CLASSES + CLASSES_PER_GRID];
    set->count = count;
    set->grid_count = 0;
    int cells = plan_grids(set, scratch->shells, grid_of_class);

    // One counting sort serves every grid, since their tables lie end to end.
    int32_t *table = set->tables;
    memset(table, 0, ((size_t)cells + 1) * sizeof *table);
    for (int i = 0; i < count; i++) {
        const ty_shell *shell = &scratch->shells[i];
        const ty_grid *grid = grid_of_class[size_class_of(shell->outer)];
        uint32_t row = row_of_shell(grid, shell);
        int32_t *cell = grid->starts + ty_table_place(grid, row, ty_cell_of(shell->x, grid->scale));
        scratch->cells[i] = (int32_t)(cell - table);
        ++*cell;
    }
    for (int cell = 0, end = 0; cell <= cells; cell++) {
        end += table[cell];
        table[cell] = end;
    }
    for (int i = 0; i < count; i++) {
        scratch->order[--table[scratch->cells[i]]] = i;
    }
    for (int i = 0; i < set->grid_count; i++) {
        gather_grid(set, &set->grids[i], scratch);
    }
}

/// Roughly how many rows it takes to look for every shell of `askers` in `grid`.
static float asking_cost(const ty_grid *askers, const ty_grid *grid) {
    float width = 2 * (askers->reach + grid->reach);
    float rows = (1 + width * grid->scale) * (1 + width * grid->scale_y);
    return (float)askers->count * smaller_of(rows, 1 + (float)grid->count / TY_MAX_LANES);
}

static void search_between(const ty_pair_search *search, const ty_grids *set_a, const ty_grid *a,
                           const ty_grids *set_b, const ty_grid *b, ty_pair_sink *sink) {
    if (asking_cost(a, b) < asking_cost(b, a)) {
        search->between(set_a, a, set_b, b, sink);
    } else {
        search->between(set_b, b, set_a, a, sink);
    }
}

void ty_grids_search(const ty_pair_search *search, const ty_grids *active, const ty_grids *resting,
                     ty_pair_sink *sink) {
    for (int i = 0; i < active->grid_count; i++) {
        const ty_grid *grid = &active->grids[i];
        search->within(active, grid, sink);
        for (int other = 0; other < i; other++) {
            search_between(search, active, grid, active, &active->grids[other], sink);
        }
        for (int other = 0; other < resting->grid_count; other++) {
            search_between(search, active, grid, resting, &resting->grids[other], sink);
        }
    }
    sink->take(sink);
}
