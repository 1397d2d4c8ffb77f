// The renderer, drawing off-screen.
#include "art/daylight.h"
#include "art/kit.h"
#include "art/scenery.h"
#include "art/soldier.h"
#include "engine/platform/gl.h"
#include "engine/platform/platform.h"
#include "engine/render/effects.h"
#include "engine/render/renderer.h"
#include "tests/support/hooks.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 320,
    HEIGHT = 240,
    FILES = 60
};

typedef struct picture {
    uint8_t rgb[HEIGHT][WIDTH][3];
} picture_t;

static const part_t block_parts[] = {
    {"block", BOX(1, 2, 1), .at = {0, 1, 0}, .paint = PAINT_WHITE, .tinted = true}};
static const model_t block = MODEL(block_parts);
static const material_t red = {.tint = HEX_INIT(0xFF0000)};

static platform_t *window;
static renderer_t *renderer;
static scene_t *scene;
static picture_t shown, before;
static army_soldier_t soldiers[FILES * FILES];

static void open_window(void) {
    const char *cause = "";
    window = platform_open(&(platform_def_t){.width = WIDTH, .height = HEIGHT, .offscreen = true},
                           &cause);
    assert_non_null(window);
}

static int open_studio(void **state) {
    (void)state;
    open_window();
    renderer = renderer_create((ty_parallel){0});
    scene = scene_create();
    return renderer && scene ? 0 : -1;
}

static int close_studio(void **state) {
    (void)state;
    scene_destroy(scene);
    renderer_destroy(renderer);
    platform_close(window);
    return 0;
}

static void begin(quality_t quality, float pitch, float distance) {
    scene_begin(scene, WIDTH, HEIGHT, quality);
    scene->camera = camera_orbit(V3(0, 0, 0), 0, pitch, distance, 0.7f, scene_viewport(scene));
    scenery_plain_field(scene, V3(0, 0, 0), 16, 0);
    scene->environment.ground.mown_grass = scene->environment.ground.grass;
}

static void draw(const canvas_t *overlay) {
    before = shown;
    renderer_draw(renderer, scene, overlay);
    assert_true(platform_read_pixels(window, shown.rgb[0][0]));
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

static const uint8_t *seen_at(const camera_t *camera, ty_vec3 point) {
    ty_vec2 pixel = {0};
    assert_true(camera_to_pixel(camera, point, &pixel) &&
                rect_contains(camera->viewport, pixel.x, pixel.y));
    return shown.rgb[(int)pixel.y][(int)pixel.x];
}

static bool is_red(const uint8_t *rgb) {
    return rgb[0] > 2 * rgb[1] && rgb[0] > 2 * rgb[2];
}

/// Where the shadow of a point falls.
static ty_vec3 shadow_of(ty_vec3 point) {
    ty_vec3 to_sun = scene->environment.lighting->to_sun;
    return v3_step(point, to_sun, -point.y / to_sun.y);
}

static void add_ranks(int files, float spacing) {
    for (int i = 0; i < files * files; i++) {
        int file = i % files, rank = i / files;
        float middle = (float)(files - 1) / 2;
        soldiers[i] = (army_soldier_t){
            .position = {((float)file - middle) * spacing, ((float)rank - middle) * spacing},
            .facing = {0, 1}};
    }
    scene_add_army(scene, (army_t){.type = &soldier_type,
                                   .soldiers = soldiers,
                                   .count = files * files,
                                   .tint = HEX(PAINT_BLUE)});
}

TEST(a_model_its_shadow_the_grass_and_the_sky_show_at_every_quality) {
    for (quality_t quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        begin(quality, 0.2f, 10);
        scene_add_model(scene, &block, GLMS_MAT4_IDENTITY, red);
        draw(NULL);
        const uint8_t *grass = seen_at(&scene->camera, V3(-2, 0, 0)),
                      *sky = shown.rgb[0][WIDTH / 2];
        assert_true(is_red(seen_at(&scene->camera, V3(0, 1, 0.5f))));
        assert_true(grass[1] > grass[0] && grass[1] > grass[2] && sky[2] > sky[0]);
        assert_true(seen_at(&scene->camera, shadow_of(V3(0, 1.6f, 0)))[1] < grass[1] * 3 / 4);
    }
}

/// Up to two blocks, and a flag whose last corner can move within its bounds.
typedef struct arrangement {
    float blocks_x[2], flag_x, flag_lean;
    int block_count;
} arrangement_t;

static void draw_arrangement(arrangement_t things) {
    begin(QUALITY_LOW, 0.9f, 14);
    for (int i = 0; i < things.block_count; i++) {
        scene_add_model(scene, &block, PLACE(.at = {things.blocks_x[i], 0, 0.5f * (float)i}), red);
    }
    float x = things.flag_x;
    const ty_vec3 corners[] = {{x, 2, 3}, {x + 2, 2, 3}, {x, 1, 3}, {x + things.flag_lean, 1, 3}};
    scene_add_cloth(scene, corners, 2, 2, &red.tint);
    draw(NULL);
}

TEST(kept_shadows_equal_fresh_ones_whatever_has_moved_come_or_gone) {
    const arrangement_t first = {{0, 1}, -3, 2, 2};
    const arrangement_t changes[] = {{{0, -1}, -3, 2, 2},
                                     {{-4, 3}, -3, 2, 2},
                                     {{0, 1}, -3, 2, 1},
                                     {{0, 1}, 2, 2, 2},
                                     {{0, 1}, -3, 1, 2}};
    for (int i = 0; i < TY_COUNT_OF(changes); i++) {
        draw_arrangement(first);
        draw_arrangement(changes[i]);
        assert_memory_not_equal(&shown, &before, sizeof shown);
        renderer_destroy(renderer);
        renderer = renderer_create((ty_parallel){0});
        draw_arrangement(changes[i]);
        assert_memory_equal(&shown, &before, sizeof shown);
    }
}

TEST(the_inset_has_its_own_view_and_keeps_to_its_rectangle) {
    begin(QUALITY_MEDIUM, 0.6f, 10);
    scene_add_model(scene, &block, PLACE(.at = {50, 0, 0}), red);
    draw(NULL);
    scene->inset = camera_orbit(V3(50, 1, 0), 0, 0, 1.2f, 0.5f, (rect_t){200, 20, 100, 60});
    draw(NULL);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        bool inside = rect_contains(scene->inset.viewport, (float)x, (float)y);
        assert_true(inside ? is_red(shown.rgb[y][x])
                           : memcmp(shown.rgb[y][x], before.rgb[y][x], 3) == 0);
    }
}

