// Saving a map. Only its cells, heights and obstacles are saved, since the mesh follows from them.
#include "base/save.h"
#include "map/state.h"

/// Saves one of the def's values, which a load must find the same.
static void describe_fixed(ty_archive *archive, const char *name, float value) {
    float saved = value;
    if (TY_SAVE_VALUE(archive, name, saved, TY_RANGE_FINITE) != (double)value) {
        ty_save_refuse(archive,
                       ty_fail(TY_ERROR_BAD_SAVE, "the save is of a map with another grid"));
    }
}

/// Returns whether the saved cells are the present ones, while checking.
static bool describe_grid(ty_archive *archive, map_grid *grid) {
    int count = grid->columns * grid->rows;
    describe_fixed(archive, "columns", (float)grid->columns);
    describe_fixed(archive, "rows", (float)grid->rows);
    describe_fixed(archive, "has_heights", grid->heights ? 1 : 0);
    if (count == 0) {
        return true;
    }
    describe_fixed(archive, "cell", grid->cell);
    describe_fixed(archive, "origin_x", grid->origin.x);
    describe_fixed(archive, "origin_z", grid->origin.y);
    ty_column cells = TY_SAVE_ARRAY(archive, "cells", grid->cells, count, TY_RANGE_ANY);
    if (grid->heights) {
        TY_SAVE_ARRAY(archive, "heights", grid->heights, count, TY_RANGE_WORLD);
    }
    for (int i = 0; archive->pass == TY_SAVE_LOAD && grid->heights && i < count; i++) {
        grid->max_height =
            grid->heights[i] > grid->max_height ? grid->heights[i] : grid->max_height;
    }
    return ty_save_checking(archive) && memcmp(cells.bytes, grid->cells, (size_t)count) == 0;
}

/// Describes the polygon with this index, and sets `ring` to the saved one.
static void describe_polygon(ty_archive *archive, const map_obstacles *obstacles, uint32_t index,
                             int count, map_ring *ring) {
    ty_vec2 points[TY_MAP_MAX_POLYGON_POINTS];
    bool is_read = archive->pass == TY_SAVE_CHECK || archive->pass == TY_SAVE_LOAD;
    if (!is_read) {
        ty_obstacles_ring(obstacles, index, ring);
        for (int i = 0; i < count; i++) {
            points[i] = map_to_metres(map_vector_of(ring->points[i]));
        }
    }
    uint64_t scope = ty_save_enter(archive, "polygon", (int)index);
    ty_column saved = TY_SAVE_ARRAY(archive, "points", points, count, TY_RANGE_WORLD);
    archive->scope = scope;
    if (is_read && !archive->status.error) {
        ring->count = count;
        for (int i = 0; i < count; i++) {
            ty_column_read(saved, i, &points[i]);
            ring->points[i] = map_point_at(points[i]);
        }
        ty_save_require(archive, ty_ring_close(ring));
    }
}

/// Whether an obstacle is on the map as it was saved: a polygon, or `capsule` if that is null.
static bool map_has_obstacle(const map_obstacles *obstacles, uint32_t index, ty_obstacle capsule,
                             const map_ring *polygon) {
    const ty_handle_table *table = &obstacles->table;
    const map_obstacle *item = &obstacles->items[index];
    if (index >= (uint32_t)table->issued || table->entries[index].dense >= table->count ||
        item->point_count != (polygon ? polygon->count : 0)) {
        return false;
    }
    if (!polygon) {
        return obstacles_equal(item->capsule, capsule);
    }
    map_ring ring;
    ty_obstacles_ring(obstacles, index, &ring);
    return memcmp(ring.points, polygon->points, (size_t)ring.count * sizeof(map_point)) == 0;
}

/// Returns whether the saved obstacles are the present ones, while checking.
static bool describe_obstacles(ty_archive *archive, map_obstacles *obstacles, bool places) {
    int old_count = obstacles->table.count, points = 0;
    ty_saved_handles handles = ty_save_handles(archive, "handles", &obstacles->table);
    const ty_handle *live = obstacles->table.handles;
    map_obstacle *items = obstacles->items;
    int count = handles.count;
    ty_column from =
        TY_SAVE_MEMBER(archive, "from", items, capsule.from, count, TY_RANGE_WORLD, .order = live);
    ty_column to =
        TY_SAVE_MEMBER(archive, "to", items, capsule.to, count, TY_RANGE_WORLD, .order = live);
    ty_column radii = TY_SAVE_MEMBER(archive, "radius", items, capsule.radius, count,
                                     TY_RANGE(0, TY_WORLD_LIMIT), .order = live);
    ty_column counts = TY_SAVE_MEMBER(archive, "point_count", items, point_count, count,
                                      TY_RANGE(0, TY_MAP_MAX_POLYGON_POINTS), .order = live);
    bool is_same = count == old_count;
    for (int i = 0; i < count && !archive->status.error; i++) {
        bool is_checking = archive->pass == TY_SAVE_CHECK;
        uint32_t index = is_checking ? (uint32_t)ty_column_int(handles.indices, i) : live[i].index;
        int point_count = is_checking ? ty_column_int(counts, i) : items[index].point_count;
        map_ring ring;
        const map_ring *polygon = point_count > 0 ? &ring : NULL;
        if (polygon) {
            describe_polygon(archive, obstacles, index, point_count, &ring);
        }
        points += point_count;
        if (places) {
            ty_obstacles_place(obstacles, index, items[index].capsule, polygon);
        } else if (ty_save_checking(archive)) {
            ty_obstacle capsule;
            ty_column_read(from, i, &capsule.from);
            ty_column_read(to, i, &capsule.to);
            ty_column_read(radii, i, &capsule.radius);
            ty_save_require(archive, !polygon || ring.count == point_count);
            is_same = is_same && map_has_obstacle(obstacles, index, capsule, polygon);
        }
    }

    if (ty_save_checking(archive) && points > obstacles->point_capacity) {
        ty_save_refuse(archive, ty_fail_full());
    }
    return is_same;
}

static void describe_map(ty_archive *archive, void *object) {
    ty_map *map = object;
    // A rollback seldom crosses an edit, and then it keeps the mesh.
    bool rebuilds = archive->pass == TY_SAVE_LOAD && !map->is_as_saved;
    int corners = map->outline.mesh.live_vertices - 4;
    ty_save_count(archive, "corners", &corners, map->def.corner_capacity);
    if (rebuilds) {
        ty_obstacles_clear(&map->obstacles);
    }
    bool is_same = describe_grid(archive, &map->grid);
    is_same &= describe_obstacles(archive, &map->obstacles, rebuilds);
    if (archive->pass == TY_SAVE_CHECK) {
        map->is_as_saved = is_same;
    }
    if (rebuilds) {
        ty_map_rebuild(map);
    }
}

TY_DEFINE_SAVE(map, "map", 1)
