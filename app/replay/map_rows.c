// A run is COUNTxCELL: "3x0 12x255" is three blocked cells and then twelve open ones.
#include "app/replay/map_rows.h"

#include "tiltyard/map.h"

#include <ctype.h>

void write_map_rows(map_cells_t map, FILE *file) {
    for (int row = 0; row < map.rows; row++) {
        const uint8_t *cells = map.cells + row * map.columns;
        fputs(MAP_ROW_NAME " =", file);
        for (int start = 0, end = 0; start < map.columns; start = end) {
            while (end < map.columns && cells[end] == cells[start]) {
                end++;
            }
            fprintf(file, " %dx%d", end - start, cells[start]);
        }
        fputc('\n', file);
    }
}

/// Takes the digits at the start of `*text`. Returns -1 if there are none.
static long take_whole(const char **text) {
    if (!isdigit((unsigned char)**text)) {
        return -1;
    }
    char *end;
    long value = strtol(*text, &end, 10);
    *text = end;
    return value;
}

bool read_map_row(replay_t *replay, const char *text, problem_t *error) {
    map_cells_t *map = &replay->spec.map;
    if (map->rows == TY_MAP_MAX_SIDE) {
        return bad_input(error, "the map has more than the limit of %d rows", TY_MAP_MAX_SIDE);
    }
    int columns = 0;
    do {
        long count = take_whole(&text), cell = -1;
        if (*text == 'x') {
            text++;
            cell = take_whole(&text);
        }
        if (count < 1 || count > TY_MAP_MAX_SIDE - columns || cell < 0 || cell > TY_CELL_OPEN) {
            return bad_input(error, "a row of the map must be up to %d cells, in runs like 12x255",
                             TY_MAP_MAX_SIDE);
        }
        uint8_t *run = ARRAY_TRY_EXTEND(&replay->map_cells, count);
        if (!run) {
            return failure(error, "out of memory");
        }
        memset(run, (int)cell, (size_t)count);
        columns += (int)count;
        text += strspn(text, " ");
    } while (*text);
    if (map->rows > 0 && columns != map->columns) {
        return bad_input(error, "the row has %d cells, but the map's first has %d", columns,
                         map->columns);
    }
    *map = (map_cells_t){columns, map->rows + 1, replay->map_cells.items};
    return true;
}
