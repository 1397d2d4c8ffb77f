// What a crowd and its companies use of a map beyond map.h: nearby walls, what an edit changed, and
// a router that shares searches among bodies and spreads them over steps.
//
// Calls that take a const map or a const router write nothing, and are safe from parallel tasks.
#ifndef TILTYARD_MAP_ROUTER_H
#define TILTYARD_MAP_ROUTER_H

#include "base/save.h"
#include "tiltyard/map.h"

enum {
    MAP_MAX_TOLLS = 32,
    MAP_ROUTER_TICK_BUDGET = 6400, // Work for one step: about a sixth of a millisecond.
};

/// A length beyond any in the world, whose square is still finite.
#define MAP_FAR 1e9f

typedef struct map_box {
    ty_vec2 min, max;
} map_box;

/// Writes the walls that come within `reach` of a point, and returns how many. If there are more
/// than `capacity`, the nearest are kept. The sides of cells and polygons have a radius of zero,
/// and open ground on the side where cross(to - from, point - from) > 0.
int ty_map_walls_near(const ty_map *map, ty_vec2 point, float reach, ty_obstacle *walls,
                      int capacity);

/// The distance from a point to the nearest wall, or `reach` if that is less; 0 inside a wall.
float ty_map_clearance(const ty_map *map, ty_vec2 point, float reach);

/// Whether some open cell is slower than TY_CELL_OPEN.
bool ty_map_has_slow_ground(const ty_map *map);

/// Replaces all the obstacles in one go. On failure nothing changes.
ty_status ty_map_replace_obstacles(ty_map *map, const ty_obstacle *obstacles, int count);

/// Edits to a map that a reader has yet to act on.
typedef struct map_changes {
    uint32_t count;
    map_box box; ///< Round them all.
} map_changes;

/// Adds to `earlier` the edits since ty_map_view's `edits` had this value. The result is the same
/// however they are split between the two, as they are by a save.
map_changes ty_map_changes_since(const ty_map *map, uint32_t edits, map_changes earlier);

/// How a body finds its goal.
typedef enum map_course {
    MAP_COURSE_DIRECT,  // It can walk straight to the goal.
    MAP_COURSE_VIA,     // It heads for a corner.
    MAP_COURSE_NEAREST, // There is no way to the goal. `via` is the nearest place, and in sight.
    MAP_COURSE_ESCAPE,  // It is inside a wall. `via` is the nearest place where it fits.
    MAP_COURSE_UNKNOWN, // The search is not done: ask again on a later step.
} map_course;

/// The triangles that a body will cross, as the router remembers them between legs.
typedef struct map_corridor {
    ty_vec2 goal;      // As asked for.
    ty_vec2 end;       // The goal, or the nearest place to it that can be reached.
    int32_t start[2];  // A point in the first triangle, in the mesh's coordinates.
    uint32_t turns[8]; // A bit for each later triangle: whether it is left by its left side.
    uint32_t version;  // The map's `edits` when it was found.
    int32_t first;     // The side by which the first triangle is left.
    int32_t count;     // Sides to cross.
    float length;      // From `start` to `end`, in metres.
} map_corridor;

/// The next straight part of a way. It is plain data, all in 32-bit words but `cut_off`. A body
/// starts with one that is all zero.
typedef struct map_leg {
    map_course course;
    ty_vec2 via; // Where it ends: beside the corner, with room for the body.
    /// The gap between the corner that `via` rounds and the wall across from it. A body that has
    /// crossed the line from `corner` to `across` needs its next leg. One of a broad stream may aim
    /// anywhere along it.
    ty_vec2 corner, across;
    float beyond; // About the length of the way after `via`.
    /// The narrowest gap on the leg and just after it: its width (MAP_FAR if there is none) and its
    /// middle, which is the same point for all who pass it, either way.
    float width;
    ty_vec2 gate;
    bool cut_off; // The way leads to the nearest reachable place, not to the goal.
    map_corridor corridor;
} map_leg;

/// Makes gaps cost more, as for a queue or a body that will not move.
typedef struct map_toll {
    ty_vec2 at;   // Ways through the gap at this point pay: a leg's `gate`, or a body's position.
    float metres; // As much as this much more walking.
} map_toll;

typedef struct map_router map_router;

/// Carves a router for this map from its owner's block; null while the block only measures.
map_router *ty_router_layout(ty_block *block, const ty_map *map);

/// Ties the router to that map, and forgets all searches and tolls.
void ty_router_reset(map_router *router, const ty_map *map);

/// Starts a step: notices the map's edits, and sets the work that ty_router_find_leg may do.
void ty_router_begin_step(map_router *router, int budget);

/// Replaces the tolls, up to MAP_MAX_TOLLS. If they differ, searches start again, so change them
/// no more than about once a second. Only bodies that ask with an all-zero leg are sure to heed
/// them.
void ty_router_set_tolls(map_router *router, const map_toll *tolls, int count);

/// Where a body should head, by sight or along the corridor of its `last` leg. If that is unknown,
/// call ty_router_find_leg on the calling thread, in a fixed order of bodies.
map_leg ty_router_known_leg(const map_router *router, const map_leg *last, ty_vec2 from,
                            ty_vec2 goal, float radius);

/// The same, but searches if it must. It is unknown only once the step's budget is spent.
map_leg ty_router_find_leg(map_router *router, const map_leg *last, ty_vec2 from, ty_vec2 goal,
                           float radius);

/// Finds the nearest place where a body fits, whether or not it could walk there. Fails if there is
/// none, or if the step's budget is spent.
bool ty_router_find_room(map_router *router, ty_vec2 from, float radius, ty_vec2 *room);

/// Describes the searches, for the internals of its owner's save. While loading, the map and the
/// tolls must be in place already; the searches are then run again as far as they had come.
void ty_router_describe(ty_archive *archive, map_router *router);

/// Whether ty_router_find_leg can still search in this step.
bool ty_router_has_budget(const map_router *router);

#endif
