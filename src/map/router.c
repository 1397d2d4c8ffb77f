// Shares searches among the bodies that go the same way, and spreads them over steps.
//
// A search spreads from one goal, and is resumed for each body that asks (Silver, "Cooperative
// pathfinding", 2005). It also serves goals that are near its own, as seen from far off: a body
// follows it for most of the way and then asks again. What a body keeps is its corridor, a bit for
// each triangle, so most legs need no search at all.
#include "map/router.h"

#include "map/legs.h"
#include "map/sight.h"
#include "map/state.h"

#include <string.h>

enum {
    ROUTER_SEARCHES = 3,
    ROUTER_LEG_WORK = 50, // For a new corridor, over the search for it.
    ROUTER_BEGIN_WORK = 25,
    ROUTER_IDLE_STEPS = 120,   // A search that goes unused for this long is dropped.
    ROUTER_FLOODED_A_WORK = 4, // Triangles.
    ROUTER_EDIT_DIVISOR = 4,   // Of the budget in a step after an edit, which has other work to do.
    // The budget grows by itself over this many stalls, so that a search ends however often edits
    // make it start again.
    ROUTER_STALLS_A_BUDGET = 8,
    ROUTER_MAX_STALLS = 4096,
};

/// A search serves goals and bodies within this share of the distance between them.
static const float ROUTER_SHARED = 0.35f;

/// A body walks straight to a goal that it sees within this many metres, whatever the ground.
static const float ROUTER_NEAR = 6;

typedef struct router_search {
    map_search search;
    bool is_live;
    bool is_paused; // A body waits for it.
    int32_t idle;   // Steps since it was used.
} router_search;

struct map_router {
    const ty_map *map;
    uint32_t edits; // The map's, when last seen.
    uint64_t build; // The same for its mesh.

    int budget, full_budget;
    int32_t stalls;      // Steps that have ended on a paused search since one last gave a leg.
    float flooded_width; // Of the body whose region has been paid for in this step.
    map_toll tolls[MAP_MAX_TOLLS];
    search_toll edge_tolls[2][MAP_MAX_TOLLS]; // On the mesh of walls, and on that of terrain.
    int toll_count;
    router_search searches[ROUTER_SEARCHES];
    int32_t flooded; // Triangles that earlier steps have paid to flood since the last edit.
    map_regions pockets;
    map_regions regions; // Bodies' own, kept apart so that a flood can go on over many steps.
};

map_router *ty_router_layout(ty_block *block, const ty_map *map) {
    map_router measured, *router = ty_block_take(block, 1, sizeof *router);
    map_router *laid = router ? router : &measured;
    for (int i = 0; i < ROUTER_SEARCHES; i++) {
        ty_search_layout(&laid->searches[i].search, block, map->search_room);
    }
    ty_regions_layout(&laid->pockets, block, map->def.corner_capacity);
    ty_regions_layout(&laid->regions, block, map->def.corner_capacity);
    return router;
}

/// The open edge of a point's triangle that is nearest to it.
static int32_t router_toll_edge(const map_mesh *mesh, ty_vec2 at) {
    int32_t edge = mesh_first_side(mesh, ty_mesh_locate(mesh, map_point_at(at))), best = MESH_NONE;
    double least = DBL_MAX;
    for (int i = 0; i < 3; i++, edge = mesh_next(edge)) {
        map_vector point = map_from_metres(at);
        double square = map_squared_distance(mesh_nearest(mesh, edge, point), point);
        if (mesh_width(mesh, edge) != MESH_CLOSED && square < least) {
            least = square;
            best = map_min(edge, mesh_twin(mesh, edge));
        }
    }
    return best;
}

/// The mesh on which bodies of this width are routed.
static const map_mesh *router_mesh(const map_router *router, float width) {
    const ty_map *map = router->map;
    return map->has_terrain && width < TERRAIN_MAX_GAP ? &map->terrain.mesh : &map->outline.mesh;
}

