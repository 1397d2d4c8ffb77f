// Carrying out what an intent asks of the parade.
#ifndef GAMES_FORMATIONS_PARADE_RULES_COMMANDS_H
#define GAMES_FORMATIONS_PARADE_RULES_COMMANDS_H

#include "games/formations/parade/rules/parade.h"

/// On the first tick, and on a retry, the parade starts at rest in what the intent asks for.
void commands_apply(parade_t *game, const parade_intent_t *intent);

#endif
