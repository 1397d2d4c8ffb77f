// Making and editing a map.
#include "map/router.h"
#include "map/state.h"

#include <string.h>

enum {
    MAP_CORNERS_AN_OBSTACLE = 48,
    MAP_SMALL_GRID = 1 << 16,     // A grid has room for a corner on each of this many cells,
    MAP_CELLS_A_CORNER = 8,       // and one more for every this many,
    MAP_LARGE_GRID = 1 << 22,     // up to this many.
    MAP_DEFAULT_POLES = 1 << 18,  // The most that there is room for by default.
    MAP_CROSSING_OBSTACLES = 256, // There is room for this many to cross each other a good deal.
    MAP_FEW_CHANGES = 8,          // A new list of obstacles that differs by more is built afresh.
};

ty_map_def ty_map_default(void) {
    return (ty_map_def){.cell = 1};
}

/// The room that a def leaves by default for the corners at which obstacles cross.
static int map_crossing_corners(const ty_map_def *def) {
    int crossing = map_min(def->obstacle_capacity, MAP_CROSSING_OBSTACLES);
    return def->corner_capacity > 0 ? 0 : crossing * crossing / 2;
}

static int map_corner_capacity(const ty_map_def *def) {
    if (def->corner_capacity > 0) {
        return def->corner_capacity;
    }
    int cells = def->columns * def->rows;
    return map_min(cells, MAP_SMALL_GRID) + map_min(cells, MAP_LARGE_GRID) / MAP_CELLS_A_CORNER +
           def->columns + def->rows + MAP_CORNERS_AN_OBSTACLE * def->obstacle_capacity +
           map_crossing_corners(def) + 2 * TY_MAP_MAX_POLYGON_POINTS;
}

static ty_status map_check_def(const ty_map_def *def) {
    if (def->columns < 0 || def->columns > TY_MAP_MAX_SIDE || def->rows < 0 ||
        def->rows > TY_MAP_MAX_SIDE || (def->columns == 0) != (def->rows == 0)) {
        return ty_fail(TY_ERROR_ARGUMENT, "columns and rows must be from 1 to 4,096, or both 0");
    }
    ty_vec2 end = {def->origin.x + (float)def->columns * def->cell,
                   def->origin.y + (float)def->rows * def->cell};
    if (!(def->cell >= TY_MAP_MIN_CELL) || !ty_vec2_in_world(def->origin) ||
        !ty_vec2_in_world(end)) {
        return ty_fail(TY_ERROR_ARGUMENT,
                       "a cell must be at least 0.05 m wide, and the grid within "
                       "16,384 m of zero");
    }
    if (def->obstacle_capacity < 0 || def->obstacle_capacity > TY_MAP_MAX_OBSTACLES) {
        return ty_fail(TY_ERROR_ARGUMENT, "obstacle_capacity must be from 0 to 100,000");
    }
    if (def->corner_capacity < 0 || def->corner_capacity > TY_MAP_MAX_CORNERS) {
        return ty_fail(TY_ERROR_ARGUMENT, "corner_capacity must be from 0 to 16,777,216");
    }
    return ty_ok();
}

