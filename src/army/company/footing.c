// Fits a shape to the ground: a member whose slot is in a wall, cut off behind one, or taken by a
// company that was there first, is given the nearest free place instead.
//
// A slot is sound if the body can walk to it straight from the frame, or from the sound slot beside
// it. Free places come from a flood fill on the shape's own lattice, so a box that halts in a
// street narrower than itself becomes a deeper box.
#include "army/company/state.h"

enum {
    FOOTING_CANDIDATES = 64, // Members who compete for each free place.
    FOOTING_SIGHT_DELAY = 8,
};

/// A fitted shape is taken to spread no more than this many times as far as it would in the open.
static const float FOOTING_SPREAD = 4;
/// Bodies on the ground stand at least this many radii apart.
static const float FOOTING_GAP = 2.4f;

/// How far a company_sight reaches to each side, in radii.
static const float FOOTING_SIGHT = 32;

bool ty_company_sees(const ty_company *company, company_sight *sight, ty_vec2 from, ty_vec2 to) {
    float reach = FOOTING_SIGHT * company->radius;
    if (sight->is_open && company_is_within(from, sight->from, reach) &&
        company_is_within(to, sight->to, reach)) {
        return true;
    }
    if (--sight->delay < 0) {
        if (ty_map_is_clear(company->def.crowd->map, from, to, reach + company->radius)) {
            *sight = (company_sight){from, to, true, 0};
            return true;
        }
        sight->delay = FOOTING_SIGHT_DELAY;
    }
    return ty_map_is_clear(company->def.crowd->map, from, to, company->radius);
}

/// Whether the company has halted, or is on the last stage of its last order.
static bool footing_is_final(const ty_company *company) {
    const company_stage *stage = &company->stage;
    return company->order_count == 0 ||
           (stage->ends_order && company->order_count == stage->waypoints + 1);
}

/// Whether a company that is to stay at `position` must keep clear of another: one of its team that
/// stands near there, or has fitted itself to.
static bool footing_is_neighbour(const ty_company *company, const ty_company *other,
                                 ty_vec2 position) {
    if (!company_is_friend(company, other) || !footing_is_final(company) ||
        !footing_is_final(other) || other->stage.kind == STAGE_MARCH) {
        return false;
    }
    float reach = company_clearance(company) + company_clearance(other);
    float distance = ty_vec2_distance(position, other->goal.position);
    return distance < reach || (distance < FOOTING_SPREAD * reach &&
                                (other->displaced > 0 || other->stage.displaced > 0 ||
                                 !company_has_room(company, position, position)));
}

bool ty_company_is_cramped(const ty_company *company, ty_vec2 position) {
    const ty_crowd *crowd = company->def.crowd;
    for (const ty_company *other = crowd->companies; other && crowd->has.walls;
         other = other->next) {
        if (footing_is_neighbour(company, other, position)) {
            return true;
        }
    }
    return !company_has_room(company, position, position);
}

/// Starts `taken` with the places of the neighbours' members, as many as there is room for.
static void footing_note_neighbours(ty_company *company, ty_vec2 position) {
    ty_occupancy *taken = &company->taken;
    ty_occupancy_reset(taken, COMPANY_TAKEN_ROOM(company->count), FOOTING_GAP * company->radius);
    for (const ty_company *other = company->def.crowd->companies; other; other = other->next) {
        int count = footing_is_neighbour(company, other, position) ? other->count : 0;
        ty_vec2 turn = company_rotation(other, other->goal.facing);
        bool is_fitted = other->order_count > 0 || other->displaced > 0;
        for (int member = 0; member < count && taken->count + company->count < taken->buckets;
             member++) {
            const member_state *state = &other->states[member];
            ty_vec2 at = is_fitted ? state->to
                                   : company_on_ground(other->goal.position, turn, state->station);
            if (state->has_station &&
                ty_vec2_distance(at, position) < FOOTING_SPREAD * company_clearance(company)) {
                ty_occupancy_add(taken, at);
            }
        }
    }
}

/// Marks in `holders` the members whose slots are sound. `keys` lists the members rank by rank.
static void footing_find_sound(ty_company *company, int count, ty_vec2 anchor) {
    for (int pass = 0; pass < 2; pass++) {
        ty_vec2 beside = anchor;
        company_sight here = {0}, aside = {0};
        for (int i = 0; i < count; i++) {
            int member = company_key_index(company->keys[pass == 0 ? i : count - 1 - i]);
            ty_vec2 to = company->states[member].to;
            company->holders[member] =
                (pass > 0 && company->holders[member]) ||
                (ty_company_sees(company, &here, to, to) &&
                 (ty_company_sees(company, &aside, beside, to) ||
                  ty_map_is_clear(company->def.crowd->map, anchor, to, company->radius)));
            beside = company->holders[member] ? to : beside;
        }
    }
}

