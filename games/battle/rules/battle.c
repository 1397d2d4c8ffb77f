// The battle's memory, its rounds, its clock and its result.
#include "games/battle/rules/fight.h"

enum {
    CAMPAIGN_SECONDS = 360,
    SKIRMISH_SECONDS = 600,
    REMNANT_PARTS = 5, ///< Under one of this many parts of a side is a remnant.
    KEPT_POINTS = 1000,
    TIME_POINTS = 500
};

static const int SKIRMISH_SOLDIERS[SKIRMISH_SIZES] = {1000, 5000, 20000, MAX_SOLDIERS};
static const int SKIRMISH_MEDALS[3] = {500, 800, 1000};

static const float plain_regiment = 100; ///< The largest whose tempo is 1.
static const float turn_rate = 6;
static const float least_pace = 0.7f; ///< So that regiments which jostle each other still march.

battle_tuning_t battle_default_tuning(battle_mode_t mode, int level) {
    battle_tuning_t tuning = {0};
    const int *medals = SKIRMISH_MEDALS;
    if (mode == BATTLE_CAMPAIGN) {
        const campaign_battle_t *plan = campaign_battle(level);
        tuning = (battle_tuning_t){level + 1, scenario_soldiers(&plan->scenario), plan->enemy,
                                   CAMPAIGN_SECONDS};
        medals = plan->medals;
    } else {
        tuning = (battle_tuning_t){0, SKIRMISH_SOLDIERS[level / ENEMY_LEVELS],
                                   level % ENEMY_LEVELS + 1, SKIRMISH_SECONDS};
    }
    tuning.bronze = medals[0];
    tuning.silver = medals[1];
    tuning.gold = medals[2];
    return tuning;
}

static void choose_scenario(battle_t *battle, uint64_t seed) {
    const battle_tuning_t *tuning = &battle->tuning;
    if (tuning->battle > 0) {
        battle->scenario = campaign_battle(tuning->battle - 1)->scenario;
        scenario_vary(&battle->scenario, seed);
        scenario_resize(&battle->scenario, tuning->soldiers);
    } else {
        skirmish_scenario(&battle->scenario, tuning->soldiers, seed);
    }
}

static ty_status reset_round(battle_t *battle, uint64_t seed) {
    if (!battle->scenario_is_fixed) {
        choose_scenario(battle, seed);
    }
    for (int number = 0; number < BOTH_SIDES; number++) {
        ty_company_clear(battle->companies[number / MAX_REGIMENTS][number % MAX_REGIMENTS]);
    }
    ty_crowd_clear(battle->crowd);
    ty_projectiles_clear(battle->arrows);
    history_clear(battle);
    ty_status status =
        field_lay(&battle->field, &battle->scenario.ground, seed, battle->on_user_map);
    if (status.error) {
        return status;
    }
    battle->seed = seed;
    battle->phase = ROUND_READY;
    battle->won = battle->rewound = false;
    battle->played_ticks = battle->score = 0;
    battle->slow_ticks = SLOW_TICKS - 1;
    battle->fight = (fight_t){.gate = field_gate(&battle->field) ? 1.0f : 0.0f,
                              .random = ty_random_seeded(seed),
                              .enemy = {.side = SIDE_ENEMY, .level = battle->tuning.enemy}};
    for (int side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < MAX_REGIMENTS && battle->scenario.musters[side][i].count > 0; i++) {
            regiment_raise(battle, side, &battle->scenario.musters[side][i]);
        }
    }
    regiments_survey(battle);
    return status;
}

