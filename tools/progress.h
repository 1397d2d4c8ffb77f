// Timing work, and reporting the progress of long work on standard error.
#ifndef TOOLS_PROGRESS_H
#define TOOLS_PROGRESS_H

#include <stdbool.h>

/// On a clock that never jumps.
double seconds_now(void);

typedef struct progress {
    double next_report;
    bool line_open; ///< A terminal's line is rewritten in place; a log gets a line each time.
} progress_t;

progress_t progress_begin(void);

/// Whether it is time for a report. Work that takes under a second never gets one.
bool progress_due(const progress_t *progress);

void progress_report(progress_t *progress, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void progress_end(progress_t *progress);

#endif
