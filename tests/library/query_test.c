// A crowd's queries against a look at every unit, between random changes.
#include "tests/support/chance.h"
#include "tests/support/hooks.h"
#include "tests/support/test.h"
#include "tiltyard/math.h"
#include "tiltyard/query.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_UNITS = 2500
};

typedef struct scene {
    int units, teams;
    ty_vec2 centre;
    float extent;
    bool lattice; ///< Whole metres, so that many distances are equal.
} scene_t;

static ty_vec2 random_point(const scene_t *scene, ty_random *random) {
    ty_vec2 point;
    point.x = scene->centre.x + ty_random_float(random, -scene->extent, scene->extent);
    point.y = scene->centre.y + ty_random_float(random, -scene->extent, scene->extent);
    return scene->lattice ? (ty_vec2){floorf(point.x), floorf(point.y)} : point;
}

static int random_team(const scene_t *scene, ty_random *random) {
    return 8 * ty_random_int(random, 0, scene->teams - 1) - 9;
}

static void add_unit(ty_crowd *crowd, const scene_t *scene, ty_random *random) {
    ty_unit_def def = ty_unit_default();
    def.position = random_point(scene, random);
    def.team = random_team(scene, random);
    def.radius = one_in(random, 20) ? 1.5f : 0.3f;
    ty_handle unit;
    assert_ok(ty_crowd_add(crowd, &def, &unit));
    assert_ok(ty_crowd_send(crowd, unit, random_point(scene, random), (ty_vec2){0, 0}));
}

static void change_crowd(ty_crowd *crowd, const scene_t *scene, ty_random *random) {
    ty_crowd_view view = ty_crowd_units(crowd);
    int roll = ty_random_int(random, 0, 7);
    if (view.count == 0 || (roll == 0 && view.count < scene->units)) {
        add_unit(crowd, scene, random);
        return;
    }
    ty_handle unit = view.handles[ty_random_int(random, 0, view.count - 1)];
    assert_ok(roll < 3 ? ty_crowd_remove(crowd, unit)
              : roll == 3
                  ? ty_crowd_place(crowd, unit, random_point(scene, random), (ty_vec2){0, 0})
              : roll == 4 ? ty_crowd_set_team(crowd, unit, random_team(scene, random))
              : roll == 5 ? ty_crowd_set_radius(crowd, unit, 2.5f)
                          : ty_crowd_step(crowd, scene->lattice ? 0 : 1.0f / 60));
}

static bool passes(const ty_crowd_view *view, int i, ty_unit_filter filter) {
    return !ty_handle_equal(view->handles[i], filter.except) &&
           (filter.side == TY_SIDE_ANY ||
            (view->teams[i] == filter.team) == (filter.side == TY_SIDE_FRIENDS));
}

static int compare_found(const void *one, const void *other) {
    const ty_found_unit *a = one, *b = other;
    return a->distance != b->distance ? (a->distance > b->distance ? 1 : -1)
                                      : (int)a->unit.index - (int)b->unit.index;
}

/// With squared distances, in no order.
static int list_within(const ty_crowd_view *view, ty_vec2 point, float range, ty_unit_filter filter,
                       ty_found_unit *found) {
    int count = 0;
    for (int i = 0; i < view->count; i++) {
        float x = view->x[i] - point.x, z = view->z[i] - point.y;
        if (x * x + z * z <= range * range && passes(view, i, filter)) {
            found[count++] = (ty_found_unit){view->handles[i], x * x + z * z};
        }
    }
    return count;
}

static void assert_found(ty_found_unit found, ty_found_unit squared) {
    assert_true(ty_handle_equal(found.unit, squared.unit) &&
                found.distance == sqrtf(squared.distance));
}

static void check_within(ty_crowd *crowd, ty_vec2 point, float range, ty_unit_filter filter,
                         int capacity) {
    static ty_found_unit expected[MAX_UNITS], found[MAX_UNITS];
    ty_crowd_view view = ty_crowd_units(crowd);
    int all = list_within(&view, point, range, filter, expected), count = -1;
    qsort(expected, (size_t)all, sizeof *expected, compare_found);
    assert_ok(ty_crowd_within(crowd, point, range, filter, found, capacity, &count));
    assert_int_equal(count, all < capacity ? all : capacity);
    for (int i = 0; i < count; i++) {
        assert_found(found[i], expected[i]);
    }
    assert_ok(ty_crowd_nearest(crowd, point, range, filter, found));
    assert_found(found[0], all > 0 ? expected[0] : (ty_found_unit){0});
}

/// By the point of nearest approach. Infinite if it never touches.
static double distance_to_touch(const ty_crowd_view *view, int i, ty_vec2 from, ty_vec2 to,
                                float radius) {
    double x = (double)(view->x[i] - from.x), z = (double)(view->z[i] - from.y);
    double dx = (double)(to.x - from.x), dz = (double)(to.y - from.y), length = hypot(dx, dz);
    double reach = (double)view->radius[i] + (double)radius;
    if (x * x + z * z <= reach * reach) {
        return 0;
    }
    double along = (x * dx + z * dz) / length, aside = (x * dz - z * dx) / length;
    double touch = along - sqrt(reach * reach - aside * aside);
    return touch >= 0 && touch <= length ? touch : (double)INFINITY;
}

static void check_cast(ty_crowd *crowd, ty_vec2 from, ty_vec2 to, float radius,
                       ty_unit_filter filter) {
    ty_found_unit found;
    assert_ok(ty_crowd_cast(crowd, from, to, radius, filter, &found));
    ty_crowd_view view = ty_crowd_units(crowd);
    double first = (double)INFINITY, its_own = (double)INFINITY;
    for (int i = 0; i < view.count; i++) {
        double touch = passes(&view, i, filter) ? distance_to_touch(&view, i, from, to, radius)
                                                : (double)INFINITY;
        first = fmin(first, touch);
        its_own = ty_handle_equal(view.handles[i], found.unit) ? touch : its_own;
    }
    assert_int_equal(found.unit.generation != 0, isfinite(first) != 0);
    if (found.unit.generation) {
        assert_near(its_own, first, 1e-3 + first * 1e-6);
        assert_near(found.distance, first, 1e-3 + first * 1e-6);
    }
}