/// Makes the crowd, the companies and the arrows.
static ty_status create_armies(battle_t *battle, ty_parallel parallel, int arrow_capacity) {
    ty_crowd_def crowd = ty_crowd_default();
    crowd.capacity = battle->tuning.soldiers;
    crowd.turn_rate = turn_rate;
    crowd.parallel = parallel;
    crowd.allocator = battle->allocator;
    crowd.map = battle->field.map;
    ty_status status = ty_crowd_create(&crowd, &battle->crowd);
    ty_company_def company = ty_company_default();
    company.crowd = battle->crowd;
    company.front = (ty_vec2){0, 1};
    company.budget /= 4; // Several regiments may be matching at once.
    company.least_pace = least_pace;
    company.allocator = battle->allocator;
    for (int number = 0; number < BOTH_SIDES && !status.error; number++) {
        int side = number / MAX_REGIMENTS, index = number % MAX_REGIMENTS;
        company.capacity = battle->scenario.musters[side][index].count;
        if (company.capacity > 0) {
            status = ty_company_create(&company, &battle->companies[side][index]);
        }
    }
    ty_projectiles_def arrows = {arrow_capacity, battle->allocator};
    return status.error ? status : ty_projectiles_create(&arrows, &battle->arrows);
}

static bool allocate_lists(battle_t *battle, int largest) {
    ty_allocator source = battle->allocator;
    size_t soldiers = (size_t)battle->tuning.soldiers;
    battle_work_t *work = battle->work = rules_allocate(source, sizeof *work);
    if (!work) {
        return false;
    }
    battle->soldiers = rules_allocate(source, soldiers * sizeof *battle->soldiers);
    battle->fallen = rules_allocate(source, soldiers * sizeof *battle->fallen);
    work->index_of = rules_allocate(source, soldiers * sizeof *work->index_of);
    work->enemies = rules_allocate(source, soldiers * sizeof *work->enemies);
    work->leavers = rules_allocate(source, soldiers * sizeof *work->leavers);
    work->slots = rules_allocate(source, (size_t)largest * sizeof *work->slots);
    work->drives = rules_allocate(source, (size_t)largest * sizeof *work->drives);
    return battle->soldiers && battle->fallen && work->index_of && work->enemies && work->leavers &&
           work->slots && work->drives;
}

static ty_status build(battle_t *battle, const battle_def_t *def) {
    int largest = 1, archers = 0;
    for (int number = 0; number < BOTH_SIDES; number++) {
        const muster_t *muster =
            &battle->scenario.musters[number / MAX_REGIMENTS][number % MAX_REGIMENTS];
        largest = muster->count > largest ? muster->count : largest;
        archers += muster->kind == TROOP_ARCHERS ? muster->count : 0;
    }
    battle->tempo = sqrtf(fmaxf((float)largest / plain_regiment, 1));
    int arrow_capacity = 2 * archers + 1; // No arrow flies for as long as two volleys take.
    float half_width = battle->scenario.ground.half_width;
    half_width = battle->on_user_map ? user_map_half_width(def->map, half_width) : half_width;
    ty_status status =
        field_create_map(&battle->field, half_width, battle->on_user_map, battle->allocator);
    if (!status.error && battle->on_user_map) {
        status = user_map_fit(def->map, battle->allocator, &battle->field, &battle->scenario);
    }
    status = status.error ? status : create_armies(battle, def->parallel, arrow_capacity);
    status = status.error || allocate_lists(battle, largest) ? status : OUT_OF_MEMORY;
    status = status.error ? status : reset_round(battle, def->seed);
    return status.error ? status : history_create(battle, arrow_capacity);
}

ty_status battle_create(const battle_def_t *def, battle_t **out) {
    battle_t *battle = rules_allocate(def->allocator, sizeof *battle);
    if (!battle) {
        return OUT_OF_MEMORY;
    }
    battle->tuning = def->tuning;
    battle->allocator = def->allocator;
    battle->on_user_map = def->map.cells && def->tuning.battle == 0;
    battle->scenario_is_fixed = def->scenario || battle->on_user_map;
    if (def->scenario) {
        battle->scenario = *def->scenario;
        battle->tuning.soldiers = scenario_soldiers(def->scenario);
    } else {
        choose_scenario(battle, def->seed);
    }
    ty_status status = build(battle, def);
    if (status.error) {
        battle_destroy(battle);
    } else {
        *out = battle;
    }
    return status;
}

