// Triggers in the situations that trip other engines.
#include "tiltyard/triggers.h"

#include "tests/support/test.h"

#include <math.h>

static const ty_vec3 origin = {0, 0, 0};
static const ty_vec3 far_away = {50, 0, 0};

/// A set with a post of radius 0.5 at the origin, tagged 1, and a ball of radius 0.25, tagged 2.
typedef struct yard {
    ty_triggers *triggers;
    ty_handle post, ball;
} yard;

static ty_handle add(ty_triggers *triggers, ty_trigger shape, int tag) {
    ty_handle handle;
    shape.tag = tag;
    assert_ok(ty_triggers_add(triggers, &shape, &handle));
    return handle;
}

static yard make_yard(ty_vec3 ball) {
    yard made = {0};
    ty_triggers_def def = ty_triggers_default();
    assert_ok(ty_triggers_create(&def, &made.triggers));
    made.post = add(made.triggers, ty_trigger_cylinder(origin, 0.5f, 2), 1);
    made.ball = add(made.triggers, ty_trigger_sphere(ball, 0.25f), 2);
    return made;
}

/// Steps, and compares the events with a string of + for each enter and - for each exit.
static const ty_trigger_event *expect(ty_triggers *triggers, const char *expected) {
    assert_ok(ty_triggers_step(triggers));
    ty_trigger_event_span events = ty_triggers_events(triggers);
    char seen[16] = {0};
    assert_in_range(events.count, 0, 15);
    for (int i = 0; i < events.count; i++) {
        seen[i] = events.items[i].enter ? '+' : '-';
    }
    assert_string_equal(seen, expected);
    return events.items;
}

TEST(a_fast_body_crossing_a_thin_trigger_enters_then_exits) {
    yard y = make_yard((ty_vec3){9, 100, 0});
    add(y.triggers, ty_trigger_cylinder((ty_vec3){9, 0, 0}, 1, 0), 3);
    expect(y.triggers, "");
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){9, -100, 0}));
    const ty_trigger_event *events = expect(y.triggers, "+-");
    assert_near(events[0].fraction, 99.75 / 200, 1e-6);
    assert_near(events[1].fraction, 100.25 / 200, 1e-6);
    expect(y.triggers, "");
    ty_triggers_destroy(y.triggers);
}

TEST(a_sweep_meets_shapes_in_order_and_a_place_meets_none) {
    yard y = make_yard(far_away);
    add(y.triggers, ty_trigger_sphere((ty_vec3){20, 0, 0}, 1), 3);
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){-50, 0, 0}));
    const ty_trigger_event *events = expect(y.triggers, "+-+-");
    assert_true(events[0].tag_b == 3 && events[2].tag_a == 1);
    assert_ok(ty_triggers_move(y.triggers, y.ball, origin));
    assert_ok(ty_triggers_place(y.triggers, y.ball, far_away));
    expect(y.triggers, "");
    ty_triggers_destroy(y.triggers);
}

TEST(removal_while_touching_gives_one_exit_however_long_they_rested) {
    for (int rest = 0; rest < 8; rest++) {
        yard y = make_yard(origin);
        expect(y.triggers, "+");
        for (int step = 0; step < rest; step++) {
            expect(y.triggers, "");
        }
        assert_ok(ty_triggers_remove(y.triggers, y.ball));
        if (rest % 2) {
            assert_ok(ty_triggers_remove(y.triggers, y.post));
        }
        const ty_trigger_event *left = expect(y.triggers, "-");
        assert_true(ty_handle_equal(left->b, y.ball) && left->tag_b == 2 && left->fraction == 0);
        expect(y.triggers, "");
        ty_triggers_destroy(y.triggers);
    }
}

TEST(a_body_pooled_and_put_back_elsewhere_exits_once_and_does_not_enter) {
    yard y = make_yard(origin);
    expect(y.triggers, "+");
    assert_ok(ty_triggers_remove(y.triggers, y.ball));
    ty_handle again = add(y.triggers, ty_trigger_sphere(origin, 0.25f), 3);
    assert_int_equal(again.index, y.ball.index);
    assert_ok(ty_triggers_place(y.triggers, again, far_away));
    assert_int_equal(expect(y.triggers, "-")->tag_b, 2);
    expect(y.triggers, "");
    ty_triggers_destroy(y.triggers);
}

TEST(a_replacement_in_the_same_place_enters_after_the_exit) {
    yard y = make_yard(origin);
    expect(y.triggers, "+");
    assert_ok(ty_triggers_remove(y.triggers, y.ball));
    add(y.triggers, ty_trigger_sphere(origin, 0.25f), 3);
    expect(y.triggers, "-+");
    ty_triggers_destroy(y.triggers);
}

TEST(a_shape_placed_before_its_first_step_has_no_contact_where_it_was_made) {
    yard y = make_yard(origin);
    assert_ok(ty_triggers_place(y.triggers, y.ball, far_away));
    expect(y.triggers, "");
    ty_triggers_destroy(y.triggers);
}