static ty_map *map_layout(ty_block *block, const ty_map_def *def) {
    ty_map measured = {0}, *map = ty_block_take(block, 1, sizeof *map);
    ty_map *laid = map ? map : &measured;
    size_t cells = (size_t)def->columns * (size_t)def->rows;
    int corners = map_corner_capacity(def);
    laid->def = *def;
    laid->def.corner_capacity = corners;
    // A search stays in one region, and walls that cross each other part the ground into many.
    int searched = corners - (cells > 0 ? 0 : map_crossing_corners(def));
    int poles = map_min(ty_terrain_patches(def),
                        def->corner_capacity > 0 ? corners : map_min(corners, MAP_DEFAULT_POLES));
    // A pole has half as many open edges again as a corner.
    laid->search_room = (search_room){searched + 3 * poles / 2, corners + poles};
    laid->grid = (map_grid){def->columns, def->rows, def->cell, .origin = def->origin};
    laid->grid.cells = ty_block_take_unset(block, cells, 1);
    if (def->has_heights && cells > 0) {
        laid->grid.heights = ty_block_take_unset(block, cells, sizeof(float));
    }
    laid->undone_cells = ty_block_take_unset(block, cells, 1);
    laid->undone_obstacles =
        ty_block_take_unset(block, (size_t)def->obstacle_capacity, sizeof(ty_obstacle));
    ty_obstacles_layout(&laid->obstacles, block, def->obstacle_capacity,
                        map_min(searched, TY_MAP_MAX_POLYGON_POINTS * def->obstacle_capacity));
    ty_outline_layout(&laid->outline, block, corners);
    laid->outline.grid = &laid->grid;
    laid->outline.obstacles = &laid->obstacles;
    laid->terrain = (map_outline){
        .walls = &laid->outline.mesh, .grid = &laid->grid, .obstacles = &laid->obstacles};
    laid->terrain.mesh.has_speeds = true;
    ty_outline_layout(&laid->terrain, block, cells > 0 ? corners + poles : 0);
    ty_map_route_layout(laid, block);
    return map;
}

static ty_status map_fail_corners(void) {
    return ty_fail(TY_ERROR_FULL, "the walls have more corners than the def's corner_capacity");
}

static void map_note_edit(ty_map *map, map_rect rect) {
    map->changes[++map->edits % MAP_KEPT_EDITS] = rect;
    map->build++;
}

static bool map_build(ty_map *map) {
    map->has_terrain = map->grid.slow_cells > 0;
    return ty_outline_build(&map->outline) &&
           (!map->has_terrain || ty_outline_build(&map->terrain));
}

static void map_lift(ty_map *map, map_area area) {
    ty_outline_lift(&map->outline, area);
    if (map->has_terrain) {
        ty_outline_lift(&map->terrain, area);
    }
}

static bool map_lay(ty_map *map, map_area area) {
    bool had_terrain = map->has_terrain;
    map->has_terrain = map->grid.slow_cells > 0;
    return ty_outline_lay(&map->outline, area) &&
           (!map->has_terrain ||
            (had_terrain ? ty_outline_lay(&map->terrain, area) : ty_outline_build(&map->terrain)));
}

/// Makes the meshes again after an edit that did not fit has been undone.
static ty_status map_recover(ty_map *map) {
    bool fits = map_build(map);
    TY_ASSERT(fits);
    map->build++;
    return map_fail_corners();
}

static bool map_empty(ty_map *map) {
    map_grid *grid = &map->grid;
    size_t cells = (size_t)grid->columns * (size_t)grid->rows;
    memset(grid->cells, TY_CELL_OPEN, cells);
    if (grid->heights) {
        memset(grid->heights, 0, cells * sizeof(float));
    }
    grid->slow_cells = 0;
    grid->max_height = 0;
    ty_handle_table_clear(&map->obstacles.table);
    ty_obstacles_clear(&map->obstacles);
    map_note_edit(map, map_everywhere());
    return map_build(map);
}

ty_status ty_map_create(const ty_map_def *def, ty_map **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    ty_status status = map_check_def(def);
    ty_block block = {0};
    if (!status.error) {
        map_layout(&block, def);
        status = ty_block_allocate(&block, def->allocator);
    }
    if (status.error) {
        return status;
    }
    ty_map *map = map_layout(&block, def);
    map->memory = block.memory;
    if (!map_empty(map)) {
        ty_map_destroy(map);
        return ty_fail(TY_ERROR_ARGUMENT, "corner_capacity must at least hold the grid's border");
    }
    *out = map;
    return ty_ok();
}

void ty_map_destroy(ty_map *map) {
    if (map) {
        ty_release(map->def.allocator, map->memory);
    }
}

void ty_map_clear(ty_map *map) {
    if (map) {
        map_empty(map);
    }
}

static ty_status map_check_box(const ty_map *map, ty_cell_box box, const void *values) {
    if (!map || !values) {
        return ty_fail(TY_ERROR_ARGUMENT, "the map and the values must not be null");
    }
    if (box.column < 0 || box.row < 0 || box.columns < 0 || box.rows < 0 ||
        box.columns > map->grid.columns - box.column || box.rows > map->grid.rows - box.row) {
        return ty_fail(TY_ERROR_ARGUMENT, "the box of cells must lie within the grid");
    }
    return ty_ok();
}

