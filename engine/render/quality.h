// How much work goes into a picture.
#ifndef ENGINE_RENDER_QUALITY_H
#define ENGINE_RENDER_QUALITY_H

typedef enum quality {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH
} quality_t;

/// The share of a frame's width and height at which its scene is drawn. `pixel_ratio` is the
/// frame's pixels to a unit of the interface.
float quality_render_scale(quality_t quality, int width, int height, float pixel_ratio);

#endif
