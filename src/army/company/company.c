// A company's memory, its members and its shape.
#include "army/company/state.h"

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
    company->slot_roles = ty_block_take_unset(block, capacity, sizeof *company->slot_roles);
    company->offered = ty_block_take_unset(block, capacity, sizeof *company->offered);
    company->offered_slots = ty_block_take_unset(block, capacity, sizeof *company->offered_slots);
    company->lanes.strips = ty_block_take(block, LANES_STRIPS, sizeof(lanes_strip));
    company->sequence = ty_block_take_unset(block, capacity, sizeof *company->sequence);
    company->track.points = ty_block_take_unset(block, TRACK_MAX_POINTS, sizeof(ty_vec2));
    company->track.corners = ty_block_take_unset(block, TRACK_MAX_POINTS, sizeof(track_corner));
    ty_occupancy_lay_out(&company->taken, block, COMPANY_TAKEN_ROOM(company->def.capacity));
    ty_block shared = *block;
    ty_occupancy_lay_out(&company->seen, block, COMPANY_FLOOD_ROOM(company->def.capacity));
    company->starts = ty_block_take_unset(&shared, capacity, sizeof *company->starts);
    company->holders = ty_block_take_unset(&shared, capacity, sizeof *company->holders);
    company->keys = ty_block_take_unset(&shared, capacity, sizeof *company->keys);
    company->spare_keys = ty_block_take_unset(&shared, capacity, sizeof *company->spare_keys);
    TY_ASSERT(shared.unset_bytes <= block->unset_bytes);
    return home;
}

/// Lays the company out in its block as a new one, with no members, shape or orders.
static ty_company *company_reset(const ty_company *old) {
    ty_company company = {.def = old->def,
                          .block = old->block,
                          .next = old->next,
                          .number = old->number,
                          .serial = old->serial,
                          .solver = old->solver};
    ty_block block = old->block;
    ty_company *home = company_layout(&company, &block);
    company.stations_changed = true;
    company.pace = company.def.pace;
    company.radius = TY_UNIT_MIN_RADIUS;
    company.slowest = TY_UNIT_MAX_SPEED;
    company.body_changes = company.def.crowd->body_changes;
    company.frame = company.goal = company.def.frame;
    company.map_edits = company_map_edits(&company);
    *home = company;
    return home;
}

static ty_status company_check_pace(float pace) {
    return pace > 0 && pace <= 1
               ? ty_ok()
               : ty_fail(TY_ERROR_ARGUMENT, "a company's pace must be above 0 and at most 1");
}

/// Checks a def, and scales its directions to length 1.
static ty_status company_check_def(ty_company_def *def) {
    if (!def->crowd) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company needs a crowd");
    }
    if (def->capacity < 1 || def->capacity > TY_CROWD_LIMIT) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's capacity must be from 1 to 2,000,000");
    }
    if (!ty_crowd_direction(&def->front)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's front must be finite and not zero");
    }
    if (!(def->least_pace >= 0 && def->least_pace <= 1)) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's least pace must be from 0 to 1");
    }
    if (def->budget <= 0) {
        return ty_fail(TY_ERROR_ARGUMENT, "a company's budget must be above 0");
    }
    ty_status status = company_check_pace(def->pace);
    return status.error ? status : ty_company_check_frame(&def->frame);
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
    company_layout(&company, &company.block);
    status = status.error ? status : ty_block_allocate(&company.block, def->allocator);
    if (status.error) {
        ty_assignment_destroy(company.solver);
        return status;
    }
    company.number = ++def->crowd->companies_made;
    company.next = def->crowd->companies;
    company.serial = company.next ? company.next->serial + 1 : 1;
    def->crowd->companies = *out = company_reset(&company);
    return status;
}

static void company_release_members(const ty_company *company) {
    for (int member = 0; member < company->count; member++) {
        if (company_index_of(company, member) >= 0) {
            company->def.crowd->company_of[company->members[member].unit.index] = 0;
        }
    }
}

void ty_company_unlink(ty_company *company) {
    ty_company **link = &company->def.crowd->companies;
    while (*link != company) {
        link = &(*link)->next;
    }
    *link = company->next;
}

void ty_company_start_over(ty_company *company) {
    company_release_members(company);
    company_reset(company);
}

void ty_company_destroy(ty_company *company) {
    if (company) {
        ty_company_close_lanes(company);
        ty_company_unlink(company);
        company_release_members(company);
        ty_assignment_destroy(company->solver);
        ty_release(company->def.allocator, company->block.memory);
    }
}

void ty_company_clear(ty_company *company) {
    if (company) {
        ty_company_close_lanes(company);
        ty_company_start_over(company);
    }
}

