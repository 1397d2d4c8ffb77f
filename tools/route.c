// tiltyard route: finds the way for each of a list of trips across a map.
#include "formats/json.h"
#include "formats/output_file.h"
#include "formats/points_writer.h"
#include "formats/svg.h"
#include "formats/trips_reader.h"
#include "tools/command.h"
#include "tools/map_file.h"
#include "tools/point_files.h"
#include "tools/progress.h"

#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: tiltyard route MAP TRIPS [OPTIONS]\n"
    "\n"
    "Prints trip,x,z for each point of each trip's route. A trip with no route has no rows.\n"
    "\n" MAP_FILE_HELP
    "Trips are a Moving AI .scen, or CSV with the columns x, z, goal_x and goal_z, in metres.\n"
    "A file named - is standard input.\n";

enum {
    RADIUS,
    CELL,
    SVG,
    JSON,
    UP,
    OPTION_COUNT
};

static const option_spec_t options[OPTION_COUNT] = {
    [RADIUS] = {"radius", "R", "a body's radius in metres; default 0.3"},
    [CELL] = CELL_OPTION,
    [SVG] = {"svg", "FILE", "draw the map and the routes"},
    [JSON] = {"json", NULL, "print routes, seconds and build_seconds"},
    [UP] = UP_OPTION,
};

/// The least width of a drawn route, as a share of the map's.
static const float thinnest_line = 1.0f / 800;

typedef struct routing {
    double radius;
    map_cells_t cells;
    ty_map_view grid;
    trip_list_t trips;
    ty_map *map;
    FILE *table; ///< Null unless CSV is printed.
    json_t json; ///< The same for its file.
    output_file_t svg;
    double seconds, build_seconds;
} routing_t;

static bool read_inputs(routing_t *run, const arguments_t *arguments, problem_t *error) {
    const char *const *values = arguments->values, *const *paths = arguments->operands;
    bool is_piped = values[SVG] && strcmp(values[SVG], "-") == 0;
    if (is_piped && values[JSON]) {
        return bad_input(error, "only one of --json and --svg can use standard output");
    }
    run->json.file = values[JSON] ? stdout : NULL;
    run->table = values[JSON] || is_piped ? NULL : stdout;
    up_axis_t up;
    return (!values[RADIUS] || parse_number("--radius", values[RADIUS], 0,
                                            (double)TY_MAP_MAX_RADIUS, &run->radius, error)) &&
           check_one_piped(paths, 2, error) && parse_up(values[UP], &up, error) &&
           read_map_file(paths[0], values[CELL], &run->cells, &run->grid, error) &&
           read_trips_at(paths[1], run->grid, up, &run->trips, error) &&
           (!values[SVG] || output_open(&run->svg, values[SVG], error));
}

static void begin_outputs(routing_t *run) {
    if (run->table) {
        fputs("trip,x,z\n", run->table);
    }
    if (run->json.file) {
        json_begin_object(&run->json, NULL);
        json_begin_array(&run->json, "routes");
    }
    if (run->svg.file) {
        svg_frame_t frame = svg_frame_with_cells(SVG_EMPTY_FRAME, run->grid);
        float width =
            fmaxf(2 * (float)run->radius, thinnest_line * fmaxf(frame.high.x, frame.high.y));
        svg_begin(run->svg.file, frame, 0);
        svg_cells(run->svg.file, run->grid);
        svg_begin_lines(run->svg.file, width, SVG_BLUE);
    }
}

static void print_json_route(json_t *out, ty_route route) {
    if (route.count == 0) {
        json_null(out, NULL);
        return;
    }
    json_begin_object(out, NULL);
    json_number(out, "length", (double)route.length);
    json_begin_array(out, "points");
    for (int i = 0; i < route.count; i++) {
        json_begin_object(out, NULL);
        json_number(out, "x", (double)route.points[i].x);
        json_number(out, "z", (double)route.points[i].y);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void write_route(routing_t *run, int trip, ty_route route) {
    for (int i = 0; run->table && i < route.count; i++) {
        fprintf(run->table, "%d,%.6f,%.6f\n", trip, printable(route.points[i].x),
                printable(route.points[i].y));
    }
    if (run->json.file) {
        print_json_route(&run->json, route);
    }
    if (run->svg.file && route.count > 0) {
        svg_line(run->svg.file, route.points, route.count);
    }
}

static bool route_trips(routing_t *run, problem_t *error) {
    progress_t progress = progress_begin();
    int missing = 0, first_missing = 0;
    ty_status status = {0}, cause = {0};
    for (int i = 0; i < run->trips.count && !status.error && !ferror(stdout); i++) {
        trip_t trip = run->trips.items[i];
        ty_route route = {0};
        double start = seconds_now();
        status = ty_map_route(run->map, trip.from, trip.to, (float)run->radius, &route);
        run->seconds += seconds_now() - start;
        if (status.error == TY_ERROR_NO_SOLUTION) {
            first_missing = missing ? first_missing : i;
            cause = missing++ ? cause : status;
            status.error = TY_OK;
        }
        write_route(run, i, route);
        if (progress_due(&progress)) {
            progress_report(&progress, "routing: %d of %d trips", i + 1, run->trips.count);
        }
    }
    progress_end(&progress);
    if (missing > 0 && !run->json.file) {
        fprintf(stderr, "tiltyard: no route for %d of %d trips; for trip %d, %s\n", missing,
                run->trips.count, first_missing, cause.message);
    }
    return succeeded(status, error);
}

static bool end_outputs(routing_t *run, problem_t *error) {
    if (run->json.file) {
        json_end_array(&run->json);
        json_number(&run->json, "seconds", run->seconds);
        json_number(&run->json, "build_seconds", run->build_seconds);
        json_end_object(&run->json);
        puts("");
    }
    if (!run->svg.file) {
        return true;
    }
    svg_end_lines(run->svg.file);
    svg_end(run->svg.file);
    return output_commit(&run->svg, error);
}

static bool route(const arguments_t *arguments, problem_t *error) {
    routing_t run = {.radius = 0.3};
    bool done = read_inputs(&run, arguments, error);
    double start = seconds_now();
    done = done && create_map(run.grid, 0, &run.map, error);
    run.build_seconds = seconds_now() - start;
    if (done) {
        begin_outputs(&run);
        done = route_trips(&run, error) && end_outputs(&run, error);
    }
    output_discard(&run.svg);
    ty_map_destroy(run.map);
    ARRAY_FREE(&run.trips);
    free(run.cells.cells);
    return done;
}

const command_t route_command = {
    .name = "route",
    .summary = "Find the ways across a map",
    .usage = usage,
    .options = options,
    .option_count = OPTION_COUNT,
    .operands = "MAP and TRIPS",
    .operand_count = 2,
    .run = route,
};
