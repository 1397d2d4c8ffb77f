// A player's map inside a replay: a line for each row, as runs of equal cells.
#ifndef APP_REPLAY_MAP_ROWS_H
#define APP_REPLAY_MAP_ROWS_H

#include "app/replay/replay.h"

#define MAP_ROW_NAME "map"

/// Writes nothing for an empty map.
void write_map_rows(map_cells_t map, FILE *file);

/// Adds the row that such a line holds to the replay's map.
bool read_map_row(replay_t *replay, const char *text, problem_t *error);

#endif
