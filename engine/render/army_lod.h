// Level of detail and culling for armies: near soldiers become posed models, far ones impostors
// (flat pictures of the model), and those out of view nothing. Needs no GL.
#ifndef ENGINE_RENDER_ARMY_LOD_H
#define ENGINE_RENDER_ARMY_LOD_H

#include "engine/render/scene.h"
#include "engine/render/stance.h"

enum {
    IMPOSTOR_FACINGS = 16,
    IMPOSTOR_BANDS = 3, ///< Strips of the screen from the bottom up, each with its own view angle.
    IMPOSTOR_TEXELS_PER_METRE = 16, ///< At mip 0. Each further mip has half as many.
    IMPOSTOR_MIPS = 5,
    IMPOSTOR_STEPS = 4,   ///< Frames of a stride.
    IMPOSTOR_MOMENTS = 6, ///< Frames of an action. One is SOLDIER_HIT, and one SOLDIER_RELEASE.
    IMPOSTOR_FRAMES = SOLDIER_ACTIONS * IMPOSTOR_MOMENTS * (1 + 2 * IMPOSTOR_STEPS),
    /// Of one type of soldier in one tint.
    IMPOSTOR_PICTURES = IMPOSTOR_FACINGS * IMPOSTOR_BANDS * IMPOSTOR_MIPS * IMPOSTOR_FRAMES,
    IMPOSTOR_UNIT_BRIGHTNESS = 170, ///< The `brightness` that leaves a colour as it is.
};

#define IMPOSTOR_FRAME_COUNTS ((frame_counts_t){1, IMPOSTOR_STEPS, IMPOSTOR_MOMENTS})

/// Which picture of a soldier an impostor shows.
typedef struct impostor_picture {
    int look; ///< His type and tint, as the atlas numbers them.
    int frame, mip, band, facing;
} impostor_picture_t;

/// Reads the number by which an impostor names its picture.
impostor_picture_t impostor_picture_of(int number);

typedef struct impostor {
    ty_vec2 feet;  ///< Pixels from the viewport's bottom left.
    ty_vec2 scale; ///< Pixels to a texel of the picture, across and up.
    float skew;    ///< Pixels across for each one up: perspective tilts what is upright.
    float depth;   ///< Metres from the eye to his chest, along the view.
    int picture;
    uint8_t brightness;
    uint8_t opacity; ///< A soldier too small for the last mip fades instead of shrinking.
    uint16_t sort_key;
} impostor_t;

typedef struct draw_item {
    instance_t instance;
    bool shadow_only;
} draw_item_t;

typedef ARRAY(draw_item_t) draw_items_t;

/// A pose that low-detail soldiers share.
typedef struct shared_pose {
    const soldier_type_t *type;
    int frame;
    transform_t joints[MAX_JOINTS];
} shared_pose_t;

/// All that one frame draws. Zero is empty, and it is kept between frames for its memory.
typedef struct draw_list {
    draw_items_t models;
    effect_list_t contact_shade; ///< Under the soldiers who are models.
    ARRAY(impostor_t) impostors; ///< Of all armies, from back to front.
    ARRAY(impostor_t) unsorted;
    ARRAY(shared_pose_t) poses; ///< A direct-mapped cache.
} draw_list_t;

/// From high above, true soldiers would be lost among their shadows and the grass between them. So
/// the smaller they are on screen and the steeper the view, the more they are emphasised: drawn
/// broader, more in their army's colour, and with a shorter, lighter shadow. This gives how much,
/// from 0 to 1, for a soldier `depth` metres ahead of an eye that is `eye_height` above him.
float army_emphasis(float focal_length, float eye_height, float depth);

/// How much of that he takes. The fallen take none, and one who grows into a token needs less.
static inline float emphasis_share(const soldier_type_t *type, soldier_action_t action) {
    return action == SOLDIER_FALL ? 0 : type->token_scale > 0 ? 0.52f : 1;
}

/// What that emphasis multiplies his width and depth by. The gaps between ranks close only once
/// they are too fine to see.
static inline float emphasised_girth(float emphasis) {
    return 1 + 0.9f * emphasis * emphasis * emphasis;
}

/// Adds an army, as the scene's main camera sees it. `look` goes into its impostors' pictures.
void draw_list_add_army(draw_list_t *list, const scene_t *scene, const army_t *army, int look);

/// Replaces `impostors` with all that have been added since the last call.
void draw_list_sort(draw_list_t *list);

void draw_list_free(draw_list_t *list);

#endif
