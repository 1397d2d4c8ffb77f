// Drawing beside Godot. Each side is a program that opens a window and prints "frame MICROSECONDS"
// as each frame is finished; this one runs them in turn and compares what they print.
#include "bench/support/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    ROUNDS = 3,
    WARM_UP_FRAMES = 3, // Shaders are compiled during these.
    OUR_FRAMES = 30,
    MAX_FRAMES = 64,
    START_ROUNDS = 5,
    CLOSE_ROUNDS = 5 // For a comparison that is near its target.
};

typedef struct child {
    pid_t id;
    FILE *output; ///< Its standard output and error together.
} child;

static child start(const char *const *command) {
    int ends[2];
    bench_require(pipe(ends) == 0, "cannot make a pipe");
    pid_t id = fork();
    bench_require(id >= 0, "cannot start a program");
    if (id == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        execvp(command[0], (char *const *)command);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    return (child){id, fdopen(ends[0], "r")};
}

/// Gives its peak resident memory in MiB.
static double finish(child program) {
    struct rusage usage;
    int status;
    fclose(program.output);
    bench_require(wait4(program.id, &status, 0, &usage) == program.id && status == 0,
                  "a program failed");
    return (double)usage.ru_maxrss / 1024;
}

typedef struct field {
    const char *const *command;
    int figures, frames, level;
    double first_ms, mebibytes; ///< Of the last run.
} field;

static void set_number(const char *name, int value) {
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    setenv(name, text, 1);
}

/// Gives the median milliseconds a frame.
static double draw_field(void *context) {
    field *run = context;
    set_number("FIELD_FIGURES", run->figures);
    set_number("FIELD_FRAMES", run->frames + WARM_UP_FRAMES);
    set_number("FIELD_QUALITY", run->level);
    double started = bench_wall_seconds(), previous = 0, times[MAX_FRAMES];
    child program = start(run->command);
    int seen = 0;
    for (char line[1024]; fgets(line, sizeof line, program.output) && seen < MAX_FRAMES;) {
        if (strncmp(line, "frame ", strlen("frame ")) == 0) {
            double now = strtod(line + strlen("frame "), NULL) / 1000;
            run->first_ms = seen ? run->first_ms : (bench_wall_seconds() - started) * 1000;
            times[seen++] = now - previous;
            previous = now;
        }
    }
    run->mebibytes = finish(program);
    bench_require(seen == run->frames + WARM_UP_FRAMES, "a field drew too few frames");
    return bench_median(times + WARM_UP_FRAMES, run->frames);
}

static double time_first_frame(void *context) {
    draw_field(context);
    return ((field *)context)->first_ms;
}

static void compare_fields(const char *const *godot, const char *const *ours) {
    static const struct {
        int figures, godot_frames;
        double target;
    } sizes[] = {{1, 30, 2}, {1000, 12, 4}, {10000, 4, 20}};
    bench_table("Figures | Godot ms | Low ms | Ratio | Target | Medium ms | High ms");
    for (int i = 0; i < TY_COUNT_OF(sizes); i++) {
        field runs[] = {{godot, .figures = sizes[i].figures, .frames = sizes[i].godot_frames},
                        {ours, .figures = sizes[i].figures, .frames = OUR_FRAMES}};
        bench_side sides[] = {{draw_field, .context = &runs[0]}, {draw_field, .context = &runs[1]}};
        bench_interleave(sides, 2, ROUNDS);
        double ratio = sides[0].median / sides[1].median;
        bench_row("%d | %.1f | %.1f | %.1fx | %.0fx %s | %.0f | %.0f", sizes[i].figures,
                  sides[0].median, sides[1].median, ratio, sizes[i].target,
                  bench_verdict(ratio >= sizes[i].target),
                  draw_field(&(field){ours, .figures = sizes[i].figures, .frames = 5, .level = 1}),
                  draw_field(&(field){ours, .figures = sizes[i].figures, .frames = 5, .level = 2}));
    }
    field most = {ours, .figures = 100000, .frames = OUR_FRAMES};
    field tenth = {ours, .figures = most.figures / 10, .frames = OUR_FRAMES};
    bench_side sides[] = {{draw_field, .context = &most}, {draw_field, .context = &tenth}};
    bench_interleave(sides, 2, CLOSE_ROUNDS);
    double growth = sides[0].median / sides[1].median;
    bench_row("%d | | %.1f | %.1fx our 10000 | at most 3x %s | %.0f | %.0f", most.figures,
              sides[0].median, growth, bench_verdict(growth <= 3),
              draw_field(&(field){ours, .figures = most.figures, .frames = 5, .level = 1}),
              draw_field(&(field){ours, .figures = most.figures, .frames = 5, .level = 2}));
}

static void compare_starts(const char *const *godot, const char *const *ours) {
    field runs[] = {{godot, .figures = 1, .frames = 1}, {ours, .figures = 1, .frames = 1}};
    bench_side sides[] = {{time_first_frame, .context = &runs[0]},
                          {time_first_frame, .context = &runs[1]}};
    bench_interleave(sides, 2, START_ROUNDS);
    bench_table("Field of 1 | Godot | Ours | Share | At most half");
    bench_row("First frame, ms | %.0f | %.0f | %.2f | %s", sides[0].median, sides[1].median,
              sides[1].median / sides[0].median,
              bench_verdict(2 * sides[1].median <= sides[0].median));
    bench_row("Peak memory, MiB | %.0f | %.0f | %.2f | %s", runs[0].mebibytes, runs[1].mebibytes,
              runs[1].mebibytes / runs[0].mebibytes,
              bench_verdict(2 * runs[1].mebibytes <= runs[0].mebibytes));
}

static double json_number(const char *json, const char *quoted_key) {
    const char *found = json ? strstr(json, quoted_key) : NULL;
    if (!found) {
        bench_fail("a game gave no frame times");
    }
    return strtod(found + strlen(quoted_key) + 1, NULL);
}

typedef struct whole_game {
    const char *program, *arguments;
    double p99, longest, mebibytes; ///< The worst of any run.
} whole_game;

/// Gives the median milliseconds a frame.
static double play_game(void *context) {
    static char output[1 << 16];
    whole_game *run = context;
    char line[256];
    snprintf(line, sizeof line,
             "echo '20 set shape=disc' | \"$0\" %s --seed 1 --quality low --frame-times --json",
             run->arguments);
    child game = start((const char *[]){"sh", "-c", line, run->program, NULL});
    output[fread(output, 1, sizeof output - 1, game.output)] = 0;
    run->mebibytes = fmax(run->mebibytes, finish(game));
    const char *times = strstr(output, "\"frame_ms\"");
    run->p99 = fmax(run->p99, json_number(times, "\"p99\""));
    run->longest = fmax(run->longest, json_number(times, "\"max\""));
    return json_number(times, "\"median\"");
}

static void time_games(const char *program, const char *const *godot) {
    static const struct {
        const char *name, *arguments;
        bool must_beat_godot;
    } games[] = {
        {"pickup", "pickup --bot --ticks 400", true},
        {"archery", "archery --bot --ticks 400", true},
        {"formations", "formations --bot --ticks 400", true},
        {"100000 re-form", "formations --set width=400 --set depth=250 --ticks 150 --script -",
         false},
    };
    bench_table("Whole game, low | Median ms | Godot's field of 1 | Faster | p99 ms | Longest ms | "
                "Within 3x the median | Peak MiB");
    for (int i = 0; i < TY_COUNT_OF(games); i++) {
        field one = {godot, .figures = 1, .frames = MAX_FRAMES / 2};
        whole_game ours = {program, games[i].arguments};
        bench_side sides[] = {{draw_field, .context = &one}, {play_game, .context = &ours}};
        bench_interleave(sides, 2, CLOSE_ROUNDS);
        double median = sides[1].median;
        bench_row("%s | %.1f | %.1f | %s | %.1f | %.1f | %s | %.0f", games[i].name, median,
                  sides[0].median,
                  games[i].must_beat_godot ? bench_verdict(median < sides[0].median) : "", ours.p99,
                  ours.longest, bench_verdict(ours.longest <= 3 * median), ours.mebibytes);
    }
}

int main(int argc, char **argv) {
    bench_require(argc == 4, "usage: bench_drawing GODOT_PROJECT FIELD_PROGRAM GAME_PROGRAM");
    const char *godot[] = {"godot3-runner", "--path", argv[1], "--audio-driver", "Dummy", NULL};
    const char *ours[] = {argv[2], NULL};
    compare_fields(godot, ours);
    compare_starts(godot, ours);
    time_games(argv[3], godot);
    return 0;
}
