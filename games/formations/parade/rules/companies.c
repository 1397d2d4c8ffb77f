// A company's slots, and keeping its soldiers to their number.
#include "games/formations/parade/rules/companies.h"

#include "games/formations/parade/rules/recruits.h"

#include <math.h>

enum {
    /// A company waits a tick between new slots for each this many soldiers, so that while a slider
    /// moves, each shape has time to be matched and walked toward.
    SOLDIERS_PER_REFORM_TICK = 12000,
    MAX_EXACT_MATCHING = 4096
};

void parade_lay_slots(const ty_formation *formation, int count, ty_vec2 *slots) {
    expect_ok(ty_formation_slots(formation, count, slots));
    ty_shape shape = formation->shape;
    if (shape == TY_SHAPE_WEDGE || shape == TY_SHAPE_ARC || shape == TY_SHAPE_LINE) {
        for (int i = 0; i < count; i++) {
            slots[i] = within_world((ty_vec2){slots[i].x, 2 * formation->offset_z - slots[i].y});
        }
    }
}

int parade_slot_count(const parade_company_t *company, const ty_formation *formation) {
    int count = 0;
    return ty_formation_count(formation, &count).error || count > company->capacity ? 0 : count;
}

ty_frame parade_destination(const parade_company_t *company) {
    return company->order_count ? company->orders[company->order_count - 1] : company->report.order;
}

int parade_company_count(const parade_t *game) {
    return game->companies[1].units > 0 ? 2 : 1;
}

int parade_arrived(const parade_company_t *company) {
    int arrived = company->stale ? 0 : company->report.census.arrived;
    return arrived < company->units ? arrived : company->units;
}

bool parade_is_too_tight(const parade_company_t *company) {
    return company->close_slots > 0 ||
           (company->report.census.crowded > 0 && !company->report.marching);
}

static void make_slots(parade_company_t *company) {
    const float body_width = 2 * SOLDIER_RADIUS - 0.001f;
    parade_lay_slots(&company->formation, company->units, company->slots);
    company->slot_count = company->units;
    company->area = extent_of(company->slots, company->slot_count);
    company->close_slots = 0;
    double gaps = 0;
    for (int i = 1; i < company->slot_count; i++) {
        float x = company->slots[i].x - company->slots[i - 1].x;
        float z = company->slots[i].y - company->slots[i - 1].y;
        if (x * x + z * z < body_width * body_width) {
            company->close_slots++;
            gaps += (double)sqrtf(x * x + z * z);
        }
    }
    company->close_gap = company->close_slots ? (float)(gaps / company->close_slots) : 0;
    company->stale = false;
}

void company_set_slots(parade_company_t *company, const ty_formation *formation) {
    company->formation = *formation;
    expect_ok(ty_formation_count(formation, &company->units));
    make_slots(company);
}

void company_deploy(parade_t *game, int index, ty_frame frame, bool rise) {
    parade_company_t *company = &game->companies[index];
    ty_member_span members = ty_company_members(company->ranks);
    for (int i = 0; company->members > 0; i++, company->members--) {
        expect_ok(ty_crowd_remove(game->crowd, members.items[i].unit));
    }
    company->order_count = 0;
    ty_company_clear(company->ranks);
    expect_ok(ty_company_place(company->ranks, frame));
    company->report = ty_company_inspect(company->ranks);
    recruits_deploy(game, index, rise);
    expect_ok(ty_company_form(company->ranks, company->slots, company->slot_count, game->matching));
    expect_ok(ty_company_step(company->ranks, 0));
}

bool company_march(parade_company_t *company, ty_frame order, bool queue) {
    int count = queue ? company->order_count : 0;
    if (count == TY_COMPANY_MAX_ORDERS) {
        return false;
    }
    ty_frame from = count ? company->orders[count - 1] : company->report.frame;
    order.position = within_world(order.position);
    ty_frame given = {order.position, direction_or(order.facing, (ty_vec2){0})};
    order.facing = direction_or(
        order.facing, direction_or(ty_vec2_sub(order.position, from.position), from.facing));
    expect_ok((count ? ty_company_queue : ty_company_order)(company->ranks, given));
    company->orders[count] = order;
    company->order_count = count + 1;
    return true;
}

void company_update_report(parade_company_t *company) {
    company->report = ty_company_inspect(company->ranks);
    int done = company->order_count - company->report.orders;
    if (done > 0) {
        company->order_count -= done;
        memmove(company->orders, company->orders + done,
                (size_t)company->order_count * sizeof(ty_frame));
    }
}

void company_disband(parade_t *game, int index) {
    parade_company_t *company = &game->companies[index];
    recruits_dismiss(game, index, true);
    company->units = company->slot_count = company->order_count = 0;
    company->stale = false;
    ty_company_clear(company->ranks);
}

/// Whether it is known who has no slot. An army does not wait for the final matching, which takes
/// seconds when soldiers outnumber slots.
static bool spares_are_known(const parade_company_t *company) {
    ty_member_span members = ty_company_members(company->ranks);
    int matched = 0;
    for (int i = 0; i < members.count; i++) {
        matched += members.items[i].slot != TY_NO_SLOT;
    }
    return matched == company->slot_count &&
           (!company->report.matching || members.count > MAX_EXACT_MATCHING);
}

void company_reform(parade_t *game, int index) {
    parade_company_t *company = &game->companies[index];
    if (company->stale && game->tick >= company->next_reform) {
        make_slots(company);
        recruits_fill_slots(game, index);
        expect_ok(
            ty_company_form(company->ranks, company->slots, company->slot_count, game->matching));
        company->next_reform = game->tick + 1 + company->units / SOLDIERS_PER_REFORM_TICK;
        company->report.matching = true; // Until the next report, and for this tick's budget.
    } else if (!company->stale && company->members > company->units && spares_are_known(company)) {
        recruits_dismiss(game, index, false);
    }
}

parade_plan_t parade_plan(const parade_t *game) {
    parade_plan_t plan = {.company_count = parade_company_count(game),
                          .selected = game->selected,
                          .pace = game->pace,
                          .matching = game->matching,
                          .field = game->field.plan};
    for (int i = 0; i < plan.company_count; i++) {
        plan.companies[i].formation = game->companies[i].formation;
        plan.companies[i].frame = parade_destination(&game->companies[i]);
        memcpy(plan.companies[i].words, game->companies[i].words, MAX_WORD_BYTES);
    }
    return plan;
}
