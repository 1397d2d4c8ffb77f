// A company's memory, its members and its shape.
#include "army/company/state.h"

#include <string.h>

ty_company_def ty_company_default(void) {
    return (ty_company_def){
        .capacity = 4096,
        .frame.facing = {0, -1},
        .front = {0, -1},
        .pace = 0.85f,
        .budget = TY_ASSIGNMENT_TICK_BUDGET,
    };
}

static ty_company *company_layout(ty_company *company, ty_block *block) {
    ty_company *home = ty_block_take(block, 1, sizeof *home);
    size_t capacity = (size_t)company->def.capacity;
    company->members = ty_block_take_unset(block, capacity, sizeof *company->members);
    company->states = ty_block_take_unset(block, capacity, sizeof *company->states);
    company->slots = ty_block_take_unset(block, capacity, sizeof *company->slots);
    company->starts = ty_block_take_unset(block, capacity, sizeof *company->starts);
    company->offered = ty_block_take_unset(block, capacity, sizeof *company->offered);
    company->offered_slots = ty_block_take_unset(block, capacity, sizeof *company->offered_slots);
    company->lanes.strips = ty_block_take(block, LANES_STRIPS, sizeof(lanes_strip));
    company->holders = ty_block_take_unset(block, capacity, sizeof *company->holders);
    return home;
}

/// Checks a def, and scales its directions to length 1.
static ty_status company_check_def(ty_company_def *def) {
    if (!def->crowd) {
        return ty_fail_null();
    }
    if (def->capacity < 1 || def->capacity > TY_CROWD_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's capacity must be from 1 to 2,000,000");
    }
    if (!ty_crowd_direction(&def->front)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's front must be finite and not zero");
    }
    if (!(def->pace > 0 && def->pace <= 1)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's pace must be above 0 and at most 1");
    }
    if (def->budget <= 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's budget must be above 0");
    }
    return ty_company_check_frame(&def->frame);
}

static ty_status company_create_solver(ty_company *company) {
    ty_assignment_def def = ty_assignment_default();
    def.capacity = company->def.capacity;
    def.max_lanes = company->def.crowd->def.max_lanes;
    def.parallel = company->def.crowd->def.parallel;
    def.allocator = company->def.allocator;
    return ty_assignment_create(&def, &company->solver);
}

ty_status ty_company_create(const ty_company_def *def, ty_company **out) {
    if (!def || !out) {
        return ty_fail_create();
    }
    ty_company company = {.def = *def};
    ty_status status = company_check_def(&company.def);
    status = status.error ? status : company_create_solver(&company);
    ty_block block = {0};
    company_layout(&company, &block);
    status = status.error ? status : ty_block_allocate(&block, def->allocator);
    if (status.error) {
        ty_assignment_destroy(company.solver);
        return status;
    }
    *out = company_layout(&company, &block);
    company.memory = block.memory;
    company.stations_changed = true;
    company.number = ++def->crowd->companies_made;
    company.frame = company.order = company.def.frame;
    company.next = def->crowd->companies;
    **out = company;
    def->crowd->companies = *out;
    return status;
}

static void company_release_members(const ty_company *company) {
    for (int member = 0; member < company->count; member++) {
        if (company_index_of(company, member) >= 0) {
            company->def.crowd->company_of[company->members[member].unit.index] = 0;
        }
    }
}

void ty_company_destroy(ty_company *company) {
    if (company) {
        ty_company_close_lanes(company);
        ty_company **link = &company->def.crowd->companies;
        while (*link != company) {
            link = &(*link)->next;
        }
        *link = company->next;
        company_release_members(company);
        ty_assignment_destroy(company->solver);
        ty_release(company->def.allocator, company->memory);
    }
}

void ty_company_clear(ty_company *company) {
    if (!company) {
        return;
    }
    company_release_members(company);
    company->count = company->slot_count = 0;
    company->matching = TY_MATCH_NEAREST;
    company->due = company->solving = COMPANY_UNCHANGED;
    company->stations_changed = true;
    company->lanes.search_delay = 0;
    ty_company_place(company, company->def.frame);
    // Placing scales the facing again, which might round it.
    company->frame = company->order = company->def.frame;
}

static void company_note_new_members(ty_company *company) {
    company->due = company->due == COMPANY_UNCHANGED ? COMPANY_NEW_MEMBERS : company->due;
    company->stations_changed = true;
}

