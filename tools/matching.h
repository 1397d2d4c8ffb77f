// Matching a tool's units to its slots, with progress.
#ifndef TOOLS_MATCHING_H
#define TOOLS_MATCHING_H

#include "tiltyard/assignment.h"
#include "tools/point_files.h"

typedef struct matching {
    int *slots;     ///< Each unit's, or TY_NO_SLOT. The caller frees it, after a failure too.
    double seconds; ///< Spent solving.
} matching_t;

/// Overwrites the files' `unit_points` and `slot_points`.
bool match_points(point_files_t *files, ty_assignment_method method, ty_parallel threads,
                  matching_t *out, problem_t *error);

#endif
