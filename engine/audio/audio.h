// Plays queues of sounds through OpenAL, to the speakers or to memory.
#ifndef ENGINE_AUDIO_AUDIO_H
#define ENGINE_AUDIO_AUDIO_H

#include "engine/audio/sound_queue.h"

/// Only one may be open at a time. Every function takes null, and does nothing.
typedef struct audio audio_t;

/// The device opens and the sounds are made at the first audio_play that the system allows, so that
/// neither delays the first frame. With no device, all is silent. If the device is unplugged, the
/// system's default is tried every two seconds.
audio_t *audio_open(void);
void audio_close(audio_t *audio);

/// Has these sounds made when the device opens. Any other is made when it is first played, which
/// may delay that frame. The list ends with null, and may be null.
void audio_preload(audio_t *audio, const sound_recipe_t *const *sounds);

/// From 0 to 1, as on a slider.
void audio_set_volume(audio_t *audio, float volume);

/// Starts the queue's sounds and empties it. Call it every frame; `seconds` is the time since the
/// last call.
void audio_play(audio_t *audio, sound_queue_t *queue, float seconds);

/// Audio that goes to memory, for tests on the desktop. Null on failure.
audio_t *audio_open_loopback(void);

/// The next `frames` pairs of left and right samples from a loopback.
void audio_render(audio_t *audio, float *samples, int frames);

#endif
