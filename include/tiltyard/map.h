/// The ground that bodies walk on: a grid of cells, obstacles, and the routes between them.
///
/// One map serves bodies of every size, and any number of crowds. An edit costs what it touches,
/// and every answer depends only on what the map holds, not on the edits that led there.
#ifndef TILTYARD_MAP_H
#define TILTYARD_MAP_H

#include "base.h"

#define TY_MAP_MAX_SIDE 4096          ///< The most columns, and the most rows.
#define TY_MAP_MAX_OBSTACLES 100000   ///< The greatest capacity, in obstacles.
#define TY_MAP_MAX_CORNERS 16777216   ///< The greatest capacity, in corners.
#define TY_MAP_MAX_POLYGON_POINTS 128 ///< The most points in one polygon.
#define TY_MAP_MIN_CELL 0.05f         ///< The narrowest cell, in metres.
#define TY_MAP_MAX_RADIUS 1000.0f     ///< The widest body that is routed, in metres.

/// A cell is a byte: the share of a body's top speed that it allows, in 255ths.
#define TY_CELL_BLOCKED 0
#define TY_CELL_OPEN 255

typedef struct ty_map ty_map;

typedef struct ty_map_def {
    /// The grid, up to TY_MAP_MAX_SIDE each way. All outside it is blocked. With both zero there is
    /// none, and the whole world is open.
    int columns, rows;
    float cell; ///< A cell's width in metres, from TY_MAP_MIN_CELL.
    /// Where the first cell's least corner lies. Columns run along +X and rows along +Z, and the
    /// whole grid must be in the world.
    ty_vec2 origin;
    bool has_heights;      ///< Whether each cell has a height too.
    int obstacle_capacity; ///< Most obstacles at once; from 0 to TY_MAP_MAX_OBSTACLES.
    /// Most corners in the outline of the walls, up to TY_MAP_MAX_CORNERS. Zero gives room for a
    /// grid of cliffs and streets, and 48 for each obstacle: see docs/maps.md.
    int corner_capacity;
    ty_allocator allocator; ///< Zero for malloc and free.
} ty_map_def;

/// All the ground within `radius` of the line from `from` to `to`: a wall with round ends, or a
/// circle where the two points are the same.
typedef struct ty_obstacle {
    ty_vec2 from, to;
    float radius; ///< In metres, from 0 to TY_WORLD_LIMIT.
} ty_obstacle;

/// A rectangle of cells. Arrays for it run row by row.
typedef struct ty_cell_box {
    int column, row; ///< Its first cell.
    int columns, rows;
} ty_cell_box;

/// A map's grid as it is now, for drawing. Arrays run row by row.
typedef struct ty_map_view {
    int columns, rows;
    float cell;
    ty_vec2 origin;
    const uint8_t *cells;
    const float *heights; ///< At the cells' centres; null if the map has none.
    uint32_t edits;       ///< Changes whenever the cells or obstacles do.
} ty_map_view;

/// A way across a map, as straight lines between points.
typedef struct ty_route {
    const ty_vec2 *points; ///< Both ends included.
    /// For each point but the last, the narrowest gap between walls that is passed on the way to
    /// the next, in metres.
    const float *widths;
    int count;
    float length; ///< In metres.
} ty_route;

/// No grid and no room for obstacles, with cells of 1 m from the origin.
TY_API ty_map_def ty_map_default(void);

/// Takes all the memory that the map will ever need. Every cell starts open, at height zero. Fails
/// with TY_ERROR_ARGUMENT or TY_ERROR_MEMORY.
TY_API ty_status ty_map_create(const ty_map_def *def, ty_map **out);

/// Frees the map. Null is fine. Destroy its crowds first.
TY_API void ty_map_destroy(ty_map *map);

/// Opens and levels every cell and removes every obstacle. Old handles turn stale. Null is fine.
TY_API void ty_map_clear(ty_map *map);

/// Copies in the cells of a box. Fails with TY_ERROR_ARGUMENT if the box leaves the grid, or
/// TY_ERROR_FULL if the walls would pass `corner_capacity`.
TY_API ty_status ty_map_set_cells(ty_map *map, ty_cell_box box, const uint8_t *cells);

/// Copies in the heights at the centres of a box's cells. They change no route. Fails with
/// TY_ERROR_ARGUMENT.
TY_API ty_status ty_map_set_heights(ty_map *map, ty_cell_box box, const float *heights);

