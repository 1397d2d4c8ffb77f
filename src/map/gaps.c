// Makes every gap between walls an edge of the mesh, so that a body fits wherever the edges that it
// crosses are longer than it is wide.
//
// A gap between two corners is a Delaunay edge already. One between a corner and the side of a wall
// becomes one when the wall gains a vertex across from the corner (Lens and Boigelot, "From
// constrained Delaunay triangulations to roadmap graphs with arbitrary clearance", 2016). That foot
// stands a unit off the wall, so the wall is never bent, and passages.c closes the seam.
#include "map/outline.h"

/// A wall's own coordinates: x runs along it from its start, and z out into the open.
typedef struct gap_wall {
    int32_t from; // A vertex.
    map_point to;
    map_vector origin, axis;
    double length;
} gap_wall;

static const double GAP_FOOT_HEIGHT =
    0.75; // Before rounding, which leaves it above 0 and under 1.5.

static map_vector gap_local(const gap_wall *wall, map_point point) {
    map_vector offset = map_between(wall->origin, map_vector_of(point));
    return (map_vector){map_dot(wall->axis, offset), map_cross(wall->axis, offset)};
}

static map_vector gap_world(const gap_wall *wall, double along, double height) {
    return map_along(map_along(wall->origin, wall->axis, along), map_left_of(wall->axis), height);
}

static bool gap_is_foot(const map_mesh *mesh, int32_t edge) {
    return mesh->vertices[mesh_origin(mesh, edge)].kind == VERTEX_FOOT;
}

/// Whether a circle that rests on the wall can rise through an edge and hold neither of its ends.
static bool gap_may_cross(const map_mesh *mesh, const gap_wall *wall, int32_t edge) {
    map_vector right = gap_local(wall, mesh_start(mesh, edge));
    map_vector left = gap_local(wall, mesh_end(mesh, edge));
    if (left.x >= right.x) {
        return false;
    }
    double low = left.x, high = right.x, slope = (right.z - left.z) / (right.x - left.x);
    if (slope > 0 && left.z > 0 && !gap_is_foot(mesh, mesh_next(edge))) {
        low += slope * left.z;
    } else if (slope < 0 && right.z > 0 && !gap_is_foot(mesh, edge)) {
        high += slope * right.z;
    }
    return low < high + MESH_SEAM && low < wall->length && high > 0;
}

/// Picks the wall's feet, and the corners that may need one.
static int gap_pick(map_outline *outline, const gap_wall *wall) {
    map_mesh *mesh = &outline->mesh;
    int triangles = ty_mesh_begin_flood(mesh, ty_mesh_edge_toward(mesh, wall->from, wall->to) >> 2);
    int count = 0;
    for (int i = 0; i < triangles; i++) {
        for (int32_t edge = 4 * mesh->found[i], last = edge + 2; edge <= last; edge++) {
            if (!mesh_is_fixed(mesh, edge) && gap_may_cross(mesh, wall, edge)) {
                mesh_reach(mesh, mesh_twin(mesh, edge) >> 2, &triangles);
            }
            map_vector at = gap_local(wall, mesh_start(mesh, edge));
            double inset = at.x < wall->length - at.x ? at.x : wall->length - at.x;
            // Only the triangle straight below a vertex picks it. A corner that is as good as
            // opposite an end of the wall needs no foot.
            bool is_picked = gap_is_foot(mesh, edge)
                                 ? inset > 0 && at.z > 0 && at.z < 2 * GAP_FOOT_HEIGHT
                                 : inset > MESH_SEAM && at.z >= MESH_SEAM && inset * inset > at.z;
            if (is_picked && gap_local(wall, mesh_end(mesh, edge)).x <= at.x &&
                gap_local(wall, mesh_apex(mesh, edge)).x > at.x) {
                outline->picked[count++] = mesh_origin(mesh, edge);
            }
        }
    }
    return count;
}

