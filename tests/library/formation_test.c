// Formation shapes, against their formulas worked with libm, and their limits.
#include "tiltyard/formation.h"

#include "tests/support/test.h"
#include "tiltyard/random.h"

#include <math.h>

enum {
    ROOM = 4000
};

static ty_vec2 slots[ROOM];

static int lay(const ty_formation *formation) {
    int count = 0;
    assert_ok(ty_formation_count(formation, &count));
    slots[count].x = 12345;
    slots[count - 1].x = NAN;
    assert_ok(ty_formation_slots(formation, count, slots));
    assert_true(isfinite(slots[count - 1].x) && slots[count].x == 12345);
    return count;
}

static ty_formation default_of(ty_shape shape) {
    ty_formation formation = ty_formation_default();
    formation.shape = shape;
    return formation;
}

#define assert_slot(index, at_x, at_z) \
    (assert_near(slots[index].x, at_x, 1e-4), assert_near(slots[index].y, at_z, 1e-4))

static double gap(int a, int b) {
    return hypot((double)(slots[a].x - slots[b].x), (double)(slots[a].y - slots[b].y));
}

static double least_gap(int count) {
    double least = 1e9;
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            least = fmin(least, gap(a, b));
        }
    }
    return least;
}

static bool refused(const ty_formation *formation) {
    int count = -1;
    return ty_formation_count(formation, &count).error == TY_ERROR_ARGUMENT && count == -1;
}

TEST(a_box_lists_its_columns_in_order_and_a_hollow_one_keeps_the_outermost) {
    ty_formation formation = ty_formation_default();
    assert_int_equal(lay(&formation), 25);
    formation.box.hollow = true;
    assert_int_equal(lay(&formation), 16);
    formation.spread = 2;
    formation.offset_x = 10;
    formation.offset_z = -3;
    for (int size = 0; size < 2 * 36; size++) {
        int width = 1 + size % 6, depth = 1 + size / 6 % 6, next = 0;
        formation.box = (ty_box_shape){width, depth, .hollow = size >= 36, .nth_offset = 0.5f};
        int count = lay(&formation);
        for (int cell = 0; cell < width * depth; cell++) {
            int x = cell / depth, z = cell % depth;
            if (size < 36 || x == 0 || z == 0 || x == width - 1 || z == depth - 1) {
                assert_slot(next, 2 * x - (width - 1) + z % 2 + 10, 2 * z - (depth - 1) - 3);
                next++;
            }
        }
        assert_int_equal(count, next);
    }
}

TEST(a_radial_shape_follows_its_formula_and_the_outer_rings_take_the_extra_units) {
    static const int sizes[][4] = {{3, 3, 4}, {0, 0, 1, 1}, {40, 41, 41, 41}};
    ty_formation formation = default_of(TY_SHAPE_RADIAL);
    assert_int_equal(lay(&formation), 10);
    assert_slot(1, 0.80902, 0.58779);
    for (int example = 0; example < 3; example++) {
        const int *rings = sizes[example];
        formation.radial = (ty_radial_shape){.amount = rings[0] + rings[1] + rings[2] + rings[3],
                                             .radius = 2,
                                             .radius_growth = 0.25f,
                                             .rotations = 2.5f,
                                             .rings = example ? 4 : 3,
                                             .ring_offset = 1.5f,
                                             .nth_offset = 1};
        assert_int_equal(lay(&formation), formation.radial.amount);
        for (int ring = 0, next = 0; ring < 4; ring++) {
            for (int j = 0; j < rings[ring]; j++, next++) {
                double angle = 2 * M_PI * 2.5 * j / rings[ring] + ring % 2;
                double radius = 2 + ring * 1.5 + j * 0.25;
                assert_slot(next, radius * cos(angle), radius * sin(angle));
            }
        }
    }
}

TEST(a_spiral_of_very_many_turns_loses_no_accuracy) {
    ty_formation formation = default_of(TY_SHAPE_RADIAL);
    formation.radial.amount = 3;
    formation.radial.rotations = 1000000;
    lay(&formation);
    assert_slot(1, -0.5, sqrt(0.75));
}

TEST(row_z_of_a_wedge_holds_2z_plus_1_and_a_hollow_one_keeps_its_outline) {
    ty_formation formation = default_of(TY_SHAPE_WEDGE);
    for (int size = 0; size < 12; size++) {
        int depth = 1 + size % 6, next = 0;
        formation.wedge = (ty_wedge_shape){depth, .hollow = size >= 6};
        int count = lay(&formation);
        for (int z = 0; z < depth; z++) {
            for (int x = -z; x <= z; x++) {
                if (size < 6 || x == z || x == -z || z == depth - 1) {
                    assert_slot(next, x, z - (depth - 1) / 2.0);
                    next++;
                }
            }
        }
        assert_int_equal(count, next);
    }
}

