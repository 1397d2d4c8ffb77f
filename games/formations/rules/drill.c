// The drill's rules: march, steer, re-form, and count who gets through.
#include "games/formations/rules/drill.h"

#include "games/formations/rules/extent.h"
#include "tiltyard/math.h"

#include <math.h>

static const float acceleration = 6;  ///< Of the anchor, in metres a second each second.
static const float halt_distance = 8; ///< Past the finish, so that the last rank crosses it.
static const int plain_points = 100;
static const float haste_points = 60; ///< More, for marching the course twice as fast.
static const ty_vec2 forward = {0, -1};

drill_tuning_t drill_default_tuning(int course_index) {
    const course_plan_t *plan = &COURSES[course_index];
    return (drill_tuning_t){.course = course_index + 1,
                            .march_speed = 3,
                            .hurry_speed = 4.8f,
                            .steer_speed = 3,
                            .soldier_speed = 6,
                            .warning = plan->warning,
                            .bronze = plan->medals[0],
                            .silver = plan->medals[1],
                            .gold = plan->medals[2]};
}

static void form_up(drill_round_t *round) {
    ty_vec2 slots[DRILL_SOLDIERS];
    stance_slots(round->stance, round->alive, slots);
    ty_company_form(round->ranks, slots, round->alive, TY_MATCH_NEAREST);
    round->hold_z = round->rear_z - extent_of(slots, round->alive).max.y;
}

static void muster(drill_round_t *round, float speed) {
    ty_vec2 slots[DRILL_SOLDIERS];
    stance_slots(round->stance, round->alive, slots);
    round->rear_z = extent_of(slots, round->alive).max.y;
    ty_unit_def def = ty_unit_default();
    def.speed = speed;
    for (int i = 0; i < round->alive; i++) {
        ty_handle unit = {0};
        def.position = slots[i];
        ty_crowd_add(round->crowd, &def, &unit);
        ty_company_enlist(round->ranks, unit);
    }
    form_up(round);
    ty_company_step(round->ranks, 0);
}

/// Only the first deal can fail: later ones take the same memory again.
static ty_status deal(drill_t *game, uint64_t seed) {
    drill_round_t *round = &game->round;
    *round = (drill_round_t){
        .seed = seed,
        .ground = lay_course(&COURSES[game->tuning.course - 1], game->tuning.warning, seed),
        .stance = STANCE_BLOCK,
        .alive = DRILL_SOLDIERS,
    };
    game->memory->next = game->first_block;
    ty_crowd_def crowd = ty_crowd_default();
    ty_company_def company = ty_company_default();
    crowd.capacity = company.capacity = DRILL_SOLDIERS;
    crowd.allocator = company.allocator = memory_allocator(game->memory);
    ty_status status = ty_crowd_create(&crowd, &round->crowd);
    company.crowd = round->crowd;
    status = status.error ? status : ty_company_create(&company, &round->ranks);
    if (!status.error) {
        muster(round, game->tuning.soldier_speed);
    }
    return status;
}

ty_status drill_create(drill_t *game, drill_tuning_t tuning, uint64_t seed, kept_memory_t *memory) {
    if (tuning.hurry_speed < tuning.march_speed || tuning.soldier_speed <= tuning.hurry_speed) {
        return (ty_status){TY_ERROR_ARGUMENT, "hurry_speed must be at least march_speed, and "
                                              "less than soldier_speed"};
    }
    *game = (drill_t){.tuning = tuning, .memory = memory, .first_block = memory->next};
    return deal(game, seed);
}

int drill_stance_count(const drill_t *game) {
    return COURSES[game->tuning.course - 1].stances;
}

const hazard_t *drill_next_hazard(const drill_t *game) {
    const drill_round_t *round = &game->round;
    bool more = round->next_hazard < round->ground.hazard_count;
    return more ? &round->ground.hazards[round->next_hazard] : NULL;
}

static void begin(drill_t *game, bool new_seed) {
    if (game->round.phase != ROUND_READY) {
        deal(game, new_seed ? next_seed(game->round.seed) : game->round.seed);
    }
    game->round.phase = ROUND_PLAYING;
    game->round.events.began = true;
}

static void take_stance(drill_t *game, drill_stance_t stance) {
    drill_round_t *round = &game->round;
    if (stance != round->stance && (int)stance < drill_stance_count(game)) {
        round->stance = stance;
        round->events.reformed = true;
        form_up(round);
    }
}

static ty_vec2 slots_origin(const drill_round_t *round) {
    return (ty_vec2){round->anchor.x, fminf(round->anchor.y, round->hold_z)};
}

static void move_anchor(drill_t *game, const formations_intent_t *intent) {
    drill_round_t *round = &game->round;
    float wanted = intent->hurry ? game->tuning.hurry_speed : game->tuning.march_speed;
    float change = acceleration * TICK_SECONDS;
    round->speed += ty_clamp(wanted - round->speed, -change, change);
    float x = round->anchor.x + intent->steer * game->tuning.steer_speed * TICK_SECONDS;
    round->anchor.x = ty_clamp(x, -STEER_LIMIT, STEER_LIMIT);
    round->anchor.y -= round->speed * TICK_SECONDS;
    ty_company_place(round->ranks, (ty_frame){.position = slots_origin(round), .facing = forward});
}

static bool volley_lands(const drill_round_t *round, const hazard_t *danger) {
    return danger->plan->kind == HAZARD_VOLLEY && round->anchor.y <= danger->at.y &&
           round->previous_anchor.y > danger->at.y;
}

