// Draws arrows in flight with their trails, and in the target or the ground.
#include "games/archery/draw.h"

#include "art/palette.h"
#include "engine/render/effects.h"
#include "games/archery/rules/arrows.h"
#include "games/archery/rules/targets.h"

/// An arrow starts at the eye, but is drawn leaving the bow, and joins its true path in this long.
#define MERGE_SECONDS 0.35f
// Archers who shoot at once stand in a line below the view, in metres.
#define LINE_SPACING 0.5f
#define LINE_DROP 0.5f
#define VANISHING_METRES 6.0f
#define TRAIL_POINTS 10
#define TRAIL_SECONDS 0.4f
#define SUNK_SHARE 0.09f ///< Of a stuck arrow's length.
#define EARLIER_STOUTNESS 0.42f
/// The menu's camera is out on the range, and an arrow nearer to it than this would fill the view.
#define FLY_BY_METRES 5.0f

/// Arrows are drawn to suit the face, so that they can be seen from the far end of the range.
static float arrow_length(const archery_frame_t *frame) {
    return 0.2f + 0.7f * frame->radius;
}

/// Earlier arrows are slighter and duller, so that a group stays legible. None casts a shadow,
/// which the low sun would smear across the face.
static void add_arrow(const archery_frame_t *frame, int seat, transform_t place, float length,
                      bool latest) {
    float stoutness = (1.3f + 0.35f * frame->radius) * (latest ? 1 : EARLIER_STOUTNESS);
    ty_vec3 stretch = {stoutness * length, stoutness * length, length};
    color_t tint = frame->rules->players > 1 ? player_tint(seat)
                                             : HEX(latest ? PAINT_CRIMSON : PAINT_GOLD_DARK);
    scene_add_model(frame->scene, &arrow_model, transform_within(place, PLACE(.stretch = stretch)),
                    (material_t){.tint = tint, .no_shadow = true});
}

/// Where a flying arrow is drawn, `age` seconds after it was loosed.
static ty_vec3 flight_point(const archery_frame_t *frame, const archery_arrow_t *arrow, float age) {
    float flown = (float)arrow->ticks * TICK_SECONDS;
    ty_vec3 eye = {0, frame->rules->tuning.height, 0};
    // The parabola through the eye and the tip that has the tip's velocity.
    ty_vec3 velocity = ty_vec3_scale(ty_vec3_sub(arrow->tip, arrow->last_tip), TICKS_PER_SECOND);
    float back = fmaxf(flown - age, 0), share = back / flown;
    ty_vec3 bend = ty_vec3_sub(eye, v3_step(arrow->tip, velocity, -flown));
    ty_vec3 point = v3_step(v3_step(arrow->tip, velocity, -back), bend, share * share);
    float unmerged = 1 - ty_ease(TY_EASE_QUAD_OUT, age / MERGE_SECONDS);
    float place = (float)arrow->seat - (float)(frame->rules->players - 1) / 2;
    ty_vec3 from_bow = archery_is_free_for_all(frame->rules)
                           ? V3(place * LINE_SPACING, -LINE_DROP, -1)
                           : ty_vec3_sub(bow_arrow_tip(&frame->bow), eye);
    return v3_step(point, from_bow, frame->context->backdrop ? 0 : unmerged);
}

static void draw_flying(const archery_frame_t *frame, const archery_arrow_t *arrow) {
    float age = ((float)arrow->ticks - 1 + frame->context->blend) * TICK_SECONDS;
    ty_vec3 trail[TRAIL_POINTS];
    for (int i = 0; i < TRAIL_POINTS; i++) {
        float ago = fminf(TRAIL_SECONDS, age) * (1 - (float)i / (TRAIL_POINTS - 1));
        trail[i] = flight_point(frame, arrow, age - ago);
    }
    // It grows from the size of the one on the bow, and shrinks away at the end of the range.
    float length =
        ty_lerp(0.3f, arrow_length(frame), fminf(age / MERGE_SECONDS, 1)) *
        ty_clamp((archery_range_end(frame->rules) + arrow->tip.z) / VANISHING_METRES, 0.01f, 1);
    add_arrow(frame, arrow->seat, transform_along(trail[TRAIL_POINTS - 1], arrow->direction),
              length, true);
    effect_trail(
        frame->scene, trail, TRAIL_POINTS, 0.08f * length,
        color_fade(frame->rules->players > 1 ? player_tint(arrow->seat) : HEX(PAINT_GOLD), 0.8f));
    effect_trail(frame->scene, trail, TRAIL_POINTS, 0.03f * length, HEX(PAINT_WHITE));
}

static void draw_stuck(const archery_frame_t *frame, const archery_arrow_t *arrow) {
    const archery_target_t *target = ty_pool_get(frame->rules->targets, arrow->target);
    float length = arrow_length(frame);
    ty_vec2 swing = archery_tremble(frame->rules, arrow);
    transform_t place = transform_within(transform_along(arrow->tip, arrow->direction),
                                         PLACE(.yaw = swing.x, .pitch = swing.y));
    place = transform_within(place, PLACE(.at = {0, 0, SUNK_SHARE * length}));
    bool latest =
        arrow->shot == frame->rules->round.archers[arrow->seat].landed - 1 &&
        (arrow->seat == frame->rules->round.turn || archery_is_free_for_all(frame->rules));
    if (target) {
        place = transform_within(archery_place_target(frame, target), place);
    }
    add_arrow(frame, arrow->seat, place, length, latest);
}

void archery_draw_arrows(const archery_frame_t *frame) {
    ty_handle_span handles = ty_pool_handles(frame->rules->arrows);
    for (int i = 0; i < handles.count; i++) {
        const archery_arrow_t *arrow = ty_pool_get(frame->rules->arrows, handles.items[i]);
        bool flies_by =
            frame->context->backdrop && arrow->tip.z > frame->scene->camera.eye.z - FLY_BY_METRES;
        if (arrow->state == ARROW_NOCKED || flies_by) {
            continue;
        }
        if (arrow->state == ARROW_FLYING) {
            draw_flying(frame, arrow);
        } else {
            draw_stuck(frame, arrow);
        }
    }
}
