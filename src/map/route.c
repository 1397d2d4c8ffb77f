// Whole routes and nearest places, for callers who ask the map itself.
#include "map/router.h"
#include "map/sight.h"
#include "map/state.h"

enum {
    ROUTE_MAX_SPLITS = 5, // A turn is drawn with up to 2 to this power of points.
    ROUTE_POINTS_A_CORNER = 2,
    ROUTE_SPARE_POINTS = 256,
    ROUTE_MAX_STOPS = 256, // In a route over slow ground that can be mended.
};

/// A turn may swing out by this share of the room that the gap beside it leaves.
static const double ROUTE_SWING = 0.5;

/// A turn round a post, which is being drawn.
typedef struct route_turn {
    const map_post *post;
    double radius;
    double min_cosine; // Of the turn that one point may make.
    float width;
} route_turn;

void ty_map_route_layout(ty_map *map, ty_block *block) {
    int corner_capacity = map->search_room.corners;
    ty_regions_layout(&map->regions, block, map->def.corner_capacity);
    size_t posts = mesh_triangle_capacity(corner_capacity) + FUNNEL_SPARE_POSTS;
    map->corridor = ty_block_take_unset(block, posts, sizeof(int32_t));
    map->route_capacity = ROUTE_POINTS_A_CORNER * corner_capacity + ROUTE_SPARE_POINTS;
    map->route_points = ty_block_take_unset(block, (size_t)map->route_capacity, sizeof(ty_vec2));
    map->route_widths = ty_block_take_unset(block, (size_t)map->route_capacity, sizeof(float));
    map->scratch = ty_block_take_unset(block, map->def.columns > 0, sizeof *map->scratch);
    // The funnel is used once the search is over, so it takes the place of the search's steps.
    ty_block searching = *block;
    ty_search_layout(&map->search, &searching, map->search_room);
    map->funnel.capacity = (int)posts;
    map->funnel.posts = ty_block_take_unset(block, posts, sizeof(map_post));
    map->funnel.chains = ty_block_take_unset(block, 2 * posts, sizeof(int32_t));
    map->funnel.corners = ty_block_take_unset(block, posts, sizeof(int32_t));
    map->funnel.bends = ty_block_take_unset(block, posts, sizeof(map_bend));
    TY_ASSERT(!block->unset || block->unset + block->unset_bytes <= (char *)map->search.taken);
    *block = searching;
}

static ty_status route_check(const ty_map *map, ty_vec2 from, ty_vec2 to, float radius,
                             const void *out) {
    if (!map || !out) {
        return ty_fail(TY_ERROR_ARGUMENT, "the map and the place for the result must not be null");
    }
    if (!ty_vec2_in_world(from) || !ty_vec2_in_world(to) ||
        !(radius >= 0 && radius <= TY_MAP_MAX_RADIUS)) {
        return ty_fail(TY_ERROR_ARGUMENT, "both ends must be within 16,384 m of zero, and the "
                                          "radius from 0 to 1,000 m");
    }
    return ty_ok();
}

static bool route_fits(const map_mesh *mesh, int32_t triangle, map_point point, double radius) {
    map_vector wall;
    return ty_sight_clearance(mesh, triangle, map_vector_of(point), radius, &wall) >= radius;
}

static float route_metres(float width) {
    return width < 4 * TY_WORLD_LIMIT * MAP_UNITS_PER_METRE ? width * MAP_METRES_PER_UNIT
                                                            : 4 * TY_WORLD_LIMIT;
}

/// Sets the gap, in units, that the way on from the last point passes.
static void route_set_width(ty_map *map, const ty_route *route, float width) {
    if (route->count <= map->route_capacity) {
        map->route_widths[route->count - 1] = route_metres(width);
    }
}

/// Adds a point, from which the way on passes a gap of `width` units.
static void route_append(ty_map *map, ty_route *route, ty_vec2 point, float width) {
    if (route->count < map->route_capacity) {
        ty_vec2 last = route->count > 0 ? map->route_points[route->count - 1] : point;
        float x = point.x - last.x, z = point.y - last.y;
        route->length += sqrtf(x * x + z * z);
        map->route_points[route->count] = point;
    }
    route->count++;
    route_set_width(map, route, width);
}

/// Draws a turn with as few points as keep the body off the walls across from it.
static void route_draw_turn(ty_map *map, ty_route *route, const route_turn *turn, map_vector before,
                            map_vector after) {
    map_vector next = after;
    int parts = 1;
    for (; parts < 1 << ROUTE_MAX_SPLITS && map_dot(before, next) < turn->min_cosine; parts *= 2) {
        next = ty_funnel_halfway(before, next, turn->post->side);
    }
    double cosine = map_dot(before, next), sine = map_cross(before, next);
    for (int i = 0; i < parts; i++) {
        map_vector at = funnel_turning_point(turn->post, before, next, turn->radius);
        route_append(map, route, map_to_metres(at), turn->width);
        before = next;
        next = map_along(map_along((map_vector){0}, next, cosine), map_left_of(next), sine);
    }
}

