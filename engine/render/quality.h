// How much work goes into a picture.
#ifndef ENGINE_RENDER_QUALITY_H
#define ENGINE_RENDER_QUALITY_H

typedef enum quality {
    QUALITY_LOW,
    QUALITY_MEDIUM,
    QUALITY_HIGH
} quality_t;

#endif
