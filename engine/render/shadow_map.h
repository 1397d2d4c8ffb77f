// The sun's shadows. Only the part of the map in which something has moved is drawn again.
#ifndef ENGINE_RENDER_SHADOW_MAP_H
#define ENGINE_RENDER_SHADOW_MAP_H

#include "engine/render/batch.h"
#include "engine/render/muster.h"
#include "engine/render/pass.h"
#include "engine/render/shadow_tiles.h"

typedef struct shadow_map {
    GLuint texture, framebuffer;
    bool drawn; ///< Until then the texture holds anything.
    shadow_tiles tiles;
    LIST(rect) footprints; ///< The texels that each of this frame's models covers.
    rect used;             ///< The texels that anything covers.
} shadow_map;

shadow_map shadow_map_create(void);

/// One of the models draws `cloth`, unless that is empty. Leaves the map's own framebuffer bound
/// and another pass applied.
void shadow_map_update(shadow_map *map, const model_list *models, const mesh *cloth,
                       const pass_uniforms *seen, batch_set *batches, shader_set *shaders);

/// The ground on which shadows fall.
bounds shadow_map_ground(const shadow_map *map, const pass_uniforms *seen);

/// Frees the memory, and the GL objects too unless their context is gone.
void shadow_map_free(shadow_map *map, bool context_lives);

#endif