static bool map_is_slow(uint8_t cell) {
    return cell != TY_CELL_BLOCKED && cell != TY_CELL_OPEN;
}

void ty_map_rebuild(ty_map *map) {
    map_grid *grid = &map->grid;
    grid->slow_cells = 0;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        grid->slow_cells += map_is_slow(grid->cells[i]);
    }
    map_note_edit(map, map_everywhere());
    if (!map_build(map)) {
        map_empty(map);
    }
}

/// Copies cells, whose rows are `stride` apart, into a box. `undone` gets the old ones unless it is
/// null.
static void map_write_cells(map_grid *grid, ty_cell_box box, const uint8_t *cells, int stride,
                            uint8_t *undone) {
    for (int row = 0; row < box.rows; row++) {
        uint8_t *kept = grid->cells + (box.row + row) * grid->columns + box.column;
        const uint8_t *given = cells + row * stride;
        int slower = 0;
        for (int column = 0; column < box.columns; column++) {
            slower += map_is_slow(given[column]) - map_is_slow(kept[column]);
        }
        grid->slow_cells += slower;
        if (undone) {
            memcpy(undone + row * box.columns, kept, (size_t)box.columns);
        }
        memmove(kept, given, (size_t)box.columns);
    }
}

/// The least box within `box` that holds all the cells that would change.
static ty_cell_box map_changed_cells(const map_grid *grid, ty_cell_box box, const uint8_t *cells) {
    int left = box.columns, right = 0, top = box.rows, bottom = 0;
    for (int row = 0; row < box.rows; row++) {
        const uint8_t *kept = grid->cells + (box.row + row) * grid->columns + box.column;
        const uint8_t *given = cells + row * box.columns;
        if (memcmp(kept, given, (size_t)box.columns) == 0) {
            continue;
        }
        int first = 0, end = box.columns;
        while (first < left && kept[first] == given[first]) {
            first++;
        }
        while (end > right && kept[end - 1] == given[end - 1]) {
            end--;
        }
        left = first;
        right = end;
        top = map_min(top, row);
        bottom = row + 1;
    }
    return (ty_cell_box){box.column + left, box.row + top, right - left, bottom - top};
}

ty_status ty_map_set_cells(ty_map *map, ty_cell_box box, const uint8_t *cells) {
    ty_status status = map_check_box(map, box, cells);
    if (status.error) {
        return status;
    }
    map_grid *grid = &map->grid;
    ty_cell_box changed = map_changed_cells(grid, box, cells);
    if (changed.rows <= 0) {
        return ty_ok();
    }
    cells += (changed.row - box.row) * box.columns + changed.column - box.column;
    map_area area = {.rect = grid_bounds(grid, changed)};
    bool is_local = changed.columns * changed.rows < grid->columns * grid->rows / 4;
    if (is_local) {
        map_lift(map, area);
    }
    map_write_cells(grid, changed, cells, box.columns, map->undone_cells);
    if (!(is_local ? map_lay(map, area) : map_build(map))) {
        map_write_cells(grid, changed, map->undone_cells, changed.columns, NULL);
        return map_recover(map);
    }
    map_note_edit(map, area.rect);
    return ty_ok();
}

ty_status ty_map_set_heights(ty_map *map, ty_cell_box box, const float *heights) {
    ty_status status = map_check_box(map, box, heights);
    if (status.error) {
        return status;
    }
    map_grid *grid = &map->grid;
    if (!grid->heights) {
        return ty_fail(TY_ERROR_ARGUMENT, "the map's def must have a grid and has_heights");
    }
    float max_height = grid->max_height;
    for (int i = 0; i < box.columns * box.rows; i++) {
        if (!ty_in_world(heights[i])) {
            return ty_fail(TY_ERROR_ARGUMENT, "a height must be within 16,384 m of zero");
        }
        max_height = heights[i] > max_height ? heights[i] : max_height;
    }
    for (int row = 0; row < box.rows; row++) {
        memmove(grid->heights + (box.row + row) * grid->columns + box.column,
                heights + row * box.columns, (size_t)box.columns * sizeof(float));
    }
    grid->max_height = max_height;
    return ty_ok();
}

