// Choosing and scoring a tournament's events.
#include "app/play/tournament.h"

#include <inttypes.h>
#include <math.h>

static const struct {
    const char *game, *mode;
} EVENTS[EVENT_COUNT] = {{"pickup", "classic"}, {"archery", "fair"}, {"formations", "drill"}};

static const double BRONZE_POINTS = 500, POINTS_PER_MEDAL = 250, MAX_POINTS = 1250;

/// The average over the events that each medal takes.
static const int MEDAL_AVERAGES[] = {
    [MEDAL_BRONZE] = 500, [MEDAL_SILVER] = 725, [MEDAL_GOLD] = 950};

uint64_t daily_seed(time_t now) {
    struct tm date;
    gmtime_r(&now, &date);
    int number = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)number;
}

round_spec_t tournament_round(const tournament_t *tournament, int event) {
    const game_t *game = find_game(EVENTS[event].game);
    int mode = find_mode(game, EVENTS[event].mode);
    ty_random random = ty_random_seeded(tournament->seed);
    int level = ty_random_int(&random, 0, game->modes[mode].levels - 1);
    return round_spec_for(game, mode, level, tournament->seed);
}

int event_points(outcome_t outcome) {
    if (!outcome.scored) {
        return 0;
    }
    const double *marks = outcome.medal_scores;
    bool rising = marks[2] > marks[0];
    if (rising && outcome.score < marks[0]) {
        return (int)fmax(0, BRONZE_POINTS * outcome.score / marks[0]);
    }
    int from = (rising ? outcome.score >= marks[1] : outcome.score <= marks[1]) ? 1 : 0;
    double span = marks[from + 1] - marks[from];
    double medals = from + (span != 0 ? (outcome.score - marks[from]) / span : 1);
    return (int)fmin(MAX_POINTS, fmax(0, BRONZE_POINTS + POINTS_PER_MEDAL * medals));
}

int event_penalty(const tournament_event_t *event) {
    return event->starts > 1 ? RESTART_PENALTY * (event->starts - 1) : 0;
}

void tournament_finish_event(tournament_t *tournament, outcome_t outcome) {
    tournament_event_t *event = &tournament->events[tournament->finished++];
    int points = event_points(outcome) - event_penalty(event);
    event->result = result_of(outcome);
    event->points = points > 0 ? points : 0;
}

record_t tournament_record(const tournament_t *tournament) {
    record_t record = {.score = tournament_points(tournament), .medal = MEDAL_GOLD};
    while (record.medal > MEDAL_NONE && record.score < MEDAL_AVERAGES[record.medal] * EVENT_COUNT) {
        record.medal--;
    }
    const char *slow = tournament->slowed ? ".slow" : "";
    if (tournament->daily) {
        snprintf(record.name.text, RECORD_NAME_BYTES, "daily.%" PRIu64 "%s", tournament->seed,
                 slow);
    } else {
        snprintf(record.name.text, RECORD_NAME_BYTES, "tournament%s", slow);
    }
    return record;
}

int standings_next_seat(const standings_t *standings) {
    int next = 0;
    for (int seat = 1; seat < standings->players; seat++) {
        next = standings->cards[seat].finished < standings->cards[next].finished ? seat : next;
    }
    return next;
}

int standings_finished(const standings_t *standings) {
    return standings->cards[standings_next_seat(standings)].finished;
}

bool standings_in_mid_event(const standings_t *standings) {
    bool uneven = false;
    for (int seat = 1; seat < standings->players; seat++) {
        uneven |= standings->cards[seat].finished != standings->cards[0].finished;
    }
    return uneven;
}

void standings_totals(const standings_t *standings, double totals[MAX_PLAYERS]) {
    for (int seat = 0; seat < standings->players; seat++) {
        totals[seat] = tournament_record(&standings->cards[seat]).score;
    }
}
