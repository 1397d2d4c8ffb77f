// Decides when the crowd's neighbour lists are made afresh, and keeps units in order of the ground.
//
// Lists reach past the bodies by some slack, so they hold until two units may have used that slack
// up (Verlet, 1967). Only motion relative to the crowd's own counts, so a marching block keeps its
// lists for long.
#include "army/crowd/state.h"

#include <string.h>

enum {
    LISTS_OLDEST = 48,         // Short steps. Squads only fall asleep when the lists are made.
    LISTS_SORT_PERIOD = 96,    // Short steps.
    LISTS_THREADED_CHUNKS = 4, // Fewer are done sooner than other threads can be woken.
};

/// The share of the slack that is never used up, so that units see each other before they touch.
static const float LISTS_WARNING = 0.3f;

void ty_crowd_run(ty_crowd *crowd, crowd_task *task) {
    int chunks = ty_divide_up(crowd->count, CROWD_CHUNK);
    ty_parallel parallel = chunks < LISTS_THREADED_CHUNKS ? (ty_parallel){0} : crowd->def.parallel;
    ty_run_tasks(parallel, task, crowd, chunks);
}

void ty_crowd_fill_grid(ty_crowd *crowd) {
    const crowd_columns *units = &crowd->units;
    ty_crowd_grid_fill(&crowd->grid, units->x, units->z, units->radius, crowd->count,
                       (2 + CROWD_SLACK) * crowd->max_radius);
    crowd->grid.place[crowd->count] = crowd_nobody(crowd);
}

/// Moves every unit to its rank in the grid, which it leaves unfit for use.
static void lists_sort_places(ty_crowd *crowd) {
    ty_crowd_fill_grid(crowd);
    const int32_t *from = crowd->grid.place;
    uint32_t *sorted = crowd->grid.cell;
    int count = crowd->count;
    for (int column = 0; column < crowd_column_count(crowd); column++) {
        char *items = crowd->units.all[column];
        for (int place = 0; place < count; place++) {
            memcpy(&sorted[place], items + (size_t)from[place] * sizeof *sorted, sizeof *sorted);
        }
        memcpy(items, sorted, (size_t)count * sizeof *sorted);
    }
    for (int place = 0; place < count; place++) {
        crowd->entries[crowd->units.id[place]].place = place;
    }
    for (int first = 0; first < count; first += CROWD_SQUAD) {
        bool restless = false;
        for (int place = first; place < first + CROWD_SQUAD; place++) {
            restless |= crowd->units.state[place] == TY_UNIT_MOVING;
        }
        crowd->squads[first / CROWD_SQUAD].restless = restless;
    }
    crowd->run.sort_age = crowd->run.unsorted = 0;
}

static bool lists_are_used_up(const ty_crowd *crowd) {
    float stride = crowd->max_speed * crowd->run.dt * CROWD_HURRY;
    float slack = CROWD_SLACK * crowd->min_radius;
    bool near_unknown_obstacle =
        crowd->routes.obstacles.count > 0 &&
        crowd->run.travel + stride > CROWD_OBSTACLE_SLACK * crowd->min_radius;
    return crowd->run.lists_stale || crowd->run.list_age >= LISTS_OLDEST || near_unknown_obstacle ||
           crowd->run.drift + 2 * stride > slack || crowd->run.drift > slack * (1 - LISTS_WARNING);
}

void ty_crowd_refresh_lists(ty_crowd *crowd) {
    if (!lists_are_used_up(crowd)) {
        return;
    }
    if (crowd->run.sort_age >= LISTS_SORT_PERIOD || crowd->run.unsorted > crowd->count / 4) {
        lists_sort_places(crowd);
    }
    crowd->run.some_rest = false;
    for (int squad = 0; squad * CROWD_SQUAD < crowd->count; squad++) {
        crowd->run.some_rest |= !crowd->squads[squad].restless;
    }
    ty_crowd_fill_grid(crowd);
    ty_crowd_run(crowd, crowd->search->list_restless);
    if (crowd->run.some_rest) {
        ty_crowd_run(crowd, crowd->search->list_nearby);
    }
    crowd->run.lists_stale = false;
    crowd->run.drift = crowd->run.travel = 0;
    crowd->run.list_age = 0;
}
