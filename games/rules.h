// What the rules of every game are built from. Sees only the library.
#ifndef GAMES_RULES_H
#define GAMES_RULES_H

#include "games/outcome.h"
#include "tiltyard/hash.h"
#include "tiltyard/parameter.h"
#include "tiltyard/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/// A row of a ty_parameter table, for a field of the struct `owner`. `kind` is NUMBER, WHOLE or
/// SWITCH.
#define NAMED_PARAMETER(name, owner, field, kind, min, max) \
    { name, TY_PARAMETER_##kind, offsetof(owner, field), min, max, min, max }
#define PARAMETER(owner, field, kind, min, max) \
    NAMED_PARAMETER(#field, owner, field, kind, min, max)

/// `hash` with the bytes of a variable, which must have no padding.
#define MIX(hash, variable) ty_hash(hash, &(variable), sizeof(variable))

/// A field of an intent that picks one of several things holds CHOICE(thing), so that zero means no
/// change.
#define CHOICE(thing) ((int)(thing) + 1)

#define OUT_OF_MEMORY ((ty_status){TY_ERROR_MEMORY, "out of memory"})

/// Checks a library call that fails only through a bug, such as an add to a pool that was made
/// large enough. It prints the library's message and aborts.
static inline void expect_ok(ty_status status) {
    if (status.error) {
        fprintf(stderr, "tiltyard: internal error: %s\n", status.message);
        abort();
    }
}

/// A zeroed block, or null.
static inline void *rules_allocate(ty_allocator source, size_t size) {
    if (!source.allocate) {
        return calloc(1, size); // Pages that are never touched cost nothing.
    }
    void *block = source.allocate(source.context, size);
    return block ? memset(block, 0, size) : NULL;
}

/// Null is fine.
static inline void rules_release(ty_allocator source, void *block) {
    if (source.release && block) {
        source.release(source.context, block);
    } else {
        free(block);
    }
}

/// The nearest whole number of ticks to a time that is not negative.
static inline int ticks_in(float seconds) {
    return (int)(seconds * TICKS_PER_SECOND + 0.5f);
}

static inline double seconds_in(int ticks) {
    return (double)ticks / TICKS_PER_SECOND;
}

/// The seed of the round that follows. 32 bits are short enough to pass on, and exact in JSON.
static inline uint64_t next_seed(uint64_t seed) {
    ty_random seeds = ty_random_seeded(seed);
    return ty_random_bits(&seeds) >> 32;
}

typedef enum score_sense {
    HIGHER_IS_BETTER,
    LOWER_IS_BETTER
} score_sense_t;

/// The best medal whose mark the score meets, if the round is scored.
static inline medal_t medal_earned(const outcome_t *result, score_sense_t sense) {
    for (medal_t best = MEDAL_GOLD; result->scored && best > MEDAL_NONE; best--) {
        double mark = result->medal_scores[best - MEDAL_BRONZE];
        if (sense == HIGHER_IS_BETTER ? result->score >= mark : result->score <= mark) {
            return best;
        }
    }
    return MEDAL_NONE;
}

/// A place on the ground has the world's Z in `y`.
static inline ty_vec3 above_ground(ty_vec2 place, float height) {
    return (ty_vec3){place.x, height, place.y};
}

#endif
