// Drives the whole app as a player would, with no window, in a home folder of its own.
#ifndef TESTS_APP_DRIVER_H
#define TESTS_APP_DRIVER_H

#include "app/screens/screens.h"
#include "app/session.h"
#include "tests/support/test.h"

/// cmocka set-up and tear-down: an empty folder that holds every XDG folder.
int enter_fresh_home(void **state);
int leave_home(void **state);
#define TEST_AT_HOME(name) cmocka_unit_test_setup_teardown(name, enter_fresh_home, leave_home)

/// The path of a file in one of the player's folders. Valid until the next call.
const char *home_path(system_folder folder, const char *name);
void write_text(const char *path, const char *text);
/// Valid until the next call. Empty if there is no such file.
const char *read_text(const char *path);

/// Opens the app with these options, split at spaces. It is headless, but keeps settings and
/// records.
app *open_app(const char *format, ...) UI_PRINTF(1);
void close_app(app *self);

void run_ticks(app *self, int count);
void send_button(app *self, event_type type, button which);
/// Down and up, then a tick.
void tap(app *self, button which);
void point_at(app *self, const char *id);
void click(app *self, const char *id);
bool is_shown(const app *self, const char *id);
uint64_t state_hash(const app *self);

/// Plays the game on show to its results card, with the bot's intents passed off as the player's.
void play_as_person(app *self, skill level);

#endif
