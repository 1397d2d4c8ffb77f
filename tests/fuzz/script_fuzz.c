// Scripts: whatever is accepted has its events in order and in range.
#include "app/script.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = open_bytes(data, size);
    script events = {0};
    problem why = {0};
    if (script_read(&events, file, "script", &why)) {
        int tick = 0;
        for (const script_line *line; (line = script_take(&events, MAX_TICKS)); tick = line->tick) {
            require(line->tick >= tick && line->happened.button < BUTTON_COUNT);
            require(!line->sets || script_setting(&events, line).value);
        }
    } else {
        require(why.exit_code == EXIT_BAD_INPUT && why.message[0]);
    }
    script_free(&events);
    fclose(file);
    return 0;
}
