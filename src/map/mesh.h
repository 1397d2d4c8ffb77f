// A constrained Delaunay triangulation of the whole world, which is edited in place.
//
// Side i of triangle t is the half-edge 4t + i. It runs from the triangle's vertex i to the next,
// with the triangle on its left. Indices depend on the order of edits, but the triangles do not, so
// no result may depend on an index or on which side of a triangle comes first.
#ifndef TILTYARD_MAP_MESH_H
#define TILTYARD_MAP_MESH_H

#include "map/geometry.h"

enum {
    MESH_NONE = -1,
    MESH_CLOSED = -1, // The width of a side that cannot be crossed.
    MESH_SEAM = 4,    // In units. An edge that is all this near to one wall is part of it.
};

typedef enum map_vertex_kind {
    VERTEX_CORNER, // Of the walls' outline.
    VERTEX_STALE,  // A corner that the edit in hand removes, unless it finds it again.
    VERTEX_FOOT,   // A Steiner point beside a wall, across a gap from a corner: see gaps.c.
    VERTEX_POLE,   // On a border between speeds: see terrain.c.
    VERTEX_FREE,   // On the free list.
} map_vertex_kind;

typedef struct map_vertex {
    map_point at;
    int32_t edge; // One that leaves it; the next free vertex if it is free.
    int32_t kind;
} map_vertex;

/// What queries read of a triangle, in one cache line.
typedef struct map_triangle {
    map_point points[3];
    int32_t twins[3]; // MESH_NONE at the edge of the world. If it is free, the next free one.
    float widths[3];  // Each side's length in units, or MESH_CLOSED.
    int32_t cover;    // How many solids it is inside.
    uint32_t mark;    // The last flood of an edit that reached it.
    uint8_t ways;     // A bit for each open side that does not lead into a dead end.
    bool is_dead_end; // Then `ways` has the one way out, if there is any.
    uint8_t speed;    // As a cell's, if the mesh has speeds.
    bool is_live;
    bool is_touched, is_unsettled; // Whether it is in each of these lists.
    bool is_covered;               // Whether `cover` is right, for one that is touched.
} map_triangle;

/// What only edits read of it.
typedef struct map_joints {
    int32_t vertices[3];
    int32_t walls[3]; // What crossing each side adds to `cover`. Only those with none may flip.
} map_joints;

/// A grid that names a triangle near each place, from which to walk to a point. It affects speed
/// only.
typedef struct map_hints {
    int32_t *triangles;
    map_rect bounds;
    int shift, columns; // A cell is 1 << shift units wide.
    int made_for;       // The count of vertices that it suits.
} map_hints;

typedef struct map_mesh {
    map_vertex *vertices;
    map_triangle *triangles;
    map_joints *joints; // By triangle.
    int vertex_capacity;
    int vertex_count, triangle_count; // Free ones included.
    int32_t free_vertex, free_triangle;
    int live_vertices;
    bool has_speeds; // It is a terrain mesh, with poles.
    int32_t recent;  // A triangle near the last change.
    bool is_full;    // An edit ran out of room, and the mesh must be made afresh.

    int32_t *touched; // Triangles that the edit in hand has changed. Some may be free by now.
    int touched_count;
    int32_t *unsettled; // Triangles that may not be Delaunay.
    int unsettled_count;
    int32_t *found; // What the last flood reached; also scratch for two numbers a triangle.
    uint32_t mark;
    map_hints hints;
} map_mesh;

/// The width of an edge that is no gap between walls.
#define MESH_OPEN FLT_MAX

/// The margin, in units, by which routes keep clear of walls, against rounding.
#define MAP_MARGIN 2.0

/// A body's radius in units. None is thinner than a seam.
static inline double map_body_radius(float metres) {
    return fmax((double)(metres * MAP_UNITS_PER_METRE), MESH_SEAM);
}

/// The narrowest gap that a body of this many units' radius is routed through.
static inline float map_body_width(double radius) {
    return (float)(2 * (radius * 1.005 + MAP_MARGIN));
}

static inline int32_t mesh_next(int32_t edge) {
    return edge + ((edge & 3) == 2 ? -2 : 1);
}

static inline int32_t mesh_previous(int32_t edge) {
    return edge + ((edge & 3) == 0 ? 2 : -1);
}

static inline int32_t mesh_twin(const map_mesh *mesh, int32_t edge) {
    return mesh->triangles[edge >> 2].twins[edge & 3];
}

static inline int32_t mesh_origin(const map_mesh *mesh, int32_t edge) {
    return mesh->joints[edge >> 2].vertices[edge & 3];
}

static inline map_point mesh_start(const map_mesh *mesh, int32_t edge) {
    return mesh->triangles[edge >> 2].points[edge & 3];
}

static inline map_point mesh_end(const map_mesh *mesh, int32_t edge) {
    return mesh_start(mesh, mesh_next(edge));
}

/// The third vertex of the edge's triangle.
static inline map_point mesh_apex(const map_mesh *mesh, int32_t edge) {
    return mesh_start(mesh, mesh_previous(edge));
}

