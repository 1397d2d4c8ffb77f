// What each of the screens' commands does, and the keys that stand for commands.
#include "app/commands.h"

#include "app/link.h"
#include "art/sounds.h"
#include "engine/ui/host.h"

static bool play_again(director_t *director, bool same_seed, problem_t *error) {
    const session_t *session = director->session;
    const tournament_t *tournament = &director->tournament;
    if (top_screen(&director->menus) == SCREEN_STANDINGS) {
        return director_start_tournament(director, same_seed && tournament->daily,
                                         same_seed ? tournament->seed : system_fresh_seed(), error);
    }
    director_go_back(director);
    if (session->kind == SESSION_PLAYER) {
        input_tap(&director->host.frontend->input, same_seed ? &ACTION_RETRY : &ACTION_START);
        return true;
    }
    if (session->kind == SESSION_REPLAY) {
        return director_watch(director, &session->match.source, error);
    }
    round_spec_t spec = session->match.spec;
    spec.seed = same_seed ? spec.seed : system_fresh_seed();
    return director->in_tournament ? director_next_event(director, error)
                                   : director_play(director, &spec, error);
}

static bool save_round(session_t *session, ui_t *ui, problem_t *error) {
    char path[PATH_MAX];
    if (!save_new_replay(session_round(session), path, error)) {
        return false;
    }
    ui_notify(ui, ui_string(ui, STR_SAVED_AS),
              system_offer_file(path) ? strrchr(path, '/') + 1 : path);
    return true;
}

static bool try_command(director_t *director, screen_command_t command, problem_t *error) {
    frontend_t *frontend = director->host.frontend;
    profile_t *profile = director->host.profile;
    session_t *session = director->session;
    round_spec_t spec;
    char path[PATH_MAX];
    switch (command.kind) {
    case COMMAND_NONE:
        break;
    case COMMAND_OPEN:
        director_open_screen(director, command.screen);
        break;
    case COMMAND_BACK:
        director_go_back(director);
        break;
    case COMMAND_MENU:
        return director_show_menu(director, error);
    case COMMAND_QUIT:
        director->quitting = true;
        break;
    case COMMAND_PLAY:
        spec = round_spec_for(command.game, command.mode, command.level, system_fresh_seed());
        return director_play(director, &spec, error);
    case COMMAND_NEW_ROUND:
    case COMMAND_RETRY:
        return play_again(director, command.kind == COMMAND_RETRY, error);
    case COMMAND_PLAY_REPLAYED_ROUND:
        return director_play(director, &session->match.spec, error);
    case COMMAND_TOURNAMENT:
    case COMMAND_DAILY:
        return director_start_tournament(director, command.kind == COMMAND_DAILY,
                                         system_fresh_seed(), error);
    case COMMAND_NEXT_EVENT:
        return director_next_event(director, error);
    case COMMAND_WATCH_ROUND:
        return director_watch(director, session_round(session), error);
    case COMMAND_WATCH_SAVED:
        return !system_path(FOLDER_EXPORTS, director->menus.replays.names[command.index], path,
                            sizeof path) ||
               director_watch_file(director, path, error);
    case COMMAND_REPLAY_SPEED:
        session->replay_speed = command.index;
        break;
    case COMMAND_PAUSE_REPLAY:
        session->replay_paused = !session->replay_paused;
        break;
    case COMMAND_SAVE_REPLAY:
        return save_round(session, frontend->ui, error);
    case COMMAND_PICK_FILE:
        if (!frontend->window || !platform_pick_file(frontend->window)) {
            ui_notify(frontend->ui, "%s", ui_string(frontend->ui, STR_DROP_FILE));
        }
        break;
    case COMMAND_COPY_LINK:
        copy_round_link(frontend->window, &session->match);
        ui_notify(frontend->ui, "%s", ui_string(frontend->ui, STR_COPIED));
        break;
    case COMMAND_FULL_SCREEN:
        if (frontend->window) {
            platform_set_fullscreen(frontend->window, profile->settings.full_screen);
        }
        profile_save_settings(profile);
        break;
    case COMMAND_SAVE_SETTINGS:
        profile_save_settings(profile);
        break;
    }
    return true;
}

void run_screen_command(director_t *director, screen_command_t command) {
    problem_t error;
    if (!try_command(director, command, &error)) {
        frontend_warn(director->host.frontend, &error);
    }
}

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
    if (top == SCREEN_PLAY && pauses) {
        return (screen_command_t){COMMAND_OPEN, SCREEN_PAUSE};
    }
    if (top == SCREEN_PLAY) {
        bool holds = director->session->kind == SESSION_REPLAY && button == BUTTON_SPACE;
        return (screen_command_t){holds ? COMMAND_PAUSE_REPLAY : COMMAND_NONE};
    }
    if (top == SCREEN_STANDINGS && is_bound(input, &ACTION_RETRY, button)) {
        return (screen_command_t){COMMAND_RETRY};
    }
    bool goes_back = pauses || button == BUTTON_ESCAPE || button == BUTTON_PAD_EAST;
    return (screen_command_t){goes_back ? COMMAND_BACK : COMMAND_NONE};
}

/// True if the screens took the event.
static bool offer_to_screens(director_t *director, const event_t *event) {
    frontend_t *frontend = director->host.frontend;
    if (rebinding_take(&director->menus.rebinding, event, &director->host.profile->settings.keys)) {
        ui_notify(frontend->ui, "%s", "");
        profile_save_settings(director->host.profile);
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
    if (!offer_to_screens(director, event)) {
        input_handle(input, event);
    } else {
        input_note_device(input, event);
    }
    if (event->type == EVENT_FOCUS_LOST && top_screen(&director->menus) == SCREEN_PLAY &&
        director->session->kind == SESSION_PLAYER &&
        director->session->match.outcome.phase == ROUND_PLAYING) {
        director_open_screen(director, SCREEN_PAUSE);
    }
}
