// The recurve bow, the archer's arms and the arrow.
#ifndef ART_BOW_H
#define ART_BOW_H

#include "engine/render/scene.h"

/// A metre long, with its point at the origin and its tail at -Z. The fletching takes the tint.
extern const model_t arrow_model;

/// The part of the bow that does not bend, with the hand that holds it.
extern const model_t riser_model;

typedef struct bow_pose {
    transform_t place; ///< Of the arrow rest. The bow shoots along +Z and is about 1.2 m tall.
    float pull;        ///< From 0 at rest to 1 at full draw. Below 0 as the string snaps forward.
    float nocked;      ///< From 0, no arrow, to 1, one that the hand has brought.
    color_t fletching;
    color_t sleeves; ///< Zero for blue.
} bow_pose_t;

/// Where the point of the nocked arrow is.
ty_vec3 bow_arrow_tip(const bow_pose_t *held);

/// The bow as a left-handed archer sees it from its right, with both arms. It casts no shadow.
void bow_draw(scene_t *scene, const bow_pose_t *held);

#endif
