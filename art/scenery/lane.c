// The drill's eight grounds: a fenced lane down -Z, with its own turf and its own company each
// side.
#include "art/scenery.h"

#include "art/scenery/dressing.h"

// Metres.
static const float lane_start = 24, lane_overrun = 21; ///< Behind the start, and past the finish.
static const float plot_length = 13;                   ///< Of each group of props along the lane.
static const float country_reach = 48;                 ///< From the middle of the lane.

/// One group of props: X is along the fence, and -Z is away from the lane.
typedef struct plot {
    prop props[6];
} plot;

static const plot grandstand = {{
    {&stand_model, .z = -1.8f, .dye = PAINT_GOLD},
    {&canopy_model, .z = -1.8f, .dye = PAINT_CRIMSON},
    {&banner_model, .x = -5.4f, .z = -1, .dye = PAINT_BLUE},
    {&banner_model, .x = 5.4f, .z = -1, .dye = PAINT_BLUE},
}};
static const plot benches = {{
    {&stand_model, .z = -1.6f, .dye = PAINT_BLUE},
    {&banner_model, .x = 5.4f, .z = -1, .dye = PAINT_GOLD},
    {&oak_model, .x = -3, .z = -10, .dye = PAINT_LEAF},
}};
static const plot blue_camp = {{
    {&pavilion_model, .x = -3, .z = -4, .yaw = 15, .dye = PAINT_BLUE},
    {&pavilion_model, .x = 3.5f, .z = -8, .yaw = -20, .scale = 1.2f, .dye = PAINT_GOLD},
    {&lance_rack_model, .x = 3, .z = -2, .dye = PAINT_BLUE},
    {&keg_model, .x = 5.2f, .z = -1.6f},
}};
static const plot crimson_camp = {{
    {&pavilion_model, .x = 2.5f, .z = -4.2f, .yaw = -10, .scale = 1.15f, .dye = PAINT_CRIMSON},
    {&pavilion_model, .x = -3.5f, .z = -9, .yaw = 20, .dye = PAINT_CRIMSON_DARK},
    {&banner_model, .x = -2, .z = -1.2f, .dye = PAINT_CRIMSON},
    {&keg_model, .x = -4.4f, .z = -2},
    {&keg_model, .x = -5.2f, .z = -2.6f, .scale = 0.85f},
}};
static const plot fair = {{
    {&bunting_model, .z = -0.9f},
    {&bunting_pole_model, .x = 3, .z = -0.9f},
    {&pavilion_model, .x = -3.5f, .z = -6, .yaw = 15, .dye = PAINT_TEAL},
    {&pavilion_model, .x = 3.5f, .z = -7, .yaw = -15, .dye = PAINT_PLUM},
}};
static const plot harvest = {{
    {&hay_stack_model, .x = -3, .z = -2.6f, .yaw = 20, .scale = 1.5f},
    {&hay_stack_model, .x = 3.5f, .z = -6, .yaw = -30, .scale = 1.7f},
    {&hay_bale_model, .x = 1.5f, .z = -2, .yaw = 50, .scale = 1.3f},
    {&oak_model, .x = -2, .z = -11, .dye = PAINT_LEAF_LIGHT},
}};
static const plot oaks = {{
    {&oak_model, .x = -3, .z = -4.5f, .dye = PAINT_LEAF_LIGHT},
    {&oak_model, .x = 3, .z = -10, .yaw = 60, .scale = 1.3f, .dye = PAINT_LEAF},
    {&bush_model, .x = 3, .z = -2, .scale = 1.4f, .dye = PAINT_LEAF},
}};
static const plot pines = {{
    {&pine_model, .x = -4, .z = -3.2f, .dye = PAINT_LEAF_DARK},
    {&pine_model, .x = 2.5f, .z = -5, .scale = 1.3f, .dye = PAINT_CANVAS},
    {&pine_model, .x = -2, .z = -10, .scale = 1.5f, .dye = PAINT_LEAF_DARK},
    {&pine_model, .x = 4, .z = -14, .scale = 1.2f, .dye = PAINT_LEAF_DARK},
}};
static const plot autumn = {{
    {&oak_model, .x = 3, .z = -4, .dye = PAINT_LEAF_AUTUMN},
    {&oak_model, .x = -3, .z = -9, .yaw = 60, .scale = 1.3f, .dye = PAINT_RUST},
    {&bush_model, .x = -3, .z = -2, .scale = 1.4f, .dye = PAINT_STRAW_DARK},
}};

