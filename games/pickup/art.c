// The recipes of pickup's sounds, and the strokes of its emblem.
#include "art/emblems.h"
#include "games/pickup/game.h"

// clang-format off
const sound_recipe_t SOUND_FOOTSTEP = {
    .seconds = 0.14f, .peak = 0.13f, .variation = 0.12f, .tones = {
    KNOCK(150, 0.02f, .level = 1),
    HISS(1300, 0.9f, .level = 0.6f, .attack = 0.006f, .decay = 0.025f),
    HISS(5200, 14, .level = 0.08f, .delay = 0.02f, .decay = 0.025f)}};
// It swells to the hit frame, 0.3 s after the click.
const sound_recipe_t SOUND_SWING = {.seconds = 0.42f, .peak = 0.22f, .variation = 0.06f, .tones = {
    HISS(3800, 9, .level = 0.3f, .decay = 0.04f),
    HISS(420, 3, .level = 1, .glide = 4, .attack = 0.27f, .decay = 0.05f),
    HISS(2600, 4, .level = 0.7f, .glide = 0.5f, .delay = 0.2f, .attack = 0.08f,
         .decay = 0.04f)}};
const sound_recipe_t SOUND_STAGGER = {.seconds = 0.35f, .peak = 0.3f, .variation = 0.06f, .tones = {
    KNOCK(190, 0.045f, .level = 1),
    RING(523, 0.05f, .level = 0.3f),
    RING(741, 0.04f, .level = 0.25f),
    RASP(3100, 12, 45, .level = 0.25f, .decay = 0.09f)}};
const sound_recipe_t SOUND_BOUNCE = {.seconds = 0.18f, .peak = 0.2f, .variation = 0.1f, .tones = {
    KNOCK(330, 0.028f, .level = 1),
    HISS(900, 2, .level = 0.25f, .decay = 0.008f)}};
// clang-format on

const sound_recipe_t *const PICKUP_SOUNDS[] = {&SOUND_FOOTSTEP, &SOUND_SWING, &SOUND_STAGGER,
                                               &SOUND_BOUNCE, NULL};

void pickup_emblem(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {DISC(31, 31, 15, CREAM),
                                       DISC(31, 31, 13.2f, CRIMSON),
                                       DISC(31, 31, 3.6f, CREAM),
                                       DISC(39, 26, 2.4f, CREAM),
                                       DISC(36, 39, 2.4f, CREAM),
                                       DISC(25, 38, 2.4f, CREAM),
                                       LINE(13, 29, 36, 6, 6, SILVER),
                                       TRIANGLE(33.7f, 4.1f, 37.9f, 8.3f, 41, 1, SILVER),
                                       LINE(13, 29, 37, 5, 1, STEEL_DARK),
                                       LINE(5, 37, 13, 29, 3.6f, TIMBER_LIGHT),
                                       LINE(7, 23, 19, 35, 3.6f, GOLD),
                                       DISC(4.5f, 37.5f, 3, GOLD)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}
