// Reading a map's cells from a Moving AI .map or a PNG picture.
#ifndef FORMATS_MAP_READER_H
#define FORMATS_MAP_READER_H

#include "formats/problem.h"

#include <stdint.h>
#include <stdio.h>

typedef struct map_cells {
    int columns, rows;
    uint8_t *cells; ///< Row by row, as ty_map_set_cells takes them. The caller frees it.
} map_cells_t;

/// Tells the two kinds apart by their content. A failure names `name`, and the line if there is
/// one, and leaves `out` empty.
bool read_map(FILE *file, const char *name, map_cells_t *out, problem_t *error);

/// The same for a path, where "-" is standard input.
bool read_map_at(const char *path, map_cells_t *out, problem_t *error);

#endif
