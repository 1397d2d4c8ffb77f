// Hashes of seeded runs, which must be the same with every compiler and processor. They check
// sameness only; after a change that is meant to alter results, run scripts/record-goldens.
#include "tests/support/test.h"
#include "tiltyard/tiltyard.h"

#include <math.h>

#define MIX(hash, value) ((hash) = ty_hash(hash, &(value), sizeof(value)))

static const float tick = 1.0f / 60;

static ty_vec3 random_point(ty_random *random, float reach) {
    ty_vec3 point;
    point.x = ty_random_float(random, -reach, reach);
    point.y = ty_random_float(random, 0, reach / 8);
    point.z = ty_random_float(random, -reach, reach);
    return point;
}

TEST(functions_give_the_same_bits) {
    ty_random random = ty_random_seeded(1);
    ty_wind wind = {.gust = {1, 2, 3}, .period = 1.7f, .seed = 2};
    uint64_t hash = 0;
    for (int i = 0; i < 5000; i++) {
        ty_vec3 p = random_point(&random, 40);
        float values[] = {ty_sin(p.x),
                          ty_cos(p.x),
                          ty_atan2(p.x, p.z),
                          ty_exp(p.x),
                          ty_log(p.y),
                          ty_angle_wrap(p.z),
                          ty_vec3_length(p),
                          ty_random_normal(&random),
                          ty_wind_at(&wind, p.x).z,
                          ty_ease((ty_easing)(i % TY_EASING_COUNT), p.y / 5)};
        MIX(hash, values);
    }
    assert_golden(hash, 0x6d60a38475ec0042);
}

TEST(motion_gives_the_same_bits) {
    ty_actions *actions = NULL;
    ty_animator *animator = NULL;
    ty_clip clip = {
        .length = 0.37f, .loop = true, .markers = &(ty_marker){0.11f, 1}, .marker_count = 1};
    assert_ok(ty_actions_create(&(ty_actions_def){.capacity = 1}, &actions));
    assert_ok(ty_animator_create(
        &(ty_animator_def){.clips = &clip, .clip_count = 1, .layer_count = 1}, &animator));
    ty_handle shake;
    assert_ok(ty_actions_start(actions, ty_shake((ty_vec3){0.3f, 0.7f, 1.1f}, 6.3f, 9), &shake));
    uint64_t hash = 0;
    for (int step = 0; step < 500; step++) {
        if (step % 31 == 0) {
            assert_ok(ty_animator_play(animator, 0, 0, 1.3f));
        }
        assert_ok(ty_actions_step(actions, tick));
        assert_ok(ty_animator_step(animator, tick));
        ty_vec3 value = ty_actions_value(actions, shake, (ty_vec3){0, 0, 0});
        ty_blend blend = ty_animator_blend(animator, 0);
        int fired = ty_animator_events(animator).count;
        MIX(hash, value);
        MIX(hash, blend);
        MIX(hash, fired);
    }
    ty_actions_destroy(actions);
    ty_animator_destroy(animator);
    assert_golden(hash, 0x406c95b4251c440b);
}

TEST(flights_give_the_same_bits) {
    const ty_surface slope = {
        .centre = {0, -3, 0}, .normal = {0.01f, 1, 0.02f}, .radius = INFINITY};
    ty_random random = ty_random_seeded(3);
    uint64_t hash = 0;
    for (int i = 0; i < 100; i++) {
        ty_projectile shot = ty_projectile_default();
        shot.drag = i % 2 ? 0.002f : 0;
        shot.air = random_point(&random, 5);
        shot.force = random_point(&random, 2);
        ty_hit hit;
        assert_ok(
            ty_projectile_aim(&shot, random_point(&random, 40), 50, TY_ARC_LOW, &shot.velocity));
        assert_ok(ty_projectile_trace(&shot, &slope, 1, &hit));
        hash = ty_hash(hash, &hit, offsetof(ty_hit, unit));
    }
    assert_golden(hash, 0x9782d526ac61e2ca);
}

TEST(triggers_give_the_same_bits) {
    enum {
        SHAPES = 500
    };
    ty_triggers *triggers = NULL;
    assert_ok(ty_triggers_create(&(ty_triggers_def){.capacity = SHAPES}, &triggers));
    ty_random random = ty_random_seeded(4);
    ty_handle handles[SHAPES];
    for (int i = 0; i < SHAPES; i++) {
        ty_trigger shape =
            ty_trigger_cylinder(random_point(&random, 30), 0.1f + (float)(i % 9) / 7, 1);
        shape.cylinder = i % 2;
        assert_ok(ty_triggers_add(triggers, &shape, &handles[i]));
    }
    uint64_t hash = 0;
    for (int i = 0; i < SHAPES; i++) {
        assert_ok(ty_triggers_move(triggers, handles[i], random_point(&random, 30)));
        assert_ok(ty_triggers_step(triggers));
        ty_trigger_event_span events = ty_triggers_events(triggers);
        for (const ty_trigger_event *event = events.items; event < events.items + events.count;
             event++) {
            MIX(hash, event->a);
            MIX(hash, event->b);
            MIX(hash, event->fraction);
        }
    }
    ty_triggers_destroy(triggers);
    assert_golden(hash, 0x70ea860b639ed3b3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(functions_give_the_same_bits),
        cmocka_unit_test(motion_gives_the_same_bits),
        cmocka_unit_test(flights_give_the_same_bits),
        cmocka_unit_test(triggers_give_the_same_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
