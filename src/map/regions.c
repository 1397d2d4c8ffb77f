// Which triangles a body can walk between, and the nearest place to a point that it can reach.
//
// The nearest place is sought in widening circles. Each triangle offers its own nearest point and
// the mouths of its narrow sides, and each of those is pushed clear of the walls.
#include "map/regions.h"

#include "map/sight.h"

#include <string.h>

enum {
    REGION_MAX_PUSHES = 16,
    REGION_NEAREST_WORK = 100, // For the places that are tried, over the triangles looked at.
};

/// The search for a nearest place.
typedef struct region_quest {
    map_regions *regions;
    int32_t region;
    double radius;
    map_vector point;
    map_point best;
    double square; // The distance of `best`, squared.
} region_quest;

void ty_regions_layout(map_regions *regions, ty_block *block, int corner_capacity) {
    int32_t **arrays[] = {&regions->members, &regions->places, &regions->starts, &regions->near,
                          &regions->near_places};
    for (int i = 0; i < TY_COUNT_OF(arrays); i++) {
        *arrays[i] =
            ty_block_take_unset(block, mesh_triangle_capacity(corner_capacity), sizeof(int32_t));
    }
    regions->mesh = NULL;
    regions->cleared = 0;
}

void ty_regions_prepare(map_regions *regions, const map_mesh *mesh, uint64_t build, float width) {
    if (regions->cleared < mesh->triangle_count) {
        size_t bytes = (size_t)(mesh->triangle_count - regions->cleared) * sizeof(int32_t);
        memset(regions->places + regions->cleared, 0, bytes);
        memset(regions->near_places + regions->cleared, 0, bytes);
        regions->cleared = mesh->triangle_count;
    }
    if (regions->mesh != mesh || regions->build != build || width <= regions->refused ||
        width > regions->accepted) {
        regions->member_count = regions->abandoned_end = 0;
        regions->refused = 0;
        regions->accepted = FLT_MAX;
    }
    regions->mesh = mesh;
    regions->build = build;
    regions->width = width;
}

int32_t ty_regions_known(const map_regions *regions, int32_t triangle) {
    int32_t place = regions->places[triangle];
    if (place >= regions->member_count || regions->members[place] != triangle) {
        return MESH_NONE;
    }
    return map_min(place, regions->starts[place]);
}

/// Adds a triangle to a list that needs no clearing (Briggs and Torczon, 1993), unless it is there.
static inline void region_list(int32_t *list, int32_t *places, int *count, int32_t triangle) {
    if (places[triangle] >= *count || list[places[triangle]] != triangle) {
        places[triangle] = *count;
        list[(*count)++] = triangle;
    }
}

/// Whether a triangle is in the part of a region that was flooded before that was given up.
static bool region_is_abandoned(const map_regions *regions, int32_t triangle) {
    int32_t place = regions->places[triangle];
    return place >= regions->member_count && place < regions->abandoned_end &&
           regions->members[place] == triangle;
}

/// Gives up, with MESH_NONE, on a new region of more than `limit` triangles.
static int32_t region_flood(map_regions *regions, int32_t triangle, int limit) {
    int32_t start = ty_regions_known(regions, triangle);
    if (start != MESH_NONE) {
        return start;
    }
    start = regions->member_count;
    bool resumes = region_is_abandoned(regions, triangle);
    int count = resumes ? regions->abandoned_end : start;
    regions->abandoned_end = 0;
    region_list(regions->members, regions->places, &count, triangle);
    for (int i = resumes ? regions->abandoned_at : start; i < count; i++) {
        const map_triangle *member = &regions->mesh->triangles[regions->members[i]];
        if (i - start >= limit) {
            regions->abandoned_at = i;
            regions->abandoned_end = count;
            return MESH_NONE;
        }
        regions->starts[i] = start;
        for (int side = 0; side < 3; side++) {
            float width = member->widths[side];
            if (width < regions->width) {
                regions->refused = width > regions->refused ? width : regions->refused;
            } else {
                regions->accepted = width < regions->accepted ? width : regions->accepted;
                region_list(regions->members, regions->places, &count, member->twins[side] >> 2);
            }
        }
    }
    regions->starts[start] = regions->member_count = count;
    return start;
}

int32_t ty_regions_flood(map_regions *regions, int32_t triangle) {
    return region_flood(regions, triangle, INT32_MAX);
}

int32_t ty_regions_flood_within(map_regions *regions, int32_t triangle, int limit) {
    int32_t region = region_flood(regions, triangle, limit);
    return region != MESH_NONE && regions_size(regions, region) <= limit ? region : MESH_NONE;
}

bool ty_regions_is_pocket(map_regions *regions, int32_t triangle) {
    return ty_regions_flood_within(regions, triangle, REGION_MAX_POCKET) != MESH_NONE;
}

static bool region_admits(const region_quest *quest, int32_t triangle) {
    return quest->region == REGION_NO_POCKET
               ? !ty_regions_is_pocket(quest->regions, triangle)
               : quest->region == REGION_ANY ||
                     ty_regions_known(quest->regions, triangle) == quest->region;
}