static void router_place_tolls(map_router *router, const map_mesh *mesh) {
    for (int i = 0; i < router->toll_count; i++) {
        router->edge_tolls[mesh->has_speeds][i] =
            (search_toll){router_toll_edge(mesh, router->tolls[i].at),
                          router->tolls[i].metres * MAP_UNITS_PER_METRE};
    }
}

static void router_begin_search(map_router *router, map_search *search, search_request request) {
    const map_mesh *mesh = router_mesh(router, request.width);
    ty_search_begin(search, mesh, request, router->edge_tolls[mesh->has_speeds],
                    router->toll_count);
}

/// Brings the tolls and searches back on a mesh that holds the same triangles under new numbers.
static void router_renumber(map_router *router) {
    router->build = router->map->build;
    router_place_tolls(router, router_mesh(router, FLT_MAX));
    router_place_tolls(router, router_mesh(router, 0));
    for (int i = 0; i < ROUTER_SEARCHES; i++) {
        map_search *search = &router->searches[i].search;
        ty_search_prepare(search, router_mesh(router, 0));
        if (router->searches[i].is_live) {
            int32_t rounds = search->rounds;
            float refused = search->refused;
            router_begin_search(router, search, search->request);
            ty_search_replay(search, rounds);
            search->refused = refused;
        }
    }
}

static void router_forget(map_router *router) {
    router->flooded = router->edits == router->map->edits ? router->flooded : 0;
    router->edits = router->map->edits;
    for (int i = 0; i < ROUTER_SEARCHES; i++) {
        router->searches[i].is_live = false;
    }
    router_renumber(router);
}

void ty_router_reset(map_router *router, const ty_map *map) {
    router->map = map;
    router->toll_count = router->budget = router->stalls = router->flooded = 0;
    router->pockets.mesh = router->regions.mesh = NULL;
    ty_regions_prepare(&router->pockets, &map->outline.mesh, map->build, 0);
    ty_regions_prepare(&router->regions, &map->outline.mesh, map->build, 0);
    router_forget(router);
}

void ty_router_begin_step(map_router *router, int budget) {
    if (router->edits != router->map->edits) {
        router_forget(router);
        budget /= ROUTER_EDIT_DIVISOR;
    } else if (router->build != router->map->build) {
        router_renumber(router);
    }
    router->budget = router->full_budget =
        budget + budget / ROUTER_STALLS_A_BUDGET * router->stalls;
    router->flooded_width = 0;
    for (int i = 0; i < ROUTER_SEARCHES; i++) {
        router_search *kept = &router->searches[i];
        kept->is_live = kept->is_live && ++kept->idle < ROUTER_IDLE_STEPS;
    }
}

void ty_router_set_tolls(map_router *router, const map_toll *tolls, int count) {
    size_t bytes = (size_t)count * sizeof *tolls;
    TY_ASSERT(count <= MAP_MAX_TOLLS);
    if (count != router->toll_count || (count > 0 && memcmp(tolls, router->tolls, bytes) != 0)) {
        for (int i = 0; i < count; i++) {
            router->tolls[i] = tolls[i];
        }
        router->toll_count = count;
        router_forget(router);
    }
}

