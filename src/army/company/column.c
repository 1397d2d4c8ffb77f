// The column: how a company folds, passes a narrow way in step, and opens out again.
//
// Each member has a place in the column, and so a rank and a file. One number moves them all: how
// far the head has come along the track. A member stands fast until it is time to walk straight to
// its place, keeps that along the track, and then walks straight to its slot in the new frame. All
// advance at one speed, and go in the order of the ranks, so nobody is in the way of one who is due
// sooner: the shape peels off from the front, and builds up again from the front.
#include "army/company/state.h"

/// The outer file makes up its extra way round a corner over this many times its distance from the
/// track, and this many radii more. A right angle then changes its speed by under a quarter.
static const float COLUMN_WHEEL_LENGTH = 6, COLUMN_MIN_WHEEL = 25;
/// A member who is farther than this many radii from its slot joins from where it stands.
static const float COLUMN_ASTRAY = 4;

/// Between its slot and the track, a member walks up to this many times as fast as the column, so
/// that those who go aslant stay level with the rest of their rank.
static const float COLUMN_OBLIQUE_SPEED = 1.15f;

enum {
    COLUMN_ATTACH_TRIES = 4,
    COLUMN_MOUTH_TRIES = 8,
};

static float column_behind_head(const ty_company *company, int place) {
    int rank = place / company->stage.files;
    return (float)rank * company->stage.rank_gap;
}

static track_place column_place_at(const ty_company *company, int place, float along) {
    const company_stage *stage = &company->stage;
    float flank = company_flank(stage->radius, stage->files);
    float right = 2 * company_flank(stage->radius, place % stage->files + 1) - flank;
    return ty_track_file_at(&company->track, along, right,
                            COLUMN_WHEEL_LENGTH * flank + COLUMN_MIN_WHEEL * stage->radius);
}

/// One end of the column's way, where members join it or leave it.
typedef struct column_end {
    bool is_exit;
    bool formed; // The members stand there in their shape.
    ty_frame frame;
    float mouth; // Where along the track those in a shape join or leave, if nothing is in the way.
    float from, to; // The part of the track that members are beside.
} column_end;

static ty_vec2 column_point_of(const member_state *state, const column_end *end) {
    return end->is_exit ? state->to : state->from;
}

/// The nearest place that a member can walk to straight, or else the nearest of all.
static track_place column_nearest(const ty_company *company, ty_vec2 point, const column_end *end) {
    const ty_map *map = company->def.crowd->map;
    track_place nearest = ty_track_nearest(&company->track, point, end->from, end->to, NULL, 0);
    if (company_is_clear(company, point, nearest.position)) {
        return nearest;
    }
    track_place clear =
        ty_track_nearest(&company->track, point, end->from, end->to, map, company->radius);
    return clear.gap < INFINITY ? clear : nearest;
}

/// The direction of travel at an end, in the slots' coordinates, rounded to one of the shape's
/// axes.
static ty_vec2 column_axis(const ty_company *company, const column_end *end) {
    ty_vec2 mouth = ty_track_at(&company->track, (double)end->mouth).position;
    ty_vec2 way =
        ty_vec2_scale(company_to_slots(company, end->frame, mouth), end->is_exit ? -1 : 1);
    ty_vec2 front = company->def.front, right = track_right_of(front);
    float ahead = ty_vec2_dot(way, front), aside = ty_vec2_dot(way, right);
    return fabsf(ahead) >= fabsf(aside) ? ty_vec2_scale(front, ahead < 0 ? -1 : 1)
                                        : ty_vec2_scale(right, aside < 0 ? -1 : 1);
}

/// How far a member is behind the others at an end, in y, and to the right of them, in x.
static ty_vec2 column_standing(const ty_company *company, const column_end *end, ty_vec2 axis,
                               int member) {
    const member_state *state = &company->states[member];
    if (end->formed) {
        return (ty_vec2){ty_vec2_cross(axis, state->station), -ty_vec2_dot(axis, state->station)};
    }
    ty_vec2 point = column_point_of(state, end);
    track_place nearest = column_nearest(company, point, end);
    ty_vec2 offset = ty_vec2_sub(point, nearest.position);
    float right = ty_vec2_cross(nearest.direction, offset);
    float aside = fmaxf(fabsf(right) - company->stage.half_width, 0);
    float along = nearest.along + ty_vec2_dot(nearest.direction, offset);
    return (ty_vec2){right, (end->is_exit ? -aside : aside) - along};
}

