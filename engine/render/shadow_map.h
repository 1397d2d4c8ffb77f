// The sun's shadows. Only the part of the map in which something has moved is drawn again.
#ifndef ENGINE_RENDER_SHADOW_MAP_H
#define ENGINE_RENDER_SHADOW_MAP_H

#include "engine/render/batch.h"
#include "engine/render/muster.h"
#include "engine/render/pass.h"

typedef struct shadow_map {
    GLuint texture, framebuffer;
    uint64_t still_hash; ///< Of the map's place and of all that stands still in it.
    rect moving;         ///< The texels that moving things last covered.
    rect used;           ///< The texels that anything covers.
} shadow_map;

shadow_map shadow_map_create(void);

/// Leaves the map's own framebuffer bound and another pass applied.
void shadow_map_update(shadow_map *map, const model_list *models, const pass_uniforms *seen,
                       batch_set *batches, shader_set *shaders);

/// The ground on which shadows fall.
bounds shadow_map_ground(const shadow_map *map, const pass_uniforms *seen);

void shadow_map_free(shadow_map *map);

#endif
