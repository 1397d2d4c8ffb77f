// Sorting events without qsort, which may allocate.
//
// Most steps spread their events evenly in time, so a bucket sort by slices of the step leaves
// little to do. A merge sort finishes each slice, and copes when all of them fall into one.
#include "physics/triggers/sort.h"

#include <string.h>

enum {
    MAX_TIME_SLICES = 2048,
    MAX_INSERTION_SORT = 16
};

static void insertion_sort_events(ty_trigger_event *events, int count) {
    for (int i = 1; i < count; i++) {
        for (int at = i; at > 0 && ty_event_precedes(&events[at], &events[at - 1]); at--) {
            ty_trigger_event earlier = events[at];
            events[at] = events[at - 1];
            events[at - 1] = earlier;
        }
    }
}

static void merge_sort_events(ty_trigger_event *events, int count, ty_trigger_event *scratch) {
    if (count <= MAX_INSERTION_SORT) {
        insertion_sort_events(events, count);
        return;
    }
    int half = count / 2;
    merge_sort_events(events, half, scratch);
    merge_sort_events(events + half, count - half, scratch);
    memcpy(scratch, events, (size_t)half * sizeof *events);
    for (int left = 0, right = half, to = 0; left < half; to++) {
        bool take_right = right < count && ty_event_precedes(&events[right], &scratch[left]);
        events[to] = take_right ? events[right++] : scratch[left++];
    }
}

static inline int time_slice_of(const ty_trigger_event *event, int slices) {
    return event->fraction > 0 ? (int)(event->fraction * (float)(slices - 1)) : 0;
}

void ty_sort_events(ty_trigger_event *events, int count, ty_trigger_event *scratch) {
    int slices = count < MAX_TIME_SLICES / 4 ? 4 * count + 1 : MAX_TIME_SLICES;
    int starts[MAX_TIME_SLICES + 1];
    memset(starts, 0, ((size_t)slices + 1) * sizeof *starts);
    for (int i = 0; i < count; i++) {
        scratch[i] = events[i];
        starts[time_slice_of(&events[i], slices)]++;
    }
    for (int slice = 0, end = 0; slice <= slices; slice++) {
        end += starts[slice];
        starts[slice] = end;
    }
    for (int i = 0; i < count; i++) {
        events[--starts[time_slice_of(&scratch[i], slices)]] = scratch[i];
    }
    for (int slice = 0; slice < slices; slice++) {
        if (starts[slice + 1] - starts[slice] > MAX_INSERTION_SORT) {
            merge_sort_events(events + starts[slice], starts[slice + 1] - starts[slice], scratch);
        }
    }
    insertion_sort_events(events, count); // No event is now far from its place.
}
