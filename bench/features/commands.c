// Start-up, shapes, point files and the tools.
#include "bench/features/features.h"
#include "formats/points_reader.h"
#include "formats/points_writer.h"
#include "tiltyard/formation.h"

#include <stdlib.h>

enum {
    FEW = 25,
    MANY = 1000000
};

static ty_vec2 slots[MANY];

/// Changes to a game as the menu does, and returns the time until its first frame is finished.
static double change_game(app_t *self, const game_t *kind, int mode) {
    round_spec_t spec = round_spec_for(kind, mode, 0, 77);
    problem_t error;
    double started = wall_ms();
    require_done(director_play(&self->director, &spec, &error), &error);
    run_ticks(self, 1);
    draw_frame(self);
    return wall_ms() - started;
}

void time_start(void) {
    bench_table(
        "Game | Start, no picture | Start and first frame | PNG at high quality | Change to "
        "it, wall | Again, wall");
    const char *const small_run = "--headless --ticks=1 --seed=77";
    double starts[MAX_GAMES][3];
    for (int i = 0; i < GAME_COUNT; i++) {
        const char *name = GAMES[i]->name;
        command_ms("%s %s --frame-times --quality=low", name, small_run); // Caches the shaders.
        command_ms("%s %s --screenshot=shot.png", name, small_run);
        starts[i][0] = command_ms("%s %s", name, small_run);
        starts[i][1] = command_ms("%s %s --frame-times --quality=low", name, small_run);
        starts[i][2] = command_ms("%s %s --screenshot=shot.png", name, small_run);
    }
    app_t *self = open_app("formations --frame-times");
    draw_frame(self);
    double first[MAX_GAMES];
    for (int i = 0; i < GAME_COUNT; i++) {
        first[i] = change_game(self, GAMES[i], 0);
    }
    for (int i = 0; i < GAME_COUNT; i++) {
        bench_row("%s | %.1f | %.0f | %.0f | %.0f | %.0f", GAMES[i]->name, starts[i][0],
                  starts[i][1], starts[i][2], first[i], change_game(self, GAMES[i], 0));
    }
    close_app(self);
}

static ty_formation fitted(ty_shape shape, int count) {
    ty_formation formation = ty_formation_default();
    formation.shape = shape;
    formation.noise = 0.37f;
    bench_check(ty_formation_fit(&formation, count));
    return formation;
}

/// Fits the shape to the count and lays its slots, as picking it on the panel does.
static double library_ms(ty_shape shape, int count) {
    int rounds = count == FEW ? 200 : 3;
    double started = cpu_ms();
    for (int round = 0; round < rounds; round++) {
        ty_formation formation = fitted(shape, count);
        bench_check(ty_formation_slots(&formation, MANY, slots));
    }
    return (cpu_ms() - started) / rounds;
}

static double slots_command_ms(ty_shape shape, int count) {
    ty_formation formation = fitted(shape, count);
    ty_parameter_span table = ty_shape_parameters(shape);
    char values[400] = "", text[PARAMETER_TEXT_SIZE];
    size_t used = 0;
    for (int i = 0; i < table.count && used < sizeof values; i++) {
        used += (size_t)snprintf(values + used, sizeof values - used, " --set=%s=%s",
                                 table.items[i].name,
                                 format_parameter(&table.items[i], &formation, text));
    }
    return command_ms("slots %s%s", ty_shape_name(shape), values);
}

void time_shapes(void) {
    bench_table("Shape | Library, 25 | Library, 1,000,000 | `slots`, 25 | `slots`, 1,000,000");
    for (ty_shape shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        bench_row("%s | %.4f | %.1f | %.1f | %.0f", ty_shape_name(shape), library_ms(shape, FEW),
                  library_ms(shape, MANY), slots_command_ms(shape, FEW),
                  slots_command_ms(shape, MANY));
    }
}

static int lay_slots(ty_shape shape, int count) {
    ty_formation formation = fitted(shape, count);
    bench_check(ty_formation_count(&formation, &count));
    bench_check(ty_formation_slots(&formation, MANY, slots));
    return count;
}

static FILE *create_file(const char *path) {
    FILE *file = fopen(path, "wb");
    bench_require(file != NULL, path);
    return file;
}

static double write_ms(const char *path, points_format_t format, int count) {
    double started = cpu_ms();
    FILE *file = create_file(path);
    write_points(file, format, slots, count);
    fclose(file);
    return cpu_ms() - started;
}

static double read_ms(const char *path, int count) {
    point_list_t points;
    problem_t error;
    double started = cpu_ms();
    require_done(read_points_at(path, UP_UNKNOWN, &points, &error), &error);
    double spent = cpu_ms() - started;
    bench_require(points.count == count, "points were lost");
    free(points.items);
    return spent;
}

void time_points(void) {
    bench_table("A million points | ms");
    int count = lay_slots(TY_SHAPE_DISC, MANY);
    for (points_format_t format = 0; format < POINTS_FORMAT_COUNT; format++) {
        const char *name = points_format_names[format];
        bench_row("write %s | %.0f", name, write_ms(name, format, count));
    }
    bench_row("read our csv | %.0f", read_ms("csv", count));
    FILE *file = create_file("sheet.csv");
    fputs("name,x,z\r\n", file);
    for (int i = 0; i < count; i++) {
        fprintf(file, "\"unit %d\",%.17g,%.17g\r\n", i, (double)slots[i].x, (double)slots[i].y);
    }
    fclose(file);
    bench_row("read a csv with quoted names and 17 digits | %.0f", read_ms("sheet.csv", count));
}

void time_tools(void) {
    static const struct {
        const char *words;
        ty_shape from, to;
        int count;
    } jobs[] = {
        {"assign", TY_SHAPE_DISC, TY_SHAPE_MASK, FEW},
        {"assign", TY_SHAPE_DISC, TY_SHAPE_MASK, 30000},
        {"assign", TY_SHAPE_WEDGE, TY_SHAPE_ARC, 30000},
        {"assign --fast", TY_SHAPE_WEDGE, TY_SHAPE_ARC, 30000},
        {"assign --fast", TY_SHAPE_DISC, TY_SHAPE_MASK, 300000},
        {"march --threads=1", TY_SHAPE_DISC, TY_SHAPE_MASK, FEW},
        {"march --threads=1", TY_SHAPE_DISC, TY_SHAPE_MASK, 3000},
        {"march --threads=1 --trace=trace.csv", TY_SHAPE_DISC, TY_SHAPE_MASK, 3000},
        {"march --threads=1", TY_SHAPE_DISC, TY_SHAPE_MASK, 30000},
        {"march --threads=2", TY_SHAPE_DISC, TY_SHAPE_MASK, 30000},
    };
    bench_table("Command | From | To | Units | Slots | ms");
    for (int i = 0; i < TY_COUNT_OF(jobs); i++) {
        int units = lay_slots(jobs[i].from, jobs[i].count);
        write_ms("units.csv", POINTS_CSV, units);
        int places = lay_slots(jobs[i].to, jobs[i].count);
        write_ms("slots.csv", POINTS_CSV, places);
        bench_row("`%s` | %s | %s | %d | %d | %.0f", jobs[i].words, ty_shape_name(jobs[i].from),
                  ty_shape_name(jobs[i].to), units, places,
                  command_ms("%s units.csv slots.csv", jobs[i].words));
    }
}
