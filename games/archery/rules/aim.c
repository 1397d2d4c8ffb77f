// Launch angles, and the sway of a drawn bow.
#include "games/archery/rules/aim.h"

#include "tiltyard/math.h"

#include <math.h>

// Multiples of the sway at the start of the draw.
#define STEADIEST 0.18f
#define SHAKIEST 1.6f

#define TIRING_SECONDS 4.0f
#define SWAY_PERIOD 0.8f

ty_projectile archery_projectile(const archery_tuning_t *tuning, ty_vec2 wind) {
    float area = TY_PI / 4 * tuning->drag_width * tuning->drag_width;
    ty_projectile arrow = ty_projectile_default();
    arrow.position.y = tuning->height;
    arrow.gravity = tuning->gravity;
    arrow.mass = tuning->mass;
    arrow.drag = tuning->air_density * tuning->drag * area / 2;
    arrow.lifetime = (float)ARCHERY_FLIGHT_TICKS / TICKS_PER_SECOND;
    *(tuning->drag > 0 ? &arrow.air : &arrow.force) = (ty_vec3){wind.x, wind.y, 0};
    return arrow;
}

ty_vec3 archery_aim_point(const archery_t *game, ty_vec2 aim) {
    const archery_tuning_t *tuning = &game->tuning;
    float distance = game->round.distance;
    float least_error = INFINITY;
    for (int i = 0; i < tuning->lanes; i++) {
        archery_lane_t lane = archery_lane_at(tuning, i);
        float error = fabsf((lane.height - tuning->height) / lane.distance - aim.y);
        if (error < least_error) {
            least_error = error;
            distance = lane.distance;
        }
    }
    return (ty_vec3){aim.x * distance, tuning->height + aim.y * distance, -distance};
}

bool archery_launch(const archery_tuning_t *tuning, ty_vec3 point, ty_vec2 wind,
                    ty_vec3 *velocity) {
    ty_projectile arrow = archery_projectile(tuning, wind);
    if (!ty_projectile_aim(&arrow, point, tuning->speed, TY_ARC_LOW, velocity).error) {
        return true;
    }
    // A throw goes farthest along a line when it halves the angle between that line and the sky.
    ty_vec3 sight = ty_vec3_normalize(ty_vec3_sub(point, arrow.position));
    sight.y += 1;
    *velocity = ty_vec3_scale(ty_vec3_normalize(sight), tuning->speed);
    return false;
}

/// Finds the launch that hits in the wind, and sees where that launch goes in still air.
archery_solution_t archery_solve(const archery_tuning_t *tuning, ty_vec3 point, ty_vec2 wind) {
    ty_projectile arrow = archery_projectile(tuning, (ty_vec2){0});
    archery_launch(tuning, point, wind, &arrow.velocity);
    ty_surface plane = {.centre = point, .normal = {0, 0, 1}, .radius = INFINITY};
    ty_hit still = {0};
    expect_ok(ty_projectile_trace(&arrow, &plane, 1, &still));
    ty_vec2 offset = {still.position.x, still.position.y - tuning->height};
    return (archery_solution_t){ty_vec2_scale(offset, -1 / point.z), still.time};
}

float archery_unsteadiness(const archery_t *game, int seat) {
    float held = (float)game->round.archers[seat].drawn_ticks * TICK_SECONDS;
    float settled = ty_ease(TY_EASE_SINE_OUT, held / game->tuning.steady_time);
    float tired = ty_ease(TY_EASE_SINE_IN_OUT, (held - game->tuning.tire_time) / TIRING_SECONDS);
    return ty_lerp(ty_lerp(1, STEADIEST, settled), SHAKIEST, tired);
}

bool archery_is_steady(const archery_t *game, int seat) {
    float held = (float)game->round.archers[seat].drawn_ticks * TICK_SECONDS;
    return game->tuning.sway > 0 && held >= game->tuning.steady_time &&
           held <= game->tuning.tire_time;
}

ty_vec2 archery_sway(const archery_t *game, int seat) {
    ty_wind wander = {
        .gust = {1, 1, 0}, .period = SWAY_PERIOD, .seed = ~game->round.archers[seat].weather.seed};
    ty_vec3 at = ty_wind_at(&wander, archery_time(game, seat));
    return ty_vec2_scale((ty_vec2){at.x, at.y},
                         game->tuning.sway * archery_unsteadiness(game, seat));
}
