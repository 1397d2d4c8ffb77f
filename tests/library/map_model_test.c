// Random maps under random edits, against brute force, Dijkstra's search and a map made afresh.
#include "tiltyard/map.h"
#include "tiltyard/math.h"

#include "tests/library/map_referee.h"
#include "tests/support/chance.h"
#include "tests/support/hooks.h"
#include "tests/support/test.h"

#include <math.h>
#include <string.h>

enum {
    SIDE = 20, // In cells.
    MAX_SOLIDS = 16,
    LATTICE_SIDE = 2 * SIDE,
    LATTICE_POINTS = LATTICE_SIDE * LATTICE_SIDE,
    EDITS = 24,
    TRIPS = 40,
};

/// How far the map's outlines may stand off the true ones, or its rounding move them.
static const double OUTLINE_ERROR = 0.02, ROUNDING = 0.002;

typedef struct world {
    int seed;
    ty_random random;
    ty_map_def def;
    bool has_slow_ground;
    ty_map *map;
    referee_solid_t solids[MAX_SOLIDS];
    ty_handle handles[MAX_SOLIDS];
    int count;
} world_t;

static map_referee_t referee_of(const world_t *world) {
    return (map_referee_t){ty_map_cells(world->map), world->solids, world->count};
}

/// Half of all points are on a coarse lattice, so that walls often coincide and just touch.
static ty_vec2 any_point(world_t *world) {
    bool is_round = one_in(&world->random, 2);
    float at[2];
    for (int i = 0; i < 2; i++) {
        at[i] = ty_random_float(&world->random, 0, SIDE);
        at[i] = (is_round ? floorf(at[i]) : at[i]) * world->def.cell;
    }
    return ty_vec2_add(world->def.origin, (ty_vec2){at[0], at[1]});
}

static referee_solid_t any_solid(world_t *world) {
    ty_random *random = &world->random;
    referee_solid_t solid = {0};
    ty_vec2 centre = any_point(world);
    if (one_in(random, 3)) {
        solid.count = ty_random_int(random, 3, REFEREE_MAX_POINTS);
        float turn = (one_in(random, 2) ? TY_TAU : -TY_TAU) / (float)solid.count;
        for (int i = 0; i < solid.count; i++) {
            ty_vec2 arm = {ty_random_float(random, 0.3f, 3) * world->def.cell, 0};
            solid.points[i] = ty_vec2_add(centre, ty_vec2_rotate(arm, turn * (float)i));
        }
        return solid;
    }
    const float radii[] = {0, 0.1f, 0.25f, 0.5f, 1.3f};
    solid.capsule = (ty_obstacle){centre, centre, radii[ty_random_int(random, 0, 4)]};
    if (!one_in(random, 3)) {
        solid.capsule.to = ty_vec2_lerp(centre, any_point(world), one_in(random, 3) ? 1 : 0.5f);
    }
    return solid;
}

static ty_handle add_solid(ty_map *map, const referee_solid_t *solid) {
    ty_handle handle;
    assert_ok(solid->count > 0 ? ty_map_add_polygon(map, solid->points, solid->count, &handle)
                               : ty_map_add_obstacle(map, solid->capsule, &handle));
    return handle;
}

static void paint(world_t *world, int most) {
    ty_random *random = &world->random;
    ty_cell_box box;
    box.columns = ty_random_int(random, 1, most);
    box.rows = ty_random_int(random, 1, most);
    box.column = ty_random_int(random, 0, SIDE - box.columns);
    box.row = ty_random_int(random, 0, SIDE - box.rows);
    uint8_t cells[SIDE * SIDE];
    int odds = ty_random_int(random, most == SIDE ? 4 : 1, 12);
    uint8_t open = TY_CELL_OPEN;
    if (world->has_slow_ground) {
        open = one_in(random, 3) ? open : (uint8_t)ty_random_int(random, 60, 255);
        odds *= 20;
    }
    for (int i = 0; i < box.columns * box.rows; i++) {
        cells[i] = one_in(random, odds) ? TY_CELL_BLOCKED : open;
    }
    assert_ok(ty_map_set_cells(world->map, box, cells));
}

static void edit(world_t *world) {
    ty_random *random = &world->random;
    if (world->def.columns > 0 && one_in(random, 2)) {
        paint(world, one_in(random, 5) ? SIDE : 7);
    } else if (world->count == MAX_SOLIDS || (world->count > 0 && one_in(random, 3))) {
        int gone = ty_random_int(random, 0, --world->count);
        assert_ok(ty_map_remove(world->map, world->handles[gone]));
        world->handles[gone] = world->handles[world->count];
        world->solids[gone] = world->solids[world->count];
    } else {
        world->solids[world->count] = any_solid(world);
        world->handles[world->count] = add_solid(world->map, &world->solids[world->count]);
        world->count++;
    }
}

