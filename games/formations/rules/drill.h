// The drill: a company marches down a course, and is re-formed in time for each hazard.
#ifndef GAMES_FORMATIONS_RULES_DRILL_H
#define GAMES_FORMATIONS_RULES_DRILL_H

#include "games/formations/rules/courses.h"
#include "games/formations/rules/intent.h"
#include "games/formations/rules/memory.h"
#include "games/outcome.h"

typedef struct drill_tuning {
    int course;          ///< From 1.
    float march_speed;   ///< Of the anchor, in metres a second.
    float hurry_speed;   ///< The same, while hurrying.
    float steer_speed;   ///< The same, sideways.
    float soldier_speed; ///< Enough more than the others to re-form on the move.
    float warning;       ///< Metres from clearing one hazard to reaching the next.
    int bronze, silver, gold;
} drill_tuning_t;

typedef struct drill_loss {
    ty_vec2 at;
    hazard_kind_t cause;
} drill_loss_t;

/// What happened in the last step.
typedef struct drill_events {
    bool began;
    bool reformed;
    bool finished;
    const hazard_t *landed;  ///< A volley that landed, or null.
    const hazard_t *shut;    ///< A gate that fell, or null.
    const hazard_t *cleared; ///< A hazard that is now behind the company, or null.
    drill_loss_t losses[DRILL_SOLDIERS];
    int loss_count;
} drill_events_t;

/// All that a new round resets.
typedef struct drill_round {
    ty_crowd *crowd;
    ty_company *ranks;
    uint64_t seed;
    course_t ground;
    round_phase_t phase;
    int ticks;
    drill_stance_t stance;
    ty_vec2 anchor, previous_anchor;
    float speed;  ///< Of the anchor, forward.
    float rear_z; ///< Of the rearmost soldier.
    /// The slots wait here until the anchor comes up, so that taking a deeper stance sends nobody
    /// back.
    float hold_z;
    int alive;
    int next_hazard;           ///< The first that is not yet cleared.
    int lost_at[MOST_HAZARDS]; ///< How many each hazard has cost.
    drill_events_t events;
} drill_round_t;

typedef struct drill {
    drill_tuning_t tuning;
    kept_memory_t *memory;
    int first_block; ///< Of `memory`, from which each round is built.
    drill_round_t round;
} drill_t;

drill_tuning_t drill_default_tuning(int course_index);

/// All that it allocates stays in `memory`, so there is nothing to destroy.
ty_status drill_create(drill_t *game, drill_tuning_t tuning, uint64_t seed, kept_memory_t *memory);
void drill_step(drill_t *game, const formations_intent_t *intent);
uint64_t drill_hash(const drill_t *game);
outcome_t drill_outcome(const drill_t *game);

/// How many stances the course offers, from the first.
int drill_stance_count(const drill_t *game);

/// The hazard that the company must be ready for, or null after the last.
const hazard_t *drill_next_hazard(const drill_t *game);

/// What each soldier who finishes is worth: 100 at the marching pace, and more for time saved.
int drill_points_each(const drill_t *game);

#endif
