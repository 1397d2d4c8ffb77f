// Scripts: whatever is accepted has its events in order and in range.
#include "app/script.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    FILE *file = open_bytes(data, size);
    script_t events = {0};
    problem_t error = {0};
    if (script_read(&events, file, "script", &error)) {
        int tick = 0;
        for (const script_line_t *line; (line = script_take(&events, MAX_TICKS));
             tick = line->tick) {
            require(line->tick >= tick && line->event.button < BUTTON_COUNT);
            require(!line->sets || script_setting(&events, line).value);
        }
    } else {
        require(error.exit_code == EXIT_BAD_INPUT && error.message[0]);
    }
    script_free(&events);
    fclose(file);
    return 0;
}
