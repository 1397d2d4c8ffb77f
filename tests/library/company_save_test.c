// A map, a crowd and its companies, saved and loaded together.
#include "tests/library/company_drill.h"
#include "tests/support/chance.h"

enum {
    COMPANIES = 3,
    MAX_BYTES = 1 << 18,
};

typedef struct army {
    ty_map *map;
    ty_crowd *crowd;
    ty_company *companies[COMPANIES];
} army_t;

typedef struct saved {
    unsigned char bytes[MAX_BYTES];
    size_t size;
} saved_t;

/// Three companies, two on one side of a wall with a gate and one on the other, made in any order.
static army_t new_army(bool backward) {
    army_t army;
    ty_map_def map = ty_map_default();
    map.obstacle_capacity = 32;
    assert_ok(ty_map_create(&map, &army.map));
    assert_ok(ty_map_add_obstacle(army.map, (ty_obstacle){{-90, 0}, {-1.2f, 0}, 0.2f}, NULL));
    assert_ok(ty_map_add_obstacle(army.map, (ty_obstacle){{1.2f, 0}, {90, 0}, 0.2f}, NULL));
    ty_crowd_def crowd = ty_crowd_default();
    crowd.capacity = 128;
    crowd.map = army.map;
    assert_ok(ty_crowd_create(&crowd, &army.crowd));
    for (int made = 0; made < COMPANIES; made++) {
        int i = backward ? COMPANIES - 1 - made : made;
        ty_frame frame = {{(float)i * 12 - 12, i == 1 ? -14.0f : 14.0f}, {0, -1}};
        army.companies[i] = muster_box(army.crowd, 5, 4, frame, NULL);
    }
    return army;
}

static void free_army(const army_t *army) {
    for (int i = 0; i < COMPANIES; i++) {
        ty_company_destroy(army->companies[i]);
    }
    ty_crowd_destroy(army->crowd);
    ty_map_destroy(army->map);
}

static void assert_same(const army_t *army, const army_t *other) {
    assert_int_equal(ty_crowd_hash(army->crowd), ty_crowd_hash(other->crowd));
    for (int i = 0; i < COMPANIES; i++) {
        assert_int_equal(ty_company_hash(army->companies[i]), ty_company_hash(other->companies[i]));
    }
}

static void make_random_call(army_t *army, ty_random *random) {
    ty_company *company = army->companies[ty_random_int(random, 0, COMPANIES - 1)];
    ty_crowd_view view = ty_crowd_units(army->crowd);
    ty_handle unit = view.handles[ty_random_int(random, 0, view.count - 1)];
    ty_frame order = {.position.x = ty_random_float(random, -25, 25)};
    order.position.y = ty_random_float(random, -25, 25);
    ty_vec2 slots[32];
    // Some of these are refused, as for a unit of another company, in both runs alike.
    switch (ty_random_int(random, 0, 59)) {
    case 0:
    case 1:
        ty_company_order(company, order);
        break;
    case 2:
        ty_company_queue(company, order);
        break;
    case 3:
        ty_company_order_together(army->companies, 2, order);
        break;
    case 4:
        ty_crowd_remove(army->crowd, unit);
        break;
    case 5:
        ty_company_dismiss(company, unit);
        break;
    case 6:
        ty_company_enlist(company, unit);
        break;
    case 7:
        ty_company_set_role(company, unit, 1);
        break;
    case 8:
        ty_company_form(company, slots, box_slots(ty_random_int(random, 4, 8), 4, slots),
                        TY_MATCH_NEAREST);
        break;
    case 9:
        ty_crowd_set_speed(army->crowd, unit, ty_random_float(random, 2.5f, 4));
        break;
    case 10:
        ty_map_add_obstacle(army->map, (ty_obstacle){order.position, order.position, 0.5f}, NULL);
        break;
    default:
        for (int i = 0; i < COMPANIES; i++) {
            assert_ok(ty_company_step(army->companies[i], 0.1f));
        }
        assert_ok(ty_crowd_step(army->crowd, 0.1f));
    }
}

