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
    EMBLEM_SUN,
    EMBLEM_ARMS
} emblem_t;

/// Adds a square figure, `size` points a side, unless it is EMBLEM_NONE.
void show_emblem(ui_t *ui, emblem_t which, float size);

/// Marks a five-pointed star, within a figure.
void show_star(ui_t *ui, ui_point_t middle, float radius, color_t tint);

/// Adds a string of pennants, `width` points long.
void show_bunting(ui_t *ui, float width);

#endif
