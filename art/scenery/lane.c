// The drill's eight grounds: a fenced lane down -Z, each with its own turf and props.
#include "art/scenery.h"

#include "art/scenery/dressing.h"

// Metres.
static const float lane_start = 24, lane_overrun = 21; ///< Behind the start, and past the finish.
static const float plot_length = 13;                   ///< Of each group of props along the lane.
static const float country_reach = 48;                 ///< From the middle of the lane.
static const float shadow_radius = 38, shadow_step = 8;
static const float grow_distance = 10; ///< Over which props grow as they come within draw distance.
static const float draw_distance[] = {
    [QUALITY_LOW] = 62, [QUALITY_MEDIUM] = 130, [QUALITY_HIGH] = 400};

/// One group of props: X is along the fence, and -Z is away from the lane.
typedef struct plot {
    prop_t props[4];
} plot_t;

static const plot_t grandstand = {{
    {&stand_model, .z = -1.8f, .tint = PAINT_GOLD},
    {&canopy_model, .z = -1.8f, .tint = PAINT_CRIMSON},
    {&banner_model, .x = -5.4f, .z = -1, .tint = PAINT_BLUE},
    {&banner_model, .x = 5.4f, .z = -1, .tint = PAINT_BLUE},
}};
static const plot_t benches = {{
    {&stand_model, .z = -1.6f, .tint = PAINT_BLUE},
    {&banner_model, .x = 5.4f, .z = -1, .tint = PAINT_GOLD},
    {&oak_model, .x = -3, .z = -10, .tint = PAINT_LEAF},
}};
static const plot_t blue_camp = {{
    {&pavilion_model, .x = -3, .z = -4, .yaw = 15, .tint = PAINT_BLUE},
    {&pavilion_model, .x = 3.5f, .z = -8, .yaw = -20, .scale = 1.2f, .tint = PAINT_GOLD},
    {&lance_rack_model, .x = 3, .z = -2.4f, .yaw = 50, .tint = PAINT_BLUE},
}};
static const plot_t crimson_camp = {{
    {&pavilion_model, .x = 2.5f, .z = -4.2f, .yaw = -10, .scale = 1.15f, .tint = PAINT_CRIMSON},
    {&pavilion_model, .x = -3.5f, .z = -9, .yaw = 20, .tint = PAINT_CRIMSON_DARK},
    {&banner_model, .x = -2, .z = -1.2f, .tint = PAINT_CRIMSON},
    {&keg_model, .x = -4.4f, .z = -2},
}};
static const plot_t fair = {{
    {&bunting_model, .z = -0.9f},
    {&bunting_pole_model, .x = 3, .z = -0.9f},
    {&pavilion_model, .x = -3.5f, .z = -6, .yaw = 15, .tint = PAINT_TEAL},
    {&pavilion_model, .x = 3.5f, .z = -7, .yaw = -15, .tint = PAINT_PLUM},
}};
static const plot_t harvest = {{
    {&hay_stack_model, .x = -3, .z = -2.6f, .yaw = 20, .scale = 1.5f},
    {&hay_stack_model, .x = 3.5f, .z = -6, .yaw = -30, .scale = 1.7f},
    {&hay_bale_model, .x = 1.5f, .z = -2, .yaw = 50, .scale = 1.3f},
    {&oak_model, .x = -2, .z = -11, .tint = PAINT_LEAF_LIGHT},
}};
static const plot_t oaks = {{
    {&oak_model, .x = -3, .z = -4.5f, .tint = PAINT_LEAF_LIGHT},
    {&oak_model, .x = 3, .z = -10, .yaw = 60, .scale = 1.3f, .tint = PAINT_LEAF},
    {&bush_model, .x = 3, .z = -2, .scale = 1.4f, .tint = PAINT_LEAF},
}};
static const plot_t pines = {{
    {&pine_model, .x = -4, .z = -3.2f, .tint = PAINT_LEAF_DARK},
    {&pine_model, .x = 2.5f, .z = -5, .scale = 1.3f, .tint = PAINT_CANVAS},
    {&pine_model, .x = -2, .z = -10, .scale = 1.5f, .tint = PAINT_LEAF_DARK},
    {&pine_model, .x = 4, .z = -14, .scale = 1.2f, .tint = PAINT_LEAF_DARK},
}};
static const plot_t autumn = {{
    {&oak_model, .x = 3, .z = -4, .tint = PAINT_LEAF_AUTUMN},
    {&oak_model, .x = -3, .z = -9, .yaw = 60, .scale = 1.3f, .tint = PAINT_RUST},
    {&bush_model, .x = -3, .z = -2, .scale = 1.4f, .tint = PAINT_STRAW_DARK},
}};

enum {
    VENUE_PLOTS = 3
};

typedef struct venue {
    const plot_t *plots[VENUE_PLOTS]; ///< By turns, down each side.
    uint32_t grass, mown_grass;
    ty_vec2 stripes;
    float road; ///< Metres of sand to either side of the middle.
} venue_t;

