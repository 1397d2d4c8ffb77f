// The battle: its state, as the view reads it, and the intent that drives it.
//
// The fight has its own clock. It advances by one `fight tick` in each tick at full pace, in every
// fourth when slow, and not at all when paused; orders are taken in any tick. To share out the
// work, bodies move in every second fight tick, and blows and arrows in every sixth. So a view
// draws with battle_body_blend and battle_arrow_blend, not with the frame's own blend.
#ifndef GAMES_BATTLE_RULES_BATTLE_H
#define GAMES_BATTLE_RULES_BATTLE_H

#include "games/battle/rules/commander.h"
#include "games/battle/rules/user_map.h"
#include "games/common/rules/geometry.h"
#include "games/rules.h"
#include "tiltyard/projectiles.h"

enum {
    CAMPAIGN_BATTLES = 8,
    SKIRMISH_SIZES = 4, ///< 1,000, 5,000, 20,000 and 100,000 soldiers.
    MIN_SOLDIERS = 100,
    MAX_SOLDIERS = 100000,
    NEVER = -1000000, ///< A fight tick long before the start.
    MAX_QUEUED_ORDERS = 8,
    MAX_STUCK_ARROWS = 8192,
    MAX_BATTLE_EVENTS = 256,
    MOVE_TICKS = 2, ///< Fight ticks in a step of the crowd.
    BEAT_TICKS = 6, ///< Fight ticks in a beat: a step of blows, arrows and morale.
    SLOW_TICKS = 4  ///< Ticks in a fight tick, at BATTLE_SLOW.
};

typedef enum battle_mode {
    BATTLE_CAMPAIGN,
    BATTLE_SKIRMISH
} battle_mode_t;

typedef struct battle_tuning {
    int battle;     ///< Of the campaign, from 1; or 0 for a skirmish.
    int soldiers;   ///< On both sides together.
    int enemy;      ///< Its level, from 1 to ENEMY_LEVELS.
    int time_limit; ///< Seconds. The battle is then lost, unless it is a skirmish with more kept.
    int bronze, silver, gold;
} battle_tuning_t;

typedef enum battle_pace {
    BATTLE_FULL_PACE,
    BATTLE_SLOW,
    BATTLE_PAUSED,
    BATTLE_PACE_COUNT
} battle_pace_t;

/// All zero asks for nothing.
typedef struct battle_intent {
    bool start;           ///< Begins the round or, once it has begun, one with a new seed.
    bool retry;           ///< Begins the same round again.
    bool rewind;          ///< Goes back ten seconds, while the round is being played.
    int pace;             ///< A battle_pace_t, for this tick alone.
    battle_order_t order; ///< Taken only while the round is being played.
} battle_intent_t;

typedef enum activity {
    ACTIVITY_NONE,   ///< Standing or marching, with arms carried.
    ACTIVITY_GUARD,  ///< Spear or lance lowered, since the enemy is near.
    ACTIVITY_STRIKE, ///< The blow lands at STRIKE_HIT_PHASE.
    ACTIVITY_SHOOT,  ///< The arrow leaves at SHOOT_LOOSE_PHASE.
    ACTIVITY_FLEE,
    ACTIVITY_CHEER
} activity_t;

#define STRIKE_HIT_PHASE 0.4f
#define SHOOT_LOOSE_PHASE 0.8f

/// Kept by the index of his handle in the crowd, which holds his position, facing and velocity.
typedef struct soldier {
    int32_t since;    ///< The fight tick at which the activity began.
    uint8_t side;     ///< SIDE_PLAYER or SIDE_ENEMY.
    uint8_t regiment; ///< Its index in his side.
    uint8_t kind;     ///< A troop_kind_t.
    uint8_t activity; ///< An activity_t.
    float guard;      ///< What blows must wear down before one fells him.
    float drive;      ///< From 1: the weight behind him, over that of a plain file.
} soldier_t;

typedef enum regiment_state {
    REGIMENT_ABSENT, ///< There is none at this index, or all have fallen or left the field.
    REGIMENT_STEADY,
    REGIMENT_BROKEN ///< It runs, and takes no orders unless it rallies.
} regiment_state_t;

