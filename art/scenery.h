// The tournament ground, as each game sees it. Set the scene's cameras first. Each call sets the
// ground and the shadow focus, adds the scenery, and gives afternoon light to a scene that has
// none. `time` is in seconds; hold it still for reduced motion. `cheer` is from 0, a seated crowd,
// to 1, one on its feet.
#ifndef ART_SCENERY_H
#define ART_SCENERY_H

#include "engine/render/scene.h"

/// The `cheer` for the next tick: it follows `wanted` no faster than people can rise and sit.
float scenery_follow_cheer(float cheer, float wanted);

/// Grass, sky and sun alone, with shadows within `radius` of `centre`.
void scenery_plain_field(scene_t *scene, ty_vec3 centre, float radius, float time);

/// The sand ring, for a floor of 10 × 10 about the origin. Nothing stands within ±5.8.
void scenery_ring(scene_t *scene, float time, float cheer);

/// The range, down -Z from the origin to a target `distance` away. Nothing stands within 7 m of
/// its centre line, from the archer to 80 m.
void scenery_range(scene_t *scene, float distance, float time, float cheer);

/// The parade field. Nothing stands on the ground within `clear`, or hides it. The land stays level
/// for a river that runs `river_reach` either way along X.
void scenery_parade(scene_t *scene, bounds_t clear, float river_reach, float time, float cheer);

#define LANE_HALF_WIDTH 16.0f ///< To each fence.
#define LANE_GAP 10.0f        ///< The length of a break in the fences.

/// A drill course, from the origin down -Z.
typedef struct lane {
    int venue;         ///< From 0. Each has its own turf and surroundings.
    float finish;      ///< Its Z.
    const float *gaps; ///< The Z of each break that is left for a river, nearest first.
    int gap_count;
} lane_t;

void scenery_lane(scene_t *scene, const lane_t *lane, float time, float cheer);

/// The menu's slow move over the ground, round a game played within `radius` of `centre`. It
/// frames the game in the part of the window that the menu leaves free.
camera_t scenery_tour(ty_vec3 centre, float radius, float time, rect_t viewport);

#endif
