// Keeps a fuzzed round small, so that a run's time goes on parsing and not on making an army.
#ifndef TESTS_FUZZ_SMALL_ROUND_H
#define TESTS_FUZZ_SMALL_ROUND_H

#include "app/catalog.h"

enum {
    FUZZED_CAPACITY = 1000
};

static inline void keep_round_small(round_spec_t *spec) {
    const ty_parameter *capacity =
        ty_parameter_find(round_mode(spec)->rules->tuning.fields, "capacity");
    if (capacity && ty_parameter_get(capacity, &spec->tuning) > FUZZED_CAPACITY) {
        ty_parameter_set(capacity, &spec->tuning, FUZZED_CAPACITY);
    }
}

#endif
