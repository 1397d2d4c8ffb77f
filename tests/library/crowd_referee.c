// Finds overlaps with a plain hash of linked cells, and plays scenes under that watch.
#include "tests/library/crowd_referee.h"

#include <math.h>
#include <stdlib.h>

static float larger(float a, float b) {
    return a > b || isnan(a) ? a : b;
}

static size_t bucket_of(float x, float z, float side, int column, int row, size_t mask) {
    const float origin = 2 * TY_WORLD_LIMIT;
    int64_t cell =
        (int64_t)((x + origin) / side) + column + ((int64_t)((z + origin) / side) + row) * 1021;
    return (size_t)cell & mask;
}

static float pair_overlap(const ty_crowd_view *view, int a, int b) {
    float x = view->x[a] - view->x[b], z = view->z[a] - view->z[b];
    float width = view->radius[a] + view->radius[b];
    return x * x + z * z >= width * width ? 0 : 1 - sqrtf(x * x + z * z) / width;
}

float referee_overlap(ty_crowd_view view) {
    float side = 0, worst = 0;
    for (int i = 0; i < view.count; i++) {
        side = larger(side, 2 * view.radius[i] + 0.01f);
    }
    size_t buckets = 1;
    while (buckets < 8 * (size_t)view.count) {
        buckets *= 2;
    }
    // Links count from 1, so that 0 ends a chain. Each body meets those entered before it.
    int *heads = calloc(buckets + (size_t)view.count, sizeof *heads), *next = heads + buckets;
    for (int i = 0; i < view.count; i++) {
        for (int row = -1; row <= 1; row++) {
            for (int column = -1; column <= 1; column++) {
                size_t bucket = bucket_of(view.x[i], view.z[i], side, column, row, buckets - 1);
                for (int link = heads[bucket]; link; link = next[link - 1]) {
                    worst = larger(worst, pair_overlap(&view, i, link - 1));
                }
            }
        }
        size_t own = bucket_of(view.x[i], view.z[i], side, 0, 0, buckets - 1);
        next[i] = heads[own];
        heads[own] = i + 1;
    }
    free(heads);
    return worst;
}

float referee_trespass(ty_crowd_view view, const ty_obstacle *obstacles, int count) {
    float worst = 0;
    for (const ty_obstacle *wall = obstacles; wall != obstacles + count; wall++) {
        float span_x = wall->to.x - wall->from.x, span_z = wall->to.y - wall->from.y;
        float per_square = 1 / (span_x * span_x + span_z * span_z + 1e-20f);
        for (int i = 0; i < view.count; i++) {
            float x = view.x[i] - wall->from.x, z = view.z[i] - wall->from.y;
            float share = (x * span_x + z * span_z) * per_square;
            share = share < 0 ? 0 : share > 1 ? 1 : share;
            x -= span_x * share;
            z -= span_z * share;
            float reach = wall->radius + view.radius[i];
            if (x * x + z * z < reach * reach) {
                worst = larger(worst, (reach - sqrtf(x * x + z * z)) / (2 * view.radius[i]));
            }
        }
    }
    return worst;
}

/// Follows each unit from `positions` to where it is now, and returns whether all have arrived.
static bool follow_units(const crowd_scene *scene, ty_crowd_view view, ty_vec2 *positions,
                         crowd_verdict *verdict) {
    bool arrived = true;
    for (int i = 0; i < view.count; i++) {
        uint32_t id = view.ids[i];
        float x = view.x[i] - positions[id].x, z = view.z[i] - positions[id].y;
        verdict->speed =
            larger(verdict->speed, sqrtf(x * x + z * z) / SCENE_TICK / scene->units[id].speed);
        positions[id] = (ty_vec2){view.x[i], view.z[i]};
        x = view.x[i] - scene->slots[id].x;
        z = view.z[i] - scene->slots[id].y;
        arrived &= x * x + z * z <= TY_ARRIVAL_DISTANCE * TY_ARRIVAL_DISTANCE;
    }
    return arrived;
}

crowd_verdict referee_play(const crowd_scene *scene, float most_seconds) {
    crowd_verdict verdict = {.arrival = INFINITY, .rest = INFINITY};
    ty_crowd *crowd = scene_crowd(scene, ty_crowd_default());
    ty_vec2 *positions = calloc((size_t)scene->count, sizeof *positions);
    for (int i = 0; i < scene->count; i++) {
        positions[i] = scene->units[i].position;
    }
    for (int tick = 1; (float)tick * SCENE_TICK <= most_seconds && isinf(verdict.rest); tick++) {
        float now = (float)tick * SCENE_TICK;
        ty_crowd_step(crowd, SCENE_TICK);
        ty_crowd_view view = ty_crowd_units(crowd);
        verdict.overlap = larger(verdict.overlap, referee_overlap(view));
        verdict.trespass = larger(verdict.trespass,
                                  referee_trespass(view, scene->obstacles, scene->obstacle_count));
        bool arrived = follow_units(scene, view, positions, &verdict);
        verdict.arrival = arrived ? fminf(verdict.arrival, now) : INFINITY;
        verdict.census = ty_crowd_inspect(crowd);
        verdict.rest = verdict.census.moving == 0 ? now : INFINITY;
    }
    free(positions);
    ty_crowd_destroy(crowd);
    return verdict;
}
