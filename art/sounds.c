// The recipe of every sound. All that have a pitch are in D major, so that they suit the tune.
#include "art/sounds.h"

#include "tiltyard/base.h"

#include <math.h>

#define CONCERT_A 440.0f

// The tune is a slow dance in six-eight: sixteen bars, a recorder over a lute.
#define TUNE_BEAT 0.3f
#define TUNE_SECONDS (16 * 6 * TUNE_BEAT)

static const char MELODY[] =
    "A4 - D5 F#5 - E5 | D5 - B4 A4 - - | B4 - D5 G5 - F#5 | E5 - - - . . | "
    "F#5 - A5 F#5 - D5 | G5 - E5 B4 - C#5 | D5 - F#5 E5 - C#5 | D5 - - - . . | "
    "B4 - - F#5 - - | E5 - D5 C#5 - A4 | B4 - D5 G5 - - | F#5 - - - . A4 | "
    "B4 - C#5 D5 - G5 | F#5 - D5 A4 - - | G4 - B4 A4 - C#5 | D5 - - - . .";
static const char LUTE[] =
    "D3 A3 D4 F#4 D4 A3 | D3 A3 D4 F#4 D4 A3 | G3 B3 D4 G4 D4 B3 | A2 E3 A3 C#4 A3 E3 | "
    "D3 A3 D4 F#4 D4 A3 | E3 B3 E4 G4 E4 B3 | D3 A3 D4 A2 E3 A3 | D3 A3 D4 F#4 . . | "
    "B2 F#3 B3 D4 B3 F#3 | F#3 A3 C#4 F#4 C#4 A3 | G3 B3 D4 G4 D4 B3 | D3 A3 D4 F#4 D4 A3 | "
    "G3 B3 D4 G4 D4 B3 | D3 A3 D4 F#4 D4 A3 | E3 B3 E4 A2 E3 A3 | D3 A3 D4 D3 . .";

// The tones that several sounds share. Each takes further fields.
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

