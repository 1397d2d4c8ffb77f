// The parade's rules: commands in, companies re-formed and marched, in bounded work a tick.
#include "games/formations/parade/rules/parade.h"

#include "games/formations/parade/rules/presets.h"
#include "games/formations/parade/rules/recruits.h"
#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

const int PACE_STEPS[PACE_COUNT] = {[PACE_1X] = 1, [PACE_4X] = 4, [PACE_16X] = 16};

enum {
    /// A company waits a tick between new slots for each this many soldiers, so that while a slider
    /// moves, each shape has time to be matched and walked toward.
    SOLDIERS_PER_REFORM_TICK = 12000,
    /// A faster pace takes further steps until this many soldiers have been moved in the tick.
    MAX_MOVES_PER_TICK = 300000,
    MAX_EXACT_MATCHING = 4096,
    MOVES_FOR_MATCHING = 40000 ///< What one budget of the solver counts for.
};

static const float company_gap = 10; ///< Between the front ranks, when the second company comes.
static const float max_drift = 1;    ///< Metres from a recorded track.

/// The company faces the camera, so that the player sees its shields and can read what it spells.
static const ty_vec2 front = {0, 1};

void parade_lay_slots(const ty_formation *formation, int count, ty_vec2 *slots) {
    expect_ok(ty_formation_slots(formation, count, slots));
    ty_shape shape = formation->shape;
    if (shape == TY_SHAPE_WEDGE || shape == TY_SHAPE_ARC || shape == TY_SHAPE_LINE) {
        for (int i = 0; i < count; i++) {
            slots[i] = within_world((ty_vec2){slots[i].x, 2 * formation->offset_z - slots[i].y});
        }
    }
}

int parade_slot_count(const parade_company_t *company, const ty_formation *formation) {
    int count = 0;
    return ty_formation_count(formation, &count).error || count > company->capacity ? 0 : count;
}

int parade_company_count(const parade_t *game) {
    return game->companies[1].units > 0 ? 2 : 1;
}

int parade_arrived(const parade_company_t *company) {
    int arrived = company->stale ? 0 : company->report.census.arrived;
    return arrived < company->units ? arrived : company->units;
}

bool parade_is_too_tight(const parade_company_t *company) {
    return company->close_slots > 0 || company->report.census.crowded > 0;
}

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
        game->companies[i].report = ty_company_inspect(game->companies[i].ranks);
    }
}

static void make_slots(parade_company_t *company) {
    const float body_width = 2 * SOLDIER_RADIUS - 0.001f;
    parade_lay_slots(&company->formation, company->units, company->slots);
    company->slot_count = company->units;
    company->area = extent_of(company->slots, company->slot_count);
    company->close_slots = 0;
    double gaps = 0;
    for (int i = 1; i < company->slot_count; i++) {
        float x = company->slots[i].x - company->slots[i - 1].x;
        float z = company->slots[i].y - company->slots[i - 1].y;
        if (x * x + z * z < body_width * body_width) {
            company->close_slots++;
            gaps += (double)sqrtf(x * x + z * z);
        }
    }
    company->close_gap = company->close_slots ? (float)(gaps / company->close_slots) : 0;
    company->stale = false;
}

/// Puts a company on the ground, at rest in a formation that is known to be valid.
static void deploy(parade_t *game, int index, const ty_formation *formation, ty_frame frame) {
    parade_company_t *company = &game->companies[index];
    company->formation = *formation;
    expect_ok(ty_formation_count(formation, &company->units));
    expect_ok(ty_company_place(company->ranks, frame));
    company->report.frame = frame;
    make_slots(company);
    recruits_deploy(game, index, index > 0);
    expect_ok(ty_company_form(company->ranks, company->slots, company->slot_count, game->matching));
    expect_ok(ty_company_step(company->ranks, 0));
}

static void disband(parade_t *game, int index) {
    parade_company_t *company = &game->companies[index];
    recruits_dismiss(game, index, true);
    company->units = company->slot_count = 0;
    company->stale = false;
    expect_ok(ty_company_form(company->ranks, company->slots, 0, game->matching));
    expect_ok(ty_company_place(company->ranks, company->report.frame));
}

