// The parade's grounds, painted walls and queued orders.
#include "tests/rules/formations_play.h"

#include <math.h>

static float distance_to(ty_obstacle line, ty_vec2 place, float *share) {
    ty_vec2 along = ty_vec2_sub(line.to, line.from);
    *share =
        ty_vec2_dot(ty_vec2_sub(place, line.from), along) / fmaxf(ty_vec2_dot(along, along), 1e-6f);
    return ty_vec2_distance(place, ty_vec2_lerp(line.from, line.to, ty_clamp(*share, 0, 1)));
}

/// Whether a place is on a feature, judged from its description and not from the map.
static bool is_on(const feature_t *feature, ty_vec2 place) {
    ty_obstacle shape = feature->shape;
    if (feature->kind < FEATURE_WATER) {
        return distance_to(shape, place, &(float){0}) < shape.radius;
    }
    ty_vec2 along = ty_vec2_sub(shape.to, shape.from), apart = ty_vec2_sub(place, shape.from);
    float area = ty_vec2_cross(along, feature->across),
          share = ty_vec2_cross(apart, feature->across) / area;
    return share >= 0 && share <= 1 && fabsf(ty_vec2_cross(along, apart) / area) < shape.radius;
}

/// Steps to rest with nobody ever inside anything solid. Returns how many stood on an open feature
/// of this kind on the way.
static int march_out(parade_t *game, feature_kind_t counted) {
    bool seen[64] = {0};
    int count = 0;
    const feature_list_t *features = &game->field.features;
    for (int tick = 0; parade_is_busy(game); tick++) {
        ty_crowd_view units = ty_crowd_units(game->crowd);
        for (const feature_t *feature = features->items;
             feature < features->items + features->count; feature++) {
            for (int i = 0; i < units.count; i++) {
                bool on = is_on(feature, (ty_vec2){units.x[i], units.z[i]});
                assert_false(on && feature_is_solid(feature->kind));
                count += on && feature->kind == counted && !seen[units.ids[i]];
                seen[units.ids[i]] |= on && feature->kind == counted;
            }
        }
        assert_true(tick < 700);
        COMMAND(game, .pace = CHOICE(PACE_16X));
    }
    return count;
}

static void assert_formed_at(const parade_t *game, ty_vec2 place) {
    assert_int_equal(game->census.arrived, game->census.units);
    assert_true(ty_vec2_distance(game->companies[0].report.frame.position, place) < 0.01f);
}

TEST(a_company_crosses_each_ground_by_its_open_ways_and_forms_up_beyond) {
    static const struct {
        ground_layout_t ground;
        feature_kind_t way;
        ty_vec2 goal;
    } trips[] = {{GROUND_RIVER, FEATURE_FORD, {0, 45}},
                 {GROUND_RIVER, FEATURE_BRIDGE, {75, 50}},
                 {GROUND_WOOD, FEATURE_KIND_COUNT, {0, 70}},
                 {GROUND_TOWN, FEATURE_STREET, {19, 45}}};
    ty_formation box = box_of(8, 6);
    for (int i = 0; i < TY_COUNT_OF(trips); i++) {
        parade_t *game = open_parade(48, &box);
        COMMAND(game, .ground = CHOICE(trips[i].ground));
        if (trips[i].way == FEATURE_BRIDGE) {
            COMMAND(game, .own = {.march = true, .order.position = {56, 5}});
            march_out(game, FEATURE_BRIDGE);
        }
        COMMAND(game, .own = {.march = true, .order = {trips[i].goal, {0, 1}}});
        assert_int_equal(march_out(game, trips[i].way),
                         trips[i].way == FEATURE_KIND_COUNT ? 0 : 48);
        assert_formed_at(game, trips[i].goal);
        parade_destroy(game);
    }
}

