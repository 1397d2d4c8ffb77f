// The parade's rules, as the app calls and records them.
#include "games/formations/parade/view.h"

static const ty_parameter capacity =
    PARAMETER(parade_tuning_t, capacity, WHOLE, 25, TY_FORMATION_LIMIT);

#define BYTES(name, field) \
    { name, offsetof(parade_intent_t, field), sizeof((parade_intent_t *)0)->field }
static const byte_field_t intent_bytes[] = {
    BYTES("path", own.path),         BYTES("mask", own.mask),
    BYTES("words", own.words),       BYTES("other.path", other.path),
    BYTES("other.mask", other.mask), BYTES("other.words", other.words),
    BYTES("painted", painted),
};

// NOLINTBEGIN(bugprone-macro-parentheses): `field` names a member.
#define FRAME(label, index, field)                                            \
    NAMED_PARAMETER(label #field, parade_track_t, frames[index].field, WHOLE, \
                    -10 * TY_WORLD_LIMIT, 10 * TY_WORLD_LIMIT)
// NOLINTEND(bugprone-macro-parentheses)
static const ty_parameter track_fields[] = {
    FRAME("blue_", 0, x),    FRAME("blue_", 0, z),    FRAME("blue_", 0, heading),
    FRAME("crimson_", 1, x), FRAME("crimson_", 1, z), FRAME("crimson_", 1, heading),
};

static void default_tuning(int mode, int level, void *tuning) {
    (void)mode, (void)level;
    *(parade_tuning_t *)tuning = (parade_tuning_t){DEFAULT_CAPACITY};
}

static ty_status create(const round_setup_t *setup, void **rules) {
    return parade_create(setup->tuning, setup->seed, setup->allocator, setup->parallel, rules);
}

static void step(void *rules, const void *intent) {
    parade_step(rules, intent, NULL);
}

static void follow(void *rules, const void *intent, const void *track) {
    parade_step(rules, intent, track);
}

static void write_track(const void *rules, void *track) {
    *(parade_track_t *)track = ((const parade_t *)rules)->track;
}

static void restate(const void *rules, void *intent) {
    parade_plan_t plan = parade_plan(rules);
    *(parade_intent_t *)intent = intent_to_begin(&plan);
}

static void start_bot(void *bot, skill_t level, uint64_t seed) {
    (void)level, (void)seed;
    *(parade_bot_t *)bot = (parade_bot_t){0};
}

static void write_counts(json_t *out, const char *shape, int units, int arrived) {
    json_string(out, "shape", shape);
    json_whole(out, "units", units);
    json_whole(out, "arrived", arrived);
}

static void write_json(const void *rules_state, json_t *out) {
    const parade_t *rules = rules_state;
    const parade_company_t *both = rules->companies;
    write_counts(out, ty_shape_name(both[rules->selected].formation.shape),
                 both[0].units + both[1].units,
                 parade_arrived(&both[0]) + parade_arrived(&both[1]));
    json_begin_array(out, "companies");
    for (int i = 0; i < parade_company_count(rules); i++) {
        json_begin_object(out, NULL);
        write_counts(out, ty_shape_name(both[i].formation.shape), both[i].units,
                     parade_arrived(&both[i]));
        json_bool(out, "too_tight", parade_is_too_tight(&both[i]));
        json_number(out, "x", (double)both[i].report.frame.position.x);
        json_number(out, "z", (double)both[i].report.frame.position.y);
        json_number(out, "facing_x", (double)both[i].report.frame.facing.x);
        json_number(out, "facing_z", (double)both[i].report.frame.facing.y);
        json_end_object(out);
    }
    json_end_array(out);
}

const game_rules_t PARADE_RULES = {
    .version = 2,
    .runs_on_crowd = true,
    .tuning = {{&capacity, 1}, sizeof(parade_tuning_t)},
    .default_tuning = default_tuning,
    .intent = {{PARADE_INTENT, PARADE_INTENT_COUNT},
               sizeof(parade_intent_t),
               intent_bytes,
               TY_COUNT_OF(intent_bytes)},
    .create = create,
    .destroy = parade_destroy,
    .step = step,
    .outcome = parade_outcome,
    .hash = parade_hash,
    .write_json = write_json,
    .bot_size = sizeof(parade_bot_t),
    .start_bot = start_bot,
    .play_bot = parade_bot_play,
    .track = {{track_fields, TY_COUNT_OF(track_fields)}, sizeof(parade_track_t)},
    .write_track = write_track,
    .follow = follow,
    .set = parade_set,
    .set_names = "preset, text, runs, at, points, cells, wall_site, ground_site, painted, "
                 "other.preset, other.text, "
                 "other.runs, other.at, other.points, other.cells",
    .describe = parade_describe,
    .restate = restate,
};
