// Clip times, markers and crossfades.
#include "tiltyard/animator.h"

#include "tests/support/test.h"
#include "tiltyard/random.h"

#include <math.h>

enum {
    IDLE,
    RUN,
    ATTACK,
    CLIPS
};

enum {
    LEFT_FOOT,
    RIGHT_FOOT,
    STRIDE_END,
    HIT,
    SWING_END
};

static const float tick = 1.0f / 60;
static const ty_marker run_markers[] = {{0, LEFT_FOOT}, {0.25f, RIGHT_FOOT}, {0.75f, STRIDE_END}};
static const ty_marker attack_markers[] = {{0.3f, HIT}, {0.5f, SWING_END}};
static const ty_clip clips[CLIPS] = {
    [IDLE] = {.length = 2, .loop = true},
    [RUN] = {.length = 0.75f, .loop = true, .markers = run_markers, .marker_count = 3},
    [ATTACK] = {.length = 0.5f, .markers = attack_markers, .marker_count = 2},
};

static ty_animator *make_animator(const ty_clip *table, int count) {
    ty_animator_def def = ty_animator_default();
    def.clips = table;
    def.clip_count = count;
    def.layer_count = 2;
    ty_animator *animator = NULL;
    assert_ok(ty_animator_create(&def, &animator));
    return animator;
}

/// Returns how many markers passed.
static int run_steps(ty_animator *animator, int steps, float dt) {
    int count = 0;
    for (int step = 0; step < steps; step++) {
        assert_ok(ty_animator_step(animator, dt));
        count += ty_animator_events(animator).count;
    }
    return count;
}

TEST(the_hit_frame_is_the_18th_tick_and_the_swing_ends_on_the_30th) {
    ty_animator *animator = make_animator(clips, CLIPS);
    assert_ok(ty_animator_play(animator, 1, ATTACK, 0.1f));
    for (int step = 1; step < 60; step++) {
        assert_int_equal(run_steps(animator, 1, tick), step == 18 || step == 30);
        assert_int_equal(ty_animator_playing(animator, 1), step < 30 ? ATTACK : TY_NO_CLIP);
        if (step == 18) {
            ty_marker_event event = ty_animator_events(animator).items[0];
            assert_true(event.layer == 1 && event.clip == ATTACK && event.id == HIT);
        }
    }
    assert_near(ty_animator_blend(animator, 1).samples[0].time, 0.5, 0);
    ty_animator_destroy(animator);
}

TEST(a_marker_on_the_last_frame_fires_once_at_any_step) {
    ty_animator *animator = make_animator(clips, CLIPS);
    for (int rate = 5; rate <= 240; rate++) {
        assert_ok(ty_animator_play(animator, 0, ATTACK, 0));
        run_steps(animator, (rate + 1) / 2 - 1, 1 / (float)rate);
        assert_int_equal(run_steps(animator, 1, 1 / (float)rate) > 0, true);
        ty_marker_event_span events = ty_animator_events(animator);
        assert_int_equal(events.items[events.count - 1].id, SWING_END);
        assert_int_equal(run_steps(animator, rate, 1 / (float)rate), 0);
    }
    ty_animator_destroy(animator);
}

TEST(a_loop_of_whole_steps_keeps_its_beat) {
    for (int rate = 5; rate <= 240; rate++) {
        const ty_marker markers[] = {{3 / (float)rate, 0}, {7 / (float)rate, 1}};
        ty_clip loop = {
            .length = 7 / (float)rate, .loop = true, .markers = markers, .marker_count = 2};
        ty_animator *animator = make_animator(&loop, 1);
        assert_ok(ty_animator_play(animator, 0, 0, 0));
        for (int step = 1; step < 2000; step++) {
            assert_int_equal(run_steps(animator, 1, 1 / (float)rate),
                             step % 7 == 3 || step % 7 == 0);
        }
        ty_animator_destroy(animator);
    }
}

