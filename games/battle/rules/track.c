// The track: what decides a battle's result, so that other rules can show the same course of
// events.
#include "games/battle/rules/fight.h"

enum {
    LOSS_SAMPLE_TICKS = 2 * TICKS_PER_SECOND,
    PLACE_SAMPLE_TICKS = 6 * TICKS_PER_SECOND,
    CATCH_UP_BEATS = 8 ///< Over which recorded losses are spread.
};

static const float stray_distance = 12; ///< From its recorded place, at a tempo of 1.

void track_update(battle_t *battle) {
    fight_t *fight = &battle->fight;
    battle_track_t *track = &fight->track;
    track->finished = battle->phase == ROUND_OVER;
    track->won = battle->won;
    track->score = battle->score;
    track->gate_down = fight->gate <= 0;
    for (int number = 0; number < BOTH_SIDES; number++) {
        const regiment_t *regiment = nth_regiment(battle, number);
        regiment_track_t *noted = &track->regiments[number / MAX_REGIMENTS][number % MAX_REGIMENTS];
        bool is_steady = regiment->state == REGIMENT_STEADY;
        bool turns = regiment->raised > 0 && noted->broken == is_steady;
        noted->broken ^= turns;
        if (track->finished || turns || fight->ticks % LOSS_SAMPLE_TICKS == 0) {
            noted->fallen = regiment->fallen;
        }
        if (is_steady && fight->ticks % PLACE_SAMPLE_TICKS == 0) {
            noted->x = (int)regiment->centre.x;
            noted->z = (int)regiment->centre.y;
        }
    }
}

/// Fells `due` soldiers: those whose guard is worn through, and then those who have least of it.
static void fell_weakest(battle_t *battle, const regiment_t *regiment, int due) {
    const int *index_of = battle->work->index_of;
    for (float limit = 0; due > 0 && regiment->soldiers > 0;) {
        for (int id = regiment->first_id; due > 0 && id < regiment->first_id + regiment->raised;
             id++) {
            if (index_of[id] >= 0 && battle->soldiers[id].guard <= limit) {
                fell_soldier(battle, index_of[id]);
                due--;
            }
        }
        limit = 1.5f * limit + 0.05f;
    }
}

static void follow_place(const battle_t *battle, regiment_t *regiment,
                         const regiment_track_t *noted) {
    float edge = battle->field.half_width;
    ty_vec2 place = {ty_clamp((float)noted->x, -edge, edge),
                     ty_clamp((float)noted->z, -edge, edge)};
    if (regiment_task(regiment) != ORDER_MARCH &&
        ty_vec2_distance(place, regiment->centre) > stray_distance * battle->tempo) {
        const arms_t *arms = &ARMS[regiment->layout.kind];
        regiment_interrupt(
            regiment, (task_t){.kind = ORDER_MARCH,
                               .goal = {place, way_to(regiment->centre, place, regiment->facing)},
                               .files = regiment->layout.files,
                               .speed = arms->speed * arms->charge_pace});
    }
}

void track_follow(battle_t *battle, const battle_track_t *recorded) {
    fight_t *fight = &battle->fight;
    bool has_gate = field_gate(&battle->field);
    fight->gate = recorded->gate_down || !has_gate ? 0 : fmaxf(fight->gate, 0.01f);
    for (int number = 0; number < BOTH_SIDES; number++) {
        regiment_t *regiment = nth_regiment(battle, number);
        const regiment_track_t *noted =
            &recorded->regiments[number / MAX_REGIMENTS][number % MAX_REGIMENTS];
        int due = noted->fallen - regiment->fallen;
        bool is_urgent = recorded->finished || noted->broken;
        fell_weakest(battle, regiment,
                     is_urgent ? due : (due + CATCH_UP_BEATS - 1) / CATCH_UP_BEATS);
        if (regiment->state == REGIMENT_STEADY && noted->broken) {
            regiment_break(battle, regiment);
        } else if (regiment->state == REGIMENT_BROKEN && !noted->broken) {
            regiment_rally(battle, regiment);
        } else if (regiment->state == REGIMENT_STEADY && fight->ticks % PLACE_SAMPLE_TICKS == 0) {
            follow_place(battle, regiment, noted);
        }
    }
}
