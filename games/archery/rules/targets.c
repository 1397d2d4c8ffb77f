// Placing and moving the targets.
#include "games/archery/rules/targets.h"

#include "games/archery/rules/aim.h"
#include "tiltyard/math.h"

#include <math.h>

#define OVERSHOOT 25.0f     ///< Metres of range behind the farthest target.
#define GOLDEN_SIZE 0.65f   ///< Of a plain target's.
#define SPACING_SPREAD 0.3f ///< The share by which gaps differ from the average.

float archery_range_end(const archery_t *game) {
    int lanes = game->tuning.lanes;
    return OVERSHOOT +
           (lanes > 0 ? archery_lane_at(&game->tuning, lanes - 1).distance : game->round.distance);
}

static const char *check_place(const archery_tuning_t *tuning, ty_vec3 centre, float radius) {
    ty_vec3 velocity;
    if (radius > centre.y) {
        return "a target would be in the ground: raise height, or lower rings or ring_width";
    }
    if (!archery_launch(tuning, centre, (ty_vec2){0}, &velocity)) {
        return "a target would be out of range: raise speed, or lower distance or farthest";
    }
    return NULL;
}

static const char *check_lanes(const archery_tuning_t *tuning) {
    float least_gap = tuning->target_spacing * (1 - SPACING_SPREAD);
    float most_in_lane = 2 * archery_lane_at(tuning, 0).reach / least_gap + 2;
    if (least_gap < 2 * archery_face_radius(tuning) ||
        most_in_lane * (float)tuning->lanes > ARCHERY_MAX_TARGETS) {
        return "the lanes would be too crowded: raise target_spacing";
    }
    const char *fault = NULL;
    for (int i = 0; i < tuning->lanes && !fault; i++) {
        archery_lane_t lane = archery_lane_at(tuning, i);
        fault = check_place(tuning, (ty_vec3){0, lane.height, -lane.distance}, lane.radius);
    }
    return fault;
}

const char *archery_check_targets(const archery_tuning_t *tuning) {
    if (tuning->lanes > 0) {
        return check_lanes(tuning);
    }
    float farthest = tuning->farthest > tuning->distance ? tuning->farthest : tuning->distance;
    return check_place(tuning, (ty_vec3){0, tuning->height, -farthest},
                       archery_face_radius(tuning));
}

static void add_target(archery_t *game, archery_target_t target) {
    ty_handle handle;
    expect_ok(ty_pool_add(game->targets, &handle)); // check_lanes has made sure of the room.
    *(archery_target_t *)ty_pool_get(game->targets, handle) = target;
}

/// Moves a lane on by `travel`, and raises the targets that come into it on the way.
static void feed_lane(archery_t *game, int index, float travel) {
    const archery_tuning_t *tuning = &game->tuning;
    archery_round_t *round = &game->round;
    archery_lane_t lane = archery_lane_at(tuning, index);
    float spacing = tuning->target_spacing * lane.distance / tuning->distance;
    float *gap = &round->lane_gaps[index];
    *gap -= travel;
    while (*gap <= 0) {
        round->targets_raised++;
        bool golden = tuning->golden_every && round->targets_raised % tuning->golden_every == 0;
        float along = -lane.reach - *gap;
        add_target(game,
                   (archery_target_t){
                       .centre = {lane.speed > 0 ? along : -along, lane.height, -lane.distance},
                       .speed = lane.speed,
                       .radius = lane.radius * (golden ? GOLDEN_SIZE : 1),
                       .lane = index,
                       .worth = (index + 1) * (golden ? tuning->golden_worth : 1),
                       .golden = golden,
                   });
        *gap += spacing * ty_random_float(&round->layout, 1 - SPACING_SPREAD, 1 + SPACING_SPREAD);
    }
}

void archery_start_targets(archery_t *game, ty_random *random) {
    const archery_tuning_t *tuning = &game->tuning;
    archery_round_t *round = &game->round;
    round->distance = tuning->distance;
    round->layout = ty_random_seeded(ty_random_bits(random));
    ty_pool_clear(game->targets);
    if (tuning->lanes == 0) {
        add_target(game, (archery_target_t){.centre = {0, tuning->height, -tuning->distance},
                                            .radius = archery_face_radius(tuning),
                                            .worth = 1});
    }
    for (int i = 0; i < tuning->lanes; i++) {
        float filled = ty_random_float(&round->layout, 1.4f, 1.9f);
        feed_lane(game, i, filled * archery_lane_at(tuning, i).reach);
    }
}

static void step_back_or_return(archery_t *game) {
    archery_round_t *round = &game->round;
    const archer_t *archer = &round->archers[round->turn];
    if (archery_flying(game) == 0 && round->distance != archer->next_distance) {
        archery_target_t *target =
            ty_pool_get(game->targets, ty_pool_handles(game->targets).items[0]);
        round->distance = archer->next_distance;
        target->centre.z = -round->distance;
        game->events.target_moved = true;
    }
}

static void run_lanes(archery_t *game) {
    const archery_tuning_t *tuning = &game->tuning;
    float spent = tuning->time_limit > 0 ? 1 - archery_time_left(game) / tuning->time_limit : 0;
    float pace = 1 + tuning->hurry * spent;
    ty_handle_span handles = ty_pool_handles(game->targets);
    for (int i = handles.count - 1; i >= 0; i--) {
        archery_target_t *target = ty_pool_get(game->targets, handles.items[i]);
        archery_lane_t lane = archery_lane_at(tuning, target->lane);
        target->centre.x += target->speed * TICK_SECONDS;
        target->speed = lane.speed * pace;
        target->struck_ticks += target->struck;
        if (target->struck_ticks >= ARCHERY_TOPPLE_TICKS || fabsf(target->centre.x) > lane.reach) {
            expect_ok(ty_pool_remove(game->targets, handles.items[i]));
        }
    }
    for (int i = 0; i < tuning->lanes; i++) {
        feed_lane(game, i, fabsf(archery_lane_at(tuning, i).speed) * pace * TICK_SECONDS);
    }
}

void archery_move_targets(archery_t *game) {
    if (game->tuning.lanes > 0) {
        run_lanes(game);
    } else {
        step_back_or_return(game);
    }
}

const archery_target_t *archery_nearest_target(const archery_t *game, ty_vec3 point) {
    const archery_target_t *nearest = NULL;
    float least = INFINITY;
    ty_handle_span handles = ty_pool_handles(game->targets);
    for (int i = 0; i < handles.count; i++) {
        const archery_target_t *target = ty_pool_get(game->targets, handles.items[i]);
        float distance = ty_vec3_distance(target->centre, point);
        if (!target->struck && distance < least) {
            least = distance;
            nearest = target;
        }
    }
    return nearest;
}
