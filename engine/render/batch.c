// Keeps each model's mesh on the GPU, and gathers its instances so that they are one draw.
#include "engine/render/batch.h"

#include <stdlib.h>

static const attribute_t vertex_attributes[] = {
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(mesh_vertex_t, position)},
    {.size = 3, .type = GL_FLOAT, .offset = offsetof(mesh_vertex_t, normal)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(mesh_vertex_t, color)},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(mesh_vertex_t, surface)},
    {0},
};

static const attribute_t instance_attributes[] = {
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(packed_instance_t, rows[0])},
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(packed_instance_t, rows[1])},
    {.size = 4, .type = GL_FLOAT, .offset = offsetof(packed_instance_t, rows[2])},
    {.size = 4, .type = GL_UNSIGNED_BYTE, .offset = offsetof(packed_instance_t, tint)},
    {.size = 2, .type = GL_UNSIGNED_BYTE, .offset = offsetof(packed_instance_t, glow)},
    {0},
};

static batch_t batch_create(const model_t *model) {
    batch_t group = {.model = model};
    glGenVertexArrays(1, &group.array);
    glGenBuffers(1, &group.vertex_buffer);
    glGenBuffers(1, &group.index_buffer);
    glGenBuffers(1, &group.instance_buffer);
    glBindVertexArray(group.array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, group.index_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, group.vertex_buffer);
    gpu_set_attributes(vertex_attributes, sizeof(mesh_vertex_t), 0, 0);
    glBindBuffer(GL_ARRAY_BUFFER, group.instance_buffer);
    gpu_set_attributes(instance_attributes, sizeof(packed_instance_t), 4, 1);
    if (model->build) {
        mesh_t mesh = {0};
        model->build(&mesh, model);
        batch_set_mesh(&group, &mesh);
        mesh_free(&mesh);
    }
    return group;
}

batch_t *batch_find(batch_set_t *set, const model_t *model) {
    for (int tried = 0; tried < set->batches.count; tried++) {
        if (set->batches.items[set->latest].model == model) {
            return &set->batches.items[set->latest];
        }
        set->latest = set->latest + 1 < set->batches.count ? set->latest + 1 : 0;
    }
    set->latest = set->batches.count;
    ARRAY_PUSH(&set->batches, batch_create(model));
    return &set->batches.items[set->latest];
}

void batch_set_mesh(batch_t *group, const mesh_t *mesh) {
    GLenum usage = group->model->build ? GL_STATIC_DRAW : GL_STREAM_DRAW;
    group->extent = mesh_bounds(mesh);
    group->index_count = mesh->indices.count;
    glBindVertexArray(group->array);
    glBindBuffer(GL_ARRAY_BUFFER, group->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertices.count * (GLsizeiptr)sizeof(mesh_vertex_t),
                 mesh->vertices.items, usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->indices.count * (GLsizeiptr)sizeof(uint32_t),
                 mesh->indices.items, usage);
}

void batch_add(batch_t *group, const transform_t *transform, material_t material) {
    packed_instance_t *packed = ARRAY_EXTEND(&group->waiting, 1);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            packed->rows[row][column] = transform->raw[column][row];
        }
    }
    packed->tint = material.tint.a ? material.tint : HEX(0xFFFFFF);
    packed->glow = (uint8_t)(ty_clamp(material.glow, 0, 1) * 255);
    packed->fade = (uint8_t)(ty_clamp(material.fade, 0, 1) * 255);
}

static int by_distance(const void *a, const void *b) {
    float first = ((const batch_t *)a)->distance, second = ((const batch_t *)b)->distance;
    return (first > second) - (first < second);
}

void batch_set_sort(batch_set_t *set) {
    qsort(set->batches.items, (size_t)set->batches.count, sizeof(batch_t), by_distance);
}

void batch_set_draw(const batch_set_t *set) {
    for (int i = 0; i < set->batches.count; i++) {
        const batch_t *group = &set->batches.items[i];
        if (group->waiting.count == 0 || group->index_count == 0) {
            continue;
        }
        glBindVertexArray(group->array);
        glBindBuffer(GL_ARRAY_BUFFER, group->instance_buffer);
        glBufferData(GL_ARRAY_BUFFER, group->waiting.count * (GLsizeiptr)sizeof(packed_instance_t),
                     group->waiting.items, GL_STREAM_DRAW);
        glDrawElementsInstanced(GL_TRIANGLES, group->index_count, GL_UNSIGNED_INT, NULL,
                                group->waiting.count);
    }
}

void batch_set_clear(batch_set_t *set) {
    for (int i = 0; i < set->batches.count; i++) {
        set->batches.items[i].waiting.count = 0;
    }
}

void batch_set_free(batch_set_t *set, bool context_lives) {
    for (int i = 0; i < set->batches.count; i++) {
        batch_t *group = &set->batches.items[i];
        if (context_lives) {
            glDeleteVertexArrays(1, &group->array);
            glDeleteBuffers(
                3, (GLuint[]){group->vertex_buffer, group->index_buffer, group->instance_buffer});
        }
        free(group->waiting.items);
    }
    free(set->batches.items);
}
