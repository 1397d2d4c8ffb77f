// Sorts an army by size on screen: near soldiers become posed models, far ones sprites, and those
// out of view nothing. Needs no GL.
#ifndef ENGINE_RENDER_MUSTER_H
#define ENGINE_RENDER_MUSTER_H

#include "engine/render/scene.h"

// A sprite sheet has a column for each facing, and a row for each pose in each band.
enum {
    SPRITE_FACINGS = 16,
    SPRITE_POSES = 5, ///< Standing, then the steps of a walk cycle.
    SPRITE_BANDS = 3, ///< Strips of the picture from the bottom up, each seen from its own angle.
    SPRITE_CELL_METRES = 4,
    SPRITE_CELL_TEXELS = 64,
    SPRITE_PLAIN_LIGHT = 170,
    SPRITE_LEVELS = 5, ///< Of its mips.
};

typedef struct sprite {
    ty_vec2 feet;  ///< Pixels from the viewport's bottom left.
    ty_vec2 scale; ///< Pixels to a metre of the sheet, across and up.
    float lean;    ///< Pixels across for each one up: perspective tilts what is upright.
    float depth;   ///< Metres ahead of the eye.
    uint8_t facing, row;
    uint8_t light; ///< Scales his colour: SPRITE_PLAIN_LIGHT leaves it as it is.
    uint8_t cover; ///< Out of 255. One too small for the last mip thins out instead of shrinking.
} sprite_t;

/// A model with its reasons for being drawn.
typedef struct mustered {
    instance_t body;
    bool shadow_only;
} mustered_t;

typedef LIST(mustered_t) model_list_t;
typedef LIST(sprite_t) sprite_list_t;

/// Zero is empty. It is kept from frame to frame for its memory.
typedef struct muster {
    model_list_t models;
    sprite_list_t sprites; ///< Of each army in turn, from back to front.
    sprite_list_t unsorted;
    LIST(uint16_t) ranks;
} muster_t;

/// Adds an army, as the scene's main camera sees it.
void muster_army(muster_t *roll, const scene_t *stage, const army_t *company);

/// The pose that a row of sprites shows.
pose_t muster_sprite_pose(const troop_t *kind, int index);

void muster_free(muster_t *roll);

#endif
