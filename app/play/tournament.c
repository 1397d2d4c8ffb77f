// Choosing and scoring a tournament's events.
#include "app/play/tournament.h"

#include "tiltyard/random.h"

#include <inttypes.h>
#include <math.h>

static const double bronze_points = 500, points_per_medal = 250, most_points = 1250;

/// The average over the events that each medal takes.
static const int medal_averages[] = {
    [MEDAL_BRONZE] = 500, [MEDAL_SILVER] = 725, [MEDAL_GOLD] = 950};

uint64_t daily_seed(time_t now) {
    struct tm date;
    gmtime_r(&now, &date);
    int number = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)number;
}

round_spec_t tournament_round(const tournament_t *tournament, int index) {
    const game_t *kind = GAMES[index];
    int mode = (const int[]){0, 2, 1}[index];
    ty_random random = ty_random_seeded(tournament->seed);
    int level = ty_random_int(&random, 0, kind->modes[mode].levels - 1);
    return round_spec_for(kind, mode, level, tournament->seed);
}

int event_points(outcome_t result) {
    if (!result.scored) {
        return 0;
    }
    const double *marks = result.medal_scores;
    bool rising = marks[2] > marks[0];
    if (rising && result.score < marks[0]) {
        return (int)fmax(0, bronze_points * result.score / marks[0]);
    }
    int from = (rising ? result.score >= marks[1] : result.score <= marks[1]) ? 1 : 0;
    double span = marks[from + 1] - marks[from];
    double medals = from + (span != 0 ? (result.score - marks[from]) / span : 1);
    return (int)fmin(most_points, fmax(0, bronze_points + points_per_medal * medals));
}

void tournament_finish_event(tournament_t *tournament, outcome_t result) {
    tournament_event_t *played = &tournament->events[tournament->finished++];
    int points =
        event_points(result) - RESTART_PENALTY * (played->starts > 1 ? played->starts - 1 : 0);
    played->result = result;
    played->points = points > 0 ? points : 0;
}

bool tournament_is_over(const tournament_t *tournament) {
    return tournament->finished == GAME_COUNT;
}

int tournament_total(const tournament_t *tournament) {
    int total = 0;
    for (int i = 0; i < tournament->finished; i++) {
        total += tournament->events[i].points;
    }
    return total;
}

medal_t tournament_medal(const tournament_t *tournament) {
    medal_t award = MEDAL_GOLD;
    while (award > MEDAL_NONE &&
           tournament_total(tournament) < medal_averages[award] * GAME_COUNT) {
        award--;
    }
    return award;
}

record_name_t tournament_record_name(const tournament_t *tournament) {
    record_name_t name;
    const char *mark = tournament->slowed ? ".slow" : "";
    if (tournament->daily) {
        snprintf(name.text, sizeof name.text, "daily.%" PRIu64 "%s", tournament->seed, mark);
    } else {
        snprintf(name.text, sizeof name.text, "tournament%s", mark);
    }
    return name;
}
