// The drill's rules, as the app calls and records them.
#include "games/formations/drill/rules/bot.h"
#include "games/formations/drill/view.h"

#define TUNING(...) PARAMETER(drill_tuning_t, __VA_ARGS__)
static const ty_parameter tuning_fields[] = {
    TUNING(course, WHOLE, 1, COURSE_COUNT), TUNING(march_speed, NUMBER, 0.5f, 10),
    TUNING(hurry_speed, NUMBER, 0.5f, 15),  TUNING(steer_speed, NUMBER, 0, 10),
    TUNING(soldier_speed, NUMBER, 1, 20),   TUNING(warning, NUMBER, 4, 50),
    TUNING(bronze, WHOLE, 0, 1e6f),         TUNING(silver, WHOLE, 0, 1e6f),
    TUNING(gold, WHOLE, 0, 1e6f),
};

#define INTENT(...) PARAMETER(drill_intent_t, __VA_ARGS__)
static const ty_parameter intent_fields[] = {
    INTENT(start, SWITCH, 0, 1),
    INTENT(retry, SWITCH, 0, 1),
    INTENT(stance, WHOLE, 0, STANCE_COUNT),
    INTENT(steer, NUMBER, -1, 1),
    INTENT(hurry, SWITCH, 0, 1),
};

#define TRACK(...) PARAMETER(drill_track_t, __VA_ARGS__)
static const ty_parameter track_fields[] = {
    TRACK(x, WHOLE, -1e6f, 1e6f),
    TRACK(z, WHOLE, -1e6f, 0),
    TRACK(lost, WHOLE, 0, DRILL_SOLDIERS),
    TRACK(cleared, WHOLE, 0, MAX_HAZARDS),
    TRACK(loss_x, WHOLE, -1e6f, 1e6f),
    TRACK(loss_z, WHOLE, -1e6f, 1e6f),
    TRACK(loss_hazard, WHOLE, 0, MAX_HAZARDS),
    TRACK(finished, SWITCH, 0, 1),
};

static void default_tuning(int mode, int level, void *tuning) {
    (void)mode;
    *(drill_tuning_t *)tuning = drill_default_tuning(level);
}

static ty_status create(const round_setup_t *setup, void **rules) {
    return drill_create(setup->tuning, setup->seed, setup->allocator, rules);
}

static void step(void *rules, const void *intent) {
    drill_step(rules, intent, NULL);
}

static void follow(void *rules, const void *intent, const void *track) {
    drill_step(rules, intent, track);
}

static void write_track(const void *rules, void *track) {
    *(drill_track_t *)track = ((const drill_t *)rules)->round.track;
}

static void write_json(const void *rules_state, json_t *out) {
    const drill_t *rules = rules_state;
    static const char *const states[] = {
        [ROUND_READY] = "ready", [ROUND_PLAYING] = "playing", [ROUND_OVER] = "finished"};
    const drill_round_t *round = &rules->round;
    json_string(out, "shape", STANCE_ACTIONS[round->stance].name);
    json_whole(out, "units", round->alive);
    json_whole(out, "arrived", ty_crowd_inspect(rules->crowd).arrived);
    json_string(out, "state", states[round->phase]);
    json_whole(out, "course", rules->tuning.course);
    json_whole(out, "lost", DRILL_SOLDIERS - round->alive);
    json_number(out, "elapsed", seconds_in(round->ticks));
    json_number(out, "score", drill_outcome(rules).score);
}

const game_rules_t DRILL_RULES = {
    .version = 2,
    .runs_on_crowd = true,
    .tuning = {{tuning_fields, TY_COUNT_OF(tuning_fields)}, sizeof(drill_tuning_t)},
    .default_tuning = default_tuning,
    .intent = {{intent_fields, TY_COUNT_OF(intent_fields)}, sizeof(drill_intent_t)},
    .create = create,
    .destroy = drill_destroy,
    .step = step,
    .outcome = drill_outcome,
    .hash = drill_hash,
    .write_json = write_json,
    .bot_size = sizeof(drill_bot_t),
    .start_bot = drill_bot_start,
    .play_bot = drill_bot_play,
    .track = {{track_fields, TY_COUNT_OF(track_fields)}, sizeof(drill_track_t)},
    .write_track = write_track,
    .follow = follow,
};
