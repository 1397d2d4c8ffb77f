// Commanding a battle: with the mouse, the keyboard alone, a gamepad and fingers; what it teaches;
// and setting up a skirmish, on the seed's ground or the player's map.
#include "tests/app/driver.h"

#include "app/player_files.h"
#include "app/replay/file.h"
#include "games/battle/view.h"

enum {
    FINGER = 1
};

static const battle_t *battle_of(const app_t *app) {
    return app->director.session->match.rules;
}

static const battle_view_t *state_of(const app_t *app) {
    return app->director.session->view;
}

static const regiment_t *own(const app_t *app, int index) {
    return regiment_of(battle_of(app), SIDE_PLAYER, index);
}

/// A skirmish with time stopped, and the camera at rest.
static app_t *begin_stopped(void) {
    app_t *app = open_app("battle --mode skirmish");
    tap(app, BUTTON_ENTER);
    wait_a_moment(app);
    tap(app, BUTTON_SPACE);
    run_ticks(app, 400);
    assert_int_equal(battle_of(app)->pace, BATTLE_PAUSED);
    return app;
}

static ty_vec2 pixel_of(app_t *app, ty_vec2 place) {
    game_context_t context = session_context(app->director.session);
    camera_t camera = battle_camera(state_of(app), battle_of(app), &context);
    ty_vec2 pixel;
    assert_true(camera_to_pixel(&camera, over_field(battle_of(app), place, 0), &pixel));
    return pixel;
}

static ty_vec2 middle_of(const app_t *app, const char *id) {
    rect_t area = ui_rect(app->frontend.ui, id);
    assert_true(area.width > 0);
    return (ty_vec2){area.x + area.width / 2, area.y + area.height / 2};
}

static void press_at(app_t *app, button_t button, ty_vec2 pixel) {
    int pointer = button == BUTTON_TOUCH ? FINGER : MOUSE_POINTER;
    move_pointer(app, pointer, pixel);
    send_button_by(app, pointer, EVENT_DOWN, button);
    run_ticks(app, 1);
}

static void drag_to(app_t *app, button_t button, ty_vec2 pixel) {
    move_pointer(app, button == BUTTON_TOUCH ? FINGER : MOUSE_POINTER, pixel);
    run_ticks(app, 1);
}

static void release(app_t *app, button_t button) {
    send_button_by(app, button == BUTTON_TOUCH ? FINGER : MOUSE_POINTER, EVENT_UP, button);
    run_ticks(app, 2);
}

static void click_at(app_t *app, button_t button, ty_vec2 pixel) {
    press_at(app, button, pixel);
    release(app, button);
}

static void check_bound_for(const app_t *app, int index, int task, ty_vec2 place) {
    assert_int_equal(own(app, index)->task_count, task + 1);
    assert_int_equal(own(app, index)->tasks[task].kind, ORDER_MARCH);
    assert_near(ty_vec2_distance(own(app, index)->tasks[task].goal.position, place), 0, 1);
}

static void check_attacks(const app_t *app, int index, int target) {
    assert_int_equal(own(app, index)->task_count, 1);
    assert_int_equal(own(app, index)->tasks[0].kind, ORDER_ATTACK);
    assert_int_equal(own(app, index)->tasks[0].target, target);
}

TEST(a_banner_a_card_a_number_key_and_a_box_all_select) {
    app_t *app = begin_stopped();
    click(app, "blue.2");
    assert_int_equal(state_of(app)->selected, 1 << 1);
    click(app, "card.3");
    assert_int_equal(state_of(app)->selected, 1 << 2);
    send_button(app, EVENT_DOWN, BUTTON_SHIFT);
    tap(app, BUTTON_DIGIT(1));
    send_button(app, EVENT_UP, BUTTON_SHIFT);
    assert_int_equal(state_of(app)->selected, 1 << 2 | 1 << 0);

    rect_t banner = ui_rect(app->frontend.ui, "blue.2");
    press_at(app, BUTTON_MOUSE_LEFT, (ty_vec2){banner.x - 8, banner.y - 8});
    drag_to(app, BUTTON_MOUSE_LEFT, middle_of(app, "blue.2"));
    release(app, BUTTON_MOUSE_LEFT);
    assert_int_equal(state_of(app)->selected, 1 << 1);
    assert_int_equal(own(app, 0)->task_count + own(app, 1)->task_count, 0);
    close_app(app);
}

