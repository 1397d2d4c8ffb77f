// Small pictures of formations, for buttons.
#ifndef GAMES_COMMON_SKETCH_H
#define GAMES_COMMON_SKETCH_H

#include "engine/ui/ui.h"

enum {
    MAX_SKETCH_DOTS = 150
};

typedef struct sketch {
    ty_vec2 dots[MAX_SKETCH_DOTS];
    int count;
} sketch_t;

/// A button that shows `picture`, `height` points high, above a label, and shares its row's width.
bool sketch_button(ui_t *ui, const char *id, const sketch_t *picture, float height,
                   const char *label, bool selected);

#endif