TEST(one_long_step_fires_every_marker_of_every_loop_in_order) {
    ty_animator *animator = make_animator(clips, CLIPS);
    assert_ok(ty_animator_play(animator, 0, RUN, 0));
    assert_ok(ty_animator_set_speed(animator, 0, 2));
    assert_int_equal(run_steps(animator, 1, 1.3f), 11);
    for (int i = 0; i < 11; i++) {
        assert_int_equal(ty_animator_events(animator).items[i].id, i % 3);
    }
    assert_near(ty_animator_blend(animator, 0).samples[0].time, 0.35, 1e-6);
    ty_animator_destroy(animator);
}

TEST(restarting_or_fading_round_a_marker_gives_no_double_or_phantom) {
    ty_animator *animator = make_animator(clips, CLIPS);
    for (int steps = 17; steps <= 18; steps++) {
        assert_ok(ty_animator_play(animator, 0, ATTACK, 0));
        assert_int_equal(run_steps(animator, steps, tick), steps == 18);
        assert_ok(ty_animator_play(animator, 0, ATTACK, 0.4f));
        assert_int_equal(run_steps(animator, 17, tick), 0);
        assert_int_equal(run_steps(animator, 1, tick), 1);
        assert_ok(ty_animator_play(animator, 0, TY_NO_CLIP, 0.4f));
        assert_int_equal(run_steps(animator, 60, tick), 0);
    }
    ty_animator_destroy(animator);
}

TEST(a_crossfade_trades_weight_evenly_while_both_clips_move) {
    ty_animator *animator = make_animator(clips, CLIPS);
    assert_ok(ty_animator_play(animator, 0, IDLE, 0));
    assert_ok(ty_animator_play(animator, 0, RUN, 0.2f));
    run_steps(animator, 3, tick);
    ty_blend blend = ty_animator_blend(animator, 0);
    assert_true(blend.count == 2 && blend.samples[0].clip == RUN && blend.samples[1].clip == IDLE);
    assert_near(blend.samples[0].weight, 0.25, 1e-6);
    assert_near(blend.samples[1].weight, 0.75, 1e-6);
    assert_near(blend.samples[1].time, 0.05, 1e-6);
    run_steps(animator, 9, tick);
    blend = ty_animator_blend(animator, 0);
    assert_true(blend.count == 1 && blend.samples[0].weight == 1);

    assert_ok(ty_animator_play(animator, 0, TY_NO_CLIP, 1));
    run_steps(animator, 15, tick);
    assert_near(ty_animator_blend(animator, 0).samples[0].weight, 0.75, 1e-5);
    run_steps(animator, 45, tick);
    assert_int_equal(ty_animator_blend(animator, 0).count, 0);
    ty_animator_destroy(animator);
}

/// How many markers lie in the first `time` seconds of playing a clip.
static int markers_within(const ty_clip *clip, double time) {
    int count = 0;
    for (int i = 0; i < clip->marker_count; i++) {
        double since = time - (double)clip->markers[i].time;
        count += since < 0 ? 0 : clip->loop ? 1 + (int)(since / (double)clip->length) : 1;
    }
    return count;
}

TEST(random_calls_keep_whole_weights_and_the_count_of_markers) {
    ty_animator *animator = make_animator(clips, CLIPS);
    ty_random random = ty_random_seeded(4);
    for (int turn = 0; turn < 3000; turn++) {
        int clip = ty_random_int(&random, 0, CLIPS - 1);
        assert_ok(ty_animator_play(animator, 0, clip, turn ? ty_random_float(&random, 0, 9) : 0));
        double time = 0;
        int fired = 0;
        for (int steps = ty_random_int(&random, 0, 5); steps > 0; steps--) {
            float speed = (float)ty_random_int(&random, 0, 4);
            float dt = (float)ty_random_int(&random, 0, 8) / 16;
            assert_ok(ty_animator_set_speed(animator, 0, speed));
            time += (double)(speed * dt);
            fired += run_steps(animator, 1, dt);
            assert_int_equal(fired, markers_within(&clips[clip], time));
        }
        ty_blend blend = ty_animator_blend(animator, 0);
        float total = 0;
        for (const ty_clip_sample *each = blend.samples; each < blend.samples + blend.count;
             each++) {
            assert_true(each->weight >= 0 && each->time >= 0 &&
                        each->time <= clips[each->clip].length);
            total += each->weight;
        }
        assert_near(total, 1, 1e-5);
    }
    ty_animator_destroy(animator);
}

