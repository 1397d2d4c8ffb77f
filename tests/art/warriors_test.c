// The soldiers of a battle: their poses, and the cache of their far pictures. Needs no GL.
#include "art/daylight.h"
#include "art/warriors.h"
#include "engine/render/impostor_atlas.h"
#include "tests/support/test.h"

static const soldier_type_t *type_number(int number) {
    return &WARRIOR_TYPES[number / WARRIOR_KINDS][number % WARRIOR_KINDS];
}

enum {
    TYPES = LIVERIES * WARRIOR_KINDS
};

static bounds_t bounds_of(const soldier_type_t *type, const figure_t *figure, stance_t stance) {
    transform_t joints[MAX_JOINTS];
    stance_place(type, &stance, GLMS_MAT4_IDENTITY, joints);
    mesh_t whole = {0};
    for (int j = 0; j < figure->joint_count; j++) {
        const model_t *model = figure->joints[j].model;
        if (model) {
            mesh_t part = {0};
            model->build(&part, model);
            mesh_add_mesh(&whole, &part, joints[j]);
            mesh_free(&part);
        }
    }
    bounds_t box = mesh_bounds(&whole);
    mesh_free(&whole);
    return box;
}

static bounds_t bounds_in(const soldier_type_t *type, soldier_action_t action, float progress) {
    return bounds_of(type, type->high_detail, (stance_t){.action = action, .progress = progress});
}

TEST(a_blow_reaches_furthest_on_its_hit_frame_and_the_fallen_lie_on_the_ground) {
    for (int i = 0; i < TYPES; i++) {
        const soldier_type_t *type = type_number(i);
        float reach = bounds_in(type, SOLDIER_STRIKE, SOLDIER_HIT).high.z;
        assert_true(reach > bounds_in(type, SOLDIER_READY, 1).high.z + 0.15f);
        for (int tenth = 0; tenth <= 10; tenth++) {
            assert_true(bounds_in(type, SOLDIER_STRIKE, 0.1f * (float)tenth).high.z < reach + 0.1f);
        }
        bounds_t fallen = bounds_in(type, SOLDIER_FALL, 1);
        assert_true(fallen.high.y < 0.55f * type->height && fallen.low.y < 0.02f);
    }
}

TEST(blows_shots_and_reeling_begin_and_end_at_the_ready) {
    for (int i = 0; i < TYPES; i++) {
        const soldier_type_t *type = type_number(i);
        pose_t ready = clip_sample(type->actions[SOLDIER_READY].clip, 1);
        for (int action = SOLDIER_STRIKE; action <= SOLDIER_REEL; action++) {
            const clip_t *clip = type->actions[action].clip;
            assert_int_equal(clip != NULL,
                             action != SOLDIER_SHOOT || i % WARRIOR_KINDS == WARRIOR_ARCHER);
            for (int end = 0; clip && end <= 1; end++) {
                pose_t pose = clip_sample(clip, (float)end);
                for (int j = 0; j < MAX_JOINTS; j++) {
                    assert_near(pose.joints[j].pitch, ready.joints[j].pitch, 1e-3);
                    assert_near(pose.joints[j].yaw, ready.joints[j].yaw, 1e-3);
                }
            }
        }
    }
}

TEST(both_levels_of_detail_have_the_same_outline_in_every_action) {
    for (int i = 0; i < TYPES; i++) {
        const soldier_type_t *type = type_number(i);
        for (soldier_action_t action = 0; action < SOLDIER_ACTIONS; action++) {
            stance_t stance = {.action = action, .progress = 0.8f};
            bounds_t high = bounds_of(type, type->high_detail, stance);
            bounds_t low = bounds_of(type, type->low_detail, stance);
            assert_near(ty_vec3_distance(high.low, low.low), 0, 0.4);
            assert_near(ty_vec3_distance(high.high, low.high), 0, 0.4);
        }
    }
}

static pass_uniforms_t pass_from(float yaw) {
    scene_t scene = {.width = 1280, .height = 720, .environment.lighting = DAYLIGHTS};
    scene.camera = camera_orbit(V3(0, 0, 0), yaw, 0.6f, 60, 0.7f, scene_viewport(&scene));
    return pass_describe(&scene, &scene.camera);
}

