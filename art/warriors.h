// The soldiers of a battle. Blue has round helmets, pointed shields and pale horses; crimson has
// horned helmets, round shields and dark horses.
#ifndef ART_WARRIORS_H
#define ART_WARRIORS_H

#include "engine/render/scene.h"

typedef enum livery {
    LIVERY_BLUE,
    LIVERY_CRIMSON,
    LIVERIES
} livery_t;

typedef enum warrior_kind {
    WARRIOR_SPEARMAN,
    WARRIOR_ARCHER,
    WARRIOR_RIDER,
    WARRIOR_KINDS
} warrior_kind_t;

extern const soldier_type_t WARRIOR_TYPES[LIVERIES][WARRIOR_KINDS];
extern const color_t LIVERY_TINTS[LIVERIES];

/// Adds the dust behind an army, if it is of galloping horse. battlefield_draw does this for all.
void warriors_raise_dust(scene_t *scene, const army_t *army);

#endif
