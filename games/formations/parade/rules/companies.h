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

/// With no facing they face the way that they went. False if the queue is full.
bool company_march(parade_company_t *company, ty_frame order, bool queue);

/// Reads how the company stands, and drops the orders that it has carried out.
void company_update_report(parade_company_t *company);

/// Each tick: gives a company its latest formation, and the soldiers to fill it.
void company_reform(parade_t *game, int index);

#endif