/// A march or an attack, as one regiment holds it.
typedef struct task {
    order_kind_t kind;
    ty_frame goal; ///< Of a march.
    int files;     ///< Of a march.
    float speed;   ///< Of a march, so that regiments which set off together arrive together.
    int target;    ///< Of an attack.
} task_t;

typedef struct regiment {
    regiment_state_t state;
    layout_t layout;
    int raised;   ///< Its head count at the start.
    int soldiers; ///< Those on the field, even if they are running.
    int fallen;
    float morale;   ///< From 1 down to 0, where it breaks.
    ty_vec2 centre; ///< The mean of its soldiers' places, as of the last beat. The banner's place.
    ty_vec2 velocity; ///< Their mean, too.
    ty_vec2 facing;
    extent_t bounds;                 ///< Round all its soldiers.
    task_t tasks[MAX_QUEUED_ORDERS]; ///< The first is in hand.
    int task_count;
    int fighting;  ///< How many have an enemy within reach.
    int shoots_at; ///< The index of an enemy regiment, or -1.
    bool charging;
    bool flanked;    ///< A regiment that has come round its flank or rear is striking it.
    bool under_fire; ///< Arrows have lately hit it.
    bool hidden;     ///< In a wood, unseen by the other side.
    bool has_rallied;

    // The rest is the rules' working state.
    int side, index;
    int first_id;     ///< Its soldiers' handles have `raised` indices from this one.
    ty_vec2 size;     ///< Metres from flank to flank, and from front to rear.
    ty_vec2 anchor;   ///< Where its company's frame is, or was when the melee began.
    ty_vec2 aimed_at; ///< Where its attack was last directed.
    bool task_begun;
    bool in_melee; ///< Its files close with the enemy by themselves, and its company is idle.
    int foe;       ///< The enemy regiment that it last had within reach.
    float drive;   ///< The most that any of its soldiers has.
    float shock;   ///< Morale that is lost for a while, beyond what its losses cost.
    // Fight ticks.
    int clashed_at; ///< When its present fight began, or NEVER.
    int fought_at, outflanked_at, hit_at, volley_at, broke_at, regrouped_at, ambushed_at;
} regiment_t;

typedef struct side {
    regiment_t regiments[MAX_REGIMENTS];
    int regiment_count;
    int raised;
    int standing, fallen, fled; ///< They add up to `raised`. Those who are running have fled.
} side_t;

typedef struct fallen {
    ty_vec2 place;
    ty_vec2 facing;
    int32_t tick; ///< The fight tick at which he fell.
    uint32_t id;  ///< The index that his handle had. His soldier_t stays as it was.
} fallen_t;

typedef struct stuck_arrow {
    ty_vec3 place;     ///< Of its point.
    ty_vec3 direction; ///< Of length 1.
} stuck_arrow_t;

typedef enum battle_event_kind {
    // Of a regiment.
    BATTLE_EVENT_ORDER, ///< It took an order.
    BATTLE_EVENT_CHARGE,
    BATTLE_EVENT_CLASH, ///< It came to blows.
    BATTLE_EVENT_VOLLEY,
    BATTLE_EVENT_BREAK,
    BATTLE_EVENT_RALLY,
    BATTLE_EVENT_SIGHTED, ///< It came out of hiding.
    BATTLE_EVENT_GATE_FALLS,
    // Of one soldier, whose side and regiment it names. In a great fight only some are listed.
    BATTLE_EVENT_PARRY,  ///< He took a blow or an arrow, and stood.
    BATTLE_EVENT_IMPACT, ///< A charge ran into him.
    BATTLE_EVENT_FALL,
    BATTLE_EVENT_GATE_BLOW ///< He struck the gate.
} battle_event_kind_t;

typedef struct battle_event {
    battle_event_kind_t kind;
    int side, regiment;
    ty_vec2 place;
} battle_event_t;

/// What happened in the last tick.
typedef struct battle_events {
    bool began, finished;
    bool jumped; ///< A rewind or a new round has put everything somewhere else.
    bool moved;  ///< The crowd took a step, of MOVE_TICKS.
    battle_event_t items[MAX_BATTLE_EVENTS];
    int count;
} battle_events_t;

/// What decides a regiment's part in the result.
typedef struct regiment_track {
    int fallen; ///< Sampled every two seconds, and at the end.
    bool broken;
    int x, z; ///< In metres, sampled every six seconds.
} regiment_track_t;