TEST(while_time_stands_a_click_marches_shift_queues_and_a_click_on_an_enemy_attacks) {
    app_t *app = begin_stopped();
    int ticks = battle_of(app)->fight.ticks;
    tap(app, BUTTON_DIGIT(1));
    click_at(app, BUTTON_MOUSE_LEFT, pixel_of(app, (ty_vec2){-20, 5}));
    check_bound_for(app, 0, 0, (ty_vec2){-20, 5});
    send_button(app, EVENT_DOWN, BUTTON_SHIFT);
    click_at(app, BUTTON_MOUSE_RIGHT, pixel_of(app, (ty_vec2){15, 0}));
    send_button(app, EVENT_UP, BUTTON_SHIFT);
    check_bound_for(app, 0, 1, (ty_vec2){15, 0});
    click(app, "crimson.2");
    check_attacks(app, 0, 1);
    tap(app, BUTTON_LETTER('H'));
    assert_int_equal(own(app, 0)->task_count, 0);
    assert_int_equal(battle_of(app)->fight.ticks, ticks);
    close_app(app);
}

TEST(a_drag_shows_its_plan_and_on_release_sets_facing_and_width) {
    app_t *app = begin_stopped();
    tap(app, BUTTON_DIGIT(1));
    // From near to far, so its left is toward the camera and it faces +X.
    press_at(app, BUTTON_MOUSE_RIGHT, pixel_of(app, (ty_vec2){0, -8}));
    drag_to(app, BUTTON_MOUSE_RIGHT, pixel_of(app, (ty_vec2){0, 8}));
    assert_int_equal(state_of(app)->plan.kind, ORDER_MARCH);
    assert_int_equal(own(app, 0)->task_count, 0);
    release(app, BUTTON_MOUSE_RIGHT);
    check_bound_for(app, 0, 0, (ty_vec2){0, 0});
    const task_t *task = &own(app, 0)->tasks[0];
    layout_t layout = own(app, 0)->layout;
    layout.files = task->files;
    assert_near(task->goal.facing.x, 1, 0.01);
    assert_near(layout_size(&layout).x, 16, 1.5);
    close_app(app);
}

TEST(several_regiments_keep_their_layout_and_each_shape_has_a_key_and_a_button) {
    app_t *app = begin_stopped();
    click(app, "all");
    click_at(app, BUTTON_MOUSE_RIGHT, pixel_of(app, (ty_vec2){10, 5}));
    for (int i = 1; i < battle_of(app)->fight.sides[SIDE_PLAYER].regiment_count; i++) {
        ty_vec2 before = ty_vec2_sub(own(app, i)->centre, own(app, 0)->centre);
        ty_vec2 after =
            ty_vec2_sub(own(app, i)->tasks[0].goal.position, own(app, 0)->tasks[0].goal.position);
        assert_near(ty_vec2_distance(before, after), 0, 2);
    }
    for (int shape = 0; shape < REGIMENT_SHAPE_COUNT; shape++) {
        tap(app, SHAPE_ACTIONS[shape].default_buttons[SLOT_KEY]);
        assert_int_equal(own(app, 1)->layout.shape, shape);
        int other = (shape + 2) % REGIMENT_SHAPE_COUNT;
        click(app, SHAPE_ACTIONS[other].name);
        assert_int_equal(own(app, 0)->layout.shape, other);
    }
    close_app(app);
}

