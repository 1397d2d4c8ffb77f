// The interface as triangles: what the renderer draws over the scene, in one call.
#ifndef ENGINE_UI_CANVAS_H
#define ENGINE_UI_CANVAS_H

#include "engine/color.h"

typedef struct canvas_vertex {
    float x, y;   ///< Framebuffer pixels from the top left.
    float u, v;   ///< In texels of the atlas, which are not filtered: a glyph lies on whole pixels.
    color_t tint; ///< Its alpha is multiplied by the atlas and blended in sRGB.
} canvas_vertex_t;

typedef struct canvas {
    canvas_vertex_t *vertices; ///< Three a triangle, back to front, wound either way.
    int vertex_count;
    const uint8_t *atlas; ///< Coverage, one byte a texel, square.
    int atlas_size;
    int atlas_rows;         ///< Rows from the top that are in use.
    unsigned atlas_version; ///< Changes when the texels do. Never zero.
} canvas_t;

#endif
