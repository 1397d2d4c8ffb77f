// Running the program as a command, and working the app with a mouse.
#include "bench/features/features.h"
#include "formats/lines.h"
#include "tools/threads.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_WORDS = 32
};

typedef struct command_line {
    char text[512];
    char *words[MAX_WORDS + 1];
    int count;
} command_line;

double cpu_ms(void) {
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

double wall_ms(void) {
    return 1e3 * bench_wall_seconds();
}

void require_done(bool done, const problem *why) {
    bench_require(done, why->message);
}

static void split_words(command_line *line) {
    line->words[0] = "tiltyard";
    line->count = 1;
    for (char *rest = line->text; *rest && line->count < MAX_WORDS;) {
        line->words[line->count++] = next_word(&rest);
    }
    line->words[line->count] = NULL;
}

static double milliseconds_of(struct timeval time) {
    return 1e3 * (double)time.tv_sec + (double)time.tv_usec / 1e3;
}

double command_ms(const char *format, ...) {
    command_line line;
    va_list values;
    va_start(values, format);
    vsnprintf(line.text, sizeof line.text, format, values);
    va_end(values);
    split_words(&line);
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

app *open_app(const char *format, ...) {
    static command_line line; // The options point into it for as long as the app is open.
    int used = snprintf(line.text, sizeof line.text, "--headless --quality=low ");
    va_list values;
    va_start(values, format);
    vsnprintf(line.text + used, sizeof line.text - (size_t)used, format, values);
    va_end(values);
    split_words(&line);
    options given;
    problem why;
    require_done(options_parse(line.count, line.words, &given, &why), &why);
    app *self = app_open(&given, openmp_threads(0), &why);
    require_done(self != NULL, &why);
    return self;
}

void close_app(app *self) {
    bench_require(app_finish(self) == 0, "the app failed");
}

void run_tick(app *self) {
    app_tick(self);
    self->sounds.count = 0;
}

void draw_frame(app *self) {
    app_draw(self, QUALITY_LOW);
    renderer_finish(self->painter);
}

void point_at(app *self, const char *id, float along) {
    rect area = ui_rect(self->screen, id);
    bench_require(area.width > 0, id);
    app_handle_event(self, &(event){.type = EVENT_POINTER,
                                    .x = area.x + area.width * along,
                                    .y = area.y + area.height / 2});
}

void send_mouse(app *self, event_type type) {
    app_handle_event(self, &(event){.type = type, .button = BUTTON_MOUSE_LEFT});
}

void click(app *self, const char *id) {
    point_at(self, id, 0.5f);
    send_mouse(self, EVENT_DOWN);
    send_mouse(self, EVENT_UP);
    run_tick(self);
    run_tick(self);
}
