// What benchmarks share: clocks, interleaved medians, Markdown tables and picking a part.
#ifndef BENCH_SUPPORT_BENCH_H
#define BENCH_SUPPORT_BENCH_H

#include "tiltyard/base.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    BENCH_MAX_SIDES = 8,
    BENCH_MAX_ROUNDS = 101
};

/// Seconds on the wall clock, for work on several threads.
double bench_wall_seconds(void);

/// Seconds that this thread has run, which other programs disturb less.
double bench_thread_seconds(void);

/// Sorts `values` and returns their median.
double bench_median(double *values, int count);

/// One side of a comparison.
typedef struct bench_side {
    double (*run)(void *context); ///< Does one round and returns its figure, such as its time.
    void *context;
    double median; ///< Set by bench_interleave.
} bench_side;

/// Runs the sides in turn, `rounds` times over, so that a slow spell falls on all of them.
void bench_interleave(bench_side *sides, int count, int rounds);

/// Starts a table, from headings joined by " | ".
void bench_table(const char *headings);

/// Prints a row, from a format whose cells are joined by " | ".
void bench_row(const char *format, ...) __attribute__((format(printf, 1, 2)));

/// "met" or "MISSED".
const char *bench_verdict(bool met);

/// Whether the command line asks for this part: by its name, or by naming none.
bool bench_wants(int argc, char **argv, const char *part);

/// Ends the program unless bench_wants has said yes to some part. Returns an exit code for main.
int bench_finish(void);

/// Ends the program with `message`.
void bench_fail(const char *message) __attribute__((noreturn));

/// Ends the program with `message` unless `holds`.
void bench_require(bool holds, const char *message);

/// Ends the program with the status's message if it is an error.
void bench_check(ty_status status);

#ifdef __cplusplus
}
#endif

#endif
