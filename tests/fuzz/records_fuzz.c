// The records file.
#include "app/storage/records.h"
#include "tests/fuzz/stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    records_t first = {0}, second = {0};
    check_store(&RECORDS_STORE, data, size, &first, &second);
    ARRAY_FREE(&first);
    ARRAY_FREE(&second);
    return 0;
}
