// The app's screens, as a stack over the game on show.
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/app.h"

// screens.c

void screens_reset(app_t *self, screen_id_t bottom);
void screens_push(app_t *self, screen_id_t next);
void screens_pop(app_t *self);
screen_id_t screens_top(const app_t *self);
/// Describes the top screen to the interface, and acts on what is pressed there.
void screens_show(app_t *self, float seconds);

// parts.c

/// The string in the player's language.
const char *say(const app_t *self, string_t id);
bool say_button(app_t *self, const char *id, string_t label, ui_look_t style);
/// A button that shares the width of its row; the second also shows the key that does the same.
bool row_button(app_t *self, const char *id, string_t label, ui_look_t style);
bool key_button(app_t *self, const char *id, string_t label, const char *key, ui_look_t style);
/// Opens a panel with a title and a column that scrolls. It keeps clear of a game behind the menus.
void open_page(app_t *self, const char *title, float width);
/// Closes it, with a button that goes back.
void close_page(app_t *self);
/// The results card's panel, which keeps to one side so that the winner can be seen.
ui_box_t results_box(const app_t *self);
/// A medal `size` points high, if it is one.
void show_medal(ui_t *ui, medal_t award, float size);
void show_score(app_t *self, ui_style_t style, const game_mode_t *mode, double score);
/// A record's score and medal, at the end of a row.
void show_record(app_t *self, record_name_t name, const game_mode_t *mode);
/// Starts a game with its own tuning, and reports a failure.
void start_round(app_t *self, const game_t *kind, int mode, int level, uint64_t seed);
void go_to_menu(app_t *self);

// One for each screen

void show_play(app_t *self);
void show_results(app_t *self);
void show_menu(app_t *self);
void show_modes(app_t *self);
void show_levels(app_t *self);
void show_replays(app_t *self);
void show_settings(app_t *self);
void show_controls(app_t *self);
void show_pause(app_t *self);
void show_standings(app_t *self);

// replays.c

/// Finds the saved replays, for show_replays.
void list_replays(app_t *self);
/// Saves the latest round among the player's files, and says where.
void save_round(app_t *self);

// key_names.c

const char *key_name(app_t *self, button_t which);

/// Fills the key caps that prompts use.
void name_keys(app_t *self);

// controls.c
/// Binds a pressed button if an action waits for one. True if it took the event.
bool controls_capture(app_t *self, const event_t *pressed);

// results.c

/// Starts the round on show again, with its seed or a new one.
void play_again(app_t *self, bool same_seed);

// standings.c

void standings_retry(app_t *self, bool same_seed);

#endif