/// Pans with the arrows until the ring is on a place.
static void pan_to(app_t *app, ty_vec2 place) {
    for (int tries = 0; ty_vec2_distance(state_of(app)->orbit.target, place) > 2; tries++) {
        assert_true(tries < 400);
        const orbit_t *orbit = &state_of(app)->orbit;
        ty_vec2 way = ty_vec2_rotate(ty_vec2_sub(place, orbit->target), orbit->yaw);
        tap(app, fabsf(way.x) > fabsf(way.y) ? way.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT
                 : way.y > 0                 ? BUTTON_DOWN
                                             : BUTTON_UP);
    }
}

TEST(keys_and_a_gamepad_aim_with_the_ring_and_a_gamepads_selection_slows_time) {
    app_t *app = begin_stopped();
    tap(app, BUTTON_LETTER('E'));
    pan_to(app, regiment_of(battle_of(app), SIDE_ENEMY, 0)->centre);
    tap(app, BUTTON_LETTER('F'));
    check_attacks(app, 0, 0);
    tap(app, BUTTON_SPACE);
    assert_int_equal(battle_of(app)->pace, BATTLE_FULL_PACE);

    tap(app, BUTTON_PAD_RIGHT_BUMPER);
    assert_int_equal(battle_of(app)->pace, BATTLE_SLOW);
    tap(app, BUTTON_PAD_WEST);
    check_attacks(app, 1, 0);
    assert_int_equal(battle_of(app)->pace, BATTLE_FULL_PACE);

    tap(app, BUTTON_PAD_RIGHT_BUMPER);
    tap(app, BUTTON_PAD_NORTH);
    assert_string_equal(ui_focused(app->frontend.ui), "form_line");
    tap(app, BUTTON_PAD_RIGHT);
    tap(app, BUTTON_PAD_SOUTH);
    assert_int_equal(own(app, 0)->layout.shape, SHAPE_COLUMN);
    close_app(app);
}

TEST(a_finger_selects_in_slow_time_taps_to_attack_and_drags_a_banner_to_march) {
    app_t *app = begin_stopped();
    click_at(app, BUTTON_TOUCH, middle_of(app, "stop_time"));
    click_at(app, BUTTON_TOUCH, middle_of(app, "blue.1"));
    assert_int_equal(battle_of(app)->pace, BATTLE_SLOW);
    click_at(app, BUTTON_TOUCH, middle_of(app, "crimson.1"));
    check_attacks(app, 0, 0);
    assert_int_equal(battle_of(app)->pace, BATTLE_FULL_PACE);

    press_at(app, BUTTON_TOUCH, middle_of(app, "blue.2"));
    drag_to(app, BUTTON_TOUCH, pixel_of(app, (ty_vec2){5, 5}));
    release(app, BUTTON_TOUCH);
    check_bound_for(app, 1, 0, (ty_vec2){5, 5});
    assert_true(state_of(app)->orbit.following);

    press_at(app, BUTTON_TOUCH, (ty_vec2){100, 300});
    drag_to(app, BUTTON_TOUCH, (ty_vec2){200, 300});
    release(app, BUTTON_TOUCH);
    assert_false(state_of(app)->orbit.following);
    close_app(app);
}

TEST(hurry_makes_four_ticks_of_one_until_the_armies_meet) {
    app_t *app = open_app("battle");
    tap(app, BUTTON_ENTER);
    tap(app, BUTTON_DIGIT(1));
    tap(app, BUTTON_LETTER('T'));
    assert_int_equal(state_of(app)->selected, 1);
    ty_clock clock = ty_clock_default();
    int start = battle_of(app)->fight.ticks;
    for (int frame = 0; frame < 50; frame++) {
        app_advance(app, &clock, 20000000);
    }
    assert_in_range(battle_of(app)->fight.ticks - start, 239, 240);
    while (battle_of(app)->fight.fallen_count == 0) {
        run_ticks(app, 1);
    }
    assert_near(session_speed(app->director.session), 1, 0);
    close_app(app);
}

