// Seeded odds, for the tests that make random calls.
#ifndef TESTS_SUPPORT_CHANCE_H
#define TESTS_SUPPORT_CHANCE_H

#include "tiltyard/random.h"

static inline bool one_in(ty_random *random, int odds) {
    return ty_random_int(random, 1, odds) == 1;
}

#endif
