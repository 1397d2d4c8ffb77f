// How companies march on a map: round walls, in column through narrow ways, and with each other.
#include "tests/library/company_drill.h"
#include "tests/support/chance.h"

#include <math.h>
#include <string.h>

enum {
    SIDE = 200, ///< Cells of 1 m, with the origin in the middle.
    MAX_UNITS = 1024,
    MAX_COMPANIES = 3,
    FORD = 128,
};

static const float TICK = 1.0f / 30;
static const ty_vec2 EAST = {1, 0}, WEST = {-1, 0};

typedef struct field {
    ty_map *map;
    ty_crowd *crowd;
    ty_company *companies[MAX_COMPANIES];
    int count;
    ty_handle units[MAX_UNITS]; ///< Of the first company, as are the slots.
    ty_vec2 slots[MAX_UNITS];
    ty_vec2 sent[MAX_UNITS]; ///< By id: each unit's slot at the last tick.

    // The worst that was seen on any tick.
    float seconds, lag, overlap;
    int slots_in_walls, slots_through_walls, most_files;
} field_t;

static field_t *new_field(void) {
    static field_t field;
    field = (field_t){0};
    ty_map_def def = ty_map_default();
    def.columns = def.rows = SIDE;
    def.origin = (ty_vec2){-SIDE / 2.0f, -SIDE / 2.0f};
    def.obstacle_capacity = 64;
    assert_ok(ty_map_create(&def, &field.map));
    ty_crowd_def crowd = ty_crowd_default();
    crowd.capacity = MAX_UNITS;
    crowd.map = field.map;
    assert_ok(ty_crowd_create(&crowd, &field.crowd));
    return &field;
}

static void free_field(field_t *field) {
    for (int i = 0; i < field->count; i++) {
        ty_company_destroy(field->companies[i]);
    }
    ty_crowd_destroy(field->crowd);
    ty_map_destroy(field->map);
}

/// Sets the cells from (x, z) to (to_x, to_z), in metres.
static void paint(field_t *field, int x, int z, int to_x, int to_z, uint8_t cell) {
    static uint8_t cells[SIDE * SIDE];
    memset(cells, cell, sizeof cells);
    assert_ok(ty_map_set_cells(
        field->map, (ty_cell_box){x + SIDE / 2, z + SIDE / 2, to_x - x, to_z - z}, cells));
}

/// A wall right across the field, along Z, `thickness` thick about X = 0, with one way through.
static void build_passage(field_t *field, int thickness, int width, uint8_t floor) {
    paint(field, -thickness / 2, -SIDE / 2, thickness / 2, SIDE / 2, TY_CELL_BLOCKED);
    paint(field, -thickness / 2, -width / 2, thickness / 2, width - width / 2, floor);
}

static ty_company *muster(field_t *field, int width, int depth, float x, float z, ty_vec2 facing) {
    bool first = field->count == 0;
    if (first) {
        box_slots(width, depth, field->slots);
    }
    ty_company *company = muster_box(field->crowd, width, depth, (ty_frame){{x, z}, facing},
                                     first ? field->units : NULL);
    ty_crowd_view view = ty_crowd_units(field->crowd);
    for (int i = 0; i < view.count; i++) {
        field->sent[view.ids[i]] = (ty_vec2){view.slot_x[i], view.slot_z[i]};
    }
    return field->companies[field->count++] = company;
}

static ty_company_report report_of(const field_t *field, int company) {
    return ty_company_inspect(field->companies[company]);
}

/// Takes one tick, and returns whether any company is still busy.
static bool tick(field_t *field) {
    for (int i = 0; i < field->count; i++) {
        assert_ok(ty_company_step(field->companies[i], TICK));
    }
    assert_ok(ty_crowd_step(field->crowd, TICK));
    field->seconds += TICK;
    ty_crowd_view view = ty_crowd_units(field->crowd);
    for (int i = 0; i < view.count; i++) {
        ty_vec2 slot = {view.slot_x[i], view.slot_z[i]}, *last = &field->sent[view.ids[i]];
        field->lag = fmaxf(field->lag, hypotf(view.x[i] - slot.x, view.z[i] - slot.y));
        if (!ty_map_is_clear(field->map, *last, slot, 0.28f)) {
            field->slots_through_walls++;
            field->slots_in_walls += !ty_map_is_clear(field->map, slot, slot, 0.28f);
        }
        *last = slot;
    }
    field->overlap = fmaxf(field->overlap, ty_crowd_worst_overlap(field->crowd));
    bool busy = false;
    for (int i = 0; i < field->count; i++) {
        int files = report_of(field, i).files;
        field->most_files = files > field->most_files ? files : field->most_files;
        busy |= is_busy(field->companies[i]);
    }
    return busy;
}

