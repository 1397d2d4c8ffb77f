// Set dressing: places props one by one, in rows, and scattered over the country around.
#ifndef ART_SCENERY_DRESSING_H
#define ART_SCENERY_DRESSING_H

#include "art/scenery/props.h"
#include "engine/render/culling.h"
#include "engine/render/scene.h"

typedef struct prop {
    const model_t *model;
    float x, z;
    float yaw;     ///< Degrees.
    float scale;   ///< Zero means 1.
    uint32_t tint; ///< From the palette.
} prop_t;

typedef struct observer {
    ty_vec3 eye;
    frustum_t frustum;
    float focal_length;
} observer_t;

/// The scene being dressed.
typedef struct dresser {
    scene_t *scene;
    float cheer;
    bounds_t clear;    ///< A prop that would hide any of this is left out. Zero for none.
    float river_reach; ///< Metres along X, either way from 0, that the land must stay level for.
    observer_t observers[2]; ///< The view, and the inset if there is one.
    int observer_count;
} dresser_t;

/// From a place on the ground to the nearest point between two others.
static inline float distance_to_line(ty_vec2 from, ty_vec2 to, ty_vec2 place) {
    ty_vec2 line = ty_vec2_sub(to, from);
    float share =
        ty_vec2_dot(ty_vec2_sub(place, from), line) / fmaxf(ty_vec2_dot(line, line), 1e-6f);
    return ty_vec2_distance(place, ty_vec2_lerp(from, to, ty_clamp(share, 0, 1)));
}

/// For adding to a scene that has its scenery.
dresser_t dresser_for(scene_t *scene);

/// Also sets the scene's grass, and the afternoon's light unless it has one.
dresser_t dresser_begin(scene_t *scene, float time, float cheer);

/// Shadows cover the ground in view, as far as they can be made out. The focus changes in steps, so
/// that those of the scenery can be kept as the camera moves.
void dress_shadows_in_view(scene_t *scene);

/// A stand also gets its spectators.
void dress_prop(const dresser_t *dresser, prop_t item);
void dress_props(const dresser_t *dresser, const prop_t *items, int count);

/// A prop whose place and yaw are given in a frame that stands at `origin`, turned `yaw` degrees.
void dress_prop_within(const dresser_t *dresser, prop_t item, ty_vec3 origin, float yaw);

/// Fence, draped in the two colours by turns, or bunting, from one end to the other.
void dress_fence(const dresser_t *dresser, ty_vec2 from, ty_vec2 to);
void dress_bunting(const dresser_t *dresser, ty_vec2 from, ty_vec2 to);

/// Tufts and flowers over `area`, but not within `bare`.
void dress_meadow(const dresser_t *dresser, rect_t area, rect_t bare, int count);

/// Woods, hills, the castle, mountains and clouds, all beyond `field`, where the mowing stops, and
/// fog to suit. Rectangles on the ground hold X and Z.
void dress_country(const dresser_t *dresser, rect_t field);

/// Only the mountains, clouds and fog of that, and the castle if it is wanted.
void dress_horizon(const dresser_t *dresser, rect_t field, bool castle);

/// Adds a model that reaches `radius` from `place.at` and stands `height` tall, unless it is out of
/// sight, too small to see, or in the way.
bool dress_model(const dresser_t *dresser, const model_t *model, placement_t place, float radius,
                 float height, material_t material);

#endif
