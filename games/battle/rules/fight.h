// What the parts of the battle's rules share. Views have no need of it.
#ifndef GAMES_BATTLE_RULES_FIGHT_H
#define GAMES_BATTLE_RULES_FIGHT_H

#include "games/battle/rules/arms.h"
#include "games/battle/rules/battle.h"
#include "games/common/rules/geometry.h"

#include <math.h>

#define BEAT_SECONDS (BEAT_TICKS * TICK_SECONDS)

enum {
    BOTH_SIDES = SIDE_COUNT * MAX_REGIMENTS,
    STRIKE_TICKS = 10 * BEAT_TICKS,
    STRIKE_HIT_TICKS = 4 * BEAT_TICKS,
    SHOOT_TICKS = 15 * BEAT_TICKS,
    SHOOT_LOOSE_TICKS = 12 * BEAT_TICKS,
    MAX_MELEE_FILES = 1024 ///< Of one regiment.
};

/// The men of a regiment in melee who stand one behind another.
typedef struct melee_file {
    int count;
    float gap;      ///< The least between any of them and an enemy.
    ty_vec2 leader; ///< Where that man is,
    ty_vec2 way;    ///< and the direction of his enemy.
} melee_file_t;

/// Scratch, of which nothing lasts from one beat to the next.
typedef struct battle_work {
    ty_crowd_view units;
    int *index_of;          ///< By id, a soldier's place among `units`; or -1 if he is gone.
    ty_found_unit *enemies; ///< By id, the nearest.
    ty_handle *leavers;     ///< Those who have fallen or left the field in this beat.
    int leaver_count;
    ty_vec2 *slots; ///< For the largest regiment.
    float *drives;  ///< Likewise.
    melee_file_t files[MAX_MELEE_FILES];
} battle_work_t;

static inline int other_side(int side) {
    return SIDE_COUNT - 1 - side;
}

static inline regiment_t *regiment_of(battle_t *battle, const soldier_t *soldier) {
    return &battle->fight.sides[soldier->side].regiments[soldier->regiment];
}

/// The regiments of both sides by one number, below BOTH_SIDES. Some may be absent.
static inline regiment_t *nth_regiment(battle_t *battle, int number) {
    return &battle->fight.sides[number / MAX_REGIMENTS].regiments[number % MAX_REGIMENTS];
}

/// The MAX_REGIMENTS regiments that face this one.
static inline const regiment_t *enemies_of(const battle_t *battle, const regiment_t *regiment) {
    return battle->fight.sides[other_side(regiment->side)].regiments;
}

static inline ty_frame regiment_frame(const regiment_t *regiment) {
    return (ty_frame){regiment->centre, regiment->facing};
}

static inline bool regiment_is_seen(const regiment_t *regiment) {
    return regiment->state == REGIMENT_STEADY && !regiment->hidden;
}

static inline order_kind_t regiment_task(const regiment_t *regiment) {
    return regiment->task_count > 0 ? regiment->tasks[0].kind : ORDER_NONE;
}

static inline bool regiment_attacks(const regiment_t *regiment, int target) {
    return regiment_task(regiment) == ORDER_ATTACK && regiment->tasks[0].target == target;
}

static inline ty_vec2 unit_place(const ty_crowd_view *units, int index) {
    return (ty_vec2){units->x[index], units->z[index]};
}

static inline ty_vec2 unit_facing(const ty_crowd_view *units, int index) {
    return (ty_vec2){units->facing_x[index], units->facing_z[index]};
}

static inline ty_vec2 unit_velocity(const ty_crowd_view *units, int index) {
    return (ty_vec2){units->velocity_x[index], units->velocity_z[index]};
}

/// `place`, moved by `metres` times `direction`.
static inline ty_vec2 moved(ty_vec2 place, ty_vec2 direction, float metres) {
    return (ty_vec2){place.x + direction.x * metres, place.y + direction.y * metres};
}

static inline ty_vec2 way_to(ty_vec2 from, ty_vec2 to, ty_vec2 fallback) {
    return direction_or(ty_vec2_sub(to, from), fallback);
}

static inline float seconds_since(const battle_t *battle, int tick) {
    return (float)(battle->fight.ticks - tick) * TICK_SECONDS;
}

