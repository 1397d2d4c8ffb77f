// Writing a replay.
#include "app/replay/file.h"
#include "app/replay/map_rows.h"
#include "formats/output_file.h"

#include <inttypes.h>

static void write_change(const replay_t *replay, const field_change_t *change, FILE *file) {
    const schema_t *schema = channel_schema(round_rules(&replay->spec), change->channel);
    const char *prefix =
        change->channel == CHANNEL_TRACK ? TRACK_PREFIX : SEAT_PREFIX(change->seat);
    bool is_bytes = change->field >= schema->fields.count;
    // A byte field starts a line, to keep within the reader's limit.
    if (change == replay->changes.items || change->tick != change[-1].tick || is_bytes) {
        fprintf(file, "\n%d", change->tick);
    }
    if (is_bytes) {
        fprintf(file, " %s%s=", prefix,
                schema->byte_fields[change->field - schema->fields.count].name);
        for (uint32_t i = 0; i < change->length; i++) {
            fprintf(file, "%02x", replay->bytes.items[change->start + i]);
        }
        return;
    }
    ty_parameter field = schema->fields.items[change->field];
    max_align_t value;
    char text[PARAMETER_TEXT_SIZE];
    field.offset = 0;
    ty_parameter_set(&field, &value, change->value);
    fprintf(file, " %s%s=%s", prefix, field.name, format_parameter(&field, &value, text));
}

void replay_write(const replay_t *replay, FILE *file) {
    const round_spec_t *spec = &replay->spec;
    write_version(REPLAY_FORMAT, file);
    fprintf(file, "game = %s\nmode = %s\nlevel = %d\nseed = %" PRIu64 "\nrules = %d\n",
            spec->game->name, round_mode(spec)->name, spec->level + 1, spec->seed,
            replay->rules_version);
    if (spec->players > 1) {
        fprintf(file, "players = %d\n", spec->players);
    }
    if (replay->library) {
        fprintf(file, "library = %016" PRIx64 "\n", replay->library);
    }
    write_parameters("tuning.", round_rules(spec)->tuning.fields, &spec->tuning, file);
    write_map_rows(spec->map, file);
    for (int i = 0; i < replay->changes.count; i++) {
        write_change(replay, &replay->changes.items[i], file);
    }
    fprintf(file, "\n\nticks = %d\n", replay->ticks);
    replay_write_result(replay, file);
}

void replay_write_result(const replay_t *replay, FILE *file) {
    fprintf(file, "slowed = %d\n", replay->slowed);
    for (int seat = 0; seat < replay->spec.players && replay->spec.players > 1; seat++) {
        fprintf(file, "%splayer_score = %.17g\n", SEAT_PREFIX(seat), replay->result.scores[seat]);
    }
    if (replay->result.scored) {
        fprintf(file, "score = %.17g\n", replay->result.score);
    }
    fprintf(file, "medal = %s\nhash = %016" PRIx64 "\n", MEDAL_NAMES[replay->result.medal],
            replay->hash);
}

bool replay_save(const replay_t *replay, const char *path, problem_t *error) {
    output_file_t out;
    if (!output_open(&out, path, error)) {
        return false;
    }
    replay_write(replay, out.file);
    return output_commit(&out, error);
}
