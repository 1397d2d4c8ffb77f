// Making a route over slow ground quicker, where the cells show what the terrain mesh does not.
#ifndef TILTYARD_MAP_REFINE_H
#define TILTYARD_MAP_REFINE_H

#include "map/grid.h"
#include "map/mesh.h"

enum {
    REFINE_SIDE = 160, // Of the lattice that is searched round each stretch, in nodes.
    REFINE_NODES = REFINE_SIDE * REFINE_SIDE,
};

typedef struct refine_scratch {
    float times[REFINE_NODES];     // From the stretch's start, as units of open ground.
    int16_t parents[REFINE_NODES]; // The node before, or MESH_NONE.
    bool is_done[REFINE_NODES];
    uint64_t heap[REFINE_NODES];
} refine_scratch;

typedef struct map_refiner {
    const map_grid *grid;
    const map_mesh *walls;
    refine_scratch *scratch;
    double radius; // The body's, in units.
    ty_vec2 *points;
    int count, capacity;
} map_refiner;

/// Replaces each stretch of the route in `points` that a walk from cell to cell beats.
void ty_refine_route(map_refiner *refiner);

#endif
