// A display's refresh hides how much time a frame has to spare, so the only way to learn that a
// higher level holds is to try it. Each failure makes the next try wait far longer.
#include "engine/render/auto_quality.h"

#include <math.h>

/// Frames this slow fall short of 50 a second; frames this quick keep up with 60.
static const float slow_frame = 0.021f, easy_frame = 0.018f;
/// One hitch never counts for more than this, so it takes several to drop a level.
static const float longest_counted = 0.1f;
static const float slow_patience = 0.5f, easy_patience = 0.75f, patience_growth = 40;

/// The first frames at a level also compile shaders and build meshes.
enum {
    SETTLING_FRAMES = 2
};

auto_quality_t auto_quality_default(void) {
    return (auto_quality_t){.quality = QUALITY_MEDIUM};
}

static void change_level(auto_quality_t *automatic, quality_t quality) {
    automatic->quality = quality;
    automatic->frames = 0;
    automatic->slow_seconds = automatic->easy_seconds = 0;
}

void auto_quality_update(auto_quality_t *automatic, float seconds) {
    if (automatic->frames < SETTLING_FRAMES) {
        automatic->frames++;
        return;
    }
    float counted = fminf(seconds, longest_counted);
    automatic->slow_seconds =
        fmaxf(0, automatic->slow_seconds + (seconds > slow_frame ? counted : -counted));
    automatic->easy_seconds =
        fmaxf(0, automatic->easy_seconds + (seconds < easy_frame ? counted : -4 * counted));
    if (automatic->slow_seconds > slow_patience && automatic->quality > QUALITY_LOW) {
        automatic->failures[automatic->quality]++;
        change_level(automatic, automatic->quality - 1);
    } else if (automatic->quality < QUALITY_HIGH &&
               automatic->easy_seconds >
                   easy_patience *
                       powf(patience_growth, (float)automatic->failures[automatic->quality + 1])) {
        change_level(automatic, automatic->quality + 1);
    }
}
