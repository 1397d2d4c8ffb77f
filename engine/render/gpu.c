// Makes vertex streams, textures and framebuffers.
#include "engine/render/gpu.h"

gpu_limits_t gpu_get_limits(void) {
    GLfloat texture_size = 0, point_sizes[2] = {0};
    glGetFloatv(GL_MAX_TEXTURE_SIZE, &texture_size);
    glGetFloatv(POINT_SIZE_RANGE, point_sizes);
    return (gpu_limits_t){texture_size, point_sizes[1]};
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

vertex_stream_t stream_create(const attribute_t *attributes, size_t stride) {
    vertex_stream_t stream = {.stride = stride};
    glGenVertexArrays(1, &stream.array);
    glGenBuffers(1, &stream.buffer);
    glBindVertexArray(stream.array);
    glBindBuffer(GL_ARRAY_BUFFER, stream.buffer);
    gpu_set_attributes(attributes, stride, 0, 0);
    return stream;
}

void stream_draw(const vertex_stream_t *stream, GLenum mode, const void *vertices, int count) {
    glBindVertexArray(stream->array);
    glBindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(stream->stride * (size_t)count), vertices,
                 GL_STREAM_DRAW);
    glDrawArrays(mode, 0, count);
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
    GLenum channels = depth ? GL_DEPTH_COMPONENT : format == GL_R8 ? GL_RED : GL_RGBA;
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0, channels,
                 depth ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, mips - 1);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    mips > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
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
