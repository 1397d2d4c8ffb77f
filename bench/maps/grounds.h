// The maps that are timed, and their trips.
#ifndef BENCH_MAPS_GROUNDS_H
#define BENCH_MAPS_GROUNDS_H

#include "formats/trips_reader.h"

#define BODY_RADIUS 0.3f

typedef struct ground {
    char name[64];
    ty_map_view grid; ///< Its cells are 1 m wide.
    trip_list_t trips;
} ground_t;

typedef ARRAY(ground_t) ground_list_t;

/// Those whose names start with `prefix`, from a folder.
ground_list_t read_grounds(const char *folder, const char *prefix);

/// The same from a few kinds that are generated.
ground_list_t make_grounds(const char *prefix);

/// From 0 to 1, varying smoothly over `scale` cells.
float noise(int scale, int x, int z);

bool has_cliff(int x, int z);

ty_map *ground_map(const ground_t *ground, int obstacle_capacity);

/// A diamond of 8 m by 6 m.
ty_handle add_building(ty_map *map, ty_vec2 at);

typedef struct walked_cell {
    int index;
    double length;
} walked_cell_t;

typedef ARRAY(walked_cell_t) walk_t;

/// Up to `count` cells, in order of the shortest eight-way walk to them that cuts no corner.
walk_t walk_from(ty_map_view grid, ty_vec2 start, int count);

ty_vec2 cell_centre(ty_map_view grid, int index);

// The parts of the benchmark.
void time_routes(ground_list_t grounds);
void check_trips(ground_list_t grounds);
void time_crossings(ground_list_t grounds);
void time_scale(ground_list_t grounds);
void time_edits(ground_list_t grounds);
void check_armies(ground_list_t grounds);
void time_limits(ground_list_t grounds);

#endif
