// Chooses the drawing quality from how long frames take.
#ifndef APP_GOVERNOR_H
#define APP_GOVERNOR_H

#include "engine/render/quality.h"

typedef struct governor {
    quality_t level;
    int frames; ///< Since the level changed.
    float slow_seconds, easy_seconds;
    int failures[QUALITY_HIGH + 1]; ///< How often each level proved too slow.
} governor_t;

/// Starts in the middle, so that the first frames are neither very slow nor very plain.
governor_t governor_default(void);

/// Notes how long a frame took to draw and show.
void governor_note(governor_t *pace, float seconds);

#endif
