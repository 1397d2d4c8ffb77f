// Appends to a queue of sounds.
#include "engine/audio/sound_queue.h"

#include <math.h>

static const float MIN_PITCH = 0.25f, MAX_PITCH = 4;

// NaN becomes `low`.
static float within(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

void sound_play(sound_queue_t *queue, const sound_recipe_t *sound, float volume, float pan,
                float pitch) {
    sound_cue_t cue = {sound, within(volume, 0, 1), within(pan, -1, 1),
                       within(pitch, MIN_PITCH, MAX_PITCH)};
    int at = 0;
    while (at < queue->count &&
           (queue->cues[at].sound != sound || queue->cues[at].pitch != cue.pitch)) {
        at++;
    }
    if (at < MAX_SOUND_CUES) {
        queue->cues[at] = cue;
        queue->count += at == queue->count;
    }
}