TEST(a_step_with_too_many_markers_changes_nothing) {
    ty_animator *animator = make_animator(clips, CLIPS);
    assert_ok(ty_animator_play(animator, 0, ATTACK, 0));
    assert_ok(ty_animator_play(animator, 1, RUN, 0));
    assert_fails(ty_animator_step(animator, 1e38f), TY_ERROR_FULL);
    assert_int_equal(run_steps(animator, 1, 0.3f), 3);
    assert_ok(ty_animator_play(animator, 1, IDLE, 0));
    assert_int_equal(run_steps(animator, 1, 1e38f), 1);
    assert_near(ty_animator_blend(animator, 1).samples[0].time, 1, 1);
    ty_animator_destroy(animator);
}

static float weight_of(ty_blend blend, int clip) {
    float weight = 0;
    for (int i = 0; i < blend.count; i++) {
        weight += blend.samples[i].clip == clip ? blend.samples[i].weight : 0;
    }
    return weight;
}

TEST(playing_changes_no_weight_and_a_step_changes_each_a_little) {
    ty_animator *animator = make_animator(clips, CLIPS);
    assert_ok(ty_animator_play(animator, 0, IDLE, 0));
    for (int step = 0; step < 600; step++) {
        ty_blend before = ty_animator_blend(animator, 0);
        if (step % (step < 300 ? 4 : 1) == 0) {
            assert_ok(ty_animator_play(animator, 0, step / 4 % (step < 200 ? 2 : CLIPS), 0.3f));
        }
        ty_blend played = ty_animator_blend(animator, 0);
        run_steps(animator, 1, tick);
        ty_blend after = ty_animator_blend(animator, 0);
        for (int clip = 0; clip < CLIPS; clip++) {
            assert_near(weight_of(played, clip), weight_of(before, clip), 1e-6);
            assert_near(weight_of(after, clip), weight_of(before, clip), tick / (0.3f * 0.7f));
        }
    }
    run_steps(animator, 17, tick);
    assert_int_equal(ty_animator_blend(animator, 0).count, 1);
    ty_animator_destroy(animator);
}

TEST(a_clip_run_backward_from_its_end_passes_its_markers_in_reverse) {
    ty_animator *animator = make_animator(clips, CLIPS);
    assert_ok(ty_animator_play(animator, 0, ATTACK, 0));
    assert_fails(ty_animator_set_time(animator, 0, 0.6f), TY_ERROR_ARGUMENT);
    assert_ok(ty_animator_set_time(animator, 0, 0.5f));
    assert_ok(ty_animator_set_speed(animator, 0, -1));
    for (int step = 1; step <= 40; step++) {
        assert_int_equal(run_steps(animator, 1, tick), step == 1 || step == 12);
        assert_true(step != 12 || ty_animator_events(animator).items[0].id == HIT);
        assert_near(ty_animator_blend(animator, 0).samples[0].time, fmax(0.5 - step / 60.0, 0),
                    1e-6);
        assert_int_equal(ty_animator_playing(animator, 0), step < 30 ? ATTACK : TY_NO_CLIP);
    }
    ty_animator_destroy(animator);
}

