// Recording intents as changes, and reading them back.
#include "app/play/replay.h"

#include <string.h>

void replay_begin(replay_t *run, const round_spec_t *spec) {
    *run = (replay_t){.spec = *spec, .changes = run->changes, .bytes = run->bytes};
    run->changes.count = run->bytes.count = 0;
}

void replay_free(replay_t *run) {
    growing_free(&run->changes);
    growing_free(&run->bytes);
}

static bool append(growing_t *array, const void *items, size_t count, size_t size) {
    void *room = grow(array, count, size);
    if (room && count > 0) {
        memcpy(room, items, count * size);
    }
    return room != NULL;
}

bool replay_copy(replay_t *run, const replay_t *from) {
    replay_free(run);
    *run = *from;
    run->changes = run->bytes = (growing_t){0};
    return append(&run->changes, from->changes.items, from->changes.count,
                  sizeof(intent_change_t)) &&
           append(&run->bytes, from->bytes.items, from->bytes.count, 1);
}

bool replay_has_room(const replay_t *run) {
    const game_rules_t *rules = round_mode(&run->spec)->rules;
    return run->ticks < MAX_REPLAY_TICKS &&
           run->changes.count +
                   (size_t)(rules->intent.fields.count + rules->intent.byte_field_count) <=
               MAX_REPLAY_CHANGES &&
           run->bytes.count + rules->intent.size <= MAX_REPLAY_BYTES;
}

bool replay_add_tick(replay_t *run, const void *before, const void *intent) {
    const game_rules_t *rules = round_mode(&run->spec)->rules;
    intent_change_t change = {.tick = run->ticks};
    size_t changes_before = run->changes.count;
    bool stored = true;
    for (; stored && change.field < rules->intent.fields.count; change.field++) {
        const ty_parameter *field = &rules->intent.fields.items[change.field];
        change.value = ty_parameter_get(field, intent);
        stored = change.value == ty_parameter_get(field, before) ||
                 append(&run->changes, &change, 1, sizeof change);
    }
    for (int i = 0; stored && i < rules->intent.byte_field_count; i++, change.field++) {
        const byte_field_t *span = &rules->intent.byte_fields[i];
        const unsigned char *bytes = (const unsigned char *)intent + span->offset;
        if (memcmp(bytes, (const char *)before + span->offset, span->size) != 0) {
            change.start = (uint32_t)run->bytes.count;
            change.length = (uint32_t)span->size;
            while (change.length > 0 && bytes[change.length - 1] == 0) {
                change.length--;
            }
            stored = append(&run->bytes, bytes, change.length, 1) &&
                     append(&run->changes, &change, 1, sizeof change);
        }
    }
    run->ticks += stored;
    run->changes.count = stored ? run->changes.count : changes_before;
    return stored;
}

void replay_note_result(replay_t *run, const void *rules) {
    outcome_t result = round_mode(&run->spec)->rules->outcome(rules);
    run->scored = result.scored;
    run->score = result.scored ? result.score : 0;
    run->award = result.medal;
    run->hash = round_mode(&run->spec)->rules->hash(rules);
}

void replay_read_tick(const replay_t *run, int tick, size_t *cursor, void *intent) {
    const game_rules_t *rules = round_mode(&run->spec)->rules;
    const intent_change_t *changes = run->changes.items;
    for (; *cursor < run->changes.count && changes[*cursor].tick <= tick; ++*cursor) {
        const intent_change_t *change = &changes[*cursor];
        if (change->field < rules->intent.fields.count) {
            ty_parameter_set(&rules->intent.fields.items[change->field], intent, change->value);
            continue;
        }
        const byte_field_t *span =
            &rules->intent.byte_fields[change->field - rules->intent.fields.count];
        memset((char *)intent + span->offset, 0, span->size);
        memcpy((char *)intent + span->offset, (const char *)run->bytes.items + change->start,
               change->length);
    }
}