TEST(a_line_centres_each_rank_and_can_slant) {
    ty_formation formation = default_of(TY_SHAPE_LINE);
    formation.line = (ty_line_shape){.amount = 5, .ranks = 2, .slant = 0.5f};
    assert_int_equal(lay(&formation), 5);
    assert_slot(0, -0.5, -0.75);
    assert_slot(1, 0.5, -0.25);
    assert_slot(2, -1, 0);
    assert_slot(4, 1, 1);
}

TEST(an_arc_bulges_forward_and_a_whole_one_repeats_no_slot) {
    ty_formation formation = default_of(TY_SHAPE_ARC);
    formation.arc = (ty_arc_shape){.amount = 6, .ranks = 2, .radius = 2, .angle = (float)M_PI};
    lay(&formation);
    assert_slot(0, -sqrt(3), -1);
    assert_slot(1, 0, -2);
    assert_slot(4, 0, -3);
    formation.arc = (ty_arc_shape){.amount = 6, .ranks = 1, .radius = 2, .angle = 2 * (float)M_PI};
    assert_near(least_gap(lay(&formation)), 2, 1e-4);
}

TEST(a_disc_is_evenly_filled_round_its_hole) {
    ty_formation formation = default_of(TY_SHAPE_DISC);
    formation.disc.amount = 1000;
    assert_near(least_gap(lay(&formation)), 1, 0.02);
    double rim = hypot((double)slots[999].x, (double)slots[999].y);
    int in_quarter = 0, in_middle = 0;
    for (int i = 0; i < 1000; i++) {
        in_quarter += slots[i].x > 0 && slots[i].y > 0;
        in_middle += hypot((double)slots[i].x, (double)slots[i].y) < rim / 2;
    }
    assert_near(in_quarter, 250, 3);
    assert_near(in_middle, 250, 3);
    formation.disc.hole = 7;
    lay(&formation);
    assert_near(hypot((double)slots[0].x, (double)slots[0].y), 7, 0.1);
}

TEST(a_path_takes_even_steps_from_end_to_end_past_repeated_points) {
    ty_formation formation = default_of(TY_SHAPE_PATH);
    formation.path = (ty_path_shape){8, .ranks = 1, .scale = 2,
                                     .path = {5, {{0, 0}, {0, 0}, {4, 0}, {4, 0}, {4, 3}}}};
    lay(&formation);
    for (int i = 0; i < 8; i++) {
        assert_slot(i, 2 * fmin(i, 4), 2 * fmax(i - 4, 0));
    }
    formation.path.amount = 1;
    lay(&formation);
    assert_slot(0, 7, 0);
}

TEST(the_ranks_of_a_loop_run_parallel_and_repeat_no_slot) {
    ty_formation formation = default_of(TY_SHAPE_PATH);
    formation.path = (ty_path_shape){48, .ranks = 3, .scale = 1,
                                     .path = {5, {{-4, -4}, {4, -4}, {4, 4}, {-4, 4}, {-4, -4}}}};
    assert_true(least_gap(lay(&formation)) > 0.99);
    for (int i = 0; i < 48; i++) {
        int rank = i / 16;
        assert_near(fmaxf(fabsf(slots[i].x), fabsf(slots[i].y)), 5 - rank, 1e-4);
    }
}

TEST(a_mask_is_filled_with_exactly_the_amount_on_its_set_cells_only) {
    ty_formation formation = default_of(TY_SHAPE_MASK);
    formation.mask = (ty_mask_shape){.amount = 3};
    formation.mask.mask.rows[100][31] = 0x40; // An L, in the last two columns.
    formation.mask.mask.rows[101][31] = 0xc0;
    lay(&formation);
    assert_slot(0, -0.5, -0.5);
    assert_slot(1, -0.5, 0.5);
    assert_slot(2, 0.5, 0.5);
    for (int amount = 1; amount < 400; amount += 7) {
        formation.mask.amount = amount;
        assert_int_equal(lay(&formation), amount);
        assert_true(least_gap(amount) > 0.999);
        for (int i = 0; i < amount; i++) {
            assert_false(slots[i].x > 0.6f && slots[i].y < -0.6f);
        }
    }
}

