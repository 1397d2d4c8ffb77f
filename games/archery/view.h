// Archery's view state, and the files that show it. Each file calls only those listed above it, and
// view.c calls them all.
#ifndef GAMES_ARCHERY_VIEW_H
#define GAMES_ARCHERY_VIEW_H

#include "engine/render/scene.h"
#include "games/archery/game.h"
#include "games/archery/rules/archery.h"
#include "games/archery/rules/score.h"
#include "games/common/feedback.h"

/// The tangent of half the view's 25 degrees.
#define ARCHERY_VIEW_SLOPE 0.22169466f

// In points.
#define ARCHERY_PANEL_WIDTH 244.0f
#define ARCHERY_WINDOW_MARGIN 16.0f
#define ARCHERY_PAUSE_ROOM 88.0f ///< For the pause button and the window's margins.

/// The ids of the panel, the prompt, and the figure that the inset camera fills.
#define ARCHERY_PANEL "tally"
#define ARCHERY_PROMPT "prompt"
#define ARCHERY_INSET "inset"

typedef enum aim_device {
    AIM_BY_MOUSE,
    AIM_BY_KEYS, ///< Or a stick.
    AIM_BY_FINGER
} aim_device_t;

typedef struct archery_controls {
    ty_vec2 reticle; ///< Right and up from the centre, in halves of the shorter side.
    aim_device_t device;
    ty_vec2 mouse;   ///< Where it was a tick ago.
    int steer_ticks; ///< For how long keys or a stick have moved the reticle.
    int finger;      ///< The pointer that holds the string, or 0.
    bool pulling;
    bool shot_buffered; ///< A shot came just before its arrow did, and waits for it.
    bool drew_empty;    ///< In this tick the player drew with no arrow on the string.
} archery_controls_t;

/// Values that follow the rules smoothly. A frame blends the last two ticks' worth.
typedef struct archery_motion {
    float time;
    float zoom;          ///< From 0 to 1, fully magnified.
    float distance;      ///< Where the still target is seen, as it glides to a new place.
    ty_vec2 aim;         ///< The bow's, with its sway.
    float pull, nocked;  ///< As in bow_pose.
    float kick;          ///< From 1 at the loose to 0.
    ty_vec2 wind, drift; ///< Drift is the wind summed over time.
    ty_vec2 focus;       ///< What the inset looks at, from the target's centre.
    float closeness;     ///< The inset's, from 0 for the whole target to 1 for one arrow.
    float finale;        ///< The camera's move, from 0 to 1, to make room for the results card.
} archery_motion_t;

typedef struct archery_view {
    feedback_t feedback;
    archery_controls_t controls;
    archery_motion_t before, now;
    int loosed_at, landed_at; ///< The feedback's ticks, for the last arrow.
} archery_view_t;

extern const game_view_t ARCHERY_VIEW;

// motion.c

/// Starts the motion afresh, for a new round.
void archery_reset_motion(archery_view_t *view, const archery_t *rules);
void archery_step_motion(archery_view_t *view, const archery_t *rules, bool reduced_motion);
/// The motion in this frame.
archery_motion_t archery_blend(const archery_view_t *view, const game_context_t *context);

// cameras.c

/// The slope at the edge of the view's shorter side, at a zoom from 0 to 1.
float archery_view_slope(const archery_t *rules, float zoom);

/// From the archer's eye, until the results card is up.
camera_t archery_camera(const archery_t *rules, const archery_motion_t *motion,
                        const game_context_t *context);
camera_t archery_inset_camera(const archery_t *rules, const archery_motion_t *motion,
                              rect_t viewport);

/// A point of the still target's face as it is seen now, from its centre.
ty_vec3 archery_on_face(const archery_t *rules, const archery_motion_t *motion, ty_vec2 at);

// controls.c

void archery_control(void *state, const void *game, const game_context_t *context, void *intent);
/// Whether arrows reach the string with no key pressed.
bool archery_nocks_itself(const archery_t *rules, const game_context_t *context);

/// The reticle in this frame, as in archery_controls_t. The mouse may have moved since the last
/// tick.
ty_vec2 archery_reticle(const archery_controls_t *controls, const game_context_t *context);

// reactions.c

/// Answers the last step's events with sounds, effects and news.
void archery_react(archery_view_t *view, const archery_t *rules, const game_context_t *context);

// reticle.c

/// Round a mark, so that it shows on any colour.
#define ARCHERY_MARK_EDGE ((color_t){14, 16, 32, 190})

/// A ring with four ticks and a dot.
void archery_mark_reticle(ui_t *ui, ui_point_t at, float radius, float scale, color_t tint);
void archery_show_reticle(const archery_view_t *view, const archery_t *rules,
                          const camera_t *camera, const game_context_t *context);

// inset.c

/// The window, in points.
ty_vec2 archery_window_size(const game_context_t *context);

/// Whether a box of this size in a corner of the window keeps off the target.
bool archery_clears_target(ty_vec2 window, float width, float height);

/// As large as fits in its corner.
float archery_inset_width(ty_vec2 window);
void archery_show_inset(const archery_t *rules, const archery_motion_t *motion,
                        const game_context_t *context);

// scorecard.c

/// One row for each of these ends, with its arrows and its sum.
void archery_scorecard(ui_t *ui, const archery_t *rules, int first_end, int end_count);
void archery_results(void *state, const void *game, const game_context_t *context);

// panel.c

typedef enum archery_panel_shape {
    PANEL_COLUMN, ///< Beside the target.
    PANEL_BAR,    ///< In one line, above lanes or a target that leave no room beside them.
    PANEL_STACKED ///< In two, across the top of a tall window.
} archery_panel_shape_t;

/// The score, the wind sign and the mode's own figures.
void archery_panel(ty_vec2 dial_wind, const archery_t *rules, const game_context_t *context,
                   archery_panel_shape_t shape);

// prompts.c

/// The start screen.
void archery_start_card(const game_context_t *context);

/// The one thing that the player most needs to be told.
void archery_prompt(const archery_view_t *view, const archery_t *rules,
                    const game_context_t *context, float max_width);

// hud.c and draw.c

void archery_hud(void *state, const void *game, const game_context_t *context);
void archery_draw(void *state, const void *game, const game_context_t *context, scene_t *scene);

#endif