typedef struct battle_track {
    regiment_track_t regiments[SIDE_COUNT][MAX_REGIMENTS];
    bool gate_down, finished, won;
    int score;
} battle_track_t;

/// The plain part of all that a rewind brings back.
typedef struct fight {
    int ticks; ///< Fight ticks since the start. They run on after the end.
    side_t sides[SIDE_COUNT];
    float gate;       ///< What is left of the castle's gate, from 1 to 0.
    int fallen_count; ///< Of the battle's `fallen`.
    int stuck_total;  ///< Arrows that have stuck. The nth is at n % MAX_STUCK_ARROWS.
    ty_random random;
    commander_t enemy;
    battle_track_t track;
} fight_t;

typedef struct battle {
    battle_tuning_t tuning;
    uint64_t seed;
    round_phase_t phase;
    bool won;
    bool rewound;       ///< It can earn silver at most.
    int played_ticks;   ///< Fight ticks from the start to now, or to the end.
    battle_pace_t pace; ///< Of the last tick.
    int slow_ticks;     ///< Ticks since the last fight tick, below SLOW_TICKS.
    fight_t fight;
    battle_events_t events;

    field_t field;
    bool on_user_map;
    ty_crowd *crowd; ///< Everyone on their feet.
    ty_company *companies[SIDE_COUNT][MAX_REGIMENTS];
    ty_projectiles *arrows; ///< Draw its segments. A tag is the side that shot.
    soldier_t *soldiers;    ///< `tuning.soldiers` of them.
    fallen_t *fallen;       ///< In order of falling.
    stuck_arrow_t stuck[MAX_STUCK_ARROWS];

    // The rest is for the rules alone.
    ty_allocator allocator;
    scenario_t scenario;
    bool scenario_is_fixed; ///< It does not follow the seed.
    float tempo;            ///< From 1: blows count for this much more among deeper regiments.
    int score;              ///< At the end.
    struct battle_work *work;
    struct history *history;
} battle_t;

typedef struct battle_def {
    battle_tuning_t tuning;
    uint64_t seed;
    user_map_t map;             ///< A skirmish's ground; or all zero for the seed's.
    const scenario_t *scenario; ///< If not null, it is fought instead of the tuning's.
    ty_allocator allocator;
    ty_parallel parallel;
} battle_def_t;

/// A map fails with TY_ERROR_FULL if it is too large, or TY_ERROR_NO_SOLUTION if it has no room.
ty_status battle_create(const battle_def_t *def, battle_t **out);
void battle_destroy(void *rules);

/// With `recorded`, the track of this tick under other rules, the losses, routs and end follow
/// that. Otherwise it is null.
void battle_step(battle_t *battle, const battle_intent_t *intent, const battle_track_t *recorded);
uint64_t battle_hash(const void *rules);

/// Has a side's regiments take an order, as the intent's is taken for the player's.
void battle_give_order(battle_t *battle, int side, const battle_order_t *order);

/// A skirmish's level is its size's index times ENEMY_LEVELS, plus the enemy's. Both count from 0.
battle_tuning_t battle_default_tuning(battle_mode_t mode, int level);

outcome_t battle_outcome(const void *rules);

/// How far a frame is from the crowd's previous positions to its present ones, from 0 to 1.
float battle_body_blend(const battle_t *battle, float frame_blend);

/// The same along each of the arrows' segments.
float battle_arrow_blend(const battle_t *battle, float frame_blend);

/// The fight's clock at a frame, in fight ticks.
float battle_clock(const battle_t *battle, float frame_blend);

/// How far a soldier is through a strike or a shot, from 0 to 1, at battle_clock's `clock`.
float soldier_phase(const soldier_t *soldier, float clock);

/// The air's velocity now.
ty_vec2 battle_wind(const battle_t *battle);

/// How far a bow carries over level ground along the unit `direction`, in the mean wind.
float battle_bow_range(const battle_t *battle, ty_vec2 direction);

/// Whether there is an earlier moment to go back to.
bool battle_can_rewind(const battle_t *battle);

/// The score if the battle were won now: up to 1,000 for soldiers kept, and 500 for time.
int battle_score(const battle_t *battle);

#endif
