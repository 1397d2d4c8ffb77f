// The game's tables: its modes, its rules as the app calls them, and the stage for each mode.
#include "games/formations/game.h"

#include "games/formations/drill_stage.h"
#include "games/formations/link.h"
#include "games/formations/parade_stage.h"
#include "games/formations/rules/bot.h"
#include "games/formations/settings.h"

#include <stdlib.h>

static const byte_field_t drawings[] = {
    {.name = "path", .offset = offsetof(formations_intent_t, path), .size = sizeof(ty_path)},
    {.name = "mask", .offset = offsetof(formations_intent_t, mask), .size = sizeof(ty_mask)},
    {.name = "words", .offset = offsetof(formations_intent_t, words), .size = MOST_WORD_BYTES},
};

static void default_tuning(int mode, int level, void *tuning) {
    (void)mode;
    *(formations_tuning_t *)tuning = formations_default_tuning(level);
}

static bool set(const void *rules, const setting_t *settings, int count, void *tuning, void *intent,
                problem_t *error) {
    if (rules) {
        return formations_set(rules, settings, count, intent, error);
    }
    for (int i = 0; i < count; i++) {
        if (!formations_could_set(FORMATIONS_PARADE, settings[i], error)) {
            return false;
        }
    }
    formations_make_room(settings, count, tuning);
    return true;
}

static ty_status create(const round_setup_t *setup, void **rules) {
    formations_def_t def = {.mode = (formations_mode_t)setup->mode,
                            .seed = setup->seed,
                            .tuning = *(const formations_tuning_t *)setup->tuning,
                            .allocator = setup->allocator,
                            .parallel = setup->parallel};
    formations_t *made = NULL;
    ty_status status = formations_create(&def, &made);
    *rules = made;
    return status;
}

static void destroy(void *rules) {
    formations_destroy(rules);
}

static void step(void *rules, const void *intent) {
    formations_step(rules, intent);
}

static outcome_t get_outcome(const void *rules) {
    return formations_outcome(rules);
}

static uint64_t hash(const void *rules) {
    return formations_hash(rules);
}

static void write_counts(json_t *out, const char *shape, int units, int arrived) {
    json_string(out, "shape", shape);
    json_whole(out, "units", units);
    json_whole(out, "arrived", arrived);
}

