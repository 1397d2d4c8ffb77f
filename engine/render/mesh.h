// Coloured triangles in memory, and the models that build them when first drawn.
#ifndef ENGINE_RENDER_MESH_H
#define ENGINE_RENDER_MESH_H

#include "engine/color.h"
#include "engine/render/transform.h"
#include "util/array.h"

/// A vertex's material, each value from 0 to 255.
typedef struct surface {
    uint8_t tint;  ///< How far the instance's tint multiplies its colour.
    uint8_t shine; ///< From matt to polished metal.
    uint8_t sway;  ///< How far it stirs in the breeze.
    uint8_t glow;  ///< How emissive it is: at 255 it takes no shade.
} surface_t;

typedef struct mesh_vertex {
    ty_vec3 position, normal;
    color_t color; ///< The alpha is how open it is to the sky: see occlusion.h.
    surface_t surface;
} mesh_vertex_t;

/// Triangles are counter-clockwise from the front, and their backs are not drawn. Zero is empty.
typedef struct mesh {
    ARRAY(mesh_vertex_t) vertices;
    ARRAY(uint32_t) indices;
} mesh_t;

/// A recipe for a mesh. It is known by its address, so it is a static constant.
typedef struct model {
    void (*build)(mesh_t *out, const struct model *self); ///< Adds its triangles to `out`.
    const void *recipe;                                   ///< For `build`, as is the count.
    int count;
} model_t;

typedef struct bounds {
    ty_vec3 low, high;
} bounds_t;

void mesh_free(mesh_t *mesh);

/// Adds a convex face as a fan, with its corners' own normals.
void mesh_add_fan(mesh_t *mesh, const mesh_vertex_t *corners, int count);

/// Adds a flat convex face.
void mesh_add_face(mesh_t *mesh, const ty_vec3 *corners, int count, color_t color,
                   surface_t surface);

/// Adds a copy of another mesh. A transform that mirrors keeps the fronts outside.
void mesh_add_mesh(mesh_t *mesh, const mesh_t *other, transform_t transform);

/// Zero for an empty mesh.
bounds_t mesh_bounds(const mesh_t *mesh);

#endif
