// Writing a replay.
#include "app/storage/replay_file.h"

#include "app/storage/store.h"
#include "formats/output_file.h"

#include <inttypes.h>

static void write_change(const replay_t *run, const intent_change_t *change, FILE *file) {
    const game_rules_t *rules = round_mode(&run->spec)->rules;
    if (change->field < rules->intent.fields.count) {
        ty_parameter field = rules->intent.fields.items[change->field];
        max_align_t value;
        char text[PARAMETER_TEXT_SIZE];
        field.offset = 0;
        ty_parameter_set(&field, &value, change->value);
        fprintf(file, " %s=%s", field.name, format_parameter(&field, &value, text));
        return;
    }
    fprintf(file,
            " %s=", rules->intent.byte_fields[change->field - rules->intent.fields.count].name);
    for (uint32_t i = 0; i < change->length; i++) {
        fprintf(file, "%02x", ((const unsigned char *)run->bytes.items)[change->start + i]);
    }
}

void replay_write(const replay_t *run, FILE *file) {
    const round_spec_t *spec = &run->spec;
    write_version(REPLAY_FORMAT, file);
    fprintf(file, "game = %s\nmode = %s\nlevel = %d\nseed = %" PRIu64 "\n", spec->kind->name,
            round_mode(spec)->name, spec->level + 1, spec->seed);
    write_parameters("tuning.", round_mode(spec)->rules->tuning.fields, &spec->tuning, file);

    const intent_change_t *changes = run->changes.items;
    for (size_t i = 0; i < run->changes.count; i++) {
        // A span of bytes gets a line to itself, to keep within the reader's limit.
        if (i == 0 || changes[i].tick != changes[i - 1].tick ||
            changes[i].field >= round_mode(spec)->rules->intent.fields.count) {
            fprintf(file, "\n%d", changes[i].tick);
        }
        write_change(run, &changes[i], file);
    }

    fprintf(file, "\n\nticks = %d\nslowed = %d\n", run->ticks, run->slowed);
    if (run->scored) {
        fprintf(file, "score = %.17g\n", run->score);
    }
    fprintf(file, "medal = %s\nhash = %016" PRIx64 "\n", MEDAL_NAMES[run->award], run->hash);
}

bool replay_save(const replay_t *run, const char *path, problem_t *error) {
    output_file_t out;
    if (!output_open(&out, path, error)) {
        return false;
    }
    replay_write(run, out.file);
    return output_commit(&out, error);
}
