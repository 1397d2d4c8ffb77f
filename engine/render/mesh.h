// Coloured triangles in memory, and the models that build them when first drawn.
#ifndef ENGINE_RENDER_MESH_H
#define ENGINE_RENDER_MESH_H

#include "engine/color.h"
#include "engine/render/list.h"
#include "engine/render/space.h"

/// How a surface behaves, each from 0 to 255.
typedef struct surface {
    uint8_t dye;   ///< How far the instance's dye multiplies its colour.
    uint8_t shine; ///< From matt to polished metal.
    uint8_t sway;  ///< How far it stirs in the breeze.
    uint8_t glow;  ///< How far it ignores shade.
} surface;

typedef struct mesh_vertex {
    ty_vec3 position, normal;
    color paint;
    surface finish;
} mesh_vertex;

/// Triangles are counter-clockwise from the front, and their backs are not drawn. Zero is empty.
typedef struct mesh {
    LIST(mesh_vertex) vertices;
    LIST(uint32_t) indices;
} mesh;

/// A recipe for a mesh. It is known by its address, so it is a static constant.
typedef struct model {
    void (*build)(mesh *out, const struct model *self); ///< Adds its triangles to `out`.
    const void *recipe;                                 ///< For `build`, as is the count.
    int count;
} model;

typedef struct bounds {
    ty_vec3 low, high;
} bounds;

void mesh_free(mesh *shape);

/// Adds a convex face as a fan, with its corners' own normals.
void mesh_add_fan(mesh *shape, const mesh_vertex *corners, int count);

/// Adds a flat convex face.
void mesh_add_face(mesh *shape, const ty_vec3 *corners, int count, color paint, surface finish);

/// Adds a copy of another mesh. A transform that mirrors keeps the fronts outside.
void mesh_add_mesh(mesh *shape, const mesh *other, transform place);

/// Zero for an empty mesh.
bounds mesh_bounds(const mesh *shape);

#endif
