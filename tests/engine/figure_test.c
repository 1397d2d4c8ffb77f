// Clips, the blending of poses, and the placing of joints.
#include "engine/render/figure.h"
#include "tests/support/test.h"

enum {
    HIPS,
    ARM
};

static const clip_key_t keys[] = {
    {.at = 0, .joints = {[ARM] = {.pitch = 10}}},
    {.at = 0.2f, .joints = {[HIPS] = {.shift.y = 1}, [ARM] = {.pitch = 80}}},
    {.at = 0.3f, .joints = {[ARM] = {.pitch = 90}}},
    {.at = 0.8f, .joints = {[ARM] = {.pitch = -30}}},
};
static const clip_t once = {keys, 4, false}, loop = {keys, 4, true};

static float arm_at(const clip_t *clip, float phase) {
    return clip_sample(clip, phase).joints[ARM].pitch;
}

TEST(a_clip_passes_through_its_keys_and_never_overshoots) {
    for (int k = 0; k < 4; k++) {
        assert_near(arm_at(&once, keys[k].at), keys[k].joints[ARM].pitch, 1e-3);
        assert_near(arm_at(&loop, keys[k].at), keys[k].joints[ARM].pitch, 1e-3);
    }
    for (int i = 0; i < 1000; i++) {
        assert_near(arm_at(&loop, (float)i / 1000), 30, 60.001);
    }
}

TEST(a_loop_wraps_smoothly_and_another_clip_holds_its_ends) {
    const float step = 1e-3f;
    assert_near(arm_at(&loop, 3.25f), arm_at(&loop, 0.25f), 1e-2);
    assert_near(arm_at(&loop, -0.75f), arm_at(&loop, 0.25f), 1e-2);
    assert_near(arm_at(&loop, step) - 10, 10 - arm_at(&loop, 1 - step), 0.01);
    assert_near(arm_at(&once, -1), 10, 0);
    assert_near(arm_at(&once, 7), -30, 0);
    assert_near(arm_at(&(clip_t){keys, 1, true}, 0.6f), 10, 0);
}

TEST(a_crossfade_is_a_weighted_sum_and_a_layer_keeps_to_its_mask) {
    pose_t base = {0};
    pose_add_clip(&base, &once, 0, 0.75f);
    pose_add_clip(&base, &once, 0.2f, 0.25f);
    assert_near(base.joints[ARM].pitch, 27.5, 1e-4);
    assert_near(base.joints[HIPS].shift.y, 0.25, 1e-6);
    pose_t layer = {.joints = {[HIPS] = {.shift.y = 9}, [ARM] = {.pitch = 100}}};
    pose_overlay(&base, &layer, 0.2f, JOINT_BIT(ARM));
    assert_near(base.joints[ARM].pitch, 42, 1e-4);
    assert_near(base.joints[HIPS].shift.y, 0.25, 1e-6);
}

TEST(a_joint_turns_about_its_pivot_and_follows_its_parent) {
    static const joint_t joints[] = {{.pivot = {0, 1, 0}}, {.parent = HIPS, .pivot = {1, 2, 0}}};
    pose_t pose = {.joints = {[HIPS] = {.yaw = 90}, [ARM] = {.pitch = -90}}};
    transform_t placed[MAX_JOINTS];
    figure_place(&(figure_t){joints, 2}, &pose, PLACE(.at = {10, 0, 0}), placed);
    // The hanging left hand swings forward to (1, 2, 1); then the figure turns to face +X.
    ty_vec3 hand = transform_point(placed[ARM], V3(1, 1, 0));
    assert_near(ty_vec3_distance(hand, V3(11, 2, -1)), 0, 1e-5);
}

TEST(a_placement_rolls_then_pitches_then_yaws) {
    transform_t place = PLACE(.yaw = TY_PI / 2, .pitch = TY_PI / 2, .roll = TY_PI / 2, .scale = 2);
    // +X rolls to +Y, which pitches to +Z, which yaws to +X.
    assert_near(ty_vec3_distance(transform_point(place, V3(1, 0, 0)), V3(2, 0, 0)), 0, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_passes_through_its_keys_and_never_overshoots),
        cmocka_unit_test(a_loop_wraps_smoothly_and_another_clip_holds_its_ends),
        cmocka_unit_test(a_crossfade_is_a_weighted_sum_and_a_layer_keeps_to_its_mask),
        cmocka_unit_test(a_joint_turns_about_its_pivot_and_follows_its_parent),
        cmocka_unit_test(a_placement_rolls_then_pitches_then_yaws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
