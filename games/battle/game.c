// The battle's modes and actions.
#include "games/battle/game.h"

#include "games/battle/rules_table.h"
#include "games/battle/view.h"

static const game_mode_t MODES[] = {
    [BATTLE_CAMPAIGN] = {.name = "campaign",
                         .rules = &BATTLE_RULES,
                         .view = &BATTLE_VIEW,
                         .title = STR_CAMPAIGN,
                         .summary = STR_CAMPAIGN_SUMMARY,
                         .score_format = STR_POINTS,
                         .score_format_one = STR_ONE_POINT,
                         .is_long = true,
                         .levels = CAMPAIGN_BATTLES,
                         .level_titles = STR_BATTLES,
                         .advance = STR_NEXT_BATTLE},
    [BATTLE_SKIRMISH] = {.name = "skirmish",
                         .rules = &BATTLE_RULES,
                         .view = &BATTLE_VIEW,
                         .title = STR_SKIRMISH,
                         .summary = STR_SKIRMISH_SUMMARY,
                         .score_format = STR_POINTS,
                         .score_format_one = STR_ONE_POINT,
                         .is_long = true,
                         .levels = SKIRMISH_SIZES * ENEMY_LEVELS,
                         .picks_level = true,
                         .takes_map = true},
};

const action_t ACTION_PREVIOUS_REGIMENT = {
    "previous_regiment",
    STR_ACTION_PREVIOUS_REGIMENT,
    {BUTTON_LETTER('Q'), BUTTON_NONE, BUTTON_PAD_LEFT_BUMPER}};
const action_t ACTION_NEXT_REGIMENT = {"next_regiment",
                                       STR_ACTION_NEXT_REGIMENT,
                                       {BUTTON_LETTER('E'), BUTTON_NONE, BUTTON_PAD_RIGHT_BUMPER}};
const action_t ACTION_ALL_REGIMENTS = {
    "all_regiments", STR_ACTION_ALL_REGIMENTS, {BUTTON_LETTER('G'), BUTTON_NONE, BUTTON_PAD_EAST}};
const action_t ACTION_HALT = {"halt", STR_ACTION_HALT, {BUTTON_LETTER('H')}};
const action_t ACTION_STOP_TIME = {
    "stop_time", STR_ACTION_STOP_TIME, {BUTTON_SPACE, BUTTON_NONE, BUTTON_PAD_LEFT_STICK}};
const action_t ACTION_HURRY = {"hurry", STR_ACTION_HURRY, {BUTTON_LETTER('T')}};
const action_t ACTION_REWIND = {
    "rewind", STR_ACTION_REWIND, {BUTTON_LETTER('U'), BUTTON_BACKSPACE}};
const action_t ACTION_CAMERA = {
    "camera", STR_ACTION_CAMERA, {BUTTON_LETTER('O'), BUTTON_NONE, BUTTON_PAD_RIGHT_STICK}};

#define REGIMENT_ACTION(number)                             \
    {                                                       \
        "regiment_" #number, STR_ACTION_REGIMENT(number), { \
            BUTTON_DIGIT((number) % 10)                     \
        }                                                   \
    }
const action_t REGIMENT_ACTIONS[] = {
    REGIMENT_ACTION(1), REGIMENT_ACTION(2),  REGIMENT_ACTION(3), REGIMENT_ACTION(4),
    REGIMENT_ACTION(5), REGIMENT_ACTION(6),  REGIMENT_ACTION(7), REGIMENT_ACTION(8),
    REGIMENT_ACTION(9), REGIMENT_ACTION(10),
};

const action_t SHAPE_ACTIONS[] = {
    [SHAPE_LINE] = {"form_line", STR_SHAPE_LINE, {BUTTON_LETTER('Z')}},
    [SHAPE_COLUMN] = {"form_column", STR_SHAPE_COLUMN, {BUTTON_LETTER('X')}},
    [SHAPE_WEDGE] = {"form_wedge", STR_SHAPE_WEDGE, {BUTTON_LETTER('C')}},
    [SHAPE_RING] = {"form_ring", STR_SHAPE_RING, {BUTTON_LETTER('V')}},
    [SHAPE_LOOSE] = {"form_loose", STR_SHAPE_LOOSE, {BUTTON_LETTER('B')}},
};

static const action_t *const ACTIONS[] = {&ACTION_CONFIRM,
                                          &ACTION_ORDER,
                                          &ACTION_PREVIOUS_REGIMENT,
                                          &ACTION_NEXT_REGIMENT,
                                          &ACTION_ALL_REGIMENTS,
                                          &SHAPE_ACTIONS[0],
                                          &SHAPE_ACTIONS[1],
                                          &SHAPE_ACTIONS[2],
                                          &SHAPE_ACTIONS[3],
                                          &SHAPE_ACTIONS[4],
                                          &ACTION_HALT,
                                          &ACTION_STOP_TIME,
                                          &ACTION_HURRY,
                                          &ACTION_REWIND,
                                          &ACTION_CAMERA,
                                          &ACTION_LOOK_UP,
                                          &ACTION_LOOK_DOWN,
                                          &ACTION_LOOK_LEFT,
                                          &ACTION_LOOK_RIGHT,
                                          &ACTION_ZOOM_IN,
                                          &ACTION_ZOOM_OUT,
                                          &REGIMENT_ACTIONS[0],
                                          &REGIMENT_ACTIONS[1],
                                          &REGIMENT_ACTIONS[2],
                                          &REGIMENT_ACTIONS[3],
                                          &REGIMENT_ACTIONS[4],
                                          &REGIMENT_ACTIONS[5],
                                          &REGIMENT_ACTIONS[6],
                                          &REGIMENT_ACTIONS[7],
                                          &REGIMENT_ACTIONS[8],
                                          &REGIMENT_ACTIONS[9],
                                          NULL};

const game_t battle_game = {
    .name = "battle",
    .title = STR_BATTLE,
    .summary = STR_BATTLE_SUMMARY,
    .emblem = battle_emblem,
    .sounds = BATTLE_SOUNDS,
    .modes = MODES,
    .mode_count = TY_COUNT_OF(MODES),
    .actions = ACTIONS,
    .backdrop_level = 4,
    .backdrop_ticks = 20 * TICKS_PER_SECOND,
};
