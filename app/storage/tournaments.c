// Unfinished tournaments as `KIND.SEED = SPEED EVENT...` lines, where each event that is over is
// `POINTS STARTS SCORE MEDAL`.
#include "app/storage/tournaments.h"

#include "formats/lines.h"

#include <inttypes.h>
#include <string.h>

static const char *const SPEEDS[] = {"full", "slow"};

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

void tournaments_offer(tournaments_t *all, const tournament_t *tournament) {
    const tournament_t *found = tournaments_find(all, tournament->daily, &tournament->seed);
    if (found && found->finished > tournament->finished) {
        return;
    }
    tournaments_remove(all, tournament);
    if (tournament->finished > 0 && !tournament_is_over(tournament)) {
        if (all->count == MAX_UNFINISHED) {
            tournaments_remove(all, all->items);
        }
        all->items[all->count++] = *tournament;
    }
}

static bool read_event(char **words, tournament_event_t *event, problem_t *error) {
    if (!parse_whole("the points", next_word(words), 0, 1000000, &event->points, error) ||
        !parse_whole("the starts", next_word(words), 0, 1000000, &event->starts, error)) {
        return false;
    }
    const char *score = next_word(words);
    event->result.scored = strcmp(score, "none") != 0;
    return (!event->result.scored || parse_score(score, &event->result.score, error)) &&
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
    while (read && *words && tournament.finished < EVENT_COUNT - 1) {
        read = read_event(&words, &tournament.events[tournament.finished++], error);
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
        fputc('\n', file);
    }
}

const store_t TOURNAMENTS_STORE = {FOLDER_RECORDS,
                                   "tournaments.txt",
                                   {"tiltyard_tournaments", 1},
                                   read_tournament,
                                   write_tournaments};
