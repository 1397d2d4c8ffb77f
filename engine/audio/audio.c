// Gives each cue an OpenAL source, and keeps the sum of them all below full scale.
//
// Browsers have no limiter, so the listener's gain does that job: it drops at once to what is safe
// if every voice's peaks still to come fell together, and rises again slowly. OpenAL Soft eases
// into the drop over a few milliseconds, which its own limiter covers.
#include "engine/audio/audio.h"

#include "engine/platform/system.h"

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
static const float LOOP_PATIENCE_SECONDS = 0.2f, LOOP_FADE_SECONDS = 0.25f;
static const float WIDEST_ANGLE = 1.0f; // Radians from the front at full pan.
static const float REOPEN_SECONDS = 2;

typedef struct clip {
    ALuint buffer;
    int length;
    float peak_from[SLICE_COUNT]; // The loudest sample in this slice or any later one.
} clip_t;

// A loop keeps its voice once it has one.
typedef struct voice {
    ALuint source;
    int sound;
    bool loops;
    float gain;
    float wanted_gain, patience; // For a loop.
} voice_t;

struct audio {
    const sound_bank_t *bank;
    bool started;
    bool unplugged; // The device went away, so another is looked for.
    float seconds_since_look;
    ALCdevice *device;
    ALCcontext *context; // Null means silence.
    float volume, headroom;
    uint32_t random;
    voice_t voices[VOICE_COUNT];
    clip_t clips[];
};

static bool make_clip(const sound_recipe_t *recipe, clip_t *made) {
    int length = made->length = synth_length(recipe);
    float *samples = malloc((size_t)length * sizeof *samples);
    if (samples == NULL) {
        return false;
    }
    synth_render(recipe, samples);
    float peak = 0;
    for (int slice = SLICE_COUNT - 1, i = length - 1; slice >= 0; slice--) {
        for (; i >= slice * length / SLICE_COUNT; i--) {
            peak = fabsf(samples[i]) > peak ? fabsf(samples[i]) : peak;
        }
        made->peak_from[slice] = peak;
    }
    alGenBuffers(1, &made->buffer);
    alBufferData(made->buffer, alGetEnumValue("AL_FORMAT_MONO_FLOAT32"), samples,
                 length * (int)sizeof *samples, AUDIO_RATE);
    free(samples);
    return alGetError() == AL_NO_ERROR;
}

static bool make_voices_and_clips(audio_t *a) {
    // OpenAL's default, but Emscripten's listener starts with none.
    static const ALfloat FRONT_AND_UP[] = {0, 0, -1, 0, 1, 0};
    alListenerfv(AL_ORIENTATION, FRONT_AND_UP);
    for (voice_t *v = a->voices; v < a->voices + VOICE_COUNT; v++) {
        alGenSources(1, &v->source);
    }
    for (int i = 0; i < a->bank->count; i++) {
        if (!make_clip(&a->bank->recipes[i], &a->clips[i])) {
            return false;
        }
    }
    return true;
}

// Buffers belong to the device, and cannot be deleted while a source has them.
static void stop(audio_t *a) {
    if (a->context != NULL) {
        for (voice_t *v = a->voices; v < a->voices + VOICE_COUNT; v++) {
            alDeleteSources(1, &v->source);
        }
        for (int i = 0; i < a->bank->count; i++) {
            alDeleteBuffers(1, &a->clips[i].buffer);
        }
        alcMakeContextCurrent(NULL);
        alcDestroyContext(a->context);
    }
    if (a->device != NULL) {
        alcCloseDevice(a->device);
    }
    a->context = NULL;
    a->device = NULL;
    memset(a->voices, 0, sizeof a->voices);
    memset(a->clips, 0, (size_t)a->bank->count * sizeof *a->clips);
}

