// The units and slots that assign and march are given.
#ifndef TOOLS_POINT_FILES_H
#define TOOLS_POINT_FILES_H

#include "formats/points_reader.h"
#include "tiltyard/base.h"

#define POINT_FILES_HELP                                                                   \
    "Points are CSV with the columns x and z (or y), in metres; the header is optional.\n" \
    "A file named - is standard input.\n"

#define UP_OPTION \
    { "up", "y|z", "the height, in files with x, y and z; default: the constant one" }

/// Both files of a tool, as read and as the library takes them.
typedef struct point_files {
    point_list_t units, slots;
    ty_vec2 *unit_points, *slot_points;
} point_files_t;

/// Refuses more than one "-" among these paths, of which any may be null.
bool check_one_piped(const char *const *paths, int count, problem_t *error);

/// Reads the value of --up, or null.
bool parse_up(const char *value, up_axis_t *out, problem_t *error);

/// Reads UNITS.csv and SLOTS.csv, given the value of --up or null. Call free_point_files whether or
/// not it succeeds.
bool read_point_files(const char *const *paths, const char *up, point_files_t *out,
                      problem_t *error);
void free_point_files(point_files_t *files);

/// Fills `unit_points` and `slot_points`, measured from `origin`.
void round_points(point_files_t *files, file_point_t origin);

#endif
