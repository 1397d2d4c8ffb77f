// What the player sees and touches on parade. The parade_*.c files share this state.
#ifndef GAMES_FORMATIONS_PARADE_STAGE_H
#define GAMES_FORMATIONS_PARADE_STAGE_H

#include "engine/render/scene.h"
#include "games/formations/game.h"
#include "games/formations/lettering.h"
#include "games/formations/orbit.h"
#include "games/formations/rules/parade.h"
#include "games/formations/rules/presets.h"
#include "games/formations/sketch.h"
#include "games/formations/troops.h"

#define PANEL_WIDTH 364.0f ///< Points.
#define DRAG_POINTS 8.0f   ///< A press that moves further is a drag.

enum {
    MOST_SHAPE_VALUES = 12
};

typedef enum panel_tab {
    TAB_SHAPE,
    TAB_PRESETS,
    TAB_COMPANY,
    TAB_COUNT
} panel_tab_t;

/// What a new player is asked to try next.
typedef enum parade_lesson {
    LESSON_VALUE,
    LESSON_ORDER,
    LESSON_PRESETS,
    LESSON_CAMERA,
    LESSONS_DONE
} parade_lesson_t;

typedef enum stroke_kind {
    STROKE_NONE,
    STROKE_ORDER,
    STROKE_PATH
} stroke_kind_t;

/// A press on the field that has not yet been let go.
typedef struct stroke {
    stroke_kind_t kind;
    int pointer;      ///< Its index, or -1 for the ring in the middle of the view.
    ty_vec2 from, to; ///< On the ground.
    bool dragged;
    ty_path path;  ///< On the ground.
    float spacing; ///< Between the path's points. It grows as the path fills up.
} stroke_t;

/// Where an order would put the company.
typedef struct order_plan {
    ty_formation formation;
    ty_frame frame;
    ty_vec2 *slots; ///< Those of the formation, as many as the company can hold.
    int count;
    extent_t area;
} order_plan_t;

/// A slider that moves by itself.
typedef struct sweep {
    bool on;
    float low, high;
    float angle; ///< The value is a cosine of this.
} sweep_t;

typedef struct parade_stage {
    formations_intent_t asked; ///< By the panel, for the next tick.
    ty_formation wanted;       ///< As the panel shows it.
    bool wanted_changed, words_changed;
    int head_count; ///< What a change of shape tries to keep, so that rounding does not add up.
    int preset;     ///< The last one picked, or -1.
    sweep_t sweeps[MOST_SHAPE_VALUES];
    float slider_tops[MOST_SHAPE_VALUES]; ///< Raised past the useful range, to suit an army.
    char words[MOST_WORD_BYTES];

    panel_tab_t tab;
    bool folded;
    bool panel_has_keys;
    bool show_lines;
    bool ready_to_draw;
    parade_lesson_t lesson;
    sketch_t shape_sketches[TY_SHAPE_COUNT];
    sketch_t preset_sketches[PRESET_COUNT];

    orbit_t view, previous_view;
    outline_t subject; ///< What the camera follows.
    extent_t ground;   ///< What the scenery keeps clear of.
    float tour_radius; ///< Of what the camera behind the menu circles.
    bool ring_shown;   ///< Keys or a gamepad are aiming, at the middle of the view.
    int finger_ticks;  ///< For which a lone finger has been down; -1 once it is no longer a tap.
    stroke_t stroke;
    order_plan_t plan;

    int64_t ticks;
    int64_t mustered_at, ordered_at, drummed_at, rested_at, unsettled_at;
    gait_t *gaits;
    army_soldier_t *soldiers;
} parade_stage_t;

parade_stage_t *parade_open(const parade_t *rules, const game_context_t *context);
void parade_close(parade_stage_t *stage);
void parade_control(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                    formations_intent_t *intent);
void parade_observe(parade_stage_t *stage, const parade_t *rules, const game_context_t *context);
void parade_hud(parade_stage_t *stage, const parade_t *rules, const game_context_t *context);
void parade_draw(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                 scene_t *world);

// parade_camera.c

framing_t parade_framing(const game_context_t *context);

/// Moves a following camera `share` of the way to where it shows every company.
void parade_follow(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                   float share);

// parade_stage.c

/// Asks for `next` if the company can take it, and otherwise tells the player why not. With
/// `rounded`, its count stands in for the head count, which stays as it was.
bool parade_want(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                 const ty_formation *next, bool rounded);

void parade_pick_preset(parade_stage_t *stage, const parade_t *rules, const game_context_t *context,
                        preset_t which);

void parade_stop_sweeps(parade_stage_t *stage);

// parade_orders.c

/// Reads presses on the field: orders and drawn lines. Returns true while one is being made.
bool parade_read_strokes(parade_stage_t *stage, const parade_t *rules,
                         const game_context_t *context, formations_intent_t *intent);

// parade_panel.c

/// Widens the sliders that the wanted formation has outgrown.
void parade_fit_sliders(parade_stage_t *stage);
void parade_sketch_buttons(parade_stage_t *stage);
void parade_panel(parade_stage_t *stage, const parade_t *rules, const game_context_t *context);

// parade_hud.c

/// Whether the panel goes below the company, and not beside it.
bool parade_is_upright(const game_context_t *context);

/// A count with commas between its thousands.
typedef struct grouped {
    char text[16];
} grouped_t;

grouped_t group_digits(int count);

typedef struct prompt {
    char text[256];
} prompt_t;

/// The prompt for the device in use, of the three that start at `first`, with an action's key.
prompt_t device_prompt(const game_context_t *context, const string_t *by_device,
                       const action_t *action);

/// What the player is asked to try next. Empty if there is nothing.
prompt_t parade_prompt(const parade_stage_t *stage, const game_context_t *context);

// parade_export.c

void parade_export(const parade_stage_t *stage, const game_context_t *context, int format);

#endif
