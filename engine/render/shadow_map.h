// The sun's shadow map. It is kept between frames, and drawn again when a caster changes.
#ifndef ENGINE_RENDER_SHADOW_MAP_H
#define ENGINE_RENDER_SHADOW_MAP_H

#include "engine/render/army_lod.h"
#include "engine/render/batch.h"
#include "engine/render/pass.h"

typedef struct shadow_caster {
    const instance_t *instance; ///< Valid only in its own frame.
    uint64_t hash;              ///< Of its model and its place in the map.
    rect_t texels;              ///< That it may cover.
} shadow_caster_t;

typedef struct shadow_map {
    bool is_software;
    GLuint texture, framebuffer;
    ARRAY(shadow_caster_t) casters;
    rect_t used; ///< The texels that any caster covers.
} shadow_map_t;

/// May leave the map's own framebuffer bound and another pass applied.
void shadow_map_update(shadow_map_t *map, const draw_items_t *models, const pass_uniforms_t *pass,
                       batch_set_t *batches, shader_set_t *shaders);

/// The ground, in X and Z, on which shadows fall.
rect_t shadow_map_ground(const shadow_map_t *map, const pass_uniforms_t *pass);

/// Frees the memory, and the GL objects too unless their context is gone.
void shadow_map_free(shadow_map_t *map, bool has_context);

#endif
