// Strides that follow the ground covered, so that feet do not slide.
#include "games/common/troops.h"

#include "art/soldier.h"
#include "art/sounds.h"
#include "games/common/rules/geometry.h"
#include "tiltyard/random.h"

#include <math.h>

static const float full_stride_speed = 1.2f; ///< Metres a second.
static const float gait_ease = 0.2f;         ///< The share of a change that shows in one tick.
static const float max_cycle_rate = 0.09f;   ///< Cycles a tick. Any more would only flicker.
static const float walking_cycle_rate =
    1.6f;                              ///< Cycles a second, above which a walk breaks into a run.
static const float track_width = 0.9f; ///< Metres.
static const float worn_width =
    0.04f; ///< Metres of bare earth that one soldier's passing is worth.

static float eased(float value, float wanted) {
    value += ((wanted < 0 ? 0 : wanted < 1 ? wanted : 1) - value) * gait_ease;
    return value < 0.001f ? 0 : value;
}

bool gait_follow(gait_t *legs, const soldier_type_t *type, float speed, float seconds) {
    legs->walking = eased(legs->walking, speed / full_stride_speed);
    legs->running =
        type->run ? eased(legs->running, speed / type->walk_stride - walking_cycle_rate) : 0;
    float stride = type->walk_stride + (type->run_stride - type->walk_stride) * legs->running;
    float cycles = speed * seconds / stride;
    legs->advance = cycles < max_cycle_rate ? cycles : max_cycle_rate;
    legs->phase += legs->advance;
    legs->phase -= legs->phase >= 1 ? 1.0f : 0;
    return speed > full_stride_speed / 2;
}

int troops_stride(gait_t *gaits, const ty_crowd_view *units, int steps) {
    int walking = 0;
    for (int i = 0; steps > 0 && i < units->count; i++) {
        walking +=
            gait_follow(&gaits[units->ids[i]], &soldier_type,
                        troops_moved(units, i) * TICKS_PER_SECOND, (float)steps * TICK_SECONDS);
    }
    return walking;
}

void troops_tread(wear_map_t *wear, const ty_crowd_view *units, int steps, int64_t tick) {
    const int max_treads = 2048; // In a tick. A larger crowd takes turns, and each counts for more.
    int stride = units->count / max_treads + 1;
    for (int i = (int)(tick % stride); steps > 0 && i < units->count; i += stride) {
        ty_vec2 at = {units->x[i], units->z[i]};
        float moved = troops_moved(units, i);
        if (moved > 0) {
            // Feet fall to either side of his line.
            ty_vec2 aside = {units->facing_z[i], -units->facing_x[i]};
            float offset = track_width * (ty_random_at((uint64_t)tick, (uint64_t)i) - 0.5f);
            wear_add(wear, ty_vec2_add(at, ty_vec2_scale(aside, offset)),
                     worn_width * moved * (float)(steps * stride));
        }
    }
    wear_regrow(wear);
}

army_soldier_t troops_soldier(const gait_t *gaits, const ty_crowd_view *units, int index,
                              float blend) {
    float x = units->previous_x[index];
    float z = units->previous_z[index];
    gait_t legs = gaits[units->ids[index]];
    return (army_soldier_t){
        .position = {x + (units->x[index] - x) * blend, z + (units->z[index] - z) * blend},
        .facing = {units->facing_x[index], units->facing_z[index]},
        .phase = legs.phase + 1 - legs.advance * (1 - blend),
        .walking = legs.walking,
        .running = legs.running,
    };
}

void troops_draw(const army_soldier_t *soldiers, int count, color_t tint, scene_t *scene) {
    scene_add_army(
        scene, (army_t){.type = &soldier_type, .soldiers = soldiers, .count = count, .tint = tint});
}

rect_t troops_on_screen(const ty_crowd *crowd, const camera_t *camera) {
    ty_crowd_view units = ty_crowd_units(crowd);
    extent_t area = NO_EXTENT;
    for (int i = 0; i < 2 * units.count; i++) {
        ty_vec2 pixel;
        if (camera_to_pixel(camera,
                            V3(units.x[i / 2], i % 2 ? soldier_type.height : 0, units.z[i / 2]),
                            &pixel)) {
            extent_add(&area, pixel);
        }
    }
    ty_vec2 size = extent_size(area);
    return size.x < 0 ? (rect_t){0} : (rect_t){area.min.x, area.min.y, size.x, size.y};
}

void troops_sound(const game_context_t *context, int walking, float pitch) {
    const float full_volume_digits = 5; // A hundred thousand are heard at full volume.
    if (walking > 0) {
        float level = 0.2f + 0.8f * log10f((float)walking) / full_volume_digits;
        sound_play(context->sounds, &SOUND_MARCH, fminf(level, 1), 0, pitch);
    }
}
