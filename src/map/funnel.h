// Pulling a body's way taut through a corridor of triangles.
#ifndef TILTYARD_MAP_FUNNEL_H
#define TILTYARD_MAP_FUNNEL_H

#include "map/mesh.h"

/// An end of the way, or a vertex beside the corridor.
typedef struct map_post {
    map_point at;
    int32_t side; // 1 on the left, -1 on the right, 0 for an end.
    bool is_pole;
    int32_t opposite; // The post at the other end of the first edge that it is on.
    int32_t last;     // The newest post when the corridor leaves it.
    float width;      // That first edge's.
} map_post;

/// A post that the way bends round, or an end.
typedef struct map_bend {
    int32_t post;
    map_vector heading; // On the way to it, of length 1.
} map_bend;

typedef struct map_funnel {
    const map_mesh *mesh;
    int capacity; // Of `posts`, `corners` and `bends`; `chains` has twice as much.
    map_post *posts;
    int post_count;
    int32_t newest[2]; // On the right and on the left.
    int32_t *chains;   // The left chain runs down from the apex, and the right one up.
    int left, apex, right;
    int32_t *corners; // The posts at which a point's way is known to bend.
    int corner_count;
    map_bend *bends;
} map_funnel;

enum {
    FUNNEL_SPARE_POSTS = 16 // Room that it needs beyond one post for each edge.
};

/// Starts a corridor at a point. The caller has set the arrays.
void ty_funnel_begin(map_funnel *funnel, const map_mesh *mesh, map_point from);

/// Goes on through the side by which the corridor leaves its last triangle.
void ty_funnel_cross(map_funnel *funnel, int32_t exit);

/// Ends the corridor at a point in its last triangle.
void ty_funnel_end(map_funnel *funnel, map_point to);

/// Sets `bends` to the way of a body from the start to the newest post, and returns how many. Given
/// the mesh of `walls`, it also keeps clear of the corners that are not on the corridor.
int ty_funnel_tighten(map_funnel *funnel, double radius, const map_mesh *walls);

/// The post that came with the narrowest edge from one post to another, both included, or MESH_NONE
/// if they have none.
int32_t ty_funnel_narrowest(const map_funnel *funnel, int32_t first, int32_t last);

/// The heading half way through a turn to one side.
map_vector ty_funnel_halfway(map_vector before, map_vector after, int side);

/// How far from a post a body of `radius` passes. It needs no room at a pole, but keeps a little to
/// the side, where the ground is that of the corridor.
static inline double funnel_berth(const map_post *post, double radius) {
    return post->is_pole ? (double)MAP_UNITS_PER_METRE / 4 : radius;
}

/// Where the lines meet that pass a post at `radius` on two headings, under half a turn apart.
static inline map_vector funnel_turning_point(const map_post *post, map_vector before,
                                              map_vector after, double radius) {
    return map_along(map_vector_of(post->at), map_left_of(map_along(before, after, 1)),
                     -post->side * radius / (1 + map_dot(before, after)));
}

#endif