/// Leaves nothing of what came before, so that a retry is exactly a new parade.
static void begin(parade_t *game, const ty_formation *formation) {
    game->initial = *formation;
    memset(game->initial_words, 0, sizeof game->initial_words);
    ty_crowd_clear(game->crowd);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        parade_company_t *company = &game->companies[i];
        *company = (parade_company_t){
            .ranks = company->ranks, .capacity = company->capacity, .slots = company->slots};
        ty_company_clear(company->ranks);
    }
    game->tick = game->risen_at = 0;
    game->track = (parade_track_t){0};
    game->walls = (parade_walls_t){0};
    game->pace = PACE_1X;
    game->matching = TY_MATCH_NEAREST;
    game->selected = game->first_leaver = game->leaver_count = 0;
    deploy(game, 0, formation, (ty_frame){.facing = front});
    update_reports(game);
}

static void begin_as_box(parade_t *game) {
    ty_formation box = ty_formation_default();
    box.seed = game->seed;
    begin(game, &box);
}

static ty_status create_company(parade_t *game, parade_company_t *company, int capacity) {
    company->capacity = capacity;
    company->slots = rules_allocate(game->allocator, (size_t)capacity * sizeof *company->slots);
    ty_company_def def = ty_company_default();
    def.crowd = game->crowd;
    def.capacity = capacity;
    def.allocator = game->allocator;
    def.front = def.frame.facing = front;
    return company->slots ? ty_company_create(&def, &company->ranks) : OUT_OF_MEMORY;
}

static ty_status create_parts(parade_t *game, int capacity, ty_parallel parallel) {
    int second_capacity = capacity < DEFAULT_CAPACITY ? capacity : DEFAULT_CAPACITY;
    ty_crowd_def def = ty_crowd_default();
    def.capacity = game->capacity = capacity + second_capacity;
    def.obstacle_capacity = MAX_WALLS;
    def.parallel = parallel;
    def.allocator = game->allocator;
    game->soldiers = rules_allocate(def.allocator, (size_t)def.capacity * sizeof *game->soldiers);
    game->leavers = rules_allocate(def.allocator, (size_t)def.capacity * sizeof *game->leavers);
    game->occupied_cells = rules_allocate(def.allocator, OCCUPIED_CELLS_BYTES);
    if (!game->soldiers || !game->leavers || !game->occupied_cells) {
        return OUT_OF_MEMORY;
    }
    ty_status status = ty_crowd_create(&def, &game->crowd);
    for (int i = 0; !status.error && i < PARADE_COMPANIES; i++) {
        status = create_company(game, &game->companies[i], i ? second_capacity : capacity);
    }
    return status;
}

ty_status parade_create(const parade_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                        ty_parallel parallel, void **out) {
    parade_t *game = rules_allocate(allocator, sizeof *game);
    if (!game) {
        return OUT_OF_MEMORY;
    }
    game->allocator = allocator;
    game->seed = seed;
    ty_status status = create_parts(game, tuning->capacity, parallel);
    if (status.error) {
        parade_destroy(game);
        return status;
    }
    begin_as_box(game);
    *out = game;
    return status;
}

void parade_destroy(void *rules) {
    parade_t *game = rules;
    if (!game) {
        return;
    }
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        ty_company_destroy(game->companies[i].ranks);
        rules_release(game->allocator, game->companies[i].slots);
    }
    ty_crowd_destroy(game->crowd);
    rules_release(game->allocator, game->soldiers);
    rules_release(game->allocator, game->leavers);
    rules_release(game->allocator, game->occupied_cells);
    rules_release(game->allocator, game);
}

/// The second company is a copy of the first, cut down to its own capacity, and faces it.
static void deploy_second_company(parade_t *game) {
    const parade_company_t *first = &game->companies[0];
    parade_company_t *second = &game->companies[1];
    ty_formation copy = first->formation;
    if (first->units > second->capacity) {
        pick_shape(&copy, copy.shape, second->capacity, second->capacity);
    }
    if (!parade_slot_count(second, &copy)) {
        game->events.refused = true;
        return;
    }
    float ahead = company_gap + 2 * fmaxf(first->area.max.y, 0);
    ty_frame frame = first->report.order;
    frame.position = within_world(ty_vec2_add(frame.position, ty_vec2_scale(frame.facing, ahead)));
    frame.facing = ty_vec2_scale(frame.facing, -1);
    deploy(game, 1, &copy, frame);
    memcpy(second->words, first->words, sizeof first->words);
    game->events.reformed = true;
}

static void set_company_count(parade_t *game, int count) {
    if (count == 1 && parade_company_count(game) == 2) {
        disband(game, 1);
        game->selected = 0;
    } else if (count == 2 && parade_company_count(game) == 1) {
        deploy_second_company(game);
    }
}

