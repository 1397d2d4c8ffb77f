// Keeping a mesh in step with the cells and obstacles that it is made from.
//
// An edit lifts the walls off an area, changes what lies there, and lays them again.
#ifndef TILTYARD_MAP_OUTLINE_H
#define TILTYARD_MAP_OUTLINE_H

#include "map/grid.h"
#include "map/mesh.h"
#include "map/obstacles.h"

enum {
    /// In units. A terrain mesh knows only the gaps up to this wide. It is a little under 2 m, so
    /// that no pole on a grid is exactly that far from a wall.
    TERRAIN_MAX_GAP = 2039
};

typedef struct map_outline {
    map_mesh mesh;
    const map_mesh *walls; // For a terrain mesh, the map's other one; otherwise null.
    const map_grid *grid;
    const map_obstacles *obstacles;
    int32_t *listed; // Stale vertices; then walls, as two vertices each.
    int listed_count;
    int32_t *picked; // The vertices near one wall.
} map_outline;

void ty_outline_layout(map_outline *outline, ty_block *block, int corner_capacity);

/// Makes the mesh afresh. Returns false if it has no room, and must then be made again from less.
bool ty_outline_build(map_outline *outline);

/// Begins an edit that changes nothing outside an area.
void ty_outline_lift(map_outline *outline, map_area area);

/// Ends it. Returns false as ty_outline_build does.
bool ty_outline_lay(map_outline *outline, map_area area);

/// Gives a foot to each gap that an edit of `area` opened, and takes it from each that it closed.
/// With a null area, every triangle is touched.
void ty_gaps_update(map_outline *outline, const map_area *area);

/// How many patches a def's grid has, each of which may take a pole.
int ty_terrain_patches(const ty_map_def *def);

/// Removes the poles that an edit of an area may change.
void ty_terrain_lift(map_outline *outline, map_area area);

/// Puts back those that belong, and sets the speeds of the touched triangles.
void ty_terrain_lay(map_outline *outline, map_area area);

/// Sets `cover` for the touched triangles, and touches those within `area` whose cover changes.
/// `outside` is the cover at the edge of the world.
void ty_passages_cover(map_mesh *mesh, const map_area *area, int outside);

/// Sets the widths and dead ends of the touched triangles, and ends the edit. Returns a rectangle
/// round the open ones.
map_rect ty_passages_finish(map_mesh *mesh);

#endif
