// What crowds and companies refuse, and how they use memory.
#include "tests/library/company_drill.h"
#include "tests/support/hooks.h"

#include <math.h>

#define assert_refused(status) assert_fails(status, TY_ERROR_ARGUMENT)

static const ty_vec2 BAD_POINTS[] = {{NAN, 0}, {0, INFINITY}, {16385, 0}, {0, -1e30f}};

TEST(a_crowd_refuses_a_def_that_is_out_of_range) {
    const ty_crowd_def defs[] = {
        {.capacity = 0, .turn_rate = 1},
        {.capacity = TY_CROWD_LIMIT + 1, .turn_rate = 1},
        {.capacity = 1, .turn_rate = 1, .obstacle_capacity = -1},
        {.capacity = 1, .turn_rate = 1, .obstacle_capacity = TY_OBSTACLE_LIMIT + 1},
        {.capacity = 1, .turn_rate = 0},
        {.capacity = 1, .turn_rate = INFINITY},
        {.capacity = 1, .turn_rate = 1, .max_lanes = -1},
    };
    ty_crowd *crowd = NULL;
    for (int i = 0; i < TY_COUNT_OF(defs); i++) {
        assert_refused(ty_crowd_create(&defs[i], &crowd));
    }
    assert_refused(ty_crowd_create(NULL, &crowd));
    assert_refused(ty_crowd_create(defs, NULL));
    assert_null(crowd);
}

TEST(a_crowd_refuses_bad_values_and_stays_as_it_was) {
    ty_crowd *crowd = new_crowd(2);
    ty_handle unit = add_unit(crowd, (ty_vec2){0}), other;
    uint64_t hash = ty_crowd_hash(crowd);
    for (int i = 0; i < TY_COUNT_OF(BAD_POINTS); i++) {
        assert_refused(ty_crowd_add(
            crowd,
            &(ty_unit_def){.position = BAD_POINTS[i], .facing = {1, 0}, .radius = 1, .speed = 1},
            &other));
        assert_refused(ty_crowd_send(crowd, unit, BAD_POINTS[i], (ty_vec2){0}));
        assert_refused(ty_crowd_set_obstacles(crowd, &(ty_obstacle){.from = BAD_POINTS[i]}, 1));
        assert_refused(ty_crowd_set_obstacles(crowd, &(ty_obstacle){.to = BAD_POINTS[i]}, 1));
    }
    const float bad_sizes[] = {-1, NAN, INFINITY, 20000};
    for (int i = 0; i < TY_COUNT_OF(bad_sizes); i++) {
        assert_refused(ty_crowd_add(
            crowd,
            &(ty_unit_def){
                .position = {0, 0}, .facing = {1, 0}, .radius = bad_sizes[i], .speed = 1},
            &other));
        assert_refused(ty_crowd_add(
            crowd,
            &(ty_unit_def){
                .position = {0, 0}, .facing = {1, 0}, .radius = 1, .speed = bad_sizes[i]},
            &other));

        assert_refused(ty_crowd_set_obstacles(crowd, &(ty_obstacle){.radius = bad_sizes[i]}, 1));
        assert_refused(ty_crowd_step(crowd, bad_sizes[i]));
    }
    assert_refused(ty_crowd_add(crowd, &(ty_unit_def){.radius = 1, .speed = 1}, &other));
    assert_refused(ty_crowd_send(crowd, unit, (ty_vec2){0}, (ty_vec2){0, NAN}));
    assert_refused(ty_crowd_set_obstacles(crowd, NULL, 1));
    assert_refused(ty_crowd_set_obstacles(crowd, NULL, -1));
    assert_fails(ty_crowd_set_obstacles(crowd, (ty_obstacle[17]){0}, 17), TY_ERROR_FULL);
    assert_ok(ty_crowd_step(crowd, 0));
    assert_true(ty_crowd_hash(crowd) == hash);
    ty_crowd_destroy(crowd);
}

TEST(a_unit_can_be_added_without_keeping_its_handle) {
    ty_crowd *crowd = new_crowd(1);
    ty_unit_def def = ty_unit_default();
    assert_ok(ty_crowd_add(crowd, &def, NULL));
    assert_int_equal(ty_crowd_inspect(crowd).units, 1);
    ty_crowd_destroy(crowd);
}