TEST(the_camera_goes_to_a_soldiers_shoulder_and_back_to_the_whole_field) {
    app_t *app = begin_stopped();
    float whole = state_of(app)->orbit.distance;
    click(app, "camera");
    run_ticks(app, 120);
    game_context_t context = session_context(app->director.session);
    ty_vec3 eye = battle_camera(state_of(app), battle_of(app), &context).eye;
    ty_crowd_view units = ty_crowd_units(battle_of(app)->crowd);
    float nearest = INFINITY;
    for (int i = 0; i < units.count; i++) {
        nearest = fminf(nearest,
                        ty_vec3_distance(eye, over_field(battle_of(app),
                                                         (ty_vec2){units.x[i], units.z[i]}, 1.7f)));
    }
    assert_true(nearest < 5);
    click(app, "camera");
    run_ticks(app, 400);
    assert_near(state_of(app)->orbit.distance / whole, 1, 0.02);
    close_app(app);
}

static bool is_advised(const app_t *app) {
    game_context_t context = session_context(app->director.session);
    bool advised = false;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        advised |= battle_advice(state_of(app), battle_of(app), &context, i) != NULL;
    }
    return advised;
}

TEST(the_prompts_lead_to_a_first_attack_and_rewind_goes_back) {
    app_t *app = open_app("battle");
    assert_true(says(app, "1. The line"));
    click(app, "start");
    wait_a_moment(app);
    assert_true(says(app, "Click a blue banner"));
    click(app, "blue.1");
    assert_true(says(app, "to form a line"));
    click(app, "form_line");
    assert_true(says(app, "click a crimson banner"));
    click(app, "crimson.1");
    assert_true(says(app, "your other regiment"));
    click(app, "all");
    click(app, "form_line");
    click(app, "crimson.2");
    assert_true(says(app, "A banner drains"));
    tap(app, BUTTON_SPACE);
    assert_true(says(app, "Time is stopped"));
    tap(app, BUTTON_SPACE);
    run_ticks(app, 15 * TICKS_PER_SECOND);
    int ticks = battle_of(app)->fight.ticks;
    click(app, "rewind");
    assert_in_range(ticks - battle_of(app)->fight.ticks, 9 * TICKS_PER_SECOND,
                    12 * TICKS_PER_SECOND);
    assert_true(battle_of(app)->pace == BATTLE_PAUSED && says(app, "Ten seconds are undone"));
    close_app(app);

    app = open_app("battle");
    play_as_person(app, SKILL_PERFECT);
    assert_true(stored_score("battle.campaign.1") > 0);
    tap(app, BUTTON_ENTER);
    assert_true(says(app, "2. The flank"));
    assert_true(is_advised(app));
    play_as_person(app, SKILL_PERFECT);
    tap(app, BUTTON_LETTER('R'));
    assert_false(is_advised(app));
    close_app(app);
}

/// A battle of the campaign with time stopped, and the camera at rest.
static app_t *begin_level(int level, const char *size) {
    app_t *app = open_app("battle --level %d --size %s", level, size);
    tap(app, BUTTON_ENTER);
    tap(app, BUTTON_SPACE);
    run_ticks(app, TICKS_PER_SECOND);
    return app;
}

/// As `says`; and if so, the screen also fits small windows at the largest text, in both languages.
static bool says_and_fits(app_t *app, const char *text) {
    const frame_size_t sizes[] = {{320, 568, 1}, {568, 320, 1}, {1024, 600, 1}};
    frame_size_t size = app->frontend.size;
    settings_t settings = app->profile.settings;
    bool said = says(app, text);
    for (int i = 0; said && i < 2 * TY_COUNT_OF(sizes); i++) {
        app->frontend.size = sizes[i / 2];
        app->profile.settings.language = i % 2 ? LANGUAGE_ZH : LANGUAGE_EN;
        app->profile.settings.text_size = 130;
        app_lay_out(app, 0);
        app_lay_out(app, 0);
        assert_null(ui_find_fault(app->frontend.ui));
    }
    app->frontend.size = size;
    app->profile.settings = settings;
    app_lay_out(app, 0);
    return said;
}

