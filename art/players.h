// What tells players on one screen apart: each seat has a colour, a number and a shape of badge.
// Its knight has a crest too: see knight_draw_for_seat.
#ifndef ART_PLAYERS_H
#define ART_PLAYERS_H

#include "engine/ui/ui.h"

/// In points: the least that holds the number.
#define BADGE_RADIUS 12.0f

/// Seats are from 0 to 3.
color_t player_tint(int seat);
/// The same hue, light enough for words and thin lines.
color_t player_light_tint(int seat);

/// Marks a disc, a square, a diamond or a shield, with the player's number on it.
void mark_badge(ui_t *ui, ui_point_t middle, float radius, int seat);
/// Adds that as a figure.
void show_badge(ui_t *ui, int seat);

#endif
