// Editing a constrained Delaunay triangulation.
//
// Every change is made of edge flips (Lawson, 1977); a wall is forced in by flipping the edges that
// cross it (Sloan, "A fast algorithm for generating constrained Delaunay triangulations", 1993).
// The tests are exact, and ties are broken by position, so the same vertices and walls always give
// the same triangles.
#include "map/mesh.h"

#include <string.h>

enum {
    MESH_HINTS_A_VERTEX = 2 // At most; the grid's cells double in width, so at least a quarter.
};

/// What lies beyond a side, kept while its triangle is rewritten.
typedef struct mesh_side {
    int32_t origin, twin, wall;
} mesh_side;

void ty_mesh_layout(map_mesh *mesh, ty_block *block, int corner_capacity) {
    size_t triangles = mesh_triangle_capacity(corner_capacity);
    mesh->vertex_capacity = corner_capacity + 4;
    mesh->vertices = ty_block_take_unset(block, (size_t)mesh->vertex_capacity, sizeof(map_vertex));
    mesh->triangles = ty_block_take_unset(block, triangles, sizeof(map_triangle));
    mesh->joints = ty_block_take_unset(block, triangles, sizeof(map_joints));
    mesh->touched = ty_block_take_unset(block, triangles, sizeof(int32_t));
    mesh->unsettled = ty_block_take_unset(block, triangles, sizeof(int32_t));
    mesh->found = ty_block_take_unset(block, 2 * triangles, sizeof(int32_t));
    mesh->hints.triangles = ty_block_take_unset(
        block, MESH_HINTS_A_VERTEX * (size_t)mesh->vertex_capacity, sizeof(int32_t));
}

static void mesh_unsettle(map_mesh *mesh, int32_t triangle) {
    mesh_touch(mesh, triangle);
    if (!mesh->triangles[triangle].is_unsettled) {
        mesh->triangles[triangle].is_unsettled = true;
        mesh->unsettled[mesh->unsettled_count++] = triangle;
    }
}

static mesh_side mesh_side_of(const map_mesh *mesh, int32_t edge) {
    return (mesh_side){mesh_origin(mesh, edge), mesh_twin(mesh, edge), mesh_wall(mesh, edge)};
}

/// Rewrites a triangle, and points its neighbours and vertices at it.
static void mesh_write(map_mesh *mesh, int32_t index, mesh_side a, mesh_side b, mesh_side c) {
    map_triangle *triangle = &mesh->triangles[index];
    const mesh_side sides[3] = {a, b, c};
    for (int i = 0; i < 3; i++) {
        triangle->points[i] = mesh->vertices[sides[i].origin].at;
        mesh->joints[index].vertices[i] = sides[i].origin;
        triangle->twins[i] = sides[i].twin;
        mesh->joints[index].walls[i] = sides[i].wall;
        mesh->vertices[sides[i].origin].edge = 4 * index + i;
        if (sides[i].twin != MESH_NONE) {
            mesh->triangles[sides[i].twin >> 2].twins[sides[i].twin & 3] = 4 * index + i;
        }
    }
    mesh_unsettle(mesh, index);
    mesh->recent = index;
}

static int32_t mesh_new_triangle(map_mesh *mesh, int32_t cover) {
    int32_t index = mesh->free_triangle;
    if (index == MESH_NONE) {
        index = mesh->triangle_count++;
        mesh->triangles[index] = (map_triangle){0};
    } else {
        mesh->free_triangle = mesh->triangles[index].twins[0];
    }
    mesh->triangles[index].cover = cover;
    mesh->triangles[index].is_live = true;
    return index;
}

static void mesh_free_triangle(map_mesh *mesh, int32_t index) {
    mesh->triangles[index].is_live = false;
    mesh->triangles[index].twins[0] = mesh->free_triangle;
    mesh->free_triangle = index;
}

