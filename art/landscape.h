// What stands on a map, drawn as scenery: rivers, woods, towns and walls.
#ifndef ART_LANDSCAPE_H
#define ART_LANDSCAPE_H

#include "engine/render/scene.h"

typedef enum landmark_kind {
    LANDMARK_STAKES,
    // Stretches of a river, which join up where they share an end and an `across`.
    LANDMARK_WATER,
    LANDMARK_FORD,
    LANDMARK_BRIDGE,
    LANDMARK_TREE, ///< The radius is the trunk's.
    LANDMARK_TRACK,
    LANDMARK_STREET,
    LANDMARK_HOUSES, ///< A terrace, with doors on both sides.
    LANDMARK_RAMPART,
    LANDMARK_GATEWAY,
    LANDMARK_TOWER,
    LANDMARK_WELL,
} landmark_kind_t;

/// It covers the ground within `radius` of the line between two places, which may be the same.
typedef struct landmark {
    landmark_kind_t kind;
    ty_vec2 from, to;
    float radius;
    ty_vec2 across; ///< For a river: the unit direction along which it meets the next stretch.
    float scale;    ///< Of its heights and details. 1 is life size.
    float yielding; ///< From 0 to 1: how far a tree or houses shrink, to show what is behind.
} landmark_t;

/// Adds landmarks to a scene that has its scenery, and takes away any of that which stands in
/// water. A landmark's looks vary with its place in the list.
void landscape_draw(scene_t *scene, const landmark_t *landmarks, int count);

/// Whether a tree or houses hide a soldier at `place` from `eye`.
bool landmark_hides(const landmark_t *landmark, ty_vec2 place, ty_vec3 eye);

#endif