static const post_t *post_of(const app_t *app, int index) {
    return &battle_of(app)->scenario.musters[SIDE_PLAYER][index].post;
}

static void check_bound_for_post(const app_t *app, int index) {
    const ty_frame *goal = &post_of(app, index)->goal;
    check_bound_for(app, index, 0, goal->position);
    assert_near(ty_vec2_dot(own(app, index)->tasks[0].goal.facing, goal->facing), 1, 0.001);
}

TEST(a_press_on_an_advised_place_takes_its_facing_whatever_lies_over_it) {
    const int levels[] = {2, 3, 5, 6, 7, 8};
    for (int i = 0; i < 2 * TY_COUNT_OF(levels); i++) {
        app_t *app = begin_level(levels[i / 2], i % 2 ? "390x844" : "1024x600");
        game_context_t context = session_context(app->director.session);
        for (int index = 0; index < MAX_REGIMENTS; index++) {
            if (battle_advice(state_of(app), battle_of(app), &context, index)) {
                tap(app, BUTTON_DIGIT(index + 1));
                click_at(app, i % 2 ? BUTTON_TOUCH : BUTTON_MOUSE_LEFT,
                         pixel_of(app, post_of(app, index)->goal.position));
                check_bound_for_post(app, index);
            }
        }
        close_app(app);
    }
    app_t *app = begin_level(3, "1024x600");
    click(app, "all");
    click(app, "pin.2");
    run_ticks(app, 3);
    for (int index = 0; index < 3; index++) {
        check_bound_for_post(app, index);
    }
    close_app(app);
}

TEST(the_second_battle_teaches_the_plan_then_marching_and_facing_and_shapes_explain_themselves) {
    app_t *app = begin_level(2, "1024x600");
    click(app, "blue.2");
    click(app, "crimson.1");
    tap(app, BUTTON_SPACE);
    assert_true(says_and_fits(app, "The blue boxes"));
    tap(app, BUTTON_SPACE);
    click(app, "blue.3");
    run_ticks(app, 20 * TICKS_PER_SECOND);
    assert_true(says_and_fits(app, "Click the arrow in its box"));
    click(app, "pin.3");
    assert_true(says_and_fits(app, "To march anywhere"));
    click_at(app, BUTTON_MOUSE_LEFT, pixel_of(app, (ty_vec2){60, 10}));
    assert_true(says_and_fits(app, "To set a regiment's facing"));
    click(app, "form_wedge");
    assert_true(says_and_fits(app, "A wedge puts"));
    click(app, "form_ring");
    assert_true(says_and_fits(app, "A ring has no flank"));
    click(app, "form_loose");
    assert_true(says_and_fits(app, "Loose order halves"));
    close_app(app);
}

/// How many pixels the middle of the field moves in so many ticks.
static float drift_over(app_t *app, int ticks) {
    ty_vec2 before = pixel_of(app, (ty_vec2){0, 0});
    run_ticks(app, ticks);
    return ty_vec2_distance(before, pixel_of(app, (ty_vec2){0, 0}));
}

TEST(the_camera_stands_still_while_time_does_or_a_selection_awaits_its_order) {
    app_t *app = begin_level(4, "1024x600");
    assert_near(drift_over(app, 300), 0, 0);
    tap(app, BUTTON_DIGIT(1));
    assert_near(drift_over(app, 300), 0, 0);
    tap(app, BUTTON_SPACE);
    assert_near(drift_over(app, 600), 0, 0);
    click(app, "crimson.1");
    assert_near(drift_over(app, 60), 0, 0);
    assert_true(drift_over(app, 600) > 5);
    close_app(app);
}

