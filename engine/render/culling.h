// What of a scene can be seen. Needs no GL.
#ifndef ENGINE_RENDER_CULLING_H
#define ENGINE_RENDER_CULLING_H

#include "engine/render/camera.h"
#include "engine/render/mesh.h"

/// The four sides of a camera's view, as planes whose unit normals point inwards.
typedef struct frustum {
    vec4s sides[4];
} frustum_t;

frustum_t frustum_of(const camera_t *camera);

/// False only if the box is wholly out of view.
bool frustum_touches(const frustum_t *frustum, bounds_t box);

/// The least upright box that holds a transformed one.
bounds_t bounds_transformed(bounds_t box, const transform_t *transform);

/// The pixels in which a box may show: an empty rectangle if there are none.
rect_t bounds_on_screen(bounds_t box, const camera_t *camera);

#endif
