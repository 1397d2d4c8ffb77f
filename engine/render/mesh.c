// Coloured triangles in memory.
#include "engine/render/mesh.h"

#include <stdlib.h>

void mesh_free(mesh_t *mesh) {
    free(mesh->vertices.items);
    free(mesh->indices.items);
    *mesh = (mesh_t){0};
}

/// Adds the triangles of a fan, and gives its corners to fill in.
static mesh_vertex_t *extend_by_fan(mesh_t *mesh, int count) {
    uint32_t first = (uint32_t)mesh->vertices.count;
    for (uint32_t i = 2; i < (uint32_t)count; i++) {
        uint32_t *triangle = ARRAY_EXTEND(&mesh->indices, 3);
        triangle[0] = first;
        triangle[1] = first + i - 1;
        triangle[2] = first + i;
    }
    return ARRAY_EXTEND(&mesh->vertices, count);
}

void mesh_add_fan(mesh_t *mesh, const mesh_vertex_t *corners, int count) {
    mesh_vertex_t *added = extend_by_fan(mesh, count);
    for (int i = 0; i < count; i++) {
        added[i] = corners[i];
    }
}

void mesh_add_face(mesh_t *mesh, const ty_vec3 *corners, int count, color_t color,
                   surface_t surface) {
    ty_vec3 area = {0};
    for (int i = 2; i < count; i++) {
        area = ty_vec3_add(area, ty_vec3_cross(ty_vec3_sub(corners[i - 1], corners[0]),
                                               ty_vec3_sub(corners[i], corners[0])));
    }
    if (ty_vec3_length(area) == 0) {
        return;
    }
    mesh_vertex_t *added = extend_by_fan(mesh, count);
    for (int i = 0; i < count; i++) {
        added[i] = (mesh_vertex_t){corners[i], ty_vec3_normalize(area), color, surface};
    }
}

void mesh_add_mesh(mesh_t *mesh, const mesh_t *other, transform_t transform) {
    static const int corner_orders[2][3] = {{0, 1, 2}, {0, 2, 1}};
    const int *order = corner_orders[glms_mat4_det(transform) < 0];
    uint32_t *indices = ARRAY_EXTEND(&mesh->indices, other->indices.count);
    for (int i = 0; i < other->indices.count; i++) {
        indices[i] =
            (uint32_t)mesh->vertices.count + other->indices.items[i - i % 3 + order[i % 3]];
    }
    transform_t for_normals = glms_mat4_transpose(glms_mat4_inv(transform));
    mesh_vertex_t *vertices = ARRAY_EXTEND(&mesh->vertices, other->vertices.count);
    for (int i = 0; i < other->vertices.count; i++) {
        vertices[i] = other->vertices.items[i];
        vertices[i].position = transform_point(transform, vertices[i].position);
        vertices[i].normal =
            ty_vec3_normalize(transform_direction(for_normals, vertices[i].normal));
    }
}

bounds_t mesh_bounds(const mesh_t *mesh) {
    if (mesh->vertices.count == 0) {
        return (bounds_t){0};
    }
    vec3s low = v3_to_glm(mesh->vertices.items[0].position), high = low;
    for (int i = 1; i < mesh->vertices.count; i++) {
        low = glms_vec3_minv(low, v3_to_glm(mesh->vertices.items[i].position));
        high = glms_vec3_maxv(high, v3_to_glm(mesh->vertices.items[i].position));
    }
    return (bounds_t){v3_from_glm(low), v3_from_glm(high)};
}