void ty_router_describe(ty_archive *archive, map_router *router) {
    const ty_range units =
        TY_RANGE(-TY_WORLD_LIMIT * MAP_UNITS_PER_METRE, TY_WORLD_LIMIT * MAP_UNITS_PER_METRE);
    bool is_edited = router->edits != router->map->edits;
    TY_SAVE_VALUE(archive, "is_edited", is_edited, TY_RANGE_ANY);
    TY_SAVE_VALUE(archive, "stalls", router->stalls, TY_RANGE(0, ROUTER_MAX_STALLS));
    TY_SAVE_VALUE(archive, "flooded", router->flooded, TY_RANGE(0, INT32_MAX / 2));
    for (int i = 0; i < ROUTER_SEARCHES; i++) {
        router_search *kept = &router->searches[i];
        search_request *request = &kept->search.request;
        uint64_t scope = ty_save_enter(archive, "search", i);
        // After an edit of the map they are as good as dropped.
        bool is_live = kept->is_live && !is_edited;
        if (TY_SAVE_VALUE(archive, "is_live", is_live, TY_RANGE_ANY) != 0) {
            TY_SAVE_VALUE(archive, "is_paused", kept->is_paused, TY_RANGE_ANY);
            TY_SAVE_VALUE(archive, "idle", kept->idle, TY_RANGE_BELOW(ROUTER_IDLE_STEPS));
            TY_SAVE_VALUE(archive, "goal_x", request->goal.x, units);
            TY_SAVE_VALUE(archive, "goal_z", request->goal.z, units);
            TY_SAVE_VALUE(archive, "focus_x", request->focus.x, units);
            TY_SAVE_VALUE(archive, "focus_z", request->focus.z, units);
            TY_SAVE_VALUE(archive, "width", request->width, TY_RANGE(1, FLT_MAX));
            TY_SAVE_VALUE(archive, "refused", kept->search.refused, TY_RANGE(0, FLT_MAX));
            TY_SAVE_VALUE(archive, "rounds", kept->search.rounds, TY_RANGE(0, INT32_MAX));
        }
        archive->scope = scope;
        if (archive->pass == TY_SAVE_LOAD) {
            kept->is_live = is_live;
        }
    }
    if (archive->pass == TY_SAVE_LOAD) {
        router->edits = router->map->edits - is_edited;
        router_renumber(router);
    }
}

bool ty_router_has_budget(const map_router *router) {
    return router->budget > 0;
}

static map_body router_body(const map_router *router, ty_vec2 from, float radius) {
    const map_mesh *mesh = &router->map->outline.mesh;
    map_body body = {.mesh = mesh, .at = map_point_at(from), .radius = map_body_radius(radius)};
    body.triangle = ty_mesh_locate(mesh, body.at);
    return body;
}

/// The same body on the mesh that it is routed on.
static map_body router_routed(const map_router *router, map_body body) {
    const map_mesh *mesh = router_mesh(router, map_body_width(body.radius));
    body.triangle = mesh == body.mesh ? body.triangle : ty_mesh_locate(mesh, body.at);
    body.mesh = mesh;
    return body;
}

/// Whether a way round may be quicker than the straight way to a point, for its slow ground.
static bool router_is_slowed(const map_body *routed, map_point to) {
    const map_mesh *mesh = routed->mesh;
    if (!mesh->has_speeds || map_distance(routed->at, to) < ROUTER_NEAR * MAP_UNITS_PER_METRE) {
        return false;
    }
    int32_t triangle = routed->triangle, exit = ty_sight_first_exit(mesh, triangle, routed->at, to);
    while (mesh->triangles[triangle].speed == TY_CELL_OPEN && exit != MESH_NONE) {
        triangle = mesh_twin(mesh, exit) >> 2;
        exit = sight_exit(mesh, mesh_twin(mesh, exit), routed->at, to);
    }
    return mesh->triangles[triangle].speed != TY_CELL_OPEN;
}

/// Whether the straight way to a point crosses an edge with a toll.
static bool router_pays_toll(const map_router *router, const map_body *body, map_point to) {
    for (int i = 0; i < router->toll_count; i++) {
        int32_t edge = router->edge_tolls[0][i].edge;
        if (edge != MESH_NONE && map_segments_cross(body->at, to, mesh_start(body->mesh, edge),
                                                    mesh_end(body->mesh, edge))) {
            return true;
        }
    }
    return false;
}

