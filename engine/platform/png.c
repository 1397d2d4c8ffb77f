// Writes the frame as a PNG.
#include "engine/platform/platform.h"

#include <stdlib.h>

#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>

static void write_bytes(void *file, void *bytes, int size) {
    fwrite(bytes, 1, (size_t)size, file);
}

bool platform_write_png(platform_t *p, FILE *file) {
    frame_size_t size = platform_size(p);
    size_t count = (size_t)size.width * (size_t)size.height;
    uint8_t *rgb = count > 0 ? malloc(count * 3) : NULL;
    bool written = rgb != NULL && platform_read_pixels(p, rgb) &&
                   stbi_write_png_to_func(write_bytes, file, size.width, size.height, 3, rgb, 0);
    free(rgb);
    return written && fflush(file) == 0 && !ferror(file);
}
