// What must hold for settings and records alike: whatever is salvaged from a file is written as
// a sound one, which reads back to the same text.
#ifndef TESTS_FUZZ_STORED_H
#define TESTS_FUZZ_STORED_H

#include "app/storage/store.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

/// Reads bytes into `contents` and returns them written out, for the caller to free.
static inline char *rewrite(const store_t *kind, const void *data, size_t size, void *contents,
                            bool *sound) {
    problem_t error;
    FILE *file = open_bytes(data, size);
    *sound = store_read(kind, file, "file", contents, &error);
    fclose(file);
    char *text;
    file = open_memstream(&text, &size);
    kind->write(contents, file);
    fclose(file);
    return text;
}

static inline void check_store(const store_t *kind, const uint8_t *data, size_t size, void *first,
                               void *second) {
    bool sound;
    char *once = rewrite(kind, data, size, first, &sound);
    char *twice = rewrite(kind, once, strlen(once), second, &sound);
    require(sound && strcmp(once, twice) == 0);
    free(once);
    free(twice);
}

#endif
