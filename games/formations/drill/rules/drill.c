// The drill's rules: march, steer, re-form, and count who gets through.
#include "games/formations/drill/rules/drill.h"

#include "games/common/rules/geometry.h"
#include "tiltyard/math.h"

#include <math.h>

static const float acceleration = 6;  ///< Of the anchor, in metres a second each second.
static const float halt_distance = 8; ///< Past the finish, so that the last rank crosses it.
static const int base_points = 100;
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

static void form_up(drill_t *game) {
    drill_round_t *round = &game->round;
    ty_vec2 slots[DRILL_SOLDIERS];
    stance_slots(round->stance, round->alive, slots);
    expect_ok(ty_company_form(game->company, slots, round->alive, TY_MATCH_NEAREST));
    round->hold_z = round->rear_z - extent_of(slots, round->alive).max.y;
}

static void reset_round(drill_t *game, uint64_t seed) {
    ty_vec2 slots[DRILL_SOLDIERS];
    stance_slots(STANCE_BLOCK, DRILL_SOLDIERS, slots);
    game->round = (drill_round_t){
        .seed = seed,
        .course = lay_course(&COURSES[game->tuning.course - 1], game->tuning.warning, seed),
        .stance = STANCE_BLOCK,
        .rear_z = extent_of(slots, DRILL_SOLDIERS).max.y,
        .alive = DRILL_SOLDIERS,
    };
    ty_crowd_clear(game->crowd);
    ty_company_clear(game->company);
    ty_unit_def def = ty_unit_default();
    def.speed = game->tuning.soldier_speed;
    for (int i = 0; i < DRILL_SOLDIERS; i++) {
        ty_handle unit = {0};
        def.position = slots[i];
        expect_ok(ty_crowd_add(game->crowd, &def, &unit));
        expect_ok(ty_company_enlist(game->company, unit));
    }
    form_up(game);
    expect_ok(ty_company_step(game->company, 0));
}

ty_status drill_create(const drill_tuning_t *tuning, uint64_t seed, ty_allocator allocator,
                       void **out) {
    if (tuning->hurry_speed < tuning->march_speed || tuning->soldier_speed <= tuning->hurry_speed) {
        return (ty_status){TY_ERROR_ARGUMENT, "hurry_speed must be at least march_speed, and "
                                              "less than soldier_speed"};
    }
    drill_t *game = rules_allocate(allocator, sizeof *game);
    if (!game) {
        return OUT_OF_MEMORY;
    }
    *game = (drill_t){.tuning = *tuning, .allocator = allocator};
    ty_crowd_def crowd = ty_crowd_default();
    ty_company_def company = ty_company_default();
    crowd.capacity = company.capacity = DRILL_SOLDIERS;
    crowd.allocator = company.allocator = allocator;
    ty_status status = ty_crowd_create(&crowd, &game->crowd);
    company.crowd = game->crowd;
    status = status.error ? status : ty_company_create(&company, &game->company);
    if (status.error) {
        drill_destroy(game);
        return status;
    }
    reset_round(game, seed);
    *out = game;
    return status;
}

void drill_destroy(void *rules) {
    drill_t *game = rules;
    ty_company_destroy(game->company);
    ty_crowd_destroy(game->crowd);
    rules_release(game->allocator, game);
}

int drill_stance_count(const drill_t *game) {
    return COURSES[game->tuning.course - 1].stances;
}

const hazard_t *drill_next_hazard(const drill_t *game) {
    const drill_round_t *round = &game->round;
    bool more = round->next_hazard < round->course.hazard_count;
    return more ? &round->course.hazards[round->next_hazard] : NULL;
}

static void begin(drill_t *game, bool new_seed) {
    if (game->round.phase != ROUND_READY) {
        reset_round(game, new_seed ? next_seed(game->round.seed) : game->round.seed);
    }
    game->round.phase = ROUND_PLAYING;
    game->round.events.began = true;
}

static void take_stance(drill_t *game, drill_stance_t stance) {
    drill_round_t *round = &game->round;
    if (stance != round->stance && (int)stance < drill_stance_count(game)) {
        round->stance = stance;
        round->events.reformed = true;
        form_up(game);
    }
}