TEST(turning_a_phone_frames_every_banner_between_the_panels) {
    app_t *app = begin_level(1, "320x568");
    click_at(app, BUTTON_TOUCH, middle_of(app, "blue.1"));
    assert_true(says(app, "Tap Line"));
    press_at(app, BUTTON_TOUCH, (ty_vec2){20, 300});
    drag_to(app, BUTTON_TOUCH, (ty_vec2){20, 100});
    release(app, BUTTON_TOUCH);
    app->frontend.size = (frame_size_t){568, 320, 1};
    for (int tick = 0; tick < 10; tick++) {
        run_ticks(app, 1);
        app_lay_out(app, 0);
    }
    rect_t top = ui_rect(app->frontend.ui, "balance"), bottom = ui_rect(app->frontend.ui, "orders");
    assert_true(bottom.y > 0.6f * 320);
    const char *const banners[] = {"blue.1", "blue.2", "crimson.1", "crimson.2"};
    for (int i = 0; i < TY_COUNT_OF(banners); i++) {
        assert_in_range(middle_of(app, banners[i]).y, top.y + top.height, bottom.y);
    }
    close_app(app);
}

static void check_banners(app_t *app) {
    static float earlier[SIDE_COUNT][MAX_REGIMENTS];
    EACH_REGIMENT(side, index) {
        const regiment_t *regiment = regiment_of(battle_of(app), side, index);
        // Less than a banner's width, so that it is still over its pole's foot.
        assert_true(fabsf(state_of(app)->standards[side][index].nudge) < 28);
        float morale = battle_shown_morale(regiment);
        bool rests = regiment->state == REGIMENT_STEADY && regiment->shock < 0 &&
                     regiment->clashed_at == NEVER && !regiment->under_fire;
        assert_true(!rests || morale > earlier[side][index] - 1e-6f);
        earlier[side][index] = rests ? morale : 0;
    }
}

TEST(banners_stay_over_their_regiments_and_a_winners_morale_does_not_sink_at_rest) {
    for (int level = 3; level <= 4; level++) {
        app_t *app = open_app("battle --level %d --size 1024x600", level);
        watch_as_person_plays(app, SKILL_GOOD, check_banners);
        close_app(app);
    }
}

static void check_own_army_is_in_view(app_t *app) {
    game_context_t context = session_context(app->director.session);
    camera_t camera = battle_camera(state_of(app), battle_of(app), &context);
    bool in_view = battle_of(app)->phase != ROUND_PLAYING;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *regiment = regiment_of(battle_of(app), SIDE_PLAYER, i);
        ty_vec2 pixel;
        in_view |=
            regiment->soldiers > 0 &&
            camera_to_pixel(&camera, over_field(battle_of(app), regiment->centre, 0), &pixel) &&
            rect_contains(whole_window(&context), pixel.x, pixel.y);
    }
    assert_true(in_view);
}

TEST(the_camera_keeps_the_players_army_while_the_only_enemy_is_far_off) {
    app_t *app = open_app("battle --level 2 --seed 11 --bot --size 1024x600");
    for (int second = 0; second < 90; second++) {
        run_ticks(app, 60);
        check_own_army_is_in_view(app);
    }
    close_app(app);
}

static const char *awaited_tag; ///< Null once it has been seen.

static void look_for_tag(app_t *app) {
    awaited_tag = awaited_tag && app->tick % 30 == 0 && says(app, awaited_tag) ? NULL : awaited_tag;
}

TEST(tags_tell_of_water_high_ground_and_an_enemy_who_rallies) {
    const char *const cases[][2] = {{"--level 5", "Wading"},
                                    {"--level 6", "High ground"},
                                    {"--mode skirmish", "The enemy is back"}};
    for (int i = 0; i < TY_COUNT_OF(cases); i++) {
        app_t *app = open_app("battle %s", cases[i][0]);
        awaited_tag = cases[i][1];
        watch_as_person_plays(app, SKILL_GOOD, look_for_tag);
        assert_null(awaited_tag);
        close_app(app);
    }
}