static map_leg router_known_leg(const map_router *router, const map_body *body, const map_leg *last,
                                ty_vec2 goal) {
    bool is_kept = last->corridor.version == router->map->edits;
    map_leg leg = {.course = MAP_COURSE_UNKNOWN};
    map_body routed = router_routed(router, *body);
    if (is_kept && ty_vec2_equal(goal, last->corridor.goal)) {
        leg = ty_leg_follow(&routed, last);
        is_kept = false;
    }
    if (leg.course == MAP_COURSE_UNKNOWN && !router_pays_toll(router, body, map_point_at(goal)) &&
        !router_is_slowed(&routed, map_point_at(goal))) {
        leg = ty_leg_direct(body, goal);
    }
    if (leg.course != MAP_COURSE_UNKNOWN || !is_kept || last->cut_off) {
        return leg;
    }
    // A goal that has moved a little keeps the corridor, until the last corner.
    map_point old = map_point_at(last->corridor.goal), now = map_point_at(goal);
    if (map_distance(old, now) < ROUTER_SHARED * map_distance(body->at, now) &&
        ty_sight_line(body->mesh, ty_mesh_locate(body->mesh, old), old, now, 0).is_clear) {
        leg = ty_leg_follow(&routed, last);
        leg.course = leg.course == MAP_COURSE_VIA ? leg.course : MAP_COURSE_UNKNOWN;
    }
    return leg;
}

map_leg ty_router_known_leg(const map_router *router, const map_leg *last, ty_vec2 from,
                            ty_vec2 goal, float radius) {
    map_body body = router_body(router, from, radius);
    return router_known_leg(router, &body, last, goal);
}

/// Resumes a search within the budget.
static search_outcome router_reach(map_router *router, router_search *kept, map_point point,
                                   int32_t triangle, float max_cost, search_arrival *arrival) {
    kept->search.work = 0;
    search_outcome outcome =
        ty_search_reach(&kept->search, point, triangle, max_cost, router->budget, arrival);
    router->budget -= kept->search.work;
    router->stalls += outcome == SEARCH_PAUSED && router->stalls < ROUTER_MAX_STALLS;
    kept->idle = 0;
    kept->is_paused = outcome == SEARCH_PAUSED;
    return outcome;
}

/// Whether a search has refused no edge that a body fits through, and would cross none that it
/// does not.
static bool router_suits(const router_search *kept, const map_body *body) {
    const map_search *search = &kept->search;
    float width = map_body_width(body->radius);
    return kept->is_live && search->mesh == body->mesh &&
           (width == search->request.width ||
            (width < search->request.width && width > search->refused));
}

/// The search for the nearest goal that may serve a body, or null.
static router_search *router_find_shared(map_router *router, const map_body *body, map_point end) {
    float reach = ROUTER_SHARED * map_distance(body->at, end), least = reach;
    router_search *best = NULL;
    for (router_search *kept = router->searches; kept < router->searches + ROUTER_SEARCHES;
         kept++) {
        if (router_suits(kept, body)) {
            float distance = map_distance(kept->search.request.goal, end);
            if (distance == 0 || (distance < least &&
                                  map_distance(kept->search.request.focus, body->at) < 2 * reach)) {
                least = distance;
                best = kept;
            }
        }
    }
    return best;
}

/// Starts a search in place of the idlest. Null if bodies are still waiting for them all.
static router_search *router_start(map_router *router, const map_body *body, map_point end) {
    router_search *idlest = NULL;
    int32_t longest = -1;
    for (router_search *kept = router->searches; kept < router->searches + ROUTER_SEARCHES;
         kept++) {
        int32_t idle = kept->is_live ? kept->idle : ROUTER_IDLE_STEPS;
        // Of those used in one step, the one with the least work in it goes first.
        if (!(kept->is_live && kept->is_paused && idle <= 1) &&
            (!idlest || idle > longest ||
             (idle == longest && kept->is_live && kept->search.rounds < idlest->search.rounds))) {
            longest = idle;
            idlest = kept;
        }
    }
    if (idlest) {
        router_begin_search(router, &idlest->search,
                            (search_request){end, body->at, map_body_width(body->radius)});
        router->budget -= idlest->search.work + ROUTER_BEGIN_WORK;
        idlest->is_live = true;
    }
    return idlest;
}

