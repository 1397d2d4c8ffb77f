// Many soldiers of one kind, drawn in bulk at a detail that follows their size on screen.
#ifndef ENGINE_RENDER_ARMY_H
#define ENGINE_RENDER_ARMY_H

#include "engine/render/figure.h"

/// What a soldier looks like. Known by its address, so it is a static constant.
typedef struct troop {
    const figure_t *fine, *coarse; ///< The coarse one has the first few joints of the fine one.
    const model_t *standard;       ///< Carried here and there, and moved by joint 0. May be null.
    const clip_t *idle, *walk;
    float height;      ///< Metres to the top of the head.
    float idle_length; ///< Seconds.
} troop_t;

typedef struct army_soldier {
    ty_vec2 position; ///< On the ground.
    ty_vec2 facing;   ///< A unit vector.
    float phase;   ///< Walk cycles so far, from 0 up. The renderer puts him a little out of step.
    float walking; ///< From 0, standing, to 1, in full stride.
    float hidden;  ///< From 0, full size, to 1, gone: for coming and going.
} army_soldier_t;

typedef struct army {
    const troop_t *kind;
    const army_soldier_t *soldiers; ///< Not copied: must last until the scene is drawn.
    int count;
    color_t colors;  ///< The company's tint.
    bool may_be_far; ///< Makes his sprites ready at once, so that no later frame stalls.
} army_t;

#endif
