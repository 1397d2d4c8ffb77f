// Collects what to draw this frame.
#include "engine/render/scene.h"

#include <stdlib.h>

scene_t *scene_create(void) {
    return calloc(1, sizeof(scene_t));
}

void scene_destroy(scene_t *scene) {
    if (!scene) {
        return;
    }
    free(scene->instances.items);
    free(scene->armies.items);
    free(scene->effects.items);
    mesh_free(&scene->cloth);
    free(scene);
}

void scene_begin(scene_t *scene, int width, int height, quality_t quality) {
    *scene = (scene_t){.width = width,
                       .height = height,
                       .quality = quality,
                       .instances = scene->instances,
                       .armies = scene->armies,
                       .cloth = scene->cloth,
                       .effects = scene->effects};
    scene->instances.count = scene->armies.count = scene->effects.count = 0;
    scene->cloth.vertices.count = scene->cloth.indices.count = 0;
}

rect_t scene_viewport(const scene_t *scene) {
    return (rect_t){0, 0, (float)scene->width, (float)scene->height};
}

void scene_add_model(scene_t *scene, const model_t *model, transform_t transform,
                     material_t material) {
    if (model && material.fade < 1) {
        ARRAY_PUSH(&scene->instances, (instance_t){transform, model, material});
    }
}

void scene_add_figure(scene_t *scene, const figure_t *figure, const pose_t *pose,
                      transform_t transform, material_t material) {
    transform_t joints[MAX_JOINTS];
    figure_place(figure, pose, transform, joints);
    for (int j = 0; j < figure->joint_count; j++) {
        scene_add_model(scene, figure->joints[j].model, joints[j], material);
    }
}

void scene_add_army(scene_t *scene, army_t army) {
    if (army.count > 0) {
        ARRAY_PUSH(&scene->armies, army);
    }
}

void scene_add_cloth(scene_t *scene, const ty_vec3 *points, int columns, int rows,
                     const color_t *colors) {
    const surface_t thin = {.glow = 40}; // Light comes through it.
    for (int row = 0; row + 1 < rows; row++) {
        for (int column = 0; column + 1 < columns; column++) {
            const ty_vec3 *upper = &points[row * columns + column], *lower = upper + columns;
            ty_vec3 front[] = {upper[0], lower[0], lower[1], upper[1]};
            ty_vec3 back[] = {upper[0], upper[1], lower[1], lower[0]};
            mesh_add_face(&scene->cloth, front, 4, colors[row], thin);
            mesh_add_face(&scene->cloth, back, 4, colors[row], thin);
        }
    }
}