static void run_for(field_t *field, float seconds) {
    for (float end = field->seconds + seconds; field->seconds < end;) {
        tick(field);
    }
}

/// Ticks until all are at rest, which must be by that time and with everyone on a slot.
static void finish(field_t *field, float most_seconds) {
    while (tick(field)) {
        assert_true(field->seconds <= most_seconds);
    }
    ty_crowd_census census = ty_crowd_inspect(field->crowd);
    assert_int_equal(census.arrived, census.units);
    assert_true(field->overlap <= MOST_OVERLAP);
}

/// The same, and nobody ever strayed or was sent through a wall.
static void finish_in_step(field_t *field, float most_seconds) {
    finish(field, most_seconds);
    assert_int_equal(field->slots_through_walls, 0);
    assert_true(field->lag < 1.5f);
}

static void order_to(ty_company *company, float x, float z) {
    assert_ok(ty_company_order(company, (ty_frame){.position = {x, z}}));
}

TEST(a_company_goes_round_a_wall_facing_its_way_and_clear_of_the_corner) {
    field_t *field = new_field();
    paint(field, 0, -15, 1, SIDE / 2, TY_CELL_BLOCKED);
    ty_company *company = muster(field, 12, 10, -30, 20, EAST);
    const ty_frame order = {{30, 20}, EAST};
    assert_ok(ty_company_order(company, order));
    float way = 0, way_forward = 0;
    for (ty_vec2 last = {-30, 20}; tick(field) && field->seconds < 70;) {
        ty_frame frame = report_of(field, 0).frame;
        way += ty_vec2_distance(frame.position, last);
        way_forward += ty_vec2_dot(ty_vec2_sub(frame.position, last), frame.facing);
        last = frame.position;
    }
    assert_true(way_forward > 0.95f * way);
    finish_in_step(field, 70);
    assert_int_equal(field->most_files, 0);
    assert_formed(field->crowd, company, field->slots, order);
    free_field(field);
}

TEST(a_company_of_120_passes_a_gate_of_any_width_and_no_wider_one_is_slower) {
    float last_seconds = 100;
    for (int step = 0; step <= 17; step++) {
        field_t *field = new_field();
        float post = (1.15f + 0.2f * (float)step) / 2 + 0.2f;
        assert_ok(
            ty_map_add_obstacle(field->map, (ty_obstacle){{0, -101}, {0, -post}, 0.2f}, NULL));
        assert_ok(ty_map_add_obstacle(field->map, (ty_obstacle){{0, post}, {0, 101}, 0.2f}, NULL));
        const ty_frame order = {{20, 0}, EAST};
        assert_ok(ty_company_order(muster(field, 12, 10, -20, 0, EAST), order));
        finish_in_step(field, last_seconds + 0.5f);
        last_seconds = field->seconds;
        assert_formed(field->crowd, field->companies[0], field->slots, order);
        free_field(field);
    }
}

TEST(a_thousand_pass_a_gate_as_a_column_and_keep_their_slots) {
    field_t *field = new_field();
    build_passage(field, 2, 6, TY_CELL_OPEN);
    const ty_frame order = {{65, 0}, EAST};
    assert_ok(ty_company_order(muster(field, 40, 25, -65, 0, EAST), order));
    run_for(field, 60);
    ty_crowd_view view = ty_crowd_units(field->crowd);
    int at_gate = 0;
    for (int i = 0; i < view.count; i++) {
        if (fabsf(view.x[i]) < 15) {
            at_gate++;
            assert_true(fabsf(view.z[i]) < 3 && view.facing_x[i] > 0.99f);
        }
    }
    assert_in_range(at_gate, 26 * field->most_files, 31 * field->most_files); // Less one gap.
    assert_true(field->most_files >= 6);
    finish_in_step(field, 125);
    assert_formed(field->crowd, field->companies[0], field->slots, order);
    for (int i = 0; i < 1000; i++) {
        assert_int_equal(ty_company_members(field->companies[0]).items[i].slot, i);
    }
    free_field(field);
}

