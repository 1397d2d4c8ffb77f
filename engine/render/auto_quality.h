// Chooses the drawing quality from how long frames take.
#ifndef ENGINE_RENDER_AUTO_QUALITY_H
#define ENGINE_RENDER_AUTO_QUALITY_H

#include "engine/render/quality.h"

typedef struct auto_quality {
    quality_t quality;
    int frames; ///< Since the level changed.
    float slow_seconds, easy_seconds;
    int failures[QUALITY_HIGH + 1]; ///< How often each level proved too slow.
} auto_quality_t;

/// Starts in the middle, so that the first frames are neither very slow nor very plain.
auto_quality_t auto_quality_default(void);

/// Notes how long a frame took to draw and show.
void auto_quality_update(auto_quality_t *automatic, float seconds);

#endif
