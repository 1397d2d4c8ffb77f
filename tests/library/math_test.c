// The library's own functions against libm's, and vectors against worked values.
#include "tiltyard/math.h"

#include "tests/support/test.h"

#include <float.h>
#include <math.h>

static void assert_last_bit(float actual, double expected) {
    assert_near(actual, expected, fabs(expected) * (double)FLT_EPSILON + 1e-44);
}

static void assert_vec3(ty_vec3 actual, float x, float y, float z) {
    assert_near(actual.x, x, 1e-6);
    assert_near(actual.y, y, 1e-6);
    assert_near(actual.z, z, 1e-6);
}

static void assert_vec2(ty_vec2 actual, float x, float y) {
    assert_vec3((ty_vec3){actual.x, actual.y, 0}, x, y, 0);
}

TEST(trigonometry_is_right_to_the_last_bit) {
    for (int i = -20000; i <= 20000; i++) {
        float angle = (float)i * (i % 2 ? 0.00037f : 3.3f);
        assert_last_bit(ty_sin(angle), sin((double)angle));
        assert_last_bit(ty_cos(angle), cos((double)angle));
        float x = (float)(i % 7) + 0.5f;
        assert_last_bit(ty_atan2(angle, x), atan2((double)angle, (double)x));
    }
}

TEST(exp_and_log_are_right_to_the_last_bit) {
    for (int i = -10000; i <= 8800; i++) {
        float x = (float)i / 100;
        float power = (float)exp((double)x);
        assert_last_bit(ty_exp(x), exp((double)x));
        assert_last_bit(ty_log(power), log((double)power));
    }
}

TEST(the_ends_of_each_domain_are_as_in_libm) {
    assert_true(isnan(ty_sin(INFINITY)) && isnan(ty_cos(NAN)) && isnan(ty_atan2(NAN, 1)));
    assert_true(isnan(ty_exp(NAN)) && isnan(ty_log(-1)) && isnan(ty_log(NAN)));
    assert_true(ty_exp(-INFINITY) == 0 && ty_exp(1000) == INFINITY);
    assert_true(ty_log(0) == -INFINITY && ty_log(INFINITY) == INFINITY);
    assert_true(ty_atan2(0, 0) == 0 && ty_atan2(0, -1) == TY_PI && ty_atan2(1, 0) == TY_PI / 2);
    assert_near(ty_sin(1e10f), sin(1e10), 1e-6);
    assert_true(fabsf(ty_cos(FLT_MAX)) <= 1);
}

TEST(angles_turn_the_short_way_and_stop_at_the_target) {
    assert_near(ty_angle_wrap(7), 7 - TY_TAU, 1e-6);
    assert_near(ty_angle_wrap(-100), -100 + 16 * TY_TAU, 1e-5);
    assert_near(ty_angle_toward(3, -3, 0.2f), 3.2f - TY_TAU, 1e-6);
    assert_near(ty_angle_toward(1, -1, 0.5f), 0.5, 0);
    assert_near(ty_angle_toward(3, -3, 0.3f), -3, 0);
    assert_near(ty_angle_lerp(3, -2, 0.5f), 0.5f - TY_PI, 1e-6);
}

TEST(lerp_meets_its_ends_and_clamp_holds_nan) {
    assert_true(ty_lerp(1e8f, 0.1f, 1) == 0.1f && ty_lerp(0.1f, 1e8f, 0) == 0.1f);
    assert_true(ty_clamp(NAN, 2, 3) == 2 && ty_clamp(9, 2, 3) == 3 && ty_clamp(2.5f, 2, 3) == 2.5f);
}

TEST(plane_vectors_match_worked_values) {
    ty_vec2 a = {3, 4};
    ty_vec2 b = {-2, 16};
    assert_vec2(ty_vec2_add(a, b), 1, 20);
    assert_vec2(ty_vec2_scale(a, 2), 6, 8);
    assert_vec2(ty_vec2_lerp(a, b, 0.5f), 0.5f, 10);
    assert_vec2(ty_vec2_normalize(a), 0.6f, 0.8f);
    assert_vec2(ty_vec2_rotate(a, TY_PI / 2), -4, 3);
    assert_true(ty_vec2_distance(a, b) == 13 && ty_vec2_cross(a, b) == 56);
}

TEST(space_vectors_match_worked_values) {
    ty_vec3 a = {1, 2, 2};
    ty_vec3 b = {3, 5, 8};
    assert_vec3(ty_vec3_add(a, b), 4, 7, 10);
    assert_vec3(ty_vec3_scale(a, -1), -1, -2, -2);
    assert_vec2(ty_vec3_to_ground(b), 3, 8);
    assert_vec3(ty_vec3_from_ground((ty_vec2){3, 8}, 5), 3, 5, 8);
    assert_vec3(ty_vec3_cross(a, b), 6, -2, -1);
    assert_vec3(ty_vec3_lerp(a, b, 0.5f), 2, 3.5f, 5);
    assert_true(ty_vec3_distance(a, b) == 7 && ty_vec3_dot(a, b) == 29);
    assert_vec3(ty_vec3_normalize((ty_vec3){0, 3e-30f, 4e-30f}), 0, 0.6f, 0.8f);
    assert_vec3(ty_vec3_normalize((ty_vec3){0, 0, 0}), 0, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trigonometry_is_right_to_the_last_bit),
        cmocka_unit_test(exp_and_log_are_right_to_the_last_bit),
        cmocka_unit_test(the_ends_of_each_domain_are_as_in_libm),
        cmocka_unit_test(angles_turn_the_short_way_and_stop_at_the_target),
        cmocka_unit_test(lerp_meets_its_ends_and_clamp_holds_nan),
        cmocka_unit_test(plane_vectors_match_worked_values),
        cmocka_unit_test(space_vectors_match_worked_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
