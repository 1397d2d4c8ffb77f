// Carrying out the screens' commands.
#ifndef APP_COMMANDS_H
#define APP_COMMANDS_H

#include "app/director.h"

void run_screen_command(director_t *director, screen_command_t command);

#endif
