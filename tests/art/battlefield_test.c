// A battlefield with one of everything, drawn off-screen.
#include "art/battlefield.h"
#include "art/volley.h"
#include "art/warriors.h"
#include "engine/platform/gl.h"
#include "engine/platform/platform.h"
#include "engine/render/effects.h"
#include "engine/render/renderer.h"
#include "tests/support/test.h"

enum {
    WIDTH = 320,
    HEIGHT = 200,
    CELLS = 80,
    FILES = 12,
    MEN = FILES * FILES
};

static const float half_width = 80, water_level = -0.4f, deck = 0.3f;
static const ty_vec3 summit = {-40, 14, 30}, wood = {45, 0, 40}, rocks = {50, 0, -55};
static const float river_z = -20, gate_z = -60;

static platform_t *window;
static renderer_t *renderer;
static scene_t *scene;
static battlefield_t *field;
static uint8_t shown[HEIGHT][WIDTH][3];
static army_soldier_t soldiers[MEN];

static float hill_height(float x, float z) {
    return summit.y * glm_smooth(glm_clamp_zo(1 - hypotf(x - summit.x, z - summit.z) / 32));
}

static battlefield_t *make_field(void) {
    static uint8_t covers[CELLS * CELLS];
    static float heights[CELLS * CELLS];
    for (int i = 0; i < CELLS * CELLS; i++) {
        int column = i % CELLS, row = i / CELLS;
        float x = 2 * (float)column + 1 - half_width, z = 2 * (float)row + 1 - half_width;
        bool wet = fabsf(z - river_z) < 8, bridged = wet && fabsf(x) < 4;
        covers[i] = bridged                                 ? COVER_BRIDGE
                    : wet                                   ? COVER_WATER
                    : hypotf(x - wood.x, z - wood.z) < 25   ? COVER_WOOD
                    : hypotf(x - rocks.x, z - rocks.z) < 10 ? COVER_ROCK
                                                            : COVER_GRASS;
        heights[i] = bridged ? deck : wet ? -1.3f : hill_height(x, z);
    }
    const structure_t structures[] = {{STRUCTURE_BRIDGE, {{0, river_z - 9}, {0, river_z + 9}, 4}},
                                      {STRUCTURE_GATE, {{-4, gate_z}, {4, gate_z}, 1}},
                                      {STRUCTURE_WALL, {{-30, gate_z}, {-7, gate_z}, 1}},
                                      {STRUCTURE_TOWER, {{-30, gate_z}, {-30, gate_z}, 3}},
                                      {STRUCTURE_KEEP, {{-20, -72}, {-20, -72}, 7}}};
    return battlefield_create(&(battlefield_def_t){
        .map = {CELLS, CELLS, 2, {-half_width, -half_width}, .heights = heights},
        .covers = covers,
        .water_level = water_level,
        .structures = structures,
        .structure_count = TY_COUNT_OF(structures)});
}

static int open_studio(void **state) {
    (void)state;
    const char *cause;
    window = platform_open(&(platform_def_t){WIDTH, HEIGHT, .offscreen = true}, &cause);
    renderer = window ? renderer_create((ty_parallel){0}) : NULL;
    scene = scene_create();
    field = make_field();
    return renderer && scene && field ? 0 : -1;
}

static int close_studio(void **state) {
    (void)state;
    battlefield_destroy(field);
    scene_destroy(scene);
    renderer_destroy(renderer);
    platform_close(window);
    return 0;
}

static void look_at(ty_vec3 target, float pitch, float distance, quality_t quality) {
    scene_begin(scene, WIDTH, HEIGHT, quality);
    scene->camera = camera_orbit(target, 0, pitch, distance, 0.6f, scene_viewport(scene));
}

static void add_regiment(ty_vec3 centre, warrior_kind_t kind, float running) {
    for (int i = 0; i < MEN; i++) {
        int file = i % FILES - FILES / 2, rank = i / FILES - FILES / 2;
        ty_vec2 at = {centre.x + 0.7f * (float)file, centre.z + 0.7f * (float)rank};
        soldiers[i] = (army_soldier_t){
            at, {0, 1}, hill_height(at.x, at.y), .walking = running, .running = running};
    }
    scene_add_army(scene, (army_t){&WARRIOR_TYPES[LIVERY_CRIMSON][kind], soldiers, MEN,
                                   LIVERY_TINTS[LIVERY_CRIMSON]});
}

