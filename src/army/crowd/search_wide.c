// Finds each unit's neighbours in the grid, and lays them out for the steering to read.
//
// A squad's lists are rows of eight, one item for each unit, as long as its longest list and padded
// with nobody. A chunk's squads share one store, so a big unit among small ones can list many.
#include "army/crowd/plane.h"
#include "army/crowd/state.h"

enum {
    SEARCH_ROOM = 256, // Bodies found for one unit before the search stops, as it does in a heap.
    SEARCH_ASSURED_ROWS = 10, // What every squad may have, whatever the others take.
};

typedef struct search_result {
    int count;
    int32_t ranks[SEARCH_ROOM + TY_MAX_LANES];
} search_result;

/// A body, and how many of the smaller radius lie between it and the farthest of its neighbours.
typedef struct search_probe {
    plane position;
    wide radius;
    float slack;
    int place;
} search_probe;

static inline void search_ranks(const crowd_grid *grid, const search_probe *probe, int first,
                                int end, search_result *found) {
    int count = found->count;
    for (int rank = first; rank < end && count < SEARCH_ROOM; rank += TY_LANES) {
        plane offset = plane_sub(plane_load(grid->x, grid->z, rank), probe->position);
        wide radius = wide_load(grid->radius + rank);
        wide reach = radius + probe->radius + wide_min(radius, probe->radius) * probe->slack;
        wide_int ranks = wide_lane_numbers() + rank;
        wide_int near =
            wide_less(plane_dot(offset, offset), reach * reach) &
            wide_int_less(ranks, wide_int_all(end)) &
            ~wide_int_equal(wide_int_load(grid->place + rank), wide_int_all(probe->place));
        count += wide_int_store_where(found->ranks + count, near, ranks);
    }
    found->count = count < SEARCH_ROOM ? count : SEARCH_ROOM;
}

/// Searches a cell and the two beside it in X.
static inline void search_row(const crowd_grid *grid, const search_probe *probe, uint32_t middle,
                              search_result *found) {
    uint32_t cell = (middle - 1) & grid->mask, end_cell = cell + 3;
    if (end_cell > grid->mask + 1) {
        search_ranks(grid, probe, 0, grid->starts[end_cell & grid->mask], found);
        end_cell = grid->mask + 1;
    }
    int first = grid->starts[cell], end = grid->starts[end_cell];
    if (end - first > SEARCH_ROOM) {
        // In a heap each unit starts elsewhere, so that all are seen by someone.
        int start = first + probe->place % (end - first);
        search_ranks(grid, probe, start, end, found);
        end = start;
    }
    search_ranks(grid, probe, first, end, found);
}

static inline void search_around(const ty_crowd *crowd, int place, float slack,
                                 search_result *found) {
    const crowd_grid *grid = &crowd->grid;
    search_probe probe = {plane_all(crowd_position(crowd, place)),
                          wide_all(crowd->units.radius[place]), slack, place};
    found->count = 0;
    search_row(grid, &probe, grid->cell[place], found);
    search_row(grid, &probe, grid->cell[place] - grid->row, found);
    search_row(grid, &probe, grid->cell[place] + grid->row, found);
}

static float search_gap(const ty_crowd *crowd, int place, int rank) {
    float x = crowd->grid.x[rank] - crowd->units.x[place];
    float z = crowd->grid.z[rank] - crowd->units.z[place];
    return sqrtf(x * x + z * z) - crowd->grid.radius[rank] - crowd->units.radius[place];
}

/// Keeps the nearest `count` of those found, by an insertion sort that drops what falls off its
/// end.
static void search_keep_nearest(const ty_crowd *crowd, int place, int count, search_result *found) {
    float gaps[CROWD_MOST_NEIGHBOURS + 1];
    for (int i = 0; i < found->count; i++) {
        int32_t rank = found->ranks[i];
        float gap = search_gap(crowd, place, rank);
        int at = i < count ? i : count;
        for (; at > 0 && gaps[at - 1] > gap; at--) {
            gaps[at] = gaps[at - 1];
            found->ranks[at] = found->ranks[at - 1];
        }
        gaps[at] = gap;
        found->ranks[at] = rank;
    }
    found->count = count;
}

static void search_obstacles(ty_crowd *crowd, int squad, int end) {
    int first = squad * CROWD_SQUAD;
    crowd_box box = {crowd_position(crowd, first), crowd_position(crowd, first)};
    for (int place = first + 1; place < end; place++) {
        ty_vec2 at = crowd_position(crowd, place);
        box = crowd_box_join(box, (crowd_box){at, at});
    }
    float reach = crowd->max_radius + CROWD_OBSTACLE_SLACK * crowd->min_radius;
    const crowd_obstacles *obstacles = &crowd->routes.obstacles;
    crowd->near_obstacles[squad] = obstacles->sight->near_box(obstacles, box.min, box.max, reach);
}

