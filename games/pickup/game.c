// Pickup's table: its modes, its intent by name, its JSON, and its rules behind untyped pointers.
#include "games/pickup/game.h"

#include "games/pickup/rules/bot.h"
#include "games/pickup/view.h"

static const ty_parameter INTENT[] = {
    NAMED_PARAMETER("move_x", pickup_intent_t, move.x, NUMBER, -1, 1),
    NAMED_PARAMETER("move_z", pickup_intent_t, move.y, NUMBER, -1, 1),
    PARAMETER(pickup_intent_t, swing, SWITCH, 0, 1),
    PARAMETER(pickup_intent_t, start, SWITCH, 0, 1),
    PARAMETER(pickup_intent_t, retry, SWITCH, 0, 1),
};

static void default_tuning(int mode, int level, void *tuning) {
    (void)level;
    *(pickup_tuning_t *)tuning = pickup_default_tuning((pickup_mode_t)mode);
}

static ty_status create(const round_setup_t *setup, void **rules) {
    pickup_t *made = NULL;
    ty_status status =
        pickup_create(setup->tuning, setup->players, setup->seed, setup->allocator, &made);
    *rules = made;
    return status;
}

static void step(void *rules, const void *intent) {
    pickup_step(rules, intent);
}

static void write_place(json_t *out, ty_vec2 place) {
    json_number(out, "x", (double)place.x);
    json_number(out, "z", (double)place.y);
}

static void write_wave(json_t *out, const pickup_wave_t *wave) {
    json_whole(out, "wave", wave->number);
    json_number(out, "par", (double)wave->par);
    json_begin_array(out, "balls");
    for (int i = 0; i < wave->ball_count; i++) {
        json_begin_object(out, NULL);
        write_place(out, wave->balls[i].position);
        if (wave->balls[i].collected_at) {
            json_number(out, "collected_at", seconds_in(wave->balls[i].collected_at));
        } else {
            json_null(out, "collected_at");
        }
        json_end_object(out);
    }
    json_end_array(out);
    json_begin_array(out, "barrels");
    for (int i = 0; i < wave->barrel_count; i++) {
        if (wave->barrels[i].standing) {
            json_begin_object(out, NULL);
            write_place(out, wave->barrels[i].position);
            json_end_object(out);
        }
    }
    json_end_array(out);
}

static void write_knights(json_t *out, const pickup_t *game) {
    json_begin_array(out, "knights");
    for (const pickup_knight_t *each = game->round.knights;
         each < game->round.knights + game->players; each++) {
        json_begin_object(out, NULL);
        write_place(out, each->position);
        json_whole(out, "collected", each->collected);
        json_whole(out, "misses", each->misses);
        json_whole(out, "blows", each->blows);
        json_bool(out, "staggered", each->stagger_left > 0);
        json_end_object(out);
    }
    json_end_array(out);
}

static void write_json(const void *game, json_t *out) {
    static const char *const STATES[] = {"ready", "countdown", "playing", "won", "lost"};
    const pickup_round_t *round = &((const pickup_t *)game)->round;
    json_string(out, "state", STATES[round->state]);
    json_number(out, "time_limit", seconds_in(round->limit));
    json_number(out, "elapsed", seconds_in(round->elapsed));
    json_begin_object(out, "hero");
    write_place(out, round->knights[0].position);
    json_end_object(out);
    json_whole(out, "collected", round->knights[0].collected);
    json_whole(out, "misses", round->knights[0].misses);
    write_knights(out, game);
    write_wave(out, &round->wave);
}

static void start_bot(void *bot, skill_t level, uint64_t seed) {
    *(pickup_bot_t *)bot = pickup_bot_start(level, seed);
}

static bool play_bot(void *bot, const void *game, void *intent) {
    return pickup_bot_play(bot, game, intent);
}

static void seat_bot(void *bot, int seat) {
    ((pickup_bot_t *)bot)->seat = seat;
}

static const game_rules_t RULES = {
    .version = 1,
    .tuning = {{PICKUP_TUNING, PICKUP_TUNING_COUNT}, sizeof(pickup_tuning_t)},
    .default_tuning = default_tuning,
    .intent = {{INTENT, TY_COUNT_OF(INTENT)}, sizeof(pickup_intent_t)},
    .create = create,
    .destroy = pickup_destroy,
    .step = step,
    .outcome = pickup_outcome,
    .hash = pickup_hash,
    .write_json = write_json,
    .bot_size = sizeof(pickup_bot_t),
    .start_bot = start_bot,
    .play_bot = play_bot,
    .seat_bot = seat_bot,
};

static const game_mode_t MODES[PICKUP_MODE_COUNT] = {
    [PICKUP_CLASSIC] = {.name = "classic",
                        .rules = &RULES,
                        .view = &PICKUP_VIEW,
                        .has_ghost = true,
                        .title = STR_CLASSIC,
                        .summary = STR_PICKUP_CLASSIC_SUMMARY,
                        .score_format = STR_PICKUP_SECONDS,
                        .lower_is_better = true,
                        .easier = "relaxed"},
    [PICKUP_RELAXED] = {.name = "relaxed",
                        .rules = &RULES,
                        .view = &PICKUP_VIEW,
                        .has_ghost = true,
                        .title = STR_PICKUP_RELAXED,
                        .summary = STR_PICKUP_RELAXED_SUMMARY,
                        .score_format = STR_PICKUP_SECONDS,
                        .lower_is_better = true},
    [PICKUP_RUSH] = {.name = "rush",
                     .rules = &RULES,
                     .view = &PICKUP_VIEW,
                     .has_ghost = true,
                     .title = STR_PICKUP_RUSH,
                     .summary = STR_PICKUP_RUSH_SUMMARY,
                     .score_format = STR_PICKUP_BALL_COUNT,
                     .score_format_one = STR_PICKUP_ONE_BALL},
    [PICKUP_SCRAMBLE] = {.name = "scramble",
                         .rules = &RULES,
                         .view = &PICKUP_VIEW,
                         .title = STR_PICKUP_SCRAMBLE,
                         .summary = STR_PICKUP_SCRAMBLE_SUMMARY,
                         .score_format = STR_PICKUP_BALL_COUNT,
                         .score_format_one = STR_PICKUP_ONE_BALL,
                         .max_players = MAX_PLAYERS,
                         .usual_players = MAX_PLAYERS,
                         .seat_action = &ACTION_SWING},
};

const game_t pickup_game = {
    .name = "pickup",
    .title = STR_PICKUP,
    .summary = STR_PICKUP_SUMMARY,
    .emblem = pickup_emblem,
    .sounds = PICKUP_SOUNDS,
    .modes = MODES,
    .mode_count = TY_COUNT_OF(MODES),
    .actions = (const action_t *const[]){&ACTION_START, &ACTION_SWING, NULL},
};
