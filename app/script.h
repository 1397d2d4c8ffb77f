// Input from a file: one event a line, each at its tick.
#ifndef APP_SCRIPT_H
#define APP_SCRIPT_H

#include "app/grow.h"
#include "engine/input/event.h"
#include "formats/values.h"

#include <stdio.h>

enum {
    MAX_TICKS = 100000000,
    MAX_SCRIPT_EVENTS = 2000000,
    MAX_SETTINGS = 64,
    MAX_SCRIPT_TEXT = 32 << 20
};

typedef struct script_line {
    int tick, number;
    bool sets;
    event happened;     ///< A pointer's place is in fractions of the window.
    size_t name, value; ///< Of what it sets, in the script's text.
} script_line;

/// All zero is an empty script.
typedef struct script {
    growing lines; ///< Of script_line.
    growing text;
    size_t next;
    int sets_in_tick; ///< Of the last tick that was read.
} script;

/// Free the script whether or not these succeed.
bool script_read(script *events, FILE *file, const char *name, problem *why);
bool script_load(script *events, const char *path, problem *why);
void script_free(script *events);

/// The next line if it is due by `tick`, or null.
const script_line *script_take(script *events, int tick);
setting script_setting(const script *events, const script_line *line);
bool script_is_over(const script *events);

#endif
