// Hand to hand: who is within reach of whom, what a blow does, and how files close with the enemy.
//
// A blow wears down its target's guard on the hit frame, and the one that wears it through fells
// him. Nothing here asks what shape a regiment has, except that a ring has no flank.
#include "games/battle/rules/fight.h"

static const float search_range = 8; ///< Metres within which each soldier's nearest enemy is found.
static const float strike_chance =
    0.3f;                             ///< In each beat, of a soldier who is ready beginning a blow.
static const float strike_arc = 0.3f; ///< The least cosine between his facing and his blow.
static const float shield_arc = 0.4f; ///< The same for what his shield covers.
static const float side_exposure = 1.5f, rear_exposure = 2.5f;
/// Blows from a regiment's flank or rear find no neighbour's shield in the way.
static const float flank_exposure = 1.8f;
static const float flank_share = 0.6f; ///< Of the way from its middle to its end: its flank.
/// For each such blow, over the regiment's head count: if it comes from the overlapping end of a
/// line, and if a whole regiment has come round.
static const float overlap_shock = 0.06f, outflanking_shock = 0.25f;
/// For the first of the latter, after this long without any.
static const float surprise_shock = 0.12f, surprise_seconds = 15;
static const float slope_gain = 2.2f;   ///< A blow gains this times the slope that it comes down.
static const float poor_footing = 0.6f; ///< Ground slower than this share of open ground,
static const float poor_footing_exposure = 1.5f; ///< and what standing on it costs.

static const float charge_speed = 2;     ///< The least that makes an impact, in metres a second.
static const float impact_gap = 0.7f;    ///< Between the bodies.
static const float impact_wear = 6e-5f;  ///< For each kilogram, times the speed squared.
static const float impaling_wear = 3.6f; ///< Times that, for the one who runs onto a longer weapon.
static const float bracing_speed = 1.2f; ///< A regiment that moves faster is only half braced.
static const float impact_shock = 0.6f;  ///< For each unit of wear, over the head count.
static const float most_knockback = 3;   ///< Metres a second.

static const float fighting_gap = 0.4f; ///< At which a file stops.
static const float least_step = 0.3f, longest_step = 2;
static const float standing_ranks = 2.3f; ///< How far a file steps up with no order to attack.
static const float turning_gap = 2.2f;    ///< Within which a soldier turns to his enemy.
static const float wheel_rate = 0.08f;    ///< Radians a second, of a regiment whose front is idle.
static const float guard_range = 25;  ///< Within which of an enemy a regiment lowers its spears.
static const float gate_wear = 0.04f; ///< Of a blow, over the gate's width in metres.

/// A soldier and his nearest enemy.
typedef struct bout {
    int own, enemy; ///< Places among the units. `enemy` is -1 if there is none near.
    float gap;
    ty_vec2 way;
} bout_t;

static soldier_t *soldier_at(const battle_t *battle, int index) {
    return &battle->soldiers[battle->work->units.ids[index]];
}

static bout_t bout_of(const battle_t *battle, int id) {
    const battle_work_t *work = battle->work;
    const ty_crowd_view *units = &work->units;
    ty_found_unit found = work->enemies[id];
    bout_t bout = {.own = work->index_of[id], .enemy = -1, .gap = INFINITY};
    if (bout.own >= 0 && found.unit.generation && found.distance > 0) {
        bout.enemy = work->index_of[found.unit.index];
        bout.gap = found.distance - units->radius[bout.own] - units->radius[bout.enemy];
        bout.way = (ty_vec2){(units->x[bout.enemy] - units->x[bout.own]) / found.distance,
                             (units->z[bout.enemy] - units->z[bout.own]) / found.distance};
    }
    return bout;
}

/// Whether a blow along `way`, from a soldier at `from`, takes a regiment in the flank or rear.
static bool takes_flank(const regiment_t *regiment, ty_vec2 from, ty_vec2 way) {
    float front = regiment->size.y / 2 * (float)regiment->soldiers / (float)regiment->layout.count;
    ty_vec2 local = frame_to_local(regiment_frame(regiment), from);
    bool is_beside = local.y < front && fabsf(local.x) > flank_share * regiment->size.x / 2;
    return regiment->layout.shape != SHAPE_RING &&
           -ty_vec2_dot(way, regiment->facing) < shield_arc && (is_beside || local.y < -front);
}