TEST(a_box_passes_by_divisions_in_which_each_man_follows_the_one_before_him) {
    const float offsets[] = {0, -14}; // The second way is oblique.
    for (int i = 0; i < TY_COUNT_OF(offsets); i++) {
        field_t *field = new_field();
        build_passage(field, 2, 4, TY_CELL_OPEN);
        const ty_frame order = {{25, offsets[i]}, EAST};
        assert_ok(ty_company_order(muster(field, 12, 10, -25, offsets[i], EAST), order));
        while (tick(field) && field->seconds < 50) {
            for (int man = 0; man < 120; man++) {
                if (man % 10 > 0) {
                    assert_at(unit_of(field->crowd, field->units[man]).position,
                              unit_of(field->crowd, field->units[man - 1]).position, 1.3f);
                }
            }
        }
        assert_int_equal(field->most_files, 4);
        finish_in_step(field, 50);
        assert_formed(field->crowd, field->companies[0], field->slots, order);
        free_field(field);
    }
}

TEST(a_box_with_no_room_to_wheel_goes_back_through_its_gate_by_divisions) {
    field_t *field = new_field();
    build_passage(field, 2, 4, TY_CELL_OPEN);
    const ty_frame order = {{25, 0}, EAST};
    assert_ok(ty_company_order(muster(field, 20, 6, -10, 0, WEST), order));
    while (tick(field) && field->seconds < 50) {
        for (int man = 1; man < 120; man += 6) {
            assert_at(unit_of(field->crowd, field->units[man]).position,
                      unit_of(field->crowd, field->units[man + 1]).position, 1.4f);
        }
    }
    finish_in_step(field, 50);
    assert_formed(field->crowd, field->companies[0], field->slots, order);
    free_field(field);
}

TEST(companies_that_trade_places_through_a_gate_make_room_though_they_cannot_wheel) {
    field_t *field = new_field();
    build_passage(field, 2, 4, TY_CELL_OPEN);
    assert_ok(ty_company_order(muster(field, 20, 6, -10, 0, EAST), (ty_frame){{10, 0}, EAST}));
    assert_ok(ty_company_order(muster(field, 20, 6, 10, 0, WEST), (ty_frame){{-10, 0}, WEST}));
    while (report_of(field, 0).marching && report_of(field, 1).marching && field->seconds < 60) {
        tick(field);
    }
    assert_true(fabsf(report_of(field, 0).frame.position.y - report_of(field, 1).frame.position.y) >
                20);
    finish(field, 90);
    assert_formed(field->crowd, field->companies[0], field->slots, (ty_frame){{10, 0}, EAST});
    free_field(field);
}

TEST(a_wide_company_folds_for_a_gate_however_short_its_way) {
    const ty_vec2 facings[] = {{1, 0}, {0, 1}};
    for (int i = 0; i < TY_COUNT_OF(facings); i++) {
        field_t *field = new_field();
        build_passage(field, 2, 4, TY_CELL_OPEN);
        const ty_frame order = {{18, 0}, facings[i]};
        assert_ok(ty_company_order(muster(field, 30, 4, -8, 0, EAST), order));
        finish_in_step(field, 60);
        assert_true(field->most_files > 1);
        assert_formed(field->crowd, field->companies[0], field->slots, order);
        free_field(field);
    }
}

TEST(a_column_turns_a_street_corner_in_step_and_a_box_that_halts_there_fits_the_street) {
    field_t *field = new_field();
    paint(field, -20, -SIDE / 2, SIDE / 2, SIDE / 2, TY_CELL_BLOCKED);
    paint(field, -20, -3, 13, 3, TY_CELL_OPEN);
    paint(field, 7, 3, 13, 90, TY_CELL_OPEN);
    order_to(muster(field, 12, 10, -45, 0, EAST), 10, 50);
    finish(field, 70);
    assert_int_equal(field->slots_in_walls, 0);
    assert_int_equal(report_of(field, 0).displaced, 60);
    for (int i = 0; i < 120; i++) {
        assert_near(unit_of(field->crowd, field->units[i]).position.y, 50, 11);
    }
    order_to(field->companies[0], -45, 0);
    finish(field, 140);
    assert_formed(field->crowd, field->companies[0], field->slots, report_of(field, 0).order);
    free_field(field);
}

