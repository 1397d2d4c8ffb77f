// One step of a company. Start here, and with state.h.
//
// The members are matched to the slots (matching.c, ranks.c). The way to an order (orders.c) is
// taken in stages, each planned when the last is done (plan.c): a march in the whole shape, a short
// shift beside a wall, or a column through a narrow way (column.c). The company moves along its
// stage (march.c) as fast as its stragglers and other companies (traffic.c, lanes.c) allow. Where
// it halts among walls, the shape is fitted to the ground (footing.c). Members who
// have got out of order trade places (trades.c).
#include "army/company/survey.h"

#include <string.h>

enum {
    STEP_MAX_STAGES = 8,      // That a company may finish in one step.
    STEP_MAX_PLAN_DELAY = 32, // Steps.
};

/// Seconds between two looks at the other companies.
static const float STEP_TRAFFIC_PERIOD = 0.15f;

/// Finds the size of the shape and of the members, and the slowest of them.
static void step_measure(ty_company *company) {
    const ty_crowd *crowd = company->def.crowd;
    float reach = 0, radius = TY_UNIT_MIN_RADIUS, slowest = TY_UNIT_MAX_SPEED;
    map_box bounds = {0};
    for (int member = 0; member < company->count; member++) {
        int index = company_index_of(company, member);
        TY_ASSERT(index >= 0);
        radius = crowd->units.radius[index] > radius ? crowd->units.radius[index] : radius;
        slowest = crowd->units.speed[index] < slowest ? crowd->units.speed[index] : slowest;
        if (company->states[member].has_station) {
            ty_vec2 at = company_in_ranks(company, company->states[member].station);
            reach = at.x * at.x + at.y * at.y > reach ? at.x * at.x + at.y * at.y : reach;
            bounds = crowd_box_join(bounds, (map_box){at, at});
        }
    }
    company->reach = sqrtf(reach);
    company->radius = radius;
    company->slowest = slowest;
    company->bounds = bounds;
    company->team = company->count > 0 ? crowd->units.team[company_index_of(company, 0)] : 0;
    company->body_changes = crowd->body_changes;
}

static bool step_track_is_clear(const ty_company *company) {
    const company_track *track = &company->track;
    for (int i = 1; i < track->count; i++) {
        bool is_behind =
            (double)(track->corners[i].distance + company->stage.length) < company->stage.progress;
        if (!is_behind && !ty_map_is_clear(company->def.crowd->map, track->points[i - 1],
                                           track->points[i], 0.98f * company->stage.half_width)) {
            return false;
        }
    }
    return true;
}

/// Whether an edit in this box may have touched the company's way, or where it stands.
static bool step_is_touched(const ty_company *company, map_box edited) {
    map_box own = {company->frame.position, company->frame.position};
    for (int i = 0; company->stage.kind != STAGE_NONE && i < company->track.count; i++) {
        own = crowd_box_join(own, (map_box){company->track.points[i], company->track.points[i]});
    }
    float margin = 3 * company_clearance(company);
    return company->displaced > 0 ||
           (edited.min.x < own.max.x + margin && edited.max.x > own.min.x - margin &&
            edited.min.y < own.max.y + margin && edited.max.y > own.min.y - margin);
}

/// Returns whether the walls have changed near the company since its last step.
static bool step_notice_edits(ty_company *company) {
    map_changes edits = company_pending_edits(company);
    company->edits = (map_changes){0};
    company->map_edits = company_map_edits(company);
    if (edits.count > 0 && company->cut_off) {
        // The last order is still first in the array.
        company->order_count += company->order_count == 0;
        company->must_plan |= company->stage.kind != STAGE_COLUMN;
        company->stage.ends_order &= company->stage.kind != STAGE_COLUMN;
    }
    return edits.count > 0 && step_is_touched(company, edits.box);
}

/// Keeps the stage true to new stations or new walls, or has it planned again.
static void step_refit_stage(ty_company *company, bool edited) {
    const ty_map *map = company->def.crowd->map;
    company_stage *stage = &company->stage;
    bool outgrown = company->reach > stage->reach * 1.001f || company->radius > stage->radius;
    if (stage->kind == STAGE_COLUMN) {
        company->must_plan |=
            !map || company->must_synchronise || company->radius > stage->radius ||
            (edited && (!step_track_is_clear(company) ||
                        company_has_room(company, company->track.points[0], stage->end.position)));
        if (!company->must_plan) {
            ty_company_refit_column(company, edited);
        }
    } else {
        company->must_plan |= edited || stage->kind == STAGE_SHIFT || (map && outgrown);
    }
}

/// Fits the shape to the ground where the company stands.
static void step_settle(ty_company *company) {
    const company_track *track = &company->track;
    ty_vec2 at = company->frame.position;
    company->displaced = 0;
    if (ty_company_is_cramped(company, at)) {
        bool came_by_track =
            track->count > 0 &&
            ty_vec2_distance(track->points[track->count - 1], at) < 2 * company_clearance(company);
        company->displaced = ty_company_fit(company, company->frame, ty_survey_anchor(company),
                                            came_by_track ? track : NULL);
    }
    ty_company_send_members(company, 0);
}

