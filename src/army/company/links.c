// How each member walks between its slot and a column's track.
//
// A division marches straight out of its files, turns obliquely toward the mouth, and turns again
// onto the track; opening out is the same in reverse. Each file takes those corners on their
// mitres, so files stay parallel at any angle. Anyone else walks in one straight line.
#include "army/company/links.h"

/// The outer file makes up its extra way round a corner over this many times its distance from the
/// track, and this many radii more. A right angle then changes its speed by under a quarter.
static const float LINKS_WHEEL_LENGTH = 6, LINKS_MIN_WHEEL = 25;
/// Between its slot and the track, a member walks up to this many times as fast as the column, so
/// that those who go aslant stay level with the rest of their rank.
static const float LINKS_OBLIQUE_SPEED = 1.15f;
/// In radii: how far beyond the shape's edge a file turns, and how far the mouth is drawn back from
/// where a file would brush a wall.
static const float LINKS_EDGE_GAP = 2.4f, LINKS_WALL_GAP = 2;
/// The cosine of the sharpest turn onto the track.
static const float LINKS_SHARPEST_TURN = -0.4f;

enum {
    LINKS_ATTACH_TRIES = 4,
    LINKS_MOUTH_HALVINGS = 6,
    LINKS_MITRE_ROUNDS = 3, // A turn's angle and its mitre depend on each other.
};

typedef enum links_verdict {
    LINKS_CLEAR,
    LINKS_TOO_NEAR, // The mouth leaves no room to turn outside the shape.
    LINKS_WALLED,
} links_verdict;

static column_end links_with_axis(const ty_company *company, column_end end) {
    ty_vec2 mouth = ty_track_at(&company->track, (double)end.mouth).position;
    ty_vec2 way = ty_vec2_scale(company_to_slots(company, end.frame, mouth), end.is_exit ? -1 : 1);
    ty_vec2 front = company->def.front, right = track_right_of(front);
    float ahead = ty_vec2_dot(way, front), aside = ty_vec2_dot(way, right);
    // An oblique way is still taken by the front or the rear, if it leaves room to turn there.
    float depth =
        company_extent(company, front, ty_vec2_scale(front, (ahead < 0) == end.is_exit ? 1 : -1));
    end.axis = fabsf(ahead) >= fminf(fabsf(aside), depth + company_clearance(company) / 3)
                   ? ty_vec2_scale(front, ahead < 0 ? -1 : 1)
                   : ty_vec2_scale(right, aside < 0 ? -1 : 1);
    return end;
}

column_end ty_links_entry(const ty_company *company, bool formed) {
    float to = formed ? 4 * company_clearance(company) : company->track.length;
    return links_with_axis(company, (column_end){.formed = formed,
                                                 .frame = company->frame,
                                                 .mouth = company->stage.mouth,
                                                 .to = to});
}

column_end ty_links_exit(const ty_company *company) {
    const company_stage *stage = &company->stage;
    float length = company->track.length, reach = company_clearance(company);
    bool formed = stage->displaced <= company->count / COMPANY_FEW;
    float spread = 4 * reach + (formed ? 0 : (float)company->count * company_pitch(company));
    return links_with_axis(company, (column_end){.is_exit = true,
                                                 .formed = formed,
                                                 .by_divisions = formed && stage->by_divisions,
                                                 .frame = stage->end,
                                                 .mouth = stage->exit,
                                                 .from = fmaxf(length - spread, 0),
                                                 .to = length});
}

static float links_file_offset(const company_stage *stage, int file) {
    return 2 * company_flank(stage->radius, file + 1) - company_flank(stage->radius, stage->files);
}

track_place ty_links_file_at(const ty_company *company, const member_state *state, float along) {
    const company_stage *stage = &company->stage;
    float flank = company_flank(stage->radius, stage->files);
    return ty_track_file_at(&company->track, along, links_file_offset(stage, state->file),
                            LINKS_WHEEL_LENGTH * flank + LINKS_MIN_WHEEL * stage->radius);
}

track_place ty_links_nearest(const ty_company *company, ty_vec2 point, const column_end *end) {
    const ty_map *map = company->def.crowd->map;
    track_place nearest = ty_track_nearest(&company->track, point, end->from, end->to, NULL, 0);
    if (company_is_clear(company, point, nearest.position)) {
        return nearest;
    }
    track_place clear =
        ty_track_nearest(&company->track, point, end->from, end->to, map, company->radius);
    return clear.gap < INFINITY ? clear : nearest;
}

/// The tangent of half the turn between two directions.
static float links_mitre(ty_vec2 from, ty_vec2 to) {
    return ty_vec2_cross(from, to) / fmaxf(1 + ty_vec2_dot(from, to), 0.5f);
}

