// Sorts an army by size on screen: near soldiers become posed models, far ones sprites, and those
// out of view nothing. Needs no GL.
#ifndef ENGINE_RENDER_ARMY_LOD_H
#define ENGINE_RENDER_ARMY_LOD_H

#include "engine/render/scene.h"

// A sprite sheet has a column for each facing, and a row for each pose in each band.
enum {
    IMPOSTOR_FACINGS = 16,
    IMPOSTOR_POSES = 5, ///< Standing, then the steps of a walk cycle.
    IMPOSTOR_BANDS = 3, ///< Strips of the picture from the bottom up, each seen from its own angle.
    IMPOSTOR_CELL_METRES = 4,
    IMPOSTOR_CELL_TEXELS = 64,
    IMPOSTOR_PLAIN_LIGHT = 170,
    IMPOSTOR_LEVELS = 5, ///< Of its mips.
};

typedef struct impostor {
    ty_vec2 feet;  ///< Pixels from the viewport's bottom left.
    ty_vec2 scale; ///< Pixels to a metre of the sheet, across and up.
    float lean;    ///< Pixels across for each one up: perspective tilts what is upright.
    float depth;   ///< Metres ahead of the eye.
    uint8_t facing, row;
    uint8_t light; ///< Scales his colour: IMPOSTOR_PLAIN_LIGHT leaves it as it is.
    uint8_t cover; ///< Out of 255. One too small for the last mip thins out instead of shrinking.
} impostor_t;

/// A model with its reasons for being drawn.
typedef struct mustered {
    instance_t body;
    bool shadow_only;
} mustered_t;

typedef ARRAY(mustered_t) model_list_t;
typedef ARRAY(impostor_t) impostor_list_t;

/// Zero is empty. It is kept from frame to frame for its memory.
typedef struct muster {
    model_list_t models;
    impostor_list_t impostors; ///< Of each army in turn, from back to front.
    impostor_list_t unsorted;
    ARRAY(uint16_t) ranks;
} muster_t;

/// Adds an army, as the scene's main camera sees it.
void muster_army(muster_t *roll, const scene_t *scene, const army_t *company);

/// The pose that a row of sprites shows.
pose_t muster_sprite_pose(const soldier_type_t *kind, int index);

void muster_free(muster_t *roll);

#endif