TEST(an_attack_by_several_is_shared_out_along_the_enemys_line_and_goes_on_to_the_rest) {
    app_t *app = begin_level(6, "1024x600");
    click(app, "all");
    click(app, "crimson.1");
    run_ticks(app, 6);
    // Three regiments of spears stand opposite three, in the same order from west to east.
    for (int i = 0; i < 3; i++) {
        assert_int_equal(own(app, i)->task_count, 3);
        const task_t *tasks = own(app, i)->tasks;
        assert_int_equal(tasks[0].target, i);
        assert_int_equal(1 << i | 1 << tasks[1].target | 1 << tasks[2].target, 7);
    }
    check_attacks(app, 3, 0);
    close_app(app);

    // One who follows far behind is no part of the line.
    app = begin_level(2, "1024x600");
    click(app, "all");
    click(app, "crimson.1");
    run_ticks(app, 6);
    for (int i = 0; i < 3; i++) {
        check_attacks(app, i, 0);
    }
    close_app(app);
}

static unsigned heard_stages;

/// The bot has its next order ready when the gate falls. A person's regiments would stand idle.
static void note_stage(app_t *app) {
    if (battle_of(app)->fight.gate <= 0 && !(heard_stages & 8)) {
        battle_give_order(app->director.session->match.rules, SIDE_PLAYER,
                          &(battle_order_t){battle_steady_regiments(battle_of(app)), ORDER_HALT});
    }
    const char *const stages[] = {"First beat the army", "attack the Gate", "hack at the gate",
                                  "Attack the garrison"};
    for (int i = 0; app->tick % 6 == 0 && i < TY_COUNT_OF(stages); i++) {
        heard_stages |= (unsigned)(!(heard_stages >> i & 1) && says_and_fits(app, stages[i])) << i;
    }
}

TEST(the_castle_is_prompted_stage_by_stage_and_ends_the_campaign) {
    app_t *app = begin_level(8, "1024x600");
    assert_near(middle_of(app, "card.8").y, middle_of(app, "form_line").y, 4);
    // The first steps, whose prompts would otherwise come first.
    tap(app, BUTTON_DIGIT(1));
    click(app, "pin.1");
    click(app, "crimson.1");
    close_app(app);

    app = open_app("battle --level 8");
    watch_as_person_plays(app, SKILL_PERFECT, note_stage);
    assert_int_equal(heard_stages, 15);
    assert_true(says_and_fits(app, "The campaign is won") && !is_shown(app, "new"));
    close_app(app);
}

/// A square of `side` cells, whose open part is `open` cells wide.
static const char *write_map(int side, int open) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", home_path(FOLDER_EXPORTS, "field.map"));
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fprintf(file, "type octile\nheight %d\nwidth %d\nmap\n", side, side);
    for (int i = 0; i < side * side; i++) {
        fputc(i % side < open && i / side < open && i != 9 * side + 9 ? '.' : '@', file);
        fputs(i % side == side - 1 ? "\n" : "", file);
    }
    fclose(file);
    return path;
}

TEST(the_set_up_card_chooses_the_soldiers_the_enemy_and_the_ground) {
    app_t *app = open_app("battle --map %s", write_map(100, 100));
    click(app, "soldiers.next");
    wait_a_moment(app);
    click(app, "enemy.next");
    wait_a_moment(app);
    assert_int_equal(battle_of(app)->tuning.soldiers, 5000);
    assert_int_equal(battle_of(app)->tuning.enemy, 2);
    assert_true(battle_of(app)->on_user_map);
    click(app, "ground");
    assert_true(!battle_of(app)->on_user_map && battle_of(app)->seed != 1);
    assert_true(app->director.session->counts && battle_of(app)->tuning.soldiers == 5000);
    close_app(app);
}

