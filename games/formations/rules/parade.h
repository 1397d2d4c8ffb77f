// The parade: one or two companies that walk into whatever shape they are given.
#ifndef GAMES_FORMATIONS_RULES_PARADE_H
#define GAMES_FORMATIONS_RULES_PARADE_H

#include "games/formations/rules/extent.h"
#include "games/formations/rules/intent.h"
#include "games/formations/rules/memory.h"
#include "games/formations/rules/walls.h"

enum {
    PARADE_COMPANIES = 2,
    USUAL_CAPACITY = 120000, ///< Of a company, by default. The second never has more.
    MOST_WALKING_IN = 1000,  ///< Any more rise on their slots, and sink where they stand.
    APPEAR_TICKS = 18,       ///< For one soldier to rise, or to sink.
    WAVE_TICKS = 60,         ///< For a wave of rising or sinking to cross the company.
};

#define SOLDIER_RADIUS 0.3f

typedef enum parade_pace {
    PACE_PAUSED,
    PACE_1X,
    PACE_4X,
    PACE_16X,
    PACE_COUNT
} parade_pace_t;

/// Steps of 1/60 s in one tick.
extern const int PACE_STEPS[PACE_COUNT];

typedef struct soldier {
    int company;
    bool leaving;
    int64_t cue; ///< The tick at which he starts to rise or, if he is leaving, to sink.
} soldier_t;

typedef struct leaver {
    ty_handle unit;
    int64_t gone_at;
} leaver_t;

typedef struct parade_company {
    ty_company *ranks;
    int capacity; ///< The most soldiers that it can have.
    ty_formation formation;
    char words[MOST_WORD_BYTES]; ///< What the formation's mask spells, if anything.
    int units;   ///< The formation's count, which leaves out those leaving; 0 if it is not here.
    int members; ///< Includes spare soldiers, who leave once it is known who they are.
    bool stale;  ///< The formation has changed since `slots` were made.
    int64_t next_reform; ///< The first tick at which it can take new slots.

    ty_vec2 *slots; ///< In its own frame: where the front is toward +Z.
    int slot_count;
    extent_t area;   ///< Of the slots.
    int close_slots; ///< How many are nearer to the next than a body is wide,
    float close_gap; ///< and how near, on average.
    ty_company_report report;
} parade_company_t;

/// What happened in the last step.
typedef struct parade_events {
    bool mustered; ///< The parade began, or began again.
    bool reformed;
    bool ordered;
    bool walls_changed;
    bool refused; ///< A formation was asked for that is not valid, or is too large.
    bool came_to_rest;
} parade_events_t;

typedef struct parade {
    ty_crowd *crowd;
    int capacity; ///< The most soldiers in both companies together, leavers too.
    uint64_t seed;
    ty_formation opening; ///< What the company stood in when the parade began.
    char opening_words[MOST_WORD_BYTES];
    int64_t tick;
    parade_pace_t pace;
    int steps; ///< Taken in the last tick: fewer than the pace asks when many are walking.
    ty_company_matching matching;
    int selected;
    parade_company_t companies[PARADE_COMPANIES];
    parade_walls_t walls;
    ty_crowd_census census;
    parade_events_t events;

    soldier_t *soldiers; ///< By the index of a unit's handle.
    leaver_t *leavers;   ///< A ring, oldest first.
    int first_leaver, leaver_count;
    int64_t risen_at;      ///< The tick by which every recruit is at his full height.
    uint8_t *taken_ground; ///< Scratch for finding slots that nobody stands on.
} parade_t;

/// `capacity` is a company's. `game` must be zeroed, and can be destroyed even if this fails.
ty_status parade_create(parade_t *game, int capacity, uint64_t seed, kept_memory_t *memory,
                        ty_parallel parallel);
void parade_destroy(parade_t *game);
void parade_step(parade_t *game, const formations_intent_t *intent);
uint64_t parade_hash(const parade_t *game);

/// Counts a formation's slots. Returns why the company cannot take it, or null.
const char *parade_refusal(const parade_company_t *company, const ty_formation *formation,
                           int *count);

/// Writes a valid formation's `count` slots in a company's frame. The shapes that have a front of
/// their own are turned to point the way that the soldiers face.
void parade_lay_slots(const ty_formation *formation, int count, ty_vec2 *slots);

/// Where a place on the ground lies among the slots of a company that stands at `frame`.
ty_vec2 parade_to_frame(ty_frame frame, ty_vec2 place);

int parade_company_count(const parade_t *game);
int parade_arrived(const parade_company_t *company);
bool parade_too_tight(const parade_company_t *company);

/// Whether anyone is still to be matched, to march, to rise or to leave, at any pace.
bool parade_unsettled(const parade_t *game);

#endif
