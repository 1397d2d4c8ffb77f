// Keeps a fuzzed round small, so that a run's time goes on parsing and not on making an army.
#ifndef TESTS_FUZZ_SMALL_ROUND_H
#define TESTS_FUZZ_SMALL_ROUND_H

#include "app/catalog.h"

enum {
    FUZZED_CAPACITY = 1000
};

static inline void keep_round_small(round_spec_t *spec) {
    static const char *const NAMES[] = {"capacity", "soldiers"};
    for (int i = 0; i < TY_COUNT_OF(NAMES); i++) {
        const ty_parameter *count = ty_parameter_find(round_rules(spec)->tuning.fields, NAMES[i]);
        if (count && ty_parameter_get(count, &spec->tuning) > FUZZED_CAPACITY) {
            ty_parameter_set(count, &spec->tuning, FUZZED_CAPACITY);
        }
    }
}

#endif