TEST(a_pair_placed_together_goes_on_touching) {
    yard y = make_yard(origin);
    expect(y.triggers, "+");
    assert_ok(ty_triggers_place(y.triggers, y.ball, far_away));
    assert_ok(ty_triggers_place(y.triggers, y.post, far_away));
    expect(y.triggers, "");
    ty_triggers_destroy(y.triggers);
}

TEST(a_new_size_or_mask_reports_only_what_it_changes) {
    yard y = make_yard((ty_vec3){0.6f, 0, 0});
    expect(y.triggers, "+");
    ty_trigger ball, post;
    assert_ok(ty_triggers_get(y.triggers, y.ball, &ball));
    assert_ok(ty_triggers_get(y.triggers, y.post, &post));
    const struct {
        float radius;
        uint32_t mask;
        const char *events;
    } changes[] = {{9, 1, ""}, {0.05f, 1, "-"}, {0.01f, 1, ""}, {1, 3, "+"},
                   {1, 1, ""}, {1, 0, "-"},     {2, 2, ""},     {2, 1, "+"}};
    post.mask = 0;
    assert_ok(ty_triggers_set(y.triggers, y.post, &post));
    for (int i = 0; i < TY_COUNT_OF(changes); i++) {
        ball.radius = changes[i].radius;
        ball.mask = changes[i].mask;
        assert_ok(ty_triggers_set(y.triggers, y.ball, &ball));
        expect(y.triggers, changes[i].events);
    }
    assert_fails(ty_triggers_set(y.triggers, y.ball, &(ty_trigger){.radius = -1}),
                 TY_ERROR_ARGUMENT);
    assert_fails(ty_triggers_get(y.triggers, (ty_handle){0}, &ball), TY_ERROR_STALE_HANDLE);
    ty_triggers_destroy(y.triggers);
}

TEST(shapes_that_only_just_meet_are_touching) {
    yard y = make_yard((ty_vec3){nextafterf(0.75f, 1), 0, 0});
    expect(y.triggers, "");
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){0.75f, 0, 0}));
    expect(y.triggers, "+");
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){0.75f, 0, 0}));
    expect(y.triggers, "");
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){0.75f, 0, 1}));
    expect(y.triggers, "-");
    ty_triggers_destroy(y.triggers);
}

TEST(a_sphere_passes_a_rim_by_its_true_distance) {
    // 0.2 out and 0.2 up from the rim is 0.283 away; 0.17 and 0.17 is 0.240.
    yard y = make_yard((ty_vec3){0.7f, 1.2f, -5});
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){0.7f, 1.2f, 5}));
    expect(y.triggers, "");
    assert_ok(ty_triggers_place(y.triggers, y.ball, (ty_vec3){0.67f, 1.17f, -5}));
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){0.67f, 1.17f, 5}));
    expect(y.triggers, "+-");
    ty_triggers_destroy(y.triggers);
}

TEST(the_shape_that_looks_comes_first_and_clearing_reports_nothing) {
    yard y = make_yard(origin);
    expect(y.triggers, "+");
    ty_triggers_clear(y.triggers);
    expect(y.triggers, "");
    assert_fails(ty_triggers_remove(y.triggers, y.ball), TY_ERROR_STALE_HANDLE);
    add(y.triggers, (ty_trigger){.radius = 1, .layers = 2}, 1);
    add(y.triggers, (ty_trigger){.radius = 1, .layers = 4}, 2);
    add(y.triggers, (ty_trigger){.radius = 1, .mask = 2}, 3);
    const ty_trigger_event *enter = expect(y.triggers, "+");
    assert_true(enter->tag_a == 3 && enter->tag_b == 1);
    ty_triggers_destroy(y.triggers);
}

/// Steps until nothing is pending, and returns the enters less the exits.
static int drain(ty_triggers *triggers) {
    int contacts = 0;
    do {
        assert_ok(ty_triggers_step(triggers));
        ty_trigger_event_span events = ty_triggers_events(triggers);
        for (int i = 0; i < events.count; i++) {
            contacts += events.items[i].enter ? 1 : -1;
        }
    } while (ty_triggers_pending(triggers));
    return contacts;
}

TEST(a_heap_removed_at_once_reports_every_exit_and_the_set_goes_on) {
    enum {
        HEAP = 112,
        PAIRS = HEAP * (HEAP - 1) / 2
    };
    ty_triggers *triggers = NULL;
    ty_triggers_def def = ty_triggers_default();
    assert_ok(ty_triggers_create(&def, &triggers));
    ty_handle handles[HEAP];
    for (int i = 0; i < HEAP; i++) {
        handles[i] = add(triggers, ty_trigger_sphere(origin, 1), i);
        assert_int_equal(drain(triggers), i);
    }
    for (int i = 0; i < HEAP; i++) {
        assert_ok(ty_triggers_remove(triggers, handles[i]));
    }
    assert_ok(ty_triggers_step(triggers));
    int reported = ty_triggers_events(triggers).count;
    assert_true(reported < PAIRS && ty_triggers_pending(triggers));
    add(triggers, ty_trigger_sphere(origin, 1), 0);
    add(triggers, ty_trigger_sphere(origin, 1), 1);
    assert_int_equal(drain(triggers), reported - PAIRS);
    expect(triggers, "+");
    ty_triggers_destroy(triggers);
}

