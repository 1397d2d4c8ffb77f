// Which soldiers are drawn, and at what detail.
#include "art/soldier.h"
#include "art/warriors.h"
#include "engine/render/army_lod.h"
#include "tests/support/test.h"

static const scene_t scene = {.quality = QUALITY_HIGH,
                              .camera = {.eye = {0, 2, 0},
                                         .target = {0, 0, -10},
                                         .field_of_view = 0.7f,
                                         .viewport = {0, 0, 1280, 720}}};

static draw_list_t draw_list_of(const army_soldier_t *soldiers, int count) {
    draw_list_t list = {0};
    draw_list_add_army(&list, &scene,
                       &(army_t){.type = &soldier_type, .soldiers = soldiers, .count = count}, 0);
    draw_list_sort(&list);
    return list;
}

static bool is_variant(const model_t *model, const joint_t *joint) {
    bool found = model == joint->model;
    for (int i = 1; i < joint->variant_count; i++) {
        found |= model == &joint->model[i];
    }
    return found;
}

static int model_count(const figure_t *figure) {
    int count = 0;
    for (int j = 0; figure && j < figure->joint_count; j++) {
        count += figure->joints[j].model != NULL;
    }
    return count;
}

static void assert_drawn_as(army_soldier_t soldier, const figure_t *figure, int impostors) {
    draw_list_t list = draw_list_of(&soldier, 1);
    int shown = 0, casting = 0, joint = 0;
    for (int i = 0; i < list.models.count; i++) {
        const draw_item_t *item = &list.models.items[i];
        casting += !item->instance.material.no_shadow;
        if (!item->shadow_only) {
            assert_non_null(figure);
            joint += figure && !figure->joints[joint].model;
            assert_true(figure && is_variant(item->instance.model, &figure->joints[joint++]));
            shown++;
        }
    }
    assert_int_equal(shown, model_count(figure));
    assert_int_equal(casting, figure ? model_count(&soldier_low_detail) : 0);
    assert_int_equal(list.impostors.count, impostors);
    draw_list_free(&list);
}

TEST(detail_falls_with_size_on_screen) {
    // About 300, 28 and 5 pixels tall.
    assert_drawn_as((army_soldier_t){.position = {0, -5}}, &soldier_high_detail, 0);
    assert_drawn_as((army_soldier_t){.position = {0, -55}}, &soldier_low_detail, 0);
    assert_drawn_as((army_soldier_t){.position = {0, -300}}, NULL, 1);
}

TEST(a_near_company_shows_every_variant_of_every_part) {
    army_soldier_t soldiers[48];
    for (int i = 0; i < TY_COUNT_OF(soldiers); i++) {
        soldiers[i] = (army_soldier_t){.position = {0, -5}, .facing = {0, 1}};
    }
    draw_list_t list = draw_list_of(soldiers, TY_COUNT_OF(soldiers));
    for (int j = 0; j < soldier_high_detail.joint_count; j++) {
        const joint_t *joint = &soldier_high_detail.joints[j];
        for (int variant = 0; variant < joint->variant_count; variant++) {
            int wearers = 0;
            for (int i = 0; i < list.models.count; i++) {
                wearers += list.models.items[i].instance.model == &joint->model[variant];
            }
            assert_in_range(wearers, 1, 24);
        }
    }
    draw_list_free(&list);
}

TEST(those_out_of_view_or_hidden_are_left_out) {
    assert_drawn_as((army_soldier_t){.position = {0, 20}}, NULL, 0);
    assert_drawn_as((army_soldier_t){.position = {300, -300}}, NULL, 0);
    assert_drawn_as((army_soldier_t){.position = {0, -5}, .hidden = 1}, NULL, 0);
}

TEST(impostors_come_back_to_front_on_their_own_pixels_and_facing_their_own_way) {
    enum {
        COUNT = 50
    };
    army_soldier_t soldiers[COUNT];
    for (int i = 0; i < COUNT; i++) {
        float yaw = (float)i;
        soldiers[i] = (army_soldier_t){.position = {(float)i - 25, -120 - 2 * (float)i},
                                       .facing = {sinf(yaw), cosf(yaw)}};
    }
    draw_list_t list = draw_list_of(soldiers, COUNT);
    assert_int_equal(list.impostors.count, COUNT);
    for (int i = 0; i < COUNT; i++) {
        const impostor_t *impostor = &list.impostors.items[COUNT - 1 - i];
        ty_vec2 pixel;
        assert_true(camera_to_pixel(&scene.camera,
                                    V3(soldiers[i].position.x, 0, soldiers[i].position.y), &pixel));
        assert_near(impostor->feet.x, pixel.x, 0.75);
        assert_near(720 - impostor->feet.y, pixel.y, 0.75);
        assert_near(ty_angle_wrap(TY_TAU * (float)impostor_picture_of(impostor->picture).facing /
                                      IMPOSTOR_FACINGS -
                                  (float)i),
                    0, TY_PI / IMPOSTOR_FACINGS + 0.01f);
    }
    draw_list_free(&list);
}

