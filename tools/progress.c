// Progress lines.
#include "tools/progress.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static const double quiet_seconds = 1;
static const double terminal_seconds = 0.2;
static const double log_seconds = 2;
static const char clear_line[] = "\r\033[K";

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

progress_t progress_begin(void) {
    return (progress_t){.next_report = seconds_now() + quiet_seconds};
}

bool progress_due(const progress_t *progress) {
    return seconds_now() >= progress->next_report;
}

void progress_report(progress_t *progress, const char *format, ...) {
    progress_end(progress);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    progress->line_open = isatty(STDERR_FILENO);
    fputs(progress->line_open ? "" : "\n", stderr);
    progress->next_report = seconds_now() + (progress->line_open ? terminal_seconds : log_seconds);
}

void progress_end(progress_t *progress) {
    fputs(progress->line_open ? clear_line : "", stderr);
    progress->line_open = false;
}