void battle_destroy(void *rules) {
    battle_t *battle = rules;
    ty_allocator source = battle->allocator;
    for (int number = 0; number < BOTH_SIDES; number++) {
        ty_company_destroy(battle->companies[number / MAX_REGIMENTS][number % MAX_REGIMENTS]);
    }
    ty_projectiles_destroy(battle->arrows);
    ty_crowd_destroy(battle->crowd);
    ty_map_destroy(battle->field.map);
    if (battle->work) {
        rules_release(source, battle->work->index_of);
        rules_release(source, battle->work->enemies);
        rules_release(source, battle->work->leavers);
        rules_release(source, battle->work->slots);
        rules_release(source, battle->work->drives);
    }
    rules_release(source, battle->work);
    rules_release(source, battle->history);
    rules_release(source, battle->soldiers);
    rules_release(source, battle->fallen);
    rules_release(source, battle);
}

static void count_sides(fight_t *fight) {
    for (side_t *side = fight->sides; side < fight->sides + SIDE_COUNT; side++) {
        side->standing = side->fallen = 0;
        for (int i = 0; i < side->regiment_count; i++) {
            const regiment_t *regiment = &side->regiments[i];
            side->standing += regiment->state == REGIMENT_STEADY ? regiment->soldiers : 0;
            side->fallen += regiment->fallen;
        }
        side->fled = side->raised - side->standing - side->fallen;
    }
}

int battle_score(const battle_t *battle) {
    const side_t *own = &battle->fight.sides[SIDE_PLAYER];
    int limit = battle->tuning.time_limit * TICKS_PER_SECOND;
    int left = battle->played_ticks < limit ? limit - battle->played_ticks : 0;
    return battle->phase == ROUND_OVER
               ? battle->score
               : KEPT_POINTS * own->standing / own->raised + TIME_POINTS * left / limit;
}

static void finish(battle_t *battle, bool won, int score) {
    battle->phase = ROUND_OVER;
    battle->won = won;
    battle->score = won ? score : 0;
    battle->events.finished = true;
    for (int number = 0; number < BOTH_SIDES; number++) {
        regiment_t *regiment = nth_regiment(battle, number);
        if (regiment->state != REGIMENT_STEADY) {
            continue;
        }
        regiment->task_count = regiment->fighting = 0;
        regiment->shoots_at = -1;
        regiment->hidden = false;
        regiment_halt(battle, regiment);
        bool cheers = won == (regiment->side == SIDE_PLAYER);
        for (int id = regiment->first_id; id < regiment->first_id + regiment->raised; id++) {
            if (battle->work->index_of[id] >= 0) {
                set_activity(battle, &battle->soldiers[id],
                             cheers ? ACTIVITY_CHEER : ACTIVITY_NONE);
            }
        }
    }
}

/// In a skirmish, the last few of a beaten side run without waiting to be caught.
static void rout_remnants(battle_t *battle) {
    for (int number = 0; number < BOTH_SIDES && battle->tuning.battle == 0; number++) {
        regiment_t *regiment = nth_regiment(battle, number);
        const side_t *own = &battle->fight.sides[regiment->side];
        int enemies = battle->fight.sides[other_side(regiment->side)].standing;
        if (regiment->state == REGIMENT_STEADY && own->standing < own->raised / REMNANT_PARTS &&
            own->standing < enemies / 2) {
            regiment_break(battle, regiment);
        }
    }
}

/// A side with no steady regiment has lost. If both break at once, the one with fewer fallen wins.
static void judge(battle_t *battle) {
    const side_t *own = &battle->fight.sides[SIDE_PLAYER],
                 *enemy = &battle->fight.sides[SIDE_ENEMY];
    if (own->standing == 0 && enemy->standing == 0) {
        finish(battle, own->fallen < enemy->fallen, battle_score(battle));
    } else if (own->standing == 0 || enemy->standing == 0) {
        finish(battle, own->standing > 0, battle_score(battle));
    } else if (battle->played_ticks >= battle->tuning.time_limit * TICKS_PER_SECOND) {
        finish(battle, battle->tuning.battle == 0 && own->standing > enemy->standing,
               battle_score(battle));
    }
}

