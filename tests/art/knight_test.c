// The knight: his feet hold still on the ground, and his sword strikes where the rules reach.
#include "art/knight.h"

#include "tests/support/test.h"

static ty_vec3 posed_point(const clip_t *clip, float phase, knight_joint_t moved, ty_vec3 at_rest) {
    pose_t pose = clip_sample(clip, phase);
    transform_t joints[MAX_JOINTS];
    figure_place(&knight_figure, &pose, PLACE(.scale = 1), joints);
    return transform_point(joints[moved], at_rest);
}

static ty_vec3 sole(const clip_t *clip, float phase, knight_joint_t foot) {
    return posed_point(clip, phase, foot, V3(knight_figure.joints[foot].pivot.x, 0, 0));
}

TEST(a_planted_foot_moves_under_two_centimetres_as_he_runs_over_it) {
    for (int right = 0; right <= 1; right++) {
        knight_joint_t foot = right ? KNIGHT_RIGHT_FOOT : KNIGHT_LEFT_FOOT;
        float planted = sole(&knight_run, 0.5f * (float)right, foot).z;
        for (int step = 0; step <= 25; step++) {
            float phase = (float)step / 100;
            ty_vec3 at = sole(&knight_run, phase + 0.5f * (float)right, foot);
            assert_near(at.z + 1.5f * phase, planted, 0.02);
            assert_near(at.y, 0, 0.015);
        }
    }
}

TEST(no_clip_puts_a_foot_under_the_ground_and_idle_keeps_them_on_it) {
    const clip_t *clips[] = {&knight_idle, &knight_slump, &knight_run, &knight_cheer};
    for (int i = 0; i < 4; i++) {
        for (int step = 0; step < 100; step++) {
            ty_vec3 at = sole(clips[i], (float)step / 100, KNIGHT_LEFT_FOOT);
            assert_true(at.y > -0.02f);
            assert_true(i >= 2 || (at.y < 0.01f && fabsf(at.z) < 0.01f));
        }
    }
}

TEST(on_the_hit_frame_the_blade_is_ahead_of_him_at_the_height_of_a_ball) {
    ty_vec3 tip = posed_point(&knight_attack, KNIGHT_HIT_PHASE, KNIGHT_SWORD, KNIGHT_BLADE_TIP);
    assert_true(tip.z > 0.75f && fabsf(tip.x) < 0.3f);
    assert_true(tip.y > 0 && tip.y < 0.5f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_planted_foot_moves_under_two_centimetres_as_he_runs_over_it),
        cmocka_unit_test(no_clip_puts_a_foot_under_the_ground_and_idle_keeps_them_on_it),
        cmocka_unit_test(on_the_hit_frame_the_blade_is_ahead_of_him_at_the_height_of_a_ball),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
