// Three events for one total.
#ifndef APP_PLAY_TOURNAMENT_H
#define APP_PLAY_TOURNAMENT_H

#include "app/storage/records.h"
#include "app/storage/tournaments.h"

#include <time.h>

enum {
    RESTART_PENALTY = 100 ///< Points that an event loses each time that it is begun again.
};

/// The UTC date as a number, such as 20270102.
uint64_t daily_seed(time_t now);

round_spec_t tournament_round(const tournament_t *tournament, int event);
/// Scores the next event.
void tournament_finish_event(tournament_t *tournament, outcome_t outcome);
/// What restarts have cost the event.
int event_penalty(const tournament_event_t *event);
/// The total and the medal so far, under the name that the record has.
record_t tournament_record(const tournament_t *tournament);

/// 500 for bronze, 750 for silver and 1,000 for gold, in a straight line between them and on to
/// 1,250. Every game's score thus counts alike.
int event_points(outcome_t outcome);

/// A tournament by turns: each player has one of their own, from the same seed.
typedef struct standings {
    int players;
    tournament_t cards[MAX_PLAYERS];
} standings_t;

/// How many events everybody has finished.
int standings_finished(const standings_t *standings);
/// The first seat that has yet to play the event in hand.
int standings_next_seat(const standings_t *standings);
/// Whether some have played the event in hand, and others have not.
bool standings_in_mid_event(const standings_t *standings);
/// Each seat's points so far.
void standings_totals(const standings_t *standings, double totals[MAX_PLAYERS]);

#endif
