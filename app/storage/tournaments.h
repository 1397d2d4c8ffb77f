// A tournament's progress, and the file of those that are unfinished. One stays so until the player
// leaves its final standings.
#ifndef APP_STORAGE_TOURNAMENTS_H
#define APP_STORAGE_TOURNAMENTS_H

#include "app/storage/store.h"

enum {
    EVENT_COUNT = 3,
    MAX_UNFINISHED = 100 ///< Past this, the one that has waited longest is dropped.
};

typedef struct tournament_event {
    result_t result;
    int starts;
    int points;
} tournament_event_t;

/// `daily` and `seed` tell it from others.
typedef struct tournament {
    bool daily, slowed;
    uint64_t seed;
    int finished; ///< How many events are over.
    tournament_event_t events[EVENT_COUNT];
} tournament_t;

/// The one that was played last comes last.
typedef struct tournaments {
    tournament_t items[MAX_UNFINISHED];
    int count;
} tournaments_t;

extern const store_t TOURNAMENTS_STORE;

static inline bool tournament_is_over(const tournament_t *tournament) {
    return tournament->finished == EVENT_COUNT;
}

/// How often the next event has been begun.
static inline int tournament_starts(const tournament_t *tournament) {
    return tournament_is_over(tournament) ? 0 : tournament->events[tournament->finished].starts;
}

int tournament_points(const tournament_t *tournament);

/// The latest of this kind, with this seed unless `seed` is null. Null if there is none.
const tournament_t *tournaments_find(const tournaments_t *all, bool daily, const uint64_t *seed);
void tournaments_remove(tournaments_t *all, const tournament_t *tournament);
/// `tournament`, or the list's copy of it if that has come further, or as far with more points.
const tournament_t *tournaments_best(const tournaments_t *all, const tournament_t *tournament);
/// Keeps it, if it has begun and is the best in that sense.
void tournaments_offer(tournaments_t *all, const tournament_t *tournament);

#endif