static void start(audio_t *a, ALCdevice *speakers, const ALCint *attributes) {
    a->started = true;
    a->device = speakers;
    a->context = speakers != NULL ? alcCreateContext(speakers, attributes) : NULL;
    if (a->context == NULL || !alcMakeContextCurrent(a->context) || !make_voices_and_clips(a)) {
        stop(a);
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

audio_t *audio_open(const sound_bank_t *bank) {
    audio_t *a = calloc(1, sizeof *a + (size_t)bank->count * sizeof(clip_t));
    if (a != NULL) {
        a->bank = bank;
        a->volume = a->headroom = 1;
    }
    return a;
}

void audio_close(audio_t *a) {
    if (a != NULL) {
        stop(a);
        free(a);
    }
}

void audio_set_volume(audio_t *a, float volume) {
    if (a != NULL) {
        a->volume = fminf(fmaxf(volume, 0), 1);
    }
}

// The loudest that a voice can still be.
static float peak_to_come(const audio_t *a, const voice_t *v) {
    ALint state, offset = 0;
    alGetSourcei(v->source, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING) {
        return 0;
    }
    if (!v->loops) {
        alGetSourcei(v->source, AL_SAMPLE_OFFSET, &offset);
    }
    const clip_t *playing = &a->clips[v->sound];
    int slice = offset * SLICE_COUNT / playing->length;
    return slice < SLICE_COUNT ? v->gain * playing->peak_from[slice] : 0;
}

// A loop's own voice, or else the one that will be missed least.
static voice_t *voice_for(audio_t *a, int sound) {
    voice_t *quietest = NULL;
    float least = INFINITY;
    for (voice_t *v = a->voices; v < a->voices + VOICE_COUNT; v++) {
        if (v->loops && v->sound == sound) {
            return v;
        }
        float peak = v->loops || least == 0 ? INFINITY : peak_to_come(a, v);
        if (peak < least) {
            least = peak;
            quietest = v;
        }
    }
    return quietest;
}

static void assign(audio_t *a, voice_t *v, sound_cue_t cue, bool loops) {
    *v = (voice_t){v->source, cue.sound, loops, .gain = loops ? 0 : cue.volume};
    alSourceStop(v->source);
    alSourcei(v->source, AL_BUFFER, (ALint)a->clips[cue.sound].buffer);
    alSourcei(v->source, AL_LOOPING, loops);
    alSourcef(v->source, AL_GAIN, v->gain);
}

// Returns the source if it is to be started, or 0.
static ALuint prepare(audio_t *a, sound_cue_t cue) {
    const sound_recipe_t *recipe = &a->bank->recipes[cue.sound];
    voice_t *v = voice_for(a, cue.sound);
    if (v == NULL) {
        return 0;
    }
    bool fresh = !v->loops;
    if (fresh) {
        assign(a, v, cue, recipe->loops);
    }
    v->wanted_gain = cue.volume;
    v->patience = LOOP_PATIENCE_SECONDS;
    a->random = a->random * 1664525u + 1013904223u;
    float stray = recipe->variation * ((float)(a->random >> 8) * 0x1p-23f - 1);
    float angle = cue.pan * WIDEST_ANGLE;
    alSourcef(v->source, AL_PITCH, cue.pitch * (1 + stray));
    alSource3f(v->source, AL_POSITION, sinf(angle), 0, -cosf(angle));
    return fresh ? v->source : 0;
}

static void fade_loop(voice_t *v, float seconds) {
    float target = v->patience > 0 ? v->wanted_gain : 0;
    v->patience -= seconds;
    v->gain += (target - v->gain) * fminf(seconds / LOOP_FADE_SECONDS, 1);
    v->gain = v->gain > 1e-4f ? v->gain : 0;
    alSourcef(v->source, AL_GAIN, v->gain);
}

static void keep_headroom(audio_t *a, float about_to_start, float seconds) {
    float sum = about_to_start;
    for (const voice_t *v = a->voices; v < a->voices + VOICE_COUNT; v++) {
        sum += peak_to_come(a, v);
    }
    a->headroom = fminf(a->headroom + seconds / RECOVERY_SECONDS, CEILING / fmaxf(sum, CEILING));
    alListenerf(AL_GAIN, a->headroom * a->volume * a->volume); // Squared, as the ear would have it.
}

static void play(audio_t *a, const sound_queue_t *queue, float seconds) {
    for (const sound_cue_t *cue = queue->cues; cue < queue->cues + queue->count; cue++) {
        ALuint source = prepare(a, *cue);
        if (source != 0) {
            keep_headroom(a, cue->volume * a->clips[cue->sound].peak_from[0], 0);
            alSourcePlay(source);
        }
    }
    for (voice_t *v = a->voices; v < a->voices + VOICE_COUNT; v++) {
        if (v->loops) {
            fade_loop(v, seconds);
        }
    }
    keep_headroom(a, 0, seconds);
}

// A device that is unplugged never comes back, and its buffers go with it.
static void find_speakers(audio_t *a, float seconds) {
    if (a->context != NULL && !is_connected(a->device)) {
        stop(a);
        a->unplugged = true;
    }
    a->seconds_since_look += seconds;
    bool looks_again = a->unplugged && a->seconds_since_look >= REOPEN_SECONDS;
    if (a->context == NULL && (a->started ? looks_again : system_allows_sound())) {
        a->seconds_since_look = 0;
        start(a, open_speakers(), NULL);
    }
}

void audio_play(audio_t *a, sound_queue_t *queue, float seconds) {
    if (a != NULL) {
        find_speakers(a, seconds);
    }
    if (a != NULL && a->context != NULL) {
        play(a, queue, seconds);
    }
    queue->count = 0;
}

#ifndef __EMSCRIPTEN__
audio_t *audio_open_loopback(const sound_bank_t *bank) {
    // clang-format off
    static const ALCint ATTRIBUTES[] = {
        ALC_FREQUENCY, AUDIO_RATE,
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT,
        ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
        ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, // As it is for speakers.
        0};
    // clang-format on
    audio_t *a = audio_open(bank);
    if (a != NULL) {
        start(a, alcLoopbackOpenDeviceSOFT(NULL), ATTRIBUTES);
    }
    if (a != NULL && a->context == NULL) {
        audio_close(a);
        return NULL;
    }
    return a;
}

void audio_render(audio_t *a, float *samples, int frames) {
    if (a != NULL) {
        alcRenderSamplesSOFT(a->device, samples, frames);
    }
}
#endif
