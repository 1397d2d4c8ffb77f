// Ready-made formations, and the changes of shape that keep a company's head count.
#ifndef GAMES_FORMATIONS_PARADE_RULES_PRESETS_H
#define GAMES_FORMATIONS_PARADE_RULES_PRESETS_H

#include "tiltyard/formation.h"

/// The armies come last, from the smallest.
typedef enum preset {
    PRESET_PHALANX,
    PRESET_STAGGERED,
    PRESET_HOLLOW_SQUARE,
    PRESET_RABBLE,
    PRESET_THREE_RINGS,
    PRESET_SPIRAL,
    PRESET_STAR,
    PRESET_ARROWHEAD,
    PRESET_CRESCENT,
    PRESET_COHORT,
    PRESET_LEGION,
    PRESET_HOST,
    PRESET_COUNT
} preset_t;

/// Sets the preset's shape, that shape's values and the shared ones. Other shapes keep theirs.
void apply_preset(ty_formation *formation, preset_t which);

/// Changes to `shape` with as near to `head_count` slots as it can have, and at most `capacity`.
void pick_shape(ty_formation *formation, ty_shape shape, int head_count, int capacity);

/// Makes a valid formation whose slots span `present` metres from left to right span about
/// `wanted`, with the same count. A box or line changes its files and ranks, and a box that they
/// would not fill becomes a line. Other shapes spread, but never until their slots touch.
void set_frontage(ty_formation *formation, float present, float wanted);

/// Stands `head_count` along a line that was drawn on the ground, in as many ranks as that takes.
/// If that is too many, the line is enlarged.
void follow_path(ty_formation *formation, const ty_path *path, int head_count);

#endif
