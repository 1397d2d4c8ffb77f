// What the player sees and touches on parade. The parade_*.c files share this state.
#ifndef GAMES_FORMATIONS_PARADE_STAGE_H
#define GAMES_FORMATIONS_PARADE_STAGE_H

#include "engine/render/scene.h"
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
} panel_tab;

/// What a new player is asked to try next.
typedef enum parade_lesson {
    LESSON_VALUE,
    LESSON_ORDER,
    LESSON_PRESETS,
    LESSON_CAMERA,
    LESSONS_DONE
} parade_lesson;

typedef enum stroke_kind {
    STROKE_NONE,
    STROKE_ORDER,
    STROKE_PATH
} stroke_kind;

/// A press on the field that has not yet been let go.
typedef struct stroke {
    stroke_kind kind;
    int pointer;      ///< Its index, or -1 for the ring in the middle of the view.
    ty_vec2 from, to; ///< On the ground.
    bool dragged;
    ty_path path;  ///< On the ground.
    float spacing; ///< Between the path's points. It grows as the path fills up.
} stroke;

/// Where an order would put the company.
typedef struct order_plan {
    ty_formation formation;
    ty_frame frame;
    ty_vec2 *slots; ///< Those of the formation, as many as the company can hold.
    int count;
    extent area;
} order_plan;

/// A slider that moves by itself.
typedef struct sweep {
    bool on;
    float low, high;
    float angle; ///< The value is a cosine of this.
} sweep;

typedef struct parade_stage {
    formations_intent asked; ///< By the panel, for the next tick.
    ty_formation wanted;     ///< As the panel shows it.
    bool wanted_changed, words_changed;
    int head_count; ///< What a change of shape tries to keep, so that rounding does not add up.
    int preset;     ///< The last one picked, or -1.
    sweep sweeps[MOST_SHAPE_VALUES];
    float slider_tops[MOST_SHAPE_VALUES]; ///< Raised past the useful range, to suit an army.
    char words[MOST_WORD_BYTES];

    panel_tab tab;
    bool folded;
    bool panel_has_keys;
    bool show_lines;
    bool ready_to_draw;
    parade_lesson lesson;
    sketch shape_sketches[TY_SHAPE_COUNT];
    sketch preset_sketches[PRESET_COUNT];

    orbit view, previous_view;
    outline subject;   ///< What the camera follows.
    extent ground;     ///< What the scenery keeps clear of.
    float tour_radius; ///< Of what the camera behind the menu circles.
    bool ring_shown;   ///< Keys or a gamepad are aiming, at the middle of the view.
    int finger_ticks;  ///< For which a lone finger has been down; -1 once it is no longer a tap.
    stroke stroke;
    order_plan plan;

    int64_t ticks;
    int64_t mustered_at, ordered_at, drummed_at, rested_at, unsettled_at;
    gait *gaits;
    army_soldier *soldiers;
} parade_stage;

parade_stage *parade_open(const parade *rules, const game_context *context);
void parade_close(parade_stage *stage);
void parade_control(parade_stage *stage, const parade *rules, const game_context *context,
                    formations_intent *intent);
void parade_observe(parade_stage *stage, const parade *rules, const game_context *context);
void parade_hud(parade_stage *stage, const parade *rules, const game_context *context);
void parade_draw(parade_stage *stage, const parade *rules, const game_context *context,
                 scene *world);

// parade_camera.c

framing parade_framing(const game_context *context);

/// Moves a following camera `share` of the way to where it shows every company.
void parade_follow(parade_stage *stage, const parade *rules, const game_context *context,
                   float share);

// parade_stage.c

/// Asks for `next` if the company can take it, and otherwise tells the player why not. With
/// `rounded`, its count stands in for the head count, which stays as it was.
bool parade_want(parade_stage *stage, const parade *rules, const game_context *context,
                 const ty_formation *next, bool rounded);

void parade_pick_preset(parade_stage *stage, const parade *rules, const game_context *context,
                        preset which);

void parade_stop_sweeps(parade_stage *stage);

// parade_orders.c

/// Reads presses on the field: orders and drawn lines. Returns true while one is being made.
bool parade_read_strokes(parade_stage *stage, const parade *rules, const game_context *context,
                         formations_intent *intent);

// parade_panel.c

/// Widens the sliders that the wanted formation has outgrown.
void parade_fit_sliders(parade_stage *stage);
void parade_sketch_buttons(parade_stage *stage);
void parade_panel(parade_stage *stage, const parade *rules, const game_context *context);

// parade_hud.c

/// Whether the panel goes below the company, and not beside it.
bool parade_is_upright(const game_context *context);

/// A count with commas between its thousands.
typedef struct grouped {
    char text[16];
} grouped;

grouped group_digits(int count);

typedef struct prompt {
    char text[256];
} prompt;

/// The prompt for the device in use, of the three that start at `first`, with an action's key.
prompt device_prompt(const game_context *context, string_id first, int asked_for);

/// What the player is asked to try next. Empty if there is nothing.
prompt parade_prompt(const parade_stage *stage, const game_context *context);

// parade_export.c

void parade_export(const parade_stage *stage, const game_context *context, int format);

#endif
