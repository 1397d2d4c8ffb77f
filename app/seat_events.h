// Where an event goes when several play on one screen.
#ifndef APP_SEAT_EVENTS_H
#define APP_SEAT_EVENTS_H

#include "app/director.h"

/// Pauses when a seat's gamepad drops out, and seats one that comes back. True if that is all there
/// is to do with the event.
bool follow_pads(director_t *director, const event_t *event);

/// Whether it would steer the game from the gamepad of someone whose turn it is not.
bool is_out_of_turn(const director_t *director, const event_t *event);

/// Gives it to the seat whose device it is from, and works the seat's one button.
void give_to_seat(director_t *director, const event_t *event);

#endif
