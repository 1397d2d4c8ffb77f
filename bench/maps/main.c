// Maps beside Recast, Detour and DetourCrowd. The `run` script explains the arguments.
#include "bench/maps/grounds.h"
#include "bench/support/bench.h"

#include <sys/stat.h>

static const struct {
    const char *name;
    void (*run)(ground_list_t grounds);
} parts[] = {
    {"routes", time_routes}, {"trips", check_trips}, {"crossing", time_crossings},
    {"scale", time_scale},   {"edits", time_edits},  {"armies", check_armies},
    {"limits", time_limits},
};

int main(int argc, char **argv) {
    struct stat status;
    bool has_folder = argc > 1 && stat(argv[1], &status) == 0 && S_ISDIR(status.st_mode);
    argc -= has_folder;
    argv += has_folder;
    const char *prefix = argc > 2 ? argv[2] : "";
    ground_list_t grounds = has_folder ? read_grounds(argv[0], prefix) : make_grounds(prefix);
    bench_require(grounds.count > 0, "no map has such a name");
    for (int i = 0; i < TY_COUNT_OF(parts); i++) {
        if (bench_wants(argc, argv, parts[i].name)) {
            parts[i].run(grounds);
        }
    }
    return bench_finish();
}
