// Input from a file: one event a line, each at its tick.
#ifndef APP_SCRIPT_H
#define APP_SCRIPT_H

#include "engine/input/event.h"
#include "formats/values.h"
#include "util/array.h"

#include <stdio.h>

enum {
    MAX_TICKS = 100000000,
    MAX_SCRIPT_EVENTS = 2000000,
    MAX_SCRIPT_TEXT = 32 << 20
};

typedef struct script_line {
    int tick, number;
    bool sets;
    event_t event;   ///< A pointer's place is in fractions of the window.
    int name, value; ///< Of what it sets, in the script's text.
} script_line_t;

/// All zero is an empty script.
typedef struct script {
    ARRAY(script_line_t) lines;
    ARRAY(char) text;
    int next;
    int sets_in_tick; ///< Of the last tick that was read.
} script_t;

/// Free the script whether or not these succeed.
bool script_read(script_t *script, FILE *file, const char *name, problem_t *error);
bool script_load(script_t *script, const char *path, problem_t *error);
void script_free(script_t *script);

/// The next line if it is due by `tick`, or null.
const script_line_t *script_take(script_t *script, int tick);
setting_t script_setting(const script_t *script, const script_line_t *line);
/// 0 if it is empty.
int script_last_tick(const script_t *script);
bool script_is_over(const script_t *script);

#endif
