// Random intents against the rules' invariants, and failed allocations.
#include "games/formations/drill/rules/drill.h"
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
static void draw_formation(ty_random *random, parade_intent_t *intent) {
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
    command_ask_formation(one_in(random, 3) ? &intent->other : &intent->own, &wanted, &present);
}

static void draw_intent(ty_random *random, parade_intent_t *intent) {
    *intent = (parade_intent_t){0};
    for (const ty_parameter *field = PARADE_INTENT; field < PARADE_INTENT + PARADE_INTENT_COUNT;
         field++) {
        bool restarts = field->offset <= offsetof(parade_intent_t, retry);
        bool rebuilds = field->offset == offsetof(parade_intent_t, ground) ||
                        field->offset == offsetof(parade_intent_t, walls);
        if (one_in(random, restarts || rebuilds ? 3000 : 90)) {
            ty_parameter_set(field, intent, draw(random, field, field->min, field->max));
        }
    }
    if (one_in(random, 60)) {
        intent->brush = one_in(random, 4) ? BRUSH_RUB : BRUSH_PAINT;
        ty_vec2 from = {ty_random_float(random, -30, 30), 0};
        from.y = ty_random_float(random, -30, 30);
        intent->dab =
            (ty_obstacle){from, ty_vec2_rotate(from, 0.2f), ty_random_float(random, 0, 2)};
    }
    if (one_in(random, 3000)) {
        for (size_t i = 0; i < 3 * sizeof(ty_obstacle); i++) {
            ((uint8_t *)intent->painted)[i] = (uint8_t)ty_random_bits(random);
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
            count = parade_slot_count(company, &company->formation);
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
    for (int i = 0; i < MAX_HAZARDS; i++) {
        soldiers += round->lost_at[i];
    }
    assert_int_equal(soldiers, DRILL_SOLDIERS);
    assert_int_equal(ty_crowd_inspect(game->crowd).units, round->alive);
    assert_true(fabsf(round->anchor.x) <= STEER_LIMIT &&
                round->anchor.y <= round->previous_anchor.y);
    assert_true(round->anchor.y > round->course.finish_z - 20);
    assert_in_range(drill_points_each(game), 100, 136);
    check_units(game->crowd);
}

static ty_status create(bool drill, allocation_log *log, void **game) {
    drill_tuning_t tuning = drill_default_tuning(COURSE_COUNT - 1);
    return drill ? drill_create(&tuning, 11, logged_allocator(log), game)
                 : parade_create(&(parade_tuning_t){CAPACITY}, 11, logged_allocator(log),
                                 (ty_parallel){0}, game);
}

static void step_drill(ty_random *random, drill_t *game) {
    drill_intent_t intent = {.start = one_in(random, 3000),
                             .retry = one_in(random, 3000),
                             .stance =
                                 one_in(random, 90) ? ty_random_int(random, 0, STANCE_COUNT) : 0,
                             .steer = ty_random_float(random, -1, 1),
                             .hurry = one_in(random, 2)};
    drill_track_t track = game->round.track;
    track.lost = ty_random_int(random, 0, DRILL_SOLDIERS);
    track.cleared = ty_random_int(random, 0, MAX_HAZARDS);
    track.loss_hazard = ty_random_int(random, 0, MAX_HAZARDS);
    drill_step(game, &intent, one_in(random, 500) ? &track : NULL);
    check_drill(game);
}

static void step_parade(ty_random *random, parade_t *game) {
    parade_intent_t intent;
    draw_intent(random, &intent);
    parade_step(game, &intent, NULL);
    check_parade(game);
}

TEST(random_intents_break_no_rule_and_allocate_nothing) {
    for (int drill = 0; drill < 2; drill++) {
        allocation_log log = {0};
        void *game = NULL;
        assert_ok(create(drill, &log, &game));
        int requests = log.requests;
        ty_random random = ty_random_seeded((uint64_t)drill);
        for (int tick = count_asked("TILTYARD_TICKS", 15000); tick > 0; tick--) {
            if (drill) {
                step_drill(&random, game);
            } else {
                step_parade(&random, game);
            }
        }
        assert_int_equal(log.requests, requests);
        (drill ? drill_destroy : parade_destroy)(game);
        assert_int_equal(log.live, 0);
    }
}

TEST(each_allocation_can_fail_with_nothing_leaked) {
    for (int drill = 0; drill < 2; drill++) {
        void *game = NULL;
        for (int fail_at = 1; !game; fail_at++) {
            allocation_log log = {.fail_at = fail_at};
            ty_error error = create(drill, &log, &game).error;
            assert_int_equal(error, log.requests >= fail_at ? TY_ERROR_MEMORY : TY_OK);
            if (game) {
                (drill ? drill_destroy : parade_destroy)(game);
            }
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
