// Drawing beside Godot. Each side is a program that opens a window and prints "frame MICROSECONDS"
// as each frame is finished; this one runs them in turn and compares what they print.
#include "bench/support/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

static void finish(child program) {
    int status;
    fclose(program.output);
    bench_require(waitpid(program.id, &status, 0) == program.id && status == 0, "a program failed");
}

typedef struct field {
    const char *const *command;
    int figures, frames, level;
    double first_ms; ///< Of the last run.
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
    finish(program);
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

/// The number after the first `key` in a line of JSON, or `otherwise`.
static double number_after(const char *line, const char *key, double otherwise) {
    const char *found = strstr(line, key);
    return found ? strtod(found + strlen(key), NULL) : otherwise;
}

/// Gives the median milliseconds a frame of the game itself, with its ticks and its interface.
static double draw_battle(void *game) {
    const char *script = "exec \"$0\" battle --mode skirmish --level 7 --seed 1 --bot "
                         "--quality low --skip 3600 --ticks 3690 --frame-times --json";
    const char *command[] = {"sh", "-c", script, game, NULL};
    child program = start(command);
    char *line = NULL;
    double median = 0, fallen = 0;
    for (size_t size = 0; getline(&line, &size, program.output) > 0;) {
        median = number_after(line, "\"frame_ms\":{\"median\":", median);
        fallen = number_after(line, "\"fallen\":", fallen);
    }
    free(line);
    finish(program);
    bench_require(median > 0 && fallen > 0, "the battle timed no frames of fighting");
    return median;
}

static void compare_battle(const char *const *godot, char *game) {
    const double target = 8;
    field bare = {godot, .figures = 10000, .frames = 4};
    bench_side sides[] = {{draw_field, .context = &bare}, {draw_battle, .context = game}};
    bench_interleave(sides, 2, ROUNDS);
    double ratio = sides[0].median / sides[1].median;
    bench_table("Battle | Godot's field of 10000, ms | Low ms | Ratio | Target");
    bench_row("20000 fighting | %.1f | %.1f | %.1fx | %.0fx %s", sides[0].median, sides[1].median,
              ratio, target, bench_verdict(ratio >= target));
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
}

int main(int argc, char **argv) {
    bench_require(argc == 4, "usage: bench_drawing GODOT_PROJECT FIELD_PROGRAM GAME_PROGRAM");
    const char *godot[] = {"godot3-runner", "--path", argv[1], "--audio-driver", "Dummy", NULL};
    const char *ours[] = {argv[2], NULL};
    compare_fields(godot, ours);
    compare_battle(godot, argv[3]);
    compare_starts(godot, ours);
    return 0;
}
