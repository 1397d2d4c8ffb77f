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
} stage_t;

static const char *const stage_names[] = {"", "game", "mode", "level", "seed", "ticks", "hash"};

enum {
    MAX_VALUES = 1000
};

typedef struct reader {
    replay_t *run;
    stage_t next;
    int tick;   ///< Of the last intent line.
    int values; ///< How many NAME = VALUE lines have been read.
} reader_t;

static bool read_bytes(replay_t *run, const byte_field_t *span, const char *text,
                       intent_change_t *change, problem_t *error) {
    size_t digits = strlen(text), length = digits / 2;
    if (strspn(text, hex_digits) != digits || digits % 2 != 0 || length > span->size) {
        return bad_input(error, "%s must be up to %zu bytes in hexadecimal", span->name,
                         span->size);
    }
    if (run->bytes.count + length > MAX_REPLAY_BYTES) {
        return bad_input(error, "more than the limit of %d bytes of drawings", MAX_REPLAY_BYTES);
    }
    change->start = (uint32_t)run->bytes.count;
    change->length = (uint32_t)length;
    unsigned char *bytes = grow(&run->bytes, length, 1);
    for (size_t i = 0; bytes && i < length; i++) {
        bytes[i] =
            (unsigned char)strtoul((const char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    }
    return bytes || failure(error, "out of memory");
}

static bool read_change(replay_t *run, setting_t pair, intent_change_t *change, problem_t *error) {
    const game_rules_t *rules = round_mode(&run->spec)->rules;
    const ty_parameter *found = ty_parameter_find(rules->intent.fields, pair.name);
    if (found) {
        ty_parameter field = *found;
        max_align_t value = {0};
        field.offset = 0;
        bool parsed = parse_parameter(&field, pair.value, &value, error);
        change->field = (int)(found - rules->intent.fields.items);
        change->value = ty_parameter_get(&field, &value);
        return parsed;
    }
    for (int i = 0; i < rules->intent.byte_field_count; i++) {
        if (strcmp(pair.name, rules->intent.byte_fields[i].name) == 0) {
            change->field = rules->intent.fields.count + i;
            return read_bytes(run, &rules->intent.byte_fields[i], pair.value, change, error);
        }
    }
    return bad_input(error, "%s has no input called '%.60s'", run->spec.kind->name, pair.name);
}

static bool read_intents(reader_t *self, char *line, problem_t *error) {
    if (!parse_whole("the tick", next_word(&line), self->tick, MAX_REPLAY_TICKS - 1, &self->tick,
                     error)) {
        return false;
    }
    for (char *word; *(word = next_word(&line));) {
        if (self->run->changes.count == MAX_REPLAY_CHANGES) {
            return bad_input(error, "more than the limit of %d changes of input",
                             MAX_REPLAY_CHANGES);
        }
        setting_t pair;
        intent_change_t change = {.tick = self->tick};
        if (!parse_setting(word, &pair, error) || !read_change(self->run, pair, &change, error)) {
            return false;
        }
        intent_change_t *added = grow(&self->run->changes, 1, sizeof change);
        if (!added) {
            return failure(error, "out of memory");
        }
        *added = change;
    }
    return true;
}

static bool read_required(reader_t *self, setting_t pair, problem_t *error) {
    replay_t *run = self->run;
    round_spec_t *spec = &run->spec;
    switch (self->next++) {
    case AT_GAME:
        return parse_game(pair.name, pair.value, &spec->kind, error);
    case AT_MODE:
        return parse_mode(pair.name, pair.value, spec->kind, &spec->mode, error);
    case AT_LEVEL:
        if (!parse_level(pair.name, pair.value, round_mode(spec), &spec->level, error)) {
            return false;
        }
        *spec = round_spec_for(spec->kind, spec->mode, spec->level, 0);
        return true;
    case AT_SEED:
        return parse_seed(pair.name, pair.value, &spec->seed, error);
    case AT_TICKS:
        return parse_whole(pair.name, pair.value, run->changes.count > 0 ? self->tick + 1 : 0,
                           MAX_REPLAY_TICKS, &run->ticks, error);
    default:
        run->hash = strtoull(pair.value, NULL, 16);
        return (strlen(pair.value) == 16 && strspn(pair.value, hex_digits) == 16) ||
               bad_input(error, "hash must be 16 hexadecimal digits");
    }
}

static bool read_optional(reader_t *self, setting_t pair, problem_t *error) {
    replay_t *run = self->run;
    const char *tuned = after_prefix(pair.name, "tuning.");
    if (self->next == AT_TICKS && tuned) {
        const ty_parameter *parameter =
            ty_parameter_find(round_mode(&run->spec)->rules->tuning.fields, tuned);
        if (!parameter && strcmp(run->spec.kind->name, "formations") == 0) {
            return true; // Version 1 gives each of its modes the other's values too.
        }
        return parameter ? parse_parameter(parameter, pair.value, &run->spec.tuning, error)
                         : bad_input(error, "%s has no tuning value called '%.60s'",
                                     run->spec.kind->name, tuned);
    }
    if (self->next == AT_HASH && strcmp(pair.name, "slowed") == 0) {
        const ty_parameter slowed = {.name = "slowed", .kind = TY_PARAMETER_SWITCH, .max = 1};
        return parse_parameter(&slowed, pair.value, &run->slowed, error);
    }
    if (self->next == AT_HASH && strcmp(pair.name, "score") == 0) {
        run->scored = true;
        return parse_score(pair.value, &run->score, error);
    }
    if (self->next == AT_HASH && strcmp(pair.name, "medal") == 0) {
        return parse_medal(pair.value, &run->award, error);
    }
    return bad_input(error, "expected '%s', not '%.60s'", stage_names[self->next], pair.name);
}

static bool read_line(void *context, char *line, int number, problem_t *error) {
    (void)number;
    reader_t *self = context;
    if (self->next == AT_END) {
        return bad_input(error, "expected nothing after the hash");
    }
    if (self->next == AT_TICKS && isdigit((unsigned char)line[0])) {
        return read_intents(self, line, error);
    }
    if (++self->values > MAX_VALUES) {
        return bad_input(error, "more than the limit of %d values", MAX_VALUES);
    }
    setting_t pair;
    bool parsed = parse_setting(line, &pair, error);
    if (self->next == AT_VERSION) {
        self->next++;
        return parsed && strcmp(pair.name, REPLAY_FORMAT.name) == 0
                   ? check_version(REPLAY_FORMAT, pair.value, error)
                   : bad_input(error, "not a replay: expected '%s = %d'", REPLAY_FORMAT.name,
                               REPLAY_FORMAT.version);
    }
    return parsed &&
           (strcmp(pair.name, stage_names[self->next]) == 0 ? read_required
                                                            : read_optional)(self, pair, error);
}

static reader_t start_reading(replay_t *run) {
    replay_begin(run, &(round_spec_t){0});
    run->sealed = true;
    return (reader_t){.run = run};
}

static bool is_whole(const reader_t *self, const char *name, problem_t *error) {
    return self->next == AT_END ||
           bad_input(error, "%s: the replay is cut short: it has no hash at its end", name);
}

bool replay_read(replay_t *run, FILE *file, const char *name, problem_t *error) {
    reader_t self = start_reading(run);
    return read_lines(file, name, read_line, &self, error) && is_whole(&self, name, error);
}

bool replay_load(replay_t *run, const char *path, problem_t *error) {
    reader_t self = start_reading(run);
    return read_lines_at(path, read_line, &self, error) && is_whole(&self, input_name(path), error);
}
