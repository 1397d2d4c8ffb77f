// A rasteriser for impostors, used only at low quality on a CPU renderer. It paints them into one
// picture in memory, which is then one draw.
#ifndef ENGINE_RENDER_IMPOSTOR_RASTER_H
#define ENGINE_RENDER_IMPOSTOR_RASTER_H

#include "engine/render/impostor_atlas.h"

/// Zero has no picture yet.
typedef struct impostor_raster {
    ty_parallel threads;
    GLuint texture;
    int width, height;
    ARRAY(uint32_t) pixels; ///< Clear between draws. Bottom row first.
} impostor_raster_t;

/// Draws the atlas's count of impostors. Needs its shader current. Leaves the scissor on the view,
/// and may leave another framebuffer bound for reading.
void impostor_raster_draw(impostor_raster_t *raster, const scene_t *scene, impostor_atlas_t *atlas,
                          const impostor_t *impostors);

/// Frees the memory, and the texture too unless its context is gone.
void impostor_raster_free(impostor_raster_t *raster, bool has_context);

#endif
