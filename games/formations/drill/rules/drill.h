// The drill: a company marches down a course, and is re-formed in time for each hazard.
#ifndef GAMES_FORMATIONS_DRILL_RULES_DRILL_H
#define GAMES_FORMATIONS_DRILL_RULES_DRILL_H

#include "games/formations/drill/rules/courses.h"
#include "games/rules.h"
#include "tiltyard/company.h"

typedef struct drill_tuning {
    int course;          ///< From 1.
    float march_speed;   ///< Of the anchor, in metres a second.
    float hurry_speed;   ///< The same, while hurrying.
    float steer_speed;   ///< The same, sideways.
    float soldier_speed; ///< Top speed. It is above the others, to allow re-forming on the move.
    float warning;       ///< Metres from clearing one hazard to reaching the next.
    int bronze, silver, gold;
} drill_tuning_t;

/// All zero asks for nothing.
typedef struct drill_intent {
    bool start;  ///< Begins the round or, once it has begun, one with a new seed.
    bool retry;  ///< Begins the same round again.
    int stance;  ///< A CHOICE of drill_stance.
    float steer; ///< From -1, full left, to 1.
    bool hurry;
} drill_intent_t;

/// What decides a round. Places are in centimetres.
typedef struct drill_track {
    int x, z;                        ///< Of the anchor: sampled once a second, and at the finish.
    int lost, cleared;               ///< Soldiers and hazards so far.
    int loss_x, loss_z, loss_hazard; ///< Where the latest soldier was lost, and to which hazard.
    bool finished;
} drill_track_t;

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
    uint64_t seed;
    course_t course;
    round_phase_t phase;
    int ticks;
    drill_stance_t stance;
    ty_vec2 anchor, previous_anchor;
    float speed;  ///< Of the anchor, forward.
    float rear_z; ///< Of the rearmost soldier.
    /// Cap on the Z of the slots' origin, so that taking a deeper stance sends nobody backward.
    float hold_z;
    int alive;
    int next_hazard;          ///< The first that is not yet cleared.
    int lost_at[MAX_HAZARDS]; ///< How many each hazard has cost.
    drill_events_t events;
    drill_track_t track;
} drill_round_t;

typedef struct drill {
    drill_tuning_t tuning;
    ty_allocator allocator;
    ty_crowd *crowd;
    ty_company *company;
    drill_round_t round;
} drill_t;

drill_tuning_t drill_default_tuning(int course_index);

ty_status drill_create(const drill_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                       void **out);
void drill_destroy(void *rules);

/// With `recorded`, the track of this step under other rules, the anchor, losses and finish follow
/// that. Otherwise it is null.
void drill_step(drill_t *game, const drill_intent_t *intent, const drill_track_t *recorded);
uint64_t drill_hash(const void *rules);
outcome_t drill_outcome(const void *rules);

/// How many stances the course offers, from the first.
int drill_stance_count(const drill_t *game);

/// The hazard that the company must be ready for, or null after the last.
const hazard_t *drill_next_hazard(const drill_t *game);

/// What each soldier who finishes is worth: 100 at the marching pace, and more for time saved.
int drill_points_each(const drill_t *game);

#endif