float exposure(const battle_t *battle, int index, ty_vec2 way) {
    const ty_crowd_view *units = &battle->work->units;
    float faces = -ty_vec2_dot(way, unit_facing(units, index));
    bool is_shielded = faces > shield_arc && ARMS[soldier_at(battle, index)->kind].has_shield;
    bool is_mired = ty_map_speed(battle->field.map, unit_place(units, index)) < poor_footing;
    return (is_shielded           ? 1
            : faces > -shield_arc ? side_exposure
                                  : rear_exposure) *
           (is_mired ? poor_footing_exposure : 1);
}

void wear_guard(battle_t *battle, int index, float wear) {
    soldier_t *soldier = soldier_at(battle, index);
    soldier->guard -= wear * ty_random_float(&battle->fight.random, 0.5f, 1.5f);
    if (soldier->guard > 0) {
        report(battle, BATTLE_EVENT_PARRY, soldier->side, soldier->regiment,
               unit_place(&battle->work->units, index));
    }
}

/// The exposure of a bout's enemy. If that is from the flank, it shakes his regiment too.
static float press_enemy(battle_t *battle, bout_t bout) {
    regiment_t *theirs = regiment_of(battle, soldier_at(battle, bout.enemy));
    bool flanks = takes_flank(theirs, unit_place(&battle->work->units, bout.own), bout.way);
    if (flanks) {
        ty_vec2 whence = regiment_of(battle, soldier_at(battle, bout.own))->centre;
        bool is_outflanked = takes_flank(theirs, whence, way_to(whence, theirs->centre, bout.way));
        theirs->shock += (is_outflanked ? outflanking_shock : overlap_shock) * battle->tempo /
                         (float)theirs->raised;
        if (is_outflanked) {
            bool is_news = seconds_since(battle, theirs->outflanked_at) > surprise_seconds;
            theirs->shock += is_news ? surprise_shock : 0;
            theirs->outflanked_at = battle->fight.ticks;
        }
    }
    return exposure(battle, bout.enemy, bout.way) * (flanks ? flank_exposure : 1);
}

static void land_blow(battle_t *battle, bout_t bout) {
    const ty_crowd_view *units = &battle->work->units;
    const soldier_t *soldier = soldier_at(battle, bout.own);
    ty_vec2 from = unit_place(units, bout.own), to = unit_place(units, bout.enemy);
    float drop = ty_map_height(battle->field.map, from) - ty_map_height(battle->field.map, to);
    float slope = ty_clamp(slope_gain * drop / ty_vec2_distance(from, to), -0.5f, 0.5f);
    float force = ARMS[soldier->kind].force * battle->tempo * soldier->drive * (1 + slope);
    wear_guard(battle, bout.enemy, force * press_enemy(battle, bout));
}

static void take_impact(battle_t *battle, int index, ty_vec2 way, float wear) {
    const ty_crowd_view *units = &battle->work->units;
    const soldier_t *soldier = soldier_at(battle, index);
    regiment_t *regiment = regiment_of(battle, soldier);
    wear_guard(battle, index, wear);
    regiment->shock += impact_shock * wear * battle->tempo / (float)regiment->raised;
    float impulse = ARMS[soldier->kind].mass * most_knockback * fminf(wear, 1);
    expect_ok(ty_crowd_push(battle->crowd, units->handles[index], ty_vec2_scale(way, impulse)));
    report(battle, BATTLE_EVENT_IMPACT, soldier->side, soldier->regiment, unit_place(units, index));
}

