// Saving a company. Its members, shape and orders last from release to release. How far it has come
// with matching and marching is internal: a save from another revision takes those up afresh.
#include "base/save.h"
#include "army/assignment/solver.h"
#include "army/company/state.h"

enum {
    COMPANY_REVISION = 5
};

/// Beyond any length that a company works with, and small enough to square and sum.
#define COMPANY_RANGE_LENGTH TY_RANGE(-1e12, 1e12)
#define COMPANY_RANGE_DIRECTION TY_RANGE(-1.001, 1.001)
#define COMPANY_RANGE_FLAG TY_RANGE(0, 1)

/// The counts that the lasting fields give, for checking the others.
typedef struct company_saved {
    int members, slots, orders;
} company_saved;

/// An enum's value, as an int32_t.
#define COMPANY_SAVE_ENUM(archive, name, variable, last)                                        \
    ty_column_int(TY_SAVE_ITEMS(archive, name, (int32_t)0, &(variable), 0, sizeof(variable), 1, \
                                TY_RANGE(0, last)),                                             \
                  0)

static void company_check_directions(ty_archive *archive, ty_column directions, int count) {
    for (int i = 0; i < count && ty_save_checking(archive); i++) {
        ty_vec2 direction;
        ty_column_read(directions, i, &direction);
        ty_save_require(archive, fabsf(ty_vec2_length(direction) - 1) < 0.001f);
    }
}

static void company_describe_frame(ty_archive *archive, const char *name, ty_frame *frame) {
    uint64_t scope = ty_save_enter(archive, name, 0);
    TY_SAVE_VALUE(archive, "position", frame->position, TY_RANGE_WORLD);
    company_check_directions(
        archive, TY_SAVE_ARRAY(archive, "facing", &frame->facing, 1, COMPANY_RANGE_DIRECTION), 1);
    archive->scope = scope;
}

/// Lists those who have left, but are not yet dropped. All the others must be in the crowd.
static void company_describe_leavers(ty_archive *archive, ty_company *company, ty_column units,
                                     int count) {
    ty_crowd *crowd = company->def.crowd;
    bool reads = archive->pass == TY_SAVE_CHECK || archive->pass == TY_SAVE_LOAD;
    int leavers = 0, member = -1;
    for (int i = 0; !reads && i < count; i++) {
        leavers += company_index_of(company, i) < 0;
    }
    leavers = (int)TY_SAVE_VALUE(archive, "leavers", leavers, TY_RANGE(0, count));
    for (int i = 0; i <= leavers && !archive->status.error; i++) {
        int next = member + 1;
        while (!reads && next < count && company_index_of(company, next) >= 0) {
            next++;
        }
        uint64_t scope = ty_save_enter(archive, "leaver", i);
        next = i < leavers
                   ? (int)TY_SAVE_VALUE(archive, "member", next, TY_RANGE(member + 1, count - 1))
                   : count;
        archive->scope = scope;
        while (reads && ++member < next) {
            ty_handle unit;
            ty_column_read(units, member, &unit);
            if (crowd_index_of(crowd, unit) < 0) {
                ty_save_refuse(archive, ty_fail(TY_ERROR_BAD_SAVE,
                                                "a member is not in the crowd: load that first"));
            } else if (archive->pass == TY_SAVE_LOAD) {
                crowd->company_of[unit.index] = company->number;
            }
        }
        member = next;
    }
}

