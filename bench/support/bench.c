// Clocks, interleaved medians, Markdown tables and picking a part.
#include "bench/support/bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double bench_wall_seconds(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double bench_thread_seconds(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double bench_median(double *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void bench_interleave(bench_side *sides, int count, int rounds) {
    bench_require(count <= BENCH_MAX_SIDES && rounds <= BENCH_MAX_ROUNDS,
                  "too many sides or rounds");
    double figures[BENCH_MAX_SIDES][BENCH_MAX_ROUNDS];
    for (int round = 0; round < rounds; round++) {
        for (int side = 0; side < count; side++) {
            figures[side][round] = sides[side].run(sides[side].context);
        }
    }
    for (int side = 0; side < count; side++) {
        sides[side].median = bench_median(figures[side], rounds);
    }
}

void bench_table(const char *headings) {
    printf("\n| %s |\n|---|", headings);
    for (const char *bar = strchr(headings, '|'); bar; bar = strchr(bar + 1, '|')) {
        printf("---|");
    }
    printf("\n");
}

void bench_row(const char *format, ...) {
    va_list cells;
    va_start(cells, format);
    printf("| ");
    vprintf(format, cells);
    printf(" |\n");
    fflush(stdout);
    va_end(cells);
}

const char *bench_verdict(bool met) {
    return met ? "met" : "MISSED";
}

static bool any_wanted;

bool bench_wants(int argc, char **argv, const char *part) {
    bool wanted = argc < 2 || strcmp(argv[1], part) == 0;
    any_wanted |= wanted;
    return wanted;
}

int bench_finish(void) {
    bench_require(any_wanted, "no such part; the benchmark's `run` script lists them");
    return EXIT_SUCCESS;
}

void bench_fail(const char *message) {
    fprintf(stderr, "benchmark failed: %s\n", message);
    exit(EXIT_FAILURE);
}

void bench_require(bool holds, const char *message) {
    if (!holds) {
        bench_fail(message);
    }
}

void bench_check(ty_status status) {
    bench_require(status.error == TY_OK, status.message);
}
