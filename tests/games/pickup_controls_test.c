// Pickup can be won on every device, and what happens is heard and cued.
#include "tests/games/pickup_rig.h"

#include "tests/support/sounds.h"

/// Sends a device's events for an intent.
typedef void hands_t(pickup_rig_t *rig, pickup_intent_t wanted);

static void tap(pickup_rig_t *rig, button_t which, bool wanted) {
    if (wanted) {
        rig_button(rig, which, true);
        rig_button(rig, which, false);
    }
}

static void hold_directions(pickup_rig_t *rig, ty_vec2 move, const button_t up_left_down_right[4]) {
    const float along[] = {-move.y, -move.x, move.y, move.x};
    for (int i = 0; i < 4; i++) {
        bool held = along[i] > 0;
        if (held != rig->in.buttons[up_left_down_right[i]].held) {
            rig_button(rig, up_left_down_right[i], held);
        }
    }
}

static void keys_and_mouse(pickup_rig_t *rig, pickup_intent_t wanted) {
    hold_directions(rig, wanted.move,
                    (button_t[]){BUTTON_LETTER('W'), BUTTON_LETTER('A'), BUTTON_LETTER('S'),
                                 BUTTON_LETTER('D')});
    tap(rig, BUTTON_SPACE, wanted.start);
    tap(rig, BUTTON_MOUSE_LEFT, wanted.swing);
}

static void keys_alone(pickup_rig_t *rig, pickup_intent_t wanted) {
    hold_directions(rig, wanted.move,
                    (button_t[]){BUTTON_UP, BUTTON_LEFT, BUTTON_DOWN, BUTTON_RIGHT});
    tap(rig, BUTTON_SPACE, wanted.start);
    tap(rig, BUTTON_LETTER('J'), wanted.swing);
}

static void gamepad(pickup_rig_t *rig, pickup_intent_t wanted) {
    rig_send(rig, (event_t){.type = EVENT_STICK, .x = wanted.move.x / 2, .y = wanted.move.y / 2});
    tap(rig, BUTTON_PAD_SOUTH, wanted.start);
    tap(rig, BUTTON_PAD_WEST, wanted.swing);
}

static void finger(pickup_rig_t *rig, int which, event_type_t type, float x, float y) {
    rig_send(rig, (event_t){.type = EVENT_POINTER, .pointer = which, .x = x, .y = y});
    rig_send(rig,
             (event_t){.type = type, .button = BUTTON_TOUCH, .pointer = which, .x = x, .y = y});
}

static void two_thumbs(pickup_rig_t *rig, pickup_intent_t wanted) {
    finger(rig, 1, wanted.start ? EVENT_DOWN : EVENT_POINTER, 100 + 25 * wanted.move.x,
           700 + 25 * wanted.move.y);
    if (wanted.start || wanted.swing) {
        finger(rig, 2, EVENT_DOWN, 300, 720);
        finger(rig, 2, EVENT_UP, 300, 720);
    }
}

TEST(keys_mouse_gamepad_and_touch_each_win_as_fast_as_the_intents_themselves) {
    pickup_rig_t *direct = rig_open(PICKUP_CLASSIC, 4, 390, 844, LANGUAGE_EN);
    rig_bot_ticks(direct, 660);
    hands_t *const players[] = {keys_and_mouse, keys_alone, gamepad, two_thumbs};
    for (int i = 0; i < 4; i++) {
        pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, 4, 390, 844, LANGUAGE_EN);
        for (pickup_intent_t wanted; pickup_bot_play(&rig->bot, rig->rules, &wanted);
             rig_tick(rig)) {
            players[i](rig, wanted);
        }
        assert_int_equal(rig->rules->round.state, PICKUP_WON);
        assert_int_equal(rig->rules->round.elapsed, direct->rules->round.elapsed);
        rig_close(rig);
    }
    rig_close(direct);
}

TEST(a_held_space_starts_one_round_only) {
    pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, 1, 1280, 720, LANGUAGE_EN);
    rig_button(rig, BUTTON_SPACE, true);
    for (int tick = 0; tick < 700; tick++) {
        rig_tick(rig);
    }
    assert_int_equal(rig->rules->round.state, PICKUP_LOST);
    rig_close(rig);
}