TEST(an_order_into_a_closed_yard_ends_before_its_wall_until_that_is_opened) {
    field_t *field = new_field();
    build_passage(field, 8, 0, TY_CELL_BLOCKED);
    paint(field, -4, 20, 4, 24, FORD);
    paint(field, 40, -10, 60, 10, TY_CELL_BLOCKED);
    paint(field, 41, -9, 59, 9, TY_CELL_OPEN);
    order_to(muster(field, 10, 6, -30, 0, EAST), 42, 0);
    finish(field, 90);
    assert_int_equal(field->slots_in_walls, 0);
    assert_true(report_of(field, 0).cut_off);
    for (int i = 0; i < 60; i++) {
        assert_at(unit_of(field->crowd, field->units[i]).position, ((ty_vec2){40, 0}), 12);
    }
    paint(field, 40, -9, 41, 9, TY_CELL_OPEN);
    finish(field, 110);
    assert_false(report_of(field, 0).cut_off);
    assert_at(report_of(field, 0).frame.position, ((ty_vec2){42, 0}), 0);
    free_field(field);
}

TEST(companies_take_turns_in_a_passage_one_body_wide) {
    const struct {
        int width, depth;
        float most_seconds;
    } sizes[] = {{5, 1, 60}, {6, 3, 120}};
    for (int i = 0; i < TY_COUNT_OF(sizes); i++) {
        field_t *field = new_field();
        build_passage(field, 10, 1, TY_CELL_OPEN);
        order_to(muster(field, sizes[i].width, sizes[i].depth, -15, 0.5f, EAST), 15, 0.5f);
        order_to(muster(field, sizes[i].width, sizes[i].depth, 15, 0.5f, WEST), -15, 0.5f);
        finish_in_step(field, sizes[i].most_seconds);
        assert_formed(field->crowd, field->companies[0], field->slots,
                      (ty_frame){{15, 0.5f}, EAST});
        free_field(field);
    }
}

TEST(two_who_are_in_the_wrong_order_in_a_single_file_trade_places) {
    field_t *field = new_field();
    build_passage(field, 60, 1, TY_CELL_OPEN);
    const ty_frame order = {{45, 0.5f}, EAST};
    assert_ok(ty_company_order(muster(field, 4, 5, -45, 0.5f, EAST), order));
    run_for(field, 18);
    ty_vec2 first = unit_of(field->crowd, field->units[0]).position;
    assert_ok(ty_crowd_place(field->crowd, field->units[0],
                             unit_of(field->crowd, field->units[9]).position, EAST));
    assert_ok(ty_crowd_place(field->crowd, field->units[9], first, EAST));
    finish(field, 50);
    assert_formed(field->crowd, field->companies[0], field->slots, order);
    free_field(field);
}

TEST(a_company_that_is_ordered_onto_the_end_of_a_wall_stands_round_it) {
    field_t *field = new_field();
    paint(field, 0, -30, 1, 0, TY_CELL_BLOCKED);
    const ty_frame order = {{-0.5f, -1}, EAST};
    assert_ok(ty_company_order(muster(field, 12, 10, -40, -1, EAST), order));
    finish(field, 50);
    assert_at(report_of(field, 0).frame.position, order.position, 0);
    free_field(field);
}

