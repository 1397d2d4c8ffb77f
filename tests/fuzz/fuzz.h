// What the fuzzers share. scripts/fuzz builds and runs them.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/// Unlike assert, this holds in every build.
#define require(condition) ((condition) ? (void)0 : abort())

static inline FILE *open_bytes(const void *data, size_t size) {
    FILE *file = fmemopen((void *)data, size, "rb");
    require(file);
    return file;
}

#endif