static company_saved company_describe_lasting(ty_archive *archive, ty_company *company) {
    int capacity = company->def.capacity;
    int slots = ty_save_count(archive, "slot_count", &company->slot_count, capacity);
    TY_SAVE_ARRAY(archive, "slots", company->slots, slots, TY_RANGE_WORLD);
    TY_SAVE_ARRAY(archive, "slot_roles", company->slot_roles, slots, TY_RANGE_BELOW(TY_MAX_ROLES));
    COMPANY_SAVE_ENUM(archive, "matching", company->matching, TY_MATCH_IN_ORDER);

    int count = ty_save_count(archive, "count", &company->count, capacity);
    ty_column units = TY_SAVE_MEMBER(archive, "units", company->members, unit, count, TY_RANGE_ANY);
    TY_SAVE_MEMBER(archive, "member_slots", company->members, slot, count,
                   TY_RANGE(TY_NO_SLOT, slots - 1));
    TY_SAVE_MEMBER(archive, "roles", company->members, role, count, TY_RANGE_BELOW(TY_MAX_ROLES));
    company_describe_leavers(archive, company, units, count);

    company_describe_frame(archive, "frame", &company->frame);
    company_describe_frame(archive, "goal", &company->goal);
    TY_SAVE_VALUE(archive, "pace", company->pace, TY_RANGE(FLT_TRUE_MIN, 1));
    TY_SAVE_VALUE(archive, "serial", company->serial, TY_RANGE(1, UINT32_MAX));
    int orders = (int)TY_SAVE_VALUE(archive, "order_count", company->order_count,
                                    TY_RANGE(0, TY_COMPANY_MAX_ORDERS));
    // An order that could not be reached is kept, to be tried again.
    bool cut_off = TY_SAVE_VALUE(archive, "cut_off", company->cut_off, COMPANY_RANGE_FLAG) != 0;
    int kept = orders + (cut_off && orders == 0);
    TY_SAVE_MEMBER(archive, "order_positions", company->orders, frame.position, kept,
                   TY_RANGE_WORLD);
    company_check_directions(archive,
                             TY_SAVE_MEMBER(archive, "order_facings", company->orders, frame.facing,
                                            kept, COMPANY_RANGE_DIRECTION),
                             kept);
    TY_SAVE_MEMBER(archive, "any_facings", company->orders, any_facing, kept, COMPANY_RANGE_FLAG);
    TY_SAVE_MEMBER(archive, "groups", company->orders, group, kept, TY_RANGE_ANY);
    return (company_saved){count, slots, orders};
}

static void company_describe_members(ty_archive *archive, ty_company *company,
                                     company_saved saved) {
    member_state *states = company->states;
    int count = saved.members;
    TY_SAVE_MEMBER(archive, "stations", states, station, count, TY_RANGE_WORLD);
    TY_SAVE_MEMBER(archive, "has_station", states, has_station, count, COMPANY_RANGE_FLAG);
    TY_SAVE_MEMBER(archive, "must_link", states, must_link, count, COMPANY_RANGE_FLAG);
    TY_SAVE_MEMBER(archive, "leads_file", states, leads_file, count, COMPANY_RANGE_FLAG);
    TY_SAVE_MEMBER(archive, "left_behind", states, left_behind, count, COMPANY_RANGE_FLAG);
    TY_SAVE_MEMBER(archive, "from", states, from, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "to", states, to, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "from_is_clear", states, from_is_clear, count, COMPANY_RANGE_FLAG);
    TY_SAVE_MEMBER(archive, "to_is_clear", states, to_is_clear, count, COMPANY_RANGE_FLAG);
    TY_SAVE_MEMBER(archive, "member_files", states, file, count,
                   TY_RANGE(COMPANY_NOBODY, TY_CROWD_LIMIT));
    TY_SAVE_MEMBER(archive, "behind", states, behind, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "join_via", states, join.via, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "leave_via", states, leave.via, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "join", states, join.along, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "join_distance", states, join.distance, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "leave", states, leave.along, count, COMPANY_RANGE_LENGTH);
    TY_SAVE_MEMBER(archive, "leave_distance", states, leave.distance, count, COMPANY_RANGE_LENGTH);

    // Other companies read these before this one next measures them.
    TY_SAVE_VALUE(archive, "team", company->team, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "radius", company->radius,
                  TY_RANGE(TY_UNIT_MIN_RADIUS, TY_UNIT_MAX_RADIUS));
    TY_SAVE_VALUE(archive, "slowest", company->slowest, TY_RANGE(FLT_TRUE_MIN, TY_UNIT_MAX_SPEED));
    TY_SAVE_VALUE(archive, "reach", company->reach, TY_RANGE(0, 2 * TY_WORLD_LIMIT));
    TY_SAVE_VALUE(archive, "bounds_min", company->bounds.min, TY_RANGE(-2 * TY_WORLD_LIMIT, 0));
    TY_SAVE_VALUE(archive, "bounds_max", company->bounds.max, TY_RANGE(0, 2 * TY_WORLD_LIMIT));
}