/// Lists in `keys` the members who have stations, in the column's order as an end would have it:
/// from the front and from each rank's middle, and then each rank of the column from its left.
static int column_sort(ty_company *company, const column_end *end) {
    ty_vec2 axis = column_axis(company, end), *standings = company->taken.points;
    int count = 0;
    for (int member = 0; member < company->count; member++) {
        if (company->states[member].has_station) {
            ty_vec2 standing = standings[member] = column_standing(company, end, axis, member);
            company->keys[count++] = ty_company_key(standing.y, fabsf(standing.x), member);
        }
    }
    ty_company_sort(company, company->keys, count);
    for (int i = 0; i < count; i++) {
        int member = company_key_index(company->keys[i]);
        company->keys[i] = company_key_in_rank(ty_company_key(0, standings[member].x, member),
                                               i / company->stage.files);
    }
    ty_company_sort(company, company->keys, count);
    return count;
}

static void column_swap_slots(ty_company *company, int one, int other) {
    member_state a = company->states[one], b = company->states[other];
    int slot = company->members[one].slot;
    company->members[one].slot = company->members[other].slot;
    company->members[other].slot = slot;
    company->states[one].station = b.station;
    company->states[one].to = b.to;
    company->states[other].station = a.station;
    company->states[other].to = a.to;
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

/// Draws the mouth back toward the shape until all can walk straight to it, so that they all go the
/// same way. If there is no such place it stays.
static void column_choose_mouth(const ty_company *company, column_end *end) {
    float start = end->is_exit ? company->track.length : 0;
    for (int attempt = 0, member = 0; end->formed && attempt < COLUMN_MOUTH_TRIES; attempt++) {
        float along = ty_lerp(end->mouth, start, (float)attempt / (2 * COLUMN_MOUTH_TRIES));
        int clear = 0;
        // Each attempt starts with the member who failed the last.
        for (; clear < company->count; clear++, member = (member + 1) % company->count) {
            const member_state *state = &company->states[member];
            if (state->place != COMPANY_NOBODY &&
                !company_is_clear(company, column_point_of(state, end),
                                  column_place_at(company, state->place, along).position)) {
                break;
            }
        }
        if (clear == company->count) {
            end->mouth = along;
            return;
        }
    }
}

/// How far the column moves while a member walks between its slot and a place on the track. In a
/// shape, that is as far as for the middle of its rank, unless it would have to run.
static float column_link_distance(const ty_company *company, const member_state *state,
                                  const column_end *end, float along) {
    float own = ty_vec2_distance(column_point_of(state, end),
                                 column_place_at(company, state->place, along).position);
    if (!end->formed || along != end->mouth) {
        return own;
    }
    ty_vec2 axis = column_axis(company, end);
    ty_vec2 mouth =
        company_to_slots(company, end->frame, ty_track_at(&company->track, (double)along).position);
    float middle = ty_vec2_distance(mouth, ty_vec2_scale(axis, ty_vec2_dot(axis, state->station)));
    return fmaxf(middle, own / COLUMN_OBLIQUE_SPEED);
}

/// Finds where a member joins or leaves the track: at the mouth if it can walk straight, and
/// otherwise nearer to itself. Returns whether it can walk straight there.
static bool column_attach(const ty_company *company, const member_state *state,
                          const column_end *end, column_link *link) {
    ty_vec2 point = column_point_of(state, end);
    float first = end->mouth, last = end->mouth;
    for (int attempt = 0; attempt <= COLUMN_ATTACH_TRIES; attempt++) {
        if (attempt == (end->formed ? 1 : 0)) {
            track_place nearest = column_nearest(company, point, end);
            last = nearest.along;
            first = end->formed ? first : last + (end->is_exit ? -nearest.gap : nearest.gap);
        }
        float along = first + (last - first) * (float)attempt / COLUMN_ATTACH_TRIES;
        along = ty_clamp(along, end->is_exit ? state->join.along : 0, company->track.length);
        ty_vec2 on_track = column_place_at(company, state->place, along).position;
        *link = (column_link){along, column_link_distance(company, state, end, along)};
        if (company_is_clear(company, point, on_track)) {
            return true;
        }
    }
    return false;
}

static column_end column_exit(const ty_company *company) {
    const company_stage *stage = &company->stage;
    float length = company->track.length, reach = company_clearance(company);
    bool formed = stage->displaced <= company->count / COMPANY_FEW;
    float spread = 4 * reach + (formed ? 0 : (float)company->count * company_pitch(company));
    return (column_end){true, formed, stage->end, stage->exit, fmaxf(length - spread, 0), length};
}

static void column_attach_exits(ty_company *company) {
    company_stage *stage = &company->stage;
    column_end exit = column_exit(company);
    column_choose_mouth(company, &exit);
    stage->finish = 0;
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (state->has_station && state->place != COMPANY_NOBODY) {
            state->to_is_clear = column_attach(company, state, &exit, &state->leave);
            float way = state->leave.along + state->leave.distance;
            stage->finish = fmaxf(stage->finish, way + column_behind_head(company, state->place));
        }
    }
}

