// tiltyard march: walks a crowd to its slots and reports how it went.
#include "formats/file_system.h"
#include "formats/json.h"
#include "formats/output_file.h"
#include "formats/points_writer.h"
#include "tiltyard/crowd.h"
#include "tools/command.h"
#include "tools/map_file.h"
#include "tools/matching.h"
#include "tools/progress.h"
#include "tools/threads.h"
#include "tools/trails.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "Usage: tiltyard march UNITS.csv SLOTS.csv [OPTIONS]\n"
    "\n"
    "Walks the units to their slots at 60 ticks a second, until all are at rest. It fails if\n"
    "they come to rest short of their slots. A spare unit makes way, and leaves any slot free.\n"
    "\n" MAP_FILE_HELP POINT_FILES_HELP;

enum {
    IN_ORDER,
    FAST,
    RADIUS,
    SPEED,
    MAP,
    CELL,
    TICKS,
    THREADS,
    TRACE,
    EVERY,
    SVG,
    JSON,
    UP,
    OPTION_COUNT
};

static const option_spec_t options[OPTION_COUNT] = {
    [IN_ORDER] = {"in-order", NULL, "send unit i to slot i, rather than assign them"},
    [FAST] = {"fast", NULL, "assign by the fast method"},
    [RADIUS] = {"radius", "R", "a body's radius in metres; default 0.3"},
    [SPEED] = {"speed", "V", "top speed in metres a second; default 3"},
    [MAP] = {"map", "MAP", "walk on this map, rather than on open ground"},
    [CELL] = CELL_OPTION,
    [TICKS] = {"ticks", "N", "run exactly N ticks"},
    [THREADS] = {"threads", "N", "default: one for each processor; results do not change"},
    [TRACE] = {"trace", "FILE", "write tick,unit,x,z at tick 0, every Nth and the last"},
    [EVERY] = {"every", "N", "the N of --trace; default 1"},
    [SVG] = {"svg", "FILE", "draw the map and the paths"},
    [UP] = UP_OPTION,
    [JSON] = {"json", NULL, "print ticks, arrived, worst_overlap, hash and seconds"},
};

enum {
    TICKS_PER_SECOND = 60,
    MAX_TICKS = 10000000,
    UNTIL_REST = -1
};

static const double min_speed = 0.01;

typedef struct march_request {
    bool in_order, fast, as_json;
    double radius, speed;
    int ticks, threads, every;
    const char *trace_path, *svg_path;
} march_request_t;

typedef struct march {
    const march_request_t *request;
    point_files_t files; ///< Once the march is under way, `unit_points` is where the units are.
    matching_t matching;
    map_cells_t cells;
    ty_map *map; ///< Null on open ground.
    ty_crowd *crowd;
    output_file_t trace, svg;
    trails_t paths;
    int tick;
    bool at_rest;
    float worst_overlap;
    double seconds;
} march_t;

static bool parse_request(const char *const *values, march_request_t *request, problem_t *error) {
    ty_unit_def body = ty_unit_default();
    *request = (march_request_t){.in_order = values[IN_ORDER],
                                 .fast = values[FAST],
                                 .as_json = values[JSON],
                                 .radius = (double)body.radius,
                                 .speed = (double)body.speed,
                                 .ticks = UNTIL_REST,
                                 .every = 1,
                                 .trace_path = values[TRACE],
                                 .svg_path = values[SVG]};
    return (!values[RADIUS] || parse_number("--radius", values[RADIUS], (double)TY_UNIT_MIN_RADIUS,
                                            (double)TY_UNIT_MAX_RADIUS, &request->radius, error)) &&
           (!values[SPEED] || parse_number("--speed", values[SPEED], min_speed,
                                           (double)TY_UNIT_MAX_SPEED, &request->speed, error)) &&
           (!values[TICKS] ||
            parse_whole("--ticks", values[TICKS], 0, MAX_TICKS, &request->ticks, error)) &&
           (!values[THREADS] ||
            parse_whole("--threads", values[THREADS], 1, MAX_THREADS, &request->threads, error)) &&
           (!values[EVERY] ||
            parse_whole("--every", values[EVERY], 1, MAX_TICKS, &request->every, error));
}

static int count_piped(const march_request_t *request) {
    return (request->trace_path && strcmp(request->trace_path, "-") == 0) +
           (request->svg_path && strcmp(request->svg_path, "-") == 0);
}

static bool check_outputs(const march_request_t *request, problem_t *error) {
    if (count_piped(request) + request->as_json > 1) {
        return bad_input(error, "only one of --json, --trace and --svg can use standard output");
    }
    return true;
}