/// Whether no wall enters the circle that stands between the wall and a point across from it.
static bool gap_is_open(map_mesh *mesh, const gap_wall *wall, map_vector across) {
    map_vector centre = gap_world(wall, across.x, across.z / 2);
    double radius = across.z / 2 - 0.01;
    int triangles = ty_mesh_begin_flood(
        mesh, ty_mesh_walk(mesh, mesh->vertices[wall->from].edge >> 2, map_point_near(centre)));
    for (int i = 0; i < triangles; i++) {
        for (int32_t edge = 4 * mesh->found[i], last = edge + 2; edge <= last; edge++) {
            if (mesh_is_within(mesh, edge, centre, radius * radius)) {
                // Where rounding has flattened a sharp tip, its corner stands with no wall.
                const map_vertex *start = &mesh->vertices[mesh_origin(mesh, edge)];
                if (mesh_is_fixed(mesh, edge) ||
                    (start->kind == VERTEX_CORNER &&
                     map_squared_distance(map_vector_of(start->at), centre) < radius * radius)) {
                    return false;
                }
                mesh_reach(mesh, mesh_twin(mesh, edge) >> 2, &triangles);
            }
        }
    }
    return true;
}

static void gap_update_wall(map_outline *outline, int32_t from, int32_t to) {
    map_mesh *mesh = &outline->mesh;
    gap_wall wall = {from, mesh->vertices[to].at, .origin = map_vector_of(mesh->vertices[from].at)};
    map_vector span = map_between(wall.origin, map_vector_of(wall.to));
    wall.length = sqrt(map_dot(span, span));
    wall.axis = map_along((map_vector){0}, span, 1 / wall.length);
    int count = gap_pick(outline, &wall);
    for (int i = 0; i < count; i++) {
        map_vertex *vertex = &mesh->vertices[outline->picked[i]];
        vertex->kind = vertex->kind == VERTEX_FOOT ? VERTEX_STALE : vertex->kind;
    }
    for (int i = 0; i < count; i++) {
        map_vertex corner = mesh->vertices[outline->picked[i]];
        map_vector across = gap_local(&wall, corner.at);
        if (corner.kind == VERTEX_CORNER && (!outline->walls || across.z < TERRAIN_MAX_GAP) &&
            gap_is_open(mesh, &wall, across)) {
            map_point at = map_point_near(gap_world(&wall, across.x, GAP_FOOT_HEIGHT));
            int32_t foot = ty_mesh_insert(mesh, at, VERTEX_FOOT);
            if (foot != MESH_NONE && mesh->vertices[foot].kind == VERTEX_STALE) {
                mesh->vertices[foot].kind = VERTEX_FOOT;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        if (mesh->vertices[outline->picked[i]].kind == VERTEX_STALE) {
            ty_mesh_remove(mesh, outline->picked[i]);
        }
    }
    ty_mesh_settle(mesh);
}

/// Returns the radius of a triangle's circumcircle, grown by a seam.
static double gap_circumcircle(const map_mesh *mesh, int32_t triangle, map_vector *centre) {
    map_vector origin = map_vector_of(mesh_start(mesh, 4 * triangle));
    map_vector a = map_between(origin, map_vector_of(mesh_end(mesh, 4 * triangle)));
    map_vector b = map_between(origin, map_vector_of(mesh_apex(mesh, 4 * triangle)));
    double scale =
        0.5 / (double)map_turn(mesh_start(mesh, 4 * triangle), mesh_end(mesh, 4 * triangle),
                               mesh_apex(mesh, 4 * triangle));
    map_vector offset = {(b.z * map_dot(a, a) - a.z * map_dot(b, b)) * scale,
                         (a.x * map_dot(b, b) - b.x * map_dot(a, a)) * scale};
    *centre = map_along(origin, offset, 1);
    return sqrt(map_dot(offset, offset)) + MESH_SEAM;
}

/// Whether a triangle's circumcircle may meet an area.
static bool gap_circle_meets(const map_mesh *mesh, int32_t triangle, const map_area *area) {
    map_vector centre;
    double radius = gap_circumcircle(mesh, triangle, &centre),
           across = map_dot(area->normal, centre);
    map_vector nearest = {map_clamp(centre.x, area->rect.min.x, area->rect.max.x),
                          map_clamp(centre.z, area->rect.min.z, area->rect.max.z)};
    return map_squared_distance(nearest, centre) < radius * radius && across > area->low - radius &&
           across < area->high + radius;
}

/// Like mesh_is_within, but quicker, and its rounding may depend on the edge's direction.
static bool gap_meets_circle(const map_mesh *mesh, int32_t edge, map_vector centre, double square) {
    map_vector a = map_between(centre, map_vector_of(mesh_start(mesh, edge)));
    map_vector b = map_between(centre, map_vector_of(mesh_end(mesh, edge)));
    map_vector span = map_between(a, b);
    double area = map_cross(a, span);
    return (map_dot(a, a) < square) | (map_dot(b, b) < square) |
           ((map_dot(a, span) < 0) & (map_dot(b, span) > 0) &
            (area * area < square * map_dot(span, span)));
}

/// Touches the triangle of each wall that meets an open triangle's circumcircle.
static void gap_touch_near(map_mesh *mesh, int32_t triangle) {
    map_vector centre;
    double radius = gap_circumcircle(mesh, triangle, &centre);
    int count = ty_mesh_begin_flood(mesh, triangle);
    for (int i = 0; i < count; i++) {
        for (int32_t edge = 4 * mesh->found[i], last = edge + 2; edge <= last; edge++) {
            bool is_wall = mesh_is_fixed(mesh, edge);
            bool is_known = is_wall
                                ? mesh->triangles[edge >> 2].is_touched
                                : mesh->triangles[mesh_twin(mesh, edge) >> 2].mark == mesh->mark;
            if (is_known || !gap_meets_circle(mesh, edge, centre, radius * radius)) {
                continue;
            }
            if (is_wall) {
                mesh_touch(mesh, edge >> 2);
            } else {
                mesh_reach(mesh, mesh_twin(mesh, edge) >> 2, &count);
            }
        }
    }
}

/// Whether a triangle is nowhere as thick as half a seam.
static bool gap_is_sliver(const map_mesh *mesh, int32_t triangle) {
    const map_point *points = mesh->triangles[triangle].points;
    float longest = 0;
    for (int i = 0; i < 3; i++) {
        longest = fmaxf(longest, map_distance(points[i], points[(i + 1) % 3]));
    }
    return (float)map_turn(points[0], points[1], points[2]) < MESH_SEAM / 2.0f * longest;
}

static bool gap_is_open_ground(const map_mesh *mesh, int32_t triangle) {
    return mesh_is_live(mesh, triangle) && mesh->triangles[triangle].cover == 0;
}

/// Touches the triangle of each wall that may have gained or lost a gap. The circle of such a gap
/// meets the edit's area, so it lies within the circumcircles that do and those of their
/// neighbours.
static void gap_touch_walls(map_mesh *mesh, const map_area *area) {
    for (int i = 0, changed = mesh->touched_count; i < mesh->touched_count; i++) {
        int32_t triangle = mesh->touched[i];
        if (gap_is_open_ground(mesh, triangle) &&
            (i < changed || gap_circle_meets(mesh, triangle, area))) {
            for (int32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
                if (!mesh_is_fixed(mesh, edge)) {
                    mesh_touch(mesh, mesh_twin(mesh, edge) >> 2);
                }
            }
        }
    }
    for (int i = mesh->touched_count; i-- > 0;) {
        // A sliver's circle can hold half the map. Its neighbours' circles hold the part in sight.
        if (gap_is_open_ground(mesh, mesh->touched[i]) && !gap_is_sliver(mesh, mesh->touched[i])) {
            gap_touch_near(mesh, mesh->touched[i]);
        }
    }
}

void ty_gaps_update(map_outline *outline, const map_area *area) {
    map_mesh *mesh = &outline->mesh;
    if (area) {
        gap_touch_walls(mesh, area);
    }
    // Among cells alone, no corner is across from the middle of a wall that is one cell long.
    bool is_grid = !area && outline->obstacles->table.count == 0;
    float shortest = is_grid ? 1.5f * outline->grid->cell * MAP_UNITS_PER_METRE : 0;
    int count = 0;
    for (int i = 0; i < mesh->touched_count; i++) {
        for (int side = 0; side < 3 && gap_is_open_ground(mesh, mesh->touched[i]); side++) {
            int32_t edge = 4 * mesh->touched[i] + side;
            if (mesh_wall(mesh, edge) != 0 &&
                map_distance(mesh_start(mesh, edge), mesh_end(mesh, edge)) > shortest) {
                outline->listed[count++] = mesh_origin(mesh, edge);
                outline->listed[count++] = mesh_origin(mesh, mesh_next(edge));
            }
        }
    }
    for (int i = 0; i < count && !mesh->is_full; i += 2) {
        gap_update_wall(outline, outline->listed[i], outline->listed[i + 1]);
    }
}
