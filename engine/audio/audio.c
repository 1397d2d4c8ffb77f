// Gives each cue an OpenAL source, and keeps the sum of them all below full scale.
//
// Browsers have no limiter, so the listener's gain does that job: it drops at once to what is safe
// if every voice's peaks still to come fell together, and rises again slowly. OpenAL Soft eases
// into the drop over a few milliseconds, which its own limiter covers.
#include "engine/audio/audio.h"

#include "engine/platform/system.h"
#include "util/array.h"

#include <AL/al.h>
#include <AL/alc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#ifndef __EMSCRIPTEN__
#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <fcntl.h>
#include <unistd.h>
#endif

enum {
    VOICE_COUNT = 24,
    SLICE_COUNT = 16
};

static const float CEILING = 0.9f;
static const float RECOVERY_SECONDS = 0.4f;
static const float LOOP_HOLD_SECONDS = 0.2f, LOOP_FADE_SECONDS = 0.25f;
static const float MAX_PAN_ANGLE = 1.0f; // Radians from the front at full pan.
static const float REOPEN_SECONDS = 2;

typedef struct clip {
    const sound_recipe_t *recipe;
    ALuint buffer; // 0 until it is made.
    int length;
    float peak_from[SLICE_COUNT]; // The loudest sample in this slice or any later one.
} clip_t;

// A loop keeps its voice once it has one.
typedef struct voice {
    ALuint source;
    int clip;
    bool loops;
    float gain;
    float wanted_gain, hold_left; // A loop's last cue, and the seconds until that lapses.
} voice_t;

struct audio {
    bool started;
    bool unplugged; // The device went away, so another is looked for.
    float seconds_since_look;
    ALCdevice *device;
    ALCcontext *context; // Null means silence.
    float volume, headroom;
    uint32_t random;
    voice_t voices[VOICE_COUNT];
    ARRAY(clip_t) clips;
};

// The index of a sound's clip, which is added if it is new.
static int clip_index(audio_t *audio, const sound_recipe_t *recipe) {
    for (int i = 0; i < audio->clips.count; i++) {
        if (audio->clips.items[i].recipe == recipe) {
            return i;
        }
    }
    ARRAY_PUSH(&audio->clips, (clip_t){.recipe = recipe});
    return audio->clips.count - 1;
}

static bool make_clip(clip_t *clip) {
    int length = clip->length = synth_length(clip->recipe);
    float *samples = malloc((size_t)length * sizeof *samples);
    if (samples == NULL) {
        return false;
    }
    synth_render(clip->recipe, samples);
    float peak = 0;
    for (int slice = SLICE_COUNT - 1, i = length - 1; slice >= 0; slice--) {
        for (; i >= slice * length / SLICE_COUNT; i--) {
            peak = fabsf(samples[i]) > peak ? fabsf(samples[i]) : peak;
        }
        clip->peak_from[slice] = peak;
    }
    alGenBuffers(1, &clip->buffer);
    alBufferData(clip->buffer, alGetEnumValue("AL_FORMAT_MONO_FLOAT32"), samples,
                 length * (int)sizeof *samples, AUDIO_RATE);
    free(samples);
    return alGetError() == AL_NO_ERROR;
}

static bool make_voices_and_clips(audio_t *audio) {
    // OpenAL's default, but Emscripten's listener starts with none.
    static const ALfloat FRONT_AND_UP[] = {0, 0, -1, 0, 1, 0};
    alListenerfv(AL_ORIENTATION, FRONT_AND_UP);
    for (voice_t *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
        alGenSources(1, &voice->source);
    }
    for (int i = 0; i < audio->clips.count; i++) {
        if (!make_clip(&audio->clips.items[i])) {
            return false;
        }
    }
    return true;
}

