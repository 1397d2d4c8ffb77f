// The game's tables: its modes, its rules as the app calls them, and the stage for each mode.
#include "games/formations/game.h"

#include "games/formations/drill_stage.h"
#include "games/formations/link.h"
#include "games/formations/parade_stage.h"
#include "games/formations/rules/bot.h"
#include "games/formations/settings.h"

#include <stdlib.h>

static const game_mode_t modes[FORMATIONS_MODE_COUNT] = {
    [FORMATIONS_PARADE] = {.name = "parade",
                           .title = STR_PARADE,
                           .summary = STR_PARADE_SUMMARY,
                           .endless = true},
    [FORMATIONS_DRILL] = {.name = "drill",
                          .title = STR_DRILL,
                          .summary = STR_DRILL_SUMMARY,
                          .score_format = STR_POINTS,
                          .tournament = true,
                          .levels = COURSE_COUNT,
                          .first_level_title = STR_COURSE_1},
};

static const intent_bytes_t drawings[] = {
    {.name = "path", .offset = offsetof(formations_intent_t, path), .size = sizeof(ty_path)},
    {.name = "mask", .offset = offsetof(formations_intent_t, mask), .size = sizeof(ty_mask)},
    {.name = "words", .offset = offsetof(formations_intent_t, words), .size = MOST_WORD_BYTES},
};

static void default_tuning(int mode, int level, void *tuning) {
    (void)mode;
    *(formations_tuning_t *)tuning = formations_default_tuning(level);
}

static bool set(const void *rules, const setting_t *settings, int count, void *intent,
                problem_t *error) {
    return formations_set(rules, settings, count, intent, error);
}

static void make_room(const setting_t *settings, int count, void *tuning) {
    formations_make_room(settings, count, tuning);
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

const game_t formations_game = {
    .name = "formations",
    .title = STR_FORMATIONS,
    .summary = STR_FORMATIONS_SUMMARY,
    .badge = EMBLEM_RANKS,
    .modes = modes,
    .mode_count = FORMATIONS_MODE_COUNT,
    .rules = {.tuning = {FORMATIONS_TUNING, FORMATIONS_TUNING_COUNT},
              .tuning_size = sizeof(formations_tuning_t),
              .default_tuning = default_tuning,
              .intent = {FORMATIONS_INTENT, FORMATIONS_INTENT_COUNT},
              .intent_bytes = drawings,
              .intent_bytes_count = TY_COUNT_OF(drawings),
              .intent_size = sizeof(formations_intent_t),
              .set = set,
              .could_set = formations_could_set,
              .make_room = make_room,
              .create = create,
              .destroy = destroy,
              .step = step,
              .outcome = get_outcome,
              .hash = hash,
              .write_json = write_json,
              .bot_size = sizeof(formations_bot_t),
              .start_bot = start_bot,
              .play_bot = play_bot},
    .describe = describe,
    .open = open_stage,
    .close = close_stage,
    .control = control,
    .observe = observe,
    .hud = hud,
    .results = results,
    .draw = draw,
};