static ty_status map_check_obstacle(ty_obstacle obstacle) {
    if (!ty_vec2_in_world(obstacle.from) || !ty_vec2_in_world(obstacle.to) ||
        !(obstacle.radius >= 0 && obstacle.radius <= TY_WORLD_LIMIT)) {
        return ty_fail(TY_ERROR_ARGUMENT, "an obstacle's ends and radius must be within 16,384 m "
                                          "of zero, and its radius not negative");
    }
    return ty_ok();
}

static ty_status map_fail_obstacles(void) {
    return ty_fail(TY_ERROR_FULL, "there are more obstacles than the def's obstacle_capacity");
}

/// Adds the obstacle with this outline: `capsule`, or a polygon if that is null.
static ty_status map_add(ty_map *map, const map_ring *ring, const ty_obstacle *capsule,
                         ty_handle *out) {
    map_obstacles *obstacles = &map->obstacles;
    if (obstacles->table.count == obstacles->table.capacity) {
        return map_fail_obstacles();
    }
    if (!capsule && ring->count > obstacles->point_capacity - obstacles->points_used) {
        return map_fail_corners();
    }
    map_area area = ty_ring_area(ring, capsule);
    map_lift(map, area);
    ty_handle handle;
    ty_handle_table_add(&obstacles->table, &handle);
    ty_obstacles_place(obstacles, handle.index, capsule ? *capsule : (ty_obstacle){0},
                       capsule ? NULL : ring);
    if (!map_lay(map, area)) {
        ty_obstacles_lift(obstacles, handle.index);
        obstacles->table.count--; // Nobody has seen the handle, so it can be issued again.
        return map_recover(map);
    }
    map_note_edit(map, area.rect);
    if (out) {
        *out = handle;
    }
    return ty_ok();
}

ty_status ty_map_add_obstacle(ty_map *map, ty_obstacle obstacle, ty_handle *out) {
    ty_status status = map ? map_check_obstacle(obstacle) : ty_fail_null();
    if (status.error) {
        return status;
    }
    map_ring ring;
    ty_ring_of_capsule(obstacle, &ring);
    return map_add(map, &ring, &obstacle, out);
}

ty_status ty_map_add_polygon(ty_map *map, const ty_vec2 *points, int count, ty_handle *out) {
    if (!map || !points || count < 3 || count > TY_MAP_MAX_POLYGON_POINTS) {
        return ty_fail(TY_ERROR_ARGUMENT, "a polygon needs a map, and from 3 to 128 points");
    }
    map_ring ring = {.count = count};
    for (int i = 0; i < count; i++) {
        if (!ty_vec2_in_world(points[i])) {
            return ty_fail(TY_ERROR_ARGUMENT, "a polygon's points must be within 16,384 m of zero");
        }
        ring.points[i] = map_point_at(points[i]);
    }
    if (!ty_ring_close(&ring)) {
        return ty_fail(TY_ERROR_ARGUMENT,
                       "a polygon must have an area, and sides that do not cross");
    }
    return map_add(map, &ring, NULL, out);
}

ty_status ty_map_remove(ty_map *map, ty_handle obstacle) {
    if (!map) {
        return ty_fail_null();
    }
    map_obstacles *obstacles = &map->obstacles;
    if (ty_handle_table_find(&obstacles->table, obstacle) < 0) {
        return ty_fail_stale();
    }
    map_obstacle item = obstacles->items[obstacle.index];
    map_ring ring;
    ty_obstacles_ring(obstacles, obstacle.index, &ring);
    map_area area = ty_ring_area(&ring, item.first_point < 0 ? &item.capsule : NULL);
    map_lift(map, area);
    ty_obstacles_lift(obstacles, obstacle.index);
    if (!map_lay(map, area)) {
        ty_obstacles_place(obstacles, obstacle.index, item.capsule,
                           item.first_point < 0 ? NULL : &ring);
        return map_recover(map);
    }
    ty_handle_table_remove(&obstacles->table, obstacle.index);
    map_note_edit(map, area.rect);
    return ty_ok();
}

