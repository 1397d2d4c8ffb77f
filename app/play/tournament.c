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

round_spec tournament_round(const tournament *contest, int index) {
    const game *kind = GAMES[index];
    int mode = kind->mode_count - 1;
    while (mode > 0 && !kind->modes[mode].tournament) {
        mode--;
    }
    ty_random random = ty_random_seeded(contest->seed);
    int level = ty_random_int(&random, 0, kind->modes[mode].levels - 1);
    return round_spec_for(kind, mode, level, contest->seed);
}

int event_points(outcome result) {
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

void tournament_finish_event(tournament *contest, outcome result) {
    tournament_event *played = &contest->events[contest->finished++];
    int points =
        event_points(result) - RESTART_PENALTY * (played->starts > 1 ? played->starts - 1 : 0);
    played->result = result;
    played->points = points > 0 ? points : 0;
}

bool tournament_is_over(const tournament *contest) {
    return contest->finished == GAME_COUNT;
}

int tournament_total(const tournament *contest) {
    int total = 0;
    for (int i = 0; i < contest->finished; i++) {
        total += contest->events[i].points;
    }
    return total;
}

medal tournament_medal(const tournament *contest) {
    medal award = MEDAL_GOLD;
    while (award > MEDAL_NONE && tournament_total(contest) < medal_averages[award] * GAME_COUNT) {
        award--;
    }
    return award;
}

record_name tournament_record_name(const tournament *contest) {
    record_name name;
    const char *mark = contest->slowed ? ".slow" : "";
    if (contest->daily) {
        snprintf(name.text, sizeof name.text, "daily.%" PRIu64 "%s", contest->seed, mark);
    } else {
        snprintf(name.text, sizeof name.text, "tournament%s", mark);
    }
    return name;
}
