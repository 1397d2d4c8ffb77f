// What answers an action in any game: bursts of particles, floating words, confetti and a shake.
//
// Start effects and step them in `observe`, show them in `hud`, and draw them in `draw`. When
// there is no room for one more, the oldest gives way. None of them touches the rules.
#ifndef GAMES_COMMON_EFFECTS_H
#define GAMES_COMMON_EFFECTS_H

#include "engine/render/camera.h"
#include "games/game.h"

typedef struct effects effects_t;

typedef enum burst_kind {
    BURST_SPARKS, ///< Bright streaks in every direction.
    BURST_DUST,   ///< Soft puffs that spread along the ground and rise a little.
    BURST_CHIPS,  ///< Straw, splinters or turf, which tumble and fall.
    BURST_KIND_COUNT
} burst_kind_t;

typedef struct burst {
    burst_kind_t kind;
    ty_vec3 at;
    color_t tint;
    int count;
    float size; ///< Scales the pieces and how far they fly: 1 spreads over about a metre.
} burst_t;

/// Null if out of memory.
effects_t *effects_create(void);
void effects_destroy(effects_t *effects);
/// Ends everything at once, for a new round.
void effects_clear(effects_t *effects);

void effects_burst(effects_t *effects, burst_t burst);
/// A few words that pop up at a place in the world, rise and fade.
void effects_float_text(effects_t *effects, ty_vec3 at, ui_style_t style, color_t tint,
                        const char *format, ...) UI_PRINTF(5);
/// The same on a dark plate, which reads over the busiest scenery.
void effects_float_plate(effects_t *effects, ty_vec3 at, color_t tint, const char *format, ...)
    UI_PRINTF(4);
/// Showers the window for a few seconds.
void effects_confetti(effects_t *effects);
/// Jolts the camera by about `metres` for a quarter of a second.
void effects_shake(effects_t *effects, float metres);

/// Moves the words, or the particles, along with what they came from.
void effects_carry_words(effects_t *effects, ty_vec3 by);
void effects_carry_bursts(effects_t *effects, ty_vec3 by);

/// Ages everything by one tick.
void effects_step(effects_t *effects);

/// `camera` as it is jolted now. It is left alone for a player who wants reduced motion.
camera_t effects_shaken(const effects_t *effects, const game_context_t *context, camera_t camera);
/// Shows the words and the confetti. Call it outside any box. A new word pushes older ones up out
/// of its way. Those in UI_FIGURE, which are large and also stand in the HUD, fade as they cross
/// any of the `count` areas of the window in `kept_clear`.
void effects_hud(const effects_t *effects, const game_context_t *context, const camera_t *camera,
                 const rect_t *kept_clear, int count);
/// Adds the particles to the scene.
void effects_draw(const effects_t *effects, const game_context_t *context, struct scene *scene);

#endif
