// Projectiles against units and a map's ground.
#include "tests/support/test.h"
#include "tiltyard/tiltyard.h"

#include <math.h>

enum {
    SIDE = 64,
    UNITS = 120
};

static const float slope = 0.25f; // The ground rises along X.

static ty_map *make_hillside(void) {
    static float heights[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        heights[i] = slope * ((float)(i % SIDE) + 0.5f);
    }
    ty_map_def def = ty_map_default();
    def.columns = def.rows = SIDE;
    def.has_heights = true;
    ty_map *map = NULL;
    assert_ok(ty_map_create(&def, &map));
    assert_ok(ty_map_set_heights(map, (ty_cell_box){0, 0, SIDE, SIDE}, heights));
    return map;
}

static ty_crowd *make_crowd(void) {
    ty_crowd_def def = ty_crowd_default();
    ty_crowd *crowd = NULL;
    assert_ok(ty_crowd_create(&def, &crowd));
    return crowd;
}

static ty_handle add_unit(ty_crowd *crowd, ty_vec2 position, int team) {
    ty_unit_def def = ty_unit_default();
    def.position = position;
    def.team = team;
    ty_handle unit;
    assert_ok(ty_crowd_add(crowd, &def, &unit));
    return unit;
}

static ty_hit fly(const ty_projectile *shot, const ty_targets *targets, float dt) {
    ty_projectiles *set = NULL;
    assert_ok(ty_projectiles_create(&(ty_projectiles_def){.capacity = 1}, &set));
    assert_ok(ty_projectiles_add(set, shot, NULL));
    while (ty_projectiles_hits(set).count == 0) {
        assert_ok(ty_projectiles_step_among(set, dt, targets));
    }
    ty_hit hit = ty_projectiles_hits(set).items[0];
    ty_projectiles_destroy(set);
    return hit;
}

TEST(a_shot_leaves_its_shooter_and_hits_the_first_body_that_its_filter_takes) {
    ty_targets targets = {.crowd = make_crowd()};
    ty_handle archer = add_unit(targets.crowd, (ty_vec2){0, 0}, 0);
    ty_handle comrade = add_unit(targets.crowd, (ty_vec2){5, 0}, 0);
    ty_handle enemy = add_unit(targets.crowd, (ty_vec2){9, 0}, 1);
    ty_projectile shot = {
        .position = {0, 1.5f, 0}, .velocity = {2, 0, 0}, .mass = 1, .lifetime = 9};
    ty_hit hit = fly(&shot, &targets, 1.0f / 60);
    assert_true(hit.surface == TY_HIT_UNIT && ty_handle_equal(hit.unit, comrade));
    assert_near(ty_vec3_distance(hit.offset, (ty_vec3){-0.3f, 1.5f, 0}), 0, 1e-5);

    shot.velocity.x = 9000;
    shot.hits = (ty_unit_filter){.side = TY_SIDE_ENEMIES, .team = 0};
    assert_true(ty_handle_equal(fly(&shot, &targets, 1).unit, enemy));
    shot.hits = (ty_unit_filter){.except = comrade};
    assert_true(ty_handle_equal(fly(&shot, &targets, 1).unit, archer));

    shot.hits = (ty_unit_filter){0};
    targets.heights = (const float[]){1.8f, 1.4f, 2.5f};
    assert_true(ty_handle_equal(fly(&shot, &targets, 1).unit, enemy));
    targets.surfaces = &(ty_surface){.centre = {8, 1, 0}, .normal = {1, 0, 0}, .radius = 1};
    targets.surface_count = 1;
    hit = fly(&shot, &targets, 1);
    assert_true(hit.surface == 0 && hit.unit.generation == 0);
    assert_fails(ty_projectile_trace_among(&shot, NULL, &hit), TY_ERROR_ARGUMENT);
    ty_crowd_destroy(targets.crowd);
}

/// How far a point is outside a unit's body; negative inside.
static float gap_to_body(ty_vec2 unit, ty_vec3 point) {
    float beside = ty_vec2_distance(unit, ty_vec3_to_ground(point)) - 0.3f;
    return fmaxf(beside, fabsf(point.y - slope * unit.x - 0.9f) - 0.9f);
}

TEST(a_volley_on_a_hillside_ends_on_the_first_body_or_ground_along_each_parabola) {
    const float sag = 0.002f; // Of a chord.
    ty_map *map = make_hillside();
    ty_targets targets = {.map = map, .crowd = make_crowd()};
    ty_random random = ty_random_seeded(1);
    ty_vec2 places[UNITS];
    for (int i = 0; i < UNITS; i++) {
        places[i].x = ty_random_float(&random, 30, 45);
        places[i].y = ty_random_float(&random, 25, 40);
        add_unit(targets.crowd, places[i], 1);
    }
    int bodies = 0;
    for (int i = 0; i < 100; i++) {
        ty_projectile shot = ty_projectile_default();
        shot.position = (ty_vec3){5, 3, 32};
        ty_vec2 aim = ty_vec2_add(places[i], (ty_vec2){0, 0.4f * (float)(i % 3)});
        assert_ok(ty_projectile_aim(&shot, ty_vec3_from_ground(aim, slope * aim.x), 27,
                                    (ty_arc)(i % 2), &shot.velocity));
        ty_hit hit;
        assert_ok(ty_projectile_trace_among(&shot, &targets, &hit));
        if (hit.surface == TY_HIT_UNIT) {
            bodies++;
            assert_near(gap_to_body(places[hit.unit.index], hit.position), 0, sag);
        } else {
            assert_int_equal(hit.surface, TY_HIT_GROUND);
            assert_near(hit.position.y, slope * hit.position.x, sag);
        }
        for (int sample = 0; sample < 400; sample++) {
            float t = hit.time - (float)sample / 1000;
            ty_vec3 point = ty_vec3_add(shot.position, ty_vec3_scale(shot.velocity, t));
            point.y -= shot.gravity * t * t / 2;
            for (int unit = 0; unit < UNITS; unit++) {
                assert_true(gap_to_body(places[unit], point) > -sag);
            }
        }
        assert_near(
            ty_vec3_distance(fly(&shot, &targets, i % 4 ? 1.0f / 60 : 9).position, hit.position), 0,
            0.02);
    }
    assert_in_range(bodies, 30, 90);
    ty_crowd_destroy(targets.crowd);
    ty_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_leaves_its_shooter_and_hits_the_first_body_that_its_filter_takes),
        cmocka_unit_test(
            a_volley_on_a_hillside_ends_on_the_first_body_or_ground_along_each_parabola),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
