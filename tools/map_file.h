// The map that route and march are given.
#ifndef TOOLS_MAP_FILE_H
#define TOOLS_MAP_FILE_H

#include "formats/map_reader.h"
#include "tiltyard/map.h"

#define MAP_FILE_HELP                                                                           \
    "A map is a Moving AI .map, or a PNG with a pixel for each cell: black is blocked, white\n" \
    "is open and grey is slower. Columns run along x and rows along z, from 0.\n"

#define CELL_OPTION \
    { "cell", "M", "a cell's width in metres; default 1" }

/// Reads a map's cells, given the value of --cell or null. `grid` gets its size and cells, which
/// the caller frees through `cells`.
bool read_map_file(const char *path, const char *cell, map_cells_t *cells, ty_map_view *grid,
                   problem_t *error);

/// Makes a map of a grid, with room for all its walls and for this many obstacles.
bool create_map(ty_map_view grid, int obstacle_capacity, ty_map **out, problem_t *error);

#endif