static bool read_inputs(march_t *run, const arguments_t *arguments, problem_t *error) {
    const char *const *values = arguments->values;
    const char *paths[] = {arguments->operands[0], arguments->operands[1], values[MAP]};
    if (!check_one_piped(paths, TY_COUNT_OF(paths), error) ||
        !read_point_files(paths, values[UP], &run->files, error)) {
        return false;
    }
    if (!values[MAP]) {
        return !values[CELL] || bad_input(error, "--cell needs --map");
    }
    ty_map_view grid;
    return read_map_file(values[MAP], values[CELL], &run->cells, &grid, error) &&
           create_map(grid, 0, &run->map, error);
}

static bool is_same_file(FILE *one, FILE *other) {
    return one && other && file_is_same(one, other);
}

static bool open_outputs(march_t *run, problem_t *error) {
    const char *trace = run->request->trace_path, *svg = run->request->svg_path;
    if ((trace && !output_open(&run->trace, trace, error)) ||
        (svg && !output_open(&run->svg, svg, error))) {
        return false;
    }
    if (is_same_file(run->trace.file, run->svg.file)) {
        return bad_input(error, "--trace and --svg need different files");
    }
    return !svg || trails_create(run->files.units.count, &run->paths, error);
}

static bool match_in_order(march_t *run, problem_t *error) {
    int units = run->files.units.count;
    run->matching.slots = calloc((size_t)units + 1, sizeof(int));
    for (int unit = 0; run->matching.slots && unit < units; unit++) {
        run->matching.slots[unit] = unit < run->files.slots.count ? unit : TY_NO_SLOT;
    }
    return run->matching.slots || failure(error, "out of memory");
}

/// Where each unit walks to: spare ones give up the slots that they stand on.
static bool find_goals(const march_t *run, ty_vec2 *goals, problem_t *error) {
    const point_files_t *files = &run->files;
    ty_assignment_problem problem = {files->unit_points, files->units.count, files->slot_points,
                                     files->slots.count};
    float width = 2 * (float)run->request->radius;
    return goals ? succeeded(ty_assignment_goals(&problem, run->matching.slots, width,
                                                 (ty_allocator){0}, goals),
                             error)
                 : failure(error, "out of memory");
}

static bool create_crowd(march_t *run, problem_t *error) {
    const march_request_t *request = run->request;
    ty_crowd_def def = ty_crowd_default();
    def.capacity = run->files.units.count + (run->files.units.count == 0);
    def.map = run->map;
    def.parallel = openmp_threads(request->threads);
    ty_assignment_method method = request->fast ? TY_ASSIGN_FAST : TY_ASSIGN_OPTIMAL;
    bool ready = (request->in_order
                      ? match_in_order(run, error)
                      : match_points(&run->files, method, def.parallel, &run->matching, error)) &&
                 succeeded(ty_crowd_create(&def, &run->crowd), error);
    round_points(&run->files, (file_point_t){0});
    ty_vec2 *goals = calloc((size_t)def.capacity, sizeof *goals);
    ready = ready && find_goals(run, goals, error);

    ty_unit_def body = ty_unit_default();
    body.radius = (float)request->radius;
    body.speed = (float)request->speed;
    for (int unit = 0; ready && unit < run->files.units.count; unit++) {
        body.position = run->files.unit_points[unit];
        ty_handle handle = {0};
        ready = succeeded(ty_crowd_add(run->crowd, &body, &handle), error) &&
                succeeded(ty_crowd_send(run->crowd, handle, goals[unit], (ty_vec2){0}), error);
    }
    free(goals);
    return ready;
}

static const ty_vec2 *gather_positions(march_t *run) {
    ty_crowd_view view = ty_crowd_units(run->crowd);
    for (int i = 0; i < view.count; i++) {
        run->files.unit_points[view.ids[i]] = (ty_vec2){view.x[i], view.z[i]};
    }
    return run->files.unit_points;
}

static void write_trace(march_t *run) {
    const ty_vec2 *positions = gather_positions(run);
    FILE *file = run->trace.file;
    fputs(run->tick == 0 ? "tick,unit,x,z\n" : "", file);
    for (int unit = 0; unit < run->files.units.count; unit++) {
        fprintf(file, "%d,%d,%.6f,%.6f\n", run->tick, unit, printable(positions[unit].x),
                printable(positions[unit].y));
    }
}

/// Adds this tick to the overlap, the trace and the trails. Returns whether the march is over.
static bool record_tick(march_t *run) {
    const march_request_t *request = run->request;
    if (!run->at_rest) {
        run->worst_overlap = fmaxf(run->worst_overlap, ty_crowd_worst_overlap(run->crowd));
        run->at_rest = ty_crowd_inspect(run->crowd).moving == 0;
    }
    bool last = request->ticks == UNTIL_REST ? run->at_rest || run->tick == MAX_TICKS
                                             : run->tick == request->ticks;
    if (run->trace.file && (last || run->tick % request->every == 0)) {
        write_trace(run);
    }
    if (run->svg.file && (last || trails_want(&run->paths, run->tick))) {
        trails_add(&run->paths, gather_positions(run));
    }
    return last || (run->trace.file && ferror(run->trace.file));
}

