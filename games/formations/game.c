// The formations game's modes and actions.
#include "games/formations/game.h"

#include "games/formations/drill/view.h"
#include "games/formations/parade/view.h"

static const game_mode_t MODES[] = {
    {.name = "parade",
     .rules = &PARADE_RULES,
     .view = &PARADE_VIEW,
     .title = STR_PARADE,
     .summary = STR_PARADE_SUMMARY,
     .endless = true},
    {.name = "drill",
     .rules = &DRILL_RULES,
     .view = &DRILL_VIEW,
     .title = STR_DRILL,
     .summary = STR_DRILL_SUMMARY,
     .score_format = STR_POINTS,
     .score_format_one = STR_ONE_POINT,
     .levels = COURSE_COUNT,
     .level_titles = STR_COURSES},
};

const action_t ACTION_PREVIOUS_FORMATION = {
    "previous_formation",
    STR_ACTION_PREVIOUS_FORMATION,
    {BUTTON_LETTER('Q'), BUTTON_NONE, BUTTON_PAD_LEFT_BUMPER}};
const action_t ACTION_NEXT_FORMATION = {"next_formation",
                                        STR_ACTION_NEXT_FORMATION,
                                        {BUTTON_LETTER('E'), BUTTON_NONE, BUTTON_PAD_RIGHT_BUMPER}};
const action_t STANCE_ACTIONS[] = {
    {"block", STR_ACTION_BLOCK, {BUTTON_DIGIT(1)}},
    {"column", STR_ACTION_COLUMN, {BUTTON_DIGIT(2)}},
    {"line", STR_ACTION_LINE, {BUTTON_DIGIT(3)}},
    {"ring", STR_ACTION_RING, {BUTTON_DIGIT(4)}},
    {"split", STR_ACTION_SPLIT, {BUTTON_DIGIT(5)}},
    {"wedge", STR_ACTION_WEDGE, {BUTTON_DIGIT(6)}},
};

const game_t formations_game = {
    .name = "formations",
    .title = STR_FORMATIONS,
    .summary = STR_FORMATIONS_SUMMARY,
    .emblem = formations_emblem,
    .modes = MODES,
    .mode_count = TY_COUNT_OF(MODES),
    .actions =
        (const action_t *const[]){
            &ACTION_CONFIRM, &ACTION_ORDER, &ACTION_LOOK_UP, &ACTION_LOOK_DOWN, &ACTION_LOOK_LEFT,
            &ACTION_LOOK_RIGHT, &ACTION_ZOOM_IN, &ACTION_ZOOM_OUT, &ACTION_PREVIOUS_FORMATION,
            &ACTION_NEXT_FORMATION, &STANCE_ACTIONS[0], &STANCE_ACTIONS[1], &STANCE_ACTIONS[2],
            &STANCE_ACTIONS[3], &STANCE_ACTIONS[4], &STANCE_ACTIONS[5], NULL},
};
