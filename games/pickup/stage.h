// What pickup keeps in order to be seen, heard and controlled, and the functions of its table.
#ifndef GAMES_PICKUP_STAGE_H
#define GAMES_PICKUP_STAGE_H

#include "games/common/banner.h"
#include "games/common/effects.h"
#include "games/common/touch.h"
#include "games/pickup/actor.h"
#include "games/pickup/game.h"

/// In points, beside the floor.
#define PICKUP_PANEL_WIDTH 208.0f

/// The clock ticks aloud and turns red for this long.
#define PICKUP_HURRY_TICKS (3 * TICKS_PER_SECOND)

typedef struct ball_sight {
    ty_vec2 before, now;
    versors turn;  ///< How it has rolled.
    int cue_ticks; ///< For how long a swing has been sure to collect it; 0 if it is not.
} ball_sight_t;

/// Where and when a ball was collected. It outlives the ball's wave.
typedef struct ball_pop {
    ty_vec2 at;
    int tick; ///< The stage's, or 0.
} ball_pop_t;

typedef struct pickup_stage {
    int tick;
    effects_t *effects;
    touch_controls_t touch;
    actor_t knight, ghost;
    ball_sight_t balls[PICKUP_MAX_BALLS];
    ball_pop_t pops[PICKUP_MAX_BALLS];
    pickup_wave_t last_wave; ///< As it was a tick ago.
    medal_t earned;          ///< So far, in a game of waves.
    float cheer;             ///< The crowd's. Above 1 it stays at its fullest for longer.
    int struck_at;           ///< The tick of the last hit frame that collected.
    news_t news;
    float finale_before, finale; ///< The camera's move in on the knight, a tick ago and now.
    bool has_moved;              ///< In this round.
} pickup_stage_t;

void *pickup_open(const void *rules, const game_context_t *context);
void pickup_close(void *state);
void pickup_control(void *state, const void *rules, const game_context_t *context, void *intent);
void pickup_observe(void *state, const void *rules, const game_context_t *context);
void pickup_hud(void *state, const void *rules, const game_context_t *context);
void pickup_results(void *state, const void *rules, const game_context_t *context);
void pickup_draw(void *state, const void *rules, const game_context_t *context, scene_t *world);

/// Answers the last step's events with sounds and effects.
void pickup_react(pickup_stage_t *stage, const pickup_t *rules, const game_context_t *context);

/// Shows the one thing that the player most needs to be told, if any.
void pickup_prompt(const pickup_stage_t *stage, const pickup_t *rules,
                   const game_context_t *context);

/// The fixed camera, with the whole floor clear of the HUD.
camera_t pickup_camera(const game_context_t *context);

/// That camera until the results card is up, and then one that closes in on the knight.
camera_t pickup_view(const pickup_stage_t *stage, const game_context_t *context);

/// Where in its fall a ball first meets the ground.
#define PICKUP_FIRST_BOUNCE 0.364f

/// How far through its fall and bounces a ball is in this frame, from 0 to 1. They go in turn.
float pickup_fall(const pickup_wave_t *wave, int ball, float blend);

/// "You win!" or "Time's up", for a round that is over.
string_t pickup_verdict(const pickup_t *rules);

/// How many ticks later than his ghost the player collected this wave's `nth` ball, counting from
/// 0. False if either has not, or the game has waves.
bool pickup_ghost_split(const pickup_t *rules, const game_context_t *context, int nth, int *behind);

/// Green for ahead of the ghost or level, and red for behind.
color_t pickup_split_tint(int behind);

#endif
