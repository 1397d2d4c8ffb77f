// What a map holds.
#ifndef TILTYARD_MAP_STATE_H
#define TILTYARD_MAP_STATE_H

#include "map/funnel.h"
#include "map/outline.h"
#include "map/refine.h"
#include "map/regions.h"
#include "map/search.h"

enum {
    MAP_KEPT_EDITS = 16
};

struct ty_map {
    ty_map_def def; // With its true `corner_capacity`.
    void *memory;
    search_room search_room; // For either mesh.
    map_grid grid;
    map_obstacles obstacles;
    map_outline outline, terrain;
    bool has_terrain; // That is kept only while there is slow ground.
    uint32_t edits;
    map_rect changes[MAP_KEPT_EDITS]; // Where each of the last edits was, by its count modulo this.
    uint64_t build;                   // Counts changes to the mesh. A load does not set it back.
    uint8_t *undone_cells;            // What an edit replaced, in case it does not fit.
    ty_obstacle *undone_obstacles;
    bool is_as_saved; // The save that is being loaded has the present cells and obstacles.

    // For the routes that callers ask for.
    map_search search;
    map_regions regions;
    map_funnel funnel;
    refine_scratch *scratch; // If there is a grid.
    int32_t *corridor;
    ty_vec2 *route_points;
    float *route_widths;
    int route_capacity;
};

/// Makes all that follows from the cells and obstacles, once a load has replaced them. A forged
/// save whose walls do not fit leaves the map empty.
void ty_map_rebuild(ty_map *map);

/// Lays out what ty_map_route works in.
void ty_map_route_layout(ty_map *map, ty_block *block);

#endif