static void draw(void) {
    renderer_draw(renderer, scene, NULL);
    assert_true(platform_read_pixels(window, shown[0][0]));
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static const uint8_t *seen_at(ty_vec3 point) {
    ty_vec2 pixel = {0};
    assert_true(camera_to_pixel(&scene->camera, point, &pixel) &&
                rect_contains(scene->camera.viewport, pixel.x, pixel.y));
    return shown[(int)pixel.y][(int)pixel.x];
}

static bool is_green(const uint8_t *rgb) {
    return rgb[1] > rgb[0] && rgb[1] > rgb[2];
}

TEST(the_drawn_ground_is_where_the_map_says_and_marks_lie_on_it) {
    const ty_vec3 places[] = {
        summit, {-30, hill_height(-30, 35), 35}, {30, water_level, river_z}, {0, deck, river_z}};
    for (int i = 0; i < TY_COUNT_OF(places); i++) {
        look_at(places[i], 0.7f, 30, QUALITY_LOW);
        battlefield_draw(field, scene, 0, 0);
        int first = scene->effects.count;
        effect_disc(scene, V3(places[i].x, 0, places[i].z), 0.8f, 0, HEX(0xFF00FF));
        battlefield_drape(field, scene, first);
        float middle =
            (scene->effects.items[first].position.y + scene->effects.items[first + 2].position.y) /
            2;
        assert_near(middle, places[i].y, 0.15);
        draw();
        assert_memory_equal(seen_at(places[i]), ((uint8_t[]){255, 0, 255}), 3);
    }
}

TEST(water_is_blue_the_bridge_brown_and_grass_green_at_every_quality) {
    for (quality_t quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        look_at(V3(0, 0, river_z), 1, 80, quality);
        battlefield_draw(field, scene, 0, 0);
        draw();
        const uint8_t *water = seen_at(V3(-20, water_level, river_z)),
                      *planks = seen_at(V3(0, deck, river_z + 2));
        assert_true(water[2] > water[0] + 60 && planks[0] > planks[1] && planks[1] > planks[2]);
        assert_true(is_green(seen_at(V3(-20, 0, river_z + 16))));
    }
}

TEST(far_soldiers_show_on_a_hill_and_are_hidden_behind_it) {
    for (quality_t quality = QUALITY_LOW; quality <= QUALITY_MEDIUM; quality++) {
        for (int behind = 0; behind <= 1; behind++) {
            ty_vec3 centre = {summit.x, 0, summit.z + (behind ? -33.0f : 14.0f)};
            centre.y = hill_height(centre.x, centre.z) + 0.8f;
            look_at(summit, 0.1f, 65, quality);
            scene->camera.field_of_view = 0.9f;
            add_regiment(centre, WARRIOR_SPEARMAN, 0);
            battlefield_draw(field, scene, 0, 0);
            draw();
            assert_int_equal(is_green(seen_at(centre)), behind);
        }
    }
}

/// The sum of the widths of the trees within `reach` of a place, as shares of their models'.
static float foliage_near(ty_vec3 place, float reach) {
    float sum = 0;
    for (int i = 0; i < scene->instances.count; i++) {
        const transform_t *transform = &scene->instances.items[i].transform;
        if (hypotf(transform->m30 - place.x, transform->m32 - place.z) < reach) {
            sum += hypotf(transform->m00, transform->m02);
        }
    }
    return sum;
}

TEST(a_wood_thins_out_round_soldiers_and_grows_back_when_they_leave) {
    ty_vec3 elsewhere = {wood.x + 17, 0, wood.z};
    float near[3], far[3];
    for (int frame = 0; frame < 3; frame++) {
        look_at(wood, 0.8f, 90, QUALITY_HIGH);
        if (frame == 1) {
            add_regiment(wood, WARRIOR_SPEARMAN, 0);
        }
        battlefield_draw(field, scene, 10 * (float)(frame + 1), 0);
        near[frame] = foliage_near(wood, 5);
        far[frame] = foliage_near(elsewhere, 5);
    }
    assert_true(near[0] > 1 && near[1] < near[0] / 2 && far[0] > 1);
    assert_near(near[2], near[0], 1e-4);
    assert_near(far[1], far[0], 1e-4);
}

TEST(a_whole_gate_hides_the_yard_and_a_broken_one_shows_it) {
    for (int broken = 0; broken <= 1; broken++) {
        look_at(V3(0, 2, gate_z), 0.3f, 20, QUALITY_LOW);
        battlefield_draw(field, scene, 0, (float)broken);
        draw();
        assert_int_equal(is_green(seen_at(V3(0.4f, 2.6f, gate_z))), broken);
    }
}

TEST(only_galloping_horse_raise_dust_and_it_lies_behind_them) {
    for (int i = 0; i < 3; i++) {
        look_at(V3(0, 0, 20), 0.8f, 60, QUALITY_LOW);
        add_regiment(V3(0, 0, 20), i == 0 ? WARRIOR_SPEARMAN : WARRIOR_RIDER, i == 1 ? 0 : 1);
        battlefield_draw(field, scene, 0, 0);
        assert_int_equal(scene->effects.count > 0, i == 2);
    }
    float sum = 0;
    for (int i = 0; i < scene->effects.count; i++) {
        sum += scene->effects.items[i].position.z;
    }
    assert_true(sum / (float)scene->effects.count < 17);
}

TEST(a_volley_darkens_the_ground_and_costs_no_more_however_large) {
    static volley_arrow_t arrows[20000];
    for (int i = 0; i < TY_COUNT_OF(arrows); i++) {
        int file = i % 200, rank = i / 200;
        arrows[i] = (volley_arrow_t){
            {0.1f * (float)file - 10, 25, 20 + 0.2f * (float)rank}, {0, 0, -1}, 0, (uint32_t)i};
    }
    int green[2];
    for (int flying = 0; flying <= 1; flying++) {
        look_at(V3(0, 8, 30), 0.5f, 120, QUALITY_LOW);
        battlefield_draw(field, scene, 0, 0);
        volley_draw_flying(scene, arrows, flying * TY_COUNT_OF(arrows));
        draw();
        green[flying] = seen_at(V3(0, 0, 30))[1];
    }
    assert_true(green[1] < green[0] * 3 / 4);
    assert_in_range(scene->effects.count / 6, 2 * 600, 2 * 800); // A streak and a shade for each.
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drawn_ground_is_where_the_map_says_and_marks_lie_on_it),
        cmocka_unit_test(water_is_blue_the_bridge_brown_and_grass_green_at_every_quality),
        cmocka_unit_test(far_soldiers_show_on_a_hill_and_are_hidden_behind_it),
        cmocka_unit_test(a_wood_thins_out_round_soldiers_and_grows_back_when_they_leave),
        cmocka_unit_test(a_whole_gate_hides_the_yard_and_a_broken_one_shows_it),
        cmocka_unit_test(only_galloping_horse_raise_dust_and_it_lies_behind_them),
        cmocka_unit_test(a_volley_darkens_the_ground_and_costs_no_more_however_large),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
