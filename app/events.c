// Routing events, and the keys that stand for commands.
#include "app/events.h"

#include "app/commands.h"
#include "app/seat_events.h"
#include "art/sounds.h"
#include "engine/ui/host.h"

static bool is_bound(const input_t *input, const action_t *action, button_t button) {
    const button_t *buttons = bindings_of(input->bindings, action)->buttons;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (buttons[slot] == button) {
            return true;
        }
    }
    return false;
}

static screen_command_t command_for_key(const director_t *director, button_t button) {
    const input_t *input = &director->host.frontend->input;
    screen_id_t top = top_screen(&director->menus);
    bool pauses = is_bound(input, &ACTION_PAUSE, button);
    if (top == SCREEN_PLAY) {
        return (screen_command_t){pauses ? COMMAND_OPEN : COMMAND_NONE, SCREEN_PAUSE};
    }
    if ((top == SCREEN_STANDINGS ||
         (top == SCREEN_PODIUM && standings_finished(&director->standings) == EVENT_COUNT)) &&
        is_bound(input, &ACTION_RETRY, button)) {
        return (screen_command_t){COMMAND_RETRY};
    }
    if (top == SCREEN_QUESTION && director->menus.question.command.kind == COMMAND_RESTART_EVENT &&
        is_bound(input, &ACTION_RETRY, button)) {
        return director->menus.question.command;
    }
    bool goes_back = pauses || button == BUTTON_ESCAPE || button == BUTTON_PAD_EAST;
    return (screen_command_t){goes_back ? COMMAND_BACK : COMMAND_NONE};
}

/// Keys that steer, leave or retry are pressed in quick runs on purpose, and dismiss no card
/// unread.
static bool always_works(const input_t *input, button_t button) {
    static const action_t *const ACTIONS[] = {
        &ACTION_PAUSE,      &ACTION_RETRY, &ACTION_MOVE_UP, &ACTION_MOVE_DOWN, &ACTION_MOVE_LEFT,
        &ACTION_MOVE_RIGHT, NULL};
    bool works = button == BUTTON_ESCAPE || button == BUTTON_PAD_EAST;
    for (const action_t *const *action = ACTIONS; *action; action++) {
        works |= is_bound(input, *action, button);
    }
    return works;
}

/// True if the screens took the event.
static bool offer_to_screens(director_t *director, const event_t *event) {
    frontend_t *frontend = director->host.frontend;
    profile_t *profile = director->host.profile;
    if (guard_refuses(&director->guard, event, always_works(&frontend->input, event->button),
                      ui_scale(frontend->ui))) {
        return true;
    }
    if (top_screen(&director->menus) == SCREEN_JOIN &&
        join_take(&director->menus.join, frontend, event)) {
        guard_screen_changed(&director->guard); // A double press joins, and does not also start.
        return true;
    }
    if (rebinding_take(&director->menus.rebinding, frontend, event, &profile->settings.keys)) {
        profile_save_settings(profile);
        return true;
    }
    const char *focused = ui_focused(frontend->ui);
    bool taken = ui_handle(frontend->ui, event);
    if (ui_focused(frontend->ui) != focused && !button_is_mouse(event->button) &&
        event->button != BUTTON_TOUCH) {
        sound_play(&frontend->sounds, &SOUND_HOVER, 1, 0, 1);
    }
    if (taken || event->type != EVENT_DOWN || event->repeat) {
        return taken;
    }
    screen_command_t command = command_for_key(director, event->button);
    run_screen_command(director, command);
    return command.kind != COMMAND_NONE;
}

void route_event(director_t *director, const event_t *event) {
    input_t *input = &director->host.frontend->input;
    // A key still held from play would run through the buttons of the card that follows it.
    if (event->type == EVENT_DOWN && event->repeat && input->buttons[event->button].held) {
        return;
    }
    if (follow_pads(director, event)) {
        return;
    }
    bool taken = offer_to_screens(director, event) || is_out_of_turn(director, event);
    (taken ? input_note_device : input_handle)(input, event);
    if (!taken || event->type != EVENT_DOWN) {
        give_to_seat(director, event);
    }
    if (event->type == EVENT_FOCUS_LOST && top_screen(&director->menus) == SCREEN_PLAY &&
        director->session->kind == SESSION_PLAYER &&
        director->session->match.outcome.phase == ROUND_PLAYING) {
        director_open_screen(director, SCREEN_PAUSE);
    }
}
