// Names the battle's tuning values, intent and track, and writes its JSON.
#include "games/battle/rules_table.h"

#include "games/battle/rules/bot.h"

#define FIELD_LIMIT 8192.0f

#define TUNING(...) PARAMETER(battle_tuning_t, __VA_ARGS__)
static const ty_parameter tuning_fields[] = {
    TUNING(battle, WHOLE, 0, CAMPAIGN_BATTLES),
    TUNING(soldiers, WHOLE, MIN_SOLDIERS, MAX_SOLDIERS),
    TUNING(enemy, WHOLE, 1, ENEMY_LEVELS),
    TUNING(time_limit, WHOLE, 1, 3600),
    TUNING(bronze, WHOLE, 0, 1e6f),
    TUNING(silver, WHOLE, 0, 1e6f),
    TUNING(gold, WHOLE, 0, 1e6f),
};

#define INTENT(...) PARAMETER(battle_intent_t, __VA_ARGS__)
#define ORDER(name, field, ...) NAMED_PARAMETER(name, battle_intent_t, order.field, __VA_ARGS__)
static const ty_parameter intent_fields[] = {
    INTENT(start, SWITCH, 0, 1),
    INTENT(retry, SWITCH, 0, 1),
    INTENT(rewind, SWITCH, 0, 1),
    INTENT(pace, WHOLE, 0, BATTLE_PACE_COUNT - 1),
    ORDER("regiments", regiments, WHOLE, 0, (1 << MAX_REGIMENTS) - 1),
    ORDER("order", kind, WHOLE, 0, ORDER_KIND_COUNT - 1),
    ORDER("shape", shape, WHOLE, 0, REGIMENT_SHAPE_COUNT),
    ORDER("queue", queue, SWITCH, 0, 1),
    ORDER("x", place.x, NUMBER, -FIELD_LIMIT, FIELD_LIMIT),
    ORDER("z", place.y, NUMBER, -FIELD_LIMIT, FIELD_LIMIT),
    ORDER("facing_x", facing.x, NUMBER, -FIELD_LIMIT, FIELD_LIMIT),
    ORDER("facing_z", facing.y, NUMBER, -FIELD_LIMIT, FIELD_LIMIT),
    ORDER("width", width, NUMBER, 0, FIELD_LIMIT),
    ORDER("target", target, WHOLE, 0, TARGET_GATE),
};

#define TRACK(...) PARAMETER(battle_track_t, __VA_ARGS__)
#define REGIMENT_FIELD(name, side, index, field, ...)                                     \
    NAMED_PARAMETER(name #index "_" #field, battle_track_t, regiments[side][index].field, \
                    __VA_ARGS__)
#define REGIMENT(...)                                                     \
    REGIMENT_FIELD(__VA_ARGS__, fallen, WHOLE, 0, MAX_SOLDIERS),          \
        REGIMENT_FIELD(__VA_ARGS__, broken, SWITCH, 0, 1),                \
        REGIMENT_FIELD(__VA_ARGS__, x, WHOLE, -FIELD_LIMIT, FIELD_LIMIT), \
        REGIMENT_FIELD(__VA_ARGS__, z, WHOLE, -FIELD_LIMIT, FIELD_LIMIT)
#define PAIR(index) REGIMENT("b", SIDE_PLAYER, index), REGIMENT("c", SIDE_ENEMY, index)
static const ty_parameter track_fields[] = {
    PAIR(0),
    PAIR(1),
    PAIR(2),
    PAIR(3),
    PAIR(4),
    PAIR(5),
    PAIR(6),
    PAIR(7),
    PAIR(8),
    PAIR(9),
    TRACK(gate_down, SWITCH, 0, 1),
    TRACK(finished, SWITCH, 0, 1),
    TRACK(won, SWITCH, 0, 1),
    TRACK(score, WHOLE, 0, 1e6f),
};

static void default_tuning(int mode, int level, void *tuning) {
    *(battle_tuning_t *)tuning = battle_default_tuning((battle_mode_t)mode, level);
}

static ty_status create(const round_setup_t *setup, void **rules) {
    battle_def_t def = {.tuning = *(const battle_tuning_t *)setup->tuning,
                        .seed = setup->seed,
                        .map = {setup->map.columns, setup->map.rows, setup->map.cells},
                        .allocator = setup->allocator,
                        .parallel = setup->parallel};
    battle_t *battle = NULL;
    ty_status status = battle_create(&def, &battle);
    *rules = battle;
    return status;
}

static void step(void *rules, const void *intent) {
    battle_step(rules, intent, NULL);
}

static void follow(void *rules, const void *intent, const void *track) {
    battle_step(rules, intent, track);
}

static void write_track(const void *rules, void *track) {
    *(battle_track_t *)track = ((const battle_t *)rules)->fight.track;
}

static void write_regiment(const regiment_t *regiment, json_t *out) {
    static const char *const kinds[] = {"spears", "archers", "horse"};
    static const char *const shapes[] = {"line", "column", "wedge", "ring", "loose"};
    static const char *const states[] = {"gone", "steady", "broken"};
    json_begin_object(out, NULL);
    json_string(out, "kind", kinds[regiment->layout.kind]);
    json_string(out, "shape", shapes[regiment->layout.shape]);
    json_string(out, "state", states[regiment->state]);
    json_whole(out, "soldiers", regiment->soldiers);
    json_number(out, "morale", (double)regiment->morale);
    json_number(out, "x", (double)regiment->centre.x);
    json_number(out, "z", (double)regiment->centre.y);
    json_end_object(out);
}

static void write_json(const void *rules, json_t *out) {
    const battle_t *battle = rules;
    json_string(out, "state",
                battle->phase == ROUND_READY     ? "ready"
                : battle->phase == ROUND_PLAYING ? "playing"
                : battle->won                    ? "won"
                                                 : "lost");
    json_number(out, "elapsed", seconds_in(battle->played_ticks));
    json_whole(out, "soldiers", battle->tuning.soldiers);
    json_whole(out, "score", battle->score);
    json_begin_array(out, "sides");
    for (const side_t *side = battle->fight.sides; side < battle->fight.sides + SIDE_COUNT;
         side++) {
        json_begin_object(out, NULL);
        json_whole(out, "standing", side->standing);
        json_whole(out, "fallen", side->fallen);
        json_whole(out, "fled", side->fled);
        json_begin_array(out, "regiments");
        for (int i = 0; i < side->regiment_count; i++) {
            write_regiment(&side->regiments[i], out);
        }
        json_end_array(out);
        json_end_object(out);
    }
    json_end_array(out);
}

const game_rules_t BATTLE_RULES = {
    .version = 1,
    .runs_on_crowd = true,
    .tuning = {{tuning_fields, TY_COUNT_OF(tuning_fields)}, sizeof(battle_tuning_t)},
    .default_tuning = default_tuning,
    .intent = {{intent_fields, TY_COUNT_OF(intent_fields)}, sizeof(battle_intent_t)},
    .create = create,
    .destroy = battle_destroy,
    .step = step,
    .outcome = battle_outcome,
    .hash = battle_hash,
    .write_json = write_json,
    .bot_size = sizeof(battle_bot_t),
    .start_bot = battle_bot_start,
    .play_bot = battle_bot_play,
    .track = {{track_fields, TY_COUNT_OF(track_fields)}, sizeof(battle_track_t)},
    .write_track = write_track,
    .follow = follow,
};
