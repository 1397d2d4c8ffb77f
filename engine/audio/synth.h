// Makes a sound from a recipe: a few tones, each struck once or played from a score.
#ifndef ENGINE_AUDIO_SYNTH_H
#define ENGINE_AUDIO_SYNTH_H

#include <stdbool.h>

enum {
    AUDIO_RATE = 32000, ///< Samples a second.
    MAX_TONES = 6
};

typedef enum wave {
    WAVE_NONE,
    WAVE_SINE,
    WAVE_PIPE,   ///< A recorder: a sine with a little of the next two harmonics.
    WAVE_BRASS,  ///< Harmonics that rise with the loudness.
    WAVE_STRING, ///< Plucked. It ignores glide and vibrato.
    WAVE_NOISE,  ///< A band of noise around the pitch.
    WAVE_RASP    ///< Uneven clicks, `flutter_rate` a second, that ring at the pitch: wood, claps.
} wave_t;

/// Times are in seconds. Zero leaves a feature out.
typedef struct tone {
    wave_t wave;
    float level;        ///< Against the recipe's other tones.
    float hertz;        ///< For a note of a score, this is the pitch of its A4.
    float glide;        ///< The pitch is this many times higher by the end.
    float resonance;    ///< The Q of the band, for noise and rasp.
    float vibrato;      ///< A fraction of the pitch, at `flutter_rate`.
    float tremolo;      ///< A fraction of the level, at `flutter_rate`.
    float flutter_rate; ///< A second.
    float delay;        ///< Before it begins.
    float attack;       ///< To full level.
    float decay;        ///< To fall to 37% of that, and so on.
    float seconds;      ///< Of one strike. By default, up to the recipe's end or the next note.
    float release;      ///< It fades over this long at the end.
    /// Words with one `beat` each: a note such as "F#4", "x" or the softer "o" to strike at
    /// `hertz`, "-" to hold and "." to rest. "|" takes no time. It repeats to fill a loop.
    const char *score;
    float beat;
} tone_t;

typedef struct sound_recipe {
    float seconds;
    bool loops;      ///< What rings past the end comes round to the start.
    float peak;      ///< The loudest sample, at most 1.
    float variation; ///< Each play's pitch is off by up to this fraction.
    float echo;      ///< From 0 to about 1: how much the stands and walls give back.
    tone_t tones[MAX_TONES];
} sound_recipe_t;

int synth_length(const sound_recipe_t *recipe);

/// Fills synth_length samples. The same recipe always gives the same ones.
void synth_render(const sound_recipe_t *recipe, float *samples);

#endif
