// Sorts an army by size on screen: near soldiers become posed models, far ones sprites, and those
// out of view nothing. Needs no GL.
#ifndef ENGINE_RENDER_MUSTER_H
#define ENGINE_RENDER_MUSTER_H

#include "engine/render/scene.h"

enum {
    SPRITE_FACINGS = 16,
    SPRITE_POSES = 5, ///< Standing, then the steps of a walk cycle.
    SPRITE_BANDS = 3, ///< Strips of the picture from the bottom up, each seen from its own angle.
};

typedef struct sprite {
    ty_vec2 position;
    uint8_t facing, row, band, size; ///< The row is band × SPRITE_POSES + pose. Full size is 255.
} sprite;

/// A model with its reasons for being drawn.
typedef struct mustered {
    instance body;
    bool shadow_only;
} mustered;

typedef LIST(mustered) model_list;
typedef LIST(sprite) sprite_list;

/// Zero is empty. It is kept from frame to frame for its memory.
typedef struct muster {
    model_list models;
    sprite_list sprites; ///< Of each army in turn, from back to front.
    sprite_list unsorted;
    LIST(uint16_t) ranks;
} muster;

/// Adds an army, as the scene's main camera sees it.
void muster_army(muster *roll, const scene *stage, const army *company);

/// The pose that a row of sprites shows.
pose muster_sprite_pose(const troop *kind, int index);

void muster_free(muster *roll);

#endif
