// Reading a replay, and refusing one that is damaged, cut short or past the limits.
#include "app/replay/file.h"
#include "app/replay/map_rows.h"
#include "app/replay/migrations.h"
#include "formats/lines.h"

#include <ctype.h>

static const char HEX_DIGITS[] = "0123456789abcdefABCDEF";

/// The lines that every replay has, in the order that they come.
typedef enum required_line {
    LINE_VERSION,
    LINE_GAME,
    LINE_MODE,
    LINE_LEVEL,
    LINE_SEED,
    LINE_TICKS,
    LINE_HASH,
    LINE_END
} required_line_t;

static const char *const REQUIRED_NAMES[] = {"", "game", "mode", "level", "seed", "ticks", "hash"};

enum {
    MAX_VALUES = 1000
};

typedef struct reader {
    replay_t *replay;
    required_line_t next;
    int tick;   ///< Of the last line of changes.
    int values; ///< How many NAME = VALUE lines have been read.
} reader_t;

static bool read_bytes(replay_t *replay, const byte_field_t *field, const char *text,
                       field_change_t *change, problem_t *error) {
    size_t digits = strlen(text), length = digits / 2;
    if (strspn(text, HEX_DIGITS) != digits || digits % 2 != 0 || length > field->size) {
        return bad_input(error, "%s must be up to %zu bytes in hexadecimal", field->name,
                         field->size);
    }
    if ((size_t)replay->bytes.count + length > MAX_REPLAY_BYTES) {
        return bad_input(error, "more than the limit of %d bytes of drawings", MAX_REPLAY_BYTES);
    }
    change->start = (uint32_t)replay->bytes.count;
    change->length = (uint32_t)length;
    unsigned char *bytes = ARRAY_TRY_EXTEND(&replay->bytes, length);
    for (size_t i = 0; bytes && i < length; i++) {
        bytes[i] =
            (unsigned char)strtoul((const char[]){text[2 * i], text[2 * i + 1], '\0'}, NULL, 16);
    }
    return bytes || failure(error, "out of memory");
}

/// The seat that a name is of, whose prefix it then loses.
static int take_seat(const char **name, int players) {
    int seat = players - 1;
    while (seat > 0 && !after_prefix(*name, SEAT_PREFIX(seat))) {
        seat--;
    }
    *name += seat > 0 ? strlen(SEAT_PREFIX(seat)) : 0;
    return seat;
}

static bool read_change(replay_t *replay, setting_t pair, field_change_t *change,
                        problem_t *error) {
    const char *in_track = change->seat ? NULL : after_prefix(pair.name, TRACK_PREFIX);
    const char *name = in_track ? in_track : pair.name;
    change->channel = in_track ? CHANNEL_TRACK : CHANNEL_INTENT;
    const schema_t *schema = channel_schema(round_rules(&replay->spec), change->channel);
    const ty_parameter *found = ty_parameter_find(schema->fields, name);
    if (found) {
        ty_parameter field = *found;
        max_align_t value = {0};
        field.offset = 0;
        bool parsed = parse_parameter(&field, pair.value, &value, error);
        change->field = (int16_t)(found - schema->fields.items);
        change->value = ty_parameter_get(&field, &value);
        return parsed;
    }
    for (int i = 0; i < schema->byte_field_count; i++) {
        if (strcmp(name, schema->byte_fields[i].name) == 0) {
            change->field = (int16_t)(schema->fields.count + i);
            return read_bytes(replay, &schema->byte_fields[i], pair.value, change, error);
        }
    }
    return bad_input(error, "%s has no input called '%.60s'", replay->spec.game->name, pair.name);
}

static bool read_changes(reader_t *reader, char *line, problem_t *error) {
    replay_t *replay = reader->replay;
    if (!parse_whole("the tick", next_word(&line), reader->tick, MAX_REPLAY_TICKS - 1,
                     &reader->tick, error)) {
        return false;
    }
    for (char *word; *(word = next_word(&line));) {
        setting_t pair;
        field_change_t change = {.tick = reader->tick};
        if (!parse_setting(word, &pair, error)) {
            return false;
        }
        change.seat = (uint8_t)take_seat(&pair.name, replay->spec.players);
        pair.name = migrate_name(MIGRATIONS, &replay->spec, pair.name);
        if (!pair.name) {
            continue;
        }
        if (replay->changes.count == MAX_REPLAY_CHANGES) {
            return bad_input(error, "more than the limit of %d changes of input",
                             MAX_REPLAY_CHANGES);
        }
        if (!read_change(replay, pair, &change, error) ||
            !(ARRAY_RESERVE(&replay->changes, 1) || failure(error, "out of memory"))) {
            return false;
        }
        ARRAY_PUSH(&replay->changes, change);
    }
    return true;
}

static bool parse_hash(setting_t pair, uint64_t *out, problem_t *error) {
    *out = strtoull(pair.value, NULL, 16);
    return (strlen(pair.value) == 16 && strspn(pair.value, HEX_DIGITS) == 16) ||
           bad_input(error, "%s must be 16 hexadecimal digits", pair.name);
}

