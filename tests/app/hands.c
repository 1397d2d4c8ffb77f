// Options from a line of text, and events for widgets by name.
#include "tests/app/hands.h"

#include "formats/lines.h"

void split_command_line(command_line_t *line) {
    line->words[0] = "tiltyard";
    line->count = 1;
    for (char *rest = line->text; *rest;) {
        if (line->count == COMMAND_LINE_WORDS) {
            hands_fail("the command line has too many words");
        }
        line->words[line->count++] = next_word(&rest);
    }
    line->words[line->count] = NULL;
}

app_t *open_headless(const headless_def_t *def) {
    static command_line_t lines[4]; // The options point into one for as long as the app is open.
    static int opened;
    command_line_t *line = &lines[opened++ % TY_COUNT_OF(lines)];
    snprintf(line->text, sizeof line->text, "--headless %s %s", def->usual, def->given);
    split_command_line(line);
    options_t given;
    problem_t error;
    if (!options_parse(line->count, line->words, &given, &error)) {
        hands_fail(error.message);
    }
    given.stores |= def->stores;
    app_t *self = app_open(&given, def->parallel, &error);
    if (!self) {
        hands_fail(error.message);
    }
    return self;
}

void close_app(app_t *self) {
    if (app_finish(self) != 0) {
        hands_fail("the app ended with an error");
    }
}

void run_ticks(app_t *self, int count) {
    for (int i = 0; i < count; i++) {
        self->frontend.sounds.count = 0;
        app_tick(self);
    }
}

void move_pointer(app_t *self, int by, ty_vec2 pixel) {
    route_event(&self->director,
                &(event_t){.type = EVENT_POINTER, .pointer = by, .x = pixel.x, .y = pixel.y});
}

void send_button_by(app_t *self, int by, event_type_t type, button_t which) {
    route_event(&self->director, &(event_t){.type = type, .button = which, .pointer = by});
}

void send_button(app_t *self, event_type_t type, button_t which) {
    send_button_by(self, MOUSE_POINTER, type, which);
}

void tap(app_t *self, button_t which) {
    send_button(self, EVENT_DOWN, which);
    send_button(self, EVENT_UP, which);
    run_ticks(self, 2);
}

void hold_and_release(app_t *self, button_t which, int ticks) {
    send_button(self, EVENT_DOWN, which);
    run_ticks(self, ticks);
    send_button(self, EVENT_UP, which);
    run_ticks(self, 1);
}

bool write_as_read(void *contents, void *context) {
    (void)contents, (void)context;
    return true;
}

void wait_a_moment(app_t *self) {
    run_ticks(self, TICKS_PER_SECOND);
}

bool is_shown(const app_t *self, const char *id) {
    return ui_rect(self->frontend.ui, id).width > 0;
}

void point_at(app_t *self, const char *id, float along) {
    if (!is_shown(self, id)) {
        char message[128];
        snprintf(message, sizeof message, "'%s' is not on the screen", id);
        hands_fail(message);
    }
    rect_t area = ui_rect(self->frontend.ui, id);
    move_pointer(self, MOUSE_POINTER,
                 (ty_vec2){area.x + area.width * along, area.y + area.height / 2});
}

void click(app_t *self, const char *id) {
    point_at(self, id, 0.5f);
    tap(self, BUTTON_MOUSE_LEFT);
}
