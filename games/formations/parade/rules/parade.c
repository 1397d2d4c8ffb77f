// The parade's rules: making one, and stepping it in bounded work a tick.
#include "games/formations/parade/rules/parade.h"

#include "games/formations/parade/rules/commands.h"
#include "games/formations/parade/rules/companies.h"
#include "games/formations/parade/rules/recruits.h"

#include <math.h>

const int PACE_STEPS[PACE_COUNT] = {[PACE_1X] = 1, [PACE_4X] = 4, [PACE_16X] = 16};

enum {
    /// A faster pace takes further steps until this many soldiers have been moved in the tick.
    MAX_MOVES_PER_TICK = 300000,
    MOVES_FOR_MATCHING = 40000 ///< What one budget of the solver counts for.
};

static const float max_drift = 1; ///< Metres from a recorded track.

bool parade_is_busy(const parade_t *game) {
    bool busy = game->census.moving > 0 || game->leaver_count > 0 || game->tick < game->risen_at;
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        const parade_company_t *company = &game->companies[i];
        busy |= company->stale || company->report.matching || company->report.marching ||
                company->members > company->units;
    }
    return busy;
}

static void update_reports(parade_t *game) {
    game->census = ty_crowd_inspect(game->crowd);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        company_update_report(&game->companies[i]);
    }
}

static ty_status create_companies(parade_t *game, ty_parallel parallel) {
    ty_crowd_def crowd = ty_crowd_default();
    crowd.capacity = game->capacity;
    crowd.map = game->field.map;
    crowd.parallel = parallel;
    crowd.allocator = game->allocator;
    ty_status status = ty_crowd_create(&crowd, &game->crowd);
    for (int i = 0; !status.error && i < PARADE_COMPANIES; i++) {
        ty_company_def def = ty_company_default();
        def.crowd = game->crowd;
        def.capacity = game->companies[i].capacity;
        def.allocator = game->allocator;
        def.front = def.frame.facing = PARADE_FRONT;
        status = ty_company_create(&def, &game->companies[i].ranks);
    }
    return status;
}

ty_status parade_create(const parade_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                        ty_parallel parallel, void **out) {
    int first = tuning->capacity, second = first < DEFAULT_CAPACITY ? first : DEFAULT_CAPACITY;
    size_t both = (size_t)first + (size_t)second;
    // One block holds the game, and then its arrays.
    parade_t *game = rules_allocate(
        allocator, sizeof *game + both * (sizeof(soldier_t) + sizeof(leaver_t) + sizeof(ty_vec2)));
    if (!game) {
        return OUT_OF_MEMORY;
    }
    game->soldiers = (soldier_t *)(game + 1);
    game->leavers = (leaver_t *)(game->soldiers + both);
    ty_vec2 *slots = (ty_vec2 *)(game->leavers + both);
    game->companies[0] = (parade_company_t){.capacity = first, .slots = slots};
    game->companies[1] = (parade_company_t){.capacity = second, .slots = slots + first};
    game->capacity = first + second;
    game->allocator = allocator;
    game->seed = seed;
    ty_status status = field_create(&game->field, allocator);
    status = status.error ? status : create_companies(game, parallel);
    if (status.error) {
        parade_destroy(game);
        return status;
    }
    commands_apply(game, &(parade_intent_t){0});
    update_reports(game);
    *out = game;
    return status;
}

void parade_destroy(void *rules) {
    parade_t *game = rules;
    ty_company_destroy(game->companies[0].ranks);
    ty_company_destroy(game->companies[1].ranks);
    ty_crowd_destroy(game->crowd);
    ty_map_destroy(game->field.map);
    rules_release(game->allocator, game);
}

/// Counted from the soldiers and never from the clock, so that replays match.
static int affordable_steps(const parade_t *game) {
    int solving = 0;
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        solving += game->companies[i].report.matching;
    }
    bool may_wake = solving || game->events.ordered;
    int walking = may_wake ? ty_crowd_units(game->crowd).count : game->census.moving;
    int max = MAX_MOVES_PER_TICK / (1 + walking + solving * MOVES_FOR_MATCHING);
    max = max > 1 ? max : 1;
    return PACE_STEPS[game->pace] < max ? PACE_STEPS[game->pace] : max;
}

