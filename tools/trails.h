// The paths that units walk, kept in bounded memory and drawn as SVG.
#ifndef TOOLS_TRAILS_H
#define TOOLS_TRAILS_H

#include "formats/problem.h"
#include "tiltyard/map.h"

#include <stdio.h>

/// Everyone's position at evenly spaced ticks. When it fills, every second sample is dropped and
/// the spacing doubles. The caller frees `points`.
typedef struct trails {
    ty_vec2 *points; ///< `capacity` for each unit in turn.
    int unit_count;
    int capacity, sample_count;
    int interval; ///< Ticks between samples.
} trails_t;

bool trails_create(int unit_count, trails_t *out, problem_t *error);

bool trails_want(const trails_t *paths, int tick);

/// Adds everyone's position, at a tick that is wanted or at the last.
void trails_add(trails_t *paths, const ty_vec2 *positions);

/// Draws the grid, unless it is empty, and over it the paths, with a small dot where each starts
/// and a body where it ends.
void trails_draw(const trails_t *paths, float body_radius, ty_map_view grid, FILE *file);

#endif
