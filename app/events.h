// Where each event goes.
#ifndef APP_EVENTS_H
#define APP_EVENTS_H

#include "app/director.h"

/// Gives an event to a key being rebound, the interface, the menus, or else the game.
void route_event(director_t *director, const event_t *event);

#endif