TEST(marks_keep_their_colour_and_hide_behind_solids_and_a_faded_model_is_seen_through) {
    begin(QUALITY_LOW, 0.9f, 12);
    scene_add_model(scene, &block, PLACE(.at = {0, 0, -1}), red);
    scene_add_model(scene, &block, PLACE(.at = {-4, 0, 0}),
                    (material_t){.tint = red.tint, .fade = 0.5f});
    effect_ring(scene, (ring_mark_t){.radius = 2, .width = 0.6f, .tint = HEX(0x1020F0)});
    draw(NULL);
    assert_memory_equal(seen_at(&scene->camera, V3(0, 0, 2)), ((uint8_t[]){0x10, 0x20, 0xF0}), 3);
    assert_true(is_red(seen_at(&scene->camera, V3(0, 0, -2))));
    const uint8_t *grass = seen_at(&scene->camera, V3(0, 0, 1));
    assert_near(seen_at(&scene->camera, V3(-4, 2, 0))[1], grass[1] / 2.0, 12);
}

/// The mean colour of the middle of the picture.
static ty_vec3 mean_color(int reach) {
    ty_vec3 sum = {0};
    for (int y = HEIGHT / 2 - reach; y < HEIGHT / 2 + reach; y++) {
        for (int x = WIDTH / 2 - reach; x < WIDTH / 2 + reach; x++) {
            sum = ty_vec3_add(sum, V3(shown.rgb[y][x][0], shown.rgb[y][x][1], shown.rgb[y][x][2]));
        }
    }
    return ty_vec3_scale(sum, 0.25f / (float)(reach * reach));
}

TEST(ranks_are_no_darker_or_less_blue_from_afar_than_close_up) {
    const float pixels_per_metre[] = {60, 26, 10, 3, 0.7f}, spacing = 1.2f;
    ty_vec3 nearest = {0};
    for (int i = 0; i < 10; i++) {
        float scale = pixels_per_metre[i % 5];
        begin(i < 5 ? QUALITY_HIGH : QUALITY_LOW, 0.8f, 1);
        scene->camera.field_of_view = 0.2f;
        scene->camera.eye =
            ty_vec3_scale(scene->camera.eye, camera_focal_length(&scene->camera) / scale);
        scene->shadow_radius = fmaxf(8, 100 / scale);
        scene->environment.fog_distance = 0;
        add_ranks(scale > 20 ? 12 : FILES, spacing);
        draw(NULL);
        ty_vec3 mean = mean_color((int)fminf(108, scale * spacing * (scale > 20 ? 3 : 15)));
        nearest = i == 0 ? mean : nearest;
        const float leeway = 8;
        assert_true(mean.x + mean.y + mean.z > nearest.x + nearest.y + nearest.z - 3 * leeway);
        assert_true(mean.z - mean.y > nearest.z - nearest.y - leeway);
        assert_true(scale > 3 || mean.z > mean.y + 40);
    }
}

