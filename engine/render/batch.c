// Keeps each model's mesh on the GPU, and gathers its instances so that they are one draw.
#include "engine/render/batch.h"

#include "engine/render/occlusion.h"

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
    {.size = 3, .type = GL_UNSIGNED_BYTE, .offset = offsetof(packed_instance_t, glow)},
    {0},
};

static batch_t batch_create(const model_t *model) {
    batch_t batch = {.model = model};
    glGenVertexArrays(1, &batch.array);
    glGenBuffers(1, &batch.vertex_buffer);
    glGenBuffers(1, &batch.index_buffer);
    glGenBuffers(1, &batch.instance_buffer);
    glBindVertexArray(batch.array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch.index_buffer);
    glBindBuffer(GL_ARRAY_BUFFER, batch.vertex_buffer);
    gpu_set_attributes(vertex_attributes, sizeof(mesh_vertex_t), 0, 0);
    glBindBuffer(GL_ARRAY_BUFFER, batch.instance_buffer);
    gpu_set_attributes(instance_attributes, sizeof(packed_instance_t), 4, 1);
    if (model->build) {
        mesh_t mesh = {0};
        model->build(&mesh, model);
        bake_occlusion(&mesh);
        batch_set_mesh(&batch, &mesh);
        mesh_free(&mesh);
    }
    return batch;
}

batch_t *batch_find(batch_set_t *set, const model_t *model) {
    for (int tried = 0; tried < set->batches.count; tried++) {
        if (set->batches.items[set->last_found].model == model) {
            return &set->batches.items[set->last_found];
        }
        set->last_found = set->last_found + 1 < set->batches.count ? set->last_found + 1 : 0;
    }
    set->last_found = set->batches.count;
    ARRAY_PUSH(&set->batches, batch_create(model));
    return &set->batches.items[set->last_found];
}

void batch_set_mesh(batch_t *batch, const mesh_t *mesh) {
    GLenum usage = batch->model->build ? GL_STATIC_DRAW : GL_STREAM_DRAW;
    batch->bounds = mesh_bounds(mesh);
    batch->index_count = mesh->indices.count;
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->vertex_buffer);
    glBufferData(GL_ARRAY_BUFFER, mesh->vertices.count * (GLsizeiptr)sizeof(mesh_vertex_t),
                 mesh->vertices.items, usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh->indices.count * (GLsizeiptr)sizeof(uint32_t),
                 mesh->indices.items, usage);
}

void batch_add(batch_t *batch, const transform_t *transform, material_t material) {
    packed_instance_t *packed = ARRAY_EXTEND(&batch->instances, 1);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++) {
            packed->rows[row][column] = transform->raw[column][row];
        }
    }
    packed->tint = material.tint.a ? material.tint : HEX(0xFFFFFF);
    packed->glow = (uint8_t)(ty_clamp(material.glow, 0, 1) * 255);
    packed->emphasis = (uint8_t)(ty_clamp(material.emphasis, 0, 1) * 255);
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
        const batch_t *batch = &set->batches.items[i];
        if (batch->instances.count == 0 || batch->index_count == 0) {
            continue;
        }
        glBindVertexArray(batch->array);
        glBindBuffer(GL_ARRAY_BUFFER, batch->instance_buffer);
        glBufferData(GL_ARRAY_BUFFER,
                     batch->instances.count * (GLsizeiptr)sizeof(packed_instance_t),
                     batch->instances.items, GL_STREAM_DRAW);
        glDrawElementsInstanced(GL_TRIANGLES, batch->index_count, GL_UNSIGNED_INT, NULL,
                                batch->instances.count);
    }
}

void batch_set_clear(batch_set_t *set) {
    for (int i = 0; i < set->batches.count; i++) {
        set->batches.items[i].instances.count = 0;
    }
}

void batch_set_free(batch_set_t *set, bool has_context) {
    for (int i = 0; i < set->batches.count; i++) {
        batch_t *batch = &set->batches.items[i];
        if (has_context) {
            glDeleteVertexArrays(1, &batch->array);
            glDeleteBuffers(
                3, (GLuint[]){batch->vertex_buffer, batch->index_buffer, batch->instance_buffer});
        }
        free(batch->instances.items);
    }
    free(set->batches.items);
}
