// Recording each tick as the fields that changed, and reading those back.
#include "app/replay/replay.h"

#include <library_fingerprint.h>

const schema_t *channel_schema(const game_rules_t *rules, int channel) {
    return channel == CHANNEL_TRACK ? &rules->track : &rules->intent;
}

static uint64_t library_for(const game_rules_t *rules) {
    return rules->runs_on_crowd ? LIBRARY_FINGERPRINT : 0;
}

void replay_begin(replay_t *replay, const round_spec_t *spec) {
    *replay = (replay_t){.spec = *spec,
                         .rules_version = round_rules(spec)->version,
                         .library = library_for(round_rules(spec)),
                         .changes = replay->changes,
                         .bytes = replay->bytes,
                         .map_cells = replay->map_cells};
    replay->changes.count = replay->bytes.count = 0;
}

void replay_free(replay_t *replay) {
    ARRAY_FREE(&replay->changes);
    ARRAY_FREE(&replay->bytes);
    ARRAY_FREE(&replay->map_cells);
}

bool replay_copy(replay_t *replay, const replay_t *from) {
    replay_t copy = *from;
    copy.changes = replay->changes;
    copy.bytes = replay->bytes;
    copy.map_cells = replay->map_cells;
    bool copied = ARRAY_RESERVE(&copy.changes, from->changes.count) &&
                  ARRAY_RESERVE(&copy.bytes, from->bytes.count);
    for (int i = 0; copied && i < from->changes.count; i++) {
        ARRAY_PUSH(&copy.changes, from->changes.items[i]);
    }
    for (int i = 0; copied && i < from->bytes.count; i++) {
        ARRAY_PUSH(&copy.bytes, from->bytes.items[i]);
    }
    *replay = copy;
    return copied;
}

bool replay_is_current(const replay_t *replay) {
    const game_rules_t *rules = round_rules(&replay->spec);
    return replay->rules_version == rules->version && replay->library == library_for(rules);
}

bool replay_reserve_tick(replay_t *replay) {
    int changes = 0, bytes = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const schema_t *schema = channel_schema(round_rules(&replay->spec), channel);
        changes += (schema->fields.count + schema->byte_field_count) * replay->spec.players;
        bytes += (int)schema->size * replay->spec.players;
    }
    return replay->ticks < MAX_REPLAY_TICKS &&
           replay->changes.count + changes <= MAX_REPLAY_CHANGES &&
           replay->bytes.count + bytes <= MAX_REPLAY_BYTES &&
           ARRAY_RESERVE(&replay->changes, changes) && ARRAY_RESERVE(&replay->bytes, bytes);
}

/// A null `before` stands for zeros.
static void add_changes(replay_t *replay, int channel, int seat, const char *before,
                        const char *now) {
    const schema_t *schema = channel_schema(round_rules(&replay->spec), channel);
    field_change_t change = {
        .tick = replay->ticks, .channel = (uint8_t)channel, .seat = (uint8_t)seat};
    before = before ? before + (size_t)seat * schema->size : NULL;
    now += (size_t)seat * schema->size;
    for (; change.field < schema->fields.count; change.field++) {
        const ty_parameter *field = &schema->fields.items[change.field];
        change.value = ty_parameter_get(field, now);
        if (change.value != (before ? ty_parameter_get(field, before) : 0)) {
            ARRAY_PUSH(&replay->changes, change);
        }
    }
    for (int i = 0; i < schema->byte_field_count; i++, change.field++) {
        const byte_field_t *field = &schema->byte_fields[i];
        const char *bytes = now + field->offset;
        if (before && memcmp(bytes, before + field->offset, field->size) == 0) {
            continue;
        }
        change.start = (uint32_t)replay->bytes.count;
        change.length = (uint32_t)field->size;
        while (change.length > 0 && bytes[change.length - 1] == 0) {
            change.length--;
        }
        if (before || change.length > 0) {
            memcpy(ARRAY_EXTEND(&replay->bytes, (int)change.length), bytes, change.length);
            ARRAY_PUSH(&replay->changes, change);
        }
    }
}

void replay_add_tick(replay_t *replay, tick_data_t before, tick_data_t now) {
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        for (int seat = 0; seat < (channel == CHANNEL_INTENT ? replay->spec.players : 1); seat++) {
            add_changes(replay, channel, seat, replay->ticks > 0 ? before.channels[channel] : NULL,
                        now.channels[channel]);
        }
    }
    replay->ticks++;
}

bool replay_intent_changed(const replay_t *replay) {
    const field_change_t *changes = replay->changes.items;
    for (int i = replay->changes.count - 1; i >= 0 && changes[i].tick == replay->ticks - 1; i--) {
        if (changes[i].channel == CHANNEL_INTENT) {
            return true;
        }
    }
    return false;
}

void replay_note_result(replay_t *replay, const void *rules) {
    replay->result = result_of(round_rules(&replay->spec)->outcome(rules));
    replay->hash = round_rules(&replay->spec)->hash(rules);
}

void replay_read_tick(const replay_t *replay, int tick, int *cursor, tick_data_t data) {
    for (; *cursor < replay->changes.count && replay->changes.items[*cursor].tick <= tick;
         ++*cursor) {
        const field_change_t *change = &replay->changes.items[*cursor];
        const schema_t *schema = channel_schema(round_rules(&replay->spec), change->channel);
        char *values = (char *)data.channels[change->channel] + change->seat * schema->size;
        if (change->field < schema->fields.count) {
            ty_parameter_set(&schema->fields.items[change->field], values, change->value);
            continue;
        }
        const byte_field_t *field = &schema->byte_fields[change->field - schema->fields.count];
        memset(values + field->offset, 0, field->size);
        memcpy(values + field->offset, replay->bytes.items + change->start, change->length);
    }
}