static void company_describe_matching(ty_archive *archive, ty_company *company,
                                      company_saved saved) {
    int due = COMPANY_SAVE_ENUM(archive, "due", company->due, COMPANY_NEW_SHAPE);
    TY_SAVE_VALUE(archive, "gap_roles", company->gap_roles, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "next_gap", company->next_gap, TY_RANGE(0, TY_CROWD_LIMIT));
    TY_SAVE_VALUE(archive, "due_roles", company->due_roles, TY_RANGE_ANY);
    if (COMPANY_SAVE_ENUM(archive, "solving", company->solving, COMPANY_NEW_SHAPE) ==
        COMPANY_UNCHANGED) {
        return;
    }
    TY_SAVE_VALUE(archive, "solving_roles", company->solving_roles, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "round", company->round, TY_RANGE(0, COMPANY_ANY_ROLE));
    TY_SAVE_VALUE(archive, "answered", company->answered, COMPANY_RANGE_FLAG);

    ty_assignment *solver = company->solver;
    uint64_t scope = ty_save_enter(archive, "solver", 0);
    ty_assignment_describe(archive, solver);
    int units = 0, offers = 0;
    if (archive->pass == TY_SAVE_CHECK) {
        units = ty_save_count(archive, "unit_count", &units, company->def.capacity);
        offers = ty_save_count(archive, "slot_count", &offers, company->def.capacity);
    } else {
        units = solver->units.count;
        offers = solver->slots.count;
    }
    archive->scope = scope;
    int slots = due == COMPANY_NEW_SHAPE ? TY_CROWD_LIMIT : saved.slots;
    TY_SAVE_MEMBER(archive, "solver_indices", company->states, solver_index, saved.members,
                   TY_RANGE(COMPANY_NOBODY, units - 1));
    TY_SAVE_ARRAY(archive, "offered", company->offered, offers, TY_RANGE_WORLD);
    TY_SAVE_ARRAY(archive, "offered_slots", company->offered_slots, offers, TY_RANGE_BELOW(slots));
}

static void company_describe_column(ty_archive *archive, ty_company *company, company_saved saved) {
    company_stage *stage = &company->stage;
    TY_SAVE_VALUE(archive, "files", stage->files, TY_RANGE(1, TY_CROWD_LIMIT));
    TY_SAVE_VALUE(archive, "length", stage->length, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "half_width", stage->half_width, TY_RANGE(0, 4 * TY_WORLD_LIMIT));
    TY_SAVE_VALUE(archive, "mouth", stage->mouth, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "exit", stage->exit, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "middle", stage->middle, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "exit_used", stage->exit_used, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "anchor", stage->anchor, TY_RANGE_WORLD);
    TY_SAVE_VALUE(archive, "by_divisions", stage->by_divisions, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "begun", stage->begun, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "was_aside", stage->was_aside, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "in_the_way", stage->in_the_way, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "ticket", stage->ticket, TY_RANGE_ANY);
    int waypoints =
        (int)TY_SAVE_VALUE(archive, "waypoints", stage->waypoints, TY_RANGE_BELOW(saved.orders));
    TY_SAVE_MEMBER(archive, "alongs", company->orders, along, waypoints, COMPANY_RANGE_LENGTH);
}

