// The recipes of the shared sounds.
#include "art/sounds.h"

#include "tiltyard/base.h"

#include <math.h>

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

// clang-format off
const sound_recipe_t SOUND_HOVER = {.seconds = 0.06f, .peak = 0.07f, .variation = 0.02f, .tones = {
    RING(880, 0.012f, .level = 1),
    RING(2200, 0.005f, .level = 0.3f)}};
const sound_recipe_t SOUND_CLICK = {.seconds = 0.16f, .peak = 0.2f, .variation = 0.01f, .tones = {
    RING(587, 0.02f, .level = 0.8f),
    RING(880, 0.03f, .level = 1, .delay = 0.04f),
    HISS(2500, 2, .level = 0.25f, .decay = 0.004f)}};
const sound_recipe_t SOUND_BACK = {.seconds = 0.16f, .peak = 0.17f, .variation = 0.01f, .tones = {
    RING(587, 0.02f, .level = 1),
    RING(440, 0.03f, .level = 1, .delay = 0.04f),
    HISS(1800, 2, .level = 0.2f, .decay = 0.004f)}};
const sound_recipe_t SOUND_REFUSE = {.seconds = 0.22f, .peak = 0.18f, .variation = 0.01f, .tones = {
    {WAVE_BRASS, .level = 1, .hertz = 185, .decay = 0.04f, .score = "x x", .beat = 0.09f}}};
const sound_recipe_t SOUND_TICK = {.seconds = 0.2f, .peak = 0.3f, .echo = 0.25f, .tones = {
    RING(880, 0.022f, .level = 1),
    RING(2350, 0.008f, .level = 0.5f),
    HISS(1500, 3, .level = 0.3f, .decay = 0.005f)}};
const sound_recipe_t SOUND_GO = {.seconds = 0.7f, .peak = 0.32f, .echo = 0.5f, .tones = {
    TRUMPET("D5 - -", 0.1f, .level = 1),
    TRUMPET("A4 - -", 0.1f, .level = 0.7f)}};
const sound_recipe_t SOUND_FANFARE = {.seconds = 2.4f, .peak = 0.48f, .echo = 0.7f, .tones = {
    TRUMPET("A4 A4 A4 D5 - - A4 D5 F#5 A5 - - - - - - -", 0.105f, .level = 1),
    TRUMPET("F#4 F#4 F#4 A4 - - F#4 A4 D5 F#5 - - - - - - -", 0.105f, .level = 0.7f,
            .delay = 0.006f),
    TRUMPET(". . . D4 - - . . . D4 - - - - - - -", 0.105f, .level = 0.6f),
    KNOCK(110, 0.1f, .level = 1.2f, .score = ". . . x . . . o o x", .beat = 0.105f),
    HISS(6000, 1, .level = 0.2f, .delay = 0.945f, .decay = 0.35f)}};
const sound_recipe_t SOUND_LOSE = {.seconds = 1.7f, .peak = 0.3f, .echo = 0.6f, .tones = {
    TRUMPET("F#4 E4 D4 B3 - - -", 0.19f, .level = 1),
    TRUMPET(". . . F#3 - - -", 0.19f, .level = 0.6f)}};
const sound_recipe_t SOUND_CHEER = {
    .seconds = 2.4f, .peak = 0.36f, .variation = 0.05f, .echo = 0.8f, .tones = {
    HISS(620, 5, .level = 1, .glide = 1.25f, .attack = 0.16f, .release = 1.7f,
         .vibrato = 0.05f, .flutter_rate = 2.3f),
    HISS(1080, 6, .level = 0.8f, .glide = 1.15f, .attack = 0.22f, .release = 1.9f,
         .vibrato = 0.05f, .flutter_rate = 3.1f),
    HISS(2700, 7, .level = 0.22f, .attack = 0.25f, .release = 2),
    RASP(1500, 2, 37, .level = 0.3f, .attack = 0.4f, .release = 1.2f),
    RASP(2200, 2, 29, .level = 0.22f, .attack = 0.5f, .release = 1.2f),
    {WAVE_SINE, .level = 0.25f, .hertz = 1900, .glide = 1.35f, .delay = 0.35f,
     .attack = 0.08f, .seconds = 0.32f, .release = 0.1f}}};
const sound_recipe_t SOUND_MEDAL = {.seconds = 1.4f, .peak = 0.32f, .echo = 0.6f, .tones = {
    RING(CONCERT_A, 0.25f, .level = 1, .score = "A5 D6 F#6 A6", .beat = 0.07f, .seconds = 1.1f),
    RING(CONCERT_A * 3, 0.06f, .level = 0.15f, .score = "A5 D6 F#6 A6", .beat = 0.07f,
         .seconds = 0.4f)}};
const sound_recipe_t SOUND_CHIME = {
    .seconds = 0.9f, .peak = 0.4f, .variation = 0.002f, .echo = 0.4f, .tones = {
    RING(587.33f, 0.2f, .level = 1),
    RING(1174.66f, 0.13f, .level = 0.5f),
    RING(1762, 0.07f, .level = 0.22f),
    RING(3170, 0.025f, .level = 0.15f),
    {WAVE_SINE, .level = 0.6f, .hertz = 220, .glide = 3, .decay = 0.015f, .seconds = 0.05f}}};
