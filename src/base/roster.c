// Issuing and retiring generational handles.
#include "base/roster.h"

ty_roster ty_roster_layout(ty_block *block, int capacity) {
    ty_roster roster = {.capacity = capacity};
    roster.handles = ty_block_take(block, (size_t)capacity, sizeof *roster.handles);
    roster.seats = ty_block_take(block, (size_t)capacity, sizeof *roster.seats);
    return roster;
}

static void seat_handle(ty_roster *roster, int place, ty_handle handle) {
    roster->handles[place] = handle;
    roster->seats[handle.index] = (ty_seat){place, handle.generation};
}

static ty_handle next_life(ty_handle handle) {
    handle.generation = handle.generation % UINT32_MAX + 1;
    return handle;
}

ty_status ty_roster_add(ty_roster *roster, ty_handle *out) {
    if (roster->count == roster->capacity) {
        return ty_fail_full();
    }
    if (roster->count == roster->issued) {
        seat_handle(roster, roster->count, (ty_handle){(uint32_t)roster->issued++, 1});
    }
    roster->count++;
    if (out) {
        *out = ty_roster_newest(roster);
    }
    return ty_ok();
}

void ty_roster_remove(ty_roster *roster, uint32_t index) {
    ty_seat seat = roster->seats[index];
    ty_handle retired = next_life((ty_handle){index, seat.generation});
    roster->count--;
    seat_handle(roster, seat.place, roster->handles[roster->count]);
    seat_handle(roster, roster->count, retired);
}

void ty_roster_clear(ty_roster *roster) {
    for (int index = 0; index < roster->issued; index++) {
        int place = roster->seats[index].place;
        ty_handle retired = next_life(roster->handles[place]);
        seat_handle(roster, place, roster->handles[index]);
        seat_handle(roster, index, retired);
    }
    roster->count = 0;
}