/// Sets `leg` from a search whose goal may be only near the body's. On entry `leg` has its
/// corridor's goal, end and version. It stays unknown if that search is of no use.
static search_outcome router_use(map_router *router, router_search *kept, const map_body *body,
                                 map_leg *leg) {
    const map_search *search = &kept->search;
    map_point end = map_point_at(leg->corridor.end), goal = search->request.goal;
    int32_t last = ty_mesh_locate(body->mesh, end);
    search_arrival arrival = {.cost = map_distance(goal, end)};
    search_outcome outcome = SEARCH_FOUND;
    const map_mesh *walls = &router->map->outline.mesh;
    if (arrival.cost > 0 &&
        !ty_sight_line(walls, ty_mesh_locate(walls, end), end, goal, body->radius).is_clear) {
        float max_cost = 1.5f * ROUTER_SHARED * map_distance(body->at, end);
        outcome = router_reach(router, kept, end, last, max_cost, &arrival);
        if (outcome != SEARCH_FOUND) {
            return outcome == SEARCH_PAUSED ? outcome : SEARCH_FOUND;
        }
    }
    float handover = arrival.cost;
    outcome = router_reach(router, kept, body->at, body->triangle, FLT_MAX, &arrival);
    float width = map_body_width(body->radius);
    if (outcome != SEARCH_PAUSED &&
        (!router_suits(kept, body) ||
         (outcome == SEARCH_NO_WAY && width != search->request.width))) {
        return SEARCH_FOUND;
    }
    if (outcome != SEARCH_FOUND) {
        return outcome;
    }
    int32_t edges[MAP_MAX_CORRIDOR];
    int count = ty_search_corridor(search, &arrival, edges, MAP_MAX_CORRIDOR), kept_count = 0;
    while (kept_count < count && edges[kept_count] >> 2 != last &&
           !(handover > 0 && mesh_is_within(body->mesh, edges[kept_count], map_vector_of(goal),
                                            (double)(handover * handover)))) {
        kept_count++;
    }
    router->budget -= ROUTER_LEG_WORK + count / 4;
    leg->corridor.length = arrival.cost * MAP_METRES_PER_UNIT;
    ty_leg_set_corridor(&leg->corridor, body, edges, kept_count);
    map_leg followed = ty_leg_follow(body, leg);
    *leg = followed.course == MAP_COURSE_UNKNOWN ? *leg : followed;
    return SEARCH_FOUND;
}

/// Sets `leg` to the first of the way to its corridor's end, if there is one.
static search_outcome router_lead(map_router *router, const map_body *walker, map_leg *leg) {
    const map_body routed = router_routed(router, *walker), *body = &routed;
    map_point end = map_point_at(leg->corridor.end);
    router_search *kept = router_find_shared(router, body, end);
    search_outcome outcome = kept ? router_use(router, kept, body, leg) : SEARCH_FOUND;
    if (outcome == SEARCH_FOUND && leg->course == MAP_COURSE_UNKNOWN) {
        kept = router_start(router, body, end);
        outcome = kept ? router_use(router, kept, body, leg) : SEARCH_PAUSED;
    }
    router->stalls = outcome == SEARCH_FOUND ? 0 : router->stalls;
    return outcome;
}

static map_regions *router_ready(const map_router *router, map_regions *regions,
                                 const map_body *body) {
    ty_regions_prepare(regions, body->mesh, router->map->build, map_body_width(body->radius));
    return regions;
}

/// The body's own region, or MESH_NONE if flooding it takes more steps. It is paid for whether or
/// not it is kept, so it need not be saved.
static int32_t router_flood(map_router *router, const map_body *body) {
    map_regions *regions = router_ready(router, &router->regions, body);
    int limit = router->flooded + router->full_budget;
    int32_t region = ty_regions_flood_within(regions, body->triangle, limit);
    if (region == MESH_NONE) {
        router->flooded = limit;
        router->budget = 0;
        router->stalls += router->stalls < ROUTER_MAX_STALLS;
        return MESH_NONE;
    }
    // The bodies that ask after it do not wait.
    router->flooded =
        router->flooded > 0 ? map_max(router->flooded, regions_size(regions, region)) : 0;
    if (router->flooded_width != regions->width) {
        router->flooded_width = regions->width;
        router->budget -=
            map_min(regions_size(regions, region) / ROUTER_FLOODED_A_WORK, router->full_budget / 2);
    }
    return region;
}

