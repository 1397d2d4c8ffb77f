// Drives the whole app as a player would, with no window, in a home folder of its own.
#ifndef TESTS_APP_DRIVER_H
#define TESTS_APP_DRIVER_H

#include "tests/app/hands.h"
#include "tests/app/home.h"

/// Opens the app with these options, split at spaces. It is headless, but keeps settings and
/// records.
app_t *open_app(const char *format, ...) UI_PRINTF(1);

/// Valid until the next call of home_path.
const char *records_path(void);
/// The score that the file of records holds under this name, or -1.
double stored_score(const char *name);

/// Whether the screen has this text, wholly opaque if it floats over the scene.
bool says(app_t *app, const char *text);

/// The camera that the game would draw with now.
camera_t view_of(app_t *self);

/// Starts a mode with its own tuning.
void start_round(app_t *self, const game_t *game, int mode, int level, uint64_t seed);

uint64_t state_hash(const app_t *self);

/// Plays the game on show to its results card, with the bot's intents passed off as the player's.
void play_as_person(app_t *self, skill_t level);
/// The same, with a call after each tick of the round.
void watch_as_person_plays(app_t *self, skill_t level, void (*each_tick)(app_t *));

#endif
