// What a player of pickup sees: the whole floor, the knight and every ball.
#include "tests/games/pickup_rig.h"

#include "art/kit.h"
#include "engine/platform/platform.h"
#include "engine/render/renderer.h"

#include <stdlib.h>

static const struct {
    int width, height;
} WINDOWS[] = {{1280, 720}, {800, 600}, {2560, 1440}, {390, 844}, {844, 390},
               {320, 568},  {600, 600}, {768, 1024},  {3440, 900}};

static ty_vec2 pixel_of(const pickup_rig_t *rig, ty_vec3 point) {
    camera_t view = pickup_floor_camera(&rig->context);
    ty_vec2 pixel = {0};
    assert_true(camera_to_pixel(&view, point, &pixel));
    return pixel;
}

TEST(the_camera_looks_down_at_54_degrees_with_the_whole_floor_in_view_and_clear_of_the_panel) {
    for (int i = 0; i < TY_COUNT_OF(WINDOWS); i++) {
        pickup_rig_t *rig =
            rig_open(PICKUP_CLASSIC, 1, WINDOWS[i].width, WINDOWS[i].height, LANGUAGE_ZH);
        rig_add_ghost(rig);
        rig_bot_ticks(rig, 200);
        rig_lay_out(rig);
        camera_t view = pickup_floor_camera(&rig->context);
        assert_near(camera_get_axes(&view).forward.y, -sin(54 * M_PI / 180), 1e-3);
        rect_t panel = ui_rect(rig->context.ui, "pickup");
        assert_true(panel.width > 0);
        for (int step = 0; step < 11 * 11; step++) {
            int row = step / 11, column = step % 11;
            ty_vec2 at = pixel_of(rig, V3((float)column - 5, 0, (float)row - 5));
            assert_true(rect_contains(view.viewport, at.x, at.y));
            assert_false(rect_contains(panel, at.x, at.y));
        }
        rig_close(rig);
    }
}

enum {
    WIDTH = 640,
    HEIGHT = 400,
    FRAME_BYTES = WIDTH * HEIGHT * 3
};

static void draw(pickup_rig_t *rig, platform_t *window, renderer_t *renderer, uint8_t *frame) {
    scene_t *world = scene_create();
    scene_begin(world, WIDTH, HEIGHT, QUALITY_LOW);
    rig_lay_out(rig);
    pickup_game.modes->view->draw(rig->view, rig->rules, &rig->context, world);
    renderer_draw(renderer, world, ui_paint(rig->context.ui));
    assert_true(platform_read_pixels(window, frame));
    scene_destroy(world);
}

/// How many of the 7 × 7 pixels round a point are plainly different in the two frames.
static int pixels_changed(const uint8_t *a, const uint8_t *b, ty_vec2 centre) {
    int changed = 0;
    for (int i = 0; i < 49; i++) {
        int at = 3 * (((int)centre.y + i / 7 - 3) * WIDTH + (int)centre.x + i % 7 - 3);
        changed +=
            abs(a[at] - b[at]) + abs(a[at + 1] - b[at + 1]) + abs(a[at + 2] - b[at + 2]) > 60;
    }
    return changed;
}

TEST(the_knight_and_all_seven_balls_are_drawn_where_they_are) {
    const char *failure = "";
    platform_t *window =
        platform_open(&(platform_def_t){WIDTH, HEIGHT, .offscreen = true}, &failure);
    assert_non_null(window);
    renderer_t *renderer = renderer_create((ty_parallel){0});
    static uint8_t dealt[FRAME_BYTES], cleared[FRAME_BYTES];
    for (uint64_t seed = 1; seed <= 3; seed++) {
        pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, seed, WIDTH, HEIGHT, LANGUAGE_EN);
        rig_bot_ticks(rig, 60);
        draw(rig, window, renderer, dealt);
        rig_bot_ticks(rig, 900);
        draw(rig, window, renderer, cleared);

        assert_in_range(pixels_changed(dealt, cleared, pixel_of(rig, V3(0, 0.8f, 0))), 35, 49);
        const pickup_wave_t *balls = &rig->rules->round.wave;
        for (int i = 0; i < 7; i++) {
            ty_vec2 centre = pixel_of(rig, above_ground(balls->balls[i].position, 0.25f));
            assert_in_range(pixels_changed(dealt, cleared, centre), 20, 49);
        }
        assert_int_equal(pixels_changed(dealt, cleared, pixel_of(rig, V3(-5.3f, 0, 0))), 0);
        rig_close(rig);
    }
    renderer_destroy(renderer);
    platform_close(window);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_camera_looks_down_at_54_degrees_with_the_whole_floor_in_view_and_clear_of_the_panel),
        cmocka_unit_test(the_knight_and_all_seven_balls_are_drawn_where_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
