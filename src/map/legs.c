// A body's next leg, from what it sees or from the corridor that it keeps.
#include "map/legs.h"

#include "map/funnel.h"
#include "map/sight.h"

enum {
    LEG_MAX_STRAY = 12, // Triangles between a body and its corridor.
    LEG_POSTS = MAP_MAX_CORRIDOR + LEG_MAX_STRAY + FUNNEL_SPARE_POSTS,
    LEG_MAX_CORNERS = 6, // That are looked at for one that is not at hand.
};

/// A body in a crowd may be pressed to within this many radii of a wall.
static const double LEG_SQUEEZE = 0.95;
/// It rounds corners at this many, where there is room.
static const double LEG_BERTH = 1.3;

/// A place in a corridor: the side by which its triangle is left, and how many came before.
typedef struct leg_cursor {
    int32_t triangle, exit, crossed;
} leg_cursor;

bool ty_leg_fits(const map_body *body, map_point point) {
    map_vector wall;
    double radius = LEG_SQUEEZE * body->radius;
    int32_t triangle =
        map_same(point, body->at) ? body->triangle : ty_mesh_locate(body->mesh, point);
    return ty_sight_clearance(body->mesh, triangle, map_vector_of(point), radius, &wall) >= radius;
}

map_leg ty_leg_toward(map_course course, ty_vec2 via) {
    return (map_leg){.course = course,
                     .via = via,
                     .corner = via,
                     .across = via,
                     .width = MAP_FAR,
                     .gate = via,
                     .cut_off = course == MAP_COURSE_NEAREST};
}

static void leg_set_gate(map_leg *leg, map_point a, map_point b) {
    leg->width = map_distance(a, b) * MAP_METRES_PER_UNIT;
    leg->gate = map_to_metres((map_vector){0.5 * (a.x + b.x), 0.5 * (a.z + b.z)});
}

map_leg ty_leg_direct(const map_body *body, ty_vec2 goal) {
    const map_mesh *mesh = body->mesh;
    map_sighting sighting = ty_sight_line(mesh, body->triangle, body->at, map_point_at(goal),
                                          LEG_SQUEEZE * body->radius);
    int32_t edge = sighting.narrowest;
    if (!sight_is_way(mesh, sighting, body->radius)) {
        return (map_leg){.course = MAP_COURSE_UNKNOWN};
    }
    map_leg leg = ty_leg_toward(MAP_COURSE_DIRECT, goal);
    if (edge != MESH_NONE) {
        leg_set_gate(&leg, mesh_start(mesh, edge), mesh_end(mesh, edge));
    }
    return leg;
}

static void leg_set_start(map_corridor *corridor, const map_body *body, int32_t exit) {
    corridor->start[0] = body->at.x;
    corridor->start[1] = body->at.z;
    corridor->first = 0;
    for (int32_t edge = mesh_first_side(body->mesh, body->triangle);
         corridor->count > 0 && edge != exit; edge = mesh_next(edge)) {
        corridor->first++;
    }
}

void ty_leg_set_corridor(map_corridor *corridor, const map_body *body, const int32_t *edges,
                         int count) {
    corridor->count = count;
    leg_set_start(corridor, body, count > 0 ? edges[0] : MESH_NONE);
    for (int i = 0; i < TY_COUNT_OF(corridor->turns); i++) {
        corridor->turns[i] = 0;
    }
    for (int i = 0; i + 1 < count; i++) {
        bool is_left = edges[i + 1] == mesh_previous(mesh_twin(body->mesh, edges[i]));
        corridor->turns[i / 32] |= (uint32_t)is_left << (i % 32);
    }
}

/// Crosses into the corridor's next triangle. Returns false at its end.
static inline bool leg_advance(const map_mesh *mesh, const map_corridor *corridor,
                               leg_cursor *cursor) {
    // Only a corridor from a forged save runs into a wall.
    if (cursor->crossed >= corridor->count || cursor->crossed == MAP_MAX_CORRIDOR ||
        mesh_width(mesh, cursor->exit) == MESH_CLOSED) {
        return false;
    }
    int32_t entry = mesh_twin(mesh, cursor->exit), i = cursor->crossed++;
    cursor->triangle = entry >> 2;
    cursor->exit =
        corridor->turns[i / 32] >> (i % 32) & 1 ? mesh_previous(entry) : mesh_next(entry);
    return true;
}

