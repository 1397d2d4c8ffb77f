// Sets props out on the ground: one by one, in rows, and scattered over the country around.
#ifndef ART_SCENERY_DRESSING_H
#define ART_SCENERY_DRESSING_H

#include "art/scenery/props.h"
#include "engine/render/scene.h"
#include "engine/render/visibility.h"

typedef struct prop {
    const model *shape;
    float x, z;
    float yaw;    ///< Degrees.
    float scale;  ///< Zero means 1.
    uint32_t dye; ///< From the palette.
} prop;

typedef struct onlooker {
    ty_vec3 eye;
    frustum sight;
    float focal_length;
} onlooker;

/// The scene being dressed.
typedef struct dresser {
    scene *stage;
    float cheer;
    bounds clear;          ///< A prop that would hide any of this is left out. Zero for none.
    onlooker onlookers[2]; ///< The view, and the inset if there is one.
    int onlooker_count;
} dresser;

/// Also sets the scene's light, sky and grass.
dresser dresser_begin(scene *stage, float time, float cheer);

/// A stand comes with its crowd.
void dress_prop(const dresser *set, prop item);
void dress_props(const dresser *set, const prop *items, int count);

/// A prop whose place and yaw are given in a frame that stands at `origin`, turned `yaw` degrees.
void dress_prop_within(const dresser *set, prop item, ty_vec3 origin, float yaw);

/// Fence, draped in the two colours by turns, or bunting, from one end to the other.
void dress_fence(const dresser *set, ty_vec2 from, ty_vec2 to);
void dress_bunting(const dresser *set, ty_vec2 from, ty_vec2 to);

/// Tufts and flowers over `area`, but not within `bare`.
void dress_meadow(const dresser *set, rect area, rect bare, int count);

/// Woods, hills, the castle, mountains and clouds, all beyond `field`, where the mowing stops, and
/// fog to suit. Rectangles on the ground hold X and Z.
void dress_country(const dresser *set, rect field);

/// Adds a model that reaches `radius` from `place.at` and stands `height` tall, unless it is out of
/// sight, too small to see, or in the way.
bool dress_model(const dresser *set, const model *shape, placement place, float radius,
                 float height, look style);

#endif
