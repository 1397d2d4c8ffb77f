// A visibility graph of the obstacles (Lozano-Perez and Wesley, 1979), and Dijkstra's search on it.
//
// Each obstacle, grown by the body's radius, is wrapped in an octagon whose vertices are corners. A
// shortest way only grazes an octagon, so other links are never tested. Octagons bulge, and can
// hide a passage that a body fits through, so each narrow passage gets three corners along its
// middle.
#include "army/crowd/roadmap.h"

#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

enum {
    ROADMAP_OCTAGON = 8,
    ROADMAP_PASSAGE_ROOM = 4, // Further corners for each obstacle, as a mean.
};

static const float ROADMAP_BERTH = 1.3f;       // Radii between a body's way and an obstacle.
static const float ROADMAP_BULGE = 1.0824f;    // An octagon's outer radius over its inner one.
static const float ROADMAP_MOUTH_DEPTH = 0.6f; // From a passage's waist, in grown radii.

void ty_crowd_roadmap_layout(crowd_roadmap *roadmap, ty_block *block, int obstacle_capacity) {
    roadmap->capacity = obstacle_capacity * (ROADMAP_OCTAGON + ROADMAP_PASSAGE_ROOM);
    size_t capacity = (size_t)roadmap->capacity;
    roadmap->corners = ty_block_take(block, capacity, sizeof *roadmap->corners);
    roadmap->links = ty_block_take(block, capacity * ((capacity + 63) / 64), sizeof(uint64_t));
}

static bool roadmap_is_clear(const crowd_roadmap *roadmap, const crowd_obstacles *obstacles,
                             ty_vec2 from, ty_vec2 to) {
    return obstacles->sight->is_clear(obstacles, from, to, roadmap->radius * CROWD_SIGHT_CLEARANCE);
}

static void roadmap_add(crowd_roadmap *roadmap, const crowd_obstacles *obstacles, ty_vec2 at,
                        ty_vec2 out) {
    if (roadmap->count < roadmap->capacity && ty_vec2_in_world(at) &&
        roadmap_is_clear(roadmap, obstacles, at, at)) {
        roadmap->corners[roadmap->count++] = (crowd_corner){at, out};
    }
}

static float roadmap_outer_radius(const crowd_roadmap *roadmap, const crowd_obstacles *obstacles,
                                  int index) {
    return (obstacles->radius[index] + roadmap->radius * ROADMAP_BERTH) * ROADMAP_BULGE;
}

static void roadmap_wrap(crowd_roadmap *roadmap, const crowd_obstacles *obstacles, int index) {
    ty_vec2 start = crowd_obstacle_start(obstacles, index);
    ty_vec2 span = crowd_obstacle_span(obstacles, index);
    float heading = ty_atan2(span.y, span.x);
    for (int k = 0; k < ROADMAP_OCTAGON; k++) {
        float angle = heading - TY_PI / 2 + ((float)k + 0.5f) * TY_TAU / ROADMAP_OCTAGON;
        ty_vec2 out = {ty_cos(angle), ty_sin(angle)};
        ty_vec2 end = k < ROADMAP_OCTAGON / 2 ? ty_vec2_add(start, span) : start;
        ty_vec2 reach = ty_vec2_scale(out, roadmap_outer_radius(roadmap, obstacles, index));
        roadmap_add(roadmap, obstacles, ty_vec2_add(end, reach), out);
    }
}

/// Marks the passage, if there is a narrow one, between one end of obstacle `a` and obstacle `b`.
static void roadmap_mark_passage(crowd_roadmap *roadmap, const crowd_obstacles *obstacles, int a,
                                 ty_vec2 end, int b) {
    ty_vec2 across = ty_vec2_sub(ty_crowd_obstacle_nearest(obstacles, b, end), end);
    float distance = ty_vec2_length(across);
    float gap = distance - obstacles->radius[a] - obstacles->radius[b];
    float outer_a = roadmap_outer_radius(roadmap, obstacles, a);
    float outer_b = roadmap_outer_radius(roadmap, obstacles, b);
    if (gap < 2 * roadmap->radius * CROWD_SIGHT_CLEARANCE || distance > outer_a + outer_b) {
        return;
    }
    ty_vec2 waist =
        ty_vec2_add(end, ty_vec2_scale(across, (obstacles->radius[a] + gap / 2) / distance));
    ty_vec2 along =
        ty_vec2_scale((ty_vec2){-across.y, across.x}, outer_a * ROADMAP_MOUTH_DEPTH / distance);
    roadmap_add(roadmap, obstacles, waist, (ty_vec2){0});
    roadmap_add(roadmap, obstacles, ty_vec2_add(waist, along), (ty_vec2){0});
    roadmap_add(roadmap, obstacles, ty_vec2_sub(waist, along), (ty_vec2){0});
}