/// The index of the hazard that puts out a soldier at `place` in this tick, or -1.
static int caught_by(const drill_round_t *round, ty_vec2 place) {
    for (int i = round->next_hazard; i < round->ground.hazard_count; i++) {
        const hazard_t *danger = &round->ground.hazards[i];
        bool live = danger->plan->kind != HAZARD_VOLLEY || volley_lands(round, danger);
        if (live && hazard_catches(danger, place, round->anchor.y)) {
            return i;
        }
    }
    return -1;
}

static void take_losses(drill_round_t *round) {
    round->rear_z = -TY_WORLD_LIMIT;
    ty_handle lost[DRILL_SOLDIERS] = {0};
    ty_vec2 kept[DRILL_SOLDIERS];
    drill_events_t *events = &round->events;
    ty_member_span members = ty_company_members(round->ranks);
    for (int i = 0; i < members.count; i++) {
        ty_unit body = {0};
        ty_crowd_get(round->crowd, members.items[i].unit, &body);
        int cause = caught_by(round, body.position);
        if (cause < 0) {
            round->rear_z = fmaxf(round->rear_z, body.position.y);
            kept[i - events->loss_count] = ty_vec2_sub(body.slot, slots_origin(round));
            continue;
        }
        lost[events->loss_count] = members.items[i].unit;
        events->losses[events->loss_count++] =
            (drill_loss_t){.at = body.position, .cause = round->ground.hazards[cause].plan->kind};
        round->lost_at[cause]++;
    }
    for (int i = 0; i < events->loss_count; i++) {
        ty_crowd_remove(round->crowd, lost[i]);
        round->alive--;
    }
    // The rest keep their places: closing ranks now would feed them into the same stakes.
    if (events->loss_count > 0) {
        ty_company_form(round->ranks, kept, round->alive, TY_MATCH_IN_ORDER);
    }
}

static void pass_hazards(drill_t *game) {
    drill_round_t *round = &game->round;
    for (int i = 0; i < round->ground.hazard_count; i++) {
        const hazard_t *danger = &round->ground.hazards[i];
        if (volley_lands(round, danger)) {
            round->events.landed = danger;
        }
        if (hazard_is_shut(danger, round->anchor.y) &&
            !hazard_is_shut(danger, round->previous_anchor.y)) {
            round->events.shut = danger;
        }
    }
    take_losses(round);
    const hazard_t *next = drill_next_hazard(game);
    if (!next || round->alive == 0) {
        return;
    }
    float rear = next->plan->kind == HAZARD_VOLLEY ? round->anchor.y : round->rear_z;
    if (rear <= next->at.y - next->plan->half_length) {
        round->events.cleared = next;
        round->next_hazard++;
        form_up(round); // The ranks close once the danger is past.
    }
}

static void judge_round(drill_t *game) {
    drill_round_t *round = &game->round;
    bool home = !drill_next_hazard(game) && round->anchor.y <= round->ground.finish_z;
    if (home || round->alive == 0) {
        round->phase = ROUND_OVER;
        round->events.finished = true;
    }
}

void drill_step(drill_t *game, const formations_intent_t *intent) {
    drill_round_t *round = &game->round;
    round->events = (drill_events_t){0};
    if (intent->start || intent->retry) {
        begin(game, intent->start);
    }
    if (round->phase == ROUND_READY) {
        return;
    }
    round->previous_anchor = round->anchor;
    if (round->phase == ROUND_PLAYING) {
        if (intent->stance) {
            take_stance(game, (drill_stance_t)(intent->stance - 1));
        }
        move_anchor(game, intent);
        round->ticks++;
    } else if (round->alive > 0 && round->anchor.y > round->ground.finish_z - halt_distance) {
        move_anchor(game, &(formations_intent_t){0});
    }
    ty_company_step(round->ranks, TICK_SECONDS);
    ty_crowd_step(round->crowd, TICK_SECONDS);
    if (round->phase == ROUND_PLAYING) {
        pass_hazards(game);
        judge_round(game);
    }
}

int drill_points_each(const drill_t *game) {
    const drill_round_t *round = &game->round;
    float plain_seconds = -round->ground.finish_z / game->tuning.march_speed;
    float still_to_march = (round->anchor.y - round->ground.finish_z) / game->tuning.march_speed;
    float seconds = (float)round->ticks * TICK_SECONDS + fmaxf(still_to_march, 0);
    return plain_points + (int)fmaxf(0, haste_points * (plain_seconds / seconds - 1) + 0.5f);
}

outcome_t drill_outcome(const drill_t *game) {
    const drill_round_t *round = &game->round;
    outcome_t result = {
        .phase = round->phase,
        .began = round->events.began,
        .busy = round->phase == ROUND_PLAYING,
        .seed = round->seed,
        .scored = round->phase == ROUND_OVER && round->alive > 0,
        .score = round->alive * drill_points_each(game),
        .medal_scores = {game->tuning.bronze, game->tuning.silver, game->tuning.gold},
    };
    result.medal = medal_earned(&result, HIGHER_IS_BETTER);
    return result;
}

uint64_t drill_hash(const drill_t *game) {
    const drill_round_t *round = &game->round;
    int counts[] = {(int)round->phase, round->ticks, (int)round->stance, round->next_hazard};
    float motion[] = {round->anchor.x, round->anchor.y, round->speed, round->hold_z};
    uint64_t hash = MIX(ty_crowd_hash(round->crowd), round->seed);
    return MIX(MIX(hash, counts), motion);
}
