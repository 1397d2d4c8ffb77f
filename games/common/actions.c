// The shared actions' names and default buttons.
#include "games/common/actions.h"

const action_t ACTION_MOVE_UP = {
    "move_up", STR_ACTION_MOVE_UP, {BUTTON_LETTER('W'), BUTTON_UP, BUTTON_PAD_UP}};
const action_t ACTION_MOVE_DOWN = {
    "move_down", STR_ACTION_MOVE_DOWN, {BUTTON_LETTER('S'), BUTTON_DOWN, BUTTON_PAD_DOWN}};
const action_t ACTION_MOVE_LEFT = {
    "move_left", STR_ACTION_MOVE_LEFT, {BUTTON_LETTER('A'), BUTTON_LEFT, BUTTON_PAD_LEFT}};
const action_t ACTION_MOVE_RIGHT = {
    "move_right", STR_ACTION_MOVE_RIGHT, {BUTTON_LETTER('D'), BUTTON_RIGHT, BUTTON_PAD_RIGHT}};
const action_t *const MOVE_ACTIONS[] = {&ACTION_MOVE_UP, &ACTION_MOVE_LEFT, &ACTION_MOVE_DOWN,
                                        &ACTION_MOVE_RIGHT, NULL};
const action_t ACTION_RETRY = {
    "retry", STR_ACTION_RETRY, {BUTTON_LETTER('R'), BUTTON_NONE, BUTTON_PAD_BACK}};
const action_t ACTION_PAUSE = {
    "pause", STR_ACTION_PAUSE, {BUTTON_ESCAPE, BUTTON_NONE, BUTTON_PAD_START}};
const action_t ACTION_PANEL = {
    "panel", STR_ACTION_PANEL, {BUTTON_TAB, BUTTON_NONE, BUTTON_PAD_NORTH}};
const action_t ACTION_START = {
    "start", STR_ACTION_START, {BUTTON_SPACE, BUTTON_NONE, BUTTON_PAD_SOUTH}};
const action_t ACTION_CONFIRM = {
    "confirm", STR_ACTION_CONFIRM, {BUTTON_ENTER, BUTTON_NONE, BUTTON_PAD_SOUTH}};

ty_vec2 actions_move(const input_t *in) {
    return input_direction(
        in, (axes_t){&ACTION_MOVE_UP, &ACTION_MOVE_DOWN, &ACTION_MOVE_LEFT, &ACTION_MOVE_RIGHT, 0});
}