void ty_mesh_clear(map_mesh *mesh) {
    mesh->vertex_count = mesh->live_vertices = 4;
    mesh->triangle_count = mesh->touched_count = mesh->unsettled_count = 0;
    mesh->free_vertex = mesh->free_triangle = MESH_NONE;
    mesh->is_full = false;
    for (int i = 0; i < 4; i++) {
        map_point at = {i == 1 || i == 2 ? MAP_EXTENT : -MAP_EXTENT,
                        i >= 2 ? MAP_EXTENT : -MAP_EXTENT};
        mesh->vertices[i] = (map_vertex){.at = at, .kind = VERTEX_CORNER};
    }
    mesh_new_triangle(mesh, 0);
    mesh_new_triangle(mesh, 0);
    mesh_write(mesh, 0, (mesh_side){0, MESH_NONE, 0}, (mesh_side){1, MESH_NONE, 0},
               (mesh_side){2, 4, 0});
    mesh_write(mesh, 1, (mesh_side){0, 2, 0}, (mesh_side){2, MESH_NONE, 0},
               (mesh_side){3, MESH_NONE, 0});
}

int32_t ty_mesh_walk(const map_mesh *mesh, int32_t start, map_point point) {
    // A walk that always tried the same side first could go round for ever.
    uint32_t dice = 1;
    int32_t edge = 4 * start;
    if (!map_is_left(mesh_start(mesh, edge), mesh_end(mesh, edge), point)) {
        edge = mesh_twin(mesh, edge);
    }
    for (;;) {
        int32_t right = mesh_next(edge), left = mesh_previous(edge);
        map_point apex = mesh_start(mesh, left);
        bool past_right = !map_is_left(mesh_start(mesh, right), apex, point);
        bool past_left = !map_is_left(apex, mesh_start(mesh, edge), point);
        if (!past_right && !past_left) {
            return edge >> 2;
        }
        dice = dice * 1664525 + 1013904223;
        edge = mesh_twin(mesh, past_right && (!past_left || dice >> 31) ? right : left);
    }
}

static int32_t *mesh_hint(const map_hints *hints, map_point point) {
    map_rect bounds = hints->bounds;
    int32_t x = map_min(map_max(point.x, bounds.min.x), bounds.max.x) - bounds.min.x;
    int32_t z = map_min(map_max(point.z, bounds.min.z), bounds.max.z) - bounds.min.z;
    return &hints->triangles[(z >> hints->shift) * hints->columns + (x >> hints->shift)];
}

int32_t ty_mesh_locate(const map_mesh *mesh, map_point point) {
    int32_t start = *mesh_hint(&mesh->hints, point);
    return ty_mesh_walk(
        mesh, start != MESH_NONE && mesh_is_live(mesh, start) ? start : mesh->recent, point);
}

/// Locates a point for an edit, whose points are mostly near the last.
static int32_t mesh_visit(map_mesh *mesh, map_point point) {
    bool is_near =
        map_distance(mesh_start(mesh, 4 * mesh->recent), point) < (float)(1 << mesh->hints.shift);
    mesh->recent = is_near ? ty_mesh_walk(mesh, mesh->recent, point) : ty_mesh_locate(mesh, point);
    return *mesh_hint(&mesh->hints, point) = mesh->recent;
}

void ty_mesh_fit_hints(map_mesh *mesh, map_rect bounds, int vertices) {
    map_hints *hints = &mesh->hints;
    int64_t cells;
    hints->shift = -1;
    do {
        hints->shift++;
        hints->columns = ((bounds.max.x - bounds.min.x) >> hints->shift) + 1;
        cells = (int64_t)hints->columns * (((bounds.max.z - bounds.min.z) >> hints->shift) + 1);
    } while (cells > MESH_HINTS_A_VERTEX * map_min(vertices + 1, mesh->vertex_capacity));
    hints->bounds = bounds;
    hints->made_for = vertices;
    memset(hints->triangles, 0xff, (size_t)cells * sizeof(int32_t));
}

