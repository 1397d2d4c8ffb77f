// The battle's view state, which the files of this folder share. Their functions are listed below
// by file, and each file calls only those after it.
#ifndef GAMES_BATTLE_VIEW_H
#define GAMES_BATTLE_VIEW_H

#include "art/battlefield.h"
#include "art/volley.h"
#include "games/battle/game.h"
#include "games/common/effects.h"
#include "games/common/framing.h"
#include "games/common/orders.h"
#include "games/common/troops.h"
#include "games/common/wording.h"

enum {
    NOBODY = -1,
    LONG_AGO = -100000
};

/// What a new player is taught. The numbers are stored.
typedef enum battle_lesson {
    LESSON_SELECT,
    LESSON_ATTACK,
    LESSON_SHAPE,
    LESSON_READ_BANNERS,
    LESSON_MARCH,
    LESSON_STOP_TIME,
    LESSON_QUEUE,
    LESSON_FACE,
    LESSON_GROUP,
    LESSON_LOOK,
    LESSON_REWIND,
    LESSON_FOLLOW_PLAN,
    LESSON_HURRY,
    LESSON_WEDGE,
    LESSON_RING,
    LESSON_LOOSE,
    LESSON_BOW_RANGE,
    LESSON_COUNT
} battle_lesson_t;

/// What is under a pointer: a regiment, the enemy's TARGET_GATE, or NOBODY.
typedef struct pick {
    int side, index;
    bool by_banner;
} pick_t;

/// What a stroke on the field is for.
typedef enum gesture {
    GESTURE_POINT, ///< A click or a tap, so far.
    GESTURE_BOX,   ///< Selects the regiments inside.
    GESTURE_CARRY, ///< From a regiment's banner to where it is to go.
    GESTURE_FRONT  ///< Along the front that the selection is to have.
} gesture_t;

/// A regiment's banner, which glides after it and keeps off its neighbours.
typedef struct standard {
    ty_vec2 place, previous_place;
    float nudge;            ///< Points to the right of where it would stand alone.
    float earlier_strength; ///< Follows the share that is left, so that fresh losses show.
    int rallied_until;      ///< The view's tick at which it stops saying that it has rallied.
} standard_t;

/// How a soldier carries himself. Kept by the index of his handle.
typedef struct bearing {
    float lowered;   ///< From 0 to 1: how far his weapon is at the ready.
    float guard;     ///< His own, at the crowd's last step.
    int reels_until; ///< A fight tick.
} bearing_t;

typedef struct battle_view {
    int ticks;      ///< Since it opened.
    bool has_begun; ///< Some round has.
    effects_t *effects;

    // Command.
    int selected; ///< A bit for each of the player's regiments.
    bool queues;  ///< Every order is queued, as with Shift.
    bool time_stopped, hurrying;
    bool rewound; ///< It was a rewind that stopped time.
    bool panel_has_keys;
    battle_order_t plan;  ///< What the stroke would order if it ended now. Zero if nothing.
    bool plan_is_advised; ///< It is on an advised place, and sends each regiment to its own.
    ARRAY(battle_order_t) outbox; ///< Given and not yet sent, since the rules take one in a tick.
    pick_t hovered, grabbed;
    stroke_t stroke;
    gesture_t gesture;
    ty_vec2 box_from, box_to; ///< Pixels.
    ty_vec2 ordered_place;
    int selected_at, ordered_at, broke_at;
    int lesson_ticks[LESSON_COUNT]; ///< How long each has been on show in this round.
    battle_tuning_t next_tuning;    ///< For the round that the set-up card asks for.
    bool wants_set_up;
    int past_advice; ///< A bit for each regiment that needs no more.

    // Camera.
    orbit_t orbit, previous_orbit;
    rect_t clear;  ///< Glides after the part of the window that the panels leave.
    rect_t window; ///< As of the last tick.
    int cut_at, reframed_at, zoomed_at;
    int commanded_at; ///< When the player last pointed, or had a selection that awaited its order.
    ty_vec2 zoom_place;
    int companion; ///< The index of the handle of the soldier whose shoulder it is at, or NOBODY.
    ty_vec2 tour_centre; ///< What the camera behind the menu circles.

    // The armies.
    standard_t standards[SIDE_COUNT][MAX_REGIMENTS];
    gait_t *gaits;
    bearing_t *bearings;
    int walking, galloping;
    int quiet_until[BATTLE_EVENT_GATE_BLOW + 1]; ///< For each kind of event.

    // For drawing.
    battlefield_t *ground;
    uint32_t ground_layings;
    wear_map_t wear;
    army_soldier_t *bodies; ///< By the index of a handle.
    ty_vec2 *slots;
    ARRAY(volley_arrow_t) arrows;
} battle_view_t;

