// Seating devices, and telling their events apart.
#include "app/seating.h"

seating_t seating_for_one(int count) {
    return (seating_t){count, {{SEAT_SHARED}}, SKILL_GOOD};
}

seating_t seating_unasked(int count, bool by_turns) {
    seating_t seating = {count, .skill = SKILL_GOOD};
    for (int seat = 0; seat < count && (by_turns || seat < 2); seat++) {
        seating.seats[seat] = by_turns ? (seat_t){SEAT_SHARED} : (seat_t){SEAT_KEYS, seat};
    }
    return seating;
}

int seating_people(const seating_t *seating) {
    int people = 0;
    for (int seat = 0; seat < seating->count; seat++) {
        people += seating->seats[seat].kind != SEAT_BOT;
    }
    return people;
}

unsigned seating_bots(const seating_t *seating) {
    unsigned bots = 0;
    for (int seat = 0; seat < seating->count; seat++) {
        bots |= (unsigned)(seating->seats[seat].kind == SEAT_BOT) << seat;
    }
    return bots;
}

int seating_find(const seating_t *seating, seat_t device) {
    for (int seat = 0; seat < seating->count && device.kind != SEAT_SHARED; seat++) {
        seat_t held = seating->seats[seat];
        if (held.kind == device.kind && held.index == device.index &&
            held.unplugged == device.unplugged) {
            return seat;
        }
    }
    return -1;
}

bool seating_join(seating_t *seating, seat_t device) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seating->seats[seat].kind == SEAT_BOT) {
            seating->seats[seat] = device;
            seating->count = seat < seating->count ? seating->count : seat + 1;
            return true;
        }
    }
    return false;
}

button_t seat_button(seat_t device) {
    if (device.kind == SEAT_KEYS) {
        return device.index == 0 ? BUTTON_SPACE : BUTTON_ENTER;
    }
    return device.kind == SEAT_PAD ? BUTTON_PAD_SOUTH : BUTTON_COUNT;
}

seat_t device_of(const event_t *event, const bindings_t *bindings) {
    source_t source = event_source(event);
    if (source >= SOURCE_GAMEPAD) {
        return (seat_t){SEAT_PAD, event->pad};
    }
    if (source != SOURCE_KEYBOARD && source != SOURCE_MOUSE) {
        return (seat_t){SEAT_SHARED};
    }
    bool right = event->button == seat_button((seat_t){SEAT_KEYS, 1});
    for (const action_t *const *way = MOVE_ACTIONS; *way && event->button != BUTTON_NONE; way++) {
        right |= bindings_of(bindings, *way)->buttons[SLOT_OTHER_KEY] == event->button;
    }
    return (seat_t){SEAT_KEYS, right};
}

int seating_unplugged(const seating_t *seating) {
    for (int seat = 0; seat < seating->count; seat++) {
        if (seating->seats[seat].unplugged) {
            return seat;
        }
    }
    return -1;
}

int seating_follow_pads(seating_t *seating, const event_t *event) {
    seat_t pad = {SEAT_PAD, event->pad}, lost = {SEAT_PAD, event->pad, .unplugged = true};
    int seat = seating_find(seating, pad);
    if (event->type == EVENT_PAD_REMOVED && seat >= 0) {
        seating->seats[seat] = lost;
        return seat;
    }
    bool wakes = event->type == EVENT_PAD_ADDED ||
                 (event->type == EVENT_DOWN && button_device(event->button) == DEVICE_GAMEPAD);
    if (!wakes || seat >= 0) {
        return -1;
    }
    seat = seating_find(seating, lost);
    seat = seat >= 0 ? seat : seating_unplugged(seating);
    if (seat >= 0) {
        seating->seats[seat] = pad;
    }
    return seat;
}