/// Adds a wall or a circle. Obstacles may overlap each other and blocked cells. Fails with
/// TY_ERROR_ARGUMENT or TY_ERROR_FULL.
TY_API ty_status ty_map_add_obstacle(ty_map *map, ty_obstacle obstacle, ty_handle *out);

/// Adds a solid polygon of 3 to TY_MAP_MAX_POLYGON_POINTS points, in either order round it. It may
/// be concave, but its sides must not cross. Fails with TY_ERROR_ARGUMENT or TY_ERROR_FULL.
TY_API ty_status ty_map_add_polygon(ty_map *map, const ty_vec2 *points, int count, ty_handle *out);

/// Removes an obstacle or a polygon. Fails with TY_ERROR_STALE_HANDLE, or TY_ERROR_FULL if the
/// walls that it uncovers would pass `corner_capacity`.
TY_API ty_status ty_map_remove(ty_map *map, ty_handle obstacle);

/// The handles of the obstacles and polygons. Valid until the next edit or load.
TY_API ty_handle_span ty_map_obstacles(const ty_map *map);

/// Reads a wall or a circle. Fails with TY_ERROR_STALE_HANDLE, or TY_ERROR_ARGUMENT for a polygon.
TY_API ty_status ty_map_get_obstacle(const ty_map *map, ty_handle obstacle, ty_obstacle *out);

/// Reads a polygon's points, to the nearest 1/1024 m and perhaps in the other order round it. A
/// wall or a circle has a `count` of 0. Fails with TY_ERROR_STALE_HANDLE, or TY_ERROR_FULL if there
/// are more than `capacity`; TY_MAP_MAX_POLYGON_POINTS is always enough.
TY_API ty_status ty_map_get_polygon(const ty_map *map, ty_handle obstacle, ty_vec2 *points,
                                    int capacity, int *count);

/// The grid. Its arrays live as long as the map.
TY_API ty_map_view ty_map_cells(const ty_map *map);

/// Finds the quickest way for a body of `radius` metres, from 0, on which it touches no wall. The
/// route is valid until the next one or the next edit. Fails with TY_ERROR_ARGUMENT, or
/// TY_ERROR_NO_SOLUTION if the body does not fit at an end or there is no way.
TY_API ty_status ty_map_route(ty_map *map, ty_vec2 from, ty_vec2 to, float radius, ty_route *out);

/// The place nearest to `to` that a body at `from` can walk to: `to` itself if there is a way. A
/// body that does not fit at `from` starts from the nearest place where it does. Fails with
/// TY_ERROR_ARGUMENT, or TY_ERROR_NO_SOLUTION if it fits nowhere.
TY_API ty_status ty_map_nearest_reachable(ty_map *map, ty_vec2 from, ty_vec2 to, float radius,
                                          ty_vec2 *out);

/// Whether a body can go straight from one point to the other and touch no wall. With a radius of
/// zero it is a line of sight, and with one point twice it is whether the body fits there.
TY_API bool ty_map_is_clear(const ty_map *map, ty_vec2 from, ty_vec2 to, float radius);

/// The share of its top speed, from 0 to 1, that the cell under a point allows. Obstacles do not
/// count.
TY_API float ty_map_speed(const ty_map *map, ty_vec2 point);

/// The ground's height, blended between the cells' centres and level beyond the outermost.
TY_API float ty_map_height(const ty_map *map, ty_vec2 point);

/// Whether a segment meets the ground, and if so the share of the way, from 0 to 1, at which it
/// first does. One that starts below the ground meets it at 0. `share` may be null.
TY_API bool ty_map_hits_ground(const ty_map *map, ty_vec3 from, ty_vec3 to, float *share);

/// Writes a save of the cells, heights and obstacles to `bytes`, and its length to `size`; with
/// null and 0, only the length. Fails with TY_ERROR_FULL if `capacity` is too small. See
/// docs/saves.md.
TY_API ty_status ty_map_save(const ty_map *map, void *bytes, size_t capacity, size_t *size);

/// Replaces the state with a saved one of the same grid, whose handles are then valid. Fails with
/// TY_ERROR_BAD_SAVE, or TY_ERROR_FULL if it does not fit.
TY_API ty_status ty_map_load(ty_map *map, const void *bytes, size_t size);

/// A hash of all that a save holds, for checking that two runs agree.
TY_API uint64_t ty_map_hash(const ty_map *map);

#endif