TEST(jitter_is_even_and_depends_only_on_the_seed_and_the_index) {
    static ty_vec2 jitter[ROOM];
    ty_formation formation = default_of(TY_SHAPE_RADIAL);
    formation.radial = (ty_radial_shape){.amount = 3000, .rings = 1}; // Every point is the origin.
    formation.noise = 2;
    int count = lay(&formation);
    double sum = 0, squares = 0, products = 0;
    for (int i = 0; i < count; i++) {
        jitter[i] = slots[i];
        assert_true(fabsf(slots[i].x) <= 1 && fabsf(slots[i].y) <= 1);
        sum += (double)(slots[i].x + slots[i].y);
        squares += (double)(slots[i].x * slots[i].x + slots[i].y * slots[i].y);
        products += (double)(slots[i].x * slots[i].y);
    }
    assert_near(sum / count, 0, 0.05);
    assert_near(squares / count, 2.0 / 3, 0.03);
    assert_near(products / count, 0, 0.03);
    formation.shape = TY_SHAPE_BOX;
    formation.spread = 3;
    formation.offset_x = 7;
    lay(&formation);
    assert_slot(6, 3 * (jitter[6].x - 1) + 7, 3 * (jitter[6].y - 1));
    ty_vec2 before = slots[6];
    formation.seed++;
    lay(&formation);
    assert_true(slots[6].x != before.x);
}

TEST(a_value_outside_its_range_is_refused_in_every_shape) {
    for (ty_shape shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        ty_parameter_span table = ty_shape_parameters(shape);
        assert_string_equal(table.items[table.count - 4].name, "noise");
        for (const ty_parameter *value = table.items; value < table.items + table.count; value++) {
            ty_formation formation = default_of(shape);
            assert_true(value->min <= value->useful_min && value->useful_max <= value->max);
            void *field = (char *)&formation + value->offset;
            if (value->kind == TY_PARAMETER_NUMBER) {
                *(float *)field = NAN;
                assert_true(refused(&formation));
                *(float *)field = INFINITY;
            } else if (value->kind == TY_PARAMETER_WHOLE) {
                *(int *)field = 0;
            }
            assert_true(refused(&formation) || value->kind == TY_PARAMETER_SWITCH);
        }
    }
}

