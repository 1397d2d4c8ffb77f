// A regiment as a company of the library: raising it, and carrying out its tasks.
//
// Its company marches it until it comes to blows. A charge then carries on for a moment, after
// which the regiment is in melee: melee.c moves its files, until it has nobody within reach or is
// ordered away. A ring never breaks ranks, and nor does a regiment that is told to march.
#include "games/battle/rules/fight.h"

static const float charge_seconds = 6;   ///< A charge begins this long before it would land.
static const float carry_seconds = 0.6f; ///< It carries on for this long, times its drive.
/// Or for this long at a tempo of 1, until this many soldiers for each file are fighting.
static const float glancing_seconds = 1.6f, square_share = 0.7f;
static const float lull_seconds = 2.5f;    ///< With nobody in reach, after which a fight is over.
static const float reforming_seconds = 4;  ///< For which a new shape is kept in a fight.
static const float retarget_share = 0.08f; ///< Of the way: how far a target moves unheeded.
static const float fighting_share = 0.04f, fewest_fighting = 2;
static const float waypoint_reach = 5, queueing_gap = 12;
static const float sighting_range = 22; ///< Within which a regiment in a wood is seen.
static const float closing_margin = 4;  ///< Archers walk this much nearer than they must.

/// The point of a regiment's rectangle that is nearest to a place.
static ty_vec2 nearest_point(const regiment_t *regiment, ty_vec2 place) {
    ty_vec2 local = frame_to_local(regiment_frame(regiment), place);
    ty_vec2 half = ty_vec2_scale(regiment->size, 0.5f);
    local = (ty_vec2){ty_clamp(local.x, -half.x, half.x), ty_clamp(local.y, -half.y, half.y)};
    return frame_to_ground(regiment_frame(regiment), local);
}

float regiment_gap(const regiment_t *a, const regiment_t *b) {
    ty_vec2 on_a = nearest_point(a, nearest_point(b, a->centre));
    return ty_vec2_distance(on_a, nearest_point(b, on_a));
}

float regiment_breadth(const regiment_t *regiment, ty_vec2 way) {
    return fabsf(ty_vec2_dot(way, regiment->facing)) * regiment->size.x +
           fabsf(ty_vec2_cross(way, regiment->facing)) * regiment->size.y;
}

void regiment_form(battle_t *battle, regiment_t *regiment, layout_t layout) {
    layout.count = regiment->soldiers;
    regiment->layout = layout;
    regiment->size = layout_size(&layout);
    layout_slots(&layout, battle->work->slots);
    expect_ok(ty_company_form(company_of(battle, regiment), battle->work->slots, layout.count,
                              TY_MATCH_NEAREST));
}

void regiment_raise(battle_t *battle, int side, const muster_t *muster) {
    side_t *own = &battle->fight.sides[side];
    deployment_t start = muster_placement(muster, side);
    regiment_t *regiment = &own->regiments[own->regiment_count];
    *regiment = (regiment_t){.state = REGIMENT_STEADY,
                             .raised = muster->count,
                             .soldiers = muster->count,
                             .morale = 1,
                             .centre = start.frame.position,
                             .facing = start.frame.facing,
                             .shoots_at = -1,
                             .side = side,
                             .index = own->regiment_count++,
                             .first_id = ty_crowd_units(battle->crowd).count,
                             .anchor = start.frame.position,
                             .drive = 1,
                             .clashed_at = NEVER,
                             .fought_at = NEVER,
                             .outflanked_at = NEVER,
                             .hit_at = NEVER,
                             .volley_at = NEVER,
                             .regrouped_at = NEVER,
                             .ambushed_at = NEVER};
    own->raised += muster->count;
    own->standing = own->raised;
    ty_company *company = company_of(battle, regiment);
    expect_ok(ty_company_place(company, start.frame));
    regiment_form(battle, regiment, start.layout);

    const arms_t *arms = &ARMS[muster->kind];
    ty_unit_def def = {.facing = start.frame.facing,
                       .radius = arms->radius,
                       .speed = arms->speed,
                       .team = side,
                       .mass = arms->mass,
                       .acceleration = arms->acceleration};
    for (int i = 0; i < muster->count; i++) {
        ty_handle unit = {0};
        def.position = frame_to_ground(start.frame, battle->work->slots[i]);
        expect_ok(ty_crowd_add(battle->crowd, &def, &unit));
        expect_ok(ty_company_enlist(company, unit));
        battle->soldiers[unit.index] =
            (soldier_t){.side = (uint8_t)side,
                        .regiment = (uint8_t)regiment->index,
                        .kind = (uint8_t)muster->kind,
                        .guard = arms->guard * (1 + battle->scenario.toughness) *
                                 ty_random_float(&battle->fight.random, 0.1f, 1.9f),
                        .drive = 1};
    }
    expect_ok(ty_company_step(company, 0));
}

