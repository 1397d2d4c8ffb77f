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

bool progress_due(const progress_t *meter) {
    return seconds_now() >= meter->next_report;
}

void progress_report(progress_t *meter, const char *format, ...) {
    progress_end(meter);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    meter->line_open = isatty(STDERR_FILENO);
    fputs(meter->line_open ? "" : "\n", stderr);
    meter->next_report = seconds_now() + (meter->line_open ? terminal_seconds : log_seconds);
}

void progress_end(progress_t *meter) {
    fputs(meter->line_open ? clear_line : "", stderr);
    meter->line_open = false;
}