TEST(no_ground_is_put_down_on_either_company) {
    for (int i = 0; i < 4 * (GROUND_LAYOUT_COUNT - 1); i++) {
        ty_formation box = i % 2 ? box_of(40, 5) : box_of(5, 5);
        parade_t *game = open_parade(200, &box);
        COMMAND(game, .companies = 1 + i / 2 % 2);
        COMMAND(game, .ground = CHOICE(1 + i / 4));
        COMMAND(game, .companies = 2);
        ty_crowd_view units = ty_crowd_units(game->crowd);
        for (int unit = 0; unit < units.count; unit++) {
            ty_vec2 place = {units.x[unit], units.z[unit]};
            assert_true(ty_map_is_clear(game->field.map, place, place, SOLDIER_RADIUS));
        }
        assert_true(game->companies[1].report.frame.position.y > 30);
        parade_destroy(game);
    }
}

TEST(recruits_appear_on_dry_land) {
    for (int side = 30; side <= 70; side += 40) { // Some walk in, and many rise.
        ty_formation box = box_of(side, side);
        parade_t *game = open_parade(side * side, NULL);
        COMMAND(game, .ground = CHOICE(GROUND_RIVER), .pace = CHOICE(PACE_PAUSED));
        ask_formation(game, &box);
        ty_crowd_view units = ty_crowd_units(game->crowd);
        assert_int_equal(units.count, side * side);
        for (int i = 0; i < units.count; i++) {
            ty_vec2 place = {units.x[i], units.z[i]};
            assert_true(ty_map_is_clear(game->field.map, place, place, SOLDIER_RADIUS));
        }
        parade_destroy(game);
    }
}

TEST(slower_soldiers_follow_a_track_through_a_gate_and_end_where_it_did) {
    ty_formation box = box_of(8, 6);
    parade_t *fast = open_parade(48, &box), *game = open_parade(48, &box);
    parade_intent_t intent = {.walls = CHOICE(WALLS_GATE),
                              .own = {.march = true, .order = {{0, 40}, {0, 1}}}};
    bool folded = false;
    for (int tick = 0; tick == 0 || parade_is_busy(fast); tick++, intent = (parade_intent_t){0}) {
        parade_step(fast, &intent, NULL);
        if (tick % 5 == 4) {
            parade_step(fast, &(parade_intent_t){0}, NULL);
        }
        parade_step(game, &intent, &fast->track);
        folded |= game->companies[0].report.files > 0;
    }
    assert_true(folded && settle(game) < 3 * TICKS_PER_SECOND);
    assert_formed_at(game, (ty_vec2){0, 40});
    parade_destroy(fast);
    parade_destroy(game);
}

TEST(a_wall_painted_across_a_march_is_gone_round_and_a_gap_rubbed_in_it_is_used) {
    for (int rubs = 0; rubs < 2; rubs++) {
        parade_t *game = open_parade(25, NULL);
        COMMAND(game, .own = {.march = true, .order = {{0, 40}, {0, 1}}});
        for (int x = -20; x < 20; x += 2) {
            COMMAND(game, .brush = BRUSH_PAINT,
                    .dab = {{(float)x, 20}, {(float)x + 2, 20}, WALL_RADIUS});
            assert_true(game->events.painted);
        }
        COMMAND(game, .brush = rubs ? BRUSH_RUB : BRUSH_NONE, .dab = {{0, 15}, {0, 25}, 4});
        float widest = 0;
        for (int tick = 0; parade_is_busy(game); tick++) {
            widest = fmaxf(widest, fabsf(game->companies[0].report.frame.position.x));
            assert_true(tick < 500);
            COMMAND(game, .pace = CHOICE(PACE_16X));
        }
        assert_true(rubs ? widest < 4 : widest > 18);
        assert_formed_at(game, (ty_vec2){0, 40});
        parade_destroy(game);
    }
}