static bool map_build_from(ty_map *map, const ty_obstacle *obstacles, int count) {
    ty_handle_table_clear(&map->obstacles.table);
    ty_obstacles_clear(&map->obstacles);
    for (int i = 0; i < count; i++) {
        ty_handle handle;
        ty_handle_table_add(&map->obstacles.table, &handle);
        ty_obstacles_place(&map->obstacles, handle.index, obstacles[i], NULL);
    }
    return map_build(map);
}

/// Lists in `missing` the places in one list of the obstacles that the other lacks. Returns how
/// many, or one more than MAP_FEW_CHANGES if there are more. Repeats count once.
static int map_list_missing(const ty_obstacle *list, int count, const ty_obstacle *other,
                            int other_count, int *missing) {
    int found = 0;
    for (int i = 0, match = 0; i < count && found <= MAP_FEW_CHANGES; i++) {
        int tried = 0;
        for (; tried < other_count && !obstacles_equal(list[i], other[match]); tried++) {
            match = (match + 1) % other_count;
        }
        if (tried == other_count) {
            missing[found++] = i;
        }
    }
    return found;
}

ty_status ty_map_replace_obstacles(ty_map *map, const ty_obstacle *obstacles, int count) {
    ty_handle_table *table = &map->obstacles.table;
    if (count > table->capacity) {
        return map_fail_obstacles();
    }
    for (int i = 0; i < count; i++) {
        ty_status status = map_check_obstacle(obstacles[i]);
        if (status.error) {
            return status;
        }
    }
    TY_ASSERT(map->obstacles.points_used == 0);
    ty_obstacle *old = map->undone_obstacles;
    int old_count = table->count;
    for (int i = 0; i < old_count; i++) {
        old[i] = map->obstacles.items[table->handles[i].index].capsule;
    }
    int gone[MAP_FEW_CHANGES + 1], added[MAP_FEW_CHANGES + 1];
    int gone_count = map_list_missing(old, old_count, obstacles, count, gone);
    int added_count = map_list_missing(obstacles, count, old, old_count, added);
    bool is_done = gone_count + added_count <= MAP_FEW_CHANGES &&
                   old_count - gone_count + added_count == count;
    // A removal moves the last obstacle, so they go from the back.
    while (is_done && gone_count > 0) {
        is_done = !ty_map_remove(map, table->handles[gone[--gone_count]]).error;
    }
    while (is_done && added_count > 0) {
        is_done = !ty_map_add_obstacle(map, obstacles[added[--added_count]], NULL).error;
    }
    if (is_done) {
        return ty_ok();
    }
    map_note_edit(map, map_everywhere());
    if (map_build_from(map, obstacles, count)) {
        return ty_ok();
    }
    map_build_from(map, old, old_count);
    return map_fail_corners();
}

map_changes ty_map_changes_since(const ty_map *map, uint32_t edits, map_changes earlier) {
    if (edits == map->edits) {
        return earlier;
    }
    uint64_t count = (uint64_t)earlier.count + (map->edits - edits);
    bool is_kept = count <= MAP_KEPT_EDITS;
    map_rect rect = is_kept ? map->changes[map->edits % MAP_KEPT_EDITS] : map_everywhere();
    while (is_kept && ++edits != map->edits) {
        rect = map_rect_join(rect, map->changes[edits % MAP_KEPT_EDITS]);
    }
    map_box box = {map_to_metres(map_vector_of(rect.min)), map_to_metres(map_vector_of(rect.max))};
    if (is_kept && earlier.count > 0) {
        box = (map_box){{fminf(box.min.x, earlier.box.min.x), fminf(box.min.y, earlier.box.min.y)},
                        {fmaxf(box.max.x, earlier.box.max.x), fmaxf(box.max.y, earlier.box.max.y)}};
    }
    return (map_changes){is_kept ? (uint32_t)count : MAP_KEPT_EDITS + 1, box};
}
