// The units and slots that assign and march are given.
#ifndef TOOLS_POINT_FILES_H
#define TOOLS_POINT_FILES_H

#include "formats/points_reader.h"
#include "tiltyard/base.h"

#define POINT_FILES_HELP                                                                   \
    "Points are CSV with the columns x and z (or y), in metres; the header is optional.\n" \
    "A file named - is standard input.\n"

/// Both files of a tool, as read and as the library takes them.
typedef struct point_files {
    point_list units, slots;
    ty_vec2 *unit_points, *slot_points;
} point_files;

/// Reads UNITS.csv and SLOTS.csv. Call free_point_files whether or not it succeeds.
bool read_point_files(char **paths, point_files *out, problem *why);
void free_point_files(point_files *files);

/// Fills `unit_points` and `slot_points`, measured from `origin`.
void place_points(point_files *files, file_point origin);

#endif
