// Handing a problem to peer.py, from the project's root.
#include "bench/assignment/peer.h"

#include "bench/support/bench.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/// Python's start and imports, which a stopped run must not be charged for.
static const double start_up_seconds = 1;

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec * 1e-6;
}

peer_result run_scipy(const ty_assignment_problem *problem, int rounds, int limit_seconds) {
    char path[] = "/tmp/tiltyard-points-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "wb");
    bench_require(file != NULL, "cannot write the points for SciPy");
    fwrite(problem->units, sizeof(ty_vec2), (size_t)problem->unit_count, file);
    fwrite(problem->slots, sizeof(ty_vec2), (size_t)problem->slot_count, file);
    fclose(file);

    char command[128], line[128] = "";
    snprintf(command, sizeof command, "exec /usr/bin/python3 bench/assignment/peer.py %s %d %d",
             path, rounds, limit_seconds);
    double start = children_seconds();
    FILE *output = popen(command, "r");
    bench_require(output != NULL, "cannot run Python");
    bool finished = fgets(line, sizeof line, output) != NULL;
    int status = pclose(output);
    unlink(path);
    bench_require(finished || (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM), "SciPy failed");
    if (!finished) {
        return (peer_result){.seconds = children_seconds() - start - start_up_seconds};
    }
    char *rest = NULL;
    double seconds = strtod(line, &rest);
    return (peer_result){.finished = true, .seconds = seconds, .cost = strtod(rest, NULL)};
}
