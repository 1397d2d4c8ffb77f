// The drill's stances, the hazards that call for them, and the eight courses.
//
// The company marches toward -Z. Its anchor is the origin of its slots.
#ifndef GAMES_FORMATIONS_DRILL_RULES_COURSES_H
#define GAMES_FORMATIONS_DRILL_RULES_COURSES_H

#include "tiltyard/base.h"

enum {
    DRILL_SOLDIERS = 48,
    COURSE_COUNT = 8,
    MAX_HAZARDS = 12,
    MAX_VOLLEY_MARKS = 32
};

#define FIELD_HALF_WIDTH 13.3f ///< Gates and rivers span all of it.
#define STEER_LIMIT 6.0f       ///< The anchor stays this near to the middle.

/// In the order that the courses teach them.
typedef enum drill_stance {
    STANCE_BLOCK,
    STANCE_COLUMN,
    STANCE_LINE,
    STANCE_RING,
    STANCE_SPLIT,
    STANCE_WEDGE,
    STANCE_COUNT
} drill_stance_t;

/// Writes `count` slots, from 1 to DRILL_SOLDIERS, about the anchor.
void stance_slots(drill_stance_t stance, int count, ty_vec2 slots[DRILL_SOLDIERS]);

typedef enum hazard_kind {
    HAZARD_GATE,   ///< A wall of stakes: whoever misses an opening is out.
    HAZARD_BRIDGE, ///< A river: whoever is off a deck is out.
    HAZARD_VOLLEY  ///< Arrows land on the marks when the anchor gets there.
} hazard_kind_t;

typedef enum hazard_type {
    NO_HAZARD,
    NARROW_GATE,
    PORTCULLIS,
    TWIN_GATES,
    SLIDING_GATE,
    NARROW_BRIDGE,
    TWIN_BRIDGES,
    CROOKED_BRIDGE,
    VOLLEY_BANDS,
    VOLLEY_BULLSEYE,
    VOLLEY_CHEVRON,
    HAZARD_TYPE_COUNT
} hazard_type_t;

/// `count` round marks, evenly from one point to another.
typedef struct mark_row {
    ty_vec2 from, to;
    int count;
    float radius;
} mark_row_t;

typedef struct hazard_plan {
    hazard_kind_t kind;
    drill_stance_t answer; ///< The stance that gets everyone through.
    float half_length;     ///< Of a wall or river, along the march.
    float half_opening;    ///< Of each gate or deck.
    float twin_offset;     ///< If not zero there are two openings, this far to either side.
    float skew;            ///< Metres that a deck moves sideways for each metre forward.
    float slide;           ///< The same for a gate's opening, for each metre that the anchor goes.
    float falls_after;     ///< If not zero, the gate shuts when the anchor is this far past it.
    mark_row_t marks[7];
} hazard_plan_t;

typedef struct hazard {
    const hazard_plan_t *plan;
    hazard_type_t type;
    ty_vec2 at;
    float direction; ///< 1 or -1: which way it skews or slides.
    /// The anchor's Z when a company in the right stance first reaches it, and when it is clear.
    float enter_z, exit_z;
} hazard_t;

typedef struct volley_mark {
    ty_vec2 center;
    float radius;
} volley_mark_t;

/// Returns how many marks a hazard has.
int hazard_marks(const hazard_t *hazard, volley_mark_t marks[MAX_VOLLEY_MARKS]);

/// The X midway between a hazard's openings, for a soldier at `z` and an anchor at `anchor_z`.
float hazard_middle(const hazard_t *hazard, float z, float anchor_z);

/// The X that the anchor should have at `anchor_z`.
float hazard_best_x(const hazard_t *hazard, float anchor_z);

bool hazard_is_shut(const hazard_t *hazard, float anchor_z);

/// Whether a soldier at `place` is out, when the anchor is at `anchor_z`. For a volley, whether he
/// would be if it landed now.
bool hazard_catches(const hazard_t *hazard, ty_vec2 place, float anchor_z);

/// Whether the soldier in `slot` would be out, if the anchor kept `error` metres to the right of
/// its best line.
bool hazard_forecast(const hazard_t *hazard, ty_vec2 slot, float error);

typedef struct course_plan {
    int stances;      ///< How many are on offer.
    float warning;    ///< Metres from clearing one hazard to reaching the next.
    float max_offset; ///< How far to either side a hazard may stand.
    bool shuffled;
    hazard_type_t hazards[MAX_HAZARDS];
    int medals[3]; ///< The scores for bronze, silver and gold.
} course_plan_t;

extern const course_plan_t COURSES[COURSE_COUNT];

typedef struct course {
    hazard_t hazards[MAX_HAZARDS];
    int hazard_count;
    float finish_z;
} course_t;

/// The seed decides where each hazard stands from side to side, and the order if it is shuffled.
course_t lay_course(const course_plan_t *plan, float warning, uint64_t seed);

#endif