TEST(polished_metal_that_mirrors_the_ground_is_not_darker_than_black) {
    static const part_t plate_parts[] = {
        {"plate", BOX(2, 2, 1), .at = {0, 1, 0}, .paint = PAINT_WHITE, .shine = 1}};
    static const model_t plate = MODEL(plate_parts);
    static const lighting_t sky_alone = {
        .to_sun = {0, 1, -1}, .sky_fill = {HEX_INIT(0xFFFFFF), 1}, .horizon = HEX_INIT(0xFFFFFF)};
    for (quality_t quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality++) {
        begin(quality, 1.3f, 10);
        scene->environment.lighting = &sky_alone;
        scene->environment.fog_start = 0;
        scene->environment.fog_distance = 10;
        scene_add_model(scene, &plate, GLMS_MAT4_IDENTITY, PLAIN);
        draw(NULL);
        // About half of it is lost in white fog, which a root of less than zero would wipe out.
        assert_in_range(seen_at(&scene->camera, V3(0, 1, 0.5f))[2], 110, 150);
    }
}

TEST(impostors_come_out_the_same_when_threads_share_the_painting) {
    static int threads = 3;
    for (int pitch = 1; pitch <= 3; pitch++) {
        for (int shared = 1; shared >= 0; shared--) {
            renderer_destroy(renderer);
            renderer = renderer_create(shared ? plain_threads(&threads) : (ty_parallel){0});
            begin(QUALITY_LOW, 0.5f * (float)pitch, 60); // They pass both sides of the picture.
            add_ranks(FILES, 0.9f);
            draw(NULL);
        }
        const uint8_t *middle = seen_at(&scene->camera, V3(0.45f, 1, 0.45f));
        assert_true(middle[2] > middle[0]);
        assert_memory_equal(&shown, &before, sizeof shown);
    }
}

static void draw_everything(quality_t quality) {
    static const uint8_t atlas[] = {255, 255, 255, 255};
    canvas_vertex_t corners[] = {{0, 0, 0, 0, HEX_INIT(0xFF00FF)},
                                 {40, 0, 0, 0, HEX_INIT(0xFF00FF)},
                                 {0, 40, 0, 0, HEX_INIT(0xFF00FF)}};
    begin(quality, 0.25f, 30);
    scenery_ring(scene, 1, 1);
    add_ranks(20, 2);
    draw(&(canvas_t){corners, 3, atlas, .atlas_size = 2, .atlas_rows = 2, .atlas_version = 1});
    assert_memory_equal(shown.rgb[5][5], ((uint8_t[]){255, 0, 255}), 3);
}

TEST(the_same_picture_comes_back_after_the_context_is_lost) {
    for (quality_t quality = QUALITY_LOW; quality <= QUALITY_HIGH; quality += 2) {
        renderer_destroy(
            renderer); // It may hold pictures of soldiers from a slightly different view.
        renderer = renderer_create((ty_parallel){0});
        draw_everything(quality);
        platform_close(window);
        open_window();
        assert_true(renderer_restore(renderer));
        draw_everything(quality);
        assert_memory_equal(&shown, &before, sizeof shown);
    }
}

TEST(every_light_is_distinct_and_keeps_colours_and_shadows_readable) {
    for (int light = 0; light < DAYLIGHT_COUNT; light++) {
        assert_ptr_equal(daylight_for(1, light), daylight_for(1 + (uint64_t)light, 0));
        begin(QUALITY_LOW, 0.2f, 10);
        scene->environment.lighting = daylight_for(1, light);
        scene_add_model(scene, &block, GLMS_MAT4_IDENTITY, red);
        draw(NULL);
        const uint8_t *grass = seen_at(&scene->camera, V3(0, 0, 3));
        const uint8_t *front = seen_at(&scene->camera, V3(0, 1, 0.5f));
        assert_true(is_red(front) && front[0] > 180 && grass[1] > grass[0] && grass[1] > 120);
        assert_true(seen_at(&scene->camera, shadow_of(V3(0, 1.9f, 0)))[1] < grass[1] - 15);
        assert_memory_not_equal(shown.rgb[0], before.rgb[0], sizeof shown.rgb[0]);
    }
}

