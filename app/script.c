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

static const char *const VERBS[VERB_COUNT] = {"down", "up", "pointer", "wheel", "set"};

static bool keep_text(script_t *script, const char *text, int *start, problem_t *error) {
    int size = (int)strlen(text) + 1;
    *start = script->text.count;
    if (*start + size > MAX_SCRIPT_TEXT) {
        return bad_input(error, "more than the limit of %d bytes of values", MAX_SCRIPT_TEXT);
    }
    char *copy = ARRAY_TRY_EXTEND(&script->text, size);
    return copy ? memcpy(copy, text, (size_t)size) != NULL : failure(error, "out of memory");
}

static bool read_float(const char *name, char **rest, double min, double max, float *out,
                       problem_t *error) {
    double value = 0;
    bool parsed = parse_number(name, next_word(rest), min, max, &value, error);
    *out = (float)value;
    return parsed;
}

static bool read_event(verb_t verb, char **rest, event_t *event, problem_t *error) {
    if (verb == VERB_POINTER) {
        event->type = EVENT_POINTER;
        return read_float("the pointer's x", rest, 0, 1, &event->x, error) &&
               read_float("the pointer's y", rest, 0, 1, &event->y, error);
    }
    if (verb == VERB_WHEEL) {
        event->type = EVENT_WHEEL;
        return read_float("the wheel's notches", rest, -100, 100, &event->y, error);
    }
    event->type = verb == VERB_DOWN ? EVENT_DOWN : EVENT_UP;
    const char *name = next_word(rest);
    return (button_from_name(name, &event->button) && event->button != BUTTON_NONE &&
            event->button != BUTTON_TOUCH) ||
           bad_input(error,
                     "expected a button such as a to z, space, enter, escape, up, left or "
                     "mouse_left, not '%.60s'",
                     name);
}

int script_last_tick(const script_t *script) {
    return script->lines.count > 0 ? script->lines.items[script->lines.count - 1].tick : 0;
}

static bool read_line(void *context, char *text, int number, problem_t *error) {
    script_t *script = context;
    int last_tick = script_last_tick(script);
    script_line_t line = {.number = number};
    int verb;
    if (!parse_whole("the tick", next_word(&text), 0, MAX_TICKS - 1, &line.tick, error) ||
        !parse_choice("the event", next_word(&text), VERBS, VERB_COUNT, &verb, error)) {
        return false;
    }
    if (line.tick < last_tick) {
        return bad_input(error, "tick %d comes after tick %d, but ticks never go back", line.tick,
                         last_tick);
    }
    if (script->lines.count == MAX_SCRIPT_EVENTS) {
        return bad_input(error, "more than the limit of %d events", MAX_SCRIPT_EVENTS);
    }
    line.sets = verb == VERB_SET;
    script->sets_in_tick = (line.tick == last_tick ? script->sets_in_tick : 0) + line.sets;
    if (script->sets_in_tick > MAX_SETTINGS) {
        return bad_input(error, "more than the limit of %d values set in one tick", MAX_SETTINGS);
    }
    setting_t pair;
    if (line.sets ? !parse_setting(text, &pair, error) ||
                        !keep_text(script, pair.name, &line.name, error) ||
                        !keep_text(script, pair.value, &line.value, error)
                  : !read_event((verb_t)verb, &text, &line.event, error)) {
        return false;
    }
    if (!line.sets && *trim(text)) {
        return bad_input(error, "expected the end of the line, not '%.60s'", trim(text));
    }
    script_line_t *added = ARRAY_TRY_EXTEND(&script->lines, 1);
    if (!added) {
        return failure(error, "out of memory");
    }
    *added = line;
    return true;
}

bool script_read(script_t *script, FILE *file, const char *name, problem_t *error) {
    return read_lines(file, name, read_line, script, error);
}

bool script_load(script_t *script, const char *path, problem_t *error) {
    return read_lines_at(path, read_line, script, error);
}

void script_free(script_t *script) {
    ARRAY_FREE(&script->lines);
    ARRAY_FREE(&script->text);
}

const script_line_t *script_take(script_t *script, int tick) {
    const script_line_t *lines = script->lines.items;
    return !script_is_over(script) && lines[script->next].tick <= tick ? &lines[script->next++]
                                                                       : NULL;
}

setting_t script_setting(const script_t *script, const script_line_t *line) {
    const char *text = script->text.items;
    return (setting_t){text + line->name, text + line->value};
}

bool script_is_over(const script_t *script) {
    return script->next == script->lines.count;
}
