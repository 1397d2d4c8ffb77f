// The sun's shadows. Only the part of the map in which something has moved is drawn again.
#ifndef ENGINE_RENDER_SHADOW_MAP_H
#define ENGINE_RENDER_SHADOW_MAP_H

#include "engine/render/army_lod.h"
#include "engine/render/batch.h"
#include "engine/render/pass.h"
#include "engine/render/shadow_tiles.h"

typedef struct shadow_map {
    GLuint texture, framebuffer;
    bool drawn; ///< Until then the texture holds anything.
    shadow_tiles_t tiles;
    ARRAY(rect_t) footprints; ///< The texels that each of this frame's models covers.
    rect_t used;              ///< The texels that anything covers.
} shadow_map_t;

shadow_map_t shadow_map_create(void);

/// One of the models draws `cloth`, unless that is empty. Leaves the map's own framebuffer bound
/// and another pass applied.
void shadow_map_update(shadow_map_t *map, const model_list_t *models, const mesh_t *cloth,
                       const pass_uniforms_t *seen, batch_set_t *batches, shader_set_t *shaders);

/// The ground on which shadows fall.
bounds_t shadow_map_ground(const shadow_map_t *map, const pass_uniforms_t *seen);

/// Frees the memory, and the GL objects too unless their context is gone.
void shadow_map_free(shadow_map_t *map, bool context_lives);

#endif
