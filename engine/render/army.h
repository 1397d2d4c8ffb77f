// Many soldiers of one kind, drawn in bulk at a detail that follows their size on screen.
#ifndef ENGINE_RENDER_ARMY_H
#define ENGINE_RENDER_ARMY_H

#include "engine/render/figure.h"

/// What a soldier does, whether he stands, walks or runs.
typedef enum soldier_action {
    SOLDIER_AT_EASE,
    SOLDIER_READY,  ///< Lowers his spear or lance, or nocks an arrow, and holds it there.
    SOLDIER_STRIKE, ///< A blow, from ready and back to it. It lands at SOLDIER_HIT.
    SOLDIER_SHOOT,  ///< Draws, and looses at SOLDIER_RELEASE. From ready and back to it.
    SOLDIER_REEL,   ///< Is knocked back, from ready and back to it.
    SOLDIER_FALL,   ///< Falls, and lies there.
    SOLDIER_FLEE,   ///< Throws up his arms, and keeps them there.
    SOLDIER_CHEER,  ///< One wave of his weapon, which may be repeated.
    SOLDIER_ACTIONS
} soldier_action_t;

#define SOLDIER_HIT 0.4f
#define SOLDIER_RELEASE 0.8f

typedef struct action_clip {
    const clip_t *clip; ///< Null if he has no such action.
    uint32_t gait_mask; ///< The joints that go on walking meanwhile.
} action_clip_t;

/// What a soldier looks like. Known by its address, so it is a static constant.
typedef struct soldier_type {
    const figure_t *high_detail, *low_detail; ///< Low detail has only the first few joints.
    const model_t *standard;                  ///< A flag that a few carry, on joint 0. May be null.
    float standard_growth;                    ///< The most that it is enlarged by, far away.
    /// Pixels to the metre below which he is drawn larger than life, and stands for some of his
    /// neighbours, who are left out. So a far regiment is still made of figures. Zero for never.
    float token_scale;
    const clip_t *idle, *walk, *run;
    const action_clip_t *actions;  ///< One for each soldier_action_t.
    float height;                  ///< Metres to the top of the head.
    float walk_stride, run_stride; ///< Metres that he covers in one cycle.
    float idle_length;             ///< Seconds.
} soldier_type_t;

typedef struct army_soldier {
    ty_vec2 position; ///< In X and Z.
    ty_vec2 facing;   ///< A unit vector.
    float elevation;  ///< The height of his feet.
    float phase;      ///< Strides so far, from 0 up. The renderer adds a small offset for each.
    float walking;    ///< From 0, standing, to 1, in full stride.
    float running;    ///< From 0 to 1: how much of that stride is a run or a gallop.
    float hidden;     ///< From 0, full size, to 1, shrunk to nothing.
    float progress;   ///< From 0 to 1 through his action. Beyond 1 he holds its end.
    soldier_action_t action;
} army_soldier_t;

/// A scene may have any number, such as one for each regiment.
typedef struct army {
    const soldier_type_t *type;
    /// Not copied: must last until the scene is drawn. A soldier's place in it sets his looks.
    const army_soldier_t *soldiers;
    int count;
    color_t tint;
} army_t;

#endif