/// The narrowest edge from where the corridor reaches one post to where it leaves another.
static float route_width(const map_funnel *funnel, int32_t from, int32_t to) {
    const map_post *posts = funnel->posts;
    from = posts[from].last == MESH_NONE ? posts[from].opposite : from;
    to = posts[to].last == MESH_NONE ? posts[to].opposite : to;
    int32_t post =
        ty_funnel_narrowest(funnel, map_min(from, to), map_max(posts[from].last, posts[to].last));
    return post == MESH_NONE ? FLT_MAX : posts[post].width;
}

static void route_draw(ty_map *map, ty_route *route, ty_vec2 from, ty_vec2 to, double radius) {
    map_funnel *funnel = &map->funnel;
    int count = ty_funnel_tighten(funnel, radius, &map->outline.mesh);
    const map_bend *bends = funnel->bends;
    if (route->count == 0) {
        route_append(map, route, from, 0);
    }
    route_set_width(map, route, route_width(funnel, 0, bends[1].post));
    for (int i = 1; i < count - 1; i++) {
        int32_t post = bends[i].post;
        route_turn turn = {&funnel->posts[post], funnel_berth(&funnel->posts[post], radius),
                           .width = route_width(funnel, post, post)};
        double room = turn.post->last == MESH_NONE ? 0 : (double)turn.width - 2 * radius;
        double inner = radius / (radius + fmax(room * ROUTE_SWING, 0.005 * radius));
        turn.min_cosine = turn.post->is_pole ? -0.01 : fmax(2 * inner * inner - 1, -0.01);
        route_draw_turn(map, route, &turn, bends[i].heading, bends[i + 1].heading);
        route_set_width(map, route, route_width(funnel, post, bends[i + 1].post));
    }
    route_append(map, route, to, 0);
}

/// Searches one of the map's meshes, and adds the way that it finds to the route.
static bool route_find(ty_map *map, const map_mesh *mesh, int32_t start, const ty_vec2 ends[2],
                       double radius, ty_route *route) {
    search_request request = {map_point_at(ends[1]), map_point_at(ends[0]), map_body_width(radius)};
    search_arrival arrival;
    ty_search_begin(&map->search, mesh, request, NULL, 0);
    if (ty_search_reach(&map->search, request.focus, start, FLT_MAX, INT32_MAX, &arrival) !=
        SEARCH_FOUND) {
        return false;
    }
    int count = ty_search_corridor(&map->search, &arrival, map->corridor,
                                   map->funnel.capacity - FUNNEL_SPARE_POSTS);
    ty_funnel_begin(&map->funnel, mesh, request.focus);
    for (int i = 0; i < count; i++) {
        ty_funnel_cross(&map->funnel, map->corridor[i]);
    }
    ty_funnel_end(&map->funnel, request.goal);
    route_draw(map, route, ends[0], ends[1], radius + MAP_MARGIN);
    return true;
}

/// Whether the walls let a body take a route from the terrain mesh, which does not know wide gaps.
/// It sets the route's widths from them.
static bool route_verify(ty_map *map, const ty_route *route, double radius) {
    const map_mesh *mesh = &map->outline.mesh;
    bool is_clear = route->count <= map->route_capacity;
    for (int i = 0; i + 1 < map_min(route->count, map->route_capacity); i++) {
        map_point from = map_point_at(map->route_points[i]),
                  to = map_point_at(map->route_points[i + 1]);
        map_sighting sighting = ty_sight_line(mesh, ty_mesh_locate(mesh, from), from, to, radius);
        is_clear &= sight_is_way(mesh, sighting, radius);
        map->route_widths[i] = route_metres(
            sighting.narrowest == MESH_NONE ? FLT_MAX : mesh_width(mesh, sighting.narrowest));
    }
    return is_clear;
}

/// Draws a route from the terrain mesh again, round the walls, by way of those of its points at
/// which the body fits. Fails if it passes a gap that is too narrow.
static bool route_mend(ty_map *map, ty_route *route, double radius) {
    const map_mesh *mesh = &map->outline.mesh;
    if (route->count > map_min(ROUTE_MAX_STOPS, map->route_capacity)) {
        return false;
    }
    ty_vec2 stops[ROUTE_MAX_STOPS] = {map->route_points[0]};
    int count = 1;
    for (int i = 1; i < route->count; i++) {
        map_point at = map_point_at(map->route_points[i]);
        int32_t triangle = ty_mesh_locate(mesh, at);
        map_sighting back =
            ty_sight_line(mesh, triangle, at, map_point_at(map->route_points[i - 1]), 0);
        if (back.is_clear && back.narrowest != MESH_NONE &&
            mesh_width(mesh, back.narrowest) < map_body_width(radius)) {
            return false;
        }
        if (route_fits(mesh, triangle, at, radius)) {
            stops[count++] = map->route_points[i];
        }
    }
    *route = (ty_route){0};
    bool is_found = true;
    for (int i = 0; is_found && i + 1 < count; i++) {
        is_found = route_find(map, mesh, ty_mesh_locate(mesh, map_point_at(stops[i])), stops + i,
                              radius, route);
    }
    return is_found;
}

