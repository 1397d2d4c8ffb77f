// Arrows in bulk. Near ones are models and far ones streaks; of very many, a share stands for all.
#ifndef ART_VOLLEY_H
#define ART_VOLLEY_H

#include "engine/render/scene.h"

typedef struct volley_arrow {
    ty_vec3 tip;
    ty_vec3 heading; ///< Of any length but zero.
    float ground;    ///< The height of the ground beneath it.
    uint32_t id;     ///< Any number that stays with it, so that the same ones are left out.
} volley_arrow_t;

/// Arrows in the air, with their shade on the ground.
void volley_draw_flying(scene_t *scene, const volley_arrow_t *arrows, int count);

/// Arrows whose tips are in the ground.
void volley_draw_stuck(scene_t *scene, const volley_arrow_t *arrows, int count);

#endif
