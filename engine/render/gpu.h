// The few kinds of GL object that the renderer uses, and its shader programs.
#ifndef ENGINE_RENDER_GPU_H
#define ENGINE_RENDER_GPU_H

#include "engine/platform/gl.h"
#include "engine/rect.h"
#include "engine/render/quality.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    SHADOW_SIZE = 2048
};

typedef enum texture_unit {
    UNIT_PICTURE,
    UNIT_SHADOW_MAP,
    UNIT_NOISE,
    UNIT_WEAR,
    UNIT_HEIGHTS,
    UNIT_DEPTHS,
} texture_unit_t;

typedef enum shader {
    SHADER_SOLID,
    SHADER_DEPTH,
    SHADER_GROUND,
    SHADER_GROUND_SHADOWED,
    SHADER_GROUND_SANDY,
    SHADER_GROUND_WORN,
    SHADER_LAND,
    SHADER_RELIEF,
    SHADER_RELIEF_SHADOWED,
    SHADER_SKY,
    SHADER_EFFECT,
    SHADER_IMPOSTOR,
    SHADER_IMPOSTOR_RASTER,
    SHADER_IMPOSTOR_RASTER_DEEP,
    SHADER_PRESENT,
    SHADER_CANVAS,
    SHADER_COUNT
} shader_t;

/// Each is compiled when first used. Zero has none yet.
typedef struct shader_set {
    GLuint programs[QUALITY_HIGH + 1][SHADER_COUNT];
    bool tried[QUALITY_HIGH + 1][SHADER_COUNT]; ///< So that a failure is reported once.
    quality_t quality;                          ///< Which of them shader_use picks.
} shader_set_t;

/// Makes a program current. It is 0 if it failed, with the cause on standard error.
GLuint shader_use(shader_set_t *shaders, shader_t shader_id);
void shader_set_free(shader_set_t *shaders);

typedef struct gpu_features {
    bool is_software; ///< The driver draws on the CPU, where other things are cheap and dear.
    bool can_invalidate;
} gpu_features_t;

gpu_features_t gpu_get_features(void);

/// Says that an attachment's contents are not needed, so that a tiled GPU need not store them.
void gpu_discard(gpu_features_t gpu, GLenum target, GLenum attachment);

/// Limits drawing to an area of a target, in pixels from its top left. For all of the target it
/// turns the test off, since a clear that is not scissored spares a tiled GPU from loading it.
void gpu_scissor(rect_t area, int width, int height);

typedef struct attribute {
    int size;
    GLenum type;
    size_t offset;
    bool unnormalized; ///< Bytes are read as they are, and not scaled to run from 0 to 1.
} attribute_t;

/// Points attributes, from location `first`, at the bound array buffer. A size of 0 ends them.
void gpu_set_attributes(const attribute_t *attributes, size_t stride, GLuint first, GLuint divisor);

/// Data that is sent afresh for each draw.
typedef struct vertex_stream {
    GLuint array, buffer;
    size_t stride;
    bool of_quads; ///< Each item is an instance of a quad, and not a corner of a triangle.
} vertex_stream_t;

vertex_stream_t stream_create(const attribute_t *attributes, size_t stride, bool of_quads);
void stream_draw(const vertex_stream_t *stream, const void *items, int count);
void stream_free(vertex_stream_t *stream);

/// A texture that clamps at its edges, left bound to `unit`. It is filtered unless it is GL_R32F.
GLuint gpu_texture(texture_unit_t unit, GLenum format, int width, int height, int mips);
void gpu_bind_texture(texture_unit_t unit, GLuint texture);

/// Makes storage and attaches it to the bound framebuffer.
GLuint gpu_attach_storage(GLenum attachment, GLenum format, int width, int height, int samples);

/// A new framebuffer, left bound, with a texture attached unless that is 0.
GLuint gpu_framebuffer(GLenum attachment, GLuint texture);

#endif
