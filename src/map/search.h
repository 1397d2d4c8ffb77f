// A search outward from a goal, which can be paused, and then resumed for any number of bodies.
#ifndef TILTYARD_MAP_SEARCH_H
#define TILTYARD_MAP_SEARCH_H

#include "map/heap.h"
#include "map/mesh.h"

/// The shortest ways to the two ends of an edge, which part at `apex`. Each is the index of a step.
typedef struct search_funnel {
    int32_t ends[2];   // On the left, and on the right.
    int32_t firsts[2]; // The first bend after the apex on the way to each, or that end itself.
    int32_t apex;
} search_funnel;

/// The crossing of an edge into a triangle, and the shortest way to that triangle's third vertex.
typedef struct search_step {
    map_point at; // The third vertex.
    float cost;   // The length of the way to it, in units.
    int32_t bend; // The step at whose vertex that way last bends.
    search_funnel funnel;
    int32_t edge;     // The side of the triangle that is crossed.
    int32_t previous; // The step before, or MESH_NONE.
    /// A way of some length through the funnel takes `tolls` plus `slowness` times that.
    float tolls, slowness;
    float entered; // The length at which the ground took that slowness.
} search_step;

/// What crossing an edge costs, either way.
typedef struct search_toll {
    int32_t edge; // The lesser of its two halves.
    float cost;
} search_toll;

/// What decides the order of a search.
typedef struct search_request {
    map_point goal;
    map_point focus; // It spreads toward here first.
    float width;     // The shortest edge that may be crossed.
} search_request;

typedef struct map_search {
    const map_mesh *mesh;
    search_request request;
    const search_toll *tolls;
    int toll_count;
    uint64_t toll_filter; // A bit for each toll's edge, modulo 64.
    int32_t source;       // The goal's triangle.
    float refused;        // The longest edge that has been too short.
    int32_t rounds;       // How many steps have been taken from the heap.
    int work;             // Counts up by about one for each 20 ns.

    search_step *steps;
    int step_count, step_capacity;
    uint32_t *taken; // By half-edge: `base` plus the last step that crossed it; less if none has.
    uint32_t base;
    float margin;  // By which a second funnel must beat the first to cross an edge too.
    int cleared;   // How much of `taken` has ever been written.
    map_heap heap; // Of steps.
} map_search;

typedef enum search_outcome {
    SEARCH_FOUND,
    SEARCH_NO_WAY,
    SEARCH_PAUSED,
} search_outcome;

/// How a point is joined to the goal.
typedef struct search_arrival {
    int32_t start; // The point's triangle.
    int32_t join;  // The first triangle that was searched on the way out of its dead end.
    int32_t step;  // The one that entered `join`; MESH_NONE if that is the goal's triangle.
    float cost;    // With tolls and slow ground.
} search_arrival;

/// What a search must have room for.
typedef struct search_room {
    int corners;  // Of the largest region.
    int vertices; // Of the whole mesh.
} search_room;

void ty_search_layout(map_search *search, ty_block *block, search_room room);

/// Clears its marks for a mesh now, which spares the first search that time.
void ty_search_prepare(map_search *search, const map_mesh *mesh);

/// Starts afresh. The mesh and the tolls must stay as they are while it is used.
void ty_search_begin(map_search *search, const map_mesh *mesh, search_request request,
                     const search_toll *tolls, int toll_count);

/// Goes on until it knows the best way from a point in `triangle`, or that none costs less than
/// `max_cost`, or until `work` reaches `max_work`.
search_outcome ty_search_reach(map_search *search, map_point point, int32_t triangle,
                               float max_cost, int max_work, search_arrival *arrival);

/// Goes on until `rounds` has this value, to bring back a search that was saved.
void ty_search_replay(map_search *search, int32_t rounds);

/// Writes the first sides by which the way leaves its triangles, and returns how many.
int ty_search_corridor(const map_search *search, const search_arrival *arrival, int32_t *edges,
                       int capacity);

#endif