TEST(queued_orders_are_passed_in_turn_with_no_halt) {
    const ty_vec2 points[] = {{-20, -40}, {0.5f, 0}, {10, 0}, {40, 30}}; // The second is in a gate.
    for (int walls = 0; walls < 2; walls++) {
        field_t *field = new_field();
        if (walls) {
            build_passage(field, 24, 4, TY_CELL_OPEN);
        }
        ty_company *company = muster(field, 5, 5, -50, -40, EAST);
        for (int i = 0; i < TY_COUNT_OF(points); i++) {
            assert_ok(ty_company_queue(company, (ty_frame){.position = points[i]}));
        }
        for (int left = 4; left > 1;) {
            tick(field);
            float fastest = 0;
            for (int i = 0; i < 25; i++) {
                fastest =
                    fmaxf(fastest, ty_vec2_length(unit_of(field->crowd, field->units[i]).velocity));
            }
            assert_true(field->seconds < 1 || fastest > 0.5f);
            if (report_of(field, 0).orders < left) {
                assert_at(report_of(field, 0).frame.position, points[4 - left--], walls ? 5 : 0.1f);
            }
        }
        finish_in_step(field, 70);
        assert_at(report_of(field, 0).frame.position, points[3], 0);
        free_field(field);
    }
}

TEST(a_company_holds_only_so_many_orders) {
    field_t *field = new_field();
    ty_company *company = muster(field, 2, 2, 0, 0, EAST);
    for (int i = 1; i <= TY_COMPANY_MAX_ORDERS; i++) {
        assert_ok(ty_company_queue(company, (ty_frame){.position = {(float)i, 0}}));
    }
    assert_fails(ty_company_queue(company, HOME), TY_ERROR_FULL);
    assert_fails(ty_company_queue_together(&company, 1, HOME), TY_ERROR_FULL);
    assert_fails(ty_company_order_together((ty_company *[]){company, company}, 2, HOME),
                 TY_ERROR_ARGUMENT);
    assert_fails(ty_company_order_together((ty_company *[]){company, NULL}, 2, HOME),
                 TY_ERROR_ARGUMENT);
    order_to(company, 5, 5);
    assert_int_equal(report_of(field, 0).orders, 1);
    free_field(field);
}

static void muster_three_abreast(field_t *field) {
    for (int i = -1; i <= 1; i++) {
        muster(field, 8, 5, -50, 12 * (float)i, EAST);
    }
}

TEST(companies_ordered_together_keep_their_layout_at_the_slowest_ones_pace) {
    field_t *field = new_field();
    muster_three_abreast(field);
    assert_ok(ty_company_set_pace(field->companies[2], 0.5f));
    assert_ok(ty_company_order_together(field->companies, 3, (ty_frame){.position = {-20, 0}}));
    assert_ok(ty_company_queue_together(field->companies, 3, (ty_frame){{10, 30}, {0, 1}}));
    run_for(field, 10);
    for (int i = 0; i < 3; i++) {
        assert_at(report_of(field, i).frame.position, ((ty_vec2){-35, 12 * (float)(i - 1)}), 0.2f);
    }
    while (report_of(field, 2).marching) {
        tick(field);
    }
    assert_at(report_of(field, 0).frame.position, ((ty_vec2){22, 30}), 3);
    finish(field, 75);
    for (int i = 0; i < 3; i++) {
        assert_formed(field->crowd, field->companies[i], field->slots,
                      (ty_frame){{22 - 12 * (float)i, 30}, {0, 1}});
    }
    free_field(field);
}

TEST(a_line_of_companies_wades_a_broad_ford_abreast_but_one_goes_round_a_bog) {
    field_t *field = new_field();
    paint(field, -5, -SIDE / 2, 5, SIDE / 2, FORD);
    paint(field, -5, 20, -2, 24, TY_CELL_OPEN);
    muster_three_abreast(field);
    for (int i = 0; i < 3; i++) {
        order_to(field->companies[i], 50, 12 * (float)(i - 1));
    }
    while (tick(field) && field->seconds < 60) {
        for (int i = 0; i < 3; i++) {
            ty_vec2 abreast = {report_of(field, 0).frame.position.x, 12 * (float)(i - 1)};
            assert_at(report_of(field, i).frame.position, abreast, 0.5f);
        }
    }
    paint(field, 10, -22, 30, -8, TY_CELL_OPEN / 8);
    order_to(field->companies[0], -50, -12);
    finish(field, field->seconds + 70); // Straight through the bog takes over 100 s.
    free_field(field);
}

TEST(a_company_swerves_for_a_marsh_that_only_its_flank_would_meet) {
    field_t *field = new_field();
    paint(field, -10, 2, 10, 30, TY_CELL_OPEN / 4);
    order_to(muster(field, 12, 8, -50, 0, EAST), 50, 0);
    finish_in_step(field, 46); // 39 s on open ground, and 70 s straight on.
    free_field(field);
}

