// The parade field. Its edges, and the camp along them, draw back in steps to give the company
// room.
#include "art/scenery.h"

#include "art/scenery/dressing.h"

static const float min_reach = 9; // Metres from the origin to each edge.
static const float margin = 2.5f; // Metres kept between the company and the fence.
static const float step_ratio = 1.5f, step_ramp = 0.12f;
static const float max_fence_length = 700; // Metres. Beyond this it could not be seen whole.
static const float camp_period = 26;       // Metres after which a row of the camp repeats.

/// One stretch of the camp: X is along the edge, and -Z is away from the field.
static const prop_t grandstand_row[] = {
    {&stand_model, .x = 0, .z = -1.6f, .tint = PAINT_GOLD},
    {&canopy_model, .x = 0, .z = -1.6f, .tint = PAINT_CRIMSON},
    {&banner_model, .x = -5.2f, .z = -0.9f, .tint = PAINT_BLUE},
    {&banner_model, .x = 5.2f, .z = -0.9f, .tint = PAINT_BLUE},
    {&pavilion_model, .x = -8.6f, .z = -3.6f, .yaw = 15, .tint = PAINT_BLUE},
    {&pavilion_model, .x = 8.6f, .z = -3.8f, .yaw = -15, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = 13, .z = -7, .scale = 1.2f, .tint = PAINT_GOLD},
    {&hay_stack_model, .x = 12.4f, .z = -1.6f, .yaw = 10},
    {&keg_model, .x = -11.4f, .z = -1.3f},
};

static const prop_t tent_row[] = {
    {&bunting_model, .x = -3, .z = -0.7f},
    {&bunting_model, .x = 3, .z = -0.7f},
    {&bunting_pole_model, .x = 6, .z = -0.7f},
    {&pavilion_model, .x = -4, .z = -5, .yaw = 10, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = 3.5f, .z = -5.5f, .yaw = -20, .scale = 1.15f, .tint = PAINT_BLUE},
    {&lance_rack_model, .x = -11.5f, .z = -6.5f, .tint = PAINT_BLUE},
    {&hay_stack_model, .x = 8, .z = -2, .yaw = -15},
    {&keg_model, .x = -7.2f, .z = -1.6f},
    {&bush_model, .x = -9.5f, .z = -3, .scale = 1.3f, .tint = PAINT_LEAF},
    {&oak_model, .x = 12.5f, .z = -6, .tint = PAINT_LEAF},
};

/// Rounds a distance up to one of a few sizes, easing between them, so that fences seldom move.
static float stepped_reach(float needed) {
    float steps = logf(fmaxf(needed, 1) / min_reach) / logf(step_ratio) + step_ramp;
    float risen = floorf(steps) + glm_smoothstep(0, step_ramp, steps - floorf(steps));
    return min_reach * powf(step_ratio, fmaxf(risen, 0));
}

/// An edge is seen from within the field: `reach` ahead, and running from `left` to `right`.
static void dress_edge(const dresser_t *dresser, float yaw, float reach, float left, float right,
                       const prop_t *row, int count) {
    transform_t edge = PLACE(.yaw = glm_rad(yaw));
    ty_vec3 from = transform_point(edge, V3(-left, 0, -reach));
    ty_vec3 to = transform_point(edge, V3(right, 0, -reach));
    if (left + right > max_fence_length) {
        return;
    }
    dress_fence(dresser, (ty_vec2){from.x, from.z}, (ty_vec2){to.x, to.z});
    for (int stretch = -(int)(left / camp_period); stretch <= (int)(right / camp_period);
         stretch++) {
        for (int i = 0; i < count; i++) {
            prop_t item = row[i];
            item.x += (float)stretch * camp_period;
            item.z -= reach;
            dress_prop_within(dresser, item, V3(0, 0, 0), yaw);
        }
    }
}

void scenery_parade(scene_t *scene, bounds_t clear, float river_reach, float time, float cheer) {
    dresser_t dresser = dresser_begin(scene, time, cheer);
    dresser.clear = clear;
    dresser.river_reach = river_reach;
    dress_shadows_in_view(scene);
    float west = stepped_reach(margin - clear.low.x), east = stepped_reach(margin + clear.high.x);
    float north = stepped_reach(margin - clear.low.z), south = stepped_reach(margin + clear.high.z);
    dress_edge(&dresser, 0, north, west, east, grandstand_row, TY_COUNT_OF(grandstand_row));
    dress_edge(&dresser, 90, west, south, north, tent_row, TY_COUNT_OF(tent_row));
    dress_edge(&dresser, 180, south, east, west, NULL, 0);
    dress_edge(&dresser, 270, east, north, south, tent_row, TY_COUNT_OF(tent_row));

    rect_t field = {-west, -north, west + east, north + south};
    float doublings = fmaxf(0, floorf(log2f((field.width + field.height) / 120)));
    scene->environment.ground.stripes.x /= exp2f(doublings);
    const float camp_depth = 10;
    rect_t camp = {field.x - camp_depth, field.y - camp_depth, field.width + 2 * camp_depth,
                   field.height + 2 * camp_depth};
    dress_meadow(&dresser, camp, field, 400);
    dress_country(&dresser, camp);
    scene->environment.ground.mown = field;
}