void ty_company_refit_column(ty_company *company) {
    company_stage *stage = &company->stage;
    stage->displaced = ty_company_fit(company, stage->end, stage->anchor, &company->track);
    column_attach_exits(company);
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
        company->states[member].place = COMPANY_NOBODY;
        astray += is_astray && company->states[member].has_station;
    }
    return !company->strung_out && astray <= company->count / COMPANY_FEW;
}

void ty_company_begin_column(ty_company *company) {
    company_stage *stage = &company->stage;
    column_end entry = {false, column_note_starts(company), company->frame, stage->mouth,
                        0,     company->track.length};
    entry.to = entry.formed ? 4 * company_clearance(company) : entry.to;
    stage->rank_gap = company_rank_gap(company, stage->files);
    int count = column_sort(company, &entry);
    for (int place = 0; place < count; place++) {
        company->sequence[place] = company_key_index(company->keys[place]);
        company->states[company->sequence[place]].place = place;
    }
    stage->length = count > 0 ? column_behind_head(company, count - 1) : 0;
    column_choose_mouth(company, &entry);

    // The head starts so far back that nobody is due before now, stragglers aside.
    float first_due[2] = {INFINITY, INFINITY};
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (state->has_station) {
            state->from_is_clear = column_attach(company, state, &entry, &state->join);
            float due = state->join.along - state->join.distance +
                        column_behind_head(company, state->place);
            first_due[state->left_behind] = fminf(first_due[state->left_behind], due);
        }
    }
    stage->progress = count > 0 ? (double)first_due[first_due[0] == INFINITY] : 0;

    stage->displaced = ty_company_fit(company, stage->end, stage->anchor, &company->track);
    if (company->matching == TY_MATCH_NEAREST) {
        for (int member = 0; member < company->count; member++) {
            if (company->states[member].has_station) {
                company->sequence[company->states[member].place] = member;
            }
        }
        column_end exit = column_exit(company);
        column_deal_slots(company, column_sort(company, &exit));
    }
    column_attach_exits(company);
}

company_spot ty_company_column_spot(const ty_company *company, const member_state *state) {
    const company_stage *stage = &company->stage;
    if (state->place == COMPANY_NOBODY) {
        return (company_spot){state->to, stage->end.facing, INFINITY};
    }
    float along = (float)(stage->progress - (double)column_behind_head(company, state->place));
    float early = state->join.along - along, gone = along - state->leave.along;
    if (!stage->begun || early >= state->join.distance) {
        return (company_spot){.position = state->from};
    }
    if (gone >= state->leave.distance || (gone > 0 && !state->to_is_clear)) {
        return (company_spot){state->to, stage->end.facing, INFINITY};
    }
    track_place place = column_place_at(company, state->place,
                                        ty_clamp(along, state->join.along, state->leave.along));
    if (early > 0 && state->from_is_clear) {
        ty_vec2 way = ty_vec2_normalize(ty_vec2_sub(place.position, state->from));
        return (company_spot){
            ty_vec2_lerp(place.position, state->from, early / state->join.distance), way, 0};
    }
    if (gone > 0) {
        ty_vec2 way = ty_vec2_normalize(ty_vec2_sub(state->to, place.position));
        return (company_spot){ty_vec2_lerp(place.position, state->to, gone / state->leave.distance),
                              way, 0};
    }
    return (company_spot){place.position, place.direction, fmaxf(early, 0)};
}
