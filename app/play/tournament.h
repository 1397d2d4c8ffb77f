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
    outcome result;
    int starts;
    int points;
} tournament_event;

/// All zero is no tournament.
typedef struct tournament {
    bool held, daily, slowed;
    uint64_t seed;
    int finished; ///< How many events are over.
    tournament_event events[MAX_GAMES];
} tournament;

/// The UTC date as a number, such as 20270102.
uint64_t daily_seed(time_t now);

round_spec tournament_round(const tournament *contest, int index);
/// Scores the next event.
void tournament_finish_event(tournament *contest, outcome result);
bool tournament_is_over(const tournament *contest);
int tournament_total(const tournament *contest);
medal tournament_medal(const tournament *contest);
record_name tournament_record_name(const tournament *contest);

/// 500 for bronze, 750 for silver and 1,000 for gold, in a straight line between them and on to
/// 1,250. Every game's score thus counts alike.
int event_points(outcome result);

#endif