/// While time is paused the companies still work out who goes where.
static void walk(parade_t *game) {
    game->steps = affordable_steps(game);
    for (int step = 0; step == 0 || step < game->steps; step++) {
        for (int i = 0; i < PARADE_COMPANIES; i++) {
            expect_ok(ty_company_step(game->companies[i].ranks, game->steps ? TICK_SECONDS : 0));
        }
        expect_ok(ty_crowd_step(game->crowd, game->steps ? TICK_SECONDS : 0));
    }
}

static void update_track(parade_t *game) {
    for (int i = 0; i < parade_company_count(game); i++) {
        const ty_company_report *report = &game->companies[i].report;
        // A column's frame is no place where the company could stand in its shape.
        if (!report->marching || (game->tick % TICKS_PER_SECOND == 0 && report->files == 0)) {
            ty_frame frame = report->frame;
            game->track.frames[i].x = (int)roundf(frame.position.x * 10);
            game->track.frames[i].z = (int)roundf(frame.position.y * 10);
            game->track.frames[i].heading =
                (int)roundf(ty_atan2(frame.facing.x, frame.facing.y) * 360 / TY_TAU);
        }
    }
}

/// At each new sample, a frame that has drifted is put back on the track and marches on from there.
static void follow_track(parade_t *game, const parade_track_t *recorded) {
    for (int i = 0; i < parade_company_count(game); i++) {
        ty_company *ranks = game->companies[i].ranks;
        ty_company_report now = ty_company_inspect(ranks);
        ty_vec2 place = {(float)recorded->frames[i].x / 10, (float)recorded->frames[i].z / 10};
        float heading = (float)recorded->frames[i].heading * TY_TAU / 360;
        if (memcmp(&recorded->frames[i], &game->track.frames[i], sizeof recorded->frames[i]) != 0 &&
            ty_vec2_distance(place, now.frame.position) > max_drift) {
            expect_ok(
                ty_company_place(ranks, (ty_frame){place, {ty_sin(heading), ty_cos(heading)}}));
            for (int order = 0; order < game->companies[i].order_count; order++) {
                expect_ok((order ? ty_company_queue
                                 : ty_company_order)(ranks, game->companies[i].orders[order]));
            }
        }
    }
}

void parade_step(parade_t *game, const parade_intent_t *intent, const parade_track_t *recorded) {
    bool was_busy = parade_is_busy(game);
    game->events = (parade_events_t){.began = game->tick == 0 || intent->retry};
    commands_apply(game, intent);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        company_reform(game, i);
    }
    recruits_remove_departed(game); // First, so that any whom they held up walk on at once.
    walk(game);
    if (recorded) {
        follow_track(game, recorded);
    }
    update_reports(game);
    update_track(game);
    game->track = recorded ? *recorded : game->track;
    game->tick++;
    game->events.came_to_rest = was_busy && !parade_is_busy(game) && !game->events.began;
}

outcome_t parade_outcome(const void *rules) {
    const parade_t *game = rules;
    return (outcome_t){.phase = ROUND_PLAYING,
                       .began = game->events.began,
                       .busy = game->pace != PACE_PAUSED && parade_is_busy(game),
                       .seed = game->seed};
}

uint64_t parade_hash(const void *rules) {
    const parade_t *game = rules;
    int values[] = {(int)game->pace,
                    (int)game->matching,
                    game->selected,
                    game->leaver_count,
                    (int)game->field.plan.walls,
                    (int)game->field.plan.ground,
                    game->field.plan.painted_count};
    uint64_t hash = MIX(ty_crowd_hash(game->crowd), values);
    for (int i = 0; i < parade_company_count(game); i++) {
        const ty_formation *formation = &game->companies[i].formation;
        ty_parameter_span table = ty_shape_parameters(formation->shape);
        hash = MIX(hash, formation->shape);
        for (int row = 0; row < table.count; row++) {
            double value = ty_parameter_get(&table.items[row], formation);
            hash = MIX(hash, value);
        }
        hash = MIX(hash, game->companies[i].report.order);
    }
    return hash;
}