/// Saves one army, lets it go on a little, and loads the save into another or the same.
static void save_and_load(army_t *from, army_t *to, ty_random *random) {
    static saved_t map, crowd, companies[COMPANIES];
    assert_ok(ty_map_save(from->map, map.bytes, MAX_BYTES, &map.size));
    assert_ok(ty_crowd_save(from->crowd, crowd.bytes, MAX_BYTES, &crowd.size));
    for (int i = 0; i < COMPANIES; i++) {
        assert_ok(
            ty_company_save(from->companies[i], companies[i].bytes, MAX_BYTES, &companies[i].size));
    }
    for (int i = 0; i < 5; i++) {
        make_random_call(from, random);
    }
    assert_ok(ty_map_load(to->map, map.bytes, map.size));
    assert_ok(ty_crowd_load(to->crowd, crowd.bytes, crowd.size));
    for (int i = 0, first = ty_random_int(random, 0, COMPANIES - 1); i < COMPANIES; i++) {
        int company = (first + i) % COMPANIES;
        assert_ok(ty_company_load(to->companies[company], companies[company].bytes,
                                  companies[company].size));
    }
}

TEST(armies_saved_and_loaded_at_random_go_on_as_the_unbroken_ones) {
    for (uint64_t seed = 0; seed < (uint64_t)count_asked("SAVE_RUNS", 8); seed++) {
        army_t unbroken = new_army(false), armies[] = {new_army(false), new_army(true)};
        army_t *now = armies;
        ty_random calls = ty_random_seeded(seed), breaks = ty_random_seeded(~seed);
        for (int call = 0; call < 1000; call++) {
            ty_random same = calls;
            make_random_call(&unbroken, &same);
            make_random_call(now, &calls);
            if (one_in(&breaks, 20)) {
                army_t *next = armies + ty_random_int(&breaks, 0, 1);
                save_and_load(now, next, &breaks);
                now = next;
            }
            assert_same(now, &unbroken);
        }
        free_army(&unbroken);
        free_army(&armies[0]);
        free_army(&armies[1]);
    }
}

static void plant_trees(ty_map *map, int first, int count) {
    for (int i = first; i < first + count; i++) {
        const ty_vec2 at = {70, 20 + 2 * (float)i};
        assert_ok(ty_map_add_obstacle(map, (ty_obstacle){at, at, 0.5f}, NULL));
    }
}

TEST(a_save_among_more_edits_than_a_map_remembers_changes_nothing) {
    army_t unbroken = new_army(false), from = new_army(false), to = new_army(true);
    ty_random random = ty_random_seeded(1);
    for (int i = 0; i < 2 * COMPANIES; i++) {
        const army_t *army = i % 2 ? &from : &unbroken;
        assert_ok(ty_company_step(army->companies[i / 2], 0.1f));
        assert_ok(ty_crowd_step(army->crowd, 0.1f));
    }
    plant_trees(unbroken.map, 0, 20);
    plant_trees(from.map, 0, 10);
    save_and_load(&from, &to, &random);
    plant_trees(to.map, 10, 10);
    assert_same(&to, &unbroken);
    free_army(&unbroken);
    free_army(&from);
    free_army(&to);
}

TEST(a_company_is_refused_by_a_crowd_that_lacks_its_members) {
    static saved_t saved;
    parade box = parade_of(3, 3);
    assert_ok(ty_company_save(box.company, saved.bytes, MAX_BYTES, &saved.size));
    assert_ok(ty_crowd_remove(box.crowd, box.units[4]));
    uint64_t hash = ty_company_hash(box.company);
    assert_fails(ty_company_load(box.company, saved.bytes, saved.size), TY_ERROR_BAD_SAVE);
    assert_int_equal(ty_company_hash(box.company), hash);
    dismiss_parade(&box);
}

TEST(a_cleared_company_in_a_cleared_crowd_hashes_as_a_new_one) {
    army_t used = new_army(false), fresh = new_army(false);
    ty_random random = ty_random_seeded(1);
    for (int call = 0; call < 300; call++) {
        make_random_call(&used, &random);
    }
    ty_crowd_clear(used.crowd);
    ty_company_def def = ty_company_default();
    def.crowd = fresh.crowd;
    def.frame = (ty_frame){{12, 14}, {0, -1}};
    ty_company_destroy(fresh.companies[2]);
    assert_ok(ty_company_create(&def, &fresh.companies[2]));
    ty_company_clear(used.companies[2]);
    assert_int_equal(ty_company_hash(used.companies[2]), ty_company_hash(fresh.companies[2]));
    free_army(&used);
    free_army(&fresh);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(armies_saved_and_loaded_at_random_go_on_as_the_unbroken_ones),
        cmocka_unit_test(a_save_among_more_edits_than_a_map_remembers_changes_nothing),
        cmocka_unit_test(a_company_is_refused_by_a_crowd_that_lacks_its_members),
        cmocka_unit_test(a_cleared_company_in_a_cleared_crowd_hashes_as_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
