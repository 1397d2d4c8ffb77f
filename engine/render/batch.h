// Keeps each model's mesh on the GPU, and gathers its instances so that they are one draw.
#ifndef ENGINE_RENDER_BATCH_H
#define ENGINE_RENDER_BATCH_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

typedef struct packed_instance {
    float rows[3][4];
    color_t tint;
    uint8_t glow, fade, emphasis;
} packed_instance_t;

typedef struct batch {
    const model_t *model;
    bounds_t bounds;
    GLuint array, vertex_buffer, index_buffer, instance_buffer;
    int index_count;
    ARRAY(packed_instance_t) instances;
    float distance; ///< From the eye to the nearest instance, for batch_set_sort.
} batch_t;

/// Zero is empty.
typedef struct batch_set {
    ARRAY(batch_t) batches;
    int last_found; ///< A search starts here, since the next model is often this or the one after.
} batch_set_t;

/// Builds the model if it is new. Valid until the next call.
batch_t *batch_find(batch_set_t *set, const model_t *model);

/// Replaces the triangles.
void batch_set_mesh(batch_t *batch, const mesh_t *mesh);

void batch_add(batch_t *batch, const transform_t *transform, material_t material);

/// Puts the nearest batches first, so that what they hide is never shaded.
void batch_set_sort(batch_set_t *set);

/// Draws every batch's instances, with the current program.
void batch_set_draw(const batch_set_t *set);

/// Empties every batch of its instances.
void batch_set_clear(batch_set_t *set);

/// Frees the memory, and the GL objects too unless their context is gone.
void batch_set_free(batch_set_t *set, bool has_context);

#endif
