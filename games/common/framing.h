// Areas of the window, and keeping what a game shows in the part that the results card leaves.
#ifndef GAMES_COMMON_FRAMING_H
#define GAMES_COMMON_FRAMING_H

#include "engine/render/camera.h"
#include "games/game.h"

/// Whether the window is higher than it is wide.
static inline bool is_upright(const game_context_t *context) {
    return context->height > context->width;
}

/// In pixels.
rect_t whole_window(const game_context_t *context);

/// In points.
ty_vec2 window_points(const game_context_t *context);
/// The interface's margin at the window's edges, in points. A panel's padding is given likewise.
float window_margin(const ui_t *ui);
float panel_padding(const ui_t *ui);
/// Points from the window's right edge that the pause button takes, with a gap.
float pause_room(const ui_t *ui);
/// Points from the window's bottom edge that a replay's controls take, or 0.
float replay_bar_room(const game_context_t *context);

/// Keeps this many points of a column empty.
void show_spacer(ui_t *ui, float height);

/// The part of the window that the results card leaves, in pixels. All of it while there is none.
rect_t beside_results(const game_context_t *context);

/// Centres `camera` in `free_area`, and widens its lens if need be, so that a subject which spanned
/// `share` of the window's shorter side fits there.
camera_t frame_in_room(camera_t camera, float share, rect_t free_area);

/// One tick of the move to a round's closing picture, which runs from 0 to 1 once the card is up.
/// With reduced motion it is a cut.
float finale_step(float progress, const game_context_t *context);

/// The camera at that point of the move.
camera_t finale_camera(camera_t playing, camera_t closing, float progress);

/// The least area that holds these points of the world, as the camera shows them.
rect_t window_bounds(const camera_t *camera, const ty_vec3 *points, int count);

/// The clear distance between two areas, across or down. Negative if they overlap.
float gap_between(rect_t a, rect_t b);

#endif