TEST(null_is_refused_or_reads_as_empty) {
    ty_crowd *crowd = new_crowd(1);
    ty_unit_def def = ty_unit_default();
    ty_handle unit = add_unit(crowd, (ty_vec2){0});
    assert_refused(ty_crowd_add(NULL, &def, &unit));
    assert_refused(ty_crowd_add(crowd, NULL, &unit));
    assert_refused(ty_crowd_get(crowd, unit, NULL));
    assert_refused(ty_crowd_remove(NULL, unit));
    assert_refused(ty_crowd_step(NULL, 1));
    assert_refused(ty_crowd_set_obstacles(NULL, NULL, 0));
    assert_int_equal(ty_crowd_units(NULL).count + ty_crowd_inspect(NULL).units, 0);
    assert_near(ty_crowd_worst_overlap(NULL), 0, 0);
    assert_true(ty_crowd_hash(NULL) == 0);
    ty_crowd_clear(NULL);
    ty_crowd_destroy(NULL);

    assert_refused(ty_company_enlist(NULL, unit));
    assert_refused(ty_company_dismiss(NULL, unit));
    assert_refused(ty_company_form(NULL, NULL, 0, TY_MATCH_NEAREST));
    assert_refused(ty_company_order(NULL, HOME));
    assert_refused(ty_company_place(NULL, HOME));
    assert_refused(ty_company_step(NULL, 1));
    assert_int_equal(ty_company_members(NULL).count + ty_company_inspect(NULL).census.units, 0);
    assert_at(ty_company_to_ground(NULL, HOME, (ty_vec2){1, 2}), ((ty_vec2){1, 2}), 0);
    ty_company_clear(NULL);
    ty_company_destroy(NULL);
    ty_crowd_destroy(crowd);
}

TEST(a_company_refuses_a_def_that_is_out_of_range) {
    ty_company_def defs[9];
    ty_crowd *crowd = new_crowd(1);
    for (int i = 0; i < 9; i++) {
        defs[i] = ty_company_default();
        defs[i].crowd = crowd;
    }
    defs[0].crowd = NULL;
    defs[1].capacity = 0;
    defs[2].capacity = TY_CROWD_LIMIT + 1;
    defs[3].front = defs[4].frame.facing = (ty_vec2){0};
    defs[5].frame.position.x = NAN;
    defs[6].pace = 0;
    defs[7].pace = 1.1f;
    defs[8].budget = 0;
    ty_company *company = NULL;
    for (int i = 0; i < 9; i++) {
        assert_refused(ty_company_create(&defs[i], &company));
    }
    assert_refused(ty_company_create(NULL, &company));
    assert_refused(ty_company_create(defs, NULL));
    assert_null(company);
    ty_crowd_destroy(crowd);
}

TEST(a_company_refuses_bad_values_and_stays_as_it_was) {
    ty_crowd *crowd = new_crowd(4);
    ty_company *company = muster_box(crowd, 2, 2, HOME, NULL);
    for (int i = 0; i < TY_COUNT_OF(BAD_POINTS); i++) {
        assert_refused(ty_company_form(company, &BAD_POINTS[i], 1, TY_MATCH_NEAREST));
        assert_refused(ty_company_order(company, (ty_frame){.position = BAD_POINTS[i]}));
        assert_refused(ty_company_place(company, (ty_frame){BAD_POINTS[i], {1, 0}}));
    }
    assert_refused(ty_company_form(company, NULL, 1, TY_MATCH_NEAREST));
    assert_refused(ty_company_form(company, NULL, -1, TY_MATCH_NEAREST));
    assert_refused(ty_company_form(company, NULL, 0, (ty_company_matching)2));
    assert_fails(ty_company_form(company, (ty_vec2[69]){0}, 69, TY_MATCH_NEAREST), TY_ERROR_FULL);
    assert_refused(ty_company_step(company, -1));
    ty_frame facing_nowhere = {.position = {10, 20}};
    assert_at(ty_company_to_ground(company, facing_nowhere, (ty_vec2){1, 2}), ((ty_vec2){11, 22}),
              0);
    ty_company_report report = ty_company_inspect(company);
    assert_false(report.marching || report.matching);
    assert_int_equal(report.census.arrived, 4);
    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
}

