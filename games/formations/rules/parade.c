// The parade's rules: commands in, companies re-formed and marched, in bounded work a tick.
#include "games/formations/rules/parade.h"

#include "games/formations/rules/presets.h"
#include "games/formations/rules/recruits.h"
#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

const int PACE_STEPS[PACE_COUNT] = {[PACE_1X] = 1, [PACE_4X] = 4, [PACE_16X] = 16};

enum {
    /// A company waits a tick between new slots for each this many soldiers, so that while a slider
    /// moves, each shape has time to be matched and walked toward.
    SOLDIERS_A_REFORM_TICK = 12000,
    /// A faster pace takes further steps until this many soldiers have been moved in the tick.
    MOST_MOVES_A_TICK = 300000,
    MOST_MATCHED_EXACTLY = 4096,
    MOVES_FOR_MATCHING = 40000 ///< What one budget of the solver counts for.
};

static const float company_gap = 10; ///< Between the front ranks, when the second company comes.

/// The company faces the onlooker, so that he sees its shields and can read what it spells.
static const ty_vec2 front = {0, 1};

void parade_lay_slots(const ty_formation *formation, int count, ty_vec2 *slots) {
    ty_formation_slots(formation, count, slots);
    ty_shape shape = formation->shape;
    if (shape == TY_SHAPE_WEDGE || shape == TY_SHAPE_ARC || shape == TY_SHAPE_LINE) {
        for (int i = 0; i < count; i++) {
            slots[i] = within_world((ty_vec2){slots[i].x, 2 * formation->offset_z - slots[i].y});
        }
    }
}

ty_vec2 parade_to_frame(ty_frame frame, ty_vec2 place) {
    float x = place.x - frame.position.x;
    float z = place.y - frame.position.y;
    return (ty_vec2){x * frame.facing.y - z * frame.facing.x,
                     x * frame.facing.x + z * frame.facing.y};
}

const char *parade_refusal(const parade_company_t *company, const ty_formation *formation,
                           int *count) {
    ty_status status = ty_formation_count(formation, count);
    if (status.error) {
        return status.message;
    }
    return *count > company->capacity ? "the shape has more slots than a company has soldiers"
                                      : NULL;
}

int parade_company_count(const parade_t *game) {
    return game->companies[1].units > 0 ? 2 : 1;
}

int parade_arrived(const parade_company_t *company) {
    int arrived = company->stale ? 0 : company->report.census.arrived;
    return arrived < company->units ? arrived : company->units;
}

bool parade_too_tight(const parade_company_t *company) {
    return company->close_slots > 0 || company->report.census.crowded > 0;
}

bool parade_unsettled(const parade_t *game) {
    bool unsettled =
        game->census.moving > 0 || game->leaver_count > 0 || game->tick < game->risen_at;
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        const parade_company_t *company = &game->companies[i];
        unsettled |= company->stale || company->report.matching || company->report.marching ||
                     company->members > company->units;
    }
    return unsettled;
}

static void take_stock(parade_t *game) {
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
static void muster(parade_t *game, int index, const ty_formation *formation, ty_frame frame) {
    parade_company_t *company = &game->companies[index];
    company->formation = *formation;
    ty_formation_count(formation, &company->units);
    ty_company_place(company->ranks, frame);
    company->report.frame = frame;
    make_slots(company);
    recruits_muster(game, index, index > 0);
    ty_company_form(company->ranks, company->slots, company->slot_count, game->matching);
    ty_company_step(company->ranks, 0);
}

static void disband(parade_t *game, int index) {
    parade_company_t *company = &game->companies[index];
    recruits_dismiss(game, index, true);
    company->units = company->slot_count = 0;
    company->stale = false;
    ty_company_form(company->ranks, company->slots, 0, game->matching);
    ty_company_place(company->ranks, company->report.frame);
}

/// Leaves nothing of what came before, so that a retry is exactly a new parade.
static void begin(parade_t *game, const ty_formation *formation) {
    game->opening = *formation;
    memset(game->opening_words, 0, sizeof game->opening_words);
    ty_crowd_clear(game->crowd);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        parade_company_t *company = &game->companies[i];
        *company = (parade_company_t){
            .ranks = company->ranks, .capacity = company->capacity, .slots = company->slots};
        ty_company_clear(company->ranks);
    }
    game->tick = game->risen_at = 0;
    game->walls = (parade_walls_t){0};
    game->pace = PACE_1X;
    game->matching = TY_MATCH_NEAREST;
    game->selected = game->first_leaver = game->leaver_count = 0;
    muster(game, 0, formation, (ty_frame){.facing = front});
    take_stock(game);
}

static void begin_as_box(parade_t *game) {
    ty_formation box = ty_formation_default();
    box.seed = game->seed;
    begin(game, &box);
}

static ty_status create_company(parade_t *game, parade_company_t *company, kept_memory_t *memory) {
    company->slots = memory_take(memory, (size_t)company->capacity * sizeof *company->slots);
    if (!company->slots) {
        return OUT_OF_MEMORY;
    }
    ty_company_def def = ty_company_default();
    def.crowd = game->crowd;
    def.capacity = company->capacity;
    def.allocator = memory->source;
    def.front = def.frame.facing = front;

    return ty_company_create(&def, &company->ranks);
}