TEST(a_loop_started_on_a_marker_passes_it_and_the_rest_in_either_direction) {
    const int expected[2][4] = {{RIGHT_FOOT, STRIDE_END, LEFT_FOOT, RIGHT_FOOT},
                                {RIGHT_FOOT, LEFT_FOOT, STRIDE_END, RIGHT_FOOT}};
    ty_animator *animator = make_animator(clips, CLIPS);
    for (int backward = 0; backward < 2; backward++) {
        assert_ok(ty_animator_play(animator, 0, RUN, 0));
        assert_ok(ty_animator_set_time(animator, 0, 0.25f));
        assert_ok(ty_animator_set_speed(animator, 0, backward ? -2 : 2));
        assert_int_equal(run_steps(animator, 1, 0.4f), 4);
        for (int i = 0; i < 4; i++) {
            assert_int_equal(ty_animator_events(animator).items[i].id, expected[backward][i]);
        }
        assert_int_equal(run_steps(animator, 450, tick), 3 * 20);
        assert_ok(ty_animator_play(animator, 0, IDLE, 1));
        run_steps(animator, 1, 0.05f);
        assert_near(ty_animator_blend(animator, 0).samples[1].time, backward ? 0.1 : 0.4, 1e-5);
    }
    ty_animator_destroy(animator);
}

TEST(bad_calls_are_refused) {
    ty_animator *animator = make_animator(clips, CLIPS);
    assert_fails(ty_animator_play(animator, 2, RUN, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_play(animator, 0, CLIPS, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_play(animator, 0, -2, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_play(animator, 0, RUN, NAN), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_set_speed(animator, -1, 1), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_set_speed(animator, 0, -1001), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_set_time(animator, 0, 0), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_set_speed(animator, 0, 1001), TY_ERROR_ARGUMENT);
    assert_fails(ty_animator_step(animator, NAN), TY_ERROR_ARGUMENT);
    assert_int_equal(ty_animator_playing(animator, 0), TY_NO_CLIP);
    assert_int_equal(ty_animator_playing(animator, 9), TY_NO_CLIP);
    assert_int_equal(ty_animator_blend(animator, 9).count, 0);
    ty_animator_destroy(animator);
}

TEST(bad_clips_and_defs_are_refused) {
    const ty_marker backward[] = {{0.5f, 0}, {0.25f, 0}};
    const ty_clip bad[] = {
        {.length = 0},
        {.length = NAN},
        {.length = 1, .marker_count = 1},
        {.length = 1, .marker_count = -1},
        {.length = 1, .markers = backward, .marker_count = 2},
        {.length = 0.4f, .markers = backward, .marker_count = 1},
    };
    ty_animator *animator = NULL;
    for (int i = 0; i < TY_COUNT_OF(bad); i++) {
        ty_animator_def def = {.clips = &bad[i], .clip_count = 1, .layer_count = 1};
        assert_fails(ty_animator_create(&def, &animator), TY_ERROR_ARGUMENT);
    }
    const ty_animator_def defs[] = {
        ty_animator_default(),
        {.clips = (ty_clip[]){bad[0], clips[IDLE]}, .clip_count = 2, .layer_count = 1},
        {.clips = clips, .layer_count = 1},
        {.clips = clips, .clip_count = 1, .layer_count = 1, .max_events = -1},
    };
    for (int i = 0; i < TY_COUNT_OF(defs); i++) {
        assert_fails(ty_animator_create(&defs[i], &animator), TY_ERROR_ARGUMENT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hit_frame_is_the_18th_tick_and_the_swing_ends_on_the_30th),
        cmocka_unit_test(a_marker_on_the_last_frame_fires_once_at_any_step),
        cmocka_unit_test(a_loop_of_whole_steps_keeps_its_beat),
        cmocka_unit_test(one_long_step_fires_every_marker_of_every_loop_in_order),
        cmocka_unit_test(restarting_or_fading_round_a_marker_gives_no_double_or_phantom),
        cmocka_unit_test(a_crossfade_trades_weight_evenly_while_both_clips_move),
        cmocka_unit_test(random_calls_keep_whole_weights_and_the_count_of_markers),
        cmocka_unit_test(a_step_with_too_many_markers_changes_nothing),
        cmocka_unit_test(playing_changes_no_weight_and_a_step_changes_each_a_little),
        cmocka_unit_test(a_clip_run_backward_from_its_end_passes_its_markers_in_reverse),
        cmocka_unit_test(a_loop_started_on_a_marker_passes_it_and_the_rest_in_either_direction),
        cmocka_unit_test(bad_calls_are_refused),
        cmocka_unit_test(bad_clips_and_defs_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