static void search_list_squad(ty_crowd *crowd, int chunk_index, int index) {
    crowd_chunk *chunk = &crowd->chunks[chunk_index];
    crowd_squad *squad = &crowd->squads[index];
    int squads = crowd_chunk_end(crowd, chunk_index) - chunk_index * CROWD_CHUNK_SQUADS;
    int promised = (squads - ++chunk->squads_listed) * SEARCH_ASSURED_ROWS;
    int room = CROWD_CHUNK_SQUADS * CROWD_LIST_ROOM - chunk->list_rows - promised;
    room = room < CROWD_MOST_NEIGHBOURS ? room : CROWD_MOST_NEIGHBOURS;

    int first = index * CROWD_SQUAD;
    int size = crowd->count - first < CROWD_SQUAD ? crowd->count - first : CROWD_SQUAD;
    search_result found[CROWD_SQUAD];
    int rows = 0;
    for (int i = 0; i < size; i++) {
        search_around(crowd, first + i, CROWD_SLACK, &found[i]);
        if (found[i].count > room) {
            search_keep_nearest(crowd, first + i, room, &found[i]);
        }
        rows = found[i].count > rows ? found[i].count : rows;
    }

    squad->awake = true;
    squad->list = chunk_index * CROWD_CHUNK * CROWD_LIST_ROOM + chunk->list_rows * CROWD_SQUAD;
    squad->list_rows = (uint8_t)rows;
    chunk->list_rows += rows;
    int32_t *list = crowd->lists + squad->list;
    for (int i = 0; i < CROWD_SQUAD; i++) {
        int count = i < size ? found[i].count : 0;
        for (int row = 0; row < rows; row++) {
            int32_t rank = row < count ? found[i].ranks[row] : crowd->count;
            list[row * CROWD_SQUAD + i] = crowd->grid.place[rank] * CROWD_NOTICE;
        }
    }
    if (crowd->routes.obstacles.count > 0) {
        search_obstacles(crowd, index, first + size);
    }
}

static void search_mark_nearby(ty_crowd *crowd, const crowd_squad *squad) {
    const int32_t *list = crowd->lists + squad->list;
    for (int i = 0; i < squad->list_rows * CROWD_SQUAD; i++) {
        crowd_squad *other = &crowd->squads[(uint32_t)list[i] / (CROWD_NOTICE * CROWD_SQUAD)];
        if (!other->restless) {
            atomic_store_explicit(&other->nearby, true, memory_order_relaxed);
        }
    }
}

static void search_list_restless(void *job, int chunk) {
    ty_crowd *crowd = job;
    crowd->chunks[chunk].list_rows = crowd->chunks[chunk].squads_listed = 0;
    for (int index = chunk * CROWD_CHUNK_SQUADS; index < crowd_chunk_end(crowd, chunk); index++) {
        crowd_squad *squad = &crowd->squads[index];
        squad->awake = false;
        if (squad->restless) {
            search_list_squad(crowd, chunk, index);
            if (crowd->run.some_rest) {
                search_mark_nearby(crowd, squad);
            }
        }
    }
}

static void search_list_nearby(void *job, int chunk) {
    ty_crowd *crowd = job;
    for (int index = chunk * CROWD_CHUNK_SQUADS; index < crowd_chunk_end(crowd, chunk); index++) {
        atomic_bool *nearby = &crowd->squads[index].nearby;
        if (atomic_load_explicit(nearby, memory_order_relaxed)) {
            atomic_store_explicit(nearby, false, memory_order_relaxed);
            search_list_squad(crowd, chunk, index);
        }
    }
}

static void search_measure_overlap(void *job, int chunk) {
    ty_crowd *crowd = job;
    float worst = 0;
    for (int place = chunk * CROWD_CHUNK; place < (chunk + 1) * CROWD_CHUNK && place < crowd->count;
         place++) {
        search_result found;
        search_around(crowd, place, 0, &found);
        for (int i = 0; i < found.count; i++) {
            float width = crowd->units.radius[place] + crowd->grid.radius[found.ranks[i]];
            float overlap = -search_gap(crowd, place, found.ranks[i]) / width;
            worst = overlap > worst ? overlap : worst;
        }
    }
    crowd->chunks[chunk].worst_overlap = worst;
}

const crowd_search TY_WIDE(ty_crowd_search) = {
    .list_restless = search_list_restless,
    .list_nearby = search_list_nearby,
    .measure_overlap = search_measure_overlap,
};
