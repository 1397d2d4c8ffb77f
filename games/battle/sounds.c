// The recipes of the battle's sounds.
#include "games/battle/game.h"

// clang-format off
// Each band of voices is one long note whose end fades into its own start.
const sound_recipe_t SOUND_DIN = {.seconds = 4, .loops = true, .peak = 0.3f, .echo = 0.5f, .tones = {
    HISS(420, 3, .level = 1, .seconds = 5, .attack = 1, .release = 1, .vibrato = 0.1f,
         .tremolo = 0.3f, .flutter_rate = 1.25f),
    HISS(950, 5, .level = 0.6f, .seconds = 5, .attack = 1, .release = 1, .vibrato = 0.12f,
         .tremolo = 0.4f, .flutter_rate = 1.75f),
    RASP(2900, 30, 7, .level = 0.35f, .seconds = 5, .attack = 1, .release = 1),
    RASP(4100, 40, 5, .level = 0.25f, .seconds = 5, .attack = 1, .release = 1),
    RASP(310, 5, 13, .level = 0.6f, .seconds = 5, .attack = 1, .release = 1)}};
const sound_recipe_t SOUND_HOOVES = {.seconds = 2.88f, .loops = true, .peak = 0.3f, .tones = {
    KNOCK(120, 0.022f, .level = 1, .score = "o o x . .", .beat = 0.072f),
    KNOCK(155, 0.018f, .level = 0.7f, .score = ". o o x . .", .beat = 0.08f),
    HISS(700, 1.2f, .level = 0.3f, .decay = 0.02f, .score = "x o x .", .beat = 0.12f),
    HISS(90, 2, .level = 0.7f, .seconds = 3.38f, .attack = 0.5f, .release = 0.5f)}};
const sound_recipe_t SOUND_WAR_DRUMS = {
    .seconds = 4.8f, .loops = true, .peak = 0.26f, .echo = 0.6f, .tones = {
    KNOCK(73.4f, 0.11f, .level = 1, .score = "x . . . o . o . | x . . . o . . .", .beat = 0.15f),
    KNOCK(147, 0.05f, .level = 0.5f, .score = ". . . . . . . . | . . o . . . o o", .beat = 0.15f),
    HISS(1900, 0.8f, .level = 0.14f, .decay = 0.04f, .score = "x . o o x . o .", .beat = 0.15f)}};
const sound_recipe_t SOUND_CHARGE = {.seconds = 1.6f, .peak = 0.3f, .echo = 0.8f, .tones = {
    TRUMPET("A3 D4 F#4 A4 - F#4 A4 - - -", 0.1f, .level = 1),
    TRUMPET("A3 D4 F#4 A4 - F#4 A4 - - -", 0.1f, .level = 0.4f, .delay = 0.017f)}};
const sound_recipe_t SOUND_CLASH = {
    .seconds = 1.2f, .peak = 0.44f, .variation = 0.08f, .echo = 0.5f, .tones = {
    KNOCK(95, 0.08f, .level = 1),
    RASP(340, 4, 90, .level = 0.9f, .attack = 0.01f, .decay = 0.22f),
    RASP(3100, 25, 45, .level = 0.45f, .attack = 0.02f, .decay = 0.28f),
    HISS(600, 3, .level = 0.5f, .attack = 0.08f, .decay = 0.3f)}};
const sound_recipe_t SOUND_PARRY = {.seconds = 0.3f, .peak = 0.16f, .variation = 0.2f, .tones = {
    KNOCK(260, 0.015f, .level = 1),
    RING(2350, 0.05f, .level = 0.4f),
    RING(3720, 0.03f, .level = 0.25f)}};
const sound_recipe_t SOUND_RETREAT = {.seconds = 1.6f, .peak = 0.28f, .echo = 0.8f, .tones = {
    TRUMPET("A3 - F#3 - D3 - - -", 0.13f, .level = 1, .glide = 0.98f)}};
const sound_recipe_t SOUND_ROAR = {
    .seconds = 2, .peak = 0.34f, .variation = 0.06f, .echo = 0.7f, .tones = {
    HISS(380, 5, .level = 1, .glide = 1.3f, .attack = 0.12f, .release = 1.4f),
    HISS(820, 6, .level = 0.8f, .glide = 1.2f, .attack = 0.16f, .release = 1.5f,
         .vibrato = 0.04f, .flutter_rate = 3),
    HISS(2400, 7, .level = 0.15f, .attack = 0.2f, .release = 1.6f)}};
const sound_recipe_t SOUND_GATE_BLOW = {
    .seconds = 0.6f, .peak = 0.3f, .variation = 0.1f, .echo = 0.7f, .tones = {
    KNOCK(88, 0.07f, .level = 1),
    RASP(420, 6, 60, .level = 0.4f, .decay = 0.06f)}};
const sound_recipe_t SOUND_GATE_FALLS = {.seconds = 2.2f, .peak = 0.48f, .echo = 0.8f, .tones = {
    RASP(300, 9, 40, .level = 0.6f, .glide = 0.6f, .attack = 0.05f, .seconds = 0.6f, .release = 0.1f),
    KNOCK(62, 0.2f, .level = 1, .delay = 0.5f),
    RASP(700, 3, 55, .level = 0.6f, .delay = 0.5f, .decay = 0.3f)}};
const sound_recipe_t SOUND_REWIND = {.seconds = 0.7f, .peak = 0.22f, .echo = 0.3f, .tones = {
    HISS(500, 6, .level = 1, .glide = 6, .attack = 0.4f, .seconds = 0.5f, .release = 0.05f),
    RING(CONCERT_A, 0.08f, .level = 0.5f, .score = "A5 F#5 D5 A4", .beat = 0.11f)}};
// clang-format on

const sound_recipe_t *const BATTLE_SOUNDS[] = {
    &SOUND_DIN,     &SOUND_HOOVES, &SOUND_WAR_DRUMS, &SOUND_CHARGE,     &SOUND_CLASH,  &SOUND_PARRY,
    &SOUND_RETREAT, &SOUND_ROAR,   &SOUND_GATE_BLOW, &SOUND_GATE_FALLS, &SOUND_REWIND, NULL};