/// The energy of a charge goes into its target, or into the charger if a longer weapon is set
/// against him from the front of close ranks.
static void run_into(battle_t *battle, bout_t bout, float speed) {
    const ty_crowd_view *units = &battle->work->units;
    const soldier_t *soldier = soldier_at(battle, bout.own),
                    *enemy = soldier_at(battle, bout.enemy);
    const regiment_t *theirs = regiment_of(battle, enemy);
    float wear = impact_wear * ARMS[soldier->kind].mass * speed * speed;
    bool is_met = ARMS[enemy->kind].reach > ARMS[soldier->kind].reach &&
                  theirs->state == REGIMENT_STEADY && theirs->layout.shape != SHAPE_LOOSE &&
                  !takes_flank(theirs, unit_place(units, bout.own), bout.way);
    float braced = !is_met ? 0 : ty_vec2_length(theirs->velocity) < bracing_speed ? 1 : 0.5f;
    if (braced > 0) {
        take_impact(battle, bout.own, ty_vec2_scale(bout.way, -1), wear * braced * impaling_wear);
    }
    if (braced < 1) {
        take_impact(battle, bout.enemy, bout.way, wear * (1 - braced) * press_enemy(battle, bout));
    }
}

/// The gate, if a soldier who has been told to break it can reach it.
static const landmark_t *gate_in_reach(const battle_t *battle, const regiment_t *regiment,
                                       int index) {
    if (!regiment_attacks(regiment, TARGET_GATE)) {
        return NULL;
    }
    const landmark_t *gate = field_gate(&battle->field);
    ty_vec2 place = unit_place(&battle->work->units, index);
    float gap = ty_vec2_distance(place, nearest_on_line(gate->shape, place)) - gate->shape.radius;
    return gap < ARMS[TROOP_SPEARS].reach + 1 ? gate : NULL;
}

/// Begins, lands or ends one soldier's blow.
static void fight_bout(battle_t *battle, regiment_t *regiment, bout_t bout, activity_t at_rest) {
    const ty_crowd_view *units = &battle->work->units;
    soldier_t *soldier = soldier_at(battle, bout.own);
    bool reaches = bout.gap < ARMS[soldier->kind].reach;
    bool faces = reaches && ty_vec2_dot(bout.way, unit_facing(units, bout.own)) > strike_arc;
    const landmark_t *gate = reaches ? NULL : gate_in_reach(battle, regiment, bout.own);
    if (reaches && soldier_at(battle, bout.enemy)->activity != ACTIVITY_FLEE) {
        regiment->fighting++;
        regiment->foe = soldier_at(battle, bout.enemy)->regiment;
    }
    int age = battle->fight.ticks - soldier->since;
    bool is_striking = soldier->activity == ACTIVITY_STRIKE && age < STRIKE_TICKS;
    float speed = faces ? ty_vec2_dot(bout.way, unit_velocity(units, bout.own)) : 0;
    bool runs_in = regiment->charging && speed > charge_speed;
    if (runs_in && bout.gap < impact_gap && !(is_striking && age >= STRIKE_HIT_TICKS)) {
        run_into(battle, bout, speed);
        soldier->activity = ACTIVITY_STRIKE;
        soldier->since = battle->fight.ticks - STRIKE_HIT_TICKS;
    } else if (is_striking && age == STRIKE_HIT_TICKS && faces) {
        land_blow(battle, bout);
    } else if (is_striking && age == STRIKE_HIT_TICKS && gate) {
        float width = ty_vec2_distance(gate->shape.from, gate->shape.to);
        battle->fight.gate = fmaxf(battle->fight.gate - gate_wear / width, 0);
        report(battle, BATTLE_EVENT_GATE_BLOW, soldier->side, soldier->regiment,
               unit_place(units, bout.own));
    } else if (!is_striking && (faces || gate) && !runs_in &&
               ty_random_float(&battle->fight.random, 0, 1) < strike_chance) {
        soldier->activity = ACTIVITY_STRIKE;
        soldier->since = battle->fight.ticks;
    } else if (!is_striking && (soldier->activity != ACTIVITY_SHOOT || reaches)) {
        set_activity(battle, soldier, at_rest);
    }
}

void turn_soldier(const battle_t *battle, int index, ty_vec2 facing) {
    const ty_crowd_view *units = &battle->work->units;
    ty_vec2 slot = {units->slot_x[index], units->slot_z[index]};
    expect_ok(ty_crowd_send(battle->crowd, units->handles[index], slot, facing));
}

static void face_outward(const battle_t *battle, const regiment_t *ring) {
    const ty_crowd_view *units = &battle->work->units;
    for (int id = ring->first_id; id < ring->first_id + ring->raised; id++) {
        int index = battle->work->index_of[id];
        if (index >= 0) {
            ty_vec2 slot = {units->slot_x[index], units->slot_z[index]};
            turn_soldier(battle, index, way_to(ring->anchor, slot, ring->facing));
        }
    }
}

