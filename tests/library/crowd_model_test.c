// Seeded random calls on a crowd and two companies, checked against a plain list of units.
#include "tests/library/crowd_helpers.h"
#include "tiltyard/random.h"

#include <math.h>

enum {
    CAPACITY = 48,
    COMPANY_CAPACITY = 20,
    RECORDS = 64,
    NO_COMPANY = -1,
};

typedef struct model_unit {
    ty_handle handle; ///< Kept after it is removed, to try as a stale one.
    bool live;
    int company;
    ty_unit_def def; ///< With its present position.
} model_unit;

typedef struct model {
    ty_random random;
    ty_crowd *crowd;
    ty_company *companies[2];
    model_unit units[RECORDS];
    int slot_counts[2];
} model;

static int count_units(const model *world, bool (*counts)(const model_unit *, int), int company) {
    int count = 0;
    for (int i = 0; i < RECORDS; i++) {
        count += world->units[i].live && (!counts || counts(&world->units[i], company));
    }
    return count;
}

static bool is_member(const model_unit *unit, int company) {
    return unit->company == company;
}

static ty_vec2 any_point(model *world) {
    float x = ty_random_float(&world->random, -7, 7);
    return (ty_vec2){x, ty_random_float(&world->random, -7, 7)};
}

static void try_add(model *world, model_unit *unit) {
    ty_unit_def def = {.position = any_point(world), .facing = {1, 0}};
    def.radius = ty_random_float(&world->random, 0.2f, 0.6f);
    def.speed = ty_random_float(&world->random, 1, 6);
    for (int i = 0; i < RECORDS; i++) {
        const model_unit *other = &world->units[i];
        if (other->live && (other == unit || ty_vec2_distance(other->def.position, def.position) <
                                                 other->def.radius + def.radius)) {
            return;
        }
    }
    bool full = count_units(world, NULL, 0) == CAPACITY;
    assert_fails(ty_crowd_add(world->crowd, &def, &unit->handle), full ? TY_ERROR_FULL : TY_OK);
    *unit = (model_unit){unit->handle, !full, NO_COMPANY, def};
}

static void try_enlist(model *world, model_unit *unit, int company) {
    ty_error error = !unit->live                   ? TY_ERROR_STALE_HANDLE
                     : unit->company != NO_COMPANY ? TY_ERROR_ARGUMENT
                     : count_units(world, is_member, company) == COMPANY_CAPACITY ? TY_ERROR_FULL
                                                                                  : TY_OK;
    assert_fails(ty_company_enlist(world->companies[company], unit->handle), error);
    unit->company = error ? unit->company : company;
}

static void try_dismiss(model *world, model_unit *unit, int company) {
    ty_error error = !unit->live                ? TY_ERROR_STALE_HANDLE
                     : unit->company != company ? TY_ERROR_ARGUMENT
                                                : TY_OK;
    assert_fails(ty_company_dismiss(world->companies[company], unit->handle), error);
    unit->company = error ? unit->company : NO_COMPANY;
}

static void form_any_shape(model *world, int company) {
    ty_vec2 slots[COMPANY_CAPACITY];
    int width = ty_random_int(&world->random, 0, 5);
    int count = world->slot_counts[company] =
        box_slots(width, ty_random_int(&world->random, 1, 4), slots);
    ty_company_matching matching =
        ty_random_int(&world->random, 0, 3) ? TY_MATCH_NEAREST : TY_MATCH_IN_ORDER;
    assert_ok(ty_company_form(world->companies[company], slots, count, matching));
}

static void set_any_obstacles(model *world) {
    ty_obstacle obstacles[3];
    for (int i = 0; i < 3; i++) {
        obstacles[i].from = any_point(world);
        obstacles[i].to = i ? obstacles[i].from : any_point(world);
        obstacles[i].radius = ty_random_float(&world->random, 0, 1);
    }
    assert_ok(ty_crowd_set_obstacles(world->crowd, obstacles, ty_random_int(&world->random, 0, 3)));
}

