// Where feet have worn the grass away: a map that a game's view keeps, and the ground shows.
#ifndef ENGINE_RENDER_WEAR_H
#define ENGINE_RENDER_WEAR_H

#include "engine/rect.h"
#include "tiltyard/base.h"

enum {
    WEAR_SIDE = 512
};

/// A square about the origin, which doubles as often as it must to hold every step. Zero is unworn.
typedef struct wear_map {
    int doublings;
    rect_t worn; ///< The ground, in X and Z, outside which there is no wear.
    int regrowing_row;
    uint64_t signature;                  ///< Changes whenever the cells do.
    uint8_t cells[WEAR_SIDE][WEAR_SIDE]; ///< By Z, then X: from 0, grass, to 255, bare earth.
} wear_map_t;

/// Metres from the origin to each edge.
float wear_reach(const wear_map_t *map);

/// Takes away as much grass as grows on `area` square metres, at a point.
void wear_add(wear_map_t *map, ty_vec2 point, float area);

/// Lets the grass grow back for one tick. Bare earth is green again after about five minutes.
void wear_regrow(wear_map_t *map);

#endif