ty_status parade_create(parade_t *game, int capacity, uint64_t seed, kept_memory_t *memory,
                        ty_parallel parallel) {
    game->companies[0].capacity = capacity;
    game->companies[1].capacity = capacity < USUAL_CAPACITY ? capacity : USUAL_CAPACITY;
    game->capacity = capacity + game->companies[1].capacity;
    game->seed = seed;
    ty_crowd_def def = ty_crowd_default();
    def.capacity = game->capacity;
    def.obstacle_capacity = MOST_WALLS;
    def.parallel = parallel;
    def.allocator = memory->source;
    game->soldiers = memory_take(memory, (size_t)def.capacity * sizeof *game->soldiers);
    game->leavers = memory_take(memory, (size_t)def.capacity * sizeof *game->leavers);
    game->taken_ground = memory_take(memory, TAKEN_GROUND_BYTES);
    if (!game->soldiers || !game->leavers || !game->taken_ground) {
        return OUT_OF_MEMORY;
    }
    ty_status status = ty_crowd_create(&def, &game->crowd);
    for (int i = 0; !status.error && i < PARADE_COMPANIES; i++) {
        status = create_company(game, &game->companies[i], memory);
    }
    if (!status.error) {
        begin_as_box(game);
    }
    return status;
}

void parade_destroy(parade_t *game) {
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        ty_company_destroy(game->companies[i].ranks);
    }
    ty_crowd_destroy(game->crowd);
}

/// The second company is a copy of the first, cut down to its own capacity, and faces it.
static void muster_second_company(parade_t *game) {
    const parade_company_t *first = &game->companies[0];
    parade_company_t *second = &game->companies[1];
    ty_formation copy = first->formation;
    if (first->units > second->capacity) {
        pick_shape(&copy, copy.shape, second->capacity, second->capacity);
    }
    int count = 0;
    if (parade_refusal(second, &copy, &count)) {
        game->events.refused = true;
        return;
    }
    float ahead = company_gap + 2 * fmaxf(first->area.max.y, 0);
    ty_frame frame = first->report.order;
    frame.position = within_world(ty_vec2_add(frame.position, ty_vec2_scale(frame.facing, ahead)));
    frame.facing = ty_vec2_scale(frame.facing, -1);
    muster(game, 1, &copy, frame);
    memcpy(second->words, first->words, sizeof first->words);
    game->events.reformed = true;
}

static void set_company_count(parade_t *game, int count) {
    if (count == 1 && parade_company_count(game) == 2) {
        disband(game, 1);
        game->selected = 0;
    } else if (count == 2 && parade_company_count(game) == 1) {
        muster_second_company(game);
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
static void change_formation(parade_t *game, const formations_intent_t *intent) {
    parade_company_t *company = &game->companies[game->selected];
    ty_formation next = company->formation;
    int count = 0;
    if (!intent_apply_formation(intent, &next) || parade_refusal(company, &next, &count)) {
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
        memcpy(game->opening_words, company->words, sizeof company->words);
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

static void put_up_walls(parade_t *game, wall_layout_t layout) {
    const parade_company_t *company = &game->companies[game->selected];
    game->walls = lay_walls(layout, company->ranks, company->report.frame, company->area);
    ty_crowd_set_obstacles(game->crowd, game->walls.items, game->walls.count);
    game->events.walls_changed = true;
}

static void obey(parade_t *game, const formations_intent_t *intent) {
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
        put_up_walls(game, (wall_layout_t)(intent->walls - 1));
    }
    if (intent->cross && parade_company_count(game) == 2) {
        trade_places(game);
    }
    if (intent->march) {
        march(game, game->selected, intent->order);
    }
    set_company_count(game, intent->companies);
}

/// An army goes by the rough matching, since the final one takes seconds with unequal counts.
static bool spares_are_known(const parade_company_t *company) {
    ty_member_span members = ty_company_members(company->ranks);
    int matched = 0;
    for (int i = 0; i < members.count; i++) {
        matched += members.items[i].slot != TY_NO_SLOT;
    }
    return matched == company->slot_count &&
           (!company->report.matching || members.count > MOST_MATCHED_EXACTLY);
}

/// Gives a company its latest formation, and the soldiers to fill it.
static void reform(parade_t *game, int index) {
    parade_company_t *company = &game->companies[index];
    if (company->stale && game->tick >= company->next_reform) {
        make_slots(company);
        recruits_call_up(game, index);
        ty_company_form(company->ranks, company->slots, company->slot_count, game->matching);
        company->next_reform = game->tick + 1 + company->units / SOLDIERS_A_REFORM_TICK;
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
    int most = MOST_MOVES_A_TICK / (1 + walking + solving * MOVES_FOR_MATCHING);
    most = most > 1 ? most : 1;
    return PACE_STEPS[game->pace] < most ? PACE_STEPS[game->pace] : most;
}

/// While time is paused the companies still work out who goes where.
static void walk(parade_t *game) {
    game->steps = affordable_steps(game);
    for (int step = 0; step == 0 || step < game->steps; step++) {
        for (int i = 0; i < PARADE_COMPANIES; i++) {
            ty_company_step(game->companies[i].ranks, game->steps ? TICK_SECONDS : 0);
        }
        ty_crowd_step(game->crowd, game->steps ? TICK_SECONDS : 0);
    }
}

void parade_step(parade_t *game, const formations_intent_t *intent) {
    bool was_unsettled = parade_unsettled(game);
    game->events = (parade_events_t){.mustered = game->tick == 0 || intent->retry};
    obey(game, intent);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        reform(game, i);
    }
    walk(game);
    recruits_see_off(game);
    take_stock(game);
    game->tick++;
    game->events.came_to_rest = was_unsettled && !parade_unsettled(game) && !game->events.mustered;
}

uint64_t parade_hash(const parade_t *game) {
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
