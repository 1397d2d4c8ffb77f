// A colour as artists write it.
#ifndef ENGINE_COLOR_H
#define ENGINE_COLOR_H

#include <stdint.h>

/// sRGB, with alpha not multiplied in.
typedef struct color {
    uint8_t r, g, b, a;
} color_t;

/// An opaque colour from 0xRRGGBB: HEX_INIT in tables, HEX in expressions.
#define HEX_INIT(rgb) \
    { (uint8_t)((rgb) >> 16), (uint8_t)((rgb) >> 8), (uint8_t)(rgb), 255 }
#define HEX(rgb) ((color_t)HEX_INIT(rgb))

/// `c` with its alpha scaled by `opacity`, from 0 to 1.
static inline color_t color_fade(color_t c, float opacity) {
    c.a = (uint8_t)((float)c.a * (opacity < 0 ? 0 : opacity > 1 ? 1 : opacity));
    return c;
}

/// From `from` at 0 to `to` at 1.
static inline color_t color_mix(color_t from, color_t to, float t) {
    return (color_t){(uint8_t)((float)from.r + (float)(to.r - from.r) * t),
                     (uint8_t)((float)from.g + (float)(to.g - from.g) * t),
                     (uint8_t)((float)from.b + (float)(to.b - from.b) * t),
                     (uint8_t)((float)from.a + (float)(to.a - from.a) * t)};
}

#endif