static void check_enemies(ty_crowd *crowd, float range) {
    static ty_found_unit enemies[MAX_UNITS], near[MAX_UNITS];
    assert_ok(ty_crowd_nearest_enemies(crowd, range, enemies, MAX_UNITS));
    ty_crowd_view view = ty_crowd_units(crowd);
    for (int i = 0; i < view.count; i++) {
        ty_unit_filter filter = {.side = TY_SIDE_ENEMIES, .team = view.teams[i]};
        int count = list_within(&view, (ty_vec2){view.x[i], view.z[i]}, range, filter, near);
        ty_found_unit nearest = {0};
        for (int k = 0; k < count; k++) {
            nearest = k == 0 || compare_found(&near[k], &nearest) < 0 ? near[k] : nearest;
        }
        assert_found(enemies[view.ids[i]], nearest);
    }
}

static ty_crowd *make_crowd(const scene_t *scene, ty_random *random, int max_lanes) {
    static int threads = 3;
    static allocation_log log;
    ty_crowd_def def = ty_crowd_default();
    def.capacity = scene->units;
    def.max_lanes = max_lanes;
    def.parallel = plain_threads(&threads);
    def.allocator = logged_allocator(&log);
    ty_crowd *crowd = NULL;
    assert_ok(ty_crowd_create(&def, &crowd));
    for (int i = 0; i < scene->units; i++) {
        add_unit(crowd, scene, random);
    }
    return crowd;
}

/// A twin crowd gets the same changes and no queries.
static void check_scene(scene_t scene, int rounds) {
    for (int lanes = 1; lanes <= 16; lanes *= 4) {
        ty_random changes = ty_random_seeded((uint64_t)lanes), same = changes,
                  random = ty_random_seeded(9);
        ty_crowd *crowd = make_crowd(&scene, &changes, lanes),
                 *twin = make_crowd(&scene, &same, lanes);
        for (int round = 0; round < rounds; round++) {
            change_crowd(crowd, &scene, &changes);
            change_crowd(twin, &scene, &same);
            ty_crowd_view view = ty_crowd_units(crowd);
            float range =
                one_in(&random, 3) ? INFINITY : floorf(ty_random_float(&random, 0, scene.extent));
            for (int i = 0; i < 9; i++) {
                ty_unit_filter filter = {(ty_side)(i % 3), random_team(&scene, &random), {0, 0}};
                ty_vec2 from = random_point(&scene, &random), to = random_point(&scene, &random);
                if (view.count > 0 && i < 5) {
                    int own = ty_random_int(&random, 0, view.count - 1);
                    from = (ty_vec2){view.x[own], view.z[own]};
                    filter.except = view.handles[own];
                }
                check_within(crowd, from, range, filter, i % 2 ? MAX_UNITS : i);
                check_cast(crowd, from, i == 4 ? from : to, i % 2 ? 0 : 0.41f, filter);
            }
            check_enemies(crowd, range);
            if (one_in(&random, 9)) {
                ty_crowd_worst_overlap(crowd);
            }
        }
        assert_int_equal(ty_crowd_hash(crowd), ty_crowd_hash(twin));
        ty_crowd_destroy(crowd);
        ty_crowd_destroy(twin);
    }
}

TEST(queries_match_a_look_at_every_unit) {
    check_scene((scene_t){.units = 3, .teams = 2, .extent = 4}, 100);
    check_scene((scene_t){.units = 150, .teams = 2, .extent = 20}, 100);
    check_scene((scene_t){.units = 150, .teams = 1, .extent = 20}, 10);
    check_scene((scene_t){.units = 150, .teams = 70, .extent = 16000}, 30);
    check_scene((scene_t){.units = 150, .teams = 3, .centre = {-16000, 16000}, .extent = 20}, 30);
    check_scene((scene_t){.units = MAX_UNITS, .teams = 3, .extent = 80}, 2);
}

TEST(of_equally_near_units_the_lowest_index_wins) {
    check_scene((scene_t){.units = 150, .teams = 3, .extent = 4, .lattice = true}, 50);
}

TEST(bad_queries_are_refused) {
    ty_crowd *crowd =
        make_crowd(&(scene_t){.units = 2, .teams = 2, .extent = 4}, &(ty_random){1}, 0);
    const ty_vec2 origin = {0, 0}, nowhere = {NAN, 0};
    const ty_unit_filter all = {0};
    ty_found_unit found[2];
    int count;
    assert_fails(ty_crowd_nearest(NULL, origin, 1, all, found), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_nearest(crowd, origin, 1, all, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_nearest(crowd, nowhere, 1, all, found), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_nearest(crowd, origin, 1, (ty_unit_filter){.side = 3}, found),
                 TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_within(crowd, origin, -1, all, found, 2, &count), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_within(crowd, origin, 1, all, found, -1, &count), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_cast(crowd, origin, nowhere, 0, all, found), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_nearest_enemies(crowd, 1, found, 1), TY_ERROR_ARGUMENT);
    assert_fails(ty_crowd_nearest_enemies(crowd, NAN, found, 2), TY_ERROR_ARGUMENT);
    ty_crowd_destroy(crowd);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(queries_match_a_look_at_every_unit),
        cmocka_unit_test(of_equally_near_units_the_lowest_index_wins),
        cmocka_unit_test(bad_queries_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
