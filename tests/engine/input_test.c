// Events into actions, pointers and directions.
#include "engine/input/input.h"
#include "tests/support/test.h"

#include <math.h>

static const action_t UP = {"up"}, DOWN = {"down"}, LEFT = {"left"}, RIGHT = {"right"},
                      FIRE = {"fire"}, OTHER_GAME = {"other"};

static const bindings_t TABLE = {
    6,
    {
        {&UP, 1, {BUTTON_UP}},
        {&DOWN, 1, {BUTTON_DOWN}},
        {&LEFT, 1, {BUTTON_LEFT}},
        {&RIGHT, 1, {BUTTON_RIGHT}},
        {&FIRE, 1, {BUTTON_MOUSE_LEFT, BUTTON_SPACE, BUTTON_PAD_SOUTH}},
        {&OTHER_GAME, 2, {BUTTON_SPACE}},
    }};
static const axes_t WALK = {&UP, &DOWN, &LEFT, &RIGHT, 0};

#define SEND(in, ...) input_handle(in, &(event_t){.type = __VA_ARGS__})

TEST(a_press_and_release_inside_one_frame_is_one_press) {
    input_t in = {.bindings = &TABLE};
    SEND(&in, EVENT_DOWN, .button = BUTTON_SPACE);
    SEND(&in, EVENT_UP, .button = BUTTON_SPACE);
    assert_true(input_pressed(&in, &FIRE) && input_action(&in, &FIRE).released);
    assert_false(input_held(&in, &FIRE));
    assert_true(input_pressed(&in, &OTHER_GAME));
    input_end_tick(&in);
    assert_false(input_pressed(&in, &FIRE) || input_action(&in, &FIRE).released);
}

TEST(a_held_key_is_pressed_once_however_it_repeats) {
    input_t in = {.bindings = &TABLE};
    SEND(&in, EVENT_DOWN, .button = BUTTON_SPACE);
    input_end_tick(&in);
    SEND(&in, EVENT_DOWN, .button = BUTTON_SPACE, .repeat = true);
    assert_true(input_held(&in, &FIRE));
    assert_false(input_pressed(&in, &FIRE));
}

TEST(an_action_is_released_with_the_last_of_its_buttons) {
    input_t in = {.bindings = &TABLE};
    SEND(&in, EVENT_DOWN, .button = BUTTON_SPACE);
    SEND(&in, EVENT_DOWN, .button = BUTTON_MOUSE_LEFT);
    SEND(&in, EVENT_UP, .button = BUTTON_SPACE);
    assert_false(input_action(&in, &FIRE).released);
    input_end_tick(&in);
    SEND(&in, EVENT_UP, .button = BUTTON_MOUSE_LEFT);
    assert_true(input_action(&in, &FIRE).released);
}

TEST(losing_focus_lets_go_without_a_release) {
    input_t in = {.bindings = &TABLE};
    SEND(&in, EVENT_DOWN, .button = BUTTON_MOUSE_LEFT);
    SEND(&in, EVENT_DOWN, .button = BUTTON_UP);
    SEND(&in, EVENT_STICK, .x = 1);
    input_end_tick(&in);
    SEND(&in, EVENT_FOCUS_LOST);
    SEND(&in, EVENT_UP, .button = BUTTON_MOUSE_LEFT);
    SEND(&in, EVENT_DOWN, .button = BUTTON_UP, .repeat = true);
    assert_true(in.cancelled);
    assert_false(input_held(&in, &FIRE) || input_action(&in, &FIRE).released);
    assert_false(in.pointers[MOUSE_POINTER].held || in.pointers[MOUSE_POINTER].released);
    assert_near(input_direction(&in, WALK).x, 0, 0);
    assert_near(input_direction(&in, WALK).y, 0, 0);
    input_end_tick(&in);
    assert_false(in.cancelled);
}

