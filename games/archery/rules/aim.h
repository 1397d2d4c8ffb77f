// From a line of sight to a launched arrow, and back.
#ifndef GAMES_ARCHERY_RULES_AIM_H
#define GAMES_ARCHERY_RULES_AIM_H

#include "games/archery/rules/state.h"

/// An arrow at rest at the archer's eye, in this wind.
ty_projectile archery_projectile(const archery_tuning_t *tuning, ty_vec2 wind);

/// Where a line of sight meets the targets' plane: with several lanes, the lane nearest to it.
ty_vec3 archery_aim_point(const archery_t *game, ty_vec2 aim);

/// The launch that takes an arrow through `point` in `wind`. If that is out of range it returns
/// false, and gives the launch that goes farthest that way.
bool archery_launch(const archery_tuning_t *tuning, ty_vec3 point, ty_vec2 wind, ty_vec3 *velocity);

/// How to hit a point, allowing for the wind.
typedef struct archery_solution {
    ty_vec2 aim;
    float seconds; ///< Of flight.
} archery_solution_t;

archery_solution_t archery_solve(const archery_tuning_t *tuning, ty_vec3 point, ty_vec2 wind);

/// How unsteady the bow is: 1 as the draw begins, least from `steady_time` to `tire_time`, and
/// above 1 in the end.
float archery_unsteadiness(const archery_t *game, int seat);

/// Whether the bow sways, is drawn, and is at its stillest.
bool archery_is_steady(const archery_t *game, int seat);

/// What the unsteady bow adds to the aim now.
ty_vec2 archery_sway(const archery_t *game, int seat);

#endif
