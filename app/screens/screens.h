// The app's screens, as a stack over the game on show.
#ifndef APP_SCREENS_SCREENS_H
#define APP_SCREENS_SCREENS_H

#include "app/app.h"

// screens.c

void screens_reset(app *self, screen_id bottom);
void screens_push(app *self, screen_id next);
void screens_pop(app *self);
screen_id screens_top(const app *self);
/// Describes the top screen to the interface, and acts on what is pressed there.
void screens_show(app *self, float seconds);

// parts.c

/// The string in the player's language.
const char *say(const app *self, string_id id);
bool say_button(app *self, const char *id, string_id label, ui_look style);
/// A button that shares the width of its row; the second also shows the key that does the same.
bool row_button(app *self, const char *id, string_id label, ui_look style);
bool key_button(app *self, const char *id, string_id label, const char *key, ui_look style);
/// Opens a panel with a title and a column that scrolls. It keeps clear of a game behind the menus.
void open_page(app *self, const char *title, float width);
/// Closes it, with a button that goes back.
void close_page(app *self);
/// The results card's panel, which keeps to one side so that the winner can be seen.
ui_box results_box(const app *self);
/// A medal `size` points high, if it is one.
void show_medal(ui *screen, medal award, float size);
void show_score(app *self, ui_style style, const game_mode *mode, double score);
/// A record's score and medal, at the end of a row.
void show_record(app *self, record_name name, const game_mode *mode);
/// Starts a game with its own tuning, and reports a failure.
void start_round(app *self, const game *kind, int mode, int level, uint64_t seed);
void go_to_menu(app *self);

// One for each screen

void show_play(app *self);
void show_results(app *self);
void show_menu(app *self);
void show_modes(app *self);
void show_levels(app *self);
void show_replays(app *self);
void show_settings(app *self);
void show_controls(app *self);
void show_pause(app *self);
void show_standings(app *self);

// replays.c

/// Finds the saved replays, for show_replays.
void list_replays(app *self);
/// Saves the latest round among the player's files, and says where.
void save_round(app *self);

// key_names.c

const char *key_name(app *self, button which);

/// Fills the key caps that prompts use.
void name_keys(app *self);

// controls.c
/// Binds a pressed button if an action waits for one. True if it took the event.
bool controls_capture(app *self, const event *pressed);

// results.c

/// Starts the round on show again, with its seed or a new one.
void play_again(app *self, bool same_seed);

// standings.c

void standings_retry(app *self, bool same_seed);

#endif