TEST(every_event_names_its_device) {
    const struct {
        event_t event;
        int source;
    } CASES[] = {
        {{EVENT_UP, BUTTON_SPACE}, SOURCE_KEYBOARD},
        {{EVENT_TEXT, .character = 'a'}, SOURCE_KEYBOARD},
        {{EVENT_DOWN, BUTTON_MOUSE_RIGHT}, SOURCE_MOUSE},
        {{EVENT_POINTER}, SOURCE_MOUSE},
        {{EVENT_WHEEL}, SOURCE_MOUSE},
        {{EVENT_POINTER, .pointer = 2}, SOURCE_TOUCH},
        {{EVENT_DOWN, BUTTON_TOUCH, .pointer = 1}, SOURCE_TOUCH},
        {{EVENT_DOWN, BUTTON_PAD_START}, SOURCE_GAMEPAD},
        {{EVENT_STICK, .pad = 2}, SOURCE_GAMEPAD + 2},
        {{EVENT_FOCUS_LOST}, SOURCE_WINDOW},
    };
    for (int i = 0; i < TY_COUNT_OF(CASES); i++) {
        assert_int_equal(event_source(&CASES[i].event), CASES[i].source);
    }
}

TEST(a_second_gamepad_neither_releases_nor_centres_the_first) {
    input_t in = {.bindings = &TABLE};
    SEND(&in, EVENT_DOWN, .button = BUTTON_PAD_SOUTH);
    SEND(&in, EVENT_STICK, .x = -1);
    SEND(&in, EVENT_DOWN, .button = BUTTON_PAD_SOUTH, .pad = 1);
    SEND(&in, EVENT_UP, .button = BUTTON_PAD_SOUTH, .pad = 1);
    SEND(&in, EVENT_STICK, .x = 0.575f, .pad = 1);
    assert_true(input_held(&in, &FIRE) && !input_action(&in, &FIRE).released);
    assert_near(input_direction(&in, WALK).x, -1, 1e-6);
    SEND(&in, EVENT_UP, .button = BUTTON_PAD_SOUTH);
    SEND(&in, EVENT_STICK, .x = 0);
    assert_false(input_held(&in, &FIRE));
    assert_near(input_direction(&in, WALK).x, 0.5, 1e-6);
}

TEST(a_drifting_stick_is_at_rest_in_every_direction) {
    for (int degrees = 0; degrees < 360; degrees += 5) {
        input_t in = {.bindings = &TABLE};
        float angle = (float)(degrees * M_PI / 180);
        SEND(&in, EVENT_STICK, .x = 0.19f * cosf(angle), .y = 0.19f * sinf(angle));
        assert_near(hypotf(in.sticks[0].x, in.sticks[0].y), 0, 0);
        assert_int_equal(in.device, DEVICE_KEYBOARD);
    }
}

TEST(a_gentle_push_keeps_its_angle_and_stays_gentle) {
    for (int degrees = -175; degrees < 180; degrees += 5) {
        input_t in = {.bindings = &TABLE};
        float angle = (float)(degrees * M_PI / 180);
        SEND(&in, EVENT_STICK, .x = 0.25f * cosf(angle), .y = 0.25f * sinf(angle));
        ty_vec2 way = input_direction(&in, WALK);
        assert_near(atan2f(way.y, way.x), angle, 1e-5);
        assert_near(hypotf(way.x, way.y), 0.06, 0.05);
        assert_int_equal(in.device, DEVICE_GAMEPAD);
    }
}

TEST(keys_and_stick_together_are_no_faster) {
    input_t in = {.bindings = &TABLE};
    SEND(&in, EVENT_DOWN, .button = BUTTON_UP);
    SEND(&in, EVENT_DOWN, .button = BUTTON_RIGHT);
    SEND(&in, EVENT_STICK, .x = 1, .y = -1);
    assert_near(input_direction(&in, WALK).x, M_SQRT1_2, 1e-6);
    assert_near(input_direction(&in, WALK).y, -M_SQRT1_2, 1e-6);
}

TEST(a_drag_keeps_where_it_began_and_ended) {
    input_t in = {.bindings = &TABLE};
    SEND(&in, EVENT_POINTER, .x = 10, .y = 10);
    SEND(&in, EVENT_DOWN, .button = BUTTON_MOUSE_RIGHT);
    SEND(&in, EVENT_POINTER, .x = 40, .y = 50);
    SEND(&in, EVENT_POINTER, .x = 20, .y = 10);
    SEND(&in, EVENT_UP, .button = BUTTON_MOUSE_RIGHT);
    SEND(&in, EVENT_POINTER, .x = 90, .y = 10);
    const pointer_t *mouse = &in.pointers[MOUSE_POINTER];
    assert_true(mouse->pressed && mouse->released && mouse->button == BUTTON_MOUSE_RIGHT);
    assert_near(mouse->start.x, 10, 0);
    assert_near(mouse->end.x, 20, 0);
    assert_near(mouse->travel.x, 80, 0);
    assert_near(mouse->reach, 50, 0);
}