TEST(rubbing_cuts_a_gap_as_wide_as_the_brush_in_any_wall_and_spares_the_ground) {
    parade_t *game = open_parade(25, NULL);
    COMMAND(game, .walls = CHOICE(WALLS_GATE), .ground = CHOICE(GROUND_TOWN));
    int features = game->field.features.count;
    COMMAND(game, .brush = BRUSH_RUB, .dab = {{-20, 11}, {-20, 11}, 3}); // On the town's rampart.
    assert_true(!game->events.rubbed && game->field.plan.walls == WALLS_GATE);
    COMMAND(game, .brush = BRUSH_RUB, .dab = {{9, 5}, {9, 5}, 2});
    assert_true(game->events.rubbed);
    assert_int_equal(game->field.features.count, features + 1);
    float gap = 2 - WALL_RADIUS;
    assert_true(ty_map_is_clear(game->field.map, (ty_vec2){9, 3}, (ty_vec2){9, 7}, gap - 0.02f));
    assert_false(ty_map_is_clear(game->field.map, (ty_vec2){9, 3}, (ty_vec2){9, 7}, gap + 0.02f));
    assert_false(ty_map_is_clear(game->field.map, (ty_vec2){-9, 3}, (ty_vec2){-9, 7}, 0));
    COMMAND(game, .brush = BRUSH_RUB, .dab = {{-31, 5}, {31, 5}, 2});
    assert_int_equal(game->field.features.count, features - 2);
    parade_destroy(game);
}

TEST(painting_stops_at_the_limit_and_goes_on_after_rubbing_out) {
    parade_t *game = open_parade(25, NULL);
    for (int i = 0; i <= MAX_PAINTED_WALLS; i++) {
        COMMAND(game, .brush = BRUSH_PAINT,
                .dab = {{(float)i, 20}, {(float)i + 1, 20}, WALL_RADIUS});
        assert_int_equal(game->events.out_of_walls, i == MAX_PAINTED_WALLS);
    }
    COMMAND(game, .ground = CHOICE(GROUND_WOOD), .walls = CHOICE(WALLS_TWO_GATES));
    assert_int_equal(game->field.plan.painted_count, MAX_PAINTED_WALLS);
    COMMAND(game, .brush = BRUSH_RUB, .dab = {{200, 20}, {200, 20}, 3});
    COMMAND(game, .brush = BRUSH_PAINT, .dab = {{0, -9}, {5, -9}, WALL_RADIUS});
    assert_true(game->events.painted);
    parade_destroy(game);
}

TEST(queued_orders_are_marched_in_turn_and_a_plain_one_drops_them) {
    static const ty_vec2 corners[] = {{20, 0}, {20, 20}, {0, 20}};
    for (int drops = 0; drops < 2; drops++) {
        parade_t *game = open_parade(25, NULL);
        const parade_company_t *company = &game->companies[0];
        for (int i = 0; i < TY_COUNT_OF(corners); i++) {
            COMMAND(game,
                    .own = {.march = true, .queue = !drops || i < 2, .order.position = corners[i]});
        }
        assert_int_equal(company->order_count, drops ? 1 : 3);
        assert_true(ty_vec2_distance(parade_plan(game).companies[0].frame.position, corners[2]) <
                    0.01f);
        int passed = 0;
        while (parade_is_busy(game)) {
            passed +=
                passed < 3 && ty_vec2_distance(company->report.frame.position, corners[passed]) < 5;
            COMMAND(game, .pace = CHOICE(PACE_4X));
        }
        assert_int_equal(passed, drops ? 0 : 3);
        assert_formed_at(game, corners[2]);
        parade_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_company_crosses_each_ground_by_its_open_ways_and_forms_up_beyond),
        cmocka_unit_test(recruits_appear_on_dry_land),
        cmocka_unit_test(slower_soldiers_follow_a_track_through_a_gate_and_end_where_it_did),
        cmocka_unit_test(no_ground_is_put_down_on_either_company),
        cmocka_unit_test(
            a_wall_painted_across_a_march_is_gone_round_and_a_gap_rubbed_in_it_is_used),
        cmocka_unit_test(rubbing_cuts_a_gap_as_wide_as_the_brush_in_any_wall_and_spares_the_ground),
        cmocka_unit_test(painting_stops_at_the_limit_and_goes_on_after_rubbing_out),
        cmocka_unit_test(queued_orders_are_marched_in_turn_and_a_plain_one_drops_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
