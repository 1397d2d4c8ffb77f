// Pickup's view state, and the files that show it. Each file calls only those listed above it, and
// view.c calls them all.
#ifndef GAMES_PICKUP_VIEW_H
#define GAMES_PICKUP_VIEW_H

#include "games/common/feedback.h"
#include "games/common/party.h"
#include "games/common/touch.h"
#include "games/pickup/actor.h"
#include "games/pickup/game.h"

/// Stored by number.
typedef enum pickup_lesson {
    LESSON_RUN = 0,
    LESSON_SWING = 1,
    LESSON_SWING_ON_THE_RUN = 2,
    LESSON_TIMING = 3
} pickup_lesson_t;

typedef struct ball_view {
    ty_vec2 before, now;
    versors turn;  ///< How it has rolled.
    int cue_ticks; ///< For how long a swing has been sure to collect it; 0 if it is not.
} ball_view_t;

/// Where and when a ball was collected. It outlives the ball's wave.
typedef struct ball_pop {
    ty_vec2 at;
    int tick; ///< The feedback's tick, or 0.
} ball_pop_t;

typedef struct pickup_view {
    feedback_t feedback;
    touch_controls_t touch;
    actor_t knights[MAX_PLAYERS], ghost;
    ball_view_t balls[PICKUP_MAX_BALLS];
    ball_pop_t pops[PICKUP_MAX_BALLS];
    pickup_wave_t last_wave; ///< As it was a tick ago.
} pickup_view_t;

extern const game_view_t PICKUP_VIEW;

// controls.c

void pickup_control(void *state, const void *game, const game_context_t *context, void *intent);

// cameras.c

/// How the window is shared between the panel, the floor, the prompt and the thumbs, in points.
typedef struct pickup_screen {
    bool upright;                    ///< The panel is above the floor, and not beside it.
    float panel_width, panel_height; ///< The room that it has.
    float prompt_width;
    float under_prompt; ///< For the touch controls or a replay's bar.
    rect_t floor;
} pickup_screen_t;

pickup_screen_t pickup_screen(const game_context_t *context);

/// The fixed camera, with the whole floor clear of the HUD.
camera_t pickup_floor_camera(const game_context_t *context);
/// That camera until the results card is up, and then one that closes in on the winner.
camera_t pickup_camera(const pickup_view_t *view, const pickup_t *rules,
                       const game_context_t *context);
void pickup_keep_clear(const void *state, const void *game, const game_context_t *context,
                       clear_area_t areas[MAX_CLEAR_AREAS]);

// splits.c

/// How many ticks later than the ghost the player collected this wave's `nth` ball, counting from
/// 0. False if either has not, or the game has waves. `ghost` is its finished run, or null.
bool pickup_ghost_split(const pickup_t *rules, const pickup_t *ghost, int nth, int *behind);
/// Green for ahead of the ghost or level, and red for behind.
color_t pickup_split_tint(int behind);
/// The latest `shown` splits: a row for each ball collected, or else a column for every ball.
void pickup_show_splits(ui_t *ui, const pickup_t *rules, const pickup_t *ghost, int shown,
                        bool rows);

// draw.c

/// How far through its fall and bounces a ball is in this frame, from 0 to 1. Balls fall in turn.
float pickup_fall(const pickup_wave_t *wave, int ball, float blend);
void pickup_draw(void *state, const void *game, const game_context_t *context, scene_t *scene);

// reactions.c

/// Answers the last step's events with sounds and effects.
void pickup_react(pickup_view_t *view, const pickup_t *rules, const game_context_t *context);

// party_hud.c

/// The bar of clock and scores, and a badge over each knight.
void pickup_show_party(const pickup_view_t *view, const pickup_t *rules,
                       const game_context_t *context);
void pickup_party_results(ui_t *ui, const pickup_t *rules);

// prompts.c

/// "You win!" or "Time's up!", for a round that is over.
string_t pickup_verdict(const pickup_round_t *round);
/// Notes the lessons that the player did in the last step.
void pickup_learn(const pickup_t *rules, const game_context_t *context);
/// Shows the one thing that the player most needs to be told, if any.
void pickup_prompt(const pickup_view_t *view, const pickup_t *rules, const game_context_t *context);

// hud.c

void pickup_hud(void *state, const void *game, const game_context_t *context);
void pickup_results(void *state, const void *game, const game_context_t *context);

#endif
