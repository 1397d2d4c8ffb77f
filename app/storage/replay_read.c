// Reading a replay, and refusing one that is damaged, cut short or past the limits.
#include "app/storage/replay_file.h"

#include "app/storage/store.h"
#include "formats/lines.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char hex_digits[] = "0123456789abcdefABCDEF";

/// The lines that every replay has, in the order that they come.
typedef enum stage {
    AT_VERSION,
    AT_GAME,
    AT_MODE,
    AT_LEVEL,
    AT_SEED,
    AT_TICKS,
    AT_HASH,
    AT_END
} stage;

static const char *const stage_names[] = {"", "game", "mode", "level", "seed", "ticks", "hash"};

enum {
    MAX_VALUES = 1000
};

typedef struct reader {
    replay *run;
    stage next;
    int tick;   ///< Of the last intent line.
    int values; ///< How many NAME = VALUE lines have been read.
} reader;

static bool read_bytes(replay *run, const intent_bytes *span, const char *text,
                       intent_change *change, problem *why) {
    size_t digits = strlen(text), length = digits / 2;
    if (strspn(text, hex_digits) != digits || digits % 2 != 0 || length > span->size) {
        return bad_input(why, "%s must be up to %zu bytes in hexadecimal", span->name, span->size);
    }
    if (run->bytes.count + length > MAX_REPLAY_BYTES) {
        return bad_input(why, "more than the limit of %d bytes of drawings", MAX_REPLAY_BYTES);
    }
    change->start = (uint32_t)run->bytes.count;
    change->length = (uint32_t)length;
    unsigned char *bytes = grow(&run->bytes, length, 1);
    for (size_t i = 0; bytes && i < length; i++) {
        bytes[i] =
            (unsigned char)strtoul((const char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    }
    return bytes || failure(why, "out of memory");
}

static bool read_change(replay *run, setting pair, intent_change *change, problem *why) {
    const game_rules *rules = &run->spec.kind->rules;
    const ty_parameter *found = ty_parameter_find(rules->intent, pair.name);
    if (found) {
        ty_parameter field = *found;
        max_align_t value = {0};
        field.offset = 0;
        bool parsed = parse_parameter(&field, pair.value, &value, why);
        change->field = (int)(found - rules->intent.items);
        change->value = ty_parameter_get(&field, &value);
        return parsed;
    }
    for (int i = 0; i < rules->intent_bytes_count; i++) {
        if (strcmp(pair.name, rules->intent_bytes[i].name) == 0) {
            change->field = rules->intent.count + i;
            return read_bytes(run, &rules->intent_bytes[i], pair.value, change, why);
        }
    }
    return bad_input(why, "%s has no input called '%.60s'", run->spec.kind->name, pair.name);
}

static bool read_intents(reader *self, char *line, problem *why) {
    if (!parse_whole("the tick", next_word(&line), self->tick, MAX_REPLAY_TICKS - 1, &self->tick,
                     why)) {
        return false;
    }
    for (char *word; *(word = next_word(&line));) {
        if (self->run->changes.count == MAX_REPLAY_CHANGES) {
            return bad_input(why, "more than the limit of %d changes of input", MAX_REPLAY_CHANGES);
        }
        setting pair;
        intent_change change = {.tick = self->tick};
        if (!parse_setting(word, &pair, why) || !read_change(self->run, pair, &change, why)) {
            return false;
        }
        intent_change *added = grow(&self->run->changes, 1, sizeof change);
        if (!added) {
            return failure(why, "out of memory");
        }
        *added = change;
    }
    return true;
}

static bool read_required(reader *self, setting pair, problem *why) {
    replay *run = self->run;
    round_spec *spec = &run->spec;
    switch (self->next++) {
    case AT_GAME:
        return parse_game(pair.name, pair.value, &spec->kind, why);
    case AT_MODE:
        return parse_mode(pair.name, pair.value, spec->kind, &spec->mode, why);
    case AT_LEVEL:
        if (!parse_level(pair.name, pair.value, round_mode(spec), &spec->level, why)) {
            return false;
        }
        *spec = round_spec_for(spec->kind, spec->mode, spec->level, 0);
        return true;
    case AT_SEED:
        return parse_seed(pair.name, pair.value, &spec->seed, why);
    case AT_TICKS:
        return parse_whole(pair.name, pair.value, run->changes.count > 0 ? self->tick + 1 : 0,
                           MAX_REPLAY_TICKS, &run->ticks, why);
    default:
        run->hash = strtoull(pair.value, NULL, 16);
        return (strlen(pair.value) == 16 && strspn(pair.value, hex_digits) == 16) ||
               bad_input(why, "hash must be 16 hexadecimal digits");
    }
}

static bool read_optional(reader *self, setting pair, problem *why) {
    replay *run = self->run;
    const char *tuned = after_prefix(pair.name, "tuning.");
    if (self->next == AT_TICKS && tuned) {
        const ty_parameter *parameter = ty_parameter_find(run->spec.kind->rules.tuning, tuned);
        return parameter ? parse_parameter(parameter, pair.value, &run->spec.tuning, why)
                         : bad_input(why, "%s has no tuning value called '%.60s'",
                                     run->spec.kind->name, tuned);
    }
    if (self->next == AT_HASH && strcmp(pair.name, "slowed") == 0) {
        const ty_parameter slowed = {.name = "slowed", .kind = TY_PARAMETER_SWITCH, .max = 1};
        return parse_parameter(&slowed, pair.value, &run->slowed, why);
    }
    if (self->next == AT_HASH && strcmp(pair.name, "score") == 0) {
        run->scored = true;
        return parse_score(pair.value, &run->score, why);
    }
    if (self->next == AT_HASH && strcmp(pair.name, "medal") == 0) {
        return parse_medal(pair.value, &run->award, why);
    }
    return bad_input(why, "expected '%s', not '%.60s'", stage_names[self->next], pair.name);
}

static bool read_line(void *context, char *line, int number, problem *why) {
    (void)number;
    reader *self = context;
    if (self->next == AT_END) {
        return bad_input(why, "expected nothing after the hash");
    }
    if (self->next == AT_TICKS && isdigit((unsigned char)line[0])) {
        return read_intents(self, line, why);
    }
    if (++self->values > MAX_VALUES) {
        return bad_input(why, "more than the limit of %d values", MAX_VALUES);
    }
    setting pair;
    bool parsed = parse_setting(line, &pair, why);
    if (self->next == AT_VERSION) {
        self->next++;
        return parsed && strcmp(pair.name, REPLAY_FORMAT.name) == 0
                   ? check_version(REPLAY_FORMAT, pair.value, why)
                   : bad_input(why, "not a replay: expected '%s = %d'", REPLAY_FORMAT.name,
                               REPLAY_FORMAT.version);
    }
    return parsed &&
           (strcmp(pair.name, stage_names[self->next]) == 0 ? read_required
                                                            : read_optional)(self, pair, why);
}

static reader start_reading(replay *run) {
    replay_begin(run, &(round_spec){0});
    run->sealed = true;
    return (reader){.run = run};
}

static bool is_whole(const reader *self, const char *name, problem *why) {
    return self->next == AT_END ||
           bad_input(why, "%s: the replay is cut short: it has no hash at its end", name);
}

bool replay_read(replay *run, FILE *file, const char *name, problem *why) {
    reader self = start_reading(run);
    return read_lines(file, name, read_line, &self, why) && is_whole(&self, name, why);
}

bool replay_load(replay *run, const char *path, problem *why) {
    reader self = start_reading(run);
    return read_lines_at(path, read_line, &self, why) && is_whole(&self, input_name(path), why);
}
