// The mesh kit's solids, against their closed-form volumes, and every model in the catalog.
#include "art/catalog.h"
#include "art/kit.h"
#include "engine/render/occlusion.h"
#include "tests/support/test.h"

/// By the divergence theorem, so it is right only for a closed mesh whose fronts face out.
static double volume_of(const part_t *part) {
    mesh_t mesh = {0};
    kit_add(&mesh, part);
    double volume = 0;
    for (int i = 0; i < mesh.indices.count; i += 3) {
        ty_vec3 corners[3];
        for (int k = 0; k < 3; k++) {
            // Moved off the origin, so that a missing face always counts.
            corners[k] =
                ty_vec3_add(mesh.vertices.items[mesh.indices.items[i + k]].position, V3(3, 2, 1));
        }
        ty_vec3 front =
            ty_vec3_cross(ty_vec3_sub(corners[1], corners[0]), ty_vec3_sub(corners[2], corners[0]));
        assert_true(ty_vec3_dot(front, mesh.vertices.items[mesh.indices.items[i]].normal) >= 0);
        volume += (double)ty_vec3_dot(corners[0], front) / 6;
    }
    mesh_free(&mesh);
    return volume;
}

#define assert_volume(expected, ...) \
    assert_near(volume_of(&(part_t){"", __VA_ARGS__}), expected, 1e-3)

TEST(boxes_are_closed_with_any_bevel_or_taper) {
    assert_volume(24, BOX(2, 3, 4));
    assert_volume(3 * (4 + 2 + 1) / 3.0, BOX(2, 3, 2), .taper = 0.5f);
    // Twelve prisms go, and at each corner five sixths of a small cube.
    assert_volume(27 - 12 * 2 * 0.125 - 8 * 0.125 * 5 / 6, BOX(3, 3, 3), .bevel = 0.5f);
}

TEST(turned_solids_are_closed) {
    // With four sides, a radius of 1 is a square of area 2.
    assert_volume(6, LATHE({1, 0}, {1, 3}), .sides = 4);
    assert_volume(2, LATHE({1, 0}, {0, 3}), .sides = 4, .smooth = true);
    assert_volume(10, ROD(1), .from = {1, 1, 1}, .to = {1, 4, 5}, .sides = 4);
    assert_volume(6, LATHE({1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 0}), .sides = 4);
    assert_near(volume_of(&(part_t){"", BALL(1, 2, 3), .sides = 64, .smooth = true}), 8 * TY_PI,
                0.15);
}

TEST(an_extrusion_may_be_concave_and_wound_either_way) {
    assert_volume(10, EXTRUSION(2, {0, 0}, {3, 0}, {3, 2}, {2, 2}, {2, 1}, {1, 1}, {1, 2}, {0, 2}));
    assert_volume(10, EXTRUSION(2, {0, 2}, {1, 2}, {1, 1}, {2, 1}, {2, 2}, {3, 2}, {3, 0}, {0, 0}));
    assert_volume(9 + 2 * 0.5 * (9 + 6 + 4) / 3, EXTRUSION(2, {0, 0}, {3, 0}, {3, 3}, {0, 3}),
                  .bevel = 0.5f);
}

TEST(copies_and_mirror_images_keep_their_fronts_outside) {
    static const part_t parts[] = {{"cube", BOX(1, 1, 1), .at = {2, 0, 0}}};
    static const model_t cube = MODEL(parts);
    assert_volume(12, PIECE(cube), .stretch = {1, 2, 1}, .roll = 20, .copies = 3, .spin = 40,
                  .mirror = true);
    mesh_t mesh = {0};
    kit_add(&mesh, &(part_t){"", PIECE(cube), .copies = 3, .step = {0, 2, 0}, .mirror = true});
    bounds_t box = mesh_bounds(&mesh);
    assert_near(ty_vec3_distance(box.low, V3(-2.5f, -0.5f, -0.5f)), 0, 1e-5);
    assert_near(ty_vec3_distance(box.high, V3(2.5f, 4.5f, 0.5f)), 0, 1e-5);
    mesh_free(&mesh);
}

TEST(every_model_has_triangles_and_unit_normals) {
    for (const catalog_entry_t *entry = CATALOG; entry->name; entry++) {
        mesh_t mesh = {0};
        catalog_build_mesh(entry, &mesh);
        assert_true(mesh.indices.count > 0);
        for (int i = 0; i < mesh.vertices.count; i++) {
            assert_near(ty_vec3_length(mesh.vertices.items[i].normal), 1, 1e-3);
            assert_near(ty_vec3_length(mesh.vertices.items[i].position), 0, 100);
        }
        mesh_free(&mesh);
    }
}

TEST(baked_occlusion_darkens_only_what_is_sheltered) {
    mesh_t mesh = {0};
    kit_add(&mesh, &(part_t){"roof", BOX(4, 0.2f, 4), .at = {0, 1.1f, 0}});
    int roof_vertices = mesh.vertices.count;
    kit_add(&mesh, &(part_t){"crate", BOX(1, 0.6f, 1), .at = {0, 0.3f, 0}});
    bake_occlusion(&mesh);
    for (int i = 0; i < mesh.vertices.count; i++) {
        const mesh_vertex_t *vertex = &mesh.vertices.items[i];
        if (vertex->normal.y > 0.9f) {
            assert_true(i < roof_vertices ? vertex->color.a == 255 : vertex->color.a < 170);
        }
    }
    mesh_free(&mesh);
}

TEST(parents_come_first_and_keys_rise) {
    for (const catalog_entry_t *entry = CATALOG; entry->name; entry++) {
        for (int j = 1; entry->figure && j < entry->figure->joint_count; j++) {
            assert_in_range(entry->figure->joints[j].parent, 0, (unsigned)j - 1);
        }
        for (const named_clip_t *each = entry->clips; each->name; each++) {
            for (int k = 1; k < each->clip->key_count; k++) {
                assert_true(each->clip->keys[k - 1].at < each->clip->keys[k].at);
                assert_true(each->clip->keys[k].at <= 1);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_are_closed_with_any_bevel_or_taper),
        cmocka_unit_test(turned_solids_are_closed),
        cmocka_unit_test(an_extrusion_may_be_concave_and_wound_either_way),
        cmocka_unit_test(copies_and_mirror_images_keep_their_fronts_outside),
        cmocka_unit_test(every_model_has_triangles_and_unit_normals),
        cmocka_unit_test(baked_occlusion_darkens_only_what_is_sheltered),
        cmocka_unit_test(parents_come_first_and_keys_rise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