static void take_stock(battle_t *battle, const battle_track_t *recorded) {
    count_sides(&battle->fight);
    if (!recorded) {
        rout_remnants(battle);
        count_sides(&battle->fight);
        judge(battle);
        track_update(battle);
    } else if (recorded->finished) {
        finish(battle, recorded->won, recorded->score);
    }
}

static void fell_the_worn(battle_t *battle) {
    for (int id = 0; id < battle->tuning.soldiers; id++) {
        if (battle->soldiers[id].guard <= 0 && battle->work->index_of[id] >= 0) {
            fell_soldier(battle, battle->work->index_of[id]);
        }
    }
}

static void fight_beat(battle_t *battle, const battle_track_t *recorded) {
    bool is_playing = battle->phase == ROUND_PLAYING;
    regiments_survey(battle);
    if (is_playing) {
        melee_step(battle);
    }
    volleys_step(battle);
    if (is_playing && recorded) {
        track_follow(battle, recorded);
    } else if (is_playing) {
        fell_the_worn(battle);
    }
    if (battle->field.gate_obstacle.generation && battle->fight.gate <= 0) {
        break_gate(battle);
    }
    for (int number = 0; number < BOTH_SIDES; number++) {
        regiment_t *regiment = nth_regiment(battle, number);
        if (regiment->state != REGIMENT_ABSENT) {
            morale_step(battle, regiment, is_playing && !recorded);
        }
        if (regiment->state == REGIMENT_STEADY) {
            regiment_act(battle, regiment);
        }
    }
    if (is_playing) {
        take_stock(battle, recorded);
    }
    for (battle_work_t *work = battle->work; work->leaver_count > 0;) {
        expect_ok(ty_crowd_remove(battle->crowd, work->leavers[--work->leaver_count]));
    }
}

static void step_companies(battle_t *battle, bool is_beat) {
    for (int number = 0; number < BOTH_SIDES; number++) {
        const regiment_t *regiment = nth_regiment(battle, number);
        // A company faces its members one way, so a standing ring's steps come just before the
        // beats that face them outward.
        bool waits = regiment->layout.shape == SHAPE_RING && !is_beat &&
                     (regiment->task_count == 0 || regiment->fighting > 0);
        if (regiment->state == REGIMENT_STEADY && !regiment->in_melee && !waits) {
            expect_ok(ty_company_step(company_of(battle, regiment), MOVE_TICKS * TICK_SECONDS));
        }
    }
}

static void fight_tick(battle_t *battle, const battle_track_t *recorded) {
    fight_t *fight = &battle->fight;
    if (battle->phase == ROUND_PLAYING) {
        battle_order_t order = {0};
        commander_think(&fight->enemy, battle, &order);
        battle_give_order(battle, SIDE_ENEMY, &order);
        battle->played_ticks = fight->ticks;
    }
    if (fight->ticks % MOVE_TICKS == 0) {
        step_companies(battle, fight->ticks % BEAT_TICKS == 0);
    } else {
        expect_ok(ty_crowd_step(battle->crowd, MOVE_TICKS * TICK_SECONDS));
        battle->events.moved = true;
    }
    if (fight->ticks % BEAT_TICKS == 0) {
        fight_beat(battle, recorded);
    }
    fight->ticks++;
    if (battle->phase == ROUND_PLAYING) {
        history_record(battle);
    }
}

