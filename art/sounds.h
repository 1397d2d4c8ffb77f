// The sounds that the menus and several games share, and shorthand for the tones of a recipe.
// Every sound that has a pitch is in D major, so that it suits the tune.
#ifndef ART_SOUNDS_H
#define ART_SOUNDS_H

#include "engine/audio/sound_queue.h"

#include <stddef.h>

extern const sound_recipe_t SOUND_CLICK, SOUND_BACK, SOUND_GO, SOUND_FANFARE, SOUND_LOSE,
    SOUND_CHEER, SOUND_HORN, SOUND_DRUM;
extern const sound_recipe_t SOUND_HOVER;  ///< Focus moves.
extern const sound_recipe_t SOUND_REFUSE; ///< That cannot be done now.
extern const sound_recipe_t SOUND_TICK;   ///< A second of a countdown, or one of the last three.
extern const sound_recipe_t SOUND_MEDAL;  ///< A medal, a record or a streak.
extern const sound_recipe_t SOUND_CHIME;  ///< Raise it with sound_scale_pitch.
extern const sound_recipe_t SOUND_THUD;   ///< An arrow in straw.
extern const sound_recipe_t SOUND_THUD_GROUND; ///< An arrow in turf.
extern const sound_recipe_t SOUND_VOLLEY;
extern const sound_recipe_t SOUND_FALL;              ///< A soldier is lost.
extern const sound_recipe_t SOUND_MARCH, SOUND_TUNE; ///< These loop: a cue's volume is their level.

/// All of the above, ending with null.
extern const sound_recipe_t *const SHARED_SOUNDS[];

/// The pitch that is `step` notes up the tune's major scale, from 0. It stops rising after 14.
float sound_scale_pitch(int step);

#define CONCERT_A 440.0f

// Initialisers of a tone_t. Each takes further fields.
// clang-format off
#define KNOCK(pitch, fall, ...) \
    {WAVE_SINE, .hertz = (pitch), .glide = 0.5f, .decay = (fall), .seconds = 6 * (fall), \
     __VA_ARGS__}
#define HISS(pitch, q, ...) {WAVE_NOISE, .hertz = (pitch), .resonance = (q), __VA_ARGS__}
#define RASP(pitch, q, rate, ...) \
    {WAVE_RASP, .hertz = (pitch), .resonance = (q), .flutter_rate = (rate), __VA_ARGS__}
#define RING(pitch, fall, ...) {WAVE_SINE, .hertz = (pitch), .decay = (fall), __VA_ARGS__}
#define TRUMPET(notes, pace, ...) \
    {WAVE_BRASS, .hertz = CONCERT_A, .score = (notes), .beat = (pace), .attack = 0.03f, \
     .decay = 1.2f, .release = 0.05f, .vibrato = 0.003f, .flutter_rate = 5.5f, __VA_ARGS__}
// clang-format on

#endif
