// Straight lines and round bodies against a mesh's walls. Nothing here writes to the mesh.
#ifndef TILTYARD_MAP_SIGHT_H
#define TILTYARD_MAP_SIGHT_H

#include "map/mesh.h"

/// What a body meets on a straight line.
typedef struct map_sighting {
    bool is_clear;
    int32_t corner;    // The vertex that it touches, if that is what stops it; or MESH_NONE.
    int32_t narrowest; // The shortest edge that it crosses, or MESH_NONE.
} map_sighting;

/// Whether a line passes to the left of a corner. Its ends are moved a hair, as in map_is_left.
static inline bool sight_passes_left_of(map_point from, map_point to, map_point corner) {
    int64_t turn = map_turn(from, to, corner);
    return turn != 0 ? turn < 0 : from.z != to.z ? from.z > to.z : from.x < to.x;
}

/// The side by which a line from `from` leaves a triangle on its way to `to`, or MESH_NONE if `to`
/// is inside. `entry` is the side by which it came in.
static inline int32_t sight_exit(const map_mesh *mesh, int32_t entry, map_point from,
                                 map_point to) {
    int32_t exit = sight_passes_left_of(from, to, mesh_apex(mesh, entry)) ? mesh_previous(entry)
                                                                          : mesh_next(entry);
    return map_is_left(mesh_start(mesh, exit), mesh_end(mesh, exit), to) ? MESH_NONE : exit;
}

/// The same for the triangle that holds `from`.
int32_t ty_sight_first_exit(const map_mesh *mesh, int32_t triangle, map_point from, map_point to);

/// Moves a body of `radius` units from a point in `triangle` to another.
map_sighting ty_sight_line(const map_mesh *mesh, int32_t triangle, map_point from, map_point to,
                           double radius);

/// Whether a line is clear, and passes no gap that a body of `radius` units is not routed through.
static inline bool sight_is_way(const map_mesh *mesh, map_sighting sighting, double radius) {
    return sighting.is_clear && (sighting.narrowest == MESH_NONE ||
                                 mesh_width(mesh, sighting.narrowest) >= map_body_width(radius));
}

/// The distance from a point in `triangle` to the nearest wall, or `reach` if that is less; 0 in a
/// solid. If there is one within reach, `wall` gets its nearest point.
double ty_sight_clearance(const map_mesh *mesh, int32_t triangle, map_vector point, double reach,
                          map_vector *wall);

#endif
