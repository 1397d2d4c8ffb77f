// Collects what to draw this frame.
#include "engine/render/scene.h"

#include <stdlib.h>

scene_t *scene_create(void) {
    return calloc(1, sizeof(scene_t));
}

void scene_destroy(scene_t *stage) {
    if (!stage) {
        return;
    }
    free(stage->instances.items);
    free(stage->armies.items);
    free(stage->effects.items);
    mesh_free(&stage->cloth);
    free(stage);
}

void scene_begin(scene_t *stage, int width, int height, quality_t level) {
    *stage = (scene_t){.width = width,
                       .height = height,
                       .level = level,
                       .instances = stage->instances,
                       .armies = stage->armies,
                       .cloth = stage->cloth,
                       .effects = stage->effects};
    stage->instances.count = stage->armies.count = stage->effects.count = 0;
    stage->cloth.vertices.count = stage->cloth.indices.count = 0;
}

rect_t scene_viewport(const scene_t *stage) {
    return (rect_t){0, 0, (float)stage->width, (float)stage->height};
}

void scene_add_model(scene_t *stage, const model_t *shape, transform_t place, material_t style) {
    if (shape && style.fade < 1) {
        LIST_PUSH(&stage->instances, (instance_t){place, shape, style});
    }
}

void scene_add_figure(scene_t *stage, const figure_t *body, const pose_t *posed, transform_t place,
                      material_t style) {
    transform_t joints[MAX_JOINTS];
    figure_place(body, posed, place, joints);
    for (int j = 0; j < body->joint_count; j++) {
        scene_add_model(stage, body->joints[j].shape, joints[j], style);
    }
}

void scene_add_army(scene_t *stage, army_t company) {
    if (company.count > 0) {
        LIST_PUSH(&stage->armies, company);
    }
}

void scene_add_cloth(scene_t *stage, const ty_vec3 *points, int columns, int rows,
                     const color_t *paints) {
    const surface_t thin = {.glow = 40}; // Light comes through it.
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            const ty_vec3 *upper = &points[row * columns + column], *lower = upper + columns;
            ty_vec3 front[] = {upper[0], lower[0], lower[1], upper[1]};
            ty_vec3 back[] = {upper[0], upper[1], lower[1], lower[0]};
            mesh_add_face(&stage->cloth, front, 4, paints[row], thin);
            mesh_add_face(&stage->cloth, back, 4, paints[row], thin);
        }
    }
}
