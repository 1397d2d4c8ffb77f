// The marks on the ground that show a commander where his orders lead.
//
// All lie on level ground at height 0. A game with hills drapes them afterwards.
#ifndef GAMES_COMMON_MARKS_H
#define GAMES_COMMON_MARKS_H

#include "engine/render/scene.h"
#include "games/common/orbit.h"

enum {
    MAX_MARKS = 1500, ///< Of slots or lines. A larger company shows an even sample.
    ORDER_RIPPLE_TICKS = 40
};

#define MARK_HEIGHT 0.08f ///< Metres, which keeps marks above paving and water.

/// Metres that make a fine line from this camera.
static inline float mark_width(orbit_t orbit) {
    return 0.003f * orbit.distance;
}

/// Picks at most about MAX_MARKS of `count`, in no pattern that could line up with the ranks.
static inline bool is_sampled(uint32_t index, int count) {
    return count <= MAX_MARKS || index * 2654435769u < UINT32_MAX / (uint32_t)count * MAX_MARKS;
}

/// What marks are drawn on, and with.
typedef struct marker {
    scene_t *scene;
    float width; ///< Of a line, in metres.
    color_t tint;
} marker_t;

/// A company's slots, in the coordinates of its frame.
typedef struct footprint {
    ty_frame frame;
    ty_vec2 *slots;
    int count;
    extent_t area;
} footprint_t;

/// Dots for the slots, with a chevron ahead of them.
void mark_footprint(marker_t marker, footprint_t footprint);

/// A straight line, in pieces that are short enough to follow a hill.
void mark_line(marker_t marker, ty_vec2 from, ty_vec2 to);
void mark_route(marker_t marker, ty_point_span route);
/// An arrow's head, `size` metres to each side, whose point is at `tip`.
void mark_chevron(marker_t marker, ty_frame tip, float size);
void mark_waypoint(marker_t marker, ty_vec2 place);

/// The ring that spreads from where an order was given, `ticks` ago.
void mark_ripple(marker_t marker, ty_vec2 place, float ticks);

/// The ring that keys and gamepads aim with.
void mark_aim(marker_t marker, ty_vec2 place);

#endif
