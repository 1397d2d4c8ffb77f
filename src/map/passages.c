// What routes need to know of each changed triangle: whether it is open, how wide its sides are,
// and whether it is in a dead end.
//
// Dead ends are what goes when triangles with only one way on are peeled off, again and again
// (Demyen and Buro, "Efficient triangulation-based pathfinding", 2006). Most open triangles are in
// one, and a search need enter only those in which it starts or ends.
#include "map/outline.h"

static bool passage_is_outside(const map_mesh *mesh, int32_t triangle, const map_area *area) {
    map_point at = mesh_start(mesh, 4 * triangle);
    return !mesh->triangles[triangle].is_touched && !map_area_meets(area, at, at);
}

/// Counts a triangle's cover, by walking to one that the edit cannot have changed.
static int32_t passage_count_cover(const map_mesh *mesh, int32_t triangle, const map_area *area,
                                   int outside) {
    map_point beyond = {-MAP_EXTENT - 1, mesh_start(mesh, 4 * triangle).z};
    int32_t crossed = 0;
    for (uint32_t dice = 1; !passage_is_outside(mesh, triangle, area);) {
        dice = dice * 1664525 + 1013904223;
        int32_t edge = 4 * triangle + (int32_t)((dice >> 16) % 3);
        if (mesh_twin(mesh, edge) == MESH_NONE) {
            return outside - crossed;
        }
        if (map_turn(mesh_start(mesh, edge), mesh_end(mesh, edge), beyond) < 0) {
            crossed += mesh_wall(mesh, edge);
            triangle = mesh_twin(mesh, edge) >> 2;
        }
    }
    return mesh->triangles[triangle].cover - crossed;
}

void ty_passages_cover(map_mesh *mesh, const map_area *area, int outside) {
    for (int i = 0; i < mesh->touched_count; i++) {
        int32_t seed = mesh->touched[i];
        if (!mesh_is_live(mesh, seed) || mesh->triangles[seed].is_covered) {
            continue;
        }
        mesh->triangles[seed].cover = passage_count_cover(mesh, seed, area, outside);
        mesh->triangles[seed].is_covered = true;
        mesh->found[0] = seed;
        for (int count = 1; count > 0;) {
            int32_t current = mesh->found[--count];
            const map_triangle *triangle = &mesh->triangles[current];
            TY_ASSERT(triangle->cover >= 0);
            for (int side = 0; side < 3; side++) {
                if (triangle->twins[side] == MESH_NONE) {
                    continue;
                }
                int32_t index = triangle->twins[side] >> 2;
                int32_t cover = triangle->cover + mesh_wall(mesh, 4 * current + side);
                map_triangle *next = &mesh->triangles[index];
                if (!next->is_covered && (next->is_touched || next->cover != cover)) {
                    next->cover = cover;
                    next->is_covered = true;
                    mesh_touch(mesh, index);
                    mesh->found[count++] = index;
                }
            }
        }
    }
}

/// Whether the edge's triangle is nowhere as thick as a seam.
static bool passage_is_thin(const map_mesh *mesh, int32_t edge, float length) {
    map_point a = mesh_start(mesh, edge), b = mesh_end(mesh, edge), c = mesh_apex(mesh, edge);
    int32_t reach = map_max(c.x - a.x, a.x - c.x) + map_max(c.z - a.z, a.z - c.z);
    return (float)map_turn(a, b, c) < MESH_SEAM * (length + (float)reach);
}

/// Whether both ends of an edge are within a seam of one wall.
static bool passage_is_seam(map_mesh *mesh, int32_t edge) {
    const double square = MESH_SEAM * MESH_SEAM;
    map_vector a = map_vector_of(mesh_start(mesh, edge)), b = map_vector_of(mesh_end(mesh, edge));
    map_vector middle = map_along(a, map_between(a, b), 0.5);
    int count = ty_mesh_begin_flood(mesh, edge >> 2);
    for (int i = 0; i < count; i++) {
        for (int32_t side = 4 * mesh->found[i], last = side + 2; side <= last; side++) {
            if (!mesh_is_within(mesh, side, middle, square)) {
                continue;
            }
            if (!mesh_is_fixed(mesh, side)) {
                mesh_reach(mesh, mesh_twin(mesh, side) >> 2, &count);
            } else if (mesh_is_within(mesh, side, a, square) &&
                       mesh_is_within(mesh, side, b, square)) {
                return true;
            }
        }
    }
    return false;
}

/// The width that the world's border leaves of an edge. A body's centre stays within the border, so
/// it needs only its radius between that and a wall.
static float passage_within_world(map_point a, map_point b, float width) {
    const int32_t limit = (int32_t)(TY_WORLD_LIMIT * MAP_UNITS_PER_METRE);
    map_rect rect = map_rect_of(a, b);
    if (map_max(map_max(rect.max.x, rect.max.z), -map_min(rect.min.x, rect.min.z)) <= limit) {
        return width;
    }
    const int32_t spans[][2] = {{rect.min.x, rect.max.x},
                                {rect.min.z, rect.max.z},
                                {-rect.max.x, -rect.min.x},
                                {-rect.max.z, -rect.min.z}};
    for (int i = 0; i < TY_COUNT_OF(spans); i++) {
        if (spans[i][1] > limit) {
            width = fminf(width, 2 * (float)map_max(limit - spans[i][0], 0));
        }
    }
    return width;
}

