// Sets of points to match, for the assignment's tests and its benchmark.
#ifndef TESTS_LIBRARY_POINT_SETS_H
#define TESTS_LIBRARY_POINT_SETS_H

#include "tiltyard/base.h"

/// Most are centred, with points about 1.2 m apart.
typedef enum point_set {
    SET_GRID,
    SET_TURNED,  ///< The grid, turned 30 degrees.
    SET_RINGS,   ///< Concentric.
    SET_SCATTER, ///< Uniform, over the grid's square.
    SET_HOLLOW,  ///< A square of one rank.
    SET_WIDE,    ///< A box 25 times as wide as it is deep.
    SET_LINE,    ///< Slanting.
    SET_SPIRAL,
    SET_CLUMPS, ///< A dozen, some 30 times as tight as others.
    SET_STACKS, ///< A dozen points, each repeated.
    SET_FAR,    ///< The scatter, 3 km from the origin.
    SET_CAMPS,  ///< Two scatters 3 km apart.
    SET_HEAP,   ///< All within 1 cm of one point.
    SET_PLUS,   ///< Two lines that cross.
    SET_TOWNS,  ///< Thirty equal clumps, far apart.
    SET_RANKS,  ///< A line of three ranks.
    SET_COUNT
} point_set;

/// The caller frees the points.
ty_vec2 *make_points(point_set set, int count, uint64_t seed);

#endif