/// Moves a point to the nearest place in a region where the body fits.
static bool router_settle(map_router *router, const map_body *body, int32_t region,
                          map_point *point) {
    int work = region == REGION_NO_POCKET ? REGION_MAX_POCKET : 0;
    map_regions *regions =
        router_ready(router, region < 0 ? &router->pockets : &router->regions, body);
    bool is_found = ty_regions_nearest(regions, region, body->radius, point, &work);
    router->budget -= map_min(work, router->full_budget / 2);
    return is_found;
}

/// Leads a body to the place in a region that is nearest to a goal that it cannot reach.
static search_outcome router_approach(map_router *router, const map_body *body, int32_t region,
                                      map_leg *leg) {
    map_point end = map_point_at(leg->corridor.goal);
    end = router_settle(router, body, region, &end) ? end : body->at;
    leg->corridor.end = map_to_metres(map_vector_of(end));
    leg->cut_off = true;
    return router_lead(router, body, leg);
}

map_leg ty_router_find_leg(map_router *router, const map_leg *last, ty_vec2 from, ty_vec2 goal,
                           float radius) {
    map_body body = router_body(router, from, radius);
    map_leg leg = router_known_leg(router, &body, last, goal);
    if (leg.course != MAP_COURSE_UNKNOWN || router->budget <= 0) {
        return leg;
    }
    if (!ty_leg_fits(&body, body.at)) {
        // A body that is pressed against a wall is routed from where it would fit.
        bool is_inside = body.mesh->triangles[body.triangle].cover > 0;
        if (!router_settle(router, &body, REGION_ANY, &body.at)) {
            return ty_leg_toward(MAP_COURSE_NEAREST, from);
        }
        if (is_inside) {
            return ty_leg_toward(MAP_COURSE_ESCAPE, map_to_metres(map_vector_of(body.at)));
        }
        body.triangle = ty_mesh_locate(body.mesh, body.at);
    }
    leg = (map_leg){.course = MAP_COURSE_UNKNOWN,
                    .corridor = {goal, goal, .version = router->map->edits}};
    search_outcome outcome = ty_leg_fits(&body, map_point_at(goal))
                                 ? router_lead(router, &body, &leg)
                                 : router_approach(router, &body, REGION_ANY, &leg);
    if (outcome == SEARCH_NO_WAY) {
        // From the open country, a yard is mostly approached without a flood of all that country.
        map_regions *regions = router_ready(router, &router->pockets, &body);
        int32_t end = ty_mesh_locate(body.mesh, map_point_at(leg.corridor.end));
        if (ty_regions_is_pocket(regions, end) && !ty_regions_is_pocket(regions, body.triangle)) {
            outcome = router_approach(router, &body, REGION_NO_POCKET, &leg);
        }
    }
    if (outcome == SEARCH_NO_WAY) {
        int32_t region = router_flood(router, &body);
        outcome =
            region == MESH_NONE ? SEARCH_PAUSED : router_approach(router, &body, region, &leg);
    }
    return outcome == SEARCH_NO_WAY ? ty_leg_toward(MAP_COURSE_NEAREST, from) : leg;
}

bool ty_router_find_room(map_router *router, ty_vec2 from, float radius, ty_vec2 *room) {
    map_body body = router_body(router, from, radius);
    bool is_found = ty_leg_fits(&body, body.at) ||
                    (router->budget > 0 && router_settle(router, &body, REGION_ANY, &body.at));
    *room = map_to_metres(map_vector_of(body.at));
    return is_found;
}