TEST(a_bad_map_is_refused_in_words_and_a_good_one_is_kept_in_the_replay) {
    app_t *app = open_app("battle");
    write_text(home_path(FOLDER_EXPORTS, "cut.map"), "type octile\nheight 3\nwidth 3\nmap\n...\n");
    open_players_file(&app->director, home_path(FOLDER_EXPORTS, "cut.map"));
    assert_true(says(app, "cannot be read"));
    open_players_file(&app->director, write_map(2049, 2049));
    assert_true(says(app, "too large"));
    open_players_file(&app->director, write_map(100, 4));
    assert_true(says(app, "no room") && is_campaign(battle_of(app)));

    open_players_file(&app->director, write_map(100, 100));
    assert_true(battle_of(app)->on_user_map && !app->director.session->counts);
    wait_a_moment(app);
    tap(app, BUTTON_ENTER);
    run_ticks(app, 100);
    const char *path = home_path(FOLDER_EXPORTS, "own.replay");
    problem_t error;
    const replay_t *round = session_round(app->director.session);
    int ticks = round->ticks;
    uint64_t hash = state_hash(app);
    assert_true(replay_save(round, path, &error) &&
                director_watch_file(&app->director, path, &error));
    run_ticks(app, ticks);
    assert_true(battle_of(app)->on_user_map && app->director.session->match.done);
    assert_int_equal(state_hash(app), hash);

    assert_true(director_show_menu(&app->director, &error));
    open_players_file(&app->director, write_map(100, 100));
    assert_true(battle_of(app)->on_user_map && says(app, "New ground"));
    close_app(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST_AT_HOME(a_banner_a_card_a_number_key_and_a_box_all_select),
        TEST_AT_HOME(
            while_time_stands_a_click_marches_shift_queues_and_a_click_on_an_enemy_attacks),
        TEST_AT_HOME(a_drag_shows_its_plan_and_on_release_sets_facing_and_width),
        TEST_AT_HOME(several_regiments_keep_their_layout_and_each_shape_has_a_key_and_a_button),
        TEST_AT_HOME(keys_and_a_gamepad_aim_with_the_ring_and_a_gamepads_selection_slows_time),
        TEST_AT_HOME(a_finger_selects_in_slow_time_taps_to_attack_and_drags_a_banner_to_march),
        TEST_AT_HOME(hurry_makes_four_ticks_of_one_until_the_armies_meet),
        TEST_AT_HOME(the_camera_goes_to_a_soldiers_shoulder_and_back_to_the_whole_field),
        TEST_AT_HOME(the_prompts_lead_to_a_first_attack_and_rewind_goes_back),
        TEST_AT_HOME(a_press_on_an_advised_place_takes_its_facing_whatever_lies_over_it),
        TEST_AT_HOME(
            the_second_battle_teaches_the_plan_then_marching_and_facing_and_shapes_explain_themselves),
        TEST_AT_HOME(the_camera_stands_still_while_time_does_or_a_selection_awaits_its_order),
        TEST_AT_HOME(turning_a_phone_frames_every_banner_between_the_panels),
        TEST_AT_HOME(banners_stay_over_their_regiments_and_a_winners_morale_does_not_sink_at_rest),
        TEST_AT_HOME(
            an_attack_by_several_is_shared_out_along_the_enemys_line_and_goes_on_to_the_rest),
        TEST_AT_HOME(the_castle_is_prompted_stage_by_stage_and_ends_the_campaign),
        TEST_AT_HOME(the_camera_keeps_the_players_army_while_the_only_enemy_is_far_off),
        TEST_AT_HOME(tags_tell_of_water_high_ground_and_an_enemy_who_rallies),
        TEST_AT_HOME(the_set_up_card_chooses_the_soldiers_the_enemy_and_the_ground),
        TEST_AT_HOME(a_bad_map_is_refused_in_words_and_a_good_one_is_kept_in_the_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