TEST(companies_ordered_together_keep_abreast_while_one_wades_and_regain_their_layout) {
    field_t *field = new_field();
    paint(field, -30, -20, -20, -8, TY_CELL_OPEN / 4);
    paint(field, 20, 10, 24, 40, TY_CELL_BLOCKED);
    muster_three_abreast(field);
    assert_ok(ty_company_order_together(field->companies, 3, (ty_frame){{-5, 0}, EAST}));
    while (tick(field) && field->seconds < 60) {
        assert_near(report_of(field, 2).frame.position.x, report_of(field, 0).frame.position.x, 1);
    }
    // One must go round the wall, and the next order comes when another has halted.
    assert_ok(ty_company_order_together(field->companies, 3, (ty_frame){{40, 0}, EAST}));
    while (report_of(field, 0).orders && report_of(field, 1).orders && report_of(field, 2).orders) {
        tick(field);
    }
    assert_ok(ty_company_order_together(field->companies, 3, (ty_frame){{70, 0}, EAST}));
    finish(field, 150);
    for (int i = 0; i < 3; i++) {
        assert_at(report_of(field, i).frame.position, ((ty_vec2){70, 12 * (float)(i - 1)}), 0.01f);
    }
    free_field(field);
}

TEST(a_company_that_enemies_hold_in_a_pass_stays_with_its_men_until_they_are_gone) {
    field_t *field = new_field();
    build_passage(field, 10, 4, TY_CELL_OPEN);
    ty_handle guards[10];
    for (int i = 0; i < TY_COUNT_OF(guards); i++) {
        ty_unit_def guard = ty_unit_default();
        guard.position = (ty_vec2){0.7f * (float)(i % 2), 0.8f * (float)(i % 5 - 2)};
        guard.team = 1;
        guard.mass = 1000;
        assert_ok(ty_crowd_add(field->crowd, &guard, &guards[i]));
        assert_ok(ty_crowd_hold(field->crowd, guards[i], true));
    }
    const ty_frame order = {{30, 0}, EAST};
    assert_ok(ty_company_order(muster(field, 8, 6, -25, 0, EAST), order));
    run_for(field, 120);
    ty_company_report report = report_of(field, 0);
    assert_true(report.blocked && report.orders == 1 && report.frame.position.x < 0);
    for (int i = 0; i < TY_COUNT_OF(guards); i++) {
        assert_ok(ty_crowd_remove(field->crowd, guards[i]));
    }
    run_for(field, 30);
    assert_false(report_of(field, 0).blocked);
    assert_formed(field->crowd, field->companies[0], field->slots, order);
    free_field(field);
}

TEST(members_who_are_slow_to_start_reach_the_companys_pace) {
    field_t *field = new_field();
    ty_company *company = muster(field, 6, 1, -90, 0, EAST);
    for (int i = 0; i < 6; i++) {
        assert_ok(ty_crowd_set_speed(field->crowd, field->units[i], 10));
        assert_ok(ty_crowd_set_acceleration(field->crowd, field->units[i], 4));
    }
    order_to(company, 90, 0);
    run_for(field, 10);
    assert_near(unit_of(field->crowd, field->units[0]).velocity.x, 8.5, 0.1);
    finish(field, 30);
    free_field(field);
}

/// How many of a company's members are in the river.
static int count_wading(const field_t *field, int company) {
    ty_member_span members = ty_company_members(field->companies[company]);
    int wading = 0;
    for (int i = 0; i < members.count; i++) {
        wading += fabsf(unit_of(field->crowd, members.items[i].unit).position.x) < 1;
    }
    return wading;
}

TEST(companies_ordered_together_cross_a_ford_one_after_another) {
    field_t *field = new_field();
    build_passage(field, 10, 4, FORD);
    muster_three_abreast(field);
    assert_ok(ty_company_order_together(field->companies, 3, (ty_frame){.position = {50, 0}}));
    while (tick(field) && field->seconds < 100) {
        assert_true(
            !!count_wading(field, 0) + !!count_wading(field, 1) + !!count_wading(field, 2) <= 1);
    }
    finish_in_step(field, 100);
    for (int i = 0; i < 3; i++) {
        assert_formed(field->crowd, field->companies[i], field->slots,
                      (ty_frame){{50, 12 * (float)(i - 1)}, EAST});
    }
    free_field(field);
}