/// Gives each soldier the weight of the ranks behind his slot or, if not `pressing`, his own alone.
static void set_drives(battle_t *battle, regiment_t *regiment, bool pressing) {
    const float *drives = battle->work->drives;
    layout_drives(&regiment->layout, battle->work->drives);
    float most = pressing ? drives[0] : 1;
    if (most == 1 && regiment->drive == 1) {
        return;
    }
    regiment->drive = most;
    ty_member_span members = ty_company_members(company_of(battle, regiment));
    for (const ty_member *member = members.items; member < members.items + members.count;
         member++) {
        soldier_t *soldier = &battle->soldiers[member->unit.index];
        bool has_slot = member->slot != TY_NO_SLOT && member->slot < regiment->layout.count;
        soldier->drive = pressing && has_slot ? drives[member->slot] : 1;
        if (battle->work->index_of[member->unit.index] >= 0) {
            expect_ok(ty_crowd_set_mass(battle->crowd, member->unit,
                                        ARMS[soldier->kind].mass * soldier->drive));
        }
    }
}

static void set_holding(battle_t *battle, const regiment_t *regiment, bool holds) {
    ty_member_span members = ty_company_members(company_of(battle, regiment));
    for (int i = 0; i < members.count; i++) {
        if (battle->work->index_of[members.items[i].unit.index] >= 0) {
            expect_ok(ty_crowd_hold(battle->crowd, members.items[i].unit, holds));
        }
    }
}

void regiment_loosen(battle_t *battle, regiment_t *regiment) {
    set_holding(battle, regiment, false);
    set_drives(battle, regiment, false);
    regiment->in_melee = regiment->charging = regiment->task_begun = false;
}

void regiment_regroup(battle_t *battle, regiment_t *regiment) {
    regiment_loosen(battle, regiment);
    regiment->regrouped_at = battle->fight.ticks;
    regiment->anchor = regiment->centre;
    expect_ok(ty_company_place(company_of(battle, regiment), regiment_frame(regiment)));
    // With no shape between, a company would keep the matching from before the melee.
    expect_ok(ty_company_form(company_of(battle, regiment), NULL, 0, TY_MATCH_NEAREST));
    regiment_form(battle, regiment, regiment->layout);
}

void regiment_halt(battle_t *battle, regiment_t *regiment) {
    ty_company *company = company_of(battle, regiment);
    ty_company_report report = ty_company_inspect(company);
    if (report.orders > 0) {
        expect_ok(ty_company_place(company, report.frame));
    }
    regiment->charging = false;
}

void regiment_interrupt(regiment_t *regiment, task_t task) {
    regiment->task_count += regiment->task_count < MAX_QUEUED_ORDERS;
    memmove(regiment->tasks + 1, regiment->tasks, (MAX_QUEUED_ORDERS - 1) * sizeof task);
    regiment->tasks[0] = task;
    regiment->task_begun = false;
}

static void finish_task(regiment_t *regiment) {
    memmove(regiment->tasks, regiment->tasks + 1, (size_t)--regiment->task_count * sizeof(task_t));
    regiment->task_begun = regiment->charging = false;
}

