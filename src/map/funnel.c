// Pulling a body's way taut through a corridor of triangles.
//
// The funnel algorithm (Lee and Preparata, 1984) gives the exact way of a point. Its corners then
// grow to the body's radius. A line between two of them that comes too near another vertex is bent
// round that too, and a corner that the way no longer presses on is dropped.
#include "map/funnel.h"

#include "map/sight.h"

/// A vertex is in the way once it is this many units nearer than the radius.
static const double FUNNEL_SLACK = 0.25;

/// The line that touches two posts' circles.
typedef struct funnel_line {
    map_vector start, heading;
    double length;
} funnel_line;

void ty_funnel_begin(map_funnel *funnel, const map_mesh *mesh, map_point from) {
    funnel->mesh = mesh;
    funnel->posts[0] = (map_post){.at = from, .width = FLT_MAX};
    funnel->post_count = 1;
    funnel->newest[0] = funnel->newest[1] = 0;
    funnel->left = funnel->apex = funnel->right = funnel->capacity;
    funnel->chains[funnel->apex] = 0;
    funnel->corner_count = 0;
}

/// Adds a post to one side of the funnel, whose end is `*near`.
static inline void funnel_add(map_funnel *funnel, map_point at, bool is_pole, float width, int side,
                              int *near, int far) {
    map_post *posts = funnel->posts;
    int32_t *chains = funnel->chains, index = funnel->post_count++;
    posts[funnel->newest[side > 0]].last = index - 1;
    posts[index] = (map_post){at, side, is_pole, funnel->newest[side < 0], index, width};
    funnel->newest[side > 0] = index;
    int end = *near;
    while (end != funnel->apex &&
           side * map_turn(posts[chains[end + side]].at, posts[chains[end]].at, at) <= 0) {
        end += side;
    }
    while (end == funnel->apex && end != far &&
           side * map_turn(posts[chains[end]].at, posts[chains[end + side]].at, at) < 0) {
        funnel->apex = end += side;
        funnel->corners[funnel->corner_count++] = chains[end];
    }
    *near = end - side;
    chains[*near] = index;
}

void ty_funnel_cross(map_funnel *funnel, int32_t exit) {
    map_point right = mesh_start(funnel->mesh, exit), left = mesh_end(funnel->mesh, exit);
    float width = mesh_width(funnel->mesh, exit);
    bool is_first = funnel->post_count == 1;
    if (is_first || !map_same(left, funnel->posts[funnel->newest[1]].at)) {
        funnel_add(funnel, left, mesh_is_pole(funnel->mesh, mesh_next(exit)),
                   is_first ? FLT_MAX : width, 1, &funnel->left, funnel->right);
        if (!is_first) {
            return;
        }
    }
    funnel_add(funnel, right, mesh_is_pole(funnel->mesh, exit), width, -1, &funnel->right,
               funnel->left);
}

void ty_funnel_end(map_funnel *funnel, map_point to) {
    int32_t left = funnel->newest[1];
    funnel_add(funnel, to, false, FLT_MAX, 1, &funnel->left, funnel->right);
    funnel->posts[funnel->post_count - 1].side = 0;
    funnel->posts[left].last = funnel->post_count - 1;
    for (int i = funnel->apex - 1; i > funnel->left; i--) {
        funnel->corners[funnel->corner_count++] = funnel->chains[i];
    }
}

static funnel_line funnel_tangent(const map_post *from, const map_post *to, double radius) {
    map_vector span = map_between(map_vector_of(from->at), map_vector_of(to->at));
    double offset = from->side * funnel_berth(from, radius);
    double square = map_dot(span, span), shift = to->side * funnel_berth(to, radius) - offset;
    funnel_line line = {.heading = {1, 0}};
    if (square > shift * shift) {
        line.length = sqrt(square - shift * shift);
        double scale = 1 / square;
        line.heading = (map_vector){(span.x * line.length + span.z * shift) * scale,
                                    (span.z * line.length - span.x * shift) * scale};
    } else if (square > 0) {
        // An end is within the circle, if only by the margin.
        line.heading =
            map_along((map_vector){0}, map_left_of(span), -copysign(1 / sqrt(square), shift));
    }
    line.start = map_along(map_vector_of(from->at), map_left_of(line.heading), -offset);
    return line;
}