static inline const regiment_t *regiment_of(const battle_t *battle, int side, int index) {
    return &battle->fight.sides[side].regiments[index];
}

/// Whether it is on the field, where the player can see it.
static inline bool is_seen(const battle_t *battle, int side, int index) {
    const regiment_t *regiment = regiment_of(battle, side, index);
    return regiment->state != REGIMENT_ABSENT && (side == SIDE_PLAYER || !regiment->hidden);
}

static inline bool is_selected(const battle_view_t *view, int side, int index) {
    return side == SIDE_PLAYER && view->selected >> index & 1;
}

static inline bool is_campaign(const battle_t *battle) {
    return battle->tuning.battle > 0;
}

static inline ty_vec3 over_field(const battle_t *battle, ty_vec2 place, float height) {
    return above_ground(place, ty_map_height(battle->field.map, place) + height);
}

static inline ty_vec2 gate_middle(const landmark_t *gate) {
    return ty_vec2_lerp(gate->shape.from, gate->shape.to, 0.5f);
}

/// The castle's garrison is the regiment that starts behind its gate.
static inline bool is_garrison(const battle_t *battle, int index) {
    const landmark_t *gate = field_gate(&battle->field);
    return gate && battle->scenario.musters[SIDE_ENEMY][index].place.y < gate_middle(gate).y;
}

/// Whether the enemy has a castle, and nobody but its garrison still stands.
static inline bool is_siege(const battle_t *battle) {
    bool siege = field_gate(&battle->field) != NULL;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        siege &=
            is_garrison(battle, i) || regiment_of(battle, SIDE_ENEMY, i)->state != REGIMENT_STEADY;
    }
    return siege;
}

/// Runs the block that follows for every index of both sides, whether it has a regiment or not.
#define EACH_REGIMENT(side, index)                     \
    for (int(side) = 0; (side) < SIDE_COUNT; (side)++) \
        for (int(index) = 0; (index) < MAX_REGIMENTS; (index)++)

extern const game_view_t BATTLE_VIEW; // view.c

// controls.c, hud.c, cards.c and draw.c, as game_view_t describes them.
void battle_control(void *view_state, const void *rules, const game_context_t *context, void *out);
void battle_hud(void *view_state, const void *rules, const game_context_t *context);
void battle_results(void *view_state, const void *rules, const game_context_t *context);
void battle_draw(void *view_state, const void *rules, const game_context_t *context,
                 scene_t *scene);

// cards.c
/// The briefing, or the skirmish's set-up.
void battle_start_card(battle_view_t *view, const battle_t *battle, const game_context_t *context);
/// Asks the app for the skirmish of this level and seed.
void battle_set_up(battle_view_t *view, const game_context_t *context, round_change_t change,
                   int soldiers);

// buttons.c
/// Stop time, hurry, rewind and the camera.
void battle_time_buttons(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context);
/// The regiments' cards, and their shapes.
void battle_command_bar(battle_view_t *view, const battle_t *battle, const game_context_t *context);

// prompts.c
/// Counts a tick of the turn of the lesson on show.
void battle_follow_lessons(battle_view_t *view, const battle_t *battle,
                           const game_context_t *context);
/// What the player is asked to try next. Empty if there is nothing.
prompt_t battle_prompt(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context);
/// The action that the prompt asks for, or null.
const action_t *battle_prompted_action(const battle_view_t *view, const battle_t *battle,
                                       const game_context_t *context);