const sound_recipe_t SOUND_THUD = {
    .seconds = 0.5f, .peak = 0.45f, .variation = 0.06f, .echo = 0.2f, .tones = {
    KNOCK(210, 0.035f, .level = 1),
    HISS(700, 1.5f, .level = 0.9f, .decay = 0.03f),
    HISS(3500, 1, .level = 0.14f, .decay = 0.035f),
    RASP(330, 7, 30, .level = 0.2f, .delay = 0.03f, .decay = 0.13f)}};
const sound_recipe_t SOUND_THUD_GROUND = {
    .seconds = 0.25f, .peak = 0.24f, .variation = 0.1f, .tones = {
    KNOCK(130, 0.03f, .level = 1),
    HISS(1100, 0.8f, .level = 0.6f, .decay = 0.04f)}};
const sound_recipe_t SOUND_HORN = {
    .seconds = 1, .peak = 0.26f, .variation = 0.004f, .echo = 0.8f, .tones = {
    TRUMPET("A3 D4 - - -", 0.11f, .level = 1),
    TRUMPET("A3 D4 - - -", 0.11f, .level = 0.4f, .delay = 0.013f)}};
const sound_recipe_t SOUND_DRUM = {
    .seconds = 0.6f, .peak = 0.3f, .variation = 0.03f, .echo = 0.4f, .tones = {
    KNOCK(175, 0.045f, .level = 1, .score = "o o x", .beat = 0.07f),
    HISS(2600, 0.8f, .level = 0.35f, .decay = 0.04f, .seconds = 0.25f, .score = "o o x",
         .beat = 0.07f)}};
const sound_recipe_t SOUND_VOLLEY = {
    .seconds = 1.1f, .peak = 0.32f, .variation = 0.06f, .echo = 0.4f, .tones = {
    HISS(3400, 9, .level = 1, .glide = 0.45f, .attack = 0.3f, .release = 0.5f),
    HISS(2300, 12, .level = 0.8f, .glide = 0.5f, .attack = 0.1f, .release = 0.7f),
    RASP(260, 3, 34, .level = 0.9f, .delay = 0.5f, .attack = 0.1f, .release = 0.3f)}};
const sound_recipe_t SOUND_FALL = {.seconds = 0.4f, .peak = 0.2f, .variation = 0.12f, .tones = {
    KNOCK(160, 0.04f, .level = 1, .score = "x o", .beat = 0.11f),
    RASP(2800, 16, 40, .level = 0.3f, .decay = 0.1f)}};
const sound_recipe_t SOUND_MARCH = {
    .seconds = 3.2f, .loops = true, .peak = 0.24f, .echo = 0.3f, .tones = {
    HISS(120, 2, .level = 1, .attack = 0.02f, .decay = 0.05f, .score = "x o", .beat = 0.4f),
    HISS(380, 1.5f, .level = 0.5f, .attack = 0.03f, .decay = 0.045f, .score = "x x",
         .beat = 0.4f),
    RASP(1400, 1, 260, .level = 0.25f, .attack = 0.035f, .decay = 0.06f, .score = "x x",
         .beat = 0.4f),
    RASP(4300, 20, 50, .level = 0.06f, .delay = 0.05f, .attack = 0.03f, .decay = 0.12f,
         .score = "o x", .beat = 0.4f)}};
const sound_recipe_t SOUND_TUNE = {
    .seconds = TUNE_SECONDS, .loops = true, .peak = 0.11f, .echo = 0.6f, .tones = {
    {WAVE_PIPE, .level = 0.55f, .hertz = CONCERT_A, .score = MELODY, .beat = TUNE_BEAT,
     .attack = 0.06f, .decay = 1.6f, .release = 0.07f, .vibrato = 0.003f, .flutter_rate = 5},
    {WAVE_STRING, .level = 1, .hertz = CONCERT_A, .score = LUTE, .beat = TUNE_BEAT,
     .attack = 0.004f, .decay = 0.4f, .seconds = 0.9f, .release = 0.3f}}};
// clang-format on

const sound_recipe_t *const SHARED_SOUNDS[] = {
    &SOUND_HOVER,  &SOUND_CLICK,   &SOUND_BACK,        &SOUND_REFUSE, &SOUND_TICK,
    &SOUND_GO,     &SOUND_FANFARE, &SOUND_LOSE,        &SOUND_CHEER,  &SOUND_MEDAL,
    &SOUND_CHIME,  &SOUND_THUD,    &SOUND_THUD_GROUND, &SOUND_HORN,   &SOUND_DRUM,
    &SOUND_VOLLEY, &SOUND_FALL,    &SOUND_MARCH,       &SOUND_TUNE,   NULL};

float sound_scale_pitch(int step) {
    static const int SEMITONES[] = {0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23, 24};
    int last = TY_COUNT_OF(SEMITONES) - 1;
    return exp2f((float)SEMITONES[step < 0 ? 0 : step > last ? last : step] / 12);
}
