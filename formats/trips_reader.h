// Reading trips across a map, from a Moving AI .scen or from CSV. Desktop only.
#ifndef FORMATS_TRIPS_READER_H
#define FORMATS_TRIPS_READER_H

#include "formats/points_reader.h"
#include "tiltyard/map.h"

typedef struct trip {
    ty_vec2 from, to;
    double walk; ///< The shortest eight-way walk in metres, which only a .scen gives; or 0.
} trip_t;

typedef ARRAY(trip_t) trip_list_t;

/// A .scen starts with its version, and must be for a grid of this size. A failure names `name` and
/// the line, and leaves `out` empty.
bool read_trips(FILE *file, const char *name, ty_map_view grid, up_axis_t up, trip_list_t *out,
                problem_t *error);

/// The same for a path, where "-" is standard input.
bool read_trips_at(const char *path, ty_map_view grid, up_axis_t up, trip_list_t *out,
                   problem_t *error);

#endif