static bool read_required(reader_t *reader, setting_t pair, problem_t *error) {
    replay_t *replay = reader->replay;
    round_spec_t *spec = &replay->spec;
    switch (reader->next++) {
    case LINE_GAME:
        return parse_game(pair.name, pair.value, &spec->game, error);
    case LINE_MODE:
        return parse_mode(pair.name, pair.value, spec->game, &spec->mode, error);
    case LINE_LEVEL:
        if (!parse_level(pair.name, pair.value, round_mode(spec), &spec->level, error)) {
            return false;
        }
        *spec = round_spec_for(spec->game, spec->mode, spec->level, 0);
        return migrate_defaults(MIGRATIONS, spec, error);
    case LINE_SEED:
        return parse_seed(pair.name, pair.value, &spec->seed, error);
    case LINE_TICKS:
        return parse_whole(pair.name, pair.value, replay->changes.count > 0 ? reader->tick + 1 : 0,
                           MAX_REPLAY_TICKS, &replay->ticks, error);
    default:
        return parse_hash(pair, &replay->hash, error);
    }
}

static bool read_tuning(round_spec_t *spec, setting_t pair, problem_t *error) {
    const char *today = migrate_name(MIGRATIONS, spec, pair.name);
    if (!today) {
        return true;
    }
    const char *name = after_prefix(today, "tuning.");
    const ty_parameter *parameter = ty_parameter_find(round_rules(spec)->tuning.fields, name);
    return parameter
               ? parse_parameter(parameter, pair.value, &spec->tuning, error)
               : bad_input(error, "%s has no tuning value called '%.60s'", spec->game->name, name);
}

static bool read_optional(reader_t *reader, setting_t pair, problem_t *error) {
    replay_t *replay = reader->replay;
    bool in_head = reader->next == LINE_TICKS, in_tail = reader->next == LINE_HASH;
    if (in_head && after_prefix(pair.name, "tuning.")) {
        return read_tuning(&replay->spec, pair, error);
    }
    if (in_head && strcmp(pair.name, "rules") == 0) {
        return parse_whole(pair.name, pair.value, 1, INT_MAX, &replay->rules_version, error);
    }
    if (in_head && replay->changes.count == 0 && strcmp(pair.name, "players") == 0) {
        return parse_players(pair.name, pair.value, round_mode(&replay->spec),
                             &replay->spec.players, error);
    }
    if (in_head && strcmp(pair.name, "library") == 0) {
        return parse_hash(pair, &replay->library, error);
    }
    if (in_tail && strcmp(pair.name, "slowed") == 0) {
        return parse_switch(pair, &replay->slowed, error);
    }
    if (in_tail && strcmp(pair.name, "score") == 0) {
        replay->result.scored = true;
        return parse_score(pair.value, &replay->result.score, error);
    }
    const char *own = pair.name;
    int seat = in_tail ? take_seat(&own, replay->spec.players) : 0;
    if (in_tail && strcmp(own, "player_score") == 0) {
        return parse_score(pair.value, &replay->result.scores[seat], error);
    }
    if (in_tail && strcmp(pair.name, "medal") == 0) {
        return parse_medal(pair.value, &replay->result.medal, error);
    }
    return bad_input(error, "expected '%s', not '%.60s'", REQUIRED_NAMES[reader->next], pair.name);
}

static bool read_line(void *context, char *line, int number, problem_t *error) {
    (void)number;
    reader_t *reader = context;
    if (reader->next == LINE_END) {
        return bad_input(error, "expected nothing after the hash");
    }
    if (reader->next == LINE_TICKS && isdigit((unsigned char)line[0])) {
        return read_changes(reader, line, error);
    }
    setting_t pair;
    bool parsed = parse_setting(line, &pair, error);
    if (parsed && reader->next == LINE_TICKS && round_mode(&reader->replay->spec)->takes_map &&
        strcmp(pair.name, MAP_ROW_NAME) == 0) {
        return read_map_row(reader->replay, pair.value, error);
    }
    if (++reader->values > MAX_VALUES) {
        return bad_input(error, "more than the limit of %d values", MAX_VALUES);
    }
    if (reader->next == LINE_VERSION) {
        reader->next++;
        return parsed && strcmp(pair.name, REPLAY_FORMAT.name) == 0
                   ? check_version(REPLAY_FORMAT, pair.value, error)
                   : bad_input(error, "not a replay: expected '%s = %d'", REPLAY_FORMAT.name,
                               REPLAY_FORMAT.version);
    }
    bool required = parsed && strcmp(pair.name, REQUIRED_NAMES[reader->next]) == 0;
    return parsed && (required ? read_required : read_optional)(reader, pair, error);
}

bool replay_read(replay_t *replay, FILE *file, const char *name, problem_t *error) {
    *replay = (replay_t){.rules_version = 1, .sealed = true}; // Format 1 has no `rules` line.
    reader_t reader = {.replay = replay};
    return read_lines(file, name, read_line, &reader, error) &&
           (reader.next == LINE_END ||
            bad_input(error, "%s: the replay is cut short: it has no hash at its end", name));
}

bool replay_load(replay_t *replay, const char *path, problem_t *error) {
    FILE *file = input_open(path, error);
    bool read = file && replay_read(replay, file, input_name(path), error);
    input_close(file);
    return read;
}
