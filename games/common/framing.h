// Areas of the window, and keeping what a game shows in the part that the results card leaves.
#ifndef GAMES_COMMON_FRAMING_H
#define GAMES_COMMON_FRAMING_H

#include "engine/render/camera.h"
#include "games/game.h"

/// In pixels.
rect whole_window(const game_context *context);

/// The part of the window that the results card leaves, in pixels. All of it while there is none.
rect beside_results(const game_context *context);

/// Centres `view` in `room`, and widens its lens if need be, so that a subject which spanned
/// `share` of the window's shorter side fits there.
camera frame_in_room(camera view, float share, rect room);

/// One tick of the move to a round's closing picture, which runs from 0 to 1 once the card is up.
/// With reduced motion it is a cut.
float finale_step(float progress, const game_context *context);

/// The camera at that point of the move.
camera finale_camera(camera playing, camera closing, float progress);

/// The clear distance between two areas, across or down. Negative if they overlap.
float gap_between(rect a, rect b);

#endif