TEST(a_thumb_that_slides_far_turns_back_as_quickly_and_lifting_it_stops_him) {
    pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, 1, 390, 844, LANGUAGE_EN);
    rig_bot_ticks(rig, 60);
    const struct {
        event_type_t type;
        float x, heading;
    } slide[] = {
        {EVENT_DOWN, 50, 0}, {EVENT_POINTER, 350, 1}, {EVENT_POINTER, 280, -1}, {EVENT_UP, 280, 0}};
    for (int i = 0; i < 4; i++) {
        finger(rig, 1, slide[i].type, slide[i].x, 700);
        rig_tick(rig);
        assert_near(rig->rules->round.knights[0].heading.x, slide[i].heading, 0);
        assert_int_equal(pickup_swing_wait(&rig->rules->round.knights[0]), 0);
    }
    rig_close(rig);
}

TEST(each_ball_chimes_on_its_tick_on_its_side_and_higher_than_the_last) {
    pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, 1, 1280, 720, LANGUAGE_EN);
    const pickup_round_t *round = &rig->rules->round;
    float pitch = 0;
    int bounces = 0;
    while (!pickup_is_over(rig->rules)) {
        int before = round->knights[0].collected;
        rig_bot_ticks(rig, 1);
        bounces += heard(&rig->sounds, &SOUND_BOUNCE) != NULL;
        const sound_cue_t *chime = heard(&rig->sounds, &SOUND_CHIME);
        assert_int_equal(chime != NULL, round->knights[0].collected > before);
        for (int i = 0; chime && i < 7; i++) {
            if (round->wave.balls[i].collected_at == round->elapsed) {
                assert_true(chime->pan * round->wave.balls[i].position.x > 0 &&
                            chime->pitch > pitch);
                pitch = chime->pitch;
            }
        }
    }
    assert_int_equal(bounces, 7);
    assert_non_null(heard(&rig->sounds, &SOUND_FANFARE));
    rig_close(rig);
}

TEST(the_last_three_seconds_tick) {
    pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, 1, 1280, 720, LANGUAGE_EN);
    rig_bot_ticks(rig, 60);
    for (int tick = 1; tick <= 600; tick++) {
        rig_tick(rig);
        assert_int_equal(heard(&rig->sounds, &SOUND_TICK) != NULL,
                         tick == 420 || tick == 480 || tick == 540);
    }
    assert_non_null(heard(&rig->sounds, &SOUND_LOSE));
    rig_close(rig);
}

TEST(splits_say_how_far_ahead_of_the_ghost_he_is) {
    pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, 1, 1280, 720, LANGUAGE_EN);
    rig_add_ghost(rig);
    int behind = 0;
    assert_false(pickup_ghost_split(rig->rules, rig->ghost_end, 0, &behind));
    rig_bot_ticks(rig, 660);
    assert_true(pickup_ghost_split(rig->rules, rig->ghost_end, 6, &behind));
    assert_int_equal(behind, rig->rules->round.elapsed - rig->ghost_end->round.elapsed);
    assert_true(behind < 0);
    rig_close(rig);
}

TEST(a_hit_shakes_the_camera_unless_motion_is_reduced) {
    pickup_rig_t *rig = rig_open(PICKUP_CLASSIC, 1, 1280, 720, LANGUAGE_EN);
    while (!rig->rules->round.knights[0].collected) {
        rig_bot_ticks(rig, 1);
    }
    rig_tick(rig);
    const effects_t *all = ((pickup_view_t *)rig->view)->feedback.effects;
    float shake = ty_vec3_length(effects_shaken(all, &rig->context, (camera_t){0}).eye);
    assert_true(shake > 0 && shake < 0.05f);
    rig->context.reduced_motion = true;
    assert_near(ty_vec3_length(effects_shaken(all, &rig->context, (camera_t){0}).eye), 0, 0);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_mouse_gamepad_and_touch_each_win_as_fast_as_the_intents_themselves),
        cmocka_unit_test(a_held_space_starts_one_round_only),
        cmocka_unit_test(a_thumb_that_slides_far_turns_back_as_quickly_and_lifting_it_stops_him),
        cmocka_unit_test(each_ball_chimes_on_its_tick_on_its_side_and_higher_than_the_last),
        cmocka_unit_test(the_last_three_seconds_tick),
        cmocka_unit_test(splits_say_how_far_ahead_of_the_ghost_he_is),
        cmocka_unit_test(a_hit_shakes_the_camera_unless_motion_is_reduced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