static ty_vec2 slots_origin(const drill_round_t *round) {
    return (ty_vec2){round->anchor.x, fminf(round->anchor.y, round->hold_z)};
}

static void move_anchor(drill_t *game, const drill_intent_t *intent,
                        const drill_track_t *recorded) {
    drill_round_t *round = &game->round;
    float wanted = intent->hurry ? game->tuning.hurry_speed : game->tuning.march_speed;
    float change = acceleration * TICK_SECONDS;
    round->speed += ty_clamp(wanted - round->speed, -change, change);
    round->anchor.x += intent->steer * game->tuning.steer_speed * TICK_SECONDS;
    round->anchor.y -= round->speed * TICK_SECONDS;
    if (recorded && recorded->z != round->track.z) { // A new sample.
        round->anchor = (ty_vec2){(float)recorded->x / 100, (float)recorded->z / 100};
    }
    round->anchor.x = ty_clamp(round->anchor.x, -STEER_LIMIT, STEER_LIMIT);
    expect_ok(
        ty_company_place(game->company, (ty_frame){within_world(slots_origin(round)), forward}));
}

static int centimetres(float metres) {
    return (int)floorf(metres * 100);
}

static bool volley_lands(const drill_round_t *round, const hazard_t *hazard) {
    return hazard->plan->kind == HAZARD_VOLLEY && round->anchor.y <= hazard->at.y &&
           round->previous_anchor.y > hazard->at.y;
}

/// The index of the hazard that puts out a soldier at `place` in this tick, or -1.
static int caught_by(const drill_round_t *round, ty_vec2 place) {
    for (int i = round->next_hazard; i < round->course.hazard_count; i++) {
        const hazard_t *hazard = &round->course.hazards[i];
        bool live = hazard->plan->kind != HAZARD_VOLLEY || volley_lands(round, hazard);
        if (live && hazard_catches(hazard, place, round->anchor.y)) {
            return i;
        }
    }
    return -1;
}

/// Brings the losses up to those recorded. Each falls on the soldier nearest to the recorded place,
/// from among those whom the hazard catches if there are any.
static void follow_losses(const drill_round_t *round, const drill_track_t *recorded,
                          const ty_unit *bodies, int *causes) {
    ty_vec2 place = {(float)recorded->loss_x / 100, (float)recorded->loss_z / 100};
    float ranking[DRILL_SOLDIERS];
    for (int i = 0; i < round->alive; i++) {
        ranking[i] =
            ty_vec2_distance(bodies[i].position, place) + (causes[i] < 0 ? TY_WORLD_LIMIT : 0);
    }
    int due = recorded->lost - (DRILL_SOLDIERS - round->alive);
    for (int i = 0; i < round->alive; i++) {
        int ahead = 0;
        for (int j = 0; j < round->alive; j++) {
            ahead += ranking[j] < ranking[i] || (ranking[j] == ranking[i] && j < i);
        }
        causes[i] = ahead < due ? recorded->loss_hazard % round->course.hazard_count : -1;
    }
}

static void take_losses(drill_t *game, const drill_track_t *recorded) {
    drill_round_t *round = &game->round;
    ty_handle units[DRILL_SOLDIERS];
    ty_unit bodies[DRILL_SOLDIERS];
    int causes[DRILL_SOLDIERS];
    int count = round->alive;
    for (int i = 0; i < count; i++) {
        units[i] = ty_company_members(game->company).items[i].unit;
        expect_ok(ty_crowd_get(game->crowd, units[i], &bodies[i]));
        causes[i] = caught_by(round, bodies[i].position);
    }
    if (recorded) {
        follow_losses(round, recorded, bodies, causes);
    }
    ty_vec2 kept[DRILL_SOLDIERS];
    round->rear_z = -TY_WORLD_LIMIT;
    round->alive = 0;
    for (int i = 0; i < count; i++) {
        ty_vec2 at = bodies[i].position;
        if (causes[i] < 0) {
            round->rear_z = fmaxf(round->rear_z, at.y);
            kept[round->alive++] = ty_vec2_sub(bodies[i].slot, slots_origin(round));
            continue;
        }
        expect_ok(ty_crowd_remove(game->crowd, units[i]));
        round->events.losses[round->events.loss_count++] =
            (drill_loss_t){.at = at, .cause = round->course.hazards[causes[i]].plan->kind};
        round->lost_at[causes[i]]++;
        round->track.loss_x = centimetres(at.x);
        round->track.loss_z = centimetres(at.y);
        round->track.loss_hazard = causes[i];
    }
    // The rest keep their places: closing ranks now would feed them into the same stakes.
    if (round->alive < count) {
        expect_ok(ty_company_form(game->company, kept, round->alive, TY_MATCH_IN_ORDER));
    }
}