static void write_parade(const parade_t *rules, json_t *out) {
    const parade_company_t *both = rules->companies;
    write_counts(out, ty_shape_name(both[rules->selected].formation.shape),
                 both[0].units + both[1].units,
                 parade_arrived(&both[0]) + parade_arrived(&both[1]));
    json_begin_array(out, "companies");
    for (int i = 0; i < parade_company_count(rules); i++) {
        json_begin_object(out, NULL);
        write_counts(out, ty_shape_name(both[i].formation.shape), both[i].units,
                     parade_arrived(&both[i]));
        json_bool(out, "too_tight", parade_too_tight(&both[i]));
        json_number(out, "x", (double)both[i].report.frame.position.x);
        json_number(out, "z", (double)both[i].report.frame.position.y);
        json_number(out, "facing_x", (double)both[i].report.frame.facing.x);
        json_number(out, "facing_z", (double)both[i].report.frame.facing.y);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_drill(const drill_t *rules, json_t *out) {
    static const char *const states[] = {
        [ROUND_READY] = "ready", [ROUND_PLAYING] = "playing", [ROUND_OVER] = "finished"};
    static const char *const stances[STANCE_COUNT] = {"block", "column", "line",
                                                      "ring",  "split",  "wedge"};
    const drill_round_t *round = &rules->round;
    write_counts(out, stances[round->stance], round->alive, ty_crowd_inspect(round->crowd).arrived);
    json_string(out, "state", states[round->phase]);
    json_whole(out, "course", rules->tuning.course);
    json_whole(out, "lost", DRILL_SOLDIERS - round->alive);
    json_number(out, "elapsed", seconds_in(round->ticks));
    json_number(out, "score", drill_outcome(rules).score);
}

static const parade_t *parade_of(const void *rules) {
    const formations_t *whole = rules;
    return whole->mode == FORMATIONS_PARADE ? &whole->parade : NULL;
}

static const drill_t *drill_of(const void *rules) {
    return &((const formations_t *)rules)->drill;
}

static void write_json(const void *rules, json_t *out) {
    if (parade_of(rules)) {
        write_parade(parade_of(rules), out);
    } else {
        write_drill(drill_of(rules), out);
    }
}

static int describe(const void *rules, setting_t *pairs, char (*texts)[LINK_TEXT_BYTES], int room) {
    return parade_of(rules) ? parade_describe(parade_of(rules), pairs, texts, room) : 0;
}

static void start_bot(void *bot, skill_t level, uint64_t seed) {
    *(formations_bot_t *)bot = formations_bot_start(level, seed);
}

static bool play_bot(void *bot, const void *rules, void *intent) {
    return formations_bot_play(bot, rules, intent);
}

/// One of the two is null.
typedef struct stages {
    parade_stage_t *parade;
    drill_stage_t *drill;
} stages_t;

static void close_stage(void *stage) {
    stages_t *both = stage;
    if (both) {
        parade_close(both->parade);
        drill_close(both->drill);
        free(both);
    }
}

static void *open_stage(const void *rules, const game_context_t *context) {
    stages_t *both = calloc(1, sizeof *both);
    if (both && parade_of(rules)) {
        both->parade = parade_open(parade_of(rules), context);
    } else if (both) {
        both->drill = drill_open();
    }
    if (both && !both->parade && !both->drill) {
        free(both);
        return NULL;
    }
    return both;
}

static void control(void *stage, const void *rules, const game_context_t *context, void *intent) {
    stages_t *both = stage;
    if (both->parade) {
        parade_control(both->parade, parade_of(rules), context, intent);
    } else {
        drill_control(both->drill, drill_of(rules), context, intent);
    }
}

static void observe(void *stage, const void *rules, const game_context_t *context) {
    stages_t *both = stage;
    if (both->parade) {
        parade_observe(both->parade, parade_of(rules), context);
    } else {
        drill_observe(both->drill, drill_of(rules), context);
    }
}

static void hud(void *stage, const void *rules, const game_context_t *context) {
    stages_t *both = stage;
    if (both->parade) {
        parade_hud(both->parade, parade_of(rules), context);
    } else {
        drill_hud(both->drill, drill_of(rules), context);
    }
}

static void results(void *stage, const void *rules, const game_context_t *context) {
    (void)stage;
    if (!parade_of(rules)) {
        drill_results(drill_of(rules), context);
    }
}

static void draw(void *stage, const void *rules, const game_context_t *context, scene_t *world) {
    stages_t *both = stage;
    if (both->parade) {
        parade_draw(both->parade, parade_of(rules), context, world);
    } else {
        drill_draw(both->drill, drill_of(rules), context, world);
    }
}

static const game_rules_t RULES = {
    .version = 1,
    .runs_on_crowd = true,
    .tuning = {{FORMATIONS_TUNING, FORMATIONS_TUNING_COUNT}, sizeof(formations_tuning_t)},
    .default_tuning = default_tuning,
    .intent = {{FORMATIONS_INTENT, FORMATIONS_INTENT_COUNT},
               sizeof(formations_intent_t),
               drawings,
               TY_COUNT_OF(drawings)},
    .set = set,
    .describe = describe,
    .create = create,
    .destroy = destroy,
    .step = step,
    .outcome = get_outcome,
    .hash = hash,
    .write_json = write_json,
    .bot_size = sizeof(formations_bot_t),
    .start_bot = start_bot,
    .play_bot = play_bot,
};

static const game_rules_t DRILL_RULES = {
    .version = 1,
    .runs_on_crowd = true,
    .tuning = {{FORMATIONS_TUNING, FORMATIONS_TUNING_COUNT}, sizeof(formations_tuning_t)},
    .default_tuning = default_tuning,
    .intent = {{FORMATIONS_INTENT, FORMATIONS_INTENT_COUNT},
               sizeof(formations_intent_t),
               drawings,
               TY_COUNT_OF(drawings)},
    .create = create,
    .destroy = destroy,
    .step = step,
    .outcome = get_outcome,
    .hash = hash,
    .write_json = write_json,
    .bot_size = sizeof(formations_bot_t),
    .start_bot = start_bot,
    .play_bot = play_bot,
};

static const game_view_t VIEW = {
    .open = open_stage,
    .close = close_stage,
    .control = control,
    .observe = observe,
    .hud = hud,
    .results = results,
    .draw = draw,
};

static const game_mode_t MODES[FORMATIONS_MODE_COUNT] = {
    [FORMATIONS_PARADE] = {.name = "parade",
                           .rules = &RULES,
                           .view = &VIEW,
                           .title = STR_PARADE,
                           .summary = STR_PARADE_SUMMARY,
                           .endless = true},
    [FORMATIONS_DRILL] = {.name = "drill",
                          .rules = &DRILL_RULES,
                          .view = &VIEW,
                          .title = STR_DRILL,
                          .summary = STR_DRILL_SUMMARY,
                          .score_format = STR_POINTS,
                          .levels = COURSE_COUNT,
                          .level_titles = STR_COURSES},
};

const action_t ACTION_ORDER = {
    "order", STR_ACTION_ORDER, {BUTTON_MOUSE_RIGHT, BUTTON_LETTER('F'), BUTTON_PAD_WEST}};
const action_t ACTION_LOOK_UP = {"look_up", STR_ACTION_LOOK_UP, {BUTTON_LETTER('I')}};
const action_t ACTION_LOOK_DOWN = {"look_down", STR_ACTION_LOOK_DOWN, {BUTTON_LETTER('K')}};
const action_t ACTION_LOOK_LEFT = {"look_left", STR_ACTION_LOOK_LEFT, {BUTTON_LETTER('J')}};
const action_t ACTION_LOOK_RIGHT = {"look_right", STR_ACTION_LOOK_RIGHT, {BUTTON_LETTER('L')}};
const action_t ACTION_ZOOM_IN = {
    "zoom_in", STR_ACTION_ZOOM_IN, {BUTTON_EQUAL, BUTTON_PAGE_UP, BUTTON_PAD_RIGHT_TRIGGER}};
const action_t ACTION_ZOOM_OUT = {
    "zoom_out", STR_ACTION_ZOOM_OUT, {BUTTON_MINUS, BUTTON_PAGE_DOWN, BUTTON_PAD_LEFT_TRIGGER}};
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
    .badge = EMBLEM_RANKS,
    .modes = MODES,
    .mode_count = TY_COUNT_OF(MODES),
    .actions =
        (const action_t *const[]){
            &ACTION_CONFIRM, &ACTION_ORDER, &ACTION_LOOK_UP, &ACTION_LOOK_DOWN, &ACTION_LOOK_LEFT,
            &ACTION_LOOK_RIGHT, &ACTION_ZOOM_IN, &ACTION_ZOOM_OUT, &ACTION_PREVIOUS_FORMATION,
            &ACTION_NEXT_FORMATION, &STANCE_ACTIONS[0], &STANCE_ACTIONS[1], &STANCE_ACTIONS[2],
            &STANCE_ACTIONS[3], &STANCE_ACTIONS[4], &STANCE_ACTIONS[5], NULL},
};
