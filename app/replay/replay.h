// A run in memory: how it was set up, each change of its intent and its track, and how it ended.
#ifndef APP_REPLAY_REPLAY_H
#define APP_REPLAY_REPLAY_H

#include "app/catalog.h"
#include "app/file_format.h"
#include "util/array.h"

/// A recording that reaches any of these limits ends there.
enum {
    MAX_REPLAY_TICKS = 6 * 3600 * TICKS_PER_SECOND,
    MAX_REPLAY_CHANGES = 2000000,
    MAX_REPLAY_BYTES = 32 << 20
};

/// What a replay holds for each tick: an intent for each seat, and one track. See game_rules_t.
typedef enum channel {
    CHANNEL_INTENT,
    CHANNEL_TRACK,
    CHANNEL_COUNT
} channel_t;

typedef struct tick_data {
    void *channels[CHANNEL_COUNT];
} tick_data_t;

/// A field's value from this tick on. Fields past the schema's table are its byte fields, and for
/// those `start` and `length` say where the bytes are, less any zeros at their end.
typedef struct field_change {
    int tick;
    int16_t field;
    uint8_t channel, seat;
    union {
        double value;
        struct {
            uint32_t start, length;
        };
    };
} field_change_t;

typedef struct replay {
    round_spec_t spec;
    int rules_version;
    uint64_t library; ///< For rules on the crowd, which library ran them. With 0 there is no track.
    ARRAY(field_change_t) changes; ///< By tick.
    ARRAY(unsigned char) bytes;
    ARRAY(uint8_t) map_cells; ///< Those of `spec`, if the replay was read from a file.
    int ticks;
    bool sealed; ///< It takes no more ticks.
    bool slowed; ///< Played at less than full speed.
    result_t result;
    uint64_t hash;
} replay_t;

const schema_t *channel_schema(const game_rules_t *rules, int channel);

/// Empties a zeroed or used replay, for a new run under today's rules.
void replay_begin(replay_t *replay, const round_spec_t *spec);
void replay_free(replay_t *replay);
/// Copies `from` into a zeroed replay, but for the cells of its map. False if out of memory.
bool replay_copy(replay_t *replay, const replay_t *from);
/// Whether today's rules are the ones that made it, so that they must give its hash.
bool replay_is_current(const replay_t *replay);

/// Makes room for one more tick. False past the limits, or if out of memory.
bool replay_reserve_tick(replay_t *replay);
/// Adds that tick. `before` is ignored for the first.
void replay_add_tick(replay_t *replay, tick_data_t before, tick_data_t now);
/// Whether any intent in the latest tick differs from the tick before.
bool replay_intent_changed(const replay_t *replay);
/// Notes the result and hash of rules that have played exactly this replay's ticks.
void replay_note_result(replay_t *replay, const void *rules);

/// Turns the last tick's data into this tick's. `*cursor` starts at 0, with zeroed data.
void replay_read_tick(const replay_t *replay, int tick, int *cursor, tick_data_t data);

#endif