TEST(two_armies_in_a_melee_are_sorted_together_and_stand_at_their_own_heights) {
    army_soldier_t sides[2][10];
    draw_list_t list = {0};
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < 10; i++) {
            sides[side][i] = (army_soldier_t){.position = {0, (float)(-110 - 2 * i - side)},
                                              .facing = {0, 1},
                                              .elevation = 0.5f * (float)i};
        }
        draw_list_add_army(&list, &scene, &(army_t){&WARRIOR_TYPES[side][0], sides[side], 10},
                           side);
    }
    draw_list_sort(&list);
    assert_int_equal(list.impostors.count, 20);
    for (int i = 0; i < 20; i++) {
        const impostor_t *impostor = &list.impostors.items[19 - i];
        const army_soldier_t *soldier = &sides[i % 2][i / 2];
        ty_vec2 pixel;
        assert_true(
            camera_to_pixel(&scene.camera, V3(0, soldier->elevation, soldier->position.y), &pixel));
        assert_int_equal(impostor_picture_of(impostor->picture).look, i % 2);
        assert_near(720 - impostor->feet.y, pixel.y, 0.1);
    }
    draw_list_free(&list);
}

TEST(a_far_soldier_is_pictured_in_his_action_and_on_its_very_moment) {
    const struct {
        soldier_action_t action;
        float progress;
    } moments[] = {{SOLDIER_STRIKE, SOLDIER_HIT},
                   {SOLDIER_SHOOT, SOLDIER_RELEASE},
                   {SOLDIER_FALL, 1},
                   {SOLDIER_FLEE, 1}};
    for (int i = 0; i < TY_COUNT_OF(moments); i++) {
        army_soldier_t soldier = {{0, -300},
                                  {0, 1},
                                  .walking = 1,
                                  .running = 1,
                                  .progress = moments[i].progress,
                                  .action = moments[i].action};
        draw_list_t list = draw_list_of(&soldier, 1);
        stance_t shown = stance_of_frame(impostor_picture_of(list.impostors.items[0].picture).frame,
                                         IMPOSTOR_FRAME_COUNTS);
        assert_int_equal(shown.action, soldier.action);
        assert_near(shown.progress, soldier.progress, 1e-6);
        assert_near(shown.running, soldier.action != SOLDIER_FALL, 0);
        draw_list_free(&list);
    }
}

TEST(a_far_regiment_of_a_battle_has_fewer_and_larger_figures_but_a_parade_keeps_every_man) {
    static army_soldier_t soldiers[1000];
    for (int i = 0; i < TY_COUNT_OF(soldiers); i++) {
        soldiers[i] = (army_soldier_t){.position = {0.1f * (float)i, -1000}, .facing = {0, 1}};
    }
    draw_list_t parade = draw_list_of(soldiers, TY_COUNT_OF(soldiers)), battle = {0};
    draw_list_add_army(&battle, &scene,
                       &(army_t){&WARRIOR_TYPES[0][0], soldiers, TY_COUNT_OF(soldiers)}, 0);
    draw_list_sort(&battle);
    assert_int_equal(parade.impostors.count, TY_COUNT_OF(soldiers));
    assert_in_range(battle.impostors.count, 200, 400);
    const impostor_t *token = battle.impostors.items;
    int texels = IMPOSTOR_TEXELS_PER_METRE >> impostor_picture_of(token->picture).mip;
    assert_true(token->scale.x * (float)texels > 2); // At life size a metre would be one pixel.
    draw_list_free(&parade);
    draw_list_free(&battle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(detail_falls_with_size_on_screen),
        cmocka_unit_test(a_near_company_shows_every_variant_of_every_part),
        cmocka_unit_test(two_armies_in_a_melee_are_sorted_together_and_stand_at_their_own_heights),
        cmocka_unit_test(a_far_soldier_is_pictured_in_his_action_and_on_its_very_moment),
        cmocka_unit_test(
            a_far_regiment_of_a_battle_has_fewer_and_larger_figures_but_a_parade_keeps_every_man),
        cmocka_unit_test(those_out_of_view_or_hidden_are_left_out),
        cmocka_unit_test(impostors_come_back_to_front_on_their_own_pixels_and_facing_their_own_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