typedef struct venue {
    const plot *plots[3]; ///< By turns, down each side.
    uint32_t grass, mown_grass;
    ty_vec2 stripes;
    float road; ///< Metres of sand to either side of the middle.
} venue;

#define LAWN .grass = PAINT_GRASS, .mown_grass = PAINT_GRASS_MOWN
#define LUSH .grass = PAINT_GRASS_LUSH, .mown_grass = PAINT_GRASS_LUSH_MOWN
#define DRY .grass = PAINT_GRASS_DRY, .mown_grass = PAINT_GRASS_DRY_MOWN

static const venue venues[] = {
    {{&grandstand, &blue_camp, &benches}, LAWN, .stripes = {0.25f, 0}},
    {{&crimson_camp, &pines, &crimson_camp}, DRY, .stripes = {0, 0.2f}},
    {{&oaks, &benches, &oaks}, LUSH, .stripes = {0.25f, 0}},
    {{&benches, &fair, &grandstand}, LAWN, .road = 14.5f},
    {{&pines, &pines, &blue_camp}, LUSH, .stripes = {0, 0.2f}},
    {{&autumn, &crimson_camp, &autumn}, DRY, .stripes = {0.25f, 0}},
    {{&harvest, &fair, &benches}, LAWN, .stripes = {0, 0.2f}},
    {{&grandstand, &crimson_camp, &blue_camp}, LUSH, .stripes = {0.25f, 0}, .road = 9},
};

/// `at` is on the fence, and a yaw of zero faces +Z.
static void dress_plot(const dresser *set, const plot *group, ty_vec3 at, float yaw) {
    transform within = PLACE(.at = at, .yaw = glm_rad(yaw));
    for (int i = 0; i < COUNT_OF(group->props) && group->props[i].shape; i++) {
        prop item = group->props[i];
        ty_vec3 place = transform_point(within, V3(item.x, 0, item.z));
        item.x = place.x;
        item.z = place.z;
        item.yaw += yaw;
        dress_prop(set, item);
    }
}

/// Both sides of the lane from `near` to `far`. Returns `turn`, moved on by the plots that it used.
static int dress_stretch(const dresser *set, const venue *place, float near, float far, int turn) {
    int count = (int)((near - far) / plot_length + 0.15f);
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side * LANE_HALF_WIDTH;
        dress_fence(set, (ty_vec2){x, near}, (ty_vec2){x, far});
        for (int i = 0; i < count; i++) {
            float z = ty_lerp(near, far, ((float)i + 0.5f) / (float)count);
            dress_plot(set, place->plots[(turn + i + (side > 0)) % COUNT_OF(place->plots)],
                       V3(x, 0, z), -90 * (float)side);
        }
    }
    return turn + count;
}

void scenery_lane(scene *stage, const lane *way, float time, float cheer) {
    const venue *place = &venues[way->venue % COUNT_OF(venues)];
    dresser set = dresser_begin(stage, time, cheer);
    float end = way->finish - lane_overrun, near = lane_start;
    int turn = 0;
    for (int i = 0; i < way->gap_count; i++) {
        turn = dress_stretch(&set, place, near, way->gaps[i] + LANE_GAP / 2, turn);
        near = way->gaps[i] - LANE_GAP / 2;
    }
    dress_stretch(&set, place, near, end, turn);
    dress_fence(&set, (ty_vec2){-LANE_HALF_WIDTH, end}, (ty_vec2){LANE_HALF_WIDTH, end});
    for (int i = -1; i <= 1; i++) {
        dress_plot(&set, i ? &benches : &grandstand, V3((float)i * plot_length, 0, end), 0);
    }
    dress_country(&set, (rect){-country_reach, end - plot_length, 2 * country_reach,
                               lane_start - end + plot_length});

    terrain *ground = &stage->surroundings.ground;
    ground->grass = paint_color(place->grass);
    ground->mown_grass = paint_color(place->mown_grass);
    ground->stripes = place->stripes;
    ground->mown = (rect){-LANE_HALF_WIDTH, end, 2 * LANE_HALF_WIDTH, lane_start - end};
    if (place->road > 0) {
        ground->sand_centre = (ty_vec2){0, (lane_start + end) / 2};
        ground->sand_reach = (ty_vec2){place->road, (lane_start - end) / 2 - 1};
        ground->sand_rounding = 3;
    }
}
