// Three events for one total.
#ifndef APP_PLAY_TOURNAMENT_H
#define APP_PLAY_TOURNAMENT_H

#include "app/storage/records.h"

#include <time.h>

enum {
    EVENT_COUNT = 3,
    RESTART_PENALTY = 100 ///< Points that an event loses each time that it is begun again.
};

typedef struct tournament_event {
    result_t result;
    int starts;
    int points;
} tournament_event_t;

typedef struct tournament {
    bool daily, slowed;
    uint64_t seed;
    int finished; ///< How many events are over.
    tournament_event_t events[EVENT_COUNT];
} tournament_t;

/// The UTC date as a number, such as 20270102.
uint64_t daily_seed(time_t now);

round_spec_t tournament_round(const tournament_t *tournament, int event);
/// Scores the next event.
void tournament_finish_event(tournament_t *tournament, outcome_t outcome);
bool tournament_is_over(const tournament_t *tournament);
/// The total and the medal so far, under the name that the record has.
record_t tournament_record(const tournament_t *tournament);

/// 500 for bronze, 750 for silver and 1,000 for gold, in a straight line between them and on to
/// 1,250. Every game's score thus counts alike.
int event_points(outcome_t outcome);

#endif
