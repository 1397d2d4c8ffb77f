// Cameras, and the tests of boxes against their view.
#include "engine/render/culling.h"
#include "tests/support/test.h"
#include "tiltyard/random.h"

static const rect_t windows[] = {
    {0, 0, 1280, 720}, {0, 0, 390, 844}, {40, 30, 500, 500}, {0, 0, 3000, 200}};
enum {
    WINDOWS = TY_COUNT_OF(windows)
};

static camera_t random_camera(ty_random *random, rect_t window) {
    camera_t camera = camera_orbit(
        V3(3, 1, -2), ty_random_float(random, -3, 3), ty_random_float(random, 0.1f, 1.5f),
        ty_random_float(random, 5, 50), ty_random_float(random, 0.05f, 1), window);
    camera.shift = (ty_vec2){ty_random_float(random, -50, 50), ty_random_float(random, -50, 50)};
    return camera;
}

static ty_vec2 pixel_of(const camera_t *camera, ty_vec3 point) {
    ty_vec2 pixel = {0};
    assert_true(camera_to_pixel(camera, point, &pixel));
    return pixel;
}

TEST(the_view_angle_spans_the_shorter_side) {
    for (int i = 0; i < WINDOWS; i++) {
        rect_t window = windows[i];
        camera_t camera = {.target = {0, 0, -1}, .field_of_view = TY_PI / 2, .viewport = window};
        float half = fminf(window.width, window.height) / 2;
        ty_vec2 pixel = pixel_of(&camera, V3(7, 7, -7));
        assert_near(pixel.x, window.x + window.width / 2 + half, 0.01);
        assert_near(pixel.y, window.y + window.height / 2 - half, 0.01);
    }
}

TEST(rays_pixels_and_the_matrix_agree) {
    ty_random random = ty_random_seeded(1);
    for (int i = 0; i < 200; i++) {
        rect_t window = windows[i % WINDOWS];
        camera_t camera = random_camera(&random, window);
        ty_vec2 share = {ty_random_float(&random, 0, 1), ty_random_float(&random, 0, 1)};
        ty_vec2 pixel = {window.x + share.x * window.width, window.y + share.y * window.height};
        ty_vec3 point = v3_step(camera.eye, camera_ray(&camera, pixel), 30);
        assert_near(ty_vec2_distance(pixel_of(&camera, point), pixel), 0, 0.1);
        vec4s clip = glms_mat4_mulv(camera_matrix(&camera), glms_vec4(v3_to_glm(point), 1));
        assert_near(clip.x / clip.w, 2 * share.x - 1, 1e-3);
        assert_near(clip.y / clip.w, 1 - 2 * share.y, 1e-3);
    }
}

TEST(only_pixels_below_the_horizon_meet_the_ground) {
    camera_t camera = {
        .eye = {0, 2, 0}, .target = {0, 2, -1}, .field_of_view = TY_PI / 2, .viewport = windows[0]};
    ty_vec3 point;
    ty_vec2 pixel;
    assert_true(camera_to_ground(&camera, (ty_vec2){640, 720}, &point));
    assert_near(ty_vec3_distance(point, V3(0, 0, -2)), 0, 1e-4);
    assert_false(camera_to_ground(&camera, (ty_vec2){640, 360}, &point));
    assert_false(camera_to_pixel(&camera, V3(0, 2, 1), &pixel));
}

TEST(a_fit_keeps_every_point_inside_and_touches_an_edge) {
    ty_random random = ty_random_seeded(2);
    for (int i = 0; i < 100; i++) {
        rect_t window = windows[i % WINDOWS];
        rect_t area = {window.x + window.width / 3, window.y + 10, window.width / 2,
                       window.height - 40};
        ty_vec3 points[6];
        for (int k = 0; k < 6; k++) {
            points[k] = V3(ty_random_float(&random, -9, 9), ty_random_float(&random, 0, 2),
                           ty_random_float(&random, -9, 9));
        }
        camera_t camera = camera_fit(random_camera(&random, window), points, 6, area);
        float tightest = INFINITY;
        for (int k = 0; k < 6; k++) {
            ty_vec2 pixel = pixel_of(&camera, points[k]);
            tightest = fminf(tightest, fminf(pixel.x - area.x, area.x + area.width - pixel.x));
            tightest = fminf(tightest, fminf(pixel.y - area.y, area.y + area.height - pixel.y));
        }
        assert_near(tightest, 0, 0.5);
    }
}

TEST(a_box_with_a_point_in_view_is_never_culled_and_one_behind_always_is) {
    ty_random random = ty_random_seeded(3);
    const bounds_t unit = {{-1, -1, -1}, {1, 1, 1}};
    for (int i = 0; i < 200; i++) {
        camera_t camera = random_camera(&random, windows[0]);
        frustum_t sight = frustum_of(&camera);
        ty_vec2 pixel = {ty_random_float(&random, 0, 1280), ty_random_float(&random, 0, 720)};
        ty_vec3 seen = v3_step(camera.eye, camera_ray(&camera, pixel), 20);
        transform_t place = transform_within(PLACE(.at = seen, .yaw = (float)i, .pitch = 1),
                                             PLACE(.at = {1, 1, 1}));
        bounds_t box = bounds_transformed(unit, &place);
        assert_true(frustum_touches(&sight, box));
        assert_true(rect_contains(bounds_on_screen(box, &camera), pixel.x, pixel.y));
        place = PLACE(.at = v3_step(camera.eye, camera_get_axes(&camera).forward, -200));
        assert_false(frustum_touches(&sight, bounds_transformed(unit, &place)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_angle_spans_the_shorter_side),
        cmocka_unit_test(rays_pixels_and_the_matrix_agree),
        cmocka_unit_test(only_pixels_below_the_horizon_meet_the_ground),
        cmocka_unit_test(a_fit_keeps_every_point_inside_and_touches_an_edge),
        cmocka_unit_test(a_box_with_a_point_in_view_is_never_culled_and_one_behind_always_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