TEST(a_company_waits_for_a_straggler_but_not_for_one_who_is_walled_in) {
    field_t *field = new_field();
    order_to(muster(field, 5, 5, -50, 0, EAST), 50, 0);
    run_for(field, 2);
    float x = report_of(field, 0).frame.position.x;
    assert_ok(ty_crowd_place(field->crowd, field->units[4], (ty_vec2){-90, 0}, EAST));
    run_for(field, 12);
    assert_near(report_of(field, 0).frame.position.x, x, 0.2);
    run_for(field, 6);
    assert_true(report_of(field, 0).frame.position.x > x + 5);

    paint(field, -92, 48, -87, 53, TY_CELL_BLOCKED);
    paint(field, -91, 49, -88, 52, TY_CELL_OPEN);
    assert_ok(ty_crowd_place(field->crowd, field->units[4], (ty_vec2){-89.5f, 50.5f}, EAST));
    run_for(field, 50);
    assert_false(report_of(field, 0).marching);
    assert_int_equal(report_of(field, 0).census.arrived, 24);
    free_field(field);
}

TEST(a_column_that_is_called_back_or_finds_its_gate_shut_turns_and_keeps_its_roles) {
    for (int shut = 0; shut < 2; shut++) {
        field_t *field = new_field();
        build_passage(field, 2, 2, TY_CELL_OPEN);
        ty_company *company = muster(field, 10, 6, -25, 0, EAST);
        uint8_t roles[60];
        for (int i = 0; i < 60; i++) {
            roles[i] = i % 6 > 3;
            assert_ok(ty_company_set_role(company, field->units[i], roles[i]));
        }
        assert_ok(ty_company_form_roles(company, field->slots, roles, 60, TY_MATCH_NEAREST));
        ty_frame order = {{30, 0}, EAST};
        assert_ok(ty_company_order(company, order));
        run_for(field, shut ? 8 : 16);
        assert_int_equal(report_of(field, 0).files, 2);
        assert_ok(ty_crowd_remove(field->crowd, field->units[7]));
        if (shut) {
            paint(field, -1, -1, 1, 1, TY_CELL_BLOCKED);
            paint(field, -1, 30, 1, 33, TY_CELL_OPEN);
        } else {
            order = (ty_frame){{-40, 10}, WEST};
            assert_ok(ty_company_order(company, order));
        }
        finish(field, 80);
        assert_int_equal(field->slots_in_walls, 0);
        assert_formed(field->crowd, company, field->slots, order);
        ty_member_span members = ty_company_members(company);
        for (int i = 0; i < members.count; i++) {
            assert_int_equal(members.items[i].role, roles[members.items[i].slot]);
        }
        free_field(field);
    }
}

TEST(a_company_follows_a_moving_anchor_through_a_gate) {
    field_t *field = new_field();
    build_passage(field, 2, 2, TY_CELL_OPEN);
    ty_company *company = muster(field, 5, 5, -30, 0, EAST);
    while (field->seconds < 60) {
        order_to(company, -30 + 1.5f * field->seconds, 0);
        tick(field);
    }
    assert_at(report_of(field, 0).frame.position, ((ty_vec2){60, 0}), 0.2f);
    assert_int_equal(report_of(field, 0).files, 0);
    finish(field, 62);
    assert_int_equal(field->slots_in_walls, 0);
    free_field(field);
}

static ty_vec2 random_spot(ty_random *random) {
    ty_vec2 spot;
    spot.x = ty_random_float(random, -35, 35);
    spot.y = ty_random_float(random, -35, 35);
    return spot;
}

