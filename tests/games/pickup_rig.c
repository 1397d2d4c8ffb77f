// Pickup, run with no window.
#include "tests/games/pickup_rig.h"

#include "art/theme.h"

static pickup_t *new_rules(pickup_tuning_t tuning, uint64_t seed) {
    pickup_t *rules = NULL;
    assert_ok(pickup_create(&tuning, 1, seed, (ty_allocator){0}, &rules));
    return rules;
}

pickup_rig_t *rig_open(pickup_mode_t mode, uint64_t seed, int width, int height,
                       language_t spoken) {
    pickup_rig_t *rig = test_calloc(1, sizeof *rig);
    rig->rules = new_rules(pickup_default_tuning(mode), seed);
    rig->bot = pickup_bot_start(SKILL_PERFECT, seed);
    rig->spoken = spoken;
    rig->in.bindings = &rig->bindings;
    const action_t *actions[] = {&ACTION_MOVE_UP,    &ACTION_MOVE_DOWN, &ACTION_MOVE_LEFT,
                                 &ACTION_MOVE_RIGHT, &ACTION_RETRY,     &ACTION_PANEL,
                                 &ACTION_START,      &ACTION_SWING,     NULL};
    for (int i = 0; actions[i]; i++) {
        bindings_add(&rig->bindings, actions[i], 1);
        snprintf(rig->keys.in_use[i], sizeof *rig->keys.in_use, UI_KEY_OPEN "%s" UI_KEY_CLOSE,
                 i <= 4 ? "W" : "Left click");
    }
    rig->context = (game_context_t){.ui = ui_create(&THEME),
                                    .input = &rig->in,
                                    .party = {1, {&rig->in}},
                                    .sounds = &rig->sounds,
                                    .mode = &pickup_game.modes[mode],
                                    .width = width,
                                    .height = height,
                                    .blend = 1,
                                    .keys = &rig->keys,
                                    .lessons = &rig->lessons};
    rig->view = rig->context.mode->view->open(rig->rules, &rig->context);
    rig_lay_out(rig);
    return rig;
}

void rig_close(pickup_rig_t *rig) {
    rig->context.mode->view->close(rig->view);
    ui_destroy(rig->context.ui);
    pickup_destroy(rig->rules);
    pickup_destroy(rig->ghost);
    pickup_destroy(rig->ghost_end);
    test_free(rig);
}

void rig_add_ghost(pickup_rig_t *rig) {
    rig->context.ghost = rig->ghost = new_rules(rig->rules->tuning, rig->rules->round.seed);
    rig->context.ghost_end = rig->ghost_end = new_rules(rig->rules->tuning, rig->rules->round.seed);
    rig->ghost_bot = pickup_bot_start(SKILL_GOOD, 1);
    pickup_bot_t bot = rig->ghost_bot;
    for (pickup_intent_t intent; pickup_bot_play(&bot, rig->ghost_end, &intent);) {
        pickup_step(rig->ghost_end, &intent);
    }
}

void rig_send(pickup_rig_t *rig, event_t event) {
    input_handle(&rig->in, &event);
}

void rig_button(pickup_rig_t *rig, button_t which, bool down) {
    rig_send(rig, (event_t){.type = down ? EVENT_DOWN : EVENT_UP, .button = which});
}

static void step(pickup_rig_t *rig, pickup_intent_t intent) {
    rig->context.mode->rules->step(rig->rules, &intent);
    if (rig->ghost) {
        pickup_bot_play(&rig->ghost_bot, rig->ghost, &intent);
        pickup_step(rig->ghost, &intent);
    }
    rig->sounds.count = 0;
    rig->context.mode->view->observe(rig->view, rig->rules, &rig->context);
    input_end_tick(&rig->in);
}

void rig_tick(pickup_rig_t *rig) {
    pickup_intent_t intent = {0};
    rig->context.mode->view->control(rig->view, rig->rules, &rig->context, &intent);
    step(rig, intent);
}

void rig_bot_ticks(pickup_rig_t *rig, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        pickup_intent_t intent;
        pickup_bot_play(&rig->bot, rig->rules, &intent);
        step(rig, intent);
    }
}

void rig_lay_out(pickup_rig_t *rig) {
    ui_begin(rig->context.ui, &(ui_frame_t){.width = rig->context.width,
                                            .height = rig->context.height,
                                            .pixel_ratio = 1,
                                            .text_size = 1,
                                            .language = (int)rig->spoken});
    rig->context.mode->view->hud(rig->view, rig->rules, &rig->context);
    ui_end(rig->context.ui);
}
