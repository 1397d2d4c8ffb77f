// The table of a battle's soldiers, and their dust.
#include "art/soldier.h"
#include "art/soldiers/parts.h"
#include "engine/render/effects.h"
#include "tiltyard/random.h"

#define IN_BATTLE(flag) \
    .standard = &(flag), .standard_growth = 4, .token_scale = 7, .idle_length = 11
#define ON_FOOT(high, low, clips)                                                               \
    .high_detail = &(high), .low_detail = &(low), .idle = &soldier_idle, .walk = &soldier_walk, \
    .run = &soldier_run, .actions = (clips), .height = 1.55f, .walk_stride = SOLDIER_STRIDE,    \
    .run_stride = SOLDIER_RUN_STRIDE
#define ARCHER(side) ON_FOOT(archer_high_detail[side], archer_low_detail[side], bow_actions)
#define MOUNTED(side)                                                                         \
    .high_detail = &rider_high_detail[side], .low_detail = &rider_low_detail[side],           \
    .idle = &rider_idle, .walk = &rider_walk, .run = &rider_gallop, .actions = rider_actions, \
    .height = 2.1f, .walk_stride = 2.4f, .run_stride = 4.6f

const soldier_type_t WARRIOR_TYPES[LIVERIES][WARRIOR_KINDS] = {
    {{ON_FOOT(soldier_high_detail, soldier_low_detail, spear_actions),
      IN_BATTLE(swallowtail_standard)},
     {ARCHER(LIVERY_BLUE), IN_BATTLE(swallowtail_standard)},
     {MOUNTED(LIVERY_BLUE), IN_BATTLE(swallowtail_standard)}},
    {{ON_FOOT(raider_high_detail, raider_low_detail, spear_actions), IN_BATTLE(ragged_standard)},
     {ARCHER(LIVERY_CRIMSON), IN_BATTLE(ragged_standard)},
     {MOUNTED(LIVERY_CRIMSON), IN_BATTLE(ragged_standard)}},
};

const color_t LIVERY_TINTS[LIVERIES] = {HEX_INIT(PAINT_BLUE), HEX_INIT(PAINT_CRIMSON)};

/// In one army. A larger one has fewer for each soldier, and larger.
static const int max_puffs[] = {[QUALITY_LOW] = 40, [QUALITY_MEDIUM] = 110, [QUALITY_HIGH] = 200};
static const float puff_radius = 1.9f, puff_opacity = 0.7f;
static const float puff_life = 1.4f; // Seconds.
static const float puff_trail = 2;   // In running strides.

void warriors_raise_dust(scene_t *scene, const army_t *army) {
    if (army->type->run != &rider_gallop) {
        return;
    }
    int stride = army->count / max_puffs[scene->quality] + 1;
    float size = puff_radius * powf((float)stride, 0.33f);
    for (int i = 0; i < army->count; i += stride) {
        const army_soldier_t *soldier = &army->soldiers[i];
        float effort = soldier->running * soldier->walking * (1 - soldier->hidden);
        if (effort < 0.05f || soldier->action == SOLDIER_FALL) {
            continue;
        }
        // It falls behind about as fast as he runs, so it seems to hang where it was raised.
        float age = fmodf(scene->environment.time / puff_life + ty_random_at(1, (uint64_t)i), 1);
        float behind = 0.5f + age * puff_trail * army->type->run_stride;
        ty_vec2 at = ty_vec2_sub(soldier->position, ty_vec2_scale(soldier->facing, behind));
        float radius = size * (0.45f + age);
        effect_spot(
            scene, V3(at.x, soldier->elevation + 0.55f * radius, at.y), radius, 0.65f,
            color_fade(HEX(PAINT_DUST), puff_opacity * effort * fminf(6 * age, 1) * (1 - age)));
    }
}
