// Losses, morale, flight and rallying.
//
// Morale is 1, less what the regiment's losses cost, less its shock. Shock comes from blows on the
// flank, charges, arrows and a neighbour's flight, and it fades.
#include "games/battle/rules/fight.h"

static const float breaking_losses = 0.55f; ///< The share of its soldiers that alone breaks it.
static const float fighting_recovery = 0.004f, calm_recovery = 0.02f; ///< Of shock, in a second.
static const float flight_shock = 0.16f; ///< To each friend within `neighbour_gap`.
static const float victory_lift = 0.12f; ///< To each enemy that it was fighting.
static const float ambush_shock = 0.15f, ambush_gap = 40; ///< A regiment suffers it only once.
static const float breach_shock = 0.4f;
static const float neighbour_gap = 25;
static const float lately = 2.5f; ///< Seconds.

static const float rally_seconds = 13;
static const float rally_gap = 20;         ///< From every steady enemy.
static const float rallied_morale = 0.8f;  ///< In place of 1.
static const float rally_share = 0.68f;    ///< Of its soldiers, that it must still have.
static const float leaving_seconds = 22;   ///< After which those who run leave the field,
static const float leaving_chance = 0.02f; ///< each with this chance in a beat.
static const float flight_scatter = 0.45f; ///< Radians to either side.
static const float edge_margin = 3;

static void leave_crowd(battle_t *battle, int index) {
    battle_work_t *work = battle->work;
    uint32_t id = work->units.ids[index];
    regiment_t *regiment = regiment_of(battle, &battle->soldiers[id]);
    work->leavers[work->leaver_count++] = work->units.handles[index];
    work->index_of[id] = -1;
    if (--regiment->soldiers == 0) {
        regiment->state = REGIMENT_ABSENT;
        regiment->task_count = regiment->fighting = 0;
    }
}

void fell_soldier(battle_t *battle, int index) {
    const ty_crowd_view *units = &battle->work->units;
    const soldier_t *soldier = &battle->soldiers[units->ids[index]];
    battle->fallen[battle->fight.fallen_count++] =
        (fallen_t){unit_place(units, index), unit_facing(units, index), battle->fight.ticks,
                   units->ids[index]};
    regiment_of(battle, soldier)->fallen++;
    report(battle, BATTLE_EVENT_FALL, soldier->side, soldier->regiment, unit_place(units, index));
    leave_crowd(battle, index);
}

/// Away from the steady enemies, the nearest most, and toward the side's own edge.
static ty_vec2 way_of_flight(const battle_t *battle, const regiment_t *regiment) {
    ty_vec2 home = {0, regiment->side == SIDE_PLAYER ? 1.0f : -1.0f}, away = {0};
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *enemy = &enemies_of(battle, regiment)[i];
        if (enemy->state == REGIMENT_STEADY) {
            away = moved(away, way_to(enemy->centre, regiment->centre, home),
                         1 / (1 + regiment_gap(regiment, enemy)));
        }
    }
    return direction_or(moved(direction_or(away, home), home, 0.7f), home);
}

static void run_away(battle_t *battle, const regiment_t *regiment) {
    const battle_work_t *work = battle->work;
    ty_vec2 way = ty_vec2_scale(way_of_flight(battle, regiment), ARMS[regiment->layout.kind].speed);
    ty_vec2 aside = {way.y, -way.x};
    for (int id = regiment->first_id; id < regiment->first_id + regiment->raised; id++) {
        int index = work->index_of[id];
        if (index >= 0) {
            float stray = 2 * ty_random_at(battle->seed, (uint64_t)id) - 1;
            float haste = 0.65f + 0.35f * ty_random_at(~battle->seed, (uint64_t)id);
            ty_vec2 velocity = ty_vec2_scale(moved(way, aside, stray * flight_scatter), haste);
            expect_ok(
                ty_crowd_steer(battle->crowd, work->units.handles[index], velocity, (ty_vec2){0}));
            set_activity(battle, &battle->soldiers[id], ACTIVITY_FLEE);
        }
    }
}

void morale_spring_ambush(battle_t *battle, const regiment_t *regiment) {
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        regiment_t *enemy = &battle->fight.sides[other_side(regiment->side)].regiments[i];
        if (enemy->state == REGIMENT_STEADY && enemy->ambushed_at == NEVER &&
            regiment_gap(enemy, regiment) < ambush_gap) {
            enemy->shock += ambush_shock;
            enemy->ambushed_at = battle->fight.ticks;
        }
    }
}

