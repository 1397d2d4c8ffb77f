// What of a scene can be seen. Needs no GL.
#ifndef ENGINE_RENDER_VISIBILITY_H
#define ENGINE_RENDER_VISIBILITY_H

#include "engine/render/camera.h"
#include "engine/render/mesh.h"

/// The four sides of a camera's view, as planes whose unit normals point inwards.
typedef struct frustum {
    vec4s sides[4];
} frustum_t;

/// It faces along Z. One of no radius hides nothing.
typedef struct upright_disc {
    ty_vec3 centre;
    float radius;
} upright_disc_t;

frustum_t frustum_of(const camera_t *view);

/// False only if the box is wholly out of view.
bool frustum_touches(const frustum_t *sight, bounds_t box);

/// Whether the disc is between the eye and all of the box.
bool disc_hides(upright_disc_t cover, ty_vec3 eye, bounds_t box);

/// The least upright box that holds a transformed one.
bounds_t bounds_transformed(bounds_t box, const transform_t *place);

/// The pixels in which a box may show: an empty rectangle if there are none.
rect_t bounds_on_screen(bounds_t box, const camera_t *view);

#endif
