// The column: how a company folds, passes a narrow way in step, and opens out again.
//
// Each member has a file in the column, and a distance behind its head (places.c). One number moves
// them all: how far the head has come along the track. A member stands fast until it is time to
// walk to its place (links.c), keeps that along the track, and then walks to its slot in the new
// frame. All advance at one speed, and in order, so nobody is in the way of one who is due sooner.
#include "army/company/links.h"

/// A member who is farther than this many radii from its slot joins from where it stands.
static const float COLUMN_ASTRAY = 4;

static void column_attach_exits(ty_company *company, const column_end *exit, bool all) {
    company_stage *stage = &company->stage;
    stage->exit_used = exit->mouth;
    stage->finish = stage->length = 0;
    double sum = 0;
    int count = 0;
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (state->file == COMPANY_NOBODY) {
            continue;
        }
        if (all || state->must_link) {
            ty_links_attach(company, state, exit);
            state->must_link = false;
        }
        float finish = state->leave.along + state->leave.distance + state->behind;
        stage->finish = finish > stage->finish ? finish : stage->finish;
        stage->length = state->behind > stage->length ? state->behind : stage->length;
        sum += (double)state->behind;
        count++;
    }
    stage->middle = count > 0 ? (float)(sum / count) : 0;
}

void ty_company_refit_column(ty_company *company, bool edited) {
    company_stage *stage = &company->stage;
    bool all = edited || stage->displaced > 0;
    stage->displaced = ty_company_fit(company, stage->end, stage->anchor, &company->track);
    column_end exit = ty_links_exit(company);
    if (edited) {
        ty_links_choose_mouth(company, &exit);
    } else {
        exit.mouth = stage->exit_used;
    }
    column_attach_exits(company, &exit, all || stage->displaced > 0);
}

/// Notes where each member sets out from. Returns whether nearly all stand in their shape.
static bool column_note_starts(ty_company *company) {
    const ty_crowd *crowd = company->def.crowd;
    int astray = company->displaced;
    for (int member = 0; member < company->count; member++) {
        int index = company_index_of(company, member);
        ty_vec2 at = crowd_position(crowd, index), slot = crowd_slot(crowd, index);
        bool is_astray = ty_vec2_distance(at, slot) > COLUMN_ASTRAY * company->radius;
        company->states[member].from = is_astray ? at : slot;
        company->states[member].file = COMPANY_NOBODY;
        astray += is_astray && company->states[member].has_station;
    }
    return !company->strung_out && astray <= company->count / COMPANY_FEW;
}

void ty_company_begin_column(ty_company *company) {
    company_stage *stage = &company->stage;
    bool formed = column_note_starts(company);
    stage->displaced = ty_company_fit(company, stage->end, stage->anchor, &company->track);
    column_end entry = ty_links_entry(company, formed), exit = ty_links_exit(company);
    ty_company_give_places(company, &entry, &exit);

    // The head starts so far back that nobody is due before now, stragglers aside.
    float first_due[2] = {INFINITY, INFINITY};
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (state->has_station) {
            ty_links_attach(company, state, &entry);
            float due = state->join.along - state->join.distance + state->behind;
            first_due[state->left_behind] = fminf(first_due[state->left_behind], due);
        }
    }
    float start = first_due[first_due[0] == INFINITY];
    stage->progress = start < INFINITY ? (double)start : 0;
    column_attach_exits(company, &exit, true);
}

/// The spot a share of the way from one point to another, with a turn at a third.
static company_spot column_spot_between(ty_vec2 from, ty_vec2 via, ty_vec2 to, float share) {
    float first = ty_vec2_distance(from, via), second = ty_vec2_distance(via, to);
    float past = share * (first + second) - first;
    ty_vec2 way =
        ty_vec2_normalize(past < 0 || second == 0 ? ty_vec2_sub(via, from) : ty_vec2_sub(to, via));
    return (company_spot){track_offset(via, way, past), way, 0};
}

company_spot ty_company_column_spot(const ty_company *company, const member_state *state) {
    const company_stage *stage = &company->stage;
    if (state->file == COMPANY_NOBODY) {
        return (company_spot){state->to, stage->end.facing, INFINITY};
    }
    float along = (float)(stage->progress - (double)state->behind);
    float early = state->join.along - along, gone = along - state->leave.along;
    if (!stage->begun || early >= state->join.distance) {
        return (company_spot){.position = state->from};
    }
    if (gone >= state->leave.distance || (gone > 0 && !state->to_is_clear)) {
        return (company_spot){state->to, stage->end.facing, INFINITY};
    }
    track_place place =
        ty_links_file_at(company, state, ty_clamp(along, state->join.along, state->leave.along));
    if (early > 0 && state->from_is_clear) {
        return column_spot_between(state->from, state->join.via, place.position,
                                   1 - early / state->join.distance);
    }
    if (gone > 0) {
        return column_spot_between(place.position, state->leave.via, state->to,
                                   gone / state->leave.distance);
    }
    return (company_spot){place.position, place.direction, fmaxf(early, 0)};
}
