// What the battle brings of its own: words, actions, sounds, icons and an emblem.
#ifndef GAMES_BATTLE_GAME_H
#define GAMES_BATTLE_GAME_H

#include "art/sounds.h"
#include "games/battle/rules/battle.h"
#include "games/battle/strings.inc"
#include "games/game.h"

extern const game_t battle_game;
extern const action_t ACTION_PREVIOUS_REGIMENT, ACTION_NEXT_REGIMENT, ACTION_ALL_REGIMENTS;
extern const action_t ACTION_HALT, ACTION_STOP_TIME, ACTION_HURRY, ACTION_REWIND, ACTION_CAMERA;
extern const action_t REGIMENT_ACTIONS[MAX_REGIMENTS];
extern const action_t SHAPE_ACTIONS[REGIMENT_SHAPE_COUNT];

// sounds.c
extern const sound_recipe_t SOUND_DIN, SOUND_HOOVES, SOUND_WAR_DRUMS; ///< These loop.
extern const sound_recipe_t SOUND_CHARGE, SOUND_CLASH, SOUND_PARRY, SOUND_RETREAT, SOUND_ROAR;
extern const sound_recipe_t SOUND_GATE_BLOW, SOUND_GATE_FALLS, SOUND_REWIND;
extern const sound_recipe_t *const BATTLE_SOUNDS[]; ///< All of them, ending with null.

// icons.c
typedef enum icon {
    ICON_SPEARS, ///< The first three are in the order of troop_kind_t,
    ICON_ARCHERS,
    ICON_HORSE,
    ICON_LINE, ///< and these five in that of regiment_shape_t.
    ICON_COLUMN,
    ICON_WEDGE,
    ICON_RING,
    ICON_LOOSE,
    ICON_HALT,
    ICON_QUEUE,
    ICON_ALL,
    ICON_HOURGLASS,
    ICON_HURRY,
    ICON_REWIND,
    ICON_EYE,
    ICON_COUNT
} icon_t;

void mark_icon(ui_t *ui, icon_t icon, rect_t square, color_t tint);
void battle_emblem(ui_t *ui, float size);

#endif
