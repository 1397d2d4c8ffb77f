// Archery's table: its modes, its intent by name, its JSON, and its rules behind untyped pointers.
#include "games/archery/game.h"

#include "games/archery/rules/arrows.h"
#include "games/archery/rules/bot.h"
#include "games/archery/rules/wind.h"
#include "games/archery/view.h"

#define FLAG(field) PARAMETER(archery_intent_t, field, SWITCH, 0, 1)
#define SLOPE(name, field) \
    NAMED_PARAMETER(name, archery_intent_t, field, NUMBER, -ARCHERY_MAX_AIM, ARCHERY_MAX_AIM)

static const ty_parameter INTENT[] = {
    FLAG(start),
    FLAG(retry),
    FLAG(nock),
    FLAG(draw),
    FLAG(loose),
    FLAG(nock_next),
    SLOPE("aim_x", aim.x),
    SLOPE("aim_y", aim.y),
};

static void default_tuning(int mode, int level, void *tuning) {
    (void)level;
    *(archery_tuning_t *)tuning = archery_default_tuning((archery_mode_t)mode);
}

static ty_status create(const round_setup_t *setup, void **rules) {
    archery_t *made = NULL;
    ty_status status =
        archery_create(setup->tuning, setup->players, setup->seed, setup->allocator, &made);
    *rules = made;
    return status;
}

static void step(void *rules, const void *intent) {
    archery_step(rules, intent);
}

static void write_pair(json_t *out, ty_vec2 pair) {
    json_number(out, "x", (double)pair.x);
    json_number(out, "y", (double)pair.y);
}

static void write_shot(json_t *out, const archery_shot_t *shot) {
    static const char *const MISSES[] = {NULL, "high", "low", "left", "right"};
    json_begin_object(out, NULL);
    json_whole(out, "points", shot->points);
    json_whole(out, "ring", shot->ring);
    json_number(out, "distance", (double)shot->distance);
    json_begin_object(out, "wind");
    write_pair(out, shot->wind);
    json_end_object(out);
    if (shot->miss) {
        json_null(out, "x");
        json_null(out, "y");
        json_string(out, "miss", MISSES[shot->miss]);
    } else {
        write_pair(out, shot->at);
    }
    json_end_object(out);
}

static void write_wind(json_t *out, ty_vec2 wind) {
    static const char *const SOURCES[] = {"calm", "N", "NE", "E", "SE", "S", "SW", "W", "NW"};
    json_begin_object(out, "wind");
    write_pair(out, wind);
    json_whole(out, "level", archery_wind_level(wind));
    json_string(out, "from", SOURCES[archery_wind_source(wind)]);
    json_end_object(out);
}

static void write_archer(json_t *out, const archery_t *rules, int seat) {
    const archer_t *archer = &rules->round.archers[seat];
    json_whole(out, "score", archer->score);
    json_bool(out, "nocked", archery_is_nocked(rules, seat));
    write_wind(out, archery_wind(rules, seat));
    json_whole(out, "arrows", archer->loosed);
    json_whole(out, "streak", archer->streak);
    json_whole(out, "last_ten", archer->last_run);
    json_whole(out, "best_ten", archer->best_run);
    json_whole(out, "shots_left_out", archery_first_shot(rules, seat));
    json_begin_array(out, "shots");
    for (int i = archery_first_shot(rules, seat); i < archer->landed; i++) {
        write_shot(out, archery_shot_at(rules, seat, i));
    }
    json_end_array(out);
}

static void write_json(const void *game, json_t *out) {
    static const char *const STATES[] = {"ready", "playing", "finished"};
    const archery_t *rules = game;
    json_string(out, "state", STATES[rules->round.phase]);
    json_bool(out, "trembling", archery_is_trembling(rules));
    json_number(out, "distance", (double)rules->round.distance);
    if (rules->tuning.time_limit > 0) {
        json_number(out, "time_left", (double)archery_time_left(rules));
    }
    write_archer(out, rules, 0);
    if (rules->players > 1) {
        json_whole(out, "turn", rules->round.turn);
        json_begin_array(out, "archers");
        for (int seat = 0; seat < rules->players; seat++) {
            json_begin_object(out, NULL);
            write_archer(out, rules, seat);
            json_end_object(out);
        }
        json_end_array(out);
    }
}

