// Many soldiers of one kind, drawn in bulk at a detail that follows their size on screen.
#ifndef ENGINE_RENDER_ARMY_H
#define ENGINE_RENDER_ARMY_H

#include "engine/render/figure.h"

/// What a soldier looks like. Known by its address, so it is a static constant.
typedef struct soldier_type {
    const figure_t *high_detail, *low_detail; ///< Low detail has only the first few joints.
    const model_t *standard;                  ///< A flag that a few carry, on joint 0. May be null.
    const clip_t *idle, *walk;
    float height;      ///< Metres to the top of the head.
    float idle_length; ///< Seconds.
} soldier_type_t;

typedef struct army_soldier {
    ty_vec2 position; ///< On the ground.
    ty_vec2 facing;   ///< A unit vector.
    float phase;      ///< Walk cycles so far, from 0 up. The renderer adds a small offset for each.
    float walking;    ///< From 0, standing, to 1, in full stride.
    float hidden;     ///< From 0, full size, to 1, shrunk to nothing.
} army_soldier_t;

typedef struct army {
    const soldier_type_t *type;
    const army_soldier_t *soldiers; ///< Not copied: must last until the scene is drawn.
    int count;
    color_t tint;
} army_t;

#endif
