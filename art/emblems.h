// Heraldry for the menus, drawn with the interface's marks.
#ifndef ART_EMBLEMS_H
#define ART_EMBLEMS_H

#include "engine/ui/ui.h"

typedef enum emblem {
    EMBLEM_NONE,
    EMBLEM_BALL,
    EMBLEM_TARGET,
    EMBLEM_RANKS,
    EMBLEM_CROWN,
    EMBLEM_SUN
} emblem;

/// Adds a square figure, `size` points a side, unless it is EMBLEM_NONE.
void show_emblem(ui *screen, emblem which, float size);

/// Adds a string of pennants, `width` points long.
void show_bunting(ui *screen, float width);

#endif