/// Of a rider, `count` different pictures at one mip.
static void want_pictures(impostor_atlas_t *atlas, draw_list_t *list, int count, int mip,
                          float yaw) {
    const int per_frame = IMPOSTOR_BANDS * IMPOSTOR_FACINGS;
    pass_uniforms_t pass = pass_from(yaw);
    impostor_atlas_begin(atlas, &pass);
    assert_int_equal(
        impostor_atlas_look(atlas, &(army_t){.type = &WARRIOR_TYPES[0][WARRIOR_RIDER]}), 0);
    list->impostors.count = 0;
    for (int i = 0; i < count; i++) {
        int picture = (i / per_frame * IMPOSTOR_MIPS + mip) * per_frame + i % per_frame;
        ARRAY_PUSH(&list->impostors, (impostor_t){.picture = picture, .depth = (float)(count - i)});
    }
    impostor_atlas_update(atlas, list, &pass);
}

static int count_baked_for(const impostor_atlas_t *atlas, float yaw) {
    int count = 0;
    for (int i = 0; i < atlas->sprites.count; i++) {
        count += fabsf(atlas->sprites.items[i].view.across.z + sinf(yaw)) < 1e-3f;
    }
    return count;
}

TEST(a_turning_camera_renews_a_few_pictures_a_frame_and_a_cut_renews_all) {
    static impostor_atlas_t atlas;
    draw_list_t list = {0};
    want_pictures(&atlas, &list, 150, 3, 0);
    want_pictures(&atlas, &list, 150, 3, 0.02f);
    assert_int_equal(count_baked_for(&atlas, 0), 150);
    want_pictures(&atlas, &list, 150, 3, 0.1f);
    assert_in_range(count_baked_for(&atlas, 0.1f), 1, 75);
    for (int frame = 0; frame < 5; frame++) {
        want_pictures(&atlas, &list, 150, 3, 0.1f);
    }
    assert_int_equal(count_baked_for(&atlas, 0.1f), 150);
    want_pictures(&atlas, &list, 150, 3, 1);
    assert_int_equal(count_baked_for(&atlas, 1), 150);
    impostor_atlas_free(&atlas, false);
    draw_list_free(&list);
}

TEST(a_full_cache_keeps_the_nearest_and_no_two_pictures_share_a_texel) {
    static impostor_atlas_t atlas;
    static bool taken[ATLAS_SIZE][ATLAS_SIZE];
    draw_list_t list = {0};
    want_pictures(&atlas, &list, 3000, 0, 0);
    assert_in_range(list.impostors.count, 1000, 2999);
    assert_near(list.impostors.items[0].depth, list.impostors.count, 0);
    for (int i = 0; i < list.impostors.count; i++) {
        const sprite_t *sprite = impostor_sprite(&atlas, &list.impostors.items[i]);
        assert_true(sprite->width > 2 && sprite->x >= 0 &&
                    sprite->x + sprite->width <= ATLAS_SIZE &&
                    sprite->y + sprite->height <= ATLAS_SIZE);
        bool shared = false;
        for (int texel = 0; texel < sprite->width * sprite->height; texel++) {
            bool *mark =
                &taken[sprite->y + texel / sprite->width][sprite->x + texel % sprite->width];
            shared |= *mark;
            *mark = true;
        }
        assert_false(shared);
    }
    want_pictures(&atlas, &list, 100, 0, 0);
    assert_int_equal(list.impostors.count, 100);
    impostor_atlas_free(&atlas, false);
    draw_list_free(&list);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_reaches_furthest_on_its_hit_frame_and_the_fallen_lie_on_the_ground),
        cmocka_unit_test(blows_shots_and_reeling_begin_and_end_at_the_ready),
        cmocka_unit_test(both_levels_of_detail_have_the_same_outline_in_every_action),
        cmocka_unit_test(a_turning_camera_renews_a_few_pictures_a_frame_and_a_cut_renews_all),
        cmocka_unit_test(a_full_cache_keeps_the_nearest_and_no_two_pictures_share_a_texel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
