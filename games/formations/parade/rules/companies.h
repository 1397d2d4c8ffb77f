// Putting a company on the parade ground, re-forming it and taking it off.
#ifndef GAMES_FORMATIONS_PARADE_RULES_COMPANIES_H
#define GAMES_FORMATIONS_PARADE_RULES_COMPANIES_H

#include "games/formations/parade/rules/parade.h"

/// Gives a company the slots of a valid formation, but no soldiers.
void company_set_slots(parade_company_t *company, const ty_formation *formation);

/// Stands new soldiers on a company's slots, in place of any that it has. With `rise` they come up
/// in a wave.
void company_deploy(parade_t *game, int index, ty_frame frame, bool rise);
void company_disband(parade_t *game, int index);

/// Each tick: gives a company its latest formation, and the soldiers to fill it.
void company_reform(parade_t *game, int index);

#endif
