// Jointed figures, their clips, and the blending of poses. Needs no GL.
#ifndef ENGINE_RENDER_FIGURE_H
#define ENGINE_RENDER_FIGURE_H

#include "engine/render/mesh.h"

enum {
    MAX_JOINTS = 24
};

/// A mask of joints is the union of their bits.
#define JOINT_BIT(joint) (1u << (joint))
#define ALL_JOINTS (~0u)

/// Pivots and models are all given in the figure's own space, as it stands at rest.
typedef struct joint {
    int parent; ///< Comes earlier in the table. Joint 0 is the root and has none.
    ty_vec3 pivot;
    const model_t *model; ///< What moves with the joint, or null.
    int variant_count;    ///< If over 1, `model` is an array, and each soldier of an army gets one.
    ty_vec3 offset; ///< Moves it and its children from where their models are, so that a model can
                    ///< be used twice.
} joint_t;

typedef struct figure {
    const joint_t *joints;
    int joint_count;
} figure_t;

/// A joint's change from rest, within its parent.
typedef struct joint_pose {
    /// Degrees about X, Y and Z, as for a placement. A positive pitch leans a trunk forward and
    /// swings a hanging limb back.
    float pitch, yaw, roll;
    ty_vec3 shift; ///< Metres.
} joint_pose_t;

/// Zero is the rest pose.
typedef struct pose {
    joint_pose_t joints[MAX_JOINTS];
} pose_t;

/// As in {.at = 0.5f, .joints = {[ARM] = {.pitch = 40}}}.
typedef struct clip_key {
    float at; ///< From 0 to 1 through the clip, rising.
    joint_pose_t joints[MAX_JOINTS];
} clip_key_t;

/// A curve passes smoothly through the keys, and never overshoots one. The clip has no length of
/// its own: the rules keep the time.
typedef struct clip {
    const clip_key_t *keys;
    int key_count;
    bool loops; ///< The last key leads back to the first, which is not repeated.
} clip_t;

/// The pose at `phase`, from 0 to 1. Outside that a loop wraps and any other clip holds its end.
pose_t clip_sample(const clip_t *clip, float phase);

/// Adds `weight` times a clip's pose. A crossfade is a sum from zero whose weights total 1.
void pose_add_clip(pose_t *sum, const clip_t *clip, float phase, float weight);

/// Lays `layer` over `base` on the joints of `mask`: not at all at weight 0, and wholly at 1.
void pose_overlay(pose_t *base, const pose_t *layer, float weight, uint32_t mask);

/// Writes, for each joint, the transform from the figure at rest to the world. So
/// transform_point(joints[HAND], sword_tip_at_rest) is where the tip is now.
void figure_place(const figure_t *figure, const pose_t *pose, transform_t transform,
                  transform_t joints[MAX_JOINTS]);

#endif