/// Links a member by way of the end of its own file. All is seen going from the shape to the track.
static links_verdict links_by_file(const ty_company *company, const member_state *state,
                                   const column_end *end, float mouth, column_link *link,
                                   float *sharpest) {
    const company_stage *stage = &company->stage;
    float sign = end->is_exit ? -1 : 1, right = sign * links_file_offset(stage, state->file);
    float flank = company_flank(stage->radius, stage->files), mitre = 0;
    ty_vec2 point = links_point_of(state, end), axis = ty_vec2_scale(end->axis, sign);
    ty_vec2 out = company_rotate(axis, company_rotation(company, end->frame.facing));
    float edge = company_extent(company, company->def.front, axis) + LINKS_EDGE_GAP * stage->radius;
    ty_vec2 foot =
        track_offset(point, out, edge - ty_vec2_dot(ty_vec2_sub(point, end->frame.position), out));
    track_place there = ty_track_at(&company->track, (double)mouth);
    ty_vec2 way = ty_vec2_sub(there.position, track_offset(foot, track_right_of(out), -right));
    ty_vec2 oblique = out, onward = ty_vec2_scale(there.direction, sign);
    for (int round = 0; round < LINKS_MITRE_ROUNDS; round++) {
        oblique = ty_vec2_normalize(track_offset(way, out, -flank * fabsf(mitre)));
        mitre = links_mitre(out, oblique);
    }
    if (ty_vec2_dot(out, oblique) <= 0 || ty_vec2_dot(oblique, onward) < LINKS_SHARPEST_TURN) {
        return LINKS_TOO_NEAR;
    }
    *sharpest = fmaxf(*sharpest, fabsf(mitre));
    link->via = track_offset(foot, out, flank * fabsf(mitre) - right * mitre);
    link->along =
        ty_clamp(mouth + sign * right * links_mitre(oblique, onward), 0, company->track.length);
    ty_vec2 on_track = ty_links_file_at(company, state, link->along).position;
    link->distance = ty_vec2_distance(point, link->via) + ty_vec2_distance(link->via, on_track);
    return company_is_clear(company, link->via, on_track) ? LINKS_CLEAR : LINKS_WALLED;
}

/// Takes a mouth if all can use it, or gives the verdict on the first who cannot. The search starts
/// at `*member`, and leaves it there, since the same one is likely to fail the next.
static links_verdict links_try_mouth(const ty_company *company, column_end *end, float mouth,
                                     int *member) {
    float sharpest = 0;
    for (int i = 0; i < company->count; i++, *member = (*member + 1) % company->count) {
        const member_state *state = &company->states[*member];
        column_link link;
        links_verdict verdict = LINKS_CLEAR;
        if (state->file != COMPANY_NOBODY && end->by_divisions) {
            verdict = state->leads_file
                          ? links_by_file(company, state, end, mouth, &link, &sharpest)
                          : verdict;
        } else if (state->file != COMPANY_NOBODY &&
                   !company_is_clear(company, links_point_of(state, end),
                                     ty_links_file_at(company, state, mouth).position)) {
            verdict = LINKS_WALLED;
        }
        if (verdict != LINKS_CLEAR) {
            return verdict;
        }
    }
    end->mouth = mouth;
    end->mitre = sharpest;
    return LINKS_CLEAR;
}

bool ty_links_choose_mouth(const ty_company *company, column_end *end) {
    int member = 0;
    links_verdict verdict =
        end->formed ? links_try_mouth(company, end, end->mouth, &member) : LINKS_TOO_NEAR;
    if (verdict != LINKS_WALLED) {
        return verdict == LINKS_CLEAR;
    }
    float start = end->is_exit ? company->track.length : 0, walled = end->mouth;
    float near = end->by_divisions ? start : (start + walled) / 2;
    bool found = false;
    for (int halving = 0; halving < LINKS_MOUTH_HALVINGS; halving++) {
        float middle = (near + walled) / 2;
        verdict = links_try_mouth(company, end, middle, &member);
        *(verdict == LINKS_WALLED ? &walled : &near) = middle;
        found |= verdict == LINKS_CLEAR;
    }
    float roomy = end->mouth + (end->is_exit ? 1.0f : -1.0f) * LINKS_WALL_GAP * company->radius;
    if (found) {
        links_try_mouth(company, end, roomy, &member);
    }
    return found;
}

/// How far the column moves while a member walks straight between its slot and the track. In a
/// shape, that is as far as for the middle of its rank, unless it would have to run.
static float links_straight_distance(const ty_company *company, const member_state *state,
                                     const column_end *end, float along) {
    float own = ty_vec2_distance(links_point_of(state, end),
                                 ty_links_file_at(company, state, along).position);
    if (!end->formed || along != end->mouth) {
        return own;
    }
    ty_vec2 mouth =
        company_to_slots(company, end->frame, ty_track_at(&company->track, (double)along).position);
    ty_vec2 middle = ty_vec2_scale(end->axis, ty_vec2_dot(end->axis, state->station));
    return fmaxf(ty_vec2_distance(mouth, middle), own / LINKS_OBLIQUE_SPEED);
}

/// Links a member at the mouth if it can walk there, and otherwise nearer to itself. Returns
/// whether no wall is in its way.
static bool links_find(const ty_company *company, const member_state *state, const column_end *end,
                       column_link *link) {
    ty_vec2 point = links_point_of(state, end);
    float first = end->mouth, last = end->mouth, least = end->is_exit ? state->join.along : 0;
    float mitre = 0;
    if (end->by_divisions &&
        links_by_file(company, state, end, first, link, &mitre) == LINKS_CLEAR &&
        link->along >= least && company_is_clear(company, point, link->via)) {
        return true;
    }
    for (int attempt = 0; attempt <= LINKS_ATTACH_TRIES; attempt++) {
        if (attempt == (end->formed ? 1 : 0)) {
            track_place nearest = ty_links_nearest(company, point, end);
            last = nearest.along;
            first = end->formed ? first : last + (end->is_exit ? -nearest.gap : nearest.gap);
        }
        float along = first + (last - first) * (float)attempt / LINKS_ATTACH_TRIES;
        along = ty_clamp(along, least, company->track.length);
        *link = (column_link){point, along, links_straight_distance(company, state, end, along)};
        if (company_is_clear(company, point, ty_links_file_at(company, state, along).position)) {
            return true;
        }
    }
    return false;
}

void ty_links_attach(const ty_company *company, member_state *state, const column_end *end) {
    if (end->is_exit) {
        state->to_is_clear = links_find(company, state, end, &state->leave);
    } else {
        state->from_is_clear = links_find(company, state, end, &state->join);
    }
}
