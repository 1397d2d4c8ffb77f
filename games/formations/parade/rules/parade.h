// The parade: one or two companies that walk into whatever shape they are given.
#ifndef GAMES_FORMATIONS_PARADE_RULES_PARADE_H
#define GAMES_FORMATIONS_PARADE_RULES_PARADE_H

#include "games/formations/parade/rules/field.h"
#include "games/formations/parade/rules/intent.h"

enum {
    DEFAULT_CAPACITY = 120000, ///< Of a company. The second never has more.
    MAX_WALKING_IN = 1000,     ///< More recruits than this rise on their slots instead.
    APPEAR_TICKS = 18,         ///< For one soldier to rise, or to sink.
    WAVE_TICKS = 60,           ///< For a wave of rising or sinking to cross the company.
};

#define SOLDIER_RADIUS 0.3f
/// A company faces the camera, so that the player sees its shields and can read what it spells.
#define PARADE_FRONT ((ty_vec2){0, 1})

/// Steps of 1/60 s in one tick.
extern const int PACE_STEPS[PACE_COUNT];

typedef struct parade_tuning {
    int capacity; ///< The most soldiers in a company.
} parade_tuning_t;

/// Where each company's frame is, in decimetres: sampled each second, and when the march ends.
typedef struct parade_track {
    struct {
        int x, z;
        int heading; ///< In degrees, from +Z toward +X.
    } frames[PARADE_COMPANIES];
} parade_track_t;

typedef struct soldier {
    int company;
    bool leaving;
    int64_t start_tick; ///< The tick at which he starts to rise or, if he is leaving, to sink.
} soldier_t;

typedef struct leaver {
    ty_handle unit;
    int64_t gone_at;
} leaver_t;

typedef struct parade_company {
    ty_company *ranks;
    int capacity; ///< The most soldiers that it can have.
    ty_formation formation;
    char words[MAX_WORD_BYTES]; ///< What the formation's mask spells, if anything.
    int units;   ///< The formation's count, which leaves out those leaving; 0 if it is not here.
    int members; ///< Includes spare soldiers, who leave once it is known who they are.
    bool stale;  ///< The formation has changed since `slots` were made.
    int64_t next_reform; ///< The first tick at which it can take new slots.

    ty_vec2 *slots; ///< In its own frame: where the front is toward +Z.
    int slot_count;
    extent_t area;   ///< Of the slots.
    int close_slots; ///< How many are nearer to the next than a body is wide.
    float close_gap; ///< The mean of those gaps, in metres.
    ty_company_report report;
    ty_frame orders[TY_COMPANY_MAX_ORDERS]; ///< The marches still to finish, from the present one.
    int order_count;
} parade_company_t;

/// What happened in the last step.
typedef struct parade_events {
    bool began; ///< The parade began, or began again.
    bool reformed;
    bool ordered;
    bool queue_full;
    bool field_changed; ///< A layout of walls or a ground was put up.
    bool painted, rubbed;
    bool out_of_walls; ///< A wall was painted, and there is no room for more.
    bool refused;      ///< A formation was asked for that is not valid, or is too large.
    bool came_to_rest;
} parade_events_t;

typedef struct parade {
    ty_allocator allocator;
    ty_crowd *crowd;
    int capacity; ///< The most soldiers in both companies together, leavers too.
    uint64_t seed;
    parade_plan_t initial; ///< What the parade began with.
    int64_t tick;
    parade_pace_t pace;
    int steps; ///< Taken in the last tick: fewer than the pace asks when many are walking.
    ty_company_matching matching;
    int selected;
    parade_company_t companies[PARADE_COMPANIES];
    field_t field;
    ty_crowd_census census;
    parade_events_t events;
    parade_track_t track;

    soldier_t *soldiers; ///< By the index of a unit's handle.
    leaver_t *leavers;   ///< A ring buffer, oldest first.
    int first_leaver, leaver_count;
    int64_t risen_at;                ///< The tick by which every recruit is at his full height.
    uint8_t occupied_cells[1 << 19]; ///< Scratch for finding slots that nobody stands on.
} parade_t;

ty_status parade_create(const parade_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                        ty_parallel parallel, void **out);
void parade_destroy(void *rules);

/// With `recorded`, the track of this step under other rules, the companies keep up with that.
/// Otherwise it is null.
void parade_step(parade_t *game, const parade_intent_t *intent, const parade_track_t *recorded);
outcome_t parade_outcome(const void *rules);
uint64_t parade_hash(const void *rules);

/// What is on parade now. A company that is marching is described where it is bound.
parade_plan_t parade_plan(const parade_t *game);

/// A formation's number of slots, or 0 if it is not valid or the company cannot hold so many.
int parade_slot_count(const parade_company_t *company, const ty_formation *formation);

/// Writes a valid formation's `count` slots in a company's frame. The shapes that have a front of
/// their own are turned to point the way that the soldiers face.
void parade_lay_slots(const ty_formation *formation, int count, ty_vec2 *slots);

/// Where a company will stand once it has carried out all its orders.
ty_frame parade_destination(const parade_company_t *company);

int parade_company_count(const parade_t *game);
int parade_arrived(const parade_company_t *company);
bool parade_is_too_tight(const parade_company_t *company);

/// Whether anyone is still to be matched, to march, to rise or to leave, at any pace.
bool parade_is_busy(const parade_t *game);

/// The built-in commander, who tours the presets. Zero is the start of the tour.
typedef struct parade_bot {
    int next_preset, still_ticks;
} parade_bot_t;

/// Fills a zeroed intent. Returns false once the tour is over.
bool parade_bot_play(void *state, const void *rules, void *out);

#endif
