// Reads the frame back.
#include "engine/platform/gl.h"
#include "engine/platform/platform.h"

#include <stdlib.h>
#include <string.h>

// WebGL promises to read only RGBA. The alpha is whatever blending left, so it is dropped.
bool platform_read_pixels(platform_t *p, uint8_t *rgb) {
    frame_size_t size = platform_size(p);
    uint8_t(*row)[4] = size.width > 0 ? malloc((size_t)size.width * sizeof *row) : NULL;
    if (row == NULL) {
        return false;
    }
    glBindFramebuffer(GL_FRAMEBUFFER, platform_framebuffer(p));
    for (int y = size.height - 1; y >= 0; y--) {
        glReadPixels(0, y, size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (int x = 0; x < size.width; x++, rgb += 3) {
            memcpy(rgb, row[x], 3);
        }
    }
    free(row);
    return true;
}
