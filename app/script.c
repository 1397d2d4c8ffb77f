// Reading scripts.
#include "app/script.h"

#include "formats/lines.h"

#include <string.h>

typedef enum verb {
    VERB_DOWN,
    VERB_UP,
    VERB_POINTER,
    VERB_WHEEL,
    VERB_SET,
    VERB_COUNT
} verb_t;

static const char *const verbs[VERB_COUNT] = {"down", "up", "pointer", "wheel", "set"};

static bool keep_text(script_t *events, const char *text, size_t *start, problem_t *error) {
    size_t size = strlen(text) + 1;
    *start = events->text.count;
    if (*start + size > MAX_SCRIPT_TEXT) {
        return bad_input(error, "more than the limit of %d bytes of values", MAX_SCRIPT_TEXT);
    }
    char *copy = grow(&events->text, size, 1);
    return copy ? memcpy(copy, text, size) != NULL : failure(error, "out of memory");
}

static bool read_float(const char *name, char **rest, double min, double max, float *out,
                       problem_t *error) {
    double value = 0;
    bool parsed = parse_number(name, next_word(rest), min, max, &value, error);
    *out = (float)value;
    return parsed;
}

static bool read_event(verb_t said, char **rest, event_t *event, problem_t *error) {
    if (said == VERB_POINTER) {
        event->type = EVENT_POINTER;
        return read_float("the pointer's x", rest, 0, 1, &event->x, error) &&
               read_float("the pointer's y", rest, 0, 1, &event->y, error);
    }
    if (said == VERB_WHEEL) {
        event->type = EVENT_WHEEL;
        return read_float("the wheel's notches", rest, -100, 100, &event->y, error);
    }
    event->type = said == VERB_DOWN ? EVENT_DOWN : EVENT_UP;
    const char *name = next_word(rest);
    return (button_from_name(name, &event->button) && event->button != BUTTON_NONE &&
            event->button != BUTTON_TOUCH) ||
           bad_input(error,
                     "expected a button such as a to z, space, enter, escape, up, left or "
                     "mouse_left, not '%.60s'",
                     name);
}

static bool read_line(void *context, char *text, int number, problem_t *error) {
    script_t *events = context;
    size_t count = events->lines.count;
    int last_tick = count > 0 ? ((const script_line_t *)events->lines.items)[count - 1].tick : 0;
    script_line_t line = {.number = number};
    int said;
    if (!parse_whole("the tick", next_word(&text), 0, MAX_TICKS - 1, &line.tick, error) ||
        !parse_choice("the event", next_word(&text), verbs, VERB_COUNT, &said, error)) {
        return false;
    }
    if (line.tick < last_tick) {
        return bad_input(error, "tick %d comes after tick %d, but ticks never go back", line.tick,
                         last_tick);
    }
    if (count == MAX_SCRIPT_EVENTS) {
        return bad_input(error, "more than the limit of %d events", MAX_SCRIPT_EVENTS);
    }
    line.sets = said == VERB_SET;
    events->sets_in_tick = (line.tick == last_tick ? events->sets_in_tick : 0) + line.sets;
    if (events->sets_in_tick > MAX_SETTINGS) {
        return bad_input(error, "more than the limit of %d values set in one tick", MAX_SETTINGS);
    }
    setting_t pair;
    if (line.sets ? !parse_setting(text, &pair, error) ||
                        !keep_text(events, pair.name, &line.name, error) ||
                        !keep_text(events, pair.value, &line.value, error)
                  : !read_event((verb_t)said, &text, &line.event, error)) {
        return false;
    }
    if (!line.sets && *trim(text)) {
        return bad_input(error, "expected the end of the line, not '%.60s'", trim(text));
    }
    script_line_t *added = grow(&events->lines, 1, sizeof line);
    if (!added) {
        return failure(error, "out of memory");
    }
    *added = line;
    return true;
}

bool script_read(script_t *events, FILE *file, const char *name, problem_t *error) {
    return read_lines(file, name, read_line, events, error);
}

bool script_load(script_t *events, const char *path, problem_t *error) {
    return read_lines_at(path, read_line, events, error);
}

void script_free(script_t *events) {
    growing_free(&events->lines);
    growing_free(&events->text);
}

const script_line_t *script_take(script_t *events, int tick) {
    const script_line_t *lines = events->lines.items;
    return !script_is_over(events) && lines[events->next].tick <= tick ? &lines[events->next++]
                                                                       : NULL;
}

setting_t script_setting(const script_t *events, const script_line_t *line) {
    const char *text = events->text.items;
    return (setting_t){text + line->name, text + line->value};
}

bool script_is_over(const script_t *events) {
    return events->next == events->lines.count;
}
