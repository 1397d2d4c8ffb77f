// Draws the targets on their stand or rails, and the flags that go with them.
#include "games/archery/view.h"

#include "art/kit.h"
#include "art/range.h"
#include "games/archery/rules/targets.h"

#define FLIP_SECONDS 0.2f ///< A moving target takes this long to come up or go down.
#define TOPPLE_DELAY 0.2f ///< The share of its last moments for which a struck one stays up.
#define FLAG_WIND 4.0f    ///< A flag stands straight out in this much.

// The two rows of flags down the range, in metres.
#define FLAG_ASIDE 5.6f
#define FLAG_HEIGHT 6.1f
#define FLAG_LENGTH 1.7f

static const float FLAG_DISTANCES[] = {27, 38, 52, 68};
static const uint32_t LANE_PAINTS[ARCHERY_MAX_LANES] = {PAINT_TEAL, PAINT_BLUE, PAINT_CRIMSON};

transform_t archery_place_target(const archery_frame_t *at, const archery_target_t *target) {
    if (at->rules->tuning.lanes == 0) {
        return PLACE(.at = archery_on_face(at->rules, &at->motion, (ty_vec2){0}));
    }
    float late = 1 - at->context->blend;
    ty_vec3 centre = v3_step(target->centre, V3(-1, 0, 0), target->speed * late * TICK_SECONDS);
    archery_lane_t lane = archery_lane_at(&at->rules->tuning, target->lane);
    float seconds_to_end = (lane.reach - fabsf(centre.x)) / fabsf(target->speed);
    float toppled = ((float)target->struck_ticks - late) / ARCHERY_TOPPLE_TICKS;
    float down = fmaxf(ty_ease(TY_EASE_QUAD_IN, 1 - seconds_to_end / FLIP_SECONDS),
                       ty_ease(TY_EASE_QUAD_IN, (toppled - TOPPLE_DELAY) / (1 - TOPPLE_DELAY)));
    float hinge = TARGET_RIM * lane.radius;
    return transform_within(PLACE(.at = v3_step(centre, V3(0, -1, 0), hinge),
                                  .pitch = -down * TY_PI / 2,
                                  .scale = 1 - 0.9f * ty_ease(TY_EASE_EXPO_IN, down)),
                            PLACE(.at = {0, hinge, 0}));
}

static void draw_faces(const archery_frame_t *at) {
    const archery_tuning_t *tuning = &at->rules->tuning;
    ty_handle_span handles = ty_pool_handles(at->rules->targets);
    for (int i = 0; i < handles.count; i++) {
        const archery_target_t *target = ty_pool_get(at->rules->targets, handles.items[i]);
        transform_t place = archery_place_target(at, target);
        scene_add_model(at->world, &target_models[target->golden][tuning->rings - 1],
                        transform_within(place, PLACE(.scale = target->radius)),
                        (material_t){.glow = target->golden ? 0.3f : 0});
        if (target->golden) {
            range_draw_stalk(at->world, place,
                             TARGET_RIM * archery_lane_at(tuning, target->lane).radius);
        }
    }
}

static void draw_flag(const archery_frame_t *at, ty_vec3 foot, float height, float length,
                      uint32_t paint) {
    range_draw_pennant(at->world, (pennant_t){.foot = foot,
                                              .height = height,
                                              .length = length,
                                              .paint = HEX(paint),
                                              .blow = at->motion.wind.x / FLAG_WIND,
                                              .time = at->idle_time});
}

static void draw_lanes(const archery_frame_t *at) {
    for (int i = 0; i < at->rules->tuning.lanes; i++) {
        archery_lane_t lane = archery_lane_at(&at->rules->tuning, i);
        ty_vec3 rail = {0, lane.height - TARGET_RIM * lane.radius - 0.08f, -lane.distance};
        float reach = lane.reach + lane.radius;
        range_draw_rail(at->world, rail, reach, HEX(LANE_PAINTS[i]));
        for (int side = -1; side <= 1; side += 2) {
            draw_flag(at, V3((float)side * reach, rail.y, rail.z - 0.4f), 3.4f * lane.radius,
                      1.3f * lane.radius, LANE_PAINTS[i]);
        }
    }
}

static void draw_butt(const archery_frame_t *at) {
    ty_vec3 centre = archery_on_face(at->rules, &at->motion, (ty_vec2){0});
    range_draw_stand(at->world, centre, at->radius);
    draw_flag(at, ty_vec3_add(centre, V3(0, TARGET_RIM * at->radius, -STAND_SETBACK * at->radius)),
              0.5f * sqrtf(at->radius) + 0.25f * at->radius, 0.85f * sqrtf(at->radius),
              PAINT_CRIMSON);
    for (int i = 0; i < TY_COUNT_OF(FLAG_DISTANCES); i++) {
        for (int side = -1; side <= 1; side += 2) {
            draw_flag(at, V3((float)side * FLAG_ASIDE, 0, -FLAG_DISTANCES[i]), FLAG_HEIGHT,
                      FLAG_LENGTH, i % 2 ? PAINT_CRIMSON : PAINT_BLUE);
        }
    }
}

void archery_draw_targets(const archery_frame_t *at) {
    if (at->rules->tuning.lanes > 0) {
        draw_lanes(at);
    } else {
        draw_butt(at);
    }
    draw_faces(at);
}
