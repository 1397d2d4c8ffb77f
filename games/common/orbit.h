// A commander's camera: it orbits a point on the ground, and follows until the player moves it.
#ifndef GAMES_COMMON_ORBIT_H
#define GAMES_COMMON_ORBIT_H

#include "engine/render/camera.h"
#include "games/common/rules/geometry.h"
#include "games/game.h"
#include "tiltyard/map.h"

#define DRAG_POINTS 8.0f ///< A press that moves further is a drag.

extern const action_t ACTION_LOOK_UP, ACTION_LOOK_DOWN, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT;
extern const action_t ACTION_ZOOM_IN, ACTION_ZOOM_OUT;

typedef struct orbit {
    ty_vec2 target;
    float yaw, pitch, distance;
    /// From 0 to 1: how far the lens has widened, to take in an army from just over its nearest
    /// ranks.
    float wide;
    float lift; ///< Metres above the ground of the point that it looks at.
    bool following;
} orbit_t;

/// The window, the part of it that no panel covers, and the ground that is seen in it.
typedef struct framing {
    rect_t window, clear;
    const ty_map *hills; ///< Null if the ground is level.
} framing_t;

/// An octagon round points on the ground, which suits a square and a circle alike.
typedef struct outline {
    extent_t square;
    extent_t diamond; ///< Of x + z, and x - z.
} outline_t;

#define NO_OUTLINE ((outline_t){NO_EXTENT, NO_EXTENT})

static inline void outline_add(outline_t *area, ty_vec2 place) {
    extent_add(&area->square, place);
    extent_add(&area->diamond, (ty_vec2){place.x + place.y, place.x - place.y});
}

orbit_t orbit_default(void);
orbit_t orbit_between(orbit_t from, orbit_t to, float blend);

/// Shows the target in the middle of the clear part.
camera_t orbit_camera(orbit_t orbit, framing_t frame);

/// The ground under a pixel. Near or above the horizon it is a point far off in that direction.
ty_vec2 orbit_ground(orbit_t orbit, framing_t frame, ty_vec2 pixel);

/// Moves `share` of the way to where all of `subject` is in the clear: in its middle, or rising
/// from its bottom edge if the view is wide.
void orbit_follow(orbit_t *orbit, framing_t frame, outline_t subject, float pitch, float share);

// One tick of the player's panning, turning and zooming. Any of them ends the following.
void orbit_read_keys(orbit_t *orbit, const input_t *input);
void orbit_read_pointers(orbit_t *orbit, framing_t frame, const game_context_t *context);

#endif
