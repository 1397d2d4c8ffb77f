// Records as `name = score medal` lines.
#include "app/storage/records.h"

#include "formats/lines.h"

#include <string.h>

record_name_t record_name_for(const round_spec_t *spec, bool slowed) {
    char level[16] = "";
    if (round_mode(spec)->levels > 0) {
        snprintf(level, sizeof level, ".%d", spec->level + 1);
    }
    record_name_t name;
    snprintf(name.text, sizeof name.text, "%s.%s%s%s", spec->game->name, round_mode(spec)->name,
             level, slowed ? ".slow" : "");
    return name;
}

bool score_beats(const game_mode_t *mode, double score, double other) {
    return mode && mode->lower_is_better ? score < other : score > other;
}

/// Null for a tournament's record.
static const game_mode_t *mode_of(record_name_t name) {
    for (int i = 0; i < GAME_COUNT; i++) {
        const char *rest = after_prefix(name.text, GAMES[i]->name);
        for (int mode = 0; rest && *rest == '.' && mode < GAMES[i]->mode_count; mode++) {
            const char *end = after_prefix(rest + 1, GAMES[i]->modes[mode].name);
            if (end && (*end == '\0' || *end == '.')) {
                return &GAMES[i]->modes[mode];
            }
        }
    }
    return NULL;
}

/// The index where the record with this name is, or belongs.
static int lower_bound(const records_t *records, record_name_t name) {
    const record_t *items = records->items;
    int low = 0, high = records->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(items[middle].name.text, name.text) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const record_t *records_find(const records_t *records, record_name_t name) {
    int index = lower_bound(records, name);
    const record_t *next = index < records->count ? &records->items[index] : NULL;
    return next && strcmp(next->name.text, name.text) == 0 ? next : NULL;
}

bool records_offer(records_t *records, record_t result) {
    int index = lower_bound(records, result.name);
    if (records_find(records, result.name)) {
        record_t *best = records->items + index;
        bool better = score_beats(mode_of(result.name), result.score, best->score),
             better_medal = result.medal > best->medal;
        best->score = better ? result.score : best->score;
        best->medal = better_medal ? result.medal : best->medal;
        return better || better_medal;
    }
    if (records->count == MAX_RECORDS || !ARRAY_RESERVE(records, 1)) {
        return false;
    }
    record_t *added = records->items + index;
    memmove(added + 1, added, (size_t)(records->count++ - index) * sizeof result);
    *added = result;
    return true;
}

static bool read_record(void *contents, setting_t line, problem_t *error) {
    record_t result = {0};
    char words[128], *rest = words;
    size_t length = strlen(line.name);
    if (length == 0 || length >= RECORD_NAME_BYTES ||
        strspn(line.name, "abcdefghijklmnopqrstuvwxyz0123456789._") != length) {
        return bad_input(error, "expected a record's name, such as pickup.classic, not '%.60s'",
                         line.name);
    }
    memcpy(result.name.text, line.name, length);
    snprintf(words, sizeof words, "%s", line.value);
    if (!parse_score(next_word(&rest), &result.score, error) ||
        !parse_medal(trim(rest), &result.medal, error)) {
        return false;
    }
    return records_offer(contents, result) || records_find(contents, result.name) ||
           bad_input(error, "more than the limit of %d records", MAX_RECORDS);
}

static void write_records(const void *contents, FILE *file) {
    const records_t *records = contents;
    for (int i = 0; i < records->count; i++) {
        const record_t *each = records->items + i;
        fprintf(file, "%s = %.17g %s\n", each->name.text, each->score, MEDAL_NAMES[each->medal]);
    }
}

const store_t RECORDS_STORE = {
    FOLDER_RECORDS, "records.txt", {"tiltyard_records", 1}, read_record, write_records};
