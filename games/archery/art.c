// The recipes of archery's sounds, and the strokes of its emblem.
#include "art/emblems.h"
#include "games/archery/game.h"

// clang-format off
const sound_recipe_t SOUND_NOCK = {.seconds = 0.2f, .peak = 0.18f, .variation = 0.05f, .tones = {
    HISS(2400, 2, .level = 0.3f, .glide = 1.6f, .attack = 0.02f, .seconds = 0.08f),
    RING(1250, 0.008f, .level = 1, .delay = 0.075f),
    RING(420, 0.02f, .level = 0.7f, .delay = 0.075f)}};
const sound_recipe_t SOUND_CREAK = {.seconds = 0.5f, .peak = 0.2f, .variation = 0.07f, .tones = {
    RASP(480, 14, 52, .level = 1, .glide = 1.6f, .attack = 0.04f, .release = 0.25f),
    RASP(1250, 18, 71, .level = 0.45f, .glide = 1.4f, .attack = 0.12f, .release = 0.25f)}};
const sound_recipe_t SOUND_TWANG = {.seconds = 0.5f, .peak = 0.42f, .variation = 0.04f, .tones = {
    {WAVE_STRING, .level = 1, .hertz = 146.83f, .decay = 0.1f},
    {WAVE_BRASS, .level = 0.5f, .hertz = 165, .glide = 0.8f, .decay = 0.07f, .seconds = 0.3f},
    HISS(2200, 1.2f, .level = 0.6f, .decay = 0.01f)}};
const sound_recipe_t SOUND_WHOOSH = {.seconds = 0.7f, .peak = 0.2f, .variation = 0.08f, .tones = {
    HISS(2900, 4, .level = 1, .glide = 0.35f, .attack = 0.04f, .decay = 0.2f,
         .tremolo = 0.25f, .flutter_rate = 31),
    HISS(900, 2, .level = 0.5f, .glide = 0.5f, .attack = 0.03f, .decay = 0.12f)}};
// Each band of wind is one long note whose end fades into its own start.
const sound_recipe_t SOUND_WIND = {.seconds = 6, .loops = true, .peak = 0.15f, .tones = {
    HISS(260, 1.2f, .level = 1, .seconds = 7, .attack = 1, .release = 1, .vibrato = 0.2f,
         .tremolo = 0.2f, .flutter_rate = 2 / 6.0f),
    HISS(620, 7, .level = 0.55f, .seconds = 7, .attack = 1, .release = 1, .vibrato = 0.22f,
         .tremolo = 0.5f, .flutter_rate = 1 / 6.0f),
    HISS(2400, 1, .level = 0.1f, .seconds = 7, .attack = 1, .release = 1, .tremolo = 0.5f,
         .flutter_rate = 3 / 6.0f)}};
// clang-format on

const sound_recipe_t *const ARCHERY_SOUNDS[] = {&SOUND_NOCK,   &SOUND_CREAK, &SOUND_TWANG,
                                                &SOUND_WHOOSH, &SOUND_WIND,  NULL};

void archery_emblem(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {DISC(22, 26, 21, CREAM),
                                       DISC(22, 26, 16.5f, BLUE_LIGHT),
                                       DISC(22, 26, 11.5f, CRIMSON),
                                       DISC(22, 26, 6, GOLD),
                                       TRIANGLE(35, 13, 39, 1, 42, 6, WHITE),
                                       TRIANGLE(35, 13, 47, 9, 42, 6, WHITE),
                                       LINE(22, 26, 43, 5, 2.4f, TIMBER_DARK)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}
