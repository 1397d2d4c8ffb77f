// Listening to a queue of sounds.
#ifndef TESTS_SUPPORT_SOUNDS_H
#define TESTS_SUPPORT_SOUNDS_H

#include "engine/audio/sound_queue.h"

#include <stddef.h>

/// The first cue of this sound, or null.
static inline const sound_cue_t *heard(const sound_queue_t *queue, const sound_recipe_t *sound) {
    for (int i = 0; i < queue->count; i++) {
        if (queue->cues[i].sound == sound) {
            return &queue->cues[i];
        }
    }
    return NULL;
}

#endif
