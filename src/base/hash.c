// State hashing, eight bytes at a time. Stored replays hold these hashes, so the result is fixed.
#include "tiltyard/hash.h"

#include "base/support.h"

#include <string.h>

uint64_t ty_hash(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = (const unsigned char *)bytes;
    hash = ty_hash_word(hash, size);
    for (; size >= sizeof(uint64_t); size -= sizeof(uint64_t), next += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, next, sizeof word);
        hash = ty_hash_word(hash, word);
    }
    uint64_t tail = 0;
    for (size_t i = 0; i < size; i++) {
        tail |= (uint64_t)next[i] << (8 * i);
    }
    return ty_hash_word(hash, tail);
}
