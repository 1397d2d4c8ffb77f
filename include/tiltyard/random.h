/// Seeded random numbers, the same on every platform. Not for security. Nothing here fails.
#ifndef TILTYARD_RANDOM_H
#define TILTYARD_RANDOM_H

#include "base.h"

/// A generator is plain data: copy it to fork it, and hash or save its state.
typedef struct ty_random {
    uint64_t state;
} ty_random;

/// A generator for `seed`. Any seed is good, and neighbouring seeds give unrelated numbers.
TY_API ty_random ty_random_seeded(uint64_t seed);

/// The next 64 random bits. They make a good seed for another generator.
TY_API uint64_t ty_random_bits(ty_random *random);

/// A number spread evenly from `min` to `max`.
TY_API float ty_random_float(ty_random *random, float min, float max);

/// A whole number from `min` to `max`, both included. It is `min` if `max` is less.
TY_API int ty_random_int(ty_random *random, int min, int max);

/// A number from the normal distribution with mean 0 and standard deviation 1.
TY_API float ty_random_normal(ty_random *random);

/// A number in [0, 1) that depends only on `seed` and `index`, for jitter that must hold still.
TY_API float ty_random_at(uint64_t seed, uint64_t index);

#endif
