// The actions' names and default buttons.
#include "games/common/actions.h"

#define KEY BUTTON_LETTER
#define NO_KEY BUTTON_NONE

_Static_assert((int)ACTION_COUNT <= (int)MAX_ACTIONS, "raise MAX_ACTIONS");

// Each row: name, games, then {key, other key, gamepad button, other gamepad button}.
// clang-format off
const bindings_t DEFAULT_BINDINGS = {ACTION_COUNT, {
    [ACTION_MOVE_UP] = {"move_up", IN_ALL_GAMES, {KEY('W'), BUTTON_UP, BUTTON_PAD_UP}},
    [ACTION_MOVE_DOWN] = {"move_down", IN_ALL_GAMES, {KEY('S'), BUTTON_DOWN, BUTTON_PAD_DOWN}},
    [ACTION_MOVE_LEFT] = {"move_left", IN_ALL_GAMES, {KEY('A'), BUTTON_LEFT, BUTTON_PAD_LEFT}},
    [ACTION_MOVE_RIGHT] = {"move_right", IN_ALL_GAMES, {KEY('D'), BUTTON_RIGHT, BUTTON_PAD_RIGHT}},
    [ACTION_RETRY] = {"retry", IN_ALL_GAMES, {KEY('R'), NO_KEY, BUTTON_PAD_BACK}},
    [ACTION_PAUSE] = {"pause", IN_ALL_GAMES, {BUTTON_ESCAPE, NO_KEY, BUTTON_PAD_START}},
    [ACTION_PANEL] = {"panel", IN_ALL_GAMES, {BUTTON_TAB, NO_KEY, BUTTON_PAD_NORTH}},

    [ACTION_START] = {"start", IN_PICKUP, {BUTTON_SPACE, NO_KEY, BUTTON_PAD_SOUTH}},
    [ACTION_SWING] = {"swing", IN_PICKUP,
                      {BUTTON_MOUSE_LEFT, KEY('J'), BUTTON_PAD_WEST, BUTTON_PAD_RIGHT_TRIGGER}},

    [ACTION_CONFIRM] = {"confirm", IN_ARCHERY | IN_FORMATIONS,
                        {BUTTON_ENTER, NO_KEY, BUTTON_PAD_SOUTH}},
    [ACTION_NOCK] = {"nock", IN_ARCHERY,
                     {BUTTON_SPACE, NO_KEY, BUTTON_PAD_WEST, BUTTON_PAD_RIGHT_BUMPER}},
    [ACTION_DRAW] = {"draw", IN_ARCHERY, {BUTTON_MOUSE_LEFT, KEY('J'), BUTTON_PAD_RIGHT_TRIGGER}},
    [ACTION_LET_DOWN] = {"let_down", IN_ARCHERY, {BUTTON_MOUSE_RIGHT, KEY('K'), BUTTON_PAD_EAST}},

    [ACTION_ORDER] = {"order", IN_FORMATIONS, {BUTTON_MOUSE_RIGHT, KEY('F'), BUTTON_PAD_WEST}},
    [ACTION_LOOK_UP] = {"look_up", IN_FORMATIONS, {KEY('I')}},
    [ACTION_LOOK_DOWN] = {"look_down", IN_FORMATIONS, {KEY('K')}},
    [ACTION_LOOK_LEFT] = {"look_left", IN_FORMATIONS, {KEY('J')}},
    [ACTION_LOOK_RIGHT] = {"look_right", IN_FORMATIONS, {KEY('L')}},
    [ACTION_ZOOM_IN] = {"zoom_in", IN_FORMATIONS,
                        {BUTTON_EQUAL, BUTTON_PAGE_UP, BUTTON_PAD_RIGHT_TRIGGER}},
    [ACTION_ZOOM_OUT] = {"zoom_out", IN_FORMATIONS,
                         {BUTTON_MINUS, BUTTON_PAGE_DOWN, BUTTON_PAD_LEFT_TRIGGER}},
    [ACTION_PREVIOUS_FORMATION] = {"previous_formation", IN_FORMATIONS,
                                   {KEY('Q'), NO_KEY, BUTTON_PAD_LEFT_BUMPER}},
    [ACTION_NEXT_FORMATION] = {"next_formation", IN_FORMATIONS,
                               {KEY('E'), NO_KEY, BUTTON_PAD_RIGHT_BUMPER}},
    [ACTION_BLOCK] = {"block", IN_FORMATIONS, {BUTTON_DIGIT(1)}},
    [ACTION_COLUMN] = {"column", IN_FORMATIONS, {BUTTON_DIGIT(2)}},
    [ACTION_LINE] = {"line", IN_FORMATIONS, {BUTTON_DIGIT(3)}},
    [ACTION_RING] = {"ring", IN_FORMATIONS, {BUTTON_DIGIT(4)}},
    [ACTION_SPLIT] = {"split", IN_FORMATIONS, {BUTTON_DIGIT(5)}},
    [ACTION_WEDGE] = {"wedge", IN_FORMATIONS, {BUTTON_DIGIT(6)}},
}};
// clang-format on

ty_vec2 actions_move(const input_t *in) {
    return input_direction(
        in, (axes_t){ACTION_MOVE_UP, ACTION_MOVE_DOWN, ACTION_MOVE_LEFT, ACTION_MOVE_RIGHT, 0});
}

ty_vec2 actions_look(const input_t *in) {
    return input_direction(
        in, (axes_t){ACTION_LOOK_UP, ACTION_LOOK_DOWN, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT, 1});
}

#define TITLE(name) [ACTION_##name] = STR_ACTION_##name

const string_id_t ACTION_TITLES[ACTION_COUNT] = {
    TITLE(MOVE_UP),        TITLE(MOVE_DOWN), TITLE(MOVE_LEFT),
    TITLE(MOVE_RIGHT),     TITLE(RETRY),     TITLE(PAUSE),
    TITLE(PANEL),          TITLE(START),     TITLE(SWING),
    TITLE(CONFIRM),        TITLE(NOCK),      TITLE(DRAW),
    TITLE(LET_DOWN),       TITLE(ORDER),     TITLE(LOOK_UP),
    TITLE(LOOK_DOWN),      TITLE(LOOK_LEFT), TITLE(LOOK_RIGHT),
    TITLE(ZOOM_IN),        TITLE(ZOOM_OUT),  TITLE(PREVIOUS_FORMATION),
    TITLE(NEXT_FORMATION), TITLE(BLOCK),     TITLE(COLUMN),
    TITLE(LINE),           TITLE(RING),      TITLE(SPLIT),
    TITLE(WEDGE),
};
