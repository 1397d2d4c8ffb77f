// Scaling and varying a scenario.
#include "games/battle/rules/scenario.h"

#include "games/common/rules/geometry.h"
#include "tiltyard/random.h"

#include <math.h>

static const float place_variation = 2;   ///< Metres either way.
static const float wind_variation = 0.2f; ///< Radians either way.

int scenario_soldiers(const scenario_t *scenario) {
    int soldiers = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < MAX_REGIMENTS; i++) {
            soldiers += scenario->musters[side][i].count;
        }
    }
    return soldiers;
}

deployment_t muster_placement(const muster_t *muster, int side) {
    ty_vec2 forward = {0, side == SIDE_PLAYER ? -1.0f : 1.0f};
    return (deployment_t){{muster->kind, muster->shape, muster->count, muster->files},
                          {muster->place, direction_or(muster->facing, forward)}};
}

static void scale_shape(ty_obstacle *shape, float scale) {
    *shape = (ty_obstacle){ty_vec2_scale(shape->from, scale), ty_vec2_scale(shape->to, scale),
                           shape->radius * scale};
}

void ground_plan_scale(ground_plan_t *ground, float scale) {
    ground->half_width *= scale;
    ground->roll *= scale;
    for (int i = 0; i < MAX_PATCHES; i++) {
        scale_shape(&ground->patches[i].shape, scale);
    }
    for (int i = 0; i < MAX_HILLS; i++) {
        scale_shape(&ground->hills[i].shape, scale);
        ground->hills[i].height *= scale;
    }
    for (int i = 0; i < MAX_LANDMARKS; i++) {
        scale_shape(&ground->landmarks[i].shape, scale);
    }
}

void scenario_resize(scenario_t *scenario, int soldiers) {
    int before = scenario_soldiers(scenario), counted = 0, given = 0, regiments = 0;
    if (soldiers == before) {
        return;
    }
    // Ranks are never very thin, so a small army needs more room than its share.
    float scale = sqrtf((float)soldiers / (float)before);
    float room = scale < 1 ? ty_lerp(scale, 1, fminf(60 / (float)soldiers, 0.5f) * scale) : scale;
    ground_plan_scale(&scenario->ground, room);
    for (int number = 0; number < SIDE_COUNT * MAX_REGIMENTS; number++) {
        regiments += scenario->musters[number / MAX_REGIMENTS][number % MAX_REGIMENTS].count > 0;
    }
    for (int number = 0; number < SIDE_COUNT * MAX_REGIMENTS; number++) {
        muster_t *muster = &scenario->musters[number / MAX_REGIMENTS][number % MAX_REGIMENTS];
        if (muster->count == 0) {
            continue;
        }
        // Each has one soldier, and its share of the rest.
        counted += muster->count;
        int due = (int)((int64_t)counted * (soldiers - regiments) / before);
        muster->count = 1 + due - given;
        given = due;
        muster->files = (int)((float)muster->files * scale);
        muster->place = ty_vec2_scale(muster->place, room);
        post_t *post = &muster->post;
        post->goal.position = ty_vec2_scale(post->goal.position, room);
        post->alarm *= room;
        post->width *= scale;
        post->until = (int)ceilf((float)post->until * room);
        post->sets_off = (int)((float)post->sets_off * room);
    }
}

void scenario_vary(scenario_t *scenario, uint64_t seed) {
    ty_random random = ty_random_seeded(~seed);
    float turn = ty_random_float(&random, -wind_variation, wind_variation);
    scenario->ground.wind = ty_vec2_rotate(scenario->ground.wind, turn);
    ty_vec2 shift = {ty_random_float(&random, -place_variation, place_variation), 0};
    shift.y = ty_random_float(&random, -place_variation, place_variation);
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        muster_t *muster = &scenario->musters[SIDE_ENEMY][i];
        muster->place = ty_vec2_add(muster->place, shift);
    }
}
