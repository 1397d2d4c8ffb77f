// Finds each unit's neighbours in the grid, and lays them out for the steering to read.
//
// A block's lists are rows of eight, one item for each unit, padded with crowd_nobody to the length
// of the longest. A chunk's blocks share one store, so a big unit among small ones can list many.
#include "army/crowd/state.h"
#include "base/wide2.h"

enum {
    SEARCH_MAX_FOUND =
        256, // Bodies found for one unit before the search stops, as it does in a heap.
    SEARCH_ASSURED_ROWS = 10, // List rows reserved for each block, whatever others take.
};

typedef struct search_result {
    int count;
    int32_t ranks[SEARCH_MAX_FOUND + TY_MAX_LANES];
} search_result;

/// The body whose neighbours are sought. A neighbour lies within `margin` times the smaller radius.
typedef struct search_probe {
    wide2 position;
    wide radius;
    float margin;
    int index;
} search_probe;

static inline void search_ranks(const crowd_grid *grid, const search_probe *probe, int first,
                                int end, search_result *found) {
    int count = found->count;
    for (int rank = first; rank < end && count < SEARCH_MAX_FOUND; rank += TY_LANES) {
        wide2 offset = wide2_sub(wide2_load(grid->x, grid->z, rank), probe->position);
        wide radius = wide_load(grid->radius + rank);
        wide reach = radius + probe->radius + wide_min(radius, probe->radius) * probe->margin;
        wide_int ranks = wide_lane_numbers() + rank;
        wide_int near =
            wide_less(wide2_dot(offset, offset), reach * reach) &
            wide_int_less(ranks, wide_int_all(end)) &
            ~wide_int_equal(wide_int_load(grid->index + rank), wide_int_all(probe->index));
        count += wide_int_store_where(found->ranks + count, near, ranks);
    }
    found->count = count < SEARCH_MAX_FOUND ? count : SEARCH_MAX_FOUND;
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
    if (end - first > SEARCH_MAX_FOUND) {
        // In a heap each unit starts elsewhere, so that all are seen by someone.
        int start = first + probe->index % (end - first);
        search_ranks(grid, probe, start, end, found);
        end = start;
    }
    search_ranks(grid, probe, first, end, found);
}

static inline void search_around(const ty_crowd *crowd, int index, ty_vec2 at, float margin,
                                 search_result *found) {
    const crowd_grid *grid = &crowd->grid;
    search_probe probe = {wide2_all(at), wide_all(crowd->units.radius[index]), margin, index};
    found->count = 0;
    search_row(grid, &probe, grid->cell[index], found);
    search_row(grid, &probe, grid->cell[index] - grid->row, found);
    search_row(grid, &probe, grid->cell[index] + grid->row, found);
}

static float search_gap(const ty_crowd *crowd, int index, ty_vec2 at, int rank) {
    float x = crowd->grid.x[rank] - at.x, z = crowd->grid.z[rank] - at.y;
    return sqrtf(x * x + z * z) - crowd->grid.radius[rank] - crowd->units.radius[index];
}

