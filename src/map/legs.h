// A body's next leg, from what it sees or from the corridor that it keeps. Nothing here searches.
#ifndef TILTYARD_MAP_LEGS_H
#define TILTYARD_MAP_LEGS_H

#include "map/mesh.h"
#include "map/router.h"

enum {
    MAP_MAX_CORRIDOR = 256 // Sides, of which the first needs no bit.
};

/// A body on a mesh.
typedef struct map_body {
    const map_mesh *mesh;
    map_point at;
    int32_t triangle;
    double radius; // In units.
} map_body;

/// Whether the body could stand at a point, if a little pressed.
bool ty_leg_fits(const map_body *body, map_point point);

/// A leg that leads to a point, past no corner or gap.
map_leg ty_leg_toward(map_course course, ty_vec2 via);

/// The leg straight to the goal; unknown if the body does not see it.
map_leg ty_leg_direct(const map_body *body, ty_vec2 goal);

/// Starts a corridor at the body, through the sides by which it leaves each triangle.
void ty_leg_set_corridor(map_corridor *corridor, const map_body *body, const int32_t *edges,
                         int count);

/// The next leg along the corridor of the last; unknown if the body has strayed or it has run out.
map_leg ty_leg_follow(const map_body *body, const map_leg *last);

#endif
