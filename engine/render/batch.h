// Keeps each model's mesh on the GPU, and gathers its instances so that they are one draw.
#ifndef ENGINE_RENDER_BATCH_H
#define ENGINE_RENDER_BATCH_H

#include "engine/render/gpu.h"
#include "engine/render/scene.h"

typedef struct packed_instance {
    float rows[3][4];
    color dye;
    uint8_t glow, fade;
} packed_instance;

typedef struct batch {
    const model *shape;
    bounds extent;
    GLuint array, vertex_buffer, index_buffer, instance_buffer;
    int index_count;
    LIST(packed_instance) waiting;
    float distance; ///< From the eye to the nearest that is waiting, if the caller keeps it.
} batch;

/// Zero is empty.
typedef struct batch_set {
    LIST(batch) batches;
    int latest; ///< The one last found: the next is often the same, or just after it.
} batch_set;

/// Builds the model if it is new. Valid until the next call.
batch *batch_find(batch_set *set, const model *shape);

/// Replaces the triangles.
void batch_set_mesh(batch *group, const mesh *triangles);

void batch_add(batch *group, const transform *place, look style);

/// Puts the nearest batches first, so that what they hide is never shaded.
void batch_set_sort(batch_set *set);

/// Draws all that is waiting, with the current program.
void batch_set_draw(const batch_set *set);

/// Forgets all that is waiting.
void batch_set_clear(batch_set *set);

/// Frees the memory, and the GL objects too unless their context is gone.
void batch_set_free(batch_set *set, bool context_lives);

#endif
