// The resolution of the scene at each quality.
#include "engine/render/quality.h"

#include <math.h>

/// The first limit bites on a large monitor, and the second on a phone's dense screen.
static const struct {
    float pixels, pixel_ratio;
} max_resolution[] = {
    [QUALITY_LOW] = {1280 * 720, 1.2f},
    [QUALITY_MEDIUM] = {1920 * 1080, 1.5f},
    [QUALITY_HIGH] = {INFINITY, INFINITY},
};

static const float max_useful_scale = 0.9f; // Any nearer to 1 would blur more than it saves.

float quality_render_scale(quality_t quality, int width, int height, float pixel_ratio) {
    float scale = fminf(sqrtf(max_resolution[quality].pixels / (float)width / (float)height),
                        max_resolution[quality].pixel_ratio / fmaxf(pixel_ratio, 1));
    return scale < max_useful_scale ? scale : 1;
}
