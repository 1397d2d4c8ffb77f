// The map reader. A .map is a header and then a letter for each cell (Sturtevant, "Benchmarks for
// grid-based pathfinding", 2012).
#include "formats/map_reader.h"

#include "formats/lines.h"
#include "formats/picture.h"
#include "formats/values.h"
#include "tiltyard/map.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    PNG_FIRST_BYTE = 0x89
};

static const char open_letters[] = ".GS", blocked_letters[] = "@OTW";

typedef struct map_reader {
    map_cells_t map; ///< It has cells once the header is over.
    int rows_read;
    int last_line;
} map_reader_t;

static bool take_header_line(map_cells_t *map, char *line, problem_t *error) {
    const char *word = next_word(&line);
    bool is_height = strcasecmp(word, "height") == 0;
    if (is_height || strcasecmp(word, "width") == 0) {
        return parse_whole(is_height ? "the height" : "the width", trim(line), 1, TY_MAP_MAX_SIDE,
                           is_height ? &map->rows : &map->columns, error);
    }
    if (strcasecmp(word, "map") != 0) {
        return strcasecmp(word, "type") == 0 ||
               bad_input(error,
                         "expected a PNG picture, or a .map's header of type, height, width "
                         "and map, not '%.40s'",
                         word);
    }
    if (map->rows == 0 || map->columns == 0) {
        return bad_input(error, "expected the %s before 'map'", map->rows ? "width" : "height");
    }
    map->cells = malloc((size_t)map->columns * (size_t)map->rows);
    return map->cells || failure(error, "out of memory");
}

static bool take_row(map_reader_t *reader, const char *line, problem_t *error) {
    const map_cells_t *map = &reader->map;
    if (reader->rows_read == map->rows) {
        return bad_input(error, "there are more rows than the height of %d", map->rows);
    }
    uint8_t *cells = map->cells + reader->rows_read++ * map->columns;
    int count = 0;
    for (; line[count]; count++) {
        int letter = toupper((unsigned char)line[count]);
        bool is_open = strchr(open_letters, letter);
        if (!is_open && !strchr(blocked_letters, letter)) {
            return bad_input(
                error, "cell %d is '%c'; expected one of %s for open ground or %s for a wall",
                count + 1, isprint(letter) ? line[count] : '?', open_letters, blocked_letters);
        }
        if (count < map->columns) {
            cells[count] = is_open ? TY_CELL_OPEN : TY_CELL_BLOCKED;
        }
    }
    return count == map->columns ||
           bad_input(error, "the row has %d cells, but the width is %d", count, map->columns);
}

static bool take_map_line(void *context, char *line, int number, problem_t *error) {
    map_reader_t *reader = context;
    reader->last_line = number;
    return reader->map.cells ? take_row(reader, line, error)
                             : take_header_line(&reader->map, line, error);
}

static bool read_letters(FILE *file, const char *name, map_cells_t *out, problem_t *error) {
    map_reader_t reader = {0};
    bool read = read_lines(file, name, take_map_line, &reader, error);
    *out = reader.map;
    if (read && !out->cells) {
        return bad_input(error, "%s:%d: the file ends before its cells start", name,
                         reader.last_line + 1);
    }
    if (read && reader.rows_read < out->rows) {
        return bad_input(error, "%s:%d: the file ends after %d of its %d rows", name,
                         reader.last_line + 1, reader.rows_read, out->rows);
    }
    return read;
}

static bool read_pixels(FILE *file, const char *name, map_cells_t *out, problem_t *error) {
    picture_t picture;
    if (picture_read(file, name, &picture, error) != PICTURE_OK) {
        return false;
    }
    *out = (map_cells_t){picture.width, picture.height, picture.grey};
    return (picture.width <= TY_MAP_MAX_SIDE && picture.height <= TY_MAP_MAX_SIDE) ||
           bad_input(error, "%s is %dx%d pixels; a map takes at most %d each way", name,
                     picture.width, picture.height, TY_MAP_MAX_SIDE);
}

bool read_map(FILE *file, const char *name, map_cells_t *out, problem_t *error) {
    *out = (map_cells_t){0};
    bool is_png = ungetc(getc(file), file) == PNG_FIRST_BYTE;
    if (is_png ? read_pixels(file, name, out, error) : read_letters(file, name, out, error)) {
        return true;
    }
    free(out->cells);
    *out = (map_cells_t){0};
    return false;
}

bool read_map_at(const char *path, map_cells_t *out, problem_t *error) {
    *out = (map_cells_t){0};
    FILE *file = input_open(path, error);
    bool read = file && read_map(file, input_name(path), out, error);
    input_close(file);
    return read;
}
