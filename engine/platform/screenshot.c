// Reads the frame back, and writes it as a PNG.
#include "engine/platform/gl.h"
#include "engine/platform/platform.h"

#include <stdlib.h>
#include <string.h>

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

// WebGL promises to read only RGBA. The alpha is whatever blending left, so it is dropped.
bool platform_read_pixels(platform_t *platform, uint8_t *rgb) {
    frame_size_t size = platform_size(platform);
    uint8_t(*row)[4] = size.width > 0 ? malloc((size_t)size.width * sizeof *row) : NULL;
    if (row == NULL) {
        return false;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, platform_framebuffer(platform));
    for (int y = size.height - 1; y >= 0; y--) {
        glReadPixels(0, y, size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (int x = 0; x < size.width; x++, rgb += 3) {
            memcpy(rgb, row[x], 3);
        }
    }
    free(row);
    return true;
}

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

bool platform_write_png(platform_t *platform, FILE *file) {
    frame_size_t size = platform_size(platform);
    size_t count = (size_t)size.width * (size_t)size.height;
    uint8_t *rgb = count > 0 ? calloc(count, 3) : NULL;
    bool written = rgb != NULL && platform_read_pixels(platform, rgb) &&
                   stbi_write_png_to_func(write_bytes, file, size.width, size.height, 3, rgb, 0);
    free(rgb);
    return written && fflush(file) == 0 && !ferror(file);
}
