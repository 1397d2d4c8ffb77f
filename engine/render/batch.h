// Keeps each model's mesh on the GPU, and gathers its instances so that they are one draw.
#ifndef ENGINE_RENDER_BATCH_H
#define ENGINE_RENDER_BATCH_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

typedef struct packed_instance {
    float rows[3][4];
    color_t tint;
    uint8_t glow, fade;
} packed_instance_t;

typedef struct batch {
    const model_t *model;
    bounds_t extent;
    GLuint array, vertex_buffer, index_buffer, instance_buffer;
    int index_count;
    ARRAY(packed_instance_t) waiting;
    float distance; ///< From the eye to the nearest that is waiting, if the caller keeps it.
} batch_t;

/// Zero is empty.
typedef struct batch_set {
    ARRAY(batch_t) batches;
    int latest; ///< The one last found: the next is often the same, or just after it.
} batch_set_t;

/// Builds the model if it is new. Valid until the next call.
batch_t *batch_find(batch_set_t *set, const model_t *model);

/// Replaces the triangles.
void batch_set_mesh(batch_t *group, const mesh_t *mesh);

void batch_add(batch_t *group, const transform_t *transform, material_t material);

/// Puts the nearest batches first, so that what they hide is never shaded.
void batch_set_sort(batch_set_t *set);

/// Draws all that is waiting, with the current program.
void batch_set_draw(const batch_set_t *set);

/// Forgets all that is waiting.
void batch_set_clear(batch_set_t *set);

/// Frees the memory, and the GL objects too unless their context is gone.
void batch_set_free(batch_set_t *set, bool context_lives);

#endif