void ty_mesh_renew_hints(map_mesh *mesh, map_rect rect) {
    const map_hints *hints = &mesh->hints;
    int first = (int)(mesh_hint(hints, rect.min) - hints->triangles);
    int last = (int)(mesh_hint(hints, rect.max) - hints->triangles);
    int32_t above = mesh->recent, half = (1 << hints->shift) / 2;
    for (int row = first / hints->columns; row <= last / hints->columns; row++) {
        int32_t triangle = above;
        for (int column = first % hints->columns; column <= last % hints->columns; column++) {
            map_point centre = {hints->bounds.min.x + (column << hints->shift) + half,
                                hints->bounds.min.z + (row << hints->shift) + half};
            centre.x = map_min(centre.x, hints->bounds.max.x - 1);
            centre.z = map_min(centre.z, hints->bounds.max.z - 1);
            triangle = ty_mesh_walk(mesh, triangle, centre);
            hints->triangles[row * hints->columns + column] = triangle;
            above = column == first % hints->columns ? triangle : above;
        }
    }
}

int ty_mesh_begin_flood(map_mesh *mesh, int32_t triangle) {
    if (++mesh->mark == 0) {
        for (int i = 0; i < mesh->triangle_count; i++) {
            mesh->triangles[i].mark = 0;
        }
        mesh->mark = 1;
    }
    int count = 0;
    mesh_reach(mesh, triangle, &count);
    return count;
}

int ty_mesh_sweep(map_mesh *mesh, map_point from, map_point to, int32_t reach) {
    map_area area = map_area_round(from, to, reach);
    int count = ty_mesh_begin_flood(mesh, mesh_visit(mesh, from));
    for (int i = 0; i < count; i++) {
        for (int32_t edge = 4 * mesh->found[i], last = edge + 2; edge <= last; edge++) {
            map_point a = mesh_start(mesh, edge), b = mesh_end(mesh, edge);
            if (mesh_twin(mesh, edge) == MESH_NONE || !map_area_meets(&area, a, b)) {
                continue;
            }
            int64_t margin =
                (int64_t)reach * (map_max(a.x - b.x, b.x - a.x) + map_max(a.z - b.z, b.z - a.z));
            int64_t first = map_turn(a, b, from), second = map_turn(a, b, to);
            if ((first <= margin || second <= margin) && (first >= -margin || second >= -margin)) {
                mesh_reach(mesh, mesh_twin(mesh, edge) >> 2, &count);
            }
        }
    }
    return count;
}

/// Swaps an edge for the other diagonal of its two triangles. That is then side 0 of both, and in
/// the edge's own triangle it leaves the old apex.
static void mesh_flip(map_mesh *mesh, int32_t edge) {
    int32_t twin = mesh_twin(mesh, edge), near = edge >> 2, far = twin >> 2;
    mesh_side bc = mesh_side_of(mesh, mesh_next(edge)),
              ca = mesh_side_of(mesh, mesh_previous(edge));
    mesh_side ad = mesh_side_of(mesh, mesh_next(twin)),
              db = mesh_side_of(mesh, mesh_previous(twin));
    mesh_write(mesh, near, (mesh_side){ca.origin, 4 * far, 0}, db, bc);
    mesh_write(mesh, far, (mesh_side){db.origin, 4 * near, 0}, ca, ad);
}

/// Whether `d` is in the circle through `a`, `b` and `c`, which run to the left. Of four points on
/// one circle, the greatest counts as outside that of the others.
static bool mesh_in_circle(map_point a, map_point b, map_point c, map_point d) {
    int64_t ax = a.x - d.x, az = a.z - d.z, bx = b.x - d.x, bz = b.z - d.z;
    int64_t cx = c.x - d.x, cz = c.z - d.z;
    int64_t lifts[3] = {ax * ax + az * az, bx * bx + bz * bz, cx * cx + cz * cz};
    int64_t areas[3] = {bx * cz - bz * cx, cx * az - cz * ax, ax * bz - az * bx};
    double rough = 0;
    uint64_t wrapped = 0;
    for (int i = 0; i < 3; i++) {
        rough += (double)lifts[i] * (double)areas[i];
        wrapped += (uint64_t)lifts[i] * (uint64_t)areas[i];
    }
    // The rough sum is out by less than 2^61, so where it is small the wrapped one is exact.
    if (fabs(rough) > 0x1p62) {
        return rough > 0;
    }
    if (wrapped != 0) {
        return wrapped >> 63 == 0;
    }
    return map_precedes(map_precedes(c, d) ? d : c, map_precedes(a, b) ? b : a);
}