static void check_company(const model *world, int company) {
    ty_member_span members = ty_company_members(world->companies[company]);
    assert_int_equal(members.count, count_units(world, is_member, company));
    int slots = world->slot_counts[company], placed = 0;
    bool taken[COMPANY_CAPACITY] = {0};
    for (int i = 0; i < members.count; i++) {
        int slot = members.items[i].slot;
        if (slot != TY_NO_SLOT) {
            assert_in_range(slot, 0, slots - 1);
            assert_false(taken[slot]);
            taken[slot] = true;
            placed++;
        }
    }
    if (!ty_company_inspect(world->companies[company]).matching) {
        assert_int_equal(placed, members.count < slots ? members.count : slots);
    }
}

static void step_and_check(model *world, float dt) {
    assert_ok(ty_company_step(world->companies[0], dt));
    assert_ok(ty_company_step(world->companies[1], dt));
    assert_ok(ty_crowd_step(world->crowd, dt));
    check_company(world, 0);
    check_company(world, 1);
    assert_int_equal(ty_crowd_inspect(world->crowd).units, count_units(world, NULL, 0));
    float overlap = referee_overlap(ty_crowd_units(world->crowd));
    assert_true(overlap <= MOST_OVERLAP);
    assert_near(ty_crowd_worst_overlap(world->crowd), overlap, 1e-5f);
    for (model_unit *unit = world->units; unit < world->units + RECORDS; unit++) {
        ty_unit now;
        assert_fails(ty_crowd_get(world->crowd, unit->handle, &now),
                     unit->live ? TY_OK : TY_ERROR_STALE_HANDLE);
        if (unit->live) {
            assert_near(now.radius, unit->def.radius, 0);
            assert_near(ty_vec2_length(now.facing), 1, 1e-3f);
            assert_at(now.position, unit->def.position, 1.25f * unit->def.speed * dt);
            unit->def.position = now.position;
        }
    }
}

static void make_any_call(model *world) {
    model_unit *unit = &world->units[ty_random_int(&world->random, 0, RECORDS - 1)];
    int company = ty_random_int(&world->random, 0, 1), roll = ty_random_int(&world->random, 0, 99);
    ty_error liveness = unit->live ? TY_OK : TY_ERROR_STALE_HANDLE;
    ty_vec2 point = any_point(world), facing = any_point(world);
    if (roll < 25) {
        try_add(world, unit);
    } else if (roll < 29) {
        assert_fails(ty_crowd_remove(world->crowd, unit->handle), liveness);
        unit->live = false;
    } else if (roll < 49) {
        try_enlist(world, unit, company);
    } else if (roll < 55) {
        try_dismiss(world, unit, company);
    } else if (roll < 68) {
        assert_fails(ty_crowd_send(world->crowd, unit->handle, point, facing), liveness);
    } else if (roll < 70) {
        form_any_shape(world, company);
    } else if (roll < 73) {
        assert_ok((roll == 70 ? ty_company_place : ty_company_order)(world->companies[company],
                                                                     (ty_frame){point, facing}));
    } else if (roll < 74) {
        set_any_obstacles(world);
    } else {
        step_and_check(world, roll < 76 ? 0 : ty_random_float(&world->random, 0.001f, 0.1f));
    }
}

static void play_seed(uint64_t seed) {
    model world = {.random = ty_random_seeded(seed), .crowd = new_crowd(CAPACITY)};
    ty_company_def def = ty_company_default();
    def.crowd = world.crowd;
    def.capacity = COMPANY_CAPACITY;
    assert_ok(ty_company_create(&def, &world.companies[0]));
    def.budget = 3000; // So that calls land in the middle of a solve.
    assert_ok(ty_company_create(&def, &world.companies[1]));
    for (int call = 0; call < 1500; call++) {
        make_any_call(&world);
    }
    // Whatever was done to it, it comes to rest.
    for (int second = 0; second < 300; second++) {
        step_and_check(&world, 1);
    }
    assert_int_equal(ty_crowd_inspect(world.crowd).moving, 0);
    ty_company_destroy(world.companies[seed % 2]);
    ty_company_destroy(world.companies[1 - seed % 2]);
    ty_crowd_destroy(world.crowd);
}

TEST(random_calls_keep_every_promise) {
    for (uint64_t seed = 1; seed <= 30; seed++) {
        play_seed(seed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_keep_every_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