// strokes.c
/// Follows one tick of the pointers and the ring. Returns the order that was given, or zero.
battle_order_t battle_read_field(battle_view_t *view, const battle_t *battle,
                                 const game_context_t *context);

// group_orders.c
/// The enemy that each regiment of an attack goes for, by its index.
void battle_share_targets(const battle_t *battle, const battle_order_t *attack,
                          int targets[MAX_REGIMENTS]);
/// Puts an order in the outbox: as it is, or as one for each regiment.
void battle_post_order(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                       const battle_order_t *order);

// selection.c
/// The bits of the player's regiments that would obey an order.
int battle_steady_regiments(const battle_t *battle);
/// Makes these the selection. With `toggles`, it turns each of them on or off.
void battle_select(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                   int regiments, bool toggles);
pick_t battle_pick(const battle_view_t *view, const battle_t *battle, const game_context_t *context,
                   ty_vec2 pixel);
/// Whether a press at this pixel is on a place that the selection is advised to take.
bool battle_picks_advice(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context, ty_vec2 pixel);
int battle_regiments_in_box(const battle_view_t *view, const battle_t *battle,
                            const game_context_t *context);
rect_t battle_box(const battle_view_t *view);

// reactions.c
/// Answers the last tick in sound and effects.
void battle_react(battle_view_t *view, const battle_t *battle, const game_context_t *context);

// draw_orders.c
void battle_draw_orders(battle_view_t *view, const battle_t *battle, const game_context_t *context,
                        scene_t *scene);

// armies.c
/// Keeps the soldiers' strides and weapons up with the last tick.
void battle_follow_armies(battle_view_t *view, const battle_t *battle);
void battle_draw_armies(battle_view_t *view, const battle_t *battle, float blend, scene_t *scene);

// banners.c
void battle_follow_banners(battle_view_t *view, const battle_t *battle,
                           const game_context_t *context);
/// In pixels. Empty if the regiment has no banner on show.
rect_t battle_banner_area(const battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, pick_t regiment);
/// The same for the castle gate's plate.
rect_t battle_gate_area(const battle_view_t *view, const battle_t *battle,
                        const game_context_t *context);
/// The same for the pin on a selected regiment's advised place.
rect_t battle_pin_area(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context, int index);
/// The morale that a regiment's banner shows, from 0 to 1.
float battle_shown_morale(const regiment_t *regiment);
/// One regiment's banner in `area`: on the field, or on its card.
void battle_mark_banner(ui_t *ui, const battle_view_t *view, const battle_t *battle, pick_t pick,
                        rect_t area);
void battle_show_banners(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context);

// camera.c
framing_t battle_framing(const battle_view_t *view, const battle_t *battle,
                         const game_context_t *context);
orbit_t battle_orbit(const battle_view_t *view, const game_context_t *context);
/// As this frame shows the field.
camera_t battle_camera(const battle_view_t *view, const battle_t *battle,
                       const game_context_t *context);
/// One tick of the player's keys and wheel.
void battle_steer_camera(battle_view_t *view, const battle_t *battle,
                         const game_context_t *context);
/// Goes to a soldier's shoulder, or back to framing the fight.
void battle_switch_camera(battle_view_t *view, const battle_t *battle);
/// One tick of following. A `cut` goes all the way.
void battle_follow_camera(battle_view_t *view, const battle_t *battle,
                          const game_context_t *context, bool cut);
/// The pixels round what a following camera shows, once it has come to rest.
rect_t battle_subject_area(const battle_view_t *view, const battle_t *battle,
                           const game_context_t *context);

// advice.c
/// Where the campaign advises one of the player's regiments to go, or null. Advice is for a battle
/// that has never been won, and lasts until the regiment is there or the fight has reached it.
const post_t *battle_advice(const battle_view_t *view, const battle_t *battle,
                            const game_context_t *context, int index);
/// The march that takes a regiment to its advised place, with that place's facing and width.
battle_order_t battle_advised_order(const post_t *advice, int index);
/// Metres across and deep that a regiment will fill there.
ty_vec2 battle_advised_size(const post_t *advice, const regiment_t *regiment);
void battle_follow_advice(battle_view_t *view, const battle_t *battle);

#endif
