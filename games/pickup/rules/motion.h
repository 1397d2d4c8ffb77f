// How the knights and the balls move in one tick. The rules apply it; cues and bots look ahead.
#ifndef GAMES_PICKUP_RULES_MOTION_H
#define GAMES_PICKUP_RULES_MOTION_H

#include "games/pickup/rules/state.h"

typedef struct pickup_roller {
    ty_vec2 position, velocity;
} pickup_ball_motion_t;

/// Metres a second, with the streak's bonus and without any stagger.
float pickup_top_speed(const pickup_t *game, int seat);

/// How near the knight's centre must be to a ball's to touch it.
float pickup_touch_distance(const pickup_t *game);

/// How near it must be to a rival's for a swing to land on him.
float pickup_blow_distance(const pickup_t *game);

/// Where the knight is a tick later. He stays on the floor, and slides round barrels.
ty_vec2 pickup_run(const pickup_t *game, ty_vec2 from, ty_vec2 heading, float speed);

/// Pushes apart the knights that overlap, each pair by equal shares.
void pickup_part_knights(pickup_t *game);

/// A ball that is on the floor, `ticks` from now. It bounces off the edges and off barrels.
pickup_ball_motion_t pickup_ball_after(const pickup_t *game, int ball, int ticks);

/// Whether a swing that starts on the next tick would collect the ball, if the knight keeps his
/// heading.
bool pickup_would_collect(const pickup_t *game, int seat, int ball);

/// Why the hit frame of this tick collected nothing.
pickup_miss_t pickup_judge_miss(const pickup_t *game, int seat);

#endif