/// Spare units have no slot to arrive at.
static int count_arrived(march_t *run) {
    const ty_vec2 *positions = gather_positions(run);
    int arrived = 0;
    for (int unit = 0; unit < run->files.units.count; unit++) {
        int slot = run->matching.slots[unit];
        if (slot != TY_NO_SLOT) {
            ty_vec2 at = positions[unit], goal = run->files.slot_points[slot];
            arrived += hypotf(goal.x - at.x, goal.y - at.y) <= TY_ARRIVAL_DISTANCE;
        }
    }
    return arrived;
}

static int count_sent(const march_t *run) {
    int units = run->files.units.count, slots = run->files.slots.count;
    return units < slots ? units : slots;
}

static void step_until_done(march_t *run) {
    progress_t progress = progress_begin();
    for (; !record_tick(run); run->tick++) {
        if (progress_due(&progress)) {
            progress_report(&progress, "marching: tick %d, %d of %d arrived", run->tick,
                            count_arrived(run), count_sent(run));
        }
        double start = seconds_now();
        ty_crowd_step(run->crowd, 1.0f / TICKS_PER_SECOND);
        run->seconds += seconds_now() - start;
    }
    progress_end(&progress);
}

static bool save_outputs(march_t *run, problem_t *error) {
    if (run->trace.file && !output_commit(&run->trace, error)) {
        return false;
    }
    if (!run->svg.file) {
        return true;
    }
    trails_draw(&run->paths, (float)run->request->radius, ty_map_cells(run->map), run->svg.file);
    return output_commit(&run->svg, error);
}

static void print_json(const march_t *run, int arrived) {
    json_t out = {.file = stdout};
    json_begin_object(&out, NULL);
    json_whole(&out, "ticks", run->tick);
    json_whole(&out, "arrived", arrived);
    json_number(&out, "worst_overlap", (double)run->worst_overlap);
    json_hash(&out, "hash", ty_crowd_hash(run->crowd));
    json_number(&out, "seconds", run->seconds);
    json_end_object(&out);
    puts("");
}

static bool report(march_t *run, problem_t *error) {
    int arrived = count_arrived(run), sent = count_sent(run);
    if (run->request->as_json) {
        print_json(run, arrived);
    } else if (count_piped(run->request) == 0) {
        printf("%d of %d arrived after %d ticks (%.2f s); worst overlap %.1f%%\n", arrived, sent,
               run->tick, (double)run->tick / TICKS_PER_SECOND, 100 * (double)run->worst_overlap);
    }
    if (run->request->ticks != UNTIL_REST || arrived == sent) {
        return true;
    }
    if (!run->at_rest) {
        return failure(error, "still walking at the limit of %d ticks", MAX_TICKS);
    }
    int unreachable = ty_crowd_inspect(run->crowd).unreachable;
    if (unreachable > 0) {
        return failure(error,
                       "%d of %d are short of their slots; for %d the slot is in a wall, or no way "
                       "to it is %g m wide, so check --cell and --radius",
                       sent - arrived, sent, unreachable, 2 * run->request->radius);
    }
    return failure(error,
                   "the crowd stopped making progress at tick %d, with %d of %d short of their "
                   "slots; bodies %g m wide may not fit there, so try a smaller --radius",
                   run->tick, sent - arrived, sent, 2 * run->request->radius);
}

static bool march(const arguments_t *arguments, problem_t *error) {
    march_request_t request;
    march_t run = {.request = &request};
    bool ready = parse_request(arguments->values, &request, error) &&
                 check_outputs(&request, error) && read_inputs(&run, arguments, error) &&
                 open_outputs(&run, error) && create_crowd(&run, error);
    if (ready) {
        step_until_done(&run);
    }
    bool done = ready && save_outputs(&run, error) && report(&run, error);
    output_discard(&run.trace);
    output_discard(&run.svg);
    ty_crowd_destroy(run.crowd);
    ty_map_destroy(run.map);
    free(run.cells.cells);
    free(run.paths.points);
    free(run.matching.slots);
    free_point_files(&run.files);
    return done;
}

const command_t march_command = {
    .name = "march",
    .summary = "Walk units to their slots, round each other and round walls",
    .usage = usage,
    .options = options,
    .option_count = OPTION_COUNT,
    .operands = "UNITS.csv and SLOTS.csv",
    .operand_count = 2,
    .run = march,
};
