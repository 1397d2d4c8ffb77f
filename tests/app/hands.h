// Works a headless app as a player would. The features benchmark shares this, so it has no cmocka.
#ifndef TESTS_APP_HANDS_H
#define TESTS_APP_HANDS_H

#include "app/commands.h"
#include "app/events.h"
#include "app/loop.h"
#include "engine/ui/host.h"

enum {
    COMMAND_LINE_BYTES = 2560,
    COMMAND_LINE_WORDS = 64
};

/// Ends the test or the program. Whatever links these functions defines it.
_Noreturn void hands_fail(const char *message);

typedef struct command_line {
    char text[COMMAND_LINE_BYTES];
    char *words[COMMAND_LINE_WORDS + 1]; ///< As main is given them.
    int count;
} command_line_t;

/// Makes `words` the program's name and then `text`, split at spaces.
void split_command_line(command_line_t *line);

typedef struct headless_def {
    const char *usual, *given; ///< Options; the given ones come last.
    bool stores;               ///< It keeps settings and records, as it does in a window.
    ty_parallel parallel;
} headless_def_t;

/// Up to four may be open at a time.
app_t *open_headless(const headless_def_t *def);
void close_app(app_t *self);

/// Afterwards `sounds` holds those of the last tick.
void run_ticks(app_t *self, int count);

/// `by` is MOUSE_POINTER or a finger.
void move_pointer(app_t *self, int by, ty_vec2 pixel);
void send_button_by(app_t *self, int by, event_type_t type, button_t which);
void send_button(app_t *self, event_type_t type, button_t which);

/// Down and up, then the tick that sees it and the tick that acts on it.
void tap(app_t *self, button_t which);
/// Down for so many ticks, then up for one.
void hold_and_release(app_t *self, button_t which, int ticks);

/// For store_update: writes back what is there.
bool write_as_read(void *contents, void *context);

/// Long enough that the next press is no part of a double click, nor left over from a round.
void wait_a_moment(app_t *self);

bool is_shown(const app_t *self, const char *id);
/// Moves the mouse to a widget, this fraction of the way along it.
void point_at(app_t *self, const char *id, float along);
void click(app_t *self, const char *id);

#endif