static bool mesh_should_flip(const map_mesh *mesh, int32_t edge) {
    return !mesh_is_fixed(mesh, edge) &&
           mesh_in_circle(mesh_start(mesh, edge), mesh_end(mesh, edge), mesh_apex(mesh, edge),
                          mesh_apex(mesh, mesh_twin(mesh, edge)));
}

void ty_mesh_settle(map_mesh *mesh) {
    while (mesh->unsettled_count > 0) {
        int32_t triangle = mesh->unsettled[--mesh->unsettled_count];
        mesh->triangles[triangle].is_unsettled = false;
        for (int i = 0; i < 3 && mesh_is_live(mesh, triangle); i++) {
            int32_t edge = 4 * triangle + i, twin = mesh_twin(mesh, edge);
            // An edge between two unsettled triangles is tested from the later.
            if (twin != MESH_NONE && !mesh->triangles[twin >> 2].is_unsettled &&
                mesh_should_flip(mesh, edge)) {
                mesh_flip(mesh, edge);
                break;
            }
        }
    }
}

static int32_t mesh_new_vertex(map_mesh *mesh, map_point at, map_vertex_kind kind) {
    int32_t vertex = mesh->free_vertex;
    if (vertex != MESH_NONE) {
        mesh->free_vertex = mesh->vertices[vertex].edge;
    } else if (mesh->vertex_count < mesh->vertex_capacity) {
        vertex = mesh->vertex_count++;
    } else {
        mesh->is_full = true;
        return MESH_NONE;
    }
    mesh->vertices[vertex] = (map_vertex){.at = at, .kind = (int32_t)kind};
    mesh->live_vertices++;
    return vertex;
}

int32_t ty_mesh_insert(map_mesh *mesh, map_point at, map_vertex_kind kind) {
    int32_t old = mesh_visit(mesh, at);
    for (int32_t edge = 4 * old; edge < 4 * old + 3; edge++) {
        if (map_same(mesh_start(mesh, edge), at)) {
            return mesh_origin(mesh, edge);
        }
    }
    int32_t vertex = mesh_new_vertex(mesh, at, kind);
    if (vertex == MESH_NONE) {
        return MESH_NONE;
    }
    int32_t cover = mesh->triangles[old].cover, parts[3] = {old};
    parts[1] = mesh_new_triangle(mesh, cover);
    parts[2] = mesh_new_triangle(mesh, cover);
    mesh_side sides[3];
    for (int i = 0; i < 3; i++) {
        sides[i] = mesh_side_of(mesh, 4 * old + i);
    }
    for (int i = 0; i < 3; i++) {
        mesh_write(mesh, parts[i], sides[i],
                   (mesh_side){sides[(i + 1) % 3].origin, 4 * parts[(i + 1) % 3] + 2, 0},
                   (mesh_side){vertex, 4 * parts[(i + 2) % 3] + 1, 0});
    }
    for (int i = 0; i < 3; i++) {
        // A point on a side leaves one part flat.
        if (map_turn(mesh_start(mesh, 4 * parts[i]), mesh_end(mesh, 4 * parts[i]), at) == 0) {
            TY_ASSERT(sides[i].wall == 0);
            mesh_flip(mesh, 4 * parts[i]);
            break;
        }
    }
    ty_mesh_settle(mesh);
    return vertex;
}

/// The next edge that leaves the same vertex, to the left.
static int32_t mesh_rotate(const map_mesh *mesh, int32_t edge) {
    return mesh_twin(mesh, mesh_previous(edge));
}

