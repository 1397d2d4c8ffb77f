// Who takes which place in a column, and which slot beyond it.
//
// A shape with straight files goes by divisions, each as many whole files as the column has, one
// after another from a flank. Any other shape, or one with no room for that, peels off from the
// front rank by rank, and builds up again from the front.
#include "army/company/links.h"

/// In radii: a file is no more crooked than this, and two are at least this far apart.
static const float PLACES_FILE_SLACK = 0.4f, PLACES_FILE_GAP = 2.1f;
/// The least share of their places in the column that divisions must fill.
static const float PLACES_MIN_FILL = 0.7f;

/// How far a member is behind the others at an end, in y, and to the right of them, in x.
static ty_vec2 places_standing(const ty_company *company, const column_end *end, int member) {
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
static void places_sort(ty_company *company, const column_end *end) {
    ty_vec2 *standings = company->taken.points;
    int count = 0;
    for (int member = 0; member < company->count; member++) {
        if (company->states[member].has_station) {
            ty_vec2 standing = standings[member] = places_standing(company, end, member);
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
static int places_find_files(ty_company *company, const column_end *end, int count) {
    for (int member = 0, i = 0; member < company->count; member++) {
        if (company->states[member].has_station) {
            company->keys[i++] = ty_company_key(places_standing(company, end, member).x, 0, member);
        }
    }
    ty_company_sort(company, company->keys, count);
    int files = 0;
    float line = -INFINITY;
    for (int i = 0; i < count; i++) {
        int member = company_key_index(company->keys[i]);
        ty_vec2 standing = places_standing(company, end, member);
        if (standing.x - line >= PLACES_FILE_GAP * company->radius) {
            line = standing.x;
            files++;
        } else if (standing.x - line > PLACES_FILE_SLACK * company->radius) {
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
static bool places_form_divisions(ty_company *company, const column_end *exit, int count) {
    company_stage *stage = &company->stage;
    int files = places_find_files(company, exit, count);
    if (files < 1) {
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
    return (float)count >= PLACES_MIN_FILL * (float)ranks * (float)stage->files;
}

/// Gives the nth member in `keys` the nth place in `starts`, and notes that order in `sequence`.
static void places_take(ty_company *company, int count) {
    for (int i = 0; i < count; i++) {
        company->sequence[i] = company_key_index(company->keys[i]);
        company->states[company->sequence[i]].file = (int32_t)company->starts[i].x;
        company->states[company->sequence[i]].behind = company->starts[i].y;
    }
}

/// Lists in `keys` the members who have places, from the column's head.
static void places_list_from_head(ty_company *company) {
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

static void places_swap_slots(ty_company *company, int one, int other) {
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
static void places_deal_slots(ty_company *company, int count) {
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
            places_swap_slots(company, member, heir);
            heirs[member] = heirs[heir];
            heirs[heir] = heir;
        }
    }
}

/// Copies the places of the members in `keys` to `starts`, and the members to `order`. If it
/// `compares`, returns whether `starts` had those places already.
static bool places_note(ty_company *company, int32_t *order, int count, bool compares) {
    bool same = compares;
    for (int i = 0; i < count; i++) {
        order[i] = company_key_index(company->keys[i]);
        const member_state *state = &company->states[order[i]];
        ty_vec2 place = {(float)state->file, state->behind};
        same = same && ty_vec2_equal(company->starts[i], place);
        company->starts[i] = place;
    }
    return same;
}

/// Forms divisions for one end, and lists them in `keys`. Returns false if they have no room there.
static bool places_try_divisions(ty_company *company, column_end *end, int count) {
    end->by_divisions = true; // For choosing the mouth.
    end->by_divisions = end->formed && places_form_divisions(company, end, count) &&
                        ty_links_choose_mouth(company, end);
    if (end->by_divisions) {
        places_list_from_head(company);
    }
    return end->by_divisions;
}

/// Orders the column by the divisions that its exit calls for, if it has any. Members who do not
/// start in the same ones fall in as they stand.
static bool places_order_by_divisions(ty_company *company, column_end *entry, column_end *exit,
                                      int count) {
    company_stage *stage = &company->stage;
    int files = stage->files;
    int32_t *slot_order = company->taken.next;
    bool keeps_slots = entry->formed && ty_vec2_equal(entry->axis, exit->axis);
    if (places_try_divisions(company, entry, count)) {
        places_note(company, company->sequence, count, false);
    }
    stage->files = files;
    if ((keeps_slots ? !entry->by_divisions : company->matching != TY_MATCH_NEAREST) ||
        !places_try_divisions(company, exit, count)) {
        return false;
    }
    if (!places_note(company, slot_order, count, entry->by_divisions)) {
        *entry = ty_links_entry(company, entry->formed);
    }
    // The outer file of a division that comes in from the side cuts the corner by this much.
    float gap = 2 * company_flank(stage->radius, stage->files) * fmaxf(entry->mitre, exit->mitre);
    for (int i = 0; i < count; i++) {
        company->starts[i].y += gap * (float)company->holders[slot_order[i]];
        company->keys[i] = (uint64_t)(entry->by_divisions ? company->sequence[i] : 0);
    }
    if (!entry->by_divisions) {
        places_sort(company, entry);
    }
    places_take(company, count);
    for (int i = 0; i < count; i++) {
        company->keys[i] = (uint64_t)slot_order[i];
    }
    places_deal_slots(company, count);
    if (!entry->by_divisions) {
        ty_links_choose_mouth(company, entry);
    }
    return true;
}

static void places_order_by_ranks(ty_company *company, column_end *entry, column_end *exit,
                                  int count) {
    int files = company->stage.files;
    for (int i = 0; i < count; i++) {
        int rank = i / files;
        company->starts[i] =
            (ty_vec2){(float)(i % files), (float)rank * company_rank_gap(company, files)};
    }
    places_sort(company, entry);
    places_take(company, count);
    if (company->matching == TY_MATCH_NEAREST) {
        places_sort(company, exit);
        places_deal_slots(company, count);
    }
    ty_links_choose_mouth(company, entry);
    ty_links_choose_mouth(company, exit);
}

void ty_company_give_places(ty_company *company, column_end *entry, column_end *exit) {
    company_stage *stage = &company->stage;
    int count = 0, files = stage->files;
    for (int member = 0; member < company->count; member++) {
        count += company->states[member].has_station;
    }
    column_end by_ranks[] = {*entry, *exit};
    stage->by_divisions = places_order_by_divisions(company, entry, exit, count);
    if (!stage->by_divisions) {
        stage->files = files;
        *entry = by_ranks[0];
        *exit = by_ranks[1];
        places_order_by_ranks(company, entry, exit, count);
    }
}
