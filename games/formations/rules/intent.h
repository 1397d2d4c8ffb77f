// What a commander can ask for in one tick. All zero asks for nothing.
#ifndef GAMES_FORMATIONS_RULES_INTENT_H
#define GAMES_FORMATIONS_RULES_INTENT_H

#include "tiltyard/company.h"
#include "tiltyard/formation.h"

enum {
    MOST_WORD_BYTES = 64
};

/// Every name that a shape's parameter has. Whole numbers up to a million are exact as floats.
typedef struct shape_values {
    float width, depth, hollow, nth_offset;
    float amount, radius, radius_growth, rotations, rings, ring_offset;
    float ranks, slant, angle, hole, scale;
    float noise, spread, offset_x, offset_z;
} shape_values_t;

/// A field that picks one of several things holds CHOICE(thing), so that zero means no change.
#define CHOICE(thing) ((int)(thing) + 1)

typedef struct formations_intent {
    bool start; ///< Begins a drill; once one has begun, deals a new one.
    bool retry; ///< The same drill again, or the parade from its beginning.

    int stance;  ///< A CHOICE of drill_stance.
    float steer; ///< From -1, full left, to 1.
    bool hurry;

    int companies; ///< How many are on parade, 1 or 2.
    int company;   ///< A CHOICE of the company that takes this and later commands.
    int pace;      ///< A CHOICE of parade_pace.
    int matching;  ///< A CHOICE of ty_company_matching.
    int walls;     ///< A CHOICE of wall_layout, to be put up in front of the company.
    bool cross;    ///< The two companies trade places.
    bool march;
    ty_frame order; ///< For `march`. With no facing they face the way that they went.

    int shape; ///< A CHOICE of ty_shape, to be formed with the values that follow.
    shape_values_t values;
    ty_path path;                ///< No points keeps the present path.
    ty_mask mask;                ///< No set cell keeps the present mask.
    char words[MOST_WORD_BYTES]; ///< What a new mask spells. Only links use it.
} formations_intent_t;

enum {
    FORMATIONS_INTENT_COUNT = 36
};
extern const ty_parameter FORMATIONS_INTENT[];

/// The place of a shape's parameter among the fields of shape_values.
int shape_value_index(const ty_parameter *value);

/// Asks for the formation `wanted`. A path or mask is carried only if `present` has another.
void intent_ask_formation(formations_intent_t *intent, const ty_formation *wanted,
                          const ty_formation *present);

/// Puts the shape that is asked for into `formation`. False if a value is out of range.
bool intent_apply_formation(const formations_intent_t *intent, ty_formation *formation);

/// Whether two formations have the same shape, with the same values.
bool same_formation(const ty_formation *a, const ty_formation *b);

#endif