/// Re-forms and marches a new company past a wall, and returns the crowd's hash.
static uint64_t manoeuvre(ty_crowd *crowd, ty_company *company, int count) {
    ty_vec2 slots[60];
    box_slots(10, 6, slots);
    for (int i = 0; i < count; i++) {
        assert_ok(ty_company_enlist(company, add_unit(crowd, slots[i])));
    }
    box_slots(4, 15, slots);
    assert_ok(ty_company_form(company, slots, 60, TY_MATCH_NEAREST));
    assert_ok(ty_crowd_set_obstacles(crowd, &(ty_obstacle){{-3, -9}, {5, -9}, 0.5f}, 1));
    assert_ok(ty_company_order(company, (ty_frame){{4, -20}, {1, 0}}));
    march_both(crowd, company, NULL, 400);
    return ty_crowd_hash(crowd);
}

/// Makes a crowd and a company with this allocator, or neither.
static ty_status create_both(allocation_log *log, ty_crowd **crowd, ty_company **company) {
    ty_crowd_def crowd_def = ty_crowd_default();
    crowd_def.obstacle_capacity = 1;
    crowd_def.allocator = logged_allocator(log);
    ty_status status = ty_crowd_create(&crowd_def, crowd);
    if (status.error) {
        return status;
    }
    ty_company_def def = ty_company_default();
    def.crowd = *crowd;
    def.allocator = crowd_def.allocator;
    status = ty_company_create(&def, company);
    if (status.error) {
        step_for(*crowd, 1);
        ty_crowd_destroy(*crowd);
    }
    return status;
}

TEST(each_failed_allocation_is_an_error_that_leaks_nothing_and_steps_allocate_nothing) {
    ty_crowd *crowd = NULL;
    ty_company *company = NULL;
    allocation_log log = {.fail_at = 1};
    for (ty_status status; (status = create_both(&log, &crowd, &company)).error;) {
        assert_fails(status, TY_ERROR_MEMORY);
        assert_int_equal(log.live, 0);
        log = (allocation_log){.fail_at = log.fail_at + 1};
    }
    int requests = log.requests;
    assert_int_equal(log.fail_at, requests + 1);
    manoeuvre(crowd, company, 60);
    assert_int_equal(log.requests, requests);
    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
    assert_int_equal(log.live, 0);
}

TEST(a_cleared_crowd_and_company_play_as_new_ones_do) {
    ty_crowd *crowd = NULL;
    ty_company *company = NULL;
    allocation_log log = {0};
    assert_ok(create_both(&log, &crowd, &company));
    uint64_t hash = manoeuvre(crowd, company, 45);
    ty_handle old = ty_company_members(company).items[0].unit;
    for (int count = 60; count >= 45; count -= 15) {
        ty_crowd_clear(crowd);
        ty_company_clear(company);
        assert_near(ty_crowd_worst_overlap(crowd), 0, 0);
        assert_int_equal(manoeuvre(crowd, company, count) == hash, count == 45);
        assert_fails(ty_crowd_remove(crowd, old), TY_ERROR_STALE_HANDLE);
    }
    ty_company_destroy(company);
    ty_crowd_destroy(crowd);
}

static size_t bytes_a_unit(int capacity, int obstacle_capacity) {
    allocation_log log = {0};
    ty_crowd_def def = ty_crowd_default();
    def.capacity = capacity;
    def.obstacle_capacity = obstacle_capacity;
    def.allocator = logged_allocator(&log);
    ty_crowd *crowd;
    assert_ok(ty_crowd_create(&def, &crowd));
    ty_crowd_destroy(crowd);
    return log.bytes / (size_t)capacity;
}

TEST(a_unit_takes_under_256_bytes) {
    // Just past a power of two, where the grid is at its emptiest.
    assert_true(bytes_a_unit(65537, 0) < 256);
}

TEST(among_a_million_its_route_and_walls_take_under_128_more) {
    assert_true(bytes_a_unit(1000000, 16) - bytes_a_unit(1000000, 0) < 128);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crowd_refuses_a_def_that_is_out_of_range),
        cmocka_unit_test(a_crowd_refuses_bad_values_and_stays_as_it_was),
        cmocka_unit_test(a_unit_can_be_added_without_keeping_its_handle),
        cmocka_unit_test(null_is_refused_or_reads_as_empty),
        cmocka_unit_test(a_company_refuses_a_def_that_is_out_of_range),
        cmocka_unit_test(a_company_refuses_bad_values_and_stays_as_it_was),
        cmocka_unit_test(
            each_failed_allocation_is_an_error_that_leaks_nothing_and_steps_allocate_nothing),
        cmocka_unit_test(a_cleared_crowd_and_company_play_as_new_ones_do),
        cmocka_unit_test(a_unit_takes_under_256_bytes),
        cmocka_unit_test(among_a_million_its_route_and_walls_take_under_128_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