static void roadmap_mark_passages(crowd_roadmap *roadmap, const crowd_obstacles *obstacles, int a) {
    ty_vec2 start = crowd_obstacle_start(obstacles, a), span = crowd_obstacle_span(obstacles, a);
    bool is_wall = span.x != 0 || span.y != 0;
    for (int b = 0; b < obstacles->count; b++) {
        if (b != a) {
            roadmap_mark_passage(roadmap, obstacles, a, start, b);
        }
        if (b != a && is_wall) {
            roadmap_mark_passage(roadmap, obstacles, a, ty_vec2_add(start, span), b);
        }
    }
}

/// Whether a line in this direction only touches the corner's octagon, as a shortest way must.
static bool roadmap_corner_is_grazed(const crowd_corner *corner, float x, float z) {
    const float graze = 0.39f; // A little over the sine of a sixteenth of a turn.
    float into = x * corner->out.x + z * corner->out.y;
    return into * into <= (x * x + z * z) * graze * graze;
}

/// Whether a shortest way might run straight between the two. Corners in passages have no outward
/// direction and come last, so `a`, the later, is one if either is.
static bool roadmap_grazes(const crowd_corner *a, const crowd_corner *b) {
    if (a->out.x == 0 && a->out.y == 0) {
        return true;
    }
    float x = b->at.x - a->at.x, z = b->at.y - a->at.y;
    return roadmap_corner_is_grazed(a, x, z) && roadmap_corner_is_grazed(b, x, z);
}

static void roadmap_link(crowd_roadmap *roadmap, const crowd_obstacles *obstacles) {
    int words = roadmap->row_words = (roadmap->count + 63) / 64;
    memset(roadmap->links, 0, (size_t)(roadmap->count * words) * sizeof *roadmap->links);
    for (int a = 0; a < roadmap->count; a++) {
        for (int b = 0; b < a; b++) {
            const crowd_corner *from = &roadmap->corners[a], *to = &roadmap->corners[b];
            if (roadmap_grazes(from, to) &&
                roadmap_is_clear(roadmap, obstacles, from->at, to->at)) {
                roadmap->links[a * words + b / 64] |= (uint64_t)1 << (b % 64);
                roadmap->links[b * words + a / 64] |= (uint64_t)1 << (a % 64);
            }
        }
    }
}

void ty_crowd_roadmap_make(crowd_roadmap *roadmap, const crowd_obstacles *obstacles, float radius) {
    roadmap->radius = radius;
    roadmap->count = 0;
    for (int i = 0; i < obstacles->count; i++) {
        roadmap_wrap(roadmap, obstacles, i);
    }
    for (int i = 0; i < obstacles->count; i++) {
        roadmap_mark_passages(roadmap, obstacles, i);
    }
    roadmap_link(roadmap, obstacles);
}

void ty_crowd_roadmap_search(const crowd_roadmap *roadmap, const crowd_obstacles *obstacles,
                             ty_vec2 goal, float clearance, float *open,
                             crowd_signpost *signposts) {
    for (int i = 0; i < roadmap->count; i++) {
        ty_vec2 at = roadmap->corners[i].at;
        bool sees = obstacles->sight->is_clear(obstacles, at, goal, clearance);
        open[i] = sees ? ty_vec2_distance(at, goal) : CROWD_FAR;
        signposts[i] = (crowd_signpost){open[i], -1};
    }
    for (int next; (next = obstacles->sight->take_least(open, roadmap->count)) >= 0;) {
        const uint64_t *row = roadmap->links + next * roadmap->row_words;
        for (int word = 0; word < roadmap->row_words; word++) {
            for (uint64_t bits = row[word]; bits; bits &= bits - 1) {
                int i = word * 64 + __builtin_ctzll(bits);
                float distance =
                    signposts[next].distance +
                    ty_vec2_distance(roadmap->corners[next].at, roadmap->corners[i].at);
                if (distance < signposts[i].distance) {
                    open[i] = distance;
                    signposts[i] = (crowd_signpost){distance, next};
                }
            }
        }
    }
}