/// The post that is deepest in the way of the line between two others, or MESH_NONE.
static int32_t funnel_intruder(const map_funnel *funnel, int32_t from, int32_t to,
                               const funnel_line *line, double radius) {
    const map_post *posts = funnel->posts;
    int32_t first = map_min(from, to), last = map_max(posts[from].last, posts[to].last);
    int32_t intruder = MESH_NONE;
    double least = -FUNNEL_SLACK;
    for (int32_t i = first; i <= last; i++) {
        // The first's place in the loop goes to the post across from it.
        int32_t index = i == first ? posts[first].opposite : i;
        map_vector offset = map_between(line->start, map_vector_of(posts[index].at));
        double berth = funnel_berth(&posts[index], radius);
        double room = posts[index].side * map_cross(line->heading, offset) - berth;
        if (room < least && room > -2.1 * berth && posts[index].side != 0 && index != from &&
            index != to) {
            double along = map_dot(line->heading, offset);
            if (along > 0 && along < line->length) {
                least = room;
                intruder = index;
            }
        }
    }
    return intruder;
}

/// Adds a post for a vertex off the corridor that is in the way of a line, if there is one.
static int32_t funnel_outsider(map_funnel *funnel, const map_mesh *mesh, int32_t beside,
                               const funnel_line *line, double radius) {
    map_point from = map_point_near(line->start);
    map_point to = map_point_near(map_along(line->start, line->heading, line->length));
    int32_t corner =
        ty_sight_line(mesh, ty_mesh_locate(mesh, from), from, to, radius - MAP_MARGIN).corner;
    if (corner == MESH_NONE || funnel->post_count == funnel->capacity) {
        return MESH_NONE;
    }
    map_point at = mesh->vertices[corner].at;
    map_vector offset = map_between(line->start, map_vector_of(at));
    double along = map_dot(line->heading, offset);
    if (along <= 0 || along >= line->length) {
        return MESH_NONE;
    }
    int side = map_cross(line->heading, offset) > 0 ? 1 : -1;
    funnel->posts[funnel->post_count] = (map_post){at, side, false, beside, MESH_NONE, FLT_MAX};
    return funnel->post_count++;
}

int ty_funnel_tighten(map_funnel *funnel, double radius, const map_mesh *walls) {
    map_post *posts = funnel->posts;
    map_bend *bends = funnel->bends;
    int32_t newest = funnel->post_count - 1;
    posts[funnel->newest[0]].last = posts[funnel->newest[1]].last = newest;
    // The bends that are settled fill the array from its start, and those to come from its end.
    int count = 1, next = funnel->capacity;
    bends[0].post = 0;
    bends[--next].post = newest;
    for (int i = funnel->corner_count; i-- > 0;) {
        bends[--next].post = funnel->corners[i];
    }
    for (int changes = 4 * newest + FUNNEL_SPARE_POSTS; next < funnel->capacity;) {
        int32_t from = bends[count - 1].post, to = bends[next].post;
        funnel_line line = funnel_tangent(&posts[from], &posts[to], radius);
        if (changes > 0 && count > 1 && map_dot(bends[count - 1].heading, line.heading) > 0 &&
            posts[from].side * map_cross(bends[count - 1].heading, line.heading) <= 0) {
            count--;
            changes--;
            continue;
        }
        // A post off the corridor stands in for the one that it was found beside.
        int32_t first = from > newest ? posts[from].opposite : from;
        int32_t last = to > newest ? posts[to].opposite : to;
        int32_t intruder = funnel_intruder(funnel, first, last, &line, radius);
        // Between two corners, the circumcircles leave no room for one.
        if (intruder == MESH_NONE && walls &&
            (first == 0 || last == newest || funnel->mesh != walls)) {
            intruder = funnel_outsider(funnel, walls, last == newest && first != 0 ? last : first,
                                       &line, radius);
        }
        if (intruder != MESH_NONE && changes > 0 && next > count) {
            bends[--next].post = intruder;
            changes--;
        } else {
            bends[count++] = (map_bend){to, line.heading};
            next++;
        }
    }
    return count;
}

int32_t ty_funnel_narrowest(const map_funnel *funnel, int32_t first, int32_t last) {
    int32_t narrowest = MESH_NONE;
    float least = FLT_MAX;
    for (int32_t i = first; i <= last; i++) {
        narrowest = funnel->posts[i].width < least ? i : narrowest;
        least = funnel->posts[i].width < least ? funnel->posts[i].width : least;
    }
    return narrowest;
}

map_vector ty_funnel_halfway(map_vector before, map_vector after, int side) {
    map_vector middle =
        map_dot(before, after) > 0
            ? map_along(before, after, 1)
            : map_along((map_vector){0}, map_left_of(map_between(after, before)), side);
    return map_along((map_vector){0}, middle, 1 / sqrt(map_dot(middle, middle)));
}