void battle_step(battle_t *battle, const battle_intent_t *intent, const battle_track_t *recorded) {
    battle_events_t *events = &battle->events;
    bool begins = intent->start || intent->retry;
    events->jumped = begins && battle->phase != ROUND_READY;
    if (events->jumped) {
        expect_ok(reset_round(battle, intent->start ? next_seed(battle->seed) : battle->seed));
    }
    events->began = begins;
    events->finished = events->moved = false;
    events->count = 0;
    battle->phase = begins ? ROUND_PLAYING : battle->phase;
    battle->pace = battle->phase == ROUND_READY ? BATTLE_PAUSED : (battle_pace_t)intent->pace;
    if (intent->rewind && battle_can_rewind(battle)) {
        history_rewind(battle);
        index_soldiers(battle);
        battle->played_ticks = battle->fight.ticks;
        battle->rewound = events->jumped = true;
        events->count = 0;
    }
    if (battle->phase == ROUND_PLAYING) {
        battle_give_order(battle, SIDE_PLAYER, &intent->order);
    }
    if (battle->pace == BATTLE_FULL_PACE) {
        battle->slow_ticks = SLOW_TICKS - 1;
        fight_tick(battle, recorded);
    } else if (battle->pace == BATTLE_SLOW && ++battle->slow_ticks == SLOW_TICKS) {
        battle->slow_ticks = 0;
        fight_tick(battle, recorded);
    }
}

outcome_t battle_outcome(const void *rules) {
    const battle_t *battle = rules;
    outcome_t result = {
        .phase = battle->phase,
        .began = battle->events.began,
        .busy = battle->phase == ROUND_PLAYING && battle->pace != BATTLE_PAUSED,
        .seed = battle->seed,
        .scored = battle->won,
        .score = battle->score,
        .medal_scores = {battle->tuning.bronze, battle->tuning.silver, battle->tuning.gold},
    };
    result.medal = medal_earned(&result, HIGHER_IS_BETTER);
    result.medal = battle->rewound && result.medal == MEDAL_GOLD ? MEDAL_SILVER : result.medal;
    return result;
}

uint64_t battle_hash(const void *rules) {
    const battle_t *battle = rules;
    const fight_t *fight = &battle->fight;
    uint64_t parts[] = {battle->seed, fight->random.state};
    int counts[] = {(int)battle->phase, battle->won, battle->score, fight->ticks,
                    fight->stuck_total};
    uint64_t hash = MIX(MIX(MIX(0, parts), counts), fight->gate);
    hash = ty_hash(hash, battle->soldiers, (size_t)battle->tuning.soldiers * sizeof(soldier_t));
    ty_crowd_view units = ty_crowd_units(battle->crowd);
    hash = ty_hash(hash, units.x, (size_t)units.count * sizeof *units.x);
    hash = ty_hash(hash, units.z, (size_t)units.count * sizeof *units.z);
    for (int number = 0; number < BOTH_SIDES; number++) {
        const regiment_t *regiment =
            &fight->sides[number / MAX_REGIMENTS].regiments[number % MAX_REGIMENTS];
        int values[] = {(int)regiment->state, (int)regiment->layout.shape, regiment->task_count,
                        regiment->fallen};
        hash = MIX(MIX(hash, values), regiment->shock);
    }
    return hash;
}

float battle_clock(const battle_t *battle, float frame_blend) {
    float share = battle->pace == BATTLE_FULL_PACE ? frame_blend
                  : battle->pace == BATTLE_SLOW
                      ? ((float)battle->slow_ticks + frame_blend) / SLOW_TICKS
                      : (float)(battle->slow_ticks + 1) / SLOW_TICKS;
    return (float)(battle->fight.ticks - 1) + share;
}

/// How far the clock is into the step of `period` fight ticks that began at `phase` of one.
static float share_of_step(const battle_t *battle, float frame_blend, int period, int phase) {
    int last = battle->fight.ticks - 1, began = last - (last + period - phase) % period;
    return ty_clamp((battle_clock(battle, frame_blend) - (float)began) / (float)period, 0, 1);
}

float battle_body_blend(const battle_t *battle, float frame_blend) {
    return share_of_step(battle, frame_blend, MOVE_TICKS, 1);
}

float battle_arrow_blend(const battle_t *battle, float frame_blend) {
    return share_of_step(battle, frame_blend, BEAT_TICKS, 0);
}

float soldier_phase(const soldier_t *soldier, float clock) {
    float length = soldier->activity == ACTIVITY_SHOOT ? SHOOT_TICKS : STRIKE_TICKS;
    return ty_clamp((clock - (float)soldier->since) / length, 0, 1);
}
