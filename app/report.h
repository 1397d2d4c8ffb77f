// The state as JSON. docs/command-line.md lists the fields.
#ifndef APP_REPORT_H
#define APP_REPORT_H

#include "app/director.h"

typedef ARRAY(float) frame_times_t; ///< In milliseconds.

/// Sorts `frame_times`. `with_window` adds what a test of the real window needs to see.
void report_print(FILE *file, const director_t *director, int tick, frame_times_t *frame_times,
                  bool with_window);

#endif
