// Draws the targets on their stand or rails, and the flags that go with them.
#include "games/archery/draw.h"

#include "art/kit.h"
#include "art/range.h"

#define FLIP_SECONDS 0.2f ///< A moving target takes this long to come up or go down.
#define TOPPLE_DELAY 0.2f ///< The share of its last moments for which a struck one stays up.
#define FLAG_WIND 4.0f    ///< A flag stands straight out in this much.

// The two rows of flags down the range, in metres.
#define FLAG_ASIDE 5.6f
#define FLAG_HEIGHT 6.1f
#define FLAG_LENGTH 1.7f

static const float FLAG_DISTANCES[] = {27, 38, 52, 68};
static const uint32_t LANE_PAINTS[ARCHERY_MAX_LANES] = {PAINT_TEAL, PAINT_BLUE, PAINT_CRIMSON};

transform_t archery_place_target(const archery_frame_t *frame, const archery_target_t *target) {
    if (frame->rules->tuning.lanes == 0) {
        return PLACE(.at = archery_on_face(frame->rules, &frame->motion, (ty_vec2){0}));
    }
    float late = 1 - frame->context->blend;
    ty_vec3 centre = v3_step(target->centre, V3(-1, 0, 0), target->speed * late * TICK_SECONDS);
    archery_lane_t lane = archery_lane_at(&frame->rules->tuning, target->lane);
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

static void draw_faces(const archery_frame_t *frame) {
    const archery_tuning_t *tuning = &frame->rules->tuning;
    ty_handle_span handles = ty_pool_handles(frame->rules->targets);
    for (int i = 0; i < handles.count; i++) {
        const archery_target_t *target = ty_pool_get(frame->rules->targets, handles.items[i]);
        transform_t place = archery_place_target(frame, target);
        scene_add_model(frame->scene, &target_models[target->golden][tuning->rings - 1],
                        transform_within(place, PLACE(.scale = target->radius)),
                        (material_t){.glow = target->golden ? 0.3f : 0});
        if (target->golden) {
            range_draw_stalk(frame->scene, place,
                             TARGET_RIM * archery_lane_at(tuning, target->lane).radius);
        }
    }
}

static void draw_flag(const archery_frame_t *frame, ty_vec3 foot, float height, float length,
                      uint32_t paint) {
    range_draw_pennant(frame->scene, (pennant_t){.foot = foot,
                                                 .height = height,
                                                 .length = length,
                                                 .paint = HEX(paint),
                                                 .blow = frame->motion.wind.x / FLAG_WIND,
                                                 .time = frame->idle_time});
}

static void draw_lanes(const archery_frame_t *frame) {
    for (int i = 0; i < frame->rules->tuning.lanes; i++) {
        archery_lane_t lane = archery_lane_at(&frame->rules->tuning, i);
        ty_vec3 rail = {0, lane.height - TARGET_RIM * lane.radius - 0.08f, -lane.distance};
        float reach = lane.reach + lane.radius;
        range_draw_rail(frame->scene, rail, reach, HEX(LANE_PAINTS[i]));
        for (int side = -1; side <= 1; side += 2) {
            draw_flag(frame, V3((float)side * reach, rail.y, rail.z - 0.4f), 3.4f * lane.radius,
                      1.3f * lane.radius, LANE_PAINTS[i]);
        }
    }
}

static void draw_still_target(const archery_frame_t *frame) {
    ty_vec3 centre = archery_on_face(frame->rules, &frame->motion, (ty_vec2){0});
    range_draw_stand(frame->scene, centre, frame->radius);
    draw_flag(
        frame,
        ty_vec3_add(centre, V3(0, TARGET_RIM * frame->radius, -STAND_SETBACK * frame->radius)),
        0.5f * sqrtf(frame->radius) + 0.25f * frame->radius, 0.85f * sqrtf(frame->radius),
        PAINT_CRIMSON);
    for (int i = 0; i < TY_COUNT_OF(FLAG_DISTANCES); i++) {
        for (int side = -1; side <= 1; side += 2) {
            draw_flag(frame, V3((float)side * FLAG_ASIDE, 0, -FLAG_DISTANCES[i]), FLAG_HEIGHT,
                      FLAG_LENGTH, i % 2 ? PAINT_CRIMSON : PAINT_BLUE);
        }
    }
}

void archery_draw_targets(const archery_frame_t *frame) {
    if (frame->rules->tuning.lanes > 0) {
        draw_lanes(frame);
    } else {
        draw_still_target(frame);
    }
    draw_faces(frame);
}
