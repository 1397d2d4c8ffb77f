// Who sits where when several play on one screen, and which device's events are whose.
#ifndef APP_SEATING_H
#define APP_SEATING_H

#include "games/game.h"

typedef enum seat_kind {
    SEAT_BOT,
    SEAT_SHARED, ///< A person with no device of their own: the only one, or one who takes turns.
    SEAT_KEYS,   ///< The keyboard's left half with the mouse (index 0), or its right half (1).
    SEAT_PAD,
    SEAT_CORNER, ///< Of a touch screen: see games/common/touch.h.
} seat_kind_t;

typedef struct seat {
    seat_kind_t kind;
    int index;      ///< Which half, gamepad or corner.
    bool unplugged; ///< The gamepad has dropped out, and the seat waits for one.
} seat_t;

/// Seats past `count` are bots'.
typedef struct seating {
    int count;
    seat_t seats[MAX_PLAYERS];
    skill_t skill; ///< Of the bots.
} seating_t;

/// One person among bots.
seating_t seating_for_one(int count);
/// Where nobody has been asked: all take turns, or two share the keyboard and bots sit with them.
seating_t seating_unasked(int count, bool by_turns);

int seating_people(const seating_t *seating);
/// A bit for each.
unsigned seating_bots(const seating_t *seating);
/// The seat that has this device, or -1.
int seating_find(const seating_t *seating, seat_t device);
/// Gives a device the first seat that a bot has, or adds one. False if there is no room.
bool seating_join(seating_t *seating, seat_t device);

/// The one button of a half of the keyboard, or of a gamepad: it joins, swings and draws.
button_t seat_button(seat_t device);
/// The half of the keyboard or the gamepad that an event is from; SEAT_SHARED for any other.
/// The right half is its button and the second key of each direction.
seat_t device_of(const event_t *event, const bindings_t *bindings);

/// The first seat that waits for a gamepad, or -1.
int seating_unplugged(const seating_t *seating);
/// Follows gamepads that drop out and come back. A seat that waits takes its own again, or any
/// other that has no seat. Returns the seat that changed, or -1.
int seating_follow_pads(seating_t *seating, const event_t *event);

#endif