static void pass_hazards(drill_t *game, const drill_track_t *recorded) {
    drill_round_t *round = &game->round;
    for (int i = 0; i < round->course.hazard_count; i++) {
        const hazard_t *hazard = &round->course.hazards[i];
        if (volley_lands(round, hazard)) {
            round->events.landed = hazard;
        }
        if (hazard_is_shut(hazard, round->anchor.y) &&
            !hazard_is_shut(hazard, round->previous_anchor.y)) {
            round->events.shut = hazard;
        }
    }
    take_losses(game, recorded);
    const hazard_t *next = drill_next_hazard(game);
    if (!next || round->alive == 0) {
        return;
    }
    float rear = next->plan->kind == HAZARD_VOLLEY ? round->anchor.y : round->rear_z;
    if (recorded ? recorded->cleared > round->next_hazard
                 : rear <= next->at.y - next->plan->half_length) {
        round->events.cleared = next;
        round->next_hazard++;
        form_up(game); // The ranks close once the hazard is past.
    }
}

static void update_track(drill_round_t *round) {
    drill_track_t *track = &round->track;
    track->lost = DRILL_SOLDIERS - round->alive;
    track->cleared = round->next_hazard;
    track->finished = round->phase == ROUND_OVER;
    if (track->finished || round->ticks % TICKS_PER_SECOND == 0) {
        track->x = centimetres(round->anchor.x);
        track->z = centimetres(round->anchor.y);
    }
}

void drill_step(drill_t *game, const drill_intent_t *intent, const drill_track_t *recorded) {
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
        move_anchor(game, intent, recorded);
        round->ticks++;
    } else if (round->alive > 0 && round->anchor.y > round->course.finish_z - halt_distance) {
        move_anchor(game, &(drill_intent_t){0}, NULL);
    }
    expect_ok(ty_company_step(game->company, TICK_SECONDS));
    expect_ok(ty_crowd_step(game->crowd, TICK_SECONDS));
    if (round->phase != ROUND_PLAYING) {
        return;
    }
    pass_hazards(game, recorded);
    bool home = !drill_next_hazard(game) && round->anchor.y <= round->course.finish_z;
    if ((recorded ? recorded->finished : home) || round->alive == 0) {
        round->phase = ROUND_OVER;
        round->events.finished = true;
    }
    update_track(round);
    round->track = recorded ? *recorded : round->track;
}

int drill_points_each(const drill_t *game) {
    const drill_round_t *round = &game->round;
    float marching_seconds = -round->course.finish_z / game->tuning.march_speed;
    float still_to_march = (round->anchor.y - round->course.finish_z) / game->tuning.march_speed;
    float seconds = (float)round->ticks * TICK_SECONDS + fmaxf(still_to_march, 0);
    return base_points + (int)fmaxf(0, haste_points * (marching_seconds / seconds - 1) + 0.5f);
}

outcome_t drill_outcome(const void *rules) {
    const drill_t *game = rules;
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

uint64_t drill_hash(const void *rules) {
    const drill_t *game = rules;
    const drill_round_t *round = &game->round;
    int counts[] = {(int)round->phase, round->ticks, (int)round->stance, round->next_hazard};
    float motion[] = {round->anchor.x, round->anchor.y, round->speed, round->hold_z};
    uint64_t hash = MIX(ty_crowd_hash(game->crowd), round->seed);
    return MIX(MIX(hash, counts), motion);
}
