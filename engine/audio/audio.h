// Plays queues of sounds through OpenAL, to the speakers or to memory.
#ifndef ENGINE_AUDIO_AUDIO_H
#define ENGINE_AUDIO_AUDIO_H

#include "engine/audio/sound_queue.h"
#include "engine/audio/synth.h"

/// The recipes for a cue's `sound` to index. It must outlive the audio.
typedef struct sound_bank {
    const sound_recipe *recipes;
    int count;
} sound_bank;

/// One at a time. Every function takes null, and does nothing.
typedef struct audio audio;

/// The device opens and the sounds are made at the first audio_play that the system allows, so that
/// neither delays the first frame. With no device, all is silent. If the device is unplugged, the
/// system's default is tried every two seconds.
audio *audio_open(const sound_bank *bank);
void audio_close(audio *a);

/// From 0 to 1, as on a slider.
void audio_set_volume(audio *a, float volume);

/// Starts the queue's sounds and empties it. Call it every frame; `seconds` is the time since the
/// last call.
void audio_play(audio *a, sound_queue *queue, float seconds);

/// Audio that goes to memory, for tests on the desktop. Null on failure.
audio *audio_open_loopback(const sound_bank *bank);

/// The next `frames` pairs of left and right samples from a loopback.
void audio_render(audio *a, float *samples, int frames);

#endif
