// What of a scene can be seen. Needs no GL.
#ifndef ENGINE_RENDER_VISIBILITY_H
#define ENGINE_RENDER_VISIBILITY_H

#include "engine/render/camera.h"
#include "engine/render/mesh.h"

/// The four sides of a camera's view, as planes whose unit normals point inwards.
typedef struct frustum {
    vec4s sides[4];
} frustum;

/// It faces along Z. One of no radius hides nothing.
typedef struct upright_disc {
    ty_vec3 centre;
    float radius;
} upright_disc;

frustum frustum_of(const camera *view);

/// False only if the box is wholly out of view.
bool frustum_touches(const frustum *sight, bounds box);

/// Whether the disc is between the eye and all of the box.
bool disc_hides(upright_disc cover, ty_vec3 eye, bounds box);

/// The least upright box that holds a transformed one.
bounds bounds_transformed(bounds box, const transform *place);

/// The pixels in which a box may show: an empty rectangle if there are none.
rect bounds_on_screen(bounds box, const camera *view);

#endif
