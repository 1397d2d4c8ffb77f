// Scenery keeps out of the way of each game, checked triangle by triangle.
#include "art/scenery.h"
#include "tests/support/test.h"
#include "tiltyard/random.h"

static const float flat = 0.05f; // Metres. Marks and pebbles lower than this hide nothing.

static scene_t *begin(camera_t camera) {
    scene_t *scene = scene_create();
    scene_begin(scene, 1280, 720, QUALITY_HIGH);
    scene->camera = camera;
    scene->camera.viewport = scene_viewport(scene);
    return scene;
}

/// Every model of the scene, and its land, as one mesh. Ends the scene.
static mesh_t flatten(scene_t *scene) {
    mesh_t world = {0}, mesh = {0};
    const model_t *built = NULL;
    const turf_t *ground = &scene->environment.ground;
    scene_add_model(scene, ground->land,
                    PLACE(.at = ground->land_centre, .stretch = ground->land_stretch), PLAIN);
    for (int i = 0; i < scene->instances.count; i++) {
        const instance_t *each = &scene->instances.items[i];
        if (each->model != built) {
            mesh_free(&mesh);
            built = each->model;
            built->build(&mesh, built);
        }
        mesh_add_mesh(&world, &mesh, each->transform);
    }
    mesh_free(&mesh);
    scene_destroy(scene);
    return world;
}

static bool is_hidden(const mesh_t *world, ty_vec3 eye, ty_vec3 point) {
    vec3s origin = v3_to_glm(eye), way = v3_to_glm(ty_vec3_sub(point, eye));
    for (int i = 0; i < world->indices.count; i += 3) {
        vec3s corners[3];
        for (int k = 0; k < 3; k++) {
            corners[k] = v3_to_glm(world->vertices.items[world->indices.items[i + k]].position);
        }
        float share = 1;
        if (glm_ray_triangle(origin.raw, way.raw, corners[0].raw, corners[1].raw, corners[2].raw,
                             &share) &&
            share < 1) {
            return true;
        }
    }
    return false;
}

/// Tries the edges of a level rectangle, where anything around it would first get in the way.
static void assert_edges_show(scene_t *scene, bounds_t area) {
    camera_t camera = scene->camera;
    mesh_t world = flatten(scene);
    for (int i = 0; i <= 6; i++) {
        ty_vec3 along = ty_vec3_lerp(area.low, area.high, (float)i / 6);
        const ty_vec3 points[] = {{along.x, flat, area.low.z},
                                  {along.x, flat, area.high.z},
                                  {area.low.x, flat, along.z},
                                  {area.high.x, flat, along.z}};
        for (int k = 0; k < 4; k++) {
            ty_vec2 pixel;
            if (camera_to_pixel(&camera, points[k], &pixel) &&
                rect_contains(camera.viewport, pixel.x, pixel.y)) {
                assert_false(is_hidden(&world, camera.eye, points[k]));
            }
        }
    }
    mesh_free(&world);
}

TEST(the_whole_floor_of_the_ring_shows) {
    for (int i = 0; i < 2; i++) {
        scene_t *scene =
            begin(camera_orbit(V3(0, 0, 0), 0, glm_rad(54), i ? 40 : 18, 0.6f, (rect_t){0}));
        scenery_ring(scene, 1, 1);
        assert_edges_show(scene, (bounds_t){{-5, 0, -5}, {5, 0, 5}});
    }
}

TEST(the_range_is_clear_to_the_furthest_target_and_closed_behind_it) {
    const ty_vec3 eye = {0, 3, 0};
    scene_t *scene =
        begin((camera_t){.eye = eye, .target = {0, 3, -70}, .field_of_view = glm_rad(25)});
    scenery_range(scene, 70, 1, 1);
    mesh_t world = flatten(scene);
    for (int x = -6; x <= 6; x += 2) {
        assert_false(is_hidden(&world, eye, V3((float)x, 0.5f, -70)));
        assert_false(is_hidden(&world, eye, V3((float)x, 5.5f, -70)));
    }
    assert_true(is_hidden(&world, eye, V3(0, 0.3f, -90)));
    mesh_free(&world);
}

TEST(nothing_hides_a_company_of_any_size_from_any_side) {
    ty_random random = ty_random_seeded(1);
    for (int i = 0; i < 16; i++) {
        float reach = 3 * powf(1.5f, (float)i);
        ty_vec3 centre = {ty_random_float(&random, -30, 30), 0, ty_random_float(&random, -30, 30)};
        ty_vec3 corner = {reach, 0, reach * ty_random_float(&random, 0.2f, 1)};
        bounds_t clear = {ty_vec3_sub(centre, corner), ty_vec3_add(centre, corner)};
        scene_t *scene =
            begin(camera_orbit(centre, (float)i, ty_random_float(&random, 0.03f, 0.5f),
                               reach * ty_random_float(&random, 2, 12), 0.7f, (rect_t){0}));
        scenery_parade(scene, clear, 0, 1, 1);
        assert_true(scene->instances.count > 0);
        assert_edges_show(scene, clear);
    }
}

/// The ring's instances at this `cheer`. The caller destroys the scene.
static scene_t *ring_at(float cheer) {
    scene_t *scene = begin(camera_orbit(V3(0, 0, 0), 0, 0.3f, 14, 0.9f, (rect_t){0}));
    scenery_ring(scene, 1, cheer);
    return scene;
}

TEST(spectators_rise_and_sit_down_again_with_no_jump) {
    const ty_vec3 hand = {0.25f, 0.13f, 0.19f};
    float cheer = 0, risen = 0;
    scene_t *last = ring_at(cheer);
    for (int tick = 0; tick < 180; tick++) {
        cheer = scenery_follow_cheer(cheer, tick < 50);
        scene_t *scene = ring_at(cheer);
        assert_int_equal(scene->instances.count, last->instances.count);
        for (int i = 0; i < scene->instances.count; i++) {
            ty_vec3 now = transform_point(scene->instances.items[i].transform, hand);
            ty_vec3 then = transform_point(last->instances.items[i].transform, hand);
            assert_near(ty_vec3_distance(now, then), 0, 0.25);
            risen += now.y - then.y;
        }
        assert_true(tick != 49 || risen > 50);
        scene_destroy(last);
        last = scene;
    }
    assert_near(risen, 0, 0.01);
    scene_destroy(last);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_floor_of_the_ring_shows),
        cmocka_unit_test(the_range_is_clear_to_the_furthest_target_and_closed_behind_it),
        cmocka_unit_test(nothing_hides_a_company_of_any_size_from_any_side),
        cmocka_unit_test(spectators_rise_and_sit_down_again_with_no_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