TEST(fingers_come_and_go_apart_and_landing_is_no_travel) {
    input_t in = {.bindings = &TABLE};
    for (int finger = 1; finger <= 2; finger++) {
        SEND(&in, EVENT_POINTER, .pointer = finger, .x = 100.0f * (float)finger);
        SEND(&in, EVENT_DOWN, .pointer = finger, .button = BUTTON_TOUCH);
    }
    SEND(&in, EVENT_UP, .pointer = 1, .button = BUTTON_TOUCH);
    SEND(&in, EVENT_POINTER, .pointer = 1, .x = 500);
    assert_true(in.pointers[1].released && in.pointers[2].held && in.buttons[BUTTON_TOUCH].held);
    assert_near(in.pointers[1].travel.x, 0, 0);
    assert_int_equal(in.device, DEVICE_TOUCH);
    assert_false(input_pressed(&in, &FIRE));
}

TEST(rebinding_swaps_within_a_game_and_leaves_the_others) {
    bindings_t table = TABLE;
    assert_true(bindings_set(&table, &UP, SLOT_KEY, BUTTON_SPACE));
    assert_int_equal(bindings_prompt(&table, &UP, DEVICE_KEYBOARD), BUTTON_SPACE);
    assert_int_equal(bindings_of(&table, &FIRE)->buttons[SLOT_OTHER_KEY], BUTTON_UP);
    assert_int_equal(bindings_of(&table, &OTHER_GAME)->buttons[SLOT_KEY], BUTTON_SPACE);
    assert_false(bindings_set(&table, &UP, SLOT_KEY, BUTTON_PAD_EAST));
    assert_int_equal(bindings_prompt(&table, &UP, DEVICE_GAMEPAD), BUTTON_NONE);
    assert_int_equal(bindings_prompt(&table, &FIRE, DEVICE_GAMEPAD), BUTTON_PAD_SOUTH);
}

TEST(an_exchange_never_gives_one_button_two_jobs_in_a_game) {
    bindings_t table = TABLE;
    bindings_add(&table, &UP, 2);
    assert_true(bindings_set(&table, &FIRE, SLOT_OTHER_KEY, BUTTON_UP));
    assert_int_equal(bindings_of(&table, &UP)->buttons[SLOT_KEY], BUTTON_NONE);
    assert_int_equal(bindings_of(&table, &OTHER_GAME)->buttons[SLOT_KEY], BUTTON_SPACE);
}

TEST(every_button_has_a_name_of_its_own) {
    button_t found;
    for (button_t which = BUTTON_NONE; which < BUTTON_COUNT; which++) {
        assert_true(button_from_name(button_name(which), &found));
        assert_int_equal(found, which);
    }
    assert_true(button_from_name("Mouse_Left", &found) && found == BUTTON_MOUSE_LEFT);
    assert_true(button_from_name("w", &found) && found == BUTTON_LETTER('W'));
    assert_false(button_from_name("mouse", &found));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_and_release_inside_one_frame_is_one_press),
        cmocka_unit_test(a_held_key_is_pressed_once_however_it_repeats),
        cmocka_unit_test(an_action_is_released_with_the_last_of_its_buttons),
        cmocka_unit_test(losing_focus_lets_go_without_a_release),
        cmocka_unit_test(every_event_names_its_device),
        cmocka_unit_test(a_second_gamepad_neither_releases_nor_centres_the_first),
        cmocka_unit_test(a_drifting_stick_is_at_rest_in_every_direction),
        cmocka_unit_test(a_gentle_push_keeps_its_angle_and_stays_gentle),
        cmocka_unit_test(keys_and_stick_together_are_no_faster),
        cmocka_unit_test(a_drag_keeps_where_it_began_and_ended),
        cmocka_unit_test(fingers_come_and_go_apart_and_landing_is_no_travel),
        cmocka_unit_test(rebinding_swaps_within_a_game_and_leaves_the_others),
        cmocka_unit_test(an_exchange_never_gives_one_button_two_jobs_in_a_game),
        cmocka_unit_test(every_button_has_a_name_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
