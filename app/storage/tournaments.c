// Unfinished tournaments as `KIND.SEED = SPEED EVENT...` lines, where each event that is over is
// `POINTS STARTS SCORE MEDAL`, and one that was restarted and then left is `restarted TIMES`.
#include "app/storage/tournaments.h"

#include "formats/lines.h"

#include <inttypes.h>
#include <string.h>

static const char *const SPEEDS[] = {"full", "slow"};

int tournament_points(const tournament_t *tournament) {
    int points = 0;
    for (int i = 0; i < tournament->finished; i++) {
        points += tournament->events[i].points;
    }
    return points;
}

const tournament_t *tournaments_find(const tournaments_t *all, bool daily, const uint64_t *seed) {
    for (int i = all->count - 1; i >= 0; i--) {
        if (all->items[i].daily == daily && (!seed || all->items[i].seed == *seed)) {
            return &all->items[i];
        }
    }
    return NULL;
}

void tournaments_remove(tournaments_t *all, const tournament_t *tournament) {
    const tournament_t *found = tournaments_find(all, tournament->daily, &tournament->seed);
    if (found) {
        int index = (int)(found - all->items);
        memmove(&all->items[index], found + 1, (size_t)(--all->count - index) * sizeof *found);
    }
}

static bool is_ahead(const tournament_t *a, const tournament_t *b) {
    if (a->finished != b->finished) {
        return a->finished > b->finished;
    }
    int lead = tournament_points(a) - tournament_points(b);
    return lead != 0 ? lead > 0 : tournament_starts(a) > tournament_starts(b);
}

const tournament_t *tournaments_best(const tournaments_t *all, const tournament_t *tournament) {
    const tournament_t *found = tournaments_find(all, tournament->daily, &tournament->seed);
    return found && is_ahead(found, tournament) ? found : tournament;
}

void tournaments_offer(tournaments_t *all, const tournament_t *tournament) {
    if (tournaments_best(all, tournament) != tournament) {
        return;
    }
    tournaments_remove(all, tournament);
    if (tournament->finished > 0 || tournament_starts(tournament) > 0) {
        if (all->count == MAX_UNFINISHED) {
            tournaments_remove(all, all->items);
        }
        all->items[all->count++] = *tournament;
    }
}

static bool read_event(char **words, tournament_t *tournament, problem_t *error) {
    tournament_event_t *event = &tournament->events[tournament->finished];
    const char *points = next_word(words);
    if (!parse_whole("the starts", next_word(words), 0, 1000000, &event->starts, error)) {
        return false;
    }
    if (strcmp(points, "restarted") == 0) {
        return true;
    }
    tournament->finished++;
    const char *score = next_word(words);
    event->result.scored = strcmp(score, "none") != 0;
    return parse_whole("the points", points, 0, 1000000, &event->points, error) &&
           (!event->result.scored || parse_score(score, &event->result.score, error)) &&
           parse_medal(next_word(words), &event->result.medal, error);
}

static bool read_tournament(void *contents, setting_t line, problem_t *error) {
    const char *date = after_prefix(line.name, "daily.");
    const char *seed = date ? date : after_prefix(line.name, "tournament.");
    tournament_t tournament = {.daily = date != NULL};
    char text[256], *words = text;
    snprintf(text, sizeof text, "%s", line.value);
    int speed = 0;
    bool read =
        parse_seed("the tournament's seed", seed ? seed : line.name, &tournament.seed, error) &&
        parse_choice("the speed", next_word(&words), SPEEDS, 2, &speed, error);
    tournament.slowed = speed;
    while (read && *words && !tournament_is_over(&tournament)) {
        read = read_event(&words, &tournament, error);
    }
    if (read) {
        tournaments_offer(contents, &tournament);
    }
    return read;
}

static void write_tournaments(const void *contents, FILE *file) {
    const tournaments_t *all = contents;
    for (const tournament_t *each = all->items; each < all->items + all->count; each++) {
        fprintf(file, "%s.%" PRIu64 " = %s", each->daily ? "daily" : "tournament", each->seed,
                SPEEDS[each->slowed]);
        for (const tournament_event_t *event = each->events; event < each->events + each->finished;
             event++) {
            fprintf(file, event->result.scored ? " %d %d %.17g" : " %d %d none", event->points,
                    event->starts, event->result.score);
            fprintf(file, " %s", MEDAL_NAMES[event->result.medal]);
        }
        fprintf(file, tournament_starts(each) > 0 ? " restarted %d\n" : "\n",
                tournament_starts(each));
    }
}

const store_t TOURNAMENTS_STORE = {FOLDER_RECORDS,
                                   "tournaments.txt",
                                   {"tiltyard_tournaments", 1},
                                   read_tournament,
                                   write_tournaments};