static void for_random_worlds(int seeds, void (*check)(world_t *world)) {
    allocation_log log = {0};
    for (int seed = count_asked("FIRST_SEED", 1); seed <= count_asked("SEEDS", seeds); seed++) {
        world_t world = {.seed = seed, ty_random_seeded((uint64_t)seed), ty_map_default()};
        world.def.columns = world.def.rows = seed % 3 ? SIDE : 0;
        world.has_slow_ground = seed % 6 == 1;
        world.def.cell = seed % 4 ? 1 : 0.73f;
        world.def.origin = seed % 5 ? (ty_vec2){0, -7} : (ty_vec2){-3000.3f, 1234.56f};
        world.def.obstacle_capacity = MAX_SOLIDS;
        world.def.allocator = logged_allocator(&log);
        assert_ok(ty_map_create(&world.def, &world.map));
        for (int i = 1; i <= EDITS; i++) {
            edit(&world);
            if (i % (EDITS / 2) == 0) {
                check(&world);
            }
        }
        ty_map_destroy(world.map);
    }
}

#define assert_in(world, condition) \
    ((condition) ? (void)0 : (print_error("seed %d: %s\n", (world)->seed, #condition), fail()))

static float any_radius(world_t *world) {
    return one_in(&world->random, 8) ? 0 : ty_random_float(&world->random, 0.05f, 0.9f);
}

static void check_routes(world_t *world) {
    map_referee_t referee = referee_of(world);
    float radius = any_radius(world), spacing = world->def.cell / 2;
    double wide = (double)radius * 1.005 + OUTLINE_ERROR, times[LATTICE_POINTS];
    referee_lattice_t lattice = {ty_vec2_add(world->def.origin, (ty_vec2){spacing, spacing}),
                                 LATTICE_SIDE, spacing};
    int start = ty_random_int(&world->random, 0, LATTICE_POINTS - 1);
    ty_vec2 from = lattice_point(lattice, start);
    if (referee_clearance(&referee, from, from, wide) < wide) {
        return;
    }
    referee_walk(&referee, lattice, start, wide, times);
    for (int trip = 0; trip < TRIPS; trip++) {
        int end = ty_random_int(&world->random, 0, LATTICE_POINTS - 1);
        ty_vec2 to = lattice_point(lattice, end), nearest;
        ty_route route;
        if (ty_map_route(world->map, from, to, radius, &route).error) {
            assert_in(world, times[end] == HUGE_VAL);
        } else if (!world->has_slow_ground) {
            assert_in(world, (double)route.length <= times[end] * 1.02 + 3 * (double)radius);
        }
        assert_ok(ty_map_nearest_reachable(world->map, from, to, radius, &nearest));
        assert_in(world, !ty_map_route(world->map, from, nearest, radius, &route).error);
        assert_in(world, referee_route_clearance(&referee, route, 1) >= (double)radius - ROUNDING);
        assert_in(world, referee_route_clearance(&referee, route, 1) > 0);
        float least = HUGE_VALF;
        for (int i = 0; i < LATTICE_POINTS; i++) {
            least = times[i] == HUGE_VAL
                        ? least
                        : fminf(least, ty_vec2_distance(lattice_point(lattice, i), to));
        }
        assert_in(world, ty_vec2_distance(nearest, to) <= least + 0.1f * radius + 0.01f);
    }
}

TEST(routes_touch_no_wall_and_reach_all_that_dijkstra_does_as_quickly) {
    for_random_worlds(60, check_routes);
}

static void check_lines(world_t *world) {
    map_referee_t referee = referee_of(world);
    for (int i = 0; i < 10 * TRIPS; i++) {
        ty_vec2 from = any_point(world), to = any_point(world);
        to = ty_vec2_lerp(from, to, (float)ty_random_int(&world->random, 0, 2) / 4);
        float radius = any_radius(world);
        double room = referee_clearance(&referee, from, to, 1) - (double)radius;
        bool is_clear = ty_map_is_clear(world->map, from, to, radius);
        assert_in(world, is_clear ? room >= -ROUNDING : room <= OUTLINE_ERROR);
    }
}

TEST(lines_are_clear_where_brute_force_finds_them_so) {
    for_random_worlds(30, check_lines);
}

static void check_against_fresh(world_t *world) {
    ty_map *fresh;
    assert_ok(ty_map_create(&world->def, &fresh));
    for (int i = world->count; i-- > 0;) {
        add_solid(fresh, &world->solids[i]);
    }
    ty_map_view grid = ty_map_cells(world->map);
    assert_ok(ty_map_set_cells(fresh, (ty_cell_box){0, 0, grid.columns, grid.rows}, grid.cells));
    for (int trip = 0; trip < TRIPS; trip++) {
        ty_vec2 from = any_point(world), to = any_point(world), ends[2][2];
        float radius = any_radius(world);
        ty_route routes[2] = {0};
        for (int i = 0; i < 2; i++) {
            ty_map *map = i ? fresh : world->map;
            assert_ok(ty_map_nearest_reachable(map, from, from, radius, &ends[i][0]));
            assert_ok(ty_map_nearest_reachable(map, from, to, radius, &ends[i][1]));
            assert_in(world, !ty_map_route(map, ends[i][0], ends[i][1], radius, &routes[i]).error);
        }
        size_t count = (size_t)routes[0].count;
        assert_in(world, routes[0].count == routes[1].count &&
                             !memcmp(routes[0].points, routes[1].points, count * sizeof(ty_vec2)) &&
                             !memcmp(routes[0].widths, routes[1].widths, count * sizeof(float)));
        map_referee_t referee = referee_of(world);
        assert_in(world,
                  referee_route_clearance(&referee, routes[0], 1) >= (double)radius - ROUNDING);
    }
    ty_map_destroy(fresh);
}

TEST(answers_depend_on_what_a_map_holds_and_not_on_its_edits) {
    for_random_worlds(60, check_against_fresh);
}

enum {
    LAND_SIDE = 96
};

/// Marshes on grass, and roads across both.
static void paint_land(ty_random *random, uint8_t *cells) {
    memset(cells, 170, LAND_SIDE * LAND_SIDE);
    for (int feature = 0; feature < 14; feature++) {
        ty_vec2 ends[2];
        for (int i = 0; i < 2; i++) {
            ends[i].x = ty_random_float(random, 0, LAND_SIDE);
            ends[i].y = ty_random_float(random, 0, LAND_SIDE);
        }
        bool is_road = feature >= 11, is_rock = feature >= 8 && !is_road;
        referee_solid_t shape = {{ends[0], ty_vec2_lerp(ends[0], ends[1], is_road ? 1 : 0.3f),
                                  is_road || is_rock ? 2 : ty_random_float(random, 3, 10)}};
        map_referee_t referee = {.solids = &shape, .count = 1};
        for (int i = 0; i < LAND_SIDE * LAND_SIDE; i++) {
            ty_vec2 at = lattice_point((referee_lattice_t){{0.5f, 0.5f}, LAND_SIDE, 1}, i);
            if (referee_clearance(&referee, at, at, 1) == 0) {
                cells[i] = is_road ? TY_CELL_OPEN : is_rock ? TY_CELL_BLOCKED : 50;
            }
        }
    }
}

TEST(routes_go_round_marshes_and_along_roads_about_as_quickly_as_dijkstras) {
    static uint8_t cells[LAND_SIDE * LAND_SIDE];
    static double times[LAND_SIDE * LAND_SIDE];
    const referee_lattice_t lattice = {{0.5f, 0.5f}, LAND_SIDE, 1};
    ty_map_def def = ty_map_default();
    def.columns = def.rows = LAND_SIDE;
    ty_map *map;
    assert_ok(ty_map_create(&def, &map));
    double ours = 0, theirs = 0, worst = 0;
    for (int seed = count_asked("FIRST_SEED", 1); seed <= count_asked("SEEDS", 12); seed++) {
        ty_random random = ty_random_seeded((uint64_t)seed);
        paint_land(&random, cells);
        assert_ok(ty_map_set_cells(map, (ty_cell_box){0, 0, LAND_SIDE, LAND_SIDE}, cells));
        map_referee_t referee = {.grid = ty_map_cells(map)};
        float radius = seed % 4 ? 0.3f : 2;
        int start = ty_random_int(&random, 0, LAND_SIDE * LAND_SIDE - 1);
        referee_walk(&referee, lattice, start, (double)radius + OUTLINE_ERROR, times);
        for (int trip = 0; trip < TRIPS; trip++) {
            int end = ty_random_int(&random, 0, LAND_SIDE * LAND_SIDE - 1);
            ty_route route;
            if (times[end] > 30 && times[end] < HUGE_VAL) {
                assert_ok(ty_map_route(map, lattice_point(lattice, start),
                                       lattice_point(lattice, end), radius, &route));
                assert_true(referee_route_clearance(&referee, route, 3) >=
                            (double)radius - ROUNDING);
                ours += referee_route_time(&referee, route);
                theirs += times[end];
                worst = fmax(worst, referee_route_time(&referee, route) / times[end]);
            }
        }
    }
    assert_true(theirs > 0 && ours < 1.02 * theirs && worst < 1.25);
    ty_map_destroy(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_clear_where_brute_force_finds_them_so),
        cmocka_unit_test(routes_touch_no_wall_and_reach_all_that_dijkstra_does_as_quickly),
        cmocka_unit_test(answers_depend_on_what_a_map_holds_and_not_on_its_edits),
        cmocka_unit_test(routes_go_round_marshes_and_along_roads_about_as_quickly_as_dijkstras),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