static bool is_hidden(const battle_t *battle, const regiment_t *regiment) {
    bool hidden = regiment->state == REGIMENT_STEADY && regiment->shoots_at < 0 &&
                  field_terrain(&battle->field, regiment->centre) == TERRAIN_WOOD;
    for (int i = 0; hidden && i < MAX_REGIMENTS; i++) {
        const regiment_t *enemy = &enemies_of(battle, regiment)[i];
        hidden = enemy->state != REGIMENT_STEADY || regiment_gap(regiment, enemy) > sighting_range;
    }
    return hidden;
}

void index_soldiers(battle_t *battle) {
    battle_work_t *work = battle->work;
    work->units = ty_crowd_units(battle->crowd);
    memset(work->index_of, -1, (size_t)battle->tuning.soldiers * sizeof *work->index_of);
    for (int i = 0; i < work->units.count; i++) {
        work->index_of[work->units.ids[i]] = i;
    }
}

void regiments_survey(battle_t *battle) {
    index_soldiers(battle);
    const ty_crowd_view units = battle->work->units;
    struct {
        double x, z, velocity_x, velocity_z;
    } sums[BOTH_SIDES] = {0};
    extent_t bounds[BOTH_SIDES];
    for (int number = 0; number < BOTH_SIDES; number++) {
        bounds[number] = NO_EXTENT;
    }
    for (int i = 0; i < units.count; i++) {
        const soldier_t *soldier = &battle->soldiers[units.ids[i]];
        int number = soldier->side * MAX_REGIMENTS + soldier->regiment;
        extent_add(&bounds[number], unit_place(&units, i));
        sums[number].x += (double)units.x[i];
        sums[number].z += (double)units.z[i];
        sums[number].velocity_x += (double)units.velocity_x[i];
        sums[number].velocity_z += (double)units.velocity_z[i];
    }
    for (int number = 0; number < BOTH_SIDES; number++) {
        regiment_t *regiment = nth_regiment(battle, number);
        double count = regiment->soldiers;
        if (count > 0) {
            regiment->bounds = bounds[number];
            regiment->centre =
                (ty_vec2){(float)(sums[number].x / count), (float)(sums[number].z / count)};
            regiment->velocity = (ty_vec2){(float)(sums[number].velocity_x / count),
                                           (float)(sums[number].velocity_z / count)};
        }
    }
    for (int number = 0; number < BOTH_SIDES; number++) {
        regiment_t *regiment = nth_regiment(battle, number);
        bool was_hidden = regiment->hidden;
        regiment->hidden = is_hidden(battle, regiment);
        if (was_hidden && !regiment->hidden) {
            report_regiment(battle, BATTLE_EVENT_SIGHTED, regiment);
            morale_spring_ambush(battle, regiment);
        }
    }
}

static void send_company(battle_t *battle, regiment_t *regiment, ty_frame goal, float pace) {
    expect_ok(ty_company_set_pace(company_of(battle, regiment), pace));
    expect_ok(ty_company_order(company_of(battle, regiment), goal));
    regiment->task_begun = true;
}

/// Whether the way to open ground is shut by the castle's gate. If so, breaking it comes first.
static bool goes_for_gate(battle_t *battle, regiment_t *regiment, ty_vec2 goal) {
    ty_map *map = battle->field.map;
    float radius = ARMS[regiment->layout.kind].radius;
    ty_vec2 nearest;
    bool is_shut = battle->fight.gate > 0 && regiment->side == SIDE_PLAYER &&
                   ty_map_is_clear(map, goal, goal, radius) &&
                   !ty_map_nearest_reachable(map, regiment->centre, goal, radius, &nearest).error &&
                   ty_vec2_distance(nearest, goal) > radius;
    if (is_shut) {
        regiment_interrupt(regiment, (task_t){.kind = ORDER_ATTACK, .target = TARGET_GATE});
    }
    return is_shut;
}

static void march(battle_t *battle, regiment_t *regiment, const ty_company_report *report) {
    const task_t *task = regiment->tasks;
    if (regiment->task_begun) {
        bool passes =
            regiment->task_count > 1 &&
            ty_vec2_distance(report->frame.position, task->goal.position) < waypoint_reach;
        if (passes || report->orders == 0) {
            finish_task(regiment);
        }
    } else if (!goes_for_gate(battle, regiment, task->goal.position)) {
        if (regiment->in_melee) {
            regiment_regroup(battle, regiment);
        }
        regiment_loosen(battle, regiment);
        regiment->clashed_at = NEVER;
        layout_t layout = regiment->layout;
        layout.files = task->files;
        regiment_form(battle, regiment, layout);
        send_company(battle, regiment, task->goal, task->speed / ARMS[layout.kind].speed);
    }
}