static void start_bot(void *bot, skill_t level, uint64_t seed) {
    *(archery_bot_t *)bot = archery_bot_start(level, seed);
}

static bool play_bot(void *bot, const void *game, void *intent) {
    return archery_bot_play(bot, game, intent);
}

static void seat_bot(void *bot, int seat) {
    ((archery_bot_t *)bot)->seat = seat;
}

static const game_rules_t RULES = {
    .version = 1,
    .tuning = {{ARCHERY_TUNING, ARCHERY_TUNING_COUNT}, sizeof(archery_tuning_t)},
    .default_tuning = default_tuning,
    .intent = {{INTENT, TY_COUNT_OF(INTENT)}, sizeof(archery_intent_t)},
    .create = create,
    .destroy = archery_destroy,
    .step = step,
    .outcome = archery_outcome,
    .hash = archery_hash,
    .write_json = write_json,
    .bot_size = sizeof(archery_bot_t),
    .start_bot = start_bot,
    .play_bot = play_bot,
    .seat_bot = seat_bot,
};

static const game_mode_t MODES[ARCHERY_MODE_COUNT] = {
    [ARCHERY_CLASSIC] = {.name = "classic",
                         .rules = &RULES,
                         .view = &ARCHERY_VIEW,
                         .title = STR_CLASSIC,
                         .summary = STR_ARCHERY_CLASSIC_SUMMARY,
                         .score_format = STR_POINTS,
                         .score_format_one = STR_ONE_POINT,
                         .endless = true,
                         .max_players = MAX_PLAYERS,
                         .by_turns = true,
                         .seat_action = &ACTION_DRAW},
    [ARCHERY_OLYMPIC] = {.name = "olympic",
                         .rules = &RULES,
                         .view = &ARCHERY_VIEW,
                         .title = STR_ARCHERY_OLYMPIC,
                         .summary = STR_ARCHERY_OLYMPIC_SUMMARY,
                         .score_format = STR_ARCHERY_RING_POINTS,
                         .score_format_one = STR_ARCHERY_ONE_RING_POINT,
                         .max_players = MAX_PLAYERS,
                         .by_turns = true,
                         .seat_action = &ACTION_DRAW},
    [ARCHERY_FAIR] = {.name = "fair",
                      .rules = &RULES,
                      .view = &ARCHERY_VIEW,
                      .title = STR_ARCHERY_FAIR,
                      .summary = STR_ARCHERY_FAIR_SUMMARY,
                      .score_format = STR_POINTS,
                      .score_format_one = STR_ONE_POINT,
                      .max_players = MAX_PLAYERS,
                      .seat_action = &ACTION_DRAW},
};

static const game_option_t OPTIONS[] = {
    [AIM_WITHOUT_HOLDING] = {"aim_without_holding", STR_AIM_WITHOUT_HOLDING},
    [NOCK_BY_ITSELF] = {"nock_by_itself", STR_NOCK_BY_ITSELF},
};

const game_t archery_game = {
    .name = "archery",
    .title = STR_ARCHERY,
    .summary = STR_ARCHERY_SUMMARY,
    .emblem = archery_emblem,
    .sounds = ARCHERY_SOUNDS,
    .modes = MODES,
    .mode_count = TY_COUNT_OF(MODES),
    .actions = (const action_t *const[]){&ACTION_CONFIRM, &ACTION_NOCK, &ACTION_DRAW,
                                         &ACTION_LET_DOWN, NULL},
    .options = OPTIONS,
    .option_count = TY_COUNT_OF(OPTIONS),
};
