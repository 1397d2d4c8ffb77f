// What a commander can ask for in one tick. All zero asks for nothing.
#ifndef GAMES_FORMATIONS_PARADE_RULES_INTENT_H
#define GAMES_FORMATIONS_PARADE_RULES_INTENT_H

#include "games/formations/parade/rules/field_plan.h"
#include "games/rules.h"
#include "tiltyard/formation.h"

enum {
    PARADE_COMPANIES = 2,
    MAX_WORD_BYTES = 64
};

typedef enum parade_pace {
    PACE_PAUSED,
    PACE_1X,
    PACE_4X,
    PACE_16X,
    PACE_COUNT
} parade_pace_t;

/// Every name that a shape's parameter has. Whole numbers up to a million are exact as floats.
typedef struct shape_values {
    float width, depth, hollow, nth_offset;
    float amount, radius, radius_growth, rotations, rings, ring_offset;
    float ranks, slant, angle, hole, scale;
    float noise, spread, offset_x, offset_z;
} shape_values_t;

typedef enum brush_kind {
    BRUSH_NONE,
    BRUSH_PAINT, ///< Puts up a wall.
    BRUSH_RUB    ///< Cuts away the walls under it.
} brush_kind_t;

/// What one company is asked to do.
typedef struct command {
    bool march;
    bool queue;     ///< The march follows those already ordered.
    ty_frame order; ///< For `march`. With no facing they face the way that they went.

    int shape; ///< A CHOICE of ty_shape, to be formed with the values that follow.
    shape_values_t values;
    ty_path path;               ///< No points keeps the present path.
    ty_mask mask;               ///< No set cell keeps the present mask.
    char words[MAX_WORD_BYTES]; ///< What a new mask spells. Only links use it.
} company_command_t;

typedef struct parade_intent {
    bool retry;        ///< Begins the parade again, in what the rest of the intent asks for.
    int companies;     ///< How many are on parade, 1 or 2.
    int company;       ///< A CHOICE of the company that takes this and later commands.
    int pace;          ///< A CHOICE of parade_pace.
    int matching;      ///< A CHOICE of ty_company_matching.
    bool cross;        ///< The two companies trade places.
    int walls, ground; ///< Each a CHOICE of its layout.
    site_t wall_site, ground_site; ///< Where they go. With no scale, in front of the company.
    ty_obstacle painted[MAX_PAINTED_WALLS]; ///< If there are any, they replace the painted walls.
    int brush;                              ///< A brush_kind, for `dab`.
    ty_obstacle dab;
    company_command_t own, other; ///< For the company that takes commands, and for the other.
} parade_intent_t;

enum {
    PARADE_INTENT_COUNT = 76
};
extern const ty_parameter PARADE_INTENT[];

typedef struct company_plan {
    ty_formation formation;
    char words[MAX_WORD_BYTES]; ///< What the formation's mask spells, if anything.
    ty_frame frame;
} company_plan_t;

/// All that is on parade. A link, an export and a fresh start are each made from one.
typedef struct parade_plan {
    company_plan_t companies[PARADE_COMPANIES];
    int company_count, selected;
    parade_pace_t pace;
    ty_company_matching matching;
    field_plan_t field;
} parade_plan_t;

/// The intent that begins the parade again as `plan`.
parade_intent_t intent_to_begin(const parade_plan_t *plan);

/// The place of a shape's parameter among the fields of shape_values.
int shape_value_index(const ty_parameter *value);

/// Asks for the formation `wanted`. A path or mask is carried only if `present` has another.
void command_ask_formation(company_command_t *command, const ty_formation *wanted,
                           const ty_formation *present);

/// Puts the shape that is asked for into `formation`. False if a value is out of range.
bool command_apply_formation(const company_command_t *command, ty_formation *formation);

/// Whether two formations have the same shape, with the same values.
bool same_formation(const ty_formation *a, const ty_formation *b);

#endif
