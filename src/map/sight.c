// Straight lines and round bodies against a mesh's walls.
//
// Every vertex is on a wall. So the triangles that meet a shape with no vertex in it form a tree,
// which can be traced like a maze, with one hand on its side and no marks.
#include "map/sight.h"

/// The ground that a body sweeps.
typedef struct sight_path {
    map_vector from, to;
    double square; // Of its radius.
} sight_path;

int32_t ty_sight_first_exit(const map_mesh *mesh, int32_t triangle, map_point from, map_point to) {
    for (int32_t edge = 4 * triangle; edge < 4 * triangle + 3; edge++) {
        map_point a = mesh_start(mesh, edge), b = mesh_end(mesh, edge);
        if (!map_is_left(a, b, to) && sight_passes_left_of(from, to, a) &&
            !sight_passes_left_of(from, to, b)) {
            return edge;
        }
    }
    return MESH_NONE;
}

static bool sight_touches(const sight_path *path, map_point corner) {
    map_vector at = map_vector_of(corner);
    return map_squared_distance(map_nearest_on(path->from, path->to, at), at) < path->square;
}

/// Looks for a wall on or beyond an edge that the middle of the path does not cross.
static bool sight_probe(const map_mesh *mesh, const sight_path *path, int32_t first,
                        map_sighting *sighting) {
    int32_t back = mesh_twin(mesh, first);
    for (int32_t edge = first; edge != back; edge = mesh_next(edge)) {
        for (int32_t end = edge, i = 0; i < 2; end = mesh_next(edge), i++) {
            if (sight_touches(path, mesh_start(mesh, end))) {
                sighting->corner = mesh_origin(mesh, end);
                return false;
            }
        }
        if (mesh_is_within(mesh, edge, path->from, path->square) ||
            mesh_is_within(mesh, edge, path->to, path->square)) {
            if (mesh_width(mesh, edge) == MESH_CLOSED) {
                return false;
            }
            edge = mesh_twin(mesh, edge);
        } else if (edge == first) {
            break;
        }
    }
    return true;
}

map_sighting ty_sight_line(const map_mesh *mesh, int32_t triangle, map_point from, map_point to,
                           double radius) {
    map_sighting sighting = {false, MESH_NONE, MESH_NONE};
    if (mesh->triangles[triangle].cover > 0) {
        return sighting;
    }
    sight_path path = {map_vector_of(from), map_vector_of(to), radius * radius};
    int64_t band = (int64_t)(radius * (double)map_distance(from, to) * 1.001) + 1;
    int32_t exit = ty_sight_first_exit(mesh, triangle, from, to), entry = MESH_NONE;
    int32_t side = mesh_first_side(mesh, triangle);
    for (float narrowest = FLT_MAX;;) {
        if (exit != MESH_NONE && mesh_width(mesh, exit) < narrowest) {
            narrowest = mesh_width(mesh, exit);
            sighting.narrowest = exit;
            if (narrowest == MESH_CLOSED) {
                return sighting;
            }
        }
        for (int i = entry != MESH_NONE; i < 3 && radius > 0; i++, side = mesh_next(side)) {
            if (side == exit) {
                continue;
            }
            int64_t first = map_turn(from, to, mesh_start(mesh, side));
            int64_t second = map_turn(from, to, mesh_end(mesh, side));
            bool is_far = (first >= band && second >= band) || (first <= -band && second <= -band);
            if (!is_far && !sight_probe(mesh, &path, side, &sighting)) {
                return sighting;
            }
        }
        if (exit == MESH_NONE) {
            sighting.is_clear = true;
            return sighting;
        }
        entry = mesh_twin(mesh, exit);
        side = mesh_next(entry);
        exit = sight_exit(mesh, entry, from, to);
    }
}

double ty_sight_clearance(const map_mesh *mesh, int32_t triangle, map_vector point, double reach,
                          map_vector *wall) {
    if (mesh->triangles[triangle].cover > 0) {
        *wall = point;
        return 0;
    }
    int32_t first = mesh_first_side(mesh, triangle), edge = first;
    double traced = reach * reach, least = traced;
    for (bool is_done = false; !is_done;) {
        map_vector at = map_vector_of(mesh_start(mesh, edge)),
                   end = map_vector_of(mesh_end(mesh, edge));
        at = map_squared_distance(at, point) <= map_squared_distance(end, point) ? at : end;
        double square = map_squared_distance(at, point);
        if (square < traced) {
            // The circle must hold no vertex, so start again with a smaller one.
            *wall = square < least ? at : *wall;
            traced = least = square < least ? square : least;
            edge = first;
            continue;
        }
        at = mesh_nearest(mesh, edge, point);
        square = map_squared_distance(at, point);
        if (mesh_width(mesh, edge) != MESH_CLOSED) {
            edge = square < traced ? mesh_twin(mesh, edge) : edge;
        } else if (square < least) {
            least = square;
            *wall = at;
        }
        edge = mesh_next(edge);
        is_done = edge == first;
    }
    return least < reach * reach ? sqrt(least) : reach;
}