static inline void set_activity(const battle_t *battle, soldier_t *soldier, activity_t activity) {
    soldier->since = soldier->activity == activity ? soldier->since : battle->fight.ticks;
    soldier->activity = (uint8_t)activity;
}

/// Lists an event. Those of single soldiers leave room for the regiments'.
static inline void report(battle_t *battle, battle_event_kind_t kind, int side, int regiment,
                          ty_vec2 place) {
    battle_events_t *events = &battle->events;
    if (events->count < (kind < BATTLE_EVENT_PARRY ? MAX_BATTLE_EVENTS : MAX_BATTLE_EVENTS / 2)) {
        events->items[events->count++] = (battle_event_t){kind, side, regiment, place};
    }
}

static inline void report_regiment(battle_t *battle, battle_event_kind_t kind,
                                   const regiment_t *regiment) {
    report(battle, kind, regiment->side, regiment->index, regiment->centre);
}

static inline ty_company *company_of(const battle_t *battle, const regiment_t *regiment) {
    return battle->companies[regiment->side][regiment->index];
}

// regiments.c

/// The metres between two regiments' edges, roughly.
float regiment_gap(const regiment_t *a, const regiment_t *b);
/// How wide it is to one who looks along the unit `way`.
float regiment_breadth(const regiment_t *regiment, ty_vec2 way);
/// Puts a scenario's regiment on the field.
void regiment_raise(battle_t *battle, int side, const muster_t *muster);
/// Gives the company the slots of `layout`, for the present head count.
void regiment_form(battle_t *battle, regiment_t *regiment, layout_t layout);
/// Ends its charge, its bracing and its melee. A task in hand is begun again.
void regiment_loosen(battle_t *battle, regiment_t *regiment);
/// Has the company take charge of its soldiers again, where they now stand.
void regiment_regroup(battle_t *battle, regiment_t *regiment);
/// Has the company stand where its frame is.
void regiment_halt(battle_t *battle, regiment_t *regiment);
/// Puts a task before those that it has.
void regiment_interrupt(regiment_t *regiment, task_t task);
/// Fills the work's `units` and `index_of`.
void index_soldiers(battle_t *battle);
/// Does that, and finds where each regiment is.
void regiments_survey(battle_t *battle);
/// One beat of a steady regiment's tasks, and of its passing into and out of melee.
void regiment_act(battle_t *battle, regiment_t *regiment);

// melee.c

/// One beat of blows, and of files closing with the enemy.
void melee_step(battle_t *battle);
/// How much more than a shielded front the soldier at `index` suffers from what comes along `way`.
float exposure(const battle_t *battle, int index, ty_vec2 way);
/// Has the soldier at `index` face another way, and keep his slot.
void turn_soldier(const battle_t *battle, int index, ty_vec2 facing);
/// Wears down the guard of the soldier at `index`.
void wear_guard(battle_t *battle, int index, float wear);

// volleys.c

/// One beat of the archers' shooting and the arrows' flight.
void volleys_step(battle_t *battle);
/// The metres by which a target is beyond a regiment's bows. It is below zero if they reach.
float out_of_range_by(const battle_t *battle, const regiment_t *archers, const regiment_t *target);

// morale.c

/// Fells the soldier at `index`, who leaves the crowd at the end of the beat.
void fell_soldier(battle_t *battle, int index);
/// One beat of a regiment's morale, and of its flight. With `may_turn` it may break or rally.
void morale_step(battle_t *battle, regiment_t *regiment, bool may_turn);
/// Shakes the enemies who are near a regiment that has just come out of hiding.
void morale_spring_ambush(battle_t *battle, const regiment_t *regiment);
/// Opens the way into the castle, which shakes all its defenders.
void break_gate(battle_t *battle);
void regiment_break(battle_t *battle, regiment_t *regiment);
void regiment_rally(battle_t *battle, regiment_t *regiment);

// track.c

void track_update(battle_t *battle);
/// Brings the losses, routs and gate up to those recorded, and steers strays back.
void track_follow(battle_t *battle, const battle_track_t *recorded);

// history.c

/// Makes room for the saves of a battle whose first round has been set up.
ty_status history_create(battle_t *battle, int arrow_capacity);
void history_clear(battle_t *battle);
/// Saves the fight, if a save is due at this fight tick.
void history_record(battle_t *battle);
void history_rewind(battle_t *battle);

#endif