static float passage_measure(map_mesh *mesh, int32_t edge) {
    if (mesh_is_fixed(mesh, edge) || mesh->triangles[edge >> 2].cover > 0) {
        return MESH_CLOSED;
    }
    if (mesh_is_pole(mesh, edge) || mesh_is_pole(mesh, mesh_next(edge))) {
        return MESH_OPEN;
    }
    float length = map_distance(mesh_start(mesh, edge), mesh_end(mesh, edge));
    bool is_thin =
        passage_is_thin(mesh, edge, length) || passage_is_thin(mesh, mesh_twin(mesh, edge), length);
    return is_thin && passage_is_seam(mesh, edge)
               ? MESH_CLOSED
               : passage_within_world(mesh_start(mesh, edge), mesh_end(mesh, edge), length);
}

static void passage_set_widths(map_mesh *mesh, int32_t index) {
    for (int32_t edge = 4 * index; edge < 4 * index + 3; edge++) {
        int32_t twin = mesh_twin(mesh, edge);
        if (twin == MESH_NONE) {
            mesh->triangles[index].widths[edge & 3] = MESH_CLOSED;
            continue;
        }
        map_triangle *next = &mesh->triangles[twin >> 2];
        if (!next->is_touched || edge < twin) {
            float width = passage_measure(mesh, edge);
            if (!next->is_touched && next->widths[twin & 3] != width) {
                mesh_touch(mesh, twin >> 2);
            }
            mesh->triangles[index].widths[edge & 3] = next->widths[twin & 3] = width;
        }
    }
}

/// Touches each neighbour that took a triangle for a dead end, since it may now lead through.
static void passage_doubt(map_mesh *mesh, int32_t index) {
    const map_triangle *triangle = &mesh->triangles[index];
    for (int side = 0; side < 3; side++) {
        int32_t twin = triangle->twins[side];
        if (triangle->widths[side] != MESH_CLOSED &&
            !(mesh->triangles[twin >> 2].ways >> (twin & 3) & 1)) {
            mesh_touch(mesh, twin >> 2);
        }
    }
}

/// Leaves in `ways` the open sides that lead into no dead end that still stands.
static void passage_reopen(map_mesh *mesh, int32_t index) {
    map_triangle *triangle = &mesh->triangles[index];
    triangle->ways = 0;
    triangle->is_dead_end = false;
    for (int side = 0; side < 3; side++) {
        if (triangle->widths[side] != MESH_CLOSED) {
            const map_triangle *next = &mesh->triangles[triangle->twins[side] >> 2];
            triangle->ways |= (uint8_t)((next->is_touched || !next->is_dead_end) << side);
        }
    }
}

static void passage_peel(map_mesh *mesh, int32_t index) {
    for (map_triangle *triangle = &mesh->triangles[index];
         !triangle->is_dead_end && (triangle->ways & (triangle->ways - 1)) == 0;) {
        triangle->is_dead_end = true;
        if (triangle->ways != 0) {
            int32_t twin = triangle->twins[triangle->ways >> 1];
            triangle = &mesh->triangles[twin >> 2];
            triangle->ways &= (uint8_t) ~(1 << (twin & 3));
        }
    }
}

map_rect ty_passages_finish(map_mesh *mesh) {
    map_rect changed = {{MAP_EXTENT, MAP_EXTENT}, {-MAP_EXTENT, -MAP_EXTENT}};
    for (int i = 0; i < mesh->touched_count; i++) {
        int32_t edge = 4 * mesh->touched[i];
        if (mesh_is_live(mesh, edge >> 2)) {
            passage_set_widths(mesh, edge >> 2);
            changed =
                map_rect_join(changed, map_rect_of(mesh_start(mesh, edge), mesh_end(mesh, edge)));
        }
    }
    for (int i = 0; i < mesh->touched_count; i++) {
        if (mesh_is_live(mesh, mesh->touched[i])) {
            passage_doubt(mesh, mesh->touched[i]);
        }
    }
    for (int i = 0; i < mesh->touched_count; i++) {
        if (mesh_is_live(mesh, mesh->touched[i])) {
            passage_reopen(mesh, mesh->touched[i]);
        }
    }
    for (int i = 0; i < mesh->touched_count; i++) {
        map_triangle *triangle = &mesh->triangles[mesh->touched[i]];
        triangle->is_touched = triangle->is_covered = false;
        if (mesh_is_live(mesh, mesh->touched[i])) {
            passage_peel(mesh, mesh->touched[i]);
        }
    }
    mesh->touched_count = 0;
    return changed;
}
