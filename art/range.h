// What stands on the archery range: targets and their stands, the platform, flags and leaves.
#ifndef ART_RANGE_H
#define ART_RANGE_H

#include "engine/render/scene.h"

enum {
    MAX_TARGET_RINGS = 10
};

// In radii of a target's face.
#define TARGET_RIM 1.1f     ///< From its centre to what it rests on.
#define STAND_SETBACK 0.26f ///< From its face to its stand's legs.

/// A straw boss whose face has a radius of 1, lies about the origin and looks along +Z.
/// Neighbouring rings have a line between them, so that they need no colour. Index it by whether it
/// is golden, then by its rings less one.
extern const model_t target_models[2][MAX_TARGET_RINGS];

/// The paint of a ring, counting from 0 at the centre.
uint32_t target_ring_paint(int ring, int rings, bool golden);

/// The deck under the archer, whose eye is at the origin and who looks along -Z.
extern const model_t platform_model;

/// A timber easel from the ground up to a target.
void range_draw_stand(scene_t *scene, ty_vec3 centre, float radius);

/// A stick that hangs `length` down from behind the centre of a target at `transform`.
void range_draw_stalk(scene_t *scene, transform_t transform, float length);

/// A beam along X, centred on `centre`, with a striped valance and a post to the ground at each
/// end.
void range_draw_rail(scene_t *scene, ty_vec3 centre, float reach, color_t stripes);

typedef struct pennant {
    ty_vec3 foot;
    float height, length;
    color_t paint;
    float blow; ///< From -1, streaming left, through 0, limp, to 1.
    float time; ///< Seconds.
} pennant_t;

void range_draw_pennant(scene_t *scene, pennant_t flag);

/// Leaves that fill a box and wrap round inside it.
typedef struct leaf_cloud {
    ty_vec3 centre, reach;
    int count;
    float size;
    ty_vec2 drift;    ///< How far the air has carried them so far, right and up, in leaf sizes,
    ty_vec2 velocity; ///< and how fast it does now.
    float time;
} leaf_cloud_t;

void range_draw_leaves(scene_t *scene, leaf_cloud_t leaves);

#endif
