// Reads the frame back and writes it as a PNG.
#include "engine/platform/gl.h"
#include "engine/platform/platform.h"

#include <stdlib.h>

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

bool platform_write_png(platform *p, FILE *file) {
    frame_size size = platform_size(p);
    size_t count = (size_t)size.width * (size_t)size.height;
    uint8_t *pixels = count > 0 ? malloc(count * 4) : NULL;
    if (pixels == NULL) {
        return false;
    }
    // WebGL promises to read only RGBA. The alpha is whatever blending left, so it is dropped.
    glBindFramebuffer(GL_FRAMEBUFFER, platform_framebuffer(p));
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    for (size_t i = 0; i < count; i++) {
        memmove(pixels + i * 3, pixels + i * 4, 3);
    }
    stbi_flip_vertically_on_write(true);
    bool written = stbi_write_png_to_func(write_bytes, file, size.width, size.height, 3, pixels, 0);
    free(pixels);
    return written && fflush(file) == 0 && !ferror(file);
}
