// The tests' hands and home folder.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): the way to ask for nftw
#include "tests/app/driver.h"

#include "formats/lines.h"

#include <ftw.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static char home[64];

int enter_fresh_home(void **state) {
    (void)state;
    snprintf(home, sizeof home, "/tmp/tiltyard-test-XXXXXX");
    return !mkdtemp(home) || setenv("HOME", home, 1) || setenv("XDG_CONFIG_HOME", home, 1) ||
           setenv("XDG_DATA_HOME", home, 1) || setenv("LC_ALL", "C", 1) || unsetenv("LANGUAGE");
}

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk) {
    (void)about, (void)type, (void)walk;
    return remove(path);
}

int leave_home(void **state) {
    (void)state;
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *home_path(system_folder folder, const char *name) {
    static char path[PATH_MAX];
    assert_true(system_path(folder, name, path, sizeof path));
    return path;
}

void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

const char *read_text(const char *path) {
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file) {
        fclose(file);
    }
    return text;
}

app *open_app(const char *format, ...) {
    // The options point into these for as long as the app is open, and a test may open a few.
    static char lines[4][1024];
    static int opened;
    char *rest = lines[opened++ % 4], *argv[64] = {"tiltyard", "--headless", "--ticks=100000000"};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof *lines, format, arguments);
    va_end(arguments);
    int argc = 3;
    while (*rest) {
        argv[argc++] = next_word(&rest);
    }
    options given;
    problem why;
    bool parsed = options_parse(argc, argv, &given, &why);
    given.stores = true;
    app *self = parsed ? app_open(&given, (ty_parallel){0}, &why) : NULL;
    if (!self) {
        fail_msg("%s", why.message);
        abort();
    }
    return self;
}

void close_app(app *self) {
    assert_int_equal(app_finish(self), 0);
}

void run_ticks(app *self, int count) {
    for (int i = 0; i < count; i++) {
        self->sounds.count = 0;
        app_tick(self);
    }
}

void send_button(app *self, event_type type, button which) {
    app_handle_event(self, &(event){.type = type, .button = which});
}

void tap(app *self, button which) {
    send_button(self, EVENT_DOWN, which);
    send_button(self, EVENT_UP, which);
    run_ticks(self, 2);
}

bool is_shown(const app *self, const char *id) {
    return ui_rect(self->screen, id).width > 0;
}

void point_at(app *self, const char *id) {
    if (!is_shown(self, id)) {
        fail_msg("'%s' is not on the screen", id);
    }
    rect area = ui_rect(self->screen, id);
    app_handle_event(self, &(event){.type = EVENT_POINTER,
                                    .x = area.x + area.width / 2,
                                    .y = area.y + area.height / 2});
}

void click(app *self, const char *id) {
    point_at(self, id);
    tap(self, BUTTON_MOUSE_LEFT);
}

uint64_t state_hash(const app *self) {
    return self->now.play.spec.kind->rules.hash(self->now.play.rules);
}

static match *puppet;

static void control_by_bot(void *stage, const void *rules, const game_context *context,
                           void *intent) {
    (void)stage, (void)context;
    puppet->done |= !puppet->spec.kind->rules.play_bot(puppet->bot, rules, intent);
}

void play_as_person(app *self, skill level) {
    // The table of games is constant, so the session is lent a copy with other controls.
    puppet = &self->now.play;
    const game *real = puppet->spec.kind;
    game copy = *real;
    copy.control = control_by_bot;
    real->rules.start_bot(puppet->bot, level, puppet->spec.seed);
    puppet->spec.kind = &copy;
    puppet->done = false;
    while (!puppet->done && puppet->standing.phase != ROUND_OVER) {
        run_ticks(self, 1);
    }
    puppet->spec.kind = puppet->round.spec.kind = real;
    for (int i = 0; i < 2 * TICKS_PER_SECOND && !is_shown(self, "results"); i++) {
        run_ticks(self, 1);
    }
}