/// The metres that friends who are nearer to the gate, and also going for it, take up before it.
static float queue_before(const battle_t *battle, const regiment_t *regiment, ty_vec2 gate) {
    float length = 0, distance = ty_vec2_distance(regiment->centre, gate);
    for (int i = 0; i < MAX_REGIMENTS; i++) {
        const regiment_t *other = &battle->fight.sides[regiment->side].regiments[i];
        if (regiment_attacks(other, TARGET_GATE) &&
            ty_vec2_distance(other->centre, gate) < distance) {
            length += other->size.y + queueing_gap;
        }
    }
    return length;
}

/// There is room at the gate for one regiment, and the others draw up behind it.
static void attack_gate(battle_t *battle, regiment_t *regiment) {
    if (battle->fight.gate <= 0) {
        finish_task(regiment);
        return;
    }
    ty_obstacle gate = field_gate(&battle->field)->shape;
    ty_vec2 middle = ty_vec2_lerp(gate.from, gate.to, 0.5f);
    ty_vec2 inward = ty_vec2_rotate(ty_vec2_normalize(ty_vec2_sub(gate.to, gate.from)), TY_PI / 2);
    inward = ty_vec2_scale(inward, inward.y < 0 ? 1.0f : -1.0f);
    ty_vec2 front = moved(middle, inward, -gate.radius - queue_before(battle, regiment, middle));
    bool has_moved = ty_vec2_distance(front, regiment->aimed_at) > queueing_gap;
    if ((!regiment->task_begun || has_moved) && !regiment->in_melee) {
        layout_t layout = regiment->layout;
        layout.files = layout_files_for(&layout, ty_vec2_distance(gate.from, gate.to));
        regiment_form(battle, regiment, layout);
        regiment->aimed_at = front;
        send_company(battle, regiment,
                     (ty_frame){moved(front, inward, -regiment->size.y / 2), inward},
                     ARMS[regiment->layout.kind].charge_pace);
    }
}

/// Archers stop once they are in range, and face their target.
static void close_to_range(battle_t *battle, regiment_t *regiment, const regiment_t *target,
                           const ty_company_report *report) {
    ty_vec2 way = way_to(regiment->centre, target->centre, regiment->facing);
    float beyond = out_of_range_by(battle, regiment, target);
    bool faces = ty_vec2_dot(way, regiment->facing) > 0.9f;
    if (beyond < 0 && faces) {
        regiment_halt(battle, regiment);
    } else if (!regiment->task_begun || report->orders == 0 ||
               ty_vec2_distance(regiment->aimed_at, target->centre) > 2 * closing_margin) {
        // Going straight ahead, if that will do, keeps neighbours from converging.
        float metres = beyond < 0 ? 0 : beyond + closing_margin;
        way = faces && beyond < 0.3f * battle_bow_range(battle, way) ? regiment->facing : way;
        regiment->aimed_at = target->centre;
        send_company(battle, regiment, (ty_frame){moved(report->frame.position, way, metres), way},
                     ARMS[TROOP_ARCHERS].march_pace);
    }
}