TEST(the_largest_and_smallest_shapes_cross_the_whole_world) {
    const float edge = TY_WORLD_LIMIT;
    yard y = make_yard(far_away);
    ty_handle giant =
        add(y.triggers, ty_trigger_cylinder((ty_vec3){edge, edge, edge}, edge, edge), 3);
    add(y.triggers, ty_trigger_sphere((ty_vec3){-edge, -edge, -edge}, 0), 4);
    assert_ok(ty_triggers_move(y.triggers, giant, (ty_vec3){-edge, -edge, -edge}));
    // Its base reaches the point three quarters of the way, just before its top leaves the yard.
    expect(y.triggers, "+++--");
    ty_triggers_destroy(y.triggers);
}

TEST(bad_shapes_and_places_are_refused) {
    yard y = make_yard(far_away);
    const ty_trigger bad[] = {
        {.radius = -1}, {.radius = 2e4f}, {.height = NAN}, {.position.y = 2e4f}};
    ty_handle handle;
    for (int i = 0; i < TY_COUNT_OF(bad); i++) {
        assert_fails(ty_triggers_add(y.triggers, &bad[i], &handle), TY_ERROR_ARGUMENT);
    }
    assert_fails(ty_triggers_add(y.triggers, NULL, &handle), TY_ERROR_ARGUMENT);
    assert_fails(ty_triggers_move(y.triggers, y.ball, (ty_vec3){NAN, 0, 0}), TY_ERROR_ARGUMENT);
    assert_fails(ty_triggers_place(y.triggers, y.ball, (ty_vec3){0, 0, 2e4f}), TY_ERROR_ARGUMENT);
    assert_fails(ty_triggers_move(y.triggers, (ty_handle){0}, origin), TY_ERROR_STALE_HANDLE);
    assert_fails(ty_triggers_move(y.triggers, (ty_handle){y.ball.index, 9}, origin),
                 TY_ERROR_STALE_HANDLE);
    assert_fails(ty_triggers_move(y.triggers, (ty_handle){999, 1}, origin), TY_ERROR_STALE_HANDLE);
    assert_fails(ty_triggers_place(y.triggers, (ty_handle){0}, origin), TY_ERROR_STALE_HANDLE);
    expect(y.triggers, "");
    ty_triggers_destroy(y.triggers);
}

TEST(shapes_that_touch_for_only_an_instant_enter_before_they_exit) {
    yard y = make_yard((ty_vec3){-4, 0, 0.75f});
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){4, 0, 0.75f}));
    const ty_trigger_event *events = expect(y.triggers, "+-");
    assert_true(events[0].fraction == 0.5f && events[1].fraction == 0.5f);
    ty_triggers_destroy(y.triggers);
}

TEST(a_cylinder_of_no_radius_is_a_pole_that_a_sphere_meets_at_its_own_radius) {
    yard y = make_yard((ty_vec3){16, 0.9f, 0});
    add(y.triggers, ty_trigger_cylinder((ty_vec3){20, 0, 0}, 0, 2), 3);
    assert_ok(ty_triggers_move(y.triggers, y.ball, (ty_vec3){24, 0.9f, 0}));
    const ty_trigger_event *events = expect(y.triggers, "+-");
    assert_near(events[0].fraction, 3.75 / 8, 1e-6);
    assert_near(events[1].fraction, 4.25 / 8, 1e-6);
    ty_triggers_destroy(y.triggers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_body_crossing_a_thin_trigger_enters_then_exits),
        cmocka_unit_test(a_sweep_meets_shapes_in_order_and_a_place_meets_none),
        cmocka_unit_test(removal_while_touching_gives_one_exit_however_long_they_rested),
        cmocka_unit_test(a_body_pooled_and_put_back_elsewhere_exits_once_and_does_not_enter),
        cmocka_unit_test(a_replacement_in_the_same_place_enters_after_the_exit),
        cmocka_unit_test(a_shape_placed_before_its_first_step_has_no_contact_where_it_was_made),
        cmocka_unit_test(a_pair_placed_together_goes_on_touching),
        cmocka_unit_test(a_new_size_or_mask_reports_only_what_it_changes),
        cmocka_unit_test(shapes_that_only_just_meet_are_touching),
        cmocka_unit_test(a_sphere_passes_a_rim_by_its_true_distance),
        cmocka_unit_test(the_shape_that_looks_comes_first_and_clearing_reports_nothing),
        cmocka_unit_test(a_heap_removed_at_once_reports_every_exit_and_the_set_goes_on),
        cmocka_unit_test(the_largest_and_smallest_shapes_cross_the_whole_world),
        cmocka_unit_test(bad_shapes_and_places_are_refused),
        cmocka_unit_test(shapes_that_touch_for_only_an_instant_enter_before_they_exit),
        cmocka_unit_test(a_cylinder_of_no_radius_is_a_pole_that_a_sphere_meets_at_its_own_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
