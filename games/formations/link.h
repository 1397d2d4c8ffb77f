// The parade as it stands, for a link.
#ifndef GAMES_FORMATIONS_LINK_H
#define GAMES_FORMATIONS_LINK_H

#include "games/formations/rules/parade.h"
#include "games/game.h"

/// The settings that would make the selected company's formation, as for game.describe.
int parade_describe(const parade_t *rules, setting_t *pairs, char (*texts)[LINK_TEXT_BYTES],
                    int room);

#endif
