// Archery's view state, and the files that show it. Each file calls only those listed above it, and
// view.c calls them all.
#ifndef GAMES_ARCHERY_VIEW_H
#define GAMES_ARCHERY_VIEW_H

#include "engine/render/scene.h"
#include "games/archery/game.h"
#include "games/archery/rules/archery.h"
#include "games/archery/rules/score.h"
#include "games/common/feedback.h"
#include "games/common/party.h"

/// The tangent of half the view's 25 degrees.
#define ARCHERY_VIEW_SLOPE 0.22169466f

/// The reticle is this many points above a finger.
#define ARCHERY_FINGER_CLEARANCE 84.0f

/// The ids of the panel, the prompt, and the figure that the inset camera fills.
#define ARCHERY_PANEL "tally"
#define ARCHERY_PROMPT "prompt"
#define ARCHERY_INSET "inset"

/// Stored by number.
typedef enum archery_lesson {
    LESSON_SHOOT = 0,
    LESSON_FINGER = 1, ///< The aim is above the finger.
    LESSON_WIND = 2,
    LESSON_LINE = 3,
    LESSON_LET_DOWN = 4,
    LESSON_STEADY = FIRST_ADVANCED_LESSON,
    LESSON_LEAD = FIRST_ADVANCED_LESSON + 1
} archery_lesson_t;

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
    bool upright;       ///< The window's shape a tick ago.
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
    archery_controls_t controls[MAX_PLAYERS]; ///< By seat; those who take turns share the first.
    archery_motion_t before, now;
    bool was_steady;          ///< The drawn bow was at its stillest a tick ago.
    int loosed_at, landed_at; ///< The feedback's ticks, for the last arrow.
} archery_view_t;

extern const game_view_t ARCHERY_VIEW;

/// The archer whose bow, wind and close-up are shown.
static inline const archer_t *archery_shooter(const archery_t *rules) {
    return &rules->round.archers[rules->round.turn];
}

/// Several shoot at once, so no one bow is shown.
static inline bool archery_is_free_for_all(const archery_t *rules) {
    return rules->players > 1 && !archery_is_by_turns(rules);
}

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

/// Answers the last step's events with sounds, effects and headlines.
void archery_react(archery_view_t *view, const archery_t *rules, const game_context_t *context);

// reticle.c

/// Round a mark, so that it shows on any colour.
#define ARCHERY_MARK_EDGE ((color_t){14, 16, 32, 190})

/// A ring with four ticks and a dot.
void archery_mark_reticle(ui_t *ui, ui_point_t at, float radius, float scale, color_t tint);
void archery_show_reticles(const archery_view_t *view, const archery_t *rules,
                           const camera_t *camera, const game_context_t *context);

// layout.c

typedef enum prompt_place {
    PROMPT_AT_TOP,
    PROMPT_BESIDE_PANEL,
    PROMPT_UNDER_PANEL,
    PROMPT_AT_BOTTOM
} prompt_place_t;

/// How the HUD shares the room that the targets leave. Sizes are in points.
typedef struct archery_layout {
    bool column;      ///< The panel is beside the target, and not above it.
    bool stacked;     ///< Above it, in two rows.
    bool roomy;       ///< The panel has its large score, its meters and the next medal.
    bool has_restart; ///< Otherwise only the pause menu has it.
    float panel_width;
    prompt_place_t prompt;
    float prompt_width;
    bool prompt_is_tall; ///< It has room for a lesson under a headline.
    float inset_width;   ///< 0 for no inset.
    float under_inset;   ///< The replay bar's room, where the inset goes above it.
} archery_layout_t;

#define ARCHERY_INSET_SHAPE 0.8f ///< Height over width.

archery_layout_t archery_layout(const archery_tuning_t *tuning, const game_context_t *context);
void archery_keep_clear(const void *state, const void *game, const game_context_t *context,
                        clear_area_t areas[MAX_CLEAR_AREAS]);

// inset.c

void archery_show_inset(ui_t *ui, const archery_t *rules, const archery_motion_t *motion,
                        const archery_layout_t *layout);

// scorecard.c

/// One row for each of these ends, with its arrows and its sum.
void archery_scorecard(ui_t *ui, const archery_t *rules, int first_end, int end_count);
/// One row for each player, with `count` arrows from number `first` and the total, `width` points
/// wide at most.
void archery_shared_scorecard(ui_t *ui, const archery_t *rules, int first, int count, float width);
void archery_results(void *state, const void *game, const game_context_t *context);

// panel.c

/// The score, the wind sign and the mode's own figures.
void archery_panel(ty_vec2 dial_wind, const archery_t *rules, const game_context_t *context,
                   const archery_layout_t *layout);

// prompts.c

/// The start screen.
void archery_start_card(const archery_t *rules, const game_context_t *context);

/// Notes the lessons that the player did in the last step.
void archery_learn(archery_view_t *view, const archery_t *rules, const game_context_t *context);

/// The one thing that the player most needs to be told.
void archery_prompt(const archery_view_t *view, const archery_t *rules,
                    const game_context_t *context, const archery_layout_t *layout);

// hud.c and draw.c

void archery_hud(void *state, const void *game, const game_context_t *context);
void archery_draw(void *state, const void *game, const game_context_t *context, scene_t *scene);

#endif
