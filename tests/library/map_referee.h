// A plain model of a map's walls, which judges routes by brute force and by Dijkstra's search.
#ifndef TESTS_LIBRARY_MAP_REFEREE_H
#define TESTS_LIBRARY_MAP_REFEREE_H

#include "tiltyard/map.h"

enum {
    REFEREE_MAX_POINTS = 8
};

/// A polygon, or `capsule` if it has no points.
typedef struct referee_solid {
    ty_obstacle capsule;
    int count;
    ty_vec2 points[REFEREE_MAX_POINTS];
} referee_solid_t;

typedef struct map_referee {
    ty_map_view grid;
    const referee_solid_t *solids;
    int count;
} map_referee_t;

/// The distance from a segment to the nearest wall, or `reach` if that is less; 0 if it enters one.
double referee_clearance(const map_referee_t *referee, ty_vec2 from, ty_vec2 to, double reach);

/// The least of that over a route.
double referee_route_clearance(const map_referee_t *referee, ty_route route, double reach);

/// The time that a route takes at a top speed of 1 m/s.
double referee_route_time(const map_referee_t *referee, ty_route route);

/// A square of `side` by `side` points, `spacing` apart.
typedef struct referee_lattice {
    ty_vec2 origin;
    int side;
    float spacing;
} referee_lattice_t;

ty_vec2 lattice_point(referee_lattice_t lattice, int index);

/// Writes the time of the quickest eight-way walk from one point of a lattice to each, at a top
/// speed of 1 m/s; infinite where a body of `radius` has none.
void referee_walk(const map_referee_t *referee, referee_lattice_t lattice, int start, double radius,
                  double *times);

#endif
