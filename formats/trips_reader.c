// The trips reader. A .scen's line is a bucket, a map's name, and then these numbers.
#include "formats/trips_reader.h"

#include "formats/file_system.h"
#include "formats/lines.h"
#include "formats/values.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    WIDTH,
    HEIGHT,
    START_COLUMN,
    START_ROW,
    GOAL_COLUMN,
    GOAL_ROW,
    WALK,
    FIELD_COUNT
};

enum {
    MAX_TRIPS = MAX_POINTS / 2,
    MAX_TRIPS_MEGABYTES = 128,
    READ_BYTES = 1 << 16
};

static const char *const field_names[] = {"the width",     "the height",      "the start column",
                                          "the start row", "the goal column", "the goal row"};

typedef ARRAY(char) text_t;

typedef struct scenario_reader {
    ty_map_view grid;
    trip_list_t *trips;
} scenario_reader_t;

/// Whether a line is the word "version" and a number.
static bool is_version(const char *line) {
    const size_t length = strlen("version");
    if (strncasecmp(line, "version", length) != 0) {
        return false;
    }
    line += length + strspn(line + length, " \t");
    size_t digits = strspn(line, "0123456789.");
    return digits > 0 && strchr("\r\n", line[digits + strspn(line + digits, " \t")]);
}

static ty_vec2 centre_of(ty_map_view grid, int column, int row) {
    return (ty_vec2){grid.origin.x + ((float)column + 0.5f) * grid.cell,
                     grid.origin.y + ((float)row + 0.5f) * grid.cell};
}

static bool take_trip(void *context, char *line, int number, problem_t *error) {
    (void)number;
    const scenario_reader_t *reader = context;
    ty_map_view grid = reader->grid;
    if (is_version(line)) {
        return true;
    }
    // The map's name may hold spaces, so the numbers are counted from the end.
    const char *fields[FIELD_COUNT] = {0};
    int count = 0, values[WALK];
    for (const char *word; *(word = next_word(&line)); count++) {
        memmove(fields, fields + 1, sizeof fields - sizeof *fields);
        fields[WALK] = word;
    }
    if (count < 2 + FIELD_COUNT) {
        return bad_input(error,
                         "expected 9 fields, not %d: bucket, map, width, height, start "
                         "column and row, goal column and row, and length",
                         count);
    }
    for (int i = 0; i < WALK; i++) {
        int max = i <= HEIGHT ? INT32_MAX : (i % 2 == WIDTH ? grid.columns : grid.rows) - 1;
        if (!parse_whole(field_names[i], fields[i], 0, max, &values[i], error)) {
            return false;
        }
        if (i == HEIGHT && (values[WIDTH] != grid.columns || values[HEIGHT] != grid.rows)) {
            return bad_input(error, "the trip is for a map of %dx%d, but this one is %dx%d",
                             values[WIDTH], values[HEIGHT], grid.columns, grid.rows);
        }
    }
    trip_t trip = {centre_of(grid, values[START_COLUMN], values[START_ROW]),
                   centre_of(grid, values[GOAL_COLUMN], values[GOAL_ROW])};
    if (!parse_number("the length", fields[WALK], 0, INT32_MAX, &trip.walk, error)) {
        return false;
    }
    if (reader->trips->count == MAX_TRIPS) {
        return bad_input(error, "more than the limit of %d trips", MAX_TRIPS);
    }
    trip.walk *= (double)grid.cell;
    ARRAY_PUSH(reader->trips, trip);
    return true;
}

static bool read_table(FILE *file, const char *name, up_axis_t up, trip_list_t *out,
                       problem_t *error) {
    point_list_t points;
    bool read = read_point_pairs(file, name, up, &points, error);
    for (int i = 0; i < points.count; i += 2) {
        const file_point_t *ends = points.items + i;
        trip_t trip = {{(float)ends[0].x, (float)ends[0].z}, {(float)ends[1].x, (float)ends[1].z}};
        ARRAY_PUSH(out, trip);
    }
    ARRAY_FREE(&points);
    return read;
}

/// Reads it all, since a pipe cannot be looked into and then read from its start.
static bool read_text(FILE *file, const char *name, text_t *text, problem_t *error) {
    for (size_t count = 1; count > 0; text->count += (int)count) {
        if (text->count >> 20 >= MAX_TRIPS_MEGABYTES) {
            return bad_input(error, "%s: more than the limit of %d MiB", name, MAX_TRIPS_MEGABYTES);
        }
        if (!ARRAY_RESERVE(text, READ_BYTES)) {
            return failure(error, "out of memory");
        }
        count = fread(text->items + text->count, 1, READ_BYTES, file);
    }
    text->items[text->count] = '\0';
    return !ferror(file) || bad_input(error, "%s: cannot read it: %s", name, strerror(errno));
}

bool read_trips(FILE *file, const char *name, ty_map_view grid, up_axis_t up, trip_list_t *out,
                problem_t *error) {
    *out = (trip_list_t){0};
    text_t text = {0};
    bool read = read_text(file, name, &text, error);
    FILE *copy = read && text.items ? file_of_bytes(text.items, (size_t)text.count) : NULL;
    if (copy) {
        scenario_reader_t reader = {grid, out};
        read = is_version(text.items + strspn(text.items, "\ufeff \t\r\n"))
                   ? read_lines(copy, name, take_trip, &reader, error)
                   : read_table(copy, name, up, out, error);
        fclose(copy);
    } else if (read) {
        read = failure(error, "out of memory");
    }
    ARRAY_FREE(&text);
    if (!read) {
        ARRAY_FREE(out);
    }
    return read;
}

bool read_trips_at(const char *path, ty_map_view grid, up_axis_t up, trip_list_t *out,
                   problem_t *error) {
    *out = (trip_list_t){0};
    FILE *file = input_open(path, error);
    bool read = file && read_trips(file, input_name(path), grid, up, out, error);
    input_close(file);
    return read;
}
