// Marks the mesh's surface in a coarse grid of voxels, then marches a few short rays through that
// from each vertex.
#include "engine/render/occlusion.h"

enum {
    GRID = 32, ///< Voxels along the mesh's longest side, and bits in a row of them.
    RAY_STEPS = 8
};

static const float ray_lift = 1.8f; // Voxels off the surface, so that a ray misses its own face.

typedef struct voxels {
    ty_vec3 origin;
    float per_metre;
    uint32_t rows[GRID][GRID];
} voxels_t;

static ty_vec3 in_voxels(const voxels_t *voxels, ty_vec3 point) {
    return ty_vec3_scale(ty_vec3_sub(point, voxels->origin), voxels->per_metre);
}

static bool is_marked(const voxels_t *voxels, ty_vec3 at) {
    return at.x >= 0 && at.y >= 0 && at.z >= 0 && at.x < GRID && at.y < GRID && at.z < GRID &&
           voxels->rows[(int)at.z][(int)at.y] >> (int)at.x & 1;
}

static void mark_triangle(voxels_t *voxels, ty_vec3 a, ty_vec3 b, ty_vec3 c) {
    int rows = (int)fmaxf(ty_vec3_distance(a, b), ty_vec3_distance(a, c)) + 1;
    for (int row = 0; row <= rows; row++) {
        ty_vec3 from = ty_vec3_lerp(a, b, (float)row / (float)rows);
        ty_vec3 to = ty_vec3_lerp(a, c, (float)row / (float)rows);
        int steps = (int)ty_vec3_distance(from, to) + 1;
        for (int step = 0; step <= steps; step++) {
            ty_vec3 at = ty_vec3_lerp(from, to, (float)step / (float)steps);
            voxels->rows[(int)at.z][(int)at.y] |= 1u << (int)at.x;
        }
    }
}

/// The rays lean from the normal towards the corners of a cube. A nearer hit hides more.
static float openness_at(const voxels_t *voxels, const mesh_vertex_t *vertex) {
    const int rays = 8;
    ty_vec3 start = v3_step(in_voxels(voxels, vertex->position), vertex->normal, ray_lift);
    int clear_steps = 0;
    for (int ray = 0; ray < rays; ray++) {
        ty_vec3 corner = {ray & 1 ? 1 : -1, ray & 2 ? 1 : -1, ray & 4 ? 1 : -1};
        ty_vec3 direction = ty_vec3_normalize(v3_step(vertex->normal, corner, 0.57f));
        for (int step = 0;
             step < RAY_STEPS && !is_marked(voxels, v3_step(start, direction, (float)step));
             step++) {
            clear_steps++;
        }
    }
    return (float)clear_steps / (float)(rays * RAY_STEPS);
}

void bake_occlusion(mesh_t *mesh) {
    bounds_t box = mesh_bounds(mesh);
    float longest = glms_vec3_max(v3_to_glm(ty_vec3_sub(box.high, box.low)));
    voxels_t voxels = {.origin = box.low, .per_metre = (GRID - 1) / fmaxf(longest, 1e-3f)};
    mesh_vertex_t *vertices = mesh->vertices.items;
    for (int i = 0; i < mesh->indices.count; i += 3) {
        const uint32_t *corners = &mesh->indices.items[i];
        mark_triangle(&voxels, in_voxels(&voxels, vertices[corners[0]].position),
                      in_voxels(&voxels, vertices[corners[1]].position),
                      in_voxels(&voxels, vertices[corners[2]].position));
    }
    for (int i = 0; i < mesh->vertices.count; i++) {
        vertices[i].color.a = (uint8_t)(UINT8_MAX * openness_at(&voxels, &vertices[i]));
    }
}