void ty_mesh_remove(map_mesh *mesh, int32_t vertex) {
    map_point at = mesh->vertices[vertex].at;
    int32_t edge = mesh->vertices[vertex].edge;
    int degree = 1;
    for (int32_t other = edge; (other = mesh_rotate(mesh, other)) != edge;) {
        degree++;
    }
    // Flips cut ears off the ring of its neighbours until three are left.
    while (degree > 3) {
        TY_ASSERT(!mesh_is_fixed(mesh, edge));
        map_point left = mesh_apex(mesh, edge), right = mesh_apex(mesh, mesh_twin(mesh, edge));
        int64_t rest = map_turn(at, right, left);
        if (map_turn(right, mesh_end(mesh, edge), left) > 0 &&
            (rest > 0 || (rest == 0 && degree == 4))) {
            mesh_flip(mesh, edge);
            edge = mesh->vertices[vertex].edge;
            degree--;
        } else {
            edge = mesh_rotate(mesh, edge);
        }
    }
    int32_t second = mesh_rotate(mesh, edge), third = mesh_rotate(mesh, second);
    mesh_write(mesh, edge >> 2, mesh_side_of(mesh, mesh_next(edge)),
               mesh_side_of(mesh, mesh_next(second)), mesh_side_of(mesh, mesh_next(third)));
    mesh_free_triangle(mesh, second >> 2);
    mesh_free_triangle(mesh, third >> 2);
    mesh->vertices[vertex] = (map_vertex){.edge = mesh->free_vertex, .kind = VERTEX_FREE};
    mesh->free_vertex = vertex;
    mesh->live_vertices--;
}

int32_t ty_mesh_edge_toward(const map_mesh *mesh, int32_t vertex, map_point to) {
    map_point at = mesh->vertices[vertex].at;
    int32_t edge = mesh->vertices[vertex].edge;
    while (map_turn(at, mesh_end(mesh, edge), to) < 0 ||
           map_turn(at, mesh_apex(mesh, edge), to) >= 0) {
        edge = mesh_rotate(mesh, edge);
    }
    return edge;
}

/// The edge between two vertices, which are not both corners of the world.
static int32_t mesh_edge_between(const map_mesh *mesh, int32_t a, int32_t b) {
    return ty_mesh_edge_toward(mesh, map_max(a, b), mesh->vertices[map_min(a, b)].at);
}

/// Flips away the edges that cross the line from a vertex toward `to`, as far as the next vertex on
/// it. `first` is the first of them.
static void mesh_clear_line(map_mesh *mesh, map_point from, map_point to, int32_t first) {
    // Flips renumber edges, so the queue holds each as its two vertices.
    int32_t *queue = mesh->found;
    int count = 0;
    for (int32_t edge = first;; count += 2) {
        TY_ASSERT(!mesh_is_fixed(mesh, edge));
        queue[count] = mesh_origin(mesh, edge);
        queue[count + 1] = mesh_origin(mesh, mesh_next(edge));
        edge = mesh_twin(mesh, edge);
        int64_t side = map_turn(from, to, mesh_apex(mesh, edge));
        if (side == 0) {
            to = mesh_apex(mesh, edge);
            count += 2;
            break;
        }
        edge = side > 0 ? mesh_next(edge) : mesh_previous(edge);
    }
    while (count > 0) {
        int kept = 0;
        for (int i = 0; i < count; i += 2) {
            int32_t edge = mesh_edge_between(mesh, queue[i], queue[i + 1]);
            if (map_segments_cross(mesh_start(mesh, edge), mesh_end(mesh, edge),
                                   mesh_apex(mesh, edge), mesh_apex(mesh, mesh_twin(mesh, edge)))) {
                mesh_flip(mesh, edge);
                edge &= ~3;
            }
            if (map_segments_cross(from, to, mesh_start(mesh, edge), mesh_end(mesh, edge))) {
                queue[kept++] = mesh_origin(mesh, edge);
                queue[kept++] = mesh_origin(mesh, mesh_next(edge));
            }
        }
        count = kept;
    }
}

int32_t ty_mesh_add_wall(map_mesh *mesh, int32_t from, map_point to, int cover) {
    map_point start = mesh->vertices[from].at;
    int32_t edge = ty_mesh_edge_toward(mesh, from, to);
    if (map_turn(start, mesh_end(mesh, edge), to) != 0) {
        mesh_clear_line(mesh, start, to, mesh_next(edge));
        edge = ty_mesh_edge_toward(mesh, from, to);
    }
    int32_t twin = mesh_twin(mesh, edge);
    mesh->joints[edge >> 2].walls[edge & 3] += cover;
    mesh->joints[twin >> 2].walls[twin & 3] -= cover;
    mesh_unsettle(mesh, edge >> 2);
    mesh_touch(mesh, twin >> 2);
    mesh->recent = edge >> 2;
    return mesh_origin(mesh, twin);
}
