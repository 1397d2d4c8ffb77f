// Level of detail and culling for armies: near soldiers become posed models, far ones impostors
// (flat pictures of the model), and those out of view nothing. Needs no GL.
#ifndef ENGINE_RENDER_ARMY_LOD_H
#define ENGINE_RENDER_ARMY_LOD_H

#include "engine/render/scene.h"

// An impostor atlas has a column of cells for each facing, and a row for each pose in each band.
enum {
    IMPOSTOR_FACINGS = 16,
    IMPOSTOR_POSES = 5, ///< Standing, then the steps of a walk cycle.
    IMPOSTOR_BANDS = 3, ///< Strips of the screen from the bottom up, each with its own view angle.
    IMPOSTOR_CELL_METRES = 4,
    IMPOSTOR_CELL_TEXELS = 64,
    IMPOSTOR_MIPS = 5,
    IMPOSTOR_UNIT_BRIGHTNESS = 170, ///< The `brightness` that leaves a colour as it is.
};

typedef struct impostor {
    ty_vec2 feet;  ///< Pixels from the viewport's bottom left.
    ty_vec2 scale; ///< Pixels to a metre of the atlas, across and up.
    float skew;    ///< Pixels across for each one up: perspective tilts what is upright.
    float depth;   ///< Metres ahead of the eye.
    uint8_t facing, row;
    uint8_t brightness;
    uint8_t opacity; ///< A soldier too small for the last mip fades instead of shrinking.
} impostor_t;

typedef struct draw_item {
    instance_t instance;
    bool shadow_only;
} draw_item_t;

typedef ARRAY(draw_item_t) draw_items_t;

/// All that one frame draws. Zero is empty, and it is kept between frames for its memory.
typedef struct draw_list {
    draw_items_t models;
    effect_list_t contact_shade; ///< Under the soldiers who are models.
    ARRAY(impostor_t) impostors; ///< Of each army in turn, from back to front.
    ARRAY(impostor_t) unsorted;
    ARRAY(uint16_t) sort_keys; ///< Of the unsorted.
} draw_list_t;

/// From high above, true soldiers would be lost among their shadows and the grass between them. So
/// the smaller they are on screen and the steeper the view, the more they are emphasised: drawn
/// broader, more in their army's colour, and with a lighter shadow. This gives how much, from 0 to
/// 1, for a soldier `depth` metres ahead of an eye at `eye_height`.
float army_emphasis(float focal_length, float eye_height, float depth);

/// What that emphasis multiplies his width and depth by. The gaps between ranks close only once
/// they are too fine to see.
static inline float emphasised_girth(float emphasis) {
    return 1 + 0.9f * emphasis * emphasis * emphasis;
}

/// Adds an army, as the scene's main camera sees it.
void draw_list_add_army(draw_list_t *list, const scene_t *scene, const army_t *army);

void draw_list_free(draw_list_t *list);

#endif
