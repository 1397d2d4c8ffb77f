// Running the program as a command, and opening and drawing the app.
#include "bench/features/features.h"
#include "tools/threads.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double cpu_ms(void) {
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

double wall_ms(void) {
    return 1e3 * bench_wall_seconds();
}

void require_done(bool done, const problem_t *error) {
    bench_require(done, error->message);
}

void hands_fail(const char *message) {
    bench_fail(message);
}

static double milliseconds_of(struct timeval time) {
    return 1e3 * (double)time.tv_sec + (double)time.tv_usec / 1e3;
}

double command_ms(const char *format, ...) {
    command_line_t line;
    va_list values;
    va_start(values, format);
    vsnprintf(line.text, sizeof line.text, format, values);
    va_end(values);
    split_command_line(&line);
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout)) {
            execvp(line.words[0], line.words);
        }
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage used = {0};
    bench_require(child > 0 && wait4(child, &status, 0, &used) == child && status == 0,
                  "a command failed");
    return milliseconds_of(used.ru_utime) + milliseconds_of(used.ru_stime);
}

app_t *open_app(const char *format, ...) {
    char given[COMMAND_LINE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(given, sizeof given, format, values);
    va_end(values);
    return open_headless(
        &(headless_def_t){.usual = "--quality=low", .given = given, .parallel = openmp_threads(0)});
}

void draw_frame(app_t *self) {
    display_draw(&self->display, &self->director, QUALITY_LOW);
    renderer_finish(self->display.renderer);
}
