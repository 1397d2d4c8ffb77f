// A link as the desktop gives it: the command line that does the same.
#ifndef ENGINE_PLATFORM_DESKTOP_COMMAND_LINE_H
#define ENGINE_PLATFORM_DESKTOP_COMMAND_LINE_H

#include "engine/platform/platform.h"

/// The caller frees it. Null if memory runs out.
char *command_line_for(const link_value_t *values, int count);

#endif