/// Pushes a point clear of the walls, and keeps it if it is the best yet. It counts as no nearer
/// than the triangle that offered it, so that the order of the triangles does not matter.
static void region_try(region_quest *quest, int32_t triangle, map_vector at, double floor) {
    const map_mesh *mesh = quest->regions->mesh;
    const double limit = (double)(TY_WORLD_LIMIT * MAP_UNITS_PER_METRE);
    map_vector last = {0}, before = at, wall;
    for (int push = 0; push < REGION_MAX_PUSHES; push++) {
        map_point place = map_point_near(
            (map_vector){map_clamp(at.x, -limit, limit), map_clamp(at.z, -limit, limit)});
        at = map_vector_of(place);
        triangle = ty_mesh_walk(mesh, triangle, place);
        double wanted = quest->radius + MAP_MARGIN;
        double room = ty_sight_clearance(mesh, triangle, at, wanted, &wall);
        if (room >= wanted - 1) {
            double square = fmax(map_squared_distance(at, quest->point), floor);
            if ((square < quest->square ||
                 (square == quest->square && map_precedes(place, quest->best))) &&
                region_admits(quest, triangle)) {
                quest->best = place;
                quest->square = square;
            }
            return;
        }
        if (room == 0 && push == 0) {
            return;
        }
        if (room == 0) {
            at = map_along(before, map_between(before, at), 0.5); // It went through another wall.
            continue;
        }
        map_vector out = map_along((map_vector){0}, map_between(wall, at), 1 / room), way = out;
        double gain = 1;
        if (map_dot(out, last) < 0) {
            // In a wedge it slides along the wall that it last left.
            way = map_left_of(last);
            gain = map_dot(way, out);
        }
        if (fabs(gain) < 0.002) {
            return;
        }
        before = at;
        at = map_along(at, way, (wanted - room) / gain);
        last = out;
    }
}

static void region_offer(region_quest *quest, int32_t triangle) {
    const map_mesh *mesh = quest->regions->mesh;
    int32_t edge = mesh_first_side(mesh, triangle);
    map_vector nearest = quest->point, centre = {0};
    double floor = DBL_MAX;
    bool is_inside = true;
    for (int i = 0; i < 3; i++, edge = mesh_next(edge)) {
        map_vector at = mesh_nearest(mesh, edge, quest->point);
        double square = map_squared_distance(at, quest->point);
        nearest = square < floor ? at : nearest;
        floor = fmin(floor, square);
        centre = map_along(centre, map_vector_of(mesh_start(mesh, edge)), 1.0 / 3);
        is_inside &=
            map_is_left(mesh_start(mesh, edge), mesh_end(mesh, edge), map_point_near(quest->point));
    }
    nearest = is_inside ? quest->point : nearest;
    floor = is_inside ? 0 : floor;
    if (floor > quest->square) {
        return;
    }
    map_vector inward = map_between(nearest, centre);
    double depth = sqrt(map_dot(inward, inward)), wanted = quest->radius + MAP_MARGIN;
    region_try(quest, triangle, nearest, floor);
    region_try(quest, triangle, map_along(nearest, inward, wanted / fmax(depth, wanted)), floor);
    for (int i = 0; i < 3; i++, edge = mesh_next(edge)) {
        map_vector start = map_vector_of(mesh_start(mesh, edge));
        map_vector span = map_between(start, map_vector_of(mesh_end(mesh, edge)));
        map_vector at = mesh_nearest(mesh, edge, quest->point);
        double square = map_dot(span, span), out = wanted / sqrt(square);
        if (mesh_width(mesh, edge) != MESH_CLOSED) {
            at = map_along(start, span, 0.5);
            out = sqrt(fmax(wanted * wanted / square - 0.25, 0));
        }
        region_try(quest, triangle, map_along(at, map_left_of(span), out), floor);
    }
}

/// Lists the triangles within a distance of the point, or stops once there are more than `limit`.
static int region_list_near(map_regions *regions, map_vector point, double reach, int limit) {
    const map_mesh *mesh = regions->mesh;
    int count = 0;
    region_list(regions->near, regions->near_places, &count,
                ty_mesh_locate(mesh, map_point_near(point)));
    for (int i = 0; i < count && count <= limit; i++) {
        for (int32_t edge = 4 * regions->near[i], last = edge + 2; edge <= last; edge++) {
            if (mesh_twin(mesh, edge) != MESH_NONE &&
                mesh_is_within(mesh, edge, point, reach * reach)) {
                region_list(regions->near, regions->near_places, &count,
                            mesh_twin(mesh, edge) >> 2);
            }
        }
    }
    return count;
}

bool ty_regions_nearest(map_regions *regions, int32_t region, double radius, map_point *point,
                        int *work) {
    region_quest quest = {regions, region, radius, map_vector_of(*point), .square = DBL_MAX};
    int limit = region < 0 ? INT32_MAX : regions_size(regions, region);
    *work += REGION_NEAREST_WORK;
    for (double reach = radius + MAP_MARGIN, done = 0; quest.square >= done * done; reach *= 2) {
        int count = region_list_near(regions, quest.point, reach, limit);
        const int32_t *triangles = count > limit ? regions->members + region : regions->near;
        bool is_all = count > limit || reach > 4 * MAP_EXTENT;
        count = map_min(count, limit);
        *work += 2 * count;
        for (int i = 0; i < count; i++) {
            if (regions->mesh->triangles[triangles[i]].cover == 0 &&
                region_admits(&quest, triangles[i])) {
                region_offer(&quest, triangles[i]);
            }
        }
        if (is_all) {
            break;
        }
        done = reach;
    }
    *point = quest.square < DBL_MAX ? quest.best : *point;
    return quest.square < DBL_MAX;
}
