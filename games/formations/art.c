// The recipes of formations' sounds, and the strokes of its emblem.
#include "art/emblems.h"
#include "games/formations/game.h"

// clang-format off
const sound_recipe_t SOUND_VOLLEY = {
    .seconds = 1.1f, .peak = 0.32f, .variation = 0.06f, .echo = 0.4f, .tones = {
    HISS(3400, 9, .level = 1, .glide = 0.45f, .attack = 0.3f, .release = 0.5f),
    HISS(2300, 12, .level = 0.8f, .glide = 0.5f, .attack = 0.1f, .release = 0.7f),
    RASP(260, 3, 34, .level = 0.9f, .delay = 0.5f, .attack = 0.1f, .release = 0.3f)}};
const sound_recipe_t SOUND_FALL = {.seconds = 0.4f, .peak = 0.2f, .variation = 0.12f, .tones = {
    KNOCK(160, 0.04f, .level = 1, .score = "x o", .beat = 0.11f),
    RASP(2800, 16, 40, .level = 0.3f, .decay = 0.1f)}};
// clang-format on

const sound_recipe_t *const FORMATIONS_SOUNDS[] = {&SOUND_VOLLEY, &SOUND_FALL, NULL};

#define SOLDIER(x, y)                                                                             \
    LINE((x) + 5, (y) + 6, (x) + 5, (y)-8, 1.4f, TIMBER_LIGHT), DISC(x, (y) + 3.5f, 5.6f, CREAM), \
        DISC(x, (y) + 3.5f, 4.4f, BLUE_LIGHT), DISC(x, (y)-3, 3.4f, SKIN),                        \
        TRIANGLE((x)-5, (y)-3.5f, (x) + 5, (y)-3.5f, x, (y)-9, SILVER)

void formations_emblem(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {SOLDIER(7, 11),  SOLDIER(23, 11), SOLDIER(39, 11),
                                       SOLDIER(15, 25), SOLDIER(31, 25), SOLDIER(23, 39)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}