static void company_describe_stage(ty_archive *archive, ty_company *company, company_saved saved) {
    company_stage *stage = &company->stage;
    int points = (int)TY_SAVE_VALUE(archive, "track_count", company->track.count,
                                    TY_RANGE(0, TRACK_MAX_POINTS));
    TY_SAVE_ARRAY(archive, "track", company->track.points, points, TY_RANGE_WORLD);
    int kind = COMPANY_SAVE_ENUM(archive, "stage", stage->kind, STAGE_COLUMN);
    if (kind == STAGE_NONE) {
        return;
    }
    ty_save_require(archive, points > 0 && saved.orders > 0);
    company_describe_frame(archive, "start", &stage->start);
    company_describe_frame(archive, "end", &stage->end);
    TY_SAVE_VALUE(archive, "progress", stage->progress,
                  TY_RANGE(kind == STAGE_COLUMN ? -1e12 : 0, 1e12));
    TY_SAVE_VALUE(archive, "finish", stage->finish, TY_RANGE(0, 1e12));
    TY_SAVE_VALUE(archive, "beyond", stage->beyond, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "end_displaced", stage->displaced, TY_RANGE(0, TY_CROWD_LIMIT));
    TY_SAVE_VALUE(archive, "ends_order", stage->ends_order, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "is_routed", stage->is_routed, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "planned_for", stage->planned_for, TY_RANGE_WORLD);
    TY_SAVE_VALUE(archive, "planned_reach", stage->reach, TY_RANGE(0, 2 * TY_WORLD_LIMIT));
    TY_SAVE_VALUE(archive, "planned_radius", stage->radius,
                  TY_RANGE(TY_UNIT_MIN_RADIUS, TY_UNIT_MAX_RADIUS));
    TY_SAVE_VALUE(archive, "faces_way", stage->faces_way, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "leads_to_narrows", stage->leads_to_narrows, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "steps_aside", stage->steps_aside, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "wheel_left", stage->wheel_left, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "waits_for", stage->waits_for, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "traffic_timer", stage->traffic_timer, TY_RANGE(0, 1));
    if (kind == STAGE_COLUMN) {
        company_describe_column(archive, company, saved);
    }
}

static void company_describe_lanes(ty_archive *archive, company_lanes *lanes) {
    TY_SAVE_VALUE(archive, "search_delay", lanes->search_delay, TY_RANGE(0, 1000));
    double partner = TY_SAVE_VALUE(archive, "partner", lanes->partner, TY_RANGE_ANY);
    if (TY_SAVE_VALUE(archive, "open", lanes->open, TY_RANGE(0, 1)) == 0 && partner == 0) {
        return;
    }
    TY_SAVE_VALUE(archive, "seconds", lanes->seconds, TY_RANGE(FLT_TRUE_MIN, INFINITY));
    TY_SAVE_VALUE(archive, "opening_pace", lanes->opening_pace, TY_RANGE(0, 1));
    TY_SAVE_VALUE(archive, "closing_pace", lanes->closing_pace, TY_RANGE(0, 1));
    TY_SAVE_VALUE(archive, "heading", lanes->heading, COMPANY_RANGE_DIRECTION);
    TY_SAVE_VALUE(archive, "across", lanes->across, COMPANY_RANGE_DIRECTION);
    TY_SAVE_VALUE(archive, "behind", lanes->behind, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "first_strip", lanes->first_strip, COMPANY_RANGE_LENGTH);
    TY_SAVE_VALUE(archive, "strips_per_metre", lanes->strips_per_metre, TY_RANGE(0, LANES_STRIPS));
    TY_SAVE_MEMBER(archive, "shifts", lanes->strips, shift, LANES_STRIPS, COMPANY_RANGE_LENGTH);
}