static const sound_recipe_t RECIPES[SOUND_COUNT] = {
    [SOUND_HOVER] = {.seconds = 0.06f, .peak = 0.07f, .variation = 0.02f, .tones = {
        RING(880, 0.012f, .level = 1),
        RING(2200, 0.005f, .level = 0.3f)}},
    [SOUND_CLICK] = {.seconds = 0.16f, .peak = 0.2f, .variation = 0.01f, .tones = {
        RING(587, 0.02f, .level = 0.8f),
        RING(880, 0.03f, .level = 1, .delay = 0.04f),
        HISS(2500, 2, .level = 0.25f, .decay = 0.004f)}},
    [SOUND_BACK] = {.seconds = 0.16f, .peak = 0.17f, .variation = 0.01f, .tones = {
        RING(587, 0.02f, .level = 1),
        RING(440, 0.03f, .level = 1, .delay = 0.04f),
        HISS(1800, 2, .level = 0.2f, .decay = 0.004f)}},
    [SOUND_REFUSE] = {.seconds = 0.22f, .peak = 0.18f, .variation = 0.01f, .tones = {
        {WAVE_BRASS, .level = 1, .hertz = 185, .decay = 0.04f, .score = "x x", .beat = 0.09f}}},

    [SOUND_TICK] = {.seconds = 0.2f, .peak = 0.3f, .echo = 0.25f, .tones = {
        RING(880, 0.022f, .level = 1),
        RING(2350, 0.008f, .level = 0.5f),
        HISS(1500, 3, .level = 0.3f, .decay = 0.005f)}},
    [SOUND_GO] = {.seconds = 0.7f, .peak = 0.32f, .echo = 0.5f, .tones = {
        TRUMPET("D5 - -", 0.1f, .level = 1),
        TRUMPET("A4 - -", 0.1f, .level = 0.7f)}},
    [SOUND_FANFARE] = {.seconds = 2.4f, .peak = 0.48f, .echo = 0.7f, .tones = {
        TRUMPET("A4 A4 A4 D5 - - A4 D5 F#5 A5 - - - - - - -", 0.105f, .level = 1),
        TRUMPET("F#4 F#4 F#4 A4 - - F#4 A4 D5 F#5 - - - - - - -", 0.105f, .level = 0.7f,
                .delay = 0.006f),
        TRUMPET(". . . D4 - - . . . D4 - - - - - - -", 0.105f, .level = 0.6f),
        KNOCK(110, 0.1f, .level = 1.2f, .score = ". . . x . . . o o x", .beat = 0.105f),
        HISS(6000, 1, .level = 0.2f, .delay = 0.945f, .decay = 0.35f)}},
    [SOUND_LOSE] = {.seconds = 1.7f, .peak = 0.3f, .echo = 0.6f, .tones = {
        TRUMPET("F#4 E4 D4 B3 - - -", 0.19f, .level = 1),
        TRUMPET(". . . F#3 - - -", 0.19f, .level = 0.6f)}},
    [SOUND_CHEER] = {.seconds = 2.4f, .peak = 0.36f, .variation = 0.05f, .echo = 0.8f, .tones = {
        HISS(620, 5, .level = 1, .glide = 1.25f, .attack = 0.16f, .release = 1.7f,
             .vibrato = 0.05f, .flutter_rate = 2.3f),
        HISS(1080, 6, .level = 0.8f, .glide = 1.15f, .attack = 0.22f, .release = 1.9f,
             .vibrato = 0.05f, .flutter_rate = 3.1f),
        HISS(2700, 7, .level = 0.22f, .attack = 0.25f, .release = 2),
        RASP(1500, 2, 37, .level = 0.3f, .attack = 0.4f, .release = 1.2f),
        RASP(2200, 2, 29, .level = 0.22f, .attack = 0.5f, .release = 1.2f),
        {WAVE_SINE, .level = 0.25f, .hertz = 1900, .glide = 1.35f, .delay = 0.35f,
         .attack = 0.08f, .seconds = 0.32f, .release = 0.1f}}},
    [SOUND_MEDAL] = {.seconds = 1.4f, .peak = 0.32f, .echo = 0.6f, .tones = {
        RING(CONCERT_A, 0.25f, .level = 1, .score = "A5 D6 F#6 A6", .beat = 0.07f, .seconds = 1.1f),
        RING(CONCERT_A * 3, 0.06f, .level = 0.15f, .score = "A5 D6 F#6 A6", .beat = 0.07f,
             .seconds = 0.4f)}},

    [SOUND_FOOTSTEP] = {.seconds = 0.14f, .peak = 0.13f, .variation = 0.12f, .tones = {
        KNOCK(150, 0.02f, .level = 1),
        HISS(1300, 0.9f, .level = 0.6f, .attack = 0.006f, .decay = 0.025f),
        HISS(5200, 14, .level = 0.08f, .delay = 0.02f, .decay = 0.025f)}},
    // It swells to the hit frame, 0.3 s after the click.
    [SOUND_SWING] = {.seconds = 0.42f, .peak = 0.22f, .variation = 0.06f, .tones = {
        HISS(3800, 9, .level = 0.3f, .decay = 0.04f),
        HISS(420, 3, .level = 1, .glide = 4, .attack = 0.27f, .decay = 0.05f),
        HISS(2600, 4, .level = 0.7f, .glide = 0.5f, .delay = 0.2f, .attack = 0.08f,
             .decay = 0.04f)}},
    [SOUND_STAGGER] = {.seconds = 0.35f, .peak = 0.3f, .variation = 0.06f, .tones = {
        KNOCK(190, 0.045f, .level = 1),
        RING(523, 0.05f, .level = 0.3f),
        RING(741, 0.04f, .level = 0.25f),
        RASP(3100, 12, 45, .level = 0.25f, .decay = 0.09f)}},
    [SOUND_BOUNCE] = {.seconds = 0.18f, .peak = 0.2f, .variation = 0.1f, .tones = {
        KNOCK(330, 0.028f, .level = 1),
        HISS(900, 2, .level = 0.25f, .decay = 0.008f)}},
    [SOUND_CHIME] = {.seconds = 0.9f, .peak = 0.4f, .variation = 0.002f, .echo = 0.4f, .tones = {
        RING(587.33f, 0.2f, .level = 1),
        RING(1174.66f, 0.13f, .level = 0.5f),
        RING(1762, 0.07f, .level = 0.22f),
        RING(3170, 0.025f, .level = 0.15f),
        {WAVE_SINE, .level = 0.6f, .hertz = 220, .glide = 3, .decay = 0.015f, .seconds = 0.05f}}},

    [SOUND_NOCK] = {.seconds = 0.2f, .peak = 0.18f, .variation = 0.05f, .tones = {
        HISS(2400, 2, .level = 0.3f, .glide = 1.6f, .attack = 0.02f, .seconds = 0.08f),
        RING(1250, 0.008f, .level = 1, .delay = 0.075f),
        RING(420, 0.02f, .level = 0.7f, .delay = 0.075f)}},
    [SOUND_CREAK] = {.seconds = 0.5f, .peak = 0.2f, .variation = 0.07f, .tones = {
        RASP(480, 14, 52, .level = 1, .glide = 1.6f, .attack = 0.04f, .release = 0.25f),
        RASP(1250, 18, 71, .level = 0.45f, .glide = 1.4f, .attack = 0.12f, .release = 0.25f)}},
    [SOUND_TWANG] = {.seconds = 0.5f, .peak = 0.42f, .variation = 0.04f, .tones = {
        {WAVE_STRING, .level = 1, .hertz = 146.83f, .decay = 0.1f},
        {WAVE_BRASS, .level = 0.5f, .hertz = 165, .glide = 0.8f, .decay = 0.07f, .seconds = 0.3f},
        HISS(2200, 1.2f, .level = 0.6f, .decay = 0.01f)}},
    [SOUND_WHOOSH] = {.seconds = 0.7f, .peak = 0.2f, .variation = 0.08f, .tones = {
        HISS(2900, 4, .level = 1, .glide = 0.35f, .attack = 0.04f, .decay = 0.2f,
             .tremolo = 0.25f, .flutter_rate = 31),
        HISS(900, 2, .level = 0.5f, .glide = 0.5f, .attack = 0.03f, .decay = 0.12f)}},
    [SOUND_THUD] = {.seconds = 0.5f, .peak = 0.45f, .variation = 0.06f, .echo = 0.2f, .tones = {
        KNOCK(210, 0.035f, .level = 1),
        HISS(700, 1.5f, .level = 0.9f, .decay = 0.03f),
        HISS(3500, 1, .level = 0.14f, .decay = 0.035f),
        RASP(330, 7, 30, .level = 0.2f, .delay = 0.03f, .decay = 0.13f)}},
    [SOUND_THUD_GROUND] = {.seconds = 0.25f, .peak = 0.24f, .variation = 0.1f, .tones = {
        KNOCK(130, 0.03f, .level = 1),
        HISS(1100, 0.8f, .level = 0.6f, .decay = 0.04f)}},

    [SOUND_HORN] = {.seconds = 1, .peak = 0.26f, .variation = 0.004f, .echo = 0.8f, .tones = {
        TRUMPET("A3 D4 - - -", 0.11f, .level = 1),
        TRUMPET("A3 D4 - - -", 0.11f, .level = 0.4f, .delay = 0.013f)}},
    [SOUND_DRUM] = {.seconds = 0.6f, .peak = 0.3f, .variation = 0.03f, .echo = 0.4f, .tones = {
        KNOCK(175, 0.045f, .level = 1, .score = "o o x", .beat = 0.07f),
        HISS(2600, 0.8f, .level = 0.35f, .decay = 0.04f, .seconds = 0.25f, .score = "o o x",
             .beat = 0.07f)}},
    [SOUND_VOLLEY] = {.seconds = 1.1f, .peak = 0.32f, .variation = 0.06f, .echo = 0.4f, .tones = {
        HISS(3400, 9, .level = 1, .glide = 0.45f, .attack = 0.3f, .release = 0.5f),
        HISS(2300, 12, .level = 0.8f, .glide = 0.5f, .attack = 0.1f, .release = 0.7f),
        RASP(260, 3, 34, .level = 0.9f, .delay = 0.5f, .attack = 0.1f, .release = 0.3f)}},
    [SOUND_FALL] = {.seconds = 0.4f, .peak = 0.2f, .variation = 0.12f, .tones = {
        KNOCK(160, 0.04f, .level = 1, .score = "x o", .beat = 0.11f),
        RASP(2800, 16, 40, .level = 0.3f, .decay = 0.1f)}},

    // Each band of wind is one long note whose end fades into its own start.
    [SOUND_WIND] = {.seconds = 6, .loops = true, .peak = 0.15f, .tones = {
        HISS(260, 1.2f, .level = 1, .seconds = 7, .attack = 1, .release = 1, .vibrato = 0.2f,
             .tremolo = 0.2f, .flutter_rate = 2 / 6.0f),
        HISS(620, 7, .level = 0.55f, .seconds = 7, .attack = 1, .release = 1, .vibrato = 0.22f,
             .tremolo = 0.5f, .flutter_rate = 1 / 6.0f),
        HISS(2400, 1, .level = 0.1f, .seconds = 7, .attack = 1, .release = 1, .tremolo = 0.5f,
             .flutter_rate = 3 / 6.0f)}},
    [SOUND_MARCH] = {.seconds = 3.2f, .loops = true, .peak = 0.24f, .echo = 0.3f, .tones = {
        HISS(120, 2, .level = 1, .attack = 0.02f, .decay = 0.05f, .score = "x o", .beat = 0.4f),
        HISS(380, 1.5f, .level = 0.5f, .attack = 0.03f, .decay = 0.045f, .score = "x x",
             .beat = 0.4f),
        RASP(1400, 1, 260, .level = 0.25f, .attack = 0.035f, .decay = 0.06f, .score = "x x",
             .beat = 0.4f),
        RASP(4300, 20, 50, .level = 0.06f, .delay = 0.05f, .attack = 0.03f, .decay = 0.12f,
             .score = "o x", .beat = 0.4f)}},
    [SOUND_TUNE] = {.seconds = TUNE_SECONDS, .loops = true, .peak = 0.11f, .echo = 0.6f, .tones = {
        {WAVE_PIPE, .level = 0.55f, .hertz = CONCERT_A, .score = MELODY, .beat = TUNE_BEAT,
         .attack = 0.06f, .decay = 1.6f, .release = 0.07f, .vibrato = 0.003f, .flutter_rate = 5},
        {WAVE_STRING, .level = 1, .hertz = CONCERT_A, .score = LUTE, .beat = TUNE_BEAT,
         .attack = 0.004f, .decay = 0.4f, .seconds = 0.9f, .release = 0.3f}}},
};
// clang-format on

const sound_bank_t SOUNDS = {RECIPES, SOUND_COUNT};

float sound_scale_pitch(int step) {
    static const int SEMITONES[] = {0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24};
    int last = TY_COUNT_OF(SEMITONES) - 1;
    return exp2f((float)SEMITONES[step < 0 ? 0 : step > last ? last : step] / 12);
}
