// Best results, and their file. Reading merges, so two copies of the game lose nothing.
#ifndef APP_STORAGE_RECORDS_H
#define APP_STORAGE_RECORDS_H

#include "app/catalog.h"
#include "app/grow.h"
#include "app/storage/store.h"

enum {
    RECORD_NAME_BYTES = 64,
    MAX_RECORDS = 20000
};

/// Such as "pickup.classic", "formations.drill.3.slow" or "daily.20270102".
typedef struct record_name {
    char text[RECORD_NAME_BYTES];
} record_name;

/// The score and the medal are each the best so far, and may be from different rounds.
typedef struct record {
    record_name name;
    double score;
    medal award;
} record;

/// All zero is empty. Free it with growing_free.
typedef growing records;

extern const store RECORDS_STORE;

record_name record_name_for(const round_spec *spec, bool slowed);

/// Null if there is none yet.
const record *records_find(const records *all, record_name name);

/// Keeps whatever is better in `result`. True if anything was.
bool records_offer(records *all, record result);

bool score_beats(const game_mode *mode, double score, double other);

#endif