TEST(null_unknown_and_undersized_arguments_are_refused) {
    ty_formation formation = default_of(TY_SHAPE_COUNT);
    assert_true(refused(&formation) && refused(NULL));
    assert_null(ty_shape_name(TY_SHAPE_COUNT));
    assert_int_equal(ty_shape_parameters(TY_SHAPE_COUNT).count, 0);
    assert_fails(ty_formation_slots(&formation, ROOM, slots), TY_ERROR_ARGUMENT);
    assert_fails(ty_formation_fit(&formation, 5), TY_ERROR_ARGUMENT);
    formation.shape = TY_SHAPE_BOX;
    assert_fails(ty_formation_count(&formation, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_formation_slots(&formation, ROOM, NULL), TY_ERROR_ARGUMENT);
    assert_fails(ty_formation_slots(&formation, 24, slots), TY_ERROR_FULL);
    assert_fails(ty_formation_fit(&formation, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_formation_fit(&formation, TY_FORMATION_LIMIT + 1), TY_ERROR_ARGUMENT);
}

TEST(a_path_or_mask_with_nothing_to_follow_is_refused) {
    static const ty_path bad[] = {
        {.count = 1},
        {.count = TY_PATH_LIMIT + 1},
        {2, {{1, 1}, {1, 1}}},
        {2, {{0, 0}, {NAN, 1}}},
        {2, {{0, 0}, {1, 20000}}},
    };
    ty_formation formation = default_of(TY_SHAPE_PATH);
    formation.path.ranks = 5000;
    assert_true(refused(&formation));
    formation.path.ranks = 1;
    for (int i = 0; i < TY_COUNT_OF(bad); i++) {
        formation.path.path = bad[i];
        assert_true(refused(&formation));
    }
    formation.shape = TY_SHAPE_MASK;
    formation.mask.mask = (ty_mask){0};
    assert_true(refused(&formation));
}

TEST(a_million_slots_and_the_very_edge_of_the_world_are_allowed_and_no_more) {
    ty_formation formation = ty_formation_default();
    formation.box = (ty_box_shape){.width = 1000, .depth = 1000};
    assert_false(refused(&formation));
    formation.box.depth++;
    assert_true(refused(&formation));
    formation.box = (ty_box_shape){.width = 1000000, .depth = 1000000};
    assert_true(refused(&formation));
    formation.box = (ty_box_shape){.width = 5, .depth = 5};
    formation.offset_x = TY_WORLD_LIMIT - 2;
    formation.offset_z = 2 - TY_WORLD_LIMIT;
    assert_false(refused(&formation));
    formation.offset_z -= 0.01f;
    assert_true(refused(&formation));
}

TEST(no_random_shape_that_is_accepted_leaves_the_world) {
    ty_random random = ty_random_seeded(5);
    int accepted = 0;
    for (int trial = 0; trial < 3000; trial++) {
        ty_formation formation = default_of((ty_shape)(trial % TY_SHAPE_COUNT));
        ty_parameter_span table = ty_shape_parameters(formation.shape);
        for (const ty_parameter *value = table.items; value < table.items + table.count; value++) {
            float far = ty_random_int(&random, 0, 3) ? 4 : 9000;
            double drawn = value->kind == TY_PARAMETER_NUMBER
                               ? (double)ty_random_float(&random, -far, far)
                               : ty_random_int(&random, 0, 40);
            ty_parameter_set(value, &formation, drawn);
        }
        for (int i = refused(&formation) ? 0 : lay(&formation); i > 0; i--) {
            assert_true(fmaxf(fabsf(slots[i - 1].x), fabsf(slots[i - 1].y)) <= TY_WORLD_LIMIT);
            accepted += i == 1;
        }
    }
    assert_in_range(accepted, 1500, 2950);
}

TEST(every_shape_fits_any_head_count_with_room_for_bodies) {
    static const int counts[] = {1, 2, 7, 23, 25, 120, 997, 100000, 999999, TY_FORMATION_LIMIT};
    for (int trial = 0; trial < 2 * TY_SHAPE_COUNT * 10; trial++) {
        ty_formation formation = default_of((ty_shape)(trial / 10 % TY_SHAPE_COUNT));
        bool hollow = trial >= TY_SHAPE_COUNT * 10;
        formation.box.hollow = formation.wedge.hollow = hollow;
        formation.arc.angle = hollow ? 0.1f : 3;
        int wanted = counts[trial % 10], count = 0;
        assert_ok(ty_formation_fit(&formation, wanted));
        assert_ok(ty_formation_count(&formation, &count));
        double slack = formation.shape == TY_SHAPE_WEDGE ? sqrt(wanted) + 1
                       : formation.shape == TY_SHAPE_BOX ? 2
                                                         : 0;
        assert_near(count, wanted, slack);
        // A path's corners can be as sharp as they like.
        if (count < ROOM && formation.shape != TY_SHAPE_PATH) {
            assert_true(least_gap(lay(&formation)) > 0.6);
        }
    }
}

TEST(fitting_keeps_a_shape_that_has_the_count_and_brings_home_one_that_would_leave_the_world) {
    ty_formation formation = default_of(TY_SHAPE_RADIAL);
    formation.radial.rotations = 4;
    formation.spread = 1000;
    assert_ok(ty_formation_fit(&formation, 10));
    assert_true(formation.radial.rotations == 4 && formation.spread == 1000);
    assert_ok(ty_formation_fit(&formation, 100000));
    assert_true(formation.spread == 1);
    formation.offset_x = TY_WORLD_LIMIT;
    assert_ok(ty_formation_fit(&formation, 100000));
    assert_true(formation.offset_x == 0);
    formation.shape = TY_SHAPE_PATH;
    formation.path.path = (ty_path){2, {{9000, 0}, {9000, 1}}};
    assert_fails(ty_formation_fit(&formation, 500), TY_ERROR_ARGUMENT);
    assert_int_equal(formation.path.amount, 50);
}

TEST(each_shape_has_its_name) {
    static const char *const names[TY_SHAPE_COUNT] = {
        [TY_SHAPE_BOX] = "box",   [TY_SHAPE_RADIAL] = "radial", [TY_SHAPE_WEDGE] = "wedge",
        [TY_SHAPE_LINE] = "line", [TY_SHAPE_ARC] = "arc",       [TY_SHAPE_DISC] = "disc",
        [TY_SHAPE_PATH] = "path", [TY_SHAPE_MASK] = "mask"};
    for (ty_shape shape = 0; shape < TY_SHAPE_COUNT; shape++) {
        assert_string_equal(ty_shape_name(shape), names[shape]);
    }
}

TEST(a_box_fitted_to_nearly_a_million_is_never_rounded_up_past_the_limit) {
    for (int wanted = TY_FORMATION_LIMIT - 1000; wanted <= TY_FORMATION_LIMIT; wanted++) {
        ty_formation formation = ty_formation_default();
        assert_ok(ty_formation_fit(&formation, wanted));
        assert_in_range(formation.box.width * formation.box.depth, wanted - 100,
                        TY_FORMATION_LIMIT);
    }
}

TEST(ranks_run_from_the_front_and_files_from_the_left) {
    static ty_slot_rank ranks[ROOM];
    const ty_shape shapes[] = {TY_SHAPE_BOX, TY_SHAPE_WEDGE, TY_SHAPE_LINE, TY_SHAPE_MASK};
    for (int i = 0; i < 2 * TY_COUNT_OF(shapes); i++) {
        ty_formation formation = default_of(shapes[i / 2]);
        formation.box.hollow = formation.wedge.hollow = i % 2;
        formation.line.ranks = 5;
        int count = lay(&formation);
        assert_ok(ty_formation_ranks(&formation, count, ranks));
        for (int a = 0; a < count; a++) {
            ty_slot_rank expected = {(int)lroundf(slots[a].y - slots[0].y)};
            for (int b = 0; b < count; b++) {
                expected.files += slots[b].y == slots[a].y;
                expected.file += slots[b].y == slots[a].y && slots[b].x < slots[a].x;
            }
            assert_memory_equal(&ranks[a], &expected, sizeof expected);
        }
        assert_fails(ty_formation_ranks(&formation, count - 1, ranks), TY_ERROR_FULL);
    }
}

TEST(the_outermost_ring_is_the_first_rank) {
    static ty_slot_rank ranks[ROOM];
    const ty_shape shapes[] = {TY_SHAPE_RADIAL, TY_SHAPE_ARC, TY_SHAPE_DISC};
    for (int i = 0; i < TY_COUNT_OF(shapes); i++) {
        ty_formation formation = default_of(shapes[i]);
        formation.radial.rings = formation.arc.ranks = 3;
        int count = lay(&formation);
        assert_ok(ty_formation_ranks(&formation, count, ranks));
        float rim = hypotf(slots[count - 1].x, slots[count - 1].y);
        for (int a = 0; a < count; a++) {
            assert_int_equal(ranks[a].rank, (int)(rim - hypotf(slots[a].x, slots[a].y) + 1e-4f));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_lists_its_columns_in_order_and_a_hollow_one_keeps_the_outermost),
        cmocka_unit_test(
            a_radial_shape_follows_its_formula_and_the_outer_rings_take_the_extra_units),
        cmocka_unit_test(a_spiral_of_very_many_turns_loses_no_accuracy),
        cmocka_unit_test(row_z_of_a_wedge_holds_2z_plus_1_and_a_hollow_one_keeps_its_outline),
        cmocka_unit_test(a_line_centres_each_rank_and_can_slant),
        cmocka_unit_test(an_arc_bulges_forward_and_a_whole_one_repeats_no_slot),
        cmocka_unit_test(a_disc_is_evenly_filled_round_its_hole),
        cmocka_unit_test(a_path_takes_even_steps_from_end_to_end_past_repeated_points),
        cmocka_unit_test(the_ranks_of_a_loop_run_parallel_and_repeat_no_slot),
        cmocka_unit_test(a_mask_is_filled_with_exactly_the_amount_on_its_set_cells_only),
        cmocka_unit_test(jitter_is_even_and_depends_only_on_the_seed_and_the_index),
        cmocka_unit_test(a_value_outside_its_range_is_refused_in_every_shape),
        cmocka_unit_test(null_unknown_and_undersized_arguments_are_refused),
        cmocka_unit_test(a_path_or_mask_with_nothing_to_follow_is_refused),
        cmocka_unit_test(a_million_slots_and_the_very_edge_of_the_world_are_allowed_and_no_more),
        cmocka_unit_test(no_random_shape_that_is_accepted_leaves_the_world),
        cmocka_unit_test(every_shape_fits_any_head_count_with_room_for_bodies),
        cmocka_unit_test(
            fitting_keeps_a_shape_that_has_the_count_and_brings_home_one_that_would_leave_the_world),
        cmocka_unit_test(each_shape_has_its_name),
        cmocka_unit_test(a_box_fitted_to_nearly_a_million_is_never_rounded_up_past_the_limit),
        cmocka_unit_test(ranks_run_from_the_front_and_files_from_the_left),
        cmocka_unit_test(the_outermost_ring_is_the_first_rank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