/// How a regiment in melee is cut into files: by where its soldiers now stand across its front.
typedef struct file_grid {
    ty_vec2 across; ///< The front's direction, over the files' spacing.
    float offset;
    int count;
} file_grid_t;

static file_grid_t file_grid(const regiment_t *regiment) {
    float spacing = layout_spacing(&regiment->layout).x;
    float files = floorf(regiment->size.x / spacing + 0.5f);
    float spare = floorf(fminf(files + regiment->size.y, (MAX_MELEE_FILES - files) / 2));
    ty_vec2 across = {regiment->facing.y / spacing, -regiment->facing.x / spacing};
    return (file_grid_t){across, files / 2 + spare - ty_vec2_dot(across, regiment->anchor),
                         (int)(files + 2 * spare)};
}

static melee_file_t *file_at(const battle_t *battle, const file_grid_t *grid, ty_vec2 place) {
    int file = (int)(place.x * grid->across.x + place.y * grid->across.y + grid->offset);
    return &battle->work->files[file < 0 ? 0 : file < grid->count ? file : grid->count - 1];
}

/// Whether a foe stands across the way of a soldier who goes straight ahead.
static bool is_opposite(const regiment_t *regiment, const regiment_t *foe, ty_vec2 place) {
    ty_vec2 local = frame_to_local((ty_frame){place, regiment->facing}, foe->centre);
    return local.y > 0 &&
           fabsf(local.x) < regiment_breadth(foe, regiment->facing) / 2 + search_range;
}

/// The step that a soldier takes: with his file toward the enemy, or after it if he has fallen
/// behind. With an order to attack, files go on until they meet somebody, and lap round his ends.
static ty_vec2 step_in_file(const regiment_t *regiment, const regiment_t *foe,
                            const melee_file_t *file, ty_vec2 place) {
    bool attacks = regiment->task_count > 0 && regiment->layout.kind != TROOP_ARCHERS;
    float spacing = layout_spacing(&regiment->layout).y;
    if (file->gap > standing_ranks * spacing) {
        if (!attacks || foe->state != REGIMENT_STEADY) {
            return (ty_vec2){0};
        }
        ty_vec2 way = moved(file->way, regiment->facing, is_opposite(regiment, foe, place) ? 1 : 0);
        return ty_vec2_scale(ty_vec2_normalize(way), longest_step);
    }
    if (file->gap > fighting_gap + least_step) {
        return ty_vec2_scale(file->way, fminf(file->gap - fighting_gap, longest_step));
    }
    float x = file->leader.x - place.x, z = file->leader.y - place.y;
    float length = (float)(file->count + 1) * spacing;
    return x * x + z * z > length * length
               ? ty_vec2_scale(ty_vec2_normalize((ty_vec2){x, z}), longest_step)
               : (ty_vec2){0};
}

static void close_files(battle_t *battle, const regiment_t *regiment) {
    const ty_crowd_view *units = &battle->work->units;
    file_grid_t grid = file_grid(regiment);
    for (int i = 0; i < grid.count; i++) {
        battle->work->files[i] = (melee_file_t){.gap = INFINITY};
    }
    int end = regiment->first_id + regiment->raised;
    for (int id = regiment->first_id; id < end; id++) {
        bout_t bout = bout_of(battle, id);
        if (bout.own >= 0) {
            melee_file_t *file = file_at(battle, &grid, unit_place(units, bout.own));
            file->count++;
            if (bout.gap < file->gap && soldier_at(battle, bout.enemy)->activity != ACTIVITY_FLEE) {
                *file =
                    (melee_file_t){file->count, bout.gap, unit_place(units, bout.own), bout.way};
            }
        }
    }
    const regiment_t *foe = &enemies_of(battle, regiment)[regiment->foe];
    for (int id = regiment->first_id; id < end; id++) {
        bout_t bout = bout_of(battle, id);
        if (bout.own < 0) {
            continue;
        }
        ty_vec2 place = unit_place(units, bout.own);
        ty_vec2 step = step_in_file(regiment, foe, file_at(battle, &grid, place), place);
        ty_vec2 goal = moved(place, step, 1);
        bool turns = bout.gap < turning_gap;
        if ((step.x != 0 || step.y != 0) &&
            ty_map_is_clear(battle->field.map, place, goal, 0.9f * units->radius[bout.own])) {
            expect_ok(ty_crowd_send(battle->crowd, units->handles[bout.own], goal,
                                    turns ? bout.way : step));
        } else if (turns && ty_vec2_dot(bout.way, unit_facing(units, bout.own)) < 0.9f) {
            turn_soldier(battle, bout.own, bout.way);
        }
    }
}

