// One event of each game, for one total.
#ifndef APP_PLAY_TOURNAMENT_H
#define APP_PLAY_TOURNAMENT_H

#include "app/storage/records.h"

#include <time.h>

/// Points that an event loses each time that it is begun again.
enum {
    RESTART_PENALTY = 100
};

typedef struct tournament_event {
    outcome_t result;
    int starts;
    int points;
} tournament_event_t;

/// All zero is no tournament.
typedef struct tournament {
    bool held, daily, slowed;
    uint64_t seed;
    int finished; ///< How many events are over.
    tournament_event_t events[MAX_GAMES];
} tournament_t;

/// The UTC date as a number, such as 20270102.
uint64_t daily_seed(time_t now);

round_spec_t tournament_round(const tournament_t *tournament, int index);
/// Scores the next event.
void tournament_finish_event(tournament_t *tournament, outcome_t result);
bool tournament_is_over(const tournament_t *tournament);
int tournament_total(const tournament_t *tournament);
medal_t tournament_medal(const tournament_t *tournament);
record_name_t tournament_record_name(const tournament_t *tournament);

/// 500 for bronze, 750 for silver and 1,000 for gold, in a straight line between them and on to
/// 1,250. Every game's score thus counts alike.
int event_points(outcome_t result);

#endif
