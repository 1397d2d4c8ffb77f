// How soldiers come onto the parade ground and leave it, without moving anyone else.
#ifndef GAMES_FORMATIONS_PARADE_RULES_RECRUITS_H
#define GAMES_FORMATIONS_PARADE_RULES_RECRUITS_H

#include "games/formations/parade/rules/parade.h"

/// Stands a soldier on each slot of a company that has none. With `rise`, they come up in a wave.
void recruits_deploy(parade_t *game, int index, bool rise);

/// Brings a company up to the count of its slots.
void recruits_fill_slots(parade_t *game, int index);

/// Sends away the members that have no slot or, with `everyone`, all of them.
void recruits_dismiss(parade_t *game, int index, bool everyone);

/// Removes those who have finished leaving.
void recruits_remove_departed(parade_t *game);

#endif