static void set_matching(parade_t *game, ty_company_matching matching) {
    if (matching != game->matching) {
        game->matching = matching;
        for (int i = 0; i < parade_company_count(game); i++) {
            game->companies[i].stale = true;
        }
    }
}

/// A formation that is asked for on the first tick is where the company starts.
static void change_formation(parade_t *game, const parade_intent_t *intent) {
    parade_company_t *company = &game->companies[game->selected];
    ty_formation next = company->formation;
    int count = intent_apply_formation(intent, &next) ? parade_slot_count(company, &next) : 0;
    if (!count) {
        game->events.refused = true;
        return;
    }
    bool new_mask = memcmp(&next.mask.mask, &company->formation.mask.mask, sizeof(ty_mask)) != 0;
    if (game->tick == 0) {
        begin(game, &next);
    } else if (!same_formation(&next, &company->formation)) {
        company->formation = next;
        company->units = count;
        company->stale = true;
        game->events.reformed = true;
    }
    if (new_mask) {
        memcpy(company->words, intent->words, sizeof company->words - 1);
    }
    if (game->tick == 0) {
        memcpy(game->initial_words, company->words, sizeof company->words);
    }
}

static void march(parade_t *game, int index, ty_frame order) {
    game->events.ordered |= !ty_company_order(game->companies[index].ranks, order).error;
}

static void trade_places(parade_t *game) {
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        march(game, i, (ty_frame){.position = game->companies[1 - i].report.order.position});
    }
}

static void build_walls(parade_t *game, wall_layout_t layout) {
    const parade_company_t *company = &game->companies[game->selected];
    game->walls = lay_walls(layout, company->report.frame, company->area);
    expect_ok(ty_crowd_set_obstacles(game->crowd, game->walls.items, game->walls.count));
    game->events.walls_changed = true;
}

static void apply_commands(parade_t *game, const parade_intent_t *intent) {
    if (intent->retry) {
        begin_as_box(game);
    }
    if (intent->company && intent->company <= parade_company_count(game)) {
        game->selected = intent->company - 1;
    }
    if (intent->shape) {
        change_formation(game, intent);
    }
    if (intent->matching) {
        set_matching(game, (ty_company_matching)(intent->matching - 1));
    }
    if (intent->pace) {
        game->pace = (parade_pace_t)(intent->pace - 1);
    }
    if (intent->walls && intent->walls != CHOICE(game->walls.layout)) {
        build_walls(game, (wall_layout_t)(intent->walls - 1));
    }
    if (intent->cross && parade_company_count(game) == 2) {
        trade_places(game);
    }
    if (intent->march) {
        march(game, game->selected, intent->order);
    }
    set_company_count(game, intent->companies);
}

/// Whether it is known who has no slot. An army does not wait for the final matching, which takes
/// seconds when soldiers outnumber slots.
static bool spares_are_known(const parade_company_t *company) {
    ty_member_span members = ty_company_members(company->ranks);
    int matched = 0;
    for (int i = 0; i < members.count; i++) {
        matched += members.items[i].slot != TY_NO_SLOT;
    }
    return matched == company->slot_count &&
           (!company->report.matching || members.count > MAX_EXACT_MATCHING);
}

/// Gives a company its latest formation, and the soldiers to fill it.
static void reform(parade_t *game, int index) {
    parade_company_t *company = &game->companies[index];
    if (company->stale && game->tick >= company->next_reform) {
        make_slots(company);
        recruits_fill_slots(game, index);
        expect_ok(
            ty_company_form(company->ranks, company->slots, company->slot_count, game->matching));
        company->next_reform = game->tick + 1 + company->units / SOLDIERS_PER_REFORM_TICK;
        company->report.matching = true; // Until the next report, and for this tick's budget.
    } else if (!company->stale && company->members > company->units && spares_are_known(company)) {
        recruits_dismiss(game, index, false);
    }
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
        if (!report->marching || game->tick % TICKS_PER_SECOND == 0) {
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
            expect_ok(ty_company_order(ranks, now.order));
        }
    }
}

void parade_step(parade_t *game, const parade_intent_t *intent, const parade_track_t *recorded) {
    bool was_busy = parade_is_busy(game);
    game->events = (parade_events_t){.began = game->tick == 0 || intent->retry};
    apply_commands(game, intent);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        reform(game, i);
    }
    walk(game);
    recruits_remove_departed(game);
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
    int values[] = {(int)game->pace, (int)game->matching, game->selected, game->leaver_count,
                    (int)game->walls.layout};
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