/// Finds a route that allows for slow ground, or else leaves it empty.
static bool route_find_quickest(ty_map *map, const ty_vec2 ends[2], double radius,
                                ty_route *route) {
    const map_mesh *terrain = &map->terrain.mesh;
    bool is_found = route_find(map, terrain, ty_mesh_locate(terrain, map_point_at(ends[0])), ends,
                               radius, route) &&
                    (route_verify(map, route, radius) || route_mend(map, route, radius));
    *route = is_found ? *route : (ty_route){0};
    return is_found;
}

static void route_refine(ty_map *map, ty_route *route, double radius) {
    map_refiner refiner = {&map->grid,        &map->outline.mesh, map->scratch,       radius,
                           map->route_points, route->count,       map->route_capacity};
    ty_refine_route(&refiner);
    *route = (ty_route){0};
    for (int i = 0; i < refiner.count; i++) {
        route_append(map, route, map->route_points[i], 0);
    }
    route_verify(map, route, radius);
}

ty_status ty_map_route(ty_map *map, ty_vec2 from, ty_vec2 to, float radius, ty_route *out) {
    ty_status status = route_check(map, from, to, radius, out);
    if (status.error) {
        return status;
    }
    const map_mesh *mesh = &map->outline.mesh;
    double body = map_body_radius(radius);
    const ty_vec2 ends[] = {from, to};
    map_point first = map_point_at(from), last = map_point_at(to);
    int32_t start = ty_mesh_locate(mesh, first), end = ty_mesh_locate(mesh, last);
    if (!route_fits(mesh, start, first, body)) {
        return ty_fail(TY_ERROR_NO_SOLUTION, "the body does not fit at the start");
    }
    if (!route_fits(mesh, end, last, body)) {
        return ty_fail(TY_ERROR_NO_SOLUTION, "the body does not fit at the goal");
    }
    ty_regions_prepare(&map->regions, mesh, map->build, map_body_width(body));
    bool may_join = ty_regions_known(&map->regions, start) == ty_regions_known(&map->regions, end);
    if (may_join && map->has_terrain) {
        may_join = ty_regions_flood(&map->regions, start) == ty_regions_known(&map->regions, end);
    }
    ty_route route = {0};
    bool is_quickest = may_join && map->has_terrain && route_find_quickest(map, ends, body, &route);
    if (!is_quickest && !(may_join && route_find(map, mesh, start, ends, body, &route))) {
        ty_regions_flood(&map->regions, end); // So that the next such question needs no search.
        return ty_fail(TY_ERROR_NO_SOLUTION, "no way is wide enough for the body");
    }
    if (route.count > map->route_capacity) {
        return ty_fail(TY_ERROR_FULL,
                       "the route has too many points for the def's corner_capacity");
    }
    if (map->has_terrain) {
        route_refine(map, &route, body);
    }
    *out = (ty_route){map->route_points, map->route_widths, route.count, route.length};
    return ty_ok();
}

ty_status ty_map_nearest_reachable(ty_map *map, ty_vec2 from, ty_vec2 to, float radius,
                                   ty_vec2 *out) {
    ty_status status = route_check(map, from, to, radius, out);
    if (status.error) {
        return status;
    }
    const map_mesh *mesh = &map->outline.mesh;
    map_regions *regions = &map->regions;
    double body = map_body_radius(radius);
    map_point start = map_point_at(from), end = map_point_at(to);
    int work = 0;
    ty_regions_prepare(regions, mesh, map->build, map_body_width(body));
    if (!route_fits(mesh, ty_mesh_locate(mesh, start), start, body) &&
        !ty_regions_nearest(regions, REGION_ANY, body, &start, &work)) {
        return ty_fail(TY_ERROR_NO_SOLUTION, "the body fits nowhere on the map");
    }
    int32_t region = ty_regions_flood(regions, ty_mesh_locate(mesh, start));
    int32_t triangle = ty_mesh_locate(mesh, end);
    if (ty_regions_known(regions, triangle) == region && route_fits(mesh, triangle, end, body)) {
        *out = to;
    } else {
        bool is_found = ty_regions_nearest(regions, region, body, &end, &work);
        *out = map_to_metres(map_vector_of(is_found ? end : start));
    }
    return ty_ok();
}
