// Makes vertex streams, textures and framebuffers.
#include "engine/render/gpu.h"

#include <math.h>
#include <string.h>

gpu_features_t gpu_get_features(void) {
    static const char *const software[] = {"llvmpipe", "softpipe", "SwiftShader", "Basic Render",
                                           "Software"};
    const char *name = gl_renderer_name();
    gpu_features_t gpu = {.can_invalidate = gl_can_invalidate()};
    for (size_t i = 0; name && i < sizeof software / sizeof *software; i++) {
        gpu.is_software |= strstr(name, software[i]) != NULL;
    }
    return gpu;
}

void gpu_discard(gpu_features_t gpu, GLenum target, GLenum attachment) {
    if (gpu.can_invalidate && !gpu.is_software) {
        glInvalidateFramebuffer(target, 1, &attachment);
    }
}

void gpu_scissor(rect_t area, int width, int height) {
    GLint left = (GLint)roundf(area.x), right = (GLint)roundf(area.x + area.width);
    GLint top = (GLint)roundf(area.y), bottom = (GLint)roundf(area.y + area.height);
    if (left <= 0 && top <= 0 && right >= width && bottom >= height) {
        glDisable(GL_SCISSOR_TEST);
    } else {
        glEnable(GL_SCISSOR_TEST);
        glScissor(left, height - bottom, right - left, bottom - top);
    }
}

void gpu_set_attributes(const attribute_t *attributes, size_t stride, GLuint first,
                        GLuint divisor) {
    for (GLuint i = 0; attributes[i].size; i++) {
        const attribute_t *attribute = &attributes[i];
        const void *offset = (const void *)attribute->offset; // NOLINT(performance-no-int-to-ptr)
        glEnableVertexAttribArray(first + i);
        glVertexAttribPointer(first + i, attribute->size, attribute->type, !attribute->unnormalized,
                              (GLsizei)stride, offset);
        glVertexAttribDivisor(first + i, divisor);
    }
}

vertex_stream_t stream_create(const attribute_t *attributes, size_t stride, bool of_quads) {
    vertex_stream_t stream = {.stride = stride, .of_quads = of_quads};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    glBindVertexArray(stream.array);
    glBindBuffer(GL_ARRAY_BUFFER, stream.buffer);
    gpu_set_attributes(attributes, stride, 0, of_quads);
    return stream;
}

void stream_draw(const vertex_stream_t *stream, const void *items, int count) {
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(stream->stride * (size_t)count), items,
                 GL_STREAM_DRAW);
    if (stream->of_quads) {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    } else {
        glDrawArrays(GL_TRIANGLES, 0, count);
    }
}

void stream_free(vertex_stream_t *stream) {
    glDeleteVertexArrays(1, &stream->array);
    glDeleteBuffers(1, &stream->buffer);
}

void gpu_bind_texture(texture_unit_t unit, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

GLuint gpu_texture(texture_unit_t unit, GLenum format, int width, int height, int mips) {
    GLuint texture;
    glGenTextures(1, &texture);
    gpu_bind_texture(unit, texture);
    bool depth = format == GL_DEPTH_COMPONENT16;
    bool floats = format == GL_R16F || format == GL_R32F;
    GLenum channels = depth ? GL_DEPTH_COMPONENT : format == GL_RGBA8 ? GL_RGBA : GL_RED;
    GLenum type = depth ? GL_UNSIGNED_SHORT : floats ? GL_FLOAT : GL_UNSIGNED_BYTE;
    GLint filter = format == GL_R32F ? GL_NEAREST : GL_LINEAR;
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, channels, type, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, mips - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    mips > 1 ? GL_LINEAR_MIPMAP_LINEAR : filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GLuint gpu_attach_storage(GLenum attachment, GLenum format, int width, int height, int samples) {
    GLuint storage;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
    return storage;
}

GLuint gpu_framebuffer(GLenum attachment, GLuint texture) {
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
    return framebuffer;
}