/// Drops the part of a corridor that lies behind a body that is at `cursor`.
static void leg_trim(map_corridor *corridor, const map_body *body, leg_cursor *cursor) {
    const int words = TY_COUNT_OF(corridor->turns), skipped = cursor->crossed / 32;
    for (int i = 0; i < words; i++) {
        uint64_t low = i + skipped < words ? corridor->turns[i + skipped] : 0;
        uint64_t high = i + skipped + 1 < words ? corridor->turns[i + skipped + 1] : 0;
        corridor->turns[i] = (uint32_t)((high << 32 | low) >> (cursor->crossed % 32));
    }
    corridor->count -= cursor->crossed;
    corridor->length -= MAP_METRES_PER_UNIT *
                        map_distance((map_point){corridor->start[0], corridor->start[1]}, body->at);
    cursor->crossed = 0;
    leg_set_start(corridor, body, cursor->exit);
}

/// Finds where the body is in the leg's corridor. One that is beside it walks on toward the leg's
/// end until it joins, and the funnel gets the sides that it crosses.
static bool leg_join(const map_body *body, map_leg *leg, leg_cursor *cursor, map_funnel *funnel) {
    const map_mesh *mesh = body->mesh;
    map_corridor *corridor = &leg->corridor;
    map_point start = {corridor->start[0], corridor->start[1]};
    leg_cursor first = {.triangle = ty_mesh_walk(mesh, body->triangle, start)};
    first.exit = mesh_first_side(mesh, first.triangle);
    for (int i = 0; i < (corridor->first & 3); i++) {
        first.exit = mesh_next(first.exit);
    }
    *cursor = first;
    while (cursor->triangle != body->triangle && leg_advance(mesh, corridor, cursor)) {
    }
    if (cursor->triangle == body->triangle) {
        leg_trim(corridor, body, cursor);
        return true;
    }
    map_point via = map_point_at(leg->via);
    int32_t exit = ty_sight_first_exit(mesh, body->triangle, body->at, via);
    for (int i = 0; i < LEG_MAX_STRAY && exit != MESH_NONE &&
                    mesh_width(mesh, exit) >= map_body_width(body->radius);
         i++) {
        int32_t entry = mesh_twin(mesh, exit);
        ty_funnel_cross(funnel, exit);
        *cursor = first;
        while (cursor->triangle != entry >> 2 && cursor->crossed < MAP_MAX_CORRIDOR / 4 &&
               leg_advance(mesh, corridor, cursor)) {
        }
        if (cursor->triangle == entry >> 2) {
            return cursor->exit != entry || cursor->crossed == corridor->count;
        }
        exit = sight_exit(mesh, entry, body->at, via);
    }
    return false;
}

static void leg_set_narrowest(map_leg *leg, const map_funnel *funnel, int32_t last) {
    int32_t post = ty_funnel_narrowest(funnel, 0, last);
    leg->width = MAP_FAR;
    leg->gate = leg->via;
    if (post != MESH_NONE) {
        leg_set_gate(leg, funnel->posts[post].at, funnel->posts[funnel->posts[post].opposite].at);
    }
}

