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
} intent_change_t;

typedef struct replay {
    round_spec_t spec;
    growing_t changes; ///< Of intent_change, by tick.
    growing_t bytes;
    int ticks;
    bool sealed; ///< It takes no more ticks.

    bool slowed; ///< Played at less than full speed.
    bool scored;
    double score;
    medal_t award;
    uint64_t hash;
} replay_t;

/// Empties a zeroed or used replay, for a new run.
void replay_begin(replay_t *run, const round_spec_t *spec);
void replay_free(replay_t *run);
/// Copies `from` into a zeroed or used replay. False if out of memory.
bool replay_copy(replay_t *run, const replay_t *from);

/// Whether one more tick of any intent is within the limits.
bool replay_has_room(const replay_t *run);
/// Adds a tick. `before` is the last tick's intent, or zeros. False if out of memory.
bool replay_add_tick(replay_t *run, const void *before, const void *intent);
/// Notes the result and hash of rules that have played exactly this replay's ticks.
void replay_note_result(replay_t *run, const void *rules);

/// Turns the last tick's intent into this tick's. `*cursor` starts at 0, with a zeroed intent.
void replay_read_tick(const replay_t *run, int tick, size_t *cursor, void *intent);

#endif
