// Chooses the drawing quality from how long frames take.
#ifndef ENGINE_RENDER_AUTO_QUALITY_H
#define ENGINE_RENDER_AUTO_QUALITY_H

#include "engine/render/quality.h"

enum {
    MAX_QUALITY_SAMPLES = 31
};

/// Times are in seconds.
typedef struct auto_quality {
    quality_t quality;

    float samples[MAX_QUALITY_SAMPLES]; ///< The frame times of the current window.
    int sample_count;
    float window_length;
    float time_at_quality;

    float frame_cap;         ///< A frame time that lower quality is known not to improve, or 0.
    quality_t dropped_from;  ///< Where a run of drops began,
    float time_before_drops; ///< and its frame time. Zero outside such a run.
    float retry_delay;       ///< Before the next higher quality is tried.
} auto_quality_t;

/// Starts in the middle, so that the first frames are neither very slow nor very plain.
auto_quality_t auto_quality_default(void);

/// Notes how long a frame took to draw and show.
void auto_quality_update(auto_quality_t *automatic, float seconds);

#endif
