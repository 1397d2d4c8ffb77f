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
static const float track_width = 0.9f;       ///< Metres.
static const float worn_width =
    0.04f; ///< Metres of bare earth that one soldier's passing is worth.

int troops_stride(gait_t *gaits, const ty_crowd_view *units, int steps) {
    int walking = 0;
    for (int i = 0; steps > 0 && i < units->count; i++) {
        float x = units->x[i] - units->previous_x[i];
        float z = units->z[i] - units->previous_z[i];
        float moved = sqrtf(x * x + z * z);
        float effort = moved * (TICKS_PER_SECOND / full_stride_speed);
        float cycles = moved * (float)steps / SOLDIER_STRIDE;
        gait_t *legs = &gaits[units->ids[i]];
        legs->walking += ((effort < 1 ? effort : 1) - legs->walking) * gait_ease;
        legs->walking = legs->walking < 0.001f ? 0 : legs->walking;
        legs->phase += cycles < max_cycle_rate ? cycles : max_cycle_rate;
        legs->phase -= legs->phase >= 1 ? 1.0f : 0;
        walking += effort > 0.5f;
    }
    return walking;
}

void troops_tread(wear_map_t *wear, const ty_crowd_view *units, int steps, int64_t tick) {
    const int max_treads = 2048; // In a tick. A larger crowd takes turns, and each counts for more.
    int stride = units->count / max_treads + 1;
    for (int i = (int)(tick % stride); steps > 0 && i < units->count; i += stride) {
        ty_vec2 at = {units->x[i], units->z[i]};
        float moved = ty_vec2_distance(at, (ty_vec2){units->previous_x[i], units->previous_z[i]});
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
        .phase = legs.phase,
        .walking = legs.walking,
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