/// A regiment that is told to attack comes round, slowly, to enemies who are all to one side.
static void wheel_to_fight(regiment_t *regiment, ty_vec2 ways) {
    float length = ty_vec2_length(ways);
    if (regiment->task_count > 0 && length > 0.6f * (float)regiment->fighting &&
        ty_vec2_dot(ways, regiment->facing) < 0.7f * length) {
        float turn = ty_vec2_cross(regiment->facing, ways) < 0 ? -wheel_rate : wheel_rate;
        regiment->facing = ty_vec2_normalize(ty_vec2_rotate(regiment->facing, turn * BEAT_SECONDS));
    }
}

/// The least gap to a regiment of the other side that is on the field.
static float gap_to_enemy(const battle_t *battle, const regiment_t *regiment) {
    float least = INFINITY;
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *enemy = &enemies_of(battle, regiment)[i];
        if (enemy->state != REGIMENT_ABSENT) {
            least = fminf(least, regiment_gap(regiment, enemy));
        }
    }
    return least;
}

static void fight_regiment(battle_t *battle, regiment_t *regiment) {
    bool is_wary = regiment->layout.kind != TROOP_ARCHERS &&
                   (regiment->charging || gap_to_enemy(battle, regiment) < guard_range);
    ty_vec2 ways = {0};
    regiment->fighting = 0;
    for (int id = regiment->first_id; id < regiment->first_id + regiment->raised; id++) {
        bout_t bout = bout_of(battle, id);
        if (bout.own >= 0) {
            int before = regiment->fighting;
            fight_bout(battle, regiment, bout, is_wary ? ACTIVITY_GUARD : ACTIVITY_NONE);
            ways = moved(ways, bout.way, (float)(regiment->fighting - before));
        }
    }
    if (regiment->in_melee) {
        wheel_to_fight(regiment, ways);
        close_files(battle, regiment);
    } else if (regiment->layout.shape == SHAPE_RING &&
               (regiment->task_count == 0 || regiment->fighting > 0) &&
               regiment_task(regiment) != ORDER_MARCH) {
        face_outward(battle, regiment);
    }
}

/// Whether any soldier of one side may be near one of the other, from the boxes round regiments.
static bool sides_are_near(const battle_t *battle) {
    for (int i = 0; i < MAX_REGIMENTS * MAX_REGIMENTS; i++) {
        const regiment_t *a = &battle->fight.sides[SIDE_PLAYER].regiments[i / MAX_REGIMENTS];
        const regiment_t *b = &battle->fight.sides[SIDE_ENEMY].regiments[i % MAX_REGIMENTS];
        if (a->soldiers > 0 && b->soldiers > 0 &&
            fmaxf(fmaxf(a->bounds.min.x - b->bounds.max.x, b->bounds.min.x - a->bounds.max.x),
                  fmaxf(a->bounds.min.y - b->bounds.max.y, b->bounds.min.y - a->bounds.max.y)) <
                search_range) {
            return true;
        }
    }
    return false;
}

void melee_step(battle_t *battle) {
    battle_work_t *work = battle->work;
    if (sides_are_near(battle)) {
        expect_ok(ty_crowd_nearest_enemies(battle->crowd, search_range, work->enemies,
                                           battle->tuning.soldiers));
    } else {
        memset(work->enemies, 0, (size_t)battle->tuning.soldiers * sizeof *work->enemies);
    }
    for (int number = 0; number < BOTH_SIDES; number++) {
        if (nth_regiment(battle, number)->state == REGIMENT_STEADY) {
            fight_regiment(battle, nth_regiment(battle, number));
        }
    }
}
