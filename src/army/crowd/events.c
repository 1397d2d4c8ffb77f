// Turns the flags that steering raises into a step's events.
//
// The events overwrite the first neighbour states, which the next step publishes again.
#include "army/crowd/state.h"
#include "tiltyard/math.h"

#include <string.h>

/// The nearest enemy in a unit's neighbour list, or zero if there is none.
static ty_handle events_nearest_enemy(const ty_crowd *crowd, int index) {
    const crowd_block *block = &crowd->blocks[index / CROWD_BLOCK];
    const int32_t *list = crowd->lists + block->list + index % CROWD_BLOCK;
    ty_handle nearest = {0};
    float least = CROWD_FAR;
    for (int row = 0; block->awake && row < block->list_rows; row++) {
        int other = list[row * CROWD_BLOCK] / CROWD_STATE_FLOATS;
        if (other >= crowd->count || crowd->units.team[other] == crowd->units.team[index]) {
            continue;
        }
        float gap = ty_vec2_distance(crowd_position(crowd, index), crowd_position(crowd, other)) -
                    crowd->units.radius[other];
        if (gap < least) {
            least = gap;
            nearest = crowd->table.handles[other];
        }
    }
    return nearest;
}

static bool events_has_arrived(const ty_crowd *crowd, int index) {
    return crowd->units.state[index] == TY_UNIT_ARRIVED &&
           crowd_has_flag(crowd, index, CROWD_ARRIVAL_DUE);
}

/// There is room for one event a unit, so one with both keeps its arrival for the next step.
static void events_of_unit(ty_crowd *crowd, int index) {
    ty_unit_event event = {TY_UNIT_EVENT_ARRIVAL, crowd->table.handles[index], {0}};
    if (crowd_has_flag(crowd, index, CROWD_CONTACT_DUE)) {
        event.kind = TY_UNIT_EVENT_CONTACT;
        event.enemy = events_nearest_enemy(crowd, index);
        crowd->units.flags[index] &= ~CROWD_CONTACT_DUE;
        if (events_has_arrived(crowd, index)) {
            crowd->run.events_due = crowd->blocks[index / CROWD_BLOCK].events_due = true;
        }
    } else if (events_has_arrived(crowd, index)) {
        crowd->units.flags[index] &= ~CROWD_ARRIVAL_DUE;
    } else {
        return;
    }
    TY_ASSERT(crowd->run.event_count < crowd->count);
    memcpy(&crowd->events[crowd->run.event_count++], &event, sizeof event);
}

void ty_crowd_collect_events(ty_crowd *crowd) {
    crowd->run.events_due = false;
    for (int first = 0; first < crowd->count; first += CROWD_BLOCK) {
        crowd_block *block = &crowd->blocks[first / CROWD_BLOCK];
        if (block->events_due) {
            block->events_due = false;
            for (int index = first; index < first + CROWD_BLOCK && index < crowd->count; index++) {
                events_of_unit(crowd, index);
            }
        }
    }
    // An event is smaller than a state.
    int covered = crowd->run.event_count;
    crowd->run.stale_states = covered > crowd->run.stale_states ? covered : crowd->run.stale_states;
}

ty_unit_event_span ty_crowd_events(const ty_crowd *crowd) {
    return crowd ? (ty_unit_event_span){crowd->events, crowd->run.event_count}
                 : (ty_unit_event_span){0};
}
