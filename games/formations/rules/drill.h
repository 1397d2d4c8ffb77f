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
} drill_tuning;

typedef struct drill_loss {
    ty_vec2 at;
    hazard_kind cause;
} drill_loss;

/// What happened in the last step.
typedef struct drill_events {
    bool began;
    bool reformed;
    bool finished;
    const hazard *landed;  ///< A volley that landed, or null.
    const hazard *shut;    ///< A gate that fell, or null.
    const hazard *cleared; ///< A hazard that is now behind the company, or null.
    drill_loss losses[DRILL_SOLDIERS];
    int loss_count;
} drill_events;

/// All that a new round resets.
typedef struct drill_round {
    ty_crowd *crowd;
    ty_company *ranks;
    uint64_t seed;
    course ground;
    round_phase phase;
    int ticks;
    drill_stance stance;
    ty_vec2 anchor, previous_anchor;
    float speed;  ///< Of the anchor, forward.
    float rear_z; ///< Of the rearmost soldier.
    /// The slots wait here until the anchor comes up, so that taking a deeper stance sends nobody
    /// back.
    float hold_z;
    int alive;
    int next_hazard;           ///< The first that is not yet cleared.
    int lost_at[MOST_HAZARDS]; ///< How many each hazard has cost.
    drill_events events;
} drill_round;

typedef struct drill {
    drill_tuning tuning;
    kept_memory *memory;
    int first_block; ///< Of `memory`, from which each round is built.
    drill_round round;
} drill;

drill_tuning drill_default_tuning(int course_index);

/// All that it allocates stays in `memory`, so there is nothing to destroy.
ty_status drill_create(drill *game, drill_tuning tuning, uint64_t seed, kept_memory *memory);
void drill_step(drill *game, const formations_intent *intent);
uint64_t drill_hash(const drill *game);
outcome drill_outcome(const drill *game);

/// How many stances the course offers, from the first.
int drill_stance_count(const drill *game);

/// The hazard that the company must be ready for, or null after the last.
const hazard *drill_next_hazard(const drill *game);

/// What each soldier who finishes is worth: 100 at the marching pace, and more for time saved.
int drill_points_each(const drill *game);

#endif
