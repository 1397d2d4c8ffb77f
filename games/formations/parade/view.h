// The parade's view state, which the files of this folder share. Their functions are listed below
// by file, and each file calls only those after it.
#ifndef GAMES_FORMATIONS_PARADE_VIEW_H
#define GAMES_FORMATIONS_PARADE_VIEW_H

#include "art/landscape.h"
#include "games/common/framing.h"
#include "games/common/marks.h"
#include "games/common/orders.h"
#include "games/common/sketch.h"
#include "games/common/troops.h"
#include "games/formations/parade/editor.h"

typedef enum panel_tab {
    TAB_SHAPE,
    TAB_PRESETS,
    TAB_COMPANY,
    TAB_FIELD,
    TAB_COUNT
} panel_tab_t;

/// What a new player is asked to try, in order. The numbers are stored.
typedef enum parade_lesson {
    LESSON_VALUE,
    LESSON_ORDER,
    LESSON_PRESETS,
    LESSON_CAMERA
} parade_lesson_t;

typedef struct parade_view {
    parade_intent_t asked; ///< By the panel, for the next tick.
    editor_t editor;

    panel_tab_t tab;
    bool folded, panel_has_keys, show_lines;
    bool queues;     ///< Every order is queued, as with Shift.
    bool has_edited; ///< The player has changed a formation.
    sketch_t shape_sketches[TY_SHAPE_COUNT];
    sketch_t preset_sketches[PRESET_COUNT];

    orbit_t orbit, previous_orbit;
    outline_t subject; ///< What the camera follows.
    extent_t ground;   ///< What the scenery keeps clear of.
    float tour_radius; ///< Of what the camera behind the menu circles.
    stroke_t stroke;
    ty_vec2 brush_at;                   ///< How far along the stroke has been painted or rubbed.
    landmark_t landmarks[MAX_FEATURES]; ///< The field's features, as they are drawn.
    bool hides[MAX_FEATURES];           ///< Whether each is in front of a soldier.
    int landmark_count;
    ty_formation planned; ///< What the order being given would form.
    footprint_t plan;     ///< Where it would stand, with room for a full company's slots.

    int64_t ticks;
    int64_t began_at, ordered_at, drummed_at, knocked_at, field_changed_at, rested_at, busy_at;
    gait_t *gaits;
    wear_map_t wear;
    float cheer; ///< The spectators', from 0 to 1.
    ARRAY(army_soldier_t) soldiers[PARADE_COMPANIES];
} parade_view_t;

extern const game_rules_t PARADE_RULES; // mode.c
extern const game_view_t PARADE_VIEW;   // view.c

// settings.c and link.c, as game_rules_t describes them.
bool parade_set(const void *rules, const setting_t *pairs, int count, void *tuning, void *intent,
                problem_t *error);
void parade_describe(const void *rules, link_writer_t *add, void *context);

// controls.c, draw.c and hud.c, as game_view_t describes them.
void parade_control(void *view_state, const void *rules_state, const game_context_t *context,
                    void *out);
void parade_draw(void *view_state, const void *rules_state, const game_context_t *context,
                 scene_t *scene);
void parade_hud(void *view_state, const void *rules_state, const game_context_t *context);

// panel.c
void parade_sketch_buttons(parade_view_t *view);
void parade_panel(parade_view_t *view, const parade_t *rules, const game_context_t *context);

// prompts.c
/// What the player is asked to try next. Empty if there is nothing.
prompt_t parade_prompt(const parade_view_t *view, const game_context_t *context);

// export.c
/// Saves the parade as a camera at `yaw` sees it, and tells the player how that went.
void parade_export(const parade_t *rules, float yaw, int format, ui_t *ui);

// camera.c
/// Whether the panel goes below the company, and not beside it.
bool parade_panel_is_sheet(const game_context_t *context);
/// In points, while the panel is beside the company.
float parade_panel_width(const ui_t *ui);
framing_t parade_framing(const game_context_t *context);
/// Moves a following camera `share` of the way to where it shows every company.
void parade_follow(parade_view_t *view, const parade_t *rules, const game_context_t *context,
                   float share);

#endif
