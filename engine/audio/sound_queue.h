// What a game wants heard. It is plain data, so games need no sound device.
#ifndef ENGINE_AUDIO_SOUND_QUEUE_H
#define ENGINE_AUDIO_SOUND_QUEUE_H

#include "engine/audio/synth.h"

enum {
    MAX_SOUND_CUES = 64
};

typedef struct sound_cue {
    const sound_recipe_t *sound; ///< A constant: its address names the sound.
    float volume;                ///< From 0 to 1. The sounds are balanced against each other at 1.
    float pan;                   ///< From -1 at the left to 1 at the right.
    float pitch;                 ///< A ratio: 2 is an octave up.
} sound_cue_t;

/// All zero is empty.
typedef struct sound_queue {
    sound_cue_t cues[MAX_SOUND_CUES];
    int count;
} sound_queue_t;

/// Plays a sound once. For a looping sound it sets the level instead: say it again at every tick or
/// frame, since a loop that goes unmentioned fades away. A cue replaces one of the same sound
/// and pitch that is still queued. A full queue drops it.
void sound_play(sound_queue_t *queue, const sound_recipe_t *sound, float volume, float pan,
                float pitch);

#endif
