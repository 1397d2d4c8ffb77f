// Judges the median frame of each half second, so that single hitches do not count.
//
// A display's refresh hides how much time a frame has to spare, so the only way to learn that a
// higher quality holds is to try it. Nor can a slow GPU be told from a display, battery saver or
// simulation that caps the frame rate, except by lowering the quality: if even the lowest gains
// nothing, the drops are undone and that frame time is accepted until frames get quicker.
#include "engine/render/auto_quality.h"

#include <math.h>
#include <stdlib.h>

static const float target_frame = 1.0f / 60;
/// Frame times within the first ratio of each other count as equal. Past the second, one is slow.
static const float same_ratio = 1.1f, slow_ratio = 1.25f;
static const float window_seconds = 0.5f;

/// A quality that fails its trial is tried again after a delay that grows. One that outlasts the
/// trial has only met a passing load, and is tried again soon.
static const float trial_seconds = 3;
static const float min_retry_delay = 3, retry_growth = 5, max_retry_delay = 90;

enum {
    MIN_SAMPLES = 5 ///< So that two frames that compile shaders do not set the median.
};

auto_quality_t auto_quality_default(void) {
    return (auto_quality_t){.quality = QUALITY_MEDIUM};
}

static int by_value(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static void change_to(auto_quality_t *automatic, quality_t quality) {
    automatic->quality = quality;
    automatic->time_at_quality = 0;
}

static void drop(auto_quality_t *automatic, float frame) {
    if (automatic->time_before_drops == 0) {
        automatic->dropped_from = automatic->quality;
        automatic->time_before_drops = frame;
        float grown = fmaxf(automatic->retry_delay, min_retry_delay) * retry_growth;
        automatic->retry_delay = automatic->time_at_quality < trial_seconds
                                     ? fminf(grown, max_retry_delay)
                                     : min_retry_delay;
    }
    change_to(automatic, automatic->quality - 1);
}

static void judge(auto_quality_t *automatic, float frame) {
    if (frame * slow_ratio < automatic->frame_cap) {
        automatic->frame_cap = 0;
    }
    float expected = fmaxf(target_frame, automatic->frame_cap);
    if (frame > expected * slow_ratio && automatic->quality > QUALITY_LOW) {
        drop(automatic, frame);
        return;
    }
    if (automatic->time_before_drops > 0 && frame * same_ratio > automatic->time_before_drops) {
        automatic->frame_cap = frame;
        automatic->retry_delay = 0;
        change_to(automatic, automatic->dropped_from);
    } else if (frame < expected * same_ratio && automatic->quality < QUALITY_HIGH &&
               automatic->time_at_quality > automatic->retry_delay) {
        change_to(automatic, automatic->quality + 1);
    }
    automatic->time_before_drops = 0;
}

void auto_quality_update(auto_quality_t *automatic, float seconds) {
    automatic->samples[automatic->sample_count++] = seconds;
    automatic->window_length += seconds;
    automatic->time_at_quality += seconds;
    int count = automatic->sample_count;
    if (count == MAX_QUALITY_SAMPLES ||
        (count >= MIN_SAMPLES && automatic->window_length >= window_seconds)) {
        qsort(automatic->samples, (size_t)count, sizeof(float), by_value);
        automatic->sample_count = 0;
        automatic->window_length = 0;
        judge(automatic, automatic->samples[count / 2]);
    }
}
