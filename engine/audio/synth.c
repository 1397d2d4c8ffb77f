// A small additive and subtractive synthesiser.
//
// Envelopes and pitch are worked out once for a block of samples, so each sample costs a few
// multiplications. The string is Karplus and Strong's ("Digital Synthesis of Plucked-String and
// Drum Timbres", 1983), tuned by an all-pass filter. The echo is Schroeder's bank of combs.
#include "engine/audio/synth.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

enum {
    BLOCK = 32,
    MAX_STRING = 1024, // Samples: 31 Hz.
    COMB_COUNT = 4,
    MAX_COMB = 2400
};

static const float PI = 3.14159265f;
static const float MIN_ATTACK = 0.002f, MIN_RELEASE = 0.02f; // Anything quicker clicks.
static const float SOFT_STRIKE = 0.55f;
static const int COMB_LENGTHS[COMB_COUNT] = {1327, 1697, 2011, 2393};
static const float COMB_FEEDBACK = 0.6f, COMB_BRIGHTNESS = 0.35f;

typedef struct track {
    float *samples;
    int length;
    bool loops;
    uint32_t noise;
} track_t;

typedef struct note {
    float start, seconds, hertz, level;
} note_t;

typedef struct oscillator {
    float phase; // In turns.
    struct filter {
        float low, band;
    } filters[2];
    float string[MAX_STRING];
    int place, period;
    float tuning, last_heard, last_smoothed, last_tuned;
} oscillator_t;

// From -1 to 1.
static float white_noise(track_t *track) {
    track->noise = track->noise * 1664525u + 1013904223u;
    return (float)(track->noise >> 8) * 0x1p-23f - 1;
}