/// Keeps the nearest `count` of those found, by a truncated insertion sort.
static void search_keep_nearest(const ty_crowd *crowd, int index, ty_vec2 from, int count,
                                search_result *found) {
    float gaps[CROWD_MAX_NEIGHBOURS + 1];
    for (int i = 0; i < found->count; i++) {
        int32_t rank = found->ranks[i];
        float gap = search_gap(crowd, index, from, rank);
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

static void search_list_block(ty_crowd *crowd, int chunk_index, int block_index) {
    crowd_chunk *chunk = &crowd->chunks[chunk_index];
    crowd_block *block = &crowd->blocks[block_index];
    int blocks = crowd_chunk_end(crowd, chunk_index) - chunk_index * CROWD_CHUNK_BLOCKS;
    int promised = (blocks - ++chunk->blocks_listed) * SEARCH_ASSURED_ROWS;
    int room = CROWD_CHUNK_BLOCKS * CROWD_LIST_ROOM - chunk->list_rows - promised;
    room = room < CROWD_MAX_NEIGHBOURS ? room : CROWD_MAX_NEIGHBOURS;

    int first = block_index * CROWD_BLOCK;
    int size = crowd->count - first < CROWD_BLOCK ? crowd->count - first : CROWD_BLOCK;
    search_result found[CROWD_BLOCK];
    int rows = 0;
    for (int i = 0; i < size; i++) {
        ty_vec2 at = {crowd->units.listed_x[first + i], crowd->units.listed_z[first + i]};
        search_around(crowd, first + i, at, CROWD_LIST_MARGIN, &found[i]);
        if (found[i].count > room) {
            search_keep_nearest(crowd, first + i, at, room, &found[i]);
        }
        rows = found[i].count > rows ? found[i].count : rows;
    }

    block->awake = true;
    block->list = chunk_index * CROWD_CHUNK * CROWD_LIST_ROOM + chunk->list_rows * CROWD_BLOCK;
    block->list_rows = (uint8_t)rows;
    chunk->list_rows += rows;
    TY_ASSERT(chunk->list_rows <= CROWD_CHUNK_BLOCKS * CROWD_LIST_ROOM);
    int32_t *list = crowd->lists + block->list;
    for (int i = 0; i < CROWD_BLOCK; i++) {
        int count = i < size ? found[i].count : 0;
        for (int row = 0; row < rows; row++) {
            int32_t rank = row < count ? found[i].ranks[row] : crowd->count;
            list[row * CROWD_BLOCK + i] = crowd->grid.index[rank] * CROWD_STATE_FLOATS;
        }
    }
}

static void search_mark_nearby(ty_crowd *crowd, const crowd_block *block) {
    const int32_t *list = crowd->lists + block->list;
    for (int i = 0; i < block->list_rows * CROWD_BLOCK; i++) {
        crowd_block *other = &crowd->blocks[(uint32_t)list[i] / (CROWD_STATE_FLOATS * CROWD_BLOCK)];
        if (!other->listed_moving) {
            atomic_store_explicit(&other->nearby, true, memory_order_relaxed);
        }
    }
}

static void search_list_moving(void *job, int chunk) {
    ty_crowd *crowd = job;
    crowd->chunks[chunk] = (crowd_chunk){0};
    for (int index = chunk * CROWD_CHUNK_BLOCKS; index < crowd_chunk_end(crowd, chunk); index++) {
        crowd_block *block = &crowd->blocks[index];
        block->awake = false;
        if (block->listed_moving) {
            search_list_block(crowd, chunk, index);
            if (crowd->run.some_idle) {
                search_mark_nearby(crowd, block);
            }
        }
    }
}

static void search_list_nearby(void *job, int chunk) {
    ty_crowd *crowd = job;
    for (int index = chunk * CROWD_CHUNK_BLOCKS; index < crowd_chunk_end(crowd, chunk); index++) {
        atomic_bool *nearby = &crowd->blocks[index].nearby;
        if (atomic_load_explicit(nearby, memory_order_relaxed)) {
            atomic_store_explicit(nearby, false, memory_order_relaxed);
            search_list_block(crowd, chunk, index);
        }
    }
}

static void search_measure_overlap(void *job, int chunk) {
    ty_crowd *crowd = job;
    float worst = 0;
    for (int index = chunk * CROWD_CHUNK; index < (chunk + 1) * CROWD_CHUNK && index < crowd->count;
         index++) {
        search_result found;
        ty_vec2 at = crowd_position(crowd, index);
        search_around(crowd, index, at, 0, &found);
        for (int i = 0; i < found.count; i++) {
            float width = crowd->units.radius[index] + crowd->grid.radius[found.ranks[i]];
            float overlap = -search_gap(crowd, index, at, found.ranks[i]) / width;
            worst = overlap > worst ? overlap : worst;
        }
    }
    crowd->chunks[chunk].worst_overlap = worst;
}

const crowd_search TY_WIDE(ty_crowd_search) = {
    .list_moving = search_list_moving,
    .list_nearby = search_list_nearby,
    .measure_overlap = search_measure_overlap,
};