static inline float mesh_width(const map_mesh *mesh, int32_t edge) {
    return mesh->triangles[edge >> 2].widths[edge & 3];
}

static inline int32_t mesh_wall(const map_mesh *mesh, int32_t edge) {
    return mesh->joints[edge >> 2].walls[edge & 3];
}

/// Whether the edge is a wall, or the edge of the world.
static inline bool mesh_is_fixed(const map_mesh *mesh, int32_t edge) {
    return mesh_wall(mesh, edge) != 0 || mesh_twin(mesh, edge) == MESH_NONE;
}

static inline bool mesh_is_live(const map_mesh *mesh, int32_t triangle) {
    return mesh->triangles[triangle].is_live;
}

/// Whether an edge starts at a pole.
static inline bool mesh_is_pole(const map_mesh *mesh, int32_t edge) {
    return mesh->has_speeds && mesh->vertices[mesh_origin(mesh, edge)].kind == VERTEX_POLE;
}

/// The point of an edge that is nearest to `point`, the same from either side of it.
static inline map_vector mesh_nearest(const map_mesh *mesh, int32_t edge, map_vector point) {
    map_point a = mesh_start(mesh, edge), b = mesh_end(mesh, edge);
    return map_precedes(a, b) ? map_nearest_on(map_vector_of(a), map_vector_of(b), point)
                              : map_nearest_on(map_vector_of(b), map_vector_of(a), point);
}

/// The side of a triangle that starts at its least vertex: the first, whatever the edits were.
static inline int32_t mesh_first_side(const map_mesh *mesh, int32_t triangle) {
    int32_t first = 4 * triangle;
    for (int32_t edge = first + 1; edge < 4 * triangle + 3; edge++) {
        first = map_precedes(mesh_start(mesh, edge), mesh_start(mesh, first)) ? edge : first;
    }
    return first;
}

/// Adds a triangle to those that the edit in hand has changed.
static inline void mesh_touch(map_mesh *mesh, int32_t triangle) {
    if (!mesh->triangles[triangle].is_touched) {
        mesh->triangles[triangle].is_touched = true;
        mesh->touched[mesh->touched_count++] = triangle;
    }
}

/// Adds a triangle to the `count` that a flood has found, unless it is among them.
static inline void mesh_reach(map_mesh *mesh, int32_t triangle, int *count) {
    if (mesh->triangles[triangle].mark != mesh->mark) {
        mesh->triangles[triangle].mark = mesh->mark;
        mesh->found[(*count)++] = triangle;
    }
}

/// Whether an edge comes nearer to a point than the root of `square`.
static inline bool mesh_is_within(const map_mesh *mesh, int32_t edge, map_vector point,
                                  double square) {
    return map_squared_distance(mesh_nearest(mesh, edge, point), point) < square;
}

/// The most triangles that this many corners make.
static inline size_t mesh_triangle_capacity(int corner_capacity) {
    return 2 * (size_t)corner_capacity + 2;
}

void ty_mesh_layout(map_mesh *mesh, ty_block *block, int corner_capacity);

/// Leaves only the world's four corners.
void ty_mesh_clear(map_mesh *mesh);

/// The triangle that holds a point, found by walking from `start`.
int32_t ty_mesh_walk(const map_mesh *mesh, int32_t start, map_point point);

/// The triangle that holds a point.
int32_t ty_mesh_locate(const map_mesh *mesh, map_point point);

/// Lays the hints over new bounds, to suit this many vertices, and leaves them blank.
void ty_mesh_fit_hints(map_mesh *mesh, map_rect bounds, int vertices);

/// Renews the hints within a rectangle.
void ty_mesh_renew_hints(map_mesh *mesh, map_rect rect);

/// The edge that leaves a vertex straight toward a point, or else the nearest to the right of that.
int32_t ty_mesh_edge_toward(const map_mesh *mesh, int32_t vertex, map_point to);

/// Starts a flood with one triangle found, for mesh_reach. Returns that count of 1.
int ty_mesh_begin_flood(map_mesh *mesh, int32_t triangle);

/// Lists in `found` the triangles that may come within `reach` of a segment. Returns how many.
int ty_mesh_sweep(map_mesh *mesh, map_point from, map_point to, int32_t reach);

/// The vertex at a point, which is added with this kind if there is none. MESH_NONE if it is full.
int32_t ty_mesh_insert(map_mesh *mesh, map_point at, map_vertex_kind kind);

/// Removes a vertex that no wall ends at.
void ty_mesh_remove(map_mesh *mesh, int32_t vertex);

/// Adds `cover` to the right of the line from a vertex toward `to`, as far as the next vertex on
/// it, and returns that one. `to` is at a vertex, and the line crosses no wall.
int32_t ty_mesh_add_wall(map_mesh *mesh, int32_t from, map_point to, int cover);

/// Flips edges until the mesh is Delaunay.
void ty_mesh_settle(map_mesh *mesh);

#endif
