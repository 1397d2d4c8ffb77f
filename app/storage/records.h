// Best results, and their file. Reading merges, so two copies of the game lose nothing.
#ifndef APP_STORAGE_RECORDS_H
#define APP_STORAGE_RECORDS_H

#include "app/catalog.h"
#include "app/storage/store.h"
#include "util/array.h"

enum {
    RECORD_NAME_BYTES = 64,
    MAX_RECORDS = 20000
};

/// Such as "pickup.classic", "formations.drill.3.slow" or "daily.20270102".
typedef struct record_name {
    char text[RECORD_NAME_BYTES];
} record_name_t;

/// The score and the medal are each the best so far, and may be from different rounds.
typedef struct record {
    record_name_t name;
    double score;
    medal_t medal;
} record_t;

typedef ARRAY(record_t) records_t; ///< Sorted by name.

extern const store_t RECORDS_STORE;

record_name_t record_name_for(const round_spec_t *spec, bool slowed);

/// Null if there is none yet.
const record_t *records_find(const records_t *records, record_name_t name);

/// Keeps whatever is better in `result`. True if anything was.
bool records_offer(records_t *records, record_t result);

bool score_beats(const game_mode_t *mode, double score, double other);

#endif