static void charge(battle_t *battle, regiment_t *regiment, const regiment_t *target,
                   const ty_company_report *report) {
    const arms_t *arms = &ARMS[regiment->layout.kind];
    float gap = regiment_gap(regiment, target);
    bool charges = gap < charge_seconds * arms->speed * arms->charge_pace;
    bool begins = charges && !regiment->charging;
    if (begins) {
        report_regiment(battle, BATTLE_EVENT_CHARGE, regiment);
    }
    regiment->charging = charges;
    float distance = ty_vec2_distance(regiment->centre, target->centre);
    bool has_moved =
        ty_vec2_distance(regiment->aimed_at, target->centre) > 1 + retarget_share * distance;
    if (regiment->task_begun && !begins && !has_moved && (report->orders > 0 || report->cut_off)) {
        return;
    }
    if (!goes_for_gate(battle, regiment, target->centre)) {
        // With the enemy straight ahead it keeps its facing, so that two lines meet squarely.
        ty_vec2 way = way_to(regiment->centre, target->centre, regiment->facing);
        ty_vec2 local = frame_to_local(regiment_frame(regiment), target->centre);
        bool is_ahead = local.y > 0 && fabsf(local.x) < regiment->size.x / 2 + local.y / 4;
        regiment->aimed_at = target->centre;
        float slack = fminf(regiment->size.x, target->size.x) / 5;
        local.x -= ty_clamp(local.x, -slack, slack);
        ty_frame goal = {frame_to_ground(regiment_frame(regiment), local), regiment->facing};
        goal = is_ahead ? goal : (ty_frame){target->centre, way};
        send_company(battle, regiment, goal, charges ? arms->charge_pace : arms->march_pace);
    }
}

static void attack(battle_t *battle, regiment_t *regiment, const ty_company_report *report) {
    const regiment_t *target = &enemies_of(battle, regiment)[regiment->tasks[0].target];
    if (!regiment_is_seen(target)) {
        finish_task(regiment);
        regiment_halt(battle, regiment);
    } else if (regiment->clashed_at == NEVER) {
        (regiment->layout.kind == TROOP_ARCHERS ? close_to_range : charge)(battle, regiment, target,
                                                                           report);
    }
}

/// Notes the start and the end of a fight, and passes into melee between them.
static void follow_fight(battle_t *battle, regiment_t *regiment) {
    // A stray or two within reach make no fight.
    float fewest =
        fminf((float)regiment->soldiers * fighting_share, fewest_fighting * battle->tempo);
    bool fights = (float)regiment->fighting > fewest;
    if (fights && regiment->clashed_at == NEVER) {
        if (seconds_since(battle, regiment->fought_at) > lull_seconds) {
            report_regiment(battle, BATTLE_EVENT_CLASH, regiment);
        }
        regiment->clashed_at = battle->fight.ticks;
        set_drives(battle, regiment, regiment->task_count > 0);
        set_holding(battle, regiment, regiment->task_count == 0);
    }
    regiment->fought_at = fights ? battle->fight.ticks : regiment->fought_at;
    if (regiment->clashed_at == NEVER) {
        return;
    }
    if (seconds_since(battle, regiment->fought_at) > lull_seconds) {
        regiment->clashed_at = NEVER;
        (regiment->in_melee ? regiment_regroup : regiment_loosen)(battle, regiment);
        return;
    }
    float seconds = seconds_since(battle, regiment->clashed_at);
    float files = regiment->size.x / layout_spacing(&regiment->layout).x;
    bool is_glancing = (float)regiment->fighting < square_share * files;
    bool carries =
        regiment->charging && (seconds < carry_seconds * regiment->drive ||
                               (is_glancing && seconds < glancing_seconds * battle->tempo));
    if (regiment->in_melee || carries || regiment_task(regiment) == ORDER_MARCH) {
        return;
    }
    regiment_halt(battle, regiment);
    if (regiment->layout.shape != SHAPE_RING &&
        seconds_since(battle, regiment->regrouped_at) > reforming_seconds) {
        set_drives(battle, regiment, false);
        regiment->in_melee = true;
    }
}

void regiment_act(battle_t *battle, regiment_t *regiment) {
    follow_fight(battle, regiment);
    ty_company_report report = ty_company_inspect(company_of(battle, regiment));
    if (!regiment->in_melee) {
        regiment->anchor = report.frame.position;
        regiment->facing = report.frame.facing;
    }
    if (regiment_task(regiment) == ORDER_MARCH) {
        march(battle, regiment, &report);
    } else if (regiment_attacks(regiment, TARGET_GATE)) {
        attack_gate(battle, regiment);
    } else if (regiment->task_count > 0) {
        attack(battle, regiment, &report);
    }
}