/// The crowd's and the map's counters are not saved, only whether the company is behind them.
static void company_describe_pending(ty_archive *archive, ty_company *company) {
    const ty_crowd *crowd = company->def.crowd;
    bool bodies_changed = company->body_changes != crowd->body_changes;
    map_changes edits = company_pending_edits(company);
    TY_SAVE_VALUE(archive, "bodies_changed", bodies_changed, COMPANY_RANGE_FLAG);
    if (TY_SAVE_VALUE(archive, "edits", edits.count, TY_RANGE_ANY) != 0) {
        TY_SAVE_VALUE(archive, "edited_min", edits.box.min, COMPANY_RANGE_LENGTH);
        TY_SAVE_VALUE(archive, "edited_max", edits.box.max, COMPANY_RANGE_LENGTH);
    }
    TY_SAVE_VALUE(archive, "stations_changed", company->stations_changed, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "must_send", company->must_send, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "must_plan", company->must_plan, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "has_planned", company->has_planned, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "plan_delay", company->plan_delay, TY_RANGE(0, 1000));
    if (archive->pass == TY_SAVE_LOAD) {
        company->body_changes = crowd->body_changes - bodies_changed;
        company->edits = edits;
    }
}

static void company_describe_internals(ty_archive *archive, ty_company *company,
                                       company_saved saved) {
    company_describe_members(archive, company, saved);
    company_describe_matching(archive, company, saved);
    company_describe_stage(archive, company, saved);
    company_describe_lanes(archive, &company->lanes);
    company_describe_pending(archive, company);
    TY_SAVE_VALUE(archive, "displaced", company->displaced, TY_RANGE(0, TY_CROWD_LIMIT));
    TY_SAVE_VALUE(archive, "strung_out", company->strung_out, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "lag", company->pacing.lag, TY_RANGE(0, 1e12));
    TY_SAVE_VALUE(archive, "ground", company->pacing.ground, TY_RANGE(0, 1));
    TY_SAVE_VALUE(archive, "stalled", company->pacing.stalled, TY_RANGE(0, 1e12));
    TY_SAVE_VALUE(archive, "least_lag", company->pacing.least_lag, TY_RANGE(0, FLT_MAX));
    TY_SAVE_VALUE(archive, "last_trader", company->pacing.last_trader, TY_RANGE(0, TY_CROWD_LIMIT));
    TY_SAVE_VALUE(archive, "blocked", company->pacing.blocked, COMPANY_RANGE_FLAG);
    TY_SAVE_VALUE(archive, "group", company->group, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "reforming", company->pacing.reforming, COMPANY_RANGE_FLAG);
}

/// Keeps the crowd's list by falling serial, so that companies meet in the same order as before.
static void company_relink(ty_company *company) {
    ty_company_unlink(company);
    ty_company **link = &company->def.crowd->companies;
    while (*link && (*link)->serial > company->serial) {
        link = &(*link)->next;
    }
    company->next = *link;
    *link = company;
}

static void describe_company(ty_archive *archive, void *object) {
    ty_company *company = object;
    bool loads = archive->pass == TY_SAVE_LOAD;
    if (loads) {
        ty_company_start_over(company);
    }
    company_saved saved = company_describe_lasting(archive, company);
    for (int member = 0; loads && member < company->count; member++) {
        int slot = company->members[member].slot;
        company->states[member] = company_new_member();
        if (slot == TY_NO_SLOT) {
            company_rematch_role(company, company->members[member].role);
        } else {
            company_assign(company, member, slot, company->slots[slot]);
        }
    }
    if (loads && company->order_count > 0) {
        company->group = company->orders[company->order_count - 1].group;
    }
    if (ty_save_internals(archive, COMPANY_REVISION)) {
        company_describe_internals(archive, company, saved);
    }
    if (loads) {
        company->spacing = ty_company_measure_spacing(company->slots, company->slot_count);
        company->departures = company->def.crowd->departures++;
        if (company->track.count > 0) {
            ty_track_finish(&company->track);
        }
        company_relink(company);
    }
}

TY_DEFINE_SAVE(company, "company", 1)
