// Runs every part of the features benchmark, or the one named.
#include "bench/features/features.h"

static const struct {
    const char *name;
    void (*run)(void);
} PARTS[] = {
    {"start", time_start},     {"shapes", time_shapes},   {"points", time_points},
    {"tools", time_tools},     {"sliders", time_sliders}, {"exports", time_exports},
    {"replays", time_replays}, {"saves", time_saves},
};

int main(int argc, char **argv) {
    for (int i = 0; i < TY_COUNT_OF(PARTS); i++) {
        if (bench_wants(argc, argv, PARTS[i].name)) {
            PARTS[i].run();
        }
    }
    return bench_finish();
}
