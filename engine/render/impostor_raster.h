// A rasteriser for impostors, used only at low quality on a CPU renderer. It paints them into one
// picture in memory, which is then one draw.
#ifndef ENGINE_RENDER_IMPOSTOR_RASTER_H
#define ENGINE_RENDER_IMPOSTOR_RASTER_H

#include "engine/render/impostor_atlas.h"

enum {
    RASTER_DEPTH_STEP = 4 ///< Pixels of a row that share one depth.
};

/// Zero has no picture yet.
typedef struct impostor_raster {
    ty_parallel threads;
    GLuint texture, depth_texture;
    int width, height;
    ARRAY(uint32_t) pixels; ///< Clear between draws. Bottom row first.
    ARRAY(float) depths;    ///< Metres, under the pixels that are painted. Kept only over a relief.
} impostor_raster_t;

/// Draws the list's impostors, of which there are some. Needs its shader current, and the atlas
/// up to date. Leaves the scissor on the view.
void impostor_raster_draw(impostor_raster_t *raster, const scene_t *scene,
                          const impostor_atlas_t *atlas, const draw_list_t *list);

/// Frees the memory, and the textures too unless their context is gone.
void impostor_raster_free(impostor_raster_t *raster, bool has_context);

#endif
