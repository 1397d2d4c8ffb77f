// The knight: his figure, his clips and the trail of his sword.
#ifndef ART_KNIGHT_H
#define ART_KNIGHT_H

#include "engine/render/scene.h"

typedef enum knight_joint {
    KNIGHT_HIPS,
    KNIGHT_LEFT_THIGH,
    KNIGHT_LEFT_SHIN,
    KNIGHT_LEFT_FOOT,
    KNIGHT_RIGHT_THIGH,
    KNIGHT_RIGHT_SHIN,
    KNIGHT_RIGHT_FOOT,
    KNIGHT_CHEST,
    KNIGHT_HEAD,
    KNIGHT_SWORD_ARM,
    KNIGHT_SWORD_FOREARM,
    KNIGHT_SWORD,
    KNIGHT_SHIELD_ARM,
    KNIGHT_SHIELD_FOREARM,
    KNIGHT_PLUME,
    KNIGHT_CAPE,
    KNIGHT_CAPE_MIDDLE,
    KNIGHT_CAPE_HEM,
    KNIGHT_JOINT_COUNT
} knight_joint_t;

/// From the chest to the shield: what an attack moves while the legs run on.
#define KNIGHT_UPPER_BODY (JOINT_BIT(KNIGHT_SHIELD_FOREARM + 1) - JOINT_BIT(KNIGHT_CHEST))

/// To the top of the helm, in metres.
#define KNIGHT_HEIGHT 1.62f
/// Where in the attack clip the sword strikes.
#define KNIGHT_HIT_PHASE 0.6f

/// The ends of the blade, at rest.
#define KNIGHT_BLADE_ROOT V3(-0.4f, 0.62f, 0.22f)
#define KNIGHT_BLADE_TIP V3(-0.4f, 0.62f, 0.86f)

extern const figure_t knight_figure;

/// Adds the knight of one of several players: in that seat's colour, and crested with a plume,
/// horns, a crown or wings.
void knight_draw_for_seat(scene_t *scene, const pose_t *pose, transform_t transform, int seat,
                          material_t material);

/// The run covers 1.5 m a cycle. Each foot is planted for a quarter of it, the left from 0.
extern const clip_t knight_idle, knight_run, knight_attack;
extern const clip_t knight_stagger, knight_cheer, knight_slump;

/// Adds the arc that the blade has just cut, for a knight in `pose` who is at `phase` of the
/// attack. Outside the strike it adds nothing.
void knight_add_trail(scene_t *scene, const pose_t *pose, transform_t transform, float phase,
                      color_t tint);

#endif