ty_status ty_company_set_pace(ty_company *company, float pace) {
    ty_status status = company ? company_check_pace(pace) : ty_fail_null();
    if (company && !status.error) {
        company->pace = pace;
    }
    return status;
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
            ty_member leaver = company->members[kept];
            company->members[kept] = company->members[member];
            company->members[member] = leaver;
            company->states[kept++] = company->states[member];
        }
    }
    for (int member = 0; member < kept; member++) {
        crowd->company_of[company->members[member].unit.index] = company->number;
    }
    int left = company->count - kept;
    company->count = kept;
    if (left > 0) {
        ty_company_close_gaps(company, company->members + kept, left);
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
    company->members[company->count] = (ty_member){.unit = unit, .slot = TY_NO_SLOT};
    company->states[company->count++] = company_new_member();
    company_rematch_role(company, 0);
    company->stations_changed = true;
    return status;
}

static ty_status company_check_member(const ty_company *company, ty_handle unit) {
    int index;
    ty_status status = ty_crowd_find(company ? company->def.crowd : NULL, unit, &index);
    if (company && !status.error && company->def.crowd->company_of[unit.index] != company->number) {
        return ty_fail(TY_ERROR_ARGUMENT, "the unit is not a member of this company");
    }
    return status;
}

ty_status ty_company_dismiss(ty_company *company, ty_handle unit) {
    ty_status status = company_check_member(company, unit);
    if (company && !status.error) {
        company->def.crowd->company_of[unit.index] = 0;
        company->def.crowd->departures++;
    }
    return status;
}

static ty_status company_fail_role(void) {
    return ty_fail(TY_ERROR_ARGUMENT, "a role must be from 0 to 31");
}

ty_status ty_company_set_role(ty_company *company, ty_handle unit, int role) {
    ty_status status = company_check_member(company, unit);
    if (!company || status.error || role < 0 || role >= TY_MAX_ROLES) {
        return status.error ? status : company_fail_role();
    }
    ty_company_drop_leavers(company);
    // Searching on from the last one found makes a loop over the members linear.
    int member = company->last_found < company->count ? company->last_found : 0;
    while (!ty_handle_equal(company->members[member].unit, unit)) {
        member = member + 1 < company->count ? member + 1 : 0;
    }
    company->last_found = member;
    if (company->members[member].role != role) {
        company_rematch_role(company, company->members[member].role);
        company_rematch_role(company, role);
        company->members[member].role = role;
    }
    return status;
}

ty_status ty_company_form(ty_company *company, const ty_vec2 *slots, int count,
                          ty_company_matching matching) {
    return ty_company_form_roles(company, slots, NULL, count, matching);
}

ty_status ty_company_form_roles(ty_company *company, const ty_vec2 *slots, const uint8_t *roles,
                                int count, ty_company_matching matching) {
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
        int role = roles ? roles[i] : 0;
        if (role >= TY_MAX_ROLES) {
            return company_fail_role();
        }
        same = same && ty_vec2_equal(slots[i], company->slots[i]) && role == company->slot_roles[i];
    }
    if (same) {
        return ty_ok();
    }
    for (int i = 0; i < count; i++) {
        company->slots[i] = slots[i];
        company->slot_roles[i] = roles ? roles[i] : 0;
    }
    company->spacing = ty_company_measure_spacing(slots, count);
    company->slot_count = count;
    company->matching = matching;
    company_rematch_all(company);
    return ty_ok();
}

ty_vec2 ty_company_to_ground(const ty_company *company, ty_frame frame, ty_vec2 point) {
    if (company && ty_crowd_direction(&frame.facing)) {
        point = company_rotate(point, company_rotation(company, frame.facing));
    }
    return ty_vec2_add(frame.position, point);
}

ty_point_span ty_company_route(const ty_company *company) {
    bool has_route = company && company->stage.kind != STAGE_NONE;
    return has_route ? (ty_point_span){company->track.points, company->track.count}
                     : (ty_point_span){0};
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
        .order = company->goal,
        .marching = company->order_count > 0 || company->lanes.open > 0,
        .matching = company->due != COMPANY_UNCHANGED || company->solving != COMPANY_UNCHANGED ||
                    company->gap_roles != 0,
        .progress = ty_company_progress(company),
        .orders = company->order_count,
        .files = company->stage.begun ? company->stage.files : 0,
        .displaced =
            company->stage.kind == STAGE_NONE ? company->displaced : company->stage.displaced,
        .waiting = company->stage.waits_for != 0,
        .cut_off = company->cut_off,
        .blocked = company->order_count > 0 && company->pacing.blocked,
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