void ty_company_drop_leavers(ty_company *company) {
    ty_crowd *crowd = company->def.crowd;
    if (company->departures == crowd->departures) {
        return;
    }
    company->departures = crowd->departures;
    // Unmarking each kept member for a moment drops the second record of one who left and rejoined.
    int kept = 0;
    for (int member = 0; member < company->count; member++) {
        if (company_index_of(company, member) >= 0) {
            crowd->company_of[company->members[member].unit.index] = 0;
            company->members[kept] = company->members[member];
            company->states[kept++] = company->states[member];
        }
    }
    for (int member = 0; member < kept; member++) {
        crowd->company_of[company->members[member].unit.index] = company->number;
    }
    if (kept < company->count) {
        company->count = kept;
        company_note_new_members(company);
    }
}

ty_status ty_company_enlist(ty_company *company, ty_handle unit) {
    int index;
    ty_status status = ty_crowd_find(company ? company->def.crowd : NULL, unit, &index);
    if (!company || status.error) {
        return status;
    }
    if (company->def.crowd->company_of[unit.index]) {
        return ty_fail(TY_ERROR_ARGUMENT, "the unit is in a company already");
    }
    if (company->count == company->def.capacity) {
        ty_company_drop_leavers(company);
    }
    if (company->count == company->def.capacity) {
        return ty_fail(TY_ERROR_FULL, "the company is full");
    }
    company->def.crowd->company_of[unit.index] = company->number;
    company->members[company->count] = (ty_member){unit, TY_NO_SLOT};
    company->states[company->count++] = (member_state){.solver_index = COMPANY_NOBODY};
    company_note_new_members(company);
    return status;
}

ty_status ty_company_dismiss(ty_company *company, ty_handle unit) {
    int index;
    ty_status status = ty_crowd_find(company ? company->def.crowd : NULL, unit, &index);
    if (!company || status.error) {
        return status;
    }
    if (company->def.crowd->company_of[unit.index] != company->number) {
        return ty_fail(TY_ERROR_ARGUMENT, "the unit is not a member of this company");
    }
    company->def.crowd->company_of[unit.index] = 0;
    company->def.crowd->departures++;
    return status;
}

ty_status ty_company_form(ty_company *company, const ty_vec2 *slots, int count,
                          ty_company_matching matching) {
    if (!company || count < 0 || (count > 0 && !slots)) {
        return ty_fail(TY_ERROR_ARGUMENT, "forming needs a company, its slots and their count");
    }
    if (matching != TY_MATCH_NEAREST && matching != TY_MATCH_IN_ORDER) {
        return ty_fail(TY_ERROR_ARGUMENT, "the matching is not one of ty_company_matching");
    }
    if (count > company->def.capacity) {
        return ty_fail(TY_ERROR_FULL, "there are more slots than the company has room for");
    }
    bool same = count == company->slot_count && matching == company->matching;
    for (int i = 0; i < count; i++) {
        if (!ty_vec2_in_world(slots[i])) {
            return ty_fail(TY_ERROR_ARGUMENT, "a slot must be within 16,384 m of the frame");
        }
        same = same && ty_vec2_equal(slots[i], company->slots[i]);
    }
    if (same) {
        return ty_ok();
    }
    if (count > 0) {
        memcpy(company->slots, slots, (size_t)count * sizeof *slots);
    }
    company->slot_count = count;
    company->matching = matching;
    company->due = COMPANY_NEW_SHAPE;
    for (int member = 0; member < company->count; member++) {
        company->members[member].slot = TY_NO_SLOT;
    }
    return ty_ok();
}

ty_member_span ty_company_members(const ty_company *company) {
    return company ? (ty_member_span){company->members, company->count} : (ty_member_span){0};
}

ty_company_report ty_company_inspect(const ty_company *company) {
    if (!company) {
        return (ty_company_report){0};
    }
    ty_company_report report = {
        .frame = company->frame,
        .order = company->order,
        .marching = ty_company_is_marching(company) || company->lanes.open > 0,
        .matching = company->due != COMPANY_UNCHANGED || company->solving != COMPANY_UNCHANGED,
        .progress = company->due       ? 0
                    : company->solving ? ty_assignment_progress(company->solver)
                                       : 1,
    };
    for (int member = 0; member < company->count; member++) {
        int index = company_index_of(company, member), arrived = report.census.arrived;
        if (index >= 0) {
            crowd_tally(company->def.crowd, index, &report.census);
        }
        if (company->members[member].slot == TY_NO_SLOT) {
            report.census.arrived = arrived;
        }
    }
    return report;
}
