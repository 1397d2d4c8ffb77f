// The few kinds of GL object that the renderer uses, and its shader programs.
#ifndef ENGINE_RENDER_GPU_H
#define ENGINE_RENDER_GPU_H

#include "engine/platform/gl.h"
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
} texture_unit_t;

typedef enum shader {
    SHADER_SOLID,
    SHADER_DEPTH,
    SHADER_SILHOUETTE,
    SHADER_UNSHADOWED,
    SHADER_GROUND,
    SHADER_GROUND_SHADOWED,
    SHADER_GROUND_SANDY,
    SHADER_SKY,
    SHADER_EFFECT,
    SHADER_IMPOSTOR,
    SHADER_IMPOSTOR_RASTER,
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

/// In pixels. ES 3 promises only 2,048 and 1.
typedef struct gpu_limits {
    float texture_size, point_size;
} gpu_limits_t;

gpu_limits_t gpu_get_limits(void);

typedef struct attribute {
    int size;
    GLenum type;
    size_t offset;
    bool unnormalized; ///< Bytes are read as they are, and not scaled to run from 0 to 1.
} attribute_t;

/// Points attributes, from location `first`, at the bound array buffer. A size of 0 ends them.
void gpu_set_attributes(const attribute_t *attributes, size_t stride, GLuint first, GLuint divisor);

/// Vertices that are sent afresh for each draw.
typedef struct vertex_stream {
    GLuint array, buffer;
    size_t stride;
} vertex_stream_t;

vertex_stream_t stream_create(const attribute_t *attributes, size_t stride);
void stream_draw(const vertex_stream_t *stream, GLenum mode, const void *vertices, int count);
void stream_free(vertex_stream_t *stream);

/// A filtered texture that clamps at its edges, left bound to `unit`.
GLuint gpu_texture(texture_unit_t unit, GLenum format, int width, int height, int mips);
void gpu_bind_texture(texture_unit_t unit, GLuint texture);

/// Makes storage and attaches it to the bound framebuffer.
GLuint gpu_attach_storage(GLenum attachment, GLenum format, int width, int height, int samples);

/// A new framebuffer, left bound, with a texture attached unless that is 0.
GLuint gpu_framebuffer(GLenum attachment, GLuint texture);

#endif
