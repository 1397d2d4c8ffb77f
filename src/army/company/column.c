// The column: how a company folds, passes a narrow way in step, and opens out again.
//
// Each member has a file in the column, and a distance behind its head. One number moves them all:
// how far the head has come along the track. A member stands fast until it is time to walk to its
// place (links.c), keeps that along the track, and then walks to its slot in the new frame. All
// advance at one speed, and in order, so nobody is in the way of one who is due sooner.
//
// A shape with straight files goes by divisions, each as many whole files as the column has, one
// after another from a flank. Any other shape, or one with no room for that, peels off from the
// front rank by rank, and builds up again from the front.
#include "army/company/links.h"

/// A member who is farther than this many radii from its slot joins from where it stands.
static const float COLUMN_ASTRAY = 4;
/// In radii: a file is no more crooked than this, and two are at least this far apart.
static const float COLUMN_FILE_SLACK = 0.4f, COLUMN_FILE_GAP = 2.1f;
/// The least share of their places in the column that divisions must fill.
static const float COLUMN_MIN_FILL = 0.7f;

/// How far a member is behind the others at an end, in y, and to the right of them, in x.
static ty_vec2 column_standing(const ty_company *company, const column_end *end, int member) {
    const member_state *state = &company->states[member];
    if (end->formed) {
        return (ty_vec2){ty_vec2_cross(end->axis, state->station),
                         -ty_vec2_dot(end->axis, state->station)};
    }
    ty_vec2 point = links_point_of(state, end);
    track_place nearest = ty_links_nearest(company, point, end);
    ty_vec2 offset = ty_vec2_sub(point, nearest.position);
    float right = ty_vec2_cross(nearest.direction, offset);
    float aside = fmaxf(fabsf(right) - company->stage.half_width, 0);
    float along = nearest.along + ty_vec2_dot(nearest.direction, offset);
    return (ty_vec2){right, (end->is_exit ? -aside : aside) - along};
}

/// Lists in `keys` the members who have stations, in the order in which an end would fill the
/// column's places: from the front and from each rank's middle, and then each rank of the column
/// from its left. `starts` holds those places, each as a file and a distance behind the head.
static void column_sort(ty_company *company, const column_end *end) {
    ty_vec2 *standings = company->taken.points;
    int count = 0;
    for (int member = 0; member < company->count; member++) {
        if (company->states[member].has_station) {
            ty_vec2 standing = standings[member] = column_standing(company, end, member);
            company->keys[count++] = ty_company_key(standing.y, fabsf(standing.x), member);
        }
    }
    ty_company_sort(company, company->keys, count);
    for (int i = 0, rank = 0; i < count; i++) {
        int member = company_key_index(company->keys[i]);
        rank += i > 0 && company->starts[i].y != company->starts[i - 1].y;
        company->keys[i] =
            company_key_in_rank(ty_company_key(0, standings[member].x, member), rank);
    }
    ty_company_sort(company, company->keys, count);
}

/// Lists in `keys` the members who have stations, file by file from the left and each from its
/// front, with the file's number in `holders`. Returns how many files there are, or 0 if the shape
/// has no straight ones.
static int column_find_files(ty_company *company, const column_end *end, int count) {
    for (int member = 0, i = 0; member < company->count; member++) {
        if (company->states[member].has_station) {
            company->keys[i++] = ty_company_key(column_standing(company, end, member).x, 0, member);
        }
    }
    ty_company_sort(company, company->keys, count);
    int files = 0;
    float line = -INFINITY;
    for (int i = 0; i < count; i++) {
        int member = company_key_index(company->keys[i]);
        ty_vec2 standing = column_standing(company, end, member);
        if (standing.x - line >= COLUMN_FILE_GAP * company->radius) {
            line = standing.x;
            files++;
        } else if (standing.x - line > COLUMN_FILE_SLACK * company->radius) {
            return 0;
        }
        company->holders[member] = files - 1;
        company->keys[i] = company_key_in_rank(ty_company_key(0, standing.y, member), files - 1);
    }
    ty_company_sort(company, company->keys, count);
    return files;
}

/// Gives each member the place that suits its slot, in divisions of nearly equal width, and
/// notes its division in `holders`. Returns false if the shape does not lend itself to that.
static bool column_form_divisions(ty_company *company, const column_end *exit, int count) {
    company_stage *stage = &company->stage;
    int files = column_find_files(company, exit, count);
    if (files == 0) {
        return false;
    }
    int divisions = ty_divide_up(files, stage->files), ranks = 0, i = 0;
    stage->files = ty_divide_up(files, divisions);
    float rank_gap = company_rank_gap(company, stage->files);
    for (int division = 0, first = 0; division < divisions; division++) {
        int width = ty_divide_up(files - first, divisions - division), depth = 0;
        for (int file = 0; file < width; file++) {
            int rank = 0;
            while (i < count &&
                   company->holders[company_key_index(company->keys[i])] == first + file) {
                int member = company_key_index(company->keys[i++]);
                company->states[member].file = file;
                company->states[member].leads_file = rank == 0;
                company->states[member].behind = (float)(ranks + rank++) * rank_gap;
                company->holders[member] = division;
            }
            depth = rank > depth ? rank : depth;
        }
        first += width;
        ranks += depth;
    }
    return (float)count >= COLUMN_MIN_FILL * (float)ranks * (float)stage->files;
}

/// Gives the nth member in `keys` the nth place in `starts`, and notes that order in `sequence`.
static void column_take_places(ty_company *company, int count) {
    for (int i = 0; i < count; i++) {
        company->sequence[i] = company_key_index(company->keys[i]);
        company->states[company->sequence[i]].file = (int32_t)company->starts[i].x;
        company->states[company->sequence[i]].behind = company->starts[i].y;
    }
}

