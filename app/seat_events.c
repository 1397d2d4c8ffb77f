// Following gamepads, and passing events on to seats.
#include "app/seat_events.h"

static bool has_party(const director_t *director) {
    return director->session->kind == SESSION_PLAYER &&
           (director->session->match.spec.players > 1 || director_standings(director));
}

bool follow_pads(director_t *director, const event_t *event) {
    frontend_t *frontend = director->host.frontend;
    seating_t *joined = &director->menus.join.seating;
    bool removed = event->type == EVENT_PAD_REMOVED,
         joining = top_screen(&director->menus) == SCREEN_JOIN;
    int seat = seating_follow_pads(&frontend->seating, event);
    if (removed && seating_find(joined, (seat_t){SEAT_PAD, event->pad}) >= 0) {
        joined->seats[seating_find(joined, (seat_t){SEAT_PAD, event->pad})] = (seat_t){SEAT_BOT};
    }
    if (seat < 0 || joining || !has_party(director)) {
        return removed || event->type == EVENT_PAD_ADDED;
    }
    frontend->seat_inputs[seat] =
        (input_t){.bindings = frontend->input.bindings, .cancelled = true};
    if (!removed) {
        ui_notify(frontend->ui, ui_string(frontend->ui, STR_PAD_BACK), seat + 1);
        guard_round_ended(&director->guard, 0); // The press that woke it resumes nothing.
    } else if (top_screen(&director->menus) == SCREEN_PLAY &&
               !session_shows_card(director->session)) {
        director_open_screen(director, SCREEN_PAUSE);
    } else if (top_screen(&director->menus) != SCREEN_PAUSE) {
        ui_notify(frontend->ui, ui_string(frontend->ui, STR_PAD_LOST), seat + 1);
    }
    return true;
}

bool is_out_of_turn(const director_t *director, const event_t *event) {
    const match_t *match = &director->session->match;
    bool presses = event->type == EVENT_DOWN || event->type == EVENT_STICK;
    if (!presses || event_source(event) < SOURCE_GAMEPAD || !has_party(director) ||
        !(director_standings(director) || round_mode(&match->spec)->by_turns) ||
        match->outcome.phase != ROUND_PLAYING) {
        return false;
    }
    const seating_t *seating = &director->host.frontend->seating;
    int owner = seating_find(seating, (seat_t){SEAT_PAD, event->pad});
    int turn = director_standings(director) ? director->host.turn : match->outcome.turn;
    // Someone with no device of their own may borrow any.
    return owner >= 0 && owner != turn && seating->seats[turn].kind != SEAT_SHARED;
}

void give_to_seat(director_t *director, const event_t *event) {
    frontend_t *frontend = director->host.frontend;
    const session_t *session = director->session;
    if (session->kind != SESSION_PLAYER || session->match.spec.players == 1) {
        return;
    }
    game_context_t context = session_context(session);
    seat_t device = device_of(event, frontend->input.bindings);
    int owner = seating_find(&frontend->seating, device);
    for (int seat = 0; seat < context.party.count && context.party.apart; seat++) {
        if (seat == owner || event->type == EVENT_FOCUS_LOST) {
            input_handle(&frontend->seat_inputs[seat], event);
        }
    }
    bool down = event->type == EVENT_DOWN;
    // The press that begins a round is no part of it.
    bool counts = down ? !event->repeat && session->match.outcome.phase == ROUND_PLAYING
                       : event->type == EVENT_UP;
    if (event->button != seat_button(device) || !counts) {
        return;
    }
    if (!context.party.apart) {
        // Where the input is shared, it knows whether any pad still holds the button.
        input_hold(&frontend->input, context.mode->seat_action,
                   frontend->input.buttons[event->button].held);
    } else if (owner >= 0) {
        input_hold(&frontend->seat_inputs[owner], context.mode->seat_action, down);
    }
}