#define LAWN .grass = PAINT_GRASS, .mown_grass = PAINT_GRASS_MOWN
#define LUSH .grass = PAINT_GRASS_LUSH, .mown_grass = PAINT_GRASS_LUSH_MOWN
#define DRY .grass = PAINT_GRASS_DRY, .mown_grass = PAINT_GRASS_DRY_MOWN

static const venue_t venues[] = {
    {{&grandstand, &blue_camp, &benches}, LAWN, .stripes = {0.25f, 0}},
    {{&crimson_camp, &pines, &crimson_camp}, DRY, .stripes = {0, 0.2f}},
    {{&oaks, &benches, &oaks}, LUSH, .stripes = {0.25f, 0}},
    {{&benches, &fair, &grandstand}, LAWN, .road = 14.5f},
    {{&pines, &pines, &blue_camp}, LUSH, .stripes = {0, 0.2f}},
    {{&autumn, &crimson_camp, &autumn}, DRY, .stripes = {0.25f, 0}},
    {{&harvest, &fair, &benches}, LAWN, .stripes = {0, 0.2f}},
    {{&grandstand, &crimson_camp, &blue_camp}, LUSH, .stripes = {0.15f, 0.15f}},
};

/// 1 for what is near, falling to 0 and below where nothing more is drawn.
static float growth_at(const scene_t *scene, float z) {
    return fminf((draw_distance[scene->quality] - scene->camera.eye.z + z) / grow_distance, 1);
}

/// `at` is on the fence, and a yaw of zero faces +Z.
static void dress_plot(const dresser_t *dresser, const plot_t *group, ty_vec3 at, float yaw,
                       float size) {
    for (int i = 0; i < TY_COUNT_OF(group->props) && group->props[i].model; i++) {
        prop_t item = group->props[i];
        item.scale = size * (item.scale > 0 ? item.scale : 1);
        dress_prop_within(dresser, item, at, yaw);
    }
}

/// Both sides of the lane from `near` to `far`. Returns `turn`, moved on by the plots that it used.
static int dress_stretch(const dresser_t *dresser, const venue_t *venue, float near, float far,
                         int turn) {
    int count = (int)fmaxf((near - far) / plot_length + 0.15f, 1);
    float length = (near - far) / (float)count;
    for (int i = 0; i < 2 * count; i++) {
        int row = i / 2;
        float side = i % 2 ? 1 : -1;
        ty_vec3 at = {side * LANE_HALF_WIDTH, 0, near - length * ((float)row + 0.5f)};
        float size = growth_at(dresser->scene, at.z);
        if (size > 0) {
            dress_fence(dresser, (ty_vec2){at.x, at.z + length / 2},
                        (ty_vec2){at.x, at.z - length / 2});
        }
        if (size > 0 && length > plot_length * 0.8f) {
            dress_plot(dresser, venue->plots[(turn + row + i % 2) % VENUE_PLOTS], at, -90 * side,
                       size);
        }
    }
    return turn + count;
}

void scenery_lane(scene_t *scene, const lane_t *lane, float time, float cheer) {
    const venue_t *venue = &venues[lane->venue % TY_COUNT_OF(venues)];
    dresser_t dresser = dresser_begin(scene, time, cheer);
    float end = lane->finish - lane_overrun, near = lane_start;
    int turn = 0;
    for (int i = 0; i < lane->gap_count; i++) {
        turn = dress_stretch(&dresser, venue, near, lane->gaps[i] + LANE_GAP / 2, turn);
        near = lane->gaps[i] - LANE_GAP / 2;
    }
    dress_stretch(&dresser, venue, near, end, turn);
    dress_plot(&dresser, &grandstand, V3(0, 0, end), 0, 1);
    float size = growth_at(scene, end);
    for (int side = -1; size > 0 && side <= 1; side += 2) {
        dress_fence(&dresser, (ty_vec2){(float)side * LANE_HALF_WIDTH, end}, (ty_vec2){0, end});
        dress_plot(&dresser, &benches, V3((float)side * plot_length, 0, end), 0, size);
    }
    dress_country(&dresser, (rect_t){-country_reach, end - plot_length, 2 * country_reach,
                                     lane_start - end + plot_length});

    // In steps, so that the shadows of what stands still can be kept.
    float focus = shadow_step * roundf(scene->camera.target.z / shadow_step);
    scene->shadow_centre = V3(0, 0, focus - shadow_step);
    scene->shadow_radius = shadow_radius * (scene->quality == QUALITY_LOW ? 1.6f : 1);

    turf_t *ground = &scene->environment.ground;
    ground->grass = HEX(venue->grass);
    ground->mown_grass = HEX(venue->mown_grass);
    ground->stripes = venue->stripes;
    ground->mown = (rect_t){-LANE_HALF_WIDTH, end, 2 * LANE_HALF_WIDTH, lane_start - end};
    if (venue->road > 0) {
        ground->sand_centre = (ty_vec2){0, (lane_start + end) / 2};
        ground->sand_reach = (ty_vec2){venue->road, (lane_start - end) / 2 - 1};
        ground->sand_rounding = 3;
    }
}