// Buffers belong to the device, and cannot be deleted while a source has them.
static void stop(audio_t *audio) {
    if (audio->context != NULL) {
        for (voice_t *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
            alDeleteSources(1, &voice->source);
        }
        for (int i = 0; i < audio->clips.count; i++) {
            alDeleteBuffers(1, &audio->clips.items[i].buffer);
            audio->clips.items[i].buffer = 0;
        }
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    if (audio->device != NULL) {
        alcCloseDevice(audio->device);
    }
    audio->context = NULL;
    audio->device = NULL;
    memset(audio->voices, 0, sizeof audio->voices);
}

static void start(audio_t *audio, ALCdevice *speakers, const ALCint *attributes) {
    audio->started = true;
    audio->device = speakers;
    audio->context = speakers != NULL ? alcCreateContext(speakers, attributes) : NULL;
    if (audio->context == NULL || !alcMakeContextCurrent(audio->context) ||
        !make_voices_and_clips(audio)) {
        stop(audio);
    }
}

#ifdef __EMSCRIPTEN__
static ALCdevice *open_speakers(void) {
    return alcOpenDevice(NULL);
}

// The browser moves the sound to another device by itself.
static bool is_connected(ALCdevice *speakers) {
    (void)speakers;
    return true;
}
#else
// With no sound card, ALSA writes nine lines of complaint to standard error.
static ALCdevice *open_speakers(void) {
    int errors = dup(STDERR_FILENO), nowhere = open("/dev/null", O_WRONLY);
    dup2(errors >= 0 ? nowhere : -1, STDERR_FILENO);
    ALCdevice *speakers = alcOpenDevice(NULL);
    dup2(errors, STDERR_FILENO);
    close(nowhere);
    close(errors);
    return speakers;
}

static bool is_connected(ALCdevice *speakers) {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(speakers, ALC_CONNECTED, 1, &connected);
    return connected;
}
#endif

audio_t *audio_open(void) {
    audio_t *audio = calloc(1, sizeof *audio);
    if (audio != NULL) {
        audio->volume = audio->headroom = 1;
    }
    return audio;
}

void audio_close(audio_t *audio) {
    if (audio != NULL) {
        stop(audio);
        ARRAY_FREE(&audio->clips);
        free(audio);
    }
}

void audio_preload(audio_t *audio, const sound_recipe_t *const *sounds) {
    for (; audio != NULL && sounds != NULL && *sounds != NULL; sounds++) {
        clip_index(audio, *sounds);
    }
}

void audio_set_volume(audio_t *audio, float volume) {
    if (audio != NULL) {
        audio->volume = fminf(fmaxf(volume, 0), 1);
    }
}

// The loudest that a voice can still be.
static float peak_to_come(const audio_t *audio, const voice_t *voice) {
    ALint state, offset = 0;
    alGetSourcei(voice->source, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING) {
        return 0;
    }
    if (!voice->loops) {
        alGetSourcei(voice->source, AL_SAMPLE_OFFSET, &offset);
    }
    const clip_t *playing = &audio->clips.items[voice->clip];
    int slice = offset * SLICE_COUNT / playing->length;
    return slice < SLICE_COUNT ? voice->gain * playing->peak_from[slice] : 0;
}

// The voice that already loops this clip, or else the quietest that does not loop.
static voice_t *voice_for(audio_t *audio, int clip) {
    voice_t *quietest = NULL;
    float least = INFINITY;
    for (voice_t *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
        if (voice->loops && voice->clip == clip) {
            return voice;
        }
        float peak = voice->loops || least == 0 ? INFINITY : peak_to_come(audio, voice);
        if (peak < least) {
            least = peak;
            quietest = voice;
        }
    }
    return quietest;
}

static void assign(audio_t *audio, voice_t *voice, int clip, sound_cue_t cue) {
    bool loops = cue.sound->loops;
    *voice = (voice_t){voice->source, clip, loops, .gain = loops ? 0 : cue.volume};
    alSourceStop(voice->source);
    alSourcei(voice->source, AL_BUFFER, (ALint)audio->clips.items[clip].buffer);
    alSourcei(voice->source, AL_LOOPING, loops);
    alSourcef(voice->source, AL_GAIN, voice->gain);
}

// Returns the source if it is to be started, or 0.
static ALuint prepare(audio_t *audio, int clip, sound_cue_t cue) {
    voice_t *voice = voice_for(audio, clip);
    if (voice == NULL ||
        (audio->clips.items[clip].buffer == 0 && !make_clip(&audio->clips.items[clip]))) {
        return 0;
    }
    bool fresh = !voice->loops;
    if (fresh) {
        assign(audio, voice, clip, cue);
    }
    voice->wanted_gain = cue.volume;
    voice->hold_left = LOOP_HOLD_SECONDS;
    audio->random = audio->random * 1664525u + 1013904223u;
    float detune = cue.sound->variation * ((float)(audio->random >> 8) * 0x1p-23f - 1);
    float angle = cue.pan * MAX_PAN_ANGLE;
    alSourcef(voice->source, AL_PITCH, cue.pitch * (1 + detune));
    alSource3f(voice->source, AL_POSITION, sinf(angle), 0, -cosf(angle));
    return fresh ? voice->source : 0;
}

static void fade_loop(voice_t *voice, float seconds) {
    float target = voice->hold_left > 0 ? voice->wanted_gain : 0;
    voice->hold_left -= seconds;
    voice->gain += (target - voice->gain) * fminf(seconds / LOOP_FADE_SECONDS, 1);
    voice->gain = voice->gain > 1e-4f ? voice->gain : 0;
    alSourcef(voice->source, AL_GAIN, voice->gain);
}

static void keep_headroom(audio_t *audio, float about_to_start, float seconds) {
    float sum = about_to_start;
    for (const voice_t *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
        sum += peak_to_come(audio, voice);
    }
    audio->headroom =
        fminf(audio->headroom + seconds / RECOVERY_SECONDS, CEILING / fmaxf(sum, CEILING));
    alListenerf(AL_GAIN,
                audio->headroom * audio->volume * audio->volume); // Squared, to match loudness.
}

static void play(audio_t *audio, const sound_queue_t *queue, float seconds) {
    for (const sound_cue_t *cue = queue->cues; cue < queue->cues + queue->count; cue++) {
        int clip = clip_index(audio, cue->sound);
        ALuint source = prepare(audio, clip, *cue);
        if (source != 0) {
            keep_headroom(audio, cue->volume * audio->clips.items[clip].peak_from[0], 0);
            alSourcePlay(source);
        }
    }
    for (voice_t *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
        if (voice->loops) {
            fade_loop(voice, seconds);
        }
    }
    keep_headroom(audio, 0, seconds);
}

// A device that is unplugged never comes back, and its buffers go with it.
static void find_speakers(audio_t *audio, float seconds) {
    if (audio->context != NULL && !is_connected(audio->device)) {
        stop(audio);
        audio->unplugged = true;
    }
    audio->seconds_since_look += seconds;
    bool looks_again = audio->unplugged && audio->seconds_since_look >= REOPEN_SECONDS;
    if (audio->context == NULL && (audio->started ? looks_again : system_allows_sound())) {
        audio->seconds_since_look = 0;
        start(audio, open_speakers(), NULL);
    }
}

void audio_play(audio_t *audio, sound_queue_t *queue, float seconds) {
    if (audio != NULL) {
        find_speakers(audio, seconds);
    }
    if (audio != NULL && audio->context != NULL) {
        play(audio, queue, seconds);
    }
    queue->count = 0;
}

#ifndef __EMSCRIPTEN__
audio_t *audio_open_loopback(void) {
    // clang-format off
    static const ALCint ATTRIBUTES[] = {
        ALC_FREQUENCY, AUDIO_RATE,
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, // As it is for speakers.
        0};
    // clang-format on
    audio_t *audio = audio_open();
    if (audio != NULL) {
        start(audio, alcLoopbackOpenDeviceSOFT(NULL), ATTRIBUTES);
    }
    if (audio != NULL && audio->context == NULL) {
        audio_close(audio);
        return NULL;
    }
    return audio;
}

void audio_render(audio_t *audio, float *samples, int frames) {
    if (audio != NULL) {
        alcRenderSamplesSOFT(audio->device, samples, frames);
    }
}
#endif
