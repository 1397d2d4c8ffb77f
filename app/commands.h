// From the player to the director: routing each event, and carrying out the screens' commands.
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "app/director.h"

/// Gives an event to a key being rebound, the interface, the menus, or else the game.
void route_event(director_t *director, const event_t *event);

void run_screen_command(director_t *director, screen_command_t command);

#endif