TEST(earth_shows_where_the_grass_is_worn_and_the_grass_grows_back) {
    static wear_map_t wear;
    for (int i = 0; i < 40 * 40; i++) {
        int x = i % 40, z = i / 40;
        wear_add(&wear, (ty_vec2){1 + 0.1f * (float)x, 0.1f * (float)z - 2}, 1);
    }
    wear_add(&wear, (ty_vec2){-200, 0}, 1); // The map grows twice.
    for (int round = 0; round < 4; round++) {
        for (int tick = 0; round == 3 && tick < 6 * 60 * 60; tick++) {
            wear_regrow(&wear);
        }
        begin((quality_t)(round % 3), 0.9f, 14);
        scene->environment.ground.wear = &wear;
        draw(NULL);
        const uint8_t *worn = seen_at(&scene->camera, V3(3, 0, 0));
        const uint8_t *grass = seen_at(&scene->camera, V3(-3, 0, 0));
        assert_int_equal(worn[1] - worn[0] < grass[1] - grass[0] - 15, round < 3);
    }
}

TEST(contact_shade_darkens_the_ground_under_a_thing_and_fades_out) {
    begin(QUALITY_LOW, 1.2f, 12);
    effect_contact_shade(&scene->effects, &(transform_t){GLM_MAT4_IDENTITY_INIT}, (ty_vec2){2, 0},
                         1, 1);
    draw(NULL);
    int grass = seen_at(&scene->camera, V3(0, 0, 3))[1];
    assert_true(seen_at(&scene->camera, V3(1.9f, 0, 0))[1] < grass / 2);
    assert_in_range(seen_at(&scene->camera, V3(0, 0, 0.5f))[1], (unsigned)grass / 2,
                    (unsigned)grass - 10);
    assert_int_equal(seen_at(&scene->camera, V3(2.8f, 0, 0.8f))[1], grass);
}

TEST(cloud_shadows_darken_some_of_the_ground_and_drift) {
    for (int frame = 0; frame < 3; frame++) {
        begin(QUALITY_MEDIUM, 1.2f, 100);
        scene->environment.cloud_size = frame ? 20 : 0;
        scene->environment.time = frame == 2 ? 30 : 0;
        draw(NULL);
        int darker = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            darker += shown.rgb[i / WIDTH][i % WIDTH][1] < before.rgb[i / WIDTH][i % WIDTH][1] - 12;
        }
        assert_true(frame == 0 || (darker > WIDTH * HEIGHT / 20 && darker < WIDTH * HEIGHT / 2));
    }
}

TEST(matrices_stay_aligned_for_avx_as_a_scene_grows) {
    begin(QUALITY_LOW, 0.5f, 10);
    for (int i = 0; i < 100000; i++) {
        scene_add_model(scene, &block, GLMS_MAT4_IDENTITY, red);
        assert_int_equal((uintptr_t)&scene->instances.items[0].transform % 32, 0);
    }
}

TEST(a_frame_of_no_size_draws_nothing_and_an_empty_one_is_black) {
    draw_arrangement((arrangement_t){{2, 0}, .block_count = 2});
    scene_begin(scene, 0, 0, QUALITY_HIGH);
    draw(NULL);
    assert_memory_equal(&shown, &before, sizeof shown);
    scene_begin(scene, WIDTH, HEIGHT, QUALITY_HIGH);
    draw(NULL);
    assert_near(ty_vec3_length(mean_color(HEIGHT / 2)), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_its_shadow_the_grass_and_the_sky_show_at_every_quality),
        cmocka_unit_test(kept_shadows_equal_fresh_ones_whatever_has_moved_come_or_gone),
        cmocka_unit_test(the_inset_has_its_own_view_and_keeps_to_its_rectangle),
        cmocka_unit_test(
            marks_keep_their_colour_and_hide_behind_solids_and_a_faded_model_is_seen_through),
        cmocka_unit_test(ranks_are_no_darker_or_less_blue_from_afar_than_close_up),
        cmocka_unit_test(polished_metal_that_mirrors_the_ground_is_not_darker_than_black),
        cmocka_unit_test(impostors_come_out_the_same_when_threads_share_the_painting),
        cmocka_unit_test(the_same_picture_comes_back_after_the_context_is_lost),
        cmocka_unit_test(every_light_is_distinct_and_keeps_colours_and_shadows_readable),
        cmocka_unit_test(earth_shows_where_the_grass_is_worn_and_the_grass_grows_back),
        cmocka_unit_test(contact_shade_darkens_the_ground_under_a_thing_and_fades_out),
        cmocka_unit_test(cloud_shadows_darken_some_of_the_ground_and_drift),
        cmocka_unit_test(matrices_stay_aligned_for_avx_as_a_scene_grows),
        cmocka_unit_test(a_frame_of_no_size_draws_nothing_and_an_empty_one_is_black),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
