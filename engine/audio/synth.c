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
    LONGEST_STRING = 1024, // Samples: 31 Hz.
    COMB_COUNT = 4,
    LONGEST_COMB = 2400
};

static const float PI = 3.14159265f;
static const float SHORTEST_ATTACK = 0.002f, SHORTEST_RELEASE = 0.02f; // Anything quicker clicks.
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
    float string[LONGEST_STRING];
    int place, period;
    float tuning, last_heard, last_smoothed, last_tuned;
} oscillator_t;

// From -1 to 1.
static float white_noise(track_t *t) {
    t->noise = t->noise * 1664525u + 1013904223u;
    return (float)(t->noise >> 8) * 0x1p-23f - 1;
}

// A phase in [0, 1) to its sine, within 0.001.
static float quick_sine(float turns) {
    float x = 1 - 2 * turns, parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola));
}

static float fraction(float value) {
    return value - (float)(int)value;
}

static void fill_periodic(oscillator_t *o, wave_t shape, float hertz, float loudness, float *out) {
    float step = hertz / AUDIO_RATE;
    for (int i = 0; i < BLOCK; i++) {
        float phase = fraction(o->phase + step * (float)i), sine = quick_sine(phase);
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
    o->phase = fraction(o->phase + step * BLOCK);
}

static void fill_clicks(oscillator_t *o, track_t *t, float rate, float *out) {
    float strength = sqrtf(AUDIO_RATE / rate) / 2;
    for (int i = 0; i < BLOCK; i++) {
        o->phase -= rate / AUDIO_RATE;
        out[i] = 0;
        if (o->phase < 0) {
            o->phase = 1 + 0.45f * white_noise(t);
            out[i] = strength * (1 + 0.5f * white_noise(t));
        }
    }
}

// Two state-variable filters in a row, scaled so that noise comes out about as loud as a sine.
static void keep_band(oscillator_t *o, float hertz, float resonance, float *samples) {
    float g = tanf(PI * fminf(hertz / AUDIO_RATE, 0.45f)), damping = 1.5f / resonance;
    float a = 1 / (1 + g * (g + damping)), gain = damping * sqrtf(2 * damping / g);
    for (int i = 0; i < BLOCK; i++) {
        float band = samples[i];
        for (struct filter *f = o->filters; f < o->filters + 2; f++) {
            band = a * (f->band + g * (band - f->low));
            f->low += 2 * g * band;
            f->band = 2 * band - f->band;
        }
        samples[i] = band * gain;
    }
}

// The string starts pulled aside at a fifth of its length, with a little roughness.
static void pluck(oscillator_t *o, track_t *t, float hertz) {
    float delay = fminf(AUDIO_RATE / hertz - 0.5f, LONGEST_STRING);
    o->period = (int)(delay - 0.1f);
    float rest = delay - (float)o->period, sum = 0, roughness = 0;
    o->tuning = (1 - rest) / (1 + rest);
    for (int i = 0; i < o->period; i++) {
        float along = (float)i / (float)o->period;
        roughness += 0.4f * (white_noise(t) - roughness);
        o->string[i] = 2 * fminf(along / 0.2f, (1 - along) / 0.8f) + 0.6f * roughness;
        sum += o->string[i];
    }
    for (int i = 0; i < o->period; i++) {
        o->string[i] -= sum / (float)o->period;
    }
}

static void fill_string(oscillator_t *o, float *out) {
    for (int i = 0; i < BLOCK; i++) {
        int next = o->place + 1 < o->period ? o->place + 1 : 0;
        out[i] = o->string[o->place];
        float smoothed = (out[i] + o->last_heard) / 2;
        o->last_tuned = o->tuning * (smoothed - o->last_tuned) + o->last_smoothed;
        o->last_smoothed = smoothed;
        o->last_heard = out[i];
        o->string[o->place] = o->last_tuned;
        o->place = next;
    }
}

static void fill(oscillator_t *o, track_t *t, const tone_t *sound, float hertz, float loudness,
                 float *out) {
    if (sound->wave == WAVE_STRING) {
        fill_string(o, out);
    } else if (sound->wave == WAVE_RASP) {
        fill_clicks(o, t, sound->flutter_rate, out);
        keep_band(o, hertz, sound->resonance, out);
    } else if (sound->wave == WAVE_NOISE) {
        for (int i = 0; i < BLOCK; i++) {
            out[i] = white_noise(t);
        }
        keep_band(o, hertz, sound->resonance, out);
    } else {
        fill_periodic(o, sound->wave, hertz, loudness, out);
    }
}

static float envelope(const tone_t *sound, float time, float seconds) {
    float attack = fmaxf(sound->attack, SHORTEST_ATTACK);
    float rise = fminf(time / attack, 1);
    float fall = fminf(fmaxf(seconds - time, 0) / fmaxf(sound->release, SHORTEST_RELEASE), 1);
    float decayed = sound->decay > 0 ? expf(-fmaxf(time - attack, 0) / sound->decay) : 1;
    // Quarter sines keep the power steady where one note fades into the next.
    return quick_sine(rise / 4) * quick_sine(fall / 4) * decayed;
}

static void mix_block(track_t *t, int at, const float *block, float from, float to) {
    for (int i = 0; i < BLOCK; i++, at++) {
        at = t->loops && at >= t->length ? at % t->length : at;
        if (at < t->length) {
            t->samples[at] += block[i] * (from + (to - from) * (float)i / BLOCK);
        }
    }
}

static void play_note(track_t *t, const tone_t *sound, note_t played) {
    oscillator_t o = {0};
    if (sound->wave == WAVE_STRING) {
        pluck(&o, t, played.hertz);
    }
    int first = (int)(played.start * AUDIO_RATE), count = (int)(played.seconds * AUDIO_RATE);
    float hertz = played.hertz, gain = 0;
    float glide = sound->glide > 0 ? powf(sound->glide, BLOCK / (float)count) : 1;
    for (int done = 0; done < count; done += BLOCK) {
        float time = (float)(done + BLOCK) / AUDIO_RATE, block[BLOCK];
        float flutter = quick_sine(fraction(time * sound->flutter_rate));
        float loudness = envelope(sound, time, played.seconds);
        float next_gain = played.level * loudness * (1 + sound->tremolo * flutter);
        fill(&o, t, sound, hertz * (1 + sound->vibrato * flutter), loudness, block);
        mix_block(t, first + done, block, gain, next_gain);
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
static float play_score(track_t *t, const tone_t *sound, float start) {
    int beat = 0;
    for (const char *word = sound->score; *word != '\0'; word = next_word(word), beat++) {
        if (*word == '-' || *word == '.') {
            continue;
        }
        float held = sound->beat + sound->release;
        for (const char *next = next_word(word); *next == '-'; next = next_word(next)) {
            held += sound->beat;
        }
        play_note(t, sound,
                  (note_t){.start = start + (float)beat * sound->beat,
                           .seconds = sound->seconds > 0 ? sound->seconds : held,
                           .hertz = sound->hertz * pitch_of(word),
                           .level = sound->level * (*word == 'o' ? SOFT_STRIKE : 1)});
    }
    return start + (float)beat * sound->beat;
}

static void play_tone(track_t *t, const tone_t *sound, float total) {
    if (sound->score == NULL) {
        float seconds = sound->seconds > 0 ? sound->seconds : total - sound->delay;
        play_note(t, sound, (note_t){sound->delay, seconds, sound->hertz, sound->level});
        return;
    }
    float time = sound->delay;
    do {
        time = play_score(t, sound, time);
    } while (t->loops && time < total + sound->delay - sound->beat / 2);
}

static void add_echo(track_t *t, float amount) {
    struct comb {
        float line[LONGEST_COMB], dulled;
        int place;
    } combs[COMB_COUNT] = {0};
    // A loop first hears its own last second, so that the echo crosses the seam.
    for (int i = t->loops ? -AUDIO_RATE : 0; i < t->length; i++) {
        float dry = t->samples[i < 0 ? i + t->length : i], wet = 0;
        for (int c = 0; c < COMB_COUNT; c++) {
            struct comb *comb = &combs[c];
            comb->dulled += COMB_BRIGHTNESS * (comb->line[comb->place] - comb->dulled);
            comb->line[comb->place] = dry + COMB_FEEDBACK * comb->dulled + 1e-15f; // No denormals.
            comb->place = comb->place + 1 < COMB_LENGTHS[c] ? comb->place + 1 : 0;
            wet += comb->dulled;
        }
        if (i >= 0) {
            t->samples[i] += wet * amount / COMB_COUNT;
        }
    }
}

static void finish(track_t *t, float peak) {
    int fade = t->loops ? 0 : t->length / 8;
    for (int i = 0; i < fade; i++) {
        t->samples[t->length - 1 - i] *= (float)i / (float)fade;
    }
    float loudest = 1e-6f;
    for (int i = 0; i < t->length; i++) {
        loudest = fabsf(t->samples[i]) > loudest ? fabsf(t->samples[i]) : loudest;
    }
    for (int i = 0; i < t->length; i++) {
        t->samples[i] *= peak / loudest;
    }
}

int synth_length(const sound_recipe_t *recipe) {
    return (int)lroundf(recipe->seconds * AUDIO_RATE);
}

void synth_render(const sound_recipe_t *recipe, float *samples) {
    track_t t = {.samples = samples, .length = synth_length(recipe), .loops = recipe->loops};
    memset(samples, 0, (size_t)t.length * sizeof *samples);
    for (int i = 0; i < MAX_TONES && recipe->tones[i].wave != WAVE_NONE; i++) {
        play_tone(&t, &recipe->tones[i], recipe->seconds);
    }
    if (recipe->echo > 0) {
        add_echo(&t, recipe->echo);
    }
    finish(&t, recipe->peak);
}