/// Aims the leg round one of the funnel's bends. Returns false if the body is as good as past it.
static bool leg_round(map_leg *leg, const map_body *body, const map_funnel *funnel, int bend) {
    const map_bend *bends = funnel->bends;
    const map_post *post = &funnel->posts[bends[bend].post];
    int32_t narrowest = ty_funnel_narrowest(funnel, bends[bend].post, post->last);
    double width =
        narrowest == MESH_NONE ? 4 * body->radius : (double)funnel->posts[narrowest].width;
    map_vector before = bends[bend].heading, after = bends[bend + 1].heading;
    bool is_slight = map_dot(before, after) > 0.85;
    while (map_dot(before, after) < -0.01) {
        after = ty_funnel_halfway(before, after, post->side);
    }
    map_vector corner = map_vector_of(post->at);
    map_vector out = map_between(corner, funnel_turning_point(post, before, after, 1));
    double swing = sqrt(map_dot(out, out));
    double berth = fmax(fmin(LEG_BERTH * body->radius * swing, width / 2), body->radius);
    map_vector via = map_along(corner, out, berth / swing);
    leg->course = MAP_COURSE_VIA;
    leg->via = map_to_metres(via);
    leg->corner = map_to_metres(corner);
    leg->across = map_to_metres(map_along(corner, out, fmax(width, 2 * body->radius) / swing));
    leg_set_narrowest(leg, funnel, post->last);
    double ahead =
        post->side * map_cross(map_between(corner, map_vector_of(body->at)), out) / swing;
    return ahead > (is_slight ? body->radius : 0);
}

map_leg ty_leg_follow(const map_body *body, const map_leg *last) {
    map_post posts[LEG_POSTS];
    int32_t chains[2 * LEG_POSTS], corners[LEG_POSTS];
    map_bend bends[LEG_POSTS];
    map_funnel funnel = {.capacity = LEG_POSTS,
                         .posts = posts,
                         .chains = chains,
                         .corners = corners,
                         .bends = bends};
    const map_mesh *mesh = body->mesh;
    ty_funnel_begin(&funnel, mesh, body->at);
    map_leg leg = *last;
    leg_cursor cursor;
    if (!leg_join(body, &leg, &cursor, &funnel)) {
        return (map_leg){.course = MAP_COURSE_UNKNOWN};
    }
    map_point end = map_point_at(leg.corridor.end);
    bool is_over = false, has_ended = false, is_found = false;
    for (int wanted = 1; !is_found && !is_over; wanted = funnel.corner_count + 1) {
        while (funnel.corner_count < wanted && !is_over) {
            int32_t exit = cursor.exit;
            is_over = !leg_advance(mesh, &leg.corridor, &cursor);
            if (!is_over) {
                ty_funnel_cross(&funnel, exit);
            }
        }
        has_ended = is_over && ty_mesh_walk(mesh, cursor.triangle, end) == cursor.triangle;
        if (has_ended) {
            ty_funnel_end(&funnel, end);
        } else if (is_over) {
            break;
        }
        int count = ty_funnel_tighten(&funnel, body->radius, NULL);
        for (int i = 1; i < count - 1 && !is_found; i++) {
            is_found = leg_round(&leg, body, &funnel, i) || i == LEG_MAX_CORNERS;
        }
    }
    if (!is_found && has_ended) {
        leg.course = leg.cut_off ? MAP_COURSE_NEAREST : MAP_COURSE_DIRECT;
        leg.via = leg.corner = leg.across = leg.corridor.end;
        leg_set_narrowest(&leg, &funnel, funnel.post_count - 1);
    } else if (!is_found && funnel.post_count > MAP_MAX_CORRIDOR / 2) {
        // The corridor runs straight for as long as it is kept, so any far side will do to aim at.
        map_point left = posts[chains[funnel.apex - 1]].at,
                  right = posts[chains[funnel.apex + 1]].at;
        leg.course = MAP_COURSE_VIA;
        leg_set_gate(&leg, left, right);
        leg.via = leg.gate;
        leg.corner = map_to_metres(map_vector_of(left));
        leg.across = map_to_metres(map_vector_of(right));
        leg_set_narrowest(&leg, &funnel, funnel.post_count - 1);
    } else if (!is_found) {
        return (map_leg){.course = MAP_COURSE_UNKNOWN};
    }
    map_point via = map_point_at(leg.via);
    float rest = leg.corridor.length - map_distance(body->at, via) * MAP_METRES_PER_UNIT;
    leg.beyond = leg.course == MAP_COURSE_VIA
                     ? fmaxf(rest, map_distance(via, end) * MAP_METRES_PER_UNIT)
                     : 0;
    return leg;
}