static void step_plan(ty_company *company, bool at_narrows) {
    ty_company_plan(company, at_narrows);
    company->stage.planned_for = company->orders[0].frame.position;
    company->stage.in_the_way =
        company->stage.kind == STAGE_COLUMN ? ty_company_count_in_the_way(company) : 0;
    company->must_plan = false;
    company->has_planned |= company->stage.is_routed;
}

/// Companies that are ordered at once make their plans among walls in different steps, so that no
/// step takes long.
static bool step_may_plan(ty_company *company) {
    bool may = true;
    for (const ty_company *other = company->def.crowd->companies; other; other = other->next) {
        may &= !other->has_planned;
    }
    may |= company->plan_delay >= STEP_MAX_PLAN_DELAY ||
           company_has_room(company, company->frame.position, company->orders[0].frame.position);
    company->plan_delay = may ? 0 : company->plan_delay + 1;
    return may;
}

static void step_drop_order(ty_company *company) {
    memmove(company->orders, company->orders + 1,
            (size_t)--company->order_count * sizeof *company->orders);
}

/// Waits for other companies, or makes room for one that comes head on.
static void step_mind_traffic(ty_company *company, float dt) {
    company_stage *stage = &company->stage;
    stage->traffic_timer -= dt;
    if (stage->traffic_timer > 0) {
        return;
    }
    company_verdict verdict = ty_company_check_traffic(company);
    stage->traffic_timer = stage->kind == STAGE_COLUMN && !stage->ticket ? 0 : STEP_TRAFFIC_PERIOD;
    if (verdict.oncoming && stage->kind == STAGE_MARCH) {
        step_plan(company, true);
    } else if (verdict.oncoming && !company->strung_out && !stage->was_aside &&
               company->displaced == 0 && !ty_vec2_equal(verdict.aside, company->frame.position)) {
        ty_company_step_aside(company, verdict.aside);
    }
    if (stage->ticket && !stage->waits_for) {
        stage->begun = company->strung_out = true;
    }
}

/// Goes on by `stride` metres, through as many stages as that takes.
static void step_march(ty_company *company, float stride) {
    company_stage *stage = &company->stage;
    for (int stages = 0; stages < STEP_MAX_STAGES && !company_is_held(company); stages++) {
        bool done = ty_company_advance(company, &stride);
        for (;
             stage->waypoints > 0 && (done || stage->progress >= (double)company->orders[0].along);
             stage->waypoints--) {
            step_drop_order(company);
        }
        if (!done) {
            return;
        }
        company_stage last = *stage;
        if (last.kind != STAGE_MARCH) {
            ty_company_send_members(company, 0);
        }
        *stage = (company_stage){0};
        // Any whom it has shouldered off their slots may now get back to them.
        company->def.crowd->run.way_opened = true;
        if (last.ends_order) {
            step_drop_order(company);
        }
        if (company->order_count == 0) {
            step_settle(company);
            return;
        }
        step_plan(company, last.leads_to_narrows || last.steps_aside);
        stage->was_aside = last.steps_aside;
    }
}

ty_status ty_company_step(ty_company *company, float dt) {
    ty_status status = company ? ty_crowd_check_step(dt) : ty_fail_null();
    if (!company || status.error) {
        return status;
    }
    ty_company_drop_leavers(company);
    ty_company_match(company);
    ty_company_close_old_gaps(company);
    float radius = company->radius;
    if (company->stations_changed || company->body_changes != company->def.crowd->body_changes) {
        step_measure(company);
    }
    bool changed = company->stations_changed || company->radius != radius;
    bool edited = step_notice_edits(company), was_halted = company->stage.kind == STAGE_NONE;
    bool settles = changed || edited || company->must_send || company->order_count > 0;
    company->pacing.reforming =
        company->must_synchronise ||
        (company->pacing.reforming && company->pacing.lag > company->radius * 3);
    if (was_halted && settles) {
        step_settle(company);
    } else if (changed || edited) {
        step_refit_stage(company, edited);
    }
    company->has_planned = false;
    company->must_plan |= was_halted && company->order_count > 0;
    company->must_plan &= company->order_count > 0;
    if (company->must_plan && step_may_plan(company)) {
        step_plan(company, false);
    } else if (company->order_count > 0 && !company->must_plan) {
        step_mind_traffic(company, dt);
    }
    bool sends =
        ty_company_step_lanes(company, dt) || (company->order_count > 0 && !company->must_plan);
    float stride = 0;
    if (company->order_count > 0 && !company->must_plan) {
        stride = ty_company_group_speed(company) * dt * lanes_pace(&company->lanes) *
                 ty_company_keep_pace(company, dt);
        step_march(company, stride);
    }
    if (sends) {
        ty_company_send_members(company, stride);
    }
    ty_company_trade_places(company);
    if (company->order_count == 0 && settles && !company->solving) {
        ty_company_move_spares(company);
    }
    if (company->must_synchronise && !sends) {
        ty_company_synchronise(company);
    }
    company->stations_changed = company->must_send = company->must_synchronise = false;
    return status;
}
