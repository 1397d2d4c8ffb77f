// Runs every part of the features benchmark, or the one named.
#include "bench/features/features.h"

#include <string.h>

static const struct {
    const char *name;
    void (*run)(void);
} PARTS[] = {
    {"start", time_start},     {"shapes", time_shapes},   {"points", time_points},
    {"tools", time_tools},     {"sliders", time_sliders}, {"exports", time_exports},
    {"replays", time_replays}, {"saves", time_saves},
};

int main(int argc, char **argv) {
    bool found = false;
    for (int i = 0; i < TY_COUNT_OF(PARTS); i++) {
        if (argc < 2 || strcmp(argv[1], PARTS[i].name) == 0) {
            PARTS[i].run();
            found = true;
        }
    }
    bench_require(found, "no such part; bench/features/run lists them");
    return 0;
}