void break_gate(battle_t *battle) {
    ty_obstacle gate = field_gate(&battle->field)->shape;
    field_shut_gate(&battle->field, false);
    report(battle, BATTLE_EVENT_GATE_FALLS, SIDE_ENEMY, 0, ty_vec2_lerp(gate.from, gate.to, 0.5f));
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        battle->fight.sides[SIDE_ENEMY].regiments[i].shock += breach_shock;
    }
}

void regiment_break(battle_t *battle, regiment_t *regiment) {
    regiment_loosen(battle, regiment);
    ty_company_clear(company_of(battle, regiment));
    regiment->state = REGIMENT_BROKEN;
    regiment->morale = 0;
    regiment->task_count = regiment->fighting = 0;
    regiment->shoots_at = -1;
    regiment->clashed_at = NEVER;
    regiment->broke_at = battle->fight.ticks;
    run_away(battle, regiment);
    report_regiment(battle, BATTLE_EVENT_BREAK, regiment);
    for (int number = 0; number < BOTH_SIDES; number++) {
        regiment_t *other = nth_regiment(battle, number);
        if (other->state != REGIMENT_STEADY) {
            continue;
        }
        if (other->side == regiment->side) {
            bool is_near = regiment_gap(other, regiment) < neighbour_gap * battle->tempo;
            other->shock += is_near ? flight_shock : 0;
        } else if (other->fighting > 0 && other->foe == regiment->index) {
            other->shock -= victory_lift;
        }
    }
}

void regiment_rally(battle_t *battle, regiment_t *regiment) {
    const battle_work_t *work = battle->work;
    for (int id = regiment->first_id; id < regiment->first_id + regiment->raised; id++) {
        if (work->index_of[id] >= 0) {
            ty_handle unit = work->units.handles[work->index_of[id]];
            expect_ok(ty_company_enlist(company_of(battle, regiment), unit));
            set_activity(battle, &battle->soldiers[id], ACTIVITY_NONE);
        }
    }
    regiment->state = REGIMENT_STEADY;
    regiment->has_rallied = true;
    regiment->shock = 0;
    regiment->facing = ty_vec2_scale(way_of_flight(battle, regiment), -1);
    regiment_regroup(battle, regiment);
    report_regiment(battle, BATTLE_EVENT_RALLY, regiment);
}

static bool can_rally(const battle_t *battle, const regiment_t *regiment) {
    float running = seconds_since(battle, regiment->broke_at);
    bool can = !regiment->has_rallied && running > rally_seconds && running < leaving_seconds &&
               (float)regiment->soldiers >= rally_share * (float)regiment->raised;
    for (int i = 0; can && i < MAX_REGIMENTS; i++) {
        const regiment_t *enemy = &enemies_of(battle, regiment)[i];
        can = enemy->state != REGIMENT_STEADY || regiment_gap(regiment, enemy) > rally_gap;
    }
    return can;
}

/// Those who run leave at the field's edge, or slip away one by one once they will not rally.
static void keep_running(battle_t *battle, const regiment_t *regiment) {
    const battle_work_t *work = battle->work;
    if ((battle->fight.ticks - regiment->broke_at) % (2 * TICKS_PER_SECOND) == 0) {
        run_away(battle, regiment);
    }
    float edge = battle->field.half_width - edge_margin;
    bool is_late = seconds_since(battle, regiment->broke_at) > leaving_seconds;
    for (int id = regiment->first_id; id < regiment->first_id + regiment->raised; id++) {
        int index = work->index_of[id];
        if (index >= 0 &&
            (fabsf(work->units.x[index]) > edge || fabsf(work->units.z[index]) > edge ||
             (is_late && ty_random_float(&battle->fight.random, 0, 1) < leaving_chance))) {
            leave_crowd(battle, index);
        }
    }
}

void morale_step(battle_t *battle, regiment_t *regiment, bool may_turn) {
    regiment->flanked = seconds_since(battle, regiment->outflanked_at) < lately;
    regiment->under_fire = seconds_since(battle, regiment->hit_at) < 2 * lately;
    if (regiment->state == REGIMENT_BROKEN) {
        if (may_turn && can_rally(battle, regiment)) {
            regiment_rally(battle, regiment);
        } else {
            keep_running(battle, regiment);
        }
        return;
    }
    bool is_calm = regiment->fighting == 0 && !regiment->under_fire;
    float recovery =
        (is_calm && regiment->shock > 0 ? calm_recovery : fighting_recovery) * BEAT_SECONDS;
    regiment->shock -= ty_clamp(regiment->shock, -recovery, recovery);
    float losses = (float)regiment->fallen / (breaking_losses * (float)regiment->raised);
    regiment->morale =
        ty_clamp((regiment->has_rallied ? rallied_morale : 1) - losses - regiment->shock, 0, 1);
    if (may_turn && regiment->morale == 0) {
        regiment_break(battle, regiment);
    }
}
