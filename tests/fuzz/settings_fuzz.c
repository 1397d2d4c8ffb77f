// The settings file.
#include "app/storage/settings.h"
#include "tests/fuzz/stored.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    settings_t first = settings_default(), second = first;
    check_store(&SETTINGS_STORE, data, size, &first, &second);
    return 0;
}