static void give_random_order(field_t *field, ty_random *random) {
    ty_company *company = field->companies[ty_random_int(random, 0, field->count - 1)];
    ty_frame order = {random_spot(random)};
    order.facing = one_in(random, 2) ? random_spot(random) : order.facing;
    switch (ty_random_int(random, 0, 4)) {
    case 0:
        assert_ok(ty_company_queue(company, order));
        break;
    case 1:
        assert_ok(ty_company_order_together(field->companies, field->count, order));
        break;
    case 2:
        assert_ok(ty_crowd_remove(field->crowd, ty_company_members(company).items[0].unit));
        break;
    default:
        assert_ok(ty_company_order(company, order));
    }
}

TEST(among_random_walls_and_under_random_orders_all_arrive_and_no_slot_is_in_a_wall) {
    for (int seed = count_asked("FIRST_RUN", 0); seed < count_asked("COMPANY_RUNS", 8); seed++) {
        ty_random random = ty_random_seeded((uint64_t)seed);
        field_t *field = new_field();
        for (int i = 0; i < 40; i++) {
            ty_vec2 from = random_spot(&random),
                    to = ty_vec2_add(from, ty_vec2_scale(random_spot(&random), 0.25f));
            assert_ok(ty_map_add_obstacle(field->map, (ty_obstacle){from, to, 0.4f}, NULL));
        }
        for (int i = 0; i < MAX_COMPANIES; i++) {
            int width = ty_random_int(&random, 2, 9);
            muster(field, width, ty_random_int(&random, 4, 7), -55, 15 * (float)(i - 1), EAST);
        }
        for (int i = 0; i < 8; i++) {
            give_random_order(field, &random);
            run_for(field, ty_random_float(&random, 0.1f, 20));
        }
        finish(field, 500);
        assert_int_equal(field->slots_in_walls, 0);
        free_field(field);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_company_goes_round_a_wall_facing_its_way_and_clear_of_the_corner),
        cmocka_unit_test(a_company_of_120_passes_a_gate_of_any_width_and_no_wider_one_is_slower),
        cmocka_unit_test(a_thousand_pass_a_gate_as_a_column_and_keep_their_slots),
        cmocka_unit_test(a_box_passes_by_divisions_in_which_each_man_follows_the_one_before_him),
        cmocka_unit_test(a_box_with_no_room_to_wheel_goes_back_through_its_gate_by_divisions),
        cmocka_unit_test(
            companies_that_trade_places_through_a_gate_make_room_though_they_cannot_wheel),
        cmocka_unit_test(a_wide_company_folds_for_a_gate_however_short_its_way),
        cmocka_unit_test(
            a_column_turns_a_street_corner_in_step_and_a_box_that_halts_there_fits_the_street),
        cmocka_unit_test(an_order_into_a_closed_yard_ends_before_its_wall_until_that_is_opened),
        cmocka_unit_test(companies_take_turns_in_a_passage_one_body_wide),
        cmocka_unit_test(two_who_are_in_the_wrong_order_in_a_single_file_trade_places),
        cmocka_unit_test(a_company_that_is_ordered_onto_the_end_of_a_wall_stands_round_it),
        cmocka_unit_test(queued_orders_are_passed_in_turn_with_no_halt),
        cmocka_unit_test(a_company_holds_only_so_many_orders),
        cmocka_unit_test(companies_ordered_together_keep_their_layout_at_the_slowest_ones_pace),
        cmocka_unit_test(a_line_of_companies_wades_a_broad_ford_abreast_but_one_goes_round_a_bog),
        cmocka_unit_test(a_company_swerves_for_a_marsh_that_only_its_flank_would_meet),
        cmocka_unit_test(
            companies_ordered_together_keep_abreast_while_one_wades_and_regain_their_layout),
        cmocka_unit_test(
            a_company_that_enemies_hold_in_a_pass_stays_with_its_men_until_they_are_gone),
        cmocka_unit_test(members_who_are_slow_to_start_reach_the_companys_pace),
        cmocka_unit_test(companies_ordered_together_cross_a_ford_one_after_another),
        cmocka_unit_test(a_company_waits_for_a_straggler_but_not_for_one_who_is_walled_in),
        cmocka_unit_test(
            a_column_that_is_called_back_or_finds_its_gate_shut_turns_and_keeps_its_roles),
        cmocka_unit_test(a_company_follows_a_moving_anchor_through_a_gate),
        cmocka_unit_test(
            among_random_walls_and_under_random_orders_all_arrive_and_no_slot_is_in_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
