// What --set and a script's `set` lines ask of the game.
#ifndef GAMES_FORMATIONS_SETTINGS_H
#define GAMES_FORMATIONS_SETTINGS_H

#include "games/formations/rules/formations.h"
#include "games/game.h"

/// Fails if no state of this mode could take the value.
bool formations_could_set(int mode, setting_t value, problem_t *error);

/// Raises the capacity, unless it has been set, to hold the formation that these values start in.
void formations_make_room(const setting_t *settings, int count, formations_tuning_t *tuning);

/// Adds one tick's settings to its intent.
bool formations_set(const formations_t *rules, const setting_t *settings, int count,
                    formations_intent_t *intent, problem_t *error);

#endif