/// The members who still want a place, as a stack.
typedef struct footing_queue {
    int32_t *members;
    int count;
} footing_queue;

static void footing_give(ty_company *company, footing_queue *waiting, ty_vec2 place) {
    int nearest = waiting->count - 1;
    float least = INFINITY;
    for (int i = nearest; i >= 0 && i >= waiting->count - FOOTING_CANDIDATES; i--) {
        float distance = ty_vec2_distance(company->states[waiting->members[i]].to, place);
        nearest = distance < least ? i : nearest;
        least = fminf(distance, least);
    }
    company->states[waiting->members[nearest]].to = place;
    waiting->members[nearest] = waiting->members[--waiting->count];
    ty_occupancy_add(&company->taken, place);
}

/// Adds a place to the flood, if it is new and can be walked to from `from`.
static void footing_visit(ty_company *company, ty_vec2 from, ty_vec2 place) {
    ty_occupancy *seen = &company->seen;
    if (seen->count < seen->buckets && ty_vec2_in_world(place) &&
        !ty_occupancy_is_taken(seen, place) &&
        ty_map_is_clear(company->def.crowd->map, from, place, company->radius)) {
        ty_occupancy_add(seen, place);
    }
}

/// Floods out from `seed`. Where that fills up, as behind a door too narrow for the lattice, it
/// goes on from farther back along the way that the company comes by, if there is one.
static void footing_flood(ty_company *company, ty_frame frame, ty_vec2 seed, footing_queue *waiting,
                          const company_track *way_in) {
    static const ty_vec2 steps[] = {{0, 1}, {1, 0},  {-1, 0}, {0, -1},
                                    {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    ty_occupancy *seen = &company->seen;
    float pitch = company_pitch(company), back = way_in ? way_in->length : 0;
    ty_vec2 turn = company_rotation(company, frame.facing);
    ty_occupancy_reset(seen, COMPANY_FLOOD_ROOM(company->count), pitch * 0.9f);
    footing_visit(company, seed, seed);
    for (int next = 0; waiting->count > 0 && (next < seen->count || back > 0);) {
        if (next == seen->count) {
            back -= pitch;
            seed = ty_track_at(way_in, (double)back).position;
            footing_visit(company, seed, seed);
            continue;
        }
        ty_vec2 place = seen->points[next++];
        if (!ty_occupancy_is_taken(&company->taken, place)) {
            footing_give(company, waiting, place);
        }
        for (int i = 0; i < TY_COUNT_OF(steps); i++) {
            footing_visit(company, place,
                          track_offset(place, company_rotate(steps[i], turn), pitch));
        }
    }
}

int ty_company_fit(ty_company *company, ty_frame frame, ty_vec2 anchor,
                   const company_track *way_in) {
    ty_vec2 turn = company_rotation(company, frame.facing);
    int count = 0;
    for (int member = 0; member < company->count; member++) {
        member_state *state = &company->states[member];
        if (state->has_station) {
            state->to = company_on_ground(frame.position, turn, state->station);
            company->keys[count++] = (uint64_t)member;
        }
    }
    if (!ty_company_is_cramped(company, frame.position)) {
        return 0;
    }
    for (int i = 0; i < count; i++) {
        int member = company_key_index(company->keys[i]);
        ty_vec2 station = company->states[member].station;
        company->keys[i] = ty_company_key(station.y, station.x, member);
    }
    ty_company_sort(company, company->keys, count);
    footing_find_sound(company, count, anchor);

    footing_queue waiting = {company->sequence, 0};
    ty_vec2 seed = anchor;
    float nearest = INFINITY;
    footing_note_neighbours(company, frame.position);
    bool all_sound = true;
    for (int i = 0; i < count; i++) {
        int member = company_key_index(company->keys[i]);
        company->holders[member] &=
            company->taken.count == 0 ||
            !ty_occupancy_is_taken(&company->taken, company->states[member].to);
        all_sound &= company->holders[member] != 0;
    }
    if (all_sound) {
        return 0;
    }
    for (int i = count - 1; i >= 0; i--) {
        int member = company_key_index(company->keys[i]);
        ty_vec2 to = company->states[member].to;
        if (!company->holders[member]) {
            waiting.members[waiting.count++] = member;
            continue;
        }
        ty_occupancy_add(&company->taken, to);
        seed = ty_vec2_distance(to, anchor) < nearest ? to : seed;
        nearest = ty_vec2_distance(seed, anchor);
    }
    int displaced = waiting.count;
    footing_flood(company, frame, seed, &waiting, way_in);
    return displaced;
}
