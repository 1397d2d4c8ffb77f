// Pieces that several screens are built from.
#ifndef APP_SCREENS_WIDGETS_H
#define APP_SCREENS_WIDGETS_H

#include "app/screens/screens.h"
#include "art/emblems.h"
#include "art/palette.h"

/// ASK(screen, COMMAND_X, .field = value) makes that the screen's answer.
#define ASK(screen, ...) ((screen)->command = (screen_command_t){__VA_ARGS__})

void show_string(ui_t *ui, ui_style_t style, string_t string);
/// In gold.
void show_title(ui_t *ui, ui_style_t style, string_t string);

/// A button that gives a command. In a row it shares the width, and `key` is shown on it.
typedef struct command_button {
    const char *id;
    string_t label;
    screen_command_t command;
    ui_look_t look;
    const action_t *key;
} command_button_t;

void show_button(screen_t *screen, command_button_t button);
/// True if it was pressed.
bool show_row_button(screen_t *screen, command_button_t button);
#define BUTTON(screen, ...) show_button(screen, (command_button_t){__VA_ARGS__})
#define ROW_BUTTON(screen, ...) show_row_button(screen, (command_button_t){__VA_ARGS__})
/// A row with "New round" and "Retry".
void show_again_buttons(screen_t *screen);

/// Where a page keeps clear of a game behind the menus.
ui_anchor_t page_anchor(const screen_t *screen);
/// Opens a panel there, with a title and a column that scrolls.
void open_page(screen_t *screen, string_t title, float width);
/// Closes it, with a button that goes back.
void close_page(screen_t *screen);
/// The results card's panel, which keeps to one side so that the winner can be seen.
ui_box_t results_box(const ui_t *ui);

/// A medal `size` points high, if it is one.
void show_medal(ui_t *ui, medal_t medal, float size);
/// A null mode stands for a tournament.
void show_score(ui_t *ui, ui_style_t style, const game_mode_t *mode, double score);
/// "Best" and the record's score, if there is one.
void show_best(ui_t *ui, const record_t *best, const game_mode_t *mode);

/// "Player 2 wins!", with that player's badge.
void show_winner(ui_t *ui, const double *scores, int players);
/// The players of the round on show, from first to last, with their scores.
void show_places(screen_t *screen);
/// In a row: opens the join screen with the players and the game that are on show.
void show_players_button(screen_t *screen);
/// On the results card of a tournament by turns: the next player, or the standings.
void show_next_turn_button(screen_t *screen);

/// During a round or tournament that answers a challenge. Call it after the rest of the HUD.
void show_score_to_beat(screen_t *screen);
/// Who won the challenge in hand, given the player's result.
void show_verdict(screen_t *screen, result_t own);
/// In a row. `answers` words it as a reply.
void show_challenge_button(screen_t *screen, bool answers);

#endif