/// Lists in `keys` the members who have places, from the column's head.
static void column_list_from_head(ty_company *company) {
    int count = 0;
    for (int member = 0; member < company->count; member++) {
        const member_state *state = &company->states[member];
        if (state->has_station) {
            int rank =
                (int)(state->behind / company_rank_gap(company, company->stage.files) + 0.5f);
            company->keys[count++] =
                company_key_in_rank(ty_company_key(0, (float)state->file, member), rank);
        }
    }
    ty_company_sort(company, company->keys, count);
}

static void column_swap_slots(ty_company *company, int one, int other) {
    member_state a = company->states[one], b = company->states[other];
    int slot = company->members[one].slot;
    company->members[one].slot = company->members[other].slot;
    company->members[other].slot = slot;
    company->states[one].station = b.station;
    company->states[one].to = b.to;
    company->states[one].leads_file = b.leads_file;
    company->states[other].station = a.station;
    company->states[other].to = a.to;
    company->states[other].leads_file = a.leads_file;
}

/// Within each role, gives the nth to arrive (`sequence`) the nth slot to be filled (`keys`). A
/// company that keeps its front to the way keeps every slot by this.
static void column_deal_slots(ty_company *company, int count) {
    int next[TY_MAX_ROLES] = {0};
    int32_t *heirs = company->holders;
    for (int i = 0; i < count; i++) {
        int role = company->members[company->sequence[i]].role;
        while (company->members[company_key_index(company->keys[next[role]])].role != role) {
            next[role]++;
        }
        heirs[company_key_index(company->keys[next[role]++])] = company->sequence[i];
    }
    for (int i = 0; i < count; i++) {
        for (int member = company->sequence[i], heir; (heir = heirs[member]) != member;) {
            column_swap_slots(company, member, heir);
            heirs[member] = heirs[heir];
            heirs[heir] = heir;
        }
    }
}

/// Has the members take the places in the order in which they stand, and the slots that go with
/// those.
static void column_fall_in(ty_company *company, column_end *entry, int count) {
    column_list_from_head(company);
    int32_t *slot_order = company->taken.next;
    for (int i = 0; i < count; i++) {
        slot_order[i] = company_key_index(company->keys[i]);
        const member_state *state = &company->states[slot_order[i]];
        company->starts[i] = (ty_vec2){(float)state->file, state->behind};
    }
    column_sort(company, entry);
    column_take_places(company, count);
    for (int i = 0; i < count; i++) {
        company->keys[i] = (uint64_t)slot_order[i];
    }
    column_deal_slots(company, count);
    ty_links_choose_mouth(company, entry);
}

/// Orders the column by divisions, if the shape suits that and there is room at both ends.
static bool column_order_by_divisions(ty_company *company, column_end *entry, column_end *exit,
                                      int count) {
    exit->by_divisions = true;
    if (!exit->formed || !column_form_divisions(company, exit, count) ||
        !ty_links_choose_mouth(company, exit)) {
        return false;
    }
    entry->by_divisions = entry->formed && ty_vec2_equal(entry->axis, exit->axis);
    if (entry->by_divisions ? !ty_links_choose_mouth(company, entry)
                            : company->matching != TY_MATCH_NEAREST) {
        return false;
    }
    // The outer file of a division that comes in from the side cuts the corner by this much.
    float width = 2 * company_flank(company->stage.radius, company->stage.files);
    float gap = width * fmaxf(entry->mitre, exit->mitre);
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        state->behind += state->has_station ? gap * (float)company->holders[member] : 0;
    }
    if (!entry->by_divisions) {
        column_fall_in(company, entry, count);
    }
    return true;
}

static void column_order_by_ranks(ty_company *company, column_end *entry, column_end *exit,
                                  int count) {
    int files = company->stage.files;
    for (int i = 0; i < count; i++) {
        int rank = i / files;
        company->starts[i] =
            (ty_vec2){(float)(i % files), (float)rank * company_rank_gap(company, files)};
    }
    column_sort(company, entry);
    column_take_places(company, count);
    if (company->matching == TY_MATCH_NEAREST) {
        column_sort(company, exit);
        column_deal_slots(company, count);
    }
    ty_links_choose_mouth(company, entry);
    ty_links_choose_mouth(company, exit);
}

static void column_attach_exits(ty_company *company, const column_end *exit, bool all) {
    company_stage *stage = &company->stage;
    stage->exit_used = exit->mouth;
    stage->finish = 0;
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
    }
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
    int count = 0, files = stage->files;
    for (int member = 0; member < company->count; member++) {
        count += company->states[member].has_station;
    }
    column_end entry = ty_links_entry(company, formed), exit = ty_links_exit(company);
    stage->by_divisions = column_order_by_divisions(company, &entry, &exit, count);
    if (!stage->by_divisions) {
        stage->files = files;
        entry = ty_links_entry(company, formed);
        exit = ty_links_exit(company);
        column_order_by_ranks(company, &entry, &exit, count);
    }

    // The head starts so far back that nobody is due before now, stragglers aside.
    float first_due[2] = {INFINITY, INFINITY};
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (state->has_station) {
            ty_links_attach(company, state, &entry);
            float due = state->join.along - state->join.distance + state->behind;
            first_due[state->left_behind] = fminf(first_due[state->left_behind], due);
            stage->length = fmaxf(stage->length, state->behind);
        }
    }
    stage->progress = count > 0 ? (double)first_due[first_due[0] == INFINITY] : 0;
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
