// Unlit, translucent marks in a scene: rings, lines, trails and particles. They show their colour
// exactly, are hidden by solid things, and are drawn in the order added. Sizes are in metres.
#ifndef ENGINE_RENDER_EFFECTS_H
#define ENGINE_RENDER_EFFECTS_H

#include "engine/render/scene.h"

/// A level ring, or an arc of one. One at height 0 shows on the ground.
typedef struct ring_mark {
    ty_vec3 centre;
    float radius, width; ///< The radius is to the middle of the band.
    float start, sweep;  ///< Yaws in radians. A sweep of zero is the whole ring.
    int dashes;          ///< Zero for an unbroken band.
    color_t tint;
} ring_mark_t;

void effect_ring(scene_t *scene, ring_mark_t band);

/// A level disc. Softness is from 0, a crisp edge, to 1, a glow.
void effect_disc(scene_t *scene, ty_vec3 centre, float radius, float softness, color_t tint);

/// The same, facing the camera: a spark, or a puff of dust.
void effect_spot(scene_t *scene, ty_vec3 centre, float radius, float softness, color_t tint);

/// A line that faces the camera. Where it would be under two pixels wide, it is fainter instead.
void effect_line(scene_t *scene, ty_vec3 from, ty_vec3 to, float width, color_t tint);

/// A line through points from tail to head, that narrows and fades away towards the tail.
void effect_trail(scene_t *scene, const ty_vec3 *points, int count, float width, color_t tint);

/// Any four corners in order, seen from both sides, with a colour at each: a sword's arc, a
/// piece of confetti, a mark on the ground.
void effect_quad(scene_t *scene, const ty_vec3 corners[4], const color_t tints[4]);

/// The soft shade that a thing leaves on the level ground beneath it. It is darkest within `reach`,
/// in X and Z of `transform`, and fades out over `margin` more. `strength` is from 0 to 1.
void effect_contact_shade(effect_list_t *effects, const transform_t *transform, ty_vec2 reach,
                          float margin, float strength);

#endif
