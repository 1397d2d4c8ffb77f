/// A hash of game state, for checking that two runs are the same. Not for security.
#ifndef TILTYARD_HASH_H
#define TILTYARD_HASH_H

#include "base.h"

/// Returns `hash` with `size` bytes mixed in; start from 0. Pass single values or arrays of them:
/// a struct's padding and pointers differ between runs.
TY_API uint64_t ty_hash(uint64_t hash, const void *bytes, size_t size);

#endif
