// Random intents against the rules' invariants, and failed allocations.
#include "tests/rules/formations_play.h"
#include "tests/support/chance.h"
#include "tests/support/hooks.h"

#include <math.h>

enum {
    CAPACITY = 80
};

static double draw(ty_random *random, const ty_parameter *field, float min, float max) {
    return field->kind == TY_PARAMETER_NUMBER ? (double)ty_random_float(random, min, max)
                                              : ty_random_int(random, (int)min, (int)max);
}

/// Mostly a formation that a panel could ask for, sometimes with a path or mask of noise.
static void draw_formation(ty_random *random, formations_intent_t *intent) {
    ty_formation present = ty_formation_default(), wanted = present;
    wanted.shape = (ty_shape)ty_random_int(random, 0, TY_SHAPE_COUNT - 1);
    ty_parameter_span table = ty_shape_parameters(wanted.shape);
    for (const ty_parameter *value = table.items; value < table.items + table.count; value++) {
        ty_parameter_set(value, &wanted,
                         draw(random, value, value->useful_min, fminf(value->useful_max, 12)));
    }
    for (int i = one_in(random, 3) ? 20 : 0; i > 0; i--) {
        ((uint8_t *)&wanted.path.path)[ty_random_int(random, 0, 90)] =
            (uint8_t)ty_random_bits(random);
        wanted.mask.mask.rows[ty_random_int(random, 0, 255)][i] = (uint8_t)ty_random_bits(random);
    }
    intent_ask_formation(intent, &wanted, &present);
}

static void draw_intent(ty_random *random, formations_intent_t *intent) {
    *intent = (formations_intent_t){0};
    for (const ty_parameter *field = FORMATIONS_INTENT;
         field < FORMATIONS_INTENT + FORMATIONS_INTENT_COUNT; field++) {
        bool restarts = field->offset <= offsetof(formations_intent_t, retry);
        if (one_in(random, restarts ? 3000 : 90)) {
            ty_parameter_set(field, intent, draw(random, field, field->min, field->max));
        }
    }
    if (one_in(random, 60)) {
        draw_formation(random, intent);
    }
}

static void check_units(const ty_crowd *crowd) {
    ty_crowd_view units = ty_crowd_units(crowd);
    for (int i = 0; i < units.count; i++) {
        assert_true(fabsf(units.x[i]) <= TY_WORLD_LIMIT && fabsf(units.z[i]) <= TY_WORLD_LIMIT);
    }
}

static void check_parade(const parade_t *game) {
    int bodies = game->leaver_count;
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        const parade_company_t *company = &game->companies[i];
        int count = 0;
        if (i < parade_company_count(game)) {
            assert_null(parade_refusal(company, &company->formation, &count));
        }
        assert_int_equal(company->units, count);
        assert_in_range(company->members, company->slot_count, CAPACITY);
        assert_int_equal(company->report.census.units, company->members);
        bodies += company->members;
    }
    assert_int_equal(game->census.units, bodies);
    assert_true(game->selected < parade_company_count(game));
    check_units(game->crowd);
}

static void check_drill(const drill_t *game) {
    const drill_round_t *round = &game->round;
    int soldiers = round->alive;
    for (int i = 0; i < MOST_HAZARDS; i++) {
        soldiers += round->lost_at[i];
    }
    assert_int_equal(soldiers, DRILL_SOLDIERS);
    assert_int_equal(ty_crowd_inspect(round->crowd).units, round->alive);
    assert_true(fabsf(round->anchor.x) <= STEER_LIMIT &&
                round->anchor.y <= round->previous_anchor.y);
    assert_true(round->anchor.y > round->ground.finish_z - 20);
    assert_in_range(drill_points_each(game), 100, 136);
    check_units(round->crowd);
}

static formations_def_t logged_def(formations_mode_t mode, allocation_log *log) {
    formations_def_t def = {.mode = mode,
                            .seed = 11,
                            .tuning = formations_default_tuning(COURSE_COUNT - 1),
                            .allocator = logged_allocator(log)};
    def.tuning.capacity = CAPACITY;
    return def;
}

TEST(random_intents_break_no_rule_and_allocate_nothing) {
    for (formations_mode_t mode = 0; mode < FORMATIONS_MODE_COUNT; mode++) {
        allocation_log log = {0};
        formations_def_t def = logged_def(mode, &log);
        formations_t *game = NULL;
        assert_ok(formations_create(&def, &game));
        int requests = log.requests;
        ty_random random = ty_random_seeded(mode);
        formations_intent_t intent;
        for (int tick = count_asked("TILTYARD_TICKS", 15000); tick > 0; tick--) {
            draw_intent(&random, &intent);
            formations_step(game, &intent);
            if (mode == FORMATIONS_PARADE) {
                check_parade(&game->parade);
            } else {
                check_drill(&game->drill);
            }
        }
        assert_int_equal(log.requests, requests);
        formations_destroy(game);
        assert_int_equal(log.live, 0);
    }
}

TEST(each_allocation_can_fail_with_nothing_leaked) {
    for (formations_mode_t mode = 0; mode < FORMATIONS_MODE_COUNT; mode++) {
        formations_t *game = NULL;
        for (int fail_at = 1; !game; fail_at++) {
            allocation_log log = {.fail_at = fail_at};
            formations_def_t def = logged_def(mode, &log);
            ty_error error = formations_create(&def, &game).error;
            assert_int_equal(error, log.requests >= fail_at ? TY_ERROR_MEMORY : TY_OK);
            formations_destroy(game);
            assert_int_equal(log.live, 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_intents_break_no_rule_and_allocate_nothing),
        cmocka_unit_test(each_allocation_can_fail_with_nothing_leaked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
