// A run in memory: how it was set up, each change of its intents, and how it ended.
#ifndef APP_PLAY_REPLAY_H
#define APP_PLAY_REPLAY_H

#include "app/catalog.h"
#include "app/grow.h"

/// Six hours. A recording that reaches any of these limits ends there.
enum {
    MAX_REPLAY_TICKS = 6 * 3600 * TICKS_PER_SECOND,
    MAX_REPLAY_CHANGES = 2000000,
    MAX_REPLAY_BYTES = 32 << 20
};

/// A field's value from this tick on. Fields past the intent's table are its spans of bytes, and
/// for those `start` and `length` say where the bytes are, less any zeros at their end.
typedef struct intent_change {
    int tick, field;
    union {
        double value;
        struct {
            uint32_t start, length;
        };
    };
} intent_change;

typedef struct replay {
    round_spec spec;
    growing changes; ///< Of intent_change, by tick.
    growing bytes;
    int ticks;
    bool sealed; ///< It takes no more ticks.

    bool slowed; ///< Played at less than full speed.
    bool scored;
    double score;
    medal award;
    uint64_t hash;
} replay;

/// Empties a zeroed or used replay, for a new run.
void replay_begin(replay *run, const round_spec *spec);
void replay_free(replay *run);
/// Copies `from` into a zeroed or used replay. False if out of memory.
bool replay_copy(replay *run, const replay *from);

/// Whether one more tick of any intent is within the limits.
bool replay_has_room(const replay *run);
/// Adds a tick. `before` is the last tick's intent, or zeros. False if out of memory.
bool replay_add_tick(replay *run, const void *before, const void *intent);
/// Notes the result and hash of rules that have played exactly this replay's ticks.
void replay_note_result(replay *run, const void *rules);

/// Turns the last tick's intent into this tick's. `*cursor` starts at 0, with a zeroed intent.
void replay_read_tick(const replay *run, int tick, size_t *cursor, void *intent);

#endif
