// Any bytes are refused with a place, or give trips whose ends are in the world.
#include "formats/trips_reader.h"
#include "tests/fuzz/fuzz.h"

#include <math.h>
#include <string.h>

static bool is_in_world(ty_vec2 point) {
    return fabsf(point.x) <= TY_WORLD_LIMIT && fabsf(point.y) <= TY_WORLD_LIMIT;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const ty_map_view seeds_grid = {.columns = 5, .rows = 4, .cell = 1};
    FILE *file = open_bytes(data, size);
    trip_list_t trips;
    problem_t error;
    if (!read_trips(file, "fuzz", seeds_grid, UP_UNKNOWN, &trips, &error)) {
        require(error.exit_code == EXIT_BAD_INPUT && strncmp(error.message, "fuzz:", 5) == 0);
        require(trips.count == 0);
    }
    for (int i = 0; i < trips.count; i++) {
        trip_t trip = trips.items[i];
        require(is_in_world(trip.from) && is_in_world(trip.to) && trip.walk >= 0);
    }
    free(trips.items);
    fclose(file);
    return 0;
}
