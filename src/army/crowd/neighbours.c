// Decides when the neighbour lists are rebuilt, and keeps units sorted by grid cell.
//
// Lists reach past the bodies by a margin, so they hold until two units may have closed that margin
// (Verlet, 1967). Only motion relative to the crowd's own counts, so a marching block of soldiers
// keeps its lists for long.
#include "army/crowd/state.h"

#include <string.h>

enum {
    LISTS_MAX_AGE = 48,        // Substeps. Blocks only fall asleep when the lists are made.
    LISTS_SORT_PERIOD = 96,    // Substeps.
    LISTS_THREADED_CHUNKS = 4, // Fewer are done sooner than other threads can be woken.
};

/// The share of the margin that is never used up, so that units see each other before they touch.
static const float LISTS_RESERVE = 0.3f;

void ty_crowd_for_chunks(ty_crowd *crowd, crowd_task *task) {
    int chunks = ty_divide_up(crowd->count, CROWD_CHUNK);
    ty_parallel parallel = chunks < LISTS_THREADED_CHUNKS ? (ty_parallel){0} : crowd->def.parallel;
    ty_run_tasks(parallel, task, crowd, chunks);
}

static void lists_fill_grid(ty_crowd *crowd, const float *x, const float *z) {
    ty_crowd_grid_fill(&crowd->grid, x, z, crowd->units.radius, crowd->count,
                       (2 + CROWD_LIST_MARGIN) * crowd->max_radius);
    crowd->grid.index[crowd->count] = crowd_nobody(crowd);
    crowd->run.stale_states = crowd->count;
    crowd->run.tree_built = false;
}

void ty_crowd_fill_grid(ty_crowd *crowd) {
    lists_fill_grid(crowd, crowd->units.x, crowd->units.z);
}

/// Reorders the columns to the grid's order. It spoils the grid, which it uses as scratch.
static void lists_sort_units(ty_crowd *crowd) {
    ty_crowd_fill_grid(crowd);
    const int32_t *from = crowd->grid.index;
    uint32_t *sorted = crowd->grid.cell;
    int count = crowd->count;
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        char *items = crowd->units.all[column];
        for (int index = 0; index < count; index++) {
            memcpy(&sorted[index], items + (size_t)from[index] * sizeof *sorted, sizeof *sorted);
        }
        memcpy(items, sorted, (size_t)count * sizeof *sorted);
    }
    for (int index = 0; index < count; index++) {
        ty_handle_table_move(&crowd->table, crowd->units.id[index], index);
    }
    for (int first = 0; first < count; first += CROWD_BLOCK) {
        bool moving = false;
        for (int index = first; index < first + CROWD_BLOCK; index++) {
            moving |= crowd->units.state[index] == TY_UNIT_MOVING;
        }
        crowd->blocks[first / CROWD_BLOCK].moving = moving;
        crowd->blocks[first / CROWD_BLOCK].events_due = crowd->run.events_due;
    }
    crowd->run.sort_age = crowd->run.unsorted = 0;
}

static bool lists_are_used_up(const ty_crowd *crowd) {
    float stride = crowd->max_speed * crowd->run.dt * CROWD_MAX_OVERSPEED;
    float margin = CROWD_LIST_MARGIN * crowd->min_radius;
    return crowd->run.lists_stale || crowd->run.list_age >= LISTS_MAX_AGE ||
           crowd->run.drift + 2 * stride > margin ||
           crowd->run.drift > margin * (1 - LISTS_RESERVE);
}

/// Makes the lists from the listed positions, on which alone they depend.
static void lists_make(ty_crowd *crowd) {
    crowd->run.lists_lost = false;
    crowd->run.some_idle = false;
    for (int block = 0; block * CROWD_BLOCK < crowd->count; block++) {
        crowd->run.some_idle |= !crowd->blocks[block].listed_moving;
    }
    lists_fill_grid(crowd, crowd->units.listed_x, crowd->units.listed_z);
    ty_crowd_for_chunks(crowd, crowd->search->list_moving);
    if (crowd->run.some_idle) {
        ty_crowd_for_chunks(crowd, crowd->search->list_nearby);
    }
}

void ty_crowd_refresh_lists(ty_crowd *crowd) {
    if (!lists_are_used_up(crowd)) {
        if (crowd->run.lists_lost) {
            lists_make(crowd);
        }
        return;
    }
    if (crowd->run.sort_age >= LISTS_SORT_PERIOD || crowd->run.unsorted > crowd->count / 4) {
        lists_sort_units(crowd);
    }
    memcpy(crowd->units.listed_x, crowd->units.x, (size_t)crowd->count * sizeof(float));
    memcpy(crowd->units.listed_z, crowd->units.z, (size_t)crowd->count * sizeof(float));
    for (int block = 0; block * CROWD_BLOCK < crowd->count; block++) {
        crowd->blocks[block].listed_moving = crowd->blocks[block].moving;
    }
    lists_make(crowd);
    crowd->run.lists_stale = false;
    crowd->run.drift = 0;
    crowd->run.list_age = 0;
}
