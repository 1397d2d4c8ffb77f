// Any bytes, given a right size and checksum, as a save for every kind of object.
#include "tests/fuzz/fuzz.h"
#include "tests/library/save_subjects.h"

#include <string.h>

enum {
    MAX_SUBJECTS = 16,
    EMPTY_SAVE_BYTES = 40
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void *objects[MAX_SUBJECTS];
    unsigned char *bytes = malloc(size + 1);
    require(bytes);
    memcpy(bytes + 1, data, size); // At an odd address, with nothing after it.
    if (size >= EMPTY_SAVE_BYTES) {
        reseal_save(bytes + 1, size);
    }
    for (int i = 0; SAVE_SUBJECTS[i]; i++) {
        objects[i] = objects[i] ? objects[i] : used_subject(SAVE_SUBJECTS[i], 1, 50);
        require(survives_load(SAVE_SUBJECTS[i], objects[i], bytes + 1, size));
    }
    free(bytes);
    return 0;
}
