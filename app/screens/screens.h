// The app's screens, as a stack over the session on show. A screen only describes itself to the
// interface, and answers with a command for the director to carry out.
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/play/session.h"
#include "app/play/tournament.h"
#include "app/storage/saved_files.h"

typedef enum screen_id {
    SCREEN_PLAY,
    SCREEN_MENU,
    SCREEN_MODES,
    SCREEN_LEVELS,
    SCREEN_REPLAYS,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_PAUSE,
    SCREEN_UNFINISHED,
    SCREEN_QUESTION,
    SCREEN_STANDINGS,
    SCREEN_CHALLENGE,
    SCREEN_JOIN,
    SCREEN_PODIUM, ///< The standings of a tournament by turns.
    SCREEN_COUNT
} screen_id_t;

typedef enum command_kind {
    COMMAND_NONE,
    COMMAND_OPEN, ///< Puts `screen` on top.
    COMMAND_BACK,
    COMMAND_MENU,
    COMMAND_QUIT,
    COMMAND_PLAY,          ///< `game`, `mode` and `level`, with a fresh seed.
    COMMAND_NEW_ROUND,     ///< Of the mode on show, or of the tournament that is over.
    COMMAND_RETRY,         ///< The same, with the same seed.
    COMMAND_RESTART_EVENT, ///< The same, at a cost that the player has accepted.
    COMMAND_CHANGE_ROUND,  ///< As the game asked, in `change`.
    COMMAND_PLAY_REPLAYED_ROUND,
    COMMAND_TOURNAMENT,
    COMMAND_DAILY,
    COMMAND_RESUME_TOURNAMENT, ///< Goes on with `tournament`.
    COMMAND_DISCARD_TOURNAMENT,
    COMMAND_START_PARTY, ///< As the menus' `join` says.
    COMMAND_NEXT_TURN,
    COMMAND_SHOW_STANDINGS,
    COMMAND_WATCH_ROUND,
    COMMAND_STOP_WATCHING,
    COMMAND_WATCH_SAVED,  ///< Number `index` in the list of replays.
    COMMAND_REPLAY_SPEED, ///< To `index`.
    COMMAND_PAUSE_REPLAY, ///< Or plays it on.
    COMMAND_SAVE_REPLAY,
    COMMAND_SAVE_BACKUP,
    COMMAND_PICK_FILE,
    COMMAND_COPY_LINK,
    COMMAND_CHALLENGE,     ///< Copies a challenge to the round, or the tournament, that is over.
    COMMAND_AWAIT_BUTTON,  ///< A cell of the controls now waits for its new button.
    COMMAND_SAVE_SETTINGS, ///< The screen has changed them.
    COMMAND_FULL_SCREEN,   ///< The same, for that setting.
} command_kind_t;

typedef struct screen_command {
    command_kind_t kind;
    screen_id_t screen;
    const game_t *game;
    tournament_t tournament;
    int mode, level, index;
    round_change_t change;
} screen_command_t;

/// What is asked before a command that costs points, or ends play that is not stored.
typedef struct question {
    string_t text; ///< May format `points`.
    int points;
    string_t yes;
    screen_command_t command;
} question_t;

/// An action that waits for its new button.
typedef struct rebinding {
    const action_t *action;
    binding_slot_t slot;
    char cell[48]; ///< The id of its button.
    ty_vec2 mouse;
    float seconds; ///< How much longer it waits; 0 if none does.
} rebinding_t;

enum {
    MAX_SCREEN_DEPTH = 8
};

/// What the join screen has been told.
typedef struct join {
    const game_t *game; ///< Null for a tournament.
    int mode;
    bool daily;
    seating_t seating;
} join_t;

/// What the screens remember between frames.
typedef struct menus {
    screen_id_t stack[MAX_SCREEN_DEPTH]; ///< The first is the play, the menu or the podium.
    int depth;
    int game, mode; ///< Whose modes or courses are listed.
    bool daily;     ///< Whose unfinished tournaments are.
    int controls_page;
    int held_text_size; ///< The size that the settings page keeps after it is changed there, or 0.
    question_t question;
    rebinding_t rebinding;
    join_t join;
    replay_list_t replays;
} menus_t;

/// What the screens are given for one frame.
typedef struct screen {
    ui_t *ui;
    const frontend_t *frontend;
    menus_t *menus;
    profile_t *profile; ///< Only its settings may be changed.
    const session_t *session;
    const tournament_t *tournament; ///< Null unless one is being played.
    bool watching_own_round;
    const standings_t *standings; ///< Null unless the tournament is by turns.
    screen_command_t command;     ///< The answer.
} screen_t;

static inline screen_id_t top_screen(const menus_t *menus) {
    return menus->stack[menus->depth];
}

/// Describes the top screen, `seconds` after the last frame, and returns what the player asked for.
screen_command_t screens_show(screen_t screen, float seconds);

/// Gives a pressed button to the action that waits for one, and tells the player what else that
/// changed. True if it took the event.
bool rebinding_take(rebinding_t *rebinding, frontend_t *frontend, const event_t *event,
                    bindings_t *bindings);

/// The first mode for several players, with a bot in every seat.
join_t join_default(void);
/// Seats the device whose button this is, or frees a gamepad's seat. True if it took the event.
bool join_take(join_t *join, frontend_t *frontend, const event_t *event);

// One for each screen, for screens_show.
void show_play(screen_t *screen);
void show_results(screen_t *screen);
void show_menu(screen_t *screen);
void show_modes(screen_t *screen);
void show_levels(screen_t *screen);
void show_replays(screen_t *screen);
void show_settings(screen_t *screen);
void show_controls(screen_t *screen);
void show_pause(screen_t *screen);
void show_unfinished(screen_t *screen);
void show_question(screen_t *screen);
void show_standings(screen_t *screen);
void show_join(screen_t *screen);
void show_podium(screen_t *screen);
void show_challenge(screen_t *screen);

#endif