// A phase in [0, 1) to its sine, within 0.001.
static float quick_sine(float turns) {
    float x = 1 - 2 * turns, parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

static float fraction(float value) {
    return value - (float)(int)value;
}

static void fill_periodic(oscillator_t *oscillator, wave_t shape, float hertz, float loudness,
                          float *out) {
    float step = hertz / AUDIO_RATE;
    for (int i = 0; i < BLOCK; i++) {
        float phase = fraction(oscillator->phase + step * (float)i), sine = quick_sine(phase);
        if (shape == WAVE_PIPE) {
            sine +=
                0.1f * quick_sine(fraction(2 * phase)) + 0.08f * quick_sine(fraction(3 * phase));
        } else if (shape == WAVE_BRASS) {
            // The closed form of harmonics that each have `ratio` times the level of the last.
            float ratio = 0.2f + 0.48f * loudness, cosine = quick_sine(fraction(phase + 0.25f));
            sine *= (1 - ratio * ratio) / (1 + ratio * ratio - 2 * ratio * cosine);
        }
        out[i] = sine;
    }
    oscillator->phase = fraction(oscillator->phase + step * BLOCK);
}

static void fill_clicks(oscillator_t *oscillator, track_t *track, float rate, float *out) {
    float strength = sqrtf(AUDIO_RATE / rate) / 2;
    for (int i = 0; i < BLOCK; i++) {
        oscillator->phase -= rate / AUDIO_RATE;
        out[i] = 0;
        if (oscillator->phase < 0) {
            oscillator->phase = 1 + 0.45f * white_noise(track);
            out[i] = strength * (1 + 0.5f * white_noise(track));
        }
    }
}

// Two state-variable filters in a row, scaled so that noise comes out about as loud as a sine.
static void keep_band(oscillator_t *oscillator, float hertz, float resonance, float *samples) {
    float g = tanf(PI * fminf(hertz / AUDIO_RATE, 0.45f)), damping = 1.5f / resonance;
    float a = 1 / (1 + g * (g + damping)), gain = damping * sqrtf(2 * damping / g);
    for (int i = 0; i < BLOCK; i++) {
        float band = samples[i];
        for (struct filter *f = oscillator->filters; f < oscillator->filters + 2; f++) {
            band = a * (f->band + g * (band - f->low));
            f->low += 2 * g * band;
            f->band = 2 * band - f->band;
        }
        samples[i] = band * gain;
    }
}

// The string starts pulled aside at a fifth of its length, with a little roughness.
static void pluck(oscillator_t *oscillator, track_t *track, float hertz) {
    float delay = fminf(AUDIO_RATE / hertz - 0.5f, MAX_STRING);
    oscillator->period = (int)(delay - 0.1f);
    float rest = delay - (float)oscillator->period, sum = 0, roughness = 0;
    oscillator->tuning = (1 - rest) / (1 + rest);
    for (int i = 0; i < oscillator->period; i++) {
        float along = (float)i / (float)oscillator->period;
        roughness += 0.4f * (white_noise(track) - roughness);
        oscillator->string[i] = 2 * fminf(along / 0.2f, (1 - along) / 0.8f) + 0.6f * roughness;
        sum += oscillator->string[i];
    }
    for (int i = 0; i < oscillator->period; i++) {
        oscillator->string[i] -= sum / (float)oscillator->period;
    }
}

static void fill_string(oscillator_t *oscillator, float *out) {
    for (int i = 0; i < BLOCK; i++) {
        int next = oscillator->place + 1 < oscillator->period ? oscillator->place + 1 : 0;
        out[i] = oscillator->string[oscillator->place];
        float smoothed = (out[i] + oscillator->last_heard) / 2;
        oscillator->last_tuned =
            oscillator->tuning * (smoothed - oscillator->last_tuned) + oscillator->last_smoothed;
        oscillator->last_smoothed = smoothed;
        oscillator->last_heard = out[i];
        oscillator->string[oscillator->place] = oscillator->last_tuned;
        oscillator->place = next;
    }
}

static void fill(oscillator_t *oscillator, track_t *track, const tone_t *tone, float hertz,
                 float loudness, float *out) {
    if (tone->wave == WAVE_STRING) {
        fill_string(oscillator, out);
    } else if (tone->wave == WAVE_RASP) {
        fill_clicks(oscillator, track, tone->flutter_rate, out);
        keep_band(oscillator, hertz, tone->resonance, out);
    } else if (tone->wave == WAVE_NOISE) {
        for (int i = 0; i < BLOCK; i++) {
            out[i] = white_noise(track);
        }
        keep_band(oscillator, hertz, tone->resonance, out);
    } else {
        fill_periodic(oscillator, tone->wave, hertz, loudness, out);
    }
}

static float envelope(const tone_t *tone, float time, float seconds) {
    float attack = fmaxf(tone->attack, MIN_ATTACK);
    float rise = fminf(time / attack, 1);
    float fall = fminf(fmaxf(seconds - time, 0) / fmaxf(tone->release, MIN_RELEASE), 1);
    float decayed = tone->decay > 0 ? expf(-fmaxf(time - attack, 0) / tone->decay) : 1;
    // Quarter sines keep the power steady where one note fades into the next.
    return quick_sine(rise / 4) * quick_sine(fall / 4) * decayed;
}

static void mix_block(track_t *track, int at, const float *block, float from, float to) {
    for (int i = 0; i < BLOCK; i++, at++) {
        at = track->loops && at >= track->length ? at % track->length : at;
        if (at < track->length) {
            track->samples[at] += block[i] * (from + (to - from) * (float)i / BLOCK);
        }
    }
}

static void play_note(track_t *track, const tone_t *tone, note_t note) {
    oscillator_t oscillator = {0};
    if (tone->wave == WAVE_STRING) {
        pluck(&oscillator, track, note.hertz);
    }
    int first = (int)(note.start * AUDIO_RATE), count = (int)(note.seconds * AUDIO_RATE);
    float hertz = note.hertz, gain = 0;
    float glide = tone->glide > 0 ? powf(tone->glide, BLOCK / (float)count) : 1;
    for (int done = 0; done < count; done += BLOCK) {
        float time = (float)(done + BLOCK) / AUDIO_RATE, block[BLOCK];
        float flutter = quick_sine(fraction(time * tone->flutter_rate));
        float loudness = envelope(tone, time, note.seconds);
        float next_gain = note.level * loudness * (1 + tone->tremolo * flutter);
        fill(&oscillator, track, tone, hertz * (1 + tone->vibrato * flutter), loudness, block);
        mix_block(track, first + done, block, gain, next_gain);
        gain = next_gain;
        hertz *= glide;
    }
}

static const char *next_word(const char *word) {
    word += strcspn(word, " ");
    return word + strspn(word, " |");
}

// Against A4.
static float pitch_of(const char *word) {
    static const int FROM_A[] = {0, 2, -9, -7, -5, -4, -2};
    if (word[0] < 'A' || word[0] > 'G') {
        return 1;
    }
    int sharp = word[1] == '#', octave = word[1 + sharp] - '4';
    return exp2f((float)(FROM_A[word[0] - 'A'] + sharp) / 12 + (float)octave);
}

// Returns the time at which the score ends.
static float play_score(track_t *track, const tone_t *tone, float start) {
    int beat = 0;
    for (const char *word = tone->score; *word != '\0'; word = next_word(word), beat++) {
        if (*word == '-' || *word == '.') {
            continue;
        }
        float held = tone->beat + tone->release;
        for (const char *next = next_word(word); *next == '-'; next = next_word(next)) {
            held += tone->beat;
        }
        play_note(track, tone,
                  (note_t){.start = start + (float)beat * tone->beat,
                           .seconds = tone->seconds > 0 ? tone->seconds : held,
                           .hertz = tone->hertz * pitch_of(word),
                           .level = tone->level * (*word == 'o' ? SOFT_STRIKE : 1)});
    }
    return start + (float)beat * tone->beat;
}

static void play_tone(track_t *track, const tone_t *tone, float total) {
    if (tone->score == NULL) {
        float seconds = tone->seconds > 0 ? tone->seconds : total - tone->delay;
        play_note(track, tone, (note_t){tone->delay, seconds, tone->hertz, tone->level});
        return;
    }
    float time = tone->delay;
    do {
        time = play_score(track, tone, time);
    } while (track->loops && time < total + tone->delay - tone->beat / 2);
}

static void add_echo(track_t *track, float amount) {
    struct comb {
        float line[MAX_COMB], dulled;
        int place;
    } combs[COMB_COUNT] = {0};
    // A loop first hears its own last second, so that the echo crosses the seam.
    for (int i = track->loops ? -AUDIO_RATE : 0; i < track->length; i++) {
        float dry = track->samples[i < 0 ? i + track->length : i], wet = 0;
        for (int c = 0; c < COMB_COUNT; c++) {
            struct comb *comb = &combs[c];
            comb->dulled += COMB_BRIGHTNESS * (comb->line[comb->place] - comb->dulled);
            comb->line[comb->place] = dry + COMB_FEEDBACK * comb->dulled + 1e-15f; // No denormals.
            comb->place = comb->place + 1 < COMB_LENGTHS[c] ? comb->place + 1 : 0;
            wet += comb->dulled;
        }
        if (i >= 0) {
            track->samples[i] += wet * amount / COMB_COUNT;
        }
    }
}

static void finish(track_t *track, float peak) {
    int fade = track->loops ? 0 : track->length / 8;
    for (int i = 0; i < fade; i++) {
        track->samples[track->length - 1 - i] *= (float)i / (float)fade;
    }
    float loudest = 1e-6f;
    for (int i = 0; i < track->length; i++) {
        loudest = fabsf(track->samples[i]) > loudest ? fabsf(track->samples[i]) : loudest;
    }
    for (int i = 0; i < track->length; i++) {
        track->samples[i] *= peak / loudest;
    }
}

int synth_length(const sound_recipe_t *recipe) {
    return (int)lroundf(recipe->seconds * AUDIO_RATE);
}

void synth_render(const sound_recipe_t *recipe, float *samples) {
    track_t track = {.samples = samples, .length = synth_length(recipe), .loops = recipe->loops};
    memset(samples, 0, (size_t)track.length * sizeof *samples);
    for (int i = 0; i < MAX_TONES && recipe->tones[i].wave != WAVE_NONE; i++) {
        play_tone(&track, &recipe->tones[i], recipe->seconds);
    }
    if (recipe->echo > 0) {
        add_echo(&track, recipe->echo);
    }
    finish(&track, recipe->peak);
}
