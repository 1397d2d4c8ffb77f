// Hashes of the crowd's scenes, which must be the same with every compiler and processor. No other
// test depends on the crowd's exact bits. After a deliberate change, run scripts/record-goldens.
#include "tests/library/crowd_helpers.h"

static uint64_t hash_after(scene_layout *layout, int count, float seconds) {
    crowd_scene scene = scene_make(layout, count);
    ty_crowd *crowd = scene_crowd(&scene, ty_crowd_default());
    step_for(crowd, seconds);
    uint64_t hash = ty_crowd_hash(crowd);
    ty_crowd_destroy(crowd);
    scene_free(&scene);
    return hash;
}

TEST(open_ground_gives_the_same_bits) {
    assert_golden(hash_after(scene_mixed, 100, 8), 0x6cb55a09601833d6);
    assert_golden(hash_after(scene_far_swap, 50, 6), 0xb11e19b0ba67e82c);
}

TEST(obstacles_give_the_same_bits) {
    assert_golden(hash_after(scene_gate, 60, 8), 0x119f84f0eaa294d2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_gives_the_same_bits),
        cmocka_unit_test(obstacles_give_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
