// An on-screen stick and button for fingers. They show only while touch is the device in use.
//
// A finger that lands on the left half of the window is the stick, centred where it landed, and
// one on the right half is the button. So neither has to be looked for.
//
// Several players have a corner each instead: a quarter of the window, where a finger is whichever
// of that corner's stick and button it lands nearer to.
#ifndef GAMES_COMMON_TOUCH_H
#define GAMES_COMMON_TOUCH_H

#include "games/game.h"

/// Corners are numbered from 0 as one reads, from the top left.
enum {
    CORNER_COUNT = 4
};

/// Points at the top of the window that the corners' controls leave to the HUD.
#define ABOVE_CORNERS 92.0f

/// All zero is at rest.
typedef struct touch_controls {
    ty_vec2 direction; ///< x to the right and y downward, no longer than 1.
    bool pressed;      ///< The button went down in this tick.
    bool held;
    int stick_finger; ///< Its index among the pointers, or 0 while there is none.
    ty_vec2 center;   ///< Of the stick, in pixels. A finger that goes past the rim drags it along.
} touch_controls_t;

/// Whether the player last used a finger.
bool touch_in_use(const game_context_t *context);

/// Whether touch_hud shows anything: a finger is in use, and a person has the whole window.
bool touch_is_shown(const game_context_t *context);
/// The side of the square that each control takes in its bottom corner, in points. With players in
/// the corners, how far their controls reach in from the window's two shorter edges.
float touch_room(const game_context_t *context);
/// Lists the button and the stick at rest, if they are shown.
void touch_keep_clear(const game_context_t *context, clear_area_t areas[2]);

/// Reads the fingers. Call it once a tick, in `control`.
void touch_read(touch_controls_t *touch, const game_context_t *context);

/// Shows the stick and the button in the bottom corners. Call it outside any box.
void touch_hud(const touch_controls_t *touch, const game_context_t *context, const char *label);

// The same for the player in a corner, whose badge is on the stick.
void touch_read_corner(touch_controls_t *touch, const game_context_t *context, int corner);
void touch_corner_hud(const touch_controls_t *touch, const game_context_t *context, int corner,
                      int seat);

#endif
