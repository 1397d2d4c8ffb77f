// Which soldiers are drawn, and at what detail.
#include "art/soldier.h"
#include "engine/render/army_lod.h"
#include "tests/support/test.h"

static const scene_t scene = {.quality = QUALITY_HIGH,
                              .camera = {.eye = {0, 2, 0},
                                         .target = {0, 0, -10},
                                         .field_of_view = 0.7f,
                                         .viewport = {0, 0, 1280, 720}}};

static muster_t muster_of(const army_soldier_t *soldiers, int count) {
    muster_t roll = {0};
    muster_army(&roll, &scene,
                &(army_t){.type = &soldier_type, .soldiers = soldiers, .count = count});
    return roll;
}

static void assert_drawn_as(army_soldier_t soldier, const figure_t *body, int impostors) {
    muster_t roll = muster_of(&soldier, 1);
    int shown = 0, casting = 0;
    for (int i = 0; i < roll.models.count; i++) {
        const mustered_t *each = &roll.models.items[i];
        casting += !each->body.material.no_shadow;
        if (!each->shadow_only) {
            assert_true(body && each->body.model == body->joints[shown++].model);
        }
    }
    assert_int_equal(shown, body ? body->joint_count : 0);
    assert_int_equal(casting, body ? soldier_low_detail.joint_count : 0);
    assert_int_equal(roll.impostors.count, impostors);
    muster_free(&roll);
}

TEST(detail_falls_with_size_on_screen) {
    // About 300, 28 and 5 pixels tall.
    assert_drawn_as((army_soldier_t){.position = {0, -5}}, &soldier_high_detail, 0);
    assert_drawn_as((army_soldier_t){.position = {0, -55}}, &soldier_low_detail, 0);
    assert_drawn_as((army_soldier_t){.position = {0, -300}}, NULL, 1);
}

TEST(those_out_of_view_or_hidden_are_left_out) {
    assert_drawn_as((army_soldier_t){.position = {0, 20}}, NULL, 0);
    assert_drawn_as((army_soldier_t){.position = {300, -300}}, NULL, 0);
    assert_drawn_as((army_soldier_t){.position = {0, -5}, .hidden = 1}, NULL, 0);
}

TEST(sprites_come_back_to_front_on_their_own_pixels_and_facing_their_own_way) {
    enum {
        COUNT = 50
    };
    army_soldier_t soldiers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        float yaw = (float)i;
        soldiers[i] = (army_soldier_t){.position = {(float)i - 25, -120 - 2 * (float)i},
                                       .facing = {sinf(yaw), cosf(yaw)}};
    }
    muster_t roll = muster_of(soldiers, COUNT);
    assert_int_equal(roll.impostors.count, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const impostor_t *mark = &roll.impostors.items[COUNT - 1 - i];
        ty_vec2 pixel;
        assert_true(camera_to_pixel(&scene.camera,
                                    V3(soldiers[i].position.x, 0, soldiers[i].position.y), &pixel));
        assert_near(mark->feet.x, pixel.x, 0.75);
        assert_near(720 - mark->feet.y, pixel.y, 0.75);
        assert_near(ty_angle_wrap(TY_TAU * mark->facing / IMPOSTOR_FACINGS - (float)i), 0,
                    TY_PI / IMPOSTOR_FACINGS + 0.01f);
    }
    muster_free(&roll);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(detail_falls_with_size_on_screen),
        cmocka_unit_test(those_out_of_view_or_hidden_are_left_out),
        cmocka_unit_test(sprites_come_back_to_front_on_their_own_pixels_and_facing_their_own_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
